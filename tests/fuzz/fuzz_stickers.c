/* Cube stickers, in a line or as a net. */
#include "fuzz/properties.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    pzl_cube cube = -1;
    if (succeeded(pzl_cube_from_stickers((const char *)data, size, &cube, &fuzz_error)))
        try_cube(cube);
    return 0;
}
