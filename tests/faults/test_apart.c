/* Searches for what comes apart, and wide sweeps, under each fault. A test that was cut short must
 * go on, and never count as locked: the trial compares the totals with those of a clean run. */
#include <string.h>

#include "core/array.h"
#include "core/random.h"
#include "faults/trial.h"
#include "search/testing.h"

enum { DENSE_READINGS = 48 };

typedef struct apart_case {
    pzl_key key;
    int64_t value;
    bool counts;
    uint32_t techniques_off;
} apart_case;

static const apart_case cases[] = {
    {PZL_OPTION_APART, 1, true, 0},           {PZL_OPTION_APART, 1, false, 0},
    {PZL_OPTION_MIN_LEVEL, 3, true, 0},       {PZL_OPTION_HIGHEST_FIRST, 1, false, 0},
    {PZL_OPTION_POSITION_GRAPH, 1, false, 0}, {PZL_OPTION_APART, 1, true, PZI_TECHNIQUE_STEERING},
};

static pzl_pack *burr;

static int32_t note_moves(void *user, const pzl_solution *solution) {
    trial *t = user;
    for (pzl_detail key = PZL_DETAIL_APART; key <= PZL_DETAIL_EDGE_PIECES; key++) {
        size_t count = 0;
        const int32_t *numbers = NULL;
        for (size_t i = 0; (numbers = pzl_solution_detail(solution, key, i, &count)); i++)
            t->solution_sum += pzi_hash_values(i, numbers, count);
    }
    return 0;
}

/* Runs the trial's own search to its end. */
static bool finish_search(trial *t) {
    const apart_case *what = t->work->input;
    pzl_search *search = t->own.search;
    watch_search(search);
    pzi_search_turn_off(search, what->techniques_off);
    STEP(pzl_search_set(search, what->key, what->value, ERROR));
    STEP(pzl_search_set(search, PZL_OPTION_MEMORY_LIMIT, t->memory_limit, ERROR));
    STEP(pzl_search_set(search, PZL_OPTION_TIME_LIMIT, LEAP_SECONDS / 2, ERROR));
    EXPECT(what->counts ? pzl_search_count(search, PZL_NO_BUDGET, NULL, ERROR)
                        : pzl_search_each(search, note_moves, t, ERROR),
           PZL_EXHAUSTED);
    for (const char *digit = pzl_search_total(search); *digit; digit++) fold(t, *digit);
    return true;
}

static bool search_on_threads(trial *t, int64_t threads) {
    STEP(pzl_pack_search(burr, &t->own.search, ERROR));
    STEP(pzl_search_set(t->own.search, PZL_OPTION_SYMMETRY, PZL_SYMMETRY_FULL, ERROR));
    STEP(pzl_search_set(t->own.search, PZL_OPTION_THREADS, threads, ERROR));
    return finish_search(t);
}

static bool search_apart(trial *t) { return search_on_threads(t, 1); }
static bool search_apart_together(trial *t) { return search_on_threads(t, 3); }

static bool take_placed_apart(trial *t) {
    STEP(pzl_pack_search_disassembly(burr, NULL, 0, &t->own.search, ERROR));
    return finish_search(t);
}

static void sweep_each_fault(const workload *work, uint64_t dense_allocations) {
    ck_assert_uint_gt(sweep(work, ALLOCATION, dense_allocations), 0);
    ck_assert_uint_gt(sweep(work, EXHAUSTION, 1), 0);
    sweep_memory_limits(work);
    ck_assert_uint_gt(sweep(work, CANCEL, DENSE_READINGS), 0);
    ck_assert_uint_gt(sweep(work, DEADLINE, 1), 0);
}

START_TEST(a_search_for_what_comes_apart_goes_on_after_any_fault) {
    assert_ok(pzl_pack_from_catalog("burr-level6", &burr, &test_error));
    const workload work = {"coming apart", search_apart, &cases[_i]};
    sweep_each_fault(&work, _i == 1 ? EVERY_CHANCE : DENSE_READINGS);
    pzl_pack_free(burr);
}

static const char *const small_puzzles[] = {
    /* Two rings in one group, with a peg that slides out. */
    ("target\n...|###|...\n.#.|###|.#.\n.#.|###|.#.\n.#.|.#.|.#.\n...|.#.|...\n"
     "piece Ring copies 2 group 1\n###\n#.#\n###\npiece Peg 1x1 weight 2"),
    "grid triangles\ntarget hexagon 1 layers 2\npiece copies 4\n^v^",
    "grid hexagons\ntarget hexagon 2\npiece copies 3\n# #\npiece\n#",
};

START_TEST(so_does_one_with_groups_on_other_grids_and_on_threads) {
    burr = read_problem(small_puzzles[_i]);
    sweep_each_fault(&(workload){"a small puzzle", search_apart, &cases[1]}, EVERY_CHANCE);
    const workload together = {"on threads", search_apart_together, &cases[0]};
    sweep(&together, THREAD, EVERY_CHANCE);
    ck_assert_uint_gt(sweep(&together, ALLOCATION, EVERY_CHANCE), 0);
    ck_assert_uint_gt(sweep(&together, CANCEL, 1), 0);
    sweep_memory_limits(&together);
    pzl_pack_free(burr);
}

/* One takes two moves, and the other stays locked but for one piece. */
static const char *const assemblies[] = {"AAAA|AAAA|AAAA\nAAAA|AB.A|AAAA\nAAAA|AA.A|AAAA",
                                         "AAAAC|AAAA.|AAAA.\nAAAA.|AB.A.|AAAA.\nAAAA.|AAAA.|AAAA."};

START_TEST(so_does_the_disassembly_of_one_assembly) {
    static const apart_case with_graph = {PZL_OPTION_POSITION_GRAPH, 1, false, 0};
    const char *text = assemblies[_i];
    assert_ok(pzl_pack_from_assembly(text, strlen(text), 0, 0, &burr, &test_error));
    sweep_each_fault(&(workload){"one assembly", take_placed_apart, &with_graph}, EVERY_CHANCE);
    pzl_pack_free(burr);
}

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("apart", &tests);
    tcase_add_loop_test(tests, a_search_for_what_comes_apart_goes_on_after_any_fault, 0,
                        PZI_COUNT_OF(cases));
    tcase_add_loop_test(tests, so_does_one_with_groups_on_other_grids_and_on_threads, 0,
                        PZI_COUNT_OF(small_puzzles));
    tcase_add_loop_test(tests, so_does_the_disassembly_of_one_assembly, 0,
                        PZI_COUNT_OF(assemblies));
    return suite;
}
