/* Designs and subsets under every fault. On one thread an interrupted search must go on to the very
 * same solutions. */
#include <string.h>

#include "core/array.h"
#include "core/random.h"
#include "faults/trial.h"

typedef struct design_case {
    const char *name;
    const char *text;
    size_t pieces; /* 0 for subsets */
    pzl_design_aim aim;
    size_t kept;
    int64_t solutions; /* after which the search is left */
    int64_t threads;
    const int32_t *start; /* for a target of 4 cells */
} design_case;

#define BOX_OF_PIECES "target 2x2x2\npolycubes 4 copies 0-2\n"

static const int32_t two_dominoes[] = {0, 0, 0, 0, 0, 1, 0, 1};

static const design_case cases[] = {
    {"a level", "target 3x3x2\n", 2, PZL_DESIGN_LEVEL, .threads = 1},
    {"a kept piece", "target 4x3\npiece L cells 0,0 1,0 0,1\n", 2, PZL_DESIGN_UNIQUE, 1, 1, 1,
     NULL},
    {"a start", "target 2x2\npiece 2x1 copies 2\n", 2, PZL_DESIGN_LEVEL, .threads = 1,
     .start = two_dominoes},
    {"subsets", BOX_OF_PIECES, .threads = 1},
    {"a level on threads", "target 3x3x2\n", 2, PZL_DESIGN_LEVEL, .threads = 3},
    {"subsets on threads", BOX_OF_PIECES, .threads = 3},
};

static int32_t note_solution(void *user, const pzl_solution *solution) {
    trial *t = user;
    const design_case *what = t->work->input;
    size_t count = 0;
    const int32_t *values = pzl_solution_values(solution, &count);
    /* Any thread's design may come first. */
    t->solution_sum += what->pieces && what->threads > 1 ? 1 : pzi_hash_values(0, values, count);
    return 0;
}

static bool begin(trial *t, const design_case *what) {
    static const size_t kept[] = {0};
    STEP(pzl_pack_from_text(what->text, strlen(what->text), 0, &t->own.pack, ERROR));
    if (what->pieces) {
        STEP(pzl_pack_search_designs(t->own.pack, what->pieces, what->aim, kept, what->kept,
                                     what->start, what->start ? PZI_COUNT_OF(two_dominoes) : 0,
                                     &t->own.search, ERROR));
    } else {
        STEP(pzl_pack_search_subsets(t->own.pack, &t->own.search, ERROR));
        STEP(pzl_search_set(t->own.search, PZL_OPTION_SYMMETRY, PZL_SYMMETRY_FULL, ERROR));
    }
    pzl_pack_free(t->own.pack);
    t->own.pack = NULL;
    watch_search(t->own.search);
    STEP(pzl_search_set(t->own.search, PZL_OPTION_THREADS, what->threads, ERROR));
    STEP(pzl_search_set(t->own.search, PZL_OPTION_MEMORY_LIMIT, t->memory_limit, ERROR));
    STEP(pzl_search_set(t->own.search, PZL_OPTION_TIME_LIMIT, LEAP_SECONDS / 2, ERROR));
    return true;
}

static bool list_all(trial *t) {
    const design_case *what = t->work->input;
    if (!begin(t, what)) return false;
    if (!what->solutions) {
        EXPECT(pzl_search_each(t->own.search, note_solution, t, ERROR), PZL_EXHAUSTED);
        return true;
    }
    for (int64_t i = 0; i < what->solutions; i++) {
        const pzl_solution *lent = NULL;
        EXPECT(pzl_search_next(t->own.search, PZL_NO_BUDGET, &lent, ERROR), PZL_SOLUTION);
        note_solution(t, lent);
    }
    return true;
}

static bool write_first(trial *t) {
    if (!begin(t, t->work->input)) return false;
    const pzl_solution *lent = NULL;
    EXPECT(pzl_search_next(t->own.search, PZL_NO_BUDGET, &lent, ERROR), PZL_SOLUTION);
    STEP(pzl_solution_copy(lent, &t->own.solution, ERROR));
    STEP(pzl_pack_from_solution(lent, &t->own.pack, ERROR));
    STEP(pzl_pack_write(t->own.pack, PZL_FORMAT_TEXT, OUTPUT));
    return fold_solution(t);
}

/* A design search delivers its best again, and a search for subsets its next. */
static bool save_and_resume(trial *t) {
    if (!begin(t, t->work->input)) return false;
    const pzl_solution *lent = NULL;
    EXPECT(pzl_search_next(t->own.search, PZL_NO_BUDGET, &lent, ERROR), PZL_SOLUTION);
    if (!resume_from_save(t)) return false;
    EXPECT(pzl_search_next(t->own.search, PZL_NO_BUDGET, &lent, ERROR), PZL_SOLUTION);
    note_solution(t, lent);
    return true;
}

enum { DENSE_CHANCES = 120, ON_ONE_THREAD = 4 };

START_TEST(searches_go_on_after_any_fault) {
    const workload work = {cases[_i].name, list_all, &cases[_i]};
    ck_assert_uint_gt(sweep(&work, ALLOCATION, DENSE_CHANCES), 0);
    ck_assert_uint_gt(sweep(&work, EXHAUSTION, 1), 0);
    ck_assert_uint_gt(sweep(&work, CANCEL, 16), 0);
    sweep(&work, cases[_i].threads > 1 ? THREAD : DEADLINE, 4);
    sweep_memory_limits(&work);
}

START_TEST(solutions_survive_failed_allocations_and_sinks) {
    const workload work = {cases[_i].name, write_first, &cases[_i]};
    ck_assert_uint_gt(sweep(&work, ALLOCATION, EVERY_CHANCE), 0);
    ck_assert_uint_gt(sweep(&work, SINK, EVERY_CHANCE), 0);
}

START_TEST(saving_and_resuming_survive_failed_allocations) {
    const workload work = {cases[_i].name, save_and_resume, &cases[_i]};
    ck_assert_uint_gt(sweep(&work, ALLOCATION, EVERY_CHANCE), 0);
}

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("design", &tests);
    tcase_add_loop_test(tests, searches_go_on_after_any_fault, 0, PZI_COUNT_OF(cases));
    tcase_add_loop_test(tests, solutions_survive_failed_allocations_and_sinks, 0, ON_ONE_THREAD);
    tcase_add_loop_test(tests, saving_and_resuming_survive_failed_allocations, 0, ON_ONE_THREAD);
    return suite;
}
