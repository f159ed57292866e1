/* A cube made of stickers in space, which shares no table with the library, and some shorthands. */
#ifndef TESTS_CUBE_MODEL_H
#define TESTS_CUBE_MODEL_H

#include "support/support.h"

enum { ALL_MOVES = 27 };

typedef struct model {
    char stickers[PZL_CUBE_STICKERS + 1];
} model;

model model_solved(void);
model model_turned(model cube, pzl_cube_move move);
model model_of(pzl_cube cube);
/* Whether the stickers under a mask match a solved cube in some orientation. */
bool model_meets(model cube, pzl_cube_goal mask);

pzl_cube scrambled(const char *moves);
pzl_cube turned(pzl_cube cube, pzl_cube_move move);
/* `moves` is "" for all. */
pzl_cube_graph *new_graph(pzl_cube_metric metric, const char *moves, pzl_cube_goal goal);
int32_t distance_of(const pzl_cube_graph *graph, pzl_cube cube);

#endif
