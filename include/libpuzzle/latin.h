/**
 * @file
 * Latin squares under further rules: Sudoku, jigsaws, orthogonal squares and the 36 Cube.
 *
 * A square of order n has n * n cells, numbered from 0 in reading order, and n symbols, numbered
 * from 0. No symbol repeats in a row, a column or a region. Rows and columns count from 0 too, in
 * messages as well, but see pzl_latin_set_origin(). The values of every solution are n * n symbols
 * in reading order, with #PZL_LATIN_EMPTY for a cell that stays empty.
 */
#ifndef PZL_LATIN_H
#define PZL_LATIN_H

#include <libpuzzle/core.h>
#include <libpuzzle/search.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PZL_LATIN_MAX_ORDER 64     /**< Rows, columns and symbols of a square. */
#define PZL_LATIN_MAX_LAYERS 128   /**< Layers of regions. */
#define PZL_LATIN_MAX_SPECIALS 64  /**< Special pieces. */
#define PZL_LATIN_MAX_NAME 31      /**< Bytes in the name of a symbol. */
#define PZL_LATIN_MAX_TEXT 8388608 /**< Bytes of text that a reader takes. */

/** As a symbol: the cell is empty. As a region: the cell is in no region of the layer. */
#define PZL_LATIN_EMPTY (-1)

/**
 * A square to be filled, and its rules. Any number of threads may read one, or make searches from
 * it, while none changes it.
 */
typedef struct pzl_latin pzl_latin;

/**
 * Makes a square whose only rules are rows and columns. Its symbols are named by their numbers.
 * @param order From 1 to #PZL_LATIN_MAX_ORDER.
 * @param givens For each of the order * order cells a symbol or #PZL_LATIN_EMPTY; NULL leaves all
 *        empty. Givens may contradict each other: pzl_latin_diagnose() says where.
 * @param[out] out The square, for pzl_latin_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_latin_new(size_t order, const int32_t *givens, pzl_latin **out,
                                 pzl_error **error);

/** What a text holds. */
typedef int32_t pzl_latin_content;
/** A whole puzzle. A Sudoku-sized grid on one line is ambiguous: it may or may not mean boxes. */
#define PZL_LATIN_PUZZLE 0
/** The same, but the caller adds any regions, so a grid on one line is just its givens. */
#define PZL_LATIN_GIVENS 1
/** A layout as pzl_latin_add_layout() takes it. The square is empty; symbols are named from 1. */
#define PZL_LATIN_LAYOUT 2

/**
 * Reads a square from a grid of numbers or letters, a grid on one line, a `.pls` file, or the
 * `libpuzzle latin` format. The symbols keep the names that the text gives them. A grid alone
 * brings no rule but rows and columns. It may be a table with labels, a list of lists or pencil
 * marks, and have other text around it; see pzl_latin_note().
 * @param text UTF-8 text.
 * @param length Its length in bytes.
 * @param content What the text holds.
 * @param[out] out The square, for pzl_latin_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error, such as #PZL_ERROR_INPUT or #PZL_ERROR_AMBIGUOUS.
 */
PZL_API pzl_status pzl_latin_from_text(const char *text, size_t length, pzl_latin_content content,
                                       pzl_latin **out, pzl_error **error);

/** What a note on a text is about. Later releases may add more. @since 1.1 */
typedef int32_t pzl_latin_note_kind;
/** The first row and column could be cells, but were read as labels. @since 1.1 */
#define PZL_LATIN_NOTE_LABELS 1
/** The first row and column could be labels, but were read as cells. @since 1.1 */
#define PZL_LATIN_NOTE_MAY_BE_LABELS 2
/** The first row was read as a header. @since 1.1 */
#define PZL_LATIN_NOTE_HEADER 3
/** The first column was read as labels. @since 1.1 */
#define PZL_LATIN_NOTE_ROW_LABELS 4
/** Empty fields at the ends of lines were dropped, and not read as holes. @since 1.1 */
#define PZL_LATIN_NOTE_SPARE_FIELDS 5
/** The cells were read as pencil marks; see pzl_latin_allowed(). @since 1.1 */
#define PZL_LATIN_NOTE_PENCIL_MARKS 6
/** The square has no regions, but its givens obey the usual boxes. @since 1.1 */
#define PZL_LATIN_NOTE_MAY_BE_SUDOKU 7

/**
 * Tells what a user should know of how a square's text was read: that it has another reading, or
 * that labels were dropped, say. Show these sentences. Their wording may change between releases.
 * @param latin A square, or NULL.
 * @param index From 0. No two notes are of one kind.
 * @param[out] kind What the note is about, or 0 past the last; may be NULL.
 * @return A sentence, valid for good; NULL past the last.
 * @since 1.1
 */
PZL_API const char *pzl_latin_note(const pzl_latin *latin, size_t index, pzl_latin_note_kind *kind);

/**
 * Makes a puzzle of the catalogue.
 * @param name Such as "36cube".
 * @param[out] out The square, for pzl_latin_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_NOT_FOUND for an unknown name.
 */
