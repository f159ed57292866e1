/* Tables of what each face turn does to a node.
 *
 * U, R and F leave the anchor home, so they change the order and add twists that depend on the
 * order alone. D, L and B bring another corner to the anchor's place, and the colours must be
 * renamed after it. That corner and its twist choose the renaming, which shuffles the twists
 * before the constant is added. Such a *jump* cannot move a row as a whole. */
#include "core/array.h"
#include "cube/graph.h"

enum { JUMPING_TURNS = PZL_CUBE_FACE_TURNS - PZI_CUBE_ANCHORED_TURNS, FREE_CORNERS = 7 };

typedef struct jump {
    uint8_t arriving;          /* the corner that comes to the anchor's place */
    uint8_t renamings[3];      /* by its twist before the turn */
    pzi_cube_node landings[3]; /* likewise: the new order, and the twists to add */
} jump;

struct pzi_cube_jumps {
    jump jumps[JUMPING_TURNS][PZI_CUBE_ORDERS];
    uint8_t twist_of[FREE_CORNERS][PZI_CUBE_TWISTS];
    pzi_cube_node shuffled[PZL_CUBE_ORIENTATIONS][PZI_CUBE_TWISTS];
};

/* The twists of an element need not be legal, nor its anchor untwisted. */
static pzi_cube_node node_of(pzi_corners cube) {
    return pzi_cube_node_of_vertex(pzi_corners_vertex(cube));
}

static void fill_sums(pzi_cube_turns *turns) {
    for (uint32_t a = 0; a < PZI_CUBE_TRIPLES; a++)
        for (uint32_t b = 0; b < PZI_CUBE_TRIPLES; b++)
            turns->sums[a][b] = (a + b) % 3 + (a / 3 + b / 3) % 3 * 3 + (a / 9 + b / 9) % 3 * 9;
}

static void fill_links(pzi_cube_link *links) {
    for (int32_t order = 0; order < PZI_CUBE_ORDERS; order++) {
        const pzi_corners untwisted = pzi_corners_unpack(order * PZI_CUBE_TWISTS);
        for (pzl_cube_move turn = 0; turn < PZI_CUBE_ANCHORED_TURNS; turn += 3) {
            const pzi_cube_node turned =
                node_of(pzi_corners_compose(untwisted, pzi_cube_moves[turn]));
            links[order].orders[turn] = turned.order;
            links[order].added[pzi_cube_twisting(turn)].word = turned.word;
            links[order].added[pzi_cube_twisting(turn)].bit = turned.bit;
            links[turned.order].orders[turn + 2] = order;
        }
    }
    for (pzi_cube_link *link = links; link < links + PZI_CUBE_ORDERS; link++)
        for (pzl_cube_move turn = 0; turn < PZI_CUBE_ANCHORED_TURNS; turn += 3)
            link->orders[turn + 1] = links[link->orders[turn]].orders[turn];
}

static void fill_shuffles(pzi_cube_jumps *jumps) {
    for (int32_t twists = 0; twists < PZI_CUBE_TWISTS; twists++) {
        const pzi_corners cube = pzi_corners_unpack(twists);
        for (uint32_t corner = 0; corner < FREE_CORNERS; corner++)
            jumps->twist_of[corner][twists] = pzi_corner_twist(cube, corner);
        for (size_t renaming = 0; renaming < PZL_CUBE_ORIENTATIONS; renaming++) {
            pzi_corners shuffled = pzi_cube_rotations[0];
            for (uint32_t corner = 0; corner < FREE_CORNERS; corner++) {
                const uint32_t former = pzi_corner_place(pzi_cube_rotations[renaming], corner);
                shuffled |= pzi_corner_at(corner, 0, pzi_corner_twist(cube, former));
            }
            jumps->shuffled[renaming][twists] = node_of(shuffled);
        }
    }
}

static jump make_jump(int32_t order, pzl_cube_move turn) {
    const pzi_corners turned =
        pzi_corners_compose(pzi_corners_unpack(order * PZI_CUBE_TWISTS), pzi_cube_moves[turn]);
    jump made = {.arriving = pzi_corner_place(pzi_corners_invert(turned), PZI_CUBE_ANCHOR)};
    for (uint32_t twist = 0; twist < 3; twist++) {
        const pzi_corners twisting = pzi_cube_rotations[0] | pzi_corner_at(made.arriving, 0, twist);
        const uint32_t renaming = pzi_corners_renaming(pzi_corners_compose(twisting, turned));
        made.renamings[twist] = renaming;
        made.landings[twist] = node_of(pzi_corners_compose(pzi_cube_rotations[renaming], turned));
    }
    return made;
}

bool pzi_cube_turns_init(pzi_cube_turns *turns, uint32_t move_set) {
    fill_sums(turns);
    fill_links(turns->links);
    const uint32_t jumping = move_set >> PZI_CUBE_ANCHORED_TURNS;
    if (jumping == 0) return true;
    turns->jumps = pzi_array_new(1, sizeof *turns->jumps);
    if (!turns->jumps) return false;
    fill_shuffles(turns->jumps);
    for (int32_t i = 0; i < JUMPING_TURNS; i++)
        for (int32_t order = 0; (jumping >> i & 1) && order < PZI_CUBE_ORDERS; order++)
            turns->jumps->jumps[i][order] = make_jump(order, PZI_CUBE_ANCHORED_TURNS + i);
    return true;
}

static inline pzi_cube_node land(const pzi_cube_turns *turns, const jump *by, uint32_t twists) {
    const uint32_t twist = turns->jumps->twist_of[by->arriving][twists];
    const pzi_cube_node shuffled = turns->jumps->shuffled[by->renamings[twist]][twists];
    const pzi_cube_node landing = by->landings[twist];
    return (pzi_cube_node){landing.order, turns->sums[landing.word][shuffled.word],
                           turns->sums[landing.bit][shuffled.bit]};
}

pzi_cube_node pzi_cube_turn(const pzi_cube_turns *turns, pzi_cube_node node, pzl_cube_move turn) {
    if (turn < PZI_CUBE_ANCHORED_TURNS) return pzi_cube_turn_anchored(turns, node, turn);
    const jump *by = &turns->jumps->jumps[turn - PZI_CUBE_ANCHORED_TURNS][node.order];
    return land(turns, by, node.word * PZI_CUBE_TRIPLES + node.bit);
}

void pzi_cube_jump_row(const pzi_cube_turns *turns, uint32_t order, const pzi_cube_row *row,
                       pzl_cube_move turn, pzi_cube_row *plane) {
    const jump *by = &turns->jumps->jumps[turn - PZI_CUBE_ANCHORED_TURNS][order];
    for (uint32_t word = 0; word < PZI_CUBE_TRIPLES; word++)
        for (uint32_t bits = row->words[word]; bits; bits &= bits - 1)
            pzi_cube_plane_add(plane,
                               land(turns, by, word * PZI_CUBE_TRIPLES + __builtin_ctz(bits)));
}
