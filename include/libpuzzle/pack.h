/**
 * @file
 * Packing: filling a target with polycubes, polyominoes or pieces on another grid.
 *
 * Cells are x,y,z triples, and a count of cells counts triples. A flat puzzle has z = 0. The
 * library keeps cells in **reading order**: by z, then y, then x. Pieces are numbered from 0 as
 * they are added. Solutions are assemblies; disassembly.h tells which can be taken apart.
 */
#ifndef PZL_PACK_H
#define PZL_PACK_H

#include <libpuzzle/core.h>
#include <libpuzzle/grid.h>
#include <libpuzzle/search.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PZL_PACK_MAX_CELLS 32768         /**< Cells of the target, or of one piece. */
#define PZL_PACK_MAX_COORDINATE 1000000  /**< The greatest coordinate, and minus the least. */
#define PZL_PACK_MAX_BOX 1048576         /**< Cells in the box around the target or a piece. */
#define PZL_PACK_MAX_PIECES 8192         /**< Pieces, not counting copies. */
#define PZL_PACK_MAX_PIECE_CELLS 131072  /**< Cells of all pieces, not counting copies. */
#define PZL_PACK_MAX_PIECE_BOXES 2097152 /**< Cells in the boxes around all pieces. */
#define PZL_PACK_MAX_COPIES 32768        /**< Copies of one piece. */
#define PZL_PACK_MAX_COLOUR 63           /**< Colours count from 1; 0 is no colour. */
#define PZL_PACK_MAX_NAME 255            /**< Bytes in a name. */
#define PZL_PACK_MAX_TEXT 33554432       /**< Bytes of input, also after decompression. */
#define PZL_PACK_MAX_XML_ITEMS 1048576   /**< Elements and attributes in a BurrTools file. */
#define PZL_PACK_MAX_XML_CUBES 1048576   /**< Cubes in all the shapes of a BurrTools file. */
#define PZL_PACK_MAX_XML_TAG 1048576     /**< Bytes in one tag of a BurrTools file. */
#define PZL_PACK_MAX_XML_DEPTH 4096      /**< Nesting of elements in a BurrTools file. */
#define PZL_PACK_MAX_POLYCUBE 8      /**< Cells of a generated polycube, polyhex or polysphere. */
#define PZL_PACK_MAX_POLYOMINO 10    /**< Cells of a generated polyomino or polyiamond. */
#define PZL_PACK_MAX_DRAWING 4194304 /**< Bytes of a file with a letter drawing. @since 1.1 */
/** Cells summed over all placements of all pieces. A search meets this limit when it first runs. */
#define PZL_PACK_MAX_PLACEMENT_CELLS 33554432

/**
 * A packing problem: a target and pieces. Threads may share one as long as none changes it.
 * What a getter lends is valid until the problem is changed or freed.
 */
typedef struct pzl_pack pzl_pack;

/** How a piece may be turned before it is moved into place. */
typedef int32_t pzl_pack_freedom;
#define PZL_PACK_FREEDOM_ROTATE 0 /**< Any rotation of the grid; a flat piece may turn over. */
#define PZL_PACK_FREEDOM_MIRROR 1 /**< Those, and their mirror images. */
#define PZL_PACK_FREEDOM_PLANE 2  /**< The turns about the z axis: a one-sided polyomino. */
#define PZL_PACK_FREEDOM_FIXED 3  /**< Not at all. */

/** Whether turns of a piece that cover the same cells, with its colours elsewhere, differ.
 * @since 1.1 */
typedef int32_t pzl_colour_turns;
#define PZL_COLOUR_TURNS_MERGED 0   /**< They are one placement; the default. @since 1.1 */
#define PZL_COLOUR_TURNS_DISTINCT 1 /**< They differ, as in BurrTools. @since 1.1 */

/** A family of shapes that pzl_pack_add_set() generates. */
typedef int32_t pzl_pack_piece_set;
#define PZL_PACK_SET_POLYCUBES 0   /**< Cubes joined face to face. */
#define PZL_PACK_SET_POLYOMINOES 1 /**< Those that lie in the plane z = 0. */
#define PZL_PACK_SET_POLYIAMONDS 2 /**< Flat triangles, on #PZL_GRID_PRISMS. @since 1.1 */
#define PZL_PACK_SET_POLYHEXES 3   /**< Flat hexagons, on #PZL_GRID_HEXAGONS. @since 1.1 */
#define PZL_PACK_SET_POLYSPHERES 4 /**< Spheres that touch, on #PZL_GRID_SPHERES. @since 1.1 */

