/* Latin squares: the same text as a puzzle, as givens, as a layout, and as a layer added to those;
 * and as many puzzles, wherever it is cut. Each small square is solved, and asked one more thing.
 */
#include <stdlib.h>

#include "fuzz/properties.h"

/* A few bytes can ask for a large square, whose search would starve the fuzzer. */
enum { MOST_ORDER = 13, MOST_CELLS = MOST_ORDER * MOST_ORDER };
enum { MOST_ORDER_IN_A_BATCH = 9, MOST_ORDER_TO_GENERATE = 5 };

static void check_text(const pzl_latin *latin) {
    output text = {0}, again = {0};
    pzl_latin *copy = NULL;
    require_ok(pzl_latin_write(latin, PZL_FORMAT_TEXT, keep, &text, &fuzz_error));
    require_ok(pzl_latin_from_text(text.bytes, text.length, PZL_LATIN_PUZZLE, &copy, &fuzz_error));
    require_ok(pzl_latin_write(copy, PZL_FORMAT_TEXT, keep, &again, &fuzz_error));
    require(same_output(&text, &again));
    pzl_latin_free(copy);
    free(text.bytes);
    free(again.bytes);
}

/* The search's one solution, or NULL if a limit or a contradiction came first. */
static const pzl_solution *only_solution(pzl_search *search) {
    const pzl_solution *solution = NULL;
    keep_short(search);
    require_ok_or(pzl_search_next(search, PZL_NO_BUDGET, &solution, &fuzz_error),
                  PZL_ERROR_IMPOSSIBLE);
    if (solution) write_solution(solution);
    return solution;
}

static void try_hint(const pzl_latin *latin, size_t variety) {
    (void)variety;
    uint64_t candidates[MOST_CELLS] = {0};
    const size_t order = pzl_latin_order(latin);
    require_ok_or(pzl_latin_candidates(latin, candidates, order * order, &fuzz_error),
                  PZL_ERROR_IMPOSSIBLE);
    pzl_search *search = NULL;
    require_ok_or(pzl_latin_search_hint(latin, &search, &fuzz_error), PZL_ERROR_IMPOSSIBLE);
    const int32_t *hint = pzl_solution_values(search ? only_solution(search) : NULL, NULL);
    if (hint && hint[0] != PZL_LATIN_EMPTY) require(candidates[hint[0]] >> hint[1] & 1);
    pzl_search_free(search);
}

static void try_canonical(const pzl_latin *latin, size_t variety) {
    pzl_search *search = NULL;
    require_ok_or(
        pzl_latin_search_canonical(latin, (pzl_equivalence)(variety % 2), &search, &fuzz_error),
        PZL_ERROR_INPUT);
    const int32_t *form = pzl_solution_values(search ? only_solution(search) : NULL, NULL);
    const size_t order = pzl_latin_order(latin);
    for (size_t i = 0; form && i < order; i++)
        require(form[i] == (int32_t)i && form[i * order] == (int32_t)i);
    pzl_search_free(search);
}

/* A text is seldom a whole square, so these are made from its order. */
static void try_constructions(const pzl_latin *latin, size_t variety) {
    const size_t order = pzl_latin_order(latin);
    pzl_solution *made = NULL;
    if (succeeded(pzl_latin_mols(order, 1 + variety % 2, &made, &fuzz_error))) write_solution(made);
    pzl_solution_free(made);
    pzl_latin *square = NULL;
    require_ok(pzl_latin_random(order, variety, &made, &fuzz_error));
    require_ok(pzl_latin_new(order, pzl_solution_values(made, NULL), &square, &fuzz_error));
    try_canonical(square, variety);
    pzl_latin_free(square);
    pzl_solution_free(made);
}

static void try_writer(const pzl_latin *latin, size_t variety) {
    static const pzl_format formats[] = {PZL_FORMAT_JSON, PZL_FORMAT_SVG, PZL_FORMAT_DLX};
    const pzl_status status =
        pzl_latin_write(latin, formats[variety % 3], discard, SOME_ROOM, &fuzz_error);
    require(succeeded(status) || status == PZL_ERROR_WRITE || status == PZL_ERROR_TOO_LARGE);
}

static int32_t stop_at_second_report(void *reports, double fraction) {
    (void)fraction;
    return ++*(int *)reports > 1;
}

/* The rules without the givens and allowed symbols, which a batch is then given. */
static pzl_latin_batch *batch_for(const pzl_latin *latin) {
    static const int32_t all[MOST_ORDER_IN_A_BATCH] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    const size_t order = pzl_latin_order(latin);
    pzl_latin *rules = NULL;
    pzl_latin_batch *batch = NULL;
    require_ok(pzl_latin_copy(latin, &rules, &fuzz_error));
    for (size_t cell = 0; cell < order * order; cell++) {
        require_ok(pzl_latin_set_given(rules, cell, PZL_LATIN_EMPTY, &fuzz_error));
        require_ok(pzl_latin_set_allowed(rules, cell, all, order, &fuzz_error));
    }
    require_ok(pzl_latin_batch_new(rules, &batch, &fuzz_error));
    require_ok(pzl_latin_batch_set(batch, PZL_OPTION_GOAL, PZL_GOAL_UNIQUE, &fuzz_error));
    pzl_latin_free(rules);
    return batch;
}

