/* Seeded random sequences of calls over the whole API, from inside callbacks too. Whatever the
 * arguments, a call must return a known status, store an error exactly when it fails, and leak
 * nothing; the sanitizers check the rest. The calls on searches and solutions are here. */
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "faults/calls.h"

enum { SEQUENCES = 8, CALLS = 6000 };

static captured saved;

static void call_anything(void);

/* The callbacks of a search may call anything. */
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
