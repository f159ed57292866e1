/**
 * @file
 * Whole Latin squares: their transversals and orthogonal mates, orthogonal pairs, random squares.
 *
 * A transversal is a set of cells, one in each row and column, that holds each symbol once. Two
 * squares are orthogonal mates if, laid one on the other, they show each pair of symbols once.
 *
 * The searches take their square from a #pzl_latin in which every cell is given, or from the base
 * of one in which no cell is. Its other rules play no part.
 */
#ifndef PZL_SQUARES_H
#define PZL_SQUARES_H

#include <libpuzzle/latin.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The order up to which all mates can be sought, which takes every transversal in memory. */
#define PZL_LATIN_MAX_MATES_ORDER 13
/** The order up to which one mate can be sought if the square is not a group's table. */
#define PZL_LATIN_MAX_ONE_MATE_ORDER 15

/**
 * Makes a search for the transversals of a square. The values of one are its column in each row.
 * Up to order 20, a count does not visit each.
 * @param latin The square.
 * @param[out] out The search, for pzl_search_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_INPUT if the square is not whole or not Latin.
 */
PZL_API pzl_status pzl_latin_search_transversals(const pzl_latin *latin, pzl_search **out,
                                                 pzl_error **error);

/**
 * Makes a search for the orthogonal mates of a square. The values of one are its symbols in reading
 * order. Its first row is 0, 1, 2 and so on, so it comes once however its symbols are named.
 *
 * Above #PZL_LATIN_MAX_MATES_ORDER, running the search gives #PZL_ERROR_TOO_LARGE, except that:
 * - A group's table, however shuffled, is settled at any order if it has no mate or the goal is
 *   #PZL_GOAL_ONE.
 * - With that goal, other squares up to #PZL_LATIN_MAX_ONE_MATE_ORDER are tried piecemeal on one
 *   thread. That may never end if there is no mate, so set a limit.
 * @param latin The square.
 * @param[out] out The search, for pzl_search_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_INPUT if the square is not whole or not Latin.
 */
PZL_API pzl_status pzl_latin_search_mates(const pzl_latin *latin, pzl_search **out,
                                          pzl_error **error);

/**
 * Constructs two orthogonal squares, without searching, and checks them.
 * @param order From 1 to #PZL_LATIN_MAX_ORDER.
 * @param[out] out The pair, for pzl_solution_free(). Its values are the symbols of one square in
 *        reading order, then those of the other.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_IMPOSSIBLE for orders 2 and 6, which have no pair.
 */
PZL_API pzl_status pzl_latin_pair(size_t order, pzl_solution **out, pzl_error **error);

/**
 * Draws a square, close to uniformly among all of its order, by the Jacobson-Matthews walk.
 * @param order From 1 to #PZL_LATIN_MAX_ORDER.
 * @param seed Any number. Within a release, a seed gives the same square on every platform.
 * @param[out] out The square, for pzl_solution_free(). Its values are its symbols in reading order,
 *        as pzl_latin_new() takes them.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_latin_random(size_t order, uint64_t seed, pzl_solution **out,
                                    pzl_error **error);

#ifdef __cplusplus
}
#endif
#endif
