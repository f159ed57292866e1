/* Orthogonal mates, against filling a second square cell by cell. */
#include "latin/whole_squares.h"

typedef struct filler {
    const whole_square *square;
    unsigned in_row[16];
    unsigned in_column[16];
    unsigned on_symbol[16];
} filler;

static uint64_t backtrack(filler *mate, size_t cell) {
    const size_t order = mate->square->order;
    if (order == 0 || cell == order * order) return 1;
    unsigned *lines[] = {&mate->in_row[cell / order], &mate->in_column[cell % order],
                         &mate->on_symbol[mate->square->cells[cell]]};
    unsigned open = cell < order ? 1U << cell : (1U << order) - 1;
    uint64_t count = 0;
    for (open &= ~(*lines[0] | *lines[1] | *lines[2]); open; open &= open - 1) {
        for (size_t i = 0; i < 3; i++) *lines[i] ^= open & -open;
        count += backtrack(mate, cell + 1);
        for (size_t i = 0; i < 3; i++) *lines[i] ^= open & -open;
    }
    return count;
}

static int32_t check_mate(void *user, const pzl_solution *solution) {
    const whole_square *square = user;
    size_t count = 0;
    const int32_t *mate = pzl_solution_values(solution, &count);
    bool good = count == square->order * square->order && is_latin_square(square->order, mate) &&
                are_orthogonal(square->order, square->cells, mate);
    for (size_t column = 0; column < square->order; column++)
        good = good && (size_t)mate[column] == column;
    ck_assert(good);
    return 0;
}

static void assert_mates(whole_square *square, uint64_t expected) {
    pzl_search *search = search_square(pzl_latin_search_mates, square);
    assert_status(pzl_search_each(search, check_mate, square, &test_error), PZL_EXHAUSTED);
    assert_search_contract(search, expected);
    pzl_search_free(search);
}

static void assert_finds_one(whole_square *square) {
    pzl_search *search = search_square(pzl_latin_search_mates, square);
    assert_ok(pzl_search_set(search, PZL_OPTION_GOAL, PZL_GOAL_ONE, &test_error));
    const pzl_solution *mate = NULL;
    assert_status(pzl_search_next(search, PZL_NO_BUDGET, &mate, &test_error), PZL_SOLUTION);
    check_mate(square, mate);
    pzl_search_free(search);
}

START_TEST(small_squares_agree_with_backtracking) {
    for (uint64_t seed = 0; seed < 8; seed++) {
        whole_square square = random_square(_i, seed);
        assert_mates(&square, backtrack(&(filler){.square = &square}, 0));
    }
}
END_TEST

START_TEST(shuffled_cyclic_squares_have_their_known_counts) {
    const whole_square five = group_square(5, 1);
    const whole_square seven = group_square(7, 1);
    whole_square square = shuffled_square(&five, 1);
    assert_mates(&square, 3);
    square = shuffled_square(&seven, 1);
    assert_mates(&square, 635);
}
END_TEST

/* The same question, asked of the general solver. */
START_TEST(random_squares_agree_with_a_layer_of_regions) {
    uint64_t mates = 0;
    /* About one square in a hundred has a mate; two of these do. */
    for (uint64_t seed = 980; seed < 1010; seed++) {
        const whole_square square = random_square(7, seed);
        pzl_latin *latin = NULL;
        pzl_search *search = NULL;
        assert_ok(pzl_latin_new(7, NULL, &latin, &test_error));
        assert_ok(pzl_latin_add_regions(latin, square.cells, 49, &test_error));
        assert_ok(pzl_latin_search(latin, &search, &test_error));
        assert_ok(pzl_search_set(search, PZL_OPTION_SYMMETRY, PZL_SYMMETRY_SYMBOLS, &test_error));
        const uint64_t count = count_all(search);
        ck_assert_uint_eq(count_in_square(pzl_latin_search_mates, &square), count);
        mates += count;
        pzl_search_free(search);
        pzl_latin_free(latin);
    }
    ck_assert_uint_gt(mates, 0);
}
END_TEST

START_TEST(large_group_tables_get_a_mate) {
    static const size_t factors[][2] = {{1, 1}, {15, 1}, {4, 4}, {10, 2}, {9, 7}, {28, 2}, {16, 4}};
    whole_square table = group_square(factors[_i][0], factors[_i][1]);
    whole_square square = shuffled_square(&table, 3);
    assert_finds_one(&table);
    assert_finds_one(&square);
}
END_TEST

/* Element 2 * k + f turns the polygon by k steps and, if f is 1, flips it. */
static whole_square dihedral_square(size_t sides) {
    const size_t order = 2 * sides;
    whole_square square = {.order = order};
    for (size_t a = 0; a < order; a++)
        for (size_t b = 0; b < order; b++)
            square.cells[a * order + b] =
                2 * ((a / 2 + (a % 2 ? sides - b / 2 : b / 2)) % sides) + (a + b) % 2;
    return shuffled_square(&square, sides);
}

