/* Shortest solutions, by always taking the first move that leads nearer the goal. Only the goal has
 * no such move.
 *
 * One descent waits on memory at every step. A batch therefore moves a group of cubes in step,
 * without branches, so that their waits overlap. */
#include <pthread.h>

#include "core/array.h"
#include "core/error.h"
#include "core/system.h"
#include "cube/graph.h"

enum { GROUP = 128, LEAST_CUBES_A_THREAD = 2048 };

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

/* The cubes of a group that are not yet known to be at the goal. */
typedef struct group {
    size_t count;
    struct walker {
        pzi_cube_node node;
        uint16_t cube;    /* its place in the group */
        uint16_t residue; /* at the start */
    } walkers[GROUP];
    /* For each turn, the word that holds the neighbour; for each twisting, its bit. */
    uint32_t words[PZI_CUBE_ANCHORED_TURNS][GROUP];
    uint32_t bits[3][GROUP];
    uint32_t nearer[GROUP]; /* the turns that lead towards the goal, as bits */
} group;

/* Only loads and stores, so that many cache misses are in flight at once. */
static void fetch_neighbours(const pzl_cube_graph *graph, int32_t step, group *restrict g) {
    const pzi_cube_turns *turns = &graph->turns;
    const pzi_cube_row *nearer_planes[3];
    for (int32_t i = 0; i < 3; i++)
        nearer_planes[i] = pzi_cube_plane(graph, (i + 2 * step + 2) % 3);
    for (size_t i = 0; i < g->count; i++) {
        const pzi_cube_node node = g->walkers[i].node;
        const pzi_cube_link *link = &turns->links[node.order];
        const uint32_t *plane = (const uint32_t *)nearer_planes[g->walkers[i].residue];
        const uint32_t *columns[3] = {plane + node.word};
        g->bits[0][i] = UINT32_C(1) << node.bit;
        for (size_t kind = 1; kind < 3; kind++) {
            columns[kind] = plane + turns->sums[node.word][link->added[kind].word];
            g->bits[kind][i] = UINT32_C(1) << turns->sums[node.bit][link->added[kind].bit];
        }
#pragma GCC unroll 9
        for (pzl_cube_move turn = 0; turn < PZI_CUBE_ANCHORED_TURNS; turn++)
            g->words[turn][i] =
                columns[pzi_cube_twisting(turn)][link->orders[turn] * PZI_CUBE_ROW_WORDS];
    }
}

static void find_nearer(uint32_t allowed, group *restrict g) {
    for (size_t i = 0; i < (g->count + 3) / 4 * 4; i++) {
        uint32_t found = 0;
#pragma GCC unroll 9
        for (pzl_cube_move turn = 0; turn < PZI_CUBE_ANCHORED_TURNS; turn++)
            found |= g->words[turn][i] & g->bits[pzi_cube_twisting(turn)][i] ? 1U << turn : 0;
        g->nearer[i] = found & allowed;
    }
}

/* A cube at the goal makes a spare move, which is not counted, and leaves the group. */
static void make_turns(const batch *b, size_t first, int32_t step, group *restrict g) {
    const pzi_cube_turns *turns = &b->graph->turns;
    const size_t stride = b->stride;
    pzl_cube_move *const moves = b->moves + first * stride + step;
    int32_t *const move_counts = b->move_counts + first;
    size_t kept = 0;
    for (size_t i = 0; i < g->count; i++) {
        const struct walker *w = &g->walkers[i];
        const pzl_cube_move turn =
            __builtin_ctz(g->nearer[i] | 1U << (PZI_CUBE_ANCHORED_TURNS - 1));
        const bool moved = g->nearer[i] != 0;
        moves[w->cube * stride] = turn;
        move_counts[w->cube] = step + moved;
        g->walkers[kept] =
            (struct walker){pzi_cube_turn_anchored(turns, w->node, turn), w->cube, w->residue};
        kept += moved;
    }
    g->count = kept;
}

/* For graphs whose moves all keep the anchor home and cost 1. */
static void solve_in_step(const batch *b, size_t first, size_t count, group *restrict g) {
    for (size_t i = 0; i < count; i++) g->walkers[i].node = pzi_cube_node_of(b->cubes[first + i]);
    int32_t *const move_counts = b->move_counts + first;
    for (size_t i = 0; i < count; i++)
        move_counts[i] = pzi_cube_residue(b->graph, g->walkers[i].node);
    g->count = 0;
    for (size_t i = 0; i < count; i++) {
        if (move_counts[i] == PZI_CUBE_UNREACHABLE) continue;
        g->walkers[g->count++] = (struct walker){g->walkers[i].node, i, move_counts[i]};
        move_counts[i] = 0;
    }
    for (int32_t step = 0; step < b->graph->levels.deepest; step++) {
        fetch_neighbours(b->graph, step, g);
        find_nearer(b->graph->move_set, g);
        make_turns(b, first, step, g);
    }
}

static void *work(void *shared) {
    batch *b = shared;
    group g = {0};
    for (size_t first; (first = atomic_fetch_add(&b->taken, GROUP)) < b->count;) {
        const size_t count = PZI_MIN(GROUP, b->count - first);
        if (b->graph->turns.jumps || b->graph->residues > 3)
            solve_singly(b, first, count);
        else
            solve_in_step(b, first, count, &g);
    }
    return NULL;
}

static void work_on_threads(batch *b, size_t threads) {
    pthread_t helpers[PZL_CUBE_MAX_THREADS];
    size_t started = 0;
    while (started + 1 < threads && pzi_thread_start(&helpers[started], work, b)) started++;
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
