/* Builds and reads a Latin problem. Every setter checks its arguments before it changes anything,
 * so the rest of the family can trust the ranges that model.h states. */
#include "latin/model.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/bits.h"
#include "core/error.h"
#include "core/random.h"
#include "core/text.h"

static pzl_status check_range(const char *what, int32_t value, int32_t least, size_t bound,
                              pzl_error **error) {
    if (value >= least && value < (int32_t)bound) return PZL_OK;
    return pzi_fail(error, PZL_ERROR_ARGUMENT, "%s %d is not from %d to %zu", what, value, least,
                    bound - 1);
}

static pzl_status check_cell(const pzl_latin *latin, size_t cell, pzl_error **error) {
    if (cell < latin->cell_count) return PZL_OK;
    return pzi_fail(error, PZL_ERROR_ARGUMENT, "cell %zu is not from 0 to %zu", cell,
                    latin->cell_count - 1);
}

pzl_status pzi_latin_check_grid(const pzl_latin *latin, const char *what, const int32_t *values,
                                size_t count, int32_t least, size_t bound, pzl_error **error) {
    if (count != latin->cell_count)
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "%zu numbers were given for %zu cells", count,
                        latin->cell_count);
    for (size_t cell = 0; cell < count; cell++)
        PZI_TRY(check_range(what, values[cell], least, bound, error));
    return PZL_OK;
}

void pzi_latin_number_symbols(pzl_latin *latin, int first) {
    /* By hand, as snprintf() would take longer than solving a Sudoku. */
    for (size_t symbol = 0; symbol < latin->order; symbol++) {
        const int number = first + (int)symbol;
        char *name = latin->names[symbol];
        if (number >= 10) *name++ = (char)('0' + number / 10);
        *name++ = (char)('0' + number % 10);
        *name = '\0';
    }
}

static pzl_latin *new_empty(size_t order) {
    pzl_latin *latin = pzi_array_new(1, sizeof *latin);
    if (!latin) return NULL;
    latin->order = order;
    latin->cell_count = order * order;
    latin->base = PZI_LATIN_NO_BASE;
    latin->givens = pzi_array_new(latin->cell_count, sizeof *latin->givens);
    latin->allowed = pzi_array_new(latin->cell_count, sizeof *latin->allowed);
    if (!latin->givens || !latin->allowed) {
        pzl_latin_free(latin);
        return NULL;
    }
    for (size_t cell = 0; cell < latin->cell_count; cell++) {
        latin->givens[cell] = PZL_LATIN_EMPTY;
        latin->allowed[cell] = pzi_low_bits(order);
    }
    pzi_latin_number_symbols(latin, 0);
    return latin;
}

pzl_status pzl_latin_new(size_t order, const int32_t *givens, pzl_latin **out, pzl_error **error) {
    if (!out) return pzi_fail_null(error);
    *out = NULL;
    if (order == 0) return pzi_fail(error, PZL_ERROR_ARGUMENT, "the order must be at least 1");
    if (order > PZL_LATIN_MAX_ORDER)
        return pzi_fail(error, PZL_ERROR_TOO_LARGE, "the order is %zu; the limit is %d", order,
                        PZL_LATIN_MAX_ORDER);
    for (size_t cell = 0; givens && cell < order * order; cell++)
        PZI_TRY(check_range("symbol", givens[cell], PZL_LATIN_EMPTY, order, error));
    pzl_latin *latin = new_empty(order);
    if (!latin) return pzi_fail_memory(error);
    if (givens) memcpy(latin->givens, givens, latin->cell_count * sizeof *givens);
    *out = latin;
    return PZL_OK;
}

void pzl_latin_free(pzl_latin *latin) {
    if (!latin) return;
    for (size_t layer = 0; layer < latin->layer_count; layer++) free(latin->layers[layer]);
    free(latin->givens);
    free(latin->allowed);
    free(latin);
}

