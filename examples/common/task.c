/* Ctrl-C and --timeout for long work that is no search. A signal sets a flag, which is cheap enough
 * to look at for every line of output. */
#include <math.h>
#include <signal.h>
#include <stddef.h>
#include <sys/time.h>

#include "common/cli.h"

static volatile sig_atomic_t stopped_by;

static void stop(int signal_number) { stopped_by = signal_number; }

void cli_begin_task(const cli *app) {
    const struct sigaction action = {.sa_handler = stop, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    const double seconds = fmin(cli_timeout(app), 1e8);
    if (seconds <= 0) return;
    const int64_t microseconds = (int64_t)ceil(seconds * 1e6);
    const struct itimerval timer = {.it_value = {microseconds / 1000000, microseconds % 1000000}};
    sigaction(SIGALRM, &action, NULL);
    setitimer(ITIMER_REAL, &timer, NULL);
}

bool cli_must_stop(void) { return stopped_by != 0; }

int cli_cut_short(const cli *app) {
    const char *why = stopped_by == SIGINT ? "interrupted" : "out of time";
    cli_note(app, "%s; the result is partial", stopped_by ? why : "at the limit");
    return CLI_CUT_SHORT;
}
