/**
 * @file
 * Why the pieces of a packing problem go where they do.
 *
 * A **position** is a way to place a piece, together with its images under the target's symmetries.
 * Three numbers describe a position or the target:
 * - **parity**: black cells less white ones in a chessboard colouring. Black is the target's more
 *   common colour, or on a tie that of its first cell.
 * - **centerness**: the cells that lack a neighbour in the target along at most one axis.
 * - **inner count**: the cells that lack none.
 *
 * On grids other than cubes, centerness counts the cells that lack at most one neighbour. Parity
 * is 0 on all but cubes and prisms.
 *
 * An axis along which the target is one cell thick is left out, and optional cells are part of the
 * target. In a solution each number adds up to the target's, which rules some positions out.
 *
 * An analysis never searches. Run the searches yourself, with any limits and threads, and tally
 * their solutions into it. With #PZL_SYMMETRY_FULL the tallies depend on which of two mirror images
 * stands for both, so leave the symmetry at none, or use #PZL_SYMMETRY_ROTATION.
 */
#ifndef PZL_ANALYSIS_H
#define PZL_ANALYSIS_H

#include <libpuzzle/pack.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PZL_ANALYSIS_MAX_POSITION_CELLS 2097152 /**< Cells summed over all positions. */
#define PZL_ANALYSIS_MAX_SETS 4096              /**< Sets of pieces that are kept for one shape. */

/**
 * The analysis of one packing problem, of which it keeps a copy. Threads may share it as long as
 * none tallies or adds a shape.
 */
typedef struct pzl_analysis pzl_analysis;

/** Names a number that pzl_analysis_get() reads. */
typedef int32_t pzl_fact;
#define PZL_FACT_PARITY 1     /**< The target's parity. */
#define PZL_FACT_CENTERNESS 2 /**< The target's centerness. */
#define PZL_FACT_INNER 3      /**< The target's inner count. */
/** 1 if a symmetry exchanges black and white. A position's parity p then stands for p and -p. */
#define PZL_FACT_EITHER_SIGN 4
#define PZL_FACT_SOLUTIONS 5 /**< How many solutions have been tallied. */
#define PZL_FACT_POSITIONS 6 /**< How many positions there are, sorted by piece and numbers. */
#define PZL_FACT_SHAPES 7    /**< How many shapes have been added. */

#define PZL_FACT_POSITION_PARITY 32     /**< A position's parity. */
#define PZL_FACT_POSITION_CENTERNESS 33 /**< Its centerness. */
#define PZL_FACT_POSITION_INNER 34      /**< Its inner count. */
#define PZL_FACT_POSITION_PIECE 35      /**< Its piece. */
#define PZL_FACT_POSITION_PLACEMENTS 36 /**< How many placements it stands for. */
#define PZL_FACT_POSITION_SOLUTIONS 37  /**< How many tallied solutions use it, once or more. */
/** The number, from 1, of the reason that rules it out, or 0. Reasons build on earlier ones. */
#define PZL_FACT_POSITION_REASON 38

#define PZL_FACT_SHAPE_PLACEMENTS 64 /**< How often a shape, rotated, fits in the target. */
/** In how many tallied solutions whole pieces fill one of those. If any, it is a **component**. */
#define PZL_FACT_SHAPE_SOLUTIONS 65
#define PZL_FACT_SHAPE_BUILDS 66    /**< How many ways to build it have been tallied. */
#define PZL_FACT_SHAPE_MORE_SETS 67 /**< 1 if more sets of pieces build it than are kept. */
/** In how many tallied solutions whole pieces fill the very cells that were given as the shape. */
#define PZL_FACT_SHAPE_IN_PLACE 68

/**
 * Finds the positions, and those that counting rules out. The work spent on counting is bounded, so
 * for a large problem the arguments that combine several numbers may be left out.
 * @param pack The problem.
 * @param[out] out The analysis, for pzl_analysis_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK, also for a problem without solutions, or an error.
 */
PZL_API pzl_status pzl_analysis_new(const pzl_pack *pack, pzl_analysis **out, pzl_error **error);

/**
 * Does the same as pzl_analysis_new(), which can take a second for a large problem, unless
 * cancelled.
 * @param pack The problem.
 * @param cancel Says whether to give up; may be NULL.
 * @param user Passed to that callback.
 * @param[out] out The analysis, for pzl_analysis_free(); NULL if cancelled.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK, #PZL_CANCELLED or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_analysis_new_cancellable(const pzl_pack *pack, pzl_cancel_callback cancel,
                                                void *user, pzl_analysis **out, pzl_error **error);

/**
 * Frees an analysis.
 * @param analysis The analysis, or NULL.
 */
