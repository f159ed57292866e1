/**
 * @file
 * Snake cubes: folding a chain of cubes into a box or any other shape.
 *
 * Cubes are numbered along the chain, from the end that was given first. A *run* is the stretch
 * from one end, corner or free joint to the next. In words and pictures, x runs to the right, y to
 * the front and z down: a drawn layer is seen from above, and the top one comes first.
 */
#ifndef PZL_SNAKE_H
#define PZL_SNAKE_H

#include <libpuzzle/core.h>
#include <libpuzzle/search.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PZL_SNAKE_MAX_CUBES 4096         /**< Cubes in a chain. */
#define PZL_SNAKE_MAX_CELLS 4096         /**< Cells in the smallest box around a target. */
#define PZL_SNAKE_MAX_COORDINATE 1000000 /**< Distance of a cell from 0 along any axis. */
#define PZL_SNAKE_MAX_TEXT 1048576       /**< Bytes of text. */

/**
 * A chain, its target and whatever part of it is already folded.
 *
 * Until a target is set, it is the smallest cube that holds the chain. Threads may share a snake
 * while none of them changes it.
 */
typedef struct pzl_snake pzl_snake;

/** How the chain passes through one cube. The ends of an open chain have no joint to obey. */
typedef int32_t pzl_snake_joint;
#define PZL_SNAKE_JOINT_STRAIGHT 0 /**< Out through the opposite face: the letter S. */
#define PZL_SNAKE_JOINT_CORNER 1   /**< Out at a right angle: C. */
#define PZL_SNAKE_JOINT_FREE 2     /**< Either way: F, or E at an end. */

/** The way that a run points. Half of it is its axis, and the opposite differs in the low bit. */
typedef int32_t pzl_snake_direction;
#define PZL_SNAKE_PLUS_X 0  /**< Right. */
#define PZL_SNAKE_MINUS_X 1 /**< Left. */
#define PZL_SNAKE_PLUS_Y 2  /**< Front. */
#define PZL_SNAKE_MINUS_Y 3 /**< Back. */
#define PZL_SNAKE_PLUS_Z 4  /**< Down. */
#define PZL_SNAKE_MINUS_Z 5 /**< Up. */

/** Flags that change what counts as a folding. With none, an open chain fills its target. */
typedef int32_t pzl_snake_rules;
#define PZL_SNAKE_CLOSED 1 /**< The last cube is joined to the first; both obey their joints. */
#define PZL_SNAKE_FIT 2    /**< Cells of the target may stay empty. */

/** A way to write a chain. Each example is the same chain of six cubes. */
typedef int32_t pzl_snake_notation;
#define PZL_SNAKE_NOTATION_AUTO 0    /**< For reading: whichever suits the target's volume. */
#define PZL_SNAKE_NOTATION_LETTERS 1 /**< A letter per cube: `ESCCSE`. */
#define PZL_SNAKE_NOTATION_BITS 2    /**< A digit per cube, 1 for a corner: `001100`. */
#define PZL_SNAKE_NOTATION_STEPS 3   /**< Steps per run: `2-1-2`. */
#define PZL_SNAKE_NOTATION_SHARED 4  /**< Cubes per run, a corner in both of its runs: `3-2-3`. */
#define PZL_SNAKE_NOTATION_ONCE 5    /**< Cubes per run, a corner in the run it ends: `3-1-2`. */

/** What happened at one point of a trace. */
typedef int32_t pzl_snake_event;
#define PZL_SNAKE_EVENT_START 0   /**< The first cube was put down. */
#define PZL_SNAKE_EVENT_GIVEN 1   /**< One of the given first runs was laid. */
#define PZL_SNAKE_EVENT_TAKEN 2   /**< A turn was taken. */
#define PZL_SNAKE_EVENT_BLOCKED 3 /**< Rejected: the run leaves the target or meets the chain. */
#define PZL_SNAKE_EVENT_PRUNED 4  /**< Rejected: it leaves a cell that can no longer be filled. */
#define PZL_SNAKE_EVENT_FOLDED 5  /**< The run just laid completes a folding. */

/**
 * Hears one event of pzl_snake_trace(), on the calling thread.
 * @param user The pointer that was given to pzl_snake_trace().
 * @param event What happened.
 * @param depth The number of the run, from 1; 0 for #PZL_SNAKE_EVENT_START.
 * @param direction The way that the run points; -1 for #PZL_SNAKE_EVENT_START.
 * @param cell The x, y and z of the cube that the run starts from. Valid only during the call.
 * @return 0 to go on. Anything else ends the trace with #PZL_STOPPED.
 */
typedef int32_t (*pzl_snake_trace_callback)(void *user, pzl_snake_event event, size_t depth,
                                            pzl_snake_direction direction, const int32_t *cell);

