/* Reads moves, by recursive descent:
 *
 *     sequence = { (letter | "(" sequence ")" | "[" sequence ("," | ":") sequence "]"
 *                   | "[" move "]") suffix }
 *     suffix   = [number] [prime] | prime number
 *
 * Brackets are expanded in place in the caller's array. Once that is full the parser only counts,
 * so that the caller learns how much room to bring. */
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/error.h"
#include "core/text.h"
#include "cube/corners.h"
#include "cube/text/timer.h"
#include "cube/text/title.h"

enum { END_OF_TEXT = 0, USUAL_MOVES = 256 };

typedef struct parser {
    pzi_lines lines;
    pzi_span rest;      /* of the line, after the current character */
    const char *at;     /* the current character */
    uint32_t character; /* '\n' between lines */
    pzl_cube_move *moves;
    size_t capacity;
    size_t count;
    pzl_error **error;
} parser;

#define fail_here(p, status, ...)                                                                  \
    pzi_fail_in_line((p)->error, status, &(p)->lines, (p)->at, __VA_ARGS__)

static void advance_line(parser *p) {
    pzi_lines next = p->lines;
    p->character = END_OF_TEXT;
    if (!pzi_lines_next(&next)) return;
    p->lines = next;
    p->rest = next.line;
    p->character = '\n';
}

static inline void advance(parser *p) {
    p->at = p->rest.start;
    if (p->rest.length == 0) {
        advance_line(p);
    } else if ((unsigned char)*p->at < 0x80) {
        p->character = (unsigned char)*p->rest.start++;
        p->rest.length--;
    } else {
        p->character = pzi_span_take(&p->rest);
    }
}

static bool is_prime(uint32_t character) {
    if (character < 0x80) return character == '\'' || character == '`';
    return character == 0xB4 || character == 0x2B9 || character == 0x2BC || character == 0x2018 ||
           character == 0x2019 || character == 0x2032;
}

/* One more than the clockwise move that a letter names, or 0. */
static int32_t letter_code(uint32_t character) {
    static const uint8_t codes[256] = {
        ['U'] = 1 + PZL_CUBE_MOVE_U, ['R'] = 1 + PZL_CUBE_MOVE_R, ['F'] = 1 + PZL_CUBE_MOVE_F,
        ['D'] = 1 + PZL_CUBE_MOVE_D, ['L'] = 1 + PZL_CUBE_MOVE_L, ['B'] = 1 + PZL_CUBE_MOVE_B,
        ['x'] = 1 + PZL_CUBE_MOVE_X, ['y'] = 1 + PZL_CUBE_MOVE_Y, ['z'] = 1 + PZL_CUBE_MOVE_Z,
        ['X'] = 1 + PZL_CUBE_MOVE_X, ['Y'] = 1 + PZL_CUBE_MOVE_Y, ['Z'] = 1 + PZL_CUBE_MOVE_Z};
    return character < 256 ? codes[character] : 0;
}

/* Reads a suffix as a power, which is negative after a prime. */
static inline pzl_status read_power(parser *p, int32_t *power) {
    bool inverted = is_prime(p->character);
    if (inverted) advance(p);
    int32_t times = pzi_is_digit(p->character) ? 0 : 1;
    for (; pzi_is_digit(p->character); advance(p)) {
        times = times * 10 + (int32_t)(p->character - '0');
        if (times == 0) return fail_here(p, PZL_ERROR_INPUT, "a repeat cannot start with 0");
        if (times > PZL_CUBE_MAX_MOVES)
            return fail_here(p, PZL_ERROR_TOO_LARGE, "a repeat is at most %d", PZL_CUBE_MAX_MOVES);
    }
    if (!inverted && is_prime(p->character)) {
        inverted = true;
        advance(p);
    }
    *power = inverted ? -times : times;
    return PZL_OK;
}

static inline pzl_status lengthen(parser *p, uint64_t more) {
    if (p->count + more > PZL_CUBE_MAX_MOVES)
        return fail_here(p, PZL_ERROR_TOO_LARGE, "this makes more than %d moves",
                         PZL_CUBE_MAX_MOVES);
    p->count += more;
    return PZL_OK;
}

static bool all_fit(const parser *p) { return p->count <= p->capacity; }