pzl_latin *pzi_latin_copy(const pzl_latin *latin) {
    pzl_latin *copy = pzi_array_copy(latin, 1, sizeof *latin);
    if (!copy) return NULL;
    const size_t cells = latin->cell_count;
    copy->givens = pzi_array_copy(latin->givens, cells, sizeof *latin->givens);
    copy->allowed = pzi_array_copy(latin->allowed, cells, sizeof *latin->allowed);
    bool whole = copy->givens && copy->allowed;
    for (size_t layer = 0; layer < latin->layer_count; layer++) {
        copy->layers[layer] = pzi_array_copy(latin->layers[layer], cells, sizeof(int32_t));
        whole = whole && copy->layers[layer];
    }
    if (whole) return copy;
    pzl_latin_free(copy);
    return NULL;
}

pzl_status pzl_latin_copy(const pzl_latin *latin, pzl_latin **out, pzl_error **error) {
    if (out) *out = NULL;
    if (!latin || !out) return pzi_fail_null(error);
    *out = pzi_latin_copy(latin);
    return *out ? PZL_OK : pzi_fail_memory(error);
}

uint64_t pzi_latin_hash(const pzl_latin *latin) {
    uint64_t hash = pzi_hash_values(latin->layer_count, latin->givens, latin->cell_count);
    for (size_t cell = 0; cell < latin->cell_count; cell++)
        hash = pzi_hash(hash, latin->allowed[cell]);
    for (size_t layer = 0; layer < latin->layer_count; layer++)
        hash = pzi_hash_values(hash, latin->layers[layer], latin->cell_count);
    for (size_t i = 0; i < latin->special_count; i++) {
        const pzi_latin_special *special = &latin->specials[i];
        const int32_t fields[] = {special->layer, special->region, special->symbol, special->cell};
        hash = pzi_hash_values(hash, fields, PZI_COUNT_OF(fields));
    }
    return hash;
}

pzl_status pzl_latin_set_given(pzl_latin *latin, size_t cell, int32_t symbol, pzl_error **error) {
    if (!latin) return pzi_fail_null(error);
    PZI_TRY(check_cell(latin, cell, error));
    PZI_TRY(check_range("symbol", symbol, PZL_LATIN_EMPTY, latin->order, error));
    latin->givens[cell] = symbol;
    return PZL_OK;
}

pzl_status pzl_latin_set_allowed(pzl_latin *latin, size_t cell, const int32_t *symbols,
                                 size_t count, pzl_error **error) {
    if (!latin || (count && !symbols)) return pzi_fail_null(error);
    PZI_TRY(check_cell(latin, cell, error));
    uint64_t allowed = 0;
    for (size_t i = 0; i < count; i++) {
        PZI_TRY(check_range("symbol", symbols[i], 0, latin->order, error));
        allowed |= pzi_bit((size_t)symbols[i]);
    }
    latin->allowed[cell] = allowed;
    return PZL_OK;
}

/* Whether the text format can hold this name as one word. */
static bool is_word(pzi_span name) {
    if (!name.length || pzi_span_is(name, ".")) return false;
    while (name.length) {
        const uint32_t character = pzi_span_take(&name);
        if (character < ' ' || character == 0x7F || character == '#' ||
            character == PZI_BAD_CHARACTER || pzi_is_blank(character))
            return false;
    }
    return true;
}

static pzl_status check_name(const char *const *names, size_t symbol, pzl_error **error) {
    if (!names[symbol])
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "the name of symbol %zu is NULL", symbol);
    const pzi_span name = pzi_span_of(names[symbol]);
    if (name.length > PZL_LATIN_MAX_NAME)
        return pzi_fail(error, PZL_ERROR_TOO_LARGE,
                        "a symbol's name has %zu bytes; the limit is %d", name.length,
                        PZL_LATIN_MAX_NAME);
    if (!is_word(name) || strstr(names[symbol], "//"))
        return pzi_fail(error, PZL_ERROR_ARGUMENT,
                        "the name of symbol %zu must be one word with no # or //, and not a dot",
                        symbol);
    for (size_t earlier = 0; earlier < symbol; earlier++)
        if (strcmp(names[earlier], names[symbol]) == 0)
            return pzi_fail(error, PZL_ERROR_ARGUMENT, "two symbols are named '%s'", names[symbol]);
    return PZL_OK;
}

