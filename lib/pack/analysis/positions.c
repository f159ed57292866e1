/* A position is an orbit of one piece's placements. A reflection that turns the piece into its
 * mirror partner, or into nothing that it can be, joins no placements. */
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "pack/analysis/model.h"

#define UNSEEN UINT32_MAX

enum { IMAGE_COST = 32 }; /* word operations for each cell of a placement's image */

typedef struct finder {
    pzl_analysis *analysis;
    pzi_pack_symmetries symmetries;
    uint16_t *scratch;
    size_t capacity;
    size_t cell_count;
    pzi_effort effort; /* only to ask the watch */
} finder;

static bool exchanges_colours(const pzi_symmetry_group *group, const pzi_equations *equations) {
    for (uint32_t member = 0; member < group->count; member++) {
        const pzi_measures *image =
            &equations->weights[pzi_symmetry_group_images(group, member)[0]];
        if (image->of[PZI_PARITY] != equations->weights[0].of[PZI_PARITY]) return true;
    }
    return false;
}

/* Points each placement of the orbit at the first, and returns how many there are. */
static uint32_t mark_orbit(const finder *find, uint32_t piece, uint32_t placement) {
    const pzi_placements *placements = &find->analysis->placements;
    const uint32_t first = placements->pieces[piece].first;
    uint32_t *marks = find->analysis->position_of + first;
    uint32_t count = 0;
    for (uint32_t member = 0; member < find->symmetries.group.count; member++) {
        if (pzi_piece_image(&find->symmetries, member, piece) != piece) continue;
        const int32_t image = pzi_placement_image(placements, &find->symmetries, member, piece,
                                                  placement, find->scratch);
        if (image < 0 || marks[image] != UNSEEN) continue;
        marks[image] = first + placement;
        count++;
    }
    return count;
}

static pzl_status add_position(finder *find, uint32_t piece, uint32_t placement,
                               pzl_error **error) {
    pzl_analysis *analysis = find->analysis;
    const pzi_placement_list *list = &analysis->placements.pieces[piece];
    if (find->cell_count + list->size > PZL_ANALYSIS_MAX_POSITION_CELLS) {
        return pzi_fail(error, PZL_ERROR_TOO_LARGE,
                        "the positions have more than %d cells in all, too many to analyse",
                        PZL_ANALYSIS_MAX_POSITION_CELLS);
    }
    pzi_piece_position *positions = pzi_array_grow(analysis->positions, &find->capacity,
                                                   analysis->position_count + 1, sizeof *positions);
    if (!positions) return pzi_fail_memory(error);
    analysis->positions = positions;
    pzi_measures measures =
        pzi_equations_weigh(&analysis->equations, pzi_placement_cells(list, placement), list->size);
    if (analysis->either_sign) measures.of[PZI_PARITY] = abs(measures.of[PZI_PARITY]);
    positions[analysis->position_count++] =
        (pzi_piece_position){piece, placement, mark_orbit(find, piece, placement),
                             .measures = measures, .first_cell = (uint32_t)find->cell_count};
    find->cell_count += list->size;
    return PZL_OK;
}

static int compare_positions(const void *left, const void *right) {
    static const int keys[] = {PZI_PARITY, PZI_CENTERNESS, PZI_INNER};
    const pzi_piece_position *a = left;
    const pzi_piece_position *b = right;
    if (a->piece != b->piece) return a->piece < b->piece ? -1 : 1;
    for (size_t i = 0; i < PZI_COUNT_OF(keys); i++) {
        const int32_t difference = a->measures.of[keys[i]] - b->measures.of[keys[i]];
        if (difference != 0) return difference;
    }
    return (a->placement > b->placement) - (a->placement < b->placement);
}

/* Sorts the positions, stores their cells, and turns each placement's mark into its position. */
static void number_positions(pzl_analysis *analysis) {
    const uint32_t numbered = UINT32_C(1) << 31;
    uint32_t *marks = analysis->position_of;
    if (analysis->position_count == 0) return;
    qsort(analysis->positions, analysis->position_count, sizeof(pzi_piece_position),
          compare_positions);
    for (uint32_t i = 0; i < analysis->position_count; i++) {
        const pzi_piece_position *position = &analysis->positions[i];
        const pzi_placement_list *list = &analysis->placements.pieces[position->piece];
        const uint16_t *cells = pzi_placement_cells(list, position->placement);
        marks[list->first + position->placement] = i | numbered;
        for (uint32_t k = 0; k < list->size; k++) {
            analysis->position_cells[position->first_cell + k] =
                analysis->pack->target.cells[cells[k]];
        }
    }
    for (uint32_t i = 0; i < analysis->placements.count; i++) {
        marks[i] = marks[i] & numbered ? marks[i] ^ numbered : marks[marks[i]];
    }
}

static pzl_status find_positions(finder *find, pzl_error **error) {
    pzl_analysis *analysis = find->analysis;
    const pzi_placements *placements = &analysis->placements;
    analysis->position_of = pzi_array_new(placements->count, sizeof *analysis->position_of);
    if (!analysis->position_of || !find->scratch) return pzi_fail_memory(error);
    memset(analysis->position_of, 0xFF, placements->count * sizeof *analysis->position_of);
    const pzl_status status = pzi_pack_symmetries_init(
        &find->symmetries, analysis->pack, PZL_SYMMETRY_FULL, NULL, find->effort.watch, error);
    if (status != PZL_OK) return status;
    analysis->either_sign = exchanges_colours(&find->symmetries.group, &analysis->equations);
    for (uint32_t piece = 0; piece < placements->piece_count; piece++) {
        const pzi_placement_list *list = &placements->pieces[piece];
        for (uint32_t i = 0; i < list->count; i++) {
            if (analysis->position_of[list->first + i] != UNSEEN) continue;
            PZI_TRY(add_position(find, piece, i, error));
            const uint64_t work = (uint64_t)IMAGE_COST * list->size * find->symmetries.group.count;
            if (!pzi_effort_goes_on(&find->effort, work)) return PZL_BUDGET_SPENT;
        }
    }
    analysis->position_cells = pzi_array_new(find->cell_count, sizeof *analysis->position_cells);
    if (!analysis->position_cells) return pzi_fail_memory(error);
    number_positions(analysis);
    return PZL_OK;
}

pzl_status pzi_analysis_find_positions(pzl_analysis *analysis, const pzi_watch *watch,
                                       pzl_error **error) {
    finder find = {analysis, .effort = {.watch = watch},
                   .scratch = pzi_array_new(analysis->pack->target.count, sizeof *find.scratch)};
    const pzl_status status = find_positions(&find, error);
    pzi_pack_symmetries_free(&find.symmetries);
    free(find.scratch);
    return status;
}