static void invert_tail(parser *p, size_t start) {
    if (!all_fit(p)) return;
    for (size_t low = start, high = p->count; low < high--; low++) {
        const pzl_cube_move first = p->moves[low];
        p->moves[low] = pzi_cube_move_inverse(p->moves[high]);
        p->moves[high] = pzi_cube_move_inverse(first);
    }
}

/* Appends the moves from `start` to `end`, `times` over. */
static pzl_status append_copies(parser *p, size_t start, size_t end, uint32_t times) {
    const size_t tail = p->count;
    PZI_TRY(lengthen(p, (uint64_t)(end - start) * times));
    if (!all_fit(p)) return PZL_OK;
    for (size_t at = tail; at < p->count; at += end - start)
        memcpy(p->moves + at, p->moves + start, (end - start) * sizeof *p->moves);
    return PZL_OK;
}

static pzl_status append_inverse(parser *p, size_t start, size_t end) {
    const size_t tail = p->count;
    PZI_TRY(append_copies(p, start, end, 1));
    invert_tail(p, tail);
    return PZL_OK;
}

static pzl_status refuse_wide_move(parser *p, pzl_cube_move face) {
    static const char rotations[PZI_CUBE_FACES][3] = {"y", "x", "z", "y'", "x'", "z'"};
    const char *name = pzl_cube_move_name(face);
    return fail_here(
        p, PZL_ERROR_INPUT,
        "%sw is a wide move, for a larger cube: write %s for one layer, or %s for both", name, name,
        rotations[face / 3]);
}

static pzl_status read_move(parser *p) {
    const pzl_cube_move clockwise = letter_code(p->character) - 1;
    int32_t power = 0;
    advance(p);
    if (pzi_to_lower(p->character) == 'w' && clockwise < PZL_CUBE_FACE_TURNS)
        return refuse_wide_move(p, clockwise);
    PZI_TRY(read_power(p, &power));
    const uint32_t quarters = (uint32_t)power % 4;
    if (quarters == 0) return PZL_OK;
    PZI_TRY(lengthen(p, 1));
    if (all_fit(p)) p->moves[p->count - 1] = clockwise + (int32_t)quarters - 1;
    return PZL_OK;
}

static pzl_status refuse_character(parser *p, const char *expected) {
    const uint32_t character = p->character;
    const int length = (int)(p->rest.start - p->at);
    if (character == END_OF_TEXT)
        return fail_here(p, PZL_ERROR_INPUT, "expected %s before the end", expected);
    if (pzi_is_digit(character) || is_prime(character))
        return fail_here(p, PZL_ERROR_INPUT, "\"%.*s\" must directly follow a move or a bracket",
                         length, p->at);
    if (pzi_is_among(character, "urfdlb"))
        return fail_here(
            p, PZL_ERROR_AMBIGUOUS,
            "\"%c\" may mean one layer or a wide move: write a face as a capital, and the "
            "whole cube as x, y or z",
            *p->at);
    return fail_here(p, PZL_ERROR_INPUT, "expected %s, not \"%.*s\"", expected, length, p->at);
}

static pzl_status read_sequence(parser *p, size_t nesting);

/* With A read, reads the rest of [A, B] or [A: B] up to its closing bracket. */
static pzl_status read_second_part(parser *p, size_t start, size_t nesting) {
    const bool commutator = p->character == ',';
    if (!commutator && p->character != ':') return refuse_character(p, "a move, \",\" or \":\"");
    const size_t middle = p->count;
    advance(p);
    PZI_TRY(read_sequence(p, nesting));
    const size_t end = p->count;
    PZI_TRY(append_inverse(p, start, middle));
    return commutator ? append_inverse(p, middle, end) : PZL_OK;
}

/* After a closing bracket, "x3" is how many write a repeat, and it is also a rotation. */
static pzl_status check_for_times_x(const parser *p) {
    parser ahead = *p;
    if (is_prime(ahead.character)) advance(&ahead);
    while (ahead.character != '\n' && pzi_is_blank(ahead.character)) advance(&ahead);
    if (pzi_to_lower(ahead.character) != 'x') return PZL_OK;
    pzi_span count = {ahead.rest.start, 0};
    while (count.length < ahead.rest.length && pzi_is_digit(count.start[count.length]))
        count.length++;
    if (count.length == 0) return PZL_OK;
    const int digits = pzi_span_quoted(count);
    return fail_here(&ahead, PZL_ERROR_AMBIGUOUS,
                     "\"x%.*s\" after a bracket may be a repeat or a rotation: write (...)%.*s to "
                     "repeat, or (...) (x%.*s) to rotate",
                     digits, count.start, digits, count.start, digits, count.start);
}