/**
 * Makes a problem on cubes, with a target and no pieces.
 * @param cells The target's cells, in any order. They need not be connected.
 * @param optional For each cell, 1 if it may stay empty and otherwise 0; or NULL for all 0.
 * @param colours For each cell, its colour; or NULL for none.
 * @param cell_count How many cells there are.
 * @param[out] out The problem, for pzl_pack_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_pack_new(const int32_t *cells, const int32_t *optional,
                                const int32_t *colours, size_t cell_count, pzl_pack **out,
                                pzl_error **error);

/**
 * As pzl_pack_new(), on any grid. Pieces are then given in that grid's cells too, and are moved
 * only by shifts that keep the grid.
 * @param grid A `PZL_GRID_` value.
 * @param cells The target's cells, in any order. They need not be connected.
 * @param optional For each cell, 1 if it may stay empty and otherwise 0; or NULL for all 0.
 * @param colours For each cell, its colour; or NULL for none.
 * @param cell_count How many cells there are.
 * @param[out] out The problem, for pzl_pack_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_INPUT for a triple that is no cell of the grid.
 * @since 1.1
 */
PZL_API pzl_status pzl_pack_new_on_grid(pzl_grid grid, const int32_t *cells,
                                        const int32_t *optional, const int32_t *colours,
                                        size_t cell_count, pzl_pack **out, pzl_error **error);

/**
 * @param pack A problem, or NULL.
 * @return Its grid; #PZL_GRID_CUBES for NULL.
 * @since 1.1
 */
PZL_API pzl_grid pzl_pack_grid(const pzl_pack *pack);

/**
 * Reads a problem in libpuzzle's text format, or from a BurrTools file, plain or gzipped. A drawing
 * with one letter for each piece, or a `.puz` file, gives those pieces, and their cells as the
 * target.
 * @param text The file's bytes, which show its format.
 * @param length How many there are.
 * @param problem Which problem of a BurrTools file, from 0. Other text holds only problem 0.
 * @param[out] out The problem, for pzl_pack_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error: #PZL_ERROR_NOT_FOUND past the last problem, and
 *         #PZL_ERROR_UNSUPPORTED for an unknown grid or a feature that the build lacks.
 */
PZL_API pzl_status pzl_pack_from_text(const char *text, size_t length, size_t problem,
                                      pzl_pack **out, pzl_error **error);

/**
 * Makes a well-known problem.
 * @param name A name that pzl_pack_catalog_name() gives, such as "soma".
 * @param[out] out The problem, for pzl_pack_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_pack_from_catalog(const char *name, pzl_pack **out, pzl_error **error);

/**
 * @param index From 0.
 * @return The name of a catalogue entry, valid for good, or NULL past the end.
 */
PZL_API const char *pzl_pack_catalog_name(size_t index);

/**
 * Copies a problem, with its placed pieces. Changes to either do not reach the other.
 * @param pack The problem.
 * @param[out] out The copy, for pzl_pack_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_pack_copy(const pzl_pack *pack, pzl_pack **out, pzl_error **error);

/**
 * Frees a problem.
 * @param pack The problem, or NULL.
 */
PZL_API void pzl_pack_free(pzl_pack *pack);

/**
 * Adds a piece, to be used exactly once, with #PZL_PACK_FREEDOM_ROTATE. Pieces that are added
 * separately are told apart even if they have the same shape.
 * @param pack The problem.
 * @param name A name without control characters; or NULL or "" for A to Z, then P27 and so on.
 * @param cells The piece's cells, anywhere and in any order. They need not be connected.
 * @param colours For each cell, its colour; or NULL for none.
 * @param cell_count How many cells there are.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_pack_add_piece(pzl_pack *pack, const char *name, const int32_t *cells,
                                      const int32_t *colours, size_t cell_count, pzl_error **error);

/**
 * Adds one piece for each shape of a given size, to be used exactly once.
 * @param pack The problem.
 * @param set A `PZL_PACK_SET_` value that suits the problem's grid.
 * @param cell_count The size of the shapes, from 1.
 * @param freedom Given to each piece. Shapes that it turns into each other are added once, so five
 *        cells give 12 polyominoes, 18 with #PZL_PACK_FREEDOM_PLANE and 63 with
 * #PZL_PACK_FREEDOM_FIXED.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_pack_add_set(pzl_pack *pack, pzl_pack_piece_set set, size_t cell_count,
                                    pzl_pack_freedom freedom, pzl_error **error);

/**
 * Sets how many copies of a piece a solution uses, placed ones included.
 * @param pack The problem.
 * @param piece The piece's number.
 * @param min The fewest.
 * @param max The most; 0 leaves the piece out.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_pack_set_copies(pzl_pack *pack, size_t piece, size_t min, size_t max,
                                       pzl_error **error);

/**
 * Sets how a piece may be turned.
 * @param pack The problem.
 * @param piece The piece's number.
 * @param freedom A `PZL_PACK_FREEDOM_` value.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_STATE while a copy of the piece is placed.
 */
