/* Reads libpuzzle's own format: one statement a line, and after some a drawing. Each statement
 * becomes calls of the public setters, whose errors are given its position. */
#include <stdio.h>
#include <string.h>

#include "core/array.h"
#include "grid/drawing.h"
#include "pack/burr.h"
#include "pack/formats/formats.h"
#include "pack/formats/text_options.h"
#include "pack/sets.h"

typedef struct reader {
    pzi_words words;
    pzl_pack *pack; /* its target is a stand-in until one has been read */
    bool has_target, has_name, has_holes, has_grid, has_colour_turns;
    bool has_colour[PZL_PACK_MAX_COLOUR + 1];
} reader;

static pzl_status only_once(reader *in, bool *seen, const char *what) {
    if (*seen) return pzi_fail(in->words.error, PZL_ERROR_INPUT, "%s is given twice", what);
    *seen = true;
    return PZL_OK;
}

static pzl_status read_target(reader *in, pzi_text_options *given) {
    given->what = "the target";
    PZI_TRY(only_once(in, &in->has_target, given->what));
    PZI_TRY(pzi_text_read_shape(&in->words, PZI_TAKES_BURR | PZI_TAKES_LENGTH | PZI_TAKES_SKETCH,
                                PZI_TAG_COLOUR | PZI_TAG_OPTIONAL, given));
    return pzi_pack_set_target(in->pack, &given->shape, in->words.error);
}

static pzl_status read_piece(reader *in, pzi_text_options *given) {
    given->what = "the piece";
    char name[PZL_PACK_MAX_NAME + 1] = "";
    pzi_words ahead = in->words;
    pzi_cell size;
    const pzi_span word = pzi_words_peek(&ahead);
    if (word.length && strchr(given->grid == PZL_GRID_PRISMS ? "#.^" : "#.", *word.start)) {
        return pzi_words_fail(&ahead, word.start, "draw the piece on the lines below its name");
    }
    if (!pzi_text_at_option(ahead, given->grid) && !pzi_words_size(&ahead, &size)) {
        PZI_TRY(pzi_words_name(&in->words, false, name));
    }
    PZI_TRY(pzi_text_read_shape(
        &in->words, PZI_TAKES_RULES | PZI_TAKES_STICK | PZI_TAKES_LENGTH | PZI_TAKES_SKETCH,
        PZI_TAG_COLOUR, given));
    if (!name[0] && given->stick) snprintf(name, sizeof name, "%d", given->stick);
    PZI_TRY(pzi_pack_add_piece(in->pack, name, &given->shape, in->words.error));
    return pzi_text_apply_rules(given, in->pack, in->pack->piece_count - 1, in->words.error);
}

static pzl_status read_set(reader *in, pzl_pack_piece_set set, pzi_text_options *given) {
    int32_t size = 0;
    PZI_TRY(pzi_words_integer(&in->words, "the number of cells", 1, PZL_PACK_MAX_CELLS, &size));
    PZI_TRY(pzi_text_read_options(&in->words, PZI_TAKES_RULES, given));
    const size_t first_piece = in->pack->piece_count;
    PZI_TRY(pzl_pack_add_set(in->pack, set, (size_t)size, given->freedom, in->words.error));
    return pzi_text_apply_rules(given, in->pack, first_piece, in->words.error);
}

static pzl_status add_stick(reader *in, int32_t number, size_t copies, pzi_text_options *given) {
    char name[PZL_PACK_MAX_NAME + 1];
    snprintf(name, sizeof name, "%d", number);
    PZI_TRY(pzi_burr_stick(&given->shape, number, given->length, in->words.error));
    PZI_TRY(pzi_pack_add_piece(in->pack, name, &given->shape, in->words.error));
    const size_t piece = in->pack->piece_count - 1;
    PZI_TRY(pzi_text_apply_rules(given, in->pack, piece, in->words.error));
    return pzl_pack_set_copies(in->pack, piece, copies * (size_t)given->min_copies,
                               copies * (size_t)given->max_copies, in->words.error);
}

