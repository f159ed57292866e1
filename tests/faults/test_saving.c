/* Saving, resuming and taking shards, with allocations and writes failing in turn. */
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "faults/searches.h"

enum { BUDGET = 40, DENSE_ALLOCATIONS = 120 };

static int32_t ignore(void *user, const pzl_solution *solution) {
    (void)user, (void)solution;
    return 0;
}

/* Any pause or end will do. */
static pzl_status run(trial *t, bool counts, uint64_t budget) {
    const pzl_solution *solution = NULL;
    pzl_search *search = t->own.search;
    const pzl_status status = counts   ? pzl_search_count(search, budget, NULL, ERROR)
                              : budget ? pzl_search_next(search, budget, &solution, ERROR)
                                       : pzl_search_each(search, ignore, NULL, ERROR);
    return status < 0 ? status : PZL_OK;
}

static bool save_and_go_on(trial *t) {
    const posed *search = t->work->input;
    const bool counts = search->way == COUNTING;
    if (!begin_search(t, search)) return false;
    STEP(run(t, counts, counts ? BUDGET : UINT32_MAX));
    if (!resume_from_save(t)) return false;
    STEP(run(t, counts, PZL_NO_BUDGET));
    fold(t, strtoull(pzl_search_total(t->own.search), NULL, 10));
    return true;
}

static bool take_shards_in_turn(trial *t) {
    enum { SHARDS = 3 };
    uint64_t total = 0;
    if (!begin_search(t, t->work->input)) return false;
    STEP(pzl_search_set(t->own.search, PZL_OPTION_SHARD_COUNT, SHARDS, ERROR));
    for (int64_t shard = 0; shard < SHARDS; shard++) {
        STEP(pzl_search_take_shard(t->own.search, shard, ERROR));
        STEP(run(t, true, PZL_NO_BUDGET));
        total += strtoull(pzl_search_total(t->own.search), NULL, 10);
    }
    fold(t, total);
    return true;
}

/* One for each way in which work is saved. */
static const char *const case_names[] = {"Shidoku",       "uniqueness", "dominoes", "a frontier",
                                         "a loose snake", "paths",      "a cover"};

static const search_case *case_named(const char *name) {
    const search_case *what = small_cases;
    while (strcmp(what->name, name) != 0) what++;
    return what;
}

START_TEST(taking_shards_survives_failed_allocations) {
    posed search;
    pose(case_named("distinct pieces"), &search);
    const workload work = {"shards in turn", take_shards_in_turn, &search};
    ck_assert_uint_gt(sweep(&work, ALLOCATION, DENSE_ALLOCATIONS), 0);
    free_handles(&search.problem);
}

START_TEST(saving_and_resuming_survive_failed_allocations_and_sinks) {
    const search_case *what = case_named(case_names[_i]);
    posed search;
    pose(what, &search);
    for (search.way = COUNTING; search.way <= LISTING; search.way++) {
        const workload work = {what->name, save_and_go_on, &search};
        ck_assert_uint_gt(sweep(&work, ALLOCATION, DENSE_ALLOCATIONS), 0);
        ck_assert_uint_gt(sweep(&work, SINK, EVERY_CHANCE), 0);
    }
    free_handles(&search.problem);
}

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("saving", &tests);
    tcase_add_loop_test(tests, saving_and_resuming_survive_failed_allocations_and_sinks, 0,
                        PZI_COUNT_OF(case_names));
    tcase_add_test(tests, taking_shards_survives_failed_allocations);
    return suite;
}
