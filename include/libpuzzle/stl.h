/**
 * @file
 * Pieces and packings as solids for printing.
 *
 * The output is ASCII STL, in which each piece is a closed surface that touches no other. Cubes of
 * one piece that share only an edge or a corner are not joined. Lengths are in the unit that the
 * reader assumes, which is usually the millimetre. #PZL_FORMAT_STL uses the two defaults below.
 */
#ifndef PZL_STL_H
#define PZL_STL_H

#include <libpuzzle/pack.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PZL_STL_SIZE 10.0           /**< The default size of a cell. */
#define PZL_STL_CLEARANCE 0.2       /**< The default gap between neighbouring pieces. */
#define PZL_STL_MAX_SIZE 1000.0     /**< The greatest size of a cell. */
#define PZL_STL_MIN_CLEARANCE 0.001 /**< The least gap that keeps surfaces closed. */
#define PZL_STL_ALL_PIECES SIZE_MAX /**< In place of a piece's number. */

/**
 * Writes one piece of a problem, or the whole set laid out side by side.
 * @param pack The problem.
 * @param piece A piece's number, or #PZL_STL_ALL_PIECES for every copy of every piece.
 * @param size The distance from one cell to the next.
 * @param clearance The gap between neighbouring pieces, up to half the size. Every face of a piece
 *        is set back by half of it.
 * @param sink Takes the bytes.
 * @param user Passed to the sink.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_pack_write_stl(const pzl_pack *pack, size_t piece, double size,
                                      double clearance, pzl_sink sink, void *user,
                                      pzl_error **error);

/**
 * Writes a packing with its pieces in place.
 * @param solution A solution of a packing search.
 * @param size As for pzl_pack_write_stl().
 * @param clearance As for pzl_pack_write_stl().
 * @param sink Takes the bytes.
 * @param user Passed to the sink.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_UNSUPPORTED for a solution of another family.
 */
PZL_API pzl_status pzl_solution_write_stl(const pzl_solution *solution, double size,
                                          double clearance, pzl_sink sink, void *user,
                                          pzl_error **error);

#ifdef __cplusplus
}
#endif
#endif