/* A number that is repeated gives copies of one piece. */
static pzl_status read_sticks(reader *in, pzi_text_options *given) {
    if (given->grid != PZL_GRID_CUBES)
        return pzi_fail(in->words.error, PZL_ERROR_INPUT, "sticks are made of cubes");
    PZI_TRY(pzi_words_check_list(&in->words));
    pzi_words numbers = in->words;
    uint32_t times[PZI_LAST_STICK + 1] = {0};
    int32_t number = 0;
    do {
        PZI_TRY(pzi_words_integer(&in->words, "a stick's number", 1, PZI_LAST_STICK, &number));
        times[number]++;
    } while (pzi_words_at_integer(&in->words));
    PZI_TRY(pzi_text_read_options(&in->words, PZI_TAKES_RULES | PZI_TAKES_LENGTH, given));
    while (pzi_words_at_integer(&numbers)) {
        PZI_TRY(pzi_words_integer(&numbers, "a stick's number", 1, PZI_LAST_STICK, &number));
        if (times[number]) PZI_TRY(add_stick(in, number, times[number], given));
        times[number] = 0;
    }
    return PZL_OK;
}

static pzl_status read_placed(reader *in, pzi_text_options *given) {
    given->what = "the placed piece";
    char name[PZL_PACK_MAX_NAME + 1];
    if (!pzi_words_peek(&in->words).length) return pzi_words_expected(&in->words, "a piece's name");
    PZI_TRY(pzi_words_name(&in->words, false, name));
    size_t after = in->pack->piece_count;
    while (after > 0 && strcmp(in->pack->pieces[after - 1].name, name) != 0) after--;
    if (after == 0 || !in->has_target) {
        return pzi_fail(in->words.error, PZL_ERROR_INPUT,
                        "the target and a piece named %s must come before it is placed", name);
    }
    PZI_TRY(pzi_text_read_shape(&in->words, 0, 0, given));
    return pzl_pack_add_placed(in->pack, after - 1, pzi_shape_triples(&given->shape),
                               given->shape.count, in->words.error);
}

typedef bool word_test(pzi_words *words, const char *word);

/* Takes a grid's name, or another word for it. */
static bool accept_grid(pzi_words *words, word_test *accept, pzl_grid *grid) {
    static const char *const other_names[PZI_GRIDS] = {
        [PZL_GRID_CUBES] = "cube cubic squares square",
        [PZL_GRID_PRISMS] = "prism triangles triangle triangular tri",
        [PZL_GRID_SPHERES] = "sphere balls",
        [PZL_GRID_RHOMBIC] = "",
        [PZL_GRID_TETRA_OCTA] = "tetraocta tetra_octa",
        [PZL_GRID_HEXAGONS] = "hexagon hexagonal hexes hex"};
    for (*grid = 0; *grid < PZI_GRIDS; ++*grid) {
        if (accept(words, pzl_grid_name(*grid))) return true;
        for (const char *rest = other_names[*grid]; *rest; rest += *rest == ' ') {
            char name[16] = "";
            const size_t length = strcspn(rest, " ");
            if (accept(words, memcpy(name, rest, length))) return true;
            rest += length;
        }
    }
    return false;
}

static pzl_status read_grid(reader *in) {
    PZI_TRY(only_once(in, &in->has_grid, "the grid"));
    if (in->has_target || in->pack->piece_count)
        return pzi_fail(in->words.error, PZL_ERROR_INPUT,
                        "the grid must come before the target and the pieces");
    pzl_grid grid = 0;
    if (!accept_grid(&in->words, pzi_words_accept, &grid))
        return pzi_words_expected(
            &in->words, "cubes, triangles, prisms, hexagons, spheres, rhombic or tetra-octa");
    in->pack->grid = grid;
    return PZL_OK;
}

static pzl_status read_name(reader *in) {
    char name[PZL_PACK_MAX_NAME + 1];
    PZI_TRY(only_once(in, &in->has_name, "the name"));
    PZI_TRY(pzi_words_name(&in->words, true, name));
    return pzl_pack_set_name(in->pack, name, in->words.error);
}

static pzl_status read_holes(reader *in) {
    int32_t holes = 0;
    PZI_TRY(only_once(in, &in->has_holes, "the cap on holes"));
    PZI_TRY(pzi_words_integer(&in->words, "the cap on holes", 0, PZL_PACK_MAX_CELLS, &holes));
    return pzl_pack_set_max_holes(in->pack, (size_t)holes, in->words.error);
}

