/* The checker, and the simple causes why a square cannot be filled. */
#include <stdio.h>

#include "core/error.h"
#include "latin/pieces.h"
#include "latin/solve/task.h"

#define FROM_ZERO "; rows and columns count from 0"

typedef struct checker {
    const pzl_latin *latin;
    const int32_t *values;
    pzl_status verdict; /* what a broken rule returns */
    int32_t cells[2];
    pzl_error **error;
} checker;

typedef struct unit_name {
    char text[80];
} unit_name;

static unit_name name_unit(const pzl_latin *latin, size_t family, size_t cell) {
    const size_t row = cell / latin->order;
    const size_t column = cell % latin->order;
    unit_name name;
    if (family < PZI_LATIN_FIRST_LAYER) {
        const bool is_row = family == PZI_LATIN_ROWS;
        snprintf(name.text, sizeof name.text, "%s %zu", is_row ? "row" : "column",
                 is_row ? row : column);
        return name;
    }
    const size_t layer = family - PZI_LATIN_FIRST_LAYER;
    const int32_t region = latin->layers[layer][cell];
    if ((int32_t)layer == latin->base)
        snprintf(name.text, sizeof name.text, "the towers of height %d",
                 (int)latin->order - region);
    else
        snprintf(name.text, sizeof name.text, "region %d of layer %zu", region, layer);
    return name;
}

static pzl_status check_cell(checker *self, size_t cell) {
    const pzl_latin *latin = self->latin;
    const int32_t symbol = self->values[cell];
    const int32_t given = latin->givens[cell];
    if (symbol == PZL_LATIN_EMPTY) return PZL_OK;
    const bool replaces_given = given != PZL_LATIN_EMPTY && given != symbol;
    if (!replaces_given && latin->allowed[cell] & pzi_latin_bit((size_t)symbol)) return PZL_OK;
    self->cells[0] = (int32_t)cell;
    return pzi_fail(self->error, self->verdict, "cell (%zu,%zu) holds %s, %s%s" FROM_ZERO,
                    cell / latin->order, cell % latin->order, latin->names[symbol],
                    replaces_given ? "but is given as " : "which it does not allow",
                    replaces_given ? latin->names[given] : "");
}

/* Reports `cell` with the earlier one in its unit that holds the same symbol. */
static pzl_status fail_repeat(checker *self, size_t family, size_t cell) {
    const pzl_latin *latin = self->latin;
    const size_t order = latin->order;
    const int32_t region = pzi_latin_region_of(latin, family, cell);
    const char *symbol = latin->names[self->values[cell]];
    const unit_name unit = name_unit(latin, family, cell);
    size_t other = 0;
    while (self->values[other] != self->values[cell] ||
           pzi_latin_region_of(latin, family, other) != region)
        other++;
    self->cells[0] = (int32_t)other;
    if (other == cell)
        return pzi_fail(self->error, self->verdict,
                        "cell (%zu,%zu) needs the %s of %s, which stands elsewhere" FROM_ZERO,
                        cell / order, cell % order, symbol, unit.text);
    self->cells[1] = (int32_t)cell;
    return pzi_fail(self->error, self->verdict,
                    "%s stands twice in %s, at (%zu,%zu) and (%zu,%zu)" FROM_ZERO, symbol,
                    unit.text, other / order, other % order, cell / order, cell % order);
}

static pzl_status check_lines(checker *self, size_t family) {
    uint64_t seen[PZL_LATIN_MAX_ORDER] = {0};
    for (size_t cell = 0; cell < self->latin->cell_count; cell++) {
        if (self->values[cell] == PZL_LATIN_EMPTY) continue;
        uint64_t *line = &seen[pzi_latin_region_of(self->latin, family, cell)];
        const uint64_t symbol = pzi_latin_bit((size_t)self->values[cell]);
        if (*line & symbol) return fail_repeat(self, family, cell);
        *line |= symbol;
    }
    return PZL_OK;
}

