/* Says what the fields of a grid mean. */
#ifndef PZI_LATIN_TEXT_SYMBOLS_H
#define PZI_LATIN_TEXT_SYMBOLS_H

#include "latin/model.h"
#include "latin/text/grid.h"

/* Sets the givens and the symbols' names of an empty square of the grid's order. */
pzl_status pzi_latin_read_symbols(const pzi_latin_grid *grid, pzl_latin *latin, pzl_error **error);

/* Numbers the regions of a layout in the order of their first cells. */
pzl_status pzi_latin_read_labels(const pzi_latin_grid *grid, int32_t *regions, pzl_error **error);

#endif
