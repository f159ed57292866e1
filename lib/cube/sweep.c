/* Breadth-first search, a row of 729 nodes at a time.
 *
 * Each row of the next level gathers the rows that its turns lead to. Five of the nine turns twist
 * nothing, and the other four pair up, so a row costs nine ORs and two shifts. The plane of a
 * residue serves as the frontier: the older levels in it reach only nodes that are known.
 *
 * The loops over a row have a fixed length and no branches, so that compilers vectorise them. */
#include <stdlib.h>

#include "core/array.h"
#include "cube/graph.h"

typedef struct sweep {
    const pzl_cube_graph *graph;
    pzi_cube_row *planes;
    pzi_cube_row *jumped; /* what D, L and B have reached; NULL without them */
    /* By residue: the rows that gained nodes at its latest level. */
    bool grew[PZI_CUBE_MAX_RESIDUES][PZI_CUBE_ORDERS];
    uint16_t known[PZI_CUBE_ORDERS];
} sweep;

/* A move, and the level that it comes from. */
typedef struct source {
    pzl_cube_move move;
    const pzi_cube_row *plane;
    const bool *grew;
} source;

uint32_t pzi_cube_row_count(const pzi_cube_row *row) {
    uint32_t byte_sums = 0; /* each at most 8 * 28 */
    for (size_t i = 0; i < PZI_CUBE_ROW_WORDS; i++) {
        uint32_t bits = row->words[i];
        bits -= (bits >> 1) & 0x55555555;
        bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
        byte_sums += (bits + (bits >> 4)) & 0x0F0F0F0F;
    }
    const uint32_t pair_sums = (byte_sums & 0x00FF00FF) + ((byte_sums >> 8) & 0x00FF00FF);
    return (pair_sums & 0xFFFF) + (pair_sums >> 16);
}

static inline void unite(pzi_cube_row *restrict row, const pzi_cube_row *restrict other) {
    for (size_t i = 0; i < PZI_CUBE_ROW_WORDS; i++) row->words[i] |= other->words[i];
}

/* Each bit takes the value of the one whose base-3 digit number `digit` is `amount` more. */
static inline void rotate_digit(pzi_cube_row *row, uint32_t digit, uint32_t amount) {
    static const uint32_t weights[3] = {1, 3, 9};
    static const uint32_t unwrapped[3][3] = {{0777777777, 0333333333, 0111111111},
                                             {0777777777, 0077077077, 0007007007},
                                             {0777777777, 0000777777, 0000000777}};
    const uint32_t down = amount * weights[digit];
    const uint32_t up = 3 * weights[digit] - down;
    const uint32_t straight = unwrapped[digit][amount];
    const uint32_t wrapped = straight ^ 0777777777;
    for (size_t i = 0; i < PZI_CUBE_ROW_WORDS; i++)
        row->words[i] = ((row->words[i] >> down) & straight) | ((row->words[i] << up) & wrapped);
}

/* Adds to `row` the nodes that come to lie in `target` when twists are added to them. */
static inline void unite_shifted(pzi_cube_row *restrict row, pzi_cube_row *restrict target,
                                 const uint8_t *word_sums, uint32_t added_bit) {
    rotate_digit(target, 0, added_bit % 3);
    rotate_digit(target, 1, added_bit / 3 % 3);
    rotate_digit(target, 2, added_bit / 9);
#pragma GCC unroll 27
    for (size_t i = 0; i < PZI_CUBE_TRIPLES; i++) row->words[i] |= target->words[word_sums[i]];
}

/* False if no source has anything new for this row. */
static bool gather(const pzi_cube_turns *turns, const source *sources, size_t count, size_t order,
                   pzi_cube_row *row) {
    const pzi_cube_link *link = &turns->links[order];
    pzi_cube_row by_twisting[3];
    uint32_t kinds = 0;
    for (const source *from = sources; from < sources + count; from++) {
        const uint32_t neighbour = link->orders[from->move];
        if (!from->grew[neighbour]) continue;
        const uint32_t kind = pzi_cube_twisting(from->move);
        if (kinds >> kind & 1)
            unite(&by_twisting[kind], &from->plane[neighbour]);
        else
            by_twisting[kind] = from->plane[neighbour];
        kinds |= 1U << kind;
    }
    *row = kinds & 1 ? by_twisting[0] : (pzi_cube_row){{0}};
    for (uint32_t kind = 1; kind < 3; kind++)
        if (kinds >> kind & 1)
            unite_shifted(row, &by_twisting[kind], turns->sums[link->added[kind].word],
                          link->added[kind].bit);
    return kinds != 0;
}

