/* Signals, terminals and input on POSIX systems. */
#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "common/system.h"

static void (*_Atomic on_interrupt)(void);
static void (*_Atomic on_termination)(void);
static void (*_Atomic on_timeout)(void);
static sigset_t mask_before_hold;

static void call_handler(int signal_number) {
    void (*const handler)(void) = signal_number == SIGINT    ? on_interrupt
                                  : signal_number == SIGTERM ? on_termination
                                                             : on_timeout;
    if (handler) handler();
}

static void set_action(int signal_number, void (*handler)(int)) {
    const struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigaction(signal_number, &action, NULL);
}

/* A write past a file size limit would end the process. */
void system_start(void) { set_action(SIGXFSZ, SIG_IGN); }

/* A shell has its background jobs ignore the Ctrl-C that is meant for another. */
static void catch_unless_ignored(int signal_number, bool catches) {
    struct sigaction current;
    if (sigaction(signal_number, NULL, &current) == 0 && current.sa_handler == SIG_IGN) return;
    set_action(signal_number, catches ? call_handler : SIG_DFL);
}

void system_on_interrupt(void (*handler)(void)) {
    on_interrupt = handler;
    catch_unless_ignored(SIGINT, handler != NULL);
}

void system_on_termination(void (*handler)(void)) {
    on_termination = handler;
    catch_unless_ignored(SIGTERM, handler != NULL);
}

void system_on_timeout(double seconds, void (*handler)(void)) {
    const int64_t microseconds = (int64_t)ceil(fmin(seconds, 1e8) * 1e6);
    const struct itimerval timer = {.it_value = {microseconds / 1000000, microseconds % 1000000}};
    on_timeout = handler;
    set_action(SIGALRM, call_handler);
    setitimer(ITIMER_REAL, &timer, NULL);
}

void system_hold_signals(void) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &mask_before_hold);
}

void system_release_signals(void) { sigprocmask(SIG_SETMASK, &mask_before_hold, NULL); }

double system_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool system_is_terminal(FILE *stream) { return isatty(fileno(stream)); }

FILE *system_open_input(const char *path) { return fopen(path, "rb"); }

bool system_exists(const char *path) { return access(path, F_OK) == 0; }

/* The wheel and the conda package run on glibc 2.17, which has no getentropy(). */
int system_random_seed(uint64_t *seed) {
    FILE *source = fopen("/dev/urandom", "rb");
    if (!source) return errno;
    const int failure = fread(seed, sizeof *seed, 1, source) == 1 ? 0 : EIO;
    fclose(source);
    return failure;
}

bool system_await_input(FILE *input, int milliseconds) {
    struct pollfd awaited = {.fd = fileno(input), .events = POLLIN};
    return poll(&awaited, 1, milliseconds) > 0;
}

int system_read_some(FILE *input, char *bytes, size_t capacity, size_t *length) {
    const ssize_t got = read(fileno(input), bytes, capacity);
    *length = got < 0 ? 0 : (size_t)got;
    return got < 0 ? errno : 0;
}
