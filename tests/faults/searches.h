/* Every kind of search, and the ways to drive one, as workloads. */
#ifndef TESTS_FAULTS_SEARCHES_H
#define TESTS_FAULTS_SEARCHES_H

#include "faults/trial.h"

typedef enum question {
    FILL,
    FIRST_CELLS,
    BEST,
    LONGEST,
    TRANSVERSALS,
    MATES,
    CANONICAL,
    HINT,
    ORTHOGONAL_FILL, /* mates again, with the square as a layer of regions */
    PACKINGS,
    FRONTIER, /* packings again: the frontier counts them first, and a list is one random draw */
    FOLDINGS,
    CENSUS,
    PATHS,
    COVERS
} question;

typedef struct search_case {
    const char *name;
    question question;
    /* The problem's text or its name in the catalogue. For transversals and mates, "cyclic N" or
     * "random N" is a square of that order. For paths it is a scramble of R and U. */
    const char *text;
    pzl_symmetry symmetry;
    pzl_goal goal;
} search_case;

/* Small enough to run thousands of times. Those that have a solution come first. */
enum { SMALL_CASES = 33, SOLVABLE_CASES = 29 };
extern const search_case small_cases[SMALL_CASES];
/* Two that are handed to CaDiCaL, where the library has it. */
extern const search_case hard_case;
extern const search_case hard_packing;

typedef enum way {
    COUNTING,
    LISTING,
    ESTIMATING,
    COUNTING_A_SHARD,
    COUNTING_ON_THREADS,
    LISTING_ON_THREADS,
    WRITING,  /* the first solution, in every format */
    SAMPLING, /* a few slices of counting, and a few probes: for a search that would never end */
} way;

/* The problem is made once, so that trials spend their time on the search. */
typedef struct posed {
    const search_case *what;
    handles problem;
    pzl_cube scrambled;
    way way;
    char name[80];
} posed;

/* Follow with free_handles(&out->problem). */
void pose(const search_case *what, posed *out);
/* Makes the trial's own search, with its options. False if it gave up. */
bool begin_search(trial *t, const posed *self);
/* Valid until the next call with this `search`. */
workload driving(posed *search, way how);

#endif
