/* Tells where one puzzle ends and the next begins, in a text that may not have arrived whole. */
#ifndef PZI_LATIN_TEXT_SPLIT_H
#define PZI_LATIN_TEXT_SPLIT_H

#include "core/text.h"

/* What the puzzles so far say about those to come. Starts as zeros. */
typedef struct pzi_latin_habits {
    size_t line_width; /* the cells of the puzzles that come one a line; 0 after a grid */
    bool lacks_titles; /* one of those had no title */
    bool follows_grid;
    bool follows_header; /* that grid was cut off above the header of another */
} pzi_latin_habits;

typedef struct pzi_latin_excerpt {
    pzi_span text;
    size_t first_line;
    bool on_one_line;
} pzi_latin_excerpt;

/* Takes the next puzzle off `lines`, which holds whole lines. Returns PZL_OK, PZL_EXHAUSTED or,
 * unless the text `has_ended`, PZL_BUDGET_SPENT if that cannot be told yet. */
pzl_status pzi_latin_split(pzi_lines *lines, bool has_ended, pzi_latin_habits *habits,
                           pzi_latin_excerpt *excerpt);

#endif
