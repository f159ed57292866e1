/* Breadth-first search, a row of 729 nodes at a time.
 *
 * Each row of the next level is the union of the nine rows that U, R and F lead to, less the nodes
 * that are known. Five of those turns twist nothing, R and R' twist alike, and so do F and F'. So a
 * row costs nine ORs and two shifts, and a level 5040 such rows at most. The plane of a residue
 * stands in for the last level: the older levels in it reach only nodes that are known.
 *
 * The loops over a row have a fixed length and no branches, so that compilers vectorise them.
 * A quartet's nodes are few, and move one at a time. */
#include "cube/graph/breadth_first.h"

#include <stdlib.h>

#include "core/array.h"
#include "core/bits.h"

enum { ROWS_BETWEEN_POLLS = 128 }; /* where a row's nodes are turned one at a time */

typedef struct level_search {
    const pzl_cube_graph *graph;
    const pzi_watch *watch;
    bool cancelled;
    pzi_cube_row *planes;
    pzi_cube_row *reached_singly; /* what D, L and B, or a quartet's turns, have reached; or NULL */
    /* By residue: the rows that gained nodes at its latest level. */
    bool grew[PZI_CUBE_MAX_RESIDUES][PZI_CUBE_PERMUTATIONS];
    bool never_grew[PZI_CUBE_PERMUTATIONS]; /* stands for a turn that is not allowed */
    uint16_t known[PZI_CUBE_PERMUTATIONS];
} level_search;

/* The level that a turn comes from. */
typedef struct source {
    const pzi_cube_row *plane;
    const bool *grew;
} source;

static bool goes_on(level_search *s) {
    s->cancelled = s->cancelled || pzi_watch_expired(s->watch);
    return !s->cancelled;
}

static inline void unite(pzi_cube_row *restrict row, const pzi_cube_row *restrict other) {
    for (size_t i = 0; i < PZI_CUBE_ROW_WORDS; i++) row->words[i] |= other->words[i];
}

/* Gives each bit of a word the value of the one whose base-3 digit is some amount more. */
typedef struct rotation {
    uint32_t down, up;          /* shifts */
    uint32_t straight, wrapped; /* the bits that each shift supplies */
} rotation;

#define ROTATION(weight, amount, straight)                                                         \
    { (amount) * (weight), (3 - (amount)) * (weight), straight, (straight) ^ 0777777777 }

static const rotation rotations[3][3] = {
    {ROTATION(1, 0, 0777777777), ROTATION(1, 1, 0333333333), ROTATION(1, 2, 0111111111)},
    {ROTATION(3, 0, 0777777777), ROTATION(3, 1, 0077077077), ROTATION(3, 2, 0007007007)},
    {ROTATION(9, 0, 0777777777), ROTATION(9, 1, 0000777777), ROTATION(9, 2, 0000000777)}};

static inline uint32_t rotate(uint32_t word, rotation by) {
    return ((word >> by.down) & by.straight) | ((word << by.up) & by.wrapped);
}

/* Adds to `row` the nodes that come to lie in either of two rows when twists are added to them. */
static inline void unite_shifted(pzi_cube_row *restrict row, const uint32_t *one,
                                 const uint32_t *other, const uint8_t *word_sums,
                                 uint32_t added_bit) {
    const rotation low = rotations[0][added_bit % 3];
    const rotation middle = rotations[1][added_bit / 3 % 3];
    const rotation high = rotations[2][added_bit / 9];
    uint32_t rotated[PZI_CUBE_ROW_WORDS];
    for (size_t i = 0; i < PZI_CUBE_ROW_WORDS; i++)
        rotated[i] = rotate(rotate(rotate(one[i] | other[i], low), middle), high);
#pragma GCC unroll 27
    for (size_t i = 0; i < PZI_CUBE_TRIPLES; i++) row->words[i] |= rotated[word_sums[i]];
}