PZL_API pzl_status pzl_latin_from_catalog(const char *name, pzl_latin **out, pzl_error **error);

/**
 * @param index From 0.
 * @return A name in the catalogue, valid for good; NULL past the end.
 */
PZL_API const char *pzl_latin_catalog_name(size_t index);

/**
 * Copies a square with all its rules. A change to either leaves the other as it is.
 * @param latin The square.
 * @param[out] out The copy, for pzl_latin_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_latin_copy(const pzl_latin *latin, pzl_latin **out, pzl_error **error);

/**
 * Frees a square.
 * @param latin A square, or NULL.
 */
PZL_API void pzl_latin_free(pzl_latin *latin);

/**
 * Gives a cell its symbol, or takes it away.
 * @param latin The square.
 * @param cell The cell: row * order + column.
 * @param symbol A symbol, or #PZL_LATIN_EMPTY.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_latin_set_given(pzl_latin *latin, size_t cell, int32_t symbol,
                                       pzl_error **error);

/**
 * Says which symbols a cell may hold. At first it may hold any.
 * @param latin The square.
 * @param cell The cell.
 * @param symbols The symbols, in any order; may be NULL if there are none.
 * @param count How many there are.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_latin_set_allowed(pzl_latin *latin, size_t cell, const int32_t *symbols,
                                         size_t count, pzl_error **error);

/**
 * Names the symbols, for all output.
 * @param latin The square.
 * @param names Distinct words of at most #PZL_LATIN_MAX_NAME bytes, with no blank, `#`, `//` or
 *        control character. `.` stands for an empty cell and names no symbol.
 * @param count The order of the square.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_latin_set_symbol_names(pzl_latin *latin, const char *const *names,
                                              size_t count, pzl_error **error);

/**
 * Says what messages, hints and pictures call the first row, column, layer and region. Arguments,
 * values, JSON and the text format count from 0 whatever it is, and do not store it.
 * @param latin The square.
 * @param origin 0, as at first, or 1.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_latin_set_origin(pzl_latin *latin, int32_t origin, pzl_error **error);

/**
 * Adds a layer of regions, in each of which no symbol may repeat. Regions may have any size and
 * shape. A layer that is itself a Latin square asks for squares orthogonal to it. Layers are
 * numbered from 0 as they are added.
 * @param latin The square.
 * @param regions For each cell a number below order * order, or #PZL_LATIN_EMPTY.
 * @param count order * order.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_latin_add_regions(pzl_latin *latin, const int32_t *regions, size_t count,
                                         pzl_error **error);

/**
 * Adds a layer of regions that is drawn as a grid, or on one line. Cells with the same label form
 * a region, and a hole is in none. 0 is a label like any other.
 * @param latin The square.
 * @param text UTF-8 text.
 * @param length Its length in bytes.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_latin_add_layout(pzl_latin *latin, const char *text, size_t length,
                                        pzl_error **error);

/**
 * Adds a layer of Sudoku boxes.
 * @param latin The square.
 * @param rows The height of a box.
 * @param columns Its width; rows * columns is the order.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_latin_add_boxes(pzl_latin *latin, size_t rows, size_t columns,
                                       pzl_error **error);

/**
 * Adds two layers, one for each main diagonal.
 * @param latin The square.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_latin_add_diagonals(pzl_latin *latin, pzl_error **error);

/**
 * Adds a base of pegs, like the 36 Cube's: a layer whose regions are the heights of the pegs.
 * There is one tower of each symbol and height, and a peg of height p takes a tower of height
 * order - p. Solutions show their towers. A square has at most one base.
 * @param latin The square.
 * @param pegs For each cell a height from 0 to order - 1.
 * @param count order * order.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_latin_add_base(pzl_latin *latin, const int32_t *pegs, size_t count,
                                      pzl_error **error);

/**
 * Makes one piece special. A layer has one piece for each region and symbol, which fits the cells
 * of that region; this lets it fit one more cell. Solutions that differ only in where pieces of
 * the same symbol stand are one solution.
 * @param latin The square.
 * @param layer The layer.
 * @param region The piece's region; in a base, the height of its usual peg.
 * @param symbol The piece's symbol.
 * @param cell A cell of another region of that layer.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_latin_add_special(pzl_latin *latin, size_t layer, int32_t region,
                                         int32_t symbol, size_t cell, pzl_error **error);

/**
 * @param latin A square, or NULL.
 * @return Its order; 0 for NULL.
 */
PZL_API size_t pzl_latin_order(const pzl_latin *latin);

/**
 * @param latin A square, or NULL.
 * @param[out] count order * order; may be NULL.
 * @return Each cell's given symbol or #PZL_LATIN_EMPTY, living as long as the square; NULL for
 *         NULL.
 */
PZL_API const int32_t *pzl_latin_givens(const pzl_latin *latin, size_t *count);

/**
 * @param latin A square, or NULL.
 * @param layer From 0.
 * @param[out] count order * order, or 0 past the last layer; may be NULL.
 * @return Each cell's region or #PZL_LATIN_EMPTY, living as long as the square; NULL past the last
 *         layer.
 */
