/* The ways in which people write a chain. */
#ifndef PZI_SNAKE_TEXT_NOTATION_H
#define PZI_SNAKE_TEXT_NOTATION_H

#include "core/text.h"
#include "snake/model.h"

enum { PZI_SNAKE_NOTATIONS = PZL_SNAKE_NOTATION_ONCE + 1 };

/* A chain as typed, before its notation is known. Start it as zeros. */
typedef struct pzi_snake_typed {
    size_t line, column; /* where it starts; 0 until it does */
    bool has_letters;
    size_t symbol_count, number_count, row_count;
    char symbols[PZL_SNAKE_MAX_CUBES];    /* its letters, in lower case, or its digits */
    int32_t numbers[PZL_SNAKE_MAX_CUBES]; /* its digits, as grouped by separators */
    int32_t joints[PZL_SNAKE_MAX_CUBES];  /* room for the reading that is chosen */
} pzi_snake_typed;

/* Adds `text`, a part of the current line. */
pzl_status pzi_snake_scan_chain(pzi_snake_typed *typed, const pzi_lines *lines, pzi_span text,
                                pzl_error **error);

/* Whether each of several rows has two numbers, of which the first counts up from 0 or 1. */
bool pzi_snake_has_numbered_rows(const pzi_snake_typed *typed);

/* Whether a stretch of some prose looks like a chain, and not like a name, a size or a date. */
bool pzi_snake_holds_chain(pzi_span text);

/* Gives the snake that chain. The snake's target and rules decide between notations. */
pzl_status pzi_snake_adopt_chain(pzl_snake *snake, pzi_snake_typed *typed,
                                 pzl_snake_notation notation, pzl_error **error);

/* The keyword of a notation; "chain" for PZL_SNAKE_NOTATION_AUTO. */
const char *pzi_snake_notation_name(pzl_snake_notation notation);

#endif
