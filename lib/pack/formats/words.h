/* The words of one line of the text format: keywords, numbers, sizes and quoted names. */
#ifndef PZI_PACK_FORMATS_WORDS_H
#define PZI_PACK_FORMATS_WORDS_H

#include <libpuzzle/pack.h>

#include "core/error.h"
#include "core/text.h"
#include "grid/cell.h"

typedef struct pzi_words {
    pzi_lines lines;
    pzi_span rest; /* of the current line */
    pzl_error **error;
    bool
        in_list; /* square and curly brackets count as round ones; elsewhere a name may have them */
} pzi_words;

/* A bad input at a place in the current line. */
#define pzi_words_fail(words, at, ...)                                                             \
    pzi_fail_in_line((words)->error, PZL_ERROR_INPUT, &(words)->lines, at, __VA_ARGS__)

/* Moves to the next line that has a word. False at the end. */
bool pzi_words_next_line(pzi_words *words);

/* The next word, which is empty at a comment or the end of the line. Commas, semicolons, colons,
 * equals signs and brackets count as blanks. */
pzi_span pzi_words_peek(const pzi_words *words);
pzi_span pzi_words_take(pzi_words *words);
/* Takes the next word if it is this one. */
bool pzi_words_accept(pzi_words *words, const char *word);
/* The same, but one letter may be wrong, missing, added, or exchanged with the next. */
bool pzi_words_accept_misspelt(pzi_words *words, const char *word);

/* Fails with "expected `what`", and quotes what stands there instead. */
pzl_status pzi_words_expected(const pzi_words *words, const char *what);

pzl_status pzi_words_integer(pzi_words *words, const char *what, int32_t min, int32_t max,
                             int32_t *value);
bool pzi_words_at_integer(const pzi_words *words);
/* Refuses a list of numbers ahead that has a second reading, as `256 1,015` and `1008 (2)` do. */
pzl_status pzi_words_check_list(const pzi_words *words);
/* `x,y,z`, or `x,y` with z = 0, as the punctuation groups them. `*axes` is how many coordinates the
 * list's earlier cells had, or 0, and is set. */
pzl_status pzi_words_cell(pzi_words *words, size_t *axes, pzi_cell *cell);
/* `3`, `0-2`, `0..2` or `0 to 2`. */
pzl_status pzi_words_range(pzi_words *words, int32_t *min, int32_t *max);
/* `6x10` or `3 x 4 x 5`. False, with nothing taken, at anything else. */
bool pzi_words_size(pzi_words *words, pzi_cell *size);

/* Text in double quotes, where a backslash keeps the next character; or else one word, or with
 * `whole_line` all that is left. */
pzl_status pzi_words_name(pzi_words *words, bool whole_line, char name[PZL_PACK_MAX_NAME + 1]);

#endif
