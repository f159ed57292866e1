/* The search handle's state machine, options and limits. */
#include <math.h>
#include <stdlib.h>

#include "search/toy.h"

static pzl_status count(pzl_search *search, uint64_t *total) {
    return pzl_search_count(search, PZL_NO_BUDGET, total, &test_error);
}

static int32_t tally(void *seen, const pzl_solution *solution) {
    (void)solution;
    ++*(uint64_t *)seen;
    return 0;
}

START_TEST(random_trees_keep_the_contract) {
    const toy shape = {.seed = _i,
                       .depth = _i % 9,
                       .least_children = _i % 2,
                       .most_children = 4,
                       .planning_nodes = _i};
    pzl_search *search = toy_search(shape);
    assert_search_contract(search, toy_solutions(shape));
    pzl_search_free(search);
}
END_TEST

START_TEST(the_first_call_fixes_the_mode) {
    pzl_search *search = toy_search(SMALL_TOY);
    const pzl_solution *solution = NULL;
    assert_status(pzl_search_next(search, PZL_NO_BUDGET, &solution, &test_error), PZL_SOLUTION);
    assert_fails(count(search, NULL), PZL_ERROR_STATE, "begun enumerating");
    assert_fails(pzl_search_set(search, PZL_OPTION_THREADS, 2, &test_error), PZL_ERROR_STATE,
                 "reset");
    set_option(search, PZL_OPTION_NODE_LIMIT, 1000000);
    ck_assert_uint_eq(count_all(search), toy_solutions(SMALL_TOY));
    assert_status(count(search, NULL), PZL_EXHAUSTED);
    assert_fails(pzl_search_next(search, 1, &solution, &test_error), PZL_ERROR_STATE, "counting");
    ck_assert_ptr_null(solution);
    ck_assert_double_eq(get_real(search, PZL_STAT_PROGRESS), 1);
    pzl_search_free(search);
}
END_TEST

START_TEST(wrong_options_are_refused) {
    static const struct {
        pzl_key key;
        int64_t value;
        const char *words;
    } cases[] = {{0, 0, "not the key"},
                 {PZL_OPTION_THREADS, -1, "from 0 to 1024"},
                 {PZL_OPTION_SHARD_INDEX, 1, "from 0 to 0"},
                 {PZL_OPTION_SHARD_COUNT, 0, "from 1 to"},
                 {PZL_OPTION_REVERSAL, 1, "does not apply to a toy search"},
                 {PZL_OPTION_SYMMETRY, PZL_SYMMETRY_FULL, "\"full\" does not apply"},
                 {PZL_STAT_NODES, 1, "only be read"}};
    pzl_search *search = toy_search(SMALL_TOY);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_fails(pzl_search_set(search, cases[i].key, cases[i].value, &test_error),
                     PZL_ERROR_ARGUMENT, cases[i].words);
    assert_fails(pzl_search_set_real(search, PZL_OPTION_THREADS, 2, &test_error),
                 PZL_ERROR_ARGUMENT, "is an integer");
    assert_fails(pzl_search_set_real(search, PZL_OPTION_TIME_LIMIT, NAN, &test_error),
                 PZL_ERROR_ARGUMENT, "0 or more");
    int64_t value = 0;
    assert_fails(pzl_search_get(search, PZL_STAT_SECONDS, &value, &test_error), PZL_ERROR_ARGUMENT,
                 "is real");
    ck_assert_int_eq(get_integer(search, PZL_OPTION_THREADS), 1);
    ck_assert_int_ne(get_integer(search, PZL_STAT_KERNEL), PZL_KERNEL_AUTO);
    pzl_search_free(search);
}
END_TEST

