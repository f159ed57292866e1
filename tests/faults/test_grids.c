/* Problems on the other grids, made, searched and written while memory or a sink fails. */
#include "core/array.h"
#include "faults/trial.h"

typedef struct grid_case {
    pzl_grid grid;
    bool slides;
    int32_t cells[4 * 3]; /* two pairs of neighbours */
} grid_case;

static const grid_case cases[] = {
    {PZL_GRID_PRISMS, true, {0, 0, 0, 1, 0, 0, 2, 0, 0, 3, 0, 0}},
    {PZL_GRID_HEXAGONS, true, {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}},
    {PZL_GRID_SPHERES, false, {0, 0, 0, 1, 1, 0, 1, 0, 1, 2, 1, 1}},
    {PZL_GRID_RHOMBIC, false, {2, 1, 0, 1, 2, 0, 3, 2, 0, 2, 3, 0}},
    {PZL_GRID_TETRA_OCTA, false, {2, 0, 0, 3, 0, 0, 2, -1, 0, 3, -1, 0}},
};

static bool solve_on_grid(trial *t) {
    const grid_case *what = t->work->input;
    STEP(pzl_pack_new_on_grid(what->grid, what->cells, NULL, NULL, 4, &t->own.pack, ERROR));
    pzl_pack *pack = t->own.pack;
    STEP(pzl_pack_add_piece(pack, NULL, what->cells, (const int32_t[]){1, 0}, 2, ERROR));
    STEP(pzl_pack_set_copies(pack, 0, 2, 2, ERROR));
    STEP(pzl_pack_set_colour_turns(pack, PZL_COLOUR_TURNS_DISTINCT, ERROR));
    STEP(pzl_analysis_new(pack, &t->own.analysis, ERROR));
    STEP(pzl_analysis_add_shape(t->own.analysis, what->cells, 2, ERROR));
    STEP(pzl_pack_search(pack, &t->own.search, ERROR));
    STEP(pzl_search_set(t->own.search, PZL_OPTION_SYMMETRY, PZL_SYMMETRY_FULL, ERROR));
    STEP(pzl_search_set(t->own.search, PZL_OPTION_POSITION_GRAPH, what->slides, ERROR));
    const pzl_solution *solution = NULL;
    EXPECT(pzl_search_next(t->own.search, PZL_NO_BUDGET, &solution, ERROR), PZL_SOLUTION);
    STEP(pzl_solution_write(solution, PZL_FORMAT_TEXT, OUTPUT));
    STEP(pzl_solution_write(solution, PZL_FORMAT_JSON, OUTPUT));
    STEP(pzl_pack_write(pack, PZL_FORMAT_DLX, OUTPUT));
    if (what->slides) STEP(pzl_solution_write(solution, PZL_FORMAT_DOT, OUTPUT));
    if (what->grid != PZL_GRID_HEXAGONS)
        STEP(pzl_pack_write_solutions(pack, &solution, 1, PZL_FORMAT_XMPUZZLE, OUTPUT));
    return true;
}

START_TEST(each_grid_survives_failed_allocations_and_sinks) {
    const workload work = {pzl_grid_name(cases[_i].grid), solve_on_grid, &cases[_i]};
    ck_assert_uint_gt(sweep(&work, ALLOCATION, EVERY_CHANCE), 0);
    ck_assert_uint_gt(sweep(&work, EXHAUSTION, 1), 0);
    ck_assert_uint_gt(sweep(&work, SINK, EVERY_CHANCE), 0);
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("grids", &tests);
    tcase_add_loop_test(tests, each_grid_survives_failed_allocations_and_sinks, 0,
                        PZI_COUNT_OF(cases));
    return suite;
}