PZL_API pzl_status pzl_pack_set_freedom(pzl_pack *pack, size_t piece, pzl_pack_freedom freedom,
                                        pzl_error **error);

/**
 * Says whether a cell of the target may stay empty. With every cell optional, a search asks whether
 * the pieces fit in the target rather than fill it.
 * @param pack The problem.
 * @param cell The cell's number, in reading order from 0.
 * @param optional 1 if it may stay empty, and otherwise 0.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_pack_set_optional(pzl_pack *pack, size_t cell, int32_t optional,
                                         pzl_error **error);

/**
 * Caps the number of optional cells that stay empty.
 * @param pack The problem.
 * @param max_holes The cap, up to #PZL_PACK_MAX_CELLS, which is the default and caps nothing.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_pack_set_max_holes(pzl_pack *pack, size_t max_holes, pzl_error **error);

/**
 * Says whether a cube of one colour may lie in a cell of another. At first, equal colours fit and
 * others do not. Whatever has no colour fits everything.
 * @param pack The problem.
 * @param piece_colour The cube's colour, from 1.
 * @param cell_colour The cell's colour, from 1.
 * @param fits 1 or 0.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_STATE while any piece is placed.
 */
PZL_API pzl_status pzl_pack_set_colour_fit(pzl_pack *pack, int32_t piece_colour,
                                           int32_t cell_colour, int32_t fits, pzl_error **error);

/**
 * Says whether solutions differ by where the colours of their pieces lie. If they do, a placed
 * piece still takes each of its turns, and solutions have more numbers: see pzl_pack_search().
 * The positions of an analysis, and designs, merge the turns either way.
 * @param pack The problem.
 * @param turns #PZL_COLOUR_TURNS_MERGED or #PZL_COLOUR_TURNS_DISTINCT.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_pack_set_colour_turns(pzl_pack *pack, pzl_colour_turns turns,
                                             pzl_error **error);

/**
 * @param pack A problem, or NULL.
 * @return What pzl_pack_set_colour_turns() set.
 * @since 1.1
 */
PZL_API pzl_colour_turns pzl_pack_colour_turns(const pzl_pack *pack);

/**
 * Names the problem.
 * @param pack The problem.
 * @param name A name without control characters, or "" for none.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_pack_set_name(pzl_pack *pack, const char *name, pzl_error **error);

/**
 * Puts one copy of a piece in place, where every solution then has it.
 * @param pack The problem.
 * @param piece The piece's number.
 * @param cells The free cells of the target that it covers, in any order.
 * @param cell_count How many there are.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_INPUT if the piece cannot lie there or no copy is left.
 */
PZL_API pzl_status pzl_pack_add_placed(pzl_pack *pack, size_t piece, const int32_t *cells,
                                       size_t cell_count, pzl_error **error);

/**
 * Takes one placed piece out again.
 * @param pack The problem.
 * @param cell The x, y and z of any cell that it covers.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_NOT_FOUND if no placed piece is there.
 */
PZL_API pzl_status pzl_pack_remove_placed(pzl_pack *pack, const int32_t *cell, pzl_error **error);

/**
 * Takes all placed pieces out again.
 * @param pack The problem, or NULL.
 */
PZL_API void pzl_pack_clear_placed(pzl_pack *pack);

/**
 * @param pack A problem, or NULL.
 * @return Its name, which may be ""; NULL for NULL.
 */
PZL_API const char *pzl_pack_name(const pzl_pack *pack);

/**
 * @param pack A problem, or NULL.
 * @param[out] cell_count How many cells the target has; may be NULL.
 * @return The target's cells in reading order, three numbers each; NULL for NULL.
 */
