#include "pack/formats/letter_rows.h"

#include <libpuzzle/pack.h>

#include "core/array.h"
#include "core/bits.h"
#include "grid/drawing.h"

enum { LONGEST_NAME = 4, LONGEST_COPY_NUMBER = 5 };

static const char separators[] = ",;|";

static bool is_lower(char character) { return character >= 'a' && character <= 'z'; }
static bool is_upper(char character) { return character >= 'A' && character <= 'Z'; }

static bool is_in_name(uint32_t character) {
    return pzi_is_letter(character) || pzi_is_digit(character) || character == '\'';
}

static bool has(pzi_span span, char character) {
    return memchr(span.start, character, span.length) != NULL;
}

bool pzi_is_label(pzi_span word) {
    size_t name = word.length;
    while (name > 1 && word.length - name < LONGEST_COPY_NUMBER &&
           pzi_is_digit((unsigned char)word.start[name - 1]))
        name--;
    if (name > 1 && name < word.length && word.start[name - 1] == '.') name--;
    for (size_t i = 0; i < name; i++) {
        if (!is_in_name((unsigned char)word.start[i])) return false;
    }
    return name <= LONGEST_NAME;
}

bool pzi_row_word_next(pzi_row_word *word) {
    word->column += (int32_t)word->text.length;
    word->index += word->text.length > 0;
    pzi_span gap = word->rest;
    word->text = pzi_span_take_word(&word->rest, separators);
    gap.length = (size_t)(word->text.start - gap.start);
    while (gap.length) {
        const uint32_t character = pzi_span_take(&gap);
        word->column++;
        word->has_no_column |= pzi_is_among(character, "\t,;");
        if (character != '|') continue;
        word->bars++;
        word->index = word->column = 0;
    }
    return word->text.length > 0;
}

/* The first character that no row has, or NULL. */
static const char *first_stray(pzi_span content) {
    while (content.length) {
        const char *start = content.start;
        const uint32_t character = pzi_span_take(&content);
        if (!is_in_name(character) && !pzi_is_blank(character) && !pzi_is_among(character, "._,;|"))
            return start;
    }
    return NULL;
}

/* One bit for each letter, whatever its case. */
static uint64_t alphabet_of(pzi_span text) {
    uint64_t letters = 0;
    while (text.length) {
        const uint32_t character = pzi_span_take(&text);
        if (pzi_is_letter(character)) letters |= pzi_bit(pzi_to_lower(character) - 'a');
    }
    return letters;
}

/* Whether a word has three different letters, as few rows of a small drawing do. */
static bool is_wordy(pzi_span word) { return pzi_count_bits(alphabet_of(word)) >= 3; }

static pzi_line_kind row_or_prose(pzi_span content) {
    bool several = false, wordy = false, all_labels = true;
    for (pzi_row_word word = {.rest = content}; pzi_row_word_next(&word);) {
        several |= word.index > 0;
        wordy |= is_wordy(word.text);
        all_labels &= word.text.length == 1 || pzi_is_label(word.text);
    }
    if (!first_stray(content) && (all_labels || !several)) return PZI_LINE_ROW;
    return several && wordy && !has(content, '|') ? PZI_LINE_PROSE : PZI_LINE_DAMAGED;
}

static bool is_dashes(pzi_span content) {
    while (content.length && *content.start == '-') pzi_span_skip(&content, 1);
    return content.length == 0;
}

pzi_line_kind pzi_letter_line_kind(pzi_span line) {
    const pzi_span content = pzi_drawing_content(line);
    if (!content.length) return pzi_span_trim(line).length ? PZI_LINE_COMMENT : PZI_LINE_EMPTY;
    if (pzi_span_before(content, "```").length == 0) return PZI_LINE_COMMENT;
    pzi_span rest = content;
    const pzi_span first = pzi_span_take_word(&rest, ":");
    if (pzi_span_is(first, "layers")) return PZI_LINE_HEADING;
    if (pzi_span_is(first, "layer") || is_dashes(content)) return PZI_LINE_RULE;
    return has(content, ':') ? PZI_LINE_PROSE : row_or_prose(content);
}

static pzl_status refuse_damaged(const pzi_lines *lines, pzl_error **error) {
    const pzi_span content = pzi_drawing_content(lines->line);
    const char *stray = first_stray(content);
    if (!stray)
        return pzi_fail_in_line(error, PZL_ERROR_AMBIGUOUS, lines, content.start,
                                "blanks in this row may part cells or layers: part the layers with "
                                "|, and draw each gap as a dot");
    pzi_span rest = {stray, content.length - (size_t)(stray - content.start)};
    pzi_span_take(&rest);
    return pzi_fail_in_line(
        error, PZL_ERROR_INPUT, lines, stray,
        "'%.*s' is no mark: draw each piece with a letter of its own, and gaps as dots",
        (int)(rest.start - stray), stray);
}

/* Which letters some rows have. */
enum { HAS_UPPER = 1, HAS_LOWER_AFTER_LETTER = 2 };