/* False if no source has anything new for this row. */
static bool gather(const pzi_cube_turns *turns, const source *sources, size_t permutation,
                   pzi_cube_row *restrict row) {
    static const pzi_cube_row empty;
    const pzi_cube_urf_turns *urf_of_row = &turns->urf[permutation];
    const uint32_t *from[PZI_CUBE_URF_TURNS];
    uint32_t kinds = 0;
#pragma GCC unroll 9
    for (pzl_cube_move turn = 0; turn < PZI_CUBE_URF_TURNS; turn++) {
        const uint32_t neighbour = urf_of_row->permutations[turn];
        const bool grew = sources[turn].grew[neighbour];
        from[turn] = (grew ? &sources[turn].plane[neighbour] : &empty)->words;
        kinds |= (uint32_t)grew << pzi_cube_twisting(turn);
    }
    if (kinds == 0) return false;

    enum { U, U2, U3, R, R2, R3, F, F2, F3 };
    for (size_t i = 0; i < PZI_CUBE_ROW_WORDS; i++)
        row->words[i] = from[U][i] | from[U2][i] | from[U3][i] | from[R2][i] | from[F2][i];
    if (kinds & 2)
        unite_shifted(row, from[R], from[R3], turns->sums[urf_of_row->added[1].word],
                      urf_of_row->added[1].bit);
    if (kinds & 4)
        unite_shifted(row, from[F], from[F3], turns->sums[urf_of_row->added[2].word],
                      urf_of_row->added[2].bit);
    return true;
}

/* Stores the nodes of `row` that are new under `residue`, and returns how many they are. */
static uint32_t keep_new(level_search *s, size_t permutation, int32_t residue,
                         pzi_cube_row *restrict row) {
    for (int32_t other = 0; other < s->graph->residues; other++) {
        const pzi_cube_row *known = &s->planes[other * PZI_CUBE_PERMUTATIONS + permutation];
        for (size_t i = 0; i < PZI_CUBE_ROW_WORDS; i++) row->words[i] &= ~known->words[i];
    }
    unite(&s->planes[residue * PZI_CUBE_PERMUTATIONS + permutation], row);
    return pzi_cube_row_count(row);
}

/* Adds to a plane what a turn makes of each node in a row. */
static void turn_singly(const pzl_cube_graph *graph, uint32_t permutation, const pzi_cube_row *row,
                        pzl_cube_move turn, pzi_cube_row *plane) {
    for (uint32_t word = 0; word < PZI_CUBE_TRIPLES; word++)
        for (uint32_t bits = row->words[word]; bits; bits &= bits - 1) {
            const pzi_cube_node node = {permutation, word, pzi_lowest_bit(bits)};
            pzi_cube_plane_add(plane, pzi_cube_graph_turn(graph, node, turn));
        }
}

static void add_turn_singly(level_search *s, const source *from, pzl_cube_move turn) {
    for (uint32_t permutation = 0; permutation < PZI_CUBE_PERMUTATIONS; permutation++) {
        if (!from->grew[permutation]) continue;
        const pzi_cube_row *row = &from->plane[permutation];
        if (pzi_cube_follows_quartet(s->graph))
            turn_singly(s->graph, permutation, row, turn, s->reached_singly);
        else
            pzi_cube_turn_row_dlb(&s->graph->turns, permutation, row, turn, s->reached_singly);
    }
}

static source source_of(const level_search *s, pzl_cube_move turn, int32_t depth) {
    const pzl_cube_graph *graph = s->graph;
    const int32_t before =
        (depth + graph->residues - pzi_cube_cost(graph->metric, turn)) % graph->residues;
    const bool allowed = graph->move_set >> turn & 1;
    return (source){s->planes + before * PZI_CUBE_PERMUTATIONS,
                    allowed ? s->grew[before] : s->never_grew};
}

static int32_t add_level(level_search *s, int32_t depth) {
    const pzl_cube_graph *graph = s->graph;
    const bool has_rows = !pzi_cube_follows_quartet(graph);
    source sources[PZL_CUBE_FACE_TURNS];
    for (pzl_cube_move turn = 0; turn < PZL_CUBE_FACE_TURNS; turn++) {
        sources[turn] = source_of(s, turn, depth);
        if (s->reached_singly && (turn >= PZI_CUBE_URF_TURNS || !has_rows) && goes_on(s))
            add_turn_singly(s, &sources[turn], turn);
    }

    const int32_t residue = depth % graph->residues;
    uint32_t total = 0;
    for (size_t permutation = 0; permutation < PZI_CUBE_PERMUTATIONS; permutation++) {
        s->grew[residue][permutation] = false;
        if (s->known[permutation] == PZI_CUBE_TWISTS) continue;
        pzi_cube_row row;
        if (has_rows && gather(&graph->turns, sources, permutation, &row)) {
            if (s->reached_singly) unite(&row, &s->reached_singly[permutation]);
        } else if (s->reached_singly) {
            row = s->reached_singly[permutation];
        } else {
            continue;
        }
        const uint32_t added = keep_new(s, permutation, residue, &row);
        s->grew[residue][permutation] = added > 0;
        s->known[permutation] += added;
        total += added;
    }
    return (int32_t)total;
}

