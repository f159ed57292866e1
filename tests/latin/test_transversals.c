/* Transversals: counted by halves, listed by exact cover, and both against plain backtracking. */
#include "latin/whole_squares.h"

static uint64_t backtrack(const whole_square *square, size_t row, unsigned columns,
                          unsigned symbols) {
    if (row == square->order) return 1;
    uint64_t count = 0;
    for (size_t column = 0; column < square->order; column++) {
        const unsigned symbol = 1U << square->cells[row * square->order + column];
        if (!(columns >> column & 1) && !(symbols & symbol))
            count += backtrack(square, row + 1, columns | 1U << column, symbols | symbol);
    }
    return count;
}

static int32_t check_transversal(void *user, const pzl_solution *solution) {
    const whole_square *square = user;
    size_t count = 0;
    const int32_t *columns = pzl_solution_values(solution, &count);
    uint64_t seen_columns = 0;
    uint64_t seen_symbols = 0;
    for (size_t row = 0; row < count; row++) {
        seen_columns |= UINT64_C(1) << columns[row];
        seen_symbols |= UINT64_C(1) << square->cells[row * count + columns[row]];
    }
    const uint64_t all = UINT64_MAX >> (64 - square->order);
    ck_assert(count == square->order && seen_columns == all && seen_symbols == all);
    return 0;
}

START_TEST(random_squares_agree_with_backtracking) {
    for (uint64_t seed = 0; seed < 3; seed++) {
        whole_square square = random_square(_i, seed);
        pzl_search *search = search_square(pzl_latin_search_transversals, &square);
        assert_status(pzl_search_each(search, check_transversal, &square, &test_error),
                      PZL_EXHAUSTED);
        assert_search_contract(search, backtrack(&square, 0, 0, 0));
        pzl_search_free(search);
    }
}
END_TEST

/* Every group of these orders that is a product of two cyclic ones, with or without transversals.
 */
START_TEST(group_tables_agree_with_backtracking) {
    for (size_t first = 1; first <= 10; first++) {
        for (size_t second = 1; second <= first && first * second <= 10; second++) {
            const whole_square table = group_square(first, second);
            const whole_square square = shuffled_square(&table, first);
            ck_assert_uint_eq(count_in_square(pzl_latin_search_transversals, &square),
                              backtrack(&square, 0, 0, 0));
        }
    }
}
END_TEST

START_TEST(a_large_even_cyclic_square_has_none_at_once) {
    const whole_square table = group_square(64, 1);
    const whole_square square = shuffled_square(&table, 1);
    pzl_search *search = search_square(pzl_latin_search_transversals, &square);
    assert_search_contract(search, 0);
    pzl_search_free(search);
}
END_TEST

START_TEST(large_squares_yield_transversals) {
    whole_square square = random_square(PZL_LATIN_MAX_ORDER, 1);
    pzl_search *search = search_square(pzl_latin_search_transversals, &square);
    assert_ok(pzl_search_set(search, PZL_OPTION_SOLUTION_LIMIT, 3, &test_error));
    assert_status(pzl_search_each(search, check_transversal, &square, &test_error),
                  PZL_LIMIT_REACHED);
    pzl_search_free(search);
}
END_TEST

START_TEST(a_count_pauses_in_planning_and_after) {
    const whole_square square = group_square(13, 1);
    pzl_search *search = search_square(pzl_latin_search_transversals, &square);
    uint64_t total = 1;
    assert_status(pzl_search_count(search, 100, &total, &test_error), PZL_BUDGET_SPENT);
    ck_assert_uint_eq(total, 0);
    pzl_status status = PZL_BUDGET_SPENT;
    while (status == PZL_BUDGET_SPENT) status = pzl_search_count(search, 500, &total, &test_error);
    assert_status(status, PZL_EXHAUSTED);
    ck_assert_uint_eq(total, 1030367);
    pzl_search_free(search);
}
END_TEST

START_TEST(a_memory_limit_stops_a_count_and_can_be_raised) {
    const whole_square square = group_square(11, 1);
    pzl_search *search = search_square(pzl_latin_search_transversals, &square);
    uint64_t total = 0;
    pzl_status status = PZL_LIMIT_REACHED;
    int64_t limit = 1;
    for (; status == PZL_LIMIT_REACHED; limit += 2000) {
        assert_ok(pzl_search_set(search, PZL_OPTION_MEMORY_LIMIT, limit, &test_error));
        status = pzl_search_count(search, PZL_NO_BUDGET, &total, &test_error);
    }
    assert_status(status, PZL_EXHAUSTED);
    ck_assert_int_gt(limit, 40000);
    ck_assert_uint_eq(total, 37851);
    pzl_search_free(search);
}
END_TEST

START_TEST(a_bare_base_stands_for_the_square) {
    pzl_latin *latin = NULL;
    pzl_search *search = NULL;
    assert_ok(pzl_latin_from_catalog("36cube-nominal", &latin, &test_error));
    assert_ok(pzl_latin_search_transversals(latin, &search, &test_error));
    ck_assert_uint_eq(count_all(search), 24);
    pzl_search_free(search);
    assert_ok(pzl_latin_search_mates(latin, &search, &test_error));
    ck_assert_uint_eq(count_all(search), 0);
    pzl_search_free(search);
    pzl_latin_free(latin);
}
END_TEST

START_TEST(only_a_whole_latin_square_is_taken) {
    const search_maker make = _i ? pzl_latin_search_mates : pzl_latin_search_transversals;
    pzl_latin *latin = NULL;
    pzl_search *search = NULL;
    assert_ok(pzl_latin_new(2, (const int32_t[]){0, 1, -1, 0}, &latin, &test_error));
    assert_fails(make(latin, &search, &test_error), PZL_ERROR_INPUT, "(1,0) is empty");
    assert_ok(pzl_latin_set_given(latin, 2, 0, &test_error));
    assert_fails(make(latin, &search, &test_error), PZL_ERROR_INPUT, "(1,0)");
    assert_status(make(NULL, &search, &test_error), PZL_ERROR_ARGUMENT);
    assert_status(make(latin, NULL, &test_error), PZL_ERROR_ARGUMENT);
    ck_assert_ptr_null(search);
    pzl_latin_free(latin);
}
END_TEST

START_TEST(the_corpus_counts_hold) {
    static const struct {
        const char *name;
        uint64_t count;
    } known[] = {{"z5", 15},         {"z6", 0},       {"z7", 133},      {"z9", 2025},
                 {"z10", 0},         {"z11", 37851},  {"z13", 1030367}, {"z15", 36362925},
                 {"z2cubed", 384},   {"z3xz3", 2241}, {"knuth10", 808}, {"parker10", 5504},
                 {"cube36-base", 24}};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        const whole_square square = corpus_square(known[i].name);
        ck_assert_uint_eq(count_in_square(pzl_latin_search_transversals, &square), known[i].count);
    }
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("latin transversals", &tests);
    tcase_add_loop_test(tests, random_squares_agree_with_backtracking, 1, 11);
    tcase_add_test(tests, group_tables_agree_with_backtracking);
    tcase_add_test(tests, a_large_even_cyclic_square_has_none_at_once);
    tcase_add_test(tests, large_squares_yield_transversals);
    tcase_add_test(tests, a_count_pauses_in_planning_and_after);
    tcase_add_test(tests, a_memory_limit_stops_a_count_and_can_be_raised);
    tcase_add_test(tests, a_bare_base_stands_for_the_square);
    tcase_add_loop_test(tests, only_a_whole_latin_square_is_taken, 0, 2);
    if (have_corpus()) tcase_add_test(tests, the_corpus_counts_hold);
    return suite;
}
