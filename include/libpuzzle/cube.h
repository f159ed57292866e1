/**
 * @file
 * States and moves of the 2x2x2 cube. cube_graph.h solves them.
 *
 * Stickers are numbered by face, in the order U R F D L B:
 *
 *            0  1
 *            2  3
 *     16 17  8  9  4  5 20 21
 *     18 19 10 11  6  7 22 23
 *           12 13
 *           14 15
 *
 * These functions keep no state, so any thread may call them.
 */
#ifndef PZL_CUBE_H
#define PZL_CUBE_H

#include <libpuzzle/core.h>
#include <libpuzzle/search.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * A cube as it is held: `vertex + PZL_CUBE_VERTICES * orientation`. Holding a cube differently
 * changes its orientation and keeps its vertex. In orientation 0 the corner DBL is at home, so a
 * vertex is itself a cube. The numbering is the same on every platform and in every release.
 */
typedef int32_t pzl_cube;
#define PZL_CUBE_SOLVED 0         /**< The solved cube, with U on top and F in front. */
#define PZL_CUBE_VERTICES 3674160 /**< States, however they are held. */
#define PZL_CUBE_ORIENTATIONS 24  /**< Ways to hold each. */
#define PZL_CUBE_STICKERS 24      /**< Stickers on a cube. */
#define PZL_CUBE_CORNERS 8        /**< Corners: URF, UFL, ULB, UBR, DFR, DLF, DBL and DRB. */

/** A move: one of these constants, plus 1 for a half turn or 2 for an anticlockwise turn. */
typedef int32_t pzl_cube_move;
#define PZL_CUBE_MOVE_U 0      /**< The upper face, clockwise. */
#define PZL_CUBE_MOVE_R 3      /**< The right face. */
#define PZL_CUBE_MOVE_F 6      /**< The front face. */
#define PZL_CUBE_MOVE_D 9      /**< The bottom face. */
#define PZL_CUBE_MOVE_L 12     /**< The left face. */
#define PZL_CUBE_MOVE_B 15     /**< The back face. */
#define PZL_CUBE_MOVE_X 18     /**< The whole cube, as R turns. */
#define PZL_CUBE_MOVE_Y 21     /**< The whole cube, as U turns. */
#define PZL_CUBE_MOVE_Z 24     /**< The whole cube, as F turns. */
#define PZL_CUBE_FACE_TURNS 18 /**< The moves below this number turn one face. */

/**
 * A way to write a cube.
 * @since 1.1
 */
typedef int32_t pzl_cube_notation;
#define PZL_CUBE_NOTATION_AUTO 0     /**< For reading: whichever the text holds. @since 1.1 */
#define PZL_CUBE_NOTATION_MOVES 1    /**< The moves that make it. @since 1.1 */
#define PZL_CUBE_NOTATION_STICKERS 2 /**< Its 24 stickers. @since 1.1 */
/** Stickers that do not say which colour is which, as a goal with a colour needs: any symbols but
 * URFDLB, or WRGYOB in the usual scheme. They are read as any stickers are. @since 1.1 */
#define PZL_CUBE_NOTATION_SYMBOLS 3

/**
 * How a text holds its cubes.
 * @since 1.1
 */
typedef int32_t pzl_cube_layout;
#define PZL_CUBE_LAYOUT_LINES 0         /**< A cube on each line. @since 1.1 */
#define PZL_CUBE_LAYOUT_TIMER 1         /**< A timer's export; skip blank lines. @since 1.1 */
#define PZL_CUBE_LAYOUT_ONE_CUBE 2      /**< One cube's stickers on several lines. @since 1.1 */
#define PZL_CUBE_LAYOUT_FAULTY_CUBE 3   /**< The same, with a mistake. @since 1.1 */
#define PZL_CUBE_LAYOUT_CUBE_AND_MORE 4 /**< The same, with more below it. @since 1.1 */
#define PZL_CUBE_LAYOUT_BYTES 2048      /**< How much of a text decides its layout. @since 1.1 */