/**
 * Makes a snake from its joints.
 * @param joints One #pzl_snake_joint for each cube, the ends included. May be NULL for no cubes.
 * @param cube_count 2 or more; or 0 for a chain of free joints that is as long as its target.
 * @param[out] out The snake, for pzl_snake_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_snake_new(const int32_t *joints, size_t cube_count, pzl_snake **out,
                                 pzl_error **error);

/**
 * Reads a snake: a bare chain in any notation, or the format that pzl_snake_write() produces.
 * @param text The text.
 * @param length Its length in bytes.
 * @param[out] out The snake, for pzl_snake_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_AMBIGUOUS if two notations suit the chain.
 */
PZL_API pzl_status pzl_snake_from_text(const char *text, size_t length, pzl_snake **out,
                                       pzl_error **error);

/**
 * Makes a well-known snake.
 * @param name A name from pzl_snake_catalog_name(), in either letter case.
 * @param[out] out The snake, for pzl_snake_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_NOT_FOUND for an unknown name.
 */
PZL_API pzl_status pzl_snake_from_catalog(const char *name, pzl_snake **out, pzl_error **error);

/**
 * @param index A place in the catalogue, from 0.
 * @return The name there, valid for good, or NULL past the end.
 */
PZL_API const char *pzl_snake_catalog_name(size_t index);

/**
 * Copies a snake. A change to either leaves the other as it is.
 * @param snake The snake.
 * @param[out] out The copy, for pzl_snake_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_snake_copy(const pzl_snake *snake, pzl_snake **out, pzl_error **error);

/**
 * Reads text into a snake. What the text states replaces what the snake had, and the rest stays.
 * Set the target and the rules first, and they decide which notation a chain is in. A snake
 * with a target and no chain takes a bare drawing of one flat line of cubes as its chain.
 * @param snake The snake.
 * @param text As for pzl_snake_from_text().
 * @param length Its length in bytes.
 * @param notation That of the chain, unless the text names one; or #PZL_SNAKE_NOTATION_AUTO.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_AMBIGUOUS if two notations suit the chain.
 */
PZL_API pzl_status pzl_snake_read_text(pzl_snake *snake, const char *text, size_t length,
                                       pzl_snake_notation notation, pzl_error **error);

/**
 * Makes the target a box whose first cell is 0, 0, 0.
 * @param snake The snake.
 * @param size_x Its width.
 * @param size_y Its depth.
 * @param size_z Its height; 1 for a flat target.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_snake_set_box(pzl_snake *snake, int32_t size_x, int32_t size_y,
                                     int32_t size_z, pzl_error **error);

/**
 * Makes the target any shape. Foldings are reported in its coordinates.
 * @param snake The snake.
 * @param cells An x, y and z for each cell, in any order, with no cell twice.
 * @param cell_count How many cells there are.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_snake_set_target(pzl_snake *snake, const int32_t *cells, size_t cell_count,
                                        pzl_error **error);

/**
 * Says whether the chain is a loop, and whether it must fill its target.
 * @param snake The snake.
 * @param rules 0, or any of #PZL_SNAKE_CLOSED and #PZL_SNAKE_FIT combined with `|`.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_snake_set_rules(pzl_snake *snake, pzl_snake_rules rules, pzl_error **error);

/**
 * Fixes where the first cube lies.
 * @param snake The snake.
 * @param cell Its x, y and z; or NULL to let it lie anywhere.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_snake_set_start(pzl_snake *snake, const int32_t *cell, pzl_error **error);

/**
 * Fixes the way that the first runs point, so that a half-folded snake can be finished.
 * @param snake The snake.
 * @param directions One #pzl_snake_direction for each of them. May be NULL for none.
 * @param run_count How many there are; 0 frees all runs.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_snake_set_first_runs(pzl_snake *snake, const int32_t *directions,
                                            size_t run_count, pzl_error **error);

/**
 * Reads the chain.
 * @param snake A snake, or NULL.
 * @param[out] cube_count How many cubes it has, or 0 if it has been given no chain; may be NULL.
 * @return One #pzl_snake_joint for each cube, valid until the snake is changed or freed.
 */
PZL_API const int32_t *pzl_snake_joints(const pzl_snake *snake, size_t *cube_count);

/**
 * Reads the target.
 * @param snake A snake, or NULL.
 * @param[out] cell_count How many cells it has, or 0 if none has been set; may be NULL.
 * @return An x, y and z for each cell, valid until the snake is changed or freed.
 */
PZL_API const int32_t *pzl_snake_target(const pzl_snake *snake, size_t *cell_count);

/**
 * @param snake A snake, or NULL.
 * @return Its rules, as pzl_snake_set_rules() takes them; 0 for NULL.
 * @since 1.1
 */
PZL_API pzl_snake_rules pzl_snake_get_rules(const pzl_snake *snake);

/**
 * @param snake A snake, or NULL.
 * @return The x, y and z of the first cube, valid until the snake is changed or freed; NULL if it
 *         may lie anywhere.
 * @since 1.1
 */
PZL_API const int32_t *pzl_snake_start(const pzl_snake *snake);

