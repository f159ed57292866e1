/* Random calls on Latin squares, one at a time and in bulk. */
#include "core/array.h"
#include "faults/calls.h"

void call_latin(void) {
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

void call_latin_in_bulk(void) { (below(2) ? call_latin_batch : call_latin_reader)(); }