PZL_API const int32_t *pzl_pack_target(const pzl_pack *pack, size_t *cell_count);

/**
 * @param pack A problem, or NULL.
 * @param[out] cell_count How many cells the target has; may be NULL.
 * @return For each cell of the target, 1 if it may stay empty and otherwise 0; NULL for NULL.
 */
PZL_API const int32_t *pzl_pack_target_optional(const pzl_pack *pack, size_t *cell_count);

/**
 * @param pack A problem, or NULL.
 * @param[out] cell_count How many cells the target has; may be NULL.
 * @return The colour of each cell of the target; NULL for NULL.
 */
PZL_API const int32_t *pzl_pack_target_colours(const pzl_pack *pack, size_t *cell_count);

/**
 * @param pack A problem, or NULL.
 * @param[out] count How many numbers there are, two a cell; may be NULL.
 * @return The placed pieces, in the form of a solution of pzl_pack_search(); NULL for NULL.
 */
PZL_API const int32_t *pzl_pack_placed(const pzl_pack *pack, size_t *count);

/**
 * @param pack A problem, or NULL.
 * @return The cap that pzl_pack_set_max_holes() sets; 0 for NULL.
 */
PZL_API size_t pzl_pack_max_holes(const pzl_pack *pack);

/**
 * @param pack A problem, or NULL.
 * @param piece_colour A cube's colour, or 0.
 * @param cell_colour A cell's colour, or 0.
 * @return 1 if the cube may lie in the cell; 0 if not, for NULL, and for a colour out of range.
 */
PZL_API int32_t pzl_pack_colour_fit(const pzl_pack *pack, int32_t piece_colour,
                                    int32_t cell_colour);

/**
 * @param pack A problem, or NULL.
 * @return How many pieces it has, not counting copies; 0 for NULL.
 */
PZL_API size_t pzl_pack_piece_count(const pzl_pack *pack);

/**
 * Finds a piece by its name.
 * @param pack The problem.
 * @param name The name, exactly.
 * @param[out] piece The piece's number.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error: #PZL_ERROR_NOT_FOUND, or #PZL_ERROR_AMBIGUOUS for several.
 */
PZL_API pzl_status pzl_pack_find_piece(const pzl_pack *pack, const char *name, size_t *piece,
                                       pzl_error **error);

/**
 * @param pack A problem, or NULL.
 * @param piece A piece's number.
 * @return Its name, or NULL if there is no such piece.
 */
PZL_API const char *pzl_pack_piece_name(const pzl_pack *pack, size_t piece);

/**
 * @param pack A problem, or NULL.
 * @param piece A piece's number.
 * @param[out] cell_count How many cells it has; may be NULL.
 * @return Its cells in reading order, three numbers each, or NULL if there is no such piece.
 */
PZL_API const int32_t *pzl_pack_piece_cells(const pzl_pack *pack, size_t piece, size_t *cell_count);

/**
 * @param pack A problem, or NULL.
 * @param piece A piece's number.
 * @param[out] cell_count How many cells it has; may be NULL.
 * @return The colour of each of its cells, or NULL if there is no such piece.
 */
PZL_API const int32_t *pzl_pack_piece_colours(const pzl_pack *pack, size_t piece,
                                              size_t *cell_count);

/**
 * @param pack A problem, or NULL.
 * @param piece A piece's number.
 * @return The fewest copies that a solution uses; 0 if there is no such piece.
 */
PZL_API size_t pzl_pack_piece_min_copies(const pzl_pack *pack, size_t piece);

/**
 * @param pack A problem, or NULL.
 * @param piece A piece's number.
 * @return The most copies that a solution uses; 0 if there is no such piece.
 */
PZL_API size_t pzl_pack_piece_max_copies(const pzl_pack *pack, size_t piece);

/**
 * @param pack A problem, or NULL.
 * @param piece A piece's number.
 * @return How it may be turned; 0 if there is no such piece.
 */
PZL_API pzl_pack_freedom pzl_pack_piece_freedom(const pzl_pack *pack, size_t piece);

