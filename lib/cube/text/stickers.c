/* Reads 24 stickers. The symbols are first numbered as colours. A *scheme* then says which face
 * each colour belongs to: there are 30, up to turning the cube, and at most one makes every corner
 * real. If none does, the one with the most real corners shows where the mistake is. */
#include <string.h>

#include "core/error.h"
#include "core/text.h"
#include "cube/corners.h"
#include "cube/text/border.h"
#include "cube/text/stickers.h"
#include "cube/text/title.h"

enum { SCHEMES = 30, NET_ROWS = 6, NET_COLUMNS = 8, CORNER_TEXT_SIZE = 16 };

/* For three faces read clockwise, one more than `corner * 4 + twist`; 0 if no corner has them. */
enum { U = 1, R, F, D, L, B };
#define READING(a, b, c) ((a)*64 + (b)*8 + (c))
#define CORNER(n, a, b, c)                                                                         \
    [READING(a, b, c)] = (n)*4 + 1, [READING(c, a, b)] = (n)*4 + 2, [READING(b, c, a)] = (n)*4 + 3
static const uint8_t corner_codes[512] = {
    CORNER(0, U, R, F), CORNER(1, U, F, L), CORNER(2, U, L, B), CORNER(3, U, B, R),
    CORNER(4, D, F, R), CORNER(5, D, L, F), CORNER(6, D, R, B), CORNER(7, D, B, L)};

/* For the alphabets that tell the orientation, the face of each letter, or 0. */
#define LETTER(capital, face) [capital] = (face), [(capital) + 'a' - 'A'] = (face)
static const uint8_t alphabets[2][256] = {{LETTER('U', U), LETTER('R', R), LETTER('F', F),
                                           LETTER('D', D), LETTER('L', L), LETTER('B', B)},
                                          {LETTER('W', U), LETTER('R', R), LETTER('G', F),
                                           LETTER('Y', D), LETTER('O', L), LETTER('B', B)}};

typedef struct symbol {
    uint32_t character; /* in lower case */
    pzi_span text;
    pzi_lines line;
} symbol;

typedef struct reading {
    symbol symbols[PZL_CUBE_STICKERS];
    size_t count; /* of all symbols, even those past the array */
    uint8_t colours[PZL_CUBE_STICKERS];
} reading;

#define fail_at_symbol(error, s, ...)                                                              \
    pzi_fail_in_line(error, PZL_ERROR_INPUT, &(s)->line, (s)->text.start, __VA_ARGS__)

static inline uint32_t code_at(const uint8_t faces[PZL_CUBE_STICKERS], uint32_t place) {
    const uint8_t *stickers = pzi_cube_place_stickers[place];
    return corner_codes[READING(faces[stickers[0]], faces[stickers[1]], faces[stickers[2]])];
}

/* False unless each corner is there once. Faces are below 8. */
static bool assemble(const uint8_t faces[PZL_CUBE_STICKERS], pzi_corners *cube) {
    uint32_t seen = 0;
    pzi_corners corners = 0;
    for (uint32_t place = 0; place < PZL_CUBE_CORNERS; place++) {
        const uint32_t code = code_at(faces, place);
        if (code == 0) return false;
        seen |= 1U << code / 4;
        corners |= pzi_corner_at(code / 4, place, code % 4 - 1);
    }
    *cube = corners;
    return seen == 0xFF;
}

static bool assemble_letters(const char letters[PZL_CUBE_STICKERS], pzi_corners *cube) {
    for (size_t alphabet = 0; alphabet < 2; alphabet++) {
        uint8_t faces[PZL_CUBE_STICKERS];
        for (size_t i = 0; i < PZL_CUBE_STICKERS; i++)
            faces[i] = alphabets[alphabet][(unsigned char)letters[i]];
        if (assemble(faces, cube)) return true;
    }
    return false;
}

