/* Building a problem from arrays, the checker and the diagnosis. */
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "latin/problems.h"

#define assert_refused(call, words) assert_fails(call, PZL_ERROR_ARGUMENT, words)

static const int32_t pegs[] = {0, 1, 1, 0};

START_TEST(null_is_refused) {
    pzl_error **error = &test_error;
    pzl_latin *latin = NULL;
    pzl_search *search = NULL;
    assert_refused(pzl_latin_new(2, NULL, NULL, error), "NULL");
    assert_refused(pzl_latin_from_text("1", 1, PZL_LATIN_PUZZLE, NULL, error), "NULL");
    assert_refused(pzl_latin_from_text(NULL, 1, PZL_LATIN_PUZZLE, &latin, error), "NULL");
    assert_refused(pzl_latin_from_catalog(NULL, &latin, error), "NULL");
    assert_refused(pzl_latin_set_given(NULL, 0, 0, error), "NULL");
    assert_refused(pzl_latin_set_allowed(NULL, 0, NULL, 0, error), "NULL");
    assert_refused(pzl_latin_set_symbol_names(NULL, NULL, 0, error), "NULL");
    assert_refused(pzl_latin_add_regions(NULL, pegs, 4, error), "NULL");
    assert_refused(pzl_latin_add_layout(NULL, "1", 1, error), "NULL");
    assert_refused(pzl_latin_add_boxes(NULL, 1, 1, error), "NULL");
    assert_refused(pzl_latin_add_diagonals(NULL, error), "NULL");
    assert_refused(pzl_latin_add_base(NULL, pegs, 4, error), "NULL");
    assert_refused(pzl_latin_add_special(NULL, 0, 0, 0, 0, error), "NULL");
    assert_refused(pzl_latin_check(NULL, pegs, 4, NULL, error), "NULL");
    assert_refused(pzl_latin_diagnose(NULL, error), "NULL");
    assert_refused(pzl_latin_write(NULL, PZL_FORMAT_TEXT, capture, NULL, error), "NULL");
    assert_refused(pzl_latin_search(NULL, &search, error), "NULL");
    size_t count = 1;
    ck_assert(!pzl_latin_order(NULL) && !pzl_latin_givens(NULL, &count) && !count);
    ck_assert(!pzl_latin_regions(NULL, 0, &count) && !pzl_latin_symbol_name(NULL, 0));
}
END_TEST

START_TEST(values_out_of_range_are_refused) {
    pzl_error **error = &test_error;
    static const int32_t wrong[] = {0, 4, 0, 0};
    pzl_latin *latin = NULL;
    pzl_search *search = NULL;
    assert_refused(pzl_latin_new(0, NULL, &latin, error), "at least 1");
    assert_refused(pzl_latin_new(2, wrong, &latin, error), "symbol 4");
    assert_refused(pzl_latin_from_text("1", 1, 3, &latin, error), "content");
    assert_fails(pzl_latin_from_catalog("soma", &latin, error), PZL_ERROR_NOT_FOUND, "soma");
    assert_ok(pzl_latin_new(2, NULL, &latin, error));
    char *before = latin_text(latin, PZL_FORMAT_TEXT);
    assert_refused(pzl_latin_set_given(latin, 4, 0, error), "cell 4");
    assert_refused(pzl_latin_set_given(latin, 0, -2, error), "symbol -2");
    assert_refused(pzl_latin_set_allowed(latin, 0, wrong, 2, error), "symbol 4");
    assert_refused(pzl_latin_add_regions(latin, pegs, 3, error), "3 numbers");
    assert_refused(pzl_latin_add_regions(latin, wrong, 4, error), "region 4");
    assert_refused(pzl_latin_add_base(latin, wrong, 4, error), "peg 4");
    assert_refused(pzl_latin_add_boxes(latin, 0, 2, error), "0x2");
    assert_refused(pzl_latin_add_special(latin, 0, 0, 0, 1, error), "no layer");
    assert_refused(pzl_latin_check(latin, wrong, 4, NULL, error), "symbol 4");
    assert_refused(pzl_latin_search_first(latin, 5, &search, error), "5 cells");
    assert_status(pzl_latin_write(latin, PZL_FORMAT_STL, capture, NULL, error),
                  PZL_ERROR_UNSUPPORTED);
    static const char *const names[][2] = {{"a", NULL}, {"a", "b c"}, {".", "b"}, {"a", "#"}};
    for (size_t i = 0; i < PZI_COUNT_OF(names); i++)
        assert_refused(pzl_latin_set_symbol_names(latin, names[i], 2, error), "name of symbol");
    assert_refused(pzl_latin_set_symbol_names(latin, names[0], 1, error), "1 names");
    const char *const too_long[] = {"a", "abcdefghijklmnopqrstuvwxyzabcdef"};
    assert_status(pzl_latin_set_symbol_names(latin, too_long, 2, error), PZL_ERROR_TOO_LARGE);
    char *after = latin_text(latin, PZL_FORMAT_TEXT);
    ck_assert_str_eq(before, after);
    free(before);
    free(after);
    pzl_latin_free(latin);
}
END_TEST

