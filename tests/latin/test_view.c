/* Solutions in each format. */
#include <stdlib.h>
#include <string.h>

#include "latin/view/solution.h"
#include "latin/whole_squares.h"

enum { NONE = PZL_LATIN_EMPTY };

typedef pzl_status (*view_writer)(const pzl_latin *, const int32_t *, pzl_format, pzi_writer *,
                                  pzl_error **);

static const int32_t cyclic[] = {0, 1, 2, 1, 2, 0, 2, 0, 1};
static const int32_t its_mate[] = {0, 1, 2, 2, 0, 1, 1, 2, 0};

static pzl_latin *new_square(const int32_t *givens, const char *a, const char *b, const char *c) {
    pzl_latin *latin = NULL;
    assert_ok(pzl_latin_new(3, givens, &latin, &test_error));
    assert_ok(pzl_latin_set_symbol_names(latin, (const char *[]){a, b, c}, 3, &test_error));
    return latin;
}

static char *written(view_writer write, const pzl_latin *latin, const int32_t *values,
                     pzl_format format) {
    captured output = {0};
    pzi_writer writer;
    pzi_writer_init(&writer, capture, &output);
    assert_ok(write(latin, values, format, &writer, &test_error));
    assert_ok(pzi_writer_finish(&writer, &test_error));
    return output.text;
}

/* Both free the text. */
static void assert_text(char *text, const char *expected) {
    ck_assert_str_eq(text, expected);
    free(text);
}

static void assert_occurs(char *text, const char *part, size_t expected) {
    const size_t count = occurrences(text, part);
    ck_assert_msg(count == expected, "%s occurs %zu times, not %zu", part, count, expected);
    free(text);
}

static char *solution_as(const pzl_latin *latin, const int32_t *values, pzl_format format) {
    return written(pzi_latin_write_solution, latin, values, format);
}

START_TEST(a_grid_lines_up_the_users_symbols) {
    pzl_latin *latin = new_square(NULL, "é", "10", "c");
    const int32_t values[] = {0, 1, 2, 1, NONE, 0, 2, 0, NONE};
    assert_text(solution_as(latin, values, PZL_FORMAT_TEXT), " é 10  c\n10  .  é\n c  é  .\n");
    assert_text(solution_as(latin, values, PZL_FORMAT_JSON),
                "{\"order\":3,\"symbols\":[\"é\",\"10\",\"c\"],"
                "\"rows\":[[0,1,2],[1,-1,0],[2,0,-1]]}\n");
    assert_occurs(solution_as(latin, values, PZL_FORMAT_ANSI), "\033[0m", 7);
    assert_occurs(solution_as(latin, values, PZL_FORMAT_SVG), ">é</text>", 3);
    pzl_latin_free(latin);
}
END_TEST

START_TEST(names_stay_text) {
    pzl_latin *latin = new_square(cyclic, "<b>", "\"&", "%s\\");
    assert_occurs(solution_as(latin, cyclic, PZL_FORMAT_SVG), "<b>", 0);
    assert_occurs(solution_as(latin, cyclic, PZL_FORMAT_SVG), "&amp;", 3);
    assert_occurs(solution_as(latin, cyclic, PZL_FORMAT_JSON), "\"\\\"&\",\"%s\\\\\"", 1);
    assert_occurs(solution_as(latin, cyclic, PZL_FORMAT_TEXT), "%s\\", 3);
    pzl_latin_free(latin);
}
END_TEST

START_TEST(towers_show_heights_specials_and_what_is_left) {
    pzl_latin *latin = new_square(NULL, "Blue", "red", "green");
    assert_ok(pzl_latin_add_base(latin, (const int32_t[]){0, 1, 2, 2, 0, 1, 1, 0, 0}, 9, NULL));
    assert_ok(pzl_latin_add_special(latin, 0, 2, 0, 7, &test_error));
    const int32_t values[] = {0, 1, 2, 1, NONE, 0, 2, 0, NONE};
    assert_text(solution_as(latin, values, PZL_FORMAT_TEXT),
                " Blue:3    red:2  green:1\n"
                "  red:1      .     Blue:2\n"
                "green:2   Blue:1*     .\n"
                "* Blue:1 stands at (2,1), on a peg made for height 3\n"
                "left over: red:3 green:3\n");
    assert_occurs(solution_as(latin, values, PZL_FORMAT_JSON),
                  "\"heights\":[[3,2,1],[1,0,2],[2,1,0]],\"left_over\":"
                  "[{\"symbol\":1,\"height\":3},{\"symbol\":2,\"height\":3}]}\n",
                  1);
    assert_occurs(solution_as(latin, values, PZL_FORMAT_ANSI), "63;130;219m  Blue:3", 1);
    assert_occurs(solution_as(latin, values, PZL_FORMAT_SVG), ">empty<", 2);
    assert_occurs(solution_as(latin, values, PZL_FORMAT_SVG), ">red<", 3);
    assert_occurs(solution_as(latin, values, PZL_FORMAT_SVG), "(2,1): Blue 1 stands", 1);
    pzl_latin_free(latin);
}
END_TEST