/* Colour 0 is U. Any other is D, the first one left is R, and the rest go in any order. */
static void apply_scheme(const reading *r, uint32_t scheme, uint8_t faces[PZL_CUBE_STICKERS]) {
    static const uint8_t sides[6][4] = {{R, F, L, B}, {R, F, B, L}, {R, L, F, B},
                                        {R, L, B, F}, {R, B, F, L}, {R, B, L, F}};
    uint8_t face_of[PZI_CUBE_FACES] = {U};
    const uint8_t *side = sides[scheme % 6];
    for (uint32_t colour = 1; colour < PZI_CUBE_FACES; colour++)
        face_of[colour] = colour == 1 + scheme / 6 ? D : *side++;
    for (size_t i = 0; i < PZL_CUBE_STICKERS; i++) faces[i] = face_of[r->colours[i]];
}

static void best_scheme(const reading *r, uint8_t best[PZL_CUBE_STICKERS]) {
    uint32_t most_real = 0;
    for (uint32_t scheme = 0; scheme < SCHEMES && most_real < PZL_CUBE_CORNERS; scheme++) {
        uint8_t faces[PZL_CUBE_STICKERS];
        apply_scheme(r, scheme, faces);
        uint32_t real = 0;
        for (uint32_t place = 0; place < PZL_CUBE_CORNERS; place++)
            real += code_at(faces, place) != 0;
        if (scheme > 0 && real <= most_real) continue;
        most_real = real;
        memcpy(best, faces, sizeof faces);
    }
}

static void spell_corner(const reading *r, uint32_t place, char text[CORNER_TEXT_SIZE]) {
    for (size_t side = 0; side < 3; side++) {
        const pzi_span letter = r->symbols[pzi_cube_place_stickers[place][side]].text;
        memcpy(text, letter.start, letter.length);
        text += letter.length;
    }
    *text = '\0';
}

/* For faces that assemble() has refused. */
static pzl_status refuse_corners(const reading *r, const uint8_t *faces, pzl_error **error) {
    char text[CORNER_TEXT_SIZE];
    for (uint32_t place = 0; place < PZL_CUBE_CORNERS; place++) {
        if (code_at(faces, place) != 0) continue;
        spell_corner(r, place, text);
        return fail_at_symbol(error, &r->symbols[pzi_cube_place_stickers[place][0]],
                              "the corner at %s reads %s clockwise, and no such corner exists",
                              pzi_cube_place_names[place], text);
    }
    const char *found_at[PZL_CUBE_CORNERS] = {0};
    uint32_t place = 0;
    for (; place + 1 < PZL_CUBE_CORNERS && !found_at[code_at(faces, place) / 4]; place++)
        found_at[code_at(faces, place) / 4] = pzi_cube_place_names[place];
    spell_corner(r, place, text);
    return fail_at_symbol(error, &r->symbols[pzi_cube_place_stickers[place][0]],
                          "the corner %s is repeated, at %s and at %s", text,
                          found_at[code_at(faces, place) / 4], pzi_cube_place_names[place]);
}

static size_t occurrences(const reading *r, uint32_t character) {
    size_t count = 0;
    for (size_t i = 0; i < PZL_CUBE_STICKERS; i++) count += r->symbols[i].character == character;
    return count;
}

/* Blames the rarest symbol that is not there four times, as a slip of the hand is likely there. */
static pzl_status refuse_counts(const reading *r, pzl_error **error) {
    const symbol *rarest = r->symbols;
    const symbol *commonest = r->symbols;
    for (const symbol *s = r->symbols; s < r->symbols + PZL_CUBE_STICKERS; s++) {
        if (occurrences(r, s->character) < occurrences(r, rarest->character)) rarest = s;
        if (occurrences(r, s->character) > occurrences(r, commonest->character)) commonest = s;
    }
    const size_t fewest = occurrences(r, rarest->character);
    const size_t most = occurrences(r, commonest->character);
    if (fewest < 4 && most > 4)
        return fail_at_symbol(
            error, rarest,
            "colour \"%.*s\" is on %zu stickers and \"%.*s\" on %zu, but each needs 4",
            (int)rarest->text.length, rarest->text.start, fewest, (int)commonest->text.length,
            commonest->text.start, most);
    const symbol *wrong = fewest < 4 ? rarest : commonest;
    return fail_at_symbol(error, wrong,
                          "colour \"%.*s\" is on %zu of the stickers, but each needs 4",
                          (int)wrong->text.length, wrong->text.start, fewest < 4 ? fewest : most);
}

