#include "latin/problems.h"

#include <stdlib.h>
#include <string.h>

pzl_latin *latin_of(const char *text, pzl_latin_content content) {
    pzl_latin *latin = NULL;
    const pzl_status status = pzl_latin_from_text(text, strlen(text), content, &latin, &test_error);
    ck_assert_msg(status == PZL_OK, "%.200s: %s", text, pzl_error_message(test_error));
    return latin;
}

pzl_latin *latin_named(const char *name) {
    pzl_latin *latin = NULL;
    assert_ok(pzl_latin_from_catalog(name, &latin, &test_error));
    return latin;
}

char *latin_text(const pzl_latin *latin, pzl_format format) {
    captured output = {0};
    assert_ok(pzl_latin_write(latin, format, capture, &output, &test_error));
    return output.text;
}

static void add_random_layer(pzi_random *random, pzl_latin *latin, size_t layer) {
    const uint32_t order = (uint32_t)pzl_latin_order(latin);
    const uint32_t cells = order * order;
    if (!cells) abort();
    const uint32_t style = pzi_random_below(random, 3);
    int32_t regions[PZL_LATIN_MAX_ORDER] = {0};
    for (uint32_t cell = 0; cell < cells; cell++)
        regions[cell] = style ? (int32_t)((cell / order * (style - 1) + cell) % order)
                              : (int32_t)pzi_random_below(random, 2 * order) - 1;
    for (uint32_t swaps = pzi_random_below(random, 3); swaps; swaps--) {
        int32_t *one = &regions[pzi_random_below(random, cells)];
        int32_t *other = &regions[pzi_random_below(random, cells)];
        const int32_t region = *one;
        *one = *other;
        *other = region;
    }
    assert_ok(pzl_latin_add_regions(latin, regions, cells, &test_error));
    /* Few symbols, so that specials meet. One on its own region is refused, which is as good. */
    for (uint32_t specials = pzi_random_below(random, 2) * 8; specials; specials--) {
        const int32_t region = (int32_t)pzi_random_below(random, order + style % 2);
        const int32_t symbol = (int32_t)pzi_random_below(random, 2);
        pzl_latin_add_special(latin, layer, region, symbol, pzi_random_below(random, cells), NULL);
    }
}

pzl_latin *random_latin(pzi_random *random, size_t order) {
    const uint32_t cells = (uint32_t)(order * order);
    pzl_latin *latin = NULL;
    assert_ok(pzl_latin_new(order, NULL, &latin, &test_error));
    const uint32_t layers = pzi_random_below(random, 3);
    for (size_t layer = 0; layer < layers; layer++) add_random_layer(random, latin, layer);
    for (uint32_t givens = pzi_random_below(random, 4); givens; givens--) {
        const int32_t symbol = (int32_t)pzi_random_below(random, (uint32_t)order);
        assert_ok(pzl_latin_set_given(latin, pzi_random_below(random, cells), symbol, &test_error));
    }
    for (uint32_t limits = pzi_random_below(random, 3); limits; limits--) {
        static const int32_t symbols[] = {1, 0, 1};
        const size_t count = pzi_random_below(random, 4);
        assert_ok(pzl_latin_set_allowed(latin, pzi_random_below(random, cells), symbols, count,
                                        &test_error));
    }
    return latin;
}

int decide(const pzl_latin *latin, pzl_search *search, pzl_goal goal) {
    assert_ok(pzl_search_reset(search, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_GOAL, goal, &test_error));
    int32_t previous[PZL_LATIN_MAX_ORDER * PZL_LATIN_MAX_ORDER];
    const pzl_solution *solution = NULL;
    int found = 0;
    pzl_status status = PZL_OK;
    while ((status = pzl_search_next(search, PZL_NO_BUDGET, &solution, NULL)) == PZL_SOLUTION) {
        size_t count = 0;
        const int32_t *values = pzl_solution_values(solution, &count);
        assert_ok(pzl_latin_check(latin, values, count, NULL, &test_error));
        ck_assert(!found++ || memcmp(previous, values, count * sizeof *values) != 0);
        memcpy(previous, values, count * sizeof *values);
    }
    ck_assert_int_eq(status,
                     found == (goal == PZL_GOAL_ONE ? 1 : 2) ? PZL_GOAL_MET : PZL_EXHAUSTED);
    return found;
}
