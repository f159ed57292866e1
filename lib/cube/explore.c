/* Questions about sets of states: listing them, drawing from them, and the edges within them. The
 * graph keeps only residues, so each call makes a plane of just the states that it is about. */
#include <stdlib.h>

#include "core/array.h"
#include "core/random.h"
#include "core/writer.h"
#include "cube/graph.h"

/* Flips in `set` the nodes within `radius` of `centre`, or of the goal if that is NULL. */
static bool flip_ball(const pzl_cube_graph *graph, const pzi_cube_node *centre, int32_t radius,
                      pzi_cube_row *set) {
    if (radius < 0) return true;
    pzi_cube_levels levels = graph->levels;
    const bool searched = centre || radius < levels.deepest;
    if (searched && !pzi_cube_sweep(graph, centre, radius, &levels)) return false;
    for (int32_t residue = 0; residue < graph->residues; residue++)
        for (size_t order = 0; order < PZI_CUBE_ORDERS; order++)
            for (size_t word = 0; word < PZI_CUBE_ROW_WORDS; word++)
                set[order].words[word] ^=
                    levels.planes[residue * PZI_CUBE_ORDERS + order].words[word];
    if (searched) free(levels.planes);
    return true;
}

/* The nodes at distances from `least` to `most`, for free(); NULL if memory runs out. */
static pzi_cube_row *new_shell(const pzl_cube_graph *graph, const pzi_cube_node *centre,
                               int32_t least, int32_t most) {
    pzi_cube_row *set = pzi_array_new(PZI_CUBE_ORDERS, sizeof *set);
    if (set && flip_ball(graph, centre, most, set) && flip_ball(graph, centre, least - 1, set))
        return set;
    free(set);
    return NULL;
}

static pzl_status each_member(const pzi_cube_row *set, pzl_cube_state_callback callback,
                              void *user) {
    for (uint32_t order = 0; order < PZI_CUBE_ORDERS; order++)
        for (uint32_t word = 0; word < PZI_CUBE_TRIPLES; word++)
            for (uint32_t bits = set[order].words[word]; bits; bits &= bits - 1) {
                const pzi_cube_node node = {order, word, __builtin_ctz(bits)};
                if (callback(user, pzi_cube_vertex_of_node(node)) != 0) return PZL_STOPPED;
            }
    return PZL_EXHAUSTED;
}

pzl_status pzl_cube_graph_scramble(const pzl_cube_graph *graph, uint64_t *seed, pzl_solution **out,
                                   pzl_error **error) {
    if (!out) return pzi_fail_null(error);
    *out = NULL;
    pzl_cube cube = PZL_CUBE_SOLVED;
    PZI_TRY(pzl_cube_graph_random(graph, PZL_CUBE_WCA_DISTANCE, PZL_CUBE_UNBOUNDED, seed, &cube, 1,
                                  error));
    return pzl_cube_graph_solve(graph, PZL_CUBE_SOLVED, cube, PZL_CUBE_WCA_LENGTH, out, error);
}

pzl_status pzl_cube_graph_each_state(const pzl_cube_graph *graph, int32_t distance,
                                     pzl_cube_state_callback callback, void *user,
                                     pzl_error **error) {
    if (!graph || !callback) return pzi_fail_null(error);
    if (distance < 0) return pzi_fail(error, PZL_ERROR_ARGUMENT, "a distance cannot be negative");
    pzi_cube_row *set = new_shell(graph, NULL, distance, distance);
    if (!set) return pzi_fail_memory(error);
    const pzl_status status = each_member(set, callback, user);
    free(set);
    return status;
}

/* Member number `index` of a set, where `before` counts the members before each row. */
static pzi_cube_node member_at(const pzi_cube_row *set, const uint32_t *before, uint32_t index) {
    uint32_t order = 0;
    for (uint32_t jump = 4096; jump > 0; jump /= 2)
        if (order + jump < PZI_CUBE_ORDERS && before[order + jump] <= index) order += jump;
    index -= before[order];
    uint32_t word = 0;
    for (uint32_t count; (count = __builtin_popcount(set[order].words[word])) <= index; word++)
        index -= count;
    uint32_t bits = set[order].words[word];
    for (; index > 0; index--) bits &= bits - 1;
    return (pzi_cube_node){order, word, __builtin_ctz(bits)};
}

/* A node in the colours that the graph's own moves give it, starting from the solved cube. */
static pzl_cube as_scrambled(const pzl_cube_graph *graph, pzi_cube_node node) {
    if (!graph->turns.jumps || graph->goal != PZL_CUBE_GOAL_SOLVED)
        return pzi_cube_vertex_of_node(node);
    pzi_cube_path path;
    pzi_cube_descend(graph, node, &path);
    pzi_corners cube = pzi_cube_rotations[0];
    while (path.count > 0)
        cube = pzi_corners_compose(cube,
                                   pzi_cube_moves[pzi_cube_move_inverse(path.moves[--path.count])]);
    return pzi_corners_pack(cube);
}

