/* Reads a snake. A line is a keyword with its values, or else more of the chain. The chain is
 * interpreted last, as the target and the rules decide its notation wherever they stand. */
#include <stdlib.h>

#include "core/array.h"
#include "grid/drawing.h"
#include "snake/text/flat.h"
#include "snake/text/notation.h"

enum { FORMAT_VERSION = 1 };
static const char separators[] = ",;:=()[]\"";

typedef struct reader {
    pzl_snake *snake;
    pzi_lines lines;
    pzi_span keyword, rest; /* of the current line */
    uint32_t seen;          /* a bit for each topic of keywords */
    bool has_title;
    size_t doubtful_title; /* the line of a title that may hold the chain, or 0 */
    pzl_snake_notation notation;
    pzi_snake_typed chain;
    int32_t directions[PZL_SNAKE_MAX_CUBES];
    pzl_error **error;
} reader;

#define fail_at_word(in, word, status, ...)                                                        \
    pzi_fail_in_line((in)->error, status, &(in)->lines, (word).start, __VA_ARGS__)

/* Gives a setter's failure the position of the keyword. */
static pzl_status locate(reader *in, pzl_status status) {
    return pzi_locate_error(status, in->lines.number,
                            pzi_lines_column(&in->lines, in->keyword.start), in->error);
}

/* Reads the rest of the line as `fewest` to three numbers; `what` says how in a message. */
static pzl_status read_numbers(reader *in, const char *between, size_t fewest, int32_t numbers[3],
                               const char *what) {
    for (size_t count = 0;; count++) {
        const pzi_span word = pzi_span_take_word(&in->rest, between);
        if (!word.length && (count == 3 || count == fewest)) return PZL_OK;
        int64_t number = 0;
        if (count == 3 || !pzi_span_to_integer(word, &number))
            return fail_at_word(in, word, PZL_ERROR_INPUT, "expected %s", what);
        if (number < -PZL_SNAKE_MAX_COORDINATE || number > PZL_SNAKE_MAX_COORDINATE)
            return fail_at_word(in, word, PZL_ERROR_TOO_LARGE, "this number passes the limit of %d",
                                PZL_SNAKE_MAX_COORDINATE);
        numbers[count] = (int32_t)number;
    }
}

static pzl_status read_header(reader *in) {
    const pzi_span family = pzi_span_take_word(&in->rest, separators);
    if (!pzi_span_is(family, "snake"))
        return fail_at_word(in, family, PZL_ERROR_INPUT, "this is a \"%.*s\" file, not a snake",
                            pzi_span_quoted(family), family.start);
    const pzi_span word = pzi_span_take_word(&in->rest, separators);
    int64_t version = 0;
    if (!pzi_span_to_integer(word, &version) || version < 1)
        return fail_at_word(in, word, PZL_ERROR_INPUT, "expected a version, as in snake 1");
    if (version > FORMAT_VERSION)
        return fail_at_word(in, word, PZL_ERROR_UNSUPPORTED,
                            "this is version %.*s of the snake format; this release reads up to %d",
                            pzi_span_quoted(word), word.start, FORMAT_VERSION);
    return PZL_OK;
}

static pzl_status read_box(reader *in) {
    int32_t size[3] = {0, 0, 1};
    PZI_TRY(read_numbers(in, ",;:=()[]\"xX*", 2, size, "the sides of a box, as in box 3x3x3"));
    if (size[0] < 1 || size[1] < 1 || size[2] < 1)
        return fail_at_word(in, in->keyword, PZL_ERROR_INPUT,
                            "each side of a box must be 1 or more");
    return locate(in, pzl_snake_set_box(in->snake, size[0], size[1], size[2], in->error));
}

/* A bare drawing, with no keyword above it, may be the chain. */
static pzl_status read_drawing(reader *in, pzi_cell origin, bool bare) {
    const size_t line = PZI_MAX(in->lines.number, 1);
    pzi_shape drawn;
    PZI_TRY(pzi_drawing_read(&in->lines, 0, "the target", &drawn, in->error));
    pzi_shape_translate(&drawn, origin);
    const size_t cubes_before = in->snake->cube_count;
    pzl_status status = bare ? pzi_snake_adopt_flat_chain(in->snake, &drawn, in->error) : PZL_OK;
    if (status == PZL_OK && in->snake->cube_count == cubes_before)
        status = pzl_snake_set_target(in->snake, pzi_shape_triples(&drawn), drawn.count, in->error);
    pzi_shape_free(&drawn);
    return pzi_locate_error(status, line, 1, in->error);
}

static pzl_status read_target(reader *in) {
    int32_t at[3] = {0};
    PZI_TRY(read_numbers(in, separators, 0, at,
                         "the x, y and z of the drawing's first mark, or nothing"));
    return read_drawing(in, (pzi_cell){at[0], at[1], at[2]}, false);
}

