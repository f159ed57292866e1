#include "core/span.h"

/* The C library's decoder follows the locale, which belongs to the caller. */
uint32_t pzi_span_take(pzi_span *span) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)span->start;
    const size_t available = span->length;
    pzi_span_skip(span, 1);
    if (bytes[0] < 0x80) return bytes[0];
    const size_t length = 2 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || length > available) return PZI_BAD_CHARACTER;
    uint32_t character = bytes[0] & 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if (bytes[i] >> 6 != 2) return PZI_BAD_CHARACTER;
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < smallest[length] || character > 0x10FFFF || surrogate) return PZI_BAD_CHARACTER;
    pzi_span_skip(span, length - 1);
    return character;
}

bool pzi_is_blank(uint32_t character) {
    if (character < 0x80)
        return character == ' ' || character == '\t' || character == '\v' || character == '\f';
    return character == 0xA0 || (character >= 0x2000 && character <= 0x200B) ||
           character == 0x202F || character == 0x205F || character == 0x3000 || character == 0xFEFF;
}

/* Takes characters for as long as being a separator equals `separating`. */
static void take_while(pzi_span *span, const char *separators, bool separating) {
    for (pzi_span ahead = *span; ahead.length; *span = ahead) {
        const uint32_t character = pzi_span_take(&ahead);
        const bool listed = *separators && pzi_is_among(character, separators);
        if ((listed || pzi_is_blank(character)) != separating) return;
    }
}

static bool is_visible_ascii(char byte) { return byte > ' ' && byte <= '~'; }

/* The usual word needs no decoding. False, with nothing taken, at any other. */
static bool take_ascii_word(pzi_span *span, pzi_span *word) {
    const char *end = span->start + span->length;
    const char *first = span->start;
    while (first < end && *first == ' ') first++;
    const char *last = first;
    while (last < end && is_visible_ascii(*last)) last++;
    if (last < end && *last != ' ') return false;
    *word = (pzi_span){first, (size_t)(last - first)};
    *span = (pzi_span){last, (size_t)(end - last)};
    return true;
}

pzi_span pzi_span_take_word(pzi_span *span, const char *separators) {
    pzi_span word;
    if (!separators && span->length && take_ascii_word(span, &word)) return word;
    if (!separators) separators = "";
    take_while(span, separators, true);
    const char *start = span->start;
    take_while(span, separators, false);
    return (pzi_span){start, (size_t)(span->start - start)};
}

pzi_span pzi_span_of(const char *text) { return (pzi_span){text, strlen(text)}; }

pzi_span pzi_span_trim(pzi_span span) {
    if (span.length && is_visible_ascii(span.start[0]) &&
        is_visible_ascii(span.start[span.length - 1]))
        return span;
    take_while(&span, "", true);
    pzi_span trimmed = {span.start, 0};
    while (span.length)
        if (!pzi_is_blank(pzi_span_take(&span)))
            trimmed.length = (size_t)(span.start - trimmed.start);
    return trimmed;
}

pzi_span pzi_span_before(pzi_span span, const char *mark) {
    const size_t length = strlen(mark);
    for (size_t at = 0; at + length <= span.length; at++) {
        const char *first = memchr(span.start + at, *mark, span.length - length - at + 1);
        if (!first) break;
        at = (size_t)(first - span.start);
        if (memcmp(first, mark, length) == 0) return (pzi_span){span.start, at};
    }
    return span;
}

size_t pzi_span_characters(pzi_span span) {
    size_t count = 0;
    for (; span.length; count++) pzi_span_take(&span);
    return count;
}

bool pzi_span_equals(pzi_span a, pzi_span b) {
    return a.length == b.length && (!a.length || memcmp(a.start, b.start, a.length) == 0);
}

bool pzi_span_is(pzi_span span, const char *word) {
    if (strlen(word) != span.length) return false;
    for (size_t i = 0; i < span.length; i++)
        if (pzi_to_lower((unsigned char)span.start[i]) != pzi_to_lower((unsigned char)word[i]))
            return false;
    return true;
}

bool pzi_span_to_integer(pzi_span span, int64_t *value) {
    const bool negative = span.length && *span.start == '-';
    if (negative || (span.length && *span.start == '+')) pzi_span_skip(&span, 1);
    int64_t magnitude = 0;
    for (size_t i = 0; i < span.length; i++) {
        const int digit = span.start[i] - '0';
        if (digit < 0 || digit > 9 || magnitude > (INT64_MAX - digit) / 10) return false;
        magnitude = magnitude * 10 + digit;
    }
    *value = negative ? -magnitude : magnitude;
    return span.length > 0;
}

int pzi_span_quoted(pzi_span span) {
    enum { MOST_CHARACTERS = 32 };
    const char *start = span.start;
    for (int i = 0; i < MOST_CHARACTERS && span.length; i++) pzi_span_take(&span);
    return (int)(span.start - start);
}
