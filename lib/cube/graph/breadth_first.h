/* The distance of every node from the goal, or from one node. */
#ifndef PZI_CUBE_GRAPH_BREADTH_FIRST_H
#define PZI_CUBE_GRAPH_BREADTH_FIRST_H

#include "cube/graph/graph.h"

/* Searches out to `radius` from `centre`, or from the goal if that is NULL. It does not read the
 * graph's own levels. Returns PZL_OK with planes that are for free(), PZL_ERROR_MEMORY, or
 * PZL_CANCELLED if the watch, which may be NULL, expires. */
pzl_status pzi_cube_find_levels(const pzl_cube_graph *graph, const pzi_cube_node *centre,
                                int32_t radius, const pzi_watch *watch, pzi_cube_levels *levels);

/* Adds the nodes that meet the graph's goal to a plane. False if the watch expires. */
bool pzi_cube_mark_goal_of(const pzl_cube_graph *graph, const pzi_watch *watch,
                           pzi_cube_row *plane);

#endif
