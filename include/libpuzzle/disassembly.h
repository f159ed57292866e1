/**
 * @file
 * Whether an assembly can be taken apart, and so built; at what level; and by which moves.
 *
 * A **move** slides any set of pieces, all by the same whole number of steps, in one direction of
 * the grid, with no overlap on the way. Moves that turn a piece are not tried. A move that can go
 * on for ever **splits** the pieces into two **parts**, and each is then taken apart on its own.
 * The **level** is the fewest moves up to and including the first split.
 *
 * An assembly **comes apart** if every part ends as a single piece, or as pieces of one group. Set
 * #PZL_OPTION_APART on a search from pzl_pack_search() to keep only such assemblies, or ask about
 * one with pzl_pack_search_disassembly(). Either way pzl_solution_detail() reads the answer, by the
 * keys below. These name a piece of an assembly by two numbers: the piece and its copy.
 *
 * Pieces slide on cubes, prisms and hexagons. Any other grid gives #PZL_ERROR_UNSUPPORTED.
 *
 * @since 1.1, as is everything in this file.
 */
#ifndef PZL_DISASSEMBLY_H
#define PZL_DISASSEMBLY_H

#include <libpuzzle/pack.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PZL_DISASSEMBLY_MAX_PIECES 64    /**< Pieces in an assembly, counting copies. */
#define PZL_DISASSEMBLY_MAX_EDGES 250000 /**< Edges in a graph of positions. */

#define PZL_PACK_MAX_GROUP 63 /**< Groups count from 1. */

/** One entry of one number: 1 if the assembly comes apart, and 0 if not. */
#define PZL_DETAIL_APART 1
/** One entry: how many moves each split took, in order. The first is the level. Mind the count: if
 * nothing splits, as with one piece or one group, there are no numbers and the level is 0. */
#define PZL_DETAIL_LEVEL 2
/** An entry for each move, in the order for taking apart: its #pzl_move_kind; the x, y and z of one
 * step; and the number of steps. The pieces that move all lie in one part. */
#define PZL_DETAIL_MOVE 3
/** An entry for each move: the pieces that move. */
#define PZL_DETAIL_MOVE_PIECES 4
/** An entry for each part that stays locked, and so keeps the assembly together: its pieces. */
#define PZL_DETAIL_LOCKED 5
/** An entry for each part that is left whole because it lies in one group: its pieces. */
#define PZL_DETAIL_GROUPED 6
/** With #PZL_OPTION_POSITION_GRAPH, an entry for each position that takes fewer moves than the
 * level, or for every position if nothing splits. It has the fewest moves that reach it; and 1 if
 * moves lead from it to positions that are left out, otherwise 0. Position 0 is the assembly. */
#define PZL_DETAIL_POSITION 7
/** Likewise, an entry for each move between two of those positions, in one direction only: their
 * two numbers, and then the move as in #PZL_DETAIL_MOVE. A split leads to position -1. */
#define PZL_DETAIL_EDGE 8
/** Likewise, an entry for each edge: the pieces that move. */
#define PZL_DETAIL_EDGE_PIECES 9

/** What a move does. A later release may add kinds with other numbers, which only a new option will
 * bring about. */
typedef int32_t pzl_move_kind;
#define PZL_MOVE_SLIDE 0 /**< The pieces stop after their steps. */
#define PZL_MOVE_SPLIT 1 /**< The pieces go on for ever. The number of steps is 0. */

/**
 * Puts copies of a piece in a group, or takes them out. Pieces of one group need not come apart
 * from each other, as when a frame is glued. It is left open which copies those are.
 * @param pack The problem.
 * @param piece The piece's number.
 * @param group The group's number, from 1. A piece may have copies in several.
 * @param copies The most copies that the group takes: #PZL_PACK_MAX_COPIES for all, or 0 for none.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_pack_set_group(pzl_pack *pack, size_t piece, int32_t group, size_t copies,
                                      pzl_error **error);

/**
 * @param pack A problem, or NULL.
 * @param piece A piece's number.
 * @param group A group's number.
 * @return What pzl_pack_set_group() set; 0 if there is no such piece or group.
 * @since 1.1
 */
PZL_API size_t pzl_pack_piece_group_copies(const pzl_pack *pack, size_t piece, int32_t group);

/**
 * Sets a piece's weight, which is 1 at first. It changes no verdict or level. Of the two sides of a
 * move, the one with the heavier piece is shown standing still, or else the one with more pieces.
 * @param pack The problem.
 * @param piece The piece's number.
 * @param weight Any number.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_pack_set_weight(pzl_pack *pack, size_t piece, int32_t weight,
                                       pzl_error **error);

/**
 * @param pack A problem, or NULL.
 * @param piece A piece's number.
 * @return Its weight; 0 if there is no such piece.
 * @since 1.1
 */
PZL_API int32_t pzl_pack_piece_weight(const pzl_pack *pack, size_t piece);

/**
 * Reads one assembly, and gives a problem that has its pieces in place.
 *
 * The text may be anything that pzl_pack_from_text() reads: a BurrTools file with stored
 * assemblies; libpuzzle's format with placed pieces; a drawing with one letter for each piece, such
 * as a solution's text; or a `.puz` file. For the last two, the target is the filled cells.
 * @param text The file's bytes, which show its format.
 * @param length How many there are.
 * @param problem Which problem of a BurrTools file, from 0. Other text holds only problem 0.
 * @param assembly Which of its stored assemblies, from 0. Other text holds only assembly 0.
 * @param[out] out The problem, for pzl_pack_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_NOT_FOUND if there is no such problem or assembly.
 * @since 1.1
 */
PZL_API pzl_status pzl_pack_from_assembly(const char *text, size_t length, size_t problem,
                                          size_t assembly, pzl_pack **out, pzl_error **error);

/**
 * Makes a search that takes one assembly apart, as far as it goes.
 *
 * It has exactly one solution, whether the assembly comes apart or not: the assembly itself, with
 * the details above. So it tells which pieces of a failed assembly stay locked. Limits, budgets and
 * cancellation hold as in any search, and it takes #PZL_OPTION_POSITION_GRAPH.
 * @param pack The problem.
 * @param values An assembly, in the form of a solution of pzl_pack_search(); or NULL for the pieces
 *        that are placed. It need not fill the target.
 * @param count How many numbers there are.
 * @param[out] out The search, for pzl_search_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error: #PZL_ERROR_INPUT if there is no piece or one cannot lie so, and
 *         #PZL_ERROR_TOO_LARGE past #PZL_DISASSEMBLY_MAX_PIECES.
 * @since 1.1
 */
PZL_API pzl_status pzl_pack_search_disassembly(const pzl_pack *pack, const int32_t *values,
                                               size_t count, pzl_search **out, pzl_error **error);

#ifdef __cplusplus
}
#endif
#endif
