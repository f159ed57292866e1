/* Exact cover under failed allocations and sinks. */
#include <string.h>

#include "core/array.h"
#include "faults/trial.h"

static const char *const problems[] = {
    /* No colours; colours that become columns; and colours that stay clashes. */
    "a b | x\na x\nb\nx\n",
    "a b | x\na x:red\nb x:red\nb x:blue\n",
    "2|a 0:2|b | x\na x:red\na x:red\nb x:blue\n",
};

static bool solve(trial *t, pzl_goal goal) {
    const char *text = t->work->input;
    const pzl_solution *lent = NULL;
    STEP(pzl_cover_from_text(text, strlen(text), &t->own.cover, ERROR));
    STEP(pzl_cover_add_item(t->own.cover, "c", 1, 1, ERROR));
    STEP(pzl_cover_add_secondary_item(t->own.cover, "y", ERROR));
    STEP(pzl_cover_read_option(t->own.cover, "c y", 3, ERROR));
    STEP(pzl_cover_add_option(t->own.cover, (int32_t[]){2}, NULL, 1, ERROR));
    STEP(pzl_cover_diagnose(t->own.cover, ERROR));
    STEP(pzl_cover_write(t->own.cover, PZL_FORMAT_DLX, OUTPUT));
    STEP(pzl_cover_search(t->own.cover, &t->own.search, ERROR));
    STEP(pzl_search_set(t->own.search, PZL_OPTION_GOAL, goal, ERROR));
    EXPECT(pzl_search_next(t->own.search, PZL_NO_BUDGET, &lent, ERROR), PZL_SOLUTION);
    STEP(pzl_solution_write(lent, PZL_FORMAT_TEXT, OUTPUT));
    STEP(pzl_solution_write(lent, PZL_FORMAT_JSON, OUTPUT));
    return true;
}

static bool list(trial *t) { return solve(t, PZL_GOAL_ALL); }
static bool find_one(trial *t) { return solve(t, PZL_GOAL_ONE); }

static bool build_and_copy(trial *t) {
    pzl_cover *copy = NULL;
    STEP(pzl_cover_new(&t->own.cover, ERROR));
    STEP(pzl_cover_add_item(t->own.cover, NULL, 0, 2, ERROR));
    STEP(pzl_cover_add_secondary_item(t->own.cover, NULL, ERROR));
    STEP(pzl_cover_add_option(t->own.cover, (int32_t[]){0, 1}, (int32_t[]){0, 7}, 2, ERROR));
    STEP(pzl_cover_copy(t->own.cover, &copy, ERROR));
    pzl_cover_free(t->own.cover);
    t->own.cover = copy;
    STEP(pzl_cover_write(copy, PZL_FORMAT_TEXT, OUTPUT));
    return true;
}

static bool write_other_families(trial *t) {
    STEP(pzl_pack_from_catalog("soma", &t->own.pack, ERROR));
    STEP(pzl_pack_write(t->own.pack, PZL_FORMAT_DLX, OUTPUT));
    STEP(pzl_latin_from_catalog("shidoku", &t->own.latin, ERROR));
    STEP(pzl_latin_write(t->own.latin, PZL_FORMAT_DLX, OUTPUT));
    return true;
}

static void sweep_all(const workload *work) {
    ck_assert_uint_gt(sweep(work, ALLOCATION, EVERY_CHANCE), 0);
    ck_assert_uint_gt(sweep(work, EXHAUSTION, 1), 0);
    ck_assert_uint_gt(sweep(work, SINK, EVERY_CHANCE), 0);
}

START_TEST(a_cover_survives_faults) {
    sweep_all(&(workload){"list", list, problems[_i]});
    sweep_all(&(workload){"find one", find_one, problems[_i]});
}

START_TEST(building_and_copying_survive_faults) {
    sweep_all(&(workload){"build", build_and_copy, NULL});
}

START_TEST(writing_other_families_survives_faults) {
    sweep_all(&(workload){"write", write_other_families, NULL});
}

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("cover", &tests);
    tcase_add_loop_test(tests, a_cover_survives_faults, 0, PZI_COUNT_OF(problems));
    tcase_add_test(tests, building_and_copying_survive_faults);
    tcase_add_test(tests, writing_other_families_survives_faults);
    return suite;
}