/**
 * Makes a search for the ways to fill the target. It tells turned and mirrored ones apart, unless
 * #PZL_OPTION_SYMMETRY is set; #PZL_SYMMETRY_FULL gives the counts of BurrTools.
 *
 * A solution has two numbers for each cell of the target, in reading order: the piece that covers
 * it and which copy of that piece, from 0; or -1, -1 for a cell left empty. Turns of a piece that
 * cover the same cells are one placement, whichever way its colours face. With
 * #PZL_COLOUR_TURNS_DISTINCT they differ, and one more number for each cell follows all the pairs:
 * the colour of the cube that lies there, or 0.
 *
 * A symmetry keeps the optional cells, the colours and the placed pieces. A rotation leaves each
 * piece itself, and a reflection turns a chiral piece into its mirror partner. Neither merges
 * anything where the image is not a solution.
 * @param pack The problem.
 * @param[out] out The search, for pzl_search_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_pack_search(const pzl_pack *pack, pzl_search **out, pzl_error **error);

/**
 * Reads where one copy of a piece lies, in the form that pzl_pack_add_placed() takes.
 * @param solution A packing.
 * @param piece The piece's number.
 * @param copy Which copy of it, from 0.
 * @param[out] cells Room for three numbers a cell; or NULL, only to count them.
 * @param capacity How many cells fit.
 * @param[out] cell_count How many there are: 0 if the solution has no such copy.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_OVERFLOW if the cells do not fit.
 */
PZL_API pzl_status pzl_solution_piece_cells(const pzl_solution *solution, size_t piece, size_t copy,
                                            int32_t *cells, size_t capacity, size_t *cell_count,
                                            pzl_error **error);

/**
 * Tells where the colours of the pieces lie in a packing. These are the last of its numbers.
 * @param solution A packing, or NULL.
 * @param[out] cell_count How many numbers there are; may be NULL.
 * @return For each cell of the target, the colour of the cube in it, or 0. NULL, with a count of 0,
 *         unless the problem has #PZL_COLOUR_TURNS_DISTINCT.
 * @since 1.1
 */
PZL_API const int32_t *pzl_solution_colours(const pzl_solution *solution, size_t *cell_count);

/**
 * Looks, without a search, for a simple reason why there is no solution: volume, parity, a piece
 * that fits nowhere, or a cell that nothing reaches.
 * @param pack The problem.
 * @param[out] error The reason, or the cause of a failure; may be NULL.
 * @return #PZL_ERROR_IMPOSSIBLE if there is such a reason, #PZL_OK if not, or another error.
 */
PZL_API pzl_status pzl_pack_diagnose(const pzl_pack *pack, pzl_error **error);

/**
 * Writes a problem.
 * @param pack The problem.
 * @param format #PZL_FORMAT_TEXT, which loses nothing of the puzzle; #PZL_FORMAT_JSON;
 * #PZL_FORMAT_DLX, for pzl_cover_from_text();
 * #PZL_FORMAT_SVG or #PZL_FORMAT_STL for the pieces; or #PZL_FORMAT_XMPUZZLE, which cannot hold
 * placed pieces or any freedom but #PZL_PACK_FREEDOM_ROTATE.
 * @param sink Takes the bytes.
 * @param user Passed to the sink.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_pack_write(const pzl_pack *pack, pzl_format format, pzl_sink sink,
                                  void *user, pzl_error **error);

/**
 * Writes a problem and any number of its solutions as one BurrTools file.
 * @param pack The problem.
 * @param values The numbers of the solutions, one solution after another; NULL if there are none.
 * @param count How many numbers there are.
 * @param sink Takes the bytes.
 * @param user Passed to the sink.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_pack_write_xmpuzzle(const pzl_pack *pack, const int32_t *values,
                                           size_t count, pzl_sink sink, void *user,
                                           pzl_error **error);

/**
 * Writes a problem and any number of its solutions as one file, each with the moves that take it
 * apart if it has them.
 * @param pack The problem. After pzl_pack_from_assembly(), call pzl_pack_clear_placed() first.
 * @param solutions Its solutions, such as copies from pzl_solution_copy(); NULL if there are none.
 *        C, unlike C++, needs a cast to pass a `pzl_solution **`.
 * @param count How many there are.
 * @param format #PZL_FORMAT_XMPUZZLE, with the limits that pzl_pack_write() names.
 * @param sink Takes the bytes.
 * @param user Passed to the sink.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_pack_write_solutions(const pzl_pack *pack,
                                            const pzl_solution *const *solutions, size_t count,
                                            pzl_format format, pzl_sink sink, void *user,
                                            pzl_error **error);

#ifdef __cplusplus
}
#endif
#endif
