/* One call of each, next or count. The calling thread goes round one loop: deliver what has been
 * found, see whether anything says stop, and otherwise do a slice of planning or searching. */
#include <math.h>

#include "core/array.h"
#include "core/assert.h"
#include "core/random.h"
#include "core/system.h"
#include "search/checkpoint.h"
#include "search/picks.h"
#include "search/state.h"

enum { PLANNING_SLICE_NODES = 4096, BRIEF_TURN_NODES = 1024 };
/* A count with a limit starts in the tree, in short slices, so as not to go far past it. */
enum { FIRST_SLICE_NODES = 16, SMALL_COUNT_NODES = 16384 };
static const double progress_interval = 0.1;
/* How long `next` lets threads work ahead, so that starting them is a small part of the cost. */
static const double gathering_time = 0.01;

/* The steps below return PZL_OK for "go on", and anything else to end the call. */
typedef struct call {
    pzl_search *search;
    pzi_session *session;
    const pzi_request *request;
    uint64_t budget_ends_at; /* in nodes */
    uint64_t solution_limit;
    bool goal_rules;
    double started_at;
    double now;
    double deadline;
    bool worked;
    pzl_error *failure;
} call;

static void read_clock(call *self) {
    const double now = pzi_clock();
    self->session->seconds += now - self->now;
    self->now = now;
}

static pzl_status meet_limit(const call *self, pzl_key key) {
    self->session->limit_met = key;
    return PZL_LIMIT_REACHED;
}

static uint64_t node_ceiling(const call *self) {
    const uint64_t limit = (uint64_t)self->search->options[PZL_OPTION_NODE_LIMIT];
    return limit ? PZI_MIN(limit, self->budget_ends_at) : self->budget_ends_at;
}

static bool has_enough_solutions(const call *self) {
    if (!self->solution_limit) return false;
    const pzi_big solutions = pzi_search_solutions(self->search);
    uint64_t found = 0;
    pzi_big_to_u64(&solutions, &found);
    return found >= self->solution_limit;
}

static pzl_status check_work_left(const call *self) {
    const uint64_t nodes = pzi_search_nodes(self->search);
    const uint64_t node_limit = (uint64_t)self->search->options[PZL_OPTION_NODE_LIMIT];
    if (self->session->report.finished) return PZL_EXHAUSTED;
    if (node_limit && nodes >= node_limit) return meet_limit(self, PZL_OPTION_NODE_LIMIT);
    if (nodes >= self->budget_ends_at) return PZL_BUDGET_SPENT;
    return PZL_OK;
}

/* Whether `next` should let its threads find more before it stops them. */
static bool is_gathering(const call *self) {
    const pzi_report *report = &self->session->report;
    const uint64_t in_hand = self->session->delivered + report->queued;
    return !self->request->callback && !self->search->options[PZL_OPTION_HIGHEST_FIRST] &&
           self->worked && !report->queue_full && !report->finished &&
           self->now < self->started_at + gathering_time &&
           (!self->solution_limit || in_hand < self->solution_limit) &&
           pzi_search_nodes(self->search) < node_ceiling(self);
}

static bool holds_back(const call *self) {
    return self->request->mode == PZI_MODE_ENUMERATING &&
           self->search->options[PZL_OPTION_HIGHEST_FIRST];
}

/* Takes the next queued solution, if there is one. */
static bool collect(const call *self, pzi_found *found) {
    if (self->request->mode != PZI_MODE_ENUMERATING || !self->session->pool) return false;
    return !is_gathering(self) && pzi_pool_collect(self->session->pool, found);
}

static pzl_status after_callback(const call *self, int32_t stop) {
    return stop || self->search->freed_by_callback ? PZL_STOPPED : PZL_OK;
}

/* Makes room to keep the next solution for a replay. False if memory ran out. */
static bool reserve_history(const call *self, size_t values) {
    return !self->search->options[PZL_OPTION_REPLAY] ||
           pzi_ranking_reserve(&self->session->history, values, &self->search->memory);
}

static pzl_status deliver(const call *self, pzi_found found) {
    pzl_solution *lent = &self->search->lent;
    pzi_search_recall_solution(self->search);
    if (self->search->options[PZL_OPTION_REPLAY])
        pzi_ranking_add(&self->session->history, found, 0);
    lent->values = found.values;
    lent->count = found.count;
    lent->details = found.details;
    self->session->delivered++;
    if (!self->request->callback) return PZL_SOLUTION;
    return after_callback(self, self->request->callback(self->request->user, &self->search->lent));
}

static const int32_t *keep(pzi_session *session, pzi_found found) {
    session->has_kept = true;
    session->kept_count = found.count;
    return memcpy(session->kept, found.values, found.count * sizeof *found.values);
}

