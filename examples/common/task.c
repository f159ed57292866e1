/* Ctrl-C and --timeout for long work that is no search. Either sets a flag, which is cheap enough
 * to look at for every line of output. */
#include <stdatomic.h>

#include "common/cli.h"
#include "common/system.h"

static const char *_Atomic why_stopped;

static void interrupt(void) { why_stopped = "interrupted"; }
static void time_out(void) { why_stopped = "out of time"; }

void cli_begin_task(const cli *app) {
    system_on_interrupt(interrupt);
    if (cli_text(app, "checkpoint")) system_on_termination(interrupt);
    const double seconds = cli_timeout(app);
    if (seconds > 0) system_on_timeout(seconds, time_out);
}

void cli_catch_interrupt(bool catches) { system_on_interrupt(catches ? interrupt : NULL); }

bool cli_must_stop(void) { return why_stopped != NULL; }

int cli_cut_short(cli *app) {
    const char *why = why_stopped;
    app->met_limit = !why;
    cli_note(app, "%s; the result is partial", why ? why : "at the limit");
    return CLI_CUT_SHORT;
}
