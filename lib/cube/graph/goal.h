/* The nodes that meet a goal. */
#ifndef PZI_CUBE_GRAPH_GOAL_H
#define PZI_CUBE_GRAPH_GOAL_H

#include <libpuzzle/cube_graph.h>

#include "cube/graph/nodes.h"
#include "search/engine.h"

enum {
    PZI_CUBE_GOAL_PLACES = PZL_CUBE_GOAL_SOLVED | PZL_CUBE_GOAL_ANYWHERE,
    PZI_CUBE_BOTTOM_FACE = PZL_CUBE_GOAL_FACE & PZL_CUBE_GOAL_SOLVED,
    PZI_CUBE_BOTTOM_LAYER = PZL_CUBE_GOAL_LAYER & PZL_CUBE_GOAL_SOLVED
};

/* The colour that a goal asks for, as the face that has it when solved; or -1. */
static inline int32_t pzi_cube_goal_colour(pzl_cube_goal goal) {
    const pzl_cube_goal colour = goal & PZL_CUBE_GOAL_ANY_COLOUR;
    return colour == PZL_CUBE_GOAL_ANY_COLOUR ? -1 : colour / PZL_CUBE_GOAL_WHITE - 1;
}

/* Whether a goal is one face, perhaps with more of its layer. */
static inline bool pzi_cube_goal_has_face(pzl_cube_goal goal) {
    const pzl_cube_goal mask = goal & PZL_CUBE_GOAL_SOLVED;
    return (mask & PZI_CUBE_BOTTOM_FACE) == PZI_CUBE_BOTTOM_FACE &&
           !(mask & ~PZI_CUBE_BOTTOM_LAYER);
}

/* For such a goal, the side on which these stickers meet it, or -1. */
int32_t pzi_cube_side_meeting(pzl_cube_goal goal, const uint8_t faces[PZL_CUBE_STICKERS]);

/* Adds the nodes that meet a goal with no colour to a plane. False if the watch expires. */
bool pzi_cube_mark_goal(pzl_cube_goal goal, const pzi_watch *watch, pzi_cube_row *plane);

#endif
