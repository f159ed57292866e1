/* Reading a chain takes two steps. The scanner keeps the letters, digits and numbers. Then each
 * notation that they could be in gives a length, and the length that suits the target wins. */
#include "snake/text/notation.h"

#include <stdio.h>
#include <string.h>

#include "core/array.h"

/* Any number from here up is too long for a run. */
enum { HUGE_NUMBER = PZL_SNAKE_MAX_CUBES + 1 };

const char *pzi_snake_notation_name(pzl_snake_notation notation) {
    static const char names[PZI_SNAKE_NOTATIONS][8] = {"chain", "letters", "bits",
                                                       "steps", "shared",  "once"};
    return names[notation];
}

static bool is_separator(uint32_t character) {
    const bool dash = (character >= 0x2010 && character <= 0x2015) || character == 0x2212;
    const bool quote = character >= 0x2018 && character <= 0x201D;
    return dash || quote || pzi_is_blank(character) || pzi_is_among(character, ",;:-_/|()[]{}\"'");
}

/* Why a character cannot come next, or NULL. */
static const char *objection(const pzi_snake_typed *typed, uint32_t symbol) {
    const bool is_letter = pzi_is_among(symbol, "escf");
    if (!is_letter && !pzi_is_digit(symbol))
        return "is no part of a chain, which is numbers or the letters E, S, C and F";
    if (typed->symbol_count > 0 && is_letter != typed->has_letters)
        return "mixes letters and numbers in one chain";
    if (typed->symbol_count > 1 && typed->symbols[typed->symbol_count - 1] == 'e')
        return "follows the E that ends the chain";
    return NULL;
}

pzl_status pzi_snake_scan_chain(pzi_snake_typed *typed, const pzi_lines *lines, pzi_span text,
                                pzl_error **error) {
    bool in_number = false;
    typed->row_count += pzi_span_trim(text).length > 0;
    while (text.length) {
        const char *at = text.start;
        const uint32_t symbol = pzi_to_lower(pzi_span_take(&text));
        if (is_separator(symbol)) {
            in_number = false;
            continue;
        }
        const char *fault = objection(typed, symbol);
        if (fault)
            return pzi_fail_in_line(error, PZL_ERROR_INPUT, lines, at, "'%.*s' %s",
                                    (int)(text.start - at), at, fault);
        if (typed->symbol_count == PZL_SNAKE_MAX_CUBES)
            return pzi_fail_in_line(error, PZL_ERROR_TOO_LARGE, lines, at,
                                    "the chain passes the limit of %d cubes", PZL_SNAKE_MAX_CUBES);
        if (!typed->line) {
            typed->line = lines->number;
            typed->column = pzi_lines_column(lines, at);
        }
        typed->symbols[typed->symbol_count++] = (char)symbol;
        typed->has_letters = !pzi_is_digit(symbol);
        if (typed->has_letters) continue;
        typed->number_count += !in_number;
        in_number = true;
        int32_t *number = &typed->numbers[typed->number_count - 1];
        *number = PZI_MIN(10 * *number + (int32_t)(symbol - '0'), HUGE_NUMBER);
    }
    return PZL_OK;
}

bool pzi_snake_has_numbered_rows(const pzi_snake_typed *typed) {
    enum { FEWEST_ROWS = 5 };
    const int32_t first = typed->numbers[0];
    if (typed->row_count < FEWEST_ROWS || typed->number_count != 2 * typed->row_count || first > 1)
        return false;
    for (size_t row = 0; row < typed->row_count; row++)
        if (typed->numbers[2 * row] != first + (int32_t)row) return false;
    return true;
}

static pzi_span take_chain_word(pzi_span *text) {
    pzi_span word = {text->start, 0};
    while (text->length) {
        const uint32_t character = pzi_span_take(text);
        if (is_separator(character) || pzi_is_among(character, "=.")) break;
        word.length = (size_t)(text->start - word.start);
    }
    return word;
}

static bool is_spelt_with(pzi_span word, const char *symbols) {
    while (word.length)
        if (!pzi_is_among(pzi_to_lower(pzi_span_take(&word)), symbols)) return false;
    return true;
}

/* How much a word looks like part of a chain; 0 for not at all. Packed digits count for less, as
 * years and sizes look like them. */
static size_t chain_likeness(pzi_span word) {
    if (word.length == 1) return is_spelt_with(word, "escf0123456789") ? 2 : 0;
    if (is_spelt_with(word, "01") || is_spelt_with(word, "12345")) return word.length;
    const pzi_span inside = {word.start + 1, word.length - 2};
    return is_spelt_with(word, "escf") && is_spelt_with(inside, "scf") ? 3 * word.length : 0;
}

