/* Seeded random sequences of calls over the whole API, from inside callbacks too. Whatever the
 * arguments, a call must return a known status, store an error exactly when it fails, and leak
 * nothing; the sanitizers check the rest. A family's calls are the cases of a switch, and a number
 * past the last makes no call. */
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "faults/arguments.h"
#include "faults/trial.h"

enum { SEQUENCES = 8, CALLS = 6000, CASES = 32, CHANCES_BEFORE_CANCEL = 150 };

static handles world;
static const pzl_solution *lent; /* during a solution callback */
static pzl_search *running;
static captured saved;
static int successes;
static volatile int32_t seen; /* makes sure that what is lent is read */

#define LATIN OR_NULL(world.latin)
#define PACK OR_NULL(world.pack)
#define SNAKE OR_NULL(world.snake)
#define COVER OR_NULL(world.cover)
#define GRAPH OR_NULL(world.graph)
#define ANALYSIS OR_NULL(world.analysis)
#define SEARCH OR_NULL(world.search)
#define SOLUTION OR_NULL(lent ? lent : world.solution)
#define CUBE some_number(below(2) ? 1 : PZL_CUBE_VERTICES *PZL_CUBE_ORIENTATIONS)
#define FORMAT some_number(PZL_FORMAT_DLX + 1)
#define SINK_TO OR_NULL(take_bytes), NULL
#define CANCEL_BY OR_NULL(ask_to_cancel), NULL
#define OUT(type) ((type *)some_room(sizeof(type)))