static uint32_t letters_of(pzi_span row) {
    uint32_t found = 0;
    for (size_t i = 0; i < row.length; i++) {
        if (is_upper(row.start[i])) found |= HAS_UPPER;
        if (i > 0 && is_lower(row.start[i]) && pzi_is_letter((unsigned char)row.start[i - 1]))
            found |= HAS_LOWER_AFTER_LETTER;
    }
    return found;
}

static bool repeats_a_word(pzi_span row) {
    pzi_span previous = pzi_span_of("");
    for (pzi_row_word word = {.rest = row}; pzi_row_word_next(&word); previous = word.text) {
        if (word.text.length == previous.length &&
            memcmp(word.text.start, previous.start, previous.length) == 0)
            return true;
    }
    return false;
}

/* Several words, or one with a capital, that are more than a few letters repeated. */
static bool reads_as_words(pzi_span content) {
    return is_wordy(content) && (has(content, ' ') || is_upper(*content.start)) &&
           !has(content, '|') && !repeats_a_word(content);
}

/* A title such as "Soma cube" would pass for a row, but its letters are unlike those below it. */
static bool is_short_title(pzi_lines lines) {
    const pzi_span content = pzi_drawing_content(lines.line);
    const uint32_t own = letters_of(content);
    if (!(own & HAS_LOWER_AFTER_LETTER) || !reads_as_words(content)) return false;
    uint32_t below = 0;
    bool has_rows_below = false;
    while (pzi_lines_next(&lines)) {
        const pzi_line_kind kind = pzi_letter_line_kind(lines.line);
        if (kind == PZI_LINE_PROSE && has_rows_below) break;
        if (kind != PZI_LINE_ROW) continue;
        below |= letters_of(pzi_drawing_content(lines.line));
        has_rows_below = true;
    }
    return has_rows_below && (own & ~below);
}

static bool skip_to_heading(pzi_lines lines, pzi_letter_rows *rows) {
    while (pzi_lines_next(&lines)) {
        if (pzi_letter_line_kind(lines.line) != PZI_LINE_HEADING) continue;
        rows->before = lines;
        rows->has_flat_heading = pzi_span_is(pzi_span_trim(lines.line), PZI_FLAT_HEADING);
        rows->heading_indent = pzi_lines_column(&lines, pzi_span_trim(lines.line).start) - 1;
        return true;
    }
    return false;
}

static void skip_titles(pzi_lines lines, pzi_letter_rows *rows) {
    bool may_be_title = true;
    for (rows->before = lines; pzi_lines_next(&lines); rows->before = lines) {
        const pzi_line_kind kind = pzi_letter_line_kind(lines.line);
        if (kind != PZI_LINE_ROW && kind != PZI_LINE_DAMAGED) continue;
        if (!may_be_title || !is_short_title(lines)) return;
        may_be_title = false;
    }
}

/* A title in capitals, such as "BURR", is unlike the next row in length and has letters of its own.
 * But so may a true row. */
static pzl_status refuse_doubtful_title(const pzi_letter_rows *rows, pzl_error **error) {
    pzi_lines lines = rows->before;
    pzi_lines_next(&lines);
    const pzi_span first = pzi_drawing_content(lines.line);
    pzi_span rest = first;
    if (rows->has_heading || !reads_as_words(first) ||
        !is_wordy(pzi_span_take_word(&rest, separators)))
        return PZL_OK;
    uint64_t own = alphabet_of(first);
    size_t next_length = 0;
    while (lines.number < rows->after.number && pzi_lines_next(&lines)) {
        const pzi_span row = pzi_drawing_content(lines.line);
        if (!next_length) next_length = row.length;
        own &= ~alphabet_of(row);
    }
    if (!next_length || next_length == first.length || pzi_count_bits(own) < 2) return PZL_OK;
    return pzi_fail_at(
        error, PZL_ERROR_AMBIGUOUS, rows->before.number + 1, 1,
        "this line may be a title or a row: start a title with //, or fill the rows out with dots");
}

/* Moves to the next row of a drawing, and says whether another stands right above it. */
static bool next_row(pzi_lines *lines, const pzi_letter_rows *rows, bool *follows_a_row) {
    *follows_a_row = lines->number > rows->before.number;
    while (lines->number < rows->after.number && pzi_lines_next(lines)) {
        if (pzi_letter_line_kind(lines->line) == PZI_LINE_ROW) return true;
        *follows_a_row = false;
    }
    return false;
}

static bool names_a_layer(pzi_span content) {
    static const char *const names[] = {"top",   "upper", "mid",    "middle", "centre", "center",
                                        "lower", "base",  "bottom", "front",  "back"};
    for (size_t i = 0; i < PZI_COUNT_OF(names); i++) {
        if (pzi_span_is(content, names[i])) return true;
    }
    return false;
}

/* A word above a layer, such as "Top", would pass for its first row. It is not skipped either,
 * since it may give the layers another order. */