/**
 * Reads the way that the first runs must point.
 * @param snake A snake, or NULL.
 * @param[out] run_count How many runs are fixed; may be NULL.
 * @return One #pzl_snake_direction for each, valid until the snake is changed or freed; NULL if
 *         none is fixed.
 * @since 1.1
 */
PZL_API const int32_t *pzl_snake_first_runs(const pzl_snake *snake, size_t *run_count);

/**
 * Looks for a simple cause why the chain cannot fold: its length, a run that is too long, colour
 * parity, a target in pieces or with dead ends, or a start that does not fit. It does not search.
 * @param snake The snake.
 * @param[out] error The cause; may be NULL.
 * @return #PZL_OK if there is no such cause, #PZL_ERROR_IMPOSSIBLE if there is, or another error.
 */
PZL_API pzl_status pzl_snake_diagnose(const pzl_snake *snake, pzl_error **error);

/**
 * For a chain that does not fold, looks for a slip in typing it: another notation, straights and
 * corners exchanged, one run a cube too long or short, or two runs swapped. The work is a fixed
 * number of nodes, which take about a second at most, so from 64 cubes on it may miss some. It
 * leaves out any start and first runs.
 * @param snake The snake. With no target, a chain must fill a cube.
 * @param text NULL; or the chain as typed, which is then also tried in every notation, even
 *        one that pzl_snake_read_text() refuses.
 * @param length The bytes in `text`.
 * @param sink Takes a line for each chain that folds, up to 32: its letters, a tab, and the change
 *        in words. Chains of the catalogue come first. Nothing is written if the chain folds as it
 *        is.
 * @param user Passed to the sink.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_snake_suggest(const pzl_snake *snake, const char *text, size_t length,
                                     pzl_sink sink, void *user, pzl_error **error);

/**
 * Makes a search for the foldings. It takes #PZL_SYMMETRY_ROTATION, #PZL_SYMMETRY_FULL and
 * #PZL_OPTION_REVERSAL, and starts from whichever end of the chain is cheaper.
 *
 * A solution's values are the number of cubes, then an x, y and z for each cube, then one
 * #pzl_snake_direction for each run.
 * @param snake The snake.
 * @param[out] out The search, for pzl_search_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_snake_search(const pzl_snake *snake, pzl_search **out, pzl_error **error);

/**
 * Makes a search for every chain that folds, among those made by deciding each free joint. For a
 * snake that has been given no chain, that is the census of its target. A chain and its reverse
 * appear as one, spelled from the end whose letters come first in the alphabet, unless a start or
 * first runs tell them apart.
 *
 * A solution's values are the chain's number of foldings under #PZL_OPTION_SYMMETRY, that number
 * with reversal too, then one #pzl_snake_joint for each cube. Its text is one line, and its
 * picture is the unfolded chain.
 * @param snake The snake.
 * @param[out] out The search, for pzl_search_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_UNSUPPORTED for a closed chain.
 */
PZL_API pzl_status pzl_snake_search_census(const pzl_snake *snake, pzl_search **out,
                                           pzl_error **error);

/**
 * Walks the whole search tree turn by turn, from the first cube and without regard to symmetry.
 * Each corner tries four turns, and each free joint five.
 * @param snake The snake.
 * @param prune 0 rejects only turns that are blocked; 1 also prunes as pzl_snake_search() does.
 * @param callback Hears every event, and is the way to stop a long trace.
 * @param user Passed to the callback.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_EXHAUSTED, #PZL_STOPPED or an error.
 */
PZL_API pzl_status pzl_snake_trace(const pzl_snake *snake, int32_t prune,
                                   pzl_snake_trace_callback callback, void *user,
                                   pzl_error **error);

/**
 * Writes a snake.
 * @param snake The snake.
 * @param format #PZL_FORMAT_TEXT for all of it, which pzl_snake_from_text() reads back; or
 *        #PZL_FORMAT_SVG for a picture of the unfolded chain.
 * @param sink Takes the bytes.
 * @param user Passed to the sink.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_snake_write(const pzl_snake *snake, pzl_format format, pzl_sink sink,
                                   void *user, pzl_error **error);

/**
 * Writes the chain alone, with no line ending.
 * @param snake The snake.
 * @param notation Any but #PZL_SNAKE_NOTATION_AUTO.
 * @param sink Takes the bytes.
 * @param user Passed to the sink.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_UNSUPPORTED if the notation cannot hold the chain. Only
 *         letters have free joints, and the runs of a loop must start at a corner.
 */
PZL_API pzl_status pzl_snake_write_chain(const pzl_snake *snake, pzl_snake_notation notation,
                                         pzl_sink sink, void *user, pzl_error **error);

/**
 * Frees a snake.
 * @param snake A snake, or NULL.
 */
PZL_API void pzl_snake_free(pzl_snake *snake);

#ifdef __cplusplus
}
#endif
#endif
