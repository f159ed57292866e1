/* Singles, locked candidates, subsets and fish, for any regions.
 *
 * Subsets and fish are one pattern: k things that need different choices, and have only k between
 * them. The things are cells and the choices symbols, or the other way round, or rows and the
 * columns in which they can hold a symbol. Fewer candidates never spoil a deduction, so the order
 * of the steps does not change how far they lead. */
#include "latin/hints/deduce.h"

#include "core/bits.h"

enum { LARGEST_PATTERN = 4 };

/* Whether the unit holds each symbol just once. */
static bool is_full(const pzi_latin_board *board, const pzi_latin_unit *unit) {
    return unit->size == board->latin->order && !unit->repeatable;
}

static bool is_empty(const pzi_latin_board *board, size_t cell) {
    return board->values[cell] == PZL_LATIN_EMPTY;
}

static bool lies_in(const pzi_latin_board *board, size_t cell, int32_t unit) {
    return pzi_latin_board_unit(board, cell, board->units.list[unit].partition) == unit;
}

/* The symbols whose pieces of a unit may stand in a cell outside it, and must stand somewhere. */
static uint64_t guests_from(const pzi_latin_board *board, int32_t unit, size_t cell) {
    uint64_t symbols = 0;
    if (is_full(board, &board->units.list[unit])) return 0;
    for (size_t i = 0; i < board->latin->special_count; i++)
        if (board->units.of_special[i] == unit && (size_t)board->latin->specials[i].cell == cell)
            symbols |= pzi_bit((size_t)board->latin->specials[i].symbol);
    return symbols;
}

static bool find_naked_single(const pzi_latin_board *board, size_t cell, pzi_latin_step *step) {
    const uint64_t symbols = board->candidates[cell];
    if (!is_empty(board, cell) || !symbols || symbols & (symbols - 1)) return false;
    *step = (pzi_latin_step){PZL_TECHNIQUE_NAKED_SINGLE, symbols, cell, .unit = PZI_LATIN_NO_UNIT};
    return true;
}

/* The cells that the pieces of a unit may stand in: its own, then the special ones. */
static uint64_t place_of_unit(const pzi_latin_board *board, int32_t index, size_t place,
                              size_t *cell) {
    const pzi_latin_unit *unit = &board->units.list[index];
    if (place < unit->size) return board->candidates[*cell = unit->cells[place]];
    const pzi_latin_special *special = &board->latin->specials[place - unit->size];
    *cell = (size_t)special->cell;
    if (board->units.of_special[place - unit->size] != index) return 0;
    return board->candidates[*cell] & pzi_bit((size_t)special->symbol);
}

static bool find_hidden_single(const pzi_latin_board *board, int32_t index, pzi_latin_step *step) {
    const pzi_latin_unit *unit = &board->units.list[index];
    const bool full = is_full(board, unit);
    if (!full && !board->units.has_no_spares[unit->partition]) return false;
    const size_t places = unit->size + (full ? 0 : board->latin->special_count);
    uint64_t once = 0;
    uint64_t settled = 0; /* filled in, or with two places */
    size_t cell = 0;
    for (size_t place = 0; place < places; place++) {
        const uint64_t symbols = place_of_unit(board, index, place, &cell);
        settled |= is_empty(board, cell) ? once & symbols : symbols;
        once |= symbols;
    }
    if (!(once & ~settled)) return false;
    const uint64_t symbol = pzi_bit(pzi_lowest_bit(once & ~settled));
    for (size_t place = 0; !(place_of_unit(board, index, place, &cell) & symbol);) place++;
    *step = (pzi_latin_step){PZL_TECHNIQUE_HIDDEN_SINGLE, symbol, cell, .unit = index};
    return true;
}

bool pzi_latin_find_single(const pzi_latin_board *board, pzi_latin_step *step) {
    for (size_t cell = 0; cell < board->latin->cell_count; cell++)
        if (find_naked_single(board, cell, step)) return true;
    for (size_t unit = 0; unit < board->units.count; unit++)
        if (find_hidden_single(board, (int32_t)unit, step)) return true;
    return false;
}

/* The candidates of a unit's empty cells that lie inside another unit, or outside it. */
static uint64_t open_symbols(const pzi_latin_board *board, int32_t index, int32_t other,
                             bool inside) {
    const pzi_latin_unit *unit = &board->units.list[index];
    uint64_t symbols = 0;
    for (size_t i = 0; i < unit->size; i++)
        if (is_empty(board, unit->cells[i]) && lies_in(board, unit->cells[i], other) == inside)
            symbols |= board->candidates[unit->cells[i]];
    return symbols;
}

