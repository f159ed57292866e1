/* Snakes: the same text as a whole snake, and as a chain in each notation. */
#include <stdlib.h>

#include "fuzz/properties.h"

/* A few bytes can ask for a large snake, whose search would starve the fuzzer. */
enum { MOST_CELLS = 130, MOST_CUBES_TO_MEND = 12, FEW_EVENTS = 50 };

static void check_text(const pzl_snake *snake) {
    output text = {0}, again = {0};
    pzl_snake *copy = NULL;
    require_ok(pzl_snake_write(snake, PZL_FORMAT_TEXT, keep, &text, &fuzz_error));
    require_ok(pzl_snake_from_text(text.bytes, text.length, &copy, &fuzz_error));
    require_ok(pzl_snake_write(copy, PZL_FORMAT_TEXT, keep, &again, &fuzz_error));
    require(same_output(&text, &again));
    pzl_snake_free(copy);
    free(text.bytes);
    free(again.bytes);
}

/* Changes the snake's chain to what was read back. */
static void check_notation(pzl_snake *snake, pzl_snake_notation notation) {
    output chain = {0}, again = {0};
    size_t cubes = 0;
    pzl_snake_joints(snake, &cubes);
    if (succeeded(pzl_snake_write_chain(snake, notation, keep, &chain, &fuzz_error)) && cubes) {
        const pzl_status status =
            pzl_snake_read_text(snake, chain.bytes, chain.length, notation, &fuzz_error);
        if (succeeded(status))
            require_ok(pzl_snake_write_chain(snake, notation, keep, &again, &fuzz_error));
        /* Digits alone may be runs of one digit each, and bits may leave out the ends. */
        if (notation == PZL_SNAKE_NOTATION_LETTERS) require(same_output(&chain, &again));
    }
    free(chain.bytes);
    free(again.bytes);
}

static int32_t hear(void *events, pzl_snake_event event, size_t depth,
                    pzl_snake_direction direction, const int32_t *cell) {
    require(cell && (event == PZL_SNAKE_EVENT_START) == (depth == 0 && direction < 0));
    return ++*(size_t *)events == FEW_EVENTS;
}

static void try_questions(const pzl_snake *snake, size_t variety) {
    size_t cubes = 0, cells = 0;
    pzl_snake_joints(snake, &cubes);
    pzl_snake_target(snake, &cells);
    const pzl_status diagnosis = pzl_snake_diagnose(snake, &fuzz_error);
    succeeded(diagnosis);
    if (cubes > MOST_CELLS || cells > MOST_CELLS) return;
    succeeded(pzl_snake_write(snake, PZL_FORMAT_SVG, discard, SOME_ROOM, &fuzz_error));
    succeeded(pzl_snake_trace(snake, (int32_t)(variety % 2), hear, &(size_t){0}, &fuzz_error));
    if (cubes <= MOST_CUBES_TO_MEND && cells <= MOST_CUBES_TO_MEND)
        succeeded(pzl_snake_suggest(snake, NULL, 0, discard, SOME_ROOM, &fuzz_error));
    pzl_search *search = NULL;
    if (succeeded(variety % 7 ? pzl_snake_search(snake, &search, &fuzz_error)
                              : pzl_snake_search_census(snake, &search, &fuzz_error))) {
        require_ok(pzl_search_set(search, PZL_OPTION_REVERSAL, variety % 7 == 1, &fuzz_error));
        try_search(search, diagnosis, variety);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = (const char *)data;
    pzl_snake *snake = NULL;
    if (succeeded(pzl_snake_from_text(text, size, &snake, &fuzz_error))) {
        check_text(snake);
        try_questions(snake, size);
    } else {
        require(snake == NULL);
        require_ok(pzl_snake_new(NULL, 0, &snake, &fuzz_error));
    }
    for (pzl_snake_notation notation = PZL_SNAKE_NOTATION_LETTERS;
         notation <= PZL_SNAKE_NOTATION_ONCE; notation++) {
        if (!succeeded(pzl_snake_read_text(snake, text, size, notation, &fuzz_error))) continue;
        check_text(snake);
        check_notation(snake, notation);
    }
    pzl_snake_free(snake);
    return 0;
}