#define PZL_CUBE_MAX_TEXT 4194304  /**< Bytes of moves or stickers. */
#define PZL_CUBE_MAX_MOVES 1000000 /**< Moves once brackets are expanded, and any one repeat. */
#define PZL_CUBE_MAX_NESTING 32    /**< Brackets within brackets. */

/** A margin of pzl_cube_from_colours() below this calls for a second look. */
#define PZL_CUBE_DOUBTFUL_MARGIN 0.1

/**
 * @param move Any number.
 * @return The move's name, such as "R'", valid for good; NULL if there is no such move.
 */
PZL_API const char *pzl_cube_move_name(pzl_cube_move move);

/**
 * Reads moves and expands their brackets: repeats `(R U)3`, inverses <tt>(R U)'</tt>, commutators
 * `[R, U]` and conjugates `[R: U]`. Blanks are optional, and `//` starts a comment. One line of a
 * timer's export is read without its number, time and date.
 * @param text The moves.
 * @param length The bytes in `text`.
 * @param[out] moves Room for the moves; or NULL, with a `capacity` of 0, only to count them.
 * @param capacity How many fit.
 * @param[out] count How many there are, even if they do not fit.
 * @param[out] error The cause and place of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_OVERFLOW if `count` exceeds `capacity`.
 */
PZL_API pzl_status pzl_cube_parse_moves(const char *text, size_t length, pzl_cube_move *moves,
                                        size_t capacity, size_t *count, pzl_error **error);

/**
 * Makes moves on a cube.
 * @param cube The cube.
 * @param moves The moves; may be NULL if there are none.
 * @param count How many there are.
 * @param[out] out The cube after them.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_cube_apply(pzl_cube cube, const pzl_cube_move *moves, size_t count,
                                  pzl_cube *out, pzl_error **error);

/**
 * @param cube Any number.
 * @return 1 if it is a solved cube, however that is held; otherwise 0.
 */
PZL_API int32_t pzl_cube_is_solved(pzl_cube cube);

/**
 * Reads a scramble. pzl_cube_graph_solve() leads back from a cube to moves.
 * @param text Moves, as pzl_cube_parse_moves() takes them.
 * @param length The bytes in `text`.
 * @param[out] out What they make of the solved cube.
 * @param[out] error The cause and place of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_cube_from_moves(const char *text, size_t length, pzl_cube *out,
                                       pzl_error **error);

/**
 * Reads 24 stickers, in their order or laid out as the net above. They may be any six symbols, in
 * either case and any colour scheme. The letters URFDLB, or WRGYOB for the usual colours of those
 * faces, also tell the orientation; any other scheme is read as orientation 0.
 * @param text The stickers, with or without blanks or punctuation between them.
 * @param length The bytes in `text`.
 * @param[out] out The cube.
 * @param[out] error Why and where the cube is impossible; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_cube_from_stickers(const char *text, size_t length, pzl_cube *out,
                                          pzl_error **error);

/**
 * Reads moves or stickers. Left to choose, it takes 20 or more letters below any title, with no
 * count, prime or bracket, for stickers, though they may spell moves too; likewise as many other
 * symbols. Anything else is moves, unless it makes a cube only as stickers.
 * @param text As pzl_cube_from_moves() or pzl_cube_from_stickers() takes it.
 * @param length The bytes in `text`.
 * @param notation How it is written, or #PZL_CUBE_NOTATION_AUTO.
 * @param[out] out The cube.
 * @param[out] found What the text was taken for, even if it has a mistake; may be NULL.
 * @param[out] error The cause and place of a failure; may be NULL.
 * @return #PZL_OK or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_cube_from_text(const char *text, size_t length, pzl_cube_notation notation,
                                      pzl_cube *out, pzl_cube_notation *found, pzl_error **error);

/**
 * Tells whether a text is one cube, such as a net, or a list with a cube on each line. Then
 * pzl_cube_from_text() reads the whole, or each line below the heading.
 * @param text The text, or its start; may be NULL.
 * @param length The bytes in `text`.
 * @param[out] heading_lines How many lines stand above a timer's first scramble; may be NULL.
 * @return The layout.
 * @since 1.1
 */
