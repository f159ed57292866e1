#include "latin/text/marks.h"

#include "core/bits.h"
#include "latin/text/cell.h"
#include "latin/text/fields.h"

enum {
    LARGEST_ORDER = 9,
    MOST_CELLS = LARGEST_ORDER * LARGEST_ORDER,
    MOST_CHARACTERS = MOST_CELLS * LARGEST_ORDER,
    /* The 64 characters of order 4 would be a square of order 8 as well. */
    SMALLEST_STRING_ORDER = 5,
    BOX = 3
};

static void set_marks(pzl_latin *latin, const uint64_t *marks) {
    for (size_t cell = 0; cell < latin->cell_count; cell++) {
        const bool is_given = pzi_count_bits(marks[cell]) == 1;
        latin->givens[cell] = is_given ? (int32_t)pzi_lowest_bit(marks[cell]) : PZL_LATIN_EMPTY;
        if (!is_given) latin->allowed[cell] = marks[cell];
    }
    pzi_latin_number_symbols(latin, 1);
    latin->notes |= PZI_LATIN_NOTE_PENCIL_MARKS;
}

/* None unless the text is different digits from 1 to the order. */
static uint64_t digits_of(pzi_span text, size_t order) {
    uint64_t digits = 0;
    for (size_t i = 0; i < text.length; i++) {
        const size_t symbol = (size_t)(text.start[i] - '1');
        if (symbol >= order || (digits & pzi_bit(symbol))) return 0;
        digits |= pzi_bit(symbol);
    }
    return digits;
}

bool pzi_latin_read_marks(const pzi_latin_grid *grid, pzl_latin *latin) {
    if (grid->order > LARGEST_ORDER) return false;
    uint64_t marks[MOST_CELLS];
    size_t open = 0;
    bool has_holes = false;
    for (size_t cell = 0; cell < latin->cell_count; cell++) {
        const pzi_span text = grid->fields[cell].text;
        const bool is_hole = pzi_latin_is_hole(text) || pzi_span_is(text, "0");
        marks[cell] = is_hole ? pzi_low_bits(grid->order) : digits_of(text, grid->order);
        if (!marks[cell]) return false;
        open += !is_hole && text.length > 1;
        has_holes = has_holes || is_hole;
    }
    /* A few long numbers among holes are slips. */
    if (open < (has_holes ? grid->order : 2)) return false;
    set_marks(latin, marks);
    return true;
}

/* Appends a set for each pair of brackets. False if the line has anything else. */
static bool add_groups(pzi_span line, uint64_t *marks, size_t *count) {
    for (bool is_inside = false; line.length;) {
        const uint32_t character = pzi_span_take(&line);
        if (pzi_is_among(character, is_inside ? "]})" : "[{(")) {
            if (!is_inside && *count == MOST_CELLS) return false;
            if (!is_inside) marks[(*count)++] = 0;
            is_inside = !is_inside;
        } else if (is_inside && character >= '1' && character <= '9') {
            marks[*count - 1] |= pzi_bit(character - '1');
        } else if (!pzi_is_blank(character) && !pzi_is_among(character, ",;|")) {
            return false;
        }
    }
    return true;
}

pzl_status pzi_latin_read_mark_groups(pzi_lines lines, pzl_latin **out, pzl_error **error) {
    uint64_t marks[MOST_CELLS] = {0};
    size_t count = 0;
    size_t order = 0;
    size_t rows = 0;
    while (pzi_lines_next(&lines)) {
        if (!pzi_latin_has_content(lines.line)) continue;
        if (!add_groups(pzi_latin_uncomment(lines.line), marks, &count)) return PZL_EXHAUSTED;
        if (rows++ == 0) order = count;
        if (count != rows * order) return PZL_EXHAUSTED;
    }
    size_t full = 0;
    for (size_t cell = 0; cell < count && rows == order; cell++) {
        if (marks[cell] >> order) return PZL_EXHAUSTED;
        full += marks[cell] == pzi_low_bits(order);
    }
    /* Brackets that all hold every digit are the rows of whole squares. */
    if (order < 2 || rows != order || full == count) return PZL_EXHAUSTED;
    PZI_TRY(pzl_latin_new(order, NULL, out, error));
    set_marks(*out, marks);
    return PZL_OK;
}

