/* Parity weighs the cells +1 and -1 like a chessboard, with black in the majority, or first on a
 * tie. A centre cell lacks a neighbour along at most one axis, and an inner cell along none; an
 * axis in which the target is one cell thick is left out.
 *
 * On other grids a centre cell lacks at most one neighbour, and an inner cell none. Of those grids
 * only prisms have a chessboard that every isometry keeps or inverts; elsewhere parity is 0. */
#include "pack/analysis/equations.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/error.h"

static int count_missing_neighbours(const pzi_shape *target, pzi_cell cell) {
    pzi_cell neighbours[PZI_MAX_NEIGHBOURS];
    uint32_t count = pzi_grid_neighbours(target->grid, cell, neighbours);
    if (pzi_grids[target->grid].layered && target->min.z == target->max.z) count -= 2;
    int missing = 0;
    for (uint32_t i = 0; i < count; i++) missing += pzi_shape_find(target, neighbours[i]) < 0;
    return missing;
}

static int count_open_axes(const pzi_shape *target, pzi_cell cell) {
    const pzi_cell size = pzi_shape_size(target);
    const bool thin[3] = {size.x == 1, size.y == 1, size.z == 1};
    int open = 0;
    for (uint32_t axis = 0; axis < 3; axis++) {
        open += !thin[axis] && (pzi_shape_find(target, pzi_cell_step(cell, 2 * axis)) < 0 ||
                                pzi_shape_find(target, pzi_cell_step(cell, 2 * axis + 1)) < 0);
    }
    return open;
}

static int32_t shade_beside_first(const pzi_shape *target, size_t index) {
    if (target->grid != PZL_GRID_CUBES && target->grid != PZL_GRID_PRISMS) return 0;
    const pzi_cell step = pzi_cell_subtract(target->cells[index], target->cells[0]);
    return (step.x + step.y + step.z) % 2 ? -1 : 1;
}

static void add(pzi_measures *sum, const pzi_measures *term) {
    for (int m = 0; m < PZI_MEASURE_COUNT; m++) sum->of[m] += term->of[m];
}

static void weigh_cells(pzi_equations *equations, const pzl_pack *pack) {
    const pzi_shape *target = &pack->target;
    int32_t balance = 0;
    for (size_t i = 0; i < target->count; i++) balance += shade_beside_first(target, i);
    for (size_t i = 0; i < target->count; i++) {
        const int open = pack->grid == PZL_GRID_CUBES
                             ? count_open_axes(target, target->cells[i])
                             : count_missing_neighbours(target, target->cells[i]);
        pzi_measures *weight = &equations->weights[i];
        weight->of[PZI_VOLUME] = 1;
        weight->of[PZI_PARITY] = shade_beside_first(target, i) * (balance < 0 ? -1 : 1);
        weight->of[PZI_INNER] = open == 0;
        weight->of[PZI_CENTERNESS] = open <= 1;
        add(&equations->total, weight);
        if (!pzi_pack_is_placed(pack, i)) add(&equations->wanted, weight);
    }
}

/* Each kind of optional cell is a supply of its own, unless a cap binds them together. */
static void supply_holes(pzi_equations *equations, const pzl_pack *pack) {
    pzi_supply *holes = equations->supplies + pack->piece_count;
    size_t kinds = 0;
    for (size_t i = 0; i < pack->target.count; i++) {
        if (!pack->optional[i] || pzi_pack_is_placed(pack, i)) continue;
        const pzi_measures *weight = &equations->weights[i];
        size_t kind = 0;
        while (kind < kinds && memcmp(&equations->hole_kinds[kind], weight, sizeof *weight) != 0) {
            kind++;
        }
        if (kind == kinds) {
            equations->hole_kinds[kinds++] = *weight;
            holes[kind] = (pzi_supply){&equations->hole_kinds[kind], 1, 0, 0};
        }
        holes[kind].max++;
        equations->max_holes++;
    }
    if (pack->max_holes < equations->max_holes) {
        equations->max_holes = pack->max_holes;
        holes[0] = (pzi_supply){equations->hole_kinds, kinds, 0, pack->max_holes};
        kinds = 1;
    }
    equations->supply_count = pack->piece_count + kinds;
}

bool pzi_equations_init(pzi_equations *equations, const pzl_pack *pack) {
    *equations = (pzi_equations){
        .weights = pzi_array_new(pack->target.count, sizeof *equations->weights),
        .supplies = pzi_array_new(pack->piece_count + PZI_CELL_KINDS, sizeof *equations->supplies)};
    if (!equations->weights || !equations->supplies) return false;
    weigh_cells(equations, pack);
    for (size_t p = 0; p < pack->piece_count; p++) {
        const pzi_piece *piece = &pack->pieces[p];
        const uint32_t room = (uint32_t)(equations->wanted.of[PZI_VOLUME] / piece->shape.count);
        pzi_supply *supply = &equations->supplies[p];
        supply->min = PZI_MAX(piece->min_copies, piece->placed_count) - piece->placed_count;
        supply->max = PZI_MAX(supply->min, PZI_MIN(piece->max_copies - piece->placed_count, room));
    }
    supply_holes(equations, pack);
    return true;
}

void pzi_equations_free(pzi_equations *equations) {
    free(equations->weights);
    free(equations->supplies);
}

pzi_measures pzi_equations_weigh(const pzi_equations *equations, const uint16_t *cells,
                                 size_t count) {
    pzi_measures sum = {{0}};
    for (size_t i = 0; i < count; i++) add(&sum, &equations->weights[cells[i]]);
    return sum;
}

static pzl_status explain_failure(const pzi_equations *equations, const pzi_sums *sums,
                                  pzl_error **error) {
    const int32_t cells = equations->wanted.of[PZI_VOLUME];
    const int32_t parity = equations->wanted.of[PZI_PARITY];
    char reason[PZI_REASON_SIZE];
    pzi_sums_explain(sums, &equations->wanted,
                     equations->max_holes ? "the pieces and empty cells" : "the pieces", reason);
    if (!(sums->by & PZI_BY_PARITY)) return pzi_fail(error, PZL_ERROR_IMPOSSIBLE, "%s", reason);
    return pzi_fail(error, PZL_ERROR_IMPOSSIBLE,
                    "in a chessboard colouring the cells to fill are %d black and %d white, so %s",
                    (cells + parity) / 2, (cells - parity) / 2, reason);
}

pzl_status pzi_equations_check(const pzi_equations *equations, uint32_t by, pzi_effort *effort,
                               pzl_error **error) {
    pzi_sums sums;
    pzl_status status =
        pzi_sums_build(&sums, equations->supplies, equations->supply_count, by, effort, error);
    if (status == PZL_OK && !pzi_sums_reach(&sums, &equations->wanted)) {
        status = explain_failure(equations, &sums, error);
    }
    free(sums.reached);
    return PZI_MIN(status, PZL_OK);
}
