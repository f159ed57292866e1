/* The small solver, batches and generation, against plain backtracking. */
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "latin/hints/deduce.h"
#include "latin/problems.h"

enum { MAX_CELLS = 18 * 18, PUZZLES = 40, ROOM = PUZZLES * 81 };

static bool may_hold(const pzl_latin *rules, const int32_t *values, size_t cell, int32_t symbol) {
    for (size_t other = 0; other < rules->cell_count; other++)
        for (size_t i = 0; other != cell && values[other] == symbol && i < 2 + rules->layer_count;
             i++)
            if (pzi_latin_region_of(rules, i, cell) != PZL_LATIN_EMPTY &&
                pzi_latin_region_of(rules, i, cell) == pzi_latin_region_of(rules, i, other))
                return false;
    const int32_t given = rules->givens[cell];
    return rules->allowed[cell] >> symbol & 1 && (given < 0 || given == symbol);
}

/* For rules with no special piece. Leaves `values` as they were. */
static uint64_t brute_force(const pzl_latin *rules, int32_t *values, size_t cell) {
    if (cell == rules->cell_count) return 1;
    const int32_t given = values[cell];
    uint64_t count = 0;
    for (int32_t symbol = 0; symbol < (int32_t)rules->order; symbol++) {
        if ((given >= 0 && symbol != given) || !may_hold(rules, values, cell, symbol)) continue;
        values[cell] = symbol;
        count += brute_force(rules, values, cell + 1);
        values[cell] = given;
    }
    return count;
}

static pzl_latin_batch *batch_of(const pzl_latin *rules, pzl_key key, int64_t value) {
    pzl_latin_batch *batch = NULL;
    assert_ok(pzl_latin_batch_new(rules, &batch, &test_error));
    assert_ok(pzl_latin_batch_set(batch, key, value, &test_error));
    return batch;
}

static pzl_latin *sudoku(size_t rows, size_t columns) {
    pzl_latin *rules = NULL;
    assert_ok(pzl_latin_new(rows * columns, NULL, &rules, &test_error));
    assert_ok(pzl_latin_add_boxes(rules, rows, columns, &test_error));
    return rules;
}

static void assert_solves(const pzl_latin *rules, const int32_t *givens, const int32_t *values) {
    assert_ok(pzl_latin_check(rules, values, rules->cell_count, NULL, &test_error));
    bool keeps_givens = true;
    for (size_t cell = 0; cell < rules->cell_count; cell++)
        keeps_givens &= values[cell] >= 0 && (givens[cell] < 0 || givens[cell] == values[cell]);
    ck_assert(keeps_givens);
}

/* On every kernel, which must also agree on the solutions. */
static void check_goal(const pzl_latin *rules, const int32_t *givens, const uint64_t *allowed,
                       pzl_goal goal, const uint64_t *expected) {
    static const uint64_t limits[] = {UINT64_MAX, 1, 2};
    const size_t cells = rules->cell_count;
    int32_t solutions[2][ROOM];
    pzl_latin_batch *batch = batch_of(rules, PZL_OPTION_GOAL, goal);
    for (pzl_kernel kernel = PZL_KERNEL_PORTABLE; kernel <= PZL_KERNEL_AVX512; kernel++) {
        if (pzl_latin_batch_set(batch, PZL_OPTION_KERNEL, kernel, NULL) < 0) continue;
        assert_ok(pzl_latin_batch_set(batch, PZL_OPTION_THREADS, 4 - kernel, &test_error));
        uint64_t counts[PUZZLES];
        int32_t *found = solutions[kernel != PZL_KERNEL_PORTABLE];
        assert_ok(pzl_latin_batch_solve(batch, givens, allowed, PUZZLES, counts, found, NULL, NULL,
                                        &test_error));
        bool agrees = memcmp(found, solutions[0], PUZZLES * cells * sizeof *found) == 0;
        for (size_t i = 0; i < PUZZLES; i++)
            agrees &= counts[i] == PZI_MIN(expected[i], limits[goal]) &&
                      (found[i * cells] >= 0) == (counts[i] > 0);
        ck_assert(agrees);
    }
    for (size_t i = 0; i < PUZZLES; i++)
        if (expected[i]) assert_solves(rules, givens + i * cells, solutions[0] + i * cells);
    pzl_latin_batch_free(batch);
}