pzl_status pzl_latin_set_symbol_names(pzl_latin *latin, const char *const *names, size_t count,
                                      pzl_error **error) {
    if (!latin || !names) return pzi_fail_null(error);
    if (count != latin->order)
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "%zu names were given for %zu symbols", count,
                        latin->order);
    /* Through a copy, as the caller may be reordering the square's own names. */
    pzi_latin_name copies[PZL_LATIN_MAX_ORDER] = {{0}};
    for (size_t symbol = 0; symbol < count; symbol++) {
        PZI_TRY(check_name(names, symbol, error));
        memcpy(copies[symbol], names[symbol], strlen(names[symbol]) + 1);
    }
    memcpy(latin->names, copies, sizeof copies);
    return PZL_OK;
}

/* Adds a layer in which no cell has a region yet. */
static pzl_status add_layer(pzl_latin *latin, int32_t **regions, pzl_error **error) {
    if (latin->layer_count == PZL_LATIN_MAX_LAYERS)
        return pzi_fail(error, PZL_ERROR_TOO_LARGE, "there are too many layers; the limit is %d",
                        PZL_LATIN_MAX_LAYERS);
    *regions = pzi_array_new(latin->cell_count, sizeof **regions);
    if (!*regions) return pzi_fail_memory(error);
    for (size_t cell = 0; cell < latin->cell_count; cell++) (*regions)[cell] = PZL_LATIN_EMPTY;
    latin->layers[latin->layer_count++] = *regions;
    return PZL_OK;
}

pzl_status pzl_latin_add_regions(pzl_latin *latin, const int32_t *regions, size_t count,
                                 pzl_error **error) {
    if (!latin || !regions) return pzi_fail_null(error);
    PZI_TRY(pzi_latin_check_grid(latin, "region", regions, count, PZL_LATIN_EMPTY, count, error));
    int32_t *layer = NULL;
    PZI_TRY(add_layer(latin, &layer, error));
    memcpy(layer, regions, count * sizeof *layer);
    return PZL_OK;
}

pzl_status pzl_latin_add_boxes(pzl_latin *latin, size_t rows, size_t columns, pzl_error **error) {
    if (!latin) return pzi_fail_null(error);
    const size_t order = latin->order;
    if (rows == 0 || order % rows != 0 || order / rows != columns)
        return pzi_fail(error, PZL_ERROR_ARGUMENT,
                        "boxes of %zux%zu do not have the %zu cells that this square needs", rows,
                        columns, order);
    int32_t *layer = NULL;
    PZI_TRY(add_layer(latin, &layer, error));
    for (size_t cell = 0; cell < latin->cell_count; cell++)
        layer[cell] = (int32_t)(cell / order / rows * rows + cell % order / columns);
    return PZL_OK;
}

pzl_status pzl_latin_add_diagonals(pzl_latin *latin, pzl_error **error) {
    if (!latin) return pzi_fail_null(error);
    int32_t *falling = NULL;
    int32_t *rising = NULL;
    PZI_TRY(add_layer(latin, &falling, error));
    const pzl_status status = add_layer(latin, &rising, error);
    if (status < 0) {
        free(latin->layers[--latin->layer_count]);
        return status;
    }
    const size_t order = latin->order;
    for (size_t row = 0; row < order; row++) {
        falling[row * order + row] = 0;
        rising[row * order + order - 1 - row] = 0;
    }
    return PZL_OK;
}

