/**
 * @file
 * The 2x2x2 cube's state graph: distances, shortest solutions, scrambles and exploration.
 *
 * Moves, move sets and masks refer to the cube as it is held, and a cube is solved in any
 * orientation. The values of a #pzl_solution from this header are its #pzl_cube_move numbers.
 *
 * Colours therefore play no part, unless the goal names one. Where a graph lists its states, it
 * names each by the vertex that shows the same pattern, with the colours renamed so that the corner
 * at DBL is at home.
 */
#ifndef PZL_CUBE_GRAPH_H
#define PZL_CUBE_GRAPH_H

#include <libpuzzle/cube.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The distance of every state from a goal, in about 2 MiB. Immutable, so threads may share it. */
typedef struct pzl_cube_graph pzl_cube_graph;

/** How lengths are measured. */
typedef int32_t pzl_cube_metric;
#define PZL_CUBE_METRIC_HALF 0    /**< Any turn of a face counts 1. */
#define PZL_CUBE_METRIC_QUARTER 1 /**< A half turn counts 2. */

/**
 * What is to be reached: a mask with bit N set if the place of sticker N matters. The goal is met
 * when those places look as they do on a solved cube, whichever way up that is. So 0xF000 asks for
 * a bottom face of one colour.
 */
typedef int32_t pzl_cube_goal;
#define PZL_CUBE_GOAL_SOLVED 0xFFFFFF    /**< Every sticker. */
#define PZL_CUBE_GOAL_ANYWHERE 0x1000000 /**< Add to a mask that may be met on any side. */
#define PZL_CUBE_GOAL_FACE 0x100F000     /**< Any one face. */
#define PZL_CUBE_GOAL_LAYER 0x1CCFCC0    /**< Any one layer. */

/**
 * Add one of these colours to #PZL_CUBE_GOAL_FACE or #PZL_CUBE_GOAL_LAYER, or to a mask of the
 * bottom face and other stickers of its layer. The face must then have that colour, and a
 * solution's text ends with a comment that names it. They are the colours of U, R, F, D, L and B on
 * #PZL_CUBE_SOLVED. The graph's states are then the ways in which the four corners of that colour
 * can lie, so it does not list or draw states or edges.
 * @since 1.1
 */
#define PZL_CUBE_GOAL_WHITE 0x2000000
#define PZL_CUBE_GOAL_RED 0x4000000    /**< As #PZL_CUBE_GOAL_WHITE. @since 1.1 */
#define PZL_CUBE_GOAL_GREEN 0x6000000  /**< Likewise. @since 1.1 */
#define PZL_CUBE_GOAL_YELLOW 0x8000000 /**< Likewise. @since 1.1 */
#define PZL_CUBE_GOAL_ORANGE 0xA000000 /**< Likewise. @since 1.1 */
#define PZL_CUBE_GOAL_BLUE 0xC000000   /**< Likewise. @since 1.1 */
/** The same as no colour, but with the comment. @since 1.1 */
#define PZL_CUBE_GOAL_ANY_COLOUR 0xE000000

/**
 * Add to any goal, to make a turn of U before a path and one after it free: the cubers' AUF. They
 * are among the path's values, stand in square brackets in its text, and add nothing to its length.
 * The moves are U, R and F unless others are given. The graph does not list or draw states or
 * edges, and pzl_cube_graph_depths() allows only for the last free turn.
 * @since 1.1
 */
#define PZL_CUBE_GOAL_FREE_AUF 0x10000000

#define PZL_CUBE_SHORTEST (-1)  /**< As a length: the least possible. */
#define PZL_CUBE_UNBOUNDED (-1) /**< As a radius or a greatest distance: no bound. */
#define PZL_CUBE_WCA_DISTANCE 4 /**< A competition scramble is at least this far from solved. */
#define PZL_CUBE_WCA_LENGTH 11  /**< It is written as this many moves. */

#define PZL_CUBE_MAX_LENGTH 100   /**< Of any path, extra length included. */
#define PZL_CUBE_MAX_THREADS 1024 /**< Threads for a batch. */

/**
 * Takes one state.
 * @param user The pointer that was given with the callback.
 * @param vertex The state.
 * @return 0 to go on. Anything else ends the call with #PZL_STOPPED.
 */
typedef int32_t (*pzl_cube_state_callback)(void *user, pzl_cube vertex);

/**
 * Takes one edge.
 * @param user The pointer that was given with the callback.
 * @param from The smaller vertex.
 * @param move The move that leads from it to the other.
 * @param to The larger vertex.
 * @return 0 to go on. Anything else ends the call with #PZL_STOPPED.
 */
typedef int32_t (*pzl_cube_edge_callback)(void *user, pzl_cube from, pzl_cube_move move,
                                          pzl_cube to);

