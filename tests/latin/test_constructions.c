/* Orthogonal pairs and random squares. */
#include <string.h>

#include "latin/whole_squares.h"

START_TEST(every_order_but_two_and_six_has_a_pair) {
    for (size_t order = 1; order <= PZL_LATIN_MAX_ORDER; order++) {
        pzl_solution *pair = NULL;
        if (order == 2 || order == 6) {
            assert_fails(pzl_latin_pair(order, &pair, &test_error), PZL_ERROR_IMPOSSIBLE,
                         "orthogonal");
            ck_assert_ptr_null(pair);
            continue;
        }
        assert_ok(pzl_latin_pair(order, &pair, &test_error));
        size_t count = 0;
        const int32_t *first = pzl_solution_values(pair, &count);
        const int32_t *second = first + order * order;
        ck_assert_uint_eq(count, 2 * order * order);
        ck_assert_msg(is_latin_square(order, first) && is_latin_square(order, second) &&
                          are_orthogonal(order, first, second),
                      "order %zu", order);
        pzl_solution_free(pair);
    }
}
END_TEST

START_TEST(bad_arguments_are_refused) {
    pzl_solution *made = NULL;
    assert_status(pzl_latin_pair(0, &made, &test_error), PZL_ERROR_ARGUMENT);
    assert_status(pzl_latin_pair(65, &made, &test_error), PZL_ERROR_TOO_LARGE);
    assert_status(pzl_latin_pair(3, NULL, &test_error), PZL_ERROR_ARGUMENT);
    assert_status(pzl_latin_random(0, 1, &made, &test_error), PZL_ERROR_ARGUMENT);
    assert_status(pzl_latin_random(65, 1, &made, &test_error), PZL_ERROR_TOO_LARGE);
    assert_status(pzl_latin_random(3, 1, NULL, &test_error), PZL_ERROR_ARGUMENT);
    ck_assert_ptr_null(made);
}
END_TEST

START_TEST(random_squares_are_latin_and_follow_their_seed) {
    const size_t orders[] = {1, 2, 3, 7, 10, 31, 64};
    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
        const whole_square square = random_square(orders[i], 5);
        const whole_square again = random_square(orders[i], 5);
        const whole_square other = random_square(orders[i], 6);
        ck_assert(is_latin_square(orders[i], square.cells));
        ck_assert_mem_eq(square.cells, again.cells, sizeof square.cells);
        if (orders[i] > 3) ck_assert_mem_ne(square.cells, other.cells, sizeof square.cells);
    }
}
END_TEST

/* Calls the library with no assertion, which would cost more than the draw. */
static void draw(size_t order, uint64_t seed, int32_t *cells) {
    pzl_solution *drawn = NULL;
    if (pzl_latin_random(order, seed, &drawn, NULL) != PZL_OK) ck_abort_msg("no square");
    memcpy(cells, pzl_solution_values(drawn, NULL), order * order * sizeof *cells);
    pzl_solution_free(drawn);
}

/* Pearson's test over all squares of orders 2, 3 and 4, at a significance of 0.001. */
START_TEST(small_squares_are_equally_likely) {
    enum { MOST_SQUARES = 576, DRAWS_EACH = 30 };
    static const size_t square_counts[] = {[2] = 2, [3] = 12, [4] = MOST_SQUARES};
    static const double critical_values[] = {[2] = 10.8, [3] = 31.3, [4] = 685.5};
    const size_t order = _i;
    uint32_t codes[MOST_SQUARES];
    double draws[MOST_SQUARES] = {0};
    size_t seen = 0;
    for (uint64_t seed = 0; seed < DRAWS_EACH * square_counts[order]; seed++) {
        int32_t cells[16];
        draw(order, seed, cells);
        uint32_t code = 0;
        for (size_t cell = 0; cell < order * order; cell++) code = code * 4 + cells[cell];
        size_t index = 0;
        while (index < seen && codes[index] != code) index++;
        if (index == MOST_SQUARES) ck_abort_msg("too many squares");
        if (index == seen) codes[seen++] = code;
        draws[index]++;
    }
    ck_assert_uint_eq(seen, square_counts[order]);
    double statistic = 0;
    for (size_t i = 0; i < seen; i++)
        statistic += (draws[i] - DRAWS_EACH) * (draws[i] - DRAWS_EACH) / DRAWS_EACH;
    ck_assert_double_lt(statistic, critical_values[order]);
}
END_TEST

static size_t count_intercalates(size_t order, const int32_t *cells) {
    size_t count = 0;
    for (size_t top = 0; top < order * order; top += order)
        for (size_t bottom = top + order; bottom < order * order; bottom += order)
            for (size_t left = 0; left < order; left++)
                for (size_t right = left + 1; right < order; right++)
                    count += cells[top + left] == cells[bottom + right] &&
                             cells[top + right] == cells[bottom + left];
    return count;
}

/* Shuffling cannot turn one kind of square into another, so this tests the walk itself. Of the 56
 * reduced squares of order 5, the 6 cyclic ones have no 2x2 subsquare. */
START_TEST(kinds_of_square_come_in_their_true_shares) {
    enum { EXPECTED = 1200, DRAWS = EXPECTED / 6 * 56, STANDARD_DEVIATION = 33 };
    int cyclic = 0;
    for (uint64_t seed = 0; seed < DRAWS; seed++) {
        int32_t cells[25];
        draw(5, seed, cells);
        cyclic += count_intercalates(5, cells) == 0;
    }
    ck_assert_double_eq_tol(cyclic, EXPECTED, 3.3 * STANDARD_DEVIATION);
}
END_TEST

/* A typical large square has about n(n-1)/4. The cyclic squares that the walk starts from have none
 * at an odd order. */
START_TEST(a_large_walk_forgets_its_start) {
    const whole_square square = random_square(63, 1);
    ck_assert_double_eq_tol(count_intercalates(63, square.cells), 63 * 62 / 4.0, 120);
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("latin constructions", &tests);
    tcase_add_test(tests, every_order_but_two_and_six_has_a_pair);
    tcase_add_test(tests, bad_arguments_are_refused);
    tcase_add_test(tests, random_squares_are_latin_and_follow_their_seed);
    tcase_add_loop_test(tests, small_squares_are_equally_likely, 2, 5);
    tcase_add_test(tests, kinds_of_square_come_in_their_true_shares);
    tcase_add_test(tests, a_large_walk_forgets_its_start);
    return suite;
}