START_TEST(groups_need_not_commute) {
    whole_square square = dihedral_square(12);
    assert_finds_one(&square);
    square = dihedral_square(13);
    assert_mates(&square, 0);
}
END_TEST

/* Exchanging the symbols of a 2x2 subsquare leaves a square that is no group's table. */
static whole_square turned_cyclic_square(size_t order) {
    whole_square square = group_square(order, 1);
    const size_t half = order / 2;
    square.cells[0] = square.cells[half * order + half] = half;
    square.cells[half] = square.cells[half * order] = 0;
    return square;
}

START_TEST(a_random_square_past_the_limit_gets_a_mate) {
    whole_square square = random_square(PZL_LATIN_MAX_MATES_ORDER + 1, 3);
    assert_finds_one(&square);
}
END_TEST

START_TEST(too_many_transversals_are_refused) {
    const pzl_solution *mate = NULL;
    whole_square square = group_square(15, 1);
    pzl_search *search = search_square(pzl_latin_search_mates, &square);
    assert_fails(pzl_search_count(search, PZL_NO_BUDGET, NULL, &test_error), PZL_ERROR_TOO_LARGE,
                 "up to order 13");
    pzl_search_free(search);

    square = turned_cyclic_square(20);
    search = search_square(pzl_latin_search_mates, &square);
    assert_ok(pzl_search_set(search, PZL_OPTION_GOAL, PZL_GOAL_ONE, &test_error));
    assert_fails(pzl_search_next(search, PZL_NO_BUDGET, &mate, &test_error), PZL_ERROR_TOO_LARGE,
                 "group");
    pzl_search_free(search);
}
END_TEST

START_TEST(planning_heeds_limits_and_can_be_abandoned) {
    const whole_square square = random_square(_i, 1);
    pzl_search *search = search_square(pzl_latin_search_mates, &square);
    const pzl_solution *mate = NULL;
    int64_t nodes = 0;
    assert_ok(pzl_search_set(search, PZL_OPTION_GOAL, PZL_GOAL_ONE, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_NODE_LIMIT, 200000, &test_error));
    assert_status(pzl_search_next(search, PZL_NO_BUDGET, &mate, &test_error), PZL_LIMIT_REACHED);
    assert_ok(pzl_search_get(search, PZL_STAT_NODES, &nodes, &test_error));
    ck_assert_int_lt(nodes, 220000);
    pzl_search_free(search);
}
END_TEST

START_TEST(a_memory_limit_stops_planning_and_can_be_raised) {
    const whole_square square = group_square(7, 1);
    pzl_search *search = search_square(pzl_latin_search_mates, &square);
    uint64_t total = 0;
    pzl_status status = PZL_LIMIT_REACHED;
    for (int64_t limit = 1; status == PZL_LIMIT_REACHED; limit += 64 + limit / 50) {
        assert_ok(pzl_search_set(search, PZL_OPTION_MEMORY_LIMIT, limit, &test_error));
        status = pzl_search_count(search, PZL_NO_BUDGET, &total, &test_error);
    }
    assert_status(status, PZL_EXHAUSTED);
    ck_assert_uint_eq(total, 635);
    pzl_search_free(search);
}
END_TEST

START_TEST(the_corpus_counts_hold) {
    static const struct {
        const char *name;
        uint64_t count;
    } known[] = {{"z5", 3},  {"z6", 0},          {"z7", 635},    {"z9", 2049219},
                 {"z10", 0}, {"z2cubed", 70272}, {"knuth10", 1}, {"cube36-base", 0}};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        const whole_square square = corpus_square(known[i].name);
        ck_assert_uint_eq(count_in_square(pzl_latin_search_mates, &square), known[i].count);
    }
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("latin mates", &tests);
    tcase_add_loop_test(tests, small_squares_agree_with_backtracking, 1, 7);
    tcase_add_test(tests, shuffled_cyclic_squares_have_their_known_counts);
    tcase_add_test(tests, random_squares_agree_with_a_layer_of_regions);
    tcase_add_loop_test(tests, large_group_tables_get_a_mate, 0, 7);
    tcase_add_test(tests, groups_need_not_commute);
    tcase_add_test(tests, too_many_transversals_are_refused);
    tcase_add_loop_test(tests, planning_heeds_limits_and_can_be_abandoned, 13, 15);
    tcase_add_test(tests, a_memory_limit_stops_planning_and_can_be_raised);
    if (have_corpus()) tcase_add_test(tests, a_random_square_past_the_limit_gets_a_mate);
    if (have_corpus()) tcase_add_test(tests, the_corpus_counts_hold);
    return suite;
}