/* So is the "x" of "(R U)3x". */
static pzl_status check_for_x_after_count(const parser *p, int32_t power) {
    parser ahead = *p;
    if (abs(power) == 1 || pzi_to_lower(p->character) != 'x') return PZL_OK;
    advance(&ahead);
    if (pzi_is_digit(ahead.character) || is_prime(ahead.character)) return PZL_OK;
    return fail_here(
        p, PZL_ERROR_AMBIGUOUS,
        "\"x\" after a count may mean times or a rotation: write (...)%d to repeat, or "
        "(...)%d x to rotate as well",
        abs(power), abs(power));
}

/* Skips the "*", "^" or multiplication sign of a repeat, which can mean nothing else. */
static void skip_times_sign(parser *p) {
    parser ahead = *p;
    while (ahead.character == ' ') advance(&ahead);
    if (!pzi_is_among(ahead.character, "*^") && ahead.character != 0xD7) return;
    advance(&ahead);
    while (ahead.character == ' ') advance(&ahead);
    if (pzi_is_digit(ahead.character)) *p = ahead;
}

static pzl_status read_brackets(parser *p, size_t nesting) {
    if (nesting > PZL_CUBE_MAX_NESTING)
        return fail_here(p, PZL_ERROR_TOO_LARGE, "brackets nest at most %d deep",
                         PZL_CUBE_MAX_NESTING);
    const bool square = p->character == '[';
    const size_t start = p->count;
    advance(p);
    PZI_TRY(read_sequence(p, nesting));
    /* [U2] is a turn before an algorithm, but [R U] may be a commutator without its comma. */
    const bool lone_turn = p->character == ']' && p->count == start + 1;
    if (square && !lone_turn) PZI_TRY(read_second_part(p, start, nesting));
    if (p->character != (square ? ']' : ')'))
        return refuse_character(p, square ? "a move or \"]\"" : "a move or \")\"");
    advance(p);
    PZI_TRY(check_for_times_x(p));
    skip_times_sign(p);
    int32_t power = 0;
    PZI_TRY(read_power(p, &power));
    PZI_TRY(check_for_x_after_count(p, power));
    if (power < 0) invert_tail(p, start);
    return append_copies(p, start, p->count, (uint32_t)abs(power) - 1);
}

static bool at_comment(const parser *p) {
    return p->character == '#' ||
           (p->character == '/' && p->rest.length > 0 && *p->rest.start == '/');
}

static bool has_prime(pzi_span text) {
    while (text.length)
        if (is_prime(pzi_span_take(&text))) return true;
    return false;
}

/* The "x6" that ends the line "R U R' U' x6" may be a repeat. Only "x2" is a usual rotation,
 * and "x3" from those who write no primes. */
static pzl_status check_for_closing_times_x(const parser *p) {
    if (pzi_to_lower(p->character) != 'x' || p->count == 0) return PZL_OK;
    parser ahead = *p;
    int32_t times = 0;
    advance(&ahead);
    PZI_TRY(read_power(&ahead, &times));
    while (ahead.character != '\n' && pzi_is_blank(ahead.character)) advance(&ahead);
    const bool ends_line =
        ahead.character == '\n' || ahead.character == END_OF_TEXT || at_comment(&ahead);
    if (times < 3 || !ends_line || (times == 3 && !has_prime(p->lines.line))) return PZL_OK;
    return fail_here(p, PZL_ERROR_AMBIGUOUS,
                     "\"x%d\" after the moves may be a repeat or a rotation: write (...)%d to "
                     "repeat, or (x%d) to rotate",
                     times, times, times);
}

/* Outside brackets, punctuation can only separate. */
static bool at_separator(const parser *p, size_t nesting) {
    if (p->character == ' ' || p->character == '\n') return true;
    if (p->character == ',' || p->character == ';') return nesting == 0;
    return p->character != END_OF_TEXT && pzi_is_blank(p->character);
}

