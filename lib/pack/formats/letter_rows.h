/* Finds a letter drawing among other text, and takes its rows apart into words. What the words
 * mean, and where their cells lie, is for letter_reader.c. */
#ifndef PZI_PACK_FORMATS_LETTER_ROWS_H
#define PZI_PACK_FORMATS_LETTER_ROWS_H

#include "core/text.h"

/* Above a flat solution that could otherwise be misread. */
#define PZI_FLAT_HEADING "Layers: one, seen from above"

typedef enum {
    PZI_LINE_EMPTY,
    PZI_LINE_COMMENT,
    PZI_LINE_HEADING, /* "Layers from top to bottom", as a solution starts */
    PZI_LINE_RULE,    /* dashes, or a line such as "Layer 2" */
    PZI_LINE_ROW,
    PZI_LINE_PROSE,
    PZI_LINE_DAMAGED /* neither a row nor plainly prose */
} pzi_line_kind;

pzi_line_kind pzi_letter_line_kind(pzi_span line);

/* Whether a word can be one label: up to four letters, digits or primes, and then any number of a
 * copy, which may have a point before it. */
bool pzi_is_label(pzi_span word);

/* One bit for each letter of the alphabet. */
typedef struct pzi_letter_cases {
    uint64_t capitals, smalls;
} pzi_letter_cases;

void pzi_letter_cases_add(pzi_letter_cases *cases, pzi_span text);

typedef struct pzi_letter_rows {
    pzi_lines before; /* the next line is the first of the drawing */
    pzi_lines after;  /* the current line is its last row */
    bool has_heading;
    bool has_flat_heading; /* which says that each word is one cell */
    size_t heading_indent;
    bool has_dividers; /* bars or rules */
} pzi_letter_rows;

/* Skips titles, and stops at the first prose below the rows. Sets `has_heading` on failure too. */
pzl_status pzi_letter_rows_find(pzi_lines lines, pzi_letter_rows *rows, pzl_error **error);

/* One word after another. Start it as zeros, with `rest` set to a row without its comment. */
typedef struct pzi_row_word {
    pzi_span rest;
    pzi_span text;
    int32_t bars;       /* how many stand before it in its row */
    int32_t index;      /* among the words since the last bar */
    int32_t column;     /* in characters since that bar, from 0 */
    bool has_no_column; /* a tab or a comma came before it */
} pzi_row_word;

/* False at the end of the row, with `bars` then counting them all. */
bool pzi_row_word_next(pzi_row_word *word);

#endif
