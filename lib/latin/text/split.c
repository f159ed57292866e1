/* Each line is measured by itself. One with more cells than any row is a puzzle. One whose number
 * of cells is no square is a row, and a grid has as many rows as that. For 9 or 16 cells and the
 * like, the lines below decide: a row has symbols that the smaller square lacks, and a square
 * repeats its symbols. A faulty grid stays one excerpt, so that the puzzles after it keep their
 * numbers. */
#include "latin/text/split.h"

#include <libpuzzle/latin.h>

#include "core/array.h"
#include "core/bits.h"
#include "latin/text/cell.h"
#include "latin/text/drawing.h"
#include "latin/text/fields.h"
#include "latin/text/list.h"
#include "latin/text/marks.h"
#include "latin/text/prose.h"
#include "latin/text/record.h"
#include "latin/text/table.h"

enum { WIDEST_ROW = PZL_LATIN_MAX_ORDER, LONGEST_LABEL = 4, LONGEST_COUNT = 8, MOST_TITLES = 16 };
enum { TABLES_AHEAD = 8 };

typedef struct line {
    pzi_span text; /* without its comment */
    size_t number;
    bool follows_gap;
    size_t width; /* in cells; 0 past the end of the text */
    char separator;
    size_t longest_field;
    size_t highest; /* of its symbols, where 1 and A are both the first */
    bool repeats;   /* a symbol other than 0 */
    size_t marks;   /* digits and holes */
    size_t letters;
    bool has_digit; /* other than 0 */
    bool has_word;
    bool has_empty_field;
    bool has_only_values; /* numbers and holes, after any label that a delimiter sets off */
    bool has_decimal;     /* such as 1.0, where the point cannot be a hole */
    bool is_prose;        /* words or an address, however long */
} line;

typedef struct cursor {
    pzi_lines lines;
    bool *ran_out; /* set by any look past the lines that there are */
} cursor;

static void note_symbol(line *self, pzi_span field, uint64_t *seen) {
    int64_t place = 0;
    if (field.length == 1 && self->letters && pzi_is_letter((unsigned char)*field.start))
        place = pzi_to_lower((unsigned char)*field.start) - 'a' + (self->has_digit ? 10 : 1);
    else if (!pzi_latin_read_number(field, &place))
        return;
    if (place < 1 || place > WIDEST_ROW) return;
    self->highest = PZI_MAX(self->highest, (size_t)place);
    self->repeats = self->repeats || (*seen & pzi_bit((size_t)place - 1));
    *seen |= pzi_bit((size_t)place - 1);
}

static void count_characters(line *self) {
    size_t crosses = 0;
    bool after_letter = false;
    for (size_t i = 0; i < self->text.length; i++) {
        const uint32_t byte = (unsigned char)self->text.start[i];
        const bool letter = pzi_is_letter(byte);
        self->marks += pzi_is_digit(byte) || pzi_latin_is_hole_mark(byte);
        self->has_digit = self->has_digit || (pzi_is_digit(byte) && byte != '0');
        self->letters += letter;
        crosses += letter && pzi_to_lower(byte) == 'x';
        self->has_word = self->has_word || (letter && after_letter) || byte >= 0xC3;
        after_letter = letter;
    }
    self->has_word = self->has_word && pzi_latin_has_word(self->text);
    if (crosses < self->letters) return;
    self->marks += crosses;
    self->letters = 0;
}

static void note_long_field(line *self, pzi_span field, bool may_be_label) {
    const bool is_value = pzi_latin_is_value(field);
    self->longest_field = PZI_MAX(self->longest_field, pzi_span_characters(field));
    self->has_only_values = self->has_only_values && (is_value || may_be_label);
    self->has_decimal =
        self->has_decimal || (is_value && field.length > 2 && field.start[1] == '.');
}

static void split_fields(line *self, char separator) {
    const bool is_delimiter = pzi_latin_is_delimiter(separator);
    uint64_t seen = 0;
    size_t empty = 0;
    self->separator = separator;
    self->width = self->longest_field = self->highest = 0;
    self->repeats = self->has_decimal = false;
    self->has_only_values = separator != PZI_INTO_CHARACTERS;
    pzi_span field = {0};
    for (pzi_span rest = self->text; pzi_latin_take_field(&rest, separator, &field);) {
        if (pzi_latin_is_thin_bar(field)) continue;
        if (field.length > 1) note_long_field(self, field, is_delimiter && !self->width);
        if (field.length == 1 && !self->longest_field) self->longest_field = 1;
        self->width++;
        empty += !field.length;
        note_symbol(self, field, &seen);
    }
    self->has_only_values = self->has_only_values && self->width > empty + 1;
    if (is_delimiter && empty == 1 && !field.length) self->width--; /* it closes the row */
    self->has_empty_field = is_delimiter && empty > (field.length == 0);
}

