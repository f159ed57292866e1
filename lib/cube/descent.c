/* Shortest solutions, by always taking the first move that leads nearer the goal. Only the goal has
 * no such move.
 *
 * One descent waits on memory at every step. A batch therefore moves a group of cubes in turns,
 * without branches, so that their waits overlap. */
#include <pthread.h>
#include <stdlib.h>

#include "core/array.h"
#include "core/error.h"
#include "core/system.h"
#include "cube/graph.h"

enum { GROUP = 64, LEAST_CUBES_A_THREAD = 2048 };

typedef struct batch {
    const pzl_cube_graph *graph;
    const pzl_cube *cubes;
    size_t count;
    pzl_cube_move *moves;
    size_t stride;
    int32_t *move_counts;
    atomic_size_t taken; /* cubes handed to threads so far */
} batch;

int32_t pzi_cube_residue(const pzl_cube_graph *graph, pzi_cube_node node) {
    int32_t residue = PZI_CUBE_UNREACHABLE;
    for (int32_t i = 0; i < graph->residues; i++)
        residue += (i + 1) * (int32_t)pzi_cube_plane_has(pzi_cube_plane(graph, i), node);
    return residue;
}

/* Makes one move towards the goal and returns it, or returns -1 there. */
static pzl_cube_move step_down(const pzl_cube_graph *graph, pzi_cube_node *node, int32_t *residue) {
    for (size_t i = 0; i < graph->move_count; i++) {
        const pzl_cube_move move = graph->moves[i];
        const pzi_cube_node next = pzi_cube_turn(&graph->turns, *node, move);
        int32_t nearer = *residue - pzi_cube_cost(graph->metric, move);
        if (nearer < 0) nearer += graph->residues;
        if (!pzi_cube_plane_has(pzi_cube_plane(graph, nearer), next)) continue;
        *node = next;
        *residue = nearer;
        return move;
    }
    return -1;
}

int32_t pzi_cube_descend(const pzl_cube_graph *graph, pzi_cube_node node, pzi_cube_path *path) {
    path->count = 0;
    int32_t residue = pzi_cube_residue(graph, node);
    if (residue == PZI_CUBE_UNREACHABLE) return PZI_CUBE_UNREACHABLE;
    int32_t length = 0;
    for (pzl_cube_move move; (move = step_down(graph, &node, &residue)) >= 0;) {
        path->moves[path->count++] = move;
        length += pzi_cube_cost(graph->metric, move);
    }
    return length;
}

static void solve_singly(const batch *b, size_t first, size_t count) {
    for (size_t i = first; i < first + count; i++) {
        pzi_cube_path path;
        const int32_t length = pzi_cube_descend(b->graph, pzi_cube_node_of(b->cubes[i]), &path);
        for (size_t step = 0; step < path.count; step++)
            b->moves[i * b->stride + step] = path.moves[step];
        b->move_counts[i] = length == PZI_CUBE_UNREACHABLE ? length : (int32_t)path.count;
    }
}

/* The turns of U, R and F that lead into a plane, as bits. */
static inline uint32_t turns_into(const pzi_cube_turns *turns, pzi_cube_node node,
                                  const pzi_cube_row *plane) {
    uint32_t found = 0;
#pragma GCC unroll 9
    for (pzl_cube_move turn = PZI_CUBE_ANCHORED_TURNS - 1; turn >= 0; turn--)
        found = 2 * found + pzi_cube_plane_has(plane, pzi_cube_turn_anchored(turns, node, turn));
    return found;
}

/* For graphs whose moves all keep the anchor home and cost 1. */
static void solve_in_turns(const batch *b, size_t first, size_t count) {
    const pzl_cube_graph *graph = b->graph;
    const pzi_cube_row *const nearer_planes[3] = {
        pzi_cube_plane(graph, 2), pzi_cube_plane(graph, 0), pzi_cube_plane(graph, 1)};
    static const uint8_t nearer_residues[3] = {2, 0, 1};
    struct walk {
        pzi_cube_node node;
        uint16_t residue;
        uint16_t cube;
    } walks[GROUP];
    pzl_cube_move *const moves = b->moves + first * b->stride;
    int32_t *const move_counts = b->move_counts + first;
    const size_t stride = b->stride;
    const uint32_t move_set = graph->move_set;

    size_t walking = 0;
    for (size_t i = 0; i < count; i++) {
        const pzi_cube_node node = pzi_cube_node_of(b->cubes[first + i]);
        const int32_t residue = pzi_cube_residue(graph, node);
        move_counts[i] = residue == PZI_CUBE_UNREACHABLE ? residue : 0;
        walks[walking] = (struct walk){node, residue, i};
        walking += residue != PZI_CUBE_UNREACHABLE;
    }
    for (int32_t step = 0; step < graph->levels.deepest; step++) {
        size_t kept = 0;
        for (size_t i = 0; i < walking; i++) {
            const struct walk walk = walks[i];
            const uint32_t nearer =
                turns_into(&graph->turns, walk.node, nearer_planes[walk.residue]) & move_set;
            /* A cube at the goal makes a spare move, which is not counted. */
            const pzl_cube_move turn = __builtin_ctz(nearer | 1U << (PZI_CUBE_ANCHORED_TURNS - 1));
            moves[walk.cube * stride + step] = turn;
            move_counts[walk.cube] += nearer != 0;
            walks[kept] = (struct walk){pzi_cube_turn_anchored(&graph->turns, walk.node, turn),
                                        nearer_residues[walk.residue], walk.cube};
            kept += nearer != 0;
        }
        walking = kept;
    }
}

static void *work(void *shared) {
    batch *b = shared;
    const bool simple = !b->graph->turns.jumps && b->graph->residues == 3;
    for (size_t first; (first = atomic_fetch_add(&b->taken, GROUP)) < b->count;)
        (simple ? solve_in_turns : solve_singly)(b, first, PZI_MIN(GROUP, b->count - first));
    return NULL;
}

static void work_on_threads(batch *b, size_t threads) {
    pthread_t helpers[PZL_CUBE_MAX_THREADS];
    size_t started = 0;
    while (started + 1 < threads && pthread_create(&helpers[started], NULL, work, b) == 0)
        started++;
    work(b);
    while (started > 0) pthread_join(helpers[--started], NULL);
}

pzl_status pzl_cube_graph_solve_batch(const pzl_cube_graph *graph, const pzl_cube *cubes,
                                      size_t count, int32_t threads, pzl_cube_move *moves,
                                      size_t stride, int32_t *move_counts, pzl_error **error) {
    if (!graph || (count > 0 && (!cubes || !moves || !move_counts))) return pzi_fail_null(error);
    if (threads < 0 || threads > PZL_CUBE_MAX_THREADS)
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "threads must be from 0 to %d, not %d",
                        PZL_CUBE_MAX_THREADS, threads);
    if (stride < (size_t)graph->levels.deepest)
        return pzi_fail(error, PZL_ERROR_OVERFLOW, "a solution needs room for %d moves, not %zu",
                        graph->levels.deepest, stride);
    for (size_t i = 0; i < count; i++)
        if (!pzi_cube_is_valid(cubes[i])) return pzi_cube_check(cubes[i], error);

    size_t useful = PZI_MIN(count / LEAST_CUBES_A_THREAD, PZL_CUBE_MAX_THREADS);
    if (useful > 1) {
        const size_t allowed = threads ? (size_t)threads : pzi_cpu_count();
        useful = PZI_MIN(useful, allowed);
    }
    batch b = {graph, cubes, count, moves, stride, move_counts, 0};
    work_on_threads(&b, useful);
    return PZL_OK;
}