static pzl_status read_rule(reader *in) {
    in->snake->rules |= pzi_span_is(in->keyword, "fit") ? PZL_SNAKE_FIT : PZL_SNAKE_CLOSED;
    return PZL_OK;
}

static pzl_status read_start(reader *in) {
    int32_t cell[3] = {0};
    PZI_TRY(read_numbers(in, separators, 2, cell, "the x, y and z of a cell, as in start 0,0,0"));
    return pzl_snake_set_start(in->snake, cell, in->error);
}

/* Takes +x, x, -x and the like off a word that is not empty, or all of a word such as "left". */
static int32_t take_direction(pzi_span *word) {
    for (int32_t direction = 0; direction < PZI_DIRECTIONS; direction++) {
        if (!pzi_span_is(*word, pzi_snake_direction_word(direction))) continue;
        word->length = 0;
        return direction;
    }
    uint32_t character = pzi_span_take(word);
    const bool negative = character == '-' || character == 0x2212 || character == 0x2013;
    if ((negative || character == '+') && word->length) character = pzi_span_take(word);
    const uint32_t axis = pzi_to_lower(character) - 'x';
    return axis < 3 ? (int32_t)(2 * axis + negative) : PZI_SNAKE_NO_DIRECTION;
}

static pzl_status read_first_runs(reader *in) {
    size_t count = 0;
    for (pzi_span word = {0}; count < PZL_SNAKE_MAX_CUBES; count++) {
        if (!word.length) word = pzi_span_take_word(&in->rest, separators);
        if (!word.length) break;
        const pzi_span at = word;
        in->directions[count] = take_direction(&word);
        if (in->directions[count] == PZI_SNAKE_NO_DIRECTION)
            return fail_at_word(in, at, PZL_ERROR_INPUT,
                                "'%.*s' is no direction, such as +x, -z, left or up",
                                pzi_span_quoted(at), at.start);
    }
    return locate(in, pzl_snake_set_first_runs(in->snake, in->directions, count, in->error));
}

static pzl_status read_chain(reader *in) {
    const pzi_span text = in->rest;
    in->rest.length = 0;
    return pzi_snake_scan_chain(&in->chain, &in->lines, text, in->error);
}

typedef struct statement {
    char keyword[12];
    uint8_t topic; /* one statement of each topic is allowed */
    pzl_status (*read)(reader *in);
} statement;

static const statement chain_statement = {"chain", 0, read_chain};
static const statement statements[] = {{"libpuzzle", 1, read_header}, {"box", 2, read_box},
                                       {"target", 2, read_target},    {"closed", 3, read_rule},
                                       {"fit", 4, read_rule},         {"start", 5, read_start},
                                       {"first", 6, read_first_runs}};

/* NULL if the line has no keyword. */
static const statement *find_statement(reader *in) {
    for (pzl_snake_notation notation = 0; notation < PZI_SNAKE_NOTATIONS; notation++) {
        if (!pzi_span_is(in->keyword, pzi_snake_notation_name(notation))) continue;
        if (notation != PZL_SNAKE_NOTATION_AUTO) in->notation = notation;
        return &chain_statement;
    }
    for (size_t i = 0; i < PZI_COUNT_OF(statements); i++)
        if (pzi_span_is(in->keyword, statements[i].keyword)) return &statements[i];
    return NULL;
}

/* How many letters could be in no chain. */
static size_t foreign_letters(pzi_span text) {
    size_t count = 0;
    while (text.length) {
        const uint32_t letter = pzi_to_lower(pzi_span_take(&text));
        count += pzi_is_letter(letter) && !pzi_is_among(letter, "escf");
    }
    return count;
}

/* A title must not be a mistyped chain or keyword, so it needs a capital, a colon or two words. */
static bool is_title(const reader *in, pzi_span content) {
    pzi_span after = in->rest;
    if (in->seen || in->chain.line || !pzi_span_trim(in->lines.rest).length) return false;
    if (foreign_letters(content) < PZI_MAX(3, content.length / 5)) return false;
    const pzi_span second = pzi_span_take_word(&after, separators);
    return (*content.start >= 'A' && *content.start <= 'Z') ||
           content.start[content.length - 1] == ':' || foreign_letters(after) > 2 ||
           (foreign_letters(second) > 1 && !pzi_is_digit((unsigned char)*second.start));
}

static pzl_status read_bare_line(reader *in, pzi_span content) {
    if (!in->has_title && is_title(in, content)) {
        if (pzi_snake_holds_chain(content)) in->doubtful_title = in->lines.number;
        in->has_title = true;
        return PZL_OK;
    }
    if (2 * foreign_letters(in->keyword) >= PZI_MAX(in->keyword.length, 3))
        return fail_at_word(in, in->keyword, PZL_ERROR_INPUT,
                            "'%.*s' is neither a chain nor a keyword; start a comment with #",
                            pzi_span_quoted(in->keyword), in->keyword.start);
    return pzi_snake_scan_chain(&in->chain, &in->lines, content, in->error);
}