/* The first fields of a line, up to `most`. Returns how many it has of those. */
static size_t list_fields(const line *self, pzi_span *fields, size_t most) {
    size_t count = 0;
    most = PZI_MIN(most, self->width);
    for (pzi_span rest = self->text;
         count < most && pzi_latin_take_field(&rest, self->separator, &fields[count]);)
        count += !pzi_latin_is_thin_bar(fields[count]);
    return count;
}

static bool is_header(const line *self) {
    pzi_span labels[WIDEST_ROW];
    return self->width > 1 && list_fields(self, labels, WIDEST_ROW) == self->width &&
           pzi_latin_labels_count_up(labels, self->width);
}

/* R's labels [,1] and [1,] have commas that split nothing. */
static bool has_matrix_label(pzi_span text) {
    return pzi_span_contains(text, '[') && (pzi_span_before(text, "[,").length < text.length ||
                                            pzi_span_before(text, ",]").length < text.length);
}

static void measure_cells(line *self) {
    for (const char *delimiter = ";,\t"; *delimiter; delimiter++) {
        if (!pzi_span_contains(self->text, *delimiter) || has_matrix_label(self->text)) continue;
        split_fields(self, *delimiter);
        if (self->width == 1 && *delimiter != '\t') { /* it only ends the line */
            self->text = pzi_span_before(self->text, *delimiter == ';' ? ";" : ",");
            continue;
        }
        if (*delimiter != '\t' || self->longest_field <= 2 || self->has_only_values) return;
    }
    split_fields(self, PZI_AT_BLANKS);
    if (self->letters && is_header(self)) return; /* such as V1 V2 V3 */
    /* Pairs of characters are numbers, unless they are the boxes of "12 34" or "12 34 56". */
    const bool has_pairs = self->longest_field == 2 && self->width > 3;
    const bool has_decimals = (self->width > 4 && self->longest_field <= 4) ||
                              (self->has_only_values && (self->has_decimal || self->letters));
    pzi_span clusters = self->text;
    pzi_span label;
    if (!pzi_latin_take_field(&clusters, PZI_AT_BLANKS, &label) || label.length > 1 ||
        self->has_word)
        clusters = self->text;
    if (self->longest_field > 1 && !has_pairs && !has_decimals &&
        pzi_latin_has_even_clusters(clusters) &&
        (clusters.start == self->text.start || self->width > 2))
        split_fields(self, PZI_INTO_CHARACTERS);
}

/* A puzzle among other fields is measured without them. */
static void measure(line *self) {
    const pzi_span whole = self->text;
    const pzi_span puzzle = pzi_latin_read_record(whole).puzzle;
    if (puzzle.length) self->text = puzzle;
    count_characters(self);
    measure_cells(self);
    self->is_prose = self->has_word && !self->has_only_values &&
                     (pzi_span_contains(self->text, ':') || pzi_span_contains(self->text, '/') ||
                      (self->letters > self->marks / 2 && self->longest_field > 2));
    self->text = whole;
}

static line next_line(cursor *at) {
    line self = {0};
    while (pzi_lines_next(&at->lines)) {
        const pzi_span text = pzi_latin_uncomment(at->lines.line);
        if (!pzi_latin_has_content(text)) {
            const bool is_ruled = pzi_latin_is_rule(text) || pzi_span_contains(text, '|');
            self.follows_gap = self.follows_gap || !is_ruled;
            continue;
        }
        self.text = text;
        self.number = at->lines.number;
        measure(&self);
        self.width = PZI_MAX(self.width, 1);
        return self;
    }
    *at->ran_out = true;
    return self;
}

static line peek(cursor at) { return next_line(&at); }

static bool is_long(const line *self) {
    return !self->is_prose && (self->width > WIDEST_ROW + 1 || self->longest_field > WIDEST_ROW);
}

/* Whether it has a symbol that a row of its width cannot have. */
static bool has_stranger(const line *self) { return self->highest > self->width; }

