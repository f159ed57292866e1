/* Settles jobs: with the small solver where it can, and otherwise by a search of their own. */
#include <string.h>

#include "core/array.h"
#include "core/error.h"
#include "latin/batch/shuffle.h"
#include "latin/batch/worker.h"

/* The small solver cannot be stopped, so each call to it is kept short. Puzzles
 * that need more guesses go again, fewer at a time. */
enum { QUICK_GUESSES = 256, MOST_GUESSES = 4096, JOBS_WITH_MOST_GUESSES = 32 };
enum { SEARCH_SLICE = 4096, FIRST_RESTART_NODES = 4096 };

static pzl_status new_search(pzi_latin_worker *worker, const pzl_latin *puzzle, pzl_goal goal,
                             pzl_search **search) {
    pzl_error **error = &worker->error;
    PZI_TRY(pzl_latin_search(puzzle, search, error));
    PZI_TRY(pzl_search_set(*search, PZL_OPTION_GOAL, goal, error));
    PZI_TRY(pzl_search_set(*search, PZL_OPTION_KERNEL, worker->kernel, error));
    return pzl_search_set(*search, PZL_OPTION_SYMMETRY, worker->symmetry, error);
}

/* Takes up to `limit` solutions. The job is left unsettled at the search's node limit. */
static pzl_status take_solutions(pzi_latin_worker *worker, pzl_search *search, uint64_t limit,
                                 pzi_latin_job *job) {
    pzl_status status = PZL_BUDGET_SPENT;
    job->count = 0;
    while (job->count < limit && (status == PZL_BUDGET_SPENT || status == PZL_SOLUTION)) {
        if (pzi_latin_must_stop(worker)) return PZL_STOPPED;
        const pzl_solution *solution = NULL;
        status = pzl_search_next(search, SEARCH_SLICE, &solution, &worker->error);
        if (solution && job->count++ < job->room)
            memcpy(job->solutions, pzl_solution_values(solution, NULL),
                   worker->rules->cell_count * sizeof(int32_t));
    }
    job->settled = status != PZL_LIMIT_REACHED;
    return status < 0 ? status : PZL_OK;
}

static pzl_status count_solutions(pzi_latin_worker *worker, pzl_search *search,
                                  pzi_latin_job *job) {
    pzl_status status = PZL_BUDGET_SPENT;
    while (status == PZL_BUDGET_SPENT) {
        if (pzi_latin_must_stop(worker)) return PZL_STOPPED;
        status = pzl_search_count(search, SEARCH_SLICE, &job->count, &worker->error);
    }
    if (status == PZL_ERROR_OVERFLOW) job->count = UINT64_MAX;
    return status < 0 && status != PZL_ERROR_OVERFLOW ? status : PZL_OK;
}

static pzl_status search_plainly(pzi_latin_worker *worker, const pzl_latin *puzzle,
                                 pzi_latin_job *job) {
    const bool counts = job->limit > 2;
    pzl_search *search = NULL;
    pzl_status status = PZL_OK;
    if (!counts || job->room) {
        status =
            new_search(worker, puzzle, job->limit == 2 ? PZL_GOAL_UNIQUE : PZL_GOAL_ONE, &search);
        if (status == PZL_OK) status = take_solutions(worker, search, counts ? 1 : job->limit, job);
        pzl_search_free(search);
    }
    if (!counts || status != PZL_OK) return status;
    status = new_search(worker, puzzle, PZL_GOAL_ALL, &search);
    if (status == PZL_OK) status = count_solutions(worker, search, job);
    pzl_search_free(search);
    return status;
}

/* Backtracking alone, as CaDiCaL's choices differ between its versions. An unlucky start can take
 * for ever, so it restarts on a new shuffle with ever more nodes. */
static pzl_status search_at_random(pzi_latin_worker *worker, const pzl_latin *puzzle,
                                   pzi_latin_job *job) {
    pzi_random random = {job->seed};
    pzl_status status = PZL_OK;
    for (int64_t nodes = FIRST_RESTART_NODES; status == PZL_OK && !job->settled;
         nodes += nodes / 4) {
        pzi_latin_shuffle shuffle;
        pzl_latin *shuffled = pzi_latin_shuffled(puzzle, pzi_random_next(&random), &shuffle);
        if (!shuffled) return pzi_fail_memory(&worker->error);
        pzl_search *search = NULL;
        status = new_search(worker, shuffled, PZL_GOAL_ALL, &search);
        if (status == PZL_OK)
            status = pzl_search_set(search, PZL_OPTION_NODE_LIMIT, nodes, &worker->error);
        if (status == PZL_OK) status = take_solutions(worker, search, 1, job);
        if (status == PZL_OK && job->count) pzi_latin_unshuffle(&shuffle, job->solutions);
        pzl_search_free(search);
        pzl_latin_free(shuffled);
    }
    return status;
}

static pzl_status settle_by_search(pzi_latin_worker *worker, pzi_latin_job *job) {
    pzl_latin *puzzle = pzi_latin_copy(worker->rules);
    if (!puzzle) return pzi_fail_memory(&worker->error);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        const int32_t given = job->givens[cell];
        if (job->allowed) puzzle->allowed[cell] &= job->allowed[cell];
        if (given == PZL_LATIN_EMPTY) continue;
        if (puzzle->givens[cell] != PZL_LATIN_EMPTY && puzzle->givens[cell] != given)
            puzzle->allowed[cell] = 0;
        puzzle->givens[cell] = given;
    }
    const pzl_status status =
        job->seed ? search_at_random(worker, puzzle, job) : search_plainly(worker, puzzle, job);
    pzl_latin_free(puzzle);
    return status;
}

/* Gives the unsettled jobs, from `*next` on, more guesses, as many jobs as one call may have. */
static void try_harder(pzi_latin_worker *worker, size_t *next, size_t count) {
    pzi_latin_job hard[JOBS_WITH_MOST_GUESSES];
    size_t places[JOBS_WITH_MOST_GUESSES];
    size_t taken = 0;
    for (; *next < count && taken < JOBS_WITH_MOST_GUESSES; ++*next) {
        if (worker->jobs[*next].settled) continue;
        hard[taken] = worker->jobs[*next];
        if (hard[taken].seed) hard[taken].seed = pzi_hash(hard[taken].seed, 1) | 1;
        places[taken++] = *next;
    }
    pzi_latin_small_solve(worker->small, hard, taken, MOST_GUESSES);
    for (size_t i = 0; i < taken; i++) worker->jobs[places[i]] = hard[i];
}

pzl_status pzi_latin_settle(pzi_latin_worker *worker, size_t count) {
    for (size_t i = 0; i < count; i++) worker->jobs[i].settled = false;
    if (worker->small) pzi_latin_small_solve(worker->small, worker->jobs, count, QUICK_GUESSES);
    for (size_t next = 0; worker->small && next < count;) {
        if (pzi_latin_must_stop(worker)) return PZL_STOPPED;
        try_harder(worker, &next, count);
    }
    pzl_status status = PZL_OK;
    for (size_t i = 0; i < count && status == PZL_OK; i++)
        if (!worker->jobs[i].settled) status = settle_by_search(worker, &worker->jobs[i]);
    return status;
}
