/* Reads and writes drawn layers.
 *
 * Two habits could make a drawing mean something else than its author sees: blanks used as gaps,
 * and stray blank lines. So the reader asks that marks be evenly spaced, and that layers parted by
 * blank lines be equally tall. */
#include "grid/drawing.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"

enum { NO_MARK = -2, GAP = -1, WIDEST_LINE = 100 };

/* Where a run of blanks stands: the blanks of one kind must be equally many. */
typedef enum { INDENT, AFTER_BAR, BETWEEN_MARKS, SPACINGS } spacing;

/* In place of a number of blanks. Those around a comma do not count. */
enum { SPACED_BY_COMMA = INT32_MAX };

typedef struct position {
    size_t line, column;
} position;

typedef struct reader {
    pzi_lines *lines;
    pzl_grid grid;
    pzi_cell at;
    int32_t allowed_tags;
    const char *what;
    pzl_error **error;

    pzi_cell *cells;
    int32_t *tags;
    size_t count, cell_capacity, tag_capacity;

    int32_t row;         /* within the band: the layers that stand side by side */
    int32_t first_layer; /* of the band */
    int32_t layer_count;
    int32_t band_height; /* of the first band */

    size_t blanks[SPACINGS]; /* one more than the first run of each kind, or 0 */
    position uneven;         /* the first run that differed */
    int32_t width;           /* of the first row of the first layer */
    bool ragged, coloured, has_decimals;
} reader;

pzi_span pzi_drawing_content(pzi_span line) { return pzi_span_trim(pzi_span_before(line, "//")); }

static bool only_has(pzi_span span, const char *characters) {
    while (span.length) {
        if (!pzi_is_among(pzi_span_take(&span), characters)) return false;
    }
    return true;
}

bool pzi_drawing_starts(pzi_span line) {
    pzi_span content = pzi_drawing_content(line);
    const pzi_span word = pzi_span_take_word(&content, "");
    if (!word.length) return false;
    return pzi_is_among((unsigned char)*word.start, "#*+._-|[(") || only_has(word, "xX01#*+._|,;");
}

static bool is_rule(pzi_span content) { return content.length && only_has(content, "-"); }

/* Moves to the next line if it belongs to the drawing. */
static bool next_line(pzi_lines *lines) {
    pzi_lines ahead = *lines;
    if (!pzi_lines_next(&ahead)) return false;
    if (pzi_drawing_content(ahead.line).length && !pzi_drawing_starts(ahead.line)) return false;
    *lines = ahead;
    return true;
}

static bool has_bars_or_rules(pzi_lines lines) {
    while (next_line(&lines)) {
        const pzi_span content = pzi_drawing_content(lines.line);
        if (is_rule(content) || memchr(content.start, '|', content.length)) return true;
    }
    return false;
}

#define fail_here(in, at, status, ...)                                                             \
    pzi_fail_in_line((in)->error, status, (in)->lines, at, __VA_ARGS__)

/* The digits and the closing bracket of `[3]` or `(3)`. */
static int32_t take_colour(pzi_span *rest, uint32_t closing) {
    int32_t colour = 0;
    while (rest->length && colour <= PZI_TAG_COLOUR) {
        const uint32_t character = pzi_span_take(rest);
        if (character == closing && colour > 0) return colour;
        if (!pzi_is_digit(character)) break;
        colour = 10 * colour + (int32_t)(character - '0');
    }
    return NO_MARK;
}

/* The tag of the mark that starts with `character`, or GAP, or NO_MARK. */
static int32_t take_mark(uint32_t character, pzi_span *rest) {
    if (pzi_is_among(character, "#xX*1")) return 0;
    if (pzi_is_among(character, "._0")) return GAP;
    if (character == '+') return PZI_TAG_OPTIONAL;
    if (character == '[') return take_colour(rest, ']');
    const int32_t colour = character == '(' ? take_colour(rest, ')') : NO_MARK;
    return colour == NO_MARK ? NO_MARK : colour + PZI_TAG_OPTIONAL;
}