/* The order above a puzzle, or the number of puzzles above the first. */
static bool is_heading_number(const line *self, const line *next, size_t usual_width) {
    if (!next->width || self->width == next->width || self->width == usual_width) return false;
    int64_t count = 0;
    if (is_long(next) && !usual_width && pzi_span_to_integer(pzi_span_trim(self->text), &count))
        return true;
    return pzi_latin_states_size(self->text,
                                 is_long(next) ? pzi_latin_side_for(next->width) : next->width);
}

/* The names of 81 columns, such as r1c1. */
static bool is_long_header(const line *self) {
    return self->width > WIDEST_ROW + 1 && self->longest_field > 1 && !self->has_only_values &&
           self->letters >= self->width;
}

/* As a word is, and a row of letters is not. */
static bool is_capitalised(pzi_span text) {
    text = pzi_latin_unpad(text);
    if (text.length < 2 || *text.start < 'A' || *text.start > 'Z') return false;
    for (size_t i = 1; i < text.length; i++)
        if (text.start[i] >= 'A' && text.start[i] <= 'Z') return false;
    return text.start[1] >= 'a' && text.start[1] <= 'z';
}

/* `below` stands after the line. */
static bool is_title(const line *self, cursor below, size_t usual_width) {
    if (is_long(self)) return is_long_header(self);
    const size_t length = pzi_span_trim(self->text).length;
    if (!self->has_word && (length > LONGEST_COUNT || self->width == usual_width)) return false;
    const line next = peek(below);
    const bool fits = self->width == next.width || self->width == usual_width;
    if (is_heading_number(self, &next, usual_width)) return true;
    if (!self->has_word) /* a label, such as "12." or "Z5" */
        return length <= LONGEST_LABEL && !fits &&
               (next.width > 2 * self->width || (self->letters && has_stranger(self)));
    if (self->has_only_values && fits && self->width > 2) return false;
    if (self->marks > self->letters && (fits || self->longest_field <= 2) && !self->is_prose)
        return false;
    if (!fits || self->longest_field > 2 || self->is_prose) return true;
    if (has_stranger(self) && is_capitalised(self->text)) return true;
    return self->width != usual_width && has_stranger(self) && !has_stranger(&next);
}

static size_t root_of(size_t width) {
    const size_t root = pzi_latin_side_for(width);
    return root > 1 && root * root == width ? root : 0;
}

static bool is_whole_puzzle(const line *first, cursor below, const pzi_latin_habits *habits) {
    if (is_long(first) || first->width == habits->line_width) return true;
    const size_t root = root_of(first->width);
    size_t alike = 0;
    size_t like_squares = 0;
    size_t like_rows = 0;
    for (line self = *first; self.width == first->width; self = next_line(&below)) {
        like_squares += self.repeats && self.highest <= root;
        like_rows += self.highest > root;
        if (++alike == first->width) break;
    }
    /* Among puzzles on one line, a line that starts no grid is a faulty one of them. */
    if (habits->line_width && alike < first->width) return true;
    if (root < 3) return false;
    if (alike == first->width) return like_squares > like_rows && 4 * like_squares >= alike;
    return like_squares > like_rows || (alike > 1 && !like_rows && root > 3);
}

/* A slip in the first row should not change the number of rows. */
static size_t grid_order(const line *first, cursor below) {
    if (first->width < 3) return first->width;
    const line second = next_line(&below);
    const line third = next_line(&below);
    const bool agree = second.width == third.width && !second.follows_gap && !third.follows_gap;
    return agree && second.width && !is_long(&second) ? second.width : first->width;
}

/* What closes a list, such as "]," or ")". */
static bool is_only_closing(const line *self) {
    pzi_span rest = self->text;
    return !self->marks && !pzi_span_take_word(&rest, "]}),;").length &&
           (pzi_span_contains(self->text, ']') || pzi_span_contains(self->text, '}') ||
            pzi_span_contains(self->text, ')'));
}

static bool is_row(const line *self, cursor below, size_t order) {
    return self->width && !is_long(self) && !is_only_closing(self) && !is_title(self, below, order);
}

/* As a spreadsheet saves an empty row. */
static bool is_only_separators(const line *self) { return self->width > 1 && !self->longest_field; }

/* Moves past the rows up to the next gap or title, but no more than `most`, and counts them. */
static size_t take_rows(cursor *at, size_t order, size_t most, bool after_gap) {
    size_t rows = 0;
    for (cursor ahead = *at; rows < most; rows++, *at = ahead) {
        const line self = next_line(&ahead);
        if (!is_row(&self, ahead, order) || (self.follows_gap && (rows || !after_gap))) break;
    }
    return rows;
}