bool pzi_snake_holds_chain(pzi_span text) {
    enum { ENOUGH = 8 }; /* four runs, three letters in a word, or eight packed digits */
    size_t stretch = 0;
    while (text.length && stretch < ENOUGH) {
        const pzi_span word = take_chain_word(&text);
        if (!word.length) continue;
        const size_t likeness = chain_likeness(word);
        stretch = likeness ? stretch + likeness : 0;
    }
    return stretch >= ENOUGH;
}

/* Run lengths are often typed with nothing between them, as in 2112121. */
static void split_packed_numbers(pzi_snake_typed *typed) {
    bool packed = typed->number_count == 1 && typed->symbol_count > 2;
    for (size_t i = 0; i < typed->number_count; i++) packed |= typed->numbers[i] == HUGE_NUMBER;
    if (!packed) return;
    typed->number_count = typed->symbol_count;
    for (size_t i = 0; i < typed->symbol_count; i++) typed->numbers[i] = typed->symbols[i] - '0';
}

typedef struct reading {
    pzl_snake_notation notation;
    bool omits_ends;   /* a symbol per joint, not per cube */
    size_t cube_count; /* 0 if the chain cannot be in this notation */
} reading;

static int32_t steps_of_run(const pzi_snake_typed *typed, pzl_snake_notation notation, size_t run,
                            bool closed) {
    const bool counts_first_cube = notation == PZL_SNAKE_NOTATION_SHARED ||
                                   (notation == PZL_SNAKE_NOTATION_ONCE && run == 0 && !closed);
    return typed->numbers[run] - counts_first_cube;
}

static size_t cubes_in_runs(const pzi_snake_typed *typed, pzl_snake_notation notation,
                            bool closed) {
    size_t cubes = closed ? 0 : 1;
    for (size_t run = 0; run < typed->number_count; run++) {
        const int32_t steps = steps_of_run(typed, notation, run, closed);
        if (steps < 1) return 0;
        cubes += steps;
    }
    return cubes;
}

static size_t cubes_in(const pzi_snake_typed *typed, reading as, bool closed) {
    if (typed->has_letters != (as.notation == PZL_SNAKE_NOTATION_LETTERS)) return 0;
    if (as.notation >= PZL_SNAKE_NOTATION_STEPS) return cubes_in_runs(typed, as.notation, closed);
    for (size_t i = 0; i < typed->symbol_count; i++) {
        const char symbol = typed->symbols[i];
        if (typed->has_letters ? as.omits_ends && symbol == 'e' : symbol > '1') return 0;
    }
    return typed->symbol_count + (as.omits_ends ? 2 : 0);
}

static pzl_snake_joint joint_of(char symbol) {
    if (symbol == 's' || symbol == '0') return PZL_SNAKE_JOINT_STRAIGHT;
    return symbol == 'c' || symbol == '1' ? PZL_SNAKE_JOINT_CORNER : PZL_SNAKE_JOINT_FREE;
}

static void spell_out(pzi_snake_typed *typed, reading as, bool closed) {
    int32_t *joints = typed->joints;
    if (as.notation < PZL_SNAKE_NOTATION_STEPS) {
        for (size_t i = 0; i < typed->symbol_count; i++)
            joints[i + as.omits_ends] = joint_of(typed->symbols[i]);
    } else {
        for (size_t run = 0, cube = 0; run < typed->number_count; run++) {
            joints[cube] = PZL_SNAKE_JOINT_CORNER;
            cube += steps_of_run(typed, as.notation, run, closed);
        }
    }
    if (!closed && (as.omits_ends || !typed->has_letters))
        joints[0] = joints[as.cube_count - 1] = PZL_SNAKE_JOINT_FREE;
}

static bool suits(const pzl_snake *snake, reading as) {
    const size_t volume = snake->target.count;
    if (!pzi_snake_fills(snake)) return !as.omits_ends && (!volume || as.cube_count <= volume);
    return as.cube_count == pzi_snake_volume_for(snake, as.cube_count);
}

typedef struct readings {
    reading list[PZI_SNAKE_NOTATIONS + 1];
    size_t count;
} readings;

static readings possible_readings(const pzl_snake *snake, const pzi_snake_typed *typed,
                                  pzl_snake_notation asked) {
    const bool closed = pzi_snake_is_closed(snake);
    const bool guessing = asked == PZL_SNAKE_NOTATION_AUTO;
    readings found = {0};
    for (int32_t notation = PZL_SNAKE_NOTATION_LETTERS; notation < PZI_SNAKE_NOTATIONS;
         notation++) {
        /* In a loop, cubes counted once are steps. */
        if (guessing ? closed && notation == PZL_SNAKE_NOTATION_ONCE : notation != asked) continue;
        reading as = {.notation = notation};
        as.cube_count = cubes_in(typed, as, closed);
        if (as.cube_count) found.list[found.count++] = as;
        if (!guessing || closed || notation >= PZL_SNAKE_NOTATION_STEPS) continue;
        as.omits_ends = true;
        as.cube_count = cubes_in(typed, as, closed);
        if (as.cube_count && suits(snake, as)) found.list[found.count++] = as;
    }
    return found;
}