static pzl_status add_mark(reader *in, pzi_span mark, int32_t tag, pzi_cell cell) {
    if (tag == GAP) return PZL_OK;
    if (tag == NO_MARK) {
        const bool bracket = pzi_is_among((unsigned char)*mark.start, "[(");
        if (bracket && pzi_is_among(mark.start[mark.length - 1], "[(, ") && mark.length > 1)
            return fail_here(in, mark.start, PZL_ERROR_INPUT, PZI_LIST_OR_DRAWING);
        return fail_here(in, mark.start, PZL_ERROR_INPUT, "'%.*s' is no mark: %s",
                         pzi_span_quoted(mark), mark.start,
                         bracket ? "colours run from [1] to [63]"
                                 : "draw cells as # and gaps as ., and start comments with //");
    }
    const int32_t refused = tag & ~in->allowed_tags;
    if (refused) {
        return fail_here(in, mark.start, PZL_ERROR_INPUT, "%s cannot have %s", in->what,
                         refused & PZI_TAG_OPTIONAL ? "cells that may stay empty" : "colours");
    }
    const pzi_cell shifted = pzi_cell_add(cell, in->at);
    if (!pzi_grid_has_cell(in->grid, shifted)) {
        return fail_here(in, mark.start, PZL_ERROR_INPUT, PZI_OFF_THE_GRID, shifted.x, shifted.y,
                         shifted.z, pzl_grid_name(in->grid));
    }
    if (in->count == PZI_SHAPE_MAX_CELLS) {
        return fail_here(in, mark.start, PZL_ERROR_TOO_LARGE, "%s has more than %d cells", in->what,
                         PZI_SHAPE_MAX_CELLS);
    }
    pzi_cell *cells = pzi_array_grow(in->cells, &in->cell_capacity, in->count + 1, sizeof *cells);
    if (cells) in->cells = cells;
    int32_t *tags = pzi_array_grow(in->tags, &in->tag_capacity, in->count + 1, sizeof *tags);
    if (tags) in->tags = tags;
    if (!cells || !tags) return pzi_fail_memory(in->error);
    cells[in->count] = cell;
    tags[in->count++] = tag;
    in->coloured |= (tag & PZI_TAG_COLOUR) != 0;
    return PZL_OK;
}

static void note_blanks(reader *in, spacing kind, size_t count, const char *mark) {
    if (!in->blanks[kind]) in->blanks[kind] = count + 1;
    if (in->blanks[kind] != count + 1 && !in->uneven.line) {
        in->uneven = (position){in->lines->number, pzi_lines_column(in->lines, mark)};
    }
}

static void note_width(reader *in, int32_t width) {
    if (!in->width) in->width = width;
    in->ragged |= width != in->width;
}

static bool is_comma(uint32_t character) { return pzi_is_among(character, ",;"); }

static pzl_status read_row(reader *in, pzi_span content) {
    pzi_span rest = in->lines->line;
    rest.length = (size_t)(content.start - rest.start) + content.length;
    pzi_cell cell = {0, in->row++, in->first_layer};
    spacing kind = INDENT;
    size_t blanks = 0;
    size_t commas = 0;
    const pzi_span first = pzi_span_take_word(&content, ",;");
    in->has_decimals |=
        content.length && first.length > 1 && pzi_is_digit(*first.start) && first.start[1] == '.';
    while (rest.length) {
        const char *start = rest.start;
        const uint32_t character = pzi_span_take(&rest);
        if (pzi_is_blank(character) || is_comma(character)) {
            blanks++;
            commas += is_comma(character);
            continue;
        }
        if (character == '|') {
            note_width(in, cell.x);
            cell = (pzi_cell){0, cell.y, cell.z + 1};
            kind = AFTER_BAR;
        } else {
            if (commas > (kind == BETWEEN_MARKS))
                return fail_here(in, start, PZL_ERROR_AMBIGUOUS,
                                 "an empty field stands before this mark: write each gap as 0");
            const int32_t tag = take_mark(character, &rest);
            PZI_TRY(add_mark(in, (pzi_span){start, (size_t)(rest.start - start)}, tag, cell));
            note_blanks(in, kind, commas ? SPACED_BY_COMMA : blanks, start);
            cell.x++;
            kind = BETWEEN_MARKS;
        }
        blanks = commas = 0;
    }
    note_width(in, cell.x);
    in->layer_count = PZI_MAX(in->layer_count, cell.z + 1);
    return PZL_OK;
}

static void end_band(reader *in) {
    if (!in->band_height) in->band_height = in->row;
    in->first_layer = in->layer_count;
    in->row = 0;
}

static pzl_status read_rows(reader *in) {
    const bool blanks_part_layers = !has_bars_or_rules(*in->lines);
    size_t blank_line = 0; /* the last that had a row after it */
    bool level = true;
    while (next_line(in->lines)) {
        const pzi_span content = pzi_drawing_content(in->lines->line);
        if (is_rule(content) || (blanks_part_layers && !pzi_span_trim(in->lines->line).length)) {
            level &= !in->row || !in->band_height || in->row == in->band_height;
            end_band(in);
        } else if (content.length) {
            if (!in->row && in->first_layer) blank_line = in->lines->number - 1;
            PZI_TRY(read_row(in, content));
        }
    }
    level &= !in->row || in->row == in->band_height;
    if (blanks_part_layers && blank_line && (!level || in->band_height == 1)) {
        return pzi_fail_at(in->error, PZL_ERROR_AMBIGUOUS, blank_line, 1,
                           "a blank line in %s may or may not start a layer: remove it, or part "
                           "the layers with ---",
                           in->what);
    }
    /* Coloured marks are wider than the rest, so there full rows vouch for the drawing. */
    if (in->uneven.line && (in->ragged || !in->coloured)) {
        return pzi_fail_at(in->error, PZL_ERROR_AMBIGUOUS, in->uneven.line, in->uneven.column,
                           "the marks of %s are not evenly spaced: %s", in->what,
                           in->has_decimals ? "write 1 and 0 with no decimal point"
                                            : "draw each gap as a dot");
    }
    return PZL_OK;
}

