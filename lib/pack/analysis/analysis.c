/* The analysis handle: making it, tallying solutions into it, and reading it as numbers. */
#include <stdlib.h>

#include "core/array.h"
#include "pack/analysis/model.h"
#include "pack/search/question.h"

static pzl_status analyse(pzl_analysis *analysis, const pzl_pack *pack, const pzi_watch *watch,
                          pzl_error **error) {
    if (pzi_watch_expired(watch)) return PZL_CANCELLED;
    analysis->pack = pzi_pack_copy(pack);
    analysis->hash = pzi_pack_hash(pack);
    analysis->touched = pzi_array_new(pack->target.count, sizeof *analysis->touched);
    if (!analysis->pack || !analysis->touched || !pzi_equations_init(&analysis->equations, pack) ||
        !pzi_bodies_init(&analysis->bodies, pack)) {
        return pzi_fail_memory(error);
    }
    analysis->pack->colour_turns = PZL_COLOUR_TURNS_MERGED; /* a position is a set of cells */
    pzl_status status =
        pzi_placements_init(&analysis->placements, analysis->pack, NULL, watch, error);
    if (status == PZL_OK) status = pzi_analysis_find_positions(analysis, watch, error);
    if (status == PZL_OK) status = pzi_analysis_rule_out(analysis, watch, error);
    return status == PZL_BUDGET_SPENT ? PZL_CANCELLED : status;
}

pzl_status pzl_analysis_new(const pzl_pack *pack, pzl_analysis **out, pzl_error **error) {
    return pzl_analysis_new_cancellable(pack, NULL, NULL, out, error);
}

pzl_status pzl_analysis_new_cancellable(const pzl_pack *pack, pzl_cancel_callback cancel,
                                        void *user, pzl_analysis **out, pzl_error **error) {
    if (out) *out = NULL;
    if (!pack || !out) return pzi_fail_null(error);
    pzl_analysis *analysis = pzi_array_new(1, sizeof *analysis);
    if (!analysis) return pzi_fail_memory(error);
    const pzi_watch watch = pzi_watch_callback(cancel, user);
    const pzl_status status = analyse(analysis, pack, &watch, error);
    if (status == PZL_OK) {
        *out = analysis;
    } else {
        pzl_analysis_free(analysis);
    }
    return status;
}

void pzl_analysis_free(pzl_analysis *analysis) {
    if (!analysis) return;
    for (size_t i = 0; i < analysis->part_count; i++) pzi_part_free(&analysis->parts[i]);
    free(analysis->parts);
    free(analysis->reasons);
    pzl_error_free(analysis->cause);
    free(analysis->position_of);
    free(analysis->position_cells);
    free(analysis->positions);
    free(analysis->touched);
    pzi_bodies_free(&analysis->bodies);
    pzi_equations_free(&analysis->equations);
    pzi_placements_free(&analysis->placements);
    pzl_pack_free(analysis->pack);
    free(analysis);
}

pzl_status pzl_analysis_diagnose(const pzl_analysis *analysis, pzl_error **error) {
    if (!analysis) return pzi_fail_null(error);
    if (!analysis->cause) return PZL_OK;
    return pzi_fail(error, PZL_ERROR_IMPOSSIBLE, "%s", pzl_error_message(analysis->cause));
}

pzl_status pzi_packing_values(const pzl_solution *solution, uint64_t hash, const int32_t **values,
                              pzl_error **error) {
    const pzl_pack *solved = pzi_solution_question(solution, &pzi_pack_question);
    if (!solved || pzi_pack_hash(solved) != hash) {
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "the solution belongs to another problem");
    }
    *values = pzl_solution_values(solution, NULL);
    return PZL_OK;
}