static pzl_status read_colour_turns(reader *in) {
    PZI_TRY(only_once(in, &in->has_colour_turns, "'colour turns'"));
    if (pzi_words_accept(&in->words, "merged")) return PZL_OK;
    if (!pzi_words_accept(&in->words, "distinct"))
        return pzi_words_expected(&in->words, "merged or distinct");
    in->pack->colour_turns = PZL_COLOUR_TURNS_DISTINCT;
    return PZL_OK;
}

static pzl_status read_colour(reader *in) {
    pzi_words *words = &in->words;
    if (pzi_words_accept(words, "turns")) return read_colour_turns(in);
    int32_t cube = 0;
    PZI_TRY(pzi_words_integer(words, "a colour", 1, PZL_PACK_MAX_COLOUR, &cube));
    PZI_TRY(only_once(in, &in->has_colour[cube], "this colour"));
    if (!pzi_words_accept(words, "fits")) return pzi_words_expected(words, "fits");
    PZI_TRY(pzl_pack_set_colour_fit(in->pack, cube, cube, 0, words->error));
    if (pzi_words_accept(words, "none")) return PZL_OK;
    do {
        int32_t cell = 0;
        PZI_TRY(pzi_words_integer(words, "a colour", 1, PZL_PACK_MAX_COLOUR, &cell));
        in->pack->colour_fits[cube] |= UINT64_C(1) << cell;
    } while (pzi_words_peek(words).length);
    return PZL_OK;
}

static pzl_status read_statement(reader *in, pzi_text_options *given) {
    pzi_words *words = &in->words;
    if (pzi_words_accept(words, "target")) return read_target(in, given);
    if (pzi_words_accept(words, "piece")) return read_piece(in, given);
    for (pzl_pack_piece_set set = 0; set < PZI_PIECE_SETS; set++) {
        if (pzi_words_accept(words, pzi_piece_set_name(set))) return read_set(in, set, given);
    }
    if (pzi_words_accept(words, "grid")) return read_grid(in);
    if (pzi_words_accept(words, "sticks")) return read_sticks(in, given);
    if (pzi_words_accept(words, "placed")) return read_placed(in, given);
    if (pzi_words_accept(words, "name")) return read_name(in);
    if (pzi_words_accept(words, "holes")) return read_holes(in);
    if (pzi_words_accept(words, "colour") || pzi_words_accept(words, "color"))
        return read_colour(in);
    const pzi_span word = pzi_words_peek(words);
    if (pzi_pack_is_option(word)) {
        return pzi_words_fail(words, word.start,
                              "%.*s belongs on the line of a piece or of the target",
                              (int)word.length, word.start);
    }
    if (pzi_drawing_starts(words->lines.line)) {
        return pzi_words_fail(words, word.start,
                              "a drawing needs a line such as 'target' or 'piece A' above it, and "
                              "comments start with //");
    }
    return pzi_words_expected(
        words,
        "target, piece, placed, polycubes, polyominoes, sticks, grid, holes, colour or name");
}

static pzl_status read_statements(reader *in) {
    pzi_words *words = &in->words;
    while (pzi_words_next_line(words)) {
        const pzi_lines first_line = words->lines;
        const size_t column = pzi_lines_column(&first_line, pzi_words_peek(words).start);
        pzi_text_options given = {.grid = in->pack->grid};
        pzl_status status = read_statement(in, &given);
        pzi_shape_free(&given.shape);
        if (status == PZL_OK && pzi_words_peek(words).length) {
            status = pzi_words_expected(words, "the end of the line");
        }
        PZI_TRY(pzi_locate_error(status, first_line.number, column, words->error));
    }
    if (in->has_target) return PZL_OK;
    return pzi_fail(words->error, PZL_ERROR_INPUT,
                    "there is no target; add a line such as 'target 3x3x3'");
}

static bool starts_statement(pzi_span word) {
    static const char *const keywords[] = {"target", "piece", "placed", "polycubes", "polyominoes",
                                           "name",   "holes", "colour", "color"};
    for (size_t i = 0; i < PZI_COUNT_OF(keywords); i++) {
        if (pzi_span_is(word, keywords[i])) return true;
    }
    return false;
}

