#include "pack/sketch.h"

#include <stdlib.h>
#include <string.h>

sketch sketch_of(const char *text) {
    sketch drawn = {0};
    int32_t at[3] = {0};
    for (; *text; text++) {
        if (*text == '#' || *text == '+') {
            ck_assert_uint_lt(drawn.count, SKETCH_MAX_CELLS);
            memcpy(&drawn.cells[3 * drawn.count], at, sizeof at);
            drawn.optional[drawn.count++] = *text == '+';
        }
        at[0] = *text == '/' || *text == '|' ? 0 : at[0] + 1;
        at[1] = *text == '|' ? 0 : at[1] + (*text == '/');
        at[2] += *text == '|';
    }
    return drawn;
}

pzl_pack *sketch_target(const char *text) {
    const sketch drawn = sketch_of(text);
    pzl_pack *pack = NULL;
    assert_ok(pzl_pack_new(drawn.cells, drawn.optional, NULL, drawn.count, &pack, &test_error));
    return pack;
}

pzl_pack *sketch_box(int32_t x, int32_t y, int32_t z) {
    const size_t count = (size_t)x * y * z;
    int32_t *cells = calloc(count, 3 * sizeof *cells);
    for (int32_t i = 0; i < x * y * z; i++) {
        memcpy(&cells[3 * i], (int32_t[3]){i % x, i / x % y, i / x / y}, 3 * sizeof *cells);
    }
    pzl_pack *pack = NULL;
    assert_ok(pzl_pack_new(cells, NULL, NULL, count, &pack, &test_error));
    free(cells);
    return pack;
}

void sketch_piece(pzl_pack *pack, const char *name, const char *text, size_t min, size_t max) {
    const sketch drawn = sketch_of(text);
    assert_ok(pzl_pack_add_piece(pack, name, drawn.cells, NULL, drawn.count, &test_error));
    assert_ok(pzl_pack_set_copies(pack, pzl_pack_piece_count(pack) - 1, min, max, &test_error));
}

void sketch_placed(pzl_pack *pack, size_t piece, const char *text) {
    const sketch drawn = sketch_of(text);
    assert_ok(pzl_pack_add_placed(pack, piece, drawn.cells, drawn.count, &test_error));
}

pzl_pack *sketch_soma(void) {
    static const char *const pieces[] = {"##/#",    "###/#",   "###/.#", "##/.##",
                                         "##/#|.#", "##/#|/#", "##/#|#"};
    pzl_pack *pack = sketch_box(3, 3, 3);
    for (size_t i = 0; i < 7; i++) sketch_piece(pack, NULL, pieces[i], 1, 1);
    return pack;
}

pzl_solution *sketch_solve(pzl_pack *pack) {
    pzl_search *search = NULL;
    assert_ok(pzl_pack_search(pack, &search, &test_error));
    pzl_pack_free(pack);
    return take_first_solution(search);
}