/* Keeps the solution if it is the best so far, since a save must hold that. */
static bool is_new_best(const call *self, pzi_found *found) {
    pzi_session *session = self->session;
    const int64_t rank = self->search->question->kind->rank(found->details);
    if (session->delivered && rank <= session->last_rank) return false;
    session->last_rank = rank;
    found->values = keep(session, *found);
    return true;
}

/* Whether a save needs a solution that has been delivered. */
static bool keeps_solution(const call *self) {
    const pzl_search *search = self->search;
    return search->question->kind->improves || (self->request->mode == PZI_MODE_ENUMERATING &&
                                                !self->session->plan.ops->list_remainder &&
                                                search->options[PZL_OPTION_GOAL] != PZL_GOAL_ONE);
}

static pzl_status deliver_if_new(const call *self, pzi_found found) {
    pzi_session *session = self->session;
    if (!self->search->question->kind->improves) {
        if (!session->delivered && session->pool && keeps_solution(self)) keep(session, found);
    } else if (!is_new_best(self, &found)) {
        pzi_memory_free(found.details);
        return PZL_OK;
    }
    return deliver(self, found);
}

/* A search that started afresh finds its first solution again, or another of that class. */
static pzl_status deliver_held_back(call *self) {
    pzi_session *session = self->session;
    const pzi_found next = pzi_ranking_peek(&session->held_back, 0);
    uint64_t hash = 0;
    if (!reserve_history(self, next.count) ||
        (session->may_repeat_first && !pzi_search_hash_class(self->search, next, &hash)))
        return pzi_fail_memory(&self->failure);
    const pzi_found found = pzi_ranking_take(&session->held_back);
    const bool repeats = session->may_repeat_first && hash == session->first_hash;
    session->may_repeat_first = false;
    if (!repeats) return deliver_if_new(self, found);
    pzi_memory_free(found.details);
    return PZL_OK;
}

static double next_progress_at(const call *self) {
    const pzl_search *search = self->search;
    return search->on_progress ? search->last_progress_at + progress_interval : INFINITY;
}

static pzl_status tell_progress(const call *self) {
    pzl_search *search = self->search;
    if (self->now < next_progress_at(self)) return PZL_OK;
    const int32_t stop = search->on_progress(search->progress_user, pzi_search_progress(search));
    search->last_progress_at = pzi_clock();
    return after_callback(self, stop);
}

static pzl_status start_pool(call *self, const pzi_setup *setup) {
    if (keeps_solution(self) &&
        !pzi_search_reserve_kept(self->search, self->session->plan.max_values))
        return pzi_fail_memory(&self->failure);
    pzi_session *session = self->session;
    pzi_worker_pool **idle = &session->shards.idle_pool;
    pzi_shard shard = {&session->shards.split, session->race.tree_size,
                       pzi_search_hash(self->search)};
    pzl_status status = *idle ? PZL_OK : pzi_pool_new(&session->plan, setup, idle);
    if (status == PZL_OK) status = pzi_pool_take_shard(*idle, &shard, setup);
    if (status < 0) return pzi_fail_memory(&self->failure);
    if (status != PZL_OK) return PZL_OK;
    session->pool = *idle;
    *idle = NULL;
    /* Positive as an int64_t, and never 0. */
    session->fingerprint = shard.fingerprint >> 1 | 1;
    pzi_pool_count_on(session->pool, &session->report);
    return PZL_OK;
}

/* The rival's total replaces all that the tree has counted. Each shard takes an equal part. */
static void accept_total(call *self, const pzi_settings *settings, pzi_big total) {
    pzi_session *session = self->session;
    pzi_pool_free(session->pool);
    session->pool = NULL;
    pzi_plan_clear(&session->plan);
    session->shards.whole = total;
    session->shards.whole_is_known = true;
    session->report.tally = pzi_shard_part(total, settings);
    session->report.finished = true;
    session->report.progress = 1;
    /* No split of the tree has this fingerprint. */
    if (!session->fingerprint) session->fingerprint = pzi_search_hash(self->search) >> 1 | 1;
}