/**
 * Finds one shortest solution with no graph, by searching from both ends in under 2 MiB.
 * @param metric How lengths are measured.
 * @param from The cube in hand.
 * @param to The cube to reach, in any orientation; usually #PZL_CUBE_SOLVED.
 * @param[out] out Turns of U, R and F, for pzl_solution_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_cube_solve(pzl_cube_metric metric, pzl_cube from, pzl_cube to,
                                  pzl_solution **out, pzl_error **error);

/**
 * Builds a graph by breadth-first search from its goal.
 * @param metric How lengths are measured.
 * @param moves The face turns allowed. A quarter turn allows every turn of its face; a half turn
 *        allows only itself.
 * @param count How many there are; 0 allows all 18, and `moves` may then be NULL.
 * @param goal A `PZL_CUBE_GOAL_` value or a mask.
 * @param[out] out The graph, for pzl_cube_graph_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_cube_graph_new(pzl_cube_metric metric, const pzl_cube_move *moves,
                                      size_t count, pzl_cube_goal goal, pzl_cube_graph **out,
                                      pzl_error **error);

/**
 * Does the same as pzl_cube_graph_new(), unless cancelled.
 * @param metric How lengths are measured.
 * @param moves The face turns allowed.
 * @param count How many there are.
 * @param goal A `PZL_CUBE_GOAL_` value or a mask.
 * @param cancel Says whether to give up; may be NULL.
 * @param user Passed to that callback.
 * @param[out] out The graph, for pzl_cube_graph_free(); NULL if cancelled.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK, #PZL_CANCELLED or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_cube_graph_new_cancellable(pzl_cube_metric metric,
                                                  const pzl_cube_move *moves, size_t count,
                                                  pzl_cube_goal goal, pzl_cancel_callback cancel,
                                                  void *user, pzl_cube_graph **out,
                                                  pzl_error **error);

/**
 * Gives a graph one more owner. A graph never changes, so the copy shares its tables, takes no
 * time and may be the same pointer. Each is freed once, in any order.
 * @param graph The graph.
 * @param[out] out The copy, for pzl_cube_graph_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_cube_graph_copy(const pzl_cube_graph *graph, pzl_cube_graph **out,
                                       pzl_error **error);

/**
 * Frees a graph.
 * @param graph The graph, or NULL.
 */
PZL_API void pzl_cube_graph_free(pzl_cube_graph *graph);

/**
 * Lists the moves that are the graph's edges. D, L and B are left out where they only repeat U, R
 * and F, so the 18 turns give 9 edges, or 6 in the quarter-turn metric.
 * @param graph The graph, or NULL.
 * @param[out] count How many there are; may be NULL.
 * @return The moves, which live as long as the graph; NULL for NULL.
 */
PZL_API const pzl_cube_move *pzl_cube_graph_moves(const pzl_cube_graph *graph, size_t *count);

/**
 * Counts the states at each distance from the goal.
 * @param graph The graph, or NULL.
 * @param[out] count The diameter, which is the greatest distance, plus 1; may be NULL.
 * @return The counts from distance 0, which live as long as the graph; NULL for NULL.
 */
PZL_API const int32_t *pzl_cube_graph_depths(const pzl_cube_graph *graph, size_t *count);

/**
 * Finds how far a cube is from the goal.
 * @param graph The graph.
 * @param cube The cube.
 * @param[out] distance The length of its shortest solution.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_IMPOSSIBLE if the moves cannot reach the goal.
 */
PZL_API pzl_status pzl_cube_graph_distance(const pzl_cube_graph *graph, pzl_cube cube,
                                           int32_t *distance, pzl_error **error);

/**
 * Lists a cube's neighbours.
 * @param graph The graph.
 * @param cube The cube.
 * @param[out] neighbours Room for #PZL_CUBE_FACE_TURNS cubes: what each of pzl_cube_graph_moves()
 *        makes of it.
 * @param[out] count How many there are.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_cube_graph_neighbours(const pzl_cube_graph *graph, pzl_cube cube,
                                             pzl_cube *neighbours, size_t *count,
                                             pzl_error **error);

/**
 * Finds one path. The path from #PZL_CUBE_SOLVED to a cube is a scramble for it.
 * @param graph The graph.
 * @param from The cube in hand.
 * @param to The cube that counts as solved, in any orientation; usually #PZL_CUBE_SOLVED. With
 *        any other goal than #PZL_CUBE_GOAL_SOLVED, it must be a solved cube.
 * @param length #PZL_CUBE_SHORTEST, or an exact length up to the diameter. The moves for an
 *        exact length favour no face, which suits a scramble.
 * @param[out] out The path, for pzl_solution_free(). It is the same on every platform.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_IMPOSSIBLE if there is no such path.
 */
PZL_API pzl_status pzl_cube_graph_solve(const pzl_cube_graph *graph, pzl_cube from, pzl_cube to,
                                        int32_t length, pzl_solution **out, pzl_error **error);