static pzl_status refuse_readings(const pzl_snake *snake, const pzi_snake_typed *typed,
                                  const readings *listed, bool they_suit, pzl_error **error) {
    char lengths[160] = "";
    for (size_t i = 0; i < listed->count; i++) {
        const size_t used = strlen(lengths);
        const char *joiner = i == 0 ? "" : i + 1 < listed->count ? ", " : " or ";
        snprintf(lengths + used, sizeof lengths - used, "%s%zu%s as \"%s\"", joiner,
                 listed->list[i].cube_count, i == 0 ? " cubes" : "",
                 pzi_snake_notation_name(listed->list[i].notation));
    }
    if (!they_suit && snake->target.count)
        return pzi_fail_at(error, PZL_ERROR_INPUT, typed->line, typed->column,
                           "the chain has %s, but the target has %zu cells", lengths,
                           snake->target.count);
    return pzi_fail_at(error, PZL_ERROR_AMBIGUOUS, typed->line, typed->column,
                       "the chain has %s%s; name its notation%s", lengths,
                       they_suit ? "" : ", which fills no cube",
                       pzi_snake_fills(snake) ? " or its target" : "");
}

/* The most steps that a run can take, by the box around the target. */
static int32_t most_steps(const pzl_snake *snake, size_t cubes) {
    if (!snake->target.count)
        return pzi_snake_fills(snake) ? (int32_t)pzi_snake_cube_edge(cubes) - 1 : HUGE_NUMBER;
    const pzi_cell size = pzi_shape_size(&snake->target);
    return PZI_MAX(size.x, PZI_MAX(size.y, size.z)) - 1;
}

/* Some count each corner in the run that it starts. Such a list has the sum of "once", where it
 * would be another chain. This tells whether a list can be meant so. */
static bool may_count_starting_corners(const pzl_snake *snake, const pzi_snake_typed *typed) {
    if (typed->has_letters || typed->number_count < 2 || pzi_snake_is_closed(snake)) return false;
    reading as = {.notation = PZL_SNAKE_NOTATION_ONCE};
    for (size_t run = 0; run < typed->number_count; run++) as.cube_count += typed->numbers[run];
    const int32_t most = most_steps(snake, as.cube_count);
    for (size_t run = 0; run < typed->number_count; run++) {
        const int32_t steps = typed->numbers[run] - (run + 1 == typed->number_count);
        if (steps < 1 || steps > most) return false;
    }
    return suits(snake, as);
}

static pzl_status refuse_starting_corners(const pzi_snake_typed *typed, pzl_error **error) {
    return pzi_fail_at(error, PZL_ERROR_AMBIGUOUS, typed->line, typed->column,
                       "by its sum the list is in the notation \"once\", with each corner in the "
                       "run that it ends; if it counts each in the run that it starts, reverse "
                       "the list; then name the notation");
}

pzl_status pzi_snake_adopt_chain(pzl_snake *snake, pzi_snake_typed *typed,
                                 pzl_snake_notation notation, pzl_error **error) {
    split_packed_numbers(typed);
    const readings possible = possible_readings(snake, typed, notation);
    if (possible.count == 0 && notation != PZL_SNAKE_NOTATION_AUTO)
        return pzi_fail_at(error, PZL_ERROR_INPUT, typed->line, typed->column,
                           "the chain is not in the notation \"%s\"",
                           pzi_snake_notation_name(notation));
    if (possible.count == 0)
        return pzi_fail_at(error, PZL_ERROR_INPUT, typed->line, typed->column,
                           "the chain has a run of length 0, and is not all 0 and 1");
    readings suitable = {0};
    for (size_t i = 0; i < possible.count; i++)
        if (possible.count == 1 || suits(snake, possible.list[i]))
            suitable.list[suitable.count++] = possible.list[i];
    const bool only_once_suits =
        suitable.count == 0 ||
        (suitable.count == 1 &&
         (suitable.list[0].notation == PZL_SNAKE_NOTATION_ONCE || !suits(snake, suitable.list[0])));
    if (notation == PZL_SNAKE_NOTATION_AUTO && only_once_suits &&
        may_count_starting_corners(snake, typed))
        return refuse_starting_corners(typed, error);
    if (suitable.count != 1)
        return refuse_readings(snake, typed, suitable.count ? &suitable : &possible,
                               suitable.count > 0, error);
    const reading chosen = suitable.list[0];
    if (chosen.cube_count <= PZL_SNAKE_MAX_CUBES)
        spell_out(typed, chosen, pzi_snake_is_closed(snake));
    return pzi_snake_set_joints(snake, typed->joints, chosen.cube_count, error);
}