PZL_API void pzl_analysis_free(pzl_analysis *analysis);

/**
 * Gives the reason, if one was found, why there is no solution: any that pzl_pack_diagnose() gives,
 * or one that involves centerness or the inner count.
 * @param analysis The analysis.
 * @param[out] error The reason, or the cause of a failure; may be NULL.
 * @return #PZL_ERROR_IMPOSSIBLE if there is such a reason, #PZL_OK if not, or another error.
 */
PZL_API pzl_status pzl_analysis_diagnose(const pzl_analysis *analysis, pzl_error **error);

/**
 * Counts a solution towards the positions that it uses and the shapes that it holds.
 * @param analysis The analysis.
 * @param solution From a pzl_pack_search() of the same problem.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_analysis_tally(pzl_analysis *analysis, const pzl_solution *solution,
                                      pzl_error **error);

/**
 * Adds a shape to ask about. Shapes are numbered from 0.
 * @param analysis The analysis.
 * @param cells The shape's cells, anywhere and in any order.
 * @param cell_count How many there are.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_STATE once pzl_analysis_tally() has counted a solution.
 */
PZL_API pzl_status pzl_analysis_add_shape(pzl_analysis *analysis, const int32_t *cells,
                                          size_t cell_count, pzl_error **error);

/**
 * Does the same as pzl_analysis_add_shape(), unless cancelled.
 * @param analysis The analysis.
 * @param cells The shape's cells.
 * @param cell_count How many there are.
 * @param cancel Says whether to give up; may be NULL.
 * @param user Passed to that callback.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK, #PZL_CANCELLED with no shape added, or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_analysis_add_shape_cancellable(pzl_analysis *analysis, const int32_t *cells,
                                                      size_t cell_count, pzl_cancel_callback cancel,
                                                      void *user, pzl_error **error);

/**
 * Makes a search for the ways to build a shape from some of the pieces, placed ones included.
 * Solutions are as for pzl_pack_search(), with the shape as the target.
 * @param analysis The analysis.
 * @param shape The shape's number.
 * @param[out] out The search, for pzl_search_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_analysis_search_shape(const pzl_analysis *analysis, size_t shape,
                                             pzl_search **out, pzl_error **error);

/**
 * Counts a way to build a shape, and notes its set of pieces.
 * @param analysis The analysis.
 * @param shape The shape's number.
 * @param solution From pzl_analysis_search_shape() for that shape.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_analysis_tally_shape(pzl_analysis *analysis, size_t shape,
                                            const pzl_solution *solution, pzl_error **error);

/**
 * Reads a number.
 * @param analysis The analysis.
 * @param fact A `PZL_FACT_` value.
 * @param index The number of the position or shape that the fact is about; otherwise 0.
 * @param[out] value The number.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_analysis_get(const pzl_analysis *analysis, pzl_fact fact, size_t index,
                                    int64_t *value, pzl_error **error);

/**
 * @param analysis An analysis, or NULL.
 * @param position A position's number.
 * @param[out] cell_count How many cells the piece has; may be NULL.
 * @return The cells of the position's first placement, three numbers each, which live as long as
 *         the analysis; NULL if there is no such position.
 */
PZL_API const int32_t *pzl_analysis_position_cells(const pzl_analysis *analysis, size_t position,
                                                   size_t *cell_count);

/**
 * @param analysis An analysis, or NULL.
 * @param position A position's number.
 * @return A sentence on why no solution can use the position, which lives as long as the analysis;
 *         NULL if counting does not rule it out or there is no such position.
 */
PZL_API const char *pzl_analysis_position_reason(const pzl_analysis *analysis, size_t position);

/**
 * Reads the sets of pieces from which a shape has been built, those with earlier pieces first.
 * @param analysis An analysis, or NULL.
 * @param shape A shape's number.
 * @param[out] count How many numbers there are; may be NULL.
 * @return For each set, the number of copies of every piece of the problem; valid until the next
 *         pzl_analysis_tally_shape(). NULL if there are none.
 */
PZL_API const int32_t *pzl_analysis_shape_sets(const pzl_analysis *analysis, size_t shape,
                                               size_t *count);

/**
 * Writes an analysis, with what has been tallied so far.
 * @param analysis The analysis.
 * @param format #PZL_FORMAT_TEXT, #PZL_FORMAT_ANSI or #PZL_FORMAT_JSON.
 * @param sink Takes the bytes.
 * @param user Passed to the sink.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_analysis_write(const pzl_analysis *analysis, pzl_format format,
                                      pzl_sink sink, void *user, pzl_error **error);

#ifdef __cplusplus
}
#endif
#endif
