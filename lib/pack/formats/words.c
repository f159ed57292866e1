#include "pack/formats/words.h"

#include <string.h>

#include "core/array.h"
#include "grid/drawing.h"

static const char separators[] = ",;:=()";
static const char list_separators[] = ",;:=()[]{}";

static void move_to(pzi_span *span, const char *position) {
    span->length -= (size_t)(position - span->start);
    span->start = position;
}

pzi_span pzi_words_peek(const pzi_words *words) {
    pzi_span rest = words->rest;
    return pzi_drawing_content(
        pzi_span_take_word(&rest, words->in_list ? list_separators : separators));
}

pzi_span pzi_words_take(pzi_words *words) {
    const pzi_span word = pzi_words_peek(words);
    move_to(&words->rest, word.start + word.length);
    return word;
}

bool pzi_words_next_line(pzi_words *words) {
    while (pzi_lines_next(&words->lines)) {
        words->rest = words->lines.line;
        if (pzi_words_peek(words).length) return true;
    }
    return false;
}

bool pzi_words_accept(pzi_words *words, const char *word) {
    const bool found = pzi_span_is(pzi_words_peek(words), word);
    if (found) pzi_words_take(words);
    return found;
}

static bool is_letter_of(char typed, char meant) {
    return pzi_to_lower((unsigned char)typed) == (unsigned char)meant;
}

bool pzi_words_accept_misspelt(pzi_words *words, const char *word) {
    pzi_span typed = pzi_words_peek(words);
    pzi_span meant = pzi_span_of(word);
    while (typed.length && meant.length && is_letter_of(*typed.start, *meant.start)) {
        pzi_span_skip(&typed, 1);
        pzi_span_skip(&meant, 1);
    }
    while (typed.length && meant.length &&
           is_letter_of(typed.start[typed.length - 1], meant.start[meant.length - 1])) {
        typed.length--;
        meant.length--;
    }
    const bool exchanged = typed.length == 2 && meant.length == 2 &&
                           is_letter_of(typed.start[0], meant.start[1]) &&
                           is_letter_of(typed.start[1], meant.start[0]);
    if (!exchanged && (typed.length > 1 || meant.length > 1)) return false;
    pzi_words_take(words);
    return true;
}

pzl_status pzi_words_expected(const pzi_words *words, const char *what) {
    const pzi_span word = pzi_words_peek(words);
    if (!word.length) return pzi_words_fail(words, word.start, "expected %s", what);
    return pzi_words_fail(words, word.start, "expected %s, not '%.*s'", what, pzi_span_quoted(word),
                          word.start);
}

pzl_status pzi_words_integer(pzi_words *words, const char *what, int32_t min, int32_t max,
                             int32_t *value) {
    const pzi_span word = pzi_words_peek(words);
    int64_t number = 0;
    if (!pzi_span_to_integer(word, &number)) return pzi_words_expected(words, what);
    if (number < min || number > max) {
        return pzi_words_fail(words, word.start, "%s must be from %d to %d", what, min, max);
    }
    pzi_words_take(words);
    *value = (int32_t)number;
    return PZL_OK;
}

enum { GAP_BLANK = 1, GAP_COMMA = 2, GAP_SEMICOLON = 4, GAP_BRACKET = 8 };

/* What stands before the next word, as GAP_ bits. */
static uint32_t gap_ahead(const pzi_words *words) {
    pzi_span gap = {words->rest.start, (size_t)(pzi_words_peek(words).start - words->rest.start)};
    uint32_t kinds = 0;
    while (gap.length) {
        const uint32_t character = pzi_span_take(&gap);
        kinds |= pzi_is_blank(character)             ? GAP_BLANK
                 : pzi_is_among(character, "()[]{}") ? GAP_BRACKET
                 : character == ';'                  ? GAP_SEMICOLON
                                                     : GAP_COMMA;
    }
    return kinds;
}

bool pzi_words_at_integer(const pzi_words *words) {
    int64_t number = 0;
    return pzi_span_to_integer(pzi_words_peek(words), &number);
}

static bool is_bare_comma(const pzi_words *words) {
    return pzi_words_peek(words).start == words->rest.start + 1 && *words->rest.start == ',';
}

pzl_status pzi_words_check_list(const pzi_words *words) {
    const char *thousands = NULL; /* the first comma that may stand inside a number */
    bool is_all_commas = true;
    pzi_words ahead = *words;
    for (pzi_span last = pzi_words_take(&ahead); pzi_words_at_integer(&ahead);
         last = pzi_words_take(&ahead)) {
        const pzi_span next = pzi_words_peek(&ahead);
        if (gap_ahead(&ahead) & GAP_BRACKET) {
            return pzi_fail_in_line(
                words->error, PZL_ERROR_AMBIGUOUS, &words->lines, next.start,
                "a number in brackets may be a count; for copies, repeat the number before it");
        }
        if (!thousands && is_bare_comma(&ahead) && last.length == 1 && next.length == 3)
            thousands = last.start;
        is_all_commas &= is_bare_comma(&ahead) && *next.start != '0';
    }
    if (!thousands || is_all_commas) return PZL_OK;
    return pzi_fail_in_line(
        words->error, PZL_ERROR_AMBIGUOUS, &words->lines, thousands,
        "%.5s may be one number or two; leave out the comma, or put a blank after it", thousands);
}

static pzl_status fail_too_large(const pzi_words *words, const char *at, const char *what,
                                 int limit) {
    return pzi_fail_in_line(words->error, PZL_ERROR_TOO_LARGE, &words->lines, at,
                            "%s; the limit is %d", what, limit);
}

