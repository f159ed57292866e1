/* Solves small squares under any regions, many at a time and with no matrix.
 *
 * A cell's candidates are 16 bits. A vector holds the same cell of 8, 16 or 32 puzzles, one in each
 * *lane*, so a pass over the units fills the forced cells of them all, and no instruction crosses
 * lanes. A lane in which a pass changed nothing guesses, one at a dead end takes its last guess
 * back, and one that is finished takes the next puzzle. When no puzzle is left, idle lanes take
 * over guesses from the others. A settled job's result is the same on every kernel and in any
 * company. */
#ifndef PZI_LATIN_SMALL_SOLVER_H
#define PZI_LATIN_SMALL_SOLVER_H

#include "core/kernels.h"
#include "core/memory_budget.h"
#include "latin/model.h"

enum { PZI_LATIN_SMALL_ORDER = 16 };

/* One set of givens, and what is asked about it. */
typedef struct pzi_latin_job {
    const int32_t *givens;   /* they add to those of the rules */
    const uint64_t *allowed; /* by cell, narrowing what the rules allow; may be NULL */
    uint64_t limit;          /* stop at so many solutions */
    uint64_t seed;           /* unless it is 0, guesses take a random symbol */
    int32_t *solutions;      /* the first `room` solutions go here */
    size_t room;

    uint64_t count;   /* out */
    uint32_t guesses; /* out */
    bool settled;     /* out: false if the guesses ran out first */
} pzi_latin_job;

typedef struct pzi_latin_small pzi_latin_small;

static inline bool pzi_latin_is_small(const pzl_latin *rules) {
    return rules->order <= PZI_LATIN_SMALL_ORDER && !rules->special_count;
}

/* For small rules, and for one job in each call or for any number. NULL if memory ran out. */
pzi_latin_small *pzi_latin_small_new(const pzl_latin *rules, pzi_kernel kernel, bool is_for_one_job,
                                     pzi_memory_budget *memory);
void pzi_latin_small_free(pzi_latin_small *solver);

void pzi_latin_small_solve(pzi_latin_small *solver, pzi_latin_job *jobs, size_t count,
                           uint32_t most_guesses);

#endif
