#include "core/writer.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/array.h"
#include "core/text.h"

static const char replacement_character[] = "\xEF\xBF\xBD";

void pzi_writer_init(pzi_writer *writer, pzl_sink sink, void *user) {
    writer->sink = sink;
    writer->user = user;
    writer->failed = false;
    writer->used = 0;
}

static void flush(pzi_writer *writer) {
    if (writer->used && !writer->failed)
        writer->failed = writer->sink(writer->user, writer->buffer, writer->used) != 0;
    writer->used = 0;
}

pzl_status pzi_writer_finish(pzi_writer *writer, pzl_error **error) {
    flush(writer);
    if (writer->failed) return pzi_fail(error, PZL_ERROR_WRITE, "the output could not be written");
    return PZL_OK;
}

void pzi_write_bytes(pzi_writer *writer, const char *bytes, size_t length) {
    while (length) {
        if (writer->used == PZI_WRITER_BUFFER) flush(writer);
        const size_t part = PZI_MIN(length, PZI_WRITER_BUFFER - writer->used);
        memcpy(writer->buffer + writer->used, bytes, part);
        writer->used += part;
        bytes += part;
        length -= part;
    }
}

void pzi_write(pzi_writer *writer, const char *text) {
    pzi_write_bytes(writer, text, strlen(text));
}

void pzi_write_char(pzi_writer *writer, char character) {
    if (writer->used == PZI_WRITER_BUFFER) flush(writer);
    writer->buffer[writer->used++] = character;
}

void pzi_write_repeated(pzi_writer *writer, char character, size_t count) {
    while (count--) pzi_write_char(writer, character);
}

static void write_digits(pzi_writer *writer, uint64_t value, int min_digits) {
    char backwards[20];
    int count = 0;
    for (; value || count < min_digits; value /= 10) backwards[count++] = (char)('0' + value % 10);
    while (count) pzi_write_char(writer, backwards[--count]);
}

void pzi_write_integer(pzi_writer *writer, int64_t value) {
    if (value < 0) pzi_write_char(writer, '-');
    write_digits(writer, value < 0 ? 0 - (uint64_t)value : (uint64_t)value, 1);
}

void pzi_write_real(pzi_writer *writer, double value, int places) {
    uint64_t scale = 1;
    for (int i = 0; i < places; i++) scale *= 10;
    const double scaled = round(fabs(value) * (double)scale);
    if (!(scaled < 0x1p63)) {
        pzi_writef(writer, "%.0f", value);
        return;
    }
    if (value < 0 && scaled > 0) pzi_write_char(writer, '-');
    write_digits(writer, (uint64_t)scaled / scale, 1);
    uint64_t decimals = (uint64_t)scaled % scale;
    if (!decimals) return;
    for (; decimals % 10 == 0; decimals /= 10) places--;
    pzi_write_char(writer, '.');
    write_digits(writer, decimals, places);
}

void pzi_writef(pzi_writer *writer, const char *format, ...) {
    char text[PZI_WRITER_BUFFER];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= PZI_WRITER_BUFFER)
        writer->failed = true;
    else
        pzi_write_bytes(writer, text, (size_t)length);
}

void pzi_write_json_string(pzi_writer *writer, const char *text) {
    pzi_write_char(writer, '"');
    for (pzi_span rest = pzi_span_of(text); rest.length;) {
        const char *start = rest.start;
        const uint32_t character = pzi_span_take(&rest);
        if (character == '"' || character == '\\') pzi_write_char(writer, '\\');
        if (character < ' ')
            pzi_writef(writer, "\\u%04x", character);
        else if (character == PZI_BAD_CHARACTER)
            pzi_write(writer, replacement_character);
        else
            pzi_write_bytes(writer, start, (size_t)(rest.start - start));
    }
    pzi_write_char(writer, '"');
}

/* NULL if the character can stand for itself. */
static const char *xml_escape(uint32_t character) {
    static const char *const entities[] = {
        ['\t'] = "&#9;", ['\n'] = "&#10;",  ['\r'] = "&#13;", ['"'] = "&quot;",
        ['&'] = "&amp;", ['\''] = "&apos;", ['<'] = "&lt;",   ['>'] = "&gt;"};
    if (character < PZI_COUNT_OF(entities) && entities[character]) return entities[character];
    const bool forbidden = character < ' ' || (character >= 0xFFFD && character <= 0xFFFF);
    return forbidden ? replacement_character : NULL;
}

void pzi_write_xml_text(pzi_writer *writer, const char *text) {
    for (pzi_span rest = pzi_span_of(text); rest.length;) {
        const char *start = rest.start;
        const char *escape = xml_escape(pzi_span_take(&rest));
        if (escape)
            pzi_write(writer, escape);
        else
            pzi_write_bytes(writer, start, (size_t)(rest.start - start));
    }
}

void pzi_write_json_integers(pzi_writer *writer, const int32_t *values, size_t count) {
    pzi_write_char(writer, '[');
    for (size_t i = 0; i < count; i++) {
        if (i) pzi_write_char(writer, ',');
        pzi_write_integer(writer, values[i]);
    }
    pzi_write_char(writer, ']');
}