/* Whether a line is meant to name the grid, if only with a slip: `gird hexagons`, `Grid hexgons`,
 * `hexagon grid` or `grid honeycomb`. "Grid puzzle" is a title. */
static bool names_a_grid(pzi_words line) {
    pzl_grid grid = 0;
    const pzi_span first = pzi_words_peek(&line);
    if (accept_grid(&line, pzi_words_accept_misspelt, &grid))
        return grid != PZL_GRID_CUBES && pzi_words_accept_misspelt(&line, "grid") &&
               !pzi_words_peek(&line).length;
    if (!pzi_words_accept_misspelt(&line, "grid")) return false;
    if (accept_grid(&line, pzi_words_accept_misspelt, &grid))
        return grid != PZL_GRID_CUBES || !pzi_words_peek(&line).length;
    pzi_words_take(&line);
    return *first.start == 'g' && pzi_span_is(first, "grid") && !pzi_words_peek(&line).length;
}

/* In version 1 such a line could be a title, so it is one still if a version line follows. */
static bool is_later_statement(pzi_words line) {
    if (names_a_grid(line)) return true;
    return pzi_words_accept(&line, "sticks") && pzi_words_at_integer(&line);
}

/* Without a version line below it, a misspelt statement must not pass for a title. */
static bool is_plainly_a_title(pzi_words line) {
    if (pzi_drawing_starts(line.lines.line) && !pzi_span_is(pzi_words_peek(&line), "#"))
        return false;
    size_t prose = 0;
    for (pzi_span word; (word = pzi_words_peek(&line)).length; pzi_words_take(&line)) {
        if (pzi_pack_is_option(word) || pzi_is_digit((unsigned char)*word.start)) return false;
        prose += !pzi_drawing_starts(word);
    }
    return prose > 0;
}

/* Moves past the version line and any title above it. Text without that line is version 1. */
static pzl_status read_version(pzi_words *words) {
    pzi_words ahead = *words;
    bool titles = true;
    bool has_later = false;
    pzi_words past_titles = ahead;
    for (;;) {
        if (!pzi_words_next_line(&ahead)) return PZL_OK;
        if (pzi_words_accept(&ahead, "libpuzzle")) break;
        if (starts_statement(pzi_words_peek(&ahead))) {
            if (titles) *words = past_titles;
            return PZL_OK;
        }
        has_later |= is_later_statement(ahead);
        if (has_later) continue;
        titles &= is_plainly_a_title(ahead);
        past_titles = ahead;
    }
    *words = ahead;
    if (!pzi_words_accept(words, "pack"))
        return pzi_words_expected(words, "a packing problem, 'libpuzzle pack 1'");
    int32_t version = 0;
    PZI_TRY(pzi_words_integer(words, "the version", 1, INT32_MAX, &version));
    if (version > PZI_PACK_TEXT_VERSION) {
        return pzi_fail_at(words->error, PZL_ERROR_UNSUPPORTED, words->lines.number, 1,
                           "this is version %d of the format, and this libpuzzle reads up to %d",
                           version, PZI_PACK_TEXT_VERSION);
    }
    return pzi_words_peek(words).length ? pzi_words_expected(words, "the end of the line") : PZL_OK;
}

bool pzi_pack_is_own_format(pzi_lines lines) {
    for (pzi_words words = {.lines = lines}; pzi_words_next_line(&words);) {
        if (pzi_words_accept(&words, "target") || pzi_words_accept(&words, "libpuzzle"))
            return true;
    }
    return false;
}

bool pzi_pack_has_statement(pzi_lines lines) {
    for (pzi_words words = {.lines = lines}; pzi_words_next_line(&words);) {
        if (starts_statement(pzi_words_peek(&words)) || is_later_statement(words)) return true;
    }
    return false;
}

pzl_status pzi_pack_read_text(pzi_span text, pzl_pack **out, pzl_error **error) {
    reader in = {.words.error = error};
    PZI_TRY(pzi_lines_open(&in.words.lines, text.start, text.length, PZL_PACK_MAX_TEXT, error));
    PZI_TRY(read_version(&in.words));
    PZI_TRY(pzl_pack_new((const int32_t[]){0, 0, 0}, NULL, NULL, 1, out, error));
    in.pack = *out;
    return read_statements(&in);
}
