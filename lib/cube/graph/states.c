/* Lists the states at some distances, and draws from them. The graph keeps only residues, which do
 * not tell distance 4 from 7. So each call searches again: the states at 4 are those within 4, less
 * those within 3. That costs up to two breadth-first searches. */
#include "cube/graph/states.h"

#include <stdlib.h>

#include "core/array.h"
#include "core/assert.h"
#include "core/bits.h"
#include "core/error.h"
#include "core/random.h"
#include "cube/graph/breadth_first.h"
#include "cube/graph/descent.h"

/* Flips in `set` the nodes within `radius` of `centre`, or of the goal if that is NULL. */
static bool toggle_within(const pzl_cube_graph *graph, const pzi_cube_node *centre, int32_t radius,
                          pzi_cube_row *set) {
    if (radius < 0) return true;
    pzi_cube_levels levels = graph->levels;
    const bool searched = centre || radius < levels.deepest;
    if (searched && pzi_cube_find_levels(graph, centre, radius, NULL, &levels) != PZL_OK)
        return false;
    for (int32_t residue = 0; residue < graph->residues; residue++)
        for (size_t permutation = 0; permutation < PZI_CUBE_PERMUTATIONS; permutation++)
            for (size_t word = 0; word < PZI_CUBE_ROW_WORDS; word++)
                set[permutation].words[word] ^=
                    levels.planes[residue * PZI_CUBE_PERMUTATIONS + permutation].words[word];
    if (searched) free(levels.planes);
    return true;
}

pzi_cube_row *pzi_cube_states_between(const pzl_cube_graph *graph, const pzi_cube_node *centre,
                                      int32_t least, int32_t most) {
    pzi_cube_row *set = pzi_array_new(PZI_CUBE_PERMUTATIONS, sizeof *set);
    if (set && toggle_within(graph, centre, most, set) &&
        toggle_within(graph, centre, least - 1, set))
        return set;
    free(set);
    return NULL;
}

pzl_status pzi_cube_each_state(const pzi_cube_row *set, pzl_cube_state_callback callback,
                               void *user) {
    for (uint32_t permutation = 0; permutation < PZI_CUBE_PERMUTATIONS; permutation++)
        for (uint32_t word = 0; word < PZI_CUBE_TRIPLES; word++)
            for (uint32_t bits = set[permutation].words[word]; bits; bits &= bits - 1) {
                const pzi_cube_node node = {permutation, word, pzi_lowest_bit(bits)};
                if (callback(user, pzi_cube_vertex_of_node(node)) != 0) return PZL_STOPPED;
            }
    return PZL_EXHAUSTED;
}

pzl_status pzl_cube_graph_each_state(const pzl_cube_graph *graph, int32_t distance,
                                     pzl_cube_state_callback callback, void *user,
                                     pzl_error **error) {
    if (!graph || !callback) return pzi_fail_null(error);
    PZI_TRY(pzi_cube_check_explorable(graph, error));
    if (distance < 0) return pzi_fail(error, PZL_ERROR_ARGUMENT, "a distance cannot be negative");
    pzi_cube_row *set = pzi_cube_states_between(graph, NULL, distance, distance);
    if (!set) return pzi_fail_memory(error);
    const pzl_status status = pzi_cube_each_state(set, callback, user);
    free(set);
    return status;
}

/* Member number `index` of a set, where `before` counts the members before each row. */
static pzi_cube_node member_at(const pzi_cube_row *set, const uint32_t *before, uint32_t index) {
    uint32_t permutation = 0;
    for (uint32_t stride = 4096; stride > 0; stride /= 2)
        if (permutation + stride < PZI_CUBE_PERMUTATIONS && before[permutation + stride] <= index)
            permutation += stride;
    index -= before[permutation];
    uint32_t word = 0;
    for (uint32_t count; (count = pzi_count_bits(set[permutation].words[word])) <= index; word++)
        index -= count;
    uint32_t bits = set[permutation].words[word];
    for (; index > 0; index--) bits &= bits - 1;
    return (pzi_cube_node){permutation, word, pzi_lowest_bit(bits)};
}

/* A node in the colours that the graph's own moves give it, starting from the solved cube. */
static pzl_cube as_scrambled(const pzl_cube_graph *graph, pzi_cube_node node) {
    if (!graph->turns.dlb || graph->goal != PZL_CUBE_GOAL_SOLVED)
        return pzi_cube_vertex_of_node(node);
    pzi_cube_path path;
    const int32_t distance = pzi_cube_descend(graph, node, &path);
    PZI_ASSERT(distance != PZI_CUBE_UNREACHABLE);
    pzi_corners cube = pzi_cube_rotations[0];
    while (path.count > 0) {
        const pzl_cube_move undone = pzi_cube_move_inverse(path.moves[--path.count]);
        cube = pzi_corners_compose(cube, pzi_cube_moves[undone]);
    }
    return pzi_corners_pack(cube);
}

pzl_status pzl_cube_graph_random(const pzl_cube_graph *graph, int32_t least, int32_t most,
                                 uint64_t *seed, pzl_cube *cubes, size_t count, pzl_error **error) {
    if (!graph || !seed || (!cubes && count > 0)) return pzi_fail_null(error);
    PZI_TRY(pzi_cube_check_explorable(graph, error));
    if (most == PZL_CUBE_UNBOUNDED) most = INT32_MAX;
    if (least < 0 || most < least)
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "%d to %d is no range of distances", least,
                        most);
    pzi_cube_row *set = pzi_cube_states_between(graph, NULL, least, most);
    if (!set) return pzi_fail_memory(error);
    uint32_t before[PZI_CUBE_PERMUTATIONS];
    uint32_t total = 0;
    for (size_t permutation = 0; permutation < PZI_CUBE_PERMUTATIONS; permutation++) {
        before[permutation] = total;
        total += pzi_cube_row_count(&set[permutation]);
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
