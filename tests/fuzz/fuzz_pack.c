/* The text format of packing problems. */
#include "fuzz/properties.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    pzl_pack *pack = NULL;
    if (succeeded(pzl_pack_from_text((const char *)data, size, 0, &pack, &fuzz_error)))
        try_pack(pack, size);
    else
        require(pack == NULL);
    pzl_pack_free(pack);
    return 0;
}
