/* Tells one cube on several lines from a cube on each line. The rows of a net also read as moves,
 * so no line can be judged alone. */
#include <libpuzzle/cube.h>

#include "core/text.h"
#include "cube/text/border.h"
#include "cube/text/timer.h"

/* Of one cube, with a few doubled. */
enum { MOST_STICKERS = 28 };

static pzi_span without_comment(pzi_span line) {
    line = pzi_span_before(pzi_span_before(pzi_span_trim(line), "//"), " #");
    if (line.length && *line.start == '#') line.length = 0;
    return pzi_span_before(line, "\t#");
}

static size_t count_letters(pzi_span line, const char *except) {
    size_t letters = 0;
    for (line = without_comment(line); line.length;) {
        const uint32_t character = pzi_to_lower(pzi_span_take(&line));
        letters += pzi_is_letter(character) && !pzi_is_among(character, except);
    }
    return letters;
}

/* True for a blank line too. */
static bool is_border(pzi_span line) {
    while (line.length) {
        const uint32_t character = pzi_span_take(&line);
        if (!pzi_is_blank(character) && !pzi_cube_is_border(character)) return false;
    }
    return true;
}

/* True also for stickers with a mistake. */
static bool is_taken_for_stickers(pzi_span text) {
    pzl_cube cube = PZL_CUBE_SOLVED;
    pzl_cube_notation taken_for = PZL_CUBE_NOTATION_MOVES;
    pzl_cube_from_text(text.start, text.length, PZL_CUBE_NOTATION_AUTO, &cube, &taken_for, NULL);
    return taken_for != PZL_CUBE_NOTATION_MOVES;
}

static bool is_cube(pzi_span stickers) {
    pzl_cube cube = PZL_CUBE_SOLVED;
    return pzl_cube_from_stickers(stickers.start, stickers.length, &cube, NULL) == PZL_OK;
}

/* A heading is words and borders. A line that may be a mistyped scramble is neither. */
static bool is_timer_export(pzi_lines lines, size_t *heading_lines) {
    while (pzi_lines_next(&lines) && !is_cube(lines.line)) {
        if (pzi_cube_timer_scramble(lines.line).length) {
            *heading_lines = lines.number - 1;
            return true;
        }
        if (!is_border(without_comment(lines.line)) && count_letters(lines.line, "urfdlbxyzw") < 2)
            return false;
    }
    return false;
}

static pzl_cube_layout layout_of_stickers(pzi_lines lines) {
    const pzi_span whole = lines.rest;
    size_t letters = 0;
    size_t rows = 0;
    bool starts_with_cube = false;
    while (pzi_lines_next(&lines)) {
        if (is_border(lines.line)) continue;
        const size_t added = count_letters(lines.line, "");
        if (!starts_with_cube && (is_taken_for_stickers(lines.line) || is_cube(lines.line)))
            return PZL_CUBE_LAYOUT_LINES;
        if (starts_with_cube && added > 0) return PZL_CUBE_LAYOUT_CUBE_AND_MORE;
        letters += added;
        rows += added > 0;
        if (letters > MOST_STICKERS) return PZL_CUBE_LAYOUT_LINES;
        const pzi_span so_far = {whole.start, whole.length - lines.rest.length};
        starts_with_cube = starts_with_cube || is_cube(so_far);
    }
    if (starts_with_cube)
        return is_cube(whole) ? PZL_CUBE_LAYOUT_ONE_CUBE : PZL_CUBE_LAYOUT_CUBE_AND_MORE;
    return rows > 1 && is_taken_for_stickers(whole) ? PZL_CUBE_LAYOUT_FAULTY_CUBE
                                                    : PZL_CUBE_LAYOUT_LINES;
}

pzl_cube_layout pzl_cube_find_layout(const char *text, size_t length, size_t *heading_lines) {
    size_t unwanted = 0;
    if (!heading_lines) heading_lines = &unwanted;
    *heading_lines = 0;
    if (!text) return PZL_CUBE_LAYOUT_LINES;
    /* Not pzi_lines_open(): the start of a stream may end in the middle of a character. */
    pzi_lines lines = {
        .rest = {text, length < PZL_CUBE_LAYOUT_BYTES ? length : PZL_CUBE_LAYOUT_BYTES}};
    if (length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0) pzi_span_skip(&lines.rest, 3);
    return is_timer_export(lines, heading_lines) ? PZL_CUBE_LAYOUT_TIMER
                                                 : layout_of_stickers(lines);
}
