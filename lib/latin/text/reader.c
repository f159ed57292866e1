/* Reads many puzzles from a text that comes in pieces. The text is held until it is plainly too
 * long for one square, or has ended and is known to be one or many. From then on only the lines
 * that are not yet read are held. */
#include <libpuzzle/latin_batch.h>
#include <stdlib.h>

#include "core/array.h"
#include "latin/text/fields.h"
#include "latin/text/keywords.h"
#include "latin/text/record.h"
#include "latin/text/split.h"

enum { MOST_LINES_OF_ONE = 4 * PZL_LATIN_MAX_ORDER, LONG_TEXT = 1 << 16 };

/* A *plain* line has nothing but these symbols, one character for each cell, and one kind of hole.
 * It is by far the commonest, and is read without the general reader's many passes. */
static const char plain_symbols[] = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
enum { PLAIN_DIGITS = 9, NOT_PLAIN = INT8_MAX };

typedef enum stage { UNDECIDED, MANY, FINISHED } stage;

struct pzl_latin_reader {
    pzl_latin_content content;
    stage stage;
    bool has_ended;
    char *bytes;
    size_t capacity;
    size_t length;
    size_t start;      /* of what is not yet read */
    size_t whole;      /* where the last whole line ends */
    size_t lines_read; /* before `start` */
    size_t surveyed;   /* while undecided: the bytes whose lines are counted */
    size_t lines_with_content;
    size_t too_few; /* the unread bytes that last held no whole puzzle; or 0 */
    pzi_latin_habits habits;
    pzl_latin *plain;      /* the last plain line that was read in full, or NULL */
    int8_t symbol_of[256]; /* by byte, in a plain line of that order */
};

pzl_status pzl_latin_reader_new(pzl_latin_content content, pzl_latin_reader **out,
                                pzl_error **error) {
    if (!out) return pzi_fail_null(error);
    *out = NULL;
    if (content < PZL_LATIN_PUZZLE || content > PZL_LATIN_LAYOUT)
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "%d is no kind of content", content);
    *out = pzi_array_new(1, sizeof **out);
    if (!*out) return pzi_fail_memory(error);
    (*out)->content = content;
    return PZL_OK;
}

void pzl_latin_reader_free(pzl_latin_reader *reader) {
    if (!reader) return;
    pzl_latin_free(reader->plain);
    free(reader->bytes);
    free(reader);
}

/* A carriage return at the very end may be half of a line ending. */
static void find_whole_lines(pzl_latin_reader *self, size_t old_length) {
    for (size_t end = self->length; end && end >= old_length; end--) {
        const char last = self->bytes[end - 1];
        if (last != '\n' && (last != '\r' || end == self->length)) continue;
        self->whole = end;
        return;
    }
}

pzl_status pzl_latin_reader_feed(pzl_latin_reader *reader, const char *text, size_t length,
                                 pzl_error **error) {
    if (!reader || (length && !text)) return pzi_fail_null(error);
    if (reader->has_ended && length)
        return pzi_fail(error, PZL_ERROR_STATE, "the text has already ended");
    if (length >= SIZE_MAX - reader->length) return pzi_fail_memory(error);
    const size_t kept = reader->length - reader->start;
    char *bytes = pzi_array_grow(reader->bytes, &reader->capacity, kept + length + 1, 1);
    if (!bytes) return pzi_fail_memory(error);
    if (reader->start) memmove(bytes, bytes + reader->start, kept);
    if (length) memcpy(bytes + kept, text, length);
    reader->bytes = bytes;
    reader->length = kept + length;
    reader->whole -= reader->start;
    reader->start = 0;
    reader->has_ended = !length;
    if (reader->has_ended)
        reader->whole = reader->length;
    else
        find_whole_lines(reader, kept);
    return PZL_OK;
}

static pzi_lines unread_lines(const pzl_latin_reader *self) {
    pzi_lines lines = {.rest = {self->bytes + self->start, self->whole - self->start},
                       .number = self->lines_read};
    if (!lines.number && lines.rest.length >= 3 && memcmp(lines.rest.start, "\xEF\xBB\xBF", 3) == 0)
        pzi_span_skip(&lines.rest, 3);
    return lines;
}

static void mark_read(pzl_latin_reader *self, const pzi_lines *lines) {
    self->start = (size_t)(lines->rest.start - self->bytes);
    self->lines_read = lines->number;
}

static pzl_status read_excerpt(const pzi_latin_excerpt *excerpt, pzl_latin_content content,
                               pzl_latin **out, pzl_error **error) {
    const pzi_span text = excerpt->text;
    pzl_error *cause = NULL;
    const pzl_status status = pzl_latin_from_text(text.start, text.length, content, out, &cause);
    if (status == PZL_OK) return status;
    const size_t line = excerpt->first_line + PZI_MAX(pzl_error_line(cause), 1) - 1;
    pzl_error *placed = NULL;
    if (status != PZL_ERROR_MEMORY && !pzi_error_is_stand_in(cause))
        pzi_error_set(&placed, status, line, pzl_error_column(cause), "%s",
                      pzl_error_message(cause));
    pzl_error_free(cause);
    /* The reader moves past a bad puzzle only once it can say what is wrong with it. */
    const bool explained = placed && !pzi_error_is_stand_in(placed);
    pzi_error_move(error, &placed);
    return explained ? status : pzi_fail_memory(error);
}

