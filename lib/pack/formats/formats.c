/* Picks the reader by what the bytes look like, and the writer by the format asked for. */
#include "pack/formats/formats.h"

#include <stdlib.h>

#include "pack/view/pieces.h"

static bool is_xml(pzi_span text) {
    while (text.length) {
        const uint32_t character = pzi_span_take(&text);
        if (!pzi_is_blank(character) && character != '\n' && character != '\r') {
            return character == '<';
        }
    }
    return false;
}

static pzl_status read_plain(pzi_span text, size_t problem, pzl_pack **out, pzl_error **error) {
    if (is_xml(text)) return pzi_pack_read_xmpuzzle(text, problem, out, error);
    if (problem == 0) return pzi_pack_read_text(text, out, error);
    return pzi_fail(error, PZL_ERROR_NOT_FOUND,
                    "there is no problem %zu: this text holds only problem 0", problem);
}

pzl_status pzl_pack_from_text(const char *text, size_t length, size_t problem, pzl_pack **out,
                              pzl_error **error) {
    if (out) *out = NULL;
    if (!text || !out) return pzi_fail_null(error);
    if (length > PZL_PACK_MAX_TEXT) {
        return pzi_fail(error, PZL_ERROR_TOO_LARGE, "the input has %zu bytes; the limit is %d",
                        length, PZL_PACK_MAX_TEXT);
    }
    pzi_span input = {text, length};
    char *plain = NULL;
    pzl_status status = PZL_OK;
    if (pzi_is_gzip(input)) {
        status = pzi_gunzip(input, &plain, &length, error);
        input = (pzi_span){plain, length};
    }
    if (status == PZL_OK) status = read_plain(input, problem, out, error);
    free(plain);
    if (status < 0) {
        pzl_pack_free(*out);
        *out = NULL;
    }
    return status;
}

pzl_status pzl_pack_write(const pzl_pack *pack, pzl_format format, pzl_sink sink, void *user,
                          pzl_error **error) {
    if (!pack || !sink) return pzi_fail_null(error);
    pzi_writer writer;
    pzi_writer_init(&writer, sink, user);
    switch (format) {
    case PZL_FORMAT_TEXT:
    case PZL_FORMAT_ANSI:
        pzi_pack_write_text(pack, &writer);
        break;
    case PZL_FORMAT_JSON:
        pzi_pack_write_json(pack, &writer);
        break;
    case PZL_FORMAT_SVG:
    case PZL_FORMAT_STL:
        PZI_TRY(pzi_pack_write_pieces(pack, format, &writer, error));
        break;
    case PZL_FORMAT_XMPUZZLE:
        return pzl_pack_write_xmpuzzle(pack, NULL, 0, sink, user, error);
    default:
        return pzi_fail_format(error, "a packing problem", format);
    }
    return pzi_writer_finish(&writer, error);
}
