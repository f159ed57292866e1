/* The search handle's life, and its three doors. */
#include <math.h>
#include <stdlib.h>

#include "core/assert.h"
#include "core/system.h"
#include "search/state.h"

_Static_assert(ATOMIC_BOOL_LOCK_FREE == 2, "cancelling must be safe in a signal handler");

pzi_watch pzi_watch_callback(pzl_cancel_callback cancel, void *user) {
    return (pzi_watch){.deadline = INFINITY, .cancel = cancel, .user = user};
}

bool pzi_watch_expired(const pzi_watch *watch) {
    if (!watch) return false;
    if (watch->cancel) return watch->cancel(watch->user) != 0;
    return (watch->cancelled && atomic_load(watch->cancelled)) ||
           (watch->halted && atomic_load(watch->halted)) || pzi_clock() >= watch->deadline;
}

void pzi_plan_drop_rival(pzi_plan *plan) {
    if (plan->rival.state) plan->rival.ops->free(plan->rival.state);
    plan->rival.state = NULL;
}

uint32_t pzi_no_children(void *walker) {
    (void)walker;
    return 0;
}

bool pzi_no_fork(const void *walker, size_t depth, pzi_fork *fork) {
    (void)walker, (void)depth, (void)fork;
    return false;
}

void pzi_plan_clear(pzi_plan *plan) {
    pzi_plan_drop_rival(plan);
    if (plan->tree && plan->free_tree) plan->free_tree(plan->tree);
    *plan = (pzi_plan){.factor = pzi_big_from(1), .divisor = 1};
}

void pzi_search_recall_solution(pzl_search *search) {
    if (!search->options[PZL_OPTION_REPLAY]) pzi_memory_free(search->lent.details);
    search->lent.details = NULL;
}

void pzi_search_clear_session(pzl_search *search) {
    pzi_search_recall_solution(search);
    pzi_ranking_free(&search->session.history);
    pzi_memory_free(search->session.saved_work);
    pzi_memory_free(search->session.picks);
    pzi_memory_free(search->session.kept);
    pzi_ranking_free(&search->session.held_back);
    pzi_pool_free(search->session.pool);
    pzi_pool_free(search->session.shards.idle_pool);
    pzi_split_clear(&search->session.shards.split);
    pzi_plan_clear(&search->session.plan);
    PZI_ASSERT(atomic_load(&search->memory.used) == 0);
    search->session = (pzi_session){.plan = search->session.plan,
                                    .tree_version = search->question->kind->tree_version};
    atomic_store(&search->memory.peak, 0);
    atomic_store(&search->techniques_used, 0);
}

void pzi_search_leave_shard(pzl_search *search) {
    pzi_session *session = &search->session;
    const pzi_mode mode = session->mode;
    const uint32_t tree_version = session->tree_version;
    pzi_details *picks = session->picks;
    /* A resumed plan may hold work of its shard, and a whole search has no further one. */
    if (session->resumed || search->options[PZL_OPTION_SHARD_COUNT] == 1) {
        session->picks = NULL;
        pzi_search_clear_session(search);
        session->mode = mode;
        session->tree_version = tree_version;
        session->picks = picks;
        return;
    }
    pzi_search_recall_solution(search);
    pzi_ranking_free(&session->history);
    pzi_ranking_free(&session->held_back);
    if (session->pool && session->exhausted)
        session->shards.idle_pool = session->pool;
    else
        pzi_pool_free(session->pool);
    *session = (pzi_session){.mode = mode,
                             .plan = session->plan,
                             .planned = session->planned,
                             .race.tree_size = session->race.tree_size,
                             .shards = session->shards,
                             .signature = session->signature,
                             .tree_version = tree_version,
                             .picks = picks,
                             .kept = session->kept,
                             .kept_room = session->kept_room};
}

pzl_status pzi_search_new(const pzi_question_kind *kind, void *question, pzl_search **out,
                          pzl_error **error) {
    *out = NULL;
    pzi_question *shared = pzi_question_new(kind, question);
    pzl_search *search = shared ? calloc(1, sizeof *search) : NULL;
    if (!search) {
        pzi_question_release(shared);
        return pzi_fail_memory(error);
    }
    search->question = search->lent.question = shared;
    pzi_options_init(search);
    pzi_search_clear_session(search);
    *out = search;
    return PZL_OK;
}

