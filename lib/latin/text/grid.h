/* Finds a square grid of fields in text, without yet asking what the fields mean. */
#ifndef PZI_LATIN_TEXT_GRID_H
#define PZI_LATIN_TEXT_GRID_H

#include "core/text.h"

typedef struct pzi_latin_field {
    pzi_span text;
    size_t line;
    const char *line_start;
} pzi_latin_field;

typedef struct pzi_latin_grid {
    size_t order;
    pzi_latin_field *fields; /* in reading order, for free() */
    bool on_one_line;
    bool has_drawn_boxes;
} pzi_latin_grid;

pzl_status pzi_latin_read_grid(pzi_lines lines, pzi_latin_grid *grid, pzl_error **error);

size_t pzi_latin_field_column(const pzi_latin_field *field);

#endif