/* Stores the nodes of `row` that are new under `residue`, and returns how many they are. */
static uint32_t keep_new(sweep *s, size_t order, int32_t residue, pzi_cube_row *restrict row) {
    for (int32_t other = 0; other < s->graph->residues; other++) {
        const pzi_cube_row *known = &s->planes[other * PZI_CUBE_ORDERS + order];
        for (size_t i = 0; i < PZI_CUBE_ROW_WORDS; i++) row->words[i] &= ~known->words[i];
    }
    unite(&s->planes[residue * PZI_CUBE_ORDERS + order], row);
    return pzi_cube_row_count(row);
}

static void jump_from(sweep *s, const source *from) {
    for (uint32_t order = 0; order < PZI_CUBE_ORDERS; order++)
        if (from->grew[order])
            pzi_cube_jump_row(&s->graph->turns, order, &from->plane[order], from->move, s->jumped);
}

static int32_t add_level(sweep *s, int32_t depth) {
    const pzl_cube_graph *graph = s->graph;
    source sources[PZL_CUBE_FACE_TURNS];
    size_t source_count = 0;
    for (size_t i = 0; i < graph->move_count; i++) {
        const pzl_cube_move move = graph->moves[i];
        const int32_t before =
            (depth + graph->residues - pzi_cube_cost(graph->metric, move)) % graph->residues;
        const source from = {move, s->planes + before * PZI_CUBE_ORDERS, s->grew[before]};
        if (move < PZI_CUBE_ANCHORED_TURNS)
            sources[source_count++] = from;
        else
            jump_from(s, &from);
    }

    const int32_t residue = depth % graph->residues;
    uint32_t total = 0;
    for (size_t order = 0; order < PZI_CUBE_ORDERS; order++) {
        s->grew[residue][order] = false;
        if (s->known[order] == PZI_CUBE_TWISTS) continue;
        pzi_cube_row row;
        if (!gather(&graph->turns, sources, source_count, order, &row) && !s->jumped) continue;
        if (s->jumped) unite(&row, &s->jumped[order]);
        const uint32_t added = keep_new(s, order, residue, &row);
        s->grew[residue][order] = added > 0;
        s->known[order] += added;
        total += added;
    }
    return (int32_t)total;
}

static int32_t add_first_level(sweep *s, const pzi_cube_node *centre) {
    if (centre)
        pzi_cube_plane_add(s->planes, *centre);
    else
        pzi_cube_mark_goal(s->graph->goal, s->planes);
    int32_t total = 0;
    for (size_t order = 0; order < PZI_CUBE_ORDERS; order++) {
        s->known[order] = pzi_cube_row_count(&s->planes[order]);
        s->grew[0][order] = s->known[order] > 0;
        total += s->known[order];
    }
    return total;
}

/* Writing first spares each page a second fault, which reading a fresh page would lead to. */
static pzi_cube_row *new_planes(size_t count) {
    enum { ROWS_A_PAGE = 4096 / sizeof(pzi_cube_row) };
    pzi_cube_row *planes = pzi_array_new(count * PZI_CUBE_ORDERS, sizeof *planes);
    for (size_t i = 0; planes && i < count * PZI_CUBE_ORDERS; i += ROWS_A_PAGE)
        planes[i].words[0] = 0;
    return planes;
}

bool pzi_cube_sweep(const pzl_cube_graph *graph, const pzi_cube_node *centre, int32_t radius,
                    pzi_cube_levels *levels) {
    sweep s = {.graph = graph, .planes = new_planes(graph->residues)};
    if (!s.planes) return false;
    if (graph->turns.jumps) s.jumped = new_planes(1);
    if (graph->turns.jumps && !s.jumped) {
        free(s.planes);
        return false;
    }

    *levels = (pzi_cube_levels){.planes = s.planes, .counts = {add_first_level(&s, centre)}};
    const int32_t dearest_move = graph->residues / 2;
    const int32_t last = PZI_MIN(radius, PZL_CUBE_MAX_LENGTH);
    for (int32_t depth = 1; depth <= last && depth <= levels->deepest + dearest_move; depth++) {
        levels->counts[depth] = add_level(&s, depth);
        if (levels->counts[depth] > 0) levels->deepest = depth;
    }
    free(s.jumped);
    return true;
}
