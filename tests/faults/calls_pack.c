/* Random calls on packings, their assemblies, analyses and designs. */
#include "core/array.h"
#include "faults/calls.h"

void call_pack(void) {
    handles made = {0};
    size_t length = 0;
    const char *text = some_text(OF_PACK, &length);
    const size_t count = below(9);
    size_t value_count = count;
    const int32_t *values = below(2) ? some_numbers(count, 2) : NULL;
    if (!values) values = pzl_solution_values(SOLUTION, &value_count);
    switch (below(CASES)) {
        MAKE(0, pack, pzl_pack_new, some_cells(count), some_numbers(count, 2),
             some_numbers(count, 3), count);
        MAKE(1, pack, pzl_pack_from_text, text, length, some_size(1));
        MAKE(2, pack, pzl_pack_from_catalog, some_name());
        CALL(3, pzl_pack_add_piece, PACK, some_name(), some_cells(count / 2),
             some_numbers(count / 2, 2), count / 2);
        CALL(4, pzl_pack_add_set, PACK, some_number(5), some_size(4), some_number(4));
        CALL(5, pzl_pack_set_copies, PACK, some_size(3), some_size(2), some_size(5));
        CALL(6, pzl_pack_set_freedom, PACK, some_size(3), some_number(4));
        CALL(7, pzl_pack_set_max_holes, PACK, some_size(3));
        CALL(8, pzl_pack_set_colour_fit, PACK, some_number(3), some_number(3), some_number(2));
        CALL(9, pzl_pack_set_name, PACK, some_name());
        CALL(10, pzl_pack_add_placed, PACK, some_size(2), some_cells(count / 2), count / 2);
        MAKE(11, search, pzl_pack_search, PACK);
        CALL(12, pzl_pack_diagnose, PACK);
        CALL(13, pzl_pack_write, PACK, FORMAT, SINK_TO);
        CALL(14, pzl_pack_write_xmpuzzle, PACK, values, value_count, SINK_TO);
        CALL(15, pzl_pack_write_stl, PACK, some_size(3), some_real(10), some_real(0.2), SINK_TO);
        CALL(22, pzl_pack_remove_placed, PACK, some_cells(1));
        CALL(23, pzl_pack_find_piece, PACK, some_name(), OUT(size_t));
        CALL(25, pzl_pack_set_colour_turns, PACK, some_number(2));
        CALL(26, pzl_pack_set_optional, PACK, some_size(8), some_number(2));
    case 24:
        pzl_pack_clear_placed(PACK);
    }
    adopt(&made);
}

/* Random options and runs seldom end in a solution with moves, so this takes a short cut to one. */
static void find_packing(handles *made) {
    static const pzl_key keys[] = {PZL_OPTION_APART, PZL_OPTION_MIN_LEVEL, PZL_OPTION_HIGHEST_FIRST,
                                   PZL_OPTION_POSITION_GRAPH, PZL_OPTION_RANDOM};
    pzl_search *search = NULL;
    const pzl_solution *found = NULL;
    if (below(2) || pzl_pack_search_disassembly(world.pack, NULL, 0, &search, NULL) != PZL_OK)
        pzl_pack_search(world.pack, &search, NULL);
    pzl_search_set(search, keys[below(PZI_COUNT_OF(keys))], 1, NULL);
    pzl_search_next(search, 1000, &found, NULL);
    pzl_solution_copy(found, &made->solution, NULL);
    pzl_search_free(search);
}

void call_assembly(void) {
    handles made = {0};
    size_t length = 0;
    const char *text = some_text(OF_ASSEMBLY, &length);
    const size_t count = below(9);
    size_t value_count = count;
    const int32_t *values = below(2) ? some_numbers(count, 2) : NULL;
    if (!values) values = pzl_solution_values(below(2) ? SOLUTION : NULL, &value_count);
    const pzl_solution *const solutions[] = {SOLUTION, SOLUTION};
    switch (below(12)) {
        MAKE(0, pack, pzl_pack_from_assembly, text, length, some_size(1), some_size(1));
        MAKE(1, pack, pzl_pack_from_text, text, length, some_size(1));
        MAKE(2, pack, pzl_pack_new_on_grid, some_number(6), some_cells(count),
             some_numbers(count, 2), some_numbers(count, 3), count);
        MAKE(3, pack, pzl_pack_copy, PACK);
        CALL(4, pzl_pack_set_group, PACK, some_size(3), some_number(3), some_size(3));
        CALL(5, pzl_pack_set_weight, PACK, some_size(3), some_number(3));
        MAKE(6, search, pzl_pack_search_disassembly, PACK, values, value_count);
        CALL(7, pzl_pack_write_solutions, PACK, OR_NULL(solutions), below(3),
             rarely() ? FORMAT : PZL_FORMAT_XMPUZZLE, SINK_TO);
        CALL(8, pzl_solution_write, SOLUTION, below(2) ? PZL_FORMAT_DOT : FORMAT, SINK_TO);
    default:
        find_packing(&made);
    }
    adopt(&made);
}

/* Left to chance, a run seldom lasts until a design, and the calls that take one go untried. */
static void run_to_first_solution(handles *made) {
    enum { NODES = 2000 };
    const pzl_solution *first = NULL;
    if (pzl_search_next(made->search, NODES, &first, NULL) == PZL_SOLUTION)
        pzl_solution_copy(first, &made->solution, NULL);
}

void call_analysis(void) {
    handles made = {0};
    const size_t count = below(9);
    switch (below(CASES)) {
        MAKE(0, analysis, pzl_analysis_new, PACK);
        CALL(1, pzl_analysis_diagnose, ANALYSIS);
        CALL(2, pzl_analysis_add_shape, ANALYSIS, some_cells(count), count);
        MAKE(3, search, pzl_analysis_search_shape, ANALYSIS, some_size(2));
        CALL(4, pzl_analysis_get, ANALYSIS, some_number(70), some_size(2), OUT(int64_t));
        CALL(5, pzl_analysis_write, ANALYSIS, FORMAT, SINK_TO);
        MAKE(6, analysis, pzl_analysis_new_cancellable, PACK, CANCEL_BY);
        CALL(7, pzl_analysis_add_shape_cancellable, ANALYSIS, some_cells(count), count, CANCEL_BY);
    }
    adopt(&made);
}

void call_design(void) {
    handles made = {0};
    const size_t kept[] = {some_size(3), some_size(3)};
    size_t count = 0;
    const int32_t *start = below(2) ? NULL : pzl_solution_values(SOLUTION, &count);
    switch (below(4)) {
        MAKE(0, search, pzl_pack_search_designs, PACK, some_size(8), some_number(2), OR_NULL(kept),
             below(3), start, count);
        MAKE(1, search, pzl_pack_search_subsets, PACK);
        MAKE(2, pack, pzl_pack_from_solution, SOLUTION);
    }
    if (made.search && !running && below(3) == 0) run_to_first_solution(&made);
    adopt(&made);
}