static pzl_status run_rival(call *self) {
    pzl_search *search = self->search;
    pzi_session *session = self->session;
    if (session->pool) pzi_pool_rest(session->pool, &session->report);
    const uint64_t nodes = pzi_search_nodes(search);
    if (session->report.finished || nodes >= node_ceiling(self)) return PZL_OK;
    const pzi_watch watch = {.cancelled = &search->cancelled, .deadline = self->deadline};
    pzi_big total = {0};
    pzi_run run = {.budget = PZI_MIN(PLANNING_SLICE_NODES, node_ceiling(self) - nodes),
                   .tally = &total,
                   .watch = &watch,
                   .error = &self->failure};
    const pzl_status status = pzi_rival_run(&session->plan, &run, &search->memory);
    session->planning_nodes += run.nodes;
    session->race.rival_nodes += run.nodes;
    if (status == PZL_EXHAUSTED) {
        const pzi_settings settings = pzi_search_settings(search);
        accept_total(self, &settings, total);
        /* Without the note, a resumed search only has to choose the rival again. */
        if (settings.sharded)
            (void)pzi_pick_note(&(pzi_setup){.picks = &session->picks}, PZI_PICK_SPLIT,
                                &(int32_t){0}, 0);
    } else if (session->plan.rival.state) {
        const double progress = pzi_race_progress(&session->race, &session->plan.rival);
        session->race.progress = fmax(session->race.progress, progress);
    }
    return PZI_MIN(status, PZL_OK);
}

/* Where the two cannot race, the rival has its try before the tree is split. */
static pzl_status begin_exploring(call *self, const pzi_setup *setup) {
    pzi_plan *plan = &self->session->plan;
    if (self->session->shards.whole_is_known) {
        accept_total(self, &setup->settings, self->session->shards.whole);
        return PZL_OK;
    }
    if (!plan->rival.state) return start_pool(self, setup);
    if (!pzi_technique_allowed(&setup->settings, PZI_TECHNIQUE_RACE)) return run_rival(self);
    if (!setup->settings.sharded) return start_pool(self, setup);
    const pzl_status verdict = pzi_race_judge_for_shards(&self->session->race, plan, setup);
    if (verdict == PZL_OK) return run_rival(self);
    if (verdict == PZL_LIMIT_REACHED) pzi_plan_drop_rival(plan);
    return verdict < 0 ? pzi_fail_memory(&self->failure) : PZL_OK;
}

static pzl_status prepare(call *self) {
    pzl_search *search = self->search;
    pzi_session *session = self->session;
    const pzi_watch watch = {.cancelled = &search->cancelled, .deadline = self->deadline};
    pzi_setup setup = {
        .settings = pzi_search_settings(search),
        .memory = &search->memory,
        .budget = PZI_MIN(PLANNING_SLICE_NODES, node_ceiling(self) - pzi_search_nodes(search)),
        .watch = &watch,
        .picks = &session->picks};
    if (session->planned && session->saved_work) {
        PZI_TRY(pzi_search_take_up_work(search, &setup, &self->failure));
        return PZL_OK;
    }
    if (session->planned) return begin_exploring(self, &setup);

    const pzi_question *question = search->question;
    const pzl_status status =
        question->kind->plan(question->data, &setup, &session->plan, &self->failure);
    session->planning_nodes += setup.nodes;
    session->planned = status == PZL_OK;
    PZI_ASSERT(!session->planned || (session->plan.ops && session->plan.divisor > 0));
    PZI_ASSERT(!session->planned || !setup.settings.sharded || session->plan.divisor == 1);
    if (status >= 0) return PZL_OK;
    pzi_plan_clear(&session->plan);
    return status;
}

/* Where CaDiCaL pauses changes what it finds, so a search with a goal finishes its slice before
 * progress is told. */
static double pause_at(const call *self) {
    if (self->search->options[PZL_OPTION_GOAL] != PZL_GOAL_ALL &&
        !self->search->options[PZL_OPTION_APART])
        return self->deadline;
    return fmin(self->deadline, next_progress_at(self));
}

static pzl_status explore(call *self) {
    pzi_session *session = self->session;
    const pzi_report *report = &session->report;
    const pzi_turn turn = pzi_race_turn(&session->race, &session->plan.rival, report);
    const bool may_end_soon = self->solution_limit && self->request->mode == PZI_MODE_COUNTING &&
                              report->nodes < SMALL_COUNT_NODES;
    if (turn == PZI_TURN_RIVAL && !may_end_soon) return run_rival(self);
    uint64_t ceiling = node_ceiling(self) - session->planning_nodes;
    if (turn == PZI_TURN_TREE_BRIEFLY) ceiling = PZI_MIN(ceiling, report->nodes + BRIEF_TURN_NODES);
    if (may_end_soon)
        ceiling = PZI_MIN(ceiling, report->nodes + report->nodes / 4 + FIRST_SLICE_NODES);
    self->worked = true;
    return pzi_pool_step(session->pool, ceiling, pause_at(self), &session->report, &self->failure);
}

static pzl_status work(call *self) { return self->session->pool ? explore(self) : prepare(self); }

static bool is_late(const call *self) {
    return self->now >= self->deadline && !self->session->report.finished;
}

