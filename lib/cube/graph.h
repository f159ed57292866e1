/* The state graph, as the files of this folder share it.
 *
 * A *node* is a cube with its colours renamed so that the anchor is home. A set of nodes is a
 * *plane* of bits, with one row for each order of the corners. A row has 27 words of 27 bits: the
 * twists of corners 3 to 5 choose the word, and those of corners 0 to 2 the bit.
 *
 * Distances are kept modulo 3, as one plane for each residue. That is enough to tell which
 * neighbours are nearer the goal, and so to walk there. Where an edge can cost 2, it takes 5. */
#ifndef PZI_CUBE_GRAPH_H
#define PZI_CUBE_GRAPH_H

#include <libpuzzle/cube_graph.h>
#include <stdatomic.h>

#include "cube/corners.h"

enum {
    PZI_CUBE_TRIPLES = 27,   /* twists of three corners */
    PZI_CUBE_ROW_WORDS = 28, /* the last is 0, and rounds a row up to whole vectors */
    PZI_CUBE_ANCHORED_TURNS = 9,
    PZI_CUBE_MAX_RESIDUES = 5,
    PZI_CUBE_UNREACHABLE = -1
};

typedef struct pzi_cube_node {
    uint16_t order;
    uint8_t word;
    uint8_t bit;
} pzi_cube_node;

typedef struct pzi_cube_row {
    uint32_t words[PZI_CUBE_ROW_WORDS];
} pzi_cube_row;

/* What U, R and F do to one order. Each adds the same twists to every node of the row. */
typedef struct pzi_cube_link {
    uint16_t orders[PZI_CUBE_ANCHORED_TURNS];
    struct {
        uint8_t word, bit;
    } added[3]; /* by pzi_cube_twisting() */
} pzi_cube_link;

/* What D, L and B do; see turns.c. */
typedef struct pzi_cube_jumps pzi_cube_jumps;

typedef struct pzi_cube_turns {
    pzi_cube_link links[PZI_CUBE_ORDERS];
    uint8_t sums[PZI_CUBE_TRIPLES][32]; /* digit by digit, modulo 3 */
    pzi_cube_jumps *jumps;              /* NULL unless a move needs them */
} pzi_cube_turns;

/* The result of a breadth-first search. */
typedef struct pzi_cube_levels {
    pzi_cube_row *planes; /* one for each residue, end to end */
    int32_t counts[PZL_CUBE_MAX_LENGTH + 1];
    int32_t deepest;
} pzi_cube_levels;

struct pzl_cube_graph {
    atomic_size_t owners; /* the caller, and each search */
    pzl_cube_metric metric;
    pzl_cube_goal goal;
    pzl_cube_move moves[PZL_CUBE_FACE_TURNS]; /* rising */
    size_t move_count;
    uint32_t move_set; /* the same, as bits */
    int32_t residues;
    pzi_cube_levels levels;
    pzi_cube_turns turns;
};

static inline pzi_cube_node pzi_cube_node_of_vertex(uint32_t vertex) {
    const uint32_t twists = vertex % PZI_CUBE_TWISTS;
    return (pzi_cube_node){vertex / PZI_CUBE_TWISTS, twists / PZI_CUBE_TRIPLES,
                           twists % PZI_CUBE_TRIPLES};
}

static inline pzl_cube pzi_cube_vertex_of_node(pzi_cube_node node) {
    return node.order * PZI_CUBE_TWISTS + node.word * PZI_CUBE_TRIPLES + node.bit;
}

static inline pzi_cube_node pzi_cube_node_of(pzl_cube cube) {
    if (cube < PZL_CUBE_VERTICES) return pzi_cube_node_of_vertex(cube);
    return pzi_cube_node_of_vertex(
        pzi_corners_vertex(pzi_corners_anchored(pzi_corners_unpack(cube))));
}

static inline uint32_t pzi_cube_plane_has(const pzi_cube_row *plane, pzi_cube_node node) {
    return (plane[node.order].words[node.word] >> node.bit) & 1;
}

static inline void pzi_cube_plane_add(pzi_cube_row *plane, pzi_cube_node node) {
    plane[node.order].words[node.word] |= UINT32_C(1) << node.bit;
}

static inline const pzi_cube_row *pzi_cube_plane(const pzl_cube_graph *graph, int32_t residue) {
    return graph->levels.planes + (size_t)residue * PZI_CUBE_ORDERS;
}

static inline int32_t pzi_cube_cost(pzl_cube_metric metric, pzl_cube_move move) {
    return metric == PZL_CUBE_METRIC_QUARTER && move % 3 == 1 ? 2 : 1;
}

/* 1 for R and R', which twist alike, 2 for F and F', and 0 for the turns that twist nothing. */
static inline uint32_t pzi_cube_twisting(pzl_cube_move turn) {
    static const uint8_t kinds[PZI_CUBE_ANCHORED_TURNS] = {0, 0, 0, 1, 0, 1, 2, 0, 2};
    return kinds[turn];
}

static inline pzi_cube_node pzi_cube_turn_anchored(const pzi_cube_turns *turns, pzi_cube_node node,
                                                   pzl_cube_move turn) {
    const pzi_cube_link *link = &turns->links[node.order];
    const uint32_t kind = pzi_cube_twisting(turn);
    return (pzi_cube_node){link->orders[turn], turns->sums[link->added[kind].word][node.word],
                           turns->sums[link->added[kind].bit][node.bit]};
}

/* turns.c */
/* Prepares for the moves whose bits are set. False if memory runs out. */
bool pzi_cube_turns_init(pzi_cube_turns *turns, uint32_t move_set);
pzi_cube_node pzi_cube_turn(const pzi_cube_turns *turns, pzi_cube_node node, pzl_cube_move turn);
/* Adds to a plane what a turn of D, L or B makes of one row. */
void pzi_cube_jump_row(const pzi_cube_turns *turns, uint32_t order, const pzi_cube_row *row,
                       pzl_cube_move turn, pzi_cube_row *plane);

/* goal.c */
void pzi_cube_mark_goal(pzl_cube_goal goal, pzi_cube_row *plane);

/* sweep.c */
uint32_t pzi_cube_row_count(const pzi_cube_row *row);
/* Searches out to `radius` from `centre`, or from the goal if that is NULL. False if memory runs
 * out; otherwise the planes are for free(). */
bool pzi_cube_sweep(const pzl_cube_graph *graph, const pzi_cube_node *centre, int32_t radius,
                    pzi_cube_levels *levels);

/* graph.c */
pzl_status pzi_cube_check_metric(pzl_cube_metric metric, pzl_error **error);
pzl_cube_graph *pzi_cube_graph_share(const pzl_cube_graph *graph);
pzl_status pzi_cube_fail_unreachable(const pzl_cube_graph *graph, pzl_error **error);

/* descent.c */
/* The node's distance modulo the graph's residues, or PZI_CUBE_UNREACHABLE. */
int32_t pzi_cube_residue(const pzl_cube_graph *graph, pzi_cube_node node);

typedef struct pzi_cube_path {
    pzl_cube_move moves[PZL_CUBE_MAX_LENGTH];
    size_t count;
} pzi_cube_path;

/* Finds a shortest path to the goal. Returns its length, or PZI_CUBE_UNREACHABLE. */
int32_t pzi_cube_descend(const pzl_cube_graph *graph, pzi_cube_node node, pzi_cube_path *path);

#endif