/* Takes the rows below a grid's first. Those after a gap belong to it if they all fit. So do spare
 * rows that follow at once and are too few for another grid. */
static void take_grid(cursor *at, size_t order) {
    size_t rows = 1 + take_rows(at, order, order - 1, false);
    while (rows < order) {
        cursor ahead = *at;
        const size_t more = take_rows(&ahead, order, order - rows + 1, true);
        if (!more || rows + more > order) return;
        rows += more;
        *at = ahead;
    }
    cursor ahead = *at;
    const line next = peek(ahead);
    if (!is_only_separators(&next) && take_rows(&ahead, order, order, false) < order) *at = ahead;
}

/* Tables with labels along one side are not square, so where one stands directly on another, only
 * the labels show where it ends. */

/* Has width 0 at the end of the text, and at a gap. */
static line next_in_stack(cursor *at) {
    const line self = next_line(at);
    return self.follows_gap ? (line){0} : self;
}

/* Moves past a table's rows and takes the line below them. False if rows are missing. */
static bool pass_body(cursor *at, size_t rows, line *below) {
    for (size_t row = 0; row < rows; row++) {
        const line self = next_in_stack(at);
        if (!is_row(&self, *at, rows)) return false;
    }
    *below = next_in_stack(at);
    return true;
}

/* Whether each of the next few tables ends at a header, or at the end of the stack. */
static bool headers_recur(line header, cursor below) {
    for (size_t i = 0; i < TABLES_AHEAD && header.width; i++)
        if (!is_header(&header) || !pass_body(&below, header.width, &header)) return false;
    return true;
}

/* How the rows of two plain grids compare with the first row, which may be a header instead. */
typedef struct likeness {
    bool clashes;    /* a column repeats that row's symbol */
    bool is_whole;   /* they have only that row's symbols */
    bool has_spacer; /* an empty row of a spreadsheet stands between them */
} likeness;

/* The second grid's second row is the same as `first`, and so is left out. */
static likeness compare_with_header(const line *first, cursor below) {
    pzi_span labels[WIDEST_ROW];
    pzi_span fields[WIDEST_ROW];
    const size_t order = list_fields(first, labels, WIDEST_ROW);
    likeness found = {.is_whole = true};
    for (size_t row = 1; row < 2 * order; row++) {
        const line self = next_in_stack(&below);
        if (!self.width) break;
        if (row == order) found.has_spacer = is_only_separators(&self);
        const size_t count = row == order + 1 ? 0 : list_fields(&self, fields, order);
        for (size_t column = 0; column < count; column++) {
            size_t place = 0;
            while (place < order && !pzi_span_equals(labels[place], fields[column])) place++;
            found.clashes = found.clashes || place == column;
            found.is_whole = found.is_whole && place < order;
        }
    }
    return found;
}

/* Whether the line is a header, and another follows its table. Plain grids have rows that count up
 * too, so it takes more than that: they must be unsound, or the headers must go on. */
static bool heads_stacked_table(const line *first, cursor below, const pzi_latin_habits *habits) {
    cursor ahead = below;
    line next;
    if (!is_header(first) || !pass_body(&ahead, first->width, &next) || !is_header(&next))
        return false;
    const bool opens_stack = !habits->follows_grid || first->follows_gap;
    if (habits->follows_header && !opens_stack) return true;
    const likeness plain = compare_with_header(first, below);
    const bool is_alike = next.width == first->width;
    if (is_alike && plain.clashes) return true;
    return opens_stack && !plain.has_spacer && !(is_alike && plain.is_whole) &&
           headers_recur(next, ahead);
}

/* Whether the rows begin with labels that start again, or count on through a second table, below
 * one row fewer than a square needs. No sound square has such a first column. */
static bool opens_labelled_stack(const line *first, cursor below) {
    const size_t order = first->width - 1;
    pzi_span labels[2 * WIDEST_ROW];
    if (order < 2 || order > WIDEST_ROW || !list_fields(first, labels, 1)) return false;
    const int64_t start = pzi_latin_label_place(labels[0]);
    bool are_names = pzi_latin_is_name(labels[0]);
    bool count_on = start >= 0;
    size_t count = 1;
    for (; count < 2 * order && (count > 2 || are_names || count_on); count++) {
        const line self = next_in_stack(&below);
        if (!list_fields(&self, &labels[count], 1)) break;
        are_names = are_names && (count >= order || pzi_latin_is_name(labels[count]));
        count_on = count_on && pzi_latin_label_place(labels[count]) == start + (int64_t)count;
    }
    if (count == 2 * order && count_on) return order > 2;
    return count >= order + 2 && !pzi_span_equals(labels[0], labels[1]) &&
           (are_names || pzi_latin_labels_count_up(labels, order)) &&
           pzi_span_equals(labels[0], labels[order]) &&
           pzi_span_equals(labels[1], labels[order + 1]);
}