static bool find_locked(const pzi_latin_board *board, int32_t index, pzi_latin_step *step) {
    const pzi_latin_unit *unit = &board->units.list[index];
    if (!is_full(board, unit)) return false;
    /* A row and a column share one cell, which would be a single. */
    const size_t first = unit->partition < PZI_LATIN_FIRST_LAYER ? PZI_LATIN_FIRST_LAYER : 0;
    uint64_t seen = 0;
    for (size_t i = 0; i < unit->size; i++) {
        const size_t cell = unit->cells[i];
        const uint64_t begin_here = is_empty(board, cell) ? board->candidates[cell] & ~seen : 0;
        seen |= begin_here;
        for (size_t layer = first; begin_here && layer < board->units.partition_count; layer++) {
            const int32_t other = pzi_latin_board_unit(board, cell, layer);
            if (other == PZI_LATIN_NO_UNIT || other == index) continue;
            uint64_t symbols = begin_here & ~open_symbols(board, index, other, false) &
                               ~board->units.list[other].repeatable;
            if (symbols) symbols &= open_symbols(board, other, index, false);
            if (!symbols) continue;
            *step =
                (pzi_latin_step){PZL_TECHNIQUE_LOCKED_CANDIDATES, pzi_bit(pzi_lowest_bit(symbols)),
                                 .unit = index, .other = other};
            return true;
        }
    }
    return false;
}

/* Things with their choices. One that is settled has none. */
typedef struct pattern {
    size_t count;
    size_t size; /* of the set that is sought */
    uint64_t choices[PZL_LATIN_MAX_ORDER];
    uint64_t things; /* out: the set, and the choices that it uses up */
    uint64_t used;
} pattern;

/* Adds things from `from` on, until `size` of them use up a choice that another thing has. */
static bool extend_pattern(pattern *self, size_t from, uint64_t things, uint64_t used) {
    if (pzi_count_bits(things) == self->size) {
        self->things = things;
        self->used = used;
        for (size_t i = 0; i < self->count && pzi_count_bits(used) == self->size; i++)
            if (!(things & pzi_bit(i)) && self->choices[i] & used) return true;
        return false;
    }
    for (size_t i = from; i < self->count; i++) {
        const uint64_t wider = used | self->choices[i];
        if (self->choices[i] && pzi_count_bits(wider) <= self->size &&
            extend_pattern(self, i + 1, things | pzi_bit(i), wider))
            return true;
    }
    return false;
}

static bool find_subset(const pzi_latin_board *board, int32_t index, size_t size,
                        pzi_latin_step *step) {
    const pzi_latin_unit *unit = &board->units.list[index];
    if (unit->repeatable || unit->size > board->latin->order) return false;
    pattern cells = {.count = unit->size, .size = size};
    pattern symbols = {.count = board->latin->order, .size = size};
    for (size_t i = 0; i < unit->size; i++) {
        if (is_empty(board, unit->cells[i])) cells.choices[i] = board->candidates[unit->cells[i]];
        for (uint64_t rest = cells.choices[i]; rest; rest &= rest - 1)
            symbols.choices[pzi_lowest_bit(rest)] |= pzi_bit(i);
    }
    if (extend_pattern(&cells, 0, 0, 0))
        *step = (pzi_latin_step){PZL_TECHNIQUE_NAKED_SUBSET, cells.used, .unit = index,
                                 .members = cells.things};
    else if (is_full(board, unit) && extend_pattern(&symbols, 0, 0, 0))
        *step = (pzi_latin_step){PZL_TECHNIQUE_HIDDEN_SUBSET, symbols.things, .unit = index,
                                 .members = symbols.used};
    else
        return false;
    return true;
}

static bool find_fish(const pzi_latin_board *board, size_t symbol, size_t size,
                      pzi_latin_step *step) {
    const size_t order = board->latin->order;
    pattern lines[] = {{.count = order, .size = size}, {.count = order, .size = size}};
    for (size_t row = 0, cell = 0; row < order; row++) {
        for (size_t column = 0; column < order; column++, cell++) {
            if (!is_empty(board, cell) || !(board->candidates[cell] & pzi_bit(symbol))) continue;
            lines[PZI_LATIN_ROWS].choices[row] |= pzi_bit(column);
            lines[PZI_LATIN_COLUMNS].choices[column] |= pzi_bit(row);
        }
    }
    for (size_t partition = 0; partition < PZI_LATIN_FIRST_LAYER; partition++) {
        if (!extend_pattern(&lines[partition], 0, 0, 0)) continue;
        *step = (pzi_latin_step){PZL_TECHNIQUE_FISH,
                                 pzi_bit(symbol),
                                 .unit = PZI_LATIN_NO_UNIT,
                                 .members = lines[partition].things,
                                 .crossed = lines[partition].used,
                                 .partition = partition};
        return true;
    }
    return false;
}

