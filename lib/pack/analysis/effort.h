/* How much work counting arguments may still do, in word operations. When it runs out, or the
 * caller cancels, the arguments that remain are left out. */
#ifndef PZI_PACK_ANALYSIS_EFFORT_H
#define PZI_PACK_ANALYSIS_EFFORT_H

#include "core/array.h"
#include "search/engine.h"

enum { PZI_WORK_BETWEEN_POLLS = 1 << 20 };

typedef struct pzi_effort {
    uint64_t left;
    const pzi_watch *watch; /* may be NULL */
    uint64_t unwatched;     /* work since the watch was last asked */
    bool cancelled;
} pzi_effort;

/* Notes work that is already paid for, or free. False once cancelled. */
static inline bool pzi_effort_goes_on(pzi_effort *effort, uint64_t work) {
    effort->unwatched += work;
    if (effort->unwatched >= PZI_WORK_BETWEEN_POLLS && !effort->cancelled) {
        effort->unwatched = 0;
        effort->cancelled = pzi_watch_expired(effort->watch);
        if (effort->cancelled) effort->left = 0;
    }
    return !effort->cancelled;
}

static inline void pzi_effort_spend(pzi_effort *effort, uint64_t work) {
    effort->left -= PZI_MIN(effort->left, work);
    pzi_effort_goes_on(effort, work);
}

#endif
