/**
 * @file
 * Pieces and packings for the workshop: solids for printing, and sheets to cut from.
 *
 * Solids are ASCII STL, in which each piece is a closed surface that touches no other. Cubes of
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

/** A key for one way in which pieces are to be made. Its value is a double. @since 1.1 */
typedef int32_t pzl_style;
/** The size of a cell, as in pzl_pack_write_stl(). A sheet gives its lengths in millimetres if this
 * is set, and otherwise in cells. @since 1.1 */
#define PZL_STYLE_SIZE 1
/** STL: the gap between pieces, as in pzl_pack_write_stl(). @since 1.1 */
#define PZL_STYLE_CLEARANCE 2
/** STL: how much each outer edge takes off both its faces, at 45 degrees. It is 0, the default, or
 * from 0.001 to a fifth of the size. Only on cubes. @since 1.1 */
#define PZL_STYLE_BEVEL 3
/** STL of pieces: 1 lays each on the side on which the fewest of its cells overhang, and among such
 * sides on the largest. The default is 0. Only on cubes. @since 1.1 */
#define PZL_STYLE_BEST_FACE 4

/**
 * Writes one piece or the whole set, in a style.
 * @param pack The problem.
 * @param piece A piece's number, or #PZL_STL_ALL_PIECES.
 * @param format #PZL_FORMAT_STL; or #PZL_FORMAT_SVG for views, layer plans and sizes.
 * @param keys Some #pzl_style keys. One that does not apply to the format is refused.
 * @param values The value of each.
 * @param count How many there are. With 0, both may be NULL.
 * @param sink Takes the bytes.
 * @param user Passed to the sink.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_pack_write_styled(const pzl_pack *pack, size_t piece, pzl_format format,
                                         const pzl_style *keys, const double *values, size_t count,
                                         pzl_sink sink, void *user, pzl_error **error);

/**
 * Writes a packing with its pieces in place, in a style.
 * @param solution A solution of a packing search.
 * @param format #PZL_FORMAT_STL.
 * @param keys As for pzl_pack_write_styled().
 * @param values The value of each.
 * @param count How many there are.
 * @param sink Takes the bytes.
 * @param user Passed to the sink.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_UNSUPPORTED for a solution of another family.
 * @since 1.1
 */
PZL_API pzl_status pzl_solution_write_styled(const pzl_solution *solution, pzl_format format,
                                             const pzl_style *keys, const double *values,
                                             size_t count, pzl_sink sink, void *user,
                                             pzl_error **error);

/**
 * Says whether a piece needs supports, when it is laid as by #PZL_STYLE_BEST_FACE.
 * @param pack A problem, or NULL.
 * @param piece A piece's number.
 * @return How many of its cells then have neither the bed nor another cell right below them. It is
 *         0 if the piece prints without supports, or if there is no such piece. Prisms and
 *         hexagons lie on a flat side, and every sphere or tetrahedron counts.
 * @since 1.1
 */
PZL_API size_t pzl_pack_piece_overhangs(const pzl_pack *pack, size_t piece);

#ifdef __cplusplus
}
#endif
#endif
