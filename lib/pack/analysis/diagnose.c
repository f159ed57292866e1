/* The causes are tried from the plainest on: too many or too few cubes, a piece that fits nowhere,
 * a cell that nothing reaches, and totals of volume or parity that the pieces cannot make. */
#include "pack/analysis/diagnose.h"

#include <inttypes.h>
#include <stdlib.h>

#include "core/array.h"
#include "pack/analysis/equations.h"

enum { SUMS_EFFORT = 4000000 };

static pzl_status check_volume(const pzl_pack *pack, pzl_error **error) {
    uint64_t least = 0;
    uint64_t most = 0;
    for (size_t p = 0; p < pack->piece_count; p++) {
        const pzi_piece *piece = &pack->pieces[p];
        least += (uint64_t)PZI_MAX(piece->min_copies, piece->placed_count) * piece->shape.count;
        most += (uint64_t)piece->max_copies * piece->shape.count;
    }
    size_t optional = 0;
    for (size_t i = 0; i < pack->target.count; i++) {
        optional += pack->optional[i] && !pzi_pack_is_placed(pack, i);
    }
    const size_t needed = pack->target.count - PZI_MIN(optional, pack->max_holes);
    if (least > pack->target.count) {
        return pzi_fail(error, PZL_ERROR_IMPOSSIBLE,
                        "the pieces have a volume of %s%" PRIu64 ", but the target only of %zu",
                        least < most ? "at least " : "", least, pack->target.count);
    }
    if (most < needed) {
        const bool optional_cells_would_help =
            most > 0 && pack->target.count - most <= pack->max_holes;
        return pzi_fail(error, PZL_ERROR_IMPOSSIBLE,
                        "the pieces have a volume of %s%" PRIu64 ", but must fill %s%zu%s",
                        least < most ? "at most " : "", most,
                        needed < pack->target.count ? "at least " : "", needed,
                        optional_cells_would_help
                            ? "; make cells optional, as --fit does, to let them stay empty"
                            : "");
    }
    return PZL_OK;
}

typedef struct survey {
    pzi_equations equations;
    pzi_measures *choices; /* two a piece: turning and moving it can only negate its parity */
    bool *reached;         /* for each cell */
} survey;

static void survey_piece(survey *seen, const pzl_pack *pack, const pzi_placement_list *list,
                         size_t piece) {
    pzi_supply *supply = &seen->equations.supplies[piece];
    supply->choices = &seen->choices[2 * piece];
    for (uint32_t i = 0; i < list->count && supply->max > 0; i++) {
        const uint16_t *cells = pzi_placement_cells(list, i);
        if (pzi_pack_is_placed(pack, cells[0])) continue;
        int32_t parity = 0;
        for (uint32_t k = 0; k < list->size; k++) {
            parity += seen->equations.weights[cells[k]].of[PZI_PARITY];
            seen->reached[cells[k]] = true;
        }
        const size_t choice = supply->choice_count && supply->choices[0].of[PZI_PARITY] != parity;
        supply->choices[choice].of[PZI_VOLUME] = (int32_t)list->size;
        supply->choices[choice].of[PZI_PARITY] = parity;
        supply->choice_count = PZI_MAX(supply->choice_count, choice + 1);
    }
}

static pzl_status check_placements(survey *seen, const pzl_pack *pack,
                                   const pzi_placements *placements, pzl_error **error) {
    const pzi_equations *equations = &seen->equations;
    const bool begun = equations->wanted.of[PZI_VOLUME] < equations->total.of[PZI_VOLUME];
    for (size_t p = 0; p < pack->piece_count; p++) {
        survey_piece(seen, pack, &placements->pieces[p], p);
        if (equations->supplies[p].min > 0 && equations->supplies[p].choice_count == 0) {
            return pzi_fail(error, PZL_ERROR_IMPOSSIBLE, "piece %s fits nowhere in %sthe target",
                            pack->pieces[p].name, begun ? "what is left of " : "");
        }
    }
    for (size_t i = 0; i < pack->target.count; i++) {
        const bool may_stay_empty = pack->optional[i] && equations->max_holes > 0;
        if (seen->reached[i] || may_stay_empty || pzi_pack_is_placed(pack, i)) continue;
        const pzi_cell cell = pack->target.cells[i];
        return pzi_fail(error, PZL_ERROR_IMPOSSIBLE, "no piece reaches the cell at %d,%d,%d",
                        cell.x, cell.y, cell.z);
    }
    pzi_effort effort = {.left = SUMS_EFFORT};
    PZI_TRY(pzi_equations_check(equations, PZI_BY_VOLUME, &effort, error));
    PZI_TRY(pzi_equations_check(equations, PZI_BY_PARITY, &effort, error));
    return pzi_equations_check(equations, PZI_BY_VOLUME | PZI_BY_PARITY, &effort, error);
}

pzl_status pzi_pack_diagnose(const pzl_pack *pack, const pzi_placements *placements,
                             pzl_error **error) {
    PZI_TRY(check_volume(pack, error));
    survey seen = {.choices = pzi_array_new(2 * pack->piece_count, sizeof *seen.choices),
                   .reached = pzi_array_new(pack->target.count, sizeof *seen.reached)};
    const pzl_status status =
        seen.choices && seen.reached && pzi_equations_init(&seen.equations, pack)
            ? check_placements(&seen, pack, placements, error)
            : pzi_fail_memory(error);
    pzi_equations_free(&seen.equations);
    free(seen.choices);
    free(seen.reached);
    return status;
}

pzl_status pzl_pack_diagnose(const pzl_pack *pack, pzl_error **error) {
    if (!pack) return pzi_fail_null(error);
    PZI_TRY(check_volume(pack, error)); /* it needs no placements, which may be too many */
    pzi_placements placements;
    PZI_TRY(pzi_placements_init(&placements, pack, NULL, NULL, error));
    const pzl_status status = pzi_pack_diagnose(pack, &placements, error);
    pzi_placements_free(&placements);
    return status;
}
