/* Pieces of UTF-8 text, and their characters. Nothing here allocates or depends on the locale. */
#ifndef PZI_CORE_SPAN_H
#define PZI_CORE_SPAN_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Borrowed bytes, with no NUL at the end. */
typedef struct pzi_span {
    const char *start;
    size_t length;
} pzi_span;

static inline void pzi_span_skip(pzi_span *span, size_t bytes) {
    span->start += bytes;
    span->length -= bytes;
}

enum { PZI_BAD_CHARACTER = 0xFFFD };

/* Takes one character off a span that is not empty. A malformed byte is PZI_BAD_CHARACTER. */
uint32_t pzi_span_take(pzi_span *span);
/* Takes the next run of characters that are neither blank nor among the ASCII `separators`. The
 * word is empty when none is left. */
pzi_span pzi_span_take_word(pzi_span *span, const char *separators);

/* Spaces of any width, tabs, and no-break spaces. */
bool pzi_is_blank(uint32_t character);
static inline bool pzi_is_digit(uint32_t character) { return character - '0' <= 9; }
static inline bool pzi_is_control(uint32_t character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0);
}
static inline uint32_t pzi_to_lower(uint32_t character) {
    return character - 'A' < 26 ? character + ('a' - 'A') : character;
}
static inline bool pzi_is_letter(uint32_t character) { return pzi_to_lower(character) - 'a' < 26; }
/* `set` is ASCII. */
static inline bool pzi_is_among(uint32_t character, const char *set) {
    return character && character < 0x80 && strchr(set, (int)character);
}

static inline bool pzi_span_contains(pzi_span span, char byte) {
    return memchr(span.start, byte, span.length);
}

pzi_span pzi_span_of(const char *text);
pzi_span pzi_span_trim(pzi_span span);
/* What stands before the first `mark`, such as that of a comment; with no mark, the whole span. */
pzi_span pzi_span_before(pzi_span span, const char *mark);
size_t pzi_span_characters(pzi_span span);
/* Compares with ASCII letter case ignored. */
bool pzi_span_is(pzi_span span, const char *word);
/* Byte for byte. */
bool pzi_span_equals(pzi_span a, pzi_span b);
/* False unless the whole span is a decimal integer, with an optional sign, that fits. */
bool pzi_span_to_integer(pzi_span span, int64_t *value);
/* How many bytes of a span to quote in a message, with "%.*s": a few whole characters. */
int pzi_span_quoted(pzi_span span);

#endif