static pzl_status read_line(reader *in) {
    const pzi_span content = pzi_drawing_content(pzi_span_before(in->lines.line, "#"));
    in->rest = content;
    in->keyword = pzi_span_take_word(&in->rest, separators);
    if (!in->keyword.length) return PZL_OK;
    const statement *found = find_statement(in);
    if (!found) return read_bare_line(in, content);
    if (in->seen >> found->topic & 1 || (found == &chain_statement && in->chain.line))
        return fail_at_word(in, in->keyword, PZL_ERROR_INPUT,
                            "'%.*s' states again what an earlier line did",
                            pzi_span_quoted(in->keyword), in->keyword.start);
    in->seen |= 1U << found->topic;
    PZI_TRY(found->read(in));
    const pzi_span extra = pzi_span_take_word(&in->rest, separators);
    if (!extra.length) return PZL_OK;
    return fail_at_word(in, extra, PZL_ERROR_INPUT, "expected the end of the line, not '%.*s'",
                        pzi_span_quoted(extra), extra.start);
}

/* Whether the whole text is rows of marks, in which # starts no comment. */
static bool is_bare_drawing(pzi_lines lines) {
    bool has_rows = false;
    while (pzi_lines_next(&lines)) {
        pzi_span content = pzi_drawing_content(lines.line);
        has_rows |= content.length > 0;
        if (pzi_span_take_word(&content, "#xX*._|-").length) return false;
    }
    return has_rows;
}

static pzl_status read_text(reader *in) {
    if (is_bare_drawing(in->lines)) return read_drawing(in, (pzi_cell){0}, true);
    while (pzi_lines_next(&in->lines)) {
        const bool had_title = in->has_title;
        PZI_TRY(read_line(in));
        if (in->has_title && !had_title && is_bare_drawing(in->lines))
            return read_drawing(in, (pzi_cell){0}, true);
    }
    if (in->chain.line)
        return pzi_snake_adopt_chain(in->snake, &in->chain, in->notation, in->error);
    if (!in->seen || in->seen >> chain_statement.topic & 1)
        return pzi_fail(in->error, PZL_ERROR_INPUT, "the text holds no chain");
    return PZL_OK;
}

static bool is_whole(const pzl_snake *snake) {
    return snake->cube_count == pzi_snake_volume_for(snake, snake->cube_count);
}

/* A whole chain settles any doubt about how the text was meant. */
static pzl_status read_without_doubt(reader *in) {
    const pzl_status status = read_text(in);
    if (status == PZL_ERROR_MEMORY || (status == PZL_OK && is_whole(in->snake))) return status;
    if (in->doubtful_title)
        return pzi_fail_at(in->error, PZL_ERROR_AMBIGUOUS, in->doubtful_title, 1,
                           "this line may be a title or hold the chain; put only \"chain\" "
                           "before a chain, or start a comment with #");
    if (pzi_snake_has_numbered_rows(&in->chain))
        return pzi_fail_at(in->error, PZL_ERROR_AMBIGUOUS, in->chain.line, in->chain.column,
                           "the first column may number the rows; leave it out, or put the "
                           "runs on one line");
    return status;
}

pzl_status pzl_snake_read_text(pzl_snake *snake, const char *text, size_t length,
                               pzl_snake_notation notation, pzl_error **error) {
    if (!snake) return pzi_fail_null(error);
    if (notation < 0 || notation >= PZI_SNAKE_NOTATIONS)
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "%d is no notation", notation);
    pzi_lines lines;
    PZI_TRY(pzi_lines_open(&lines, text, length, PZL_SNAKE_MAX_TEXT, error));
    reader *in = pzi_array_new(1, sizeof *in);
    if (!in) return pzi_fail_memory(error);
    in->snake = pzi_snake_copy(snake);
    in->lines = lines;
    in->notation = notation;
    in->error = error;
    const pzl_status status = in->snake ? read_without_doubt(in) : pzi_fail_memory(error);
    if (status == PZL_OK) {
        const pzl_snake before = *snake;
        *snake = *in->snake;
        *in->snake = before;
    }
    pzl_snake_free(in->snake);
    free(in);
    return status;
}

pzl_status pzl_snake_from_text(const char *text, size_t length, pzl_snake **out,
                               pzl_error **error) {
    if (!out) return pzi_fail_null(error);
    PZI_TRY(pzl_snake_new(NULL, 0, out, error));
    const pzl_status status =
        pzl_snake_read_text(*out, text, length, PZL_SNAKE_NOTATION_AUTO, error);
    if (status == PZL_OK) return PZL_OK;
    pzl_snake_free(*out);
    *out = NULL;
    return status;
}