/**
 * Finds a shortest solution for each of many cubes, much faster than one call for each.
 * @param graph The graph.
 * @param cubes The cubes.
 * @param count How many there are.
 * @param threads The most threads to use, with the caller's; 0 is one a core. The results do not
 *        depend on it, and the caller's thread does the share of any that cannot be started.
 * @param[out] moves Room for `count * stride` moves. Solution N starts at `N * stride`.
 * @param stride At least the diameter, and 2 more with #PZL_CUBE_GOAL_FREE_AUF.
 * @param[out] move_counts For each cube, how many moves it takes, or -1 if it cannot be solved.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_cube_graph_solve_batch(const pzl_cube_graph *graph, const pzl_cube *cubes,
                                              size_t count, int32_t threads, pzl_cube_move *moves,
                                              size_t stride, int32_t *move_counts,
                                              pzl_error **error);

/**
 * Makes a search for all shortest paths, and those up to #PZL_OPTION_EXTRA_LENGTH longer. A path
 * ends when it first meets the goal and visits no state twice. It turns a face twice running only
 * to make a half turn of two quarter turns, and of opposite faces it turns U, R or F first.
 * @param graph The graph.
 * @param from The cube in hand.
 * @param to As for pzl_cube_graph_solve().
 * @param[out] out The search, for pzl_search_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_cube_graph_search(const pzl_cube_graph *graph, pzl_cube from, pzl_cube to,
                                         pzl_search **out, pzl_error **error);

/**
 * Tells which face or layer a path has made. If it made several, this is one of them.
 * @param solution A path.
 * @param[out] side Where the face is on the cube as held: 0 to 5 for U, R, F, D, L and B.
 * @param[out] colour Its colour: 0 to 5 for white, red, green, yellow, orange and blue.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_NOT_FOUND if the goal is none that can take a colour.
 * @since 1.1
 */
PZL_API pzl_status pzl_solution_cube_face(const pzl_solution *solution, int32_t *side,
                                          int32_t *colour, pzl_error **error);

/**
 * Draws states, uniformly and independently, from those within a range of distances. A seed gives
 * the same states on every platform. A call can cost as much as building the graph, so draw many.
 * @param graph The graph.
 * @param least The least distance.
 * @param most The greatest distance, or #PZL_CUBE_UNBOUNDED.
 * @param[in,out] seed Any number. It is advanced, so that the next call continues the sequence.
 * @param[out] cubes Room for the states.
 * @param count How many to draw.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_IMPOSSIBLE if no state is in the range.
 */
PZL_API pzl_status pzl_cube_graph_random(const pzl_cube_graph *graph, int32_t least, int32_t most,
                                         uint64_t *seed, pzl_cube *cubes, size_t count,
                                         pzl_error **error);

/**
 * Makes a scramble as a WCA competition does: for a uniformly random state at least
 * #PZL_CUBE_WCA_DISTANCE from solved, in #PZL_CUBE_WCA_LENGTH moves.
 * @param graph For the competition's rules, the half-turn graph of all moves with the goal solved.
 * @param[in,out] seed As for pzl_cube_graph_random().
 * @param[out] out The scramble, for pzl_solution_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_cube_graph_scramble(const pzl_cube_graph *graph, uint64_t *seed,
                                           pzl_solution **out, pzl_error **error);

/**
 * Hands each state at one distance from the goal to a callback, in rising order.
 * @param graph The graph.
 * @param distance The distance.
 * @param callback Takes the states.
 * @param user Passed to the callback.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_EXHAUSTED, #PZL_STOPPED or an error.
 */
PZL_API pzl_status pzl_cube_graph_each_state(const pzl_cube_graph *graph, int32_t distance,
                                             pzl_cube_state_callback callback, void *user,
                                             pzl_error **error);

/**
 * Hands each edge of a neighbourhood to a callback, once.
 * @param graph The graph.
 * @param centre The cube in the middle of the neighbourhood.
 * @param radius How far from it both ends may be. #PZL_CUBE_UNBOUNDED takes every state that
 *        can reach the goal, whatever the centre.
 * @param callback Takes the edges.
 * @param user Passed to the callback.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_EXHAUSTED, #PZL_STOPPED or an error.
 */
PZL_API pzl_status pzl_cube_graph_each_edge(const pzl_cube_graph *graph, pzl_cube centre,
                                            int32_t radius, pzl_cube_edge_callback callback,
                                            void *user, pzl_error **error);

/**
 * Writes a neighbourhood for other graph tools.
 * @param graph The graph.
 * @param centre As for pzl_cube_graph_each_edge().
 * @param radius Likewise.
 * @param format #PZL_FORMAT_DOT, or #PZL_FORMAT_EDGES for `from to move` lines.
 * @param sink Takes the bytes.
 * @param user Passed to the sink.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_cube_graph_write_edges(const pzl_cube_graph *graph, pzl_cube centre,
                                              int32_t radius, pzl_format format, pzl_sink sink,
                                              void *user, pzl_error **error);

/**
 * Writes the count at each distance, as `depth count` rows, JSON or a chart.
 * @param graph The graph.
 * @param format #PZL_FORMAT_TEXT, #PZL_FORMAT_ANSI, #PZL_FORMAT_JSON or #PZL_FORMAT_SVG.
 * @param sink Takes the bytes.
 * @param user Passed to the sink.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_cube_graph_write_depths(const pzl_cube_graph *graph, pzl_format format,
                                               pzl_sink sink, void *user, pzl_error **error);

#ifdef __cplusplus
}
#endif
#endif