/* Takes the lines below a puzzle's first. True if that is a header, and they end at another. */
static bool take_rest(const line *first, cursor *at, const pzi_latin_habits *habits) {
    const bool has_labels = opens_labelled_stack(first, *at);
    const bool has_header = !has_labels && heads_stacked_table(first, *at, habits);
    if (has_header || has_labels)
        for (size_t rows = has_header ? first->width : first->width - 2; rows; rows--)
            next_line(at);
    else
        take_grid(at, grid_order(first, *at));
    return has_header;
}

/* An empty row of a spreadsheet is a gap if it comes just after a grid, or if the grid below it
 * writes its holes in another way. */
static bool is_spacer(const line *self, cursor below, bool follows_grid) {
    if (!is_only_separators(self)) return false;
    if (follows_grid && !self->follows_gap) return true;
    line next = next_line(&below);
    for (size_t rows = 0; is_only_separators(&next) && rows < WIDEST_ROW; rows++)
        next = next_line(&below);
    return !next.has_empty_field || is_title(&next, below, 0);
}

/* Whether a line that looks like a title stands where only a puzzle can. Sentences may close the
 * text, but one run of letters there may be a puzzle that was cut short. */
static bool is_stray(const line *self, cursor below, const pzi_latin_habits *habits) {
    if (!habits->line_width || !habits->lacks_titles) return false;
    line next = next_line(&below);
    if (next.width && !is_title(&next, below, 0))
        return is_long(&next) || next.width == habits->line_width;
    for (size_t i = 0; i < MOST_TITLES && next.width && is_title(&next, below, 0); i++)
        next = next_line(&below);
    return next.width || !(self->is_prose || pzi_span_contains(pzi_span_trim(self->text), ' '));
}

static bool has_opening_bracket(pzi_span text) {
    return pzi_span_contains(text, '[') || pzi_span_contains(text, '{') ||
           pzi_span_contains(text, '(');
}

/* Takes a list of lists that opens between `from` and the end of the line that `at` has reached. */
static bool take_list(pzi_lines from, cursor *at, pzi_latin_excerpt *excerpt) {
    const char *limit = at->lines.rest.start;
    if (!has_opening_bracket((pzi_span){from.rest.start, (size_t)(limit - from.rest.start)}))
        return false;
    pzi_lines first = from;
    const pzl_status status = pzi_latin_skip_list(&from, limit, &first);
    *at->ran_out = *at->ran_out || status == PZL_BUDGET_SPENT;
    if (status != PZL_OK) return false;
    at->lines = from;
    const char *end = from.line.start + from.line.length;
    *excerpt = (pzi_latin_excerpt){
        {first.rest.start, (size_t)(end - first.rest.start)}, first.number + 1, false};
    return true;
}

/* Takes a grid between bars whose rows differ in their cells, as its holes are blanks. It opens
 * between `from` and `at`, and ends at a line that is neither a row nor ruled. */
static bool take_drawing(pzi_lines from, cursor *at, pzi_latin_excerpt *excerpt) {
    const pzi_span text = pzi_span_trim(at->lines.line);
    if (!text.length || (*text.start != '|' && *text.start != '\xE2')) return false;
    pzi_lines first = from;
    while (pzi_lines_next(&from) && from.number < at->lines.number &&
           !pzi_latin_is_barred(from.line))
        first = from;
    pzi_lines last = first;
    for (from = first; from.number - first.number <= 2 * WIDEST_ROW + 1; last = from) {
        if (!pzi_lines_next(&from)) *at->ran_out = true;
        if (from.number == last.number ||
            !(pzi_latin_is_barred(from.line) || pzi_latin_is_rule(from.line)))
            break;
    }
    first.rest.length = (size_t)(last.rest.start - first.rest.start);
    if (last.number < at->lines.number || !pzi_latin_has_blank_holes(first)) return false;
    at->lines = last;
    *excerpt = (pzi_latin_excerpt){first.rest, first.number + 1, false};
    return true;
}

