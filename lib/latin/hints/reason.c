/* Text has a line for each step of the reason. JSON has the steps as data, and a picture shows the
 * puzzle with the cell filled in. */
#include "latin/hints/reason.h"

#include <libpuzzle/hints.h>
#include <string.h>

#include "core/bits.h"
#include "latin/check.h"
#include "latin/view/solution.h"

typedef struct numbers {
    const int32_t *at;
    size_t count;
} numbers;

typedef struct step {
    const pzl_latin *latin;
    pzi_writer *writer;
    const int32_t *head;
    numbers symbols;
    numbers cells;
    numbers removed;
} step;

static numbers entry(const pzi_details *details, int32_t key, size_t index) {
    numbers found = {0};
    found.at = pzi_details_get(details, key, index, &found.count);
    return found;
}

static step step_at(const pzl_latin *latin, const pzi_details *details, size_t index,
                    pzi_writer *writer) {
    return (step){latin,
                  writer,
                  entry(details, PZL_DETAIL_STEP, index).at,
                  entry(details, PZL_DETAIL_STEP_SYMBOLS, index),
                  entry(details, PZL_DETAIL_STEP_CELLS, index),
                  entry(details, PZL_DETAIL_STEP_REMOVED, index)};
}

/* What comes before an item in "a, b and c". */
static const char *separator(size_t index, size_t count) {
    return index == 0 ? "" : index + 1 < count ? ", " : " and ";
}

static void put_unit(const step *self, size_t place) {
    const int32_t *unit = self->head + place;
    pzi_write(self->writer, pzi_latin_name_region(self->latin, (size_t)unit[0], unit[1]).text);
}

static void put_symbols(const step *self) {
    for (size_t i = 0; i < self->symbols.count; i++)
        pzi_writef(self->writer, "%s%s", separator(i, self->symbols.count),
                   self->latin->names[self->symbols.at[i]]);
}

static void put_cells(const step *self) {
    for (size_t i = 0; i < self->cells.count; i++)
        pzi_writef(self->writer, "%s%s", separator(i, self->cells.count),
                   pzi_latin_name_cell(self->latin, (size_t)self->cells.at[i]).text);
}

/* The rows or the columns that the cells lie in. */
static void put_lines(const step *self, size_t partition) {
    uint64_t lines = 0;
    for (size_t i = 0; i < self->cells.count; i++)
        lines |=
            pzi_bit((size_t)pzi_latin_region_of(self->latin, partition, (size_t)self->cells.at[i]));
    pzi_write(self->writer, partition == PZI_LATIN_ROWS ? "rows " : "columns ");
    for (size_t i = 0, count = pzi_count_bits(lines); lines; lines &= lines - 1)
        pzi_writef(self->writer, "%s%zu", separator(i++, count),
                   pzi_lowest_bit(lines) + self->latin->origin);
}

static void put_removed(const step *self) {
    const size_t count = self->removed.count / 2;
    for (size_t i = 0; i < count; i++)
        pzi_writef(self->writer, "%s%s at %s", separator(i, count),
                   self->latin->names[self->removed.at[2 * i + 1]],
                   pzi_latin_name_cell(self->latin, (size_t)self->removed.at[2 * i]).text);
}

/* In a sentence, % and a letter stand for a part of the step. */
static const struct {
    const char *name;
    const char *sentence;
} techniques[] = {
    [PZL_TECHNIQUE_NAKED_SINGLE] = {"naked single",
                                    "%c must hold %s: no other symbol is left for it."},
    [PZL_TECHNIQUE_HIDDEN_SINGLE] = {"hidden single",
                                     "%c must hold %s: the %s of %u has no other place."},
    [PZL_TECHNIQUE_LOCKED_CANDIDATES] =
        {"locked candidates", "In %u, %s can only stand at %c, within %o. That rules out %r."},
    [PZL_TECHNIQUE_NAKED_SUBSET] = {"naked subset",
                                    "In %u, %c can only hold %s. That rules out %r."},
    [PZL_TECHNIQUE_HIDDEN_SUBSET] = {"hidden subset",
                                     "In %u, %s can only stand at %c. That rules out %r."},
    [PZL_TECHNIQUE_FISH] = {"fish", "In %l, %s can only stand in %x. That rules out %r."}};

static void put_part(const step *self, char letter) {
    const size_t partition = (size_t)self->head[PZI_LATIN_STEP_UNIT];
    if (letter == 'c') put_cells(self);
    if (letter == 's') put_symbols(self);
    if (letter == 'u') put_unit(self, PZI_LATIN_STEP_UNIT);
    if (letter == 'o') put_unit(self, PZI_LATIN_STEP_OTHER);
    if (letter == 'l') put_lines(self, partition);
    if (letter == 'x') put_lines(self, 1 - partition);
    if (letter == 'r') put_removed(self);
}

