/* The properties of a packing problem, for the targets of both its readers. */
#include <stdlib.h>

#include "fuzz/properties.h"

/* A few bytes can ask for a large problem, whose search would starve the fuzzer. */
enum { MOST_CELLS = 256, MOST_CELLS_TO_QUESTION = 64, MOST_PIECES = 40 };

static void check_text(const pzl_pack *pack) {
    output text = {0}, again = {0};
    pzl_pack *copy = NULL;
    require_ok(pzl_pack_write(pack, PZL_FORMAT_TEXT, keep, &text, &fuzz_error));
    require_ok(pzl_pack_from_text(text.bytes, text.length, 0, &copy, &fuzz_error));
    require_ok(pzl_pack_write(copy, PZL_FORMAT_TEXT, keep, &again, &fuzz_error));
    require(same_output(&text, &again));
    /* JSON lists all of a problem, so it shows anything that the text lost. */
    text.length = again.length = 0;
    require_ok(pzl_pack_write(pack, PZL_FORMAT_JSON, keep, &text, &fuzz_error));
    require_ok(pzl_pack_write(copy, PZL_FORMAT_JSON, keep, &again, &fuzz_error));
    require(same_output(&text, &again));
    pzl_pack_free(copy);
    free(text.bytes);
    free(again.bytes);
}

static void check_xmpuzzle(const pzl_pack *pack) {
    output xml = {0};
    const pzl_status status = pzl_pack_write(pack, PZL_FORMAT_XMPUZZLE, keep, &xml, &fuzz_error);
    require_ok_or(status, PZL_ERROR_UNSUPPORTED);
    if (status == PZL_OK && pzl_has_feature(PZL_FEATURE_EXPAT)) {
        pzl_pack *copy = NULL;
        require_ok(pzl_pack_from_text(xml.bytes, xml.length, 0, &copy, &fuzz_error));
        size_t cells = 0, copied_cells = 0;
        pzl_pack_target(pack, &cells);
        pzl_pack_target(copy, &copied_cells);
        require(cells == copied_cells);
        pzl_pack_free(copy);
    }
    free(xml.bytes);
}

void try_pack(const pzl_pack *pack, size_t variety) {
    check_text(pack);
    size_t cells = 0;
    pzl_pack_target(pack, &cells);
    if (cells > MOST_CELLS || pzl_pack_piece_count(pack) > MOST_PIECES) return;
    check_xmpuzzle(pack);
    const pzl_format solid = variety % 2 ? PZL_FORMAT_SVG : PZL_FORMAT_STL;
    succeeded(pzl_pack_write(pack, solid, discard, SOME_ROOM, &fuzz_error));

    const pzl_status diagnosis = pzl_pack_diagnose(pack, &fuzz_error);
    require_ok_or(diagnosis, PZL_ERROR_IMPOSSIBLE);
    pzl_search *search = NULL;
    require_ok(pzl_pack_search(pack, &search, &fuzz_error));
    try_search(search, diagnosis, variety);
    if (cells <= MOST_CELLS_TO_QUESTION) try_pack_question(pack, variety);
}
