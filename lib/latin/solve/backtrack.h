/* Hands a task to the exact-cover engine. */
#ifndef PZI_LATIN_SOLVE_BACKTRACK_H
#define PZI_LATIN_SOLVE_BACKTRACK_H

#include "latin/solve/task.h"
#include "search/engine.h"

/* Fills in the plan, all but its factor and divisor. The plan uses the task for as long as it
 * lives. With `takes_task` it frees it too, also on failure. */
pzl_status pzi_latin_plan_backtracking(pzi_latin_task *task, bool takes_task, pzi_setup *setup,
                                       pzi_plan *plan, pzl_error **error);

#endif
