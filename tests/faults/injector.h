/* Makes one thing go wrong at a chosen moment. The linker sends the library's calls of the
 * allocator, of pthread_create() and of its clock here, and the clock ticks once a reading, so a
 * run on one thread repeats exactly. */
#ifndef TESTS_FAULTS_INJECTOR_H
#define TESTS_FAULTS_INJECTOR_H

#include <libpuzzle/search.h>
#include <stdbool.h>

typedef enum fault {
    NO_FAULT,
    ALLOCATION, /* one fails, in the library, expat or zlib */
    EXHAUSTION, /* that one and all later ones */
    CXX_NEW,    /* operator new throws, inside CaDiCaL */
    THREAD,     /* one cannot be started */
    SINK,       /* a sink refuses bytes */
    CANCEL,     /* the watched search is cancelled at a reading of the clock, or an allocation */
    DEADLINE    /* the clock leaps by LEAP_SECONDS */
} fault;

enum { LEAP_SECONDS = 1000000 };

/* The fault strikes at its `chance`th chance, from 1. */
void arm(fault kind, uint64_t chance);
void disarm(void);
/* Offers a chance, and says whether the fault takes it. */
bool strikes(fault kind);
/* Whether it has since it was last armed. */
bool has_struck(void);

/* Names the search that CANCEL is for; may be NULL. */
void watch_search(pzl_search *search);

/* Blocks allocated and not freed. Those of operator new are left to the leak sanitizer. */
int64_t live_blocks(void);

#endif