static pzl_status take_coordinate(pzi_words *words, int32_t *value) {
    const pzi_span word = pzi_words_peek(words);
    int64_t number = 0;
    if (pzi_span_to_integer(word, &number) && PZI_MAX(number, -number) > PZL_PACK_MAX_COORDINATE) {
        return fail_too_large(words, word.start, "a coordinate is too far from 0",
                              PZL_PACK_MAX_COORDINATE);
    }
    return pzi_words_integer(words, "a coordinate of x,y or x,y,z", -PZL_PACK_MAX_COORDINATE,
                             PZL_PACK_MAX_COORDINATE, value);
}

/* A cell ends at its bracket or, if it has none, at a gap unlike the one after its x. */
static bool cell_goes_on(const pzi_words *words, bool bracketed, uint32_t inner_gap) {
    if (!pzi_words_at_integer(words)) return false;
    const uint32_t gap = gap_ahead(words);
    return !(gap & GAP_BRACKET) && (bracketed || gap == inner_gap);
}

pzl_status pzi_words_cell(pzi_words *words, size_t *axes, pzi_cell *cell) {
    const bool bracketed = gap_ahead(words) & GAP_BRACKET;
    const char *start = pzi_words_peek(words).start;
    *cell = (pzi_cell){0};
    PZI_TRY(take_coordinate(words, &cell->x));
    const uint32_t inner_gap = gap_ahead(words);
    PZI_TRY(take_coordinate(words, &cell->y));
    const size_t found = cell_goes_on(words, bracketed, inner_gap) ? 3 : 2;
    if (found == 3) PZI_TRY(take_coordinate(words, &cell->z));
    if (inner_gap & GAP_BRACKET || cell_goes_on(words, bracketed, inner_gap)) {
        return pzi_fail_in_line(words->error, PZL_ERROR_AMBIGUOUS, &words->lines, start,
                                "these numbers are not grouped into cells: write 0,0 1,0 for flat "
                                "cells, or 0,0,0 1,0,0");
    }
    if (*axes && found != *axes) {
        return pzi_words_fail(words, words->rest.start,
                              "this cell has %zu coordinates where the first has %zu", found,
                              *axes);
    }
    *axes = found;
    return PZL_OK;
}

static void skip_blanks(pzi_span *span) {
    for (pzi_span ahead = *span; ahead.length && pzi_is_blank(pzi_span_take(&ahead));)
        *span = ahead;
}

/* Takes digits. A number too large for any limit comes out as INT32_MAX. */
static bool take_count(pzi_span *span, int32_t *count) {
    skip_blanks(span);
    const char *start = span->start;
    int64_t value = 0;
    while (span->length && pzi_is_digit((unsigned char)*span->start)) {
        value = 10 * value + (pzi_span_take(span) - '0');
        value = PZI_MIN(value, INT32_MAX);
    }
    *count = (int32_t)value;
    return span->start > start;
}

/* Takes any of the `signs`, which end with NULL, and the number after it; or nothing. */
static bool take_further_count(pzi_span *span, const char *const *signs, int32_t *count) {
    pzi_span ahead = *span;
    skip_blanks(&ahead);
    for (; *signs; signs++) {
        const pzi_span start = {ahead.start, PZI_MIN(ahead.length, strlen(*signs))};
        if (!pzi_span_is(start, *signs)) continue;
        move_to(&ahead, start.start + start.length);
        int32_t further = 0;
        if (!take_count(&ahead, &further)) return false;
        *count = further;
        *span = ahead;
        return true;
    }
    return false;
}

static pzi_span from_next_word(const pzi_words *words) {
    pzi_span rest = words->rest;
    move_to(&rest, pzi_words_peek(words).start);
    return rest;
}

pzl_status pzi_words_range(pzi_words *words, int32_t *min, int32_t *max) {
    static const char *const signs[] = {"-", "\u2013", "..", "to", NULL};
    pzi_span rest = from_next_word(words);
    if (!take_count(&rest, min))
        return pzi_words_expected(words, "a number or a range such as 0-2");
    *max = *min;
    take_further_count(&rest, signs, max);
    words->rest = rest;
    return PZL_OK;
}

bool pzi_words_size(pzi_words *words, pzi_cell *size) {
    static const char *const signs[] = {"x", "\u00D7", "*", NULL};
    pzi_span rest = from_next_word(words);
    pzi_cell found = {1, 1, 1};
    if (!take_count(&rest, &found.x) || !take_further_count(&rest, signs, &found.y)) return false;
    take_further_count(&rest, signs, &found.z);
    words->rest = rest;
    *size = found;
    return true;
}

pzl_status pzi_words_name(pzi_words *words, bool whole_line, char name[PZL_PACK_MAX_NAME + 1]) {
    const pzi_span rest = from_next_word(words);
    const bool quoted = rest.length && *rest.start == '"';
    pzi_span text = rest;
    if (!quoted) text = whole_line ? pzi_drawing_content(rest) : pzi_words_peek(words);
    size_t length = 0;
    size_t at = quoted;
    for (; at < text.length && !(quoted && text.start[at] == '"'); at++) {
        if (quoted && text.start[at] == '\\' && at + 1 < text.length) at++;
        if (length == PZL_PACK_MAX_NAME) {
            return fail_too_large(words, rest.start, "a name has too many bytes",
                                  PZL_PACK_MAX_NAME);
        }
        name[length++] = text.start[at];
    }
    name[length] = '\0';
    if (quoted && at == text.length)
        return pzi_words_fail(words, rest.start, "this quote is never closed");
    move_to(&words->rest, text.start + at + quoted);
    return PZL_OK;
}