/* Whether the search can go no further in this call, whatever its budget. */
static bool is_at_end(const call *self) {
    const uint64_t node_limit = (uint64_t)self->search->options[PZL_OPTION_NODE_LIMIT];
    return self->session->report.finished || is_late(self) ||
           (node_limit && pzi_search_nodes(self->search) >= node_limit);
}

/* Solutions wait in a ranking until the search is at its end. */
static pzl_status take_turn_holding_back(call *self) {
    pzi_session *session = self->session;
    pzi_ranking *ranking = &session->held_back;
    const bool at_end = is_at_end(self);
    /* Workers that went on would find solutions after lower ones were delivered. */
    if (at_end && session->pool) pzi_pool_rest(session->pool, &session->report);
    const bool has_room = !session->pool || pzi_ranking_reserve(ranking, session->plan.max_values,
                                                                &self->search->memory);
    pzi_found found;
    if (has_room && collect(self, &found)) {
        pzi_ranking_add(ranking, found, self->search->question->kind->rank(found.details));
        return PZL_OK;
    }
    /* Where memory cuts a search short, a limit on nodes still gets what it has found. */
    const bool may_deliver = at_end && (has_room || !session->report.finished);
    if (may_deliver && ranking->count > 0) return deliver_held_back(self);
    if (!has_room) return pzi_fail_memory(&self->failure);
    if (is_late(self)) return meet_limit(self, PZL_OPTION_TIME_LIMIT);
    const pzl_status work_left = check_work_left(self);
    return work_left == PZL_OK ? work(self) : work_left;
}

/* A solution that may be a repeat waits in the ranking, since telling that can fail. */
static pzl_status collect_or_work(call *self) {
    pzi_session *session = self->session;
    const size_t values = session->plan.max_values;
    if (session->pool &&
        !(session->may_repeat_first ? pzi_ranking_reserve(&session->held_back, values, NULL)
                                    : reserve_history(self, values)))
        return pzi_fail_memory(&self->failure);
    pzi_found found;
    if (!collect(self, &found)) {
        const pzl_status work_left = check_work_left(self);
        return work_left == PZL_OK ? work(self) : work_left;
    }
    if (!session->may_repeat_first) return deliver_if_new(self, found);
    pzi_ranking_add(&session->held_back, found, 0);
    return PZL_OK;
}

static pzl_status take_turn(call *self) {
    const pzl_status told = tell_progress(self);
    if (told != PZL_OK) return told;
    if (atomic_load(&self->search->cancelled)) return PZL_CANCELLED;
    if (has_enough_solutions(self))
        return self->goal_rules ? PZL_GOAL_MET : meet_limit(self, PZL_OPTION_SOLUTION_LIMIT);
    if (holds_back(self)) return take_turn_holding_back(self);
    if (is_late(self)) return meet_limit(self, PZL_OPTION_TIME_LIMIT);
    if (self->session->held_back.count > 0) return deliver_held_back(self);
    return collect_or_work(self);
}

pzl_status pzi_search_settle(pzl_search *search, pzl_status status, pzl_error **failure,
                             pzl_error **error) {
    const bool refused = atomic_exchange(&search->memory.refused, false);
    if (status == PZL_ERROR_MEMORY && refused) {
        search->session.limit_met = PZL_OPTION_MEMORY_LIMIT;
        status = PZL_LIMIT_REACHED;
    }
    pzi_error_move(status < 0 ? error : NULL, failure);
    return status;
}

static call begin_call(pzl_search *search, const pzi_request *request) {
    const uint64_t nodes = pzi_search_nodes(search);
    const bool bounded = request->budget != PZL_NO_BUDGET && request->budget < UINT64_MAX - nodes;
    call self = {.search = search,
                 .session = &search->session,
                 .request = request,
                 .budget_ends_at = bounded ? nodes + request->budget : UINT64_MAX,
                 .deadline = INFINITY};
    self.solution_limit = pzi_search_solution_limit(search, &self.goal_rules);
    self.started_at = self.now = pzi_clock();
    if (search->time_limit > 0)
        self.deadline = self.now + (search->time_limit - search->session.seconds);
    if (search->session.seconds == 0) search->last_progress_at = self.now;
    return self;
}

pzl_status pzi_search_drive(pzl_search *search, const pzi_request *request, pzl_error **error) {
    if (search->session.exhausted) return PZL_EXHAUSTED;
    call self = begin_call(search, request);
    search->running = true;
    search->session.limit_met = 0;
    pzl_status status = PZL_OK;
    while (status == PZL_OK) {
        status = take_turn(&self);
        read_clock(&self);
    }
    if (search->session.pool) pzi_pool_rest(search->session.pool, &search->session.report);
    search->session.exhausted = status == PZL_EXHAUSTED;
    search->running = false;
    return pzi_search_settle(search, status, &self.failure, error);
}
