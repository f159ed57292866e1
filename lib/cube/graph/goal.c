/* Marks the nodes that meet a goal. A mask such as "the bottom face" allows each corner only some
 * twists in each place: on a yellow bottom, DFR may hold any yellow corner, turned yellow side
 * down. A row fixes all the places, so its nodes that meet the mask are the AND of eight ready-made
 * rows, one for each corner. That is repeated for the 24 ways to hold the solved cube. */
#include "cube/graph/goal.h"

#include <string.h>

#include "core/bits.h"

/* For each corner and place, the twists allowed, as bits. */
typedef struct demand {
    uint8_t twists[PZL_CUBE_CORNERS][PZL_CUBE_CORNERS];
} demand;

/* For each corner and set of twists, the nodes of a row in which it has one of them. */
typedef struct twist_rows {
    pzi_cube_row rows[PZL_CUBE_CORNERS][8];
} twist_rows;

static void fill_twist_rows(twist_rows *with) {
    memset(with, 0, sizeof *with);
    for (int32_t twists = 0; twists < PZI_CUBE_TWISTS; twists++) {
        const pzi_corners cube = pzi_corners_unpack(twists);
        for (uint32_t corner = 0; corner < PZL_CUBE_CORNERS; corner++)
            for (uint32_t set = 0; set < 8; set++)
                if (set >> pzi_corner_twist(cube, corner) & 1)
                    pzi_cube_plane_add(&with->rows[corner][set], pzi_cube_node_of_vertex(twists));
    }
}

static uint32_t rotate_mask(uint32_t mask, pzi_corners rotation) {
    uint32_t rotated = 0;
    for (uint32_t place = 0; place < PZL_CUBE_CORNERS; place++) {
        const uint8_t *target = pzi_cube_place_stickers[pzi_corner_place(rotation, place)];
        for (uint32_t side = 0; side < 3; side++)
            rotated |= (mask >> pzi_cube_place_stickers[place][side] & 1)
                       << target[(side + pzi_corner_twist(rotation, place)) % 3];
    }
    return rotated;
}

static size_t distinct_masks(pzl_cube_goal goal, uint32_t masks[PZL_CUBE_ORIENTATIONS]) {
    const size_t rotations = goal & PZL_CUBE_GOAL_ANYWHERE ? PZL_CUBE_ORIENTATIONS : 1;
    size_t count = 0;
    for (size_t i = 0; i < rotations; i++) {
        masks[count] = rotate_mask(goal, pzi_cube_rotations[i]);
        size_t first = 0;
        while (masks[first] != masks[count]) first++;
        count += first == count;
    }
    return count;
}

static uint8_t allowed_twists(uint32_t mask, const uint8_t *faces, uint32_t corner,
                              uint32_t place) {
    uint8_t allowed = 7;
    for (uint32_t side = 0; side < 3; side++) {
        const uint32_t sticker = pzi_cube_place_stickers[place][side];
        for (uint32_t twist = 0; (mask >> sticker & 1) && twist < 3; twist++)
            if (pzi_corner_shows(corner, twist, side) != faces[sticker]) allowed &= ~(1U << twist);
    }
    return allowed;
}

static demand make_demand(uint32_t mask, pzi_corners solved) {
    uint8_t faces[PZL_CUBE_STICKERS];
    pzi_corners_faces(solved, faces);
    demand made;
    for (uint32_t corner = 0; corner < PZL_CUBE_CORNERS; corner++)
        for (uint32_t place = 0; place < PZL_CUBE_CORNERS; place++)
            made.twists[corner][place] = allowed_twists(mask, faces, corner, place);
    return made;
}

static void mark_row(const demand *wanted, const twist_rows *with, pzi_corners permutation,
                     pzi_cube_row *row) {
    uint8_t sets[PZL_CUBE_CORNERS];
    for (uint32_t corner = 0; corner < PZL_CUBE_CORNERS; corner++) {
        sets[corner] = wanted->twists[corner][pzi_corner_place(permutation, corner)];
        if (sets[corner] == 0) return;
    }
    for (size_t word = 0; word < PZI_CUBE_ROW_WORDS; word++) {
        uint32_t met = UINT32_MAX;
        for (size_t corner = 0; corner < PZL_CUBE_CORNERS; corner++)
            met &= with->rows[corner][sets[corner]].words[word];
        row->words[word] |= met;
    }
}

static bool looks_solved(const uint8_t *faces, uint32_t mask, uint32_t face_sticker) {
    for (size_t way = 0; way < PZL_CUBE_ORIENTATIONS; way++) {
        uint8_t solved[PZL_CUBE_STICKERS];
        pzi_corners_faces(pzi_cube_rotations[way], solved);
        uint32_t left = mask;
        if (solved[face_sticker] != faces[face_sticker]) continue;
        while (left && solved[pzi_lowest_bit(left)] == faces[pzi_lowest_bit(left)])
            left &= left - 1;
        if (!left) return true;
    }
    return false;
}

int32_t pzi_cube_side_meeting(pzl_cube_goal goal, const uint8_t faces[PZL_CUBE_STICKERS]) {
    const int32_t colour = pzi_cube_goal_colour(goal);
    const size_t rotations = goal & PZL_CUBE_GOAL_ANYWHERE ? PZL_CUBE_ORIENTATIONS : 1;
    for (size_t i = 0; i < rotations; i++) {
        const uint32_t first =
            pzi_lowest_bit(rotate_mask(PZI_CUBE_BOTTOM_FACE, pzi_cube_rotations[i]));
        const bool is_plain = memcmp(faces + first, faces + first + 1, 3) == 0;
        if (is_plain && (colour < 0 || faces[first] == colour) &&
            looks_solved(faces, rotate_mask(goal, pzi_cube_rotations[i]), first))
            return (int32_t)first / 4;
    }
    return -1;
}

bool pzi_cube_mark_goal(pzl_cube_goal goal, const pzi_watch *watch, pzi_cube_row *plane) {
    if ((goal & PZI_CUBE_GOAL_PLACES) == PZL_CUBE_GOAL_SOLVED) {
        pzi_cube_plane_add(plane, pzi_cube_node_of(PZL_CUBE_SOLVED));
        return true;
    }
    twist_rows with;
    fill_twist_rows(&with);
    uint32_t masks[PZL_CUBE_ORIENTATIONS];
    const size_t mask_count = distinct_masks(goal, masks);
    for (size_t i = 0; i < mask_count; i++) {
        if (pzi_watch_expired(watch)) return false;
        demand demands[PZL_CUBE_ORIENTATIONS];
        for (size_t way = 0; way < PZL_CUBE_ORIENTATIONS; way++)
            demands[way] = make_demand(masks[i], pzi_cube_rotations[way]);
        for (int32_t permutation = 0; permutation < PZI_CUBE_PERMUTATIONS; permutation++) {
            const pzi_corners corners = pzi_corners_unpack(permutation * PZI_CUBE_TWISTS);
            for (size_t way = 0; way < PZL_CUBE_ORIENTATIONS; way++)
                mark_row(&demands[way], &with, corners, &plane[permutation]);
        }
    }
    return true;
}