static pzl_status refuse_captions(const pzi_letter_rows *rows, pzl_error **error) {
    uint32_t below = 0;
    bool follows_a_row = false;
    for (pzi_lines lines = rows->before; next_row(&lines, rows, &follows_a_row);)
        below |= follows_a_row ? letters_of(pzi_drawing_content(lines.line)) : 0;
    for (pzi_lines lines = rows->before; next_row(&lines, rows, &follows_a_row);) {
        const pzi_span row = pzi_drawing_content(lines.line);
        const uint32_t own = letters_of(row);
        const bool unlike_the_rest = !follows_a_row && below && own & ~below &&
                                     own & HAS_LOWER_AFTER_LETTER && is_wordy(row) &&
                                     !has(row, '|') && !has(row, ' ') && !repeats_a_word(row);
        if (unlike_the_rest || names_a_layer(row))
            return pzi_fail_in_line(error, PZL_ERROR_AMBIGUOUS, &lines, row.start,
                                    "this line may be a caption or a row: start a caption with //, "
                                    "or put a line 'Layers:' above the drawing if it is a row");
    }
    return PZL_OK;
}

void pzi_letter_cases_add(pzi_letter_cases *cases, pzi_span text) {
    for (size_t i = 0; i < text.length; i++) {
        if (is_upper(text.start[i])) cases->capitals |= pzi_bit((size_t)(text.start[i] - 'A'));
        if (is_lower(text.start[i])) cases->smalls |= pzi_bit((size_t)(text.start[i] - 'a'));
    }
}

/* `A` and `a` are two pieces. But if the case changes only from one row or layer to the next, it is
 * likelier that a key was left down. */
static pzl_status refuse_change_of_case(const pzi_letter_rows *rows, pzl_error **error) {
    pzi_letter_cases all = {0};
    size_t line = 0; /* the first with a letter that has come in the other case */
    bool follows_a_row = false;
    for (pzi_lines lines = rows->before; next_row(&lines, rows, &follows_a_row);) {
        pzi_letter_cases own = {0};
        for (pzi_row_word word = {.rest = pzi_drawing_content(lines.line)};
             pzi_row_word_next(&word);) {
            if (word.index == 0) own = (pzi_letter_cases){0};
            pzi_letter_cases_add(&own, word.text);
            pzi_letter_cases_add(&all, word.text);
            if (own.capitals && own.smalls) return PZL_OK;
        }
        if (!line && all.capitals & all.smalls) line = lines.number;
    }
    if (!line) return PZL_OK;
    return pzi_fail_at(error, PZL_ERROR_AMBIGUOUS, line, 1,
                       "capital and small letters may or may not be the same pieces: use one case, "
                       "or put a line 'Layers:' above the drawing if they differ");
}

/* A solution on another grid starts by naming it, and its rows would pass for cubes. */
static pzl_status refuse_other_grid(pzi_lines lines, pzi_letter_rows *rows, pzl_error **error) {
    while (pzi_lines_next(&lines)) {
        pzi_span rest = lines.line;
        if (!pzi_span_is(pzi_span_take_word(&rest, ":"), "grid")) continue;
        const pzi_span name = pzi_span_take_word(&rest, ":");
        for (pzl_grid grid = PZL_GRID_CUBES + 1; grid < PZI_GRIDS; grid++) {
            if (!pzi_span_is(name, pzl_grid_name(grid))) continue;
            rows->has_heading = has(lines.line, ':');
            return pzi_fail_in_line(error, PZL_ERROR_UNSUPPORTED, &lines, name.start,
                                    "letter drawings are read only on cubes: on this grid, give a "
                                    "problem with its pieces placed, or a BurrTools file");
        }
    }
    return PZL_OK;
}

pzl_status pzi_letter_rows_find(pzi_lines lines, pzi_letter_rows *rows, pzl_error **error) {
    *rows = (pzi_letter_rows){0};
    if (lines.rest.length > PZL_PACK_MAX_DRAWING)
        return pzi_fail(error, PZL_ERROR_TOO_LARGE, "a letter drawing has more than %d bytes",
                        PZL_PACK_MAX_DRAWING);
    PZI_TRY(refuse_other_grid(lines, rows, error));
    rows->has_heading = skip_to_heading(lines, rows);
    if (!rows->has_heading) skip_titles(lines, rows);
    bool has_rule = false;
    for (lines = rows->before; pzi_lines_next(&lines);) {
        const pzi_line_kind kind = pzi_letter_line_kind(lines.line);
        if (kind == PZI_LINE_PROSE || kind == PZI_LINE_HEADING) break;
        if (kind == PZI_LINE_DAMAGED) return refuse_damaged(&lines, error);
        has_rule |= kind == PZI_LINE_RULE;
        if (kind != PZI_LINE_ROW) continue;
        rows->has_dividers |= has_rule || has(pzi_drawing_content(lines.line), '|');
        rows->after = lines;
    }
    if (!rows->has_heading) PZI_TRY(refuse_captions(rows, error));
    if (!rows->has_heading) PZI_TRY(refuse_change_of_case(rows, error));
    if (rows->after.number) return refuse_doubtful_title(rows, error);
    return pzi_fail(error, PZL_ERROR_INPUT,
                    "there is no assembly here: draw each piece with a letter of its own, as in "
                    "AAB|ABB, with | between the layers");
}