/* False unless there are six colours of four stickers each. */
static bool number_colours(reading *r) {
    uint32_t characters[PZI_CUBE_FACES];
    uint32_t counts[PZI_CUBE_FACES] = {0};
    uint8_t known = 0;
    for (size_t i = 0; i < PZL_CUBE_STICKERS; i++) {
        uint8_t colour = 0;
        while (colour < known && characters[colour] != r->symbols[i].character) colour++;
        if (colour == PZI_CUBE_FACES || ++counts[colour] > 4) return false;
        if (colour == known) characters[known++] = r->symbols[i].character;
        r->colours[i] = colour;
    }
    return true;
}

/* Six lines of 2, 2, 8, 8, 2 and 2 symbols are a net. */
static void unfold_net(reading *r) {
    static const uint8_t row_starts[NET_ROWS + 1] = {0, 2, 4, 12, 20, 22, 24};
    for (size_t i = 1, row = 1; i < PZL_CUBE_STICKERS; i++) {
        const bool starts_row = i == row_starts[row];
        if (starts_row != (r->symbols[i].line.number != r->symbols[i - 1].line.number)) return;
        row += starts_row;
    }
    const reading net = *r;
    for (size_t i = 0; i < PZL_CUBE_STICKERS; i++) {
        const size_t row = pzi_cube_net[i][1];
        const size_t indent = row_starts[row + 1] - row_starts[row] == NET_COLUMNS ? 0 : 2;
        r->symbols[i] = net.symbols[row_starts[row] + pzi_cube_net[i][0] - indent];
    }
}

/* What is no sticker. Each kind includes those before it. */
typedef enum filler { BLANKS, PUNCTUATION, BORDERS } filler;

static bool is_filler(uint32_t character, filler skipped) {
    return pzi_is_blank(character) ||
           (skipped >= PUNCTUATION && pzi_is_among(character, ",;:|/-_\"'[]")) ||
           (skipped == BORDERS && pzi_cube_is_border(character));
}

static bool starts_comment(uint32_t character, pzi_span rest) {
    return character == '#' || (character == '/' && rest.length > 0 && *rest.start == '/');
}

static void collect(reading *r, pzi_lines lines, filler skipped) {
    r->count = 0;
    while (pzi_lines_next(&lines)) {
        for (pzi_span rest = lines.line; rest.length > 0;) {
            const char *start = rest.start;
            const uint32_t character = pzi_span_take(&rest);
            if (skipped != BLANKS && starts_comment(character, rest)) break;
            if (is_filler(character, skipped)) continue;
            if (r->count < PZL_CUBE_STICKERS)
                r->symbols[r->count] =
                    (symbol){pzi_to_lower(character), {start, (size_t)(rest.start - start)}, lines};
            r->count++;
        }
    }
    if (r->count == PZL_CUBE_STICKERS) unfold_net(r);
}

/* Punctuation counts as symbols only where it then makes six colours. */
static pzl_status read_colours(reading *r, const char *text, size_t length, pzl_error **error) {
    pzi_lines lines;
    PZI_TRY(pzi_lines_open(&lines, text, length, PZL_CUBE_MAX_TEXT, error));
    collect(r, lines, BLANKS);
    if (r->count == PZL_CUBE_STICKERS && number_colours(r)) return PZL_OK;
    collect(r, lines, PUNCTUATION);
    pzi_lines below_title = lines;
    pzi_cube_skip_title(&below_title);
    if (r->count > PZL_CUBE_STICKERS) collect(r, below_title, PUNCTUATION);
    if (r->count == PZL_CUBE_STICKERS && number_colours(r)) return PZL_OK;
    if (r->count != PZL_CUBE_STICKERS) collect(r, lines, BORDERS);
    const size_t count = r->count;
    if (count > PZL_CUBE_STICKERS) collect(r, below_title, BORDERS);
    if (r->count != PZL_CUBE_STICKERS)
        return pzi_fail(error, PZL_ERROR_INPUT, "a cube has 24 stickers, not %zu", count);
    return number_colours(r) ? PZL_OK : refuse_counts(r, error);
}

