/* Judges each call of a trial, and sweeps a fault across a workload. */
#include "faults/trial.h"

#include <stdlib.h>
#include <string.h>

#include "core/random.h"

void free_handles(handles *all) {
    watch_search(NULL);
    /* Problems go first, as what was made from them must not need them. */
    pzl_latin_free(all->latin);
    pzl_pack_free(all->pack);
    pzl_snake_free(all->snake);
    pzl_cover_free(all->cover);
    pzl_cube_graph_free(all->graph);
    pzl_analysis_free(all->analysis);
    pzl_search_free(all->search);
    pzl_solution_free(all->solution);
    pzl_error_free(all->error);
    *all = (handles){0};
}

static void require(const trial *t, bool condition, const char *subject, const char *complaint) {
    static const char *const faults[] = {"no fault", "allocation", "exhaustion", "operator new",
                                         "thread",   "sink",       "cancel",     "deadline"};
    if (condition) return;
    disarm();
    ck_abort_msg("%s, %s at chance %ju, memory limit %jd: %s: %s (last error: %s)", t->work->name,
                 faults[t->fault], (uintmax_t)t->chance, (intmax_t)t->memory_limit, subject,
                 complaint, pzl_error_message(t->own.error));
}

void fold(trial *t, uint64_t value) { t->digest = pzi_hash(t->digest, value); }

int32_t fold_bytes(void *user, const char *bytes, size_t length) {
    trial *t = user;
    require(t, t->fault != SINK || t->interrupted || !has_struck(), "the sink",
            "called again after it failed");
    if (strikes(SINK)) return 1;
    uint64_t digest = t->digest;
    for (size_t i = 0; i < length; i++) digest = digest * 1000003 + (unsigned char)bytes[i];
    t->digest = digest;
    return 0;
}

bool fold_solution(trial *t) {
    const bool has_picture = pzl_solution_family(t->own.solution) != PZL_FAMILY_COVER;
    const pzl_format last = has_picture ? PZL_FORMAT_SVG : PZL_FORMAT_JSON;
    for (pzl_format format = PZL_FORMAT_TEXT; format <= last; format++)
        STEP(pzl_solution_write(t->own.solution, format, OUTPUT));
    pzl_solution_free(t->own.solution);
    t->own.solution = NULL;
    return true;
}

static struct {
    char bytes[1 << 16];
    size_t length;
} saved;

static int32_t keep_saved(void *t, const char *bytes, size_t length) {
    const uint64_t digest = ((trial *)t)->digest;
    if (fold_bytes(t, bytes, length)) return 1;
    ((trial *)t)->digest = digest; /* the bytes hold the time */
    if (saved.length + length > sizeof saved.bytes) abort();
    memcpy(saved.bytes + saved.length, bytes, length);
    saved.length += length;
    return 0;
}

static pzl_status save(trial *t) {
    saved.length = 0;
    return pzl_search_save(t->own.search, keep_saved, t, ERROR);
}

bool resume_from_save(trial *t) {
    STEP(save(t));
    STEP(pzl_search_reset(t->own.search, ERROR));
    STEP(pzl_search_resume(t->own.search, saved.bytes, saved.length, ERROR));
    return true;
}

static bool raise_memory_limit(trial *t) {
    int64_t limit = 0;
    pzl_search_get(t->own.search, PZL_STAT_LIMIT, &limit, NULL);
    if (limit != PZL_OPTION_MEMORY_LIMIT) return false;
    t->memory_limit *= 2;
    return pzl_search_set(t->own.search, PZL_OPTION_MEMORY_LIMIT, t->memory_limit, NULL) == PZL_OK;
}

/* Whether the fault accounts for this status. If so, it is lifted. */
static bool lift_fault(trial *t, pzl_status status, pzl_status expected) {
    static const pzl_status symptoms[] = {
        [ALLOCATION] = PZL_ERROR_MEMORY, [EXHAUSTION] = PZL_ERROR_MEMORY,
        [CXX_NEW] = PZL_ERROR_MEMORY,    [THREAD] = PZL_ERROR_SYSTEM,
        [SINK] = PZL_ERROR_WRITE,        [CANCEL] = PZL_CANCELLED,
        [DEADLINE] = PZL_LIMIT_REACHED};
    if (t->fault == NO_FAULT || t->interrupted || !has_struck()) return false;
    const bool message_lost =
        status < 0 && status == expected && symptoms[t->fault] == PZL_ERROR_MEMORY;
    if (status != symptoms[t->fault] && !message_lost) return false;
    disarm();
    pzl_search_uncancel(t->own.search);
    pzl_search_set(t->own.search, PZL_OPTION_TIME_LIMIT, 0, NULL);
    return true;
}

verdict judge(trial *t, pzl_status status, pzl_status expected, const char *call) {
    require(t, status >= 0 || pzl_error_status(t->own.error) == status, call,
            "the error has another status than the call");
    if ((status == PZL_LIMIT_REACHED && raise_memory_limit(t)) || lift_fault(t, status, expected)) {
        t->interrupted = true;
        t->digest = t->digest_before_call;
        return t->gives_up ? GIVE_UP : CALL_AGAIN;
    }
    require(t, status == expected, call, pzl_status_name(status));
    if (status < 0)
        for (const char *c = pzl_error_message(t->own.error); *c; c++) fold(t, (unsigned char)*c);
    return GO_ON;
}

/* False if the trial gave up. */
static bool run(trial *t) {
    const int64_t blocks = live_blocks();
    arm(t->fault, t->chance);
    const bool finished = t->work->run(t);
    free_handles(&t->own);
    disarm();
    require(t, live_blocks() == blocks, "memory", "leaked");
    fold(t, t->solution_sum);
    return finished;
}

uint64_t digest_of(const workload *work) {
    trial t = {.work = work};
    run(&t);
    return t.digest;
}

/* Returns whether a call was interrupted. */
static bool go_on_and_give_up(const trial *plan, uint64_t digest) {
    trial t = *plan;
    run(&t);
    require(&t, t.digest == digest, "the result", "differs from an undisturbed one");
    if (!t.interrupted) return false;
    t = *plan;
    t.gives_up = true;
    run(&t);
    return true;
}

uint64_t sweep(const workload *work, fault kind, uint64_t dense) {
    const uint64_t digest = digest_of(work);
    trial plan = {.work = work, .fault = kind, .chance = 1};
    uint64_t strikes = 0;
    while (go_on_and_give_up(&plan, digest) || has_struck()) {
        strikes++;
        plan.chance += plan.chance < dense ? 1 : 1 + plan.chance / 3;
    }
    return strikes;
}

void sweep_memory_limits(const workload *work) {
    const uint64_t digest = digest_of(work);
    trial plan = {.work = work, .memory_limit = 64};
    while (go_on_and_give_up(&plan, digest)) plan.memory_limit += plan.memory_limit * 2 / 3;
}

void sweep_long_search(const workload *work, fault kind) {
    if (kind == NO_FAULT)
        sweep_memory_limits(work);
    else
        ck_assert_uint_gt(sweep(work, kind, kind == ALLOCATION ? EVERY_CHANCE : 1), 0);
}
