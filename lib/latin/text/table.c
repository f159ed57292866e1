/* Tries each separator and each number of titles. A reading stands if the body comes out square and
 * what it takes for labels looks like labels. */
#include "latin/text/table.h"

#include <libpuzzle/latin.h>

#include "core/array.h"
#include "latin/model.h"
#include "latin/text/cell.h"
#include "latin/text/fields.h"
#include "latin/text/prose.h"

enum {
    MOST_TITLES = 4,
    MOST_LINES = PZL_LATIN_MAX_ORDER + MOST_TITLES + 2,
    MOST_CELLS = PZL_LATIN_MAX_ORDER * PZL_LATIN_MAX_ORDER
};

typedef struct row {
    pzi_span text;
    size_t line;
    bool follows_rule;
} row;

typedef struct table {
    const row *header; /* or NULL */
    const row *body;
    size_t order;
    bool has_labels;
    char separator;
} table;

/* Whether some row has a dash or an underscore for a hole. */
static bool has_dashes_for_holes(pzi_lines lines) {
    while (pzi_lines_next(&lines)) {
        const pzi_span text = pzi_latin_uncomment(lines.line);
        if ((pzi_span_contains(text, '-') || pzi_span_contains(text, '_')) &&
            !pzi_latin_is_rule(text) && !pzi_latin_is_dashed(text) &&
            pzi_latin_is_mostly_cells(text))
            return true;
    }
    return false;
}

/* Separators alone may be a row of holes, but not where rows have labels. */
static bool is_row(pzi_span text, bool has_labels) {
    if (pzi_latin_has_only_separators(text))
        return !has_labels && (pzi_span_contains(text, ',') || pzi_span_contains(text, ';') ||
                               pzi_span_contains(text, '\t'));
    return pzi_latin_has_content(text);
}

/* Returns how many rows there are, or 0 for too many. */
static size_t gather_rows(pzi_lines lines, bool has_labels, row *rows) {
    const bool keeps_dashes = has_dashes_for_holes(lines);
    size_t count = 0;
    for (bool follows_rule = false; pzi_lines_next(&lines);) {
        const pzi_span text = pzi_latin_uncomment(lines.line);
        if (pzi_latin_is_rule(text) || (!keeps_dashes && pzi_latin_is_dashed(text))) {
            follows_rule = true;
        } else if (is_row(text, has_labels)) {
            if (count == MOST_LINES) return 0;
            rows[count++] = (row){text, lines.number, follows_rule};
            follows_rule = false;
        }
    }
    return count;
}

/* Without the bars around a row of Markdown, or a separator that ends a row but splits none. */
static pzi_span cells_of(const row *line, char separator) {
    if (pzi_latin_is_delimiter(separator) && separator != '|') return line->text;
    pzi_span text = pzi_span_trim(line->text);
    if (separator == '|' && text.length && *text.start == '|') pzi_span_skip(&text, 1);
    if (separator == '|') text.length -= text.length && text.start[text.length - 1] == '|';
    while (text.length && pzi_is_among((unsigned char)text.start[text.length - 1], ",;"))
        text.length--;
    return text;
}

static bool take_cell(pzi_span *rest, char separator, pzi_span *field) {
    while (pzi_latin_take_field(rest, separator, field))
        if (pzi_latin_is_delimiter(separator) || !pzi_latin_is_thin_bar(*field)) return true;
    return false;
}

/* Counts the empty fields that are left. False if one is not empty. */
static bool take_spares(pzi_span rest, char separator, size_t *spares) {
    for (pzi_span field; take_cell(&rest, separator, &field); ++*spares)
        if (field.length) return false;
    return true;
}

/* Of the empty fields after each row's last cell. */
typedef struct spare_range {
    size_t fewest;
    size_t most;
} spare_range;

/* `fields` may be NULL. */
static bool split_body(const table *self, pzi_span *labels, pzi_latin_field *fields,
                       spare_range *range) {
    *range = (spare_range){SIZE_MAX, 0};
    const char separator = self->separator;
    for (size_t r = 0; r < self->order; r++) {
        const row *line = &self->body[r];
        pzi_span rest = cells_of(line, separator);
        if (self->has_labels &&
            !take_cell(&rest, pzi_latin_is_delimiter(separator) ? separator : PZI_AT_BLANKS,
                       &labels[r]))
            return false;
        if (separator == PZI_INTO_CHARACTERS && !pzi_span_contains(rest, '!') &&
            (!pzi_latin_has_even_clusters(rest) || pzi_latin_has_only_decimals(rest)))
            return false;
        for (size_t c = 0; c < self->order; c++) {
            pzi_span text;
            if (!take_cell(&rest, separator, &text)) return false;
            if (separator == PZI_INTO_CHARACTERS && pzi_is_among((unsigned char)*text.start, ",;"))
                return false;
            if (fields) *fields++ = (pzi_latin_field){text, line->line, line->text.start};
        }
        size_t spares = 0;
        if (!take_spares(rest, separator, &spares)) return false;
        *range = (spare_range){PZI_MIN(range->fewest, spares), PZI_MAX(range->most, spares)};
    }
    return true;
}

