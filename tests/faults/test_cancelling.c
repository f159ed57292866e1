/* Work that is no search, cancelled at each call of its callback in turn. It must end at once, make
 * nothing and leak nothing; and when it is let run, give what the plain function gives. */
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "faults/trial.h"

enum { DENSE_CALLS = 12 };

/* Cancels when the count runs out. */
static int32_t count_down(void *user) {
    int64_t *left = user;
    if (*left < 0) ck_abort_msg("the callback was asked again after it had cancelled");
    return --*left < 0;
}

/* Does some work with this callback, and writes what it made. Frees all. */
typedef pzl_status (*task)(const void *input, pzl_cancel_callback cancel, void *user,
                           captured *out);

static bool are_same(const captured *a, const captured *b) {
    return a->text && b->text && a->length == b->length && memcmp(a->text, b->text, a->length) == 0;
}

/* Returns how often the work was cancelled before it was let finish. */
static size_t sweep_cancels(task run, const void *input) {
    captured expected = {0};
    assert_ok(run(input, NULL, NULL, &expected));
    size_t cancels = 0;
    pzl_status status = PZL_CANCELLED;
    for (int64_t calls = 0; status != PZL_OK; calls += 1 + (calls > DENSE_CALLS) * calls / 2) {
        const int64_t blocks = live_blocks();
        captured made = {0};
        int64_t left = calls;
        status = run(input, count_down, &left, &made);
        const bool is_right = status == PZL_OK ? are_same(&made, &expected) : !made.text;
        free(made.text);
        const int64_t leaked = live_blocks() - blocks;
        ck_assert_int_eq(status, left < 0 ? PZL_CANCELLED : PZL_OK);
        ck_assert(is_right);
        ck_assert_int_eq(leaked, 0);
        cancels += status == PZL_CANCELLED;
    }
    free(expected.text);
    return cancels;
}

static pzl_status build_graph(const void *goal, pzl_cancel_callback cancel, void *user,
                              captured *out) {
    static const pzl_cube_move moves[] = {PZL_CUBE_MOVE_U, PZL_CUBE_MOVE_L + 1};
    pzl_cube_graph *graph = NULL;
    const pzl_status status = pzl_cube_graph_new_cancellable(
        PZL_CUBE_METRIC_HALF, moves, 2, *(const pzl_cube_goal *)goal, cancel, user, &graph, NULL);
    size_t count = 0;
    const int32_t *depths = pzl_cube_graph_depths(graph, &count);
    if (depths) capture(out, (const char *)depths, count * sizeof *depths);
    pzl_cube_graph_free(graph);
    return status;
}

static const pzl_cube_goal goals[] = {PZL_CUBE_GOAL_SOLVED, PZL_CUBE_GOAL_LAYER,
                                      PZL_CUBE_GOAL_FACE | PZL_CUBE_GOAL_FREE_AUF,
                                      PZL_CUBE_GOAL_FACE | PZL_CUBE_GOAL_WHITE};

START_TEST(a_graph_can_be_cancelled) {
    ck_assert_uint_gt(sweep_cancels(build_graph, &goals[_i]), 3);
}

static pzl_status analyse(const void *pack, pzl_cancel_callback cancel, void *user, captured *out) {
    pzl_analysis *analysis = NULL;
    const pzl_status status = pzl_analysis_new_cancellable(pack, cancel, user, &analysis, NULL);
    pzl_analysis_write(analysis, PZL_FORMAT_TEXT, capture, out, NULL);
    pzl_analysis_free(analysis);
    return status;
}

/* The first is busy with placements and positions, and the second with counting arguments. */
static const char *const problems[] = {"target 14x13x12\npiece B 4x3x2 copies 91\n",
                                       "target 5x4x3\npolyominoes 5\n"};

START_TEST(an_analysis_can_be_cancelled) {
    pzl_pack *pack = read_problem(problems[_i]);
    ck_assert_uint_gt(sweep_cancels(analyse, pack), 3);
    pzl_pack_free(pack);
}

/* Adds the target's first cells as a shape. A shape that is cancelled must not show. */
static pzl_status add_shape(const void *pack, pzl_cancel_callback cancel, void *user,
                            captured *out) {
    enum { SHAPE_CELLS = 10 };
    pzl_analysis *analysis = NULL;
    int64_t shapes = -1;
    pzl_analysis_new(pack, &analysis, NULL);
    const pzl_status status = pzl_analysis_add_shape_cancellable(
        analysis, pzl_pack_target(pack, NULL), SHAPE_CELLS, cancel, user, NULL);
    pzl_analysis_get(analysis, PZL_FACT_SHAPES, 0, &shapes, NULL);
    if (shapes > 0) pzl_analysis_write(analysis, PZL_FORMAT_TEXT, capture, out, NULL);
    pzl_analysis_free(analysis);
    return status;
}

START_TEST(adding_a_shape_can_be_cancelled) {
    pzl_pack *pack = read_problem("target 6x30x30\npiece B 6x30x30\n");
    ck_assert_uint_gt(sweep_cancels(add_shape, pack), 1);
    pzl_pack_free(pack);
}

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("cancelling", &tests);
    tcase_add_loop_test(tests, a_graph_can_be_cancelled, 0, PZI_COUNT_OF(goals));
    tcase_add_loop_test(tests, an_analysis_can_be_cancelled, 0, PZI_COUNT_OF(problems));
    tcase_add_test(tests, adding_a_shape_can_be_cancelled);
    return suite;
}