PZL_API const int32_t *pzl_latin_regions(const pzl_latin *latin, size_t layer, size_t *count);

/**
 * Reads the symbols that pzl_latin_set_allowed() or pencil marks have left to each cell, whatever
 * is given there.
 * @param latin A square, or NULL.
 * @param[out] count How many sets there are; may be NULL.
 * @return For each cell a set, in which bit s stands for symbol s, living as long as the square;
 *         NULL if every cell allows every symbol.
 * @since 1.1
 */
PZL_API const uint64_t *pzl_latin_allowed(const pzl_latin *latin, size_t *count);

/**
 * @param latin A square, or NULL.
 * @return The layer that is its base, whose pegs pzl_latin_regions() gives; or -1 if it has none.
 * @since 1.1
 */
PZL_API int32_t pzl_latin_base(const pzl_latin *latin);

/**
 * Lists the special pieces, in the order in which they were first added.
 * @param latin A square, or NULL.
 * @param[out] special_count How many there are; may be NULL.
 * @return A layer, region, symbol and cell for each, as pzl_latin_add_special() takes them, living
 *         as long as the square; NULL if there are none.
 * @since 1.1
 */
PZL_API const int32_t *pzl_latin_specials(const pzl_latin *latin, size_t *special_count);

/**
 * @param latin A square, or NULL.
 * @param symbol A symbol.
 * @return Its name, valid until the symbols are renamed or the square is freed; NULL if there is
 *         no such symbol.
 */
PZL_API const char *pzl_latin_symbol_name(const pzl_latin *latin, int32_t symbol);

/**
 * Checks a filling, whole or partial, against the rules: givens and allowed symbols first, then
 * rows, columns and each layer. An empty cell breaks no rule.
 * @param latin The square.
 * @param values For each cell a symbol or #PZL_LATIN_EMPTY.
 * @param count order * order.
 * @param[out] cells Room for two numbers: the cells that break the first broken rule, with
 *        #PZL_LATIN_EMPTY for each that is not needed. May be NULL.
 * @param[out] error Names that rule and its cells; may be NULL.
 * @return #PZL_OK, #PZL_ERROR_INPUT if a rule is broken, or another error.
 */
PZL_API pzl_status pzl_latin_check(const pzl_latin *latin, const int32_t *values, size_t count,
                                   int32_t *cells, pzl_error **error);

/**
 * Looks, without searching, for a simple cause why the square cannot be filled: givens that
 * contradict each other, a region with too many cells, or a cell or symbol with no room.
 * @param latin The square.
 * @param[out] error Names the cause and its cells; may be NULL.
 * @return #PZL_OK if none is found, #PZL_ERROR_IMPOSSIBLE if one is, or another error.
 */
PZL_API pzl_status pzl_latin_diagnose(const pzl_latin *latin, pzl_error **error);

/**
 * Writes a square with all its rules.
 * @param latin The square.
 * @param format #PZL_FORMAT_TEXT, which pzl_latin_from_text() reads back; #PZL_FORMAT_DIMACS,
 *        in which variable cell * order + symbol + 1 says that the cell holds the symbol; or, since
 *        1.1, #PZL_FORMAT_JSON, #PZL_FORMAT_SVG or #PZL_FORMAT_DLX.
 * @param sink Takes the bytes.
 * @param user Passed to the sink.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_latin_write(const pzl_latin *latin, pzl_format format, pzl_sink sink,
                                   void *user, pzl_error **error);

/**
 * Makes a search for the ways to fill every cell.
 *
 * Like the other searches of this header it takes #PZL_SYMMETRY_SYMBOLS: two symbols may then be
 * exchanged if neither is given or special and each cell allows both or neither. With
 * #PZL_GOAL_ONE or #PZL_GOAL_UNIQUE, hard cases go to CaDiCaL where the library has it. With
 * #PZL_GOAL_ONE, a #PZL_OPTION_SEED other than 0 picks a random solution, though not uniformly.
 * @param latin The square.
 * @param[out] out The search, for pzl_search_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_latin_search(const pzl_latin *latin, pzl_search **out, pzl_error **error);

/**
 * Makes a search for the placements that fill the most cells. It proves that most before it
 * yields any. Givens stay in place.
 * @param latin The square.
 * @param[out] out The search, for pzl_search_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_latin_search_best(const pzl_latin *latin, pzl_search **out,
                                         pzl_error **error);

/**
 * Makes a search for the ways to fill the first cells in reading order. Later cells stay empty,
 * unless they are given.
 * @param latin The square.
 * @param cells How many cells to fill, at most order * order.
 * @param[out] out The search, for pzl_search_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_latin_search_first(const pzl_latin *latin, size_t cells, pzl_search **out,
                                          pzl_error **error);

/**
 * Makes a search for the longest starts: as pzl_latin_search_first(), with the most cells for
 * which that has a solution.
 * @param latin The square.
 * @param[out] out The search, for pzl_search_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 */
PZL_API pzl_status pzl_latin_search_longest(const pzl_latin *latin, pzl_search **out,
                                            pzl_error **error);

#ifdef __cplusplus
}
#endif
#endif
