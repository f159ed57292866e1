/* The batch handle, and solving many puzzles. */
#include <stdlib.h>

#include "core/array.h"
#include "core/error.h"
#include "latin/batch/worker.h"

pzl_status pzl_latin_batch_new(const pzl_latin *rules, pzl_latin_batch **out, pzl_error **error) {
    if (out) *out = NULL;
    if (!rules || !out) return pzi_fail_null(error);
    pzl_latin_batch *batch = pzi_array_new(1, sizeof *batch);
    if (!batch) return pzi_fail_memory(error);
    pzl_status status = pzl_latin_copy(rules, &batch->rules, error);
    if (status == PZL_OK) status = pzl_latin_search(rules, &batch->options, error);
    if (status == PZL_OK)
        *out = batch;
    else
        pzl_latin_batch_free(batch);
    return status;
}

void pzl_latin_batch_free(pzl_latin_batch *batch) {
    if (!batch) return;
    pzl_latin_free(batch->rules);
    pzl_search_free(batch->options);
    free(batch);
}

pzl_status pzl_latin_batch_set(pzl_latin_batch *batch, pzl_key key, int64_t value,
                               pzl_error **error) {
    if (!batch) return pzi_fail_null(error);
    if (key != PZL_OPTION_SYMMETRY && key != PZL_OPTION_GOAL && key != PZL_OPTION_THREADS &&
        key != PZL_OPTION_KERNEL && key != PZL_OPTION_SEED)
        return pzi_fail(error, PZL_ERROR_ARGUMENT,
                        "a batch takes only the symmetry, goal, threads, kernel and seed");
    return pzl_search_set(batch->options, key, value, error);
}

typedef struct request {
    const int32_t *givens;
    const uint64_t *allowed;
    uint64_t limit;
    uint64_t seed;
    uint64_t *counts;
    int32_t *solutions;
} request;

static pzl_status solve_run(pzi_latin_worker *worker, const void *context, size_t first,
                            size_t count) {
    const request *asked = context;
    const size_t cells = worker->rules->cell_count;
    for (size_t i = 0; i < count; i++)
        worker->jobs[i] = (pzi_latin_job){
            .givens = asked->givens + (first + i) * cells,
            .allowed = asked->allowed ? asked->allowed + (first + i) * cells : NULL,
            .limit = asked->limit,
            .seed = asked->seed,
            .solutions = asked->solutions ? asked->solutions + (first + i) * cells : NULL,
            .room = asked->solutions != NULL};
    const pzl_status status = pzi_latin_settle(worker, count);
    for (size_t i = 0; i < count && status == PZL_OK; i++) {
        const pzi_latin_job *job = &worker->jobs[i];
        asked->counts[first + i] = job->count;
        for (size_t cell = 0; job->room && !job->count && cell < cells; cell++)
            job->solutions[cell] = PZL_LATIN_EMPTY;
    }
    return status;
}

static pzl_status check_givens(const pzl_latin *rules, const int32_t *givens, size_t count,
                               pzl_error **error) {
    for (size_t i = 0; i < count; i++)
        if (givens[i] < PZL_LATIN_EMPTY || givens[i] >= (int32_t)rules->order)
            return pzi_fail(error, PZL_ERROR_ARGUMENT,
                            "symbol %d in puzzle %zu, counted from 0, is not from -1 to %zu",
                            givens[i], i / rules->cell_count, rules->order - 1);
    return PZL_OK;
}

pzl_status pzl_latin_batch_solve(const pzl_latin_batch *batch, const int32_t *givens,
                                 const uint64_t *allowed, size_t count, uint64_t *counts,
                                 int32_t *solutions, pzl_progress_callback progress, void *user,
                                 pzl_error **error) {
    if (!batch || (count && (!givens || !counts))) return pzi_fail_null(error);
    if (count > SIZE_MAX / sizeof *allowed / batch->rules->cell_count)
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "no array holds %zu puzzles", count);
    PZI_TRY(check_givens(batch->rules, givens, count * batch->rules->cell_count, error));
    const int64_t goal = pzi_latin_batch_option(batch, PZL_OPTION_GOAL);
    request asked = {.givens = givens, .allowed = allowed, .limit = goal == PZL_GOAL_ONE ? 1 : 2};
    if (goal == PZL_GOAL_ALL) asked.limit = UINT64_MAX;
    if (goal == PZL_GOAL_ONE && solutions)
        asked.seed = (uint64_t)pzi_latin_batch_option(batch, PZL_OPTION_SEED);
    asked.counts = counts;
    asked.solutions = solutions;
    const pzi_latin_work work = {
        .task = solve_run,
        .context = &asked,
        .count = count,
        .symmetry = (pzl_symmetry)pzi_latin_batch_option(batch, PZL_OPTION_SYMMETRY),
        .progress = progress,
        .user = user};
    return pzi_latin_share_work(batch, &work, error);
}
