/* Solutions: one, many at once, all, and with no table. */
#include <stdlib.h>
#include <string.h>

#include "core/random.h"
#include "cube/model.h"

enum { HALF = PZL_CUBE_METRIC_HALF, QUARTER = PZL_CUBE_METRIC_QUARTER };
enum { CUBES = PZL_CUBE_VERTICES * PZL_CUBE_ORIENTATIONS };

/* Asserts that a solution leads to `to`, frees it, and returns its number of moves. */
static int32_t moves_leading(pzl_solution *solution, pzl_cube from, pzl_cube to) {
    size_t count = 0;
    const pzl_cube_move *moves = pzl_solution_values(solution, &count);
    assert_ok(pzl_cube_apply(from, moves, count, &from, &test_error));
    ck_assert_int_eq(from % PZL_CUBE_VERTICES, to % PZL_CUBE_VERTICES);
    pzl_solution_free(solution);
    return (int32_t)count;
}

static void assert_solvers_agree(const pzl_cube_graph *graph, pzl_cube_metric metric, pzl_cube from,
                                 pzl_cube to) {
    pzl_solution *with_table = NULL;
    pzl_solution *without = NULL;
    assert_ok(pzl_cube_graph_solve(graph, from, to, PZL_CUBE_SHORTEST, &with_table, &test_error));
    assert_ok(pzl_cube_solve(metric, from, to, &without, &test_error));
    const int32_t length = moves_leading(with_table, from, to);
    ck_assert_int_eq(moves_leading(without, from, to), length);
}

START_TEST(both_solvers_agree_at_every_distance) {
    for (pzl_cube_metric metric = HALF; metric <= QUARTER; metric++) {
        pzl_cube_graph *graph = new_graph(metric, "", PZL_CUBE_GOAL_SOLVED);
        size_t depths = 0;
        pzl_cube_graph_depths(graph, &depths);
        pzi_random random = {6};
        for (int32_t distance = 0; distance < (int32_t)depths; distance++) {
            pzl_cube cube = 0;
            assert_ok(pzl_cube_graph_random(graph, distance, distance, &random.state, &cube, 1,
                                            &test_error));
            assert_solvers_agree(graph, metric, cube, PZL_CUBE_SOLVED);
            const pzl_cube from = pzi_random_below(&random, CUBES);
            assert_solvers_agree(graph, metric, from, pzi_random_below(&random, CUBES));
        }
        pzl_cube_graph_free(graph);
    }
}
END_TEST

static void assert_batch_solves(pzl_cube_metric metric, const char *allowed, pzl_cube_goal goal,
                                int32_t threads) {
    enum { COUNT = 7001, STRIDE = 32 };
    static pzl_cube cubes[COUNT];
    static pzl_cube_move moves[COUNT][STRIDE];
    static int32_t counts[COUNT];
    pzl_cube_graph *graph = new_graph(metric, allowed, goal);
    pzi_random random = {8};
    assert_ok(pzl_cube_graph_random(graph, 0, PZL_CUBE_UNBOUNDED, &random.state, cubes, COUNT,
                                    &test_error));
    for (size_t i = 0; i < COUNT; i += 3) cubes[i] = pzi_random_below(&random, CUBES);
    cubes[1] = PZL_CUBE_SOLVED;
    assert_ok(pzl_cube_graph_solve_batch(graph, cubes, COUNT, threads, moves[0], STRIDE, counts,
                                         &test_error));
    size_t wrong = 0;
    for (size_t i = 0; i < COUNT; i++) {
        int32_t length = counts[i];
        for (int32_t step = 0; step < counts[i]; step++)
            length += metric == QUARTER && moves[i][step] % 3 == 1;
        pzl_cube end = PZL_CUBE_SOLVED;
        if (counts[i] >= 0) pzl_cube_apply(cubes[i], moves[i], counts[i], &end, NULL);
        wrong += length != distance_of(graph, cubes[i]) || !model_meets(model_of(end), goal);
    }
    ck_assert_uint_eq(wrong, 0);
    pzl_cube_graph_free(graph);
}

START_TEST(batches_are_shortest) {
    assert_batch_solves(HALF, "", PZL_CUBE_GOAL_SOLVED, 1);
    assert_batch_solves(QUARTER, "", PZL_CUBE_GOAL_SOLVED, 3);
    assert_batch_solves(HALF, "U R", PZL_CUBE_GOAL_SOLVED, 0);
    assert_batch_solves(HALF, "U R F", 0xF000, 2);
    assert_batch_solves(HALF, "D L", PZL_CUBE_GOAL_SOLVED, 2);
    assert_batch_solves(QUARTER, "U R2 F2", PZL_CUBE_GOAL_SOLVED, 1);
}
END_TEST

/* Half-turn paths by plain trial of every sequence. `trail` holds the states so far. */
static uint64_t count_by_trial(model *trail, int depth, int last_face, int most) {
    for (int i = 0; i < depth; i++)
        if (strcmp(trail[i].stickers, trail[depth].stickers) == 0) return 0;
    if (model_meets(trail[depth], PZL_CUBE_GOAL_SOLVED)) return 1;
    uint64_t paths = 0;
    for (pzl_cube_move move = 0; depth < most && move < 9; move++) {
        if (move / 3 == last_face) continue;
        trail[depth + 1] = model_turned(trail[depth], move);
        paths += count_by_trial(trail, depth + 1, move / 3, most);
    }
    return paths;
}

static void assert_paths(pzl_cube_metric metric, const char *allowed, const char *scramble,
                         int32_t extra, uint64_t expected) {
    pzl_cube_graph *graph = new_graph(metric, allowed, PZL_CUBE_GOAL_SOLVED);
    pzl_search *search = NULL;
    assert_ok(
        pzl_cube_graph_search(graph, scrambled(scramble), PZL_CUBE_SOLVED, &search, &test_error));
    pzl_cube_graph_free(graph);
    assert_ok(pzl_search_set(search, PZL_OPTION_EXTRA_LENGTH, extra, &test_error));
    assert_search_contract(search, expected);
    pzl_search_free(search);
}

