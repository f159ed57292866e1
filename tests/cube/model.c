#include "cube/model.h"

#include <string.h>

typedef struct point {
    int x, y, z; /* right, up, front */
} point;

/* For each face: outwards, then rightwards and downwards in the net. */
static const point frames[6][3] = {
    {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},   {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
    {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}},  {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
    {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}}, {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}}};

static point plus(point a, int times, point b) {
    return (point){a.x + times * b.x, a.y + times * b.y, a.z + times * b.z};
}

static int dot(point a, point b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

static point centre_of(int sticker) {
    const point *frame = frames[sticker / 4];
    const point face = plus(frame[0], 1, frame[0]);
    return plus(plus(face, sticker & 1 ? 1 : -1, frame[1]), sticker & 2 ? 1 : -1, frame[2]);
}

static int sticker_at(point p) {
    int face = 0;
    while (face < 5 && dot(p, frames[face][0]) != 2) face++;
    return 4 * face + (dot(p, frames[face][1]) > 0) + 2 * (dot(p, frames[face][2]) > 0);
}

static point clockwise(point p, point axis) {
    const point cross = {p.y * axis.z - p.z * axis.y, p.z * axis.x - p.x * axis.z,
                         p.x * axis.y - p.y * axis.x};
    return plus(cross, dot(p, axis), axis);
}

model model_solved(void) { return (model){"UUUURRRRFFFFDDDDLLLLBBBB"}; }

model model_turned(model cube, pzl_cube_move move) {
    static const int axes[9] = {0, 1, 2, 3, 4, 5, 1, 0, 2};
    const point axis = frames[axes[move / 3]][0];
    model next = cube;
    for (int sticker = 0; sticker < PZL_CUBE_STICKERS; sticker++) {
        point p = centre_of(sticker);
        if (move < PZL_CUBE_FACE_TURNS && dot(p, axis) < 0) continue;
        for (int quarter = 0; quarter <= move % 3; quarter++) p = clockwise(p, axis);
        next.stickers[sticker_at(p)] = cube.stickers[sticker];
    }
    return next;
}

model model_of(pzl_cube cube) {
    model made = {{0}};
    pzl_cube_to_stickers(cube, made.stickers, NULL);
    return made;
}

bool model_meets(model cube, pzl_cube_goal mask) {
    static model solved[PZL_CUBE_ORIENTATIONS];
    for (int way = 0; way < PZL_CUBE_ORIENTATIONS; way++) {
        if (!solved[way].stickers[0]) solved[way] = model_of(way * PZL_CUBE_VERTICES);
        int i = 0;
        while (i < PZL_CUBE_STICKERS &&
               (!(mask >> i & 1) || cube.stickers[i] == solved[way].stickers[i]))
            i++;
        if (i == PZL_CUBE_STICKERS) return true;
    }
    return false;
}

pzl_cube scrambled(const char *moves) {
    pzl_cube cube = -1;
    assert_ok(pzl_cube_from_moves(moves, strlen(moves), &cube, &test_error));
    return cube;
}

pzl_cube turned(pzl_cube cube, pzl_cube_move move) {
    pzl_cube next = -1;
    pzl_cube_apply(cube, &move, 1, &next, NULL);
    return next;
}

pzl_cube_graph *new_graph(pzl_cube_metric metric, const char *moves, pzl_cube_goal goal) {
    pzl_cube_move list[PZL_CUBE_FACE_TURNS];
    size_t count = 0;
    assert_ok(
        pzl_cube_parse_moves(moves, strlen(moves), list, PZL_CUBE_FACE_TURNS, &count, &test_error));
    pzl_cube_graph *graph = NULL;
    assert_ok(pzl_cube_graph_new(metric, list, count, goal, &graph, &test_error));
    return graph;
}

int32_t distance_of(const pzl_cube_graph *graph, pzl_cube cube) {
    int32_t distance = -1;
    pzl_cube_graph_distance(graph, cube, &distance, NULL);
    return distance;
}