void pzl_search_free(pzl_search *search) {
    if (!search) return;
    if (search->running) {
        search->freed_by_callback = true;
        return;
    }
    pzi_search_clear_session(search);
    pzi_question_release(search->question);
    free(search);
}

pzl_status pzi_search_check_idle(const pzl_search *search, pzl_error **error) {
    if (!search) return pzi_fail(error, PZL_ERROR_ARGUMENT, "the search is a NULL pointer");
    if (search->running)
        return pzi_fail(error, PZL_ERROR_STATE,
                        "a search cannot be run or changed from its own callback");
    return PZL_OK;
}

pzl_status pzl_search_reset(pzl_search *search, pzl_error **error) {
    PZI_TRY(pzi_search_check_idle(search, error));
    pzi_search_clear_session(search);
    pzl_search_uncancel(search);
    return PZL_OK;
}

void pzl_search_cancel(pzl_search *search) {
    if (search) atomic_store(&search->cancelled, true);
}

void pzl_search_uncancel(pzl_search *search) {
    if (search) atomic_store(&search->cancelled, false);
}

pzl_status pzl_search_on_progress(pzl_search *search, pzl_progress_callback callback, void *user,
                                  pzl_error **error) {
    PZI_TRY(pzi_search_check_idle(search, error));
    search->on_progress = callback;
    search->progress_user = user;
    return PZL_OK;
}

static pzl_status enter(pzl_search *search, pzi_mode mode, pzl_error **error) {
    PZI_TRY(pzi_search_check_idle(search, error));
    if (search->session.mode != PZI_MODE_NEW && search->session.mode != mode)
        return pzi_fail(error, PZL_ERROR_STATE, "this search has begun %s; reset it first",
                        mode == PZI_MODE_COUNTING ? "enumerating" : "counting");
    search->session.mode = mode;
    return PZL_OK;
}

static pzl_status leave(pzl_search *search, pzl_status status) {
    if (search->freed_by_callback) pzl_search_free(search);
    return status;
}

pzl_status pzl_search_each(pzl_search *search, pzl_solution_callback callback, void *user,
                           pzl_error **error) {
    if (!callback) return pzi_fail_null(error);
    const pzi_request request = {PZI_MODE_ENUMERATING, PZL_NO_BUDGET, callback, user};
    PZI_TRY(enter(search, request.mode, error));
    return leave(search, pzi_search_drive(search, &request, error));
}

pzl_status pzl_search_next(pzl_search *search, uint64_t budget, const pzl_solution **solution,
                           pzl_error **error) {
    if (!solution) return pzi_fail_null(error);
    *solution = NULL;
    const pzi_request request = {.mode = PZI_MODE_ENUMERATING, .budget = budget};
    PZI_TRY(enter(search, request.mode, error));
    const pzl_status status = pzi_search_drive(search, &request, error);
    if (status == PZL_SOLUTION) *solution = &search->lent;
    return leave(search, status);
}

pzl_status pzl_search_count(pzl_search *search, uint64_t budget, uint64_t *total,
                            pzl_error **error) {
    if (total) *total = 0;
    const pzi_request request = {.mode = PZI_MODE_COUNTING, .budget = budget};
    PZI_TRY(enter(search, request.mode, error));
    pzl_status status = pzi_search_drive(search, &request, error);
    const pzi_big solutions = pzi_search_solutions(search);
    if (status >= 0 && solutions.overflowed)
        status =
            pzi_fail(error, PZL_ERROR_OVERFLOW, "the count passes %d bits", 32 * PZI_BIG_LIMBS);
    if (total && !pzi_big_to_u64(&solutions, total) && status >= 0)
        status = pzi_fail(error, PZL_ERROR_OVERFLOW,
                          "the count passes 64 bits; read it with pzl_search_total");
    return leave(search, status);
}
