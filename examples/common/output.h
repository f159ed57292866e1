/* The ends of the program's output, for the files of this folder. */
#ifndef EXAMPLES_OUTPUT_H
#define EXAMPLES_OUTPUT_H

#include "common/cli.h"

/* Sends standard output to the --output file, if there is one. */
void cli_open_output(const cli *app);
/* Exits if the results could not be written. Unless `keep`, an existing file stays as it was. */
void cli_close_output(const cli *app, bool keep);

#endif