START_TEST(all_paths_are_found) {
    model trail[8] = {model_of(scrambled("R2 U2 F2 x"))};
    const uint64_t expected = count_by_trial(trail, 0, -1, 7);
    ck_assert_uint_gt(expected, 3);
    assert_paths(HALF, "", "R2 U2 F2 x", 4, expected);
    assert_paths(QUARTER, "", "R2 U2", 0, 4);
    assert_paths(HALF, "U D", "U", 0, 2);
    assert_paths(QUARTER, "U2 R2", "U2 R2 U2", 0, 2);
    assert_paths(HALF, "", "x", 3, 1);
    assert_paths(HALF, "U R", "F", 2, 0);
}
END_TEST

START_TEST(scrambles_have_eleven_moves) {
    pzl_cube_graph *graph = new_graph(HALF, "", PZL_CUBE_GOAL_SOLVED);
    uint64_t seed = 9;
    for (int32_t distance = PZL_CUBE_WCA_DISTANCE; distance <= 11; distance++) {
        pzl_cube cubes[25];
        assert_ok(pzl_cube_graph_random(graph, distance, distance, &seed, cubes, 25, &test_error));
        for (size_t i = 0; i < 25; i++) {
            pzl_solution *scramble = NULL;
            assert_ok(pzl_cube_graph_solve(graph, PZL_CUBE_SOLVED, cubes[i], PZL_CUBE_WCA_LENGTH,
                                           &scramble, &test_error));
            ck_assert_int_eq(moves_leading(scramble, PZL_CUBE_SOLVED, cubes[i]), 11);
        }
    }
    pzl_solution *drawn = NULL;
    assert_ok(pzl_cube_graph_scramble(graph, &seed, &drawn, &test_error));
    size_t count = 0;
    const int32_t *moves = pzl_solution_values(drawn, &count);
    pzl_cube cube = PZL_CUBE_SOLVED;
    assert_ok(pzl_cube_apply(cube, moves, count, &cube, &test_error));
    ck_assert(count == PZL_CUBE_WCA_LENGTH && !pzl_cube_is_solved(cube));
    ck_assert(pzl_cube_is_solved(PZL_CUBE_VERTICES) && !pzl_cube_is_solved(-PZL_CUBE_VERTICES));
    pzl_solution_free(drawn);
    pzl_cube_graph_free(graph);
}
END_TEST

START_TEST(solutions_are_written) {
    static const char *const expected[] = {"U U R'\n", "\x1b[", "\"length\":3,\"from\":\"",
                                           ">done<"};
    pzl_solution *solution = NULL;
    pzl_cube_graph *graph = new_graph(QUARTER, "", PZL_CUBE_GOAL_SOLVED);
    assert_ok(pzl_cube_graph_solve(graph, scrambled("R U2"), 0, PZL_CUBE_SHORTEST, &solution,
                                   &test_error));
    pzl_cube_graph_free(graph);
    for (pzl_format format = PZL_FORMAT_TEXT; format <= PZL_FORMAT_SVG; format++) {
        char *text = solution_text(solution, format);
        ck_assert_ptr_nonnull(strstr(text, expected[format]));
        free(text);
    }
    assert_status(pzl_solution_write(solution, PZL_FORMAT_STL, capture, NULL, &test_error),
                  PZL_ERROR_UNSUPPORTED);
    pzl_solution_free(solution);
}
END_TEST

START_TEST(impossible_requests_are_refused) {
    pzl_cube_graph *graph = new_graph(HALF, "U R2", 0xF);
    pzl_solution *solution = NULL;
    const pzl_cube r2 = scrambled("R2");
    assert_fails(
        pzl_cube_graph_solve(graph, scrambled("F"), 0, PZL_CUBE_SHORTEST, &solution, &test_error),
        PZL_ERROR_IMPOSSIBLE, "with U, R2");
    assert_fails(pzl_cube_graph_solve(graph, r2, 0, 0, &solution, &test_error),
                 PZL_ERROR_IMPOSSIBLE, "shortest has 1");
    assert_fails(pzl_cube_graph_solve(graph, r2, 0, 99, &solution, &test_error), PZL_ERROR_ARGUMENT,
                 "diameter");
    assert_fails(pzl_cube_graph_solve(graph, 0, r2, 1, &solution, &test_error), PZL_ERROR_ARGUMENT,
                 "chosen state");
    pzl_cube_move moves[PZL_CUBE_MAX_LENGTH];
    int32_t count = 0;
    assert_status(pzl_cube_graph_solve_batch(graph, &r2, 1, 1, moves, 1, &count, &test_error),
                  PZL_ERROR_OVERFLOW);
    assert_status(pzl_cube_graph_solve_batch(graph, &r2, 1, -1, moves, 99, &count, &test_error),
                  PZL_ERROR_ARGUMENT);
    assert_status(
        pzl_cube_graph_solve_batch(graph, &(pzl_cube){-1}, 1, 1, moves, 99, &count, &test_error),
        PZL_ERROR_ARGUMENT);
    pzl_cube_graph_free(graph);
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("cube solve", &tests);
    tcase_add_test(tests, both_solvers_agree_at_every_distance);
    tcase_add_test(tests, batches_are_shortest);
    tcase_add_test(tests, all_paths_are_found);
    tcase_add_test(tests, scrambles_have_eleven_moves);
    tcase_add_test(tests, solutions_are_written);
    tcase_add_test(tests, impossible_requests_are_refused);
    return suite;
}
