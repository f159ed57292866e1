/* One assembly: letter drawings, .puz files, and those that BurrTools files store. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "fuzz/properties.h"

enum { MOST_CELLS = 256, MOST_NODES = 2000, MOST_BYTES = 16 << 20 };

static size_t filled_cells(const pzl_pack *pack) {
    size_t count = 0, filled = 0;
    const int32_t *values = pzl_pack_placed(pack, &count);
    for (size_t i = 0; i < count; i += 2) filled += values[i] >= 0;
    return filled;
}

/* A solid solution's text has a heading, which leaves nothing to guess. */
static void check_reads_back(const pzl_pack *pack, const pzl_solution *solution) {
    output text = {0};
    require_ok(pzl_solution_write(solution, PZL_FORMAT_TEXT, keep, &text, &fuzz_error));
    if (text.length > strlen("Layers") && memcmp(text.bytes, "Layers", strlen("Layers")) == 0) {
        pzl_pack *again = NULL;
        require_ok(pzl_pack_from_assembly(text.bytes, text.length, 0, 0, &again, &fuzz_error));
        require(filled_cells(again) == filled_cells(pack));
        pzl_pack_free(again);
    }
    free(text.bytes);
}

static void take_apart(pzl_pack *pack) {
    pzl_search *search = NULL;
    const pzl_solution *solution = NULL;
    if (!succeeded(pzl_pack_search_disassembly(pack, NULL, 0, &search, &fuzz_error))) return;
    require_ok(pzl_search_set(search, PZL_OPTION_MEMORY_LIMIT, MOST_BYTES, &fuzz_error));
    require(succeeded(pzl_search_next(search, MOST_NODES, &solution, &fuzz_error)));
    if (solution) {
        write_solution(solution);
        check_reads_back(pack, solution);
        pzl_pack_clear_placed(pack);
        succeeded(pzl_pack_write_solutions(pack, &solution, 1, PZL_FORMAT_XMPUZZLE, discard,
                                           SOME_ROOM, &fuzz_error));
    }
    pzl_search_free(search);
}

static bool has_word(const uint8_t *data, size_t size, const char *word) {
    for (size_t i = 0; i + strlen(word) <= size; i++) {
        if (strncasecmp((const char *)data + i, word, strlen(word)) == 0) return true;
    }
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* Generated sets are slow, and are for fuzz_pack.c. */
    if (has_word(data, size, "poly")) return 0;
    pzl_pack *pack = NULL;
    if (!succeeded(pzl_pack_from_assembly((const char *)data, size, 0, 0, &pack, &fuzz_error))) {
        require(pack == NULL);
        return 0;
    }
    size_t cells = 0;
    pzl_pack_target(pack, &cells);
    if (cells <= MOST_CELLS) take_apart(pack);
    pzl_pack_free(pack);
    return 0;
}
