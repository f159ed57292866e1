/* The question that every cube solution answers: how to get from one cube to another. */
#ifndef PZI_CUBE_ROUTE_H
#define PZI_CUBE_ROUTE_H

#include "cube/graph.h"
#include "search/engine.h"

typedef struct pzi_cube_route {
    pzl_cube_metric metric;
    pzl_cube from;
    pzi_cube_node start;   /* what is left to solve, once `to` is taken as solved */
    pzl_cube_graph *graph; /* shared; NULL unless the route is searched */
} pzi_cube_route;

/* route.c */
pzl_status pzi_cube_route_init(pzi_cube_route *route, pzl_cube_metric metric, pzl_cube from,
                               pzl_cube to, pzl_error **error);
pzl_status pzi_cube_route_solution(const pzi_cube_route *route, const pzi_cube_path *path,
                                   pzl_solution **out, pzl_error **error);

/* paths.c */
pzl_status pzi_cube_plan_paths(const void *question, pzi_setup *setup, pzi_plan *plan,
                               pzl_error **error);
/* False if no path from a reachable node has just this length. */
bool pzi_cube_path_of_length(const pzl_cube_graph *graph, pzi_cube_node start, int32_t length,
                             pzi_cube_path *path);

/* picture.c */
pzl_status pzi_cube_write_path(const void *question, const int32_t *moves, size_t count,
                               pzl_format format, pzi_writer *writer, pzl_error **error);

#endif