START_TEST(regions_are_bordered_or_tagged) {
    pzl_latin *latin = new_square(NULL, "a", "b", "c");
    assert_ok(pzl_latin_add_boxes(latin, 1, 3, &test_error));
    /* Four rules across, and the two sides. */
    assert_occurs(solution_as(latin, cyclic, PZL_FORMAT_SVG), "h64", 12);
    assert_occurs(solution_as(latin, cyclic, PZL_FORMAT_SVG), "v64", 6);
    assert_ok(pzl_latin_add_boxes(latin, 3, 1, &test_error));
    assert_occurs(solution_as(latin, cyclic, PZL_FORMAT_SVG), "dasharray", 1);
    assert_ok(pzl_latin_add_regions(latin, (const int32_t[]){0, -1, -1, -1, 0, -1, -1, -1, 0}, 9,
                                    &test_error));
    assert_ok(pzl_latin_add_regions(latin, its_mate, 9, &test_error));
    assert_occurs(solution_as(latin, cyclic, PZL_FORMAT_SVG), "<circle", 3 + 9);
    pzl_latin_free(latin);
}
END_TEST

static pzl_solution *first_solution(search_maker make, const pzl_latin *latin) {
    pzl_search *search = NULL;
    assert_ok(make(latin, &search, &test_error));
    return take_first_solution(search);
}

START_TEST(a_transversal_stands_out) {
    pzl_latin *latin = new_square(cyclic, "a", "b", "c");
    const int32_t columns[] = {1, 2, 0};
    const view_writer write = pzi_latin_write_transversal;
    assert_text(written(write, latin, columns, PZL_FORMAT_TEXT), " a [b] c\n b  c [a]\n[c] a  b\n");
    assert_occurs(written(write, latin, columns, PZL_FORMAT_JSON), ",\"transversal\":[1,2,0]}", 1);
    assert_occurs(written(write, latin, columns, PZL_FORMAT_ANSI), "]\033[0m", 3);
    assert_occurs(written(write, latin, columns, PZL_FORMAT_SVG), "bold", 3);

    pzl_solution *found = first_solution(pzl_latin_search_transversals, latin);
    pzl_latin_free(latin);
    assert_occurs(solution_text(found, PZL_FORMAT_TEXT), "[a]", 1);
    pzl_solution_free(found);
}
END_TEST

START_TEST(a_mate_is_shown_with_its_square) {
    pzl_latin *latin = new_square(cyclic, "a", "b", "c");
    pzl_solution *mate = first_solution(pzl_latin_search_mates, latin);
    pzl_latin_free(latin);
    assert_text(solution_text(mate, PZL_FORMAT_TEXT), "a b c\nc a b\nb c a\n");
    assert_occurs(solution_text(mate, PZL_FORMAT_JSON),
                  "\"rows\":[[0,1,2],[1,2,0],[2,0,1]],\"mate\":[[0,1,2],[2,0,1],[1,2,0]]}", 1);
    assert_occurs(solution_text(mate, PZL_FORMAT_SVG), "<circle", 9);
    captured output = {0};
    assert_status(pzl_solution_write(mate, PZL_FORMAT_STL, capture, &output, &test_error),
                  PZL_ERROR_UNSUPPORTED);
    ck_assert_uint_eq(output.length, 0);
    pzl_solution_free(mate);
}
END_TEST

START_TEST(a_pair_shows_both_squares) {
    pzl_solution *pair = NULL;
    assert_ok(pzl_latin_pair(3, &pair, &test_error));
    assert_text(solution_text(pair, PZL_FORMAT_TEXT),
                "0 1 2\n1 2 0\n2 0 1\n\n0 2 1\n1 0 2\n2 1 0\n");
    assert_occurs(solution_text(pair, PZL_FORMAT_JSON), "\"mate\":[[0,2,1],[1,0,2],[2,1,0]]", 1);
    pzl_solution_free(pair);
}
END_TEST

START_TEST(the_text_of_a_square_reads_back) {
    pzl_solution *drawn = NULL;
    pzl_latin *latin = NULL;
    assert_ok(pzl_latin_random(PZL_LATIN_MAX_ORDER, 1, &drawn, &test_error));
    char *text = solution_text(drawn, PZL_FORMAT_TEXT);
    assert_ok(pzl_latin_from_text(text, strlen(text), PZL_LATIN_PUZZLE, &latin, &test_error));
    size_t count = 0;
    const int32_t *values = pzl_solution_values(drawn, &count);
    ck_assert_mem_eq(pzl_latin_givens(latin, NULL), values, count * sizeof *values);
    free(text);
    pzl_latin_free(latin);
    pzl_solution_free(drawn);
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("latin view", &tests);
    tcase_add_test(tests, names_stay_text);
    tcase_add_test(tests, towers_show_heights_specials_and_what_is_left);
    tcase_add_test(tests, regions_are_bordered_or_tagged);
    tcase_add_test(tests, a_transversal_stands_out);
    tcase_add_test(tests, a_mate_is_shown_with_its_square);
    tcase_add_test(tests, a_pair_shows_both_squares);
    tcase_add_test(tests, the_text_of_a_square_reads_back);
    tcase_add_test(tests, a_grid_lines_up_the_users_symbols);
    return suite;
}