START_TEST(batches_match_brute_force) {
    pzi_random random = {1};
    size_t solvable = 0;
    for (size_t round = 0; round < 60; round++) {
        pzl_latin *rules = random_latin(&random, 2 + round % 4);
        rules->special_count = 0;
        const size_t cells = rules->cell_count;
        int32_t givens[ROOM] = {0};
        uint64_t expected[PUZZLES];
        for (size_t i = 0; i < PUZZLES * cells; i++) {
            const bool given = !pzi_random_below(&random, 5) || (cells == 25 && i % cells < 2);
            givens[i] = given ? (int32_t)pzi_random_below(&random, rules->order) : -1;
        }
        const bool has_marks = round % 5 < 2;
        uint64_t allowed[ROOM] = {0};
        for (size_t i = 0; i < PUZZLES * cells; i++)
            allowed[i] =
                has_marks && !pzi_random_below(&random, 5) ? pzi_random_next(&random) : UINT64_MAX;
        for (size_t i = 0; i < PUZZLES; i++) {
            pzl_latin *marked = pzi_latin_copy(rules);
            for (size_t cell = 0; cell < cells; cell++)
                marked->allowed[cell] &= allowed[i * cells + cell];
            expected[i] = brute_force(marked, givens + i * cells, 0);
            pzl_latin_free(marked);
            solvable += expected[i] > 0;
        }
        check_goal(rules, givens, has_marks ? allowed : NULL, (pzl_goal)(round % 3), expected);
        pzl_latin_free(rules);
    }
    ck_assert_uint_gt(solvable, 200);
}

static uint64_t count_of(const pzl_latin *rules, const int32_t *givens) {
    pzl_latin *puzzle = pzi_latin_copy(rules);
    memcpy(puzzle->givens, givens, rules->cell_count * sizeof *givens);
    pzl_search *search = NULL;
    assert_ok(pzl_latin_search(puzzle, &search, &test_error));
    const uint64_t count = count_all(search);
    pzl_search_free(search);
    pzl_latin_free(puzzle);
    return count;
}

/* By exact cover, which shares nothing with the small solver. */
static void check_generated(const pzl_latin *rules, int32_t *givens, pzl_latin_style style) {
    const size_t cells = rules->cell_count;
    ck_assert_uint_eq(count_of(rules, givens), 1);
    pzi_latin_board *board = pzi_latin_board_new(rules, NULL);
    ck_assert(!(style & PZL_LATIN_BY_HINTS) || pzi_latin_hints_solve(board, givens));
    pzi_latin_board_free(board);
    for (size_t cell = 0; cell < cells; cell++) {
        const size_t partner = style & PZL_LATIN_SYMMETRIC ? cells - 1 - cell : cell;
        const int32_t kept[2] = {givens[cell], givens[partner]};
        ck_assert((kept[0] < 0) == (kept[1] < 0));
        ck_assert(rules->givens[cell] < 0 || rules->givens[cell] == kept[0]);
        if (kept[0] < 0 || rules->givens[cell] >= 0 || rules->givens[partner] >= 0) continue;
        givens[cell] = givens[partner] = PZL_LATIN_EMPTY;
        ck_assert_uint_gt(count_of(rules, givens), 1);
        givens[cell] = kept[0];
        givens[partner] = kept[1];
    }
}

START_TEST(generated_puzzles_are_unique_and_minimal) {
    pzl_latin *all[] = {sudoku(3, 3), sudoku(2, 3), sudoku(1, 1), latin_named("36cube")};
    assert_ok(pzl_latin_add_diagonals(all[1], &test_error));
    assert_ok(pzl_latin_set_given(all[1], 7, 2, &test_error));
    for (size_t i = 0; i < PZI_COUNT_OF(all) - (_i != 0); i++) {
        int32_t puzzles[2 * 81];
        pzl_latin_batch *batch = batch_of(all[i], PZL_OPTION_SEED, 5);
        assert_ok(pzl_latin_batch_generate(batch, _i, 0, 2, puzzles, NULL, NULL, &test_error));
        check_generated(all[i], puzzles + all[i]->cell_count, _i);
        pzl_latin_batch_free(batch);
    }
    for (size_t i = 0; i < PZI_COUNT_OF(all); i++) pzl_latin_free(all[i]);
}