START_TEST(layers_and_specials_have_limits) {
    pzl_latin *latin = NULL;
    assert_ok(pzl_latin_new(2, NULL, &latin, &test_error));
    assert_ok(pzl_latin_add_base(latin, pegs, 4, &test_error));
    assert_status(pzl_latin_add_base(latin, pegs, 4, &test_error), PZL_ERROR_STATE);
    for (size_t layer = 2; layer < PZL_LATIN_MAX_LAYERS; layer++)
        assert_ok(pzl_latin_add_regions(latin, pegs, 4, &test_error));
    assert_status(pzl_latin_add_diagonals(latin, &test_error), PZL_ERROR_TOO_LARGE);
    ck_assert_ptr_null(pzl_latin_regions(latin, PZL_LATIN_MAX_LAYERS - 1, NULL));
    for (size_t layer = 0; layer < PZL_LATIN_MAX_SPECIALS; layer++)
        assert_ok(pzl_latin_add_special(latin, layer, 0, 0, 1, &test_error));
    assert_ok(pzl_latin_add_special(latin, 0, 0, 0, 1, &test_error));
    assert_status(pzl_latin_add_special(latin, 0, 0, 1, 1, &test_error), PZL_ERROR_TOO_LARGE);
    pzl_latin_free(latin);
}
END_TEST

START_TEST(the_checker_names_rule_and_cells) {
    static const struct {
        int32_t cells[2];
        int32_t symbol;
        const char *words;
    } cases[] = {{{0, -1}, 1, "holds B, but is given as A"},
                 {{8, -1}, 0, "(2,2) holds A, which it does not allow"},
                 {{3, 5}, 1, "B stands twice in row 1, at (1,0) and (1,2)"},
                 {{1, 7}, 2, "C stands twice in column 1"},
                 {{1, 3}, 2, "twice in the towers of height 2"},
                 {{2, 4}, 1, "twice in region 0 of layer 2"}};
    pzl_latin *latin = latin_of("libpuzzle latin 1\norder 3\nsymbols A B C\n"
                                "givens\nA . .\n. . .\n. . .\nallow 2 2 B\n"
                                "base\n0 1 2\n1 0 2\n2 0 1\ndiagonals\n",
                                PZL_LATIN_PUZZLE);
    for (size_t i = 0; i < PZI_COUNT_OF(cases); i++) {
        int32_t values[9];
        int32_t cells[2];
        for (int32_t cell = 0; cell < 9; cell++)
            values[cell] = cell == cases[i].cells[0] || cell == cases[i].cells[1] ? cases[i].symbol
                                                                                  : PZL_LATIN_EMPTY;
        assert_fails(pzl_latin_check(latin, values, 9, cells, &test_error), PZL_ERROR_INPUT,
                     cases[i].words);
        ck_assert_mem_eq(cells, cases[i].cells, sizeof cells);
    }
    pzl_latin_free(latin);
}
END_TEST

START_TEST(simple_causes_are_named) {
    static const char *const cases[][2] = {
        {"1 1\n. .\n", "1 stands twice in row 0, at (0,0) and (0,1)"},
        {"1 .\n. 2\n", "no symbol is left for cell (0,1)"},
        {"libpuzzle latin 1\norder 2\nallow 0 0 1\nallow 0 1 1\n", "2 has no place in row 0"},
        {"libpuzzle latin 1\norder 2\nregions\n0 0\n0 .\n", "3 cells"}};
    for (size_t i = 0; i < PZI_COUNT_OF(cases); i++) {
        pzl_latin *latin = latin_of(cases[i][0], PZL_LATIN_PUZZLE);
        assert_fails(pzl_latin_diagnose(latin, &test_error), PZL_ERROR_IMPOSSIBLE, cases[i][1]);
        pzl_search *search = NULL;
        assert_ok(pzl_latin_search(latin, &search, &test_error));
        assert_search_contract(search, 0);
        pzl_search_free(search);
        pzl_latin_free(latin);
    }
}
END_TEST

