/* Cube stickers, in a line or as a net; and text that may be stickers, moves or a list of cubes. */
#include "fuzz/properties.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = (const char *)data;
    pzl_cube cube = -1, guessed = -1;
    if (succeeded(pzl_cube_from_stickers(text, size, &cube, &fuzz_error))) try_cube(cube);

    pzl_cube_notation notation = -1;
    const bool is_cube = succeeded(
        pzl_cube_from_text(text, size, PZL_CUBE_NOTATION_AUTO, &guessed, &notation, &fuzz_error));
    if (is_cube && notation != PZL_CUBE_NOTATION_MOVES) require(guessed == cube);

    size_t heading_lines = 0;
    const pzl_cube_layout layout = pzl_cube_find_layout(text, size, &heading_lines);
    require(heading_lines <= size && (heading_lines == 0 || layout == PZL_CUBE_LAYOUT_TIMER));
    return 0;
}
