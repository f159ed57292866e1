/* Cube moves: both readers agree, and the moves read back from their names. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/properties.h"

enum { MOST_MOVES = 1000 };

static void check_names(const pzl_cube_move *moves, size_t count) {
    output names = {0};
    keep(&names, "", 0);
    for (size_t i = 0; i < count; i++) {
        const char *name = pzl_cube_move_name(moves[i]);
        require(name);
        keep(&names, name, strlen(name));
    }
    pzl_cube_move again[MOST_MOVES];
    size_t again_count = 0;
    require_ok(pzl_cube_parse_moves(names.bytes, names.length, again, MOST_MOVES, &again_count,
                                    &fuzz_error));
    require(again_count == count && memcmp(moves, again, count * sizeof *moves) == 0);
    free(names.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = (const char *)data;
    pzl_cube_move moves[MOST_MOVES];
    size_t count = 0;
    const pzl_status status =
        pzl_cube_parse_moves(text, size, moves, MOST_MOVES, &count, &fuzz_error);
    if (!succeeded(status) && status == PZL_ERROR_OVERFLOW) {
        require(count > MOST_MOVES && count <= PZL_CUBE_MAX_MOVES);
        return 0;
    }
    pzl_cube cube = -1, applied = -1;
    require(pzl_cube_from_moves(text, size, &cube, &fuzz_error) == status);
    if (!succeeded(status)) return 0;
    require_ok(pzl_cube_apply(PZL_CUBE_SOLVED, moves, count, &applied, &fuzz_error));
    require(applied == cube);
    check_names(moves, count);
    try_cube(cube);
    return 0;
}
