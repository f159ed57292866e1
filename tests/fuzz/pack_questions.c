/* What can be asked of a packing problem besides its solutions. One input gets one question, since
 * all of them together would starve the fuzzer. */
#include <stdlib.h>

#include "core/array.h"
#include "fuzz/properties.h"

enum { MOST_DLX_BYTES = 1 << 16 };

/* The first solution, written in every format; or NULL. The search may refuse the problem. */
static const pzl_solution *first_solution(pzl_search *search) {
    const pzl_solution *solution = NULL;
    keep_short(search);
    succeeded(pzl_search_next(search, PZL_NO_BUDGET, &solution, &fuzz_error));
    if (solution) write_solution(solution);
    return solution;
}

static void ask_with_option(const pzl_pack *pack, pzl_key option) {
    pzl_search *search = NULL;
    require_ok(pzl_pack_search(pack, &search, &fuzz_error));
    const pzl_solution *solution = NULL;
    if (succeeded(pzl_search_set(search, option, 1, &fuzz_error)))
        solution = first_solution(search);
    if (solution) {
        succeeded(pzl_pack_write_solutions(pack, &solution, 1, PZL_FORMAT_XMPUZZLE, discard,
                                           SOME_ROOM, &fuzz_error));
        check_resumes(search);
    }
    pzl_search_free(search);
}

static void ask_apart(const pzl_pack *pack, size_t variety) {
    ask_with_option(pack, variety % 2 ? PZL_OPTION_POSITION_GRAPH : PZL_OPTION_HIGHEST_FIRST);
}

static void ask_random(const pzl_pack *pack, size_t variety) {
    (void)variety;
    ask_with_option(pack, PZL_OPTION_RANDOM);
}

/* A design or a subset is a puzzle that has a solution. Frees the search. */
static void check_made_puzzle(pzl_search *search) {
    const pzl_solution *solution = first_solution(search);
    if (solution) {
        pzl_pack *made = NULL;
        require_ok(pzl_pack_from_solution(solution, &made, &fuzz_error));
        require_ok(pzl_pack_diagnose(made, &fuzz_error));
        pzl_pack_free(made);
        check_resumes(search);
    }
    pzl_search_free(search);
}

static void ask_design(const pzl_pack *pack, size_t variety) {
    pzl_search *search = NULL;
    const pzl_design_aim aim = variety % 2 ? PZL_DESIGN_UNIQUE : PZL_DESIGN_LEVEL;
    if (succeeded(pzl_pack_search_designs(pack, 2 + variety % 3, aim, NULL, 0, NULL, 0, &search,
                                          &fuzz_error)))
        check_made_puzzle(search);
}

static void ask_subsets(const pzl_pack *pack, size_t variety) {
    pzl_search *search = NULL;
    if (!succeeded(pzl_pack_search_subsets(pack, &search, &fuzz_error))) return;
    succeeded(pzl_search_set(search, PZL_OPTION_SYMMETRY, (int64_t)(variety % 3), &fuzz_error));
    check_made_puzzle(search);
}

/* Counting must rule out neither a problem that has a solution, nor a position that it uses. */
static void check_tallied(const pzl_analysis *analysis) {
    int64_t positions = 0, uses = 0;
    require_ok(pzl_analysis_diagnose(analysis, &fuzz_error));
    require_ok(pzl_analysis_get(analysis, PZL_FACT_POSITIONS, 0, &positions, &fuzz_error));
    for (size_t i = 0; i < (size_t)positions; i++) {
        require_ok(pzl_analysis_get(analysis, PZL_FACT_POSITION_SOLUTIONS, i, &uses, &fuzz_error));
        require(uses == 0 || !pzl_analysis_position_reason(analysis, i));
    }
}

static void ask_analysis(const pzl_pack *pack, size_t variety) {
    pzl_analysis *analysis = NULL;
    pzl_search *search = NULL;
    if (!succeeded(pzl_analysis_new(pack, &analysis, &fuzz_error))) return;
    require_ok(pzl_pack_search(pack, &search, &fuzz_error));
    const pzl_solution *solution = first_solution(search);
    if (solution) {
        require_ok(pzl_analysis_tally(analysis, solution, &fuzz_error));
        check_tallied(analysis);
    }
    const pzl_format format = variety % 2 ? PZL_FORMAT_JSON : PZL_FORMAT_TEXT;
    require_ok_or(pzl_analysis_write(analysis, format, discard, SOME_ROOM, &fuzz_error),
                  PZL_ERROR_WRITE);
    pzl_search_free(search);
    pzl_analysis_free(analysis);
}

static void ask_dlx(const pzl_pack *pack, size_t variety) {
    size_t room = MOST_DLX_BYTES;
    if (!succeeded(pzl_pack_write(pack, PZL_FORMAT_DLX, discard, &room, &fuzz_error))) return;
    output text = {0};
    pzl_cover *cover = NULL;
    pzl_search *search = NULL;
    require_ok(pzl_pack_write(pack, PZL_FORMAT_DLX, keep, &text, &fuzz_error));
    require_ok(pzl_cover_from_text(text.bytes, text.length, &cover, &fuzz_error));
    require_ok(pzl_cover_search(cover, &search, &fuzz_error));
    try_search(search, pzl_pack_diagnose(pack, &fuzz_error), variety);
    pzl_cover_free(cover);
    free(text.bytes);
}

static void ask_styled(const pzl_pack *pack, size_t variety) {
    const pzl_style keys[] = {PZL_STYLE_SIZE, PZL_STYLE_BEVEL, PZL_STYLE_BEST_FACE};
    const double values[] = {12, 1, 1};
    const bool is_sheet = variety % 2;
    succeeded(pzl_pack_write_styled(pack, 0, is_sheet ? PZL_FORMAT_SVG : PZL_FORMAT_STL, keys,
                                    values, is_sheet ? 1 : PZI_COUNT_OF(keys), discard, SOME_ROOM,
                                    &fuzz_error));
}

void try_pack_question(const pzl_pack *pack, size_t variety) {
    static void (*const questions[])(const pzl_pack *, size_t) = {
        ask_apart, ask_random, ask_design, ask_subsets, ask_analysis, ask_dlx, ask_styled};
    questions[variety % PZI_COUNT_OF(questions)](pack, variety / PZI_COUNT_OF(questions));
}
