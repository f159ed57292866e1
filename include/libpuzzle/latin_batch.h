/**
 * @file
 * Latin squares and Sudokus in bulk: solving and generating many under one set of rules, and
 * reading a file of many.
 */
#ifndef PZL_LATIN_BATCH_H
#define PZL_LATIN_BATCH_H

#include <libpuzzle/latin.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * One set of rules for many puzzles, with options. Any number of threads may solve and generate
 * with one, while none sets an option.
 * @since 1.1
 */
typedef struct pzl_latin_batch pzl_latin_batch;

/**
 * Makes a batch.
 * @param rules A square, which is copied. Any givens that it has belong to every puzzle.
 * @param[out] out The batch, for pzl_latin_batch_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_latin_batch_new(const pzl_latin *rules, pzl_latin_batch **out,
                                       pzl_error **error);

/**
 * Frees a batch, which no call may be using.
 * @param batch A batch, or NULL.
 * @since 1.1
 */
PZL_API void pzl_latin_batch_free(pzl_latin_batch *batch);

/**
 * Sets an option, as pzl_search_set() does.
 * @param batch The batch.
 * @param key #PZL_OPTION_THREADS or #PZL_OPTION_KERNEL, which change no result; #PZL_OPTION_GOAL or
 *        #PZL_OPTION_SYMMETRY, for solving; or #PZL_OPTION_SEED, for generating and for the
 *        random solutions that pzl_latin_search() describes.
 * @param value Its new value.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_latin_batch_set(pzl_latin_batch *batch, pzl_key key, int64_t value,
                                       pzl_error **error);

/**
 * Solves many puzzles. Up to order 16 it works on up to 32 at once in each thread, so pass some
 * hundreds at a time. For a time limit, stop it from the callback.
 * @param batch The rules and options.
 * @param givens For each puzzle in turn, a symbol or #PZL_LATIN_EMPTY for each cell.
 * @param allowed For each puzzle in turn, a set of symbols for each cell, as pzl_latin_allowed()
 *        gives them: its pencil marks. All ones allows every symbol. NULL if no puzzle has any.
 * @param count How many puzzles there are.
 * @param[out] counts Room for each puzzle's number of solutions: at most 1 under #PZL_GOAL_ONE, at
 *        most 2 under #PZL_GOAL_UNIQUE, and otherwise UINT64_MAX for that many or more.
 * @param[out] solutions Room, as large as `givens` and apart from it, for one solution of each
 *        puzzle; one that has none gets #PZL_LATIN_EMPTY throughout. May be NULL.
 * @param progress Hears, on the calling thread, what share of the puzzles is done; may be NULL.
 * @param user Passed to the callback.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK; or #PZL_STOPPED or an error, after which the results mean nothing.
 * @since 1.1
 */
PZL_API pzl_status pzl_latin_batch_solve(const pzl_latin_batch *batch, const int32_t *givens,
                                         const uint64_t *allowed, size_t count, uint64_t *counts,
                                         int32_t *solutions, pzl_progress_callback progress,
                                         void *user, pzl_error **error);

/** What generated puzzles are like: 0, or a sum of the values below. @since 1.1 */
typedef int32_t pzl_latin_style;
/** A half turn takes givens to givens, so they are spare only in pairs. @since 1.1 */
#define PZL_LATIN_SYMMETRIC 1
/** Hints alone solve it; a given is spare only if they still do without it. @since 1.1 */
#define PZL_LATIN_BY_HINTS 2

/**
 * Generates puzzles that have exactly one solution and no spare given, but for the givens of the
 * rules. The rules, seed and style fix an endless series of them, which is the same on every
 * platform and may change between releases.
 * @param batch The rules and options.
 * @param style What the puzzles are like.
 * @param first The place in the series of the first to make, from 0.
 * @param count How many to make.
 * @param[out] puzzles Room, for each in turn, for a symbol or #PZL_LATIN_EMPTY in each cell.
 * @param progress Hears, on the calling thread, what share of the puzzles is done; may be NULL.
 * @param user Passed to the callback.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK; or #PZL_STOPPED or an error, after which the results mean nothing.
 *         #PZL_ERROR_IMPOSSIBLE if the rules have no solution.
 * @since 1.1
 */
PZL_API pzl_status pzl_latin_batch_generate(const pzl_latin_batch *batch, pzl_latin_style style,
                                            uint64_t first, size_t count, int32_t *puzzles,
                                            pzl_progress_callback progress, void *user,
                                            pzl_error **error);

/**
 * Takes text in pieces and gives the puzzles in it: one a line, or grids one below another, with or
 * without titles. A text that is one square gives just what pzl_latin_from_text() does. One thread
 * at a time may use a reader. To solve its puzzles in a batch, gather their pzl_latin_givens() and
 * pzl_latin_allowed().
 * @since 1.1
 */
typedef struct pzl_latin_reader pzl_latin_reader;

/**
 * Makes a reader.
 * @param content What each puzzle's text holds.
 * @param[out] out The reader, for pzl_latin_reader_free().
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_latin_reader_new(pzl_latin_content content, pzl_latin_reader **out,
                                        pzl_error **error);

/**
 * Frees a reader.
 * @param reader A reader, or NULL.
 * @since 1.1
 */
PZL_API void pzl_latin_reader_free(pzl_latin_reader *reader);

/**
 * Adds the next piece of the text, which may be cut anywhere. Feed a reader only when it asks, and
 * its memory does not grow with the text.
 * @param reader The reader.
 * @param text UTF-8 text; may be NULL if the length is 0.
 * @param length Its length in bytes. 0 says that the text has ended.
 * @param[out] error The cause of a failure; may be NULL.
 * @return #PZL_OK or an error.
 * @since 1.1
 */
PZL_API pzl_status pzl_latin_reader_feed(pzl_latin_reader *reader, const char *text, size_t length,
                                         pzl_error **error);

/**
 * Takes the next puzzle.
 * @param reader The reader.
 * @param[out] out The square, for pzl_latin_free(); NULL unless #PZL_OK is returned.
 * @param[out] error The cause of a failure, with its line in the whole text; may be NULL.
 * @return #PZL_OK; #PZL_BUDGET_SPENT to ask for more text; #PZL_EXHAUSTED at the end;
 *         #PZL_ERROR_MEMORY, after which the call can be made again; or another error for a bad
 *         puzzle, which the next call goes on after. A puzzle of more than #PZL_LATIN_MAX_TEXT
 *         bytes is the last.
 * @since 1.1
 */
PZL_API pzl_status pzl_latin_reader_next(pzl_latin_reader *reader, pzl_latin **out,
                                         pzl_error **error);

#ifdef __cplusplus
}
#endif
#endif
