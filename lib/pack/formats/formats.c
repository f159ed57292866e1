/* Picks the reader by what the bytes look like, and the writer by the format asked for. */
#include "pack/formats/formats.h"
#include "pack/formats/dlx_writer.h"

#include <stdlib.h>

#include "core/array.h"
#include "grid/drawing.h"
#include "pack/formats/letter_rows.h"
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

static size_t count_placed(const pzl_pack *pack) {
    size_t count = 0;
    for (size_t i = 0; i < pack->piece_count; i++) count += pack->pieces[i].placed_count;
    return count;
}

static bool touches_own_piece(const pzl_pack *pack, size_t cell) {
    static const pzi_cell steps[] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                     {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
    for (size_t i = 0; i < PZI_COUNT_OF(steps); i++) {
        const int32_t next =
            pzi_shape_find(&pack->target, pzi_cell_add(pack->target.cells[cell], steps[i]));
        if (next >= 0 && pack->placed[2 * next] == pack->placed[2 * cell]) return true;
    }
    return false;
}

/* Any few words would pass for a drawing, but in a real one most cells touch their own piece. */
static bool looks_assembled(const pzl_pack *pack) {
    size_t touching = 0;
    for (size_t cell = 0; cell < pack->target.count; cell++)
        touching += touches_own_piece(pack, cell);
    return count_placed(pack) > 1 && 3 * touching >= 2 * pack->target.count;
}

static bool has_rows_of_letters(pzi_lines lines) {
    size_t rows = 0;
    while (pzi_lines_next(&lines)) {
        const pzi_line_kind kind = pzi_letter_line_kind(lines.line);
        if (kind != PZI_LINE_ROW && kind != PZI_LINE_DAMAGED) continue;
        const unsigned char first = (unsigned char)*pzi_drawing_content(lines.line).start;
        rows += (pzi_is_letter(first) || pzi_is_digit(first)) && !pzi_drawing_starts(lines.line);
    }
    return rows > 1;
}

/* Text with no target is a letter drawing only if it plainly is one, or was plainly meant as one.
 * Otherwise the reader of our own format says what it lacks. */
static pzl_status read_drawing_or_refuse(pzi_span text, pzi_lines lines, pzl_pack **out,
                                         pzl_error **error) {
    pzi_letter_rows rows;
    pzi_letter_rows_find(lines, &rows, NULL);
    if (rows.has_heading) return pzi_pack_read_letters(lines, out, error);
    const pzl_status status = pzi_pack_read_letters(lines, out, NULL);
    if (status == PZL_ERROR_MEMORY) return pzi_fail_memory(error);
    if (status == PZL_OK && looks_assembled(*out)) return PZL_OK;
    pzl_pack_free(*out);
    *out = NULL;
    if (status < 0 && has_rows_of_letters(lines) && !pzi_pack_has_statement(lines))
        return pzi_pack_read_letters(lines, out, error);
    return pzi_pack_read_text(text, out, error);
}

static pzl_status read_problem(pzi_span text, pzi_lines lines, pzl_pack **out, pzl_error **error) {
    if (pzi_pack_is_own_format(lines)) return pzi_pack_read_text(text, out, error);
    PZI_TRY(pzi_pack_is_puz(lines) ? pzi_pack_read_puz(lines, out, error)
                                   : read_drawing_or_refuse(text, lines, out, error));
    pzl_pack_clear_placed(*out);
    return PZL_OK;
}

static pzl_status read_assembly(pzi_span text, pzi_lines lines, pzl_pack **out, pzl_error **error) {
    if (!pzi_pack_is_own_format(lines))
        return pzi_pack_is_puz(lines) ? pzi_pack_read_puz(lines, out, error)
                                      : pzi_pack_read_letters(lines, out, error);
    PZI_TRY(pzi_pack_read_text(text, out, error));
    if (count_placed(*out) > 0) return PZL_OK;
    return pzi_fail(error, PZL_ERROR_NOT_FOUND, "there is no assembly: no piece is placed");
}

static pzl_status read_plain(pzi_span text, size_t problem, size_t assembly, pzl_pack **out,
                             pzl_error **error) {
    if (is_xml(text)) return pzi_pack_read_xmpuzzle(text, problem, assembly, out, error);
    if (problem > 0)
        return pzi_fail(error, PZL_ERROR_NOT_FOUND,
                        "there is no problem %zu: this text holds only problem 0", problem);
    pzi_lines lines;
    PZI_TRY(pzi_lines_open(&lines, text.start, text.length, PZL_PACK_MAX_TEXT, error));
    if (assembly == PZI_NO_ASSEMBLY) return read_problem(text, lines, out, error);
    if (assembly == 0) return read_assembly(text, lines, out, error);
    return pzi_fail(error, PZL_ERROR_NOT_FOUND,
                    "there is no assembly %zu: only a BurrTools file holds several", assembly);
}

static pzl_status read_any(const char *text, size_t length, size_t problem, size_t assembly,
                           pzl_pack **out, pzl_error **error) {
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
    if (status == PZL_OK) status = read_plain(input, problem, assembly, out, error);
    free(plain);
    if (status < 0) {
        pzl_pack_free(*out);
        *out = NULL;
    }
    return status;
}

pzl_status pzl_pack_from_text(const char *text, size_t length, size_t problem, pzl_pack **out,
                              pzl_error **error) {
    return read_any(text, length, problem, PZI_NO_ASSEMBLY, out, error);
}

pzl_status pzl_pack_from_assembly(const char *text, size_t length, size_t problem, size_t assembly,
                                  pzl_pack **out, pzl_error **error) {
    return read_any(text, length, problem, PZI_MIN(assembly, PZI_NO_ASSEMBLY - 1), out, error);
}

pzl_status pzl_pack_write(const pzl_pack *pack, pzl_format format, pzl_sink sink, void *user,
                          pzl_error **error) {
    if (!pack || !sink) return pzi_fail_null(error);
    pzi_writer writer;
    pzi_writer_init(&writer, sink, user);
    switch (format) {
    case PZL_FORMAT_TEXT:
    case PZL_FORMAT_ANSI:
        PZI_TRY(pzi_pack_check_groups(pack, error));
        pzi_pack_write_text(pack, &writer);
        break;
    case PZL_FORMAT_JSON:
        PZI_TRY(pzi_pack_check_groups(pack, error));
        pzi_pack_write_json(pack, &writer);
        break;
    case PZL_FORMAT_SVG:
    case PZL_FORMAT_STL:
        PZI_TRY(pzi_pack_write_pieces(pack, format, &writer, error));
        break;
    case PZL_FORMAT_DLX:
        PZI_TRY(pzi_pack_write_dlx(pack, &writer, error));
        break;
    case PZL_FORMAT_XMPUZZLE:
        return pzl_pack_write_xmpuzzle(pack, NULL, 0, sink, user, error);
    default:
        return pzi_fail_format(error, "a packing problem", format);
    }
    return pzi_writer_finish(&writer, error);
}