/* Large enough for overlaps and for idle lanes to help. Exact cover gives the right counts. */
START_TEST(larger_squares_match_exact_cover) {
    pzl_latin *rules = _i == 2 ? sudoku(4, 4) : sudoku(3, 3 + _i);
    if (!_i) assert_ok(pzl_latin_add_diagonals(rules, &test_error));
    const size_t cells = rules->cell_count;
    pzl_latin_batch *batch = batch_of(rules, PZL_OPTION_SEED, 7);
    int32_t givens[MAX_CELLS];
    uint64_t count = 0;
    assert_ok(pzl_latin_batch_set(batch, PZL_OPTION_GOAL, PZL_GOAL_ONE, &test_error));
    assert_ok(pzl_latin_batch_solve(batch, rules->givens, NULL, 1, &count, givens, NULL, NULL,
                                    &test_error));
    assert_ok(pzl_latin_batch_set(batch, PZL_OPTION_GOAL, PZL_GOAL_ALL, &test_error));
    pzi_random random = {3};
    while (count < 100) {
        for (size_t i = 0; i < rules->order / 2; i++) givens[pzi_random_below(&random, cells)] = -1;
        const uint64_t expected = count_of(rules, givens);
        for (pzl_kernel kernel = PZL_KERNEL_PORTABLE; kernel <= PZL_KERNEL_AVX512; kernel++) {
            if (pzl_latin_batch_set(batch, PZL_OPTION_KERNEL, kernel, NULL) < 0) continue;
            assert_ok(pzl_latin_batch_solve(batch, givens, NULL, 1, &count, NULL, NULL, NULL,
                                            &test_error));
            ck_assert_uint_eq(count, expected);
        }
    }
    pzl_latin_batch_free(batch);
    pzl_latin_free(rules);
}

START_TEST(a_single_search_finds_the_same_on_every_kernel) {
    pzl_latin *rules = sudoku(3, 3);
    uint64_t hashes[2] = {0};
    for (pzl_kernel kernel = PZL_KERNEL_PORTABLE; kernel <= PZL_KERNEL_AVX512; kernel++) {
        pzl_search *search = NULL;
        assert_ok(pzl_latin_search(rules, &search, &test_error));
        assert_ok(pzl_search_set(search, PZL_OPTION_GOAL, PZL_GOAL_UNIQUE, &test_error));
        const bool runs = pzl_search_set(search, PZL_OPTION_KERNEL, kernel, NULL) == PZL_OK;
        for (size_t i = 0; runs && i < 2; i++) {
            const pzl_solution *solution = NULL;
            while (!solution) ck_assert_int_ge(pzl_search_next(search, 1, &solution, NULL), 0);
            const uint64_t hash = pzi_hash_values(0, pzl_solution_values(solution, NULL), 81);
            if (!hashes[i]) hashes[i] = hash;
            ck_assert_uint_eq(hash, hashes[i]);
        }
        pzl_search_free(search);
    }
    ck_assert_uint_ne(hashes[0], hashes[1]);
    pzl_latin_free(rules);
}

START_TEST(hints_solve_large_puzzles_made_for_them) {
    pzl_latin *rules = sudoku(2, 5);
    pzl_latin_batch *batch = batch_of(rules, PZL_OPTION_SEED, 1);
    int32_t puzzle[100];
    assert_ok(
        pzl_latin_batch_generate(batch, PZL_LATIN_BY_HINTS, 0, 1, puzzle, NULL, NULL, &test_error));
    pzi_latin_board *board = pzi_latin_board_new(rules, NULL);
    ck_assert(pzi_latin_hints_solve(board, puzzle));
    for (size_t cell = 0; cell < 100; cell++) {
        const int32_t kept = puzzle[cell];
        puzzle[cell] = PZL_LATIN_EMPTY;
        ck_assert(kept < 0 || !pzi_latin_hints_solve(board, puzzle));
        puzzle[cell] = kept;
    }
    pzi_latin_board_free(board);
    pzl_latin_batch_free(batch);
    pzl_latin_free(rules);
}