/* Adds a line's digits, with 0 for a hole. False if it has anything else. */
static bool add_digits(pzi_span line, uint8_t *digits, size_t *count) {
    if (!pzi_latin_has_content(line)) return true;
    pzi_span rest = pzi_latin_uncomment(line);
    for (pzi_span field; pzi_latin_take_field(&rest, PZI_INTO_CHARACTERS, &field);) {
        const uint32_t byte = (unsigned char)*field.start;
        if (byte == ',' || byte == ';') continue;
        if (*count == MOST_CHARACTERS || !(pzi_is_digit(byte) || pzi_latin_is_hole(field)))
            return false;
        digits[(*count)++] = pzi_is_digit(byte) ? (uint8_t)(byte - '0') : 0;
    }
    return true;
}

/* A cell's characters stand in a run or, as on paper, in a block of three by three. */
static size_t place_of(size_t cell, size_t symbol, size_t order, bool in_blocks) {
    if (!in_blocks) return cell * order + symbol;
    return (cell / order * BOX + symbol / BOX) * order * BOX + cell % order * BOX + symbol % BOX;
}

/* False unless each digit is in its own place, and most cells have one. */
static bool sort_digits(const uint8_t *digits, size_t order, bool in_blocks, uint64_t *marks) {
    size_t marked = 0;
    for (size_t cell = 0; cell < order * order; cell++) {
        marks[cell] = 0;
        for (size_t symbol = 0; symbol < order; symbol++) {
            const size_t digit = digits[place_of(cell, symbol, order, in_blocks)];
            if (digit && digit != symbol + 1) return false;
            if (digit) marks[cell] |= pzi_bit(symbol);
        }
        marked += marks[cell] != 0;
    }
    return 2 * marked > order * order;
}

pzl_status pzi_latin_read_mark_string(pzi_lines lines, pzl_latin **out, pzl_error **error) {
    uint8_t digits[MOST_CHARACTERS] = {0};
    uint64_t marks[MOST_CELLS] = {0};
    size_t count = 0;
    while (pzi_lines_next(&lines))
        if (!add_digits(lines.line, digits, &count)) return PZL_EXHAUSTED;
    size_t order = SMALLEST_STRING_ORDER;
    while (order * order * order < count) order++;
    if (order * order * order != count) return PZL_EXHAUSTED;
    if (!sort_digits(digits, order, false, marks) &&
        !(order == LARGEST_ORDER && sort_digits(digits, order, true, marks)))
        return PZL_EXHAUSTED;
    PZI_TRY(pzl_latin_new(order, NULL, out, error));
    set_marks(*out, marks);
    return PZL_OK;
}

pzl_status pzi_latin_skip_mark_rows(pzi_lines *lines) {
    uint8_t digits[MOST_CHARACTERS] = {0};
    uint64_t marks[MOST_CELLS];
    pzi_lines ahead = *lines;
    for (size_t count = 0, checked = 0; count < MOST_CHARACTERS;) {
        if (!pzi_lines_next(&ahead)) return PZL_BUDGET_SPENT;
        if (!add_digits(ahead.line, digits, &count) || count % (BOX * LARGEST_ORDER))
            return PZL_EXHAUSTED;
        /* This holds in runs and in blocks, and rules out nearly any other line. */
        for (; checked < count; checked++)
            if (digits[checked] && (size_t)(digits[checked] - 1) % BOX != checked % BOX)
                return PZL_EXHAUSTED;
    }
    if (!sort_digits(digits, LARGEST_ORDER, false, marks) &&
        !sort_digits(digits, LARGEST_ORDER, true, marks))
        return PZL_EXHAUSTED;
    *lines = ahead;
    return PZL_OK;
}
