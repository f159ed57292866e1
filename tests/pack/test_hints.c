/* What a hint button needs: pieces by name, their cells in a solution, and undoing. */
#include "support/support.h"

START_TEST(following_hints_and_undoing_them) {
    pzl_pack *pack = NULL;
    pzl_search *search = NULL;
    const pzl_solution *solution = NULL;
    assert_ok(pzl_pack_from_catalog("domino6x6", &pack, &test_error));
    assert_ok(pzl_pack_search(pack, &search, &test_error));
    assert_status(pzl_search_next(search, PZL_NO_BUDGET, &solution, &test_error), PZL_SOLUTION);
    int32_t cells[3][6];
    size_t count = 0;
    for (size_t copy = 0; copy < 3; copy++) {
        assert_ok(pzl_solution_piece_cells(solution, 0, copy, cells[copy], 2, &count, &test_error));
        assert_ok(pzl_pack_add_placed(pack, 0, cells[copy], count, &test_error));
    }
    assert_status(pzl_solution_piece_cells(solution, 0, 0, cells[0], 1, &count, NULL),
                  PZL_ERROR_OVERFLOW);
    assert_ok(pzl_solution_piece_cells(solution, 0, 18, NULL, 0, &count, &test_error));
    ck_assert_uint_eq(count, 0);
    pzl_search_free(search);

    for (size_t copy = 0; copy < 3; copy++) {
        assert_ok(pzl_pack_remove_placed(pack, cells[copy] + 3, &test_error));
        assert_fails(pzl_pack_remove_placed(pack, cells[copy], &test_error), PZL_ERROR_NOT_FOUND,
                     "no placed piece");
    }
    assert_ok(pzl_pack_search(pack, &search, &test_error));
    ck_assert_uint_eq(count_all(search), 6728);
    pzl_search_free(search);
    pzl_pack_free(pack);
}
END_TEST

START_TEST(a_name_finds_one_piece) {
    pzl_pack *pack = NULL;
    size_t piece = 0;
    assert_ok(pzl_pack_from_catalog("soma", &pack, &test_error));
    assert_ok(pzl_pack_find_piece(pack, "T", &piece, &test_error));
    ck_assert_str_eq(pzl_pack_piece_name(pack, piece), "T");
    assert_status(pzl_pack_find_piece(pack, "W", &piece, NULL), PZL_ERROR_NOT_FOUND);
    assert_ok(pzl_pack_add_piece(pack, "T", (int32_t[]){0, 0, 0}, NULL, 1, &test_error));
    assert_status(pzl_pack_find_piece(pack, "T", &piece, NULL), PZL_ERROR_AMBIGUOUS);
    pzl_pack_free(pack);
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("packing hints", &tests);
    tcase_add_test(tests, following_hints_and_undoing_them);
    tcase_add_test(tests, a_name_finds_one_piece);
    return suite;
}
