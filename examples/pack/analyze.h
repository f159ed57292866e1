/* The analyze command of pzl-pack. */
#ifndef EXAMPLES_PACK_ANALYZE_H
#define EXAMPLES_PACK_ANALYZE_H

#include "common/cli.h"

/* Its entries for the program's list of options. */
#define ANALYZE_OPTIONS                                                                            \
    {"shape", "SHAPE", "analyze: also ask about a box such as 3x2x2, or a puzzle's target"}, {     \
        "no-search", NULL, "analyze: only what counting shows, without tallying solutions"         \
    }

/* Analyses the problem, frees it, and gives the exit status. */
int analyze(cli *app, pzl_pack *pack);

#endif
