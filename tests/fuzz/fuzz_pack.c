/* The text format of packing problems. */
#include <strings.h>

#include "fuzz/properties.h"

/* Generating thousands of shapes, as `polycubes 8` asks, would starve the fuzzer. */
static bool may_ask_for_large_set(const char *text, size_t size) {
    bool in_statement = false;
    for (size_t i = 0; i < size; i++) {
        if (size - i >= 4 && strncasecmp(text + i, "poly", 4) == 0) in_statement = true;
        if (!in_statement || text[i] < '1' || text[i] > '9') continue;
        if (text[i] > '5' || (i + 1 < size && text[i + 1] == '0')) return true;
        in_statement = false;
    }
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (may_ask_for_large_set((const char *)data, size)) return 0;
    pzl_pack *pack = NULL;
    if (succeeded(pzl_pack_from_text((const char *)data, size, 0, &pack, &fuzz_error)))
        try_pack(pack, size);
    else
        require(pack == NULL);
    pzl_pack_free(pack);
    return 0;
}
