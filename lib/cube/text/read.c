/* Tells moves from stickers. The two share their letters, so "UUUURRRRFFFFDDDDLLLLBBBB" is both.
 * But nobody writes 20 moves without a prime or a count, so that many bare letters are stickers,
 * even if a few are missing: the message then speaks of stickers. */
#include <libpuzzle/cube.h>

#include "core/error.h"
#include "core/text.h"
#include "cube/text/border.h"
#include "cube/text/stickers.h"
#include "cube/text/title.h"

enum { LEAST_STICKERS = 20 };

/* In bytes, unlike pzi_is_letter(), so that compilers vectorise the loop below. */
static bool is_letter(unsigned char byte) { return (unsigned char)((byte | 0x20) - 'a') < 26; }

static bool is_24_letters(pzi_span text) {
    if (text.length != PZL_CUBE_STICKERS) return false;
    unsigned char letters = 0;
    for (size_t i = 0; i < PZL_CUBE_STICKERS; i++) letters += is_letter(text.start[i]);
    return letters == PZL_CUBE_STICKERS;
}

static bool ends_line(char byte) { return byte == '\n' || byte == '\r'; }

/* A "#" that touches other symbols may be a colour. */
static bool starts_comment(pzi_span text, size_t at) {
    if (text.start[at] == '#') return at == 0 || pzi_is_among(text.start[at - 1], " \t\n\v\f\r");
    return text.start[at] == '/' && at + 1 < text.length && text.start[at + 1] == '/';
}

/* Whether, after a letter, this byte shows moves: it is part of a count, prime or bracket. */
static bool is_move_mark(unsigned char byte) {
    const bool in_wide_prime = byte == 0xE2 || byte == 0xB4 || byte == 0xCA;
    return byte == '\'' || byte == '`' || in_wide_prime || byte == ')' || byte == ']' ||
           pzi_is_digit(byte);
}

/* The bytes of a border, or of the "]" in "[U]", at this place; else 0. */
static size_t frame_bytes(pzi_span text, size_t at) {
    if (text.start[at] == ']') return at >= 2 && text.start[at - 2] == '[';
    pzi_span rest = {text.start + at, text.length - at};
    if ((unsigned char)*rest.start < 0x80 || !pzi_cube_is_border(pzi_span_take(&rest))) return 0;
    return text.length - at - rest.length;
}

static bool looks_like_stickers(pzi_span text) {
    size_t letters = 0;
    size_t others = 0;
    for (size_t i = 0; i < text.length; i++) {
        const unsigned char byte = text.start[i];
        if (is_letter(byte)) {
            letters++;
        } else if (starts_comment(text, i)) {
            while (i + 1 < text.length && !ends_line(text.start[i + 1])) i++;
        } else if (byte > ' ' && frame_bytes(text, i)) {
            i += frame_bytes(text, i) - 1;
        } else if (byte > ' ') {
            if (letters > 0 && is_move_mark(byte)) return false;
            others++;
        }
    }
    return (letters > 0 ? letters : others) >= LEAST_STICKERS;
}

/* The letters of a title would pass for stickers. */
static pzi_span below_title(pzi_span text) {
    if (!memchr(text.start, '\n', text.length) && !memchr(text.start, '\r', text.length))
        return text;
    pzi_lines lines;
    if (pzi_lines_open(&lines, text.start, text.length, PZL_CUBE_MAX_TEXT, NULL) < 0) return text;
    pzi_cube_skip_title(&lines);
    return lines.rest;
}

/* Stickers may mix letters with digits, and then look like moves until they fail as moves. */
static pzl_status read_likely_moves(pzi_span text, pzl_cube *out, pzl_cube_notation *found,
                                    pzl_error **error) {
    pzl_error *mistake = NULL;
    const pzl_status status =
        pzl_cube_from_moves(text.start, text.length, out, error ? &mistake : NULL);
    if (status == PZL_OK) return PZL_OK;
    if (status != PZL_ERROR_MEMORY && pzi_cube_read_stickers(text, out, found, NULL) == PZL_OK) {
        pzl_error_free(mistake);
        return PZL_OK;
    }
    pzi_error_move(error, &mistake);
    return status;
}

pzl_status pzl_cube_from_text(const char *text, size_t length, pzl_cube_notation notation,
                              pzl_cube *out, pzl_cube_notation *found, pzl_error **error) {
    pzl_cube_notation unwanted = PZL_CUBE_NOTATION_MOVES;
    if (!found) found = &unwanted;
    *found = PZL_CUBE_NOTATION_MOVES;
    if (!text || !out) return pzi_fail_null(error);
    if (notation < PZL_CUBE_NOTATION_AUTO || notation > PZL_CUBE_NOTATION_SYMBOLS)
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "there is no notation %d", notation);
    const pzi_span whole = {text, length};
    const bool chooses = notation == PZL_CUBE_NOTATION_AUTO;
    if (notation == PZL_CUBE_NOTATION_MOVES || (chooses && length > PZL_CUBE_MAX_TEXT))
        return pzl_cube_from_moves(text, length, out, error);
    if (chooses && !is_24_letters(whole) && !looks_like_stickers(below_title(whole)))
        return read_likely_moves(whole, out, found, error);
    *found = PZL_CUBE_NOTATION_STICKERS;
    return pzi_cube_read_stickers(whole, out, found, error);
}