pzl_status pzl_cube_graph_random(const pzl_cube_graph *graph, int32_t least, int32_t most,
                                 uint64_t *seed, pzl_cube *cubes, size_t count, pzl_error **error) {
    if (!graph || !seed || (!cubes && count > 0)) return pzi_fail_null(error);
    if (most == PZL_CUBE_UNBOUNDED) most = INT32_MAX;
    if (least < 0 || most < least)
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "%d to %d is no range of distances", least,
                        most);
    pzi_cube_row *set = new_shell(graph, NULL, least, most);
    if (!set) return pzi_fail_memory(error);
    uint32_t before[PZI_CUBE_ORDERS];
    uint32_t total = 0;
    for (size_t order = 0; order < PZI_CUBE_ORDERS; order++) {
        before[order] = total;
        total += pzi_cube_row_count(&set[order]);
    }
    pzi_random random = {*seed};
    for (size_t i = 0; total > 0 && i < count; i++)
        cubes[i] = as_scrambled(graph, member_at(set, before, pzi_random_below(&random, total)));
    *seed = random.state;
    free(set);
    if (total > 0) return PZL_OK;
    return pzi_fail(error, PZL_ERROR_IMPOSSIBLE, "no state is at distance %d; the diameter is %d",
                    least, graph->levels.deepest);
}

typedef struct edge_listing {
    const pzl_cube_graph *graph;
    pzi_cube_row *set;
    pzl_cube_edge_callback callback;
    void *user;
} edge_listing;

static int32_t list_edges_of(void *user, pzl_cube from) {
    const edge_listing *listing = user;
    const pzl_cube_graph *graph = listing->graph;
    for (size_t i = 0; i < graph->move_count; i++) {
        const pzi_cube_node next =
            pzi_cube_turn(&graph->turns, pzi_cube_node_of(from), graph->moves[i]);
        const pzl_cube to = pzi_cube_vertex_of_node(next);
        if (to > from && pzi_cube_plane_has(listing->set, next) &&
            listing->callback(listing->user, from, graph->moves[i], to) != 0)
            return 1;
    }
    return 0;
}

static pzl_status find_neighbourhood(edge_listing *listing, pzl_cube centre, int32_t radius,
                                     pzl_error **error) {
    PZI_TRY(pzi_cube_check(centre, error));
    if (radius < PZL_CUBE_UNBOUNDED)
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "a radius cannot be negative");
    const pzi_cube_node node = pzi_cube_node_of(centre);
    listing->set = radius == PZL_CUBE_UNBOUNDED ? new_shell(listing->graph, NULL, 0, INT32_MAX)
                                                : new_shell(listing->graph, &node, 0, radius);
    return listing->set ? PZL_OK : pzi_fail_memory(error);
}

pzl_status pzl_cube_graph_each_edge(const pzl_cube_graph *graph, pzl_cube centre, int32_t radius,
                                    pzl_cube_edge_callback callback, void *user,
                                    pzl_error **error) {
    if (!graph || !callback) return pzi_fail_null(error);
    edge_listing listing = {graph, NULL, callback, user};
    PZI_TRY(find_neighbourhood(&listing, centre, radius, error));
    const pzl_status status = each_member(listing.set, list_edges_of, &listing);
    free(listing.set);
    return status;
}

static int32_t write_edge_line(void *user, pzl_cube from, pzl_cube_move move, pzl_cube to) {
    pzi_writer *writer = user;
    pzi_writef(writer, "%d %d %s\n", from, to, pzl_cube_move_name(move));
    return writer->failed;
}

static int32_t write_dot_edge(void *user, pzl_cube from, pzl_cube_move move, pzl_cube to) {
    static const char axis_colours[3][8] = {"#1f6fd0", "#d62f2f", "#1e9e4a"};
    pzi_writer *writer = user;
    pzi_writef(writer, "  %d -- %d [label=\"%s\", color=\"%s\"%s];\n", from, to,
               pzl_cube_move_name(move), axis_colours[move / 3 % 3],
               move % 3 == 1 ? "" : ", dir=forward");
    return writer->failed;
}

static int32_t write_dot_node(void *user, pzl_cube vertex) {
    const edge_listing *listing = user;
    pzi_writer *writer = listing->user;
    pzi_cube_path path;
    char stickers[PZL_CUBE_STICKERS + 1];
    pzi_corners_letters(pzi_corners_unpack(vertex), stickers);
    const int32_t distance = pzi_cube_descend(listing->graph, pzi_cube_node_of(vertex), &path);
    pzi_writef(writer, "  %d [tooltip=\"%s\", distance=%d%s];\n", vertex, stickers, distance,
               distance == 0 ? ", peripheries=2" : "");
    return writer->failed;
}

pzl_status pzl_cube_graph_write_edges(const pzl_cube_graph *graph, pzl_cube centre, int32_t radius,
                                      pzl_format format, pzl_sink sink, void *user,
                                      pzl_error **error) {
    if (!graph || !sink) return pzi_fail_null(error);
    const bool dot = format == PZL_FORMAT_DOT;
    if (!dot && format != PZL_FORMAT_EDGES) return pzi_fail_format(error, "a cube graph", format);
    pzi_writer writer;
    pzi_writer_init(&writer, sink, user);
    edge_listing listing = {graph, NULL, dot ? write_dot_edge : write_edge_line, &writer};
    PZI_TRY(find_neighbourhood(&listing, centre, radius, error));
    if (dot) {
        pzi_write(&writer, "graph cube {\n  overlap=false;\n");
        each_member(listing.set, write_dot_node, &listing);
    }
    each_member(listing.set, list_edges_of, &listing);
    if (dot) pzi_write(&writer, "}\n");
    free(listing.set);
    return pzi_writer_finish(&writer, error);
}