/* The hash holds the series to one value on every platform that runs this test. */
START_TEST(the_series_is_the_same_however_it_is_made) {
    pzl_latin *rules = sudoku(3, 3);
    pzl_latin_batch *batch = batch_of(rules, PZL_OPTION_SEED, 1);
    for (pzl_kernel kernel = PZL_KERNEL_PORTABLE; kernel <= PZL_KERNEL_AVX512; kernel++) {
        if (pzl_latin_batch_set(batch, PZL_OPTION_KERNEL, kernel, NULL) < 0) continue;
        assert_ok(pzl_latin_batch_set(batch, PZL_OPTION_THREADS, kernel, &test_error));
        int32_t puzzles[ROOM];
        const size_t cut = (size_t)kernel;
        assert_ok(pzl_latin_batch_generate(batch, 0, 0, cut, puzzles, NULL, NULL, &test_error));
        assert_ok(pzl_latin_batch_generate(batch, 0, cut, PUZZLES - cut, puzzles + cut * 81, NULL,
                                           NULL, &test_error));
        ck_assert_uint_eq(pzi_hash_values(0, puzzles, ROOM), UINT64_C(633894692558037347));
    }
    pzl_latin_batch_free(batch);
    pzl_latin_free(rules);
}

static uint64_t hash_of_random_solution(const pzl_latin *rules, int64_t seed) {
    pzl_search *search = NULL;
    assert_ok(pzl_latin_search(rules, &search, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_GOAL, PZL_GOAL_ONE, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_SEED, seed, &test_error));
    pzl_solution *solution = take_first_solution(search);
    const int32_t *values = pzl_solution_values(solution, NULL);
    assert_solves(rules, rules->givens, values);
    const uint64_t hash = pzi_hash_values(0, values, rules->cell_count);
    pzl_solution_free(solution);
    return hash;
}

START_TEST(seeds_pick_solutions) {
    pzl_latin *rules = _i == 2 ? latin_named("36cube") : _i ? sudoku(1, 17) : sudoku(4, 4);
    if (_i < 2) assert_ok(pzl_latin_set_given(rules, 20, 3, &test_error));
    const uint64_t first = hash_of_random_solution(rules, 1);
    ck_assert_uint_eq(hash_of_random_solution(rules, 1), first);
    ck_assert_uint_ne(hash_of_random_solution(rules, 2), first);

    pzl_latin_batch *batch = batch_of(rules, PZL_OPTION_SEED, 1);
    assert_ok(pzl_latin_batch_set(batch, PZL_OPTION_GOAL, PZL_GOAL_ONE, &test_error));
    int32_t values[MAX_CELLS];
    uint64_t count = 0;
    assert_ok(pzl_latin_batch_solve(batch, rules->givens, NULL, 1, &count, values, NULL, NULL,
                                    &test_error));
    assert_solves(rules, rules->givens, values);
    pzl_latin_batch_free(batch);
    pzl_latin_free(rules);
}

START_TEST(what_the_small_solver_leaves_gets_a_search) {
    pzl_latin *rules = latin_of("1....\n.....\n.....\n.....\n.....\n", PZL_LATIN_GIVENS);
    int32_t givens[2 * 25];
    int32_t solutions[2 * 25];
    memset(givens, -1, sizeof givens);
    givens[25] = 1;
    for (int symbols = 0; symbols < 2; symbols++) {
        uint64_t counts[2];
        pzl_latin_batch *batch = batch_of(rules, PZL_OPTION_SYMMETRY,
                                          symbols ? PZL_SYMMETRY_SYMBOLS : PZL_SYMMETRY_NONE);
        assert_ok(pzl_latin_batch_solve(batch, givens, NULL, 2, counts, solutions, NULL, NULL,
                                        &test_error));
        ck_assert_uint_eq(counts[0], symbols ? 161280 / 120 : 161280 / 5);
        ck_assert_uint_eq(counts[1], 0);
        assert_solves(rules, givens, solutions);
        pzl_latin_batch_free(batch);
    }
    pzl_latin_free(rules);
}