pzl_status pzl_analysis_tally(pzl_analysis *analysis, const pzl_solution *solution,
                              pzl_error **error) {
    if (!analysis || !solution) return pzi_fail_null(error);
    const int32_t *values = NULL;
    PZI_TRY(pzi_packing_values(solution, analysis->hash, &values, error));
    pzi_bodies_read(&analysis->bodies, analysis->pack, values);
    analysis->solutions++;
    for (size_t b = 0; b < analysis->bodies.count; b++) {
        const pzi_body *body = &analysis->bodies.list[b];
        const pzi_placement_list *list = &analysis->placements.pieces[body->piece];
        const uint32_t placement = list->first + (uint32_t)pzi_placement_find(list, body->cells);
        pzi_piece_position *position = &analysis->positions[analysis->position_of[placement]];
        position->solutions += position->last_solution != analysis->solutions;
        position->last_solution = analysis->solutions;
    }
    pzi_analysis_tally_parts(analysis);
    return PZL_OK;
}

/* The facts of one subject are numbered in a row from `first`. */
static pzl_status pick(const int64_t *facts, size_t count, pzl_fact first, pzl_fact fact,
                       int64_t *value, pzl_error **error) {
    if (fact < first || (size_t)(fact - first) >= count) {
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "there is no fact %d", fact);
    }
    *value = facts[fact - first];
    return PZL_OK;
}

pzl_status pzl_analysis_get(const pzl_analysis *analysis, pzl_fact fact, size_t index,
                            int64_t *value, pzl_error **error) {
    if (!analysis || !value) return pzi_fail_null(error);
    if (fact >= PZL_FACT_SHAPE_PLACEMENTS) {
        if (index >= analysis->part_count) {
            return pzi_fail(error, PZL_ERROR_ARGUMENT, "there is no shape %zu", index);
        }
        const pzi_part *part = &analysis->parts[index];
        const int64_t facts[] = {part->placements.count, (int64_t)part->solutions,
                                 (int64_t)part->builds, part->more_sets,
                                 (int64_t)part->solutions_in_place};
        return pick(facts, PZI_COUNT_OF(facts), PZL_FACT_SHAPE_PLACEMENTS, fact, value, error);
    }
    if (fact >= PZL_FACT_POSITION_PARITY) {
        if (index >= analysis->position_count) {
            return pzi_fail(error, PZL_ERROR_ARGUMENT, "there is no position %zu", index);
        }
        const pzi_piece_position *position = &analysis->positions[index];
        const int32_t *of = position->measures.of;
        const int64_t facts[] = {
            of[PZI_PARITY],  of[PZI_CENTERNESS],        of[PZI_INNER],
            position->piece, position->placement_count, (int64_t)position->solutions,
            position->reason};
        return pick(facts, PZI_COUNT_OF(facts), PZL_FACT_POSITION_PARITY, fact, value, error);
    }
    if (index > 0) return pzi_fail(error, PZL_ERROR_ARGUMENT, "fact %d takes only index 0", fact);
    const int32_t *of = analysis->equations.total.of;
    const int64_t facts[] = {of[PZI_PARITY],
                             of[PZI_CENTERNESS],
                             of[PZI_INNER],
                             analysis->either_sign,
                             (int64_t)analysis->solutions,
                             (int64_t)analysis->position_count,
                             (int64_t)analysis->part_count};
    return pick(facts, PZI_COUNT_OF(facts), PZL_FACT_PARITY, fact, value, error);
}

const int32_t *pzl_analysis_position_cells(const pzl_analysis *analysis, size_t position,
                                           size_t *cell_count) {
    if (cell_count) *cell_count = 0;
    if (!analysis || position >= analysis->position_count) return NULL;
    const pzi_piece_position *found = &analysis->positions[position];
    if (cell_count) *cell_count = (size_t)found->measures.of[PZI_VOLUME];
    return (const int32_t *)&analysis->position_cells[found->first_cell];
}

const char *pzl_analysis_position_reason(const pzl_analysis *analysis, size_t position) {
    if (!analysis || position >= analysis->position_count) return NULL;
    const uint32_t reason = analysis->positions[position].reason;
    return reason ? analysis->reasons[reason - 1].text : NULL;
}