/* A row such as `LL.` or `"1","0"`, or a caption such as `Layer 1`, starts as no drawing does, so
 * it would pass for the next statement. */
static pzl_status refuse_lettered_row(const reader *in) {
    pzi_lines ahead = *in->lines;
    if (!pzi_lines_next(&ahead)) return PZL_OK;
    const pzi_span row = pzi_drawing_content(ahead.line);
    if (!row.length) return PZL_OK;
    pzi_span rest = row;
    if (pzi_span_is(pzi_span_take_word(&rest, ":"), "layer"))
        return pzi_fail_in_line(in->error, PZL_ERROR_INPUT, &ahead, row.start,
                                "start a caption with //, and part the layers with ---");
    if (pzi_is_letter((unsigned char)*row.start) &&
        !only_has(row, (const char[]){*row.start, '.', '_', '|', ' ', '\t', '\0'}))
        return PZL_OK;
    rest = row;
    pzi_span_take(&rest);
    return pzi_fail_in_line(in->error, PZL_ERROR_INPUT, &ahead, row.start,
                            "'%.*s' is no mark: draw cells as # and gaps as .",
                            (int)(rest.start - row.start), row.start);
}

pzl_status pzi_drawing_read(pzi_lines *lines, int32_t allowed_tags, const char *what,
                            pzi_shape *shape, pzl_error **error) {
    return pzi_drawing_read_on_grid(lines, PZL_GRID_CUBES, (pzi_cell){0}, allowed_tags, what, shape,
                                    error);
}

pzl_status pzi_drawing_read_on_grid(pzi_lines *lines, pzl_grid grid, pzi_cell at,
                                    int32_t allowed_tags, const char *what, pzi_shape *shape,
                                    pzl_error **error) {
    *shape = (pzi_shape){0};
    const size_t first_line = PZI_MAX(lines->number, 1);
    reader in = {lines, grid, at, allowed_tags, what, .error = error};
    pzl_status status = read_rows(&in);
    if (status == PZL_OK && !in.count) status = refuse_lettered_row(&in);
    if (status == PZL_OK) {
        status = pzi_shape_init(shape, (const int32_t *)in.cells, in.tags, in.count, what, error);
        status = pzi_locate_error(status, first_line, 1, error);
    }
    free(in.cells);
    free(in.tags);
    return status;
}

/* Returns how many characters it wrote. */
static size_t write_mark(pzi_writer *writer, const pzi_shape *shape, pzi_cell cell) {
    const int32_t index = pzi_shape_find(shape, cell);
    const int32_t colour = index < 0 ? 0 : shape->tags[index] & PZI_TAG_COLOUR;
    const bool optional = index >= 0 && shape->tags[index] & PZI_TAG_OPTIONAL;
    if (colour) {
        pzi_writef(writer, optional ? "(%d)" : "[%d]", colour);
        return colour < 10 ? 3 : 4;
    }
    const char filled = optional ? '+' : '#';
    pzi_write_char(writer, index < 0 ? '.' : filled);
    return 1;
}

static size_t widest_mark(const pzi_shape *shape) {
    int32_t colour = 0;
    for (size_t i = 0; i < shape->count; i++) {
        colour = PZI_MAX(colour, shape->tags[i] & PZI_TAG_COLOUR);
    }
    return colour ? 3 + (colour >= 10) : 1;
}

static void write_row(pzi_writer *writer, const pzi_shape *shape, pzi_cell first,
                      int32_t last_layer, size_t mark_width) {
    size_t padding = 0;
    for (pzi_cell cell = first; cell.z <= last_layer; cell.z++) {
        for (cell.x = first.x; cell.x <= shape->max.x; cell.x++) {
            pzi_write_repeated(writer, ' ', padding);
            if (cell.x == first.x && cell.z > first.z) pzi_write(writer, " | ");
            padding = mark_width - write_mark(writer, shape, cell);
        }
    }
    pzi_write_char(writer, '\n');
}

void pzi_drawing_write(pzi_writer *writer, const pzi_shape *shape, size_t indent) {
    const pzi_cell size = pzi_shape_size(shape);
    const size_t mark_width = widest_mark(shape);
    const bool side_by_side = size.y == 1 || (size.x * mark_width + 3) * size.z <= WIDEST_LINE;
    const int32_t band = side_by_side ? size.z : 1;
    for (int32_t z = shape->min.z; z <= shape->max.z; z += band) {
        if (z > shape->min.z) {
            pzi_write_repeated(writer, ' ', indent);
            pzi_write(writer, "---\n");
        }
        for (int32_t y = shape->min.y; y <= shape->max.y; y++) {
            pzi_write_repeated(writer, ' ', indent);
            write_row(writer, shape, (pzi_cell){shape->min.x, y, z}, z + band - 1, mark_width);
        }
    }
}
