/* A grid that is square only without its labels, its spare separators or its ornaments. */
#ifndef PZI_LATIN_TEXT_TABLE_H
#define PZI_LATIN_TEXT_TABLE_H

#include "latin/text/grid.h"

/* The number in a label such as 3, V3 or [3,]; or the place of its letter, where A is 1; or -1. */
int64_t pzi_latin_label_place(pzi_span label);

/* From 0, 1 or A. */
bool pzi_latin_labels_count_up(const pzi_span *labels, size_t count);

/* A word, and no number or hole. */
bool pzi_latin_is_name(pzi_span label);

/* How many values follow the name that a row such as "ann 3 1 2" begins with; 0 for other lines. */
size_t pzi_latin_values_after_name(pzi_span line, pzi_span *name);

/* These return PZL_EXHAUSTED if the text has no such grid. */

/* With both a header row and row labels. */
pzl_status pzi_latin_find_labelled_table(pzi_lines lines, pzi_latin_grid *grid, pzl_error **error);

/* With one of the two, or neither. */
pzl_status pzi_latin_find_table(pzi_lines lines, pzi_latin_grid *grid, pzl_error **error);

#endif