START_TEST(dimacs_numbers_variables_by_cell_and_symbol) {
    pzl_latin *latin = latin_of("2 .\n. .\n", PZL_LATIN_PUZZLE);
    char *text = latin_text(latin, PZL_FORMAT_DIMACS);
    ck_assert_ptr_nonnull(strstr(text, "\np cnf 8 "));
    ck_assert_ptr_nonnull(strstr(text, "\n-1 0\n"));
    ck_assert_ptr_nonnull(strstr(text, "\n2 0\n"));
    ck_assert_ptr_nonnull(strstr(text, "\n7 8 0\n"));
    free(text);
    pzl_latin_free(latin);
}
END_TEST

START_TEST(a_copy_reads_back_all_that_was_set) {
    static const int32_t specials[] = {2, 0, 1, 1, 2, 1, 0, 3};
    pzl_latin *latin = NULL;
    size_t count = 1;
    assert_ok(pzl_latin_new(2, NULL, &latin, &test_error));
    ck_assert(pzl_latin_base(latin) == -1 && !pzl_latin_specials(latin, &count) && count == 0);
    assert_ok(pzl_latin_add_diagonals(latin, &test_error));
    assert_ok(pzl_latin_add_base(latin, pegs, 4, &test_error));
    assert_ok(pzl_latin_add_special(latin, 2, 0, 1, 1, &test_error));
    assert_ok(pzl_latin_add_special(latin, 2, 1, 0, 3, &test_error));
    char *before = latin_text(latin, PZL_FORMAT_TEXT);
    pzl_latin *copy = NULL;
    assert_ok(pzl_latin_copy(latin, &copy, &test_error));
    assert_ok(pzl_latin_set_given(latin, 0, 1, &test_error));
    pzl_latin_free(latin);

    ck_assert_int_eq(pzl_latin_base(copy), 2);
    ck_assert_mem_eq(pzl_latin_specials(copy, &count), specials, sizeof specials);
    ck_assert_uint_eq(count, 2);
    char *after = latin_text(copy, PZL_FORMAT_TEXT);
    ck_assert_str_eq(before, after);
    free(before);
    free(after);
    pzl_latin_free(copy);

    assert_refused(pzl_latin_copy(NULL, &copy, &test_error), "NULL");
    ck_assert(!copy && pzl_latin_base(NULL) == -1 && !pzl_latin_specials(NULL, NULL));
}
END_TEST

START_TEST(allowed_symbols_are_read_back) {
    static const int32_t unsorted[] = {63, 0, 40, 0};
    pzl_latin *latin = NULL;
    size_t count = 1;
    assert_ok(pzl_latin_new(64, NULL, &latin, &test_error));
    ck_assert(!pzl_latin_allowed(latin, &count) && !count && !pzl_latin_allowed(NULL, NULL));
    assert_ok(pzl_latin_set_allowed(latin, 7, unsorted, 4, &test_error));
    assert_ok(pzl_latin_set_given(latin, 7, 5, &test_error));
    const uint64_t *sets = pzl_latin_allowed(latin, &count);
    ck_assert(count == 4096 && sets[4095] == UINT64_MAX);
    ck_assert(sets[7] == (UINT64_C(1) << 63 | UINT64_C(1) << 40 | 1));
    pzl_latin_free(latin);
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("latin model", &tests);
    tcase_add_test(tests, null_is_refused);
    tcase_add_test(tests, values_out_of_range_are_refused);
    tcase_add_test(tests, layers_and_specials_have_limits);
    tcase_add_test(tests, the_checker_names_rule_and_cells);
    tcase_add_test(tests, simple_causes_are_named);
    tcase_add_test(tests, dimacs_numbers_variables_by_cell_and_symbol);
    tcase_add_test(tests, a_copy_reads_back_all_that_was_set);
    tcase_add_test(tests, allowed_symbols_are_read_back);
    return suite;
}