bool pzi_latin_find_removal(const pzi_latin_board *board, pzi_latin_step *step) {
    for (size_t unit = 0; unit < board->units.count; unit++)
        if (find_locked(board, (int32_t)unit, step)) return true;
    for (size_t size = 2; size <= LARGEST_PATTERN; size++) {
        for (size_t unit = 0; unit < board->units.count; unit++)
            if (find_subset(board, (int32_t)unit, size, step)) return true;
        for (size_t symbol = 0; symbol < board->latin->order; symbol++)
            if (find_fish(board, symbol, size, step)) return true;
    }
    return false;
}

/* A step is about two sets of cells, or of a cell's symbols. What must be placed in the *base* can
 * only lie in the *cover*, which has no room for more. So the step assumes that the base has no
 * candidate outside the cover, and rules out those of the cover outside the base. */
typedef struct sides {
    uint64_t base;
    uint64_t cover;
} sides;

static bool is_member(const pzi_latin_board *board, const pzi_latin_step *step, size_t cell) {
    for (uint64_t rest = step->members; rest; rest &= rest - 1)
        if (board->units.list[step->unit].cells[pzi_lowest_bit(rest)] == cell) return true;
    return false;
}

static sides fish_sides(const pzl_latin *latin, const pzi_latin_step *step, size_t cell) {
    const int32_t line = pzi_latin_region_of(latin, step->partition, cell);
    const int32_t crossing = pzi_latin_region_of(latin, 1 - step->partition, cell);
    return (sides){step->members >> line & 1 ? step->symbols : 0,
                   step->crossed >> crossing & 1 ? step->symbols : 0};
}

static sides sides_at(const pzi_latin_board *board, const pzi_latin_step *step, size_t cell) {
    if (step->technique == PZL_TECHNIQUE_FISH) return fish_sides(board->latin, step, cell);
    const uint64_t single = cell == step->cell ? step->symbols : 0;
    if (step->technique == PZL_TECHNIQUE_NAKED_SINGLE)
        return (sides){single ? UINT64_MAX : 0, single};
    const uint64_t in_unit = lies_in(board, cell, step->unit) ? step->symbols : 0;
    if (step->technique == PZL_TECHNIQUE_HIDDEN_SINGLE)
        return (sides){in_unit | (guests_from(board, step->unit, cell) & step->symbols), single};
    if (step->technique == PZL_TECHNIQUE_LOCKED_CANDIDATES)
        return (sides){in_unit, lies_in(board, cell, step->other) ? step->symbols : 0};
    const uint64_t member = in_unit && is_member(board, step, cell) ? UINT64_MAX : 0;
    return step->technique == PZL_TECHNIQUE_NAKED_SUBSET ? (sides){member, in_unit}
                                                         : (sides){in_unit, member};
}

uint64_t pzi_latin_step_excludes(const pzi_latin_board *board, const pzi_latin_step *step,
                                 size_t cell) {
    const sides at = sides_at(board, step, cell);
    return at.cover & ~at.base;
}

uint64_t pzi_latin_step_assumes(const pzi_latin_board *board, const pzi_latin_step *step,
                                size_t cell) {
    const sides at = sides_at(board, step, cell);
    return at.base & ~at.cover;
}

uint64_t pzi_latin_step_confines(const pzi_latin_board *board, const pzi_latin_step *step,
                                 size_t cell) {
    const sides at = sides_at(board, step, cell);
    return at.base & at.cover;
}

/* One pass, which is quicker than to look for each single from the start. */
static void fill_singles(pzi_latin_board *board) {
    pzi_latin_step step;
    for (size_t cell = 0; cell < board->latin->cell_count; cell++)
        if (find_naked_single(board, cell, &step))
            pzi_latin_board_fill(board, cell, (int32_t)pzi_lowest_bit(step.symbols));
    for (size_t unit = 0; unit < board->units.count && board->empty_count; unit++)
        while (find_hidden_single(board, (int32_t)unit, &step))
            pzi_latin_board_fill(board, step.cell, (int32_t)pzi_lowest_bit(step.symbols));
}

bool pzi_latin_hints_solve(pzi_latin_board *board, const int32_t *givens) {
    pzi_latin_board_start(board, givens);
    while (board->empty_count) {
        const size_t before = board->empty_count;
        fill_singles(board);
        if (board->empty_count < before) continue;
        pzi_latin_step step;
        if (!pzi_latin_find_removal(board, &step)) return false;
        for (size_t cell = 0; cell < board->latin->cell_count; cell++)
            board->candidates[cell] &= ~pzi_latin_step_excludes(board, &step, cell);
    }
    return true;
}
