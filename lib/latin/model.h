/* A checked Latin problem. Sets of symbols are 64-bit masks. */
#ifndef PZI_LATIN_MODEL_H
#define PZI_LATIN_MODEL_H

#include <libpuzzle/latin.h>
#include <stdbool.h>

enum { PZI_LATIN_NO_BASE = -1 };

typedef char pzi_latin_name[PZL_LATIN_MAX_NAME + 1];

/* The piece (layer, region, symbol) also fits `cell`, which lies in another region. */
typedef struct pzi_latin_special {
    int32_t layer;
    int32_t region;
    int32_t symbol;
    int32_t cell;
} pzi_latin_special;

/* The kinds of note, as members of a set. */
enum {
    PZI_LATIN_NOTE_LABELS = 1 << PZL_LATIN_NOTE_LABELS,
    PZI_LATIN_NOTE_MAY_BE_LABELS = 1 << PZL_LATIN_NOTE_MAY_BE_LABELS,
    PZI_LATIN_NOTE_HEADER = 1 << PZL_LATIN_NOTE_HEADER,
    PZI_LATIN_NOTE_ROW_LABELS = 1 << PZL_LATIN_NOTE_ROW_LABELS,
    PZI_LATIN_NOTE_SPARE_FIELDS = 1 << PZL_LATIN_NOTE_SPARE_FIELDS,
    PZI_LATIN_NOTE_PENCIL_MARKS = 1 << PZL_LATIN_NOTE_PENCIL_MARKS,
    PZI_LATIN_NOTE_MAY_BE_SUDOKU = 1 << PZL_LATIN_NOTE_MAY_BE_SUDOKU
};

struct pzl_latin {
    size_t order;
    size_t cell_count;
    int32_t *givens;   /* by cell: a symbol or PZL_LATIN_EMPTY; they may break rules */
    uint64_t *allowed; /* by cell; takes no notice of the givens */
    pzi_latin_name names[PZL_LATIN_MAX_ORDER];
    size_t origin; /* what words and pictures call the first row, column, layer and region */
    uint32_t notes;

    size_t layer_count;
    int32_t *layers[PZL_LATIN_MAX_LAYERS]; /* by cell: below cell_count, or PZL_LATIN_EMPTY */
    /* The layer of pegs, or PZI_LATIN_NO_BASE. Its region p, which is below the order, takes the
     * towers of height order - p. */
    int32_t base;

    size_t special_count;
    pzi_latin_special specials[PZL_LATIN_MAX_SPECIALS]; /* distinct */
};

/* A *unit* is a row, a column or a region. The rows are one *partition* of the cells into units,
 * the columns another, and each layer one more, though a layer may leave cells out. */
enum {
    PZI_LATIN_ROWS,
    PZI_LATIN_COLUMNS,
    PZI_LATIN_FIRST_LAYER,
    PZI_LATIN_MAX_PARTITIONS = PZI_LATIN_FIRST_LAYER + PZL_LATIN_MAX_LAYERS
};

static inline int32_t pzi_latin_region_of(const pzl_latin *latin, size_t partition, size_t cell) {
    if (partition >= PZI_LATIN_FIRST_LAYER)
        return latin->layers[partition - PZI_LATIN_FIRST_LAYER][cell];
    return (int32_t)(partition == PZI_LATIN_ROWS ? cell / latin->order : cell % latin->order);
}

/* A deep copy for pzl_latin_free(), or NULL. */
pzl_latin *pzi_latin_copy(const pzl_latin *latin);

/* Of the rules and givens, but not of the names. */
uint64_t pzi_latin_hash(const pzl_latin *latin);

/* Refuses a caller's array unless it has a number for each cell, from `least` and below `bound`. */
pzl_status pzi_latin_check_grid(const pzl_latin *latin, const char *what, const int32_t *values,
                                size_t count, int32_t least, size_t bound, pzl_error **error);

/* Names the symbols `first`, `first` + 1 and so on, where `first` is 0 or 1. */
void pzi_latin_number_symbols(pzl_latin *latin, int first);

#endif