START_TEST(marks_hold_beyond_the_small_solver) {
    pzl_latin *rules = sudoku(1, 18);
    pzl_latin_batch *batch = batch_of(rules, PZL_OPTION_GOAL, PZL_GOAL_ONE);
    uint64_t allowed[MAX_CELLS];
    int32_t values[MAX_CELLS];
    uint64_t count = 0;
    for (size_t cell = 0; cell < MAX_CELLS; cell++)
        allowed[cell] = UINT64_C(1) << (cell / 18 + 5 * cell) % 18;
    assert_ok(pzl_latin_batch_solve(batch, rules->givens, allowed, 1, &count, values, NULL, NULL,
                                    &test_error));
    ck_assert_uint_eq(count, 1);
    for (size_t cell = 0; cell < MAX_CELLS; cell++) ck_assert(allowed[cell] >> values[cell] & 1);
    pzl_latin_batch_free(batch);
    pzl_latin_free(rules);
}

static int32_t stop_at_third(void *calls, double fraction) {
    ck_assert(fraction == 0);
    return ++*(int *)calls == 3;
}

START_TEST(endless_work_can_be_stopped) {
    pzl_latin *rules = sudoku(3, 3);
    pzl_latin_batch *batch = batch_of(rules, PZL_OPTION_THREADS, 2);
    int32_t givens[2 * 81];
    memset(givens, -1, sizeof givens);
    uint64_t counts[2];
    int calls = 0;
    assert_status(pzl_latin_batch_solve(batch, givens, NULL, 2, counts, NULL, stop_at_third, &calls,
                                        &test_error),
                  PZL_STOPPED);
    pzl_latin_batch_free(batch);
    pzl_latin_free(rules);
}

START_TEST(bad_arguments_are_refused) {
    pzl_latin *rules = sudoku(1, 2);
    assert_ok(pzl_latin_add_diagonals(rules, &test_error));
    pzl_latin_batch *batch = batch_of(rules, PZL_OPTION_THREADS, 0);
    int32_t givens[] = {0, 1, 1, 0, 0, 2, 0, 0};
    uint64_t counts[2];
    pzl_error **error = &test_error;
    assert_fails(pzl_latin_batch_set(batch, PZL_OPTION_NODE_LIMIT, 1, error), PZL_ERROR_ARGUMENT,
                 "takes only");
    assert_fails(pzl_latin_batch_solve(batch, givens, NULL, 2, counts, NULL, NULL, NULL, error),
                 PZL_ERROR_ARGUMENT, "puzzle 1");
    assert_fails(
        pzl_latin_batch_solve(batch, givens, NULL, SIZE_MAX, counts, NULL, NULL, NULL, error),
        PZL_ERROR_ARGUMENT, "no array");
    assert_fails(pzl_latin_batch_generate(batch, 4, 0, 1, givens, NULL, NULL, error),
                 PZL_ERROR_ARGUMENT, "style");
    assert_fails(pzl_latin_batch_generate(batch, 0, 0, 1, NULL, NULL, NULL, error),
                 PZL_ERROR_ARGUMENT, "NULL");
    assert_fails(pzl_latin_batch_generate(batch, 0, 0, 1, givens, NULL, NULL, error),
                 PZL_ERROR_IMPOSSIBLE, "no square");
    assert_ok(pzl_latin_batch_solve(batch, NULL, NULL, 0, NULL, NULL, NULL, NULL, error));
    pzl_latin_batch_free(batch);
    pzl_latin_free(rules);
}

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("latin batch", &tests);
    tcase_add_test(tests, batches_match_brute_force);
    tcase_add_loop_test(tests, generated_puzzles_are_unique_and_minimal, 0, 4);
    tcase_add_loop_test(tests, larger_squares_match_exact_cover, 0, 3);
    tcase_add_test(tests, a_single_search_finds_the_same_on_every_kernel);
    tcase_add_test(tests, hints_solve_large_puzzles_made_for_them);
    tcase_add_test(tests, the_series_is_the_same_however_it_is_made);
    tcase_add_loop_test(tests, seeds_pick_solutions, 0, 3);
    tcase_add_test(tests, what_the_small_solver_leaves_gets_a_search);
    tcase_add_test(tests, marks_hold_beyond_the_small_solver);
    tcase_add_test(tests, endless_work_can_be_stopped);
    tcase_add_test(tests, bad_arguments_are_refused);
    return suite;
}
