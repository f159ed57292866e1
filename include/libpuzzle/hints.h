/**
 * @file
 * Help for someone who fills a Latin puzzle by hand: candidates, and hints with their reasons.
 *
 * The cells that a player has filled in are givens here; see pzl_latin_set_given(). A *unit* is a
 * row, a column or a region. It is named by two numbers: 0 and the row, 1 and the column, or 2 plus
 * the layer and the region.
 */
#ifndef PZL_HINTS_H
#define PZL_HINTS_H

#include <libpuzzle/latin.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Reads the candidates of each cell: the symbols that could be given there and break no rule.
 * @param latin The square.
 * @param[out] candidates For each cell a set, in which bit s stands for symbol s. A given cell has
 *        just its symbol.
 * @param count order * order.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_IMPOSSIBLE if the givens break a rule already.
 * @since 1.1
 */
PZL_API pzl_status pzl_latin_candidates(const pzl_latin *latin, uint64_t *candidates, size_t count,
                                        pzl_error **error);

/** A kind of step in the reason for a hint. Later releases may add more. @since 1.1 */
typedef int32_t pzl_technique;
/** The cell has no other candidate. @since 1.1 */
#define PZL_TECHNIQUE_NAKED_SINGLE 1
/** The unit needs the symbol, and has no other cell for it. @since 1.1 */
#define PZL_TECHNIQUE_HIDDEN_SINGLE 2
/** The unit's cells for the symbol all lie in a second unit, whose others lose it. @since 1.1 */
#define PZL_TECHNIQUE_LOCKED_CANDIDATES 3
/** Two to four cells of the unit have just as many symbols, which its others lose. @since 1.1 */
#define PZL_TECHNIQUE_NAKED_SUBSET 4
/** Two to four symbols have just as many cells in the unit, which lose all others. @since 1.1 */
#define PZL_TECHNIQUE_HIDDEN_SUBSET 5
/** Two to four rows have the symbol in just as many columns, whose other cells lose it; or the
 * same with rows and columns exchanged. @since 1.1 */
#define PZL_TECHNIQUE_FISH 6

/** For each step of a hint, five numbers: its #pzl_technique, its unit and its second unit, with -1
 * for what it lacks. A fish has only the first number of a unit. The last step is a single, and
 * those before it remove candidates. @since 1.1 */
#define PZL_DETAIL_STEP 24
/** For each step, the symbols that it is about. @since 1.1 */
#define PZL_DETAIL_STEP_SYMBOLS 25
/** For each step, the cells that those symbols are confined to. @since 1.1 */
#define PZL_DETAIL_STEP_CELLS 26
/** For each step, a cell and a symbol for each removal that a later step needs. @since 1.1 */
#define PZL_DETAIL_STEP_REMOVED 27

/**
 * Makes a search for a hint: an empty cell with the symbol that every solution has there. It
 * guesses nothing, and does not find out whether there is a solution.
 *
 * The search has one solution. Its values are the cell and the symbol, or #PZL_LATIN_EMPTY twice if
 * the square is full or no #pzl_technique leads to a cell. Its details, from #PZL_DETAIL_STEP on,
 * are a reason that starts from pzl_latin_candidates(), and its text says the same in words.
 * Running it gives #PZL_ERROR_IMPOSSIBLE if the steps leave a cell with no candidate.
 * @param latin The square.
 * @param[out] out The search, for pzl_search_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error; #PZL_ERROR_IMPOSSIBLE as from pzl_latin_diagnose().
 * @since 1.1
 */
PZL_API pzl_status pzl_latin_search_hint(const pzl_latin *latin, pzl_search **out,
                                         pzl_error **error);

#ifdef __cplusplus
}
#endif
#endif