bool pzi_cube_mark_goal_of(const pzl_cube_graph *graph, const pzi_watch *watch,
                           pzi_cube_row *plane) {
    if (!pzi_cube_follows_quartet(graph)) return pzi_cube_mark_goal(graph->goal, watch, plane);
    pzi_quartet_mark_goal(&graph->quartet, graph->goal, plane);
    return true;
}

static void mark_within_a_turn_of_u(level_search *s) {
    for (uint32_t permutation = 0; permutation < PZI_CUBE_PERMUTATIONS; permutation++) {
        if (permutation % ROWS_BETWEEN_POLLS == 0 && !goes_on(s)) return;
        const pzi_cube_row *row = &s->graph->adjusted[permutation];
        unite(&s->planes[permutation], row);
        for (pzl_cube_move turn = PZL_CUBE_MOVE_U; turn < PZL_CUBE_MOVE_R; turn++)
            turn_singly(s->graph, permutation, row, turn, s->planes);
    }
}

static int32_t add_first_level(level_search *s, const pzi_cube_node *centre) {
    if (centre)
        pzi_cube_plane_add(s->planes, *centre);
    else if (s->graph->adjusted)
        mark_within_a_turn_of_u(s);
    else
        s->cancelled = !pzi_cube_mark_goal_of(s->graph, s->watch, s->planes);
    int32_t total = 0;
    for (size_t permutation = 0; permutation < PZI_CUBE_PERMUTATIONS; permutation++) {
        s->known[permutation] = pzi_cube_row_count(&s->planes[permutation]);
        s->grew[0][permutation] = s->known[permutation] > 0;
        total += s->known[permutation];
    }
    return total;
}

/* A fresh page that is read before it is written faults twice. */
static pzi_cube_row *new_planes(size_t count) {
    enum { ROWS_A_PAGE = 4096 / sizeof(pzi_cube_row) };
    pzi_cube_row *planes = pzi_array_new(count * PZI_CUBE_PERMUTATIONS, sizeof *planes);
    for (size_t i = 0; planes && i < count * PZI_CUBE_PERMUTATIONS; i += ROWS_A_PAGE)
        planes[i].words[0] = 0;
    return planes;
}

static void add_levels(level_search *s, int32_t radius, pzi_cube_levels *levels) {
    const int32_t dearest_move = s->graph->residues / 2;
    const int32_t last = PZI_MIN(radius, PZL_CUBE_MAX_LENGTH);
    for (int32_t depth = 1; depth <= last && depth <= levels->deepest + dearest_move; depth++) {
        if (!goes_on(s)) return;
        levels->counts[depth] = add_level(s, depth);
        if (levels->counts[depth] > 0) levels->deepest = depth;
    }
}

pzl_status pzi_cube_find_levels(const pzl_cube_graph *graph, const pzi_cube_node *centre,
                                int32_t radius, const pzi_watch *watch, pzi_cube_levels *levels) {
    level_search s = {.graph = graph, .watch = watch, .planes = new_planes(graph->residues)};
    if (!s.planes) return PZL_ERROR_MEMORY;
    const bool turns_singly = graph->turns.dlb || pzi_cube_follows_quartet(graph);
    if (turns_singly)
        s.reached_singly = pzi_array_new(PZI_CUBE_PERMUTATIONS, sizeof *s.reached_singly);
    if (turns_singly && !s.reached_singly) {
        free(s.planes);
        return PZL_ERROR_MEMORY;
    }

    pzi_cube_levels found = {.planes = s.planes, .counts = {add_first_level(&s, centre)}};
    add_levels(&s, radius, &found);
    free(s.reached_singly);
    if (s.cancelled) {
        free(s.planes);
        return PZL_CANCELLED;
    }
    *levels = found;
    return PZL_OK;
}