PZL_API pzl_cube_layout pzl_cube_find_layout(const char *text, size_t length,
                                             size_t *heading_lines);

/**
 * Lists the catalogue.
 * @param index From 0.
 * @return A cube's name, valid for good; NULL past the end.
 * @since 1.1
 */
PZL_API const char *pzl_cube_catalog_name(size_t index);

/**
 * Gives a cube from the catalogue.
 * @param name Its name, in either case.
 * @param[out] out The cube.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_NOT_FOUND if there is no such name.
 * @since 1.1
 */
PZL_API pzl_status pzl_cube_from_catalog(const char *name, pzl_cube *out, pzl_error **error);

/**
 * Lists a cube's stickers.
 * @param cube The cube.
 * @param[out] stickers Room for 25 bytes: 24 of the letters URFDLB, and a NUL.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_cube_to_stickers(pzl_cube cube, char *stickers, pzl_error **error);

/**
 * Builds a cube from its corners. Places and corners are numbered as #PZL_CUBE_CORNERS lists them.
 * @param corners For each of the 8 places, the corner that is there.
 * @param twists For each place, how far clockwise from the U or D face that corner's U or D
 *        sticker is: 0, 1 or 2. The sum is a multiple of 3.
 * @param[out] out The cube.
 * @param[out] error Why and where the cube is impossible; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_cube_from_corners(const int32_t *corners, const int32_t *twists,
                                         pzl_cube *out, pzl_error **error);

/**
 * Lists a cube's corners as pzl_cube_from_corners() takes them.
 * @param cube The cube.
 * @param[out] corners Room for 8 numbers.
 * @param[out] twists Room for 8 numbers.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_cube_to_corners(pzl_cube cube, int32_t *corners, int32_t *twists,
                                       pzl_error **error);

/**
 * Finds the legal cube that best explains measured colours. It needs no calibration and takes any
 * colour scheme. Faces are named after the nearest of white, red, green, yellow, orange and blue.
 * @param rgb Red, green and blue, from 0 to 255, of each sticker in order: 72 numbers.
 * @param[out] out The cube.
 * @param[out] margin How much worse the next best cube fits, from 0 (as well) to 1; see
 *        #PZL_CUBE_DOUBTFUL_MARGIN. May be NULL.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_cube_from_colours(const int32_t *rgb, pzl_cube *out, double *margin,
                                         pzl_error **error);

/**
 * Follows one scramble with another.
 * @param first A cube.
 * @param second Another.
 * @param[out] out What the moves that make `second` make of `first`.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_cube_compose(pzl_cube first, pzl_cube second, pzl_cube *out,
                                    pzl_error **error);

/**
 * Inverts a cube.
 * @param cube The cube.
 * @param[out] out The cube that composes with it to #PZL_CUBE_SOLVED.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_cube_invert(pzl_cube cube, pzl_cube *out, pzl_error **error);

/**
 * Finds the smallest vertex of a cube's class. Two cubes are alike if they reduce to the same.
 * @param cube The cube.
 * @param symmetry #PZL_SYMMETRY_NONE joins only the ways to hold one cube. #PZL_SYMMETRY_ROTATION
 *        also joins a scramble made from any of the 24 sides, and #PZL_SYMMETRY_FULL its mirror
 *        images, which leaves 77,802 classes.
 * @param[out] out The vertex.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_cube_reduce(pzl_cube cube, pzl_symmetry symmetry, pzl_cube *out,
                                   pzl_error **error);

/**
 * Writes a cube as a net, whose text pzl_cube_from_stickers() reads back, or as JSON.
 * @param cube The cube.
 * @param format #PZL_FORMAT_TEXT, #PZL_FORMAT_ANSI, #PZL_FORMAT_JSON or #PZL_FORMAT_SVG.
 * @param sink Takes the bytes.
 * @param user Passed to the sink.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_cube_write(pzl_cube cube, pzl_format format, pzl_sink sink, void *user,
                                  pzl_error **error);

#ifdef __cplusplus
}
#endif
#endif
