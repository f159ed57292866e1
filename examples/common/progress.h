/* What a person at a terminal sees and does during a search: the bar, and Ctrl-C. */
#ifndef EXAMPLES_PROGRESS_H
#define EXAMPLES_PROGRESS_H

#include "common/cli.h"

enum { CLI_DURATION_SIZE = 32 };

void cli_watch(cli *app, pzl_search *search);
/* Wipes the bar, so that something else can be printed. */
void cli_clear_bar(void);
void cli_unwatch(void);

/* Such as "3.5 minutes". Returns `text`. */
const char *cli_duration(double seconds, char text[CLI_DURATION_SIZE]);

#endif
