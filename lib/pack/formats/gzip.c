/* Undoes gzip, with a cap on what comes out. */
#include "pack/formats/formats.h"

bool pzi_is_gzip(pzi_span bytes) {
    return bytes.length >= 2 && bytes.start[0] == '\x1F' && bytes.start[1] == '\x8B';
}

#if PZI_HAVE_ZLIB
#define ZLIB_CONST
#include <zlib.h>

#include "core/array.h"

enum { CHUNK = 1 << 16, GZIP_WINDOW = 16 + MAX_WBITS };

static pzl_status inflate_all(z_stream *stream, char **plain, size_t *length, pzl_error **error) {
    const Bytef *start = stream->next_in;
    size_t capacity = 0;
    for (;;) {
        char *grown = pzi_array_grow(*plain, &capacity, *length + CHUNK, 1);
        if (!grown) return pzi_fail_memory(error);
        *plain = grown;
        stream->next_out = (Bytef *)grown + *length;
        stream->avail_out = CHUNK;
        const int result = inflate(stream, Z_NO_FLUSH);
        *length += CHUNK - stream->avail_out;
        const size_t used = (size_t)(stream->next_in - start);
        if (*length > PZL_PACK_MAX_TEXT) {
            return pzi_fail(error, PZL_ERROR_TOO_LARGE,
                            "the gzip data inflates past the limit of %d bytes at its byte %zu",
                            PZL_PACK_MAX_TEXT, used);
        }
        if (result == Z_STREAM_END) {
            /* A gzip file is a run of members; like gzip, ignore any padding after the last. */
            if (!pzi_is_gzip((pzi_span){(const char *)stream->next_in, stream->avail_in}))
                return PZL_OK;
            inflateReset(stream);
        } else if (result == Z_MEM_ERROR) {
            return pzi_fail_memory(error);
        } else if (result != Z_OK) {
            return pzi_fail(error, PZL_ERROR_INPUT, "the gzip data is %s at byte %zu",
                            result == Z_BUF_ERROR ? "cut off" : "damaged", used);
        }
    }
}

pzl_status pzi_gunzip(pzi_span bytes, char **plain, size_t *length, pzl_error **error) {
    *plain = NULL;
    *length = 0;
    z_stream stream = {.next_in = (const Bytef *)bytes.start, .avail_in = (uInt)bytes.length};
    if (inflateInit2(&stream, GZIP_WINDOW) != Z_OK) return pzi_fail_memory(error);
    const pzl_status status = inflate_all(&stream, plain, length, error);
    inflateEnd(&stream);
    return status;
}

#else

pzl_status pzi_gunzip(pzi_span bytes, char **plain, size_t *length, pzl_error **error) {
    (void)bytes;
    *plain = NULL;
    *length = 0;
    return pzi_fail(error, PZL_ERROR_UNSUPPORTED,
                    "this libpuzzle was built without zlib; gunzip the file first");
}

#endif
