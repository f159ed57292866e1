/* The properties of a cube, for the targets of both its readers. */
#include <stdlib.h>

#include "fuzz/properties.h"

void try_cube(pzl_cube cube) {
    char stickers[PZL_CUBE_STICKERS + 1];
    pzl_cube copy = -1;
    require_ok(pzl_cube_to_stickers(cube, stickers, &fuzz_error));
    require_ok(pzl_cube_from_stickers(stickers, PZL_CUBE_STICKERS, &copy, &fuzz_error));
    require(copy == cube);

    output net = {0};
    require_ok(pzl_cube_write(cube, PZL_FORMAT_TEXT, keep, &net, &fuzz_error));
    require_ok(pzl_cube_from_stickers(net.bytes, net.length, &copy, &fuzz_error));
    require(copy == cube);
    free(net.bytes);
    require_ok(pzl_cube_write(cube, cube % (PZL_FORMAT_SVG + 1), discard, SOME_ROOM, &fuzz_error));
}