/* Takes the 729 characters of a Sudoku's pencil marks, where they fill several lines. */
static bool take_marks(pzi_lines from, const line *first, cursor *at, pzi_latin_excerpt *excerpt) {
    if ((first->marks != 27 && first->marks != 81) || first->letters) return false;
    const pzl_status status = pzi_latin_skip_mark_rows(&from);
    *at->ran_out = *at->ran_out || status == PZL_BUDGET_SPENT;
    if (status != PZL_OK) return false;
    at->lines = from;
    const size_t length = (size_t)(from.rest.start - first->text.start);
    *excerpt = (pzi_latin_excerpt){{first->text.start, length}, first->number, false};
    return true;
}

static size_t values_after_name(const line *self, pzi_span *name) {
    return self->has_word ? pzi_latin_values_after_name(self->text, name) : 0;
}

/* Takes a table whose rows, such as "ann 3 1 2", would each pass for a title. */
static bool take_named_rows(const line *first, cursor *at, pzi_latin_excerpt *excerpt) {
    pzi_span first_name;
    pzi_span name;
    const size_t order = values_after_name(first, &first_name);
    if (order < 2 || order > WIDEST_ROW || pzi_latin_is_delimiter(first->separator)) return false;
    cursor ahead = *at;
    for (size_t row = 1; row < order; row++) {
        const line self = next_in_stack(&ahead);
        if (values_after_name(&self, &name) != order) return false;
    }
    cursor below = ahead;
    const line next = next_in_stack(&below);
    const size_t values = values_after_name(&next, &name);
    const bool starts_again = values && pzi_span_equals(name, first_name);
    if (next.width && !starts_again &&
        (values == order || next.width == order + 1 || !is_title(&next, below, 0)))
        return false;
    *at = ahead;
    const char *end = ahead.lines.line.start + ahead.lines.line.length;
    *excerpt = (pzi_latin_excerpt){
        {first->text.start, (size_t)(end - first->text.start)}, first->number, false};
    return true;
}

typedef enum opening { NOTHING, ROWS, STRAY, TAKEN } opening;

/* Moves past titles to the first line of a puzzle. One that shows its own end is TAKEN. */
static opening find_opening(cursor *at, const pzi_latin_habits *habits, line *first,
                            bool *has_title, pzi_latin_excerpt *excerpt) {
    for (bool follows_grid = habits->follows_grid;; follows_grid = false) {
        const pzi_lines before = at->lines;
        *first = next_line(at);
        if (!first->width) return NOTHING;
        if (take_list(before, at, excerpt) || take_drawing(before, at, excerpt) ||
            take_marks(before, first, at, excerpt) || take_named_rows(first, at, excerpt))
            return TAKEN;
        if (is_only_closing(first) || is_spacer(first, *at, follows_grid)) continue;
        if (!is_title(first, *at, habits->line_width)) return ROWS;
        if (is_stray(first, *at, habits)) return STRAY;
        *has_title = true;
    }
}

pzl_status pzi_latin_split(pzi_lines *lines, bool has_ended, pzi_latin_habits *habits,
                           pzi_latin_excerpt *excerpt) {
    bool ran_out = false;
    cursor at = {*lines, &ran_out};
    line first;
    bool has_title = false;
    const opening found = find_opening(&at, habits, &first, &has_title, excerpt);
    const bool on_one_line =
        found == STRAY || (found == ROWS && is_whole_puzzle(&first, at, habits));
    const bool has_header = found == ROWS && !on_one_line && take_rest(&first, &at, habits);
    if (ran_out && !has_ended) return PZL_BUDGET_SPENT;
    *lines = at.lines;
    if (found == NOTHING) return PZL_EXHAUSTED;
    if (found == TAKEN) {
        *habits = (pzi_latin_habits){0};
        return PZL_OK;
    }

    const char *end = lines->line.start + lines->line.length;
    *excerpt = (pzi_latin_excerpt){
        {first.text.start, (size_t)(end - first.text.start)}, first.number, on_one_line};
    if (!on_one_line) *habits = (pzi_latin_habits){0};
    habits->follows_grid = !on_one_line;
    habits->follows_header = has_header;
    if (on_one_line && (!habits->line_width || is_long(&first)))
        habits->line_width = PZI_MAX(first.width, first.longest_field);
    habits->lacks_titles = habits->lacks_titles || (on_one_line && !has_title);
    return PZL_OK;
}
