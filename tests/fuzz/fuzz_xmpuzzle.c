/* BurrTools files, plain or gzipped, and each of their first problems. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/properties.h"

enum { MOST_PROBLEMS = 3, GZIP_FIRST_BYTE = 0x1F };

#if PZI_HAVE_ZLIB
#define ZLIB_CONST
#include <zlib.h>

/* A mutation seldom keeps a checksum right, so plain input is also gzipped here. */
static void check_gzipped(const uint8_t *data, size_t size, pzl_status plain_status) {
    enum { SMALL_GZIP_WINDOW = 16 + 9 };
    z_stream stream = {.next_in = data, .avail_in = (uInt)size};
    require(deflateInit2(&stream, 1, Z_DEFLATED, SMALL_GZIP_WINDOW, 1, Z_DEFAULT_STRATEGY) == Z_OK);
    stream.avail_out = (uInt)deflateBound(&stream, size);
    Bytef *gzipped = stream.next_out = malloc(stream.avail_out);
    require(deflate(&stream, Z_FINISH) == Z_STREAM_END);
    pzl_pack *pack = NULL;
    require(pzl_pack_from_text((const char *)gzipped, stream.total_out, 0, &pack, &fuzz_error) ==
            plain_status);
    pzl_pack_free(pack);
    deflateEnd(&stream);
    free(gzipped);
}
#endif

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* Other text is for fuzz_pack.c. */
    if (size == 0 || (data[0] != GZIP_FIRST_BYTE && !memchr(data, '<', size < 8 ? size : 8)))
        return 0;
    pzl_status status = PZL_OK;
    for (size_t problem = 0; problem < MOST_PROBLEMS && status == PZL_OK; problem++) {
        pzl_pack *pack = NULL;
        status = pzl_pack_from_text((const char *)data, size, problem, &pack, &fuzz_error);
        if (succeeded(status)) try_pack(pack, size);
        pzl_pack_free(pack);
#if PZI_HAVE_ZLIB
        if (problem == 0 && data[0] != GZIP_FIRST_BYTE) check_gzipped(data, size, status);
#endif
    }
    return 0;
}