START_TEST(a_solution_limit_is_exact_and_can_be_raised) {
    const bool counting = _i % 2;
    pzl_search *search = toy_search(MEDIUM_TOY);
    set_option(search, PZL_OPTION_THREADS, 1 + _i / 2);
    uint64_t total = 0;
    for (int64_t limit = 1; limit < 20000; limit *= 7) {
        set_option(search, PZL_OPTION_SOLUTION_LIMIT, limit);
        assert_status(counting ? count(search, &total)
                               : pzl_search_each(search, tally, &total, NULL),
                      PZL_LIMIT_REACHED);
        ck_assert_uint_eq(total, limit);
        ck_assert_int_eq(get_integer(search, PZL_STAT_SOLUTIONS), limit);
        ck_assert_int_eq(get_integer(search, PZL_STAT_LIMIT), PZL_OPTION_SOLUTION_LIMIT);
    }
    set_option(search, PZL_OPTION_SOLUTION_LIMIT, 0);
    assert_status(counting ? count(search, &total) : pzl_search_each(search, tally, &total, NULL),
                  PZL_EXHAUSTED);
    ck_assert_uint_eq(total, toy_solutions(MEDIUM_TOY));
    pzl_search_free(search);
}
END_TEST

START_TEST(a_goal_stops_the_search) {
    pzl_search *search = toy_search(ENDLESS_TOY);
    set_option(search, PZL_OPTION_GOAL, PZL_GOAL_UNIQUE);
    set_option(search, PZL_OPTION_SOLUTION_LIMIT, 50);
    assert_status(count(search, NULL), PZL_GOAL_MET);
    ck_assert_str_eq(pzl_search_total(search), "2");
    pzl_search_free(search);
}
END_TEST

START_TEST(node_and_time_limits_add_up_over_calls) {
    pzl_search *search = toy_search(ENDLESS_TOY);
    set_option(search, PZL_OPTION_NODE_LIMIT, 150);
    assert_status(pzl_search_count(search, 100, NULL, NULL), PZL_BUDGET_SPENT);
    assert_status(pzl_search_count(search, 100, NULL, NULL), PZL_LIMIT_REACHED);
    ck_assert_int_eq(get_integer(search, PZL_STAT_NODES), 150);
    set_option(search, PZL_OPTION_NODE_LIMIT, 0);
    assert_ok(pzl_search_set_real(search, PZL_OPTION_TIME_LIMIT, 0.02, NULL));
    assert_status(count(search, NULL), PZL_LIMIT_REACHED);
    ck_assert_int_eq(get_integer(search, PZL_STAT_LIMIT), PZL_OPTION_TIME_LIMIT);
    ck_assert_double_ge(get_real(search, PZL_STAT_SECONDS), 0.0199);
    const int64_t nodes = get_integer(search, PZL_STAT_NODES);
    assert_status(count(search, NULL), PZL_LIMIT_REACHED);
    ck_assert_int_eq(get_integer(search, PZL_STAT_NODES), nodes);
    pzl_search_free(search);
}
END_TEST

START_TEST(a_memory_limit_holds_and_can_be_raised) {
    toy shape = MEDIUM_TOY;
    shape.walker_bytes = 1 << 20;
    pzl_search *search = toy_search(shape);
    set_option(search, PZL_OPTION_THREADS, 4);
    uint64_t total = 0;
    for (int64_t limit = 1; limit < 1 << 20; limit *= 4) {
        set_option(search, PZL_OPTION_MEMORY_LIMIT, limit);
        assert_status(count(search, &total), PZL_LIMIT_REACHED);
        ck_assert_int_eq(get_integer(search, PZL_STAT_LIMIT), PZL_OPTION_MEMORY_LIMIT);
    }
    /* There is room for two walkers, and the other threads do without. */
    set_option(search, PZL_OPTION_MEMORY_LIMIT, 5 << 19);
    assert_status(count(search, &total), PZL_EXHAUSTED);
    ck_assert_uint_eq(total, toy_solutions(shape));
    ck_assert_int_le(get_integer(search, PZL_STAT_PEAK_MEMORY), 5 << 19);
    pzl_search_free(search);
}
END_TEST

START_TEST(a_search_goes_on_after_an_error) {
    toy shape = MEDIUM_TOY;
    shape.fail_at = 5000;
    pzl_search *search = toy_search(shape);
    set_option(search, PZL_OPTION_THREADS, _i);
    uint64_t total = 0;
    pzl_status status = count(search, &total);
    assert_fails(status, PZL_ERROR_MEMORY, "out of memory");
    while (status == PZL_ERROR_MEMORY) status = count(search, &total);
    assert_status(status, PZL_EXHAUSTED);
    ck_assert_uint_eq(total, toy_solutions(shape));
    pzl_search_free(search);
}
END_TEST