pzl_status pzl_latin_add_base(pzl_latin *latin, const int32_t *pegs, size_t count,
                              pzl_error **error) {
    if (!latin || !pegs) return pzi_fail_null(error);
    if (latin->base != PZI_LATIN_NO_BASE)
        return pzi_fail(error, PZL_ERROR_STATE, "the square already has a base");
    PZI_TRY(pzi_latin_check_grid(latin, "peg", pegs, count, 0, latin->order, error));
    PZI_TRY(pzl_latin_add_regions(latin, pegs, count, error));
    latin->base = (int32_t)latin->layer_count - 1;
    return PZL_OK;
}

pzl_status pzl_latin_add_special(pzl_latin *latin, size_t layer, int32_t region, int32_t symbol,
                                 size_t cell, pzl_error **error) {
    if (!latin) return pzi_fail_null(error);
    if (layer >= latin->layer_count)
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "there is no layer %zu", layer);
    const size_t regions = (int32_t)layer == latin->base ? latin->order : latin->cell_count;
    PZI_TRY(check_range("region", region, 0, regions, error));
    PZI_TRY(check_range("symbol", symbol, 0, latin->order, error));
    PZI_TRY(check_cell(latin, cell, error));
    const int32_t own = latin->layers[layer][cell];
    if (own == region || own == PZL_LATIN_EMPTY)
        return pzi_fail(error, PZL_ERROR_ARGUMENT,
                        "a special piece needs a cell of another region, which (%zu,%zu) is not",
                        cell / latin->order, cell % latin->order);
    const pzi_latin_special special = {(int32_t)layer, region, symbol, (int32_t)cell};
    for (size_t i = 0; i < latin->special_count; i++)
        if (memcmp(&latin->specials[i], &special, sizeof special) == 0) return PZL_OK;
    if (latin->special_count == PZL_LATIN_MAX_SPECIALS)
        return pzi_fail(error, PZL_ERROR_TOO_LARGE,
                        "there are too many special pieces; the limit is %d",
                        PZL_LATIN_MAX_SPECIALS);
    latin->specials[latin->special_count++] = special;
    return PZL_OK;
}

size_t pzl_latin_order(const pzl_latin *latin) { return latin ? latin->order : 0; }

const int32_t *pzl_latin_givens(const pzl_latin *latin, size_t *count) {
    if (count) *count = latin ? latin->cell_count : 0;
    return latin ? latin->givens : NULL;
}

const int32_t *pzl_latin_regions(const pzl_latin *latin, size_t layer, size_t *count) {
    const bool exists = latin && layer < latin->layer_count;
    if (count) *count = exists ? latin->cell_count : 0;
    return exists ? latin->layers[layer] : NULL;
}

const uint64_t *pzl_latin_allowed(const pzl_latin *latin, size_t *count) {
    if (count) *count = 0;
    if (!latin) return NULL;
    /* Each set is compared with the next: memcmp() is quick enough to ask of every puzzle. */
    const uint64_t *sets = latin->allowed;
    if (sets[0] == pzi_low_bits(latin->order) &&
        memcmp(sets, sets + 1, (latin->cell_count - 1) * sizeof *sets) == 0)
        return NULL;
    if (count) *count = latin->cell_count;
    return sets;
}

int32_t pzl_latin_base(const pzl_latin *latin) { return latin ? latin->base : PZI_LATIN_NO_BASE; }

const int32_t *pzl_latin_specials(const pzl_latin *latin, size_t *special_count) {
    _Static_assert(sizeof(pzi_latin_special) == 4 * sizeof(int32_t), "lent as four numbers");
    if (special_count) *special_count = latin ? latin->special_count : 0;
    return latin && latin->special_count ? (const int32_t *)latin->specials : NULL;
}

const char *pzl_latin_symbol_name(const pzl_latin *latin, int32_t symbol) {
    return latin && symbol >= 0 && (size_t)symbol < latin->order ? latin->names[symbol] : NULL;
}
