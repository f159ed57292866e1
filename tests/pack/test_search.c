/* Packing searches with known counts, each of which takes its own way through the planner. */
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

static int32_t *box_cells(int32_t x, int32_t y, int32_t z) {
    int32_t *cells = calloc((size_t)x * y * z, 3 * sizeof *cells);
    for (int32_t i = 0; i < x * y * z; i++)
        memcpy(cells + 3 * i, (int32_t[]){i % x, i / x % y, i / x / y}, 3 * sizeof *cells);
    return cells;
}

/* A box, less `cut` cells at each end of the reading order. */
static pzl_pack *new_box(int32_t x, int32_t y, int32_t z, size_t cut) {
    int32_t *cells = box_cells(x, y, z);
    pzl_pack *pack = NULL;
    assert_ok(
        pzl_pack_new(cells + 3 * cut, NULL, NULL, (size_t)x * y * z - 2 * cut, &pack, &test_error));
    free(cells);
    return pack;
}

static pzl_pack *add_blocks(pzl_pack *pack, int32_t x, int32_t y, int32_t z, size_t copies) {
    int32_t *cells = box_cells(x, y, z);
    const size_t piece = pzl_pack_piece_count(pack);
    assert_ok(pzl_pack_add_piece(pack, NULL, cells, NULL, (size_t)x * y * z, &test_error));
    assert_ok(pzl_pack_set_copies(pack, piece, copies, copies, &test_error));
    free(cells);
    return pack;
}

static pzl_pack *dominoes(int32_t side) {
    return add_blocks(new_box(side, side, 1, 0), 2, 1, 1, (size_t)side * side / 2);
}

static pzl_pack *slothouber(void) {
    return add_blocks(add_blocks(new_box(3, 3, 3, 0), 1, 2, 2, 6), 1, 1, 1, 3);
}

/* Takes the problem. */
static pzl_search *search_for(pzl_pack *pack, pzl_symmetry symmetry) {
    pzl_search *search = NULL;
    assert_ok(pzl_pack_search(pack, &search, &test_error));
    pzl_pack_free(pack);
    assert_ok(pzl_search_set(search, PZL_OPTION_SYMMETRY, symmetry, &test_error));
    return search;
}

static void assert_count(pzl_pack *pack, pzl_symmetry symmetry, const char *expected,
                         uint64_t max_nodes) {
    pzl_search *search = search_for(pack, symmetry);
    assert_status(pzl_search_count(search, max_nodes, NULL, &test_error), PZL_EXHAUSTED);
    ck_assert_str_eq(pzl_search_total(search), expected);
    pzl_search_free(search);
}

START_TEST(parity_settles_conways_cube) {
    pzl_pack *pack = add_blocks(add_blocks(new_box(5, 5, 5, 0), 1, 2, 4, 13), 2, 2, 2, 1);
    add_blocks(add_blocks(pack, 1, 2, 2, 1), 1, 1, 3, 3);
    assert_count(pack, PZL_SYMMETRY_FULL, "572", 100000);
}
END_TEST

START_TEST(plentiful_solutions_are_not_visited) {
    assert_count(dominoes(8), PZL_SYMMETRY_FULL, "1629189", 3000000);
    assert_count(dominoes(10), PZL_SYMMETRY_NONE, "258584046368", 30000000);
    assert_count(add_blocks(new_box(2, 100, 1, 0), 2, 1, 1, 100), PZL_SYMMETRY_NONE,
                 "573147844013817084101", 3000000);
}
END_TEST

START_TEST(a_mutilated_board_needs_no_search) {
    assert_count(add_blocks(new_box(60, 60, 1, 1), 2, 1, 1, 1799), PZL_SYMMETRY_FULL, "0", 10);
    assert_count(add_blocks(new_box(4, 4, 1, 0), 2, 1, 1, 7), PZL_SYMMETRY_NONE, "0", 10);
}
END_TEST

START_TEST(searches_keep_the_contract) {
    pzl_search *searches[] = {
        search_for(dominoes(6), PZL_SYMMETRY_FULL), search_for(dominoes(4), PZL_SYMMETRY_NONE),
        search_for(slothouber(), PZL_SYMMETRY_NONE), search_for(slothouber(), PZL_SYMMETRY_FULL)};
    const uint64_t expected[] = {930, 36, 8, 1};
    for (size_t i = 0; i < 4; i++) {
        assert_search_contract(searches[i], expected[i]);
        pzl_search_free(searches[i]);
    }
}
END_TEST

START_TEST(a_large_board_gives_a_first_solution) {
    pzl_search *search = search_for(dominoes(60), PZL_SYMMETRY_FULL);
    assert_ok(pzl_search_set(search, PZL_OPTION_GOAL, PZL_GOAL_ONE, &test_error));
    const pzl_solution *solution = NULL;
    assert_status(pzl_search_next(search, 100000, &solution, &test_error), PZL_SOLUTION);
    pzl_search_free(search);
}
END_TEST

START_TEST(any_memory_limit_gives_the_count_or_a_stop) {
    pzl_search *search = search_for(_i ? dominoes(4) : slothouber(), PZL_SYMMETRY_FULL);
    uint64_t total = 0;
    for (int64_t limit = 64; limit < 8 << 20; limit += limit / 16) {
        assert_ok(pzl_search_reset(search, &test_error));
        assert_ok(pzl_search_set(search, PZL_OPTION_MEMORY_LIMIT, limit, &test_error));
        if (pzl_search_count(search, PZL_NO_BUDGET, &total, NULL) == PZL_EXHAUSTED)
            ck_assert_uint_eq(total, _i ? 9 : 1);
    }
    ck_assert_uint_gt(total, 0);
    pzl_search_free(search);
}
END_TEST

START_TEST(null_arguments_are_refused) {
    pzl_search *search = NULL;
    assert_fails(pzl_pack_search(NULL, &search, &test_error), PZL_ERROR_ARGUMENT, "NULL");
    assert_fails(pzl_pack_search(NULL, NULL, &test_error), PZL_ERROR_ARGUMENT, "NULL");
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("packing searches", &tests);
    tcase_add_test(tests, parity_settles_conways_cube);
    tcase_add_test(tests, plentiful_solutions_are_not_visited);
    tcase_add_test(tests, a_mutilated_board_needs_no_search);
    tcase_add_test(tests, searches_keep_the_contract);
    tcase_add_test(tests, a_large_board_gives_a_first_solution);
    tcase_add_loop_test(tests, any_memory_limit_gives_the_count_or_a_stop, 0, 2);
    tcase_add_test(tests, null_arguments_are_refused);
    return suite;
}