static void write_sentence(const step *self) {
    for (const char *at = techniques[self->head[PZI_LATIN_STEP_TECHNIQUE]].sentence; *at; at++) {
        if (*at == '%')
            put_part(self, *++at);
        else
            pzi_write_char(self->writer, *at);
    }
    pzi_write_char(self->writer, '\n');
}

static void write_text(const pzl_latin *latin, const pzi_details *details, pzi_writer *writer) {
    const size_t count = pzi_details_count(details, PZL_DETAIL_STEP);
    for (size_t i = 0; i < count; i++) {
        const step each = step_at(latin, details, i, writer);
        write_sentence(&each);
    }
    bool full = true;
    for (size_t cell = 0; cell < latin->cell_count; cell++)
        full = full && latin->givens[cell] != PZL_LATIN_EMPTY;
    if (count)
        pzi_writef(writer, "Rows and columns count from %zu.\n", latin->origin);
    else
        pzi_write(writer, full ? "Every cell is filled.\n"
                               : "No hint: only search can find a forced cell.\n");
}

static void write_json_unit(const step *self, const char *key, size_t place) {
    const int32_t partition = self->head[place];
    const int32_t region = self->head[place + 1];
    if (partition < 0) return;
    if (region < 0)
        pzi_writef(self->writer, ",\"lines\":\"%s\"", partition ? "columns" : "rows");
    else if (partition < PZI_LATIN_FIRST_LAYER)
        pzi_writef(self->writer, ",\"%s\":{\"%s\":%d}", key, partition ? "column" : "row", region);
    else
        pzi_writef(self->writer, ",\"%s\":{\"layer\":%d,\"region\":%d}", key,
                   partition - PZI_LATIN_FIRST_LAYER, region);
}

static void write_json_step(const step *self) {
    const int32_t order = (int32_t)self->latin->order;
    pzi_writer *writer = self->writer;
    pzi_writef(writer, "{\"technique\":\"%s\"",
               techniques[self->head[PZI_LATIN_STEP_TECHNIQUE]].name);
    write_json_unit(self, "unit", PZI_LATIN_STEP_UNIT);
    write_json_unit(self, "within", PZI_LATIN_STEP_OTHER);
    pzi_write(writer, ",\"symbols\":");
    pzi_write_json_integers(writer, self->symbols.at, self->symbols.count);
    pzi_write(writer, ",\"cells\":[");
    for (size_t i = 0; i < self->cells.count; i++)
        pzi_writef(writer, "%s[%d,%d]", i ? "," : "", self->cells.at[i] / order,
                   self->cells.at[i] % order);
    pzi_write(writer, "],\"removed\":[");
    for (size_t i = 0; i < self->removed.count; i += 2)
        pzi_writef(writer, "%s[%d,%d,%d]", i ? "," : "", self->removed.at[i] / order,
                   self->removed.at[i] % order, self->removed.at[i + 1]);
    pzi_write(writer, "]}");
}

static void write_json(const pzl_latin *latin, const int32_t *values, const pzi_details *details,
                       pzi_writer *writer) {
    const int32_t order = (int32_t)latin->order;
    pzi_latin_begin_json(latin, writer);
    if (values[0] == PZL_LATIN_EMPTY)
        pzi_write(writer, ",\"cell\":null,\"symbol\":null");
    else
        pzi_writef(writer, ",\"cell\":[%d,%d],\"symbol\":%d", values[0] / order, values[0] % order,
                   values[1]);
    pzi_write(writer, ",\"steps\":[");
    for (size_t i = 0; i < pzi_details_count(details, PZL_DETAIL_STEP); i++) {
        const step each = step_at(latin, details, i, writer);
        if (i) pzi_write_char(writer, ',');
        write_json_step(&each);
    }
    pzi_write(writer, "]}\n");
}

pzl_status pzi_latin_write_hint(const void *question, const int32_t *values,
                                const pzi_details *details, pzl_format format, pzi_writer *writer,
                                pzl_error **error) {
    const pzl_latin *latin = question;
    if (format == PZL_FORMAT_TEXT || format == PZL_FORMAT_ANSI) {
        write_text(latin, details, writer);
        return PZL_OK;
    }
    if (format == PZL_FORMAT_JSON) {
        write_json(latin, values, details, writer);
        return PZL_OK;
    }
    int32_t filling[PZL_LATIN_MAX_ORDER * PZL_LATIN_MAX_ORDER];
    memcpy(filling, latin->givens, latin->cell_count * sizeof *filling);
    if (values[0] != PZL_LATIN_EMPTY) filling[values[0]] = values[1];
    return pzi_latin_write_solution(latin, filling, format, writer, error);
}
