/* Removes candidates that no solution can use. */
#ifndef PZI_LATIN_SOLVE_NARROW_H
#define PZI_LATIN_SOLVE_NARROW_H

#include "latin/solve/task.h"

/* May find the task impossible. It takes a bounded time, and leaves a task with holes alone. */
void pzi_latin_narrow(pzi_latin_task *task);

#endif
