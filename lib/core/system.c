/* The CPU, threads, the clock, and what this build can do. */
#include "core/system.h"

#include <libpuzzle/core.h>
#include <sched.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#if PZI_X86_KERNELS
/* These lists match the kernels' compiler flags in lib/CMakeLists.txt. */
bool pzi_cpu_has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}

bool pzi_cpu_has_avx512(void) {
    return pzi_cpu_has_avx2() && __builtin_cpu_supports("avx512f") &&
           __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
           __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vpopcntdq") &&
           __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512vbmi") &&
           __builtin_cpu_supports("avx512vbmi2");
}
#else
bool pzi_cpu_has_avx2(void) { return false; }
bool pzi_cpu_has_avx512(void) { return false; }
#endif

uint32_t pzi_cpu_count(void) {
#ifdef CPU_COUNT
    /* A container or a batch scheduler may allow fewer cores than the machine has. */
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return (uint32_t)CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (uint32_t)online : 1;
}

bool pzi_thread_start(pthread_t *thread, void *(*run)(void *), void *argument) {
    sigset_t all;
    sigset_t previous;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &previous);
    const bool started = pthread_create(thread, NULL, run, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
    return started;
}

double pzi_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int32_t pzl_version(void) { return PZL_VERSION; }

int32_t pzl_has_feature(pzl_feature feature) {
    const bool present[] = {[PZL_FEATURE_EXPAT] = PZI_HAVE_EXPAT,
                            [PZL_FEATURE_ZLIB] = PZI_HAVE_ZLIB,
                            [PZL_FEATURE_CADICAL] = PZI_HAVE_CADICAL,
                            [PZL_FEATURE_AVX2] = pzi_cpu_has_avx2(),
                            [PZL_FEATURE_AVX512] = pzi_cpu_has_avx512()};
    return feature >= 0 && feature <= PZL_FEATURE_AVX512 && present[feature];
}