/* Such as nothing, an operator or the name of the index, but no symbol of a larger square. */
static bool may_be_corner(pzi_span text) {
    int64_t number = 0;
    if (text.length == 1 && pzi_is_letter((unsigned char)*text.start))
        return pzi_is_among((unsigned char)*text.start, "xXo");
    return !pzi_latin_read_number(text, &number);
}

static bool split_header(const table *self, pzi_span *labels) {
    for (size_t corners = 0; corners <= self->has_labels; corners++) {
        pzi_span rest = cells_of(self->header, self->separator);
        pzi_span corner;
        if (corners && !(take_cell(&rest, self->separator, &corner) && may_be_corner(corner)))
            return false;
        size_t count = 0;
        while (count < self->order && take_cell(&rest, self->separator, &labels[count]) &&
               labels[count].length)
            count++;
        size_t spares = 0;
        if (count == self->order && take_spares(rest, self->separator, &spares)) return true;
    }
    return false;
}

int64_t pzi_latin_label_place(pzi_span label) {
    while (label.length > 1 && pzi_is_among((unsigned char)label.start[label.length - 1], ",.:)"))
        label.length--;
    if (label.length == 1 && pzi_is_letter((unsigned char)*label.start))
        return pzi_to_lower((unsigned char)*label.start) - 'a' + 1;
    while (label.length && !pzi_is_digit((unsigned char)*label.start)) pzi_span_skip(&label, 1);
    int64_t number = 0;
    return pzi_latin_read_number(label, &number) ? number : -1;
}

/* Sudoku players leave out the letter I. */
bool pzi_latin_labels_count_up(const pzi_span *labels, size_t count) {
    int64_t wanted = pzi_latin_label_place(labels[0]) != 0;
    for (size_t i = 0; i < count; i++, wanted++) {
        wanted += wanted == 'i' - 'a' + 1 && pzi_span_is(labels[i], "j");
        if (pzi_latin_label_place(labels[i]) != wanted) return false;
    }
    return true;
}

bool pzi_latin_is_name(pzi_span label) { return label.length > 1 && !pzi_latin_is_value(label); }

size_t pzi_latin_values_after_name(pzi_span line, pzi_span *name) {
    const char *separator = ";,\t ";
    while (*separator != PZI_AT_BLANKS && !pzi_span_contains(line, *separator)) separator++;
    if (!pzi_latin_take_field(&line, *separator, name) || !pzi_latin_has_word(*name) ||
        !pzi_latin_is_name(*name))
        return 0;
    size_t count = 0;
    for (pzi_span field; pzi_latin_take_field(&line, *separator, &field); count++)
        if (field.length > 2 || !pzi_latin_is_value(field)) return 0;
    return count;
}

static bool are_distinct(const pzi_span *labels, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (pzi_latin_is_hole(labels[i])) return false;
        for (size_t j = 0; j < i; j++)
            if (pzi_span_equals(labels[i], labels[j])) return false;
    }
    return true;
}

static size_t times_in_body(pzi_span label, const pzi_latin_grid *grid) {
    size_t times = 0;
    for (size_t cell = 0; cell < grid->order * grid->order; cell++)
        times += pzi_span_equals(label, grid->fields[cell].text);
    return times;
}

/* Labels count up; or they are words that the body lacks; or, in the table of an operation, they
 * are the very symbols that fill it. */
static bool are_labels(const table *self, const pzi_span *labels, const pzi_latin_grid *grid) {
    if (pzi_latin_labels_count_up(labels, self->order)) return true;
    size_t names = 0;
    size_t operands = 0;
    for (size_t i = 0; i < self->order; i++) {
        const size_t times = times_in_body(labels[i], grid);
        names += !times && pzi_latin_is_name(labels[i]);
        operands += times == self->order;
    }
    return are_distinct(labels, self->order) &&
           (names == self->order || (operands == self->order && self->header && self->has_labels));
}

static bool has_empty_field(const pzi_latin_grid *grid) {
    return times_in_body(pzi_span_of(""), grid) > 0;
}