/* Keeps a square that was read from one line as the pattern for plain lines, if it has their
 * symbols. False if memory ran out. */
static bool keep_as_pattern(pzl_latin_reader *self, const pzl_latin *latin) {
    if (latin->order >= sizeof plain_symbols || self->content == PZL_LATIN_LAYOUT || latin->notes ||
        (self->plain && self->plain->order == latin->order))
        return true;
    for (size_t symbol = 0; symbol < latin->order; symbol++)
        if (latin->names[symbol][0] != plain_symbols[symbol] || latin->names[symbol][1])
            return true;
    pzl_latin_free(self->plain);
    self->plain = pzi_latin_copy(latin);
    memset(self->symbol_of, NOT_PLAIN, sizeof self->symbol_of);
    self->symbol_of['.'] = self->symbol_of['0'] = PZL_LATIN_EMPTY;
    for (size_t symbol = 0; symbol < latin->order; symbol++)
        self->symbol_of[(unsigned char)plain_symbols[symbol]] = (int8_t)symbol;
    return self->plain != NULL;
}

/* Reads the pattern's givens, if the general reader would find the same. */
static bool read_plain_cells(const pzl_latin_reader *self, const char *text) {
    const pzl_latin *plain = self->plain;
    const size_t cells = plain->cell_count;
    int32_t *givens = plain->givens;
    int32_t highest = PZL_LATIN_EMPTY;
    uint32_t lowest = UINT32_MAX;
    size_t zeros = 0;
    for (size_t cell = 0; cell < cells; cell++) {
        const int32_t symbol = (int32_t)self->symbol_of[(unsigned char)text[cell]];
        givens[cell] = symbol;
        highest = PZI_MAX(highest, symbol);
        lowest = PZI_MIN(lowest, (uint32_t)symbol);
        zeros += text[cell] == '0';
    }
    if (highest == NOT_PLAIN || (zeros && (zeros < 2 * plain->order || memchr(text, '.', cells))))
        return false;
    /* Without both digits and letters, the symbols would get other names. */
    return plain->order <= PLAIN_DIGITS || (highest >= PLAIN_DIGITS && lowest < PLAIN_DIGITS);
}

static bool is_ascii_text(pzi_span text) {
    bool is_plain = true;
    for (size_t i = 0; i < text.length; i++)
        is_plain &= (uint8_t)(text.start[i] - ' ') <= '~' - ' ' || text.start[i] == '\t';
    return is_plain;
}

/* The same for a plain field of the next line. Brackets could make that line part of a list. */
static bool take_plain_field(const pzl_latin_reader *self, pzi_lines *lines) {
    pzi_lines ahead = *lines;
    if (!pzi_lines_next(&ahead) || !is_ascii_text(ahead.line)) return false;
    const pzi_span line = pzi_latin_uncomment(ahead.line);
    const pzi_latin_record record = pzi_latin_read_record(line);
    if (record.puzzle.length != self->plain->cell_count || record.has_rival ||
        memchr(line.start, '[', line.length) || !read_plain_cells(self, record.puzzle.start))
        return false;
    *lines = ahead;
    return true;
}

static bool take_plain_line(const pzl_latin_reader *self, pzi_lines *lines) {
    const size_t cells = self->habits.line_width;
    if (!self->plain || self->plain->cell_count != cells || lines->rest.length <= cells)
        return false;
    const char *text = lines->rest.start;
    if (text[cells] != '\n' && text[cells] != '\r') return take_plain_field(self, lines);
    if (!read_plain_cells(self, text)) return false;
    pzi_span_skip(&lines->rest, cells);
    return pzi_lines_next(lines);
}

static pzl_status ask_for_more(pzl_latin_reader *self, pzl_error **error) {
    if (self->length - self->start <= PZL_LATIN_MAX_TEXT) return PZL_BUDGET_SPENT;
    self->stage = FINISHED;
    return pzi_fail_at(error, PZL_ERROR_TOO_LARGE, self->lines_read + 1, 0,
                       "the text of one puzzle has too many bytes; the limit is %d",
                       PZL_LATIN_MAX_TEXT);
}

/* A long stretch with no puzzle is looked at again only once it has doubled, or the work would grow
 * with its square. */
static bool is_too_soon(const pzl_latin_reader *self) {
    return self->too_few > LONG_TEXT && !self->has_ended &&
           self->length - self->start < PZI_MIN(2 * self->too_few, PZL_LATIN_MAX_TEXT);
}

