/* What the library asks of the machine.
 *
 * A kernel is one algorithm source compiled up to three times. The build gives files named
 * `*_avx2.c` and `*_avx512.c` their instruction sets, and compiles them only where PZI_X86_KERNELS
 * is 1. */
#ifndef PZI_CORE_SYSTEM_H
#define PZI_CORE_SYSTEM_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

bool pzi_cpu_has_avx2(void);
bool pzi_cpu_has_avx512(void);

/* The cores that this process may use; at least 1. */
uint32_t pzi_cpu_count(void);

/* Starts a thread that blocks all signals, so that they go to the program's own threads. */
bool pzi_thread_start(pthread_t *thread, void *(*run)(void *), void *argument);

/* Seconds on a clock that never steps back. */
double pzi_clock(void);

#endif