static bool is_legal_in_order(const reading *r, const char *order) {
    static const char our_order[] = "URFDLB";
    reading moved;
    for (size_t face = 0; face < PZI_CUBE_FACES; face++)
        memcpy(moved.colours + 4 * face, r->colours + 4 * (strchr(order, our_order[face]) - order),
               4);
    for (uint32_t scheme = 0; scheme < SCHEMES; scheme++) {
        uint8_t faces[PZL_CUBE_STICKERS];
        pzi_corners cube = 0;
        apply_scheme(&moved, scheme, faces);
        if (assemble(faces, &cube)) return pzi_corners_check_twist(cube, NULL) == PZL_OK;
    }
    return false;
}

/* Looks for an order of the faces that makes the stickers a cube, the customary ones first. */
static bool find_face_order(const reading *r, char order[PZI_CUBE_FACES + 1]) {
    static const char customary[][PZI_CUBE_FACES + 1] = {"ULFRBD", "UFRBLD", "UDFBLR",
                                                         "UDLRFB", "FRBLUD", "FBUDLR"};
    enum { CUSTOMARY = sizeof customary / sizeof *customary, ORDERS = 720 };
    for (size_t i = 0; i < CUSTOMARY + ORDERS; i++) {
        memcpy(order, customary[i < CUSTOMARY ? i : 0], sizeof *customary);
        for (size_t left = PZI_CUBE_FACES, code = i - CUSTOMARY; i >= CUSTOMARY && left > 1;
             code /= left--) {
            const char face = order[code % left];
            order[code % left] = order[left - 1];
            order[left - 1] = face;
        }
        if (is_legal_in_order(r, order)) return true;
    }
    return false;
}

static pzl_status refuse_stickers(const reading *r, const uint8_t *faces, pzl_error **error) {
    char order[PZI_CUBE_FACES + 1];
    if (!error || !find_face_order(r, order)) return refuse_corners(r, faces, error);
    return fail_at_symbol(error, r->symbols,
                          "these stickers have a corner that no cube has, but would be legal in "
                          "the face order %s; give the faces in the order URFDLB",
                          order);
}

static bool assemble_reading(const reading *r, pzi_corners *cube) {
    char letters[PZL_CUBE_STICKERS];
    for (size_t i = 0; i < PZL_CUBE_STICKERS; i++) letters[i] = *r->symbols[i].text.start;
    return assemble_letters(letters, cube);
}

static pzl_status read_any_symbols(pzi_span text, pzi_corners *cube, bool *names_colours,
                                   pzl_error **error) {
    reading r;
    PZI_TRY(read_colours(&r, text.start, text.length, error));
    *names_colours = assemble_reading(&r, cube);
    if (*names_colours) return PZL_OK;

    uint8_t faces[PZL_CUBE_STICKERS];
    best_scheme(&r, faces);
    if (!assemble(faces, cube)) return refuse_stickers(&r, faces, error);
    *cube = pzi_corners_normalised(*cube);
    return PZL_OK;
}

pzl_status pzi_cube_read_stickers(pzi_span text, pzl_cube *out, pzl_cube_notation *found,
                                  pzl_error **error) {
    pzi_corners cube = 0;
    bool names_colours = true;
    if (text.length != PZL_CUBE_STICKERS || !assemble_letters(text.start, &cube))
        PZI_TRY(read_any_symbols(text, &cube, &names_colours, error));
    PZI_TRY(pzi_corners_check_twist(cube, error));
    *out = pzi_corners_pack(cube);
    *found = names_colours ? PZL_CUBE_NOTATION_STICKERS : PZL_CUBE_NOTATION_SYMBOLS;
    return PZL_OK;
}

pzl_status pzl_cube_from_stickers(const char *text, size_t length, pzl_cube *out,
                                  pzl_error **error) {
    if (!text || !out) return pzi_fail_null(error);
    return pzi_cube_read_stickers((pzi_span){text, length}, out, &(pzl_cube_notation){0}, error);
}
