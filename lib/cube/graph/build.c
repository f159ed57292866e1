/* Makes a graph: chooses the moves that are its edges, and finds the distance of every node. */
#include "core/array.h"
#include "core/error.h"
#include "cube/graph/breadth_first.h"

/* Sets of moves have three bits a face, so each octal digit is a face. */
enum { ALL_TURNS = 0777777, CLOCKWISE_TURNS = 0111111, URF_TURNS = 0777 };

static pzl_status read_move_set(const pzl_cube_move *moves, size_t count, uint32_t *set,
                                pzl_error **error) {
    *set = count == 0 ? ALL_TURNS : 0;
    for (size_t i = 0; i < count; i++) {
        const pzl_cube_move move = moves[i];
        if (move < 0 || move >= PZL_CUBE_FACE_TURNS)
            return pzi_fail(error, PZL_ERROR_ARGUMENT,
                            "a move set holds only turns of U, R, F, D, L and B");
        *set |= move % 3 == 1 ? 1U << move : 7U << (move - move % 3);
    }
    return PZL_OK;
}

/* D is U and a change of grip, which matters only if the moves or the goal tell the sides apart. */
static uint32_t without_repeats(uint32_t set, pzl_cube_goal goal) {
    const uint32_t urf_turns = set & URF_TURNS;
    const bool goal_is_even = (pzi_cube_goal_is_solved(goal) || (goal & PZL_CUBE_GOAL_ANYWHERE)) &&
                              !(goal & PZL_CUBE_GOAL_FREE_AUF);
    const bool moves_are_even = urf_turns == (set & 7) * 0111 && (set >> 9 & ~urf_turns) == 0;
    return goal_is_even && moves_are_even ? urf_turns : set;
}

static void choose_edges(pzl_cube_graph *graph, uint32_t allowed) {
    graph->move_set = without_repeats(allowed, graph->goal);
    /* Two quarter turns make the half turn of their face. */
    if (graph->metric == PZL_CUBE_METRIC_QUARTER)
        graph->move_set &= ~((allowed & CLOCKWISE_TURNS) << 1);
    graph->residues = 3;
    for (pzl_cube_move move = 0; move < PZL_CUBE_FACE_TURNS; move++) {
        if (!(graph->move_set >> move & 1)) continue;
        graph->moves[graph->move_count++] = move;
        if (pzi_cube_cost(graph->metric, move) == 2) graph->residues = PZI_CUBE_MAX_RESIDUES;
    }
}

static pzl_status check_goal(pzl_cube_goal goal, pzl_error **error) {
    const pzl_cube_goal known =
        PZI_CUBE_GOAL_PLACES | PZL_CUBE_GOAL_ANY_COLOUR | PZL_CUBE_GOAL_FREE_AUF;
    if (!(goal & PZL_CUBE_GOAL_SOLVED) || goal & ~known)
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "a goal marks from 1 to 24 of the stickers");
    if (goal & PZL_CUBE_GOAL_ANY_COLOUR && !pzi_cube_goal_has_face(goal))
        return pzi_fail(error, PZL_ERROR_ARGUMENT,
                        "a colour goes with the goal of a face or a layer, or with a mask of the "
                        "bottom face and nothing outside its layer");
    return PZL_OK;
}

/* Returns as pzi_cube_find_levels() does. */
static pzl_status find_distances(pzl_cube_graph *graph, const pzi_watch *watch) {
    if (pzi_cube_follows_quartet(graph))
        pzi_quartet_init(&graph->quartet, pzi_cube_goal_colour(graph->goal));
    else if (!pzi_cube_turns_init(&graph->turns, graph->move_set))
        return PZL_ERROR_MEMORY;
    if (graph->goal & PZL_CUBE_GOAL_FREE_AUF) {
        graph->adjusted = pzi_array_new(PZI_CUBE_PERMUTATIONS, sizeof *graph->adjusted);
        if (!graph->adjusted) return PZL_ERROR_MEMORY;
        if (!pzi_cube_mark_goal_of(graph, watch, graph->adjusted)) return PZL_CANCELLED;
    }
    return pzi_cube_find_levels(graph, NULL, PZL_CUBE_MAX_LENGTH, watch, &graph->levels);
}

pzl_status pzl_cube_graph_new(pzl_cube_metric metric, const pzl_cube_move *moves, size_t count,
                              pzl_cube_goal goal, pzl_cube_graph **out, pzl_error **error) {
    return pzl_cube_graph_new_cancellable(metric, moves, count, goal, NULL, NULL, out, error);
}

pzl_status pzl_cube_graph_new_cancellable(pzl_cube_metric metric, const pzl_cube_move *moves,
                                          size_t count, pzl_cube_goal goal,
                                          pzl_cancel_callback cancel, void *user,
                                          pzl_cube_graph **out, pzl_error **error) {
    if (out) *out = NULL;
    if (!out || (!moves && count > 0)) return pzi_fail_null(error);
    PZI_TRY(pzi_cube_check_metric(metric, error));
    PZI_TRY(check_goal(goal, error));
    uint32_t allowed = 0;
    PZI_TRY(read_move_set(moves, count, &allowed, error));
    /* With D, L and B, a change of grip could bring the last face to turn to the top. */
    if (count == 0 && goal & PZL_CUBE_GOAL_FREE_AUF) allowed = URF_TURNS;

    pzl_cube_graph *graph = pzi_array_new(1, sizeof *graph);
    if (!graph) return pzi_fail_memory(error);
    atomic_init(&graph->owners, 1);
    graph->metric = metric;
    graph->goal = (goal & PZL_CUBE_GOAL_SOLVED) == PZL_CUBE_GOAL_SOLVED
                      ? goal & ~PZL_CUBE_GOAL_ANYWHERE
                      : goal;
    choose_edges(graph, allowed);
    const pzi_watch watch = pzi_watch_callback(cancel, user);
    const pzl_status status = find_distances(graph, &watch);
    if (status != PZL_OK) {
        pzl_cube_graph_free(graph);
        return status == PZL_CANCELLED ? status : pzi_fail_memory(error);
    }
    *out = graph;
    return PZL_OK;
}
