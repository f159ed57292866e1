/**
 * @file
 * Making new packing puzzles: by cutting a target into pieces, or by choosing pieces from a set.
 *
 * Both are searches whose solutions are puzzles, which pzl_pack_from_solution() makes into problems
 * of their own. Neither search has shards or estimates.
 *
 * @since 1.1, as is everything in this file.
 */
#ifndef PZL_DESIGN_H
#define PZL_DESIGN_H

#include <libpuzzle/disassembly.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PZL_DESIGN_MAX_PIECES 32  /**< Pieces of a design, kept ones included. */
#define PZL_DESIGN_MAX_CELLS 4096 /**< Cells of its target. */
#define PZL_DESIGN_MAX_BOX 32768  /**< Cells in the box around that target. */

/** What makes one design better than another. Solutions are counted under #PZL_SYMMETRY_FULL. */
typedef int32_t pzl_design_aim;
/** Exactly one assembly comes apart. The higher its level, the better. */
#define PZL_DESIGN_LEVEL 0
/** There is exactly one assembly, and it comes apart. The higher #PZL_DETAIL_EFFORT, the better. */
#define PZL_DESIGN_UNIQUE 1

/** Of a design for #PZL_DESIGN_UNIQUE, one entry of one number: the nodes that this release's
 * solver visits to list all assemblies of the puzzle, on one thread. */
#define PZL_DETAIL_EFFORT 16
/** Of a subset, one entry of three numbers: its assemblies, those of them that come apart, and the
 * highest level of these or else 0. A count stops at `INT32_MAX`. */
#define PZL_DETAIL_TALLY 17

/**
 * Makes a search that cuts a target into connected pieces. Each solution is a design that is better
 * than all before it, so give the search a limit and keep the last. It returns #PZL_EXHAUSTED only
 * at #PZL_OPTION_STOP_LEVEL, or where no level above 1 can exist.
 *
 * It takes #PZL_OPTION_SEED, #PZL_OPTION_SMALLEST_PIECE, #PZL_OPTION_LARGEST_PIECE and
 * #PZL_OPTION_PRINTABLE. If these cannot be met for a simple reason, running it fails with
 * #PZL_ERROR_IMPOSSIBLE. On one thread, a seed and a limit on nodes always give the same designs.
 *
 * A solution has the numbers of a packing of the new puzzle, and the details of disassembly.h. Its
 * pieces are those of pzl_pack_from_solution(): the kept ones in their order, and then the new
 * ones. For the calls that need a packing, such as pzl_solution_piece_cells(), give that puzzle and
 * these numbers to pzl_pack_search_disassembly().
 * @param pack Gives the target, whose optional cells may stay empty up to its cap on holes. Placed
 *        pieces are kept where they are. Other pieces play no part, unless named below.
 * @param piece_count How many pieces a design has, kept ones included: 2 or more, or 0 for as many
 *        as `start` has.
 * @param aim A `PZL_DESIGN_` aim.
 * @param kept The numbers of further pieces to keep unchanged, once for each copy; or NULL. They
 *        lie where `start` has them, or else where the search puts them.
 * @param kept_count How many numbers there are.
 * @param start An assembly to improve, as the numbers of a packing of `pack`; or NULL. It may be
 *        locked. If it does not meet the aim, the designs may have a lower level than it has.
 * @param start_count How many numbers it has.
 * @param[out] out The search, for pzl_search_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error: #PZL_ERROR_IMPOSSIBLE if there is no such cut, as with more pieces
 *         than cells, and #PZL_ERROR_TOO_LARGE past the limits above.
 * @since 1.1
 */
PZL_API pzl_status pzl_pack_search_designs(const pzl_pack *pack, size_t piece_count,
                                           pzl_design_aim aim, const size_t *kept,
                                           size_t kept_count, const int32_t *start,
                                           size_t start_count, pzl_search **out, pzl_error **error);

/**
 * Makes a search for the subsets of a problem's pieces that build its target. The pieces' ranges of
 * copies say what may be chosen.
 *
 * A solution has a number for each piece: the copies that the subset takes. #PZL_DETAIL_TALLY
 * counts its assemblies under #PZL_OPTION_SYMMETRY. Under #PZL_SYMMETRY_FULL a subset also stands
 * for its mirror image, so the tallies add up to the counts of the whole problem. With
 * #PZL_OPTION_APART or #PZL_OPTION_MIN_LEVEL, only subsets with such a solution are listed.
 * @param pack The problem.
 * @param[out] out The search, for pzl_search_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_pack_search_subsets(const pzl_pack *pack, pzl_search **out,
                                           pzl_error **error);

/**
 * Makes the puzzle that a design or a subset stands for. A design has nothing placed, and no name.
 * A subset has only the pieces that it takes, each with a fixed number of copies.
 * @param solution A solution of one of the two searches above.
 * @param[out] out The problem, for pzl_pack_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_pack_from_solution(const pzl_solution *solution, pzl_pack **out,
                                          pzl_error **error);

#ifdef __cplusplus
}
#endif
#endif
