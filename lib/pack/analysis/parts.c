/* The shapes that a caller asks about. Building one is a packing problem of its own, with every
 * piece optional. It is a component if, in some solution, the bodies that touch one of its
 * placements in the target have no more cubes than it has. */
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "pack/analysis/model.h"

void pzi_part_free(pzi_part *part) {
    pzl_pack_free(part->problem);
    pzi_placements_free(&part->placements);
    free(part->sets);
}

static pzl_status lend_pieces(pzl_pack *problem, const pzl_pack *pack, pzl_error **error) {
    for (size_t p = 0; p < pack->piece_count; p++) {
        const pzi_piece *piece = &pack->pieces[p];
        PZI_TRY(pzl_pack_add_piece(problem, piece->name, pzi_shape_triples(&piece->shape), NULL,
                                   piece->shape.count, error));
        PZI_TRY(pzl_pack_set_copies(problem, p, 0, piece->max_copies, error));
        PZI_TRY(pzl_pack_set_freedom(problem, p, piece->freedom, error));
    }
    return PZL_OK;
}

static pzl_status place_in_target(pzi_part *part, const pzi_shape *target, const pzi_watch *watch,
                                  pzl_error **error) {
    const pzi_shape *shape = &part->problem->target;
    pzl_pack *host = NULL;
    PZI_TRY(pzl_pack_new_on_grid(target->grid, pzi_shape_triples(target), NULL, NULL, target->count,
                                 &host, error));
    pzl_status status =
        pzl_pack_add_piece(host, NULL, pzi_shape_triples(shape), NULL, shape->count, error);
    if (status == PZL_OK) status = pzi_placements_init(&part->placements, host, NULL, watch, error);
    pzl_pack_free(host);
    return status == PZL_BUDGET_SPENT ? PZL_CANCELLED : status;
}

static int32_t find_as_given(const pzi_part *part, const pzi_shape *target) {
    const pzi_shape *shape = &part->problem->target;
    const pzi_placement_list *list = &part->placements.pieces[0];
    for (uint32_t i = 0; i < list->count; i++) {
        const uint16_t *cells = pzi_placement_cells(list, i);
        uint32_t same = 0;
        while (same < list->size &&
               pzi_cell_compare(target->cells[cells[same]], shape->cells[same]) == 0) {
            same++;
        }
        if (same == list->size) return (int32_t)i;
    }
    return -1;
}

static pzl_status init_part(pzi_part *part, const pzl_pack *pack, const int32_t *cells,
                            size_t cell_count, const pzi_watch *watch, pzl_error **error) {
    if (pzi_watch_expired(watch)) return PZL_CANCELLED;
    pzi_shape shape;
    PZI_TRY(pzi_shape_init(&shape, cells, NULL, cell_count, "the shape", error));
    pzl_status status = pzi_shape_set_grid(&shape, pack->grid, "the shape", error);
    if (status < 0) pzi_shape_free(&shape);
    PZI_TRY(status);
    PZI_TRY(pzi_pack_new(&shape, &part->problem, error));
    PZI_TRY(lend_pieces(part->problem, pack, error));
    part->hash = pzi_pack_hash(part->problem);
    status = place_in_target(part, &pack->target, watch, error);
    if (status == PZL_OK) part->as_given = find_as_given(part, &pack->target);
    return status;
}

pzl_status pzl_analysis_add_shape(pzl_analysis *analysis, const int32_t *cells, size_t cell_count,
                                  pzl_error **error) {
    return pzl_analysis_add_shape_cancellable(analysis, cells, cell_count, NULL, NULL, error);
}

pzl_status pzl_analysis_add_shape_cancellable(pzl_analysis *analysis, const int32_t *cells,
                                              size_t cell_count, pzl_cancel_callback cancel,
                                              void *user, pzl_error **error) {
    if (!analysis || !cells) return pzi_fail_null(error);
    if (analysis->solutions > 0) {
        return pzi_fail(error, PZL_ERROR_STATE,
                        "shapes must be added before solutions are tallied");
    }
    pzi_part *parts = pzi_array_grow(analysis->parts, &analysis->part_capacity,
                                     analysis->part_count + 1, sizeof *parts);
    if (!parts) return pzi_fail_memory(error);
    analysis->parts = parts;
    pzi_part part = {0};
    const pzi_watch watch = pzi_watch_callback(cancel, user);
    const pzl_status status = init_part(&part, analysis->pack, cells, cell_count, &watch, error);
    if (status == PZL_OK) {
        parts[analysis->part_count++] = part;
    } else {
        pzi_part_free(&part);
    }
    return status;
}