/* False if that took too long. */
static bool count_in_batch(const pzl_latin_batch *batch, const int32_t *givens,
                           const uint64_t *allowed, uint64_t *count) {
    const pzl_status status = pzl_latin_batch_solve(batch, givens, allowed, 1, count, NULL,
                                                    stop_at_second_report, &(int){0}, &fuzz_error);
    require_ok(status);
    return status == PZL_OK;
}

static void try_batch(const pzl_latin *latin, size_t variety) {
    if (pzl_latin_order(latin) > MOST_ORDER_IN_A_BATCH) return;
    pzl_latin_batch *batch = batch_for(latin);
    pzl_search *search = NULL;
    uint64_t alone = 0, count = 0;
    require_ok(pzl_latin_search(latin, &search, &fuzz_error));
    require_ok(pzl_search_set(search, PZL_OPTION_GOAL, PZL_GOAL_UNIQUE, &fuzz_error));
    keep_short(search);
    pzl_status status = pzl_search_count(search, PZL_NO_BUDGET, &alone, &fuzz_error);
    require_ok(status);
    pzl_search_free(search);
    if ((status == PZL_EXHAUSTED || status == PZL_GOAL_MET) &&
        count_in_batch(batch, pzl_latin_givens(latin, NULL), pzl_latin_allowed(latin, NULL),
                       &count))
        require(count == alone);

    if (pzl_latin_order(latin) <= MOST_ORDER_TO_GENERATE) {
        int32_t made[MOST_CELLS];
        status = pzl_latin_batch_generate(batch, (pzl_latin_style)(variety % 4), variety, 1, made,
                                          stop_at_second_report, &(int){0}, &fuzz_error);
        require_ok_or(status, PZL_ERROR_IMPOSSIBLE);
        if (status == PZL_OK && count_in_batch(batch, made, NULL, &count)) require(count == 1);
    }
    pzl_latin_batch_free(batch);
}

static void try_questions(const pzl_latin *latin, size_t variety) {
    size_t cells = 0;
    const int32_t *givens = pzl_latin_givens(latin, &cells);
    require_ok_or(pzl_latin_check(latin, givens, cells, NULL, &fuzz_error), PZL_ERROR_INPUT);
    require_ok_or(pzl_latin_write(latin, PZL_FORMAT_DIMACS, discard, SOME_ROOM, &fuzz_error),
                  PZL_ERROR_WRITE);
    const pzl_status diagnosis = pzl_latin_diagnose(latin, &fuzz_error);
    require_ok_or(diagnosis, PZL_ERROR_IMPOSSIBLE);

    pzl_search *search = NULL;
    require_ok(pzl_latin_search(latin, &search, &fuzz_error));
    try_search(search, diagnosis, variety);

    static pzl_status (*const others[])(const pzl_latin *, pzl_search **, pzl_error **) = {
        pzl_latin_search_best, pzl_latin_search_longest, pzl_latin_search_transversals,
        pzl_latin_search_mates};
    const pzl_status status = others[variety / 7 % 4](latin, &search, &fuzz_error);
    require_ok_or(status, PZL_ERROR_INPUT);
    if (status == PZL_OK) try_search(search, PZL_OK, variety);

    static void (*const extras[])(const pzl_latin *, size_t) = {
        try_hint, try_canonical, try_constructions, try_writer, try_batch};
    extras[variety % 5](latin, variety / 5);
}

/* Lists what a reader finds when the text comes in pieces of this size. */
static output read_many(const char *text, size_t size, size_t piece) {
    output found = {0};
    pzl_latin_reader *reader = NULL;
    require_ok(pzl_latin_reader_new(PZL_LATIN_GIVENS, &reader, &fuzz_error));
    for (pzl_status status = PZL_OK; status != PZL_EXHAUSTED;) {
        pzl_latin *latin = NULL;
        status = pzl_latin_reader_next(reader, &latin, &fuzz_error);
        require((latin != NULL) == (status == PZL_OK));
        if (!succeeded(status)) keep(&found, "!", 1);
        if (latin) require_ok(pzl_latin_write(latin, PZL_FORMAT_TEXT, keep, &found, &fuzz_error));
        pzl_latin_free(latin);
        if (status != PZL_BUDGET_SPENT) continue;
        const size_t length = size < piece ? size : piece;
        require_ok(pzl_latin_reader_feed(reader, text, length, &fuzz_error));
        text += length;
        size -= length;
    }
    pzl_latin_reader_free(reader);
    return found;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = (const char *)data;
    output whole = read_many(text, size, size), cut = read_many(text, size, 1 + size / 8);
    require(same_output(&whole, &cut));
    free(whole.bytes);
    free(cut.bytes);
    for (pzl_latin_content content = PZL_LATIN_PUZZLE; content <= PZL_LATIN_LAYOUT; content++) {
        pzl_latin *latin = NULL;
        if (!succeeded(pzl_latin_from_text(text, size, content, &latin, &fuzz_error))) {
            require(latin == NULL);
            continue;
        }
        if (content == PZL_LATIN_PUZZLE && size % 2)
            succeeded(pzl_latin_add_layout(latin, text, size, &fuzz_error));
        check_text(latin);
        if (content != PZL_LATIN_PUZZLE && pzl_latin_order(latin) <= MOST_ORDER)
            try_questions(latin, size);
        pzl_latin_free(latin);
    }
    return 0;
}