static pzl_status read_table(const table *self, pzi_latin_grid *grid, pzl_error **error) {
    pzi_span columns[PZL_LATIN_MAX_ORDER];
    pzi_span rows[PZL_LATIN_MAX_ORDER];
    spare_range spares;
    if (self->order < 2 || self->order > PZL_LATIN_MAX_ORDER ||
        (self->header && !split_header(self, columns)) || !split_body(self, rows, NULL, &spares))
        return PZL_EXHAUSTED;
    PZI_TRY(pzi_latin_grid_init(grid, self->order, error));
    split_body(self, rows, grid->fields, &spares);
    /* Where holes are empty fields, a row with a separator more than the others has slipped. */
    if ((spares.fewest != spares.most && has_empty_field(grid)) ||
        (self->header && !are_labels(self, columns, grid)) ||
        (self->has_labels && !are_labels(self, rows, grid))) {
        pzi_latin_grid_clear(grid);
        return PZL_EXHAUSTED;
    }
    size_t rules = 0;
    for (size_t r = 1; r < self->order; r++) rules += self->body[r].follows_rule;
    grid->has_drawn_boxes = rules > 0 && rules + 1 < self->order;
    if (self->header && !self->has_labels) grid->notes |= PZI_LATIN_NOTE_HEADER;
    if (!self->header && self->has_labels) grid->notes |= PZI_LATIN_NOTE_ROW_LABELS;
    if (!self->header && spares.most && has_empty_field(grid))
        grid->notes |= PZI_LATIN_NOTE_SPARE_FIELDS;
    return PZL_OK;
}

static bool is_title(pzi_span line, pzi_span last_row) {
    pzi_span name;
    const size_t values = pzi_latin_values_after_name(line, &name);
    if (values > 1 && values == pzi_latin_values_after_name(last_row, &name)) return false;
    return !pzi_latin_is_mostly_cells(line) && pzi_latin_has_word(line) &&
           !pzi_latin_stated_order(line) && pzi_latin_is_foreign(line, last_row);
}

static pzl_status find_shaped(const row *rows, size_t count, bool has_header, bool has_labels,
                              pzi_latin_grid *grid, pzl_error **error) {
    static const char separators[] = {';', '\t', ',', PZI_AT_BLANKS, PZI_INTO_CHARACTERS, '|'};
    for (size_t first = 0; first <= MOST_TITLES && first + has_header < count; first++) {
        for (size_t i = 0; i < PZI_COUNT_OF(separators); i++) {
            /* In single characters, a row too many is far likelier than a header. */
            if (separators[i] == PZI_INTO_CHARACTERS && has_header && !has_labels) continue;
            const table way = {has_header ? &rows[first] : NULL, &rows[first + has_header],
                               count - first - has_header, has_labels, separators[i]};
            const pzl_status status = read_table(&way, grid, error);
            if (status != PZL_EXHAUSTED) return status;
        }
        const bool is_gap = first && pzi_latin_has_only_separators(rows[first].text);
        if (!is_gap && !is_title(rows[first].text, rows[count - 1].text)) break;
    }
    return PZL_EXHAUSTED;
}

/* All the cells on one line, as numbers of any length. */
static pzl_status read_line(const row *line, char separator, pzi_latin_grid *grid,
                            pzl_error **error) {
    size_t count = 0;
    size_t empty = 0;
    pzi_span field = {0};
    for (pzi_span rest = cells_of(line, separator); take_cell(&rest, separator, &field); count++) {
        if (count > MOST_CELLS || !pzi_latin_is_value(field)) return PZL_EXHAUSTED;
        empty += !field.length;
    }
    const size_t order = pzi_latin_side_for(count - (count && !field.length));
    const bool is_closed = count == order * order + 1;
    if (order < 2 || (count != order * order && !is_closed) || order > PZL_LATIN_MAX_ORDER)
        return PZL_EXHAUSTED;
    PZI_TRY(pzi_latin_grid_init(grid, order, error));
    pzi_span rest = cells_of(line, separator);
    for (size_t cell = 0; cell < order * order && take_cell(&rest, separator, &field); cell++)
        grid->fields[cell] = (pzi_latin_field){field, line->line, line->text.start};
    grid->on_one_line = true;
    if (is_closed && empty > 1) grid->notes |= PZI_LATIN_NOTE_SPARE_FIELDS;
    return PZL_OK;
}

pzl_status pzi_latin_find_labelled_table(pzi_lines lines, pzi_latin_grid *grid, pzl_error **error) {
    row rows[MOST_LINES];
    return find_shaped(rows, gather_rows(lines, true, rows), true, true, grid, error);
}

pzl_status pzi_latin_find_table(pzi_lines lines, pzi_latin_grid *grid, pzl_error **error) {
    row rows[MOST_LINES];
    size_t count = gather_rows(lines, false, rows);
    pzl_status status = PZL_EXHAUSTED;
    for (const char *separator = ";\t, "; count == 1 && *separator; separator++)
        if (status == PZL_EXHAUSTED) status = read_line(rows, *separator, grid, error);
    if (status == PZL_EXHAUSTED) status = find_shaped(rows, count, false, false, grid, error);
    if (status == PZL_EXHAUSTED) status = find_shaped(rows, count, true, false, grid, error);
    if (status != PZL_EXHAUSTED) return status;
    count = gather_rows(lines, true, rows);
    return find_shaped(rows, count, false, true, grid, error);
}