/* Stops at the first character that cannot go on with a sequence. */
static pzl_status read_sequence(parser *p, size_t nesting) {
    for (;;) {
        if (letter_code(p->character)) {
            PZI_TRY(check_for_closing_times_x(p));
            PZI_TRY(read_move(p));
        } else if (at_separator(p, nesting)) {
            advance(p);
        } else if (p->character == '(' || p->character == '[') {
            PZI_TRY(read_brackets(p, nesting + 1));
        } else if (at_comment(p)) {
            advance_line(p);
        } else {
            return PZL_OK;
        }
    }
}

/* If the text is a line from a timer, leaves only its scramble to be read. */
static pzl_status narrow_to_scramble(parser *p) {
    while (p->character == '\n' && !pzi_span_trim(p->rest).length) advance_line(p);
    if (p->character == END_OF_TEXT) return PZL_OK;
    const pzi_span scramble = pzi_cube_timer_scramble(p->rest);
    if (!scramble.length) return PZL_OK;
    p->at = p->rest.start;
    p->rest = scramble;
    pzi_span below = p->lines.rest;
    if (!pzi_span_take_word(&below, "\r\n").length) return PZL_OK;
    return fail_here(p, PZL_ERROR_INPUT, "this is a list of scrambles; give one line of it");
}

/* Leaves the number of moves in the parser, whether they fit or not. */
static pzl_status parse(parser *p, const char *text, size_t length) {
    PZI_TRY(pzi_lines_open(&p->lines, text, length, PZL_CUBE_MAX_TEXT, p->error));
    pzi_cube_skip_title(&p->lines);
    p->count = 0;
    advance_line(p);
    PZI_TRY(narrow_to_scramble(p));
    PZI_TRY(read_sequence(p, 0));
    return p->character == END_OF_TEXT ? PZL_OK : refuse_character(p, "a move");
}

pzl_status pzl_cube_parse_moves(const char *text, size_t length, pzl_cube_move *moves,
                                size_t capacity, size_t *count, pzl_error **error) {
    if (!count || (!moves && capacity > 0)) return pzi_fail_null(error);
    *count = 0;
    parser p = {.moves = moves, .capacity = capacity, .error = error};
    PZI_TRY(parse(&p, text, length));
    *count = p.count;
    if (!moves || all_fit(&p)) return PZL_OK;
    return pzi_fail(error, PZL_ERROR_OVERFLOW, "there are %zu moves and room for %zu", p.count,
                    capacity);
}

/* A shortcut for what a batch of scrambles holds: letters with at most one mark each, and spaces.
 * It does not branch on the text, which is random. False for anything else. The moves are stored
 * from index 1. */
static bool parse_plain(const char *text, size_t length, pzl_cube_move *moves, size_t *count) {
    static const uint8_t marks[256] = {[' '] = 4, ['2'] = 1, ['\''] = 2};
    uint32_t strange = 0;
    uint32_t after_letter = 0;
    uint32_t latest = 1; /* one more than the last move */
    size_t found = 0;
    for (size_t i = 0; i < length; i++) {
        const uint32_t code = letter_code((unsigned char)text[i]);
        const uint32_t mark = marks[(unsigned char)text[i]];
        strange |= ((code | mark) == 0) | (mark & 3 & (after_letter - 1));
        after_letter = code != 0;
        found += after_letter;
        latest = (latest & (after_letter - 1)) + code + (mark & 3);
        moves[found] = (pzl_cube_move)latest - 1;
    }
    *count = found;
    return !strange;
}

pzl_status pzl_cube_from_moves(const char *text, size_t length, pzl_cube *out, pzl_error **error) {
    if (!text || !out) return pzi_fail_null(error);
    pzl_cube_move few[USUAL_MOVES];
    size_t count = 0;
    if (length < USUAL_MOVES && parse_plain(text, length, few, &count))
        return pzl_cube_apply(PZL_CUBE_SOLVED, few + 1, count, out, error);

    parser p = {.moves = few, .capacity = USUAL_MOVES, .error = error};
    PZI_TRY(parse(&p, text, length));
    if (all_fit(&p)) return pzl_cube_apply(PZL_CUBE_SOLVED, few, p.count, out, error);

    pzl_cube_move *many = pzi_array_new(p.count, sizeof *many);
    if (!many) return pzi_fail_memory(error);
    p.moves = many;
    p.capacity = p.count;
    pzl_status status = parse(&p, text, length);
    if (status == PZL_OK) status = pzl_cube_apply(PZL_CUBE_SOLVED, many, p.count, out, error);
    free(many);
    return status;
}