/* One case of a switch that calls a function with an error as its last argument. */
#define CALL(number, function, ...)                                                                \
    case number: {                                                                                 \
        pzl_error *error = NULL;                                                                   \
        pzl_error **slot = OR_NULL(&error);                                                        \
        check_outcome(function(__VA_ARGS__, slot), slot, #function);                               \
    } break
/* The same for a constructor, whose handle then replaces the world's. */
#define MAKE(number, field, function, ...) CALL(number, function, __VA_ARGS__, OR_NULL(&made.field))

static void call_anything(void);

static void check_outcome(pzl_status status, pzl_error **slot, const char *function) {
    if (strcmp(pzl_status_name(status), pzl_status_name(INT32_MAX)) == 0)
        ck_abort_msg("%s returned %d", function, status);
    successes += status >= 0;
    if (!slot) return;
    if (pzl_error_status(*slot) != PZI_MIN(status, PZL_OK) ||
        (status < 0 && !*pzl_error_message(*slot)))
        ck_abort_msg("%s returned %d with the error \"%s\"", function, status,
                     pzl_error_message(*slot));
    seen = pzl_error_line(*slot) + pzl_error_column(*slot) + *pzl_status_name(some_number(8));
    pzl_error_free(*slot);
}

#define ADOPT(field, free_function)                                                                \
    if (made->field) {                                                                             \
        free_function(world.field);                                                                \
        world.field = made->field;                                                                 \
    }

static void adopt(const handles *made) {
    ADOPT(latin, pzl_latin_free)
    ADOPT(pack, pzl_pack_free)
    ADOPT(snake, pzl_snake_free)
    ADOPT(cover, pzl_cover_free)
    ADOPT(graph, pzl_cube_graph_free)
    ADOPT(analysis, pzl_analysis_free)
    ADOPT(solution, pzl_solution_free)
    ADOPT(search, pzl_search_free)
    watch_search(world.search);
}

static void read_text(const char *text) { seen = text ? (int32_t)strlen(text) : 0; }

static void read_last(const int32_t *values, const size_t *count, size_t numbers_each) {
    if (values && count && *count) seen = values[*count * numbers_each - 1];
}

/* Callbacks. Those of a search may call anything; the others must leave their subject alone. */

static int32_t take_bytes(void *user, const char *bytes, size_t length) {
    (void)user;
    if (length) seen = (unsigned char)bytes[length - 1];
    if (rarely()) seen = pzl_pack_write(world.pack, FORMAT, take_bytes, NULL, NULL);
    return below(4) == 0;
}

static int32_t take_progress(void *user, double fraction) {
    (void)user;
    if (!(fraction >= 0 && fraction <= 1)) ck_abort_msg("the progress is %f", fraction);
    if (running == world.search && pzl_search_reset(running, NULL) != PZL_ERROR_STATE)
        ck_abort_msg("a search was reset from its own callback");
    for (int i = 0; i < 4; i++) call_anything();
    return rarely();
}

static int32_t take_solution(void *user, const pzl_solution *solution) {
    lent = solution;
    const int32_t stop = take_progress(user, 0);
    lent = NULL;
    return stop;
}

static int32_t ask_to_cancel(void *user) {
    (void)user;
    return below(4) == 0;
}

static int32_t take_event(void *user, pzl_snake_event event, size_t depth,
                          pzl_snake_direction direction, const int32_t *cell) {
    (void)user, (void)event, (void)depth, (void)direction;
    seen = cell[2] + pzl_snake_diagnose(world.snake, NULL);
    return rarely();
}

static int32_t take_state(void *user, pzl_cube vertex) {
    int32_t distance = 0;
    seen = pzl_cube_graph_distance(user, vertex, &distance, NULL);
    return rarely();
}

static int32_t take_edge(void *user, pzl_cube from, pzl_cube_move move, pzl_cube to) {
    (void)from, (void)move;
    return take_state(user, to);
}

/* The families */

static void call_latin(void) {
    handles made = {0};
    size_t length = 0;
    const char *text = some_text(OF_LATIN, &length);
    const size_t order = rarely() ? below(5) : pzl_latin_order(world.latin);
    const size_t cells = order * order;
    const size_t new_order = below(5);
    const char *const names[] = {some_name(), "b", "c", some_name()};
    switch (below(CASES)) {
        MAKE(0, latin, pzl_latin_new, rarely() ? SIZE_MAX : new_order,
             below(2) ? NULL : some_numbers(new_order * new_order, 2));
        MAKE(1, latin, pzl_latin_from_text, text, length, some_number(3));
        MAKE(2, latin, pzl_latin_from_catalog, some_name());
        CALL(3, pzl_latin_set_given, LATIN, some_size(16), some_number(4));
        CALL(4, pzl_latin_set_allowed, LATIN, some_size(16), some_numbers(order, 4), order);
        CALL(5, pzl_latin_set_symbol_names, LATIN, OR_NULL(names), PZI_MIN(order, 4));
        CALL(6, pzl_latin_add_regions, LATIN, some_numbers(cells, cells + 1), cells);
        CALL(7, pzl_latin_add_layout, LATIN, text, length);
        CALL(8, pzl_latin_add_boxes, LATIN, some_size(4), some_size(4));
        CALL(9, pzl_latin_add_diagonals, LATIN);
        CALL(10, pzl_latin_add_base, LATIN, some_numbers(cells, 3), cells);
        CALL(11, pzl_latin_add_special, LATIN, some_size(2), some_number(4), some_number(4),
             some_size(16));
        CALL(12, pzl_latin_check, LATIN, some_numbers(cells, 3), cells, some_numbers(2, 1));
        CALL(13, pzl_latin_diagnose, LATIN);
        CALL(14, pzl_latin_write, LATIN, FORMAT, SINK_TO);
        MAKE(15, search, pzl_latin_search, LATIN);
        MAKE(16, search, pzl_latin_search_best, LATIN);
        MAKE(17, search, pzl_latin_search_first, LATIN, some_size(17));
        MAKE(18, search, pzl_latin_search_longest, LATIN);
        MAKE(19, search, pzl_latin_search_transversals, LATIN);
        MAKE(20, search, pzl_latin_search_mates, LATIN);
        MAKE(21, solution, pzl_latin_pair, some_size(11));
        MAKE(22, solution, pzl_latin_random, some_size(6), some_size(9));
        MAKE(23, solution, pzl_latin_mols, some_size(11), some_size(3));
        MAKE(24, search, pzl_latin_search_canonical, LATIN, some_number(2));
        MAKE(25, search, pzl_latin_search_hint, LATIN);
        CALL(26, pzl_latin_set_origin, LATIN, some_number(2));
        MAKE(27, latin, pzl_latin_copy, LATIN);
        CALL(28, pzl_latin_candidates, LATIN, some_room(cells * sizeof(uint64_t)), cells);
    }
    adopt(&made);
}

/* It runs while the batch's threads wait, so it calls nothing. Work that goes on is stopped. */
static int32_t stop_soon(void *calls, double fraction) {
    if (!(fraction >= 0 && fraction <= 1)) ck_abort_msg("the progress is %f", fraction);
    return ++*(int *)calls > 1;
}

static void call_latin_batch(void) {
    pzl_latin_batch *batch = NULL;
    seen = pzl_latin_batch_new(LATIN, OR_NULL(&batch), NULL);
    const size_t order = pzl_latin_order(world.latin);
    const size_t count = below(3);
    const size_t cells = count * order * order;
    for (int i = 0; i < 6; i++) {
        int calls = 0;
        uint64_t *allowed = below(2) ? some_room(cells * sizeof *allowed) : NULL;
        for (size_t cell = 0; allowed && cell < cells; cell++) allowed[cell] = ~(uint64_t)below(3);
        switch (below(4)) {
            CALL(0, pzl_latin_batch_set, OR_NULL(batch), some_number(12), some_number(3));
            CALL(1, pzl_latin_batch_set, OR_NULL(batch), PZL_OPTION_GOAL, some_number(3));
            CALL(2, pzl_latin_batch_solve, OR_NULL(batch), some_numbers(cells, order + !order),
                 allowed, count, some_room(count * sizeof(uint64_t)), some_numbers(cells, 1),
                 stop_soon, &calls);
            CALL(3, pzl_latin_batch_generate, OR_NULL(batch), some_number(4), some_size(3), count,
                 some_numbers(cells, 1), stop_soon, &calls);
        }
    }
    pzl_latin_batch_free(batch);
}

static void call_latin_reader(void) {
    pzl_latin_reader *reader = NULL;
    seen = pzl_latin_reader_new(some_number(3), OR_NULL(&reader), NULL);
    for (int i = 0; i < 8; i++) {
        handles made = {0};
        size_t length = 0;
        const char *text = some_text(OF_LATIN, &length);
        switch (below(2)) {
            CALL(0, pzl_latin_reader_feed, OR_NULL(reader), text, below(3) ? length : 0);
            MAKE(1, latin, pzl_latin_reader_next, OR_NULL(reader));
        }
        adopt(&made);
    }
    pzl_latin_reader_free(reader);
}

static void call_latin_in_bulk(void) { (below(2) ? call_latin_batch : call_latin_reader)(); }

static void call_pack(void) {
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

static void call_assembly(void) {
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

static void call_analysis(void) {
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

static void call_design(void) {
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

static void call_snake(void) {
    handles made = {0};
    size_t length = 0;
    const char *text = some_text(OF_SNAKE, &length);
    const size_t count = below(9);
    switch (below(CASES)) {
        MAKE(0, snake, pzl_snake_new, some_numbers(count, 3), count);
        MAKE(1, snake, pzl_snake_from_text, text, length);
        MAKE(2, snake, pzl_snake_from_catalog, some_name());
        CALL(3, pzl_snake_read_text, SNAKE, text, length, some_number(6));
        CALL(4, pzl_snake_set_box, SNAKE, some_number(4), some_number(4), some_number(3));
        CALL(5, pzl_snake_set_target, SNAKE, some_cells(count), count);
        CALL(6, pzl_snake_set_rules, SNAKE, some_number(4));
        CALL(7, pzl_snake_set_start, SNAKE, some_cells(1));
        CALL(8, pzl_snake_set_first_runs, SNAKE, some_numbers(count / 2, 6), count / 2);
        CALL(9, pzl_snake_diagnose, SNAKE);
        MAKE(10, search, pzl_snake_search, SNAKE);
        MAKE(11, search, pzl_snake_search_census, SNAKE);
        CALL(12, pzl_snake_trace, SNAKE, some_number(2), OR_NULL(take_event), NULL);
        CALL(13, pzl_snake_write, SNAKE, FORMAT, SINK_TO);
        CALL(14, pzl_snake_write_chain, SNAKE, some_number(6), SINK_TO);
        MAKE(15, snake, pzl_snake_copy, SNAKE);
    }
    adopt(&made);
}

static void call_cover(void) {
    handles made = {0};
    size_t length = 0;
    const char *text = some_text(OF_COVER, &length);
    const size_t count = below(4);
    switch (below(CASES / 2)) {
        CALL(0, pzl_cover_new, OR_NULL(&made.cover));
        MAKE(1, cover, pzl_cover_from_text, text, length);
        MAKE(2, cover, pzl_cover_copy, COVER);
        CALL(3, pzl_cover_add_item, COVER, some_name(), some_number(2), some_number(3));
        CALL(4, pzl_cover_add_secondary_item, COVER, some_name());
        CALL(5, pzl_cover_add_option, COVER, some_numbers(count, 4),
             below(2) ? NULL : some_numbers(count, 2), count);
        CALL(6, pzl_cover_read_option, COVER, text, length);
        CALL(7, pzl_cover_diagnose, COVER);
        CALL(8, pzl_cover_write, COVER, FORMAT, SINK_TO);
        MAKE(9, search, pzl_cover_search, COVER);
    }
    adopt(&made);
}

static void call_cube(void) {
    size_t length = 0;
    const char *text = some_text(OF_CUBE, &length);
    const size_t count = below(9);
    switch (below(CASES)) {
        CALL(0, pzl_cube_parse_moves, text, length, some_numbers(count, 1), count, OUT(size_t));
        CALL(1, pzl_cube_apply, CUBE, some_numbers(count, 27), count, OUT(pzl_cube));
        CALL(2, pzl_cube_from_moves, text, length, OUT(pzl_cube));
        CALL(3, pzl_cube_from_stickers, text, length, OUT(pzl_cube));
        CALL(4, pzl_cube_to_stickers, CUBE, some_room(PZL_CUBE_STICKERS + 1));
        CALL(5, pzl_cube_from_corners, some_numbers(8, 8), some_numbers(8, 3), OUT(pzl_cube));
        CALL(6, pzl_cube_to_corners, CUBE, some_numbers(8, 1), some_numbers(8, 1));
        CALL(7, pzl_cube_compose, CUBE, CUBE, OUT(pzl_cube));
        CALL(8, pzl_cube_invert, CUBE, OUT(pzl_cube));
        CALL(9, pzl_cube_reduce, CUBE, some_number(4), OUT(pzl_cube));
        CALL(10, pzl_cube_write, CUBE, FORMAT, SINK_TO);
        CALL(11, pzl_cube_from_text, text, length, some_number(4), OUT(pzl_cube),
             OUT(pzl_cube_notation));
        CALL(12, pzl_cube_from_catalog,
             below(2) ? some_name() : pzl_cube_catalog_name(some_size(3)), OUT(pzl_cube));
    case 13:
        seen = pzl_cube_find_layout(text, length, OUT(size_t));
    }
}

/* Each of these may take as long as a thousand other calls. */
static void call_costly(void) {
    handles made = {0};
    const size_t count = 1 + below(2);
    size_t length = 0;
    const char *chain = below(2) ? NULL : some_text(OF_SNAKE, &length);
    switch (below(CASES)) {
        CALL(0, pzl_cube_from_colours, some_numbers(72, 256), OUT(pzl_cube), OUT(double));
        MAKE(1, solution, pzl_cube_solve, some_number(2), CUBE, CUBE);
        MAKE(2, graph, pzl_cube_graph_new, some_number(2), some_numbers(count, 6), count,
             below(2) ? PZL_CUBE_GOAL_SOLVED : some_number(PZL_CUBE_GOAL_ANYWHERE));
        MAKE(8, graph, pzl_cube_graph_new, some_number(2), some_numbers(count, 6), count,
             PZL_CUBE_GOAL_FACE | (pzl_cube_goal)below(16) * PZL_CUBE_GOAL_WHITE);
        CALL(3, pzl_cube_graph_random, GRAPH, some_number(3), some_number(9), OUT(uint64_t),
             some_numbers(count, 1), count);
        CALL(4, pzl_cube_graph_each_state, GRAPH, some_number(4), OR_NULL(take_state), world.graph);
        CALL(5, pzl_cube_graph_each_edge, GRAPH, CUBE, some_number(3), OR_NULL(take_edge),
             world.graph);
        MAKE(6, solution, pzl_cube_graph_scramble, GRAPH, OUT(uint64_t));
        CALL(7, pzl_cube_graph_write_edges, GRAPH, CUBE, some_number(3), FORMAT, SINK_TO);
        MAKE(9, graph, pzl_cube_graph_new_cancellable, some_number(2), some_numbers(count, 6),
             count, PZL_CUBE_GOAL_SOLVED, CANCEL_BY);
        CALL(10, pzl_snake_suggest, SNAKE, chain, length, SINK_TO);
    }
    adopt(&made);
}

static void call_graph(void) {
    handles made = {0};
    const size_t count = below(4);
    const size_t stride = below(30);
    switch (below(CASES / 2)) {
        CALL(0, pzl_cube_graph_distance, GRAPH, CUBE, OUT(int32_t));
        CALL(1, pzl_cube_graph_neighbours, GRAPH, CUBE, some_numbers(PZL_CUBE_FACE_TURNS, 1),
             OUT(size_t));
        MAKE(2, solution, pzl_cube_graph_solve, GRAPH, CUBE, CUBE, below(2) ? -1 : some_number(6));
        CALL(3, pzl_cube_graph_solve_batch, GRAPH, some_numbers(count, 9), count, some_number(3),
             some_numbers(count * stride, 1), stride, some_numbers(count, 1));
        MAKE(4, search, pzl_cube_graph_search, GRAPH, CUBE, CUBE);
        CALL(5, pzl_cube_graph_write_depths, GRAPH, FORMAT, SINK_TO);
        CALL(6, pzl_solution_cube_face, SOLUTION, OUT(int32_t), OUT(int32_t));
        MAKE(7, graph, pzl_cube_graph_copy, GRAPH);
    }
    adopt(&made);
}

static void call_solution(void) {
    handles made = {0};
    const size_t room = below(4);
    const double lengths[] = {some_real(1), some_real(1), some_real(1)};
    switch (below(8)) {
        CALL(0, pzl_solution_write, SOLUTION, FORMAT, SINK_TO);
        CALL(1, pzl_solution_write_stl, SOLUTION, some_real(10), some_real(0.2), SINK_TO);
        MAKE(2, solution, pzl_solution_copy, SOLUTION);
        CALL(3, pzl_analysis_tally, ANALYSIS, SOLUTION);
        CALL(4, pzl_analysis_tally_shape, ANALYSIS, some_size(2), SOLUTION);
        CALL(5, pzl_solution_piece_cells, SOLUTION, some_size(2), some_size(2),
             some_numbers(3 * room, 1), room, OUT(size_t));
        CALL(6, pzl_solution_write_styled, SOLUTION, below(2) ? PZL_FORMAT_STL : FORMAT,
             some_numbers(room, 5), lengths, room, SINK_TO);
        CALL(7, pzl_pack_write_styled, PACK, some_size(3),
             below(2) ? PZL_FORMAT_SVG + (pzl_format)below(2) : FORMAT, some_numbers(room, 5),
             lengths, room, SINK_TO);
    }
    adopt(&made);
}

static void call_options(void) {
    static const pzl_key first_keys[] = {PZL_OPTION_SYMMETRY, PZL_OPTION_SOLUTION_LIMIT,
                                         PZL_STAT_SOLUTIONS, PZL_ESTIMATE_SOLUTIONS,
                                         PZL_OPTION_APART};
    const pzl_key key = rarely() ? some_number(200) : first_keys[below(5)] + (pzl_key)below(9);
    switch (below(CASES / 3)) {
        CALL(0, pzl_search_set, SEARCH, some_number(10), some_number(4));
        CALL(1, pzl_search_set, SEARCH, key, rarely() ? INT64_MAX : some_number(4));
        CALL(2, pzl_search_set_real, SEARCH, key, some_real(0.01));
        CALL(3, pzl_search_get, SEARCH, key, OUT(int64_t));
        CALL(4, pzl_search_get_real, SEARCH, key, OUT(double));
        CALL(5, pzl_search_on_progress, SEARCH, OR_NULL(take_progress), NULL);
        CALL(6, pzl_search_reset, SEARCH);
    default:
        (below(4) ? pzl_search_uncancel : pzl_search_cancel)(SEARCH);
    }
}

static int32_t keep_bytes(void *user, const char *bytes, size_t length) {
    return rarely() || capture(user, bytes, length);
}

/* What was last saved is offered to whichever search is there by then, perhaps cut or changed. */
static void call_saving(void) {
    const size_t length = rarely() ? below(saved.length + 1) : saved.length;
    char *bytes = some_room(length);
    if (bytes && length) memcpy(bytes, saved.text, length);
    if (bytes && length && rarely()) bytes[below(length)] ^= 1;
    const uint32_t choice = below(4);
    if (choice == 0) saved.length = 0;
    if (choice == 1 && !running) pzl_search_reset(world.search, NULL);
    switch (choice) {
        CALL(0, pzl_search_save, SEARCH, OR_NULL(keep_bytes), &saved);
        CALL(1, pzl_search_resume, SEARCH, bytes, length);
        CALL(2, pzl_search_take_shard, SEARCH, some_number(3));
    }
}

/* A cancel ends any run that goes on for long. One search does not start another. */
static void call_run(void) {
    pzl_search *outer = running;
    if (outer && outer != world.search) return;
    running = world.search;
    if (!outer) arm(CANCEL, 1 + below(CHANCES_BEFORE_CANCEL));
    switch (below(5)) {
        CALL(0, pzl_search_next, SEARCH, some_size(20), OUT(const pzl_solution *));
        CALL(1, pzl_search_count, SEARCH, some_size(20), OUT(uint64_t));
        CALL(2, pzl_search_estimate, SEARCH, some_real(0.02));
        CALL(3, pzl_search_each, SEARCH, OR_NULL(take_solution), NULL);
    default:
        read_text(pzl_search_total(SEARCH));
    }
    if (!outer) disarm();
    running = outer;
}

static void call_getters(void) {
    size_t *count = OUT(size_t);
    const size_t index = some_size(3);
    read_last(pzl_solution_values(SOLUTION, count), count, 1);
    read_last(pzl_latin_givens(LATIN, count), count, 1);
    read_last(pzl_latin_regions(LATIN, index, count), count, 1);
    read_last(pzl_pack_target(PACK, count), count, 3);
    read_last(pzl_pack_target_optional(PACK, count), count, 1);
    read_last(pzl_pack_target_colours(PACK, count), count, 1);
    read_last(pzl_pack_placed(PACK, count), count, 1);
    read_last(pzl_pack_piece_cells(PACK, index, count), count, 3);
    read_last(pzl_pack_piece_colours(PACK, index, count), count, 1);
    read_last(pzl_solution_colours(SOLUTION, count), count, 1);
    read_last(pzl_solution_detail(SOLUTION, some_number(10), index, count), count, 1);
    seen = pzl_pack_piece_group_copies(PACK, index, some_number(3)) + pzl_pack_colour_turns(PACK) +
           pzl_pack_piece_weight(PACK, index) + pzl_pack_piece_overhangs(PACK, index) +
           pzl_solution_family(SOLUTION) + !pzl_grid_name(some_number(7));
    read_last(pzl_analysis_position_cells(ANALYSIS, index, count), count, 3);
    read_last(pzl_analysis_shape_sets(ANALYSIS, index, count), count, 1);
    read_last(pzl_snake_joints(SNAKE, count), count, 1);
    read_last(pzl_snake_target(SNAKE, count), count, 3);
    read_last(pzl_snake_first_runs(SNAKE, count), count, 1);
    read_last(pzl_snake_start(SNAKE), &(size_t){1}, 3);
    read_last(pzl_cover_option_items(COVER, index, count), count, 1);
    read_last(pzl_cover_ignored_options(COVER, count), count, 1);
    read_text(pzl_cover_item_name(COVER, index));
    read_text(pzl_cover_option_colour(COVER, index, some_size(3)));
    read_last(pzl_cube_graph_moves(GRAPH, count), count, 1);
    read_last(pzl_cube_graph_depths(GRAPH, count), count, 1);
    read_text(pzl_latin_symbol_name(LATIN, some_number(5)));
    read_text(pzl_latin_note(LATIN, some_number(2), OUT(pzl_latin_note_kind)));
    read_last(pzl_latin_specials(LATIN, count), count, 4);
    const uint64_t *allowed = pzl_latin_allowed(LATIN, count);
    seen = pzl_latin_base(LATIN) + (allowed && count ? (int32_t)allowed[*count - 1] : 0);
    read_text(pzl_latin_catalog_name(index));
    read_text(pzl_pack_catalog_name(index));
    read_text(pzl_snake_catalog_name(index));
    read_text(pzl_pack_name(PACK));
    read_text(pzl_pack_piece_name(PACK, index));
    read_text(pzl_analysis_position_reason(ANALYSIS, index));
    read_text(pzl_cube_move_name(some_number(30)));
    seen = pzl_latin_order(LATIN) + pzl_pack_max_holes(PACK) + !pzl_grid_name(pzl_pack_grid(PACK)) +
           pzl_pack_piece_count(PACK) + pzl_pack_colour_fit(PACK, some_number(3), some_number(3)) +
           pzl_pack_piece_min_copies(PACK, index) + pzl_pack_piece_max_copies(PACK, index) +
           pzl_pack_piece_freedom(PACK, index) + pzl_has_feature(some_number(7)) + pzl_version() +
           pzl_cube_is_solved(CUBE) + pzl_snake_get_rules(SNAKE) + pzl_core_count();
}

static void call_anything(void) {
    static void (*const groups[])(void) = {
        call_latin,    call_pack,     call_snake,   call_cube,   call_graph,        call_getters,
        call_solution, call_options,  call_options, call_run,    call_run,          call_design,
        call_assembly, call_analysis, call_cover,   call_saving, call_latin_in_bulk};
    if (below(60))
        groups[below(PZI_COUNT_OF(groups))]();
    else
        call_costly();
}

START_TEST(random_calls_do_no_harm) {
    const int64_t blocks = live_blocks();
    seed_arguments(_i);
    for (int i = 0; i < CALLS; i++) {
        call_anything();
        drop_arguments();
    }
    free_handles(&world);
    free(saved.text);
    saved = (captured){0};
    const int64_t leaked = live_blocks() - blocks;
    ck_assert_int_eq(leaked, 0);
    ck_assert_int_gt(successes, CALLS / 8);
}

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("sequences", &tests);
    tcase_add_loop_test(tests, random_calls_do_no_harm, 0, SEQUENCES);
    return suite;
}