static pzl_status check_rules(checker *self) {
    const pzl_latin *latin = self->latin;
    for (size_t cell = 0; cell < latin->cell_count; cell++) PZI_TRY(check_cell(self, cell));
    PZI_TRY(check_lines(self, PZI_LATIN_ROWS));
    PZI_TRY(check_lines(self, PZI_LATIN_COLUMNS));
    for (size_t layer = 0; layer < latin->layer_count; layer++) {
        int32_t pieces[PZL_LATIN_MAX_ORDER * PZL_LATIN_MAX_ORDER];
        const int32_t stranded = pzi_latin_place_pieces(latin, layer, self->values, pieces);
        if (stranded != PZL_LATIN_EMPTY)
            return fail_repeat(self, PZI_LATIN_FIRST_LAYER + layer, (size_t)stranded);
    }
    return PZL_OK;
}

pzl_status pzl_latin_check(const pzl_latin *latin, const int32_t *values, size_t count,
                           int32_t *cells, pzl_error **error) {
    if (cells) cells[0] = cells[1] = PZL_LATIN_EMPTY;
    if (!latin || !values) return pzi_fail_null(error);
    PZI_TRY(
        pzi_latin_check_grid(latin, "symbol", values, count, PZL_LATIN_EMPTY, latin->order, error));
    checker self = {latin, values, PZL_ERROR_INPUT, {PZL_LATIN_EMPTY, PZL_LATIN_EMPTY}, error};
    const pzl_status status = check_rules(&self);
    for (size_t i = 0; cells && i < 2; i++) cells[i] = self.cells[i];
    return status;
}

static pzl_status diagnose_unit(const pzi_latin_task *task, const pzi_latin_unit *unit,
                                pzl_error **error) {
    const pzl_latin *latin = task->latin;
    if (unit->repeatable || unit->size < latin->order) return PZL_OK;
    const size_t cell = unit->cells[0];
    const unit_name name = name_unit(latin, unit->family, cell);
    if (unit->size > latin->order)
        return pzi_fail(error, PZL_ERROR_IMPOSSIBLE,
                        "%zu cells, from (%zu,%zu) on, share the %zu symbols of %s" FROM_ZERO,
                        unit->size, cell / latin->order, cell % latin->order, latin->order,
                        name.text);
    uint64_t homeless = pzi_latin_all_symbols(latin->order);
    for (size_t i = 0; i < unit->size; i++) homeless &= ~task->candidates[unit->cells[i]];
    if (!homeless) return PZL_OK;
    return pzi_fail(error, PZL_ERROR_IMPOSSIBLE, "%s has no place in %s" FROM_ZERO,
                    latin->names[__builtin_ctzll(homeless)], name.text);
}

static pzl_status diagnose_task(const pzi_latin_task *task, pzl_error **error) {
    const size_t order = task->latin->order;
    for (size_t cell = 0; cell < task->latin->cell_count; cell++)
        if (!task->candidates[cell])
            return pzi_fail(error, PZL_ERROR_IMPOSSIBLE,
                            "no symbol is left for cell (%zu,%zu)" FROM_ZERO, cell / order,
                            cell % order);
    for (size_t i = 0; i < task->units.count; i++)
        PZI_TRY(diagnose_unit(task, &task->units.list[i], error));
    return PZL_OK;
}

pzl_status pzl_latin_diagnose(const pzl_latin *latin, pzl_error **error) {
    if (!latin) return pzi_fail_null(error);
    checker self = {latin, latin->givens, PZL_ERROR_IMPOSSIBLE, {0}, error};
    PZI_TRY(check_rules(&self));
    pzi_latin_task *task = pzi_latin_task_new(latin, latin->cell_count, 0, NULL);
    if (!task) return pzi_fail_memory(error);
    const pzl_status status = diagnose_task(task, error);
    pzi_latin_task_free(task);
    return status;
}