static pzl_status next_of_many(pzl_latin_reader *self, pzl_latin **out, pzl_error **error) {
    if (is_too_soon(self)) return PZL_BUDGET_SPENT;
    pzi_lines lines = unread_lines(self);
    if (take_plain_line(self, &lines)) {
        PZI_TRY(pzl_latin_copy(self->plain, out, error));
        self->habits.lacks_titles = true;
        mark_read(self, &lines);
        return PZL_OK;
    }
    pzi_latin_habits habits = self->habits;
    pzi_latin_excerpt excerpt;
    pzl_status status = pzi_latin_split(&lines, self->has_ended, &habits, &excerpt);
    self->too_few = status == PZL_BUDGET_SPENT ? self->length - self->start : 0;
    if (status == PZL_BUDGET_SPENT) return ask_for_more(self, error);
    if (status == PZL_EXHAUSTED) return status;
    status = read_excerpt(&excerpt, self->content, out, error);
    if (status == PZL_ERROR_MEMORY) return status;
    if (status == PZL_OK && excerpt.on_one_line && !keep_as_pattern(self, *out)) {
        pzl_latin_free(*out);
        *out = NULL;
        return pzi_fail_memory(error);
    }
    self->habits = habits;
    mark_read(self, &lines);
    return status;
}

/* Such as sixteen Sudokus of order 4, which look like one square of order 16. That square would
 * use only four symbols, and repeat some in its rows. */
static bool may_be_smaller_squares(const pzl_latin *latin) {
    bool repeats = false;
    for (size_t cell = 0; cell < latin->cell_count; cell++) {
        const int32_t given = latin->givens[cell];
        if (given == PZL_LATIN_EMPTY) continue;
        if ((size_t)given * (size_t)given > latin->order) return false;
        for (size_t left = cell - cell % latin->order; left < cell; left++)
            repeats = repeats || latin->givens[left] == given;
    }
    return repeats;
}

/* PZL_OK if the whole text splits into two excerpts or more, of which one is a square. */
static pzl_status find_many(const pzl_latin_reader *self, bool only_lines, pzl_error **error) {
    pzi_lines lines = unread_lines(self);
    pzi_latin_habits habits = {0};
    pzi_latin_excerpt excerpt;
    bool has_square = false;
    for (size_t count = 1; pzi_latin_split(&lines, true, &habits, &excerpt) == PZL_OK; count++) {
        if (only_lines && !excerpt.on_one_line) break;
        pzl_latin *latin = NULL;
        const pzl_status status = read_excerpt(&excerpt, PZL_LATIN_GIVENS, &latin, NULL);
        if (status == PZL_ERROR_MEMORY) return pzi_fail_memory(error);
        has_square = has_square || pzl_latin_order(latin) > 1;
        pzl_latin_free(latin);
        if (has_square && count > 1) return PZL_OK;
    }
    return PZL_EXHAUSTED;
}

/* Of a text that has ended: PZL_OK for many, PZL_EXHAUSTED for one, however faulty. */
static pzl_status tell_many_from_one(const pzl_latin_reader *self, pzl_error **error) {
    pzl_latin *one = NULL;
    const pzl_status status =
        pzl_latin_from_text(self->bytes, self->length, PZL_LATIN_GIVENS, &one, NULL);
    const bool is_one = one && !may_be_smaller_squares(one);
    pzl_latin_free(one);
    if (status == PZL_ERROR_MEMORY) return pzi_fail_memory(error);
    return is_one ? PZL_EXHAUSTED : find_many(self, status == PZL_OK, error);
}

static bool is_too_long_for_one(pzl_latin_reader *self) {
    pzi_lines lines = {.rest = {self->bytes + self->surveyed, self->whole - self->surveyed}};
    while (self->lines_with_content <= MOST_LINES_OF_ONE && pzi_lines_next(&lines))
        self->lines_with_content += pzi_latin_has_content(lines.line);
    self->surveyed = self->whole;
    return self->lines_with_content > MOST_LINES_OF_ONE;
}

static pzl_status take_first(pzl_latin_reader *self, pzl_latin **out, pzl_error **error) {
    const bool too_long = is_too_long_for_one(self);
    if (!too_long && !self->has_ended) return ask_for_more(self, error);
    pzi_lines lines = unread_lines(self);
    pzl_status status = PZL_EXHAUSTED;
    if (!pzi_latin_find_keywords(&lines))
        status = too_long ? PZL_OK : tell_many_from_one(self, error);
    if (status < 0) return status;
    if (status == PZL_OK) {
        self->stage = MANY;
        return next_of_many(self, out, error);
    }
    if (!self->has_ended) return ask_for_more(self, error);
    status = pzl_latin_from_text(self->bytes, self->length, self->content, out, error);
    if (status != PZL_ERROR_MEMORY) self->stage = FINISHED;
    return status;
}

pzl_status pzl_latin_reader_next(pzl_latin_reader *reader, pzl_latin **out, pzl_error **error) {
    if (out) *out = NULL;
    if (!reader || !out) return pzi_fail_null(error);
    if (reader->stage == FINISHED) return PZL_EXHAUSTED;
    if (!reader->bytes) return PZL_BUDGET_SPENT;
    return reader->stage == MANY ? next_of_many(reader, out, error)
                                 : take_first(reader, out, error);
}