static pzl_status check_shape(const pzl_analysis *analysis, size_t shape, pzl_error **error) {
    if (shape < analysis->part_count) return PZL_OK;
    return pzi_fail(error, PZL_ERROR_ARGUMENT, "there is no shape %zu", shape);
}

pzl_status pzl_analysis_search_shape(const pzl_analysis *analysis, size_t shape, pzl_search **out,
                                     pzl_error **error) {
    if (out) *out = NULL;
    if (!analysis || !out) return pzi_fail_null(error);
    PZI_TRY(check_shape(analysis, shape, error));
    return pzl_pack_search(analysis->parts[shape].problem, out, error);
}

/* More copies of an earlier piece come first. */
static int compare_sets(const int32_t *a, const int32_t *b, size_t width) {
    for (size_t i = 0; i < width; i++) {
        if (a[i] != b[i]) return b[i] - a[i];
    }
    return 0;
}

/* `set` lies beyond the room that the sorted rows need. */
static void insert_set(pzi_part *part, const int32_t *set, size_t width) {
    size_t low = 0;
    for (size_t high = part->set_count; low < high;) {
        const size_t middle = (low + high) / 2;
        const int order = compare_sets(set, part->sets + middle * width, width);
        if (order == 0) return;
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    int32_t *row = part->sets + low * width;
    memmove(row + width, row, (part->set_count - low) * width * sizeof *row);
    memcpy(row, set, width * sizeof *row);
    part->more_sets |= part->set_count == PZL_ANALYSIS_MAX_SETS;
    part->set_count += !part->more_sets;
}

pzl_status pzl_analysis_tally_shape(pzl_analysis *analysis, size_t shape,
                                    const pzl_solution *solution, pzl_error **error) {
    if (!analysis || !solution) return pzi_fail_null(error);
    PZI_TRY(check_shape(analysis, shape, error));
    pzi_part *part = &analysis->parts[shape];
    const int32_t *values = NULL;
    PZI_TRY(pzi_packing_values(solution, part->hash, &values, error));
    const size_t width = part->problem->piece_count;
    int32_t *sets = pzi_array_grow(part->sets, &part->set_capacity, (part->set_count + 2) * width,
                                   sizeof *sets);
    if (!sets) return pzi_fail_memory(error);
    part->sets = sets;
    int32_t *set = sets + (part->set_count + 1) * width;
    memset(set, 0, width * sizeof *set);
    for (size_t i = 0; i < part->problem->target.count; i++) {
        set[values[2 * i]] = PZI_MAX(set[values[2 * i]], values[2 * i + 1] + 1);
    }
    insert_set(part, set, width);
    part->builds++;
    return PZL_OK;
}

const int32_t *pzl_analysis_shape_sets(const pzl_analysis *analysis, size_t shape, size_t *count) {
    const pzi_part *part =
        analysis && shape < analysis->part_count ? &analysis->parts[shape] : NULL;
    if (count) *count = part ? part->set_count * analysis->pack->piece_count : 0;
    return part ? part->sets : NULL;
}

static bool whole_bodies_fill(pzl_analysis *analysis, const uint16_t *cells, uint32_t size) {
    const pzi_bodies *bodies = &analysis->bodies;
    uint32_t cubes = 0;
    uint32_t seen = 0;
    for (; seen < size && cubes <= size; seen++) {
        const int32_t body = bodies->body_of[cells[seen]];
        if (body < 0) break;
        cubes += analysis->touched[body] ? 0 : bodies->list[body].size;
        analysis->touched[body] = true;
    }
    for (uint32_t i = 0; i < seen; i++) analysis->touched[bodies->body_of[cells[i]]] = false;
    return seen == size && cubes == size;
}

void pzi_analysis_tally_parts(pzl_analysis *analysis) {
    for (size_t p = 0; p < analysis->part_count; p++) {
        pzi_part *part = &analysis->parts[p];
        const pzi_placement_list *list = &part->placements.pieces[0];
        bool found = part->as_given >= 0 &&
                     whole_bodies_fill(
                         analysis, pzi_placement_cells(list, (uint32_t)part->as_given), list->size);
        part->solutions_in_place += found;
        for (uint32_t i = 0; i < list->count && !found; i++) {
            found = whole_bodies_fill(analysis, pzi_placement_cells(list, i), list->size);
        }
        part->solutions += found;
    }
}