START_TEST(a_total_past_64_bits_is_read_as_text) {
    pzl_search *search = toy_search(
        (toy){.depth = 3, .least_children = 10, .most_children = 10, .factor = UINT64_MAX});
    uint64_t total = 0;
    assert_fails(count(search, &total), PZL_ERROR_OVERFLOW, "pzl_search_total");
    assert_status(count(search, NULL), PZL_EXHAUSTED);
    ck_assert_str_eq(pzl_search_total(search), "18446744073709551615000");
    int64_t value = 0;
    assert_status(pzl_search_get(search, PZL_STAT_SOLUTIONS, &value, NULL), PZL_ERROR_OVERFLOW);
    ck_assert_double_eq_tol(get_real(search, PZL_STAT_SOLUTIONS), 1.8446744e22, 1e15);
    pzl_search_free(search);
}
END_TEST

static int32_t misuse_then_free(void *search, const pzl_solution *solution) {
    assert_fails(count(search, NULL), PZL_ERROR_STATE, "its own callback");
    assert_status(pzl_search_reset(search, NULL), PZL_ERROR_STATE);
    assert_status(pzl_search_estimate(search, 1, NULL), PZL_ERROR_STATE);
    assert_status(pzl_search_set(search, PZL_OPTION_NODE_LIMIT, 1, NULL), PZL_ERROR_STATE);
    ck_assert_int_eq(get_integer(search, PZL_STAT_SOLUTIONS), 1);
    pzl_solution_free((pzl_solution *)solution);
    pzl_search_free(search);
    return 0;
}

START_TEST(a_callback_cannot_break_its_search) {
    pzl_search *search = toy_search(MEDIUM_TOY);
    set_option(search, PZL_OPTION_THREADS, 2);
    assert_status(pzl_search_each(search, misuse_then_free, search, NULL), PZL_STOPPED);
}
END_TEST

START_TEST(a_copy_outlives_its_search) {
    pzl_search *search = toy_search(SMALL_TOY);
    const pzl_solution *lent = NULL;
    pzl_solution *kept = NULL;
    assert_status(pzl_search_next(search, PZL_NO_BUDGET, &lent, NULL), PZL_SOLUTION);
    assert_ok(pzl_solution_copy(lent, &kept, &test_error));
    pzl_search_free(search);
    char *text = solution_text(kept, PZL_FORMAT_JSON);
    ck_assert_str_eq(text, "[0,0,0,0,0,0]");
    free(text);
    assert_status(pzl_solution_write(kept, PZL_FORMAT_JSON, refuse_bytes, NULL, NULL),
                  PZL_ERROR_WRITE);
    assert_fails(pzl_solution_write(kept, PZL_FORMAT_STL, refuse_bytes, NULL, &test_error),
                 PZL_ERROR_UNSUPPORTED, "a path cannot be written as STL");
    pzl_solution_free(kept);
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("search handle", &tests);
    tcase_add_loop_test(tests, random_trees_keep_the_contract, 0, 36);
    tcase_add_test(tests, the_first_call_fixes_the_mode);
    tcase_add_test(tests, wrong_options_are_refused);
    tcase_add_loop_test(tests, a_solution_limit_is_exact_and_can_be_raised, 0, 6);
    tcase_add_test(tests, a_goal_stops_the_search);
    tcase_add_test(tests, node_and_time_limits_add_up_over_calls);
    tcase_add_test(tests, a_memory_limit_holds_and_can_be_raised);
    tcase_add_loop_test(tests, a_search_goes_on_after_an_error, 1, 4);
    tcase_add_test(tests, a_total_past_64_bits_is_read_as_text);
    tcase_add_test(tests, a_callback_cannot_break_its_search);
    tcase_add_test(tests, a_copy_outlives_its_search);
    return suite;
}
