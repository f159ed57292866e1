/* States, their forms, and reading them from stickers and colours. */
#include <stdlib.h>
#include <string.h>

#include "core/random.h"
#include "cube/model.h"

enum { CUBES = PZL_CUBE_VERTICES * PZL_CUBE_ORIENTATIONS };

static pzl_status read_stickers(const char *text, pzl_cube *cube) {
    return pzl_cube_from_stickers(text, strlen(text), cube, &test_error);
}

static pzl_cube stickered(const char *text) {
    pzl_cube cube = -1;
    assert_ok(read_stickers(text, &cube));
    return cube;
}

static pzl_cube reduced(pzl_cube cube, pzl_symmetry symmetry) {
    pzl_cube least = -1;
    pzl_cube_reduce(cube, symmetry, &least, NULL);
    return least;
}

START_TEST(moves_and_forms_agree_with_the_model) {
    pzi_random random = {1};
    model expected = model_solved();
    pzl_cube cube = PZL_CUBE_SOLVED;
    for (int i = 0; i < 2000; i++) {
        const pzl_cube_move move = pzi_random_below(&random, ALL_MOVES);
        const pzl_cube next = turned(cube, move);
        ck_assert_int_eq(next % PZL_CUBE_VERTICES == cube % PZL_CUBE_VERTICES,
                         move >= PZL_CUBE_FACE_TURNS);
        cube = next;
        expected = model_turned(expected, move);
        const model found = model_of(cube);
        ck_assert_str_eq(found.stickers, expected.stickers);
        ck_assert_int_eq(stickered(expected.stickers), cube);
        int32_t corners[PZL_CUBE_CORNERS];
        int32_t twists[PZL_CUBE_CORNERS];
        pzl_cube rebuilt = -1;
        assert_ok(pzl_cube_to_corners(cube, corners, twists, &test_error));
        assert_ok(pzl_cube_from_corners(corners, twists, &rebuilt, &test_error));
        ck_assert_int_eq(rebuilt, cube);
    }
}
END_TEST

START_TEST(the_numbering_is_fixed) {
    ck_assert_int_eq(scrambled("U"), 629856);
    ck_assert_int_eq(scrambled("R U x"), 29512324);
    int32_t corners[PZL_CUBE_CORNERS];
    int32_t twists[PZL_CUBE_CORNERS];
    assert_ok(pzl_cube_to_corners(scrambled("R"), corners, twists, &test_error));
    ck_assert(!memcmp(corners, (int32_t[]){4, 1, 2, 0, 7, 5, 6, 3}, sizeof corners));
    ck_assert(!memcmp(twists, (int32_t[]){2, 0, 0, 1, 1, 0, 0, 2}, sizeof twists));
}
END_TEST

START_TEST(cubes_compose_invert_and_reduce) {
    pzl_cube cube = -1;
    assert_ok(pzl_cube_compose(scrambled("R D x"), scrambled("B' y U2"), &cube, &test_error));
    ck_assert_int_eq(cube, scrambled("R D x B' y U2"));
    assert_ok(pzl_cube_invert(scrambled("R D x"), &cube, &test_error));
    ck_assert_int_eq(cube, scrambled("x' D' R'"));
    ck_assert_int_eq(reduced(scrambled("L"), PZL_SYMMETRY_NONE), scrambled("R"));
    ck_assert_int_eq(reduced(scrambled("R U"), PZL_SYMMETRY_ROTATION),
                     reduced(scrambled("F L"), PZL_SYMMETRY_ROTATION));
    ck_assert_int_ne(reduced(scrambled("R"), PZL_SYMMETRY_ROTATION),
                     reduced(scrambled("L'"), PZL_SYMMETRY_ROTATION));
    ck_assert_int_eq(reduced(scrambled("R U F'"), PZL_SYMMETRY_FULL),
                     reduced(scrambled("L' U' F"), PZL_SYMMETRY_FULL));
}
END_TEST

START_TEST(there_are_77802_classes) {
    int32_t classes = 0;
    for (pzl_cube vertex = 0; vertex < PZL_CUBE_VERTICES; vertex++)
        classes += reduced(vertex, PZL_SYMMETRY_ROTATION) == vertex &&
                   reduced(vertex, PZL_SYMMETRY_FULL) == vertex;
    ck_assert_int_eq(classes, 77802);
}
END_TEST

START_TEST(any_scheme_gives_the_same_pattern) {
    pzi_random random = {2};
    char symbols[] = "a7#|Z-";
    for (int i = 0; i < 300; i++) {
        const size_t other = pzi_random_below(&random, 6);
        const char first = symbols[0];
        symbols[0] = symbols[other];
        symbols[other] = first;
        const pzl_cube vertex = pzi_random_below(&random, PZL_CUBE_VERTICES);
        model cube = model_of(vertex);
        for (char *c = cube.stickers; *c; c++) *c = symbols[strcspn("URFDLB", (char[]){*c, 0})];
        ck_assert_int_eq(stickered(cube.stickers), vertex);
    }
}
END_TEST

START_TEST(stickers_may_be_laid_out_freely) {
    const pzl_cube r = scrambled("R");
    ck_assert_int_eq(stickered("\xEF\xBB\xBFufuf,RRRR;fdfd/DBDB\r\n\r\nLLLL UBUB  // R\n"), r);
    ck_assert_int_eq(stickered("ÄßÄß €€€€ ßDßD DBDB LLLL ÄBÄB"), r);
    char *net = read_file(TESTS_DIR "/cube/fixtures/net.txt", &(size_t){0});
    ck_assert_int_eq(stickered(net), r);
    free(net);
}
END_TEST

START_TEST(an_impossible_cube_is_explained) {
    static const struct {
        const char *stickers, *words;
        size_t column;
    } cases[] = {
        {"UUUURRRRFFFFDDDDLLLLBBB", "not 23", 0},
        {"UUUURRRRFFFFDDDDLLLLBBBBB", "not 25", 0},
        {"UUUURRRRFFFFDDDDLLLLBBBU", "\"B\" is on 3 stickers and \"U\" on 5", 21},
        {"UUUURRRRFFFQDDDDLLLLBBBB", "\"Q\" is on 1", 12},
        {"UUUURRRRFFFFDDDDLLLLLLLL", "\"L\" is on 8", 17},
        {"UUUUFRRRFRFFDDDDLLLLBBBB", "at URF reads UFR", 4},
        {"UUUURRRRFFFFDDDDLLLBBBBL", "at DLF reads DBF", 13},
        {"", "not 0", 0},
        {"UUUURBRRRFFFDDDDLFLLLBBB", "URF is repeated, at URF and at UFL", 3},
        {"UUUFURRRFRFFDDDDLLLLBBBB", "anticlockwise, such as the one at URF", 0},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        pzl_cube cube = 0;
        assert_fails(read_stickers(cases[i].stickers, &cube), PZL_ERROR_INPUT, cases[i].words);
        if (cases[i].column) ck_assert_uint_eq(pzl_error_column(test_error), cases[i].column);
    }
}
END_TEST

START_TEST(bad_arguments_are_refused) {
    int32_t corners[PZL_CUBE_CORNERS] = {0, 1, 2, 3, 4, 5, 6, 7};
    int32_t twists[PZL_CUBE_CORNERS] = {0, 0, 0, 0, 0, 0, 2, 0};
    pzl_cube cube = 0;
    assert_fails(pzl_cube_from_corners(corners, twists, &cube, &test_error), PZL_ERROR_INPUT,
                 "one clockwise, such as the one at DBL");
    corners[1] = 0;
    assert_fails(pzl_cube_from_corners(corners, twists, &cube, &test_error), PZL_ERROR_INPUT,
                 "repeated at UFL");
    twists[0] = 3;
    assert_status(pzl_cube_from_corners(corners, twists, &cube, &test_error), PZL_ERROR_ARGUMENT);
    assert_fails(pzl_cube_invert(CUBES, &cube, &test_error), PZL_ERROR_ARGUMENT, "no cube");
    assert_status(pzl_cube_compose(0, -1, &cube, &test_error), PZL_ERROR_ARGUMENT);
    assert_status(pzl_cube_reduce(0, PZL_SYMMETRY_SYMBOLS, &cube, &test_error), PZL_ERROR_ARGUMENT);
    assert_status(pzl_cube_to_stickers(0, NULL, &test_error), PZL_ERROR_ARGUMENT);
    assert_status(pzl_cube_from_stickers(NULL, 24, &cube, &test_error), PZL_ERROR_ARGUMENT);
    ck_assert_int_eq(turned(0, ALL_MOVES), -1);
}
END_TEST

START_TEST(colours_survive_noise_and_exposure) {
    static const int32_t paints[6][3] = {{230, 230, 230}, {180, 25, 35},  {25, 150, 80},
                                         {220, 210, 50},  {235, 120, 35}, {25, 70, 190}};
    pzi_random random = {3};
    int32_t rgb[3 * PZL_CUBE_STICKERS];
    pzl_cube found = -1;
    double margin = 0;
    for (int trial = 0; trial < 50; trial++) {
        const pzl_cube cube = pzi_random_below(&random, CUBES);
        const model painted = model_of(cube);
        for (int i = 0; i < 3 * PZL_CUBE_STICKERS; i++) {
            const int32_t *paint = paints[strcspn("URFDLB", (char[]){painted.stickers[i / 3], 0})];
            rgb[i] =
                paint[i % 3] * (10 - i / 12) / 10 + (int32_t)pzi_random_below(&random, 21) - 10;
        }
        assert_ok(pzl_cube_from_colours(rgb, &found, &margin, &test_error));
        ck_assert_int_eq(found, cube);
        ck_assert(margin > PZL_CUBE_DOUBTFUL_MARGIN && margin < 1);
    }
    memset(rgb, 0, sizeof rgb);
    assert_ok(pzl_cube_from_colours(rgb, &found, &margin, &test_error));
    ck_assert(margin == 0);
    rgb[5] = 256;
    assert_fails(pzl_cube_from_colours(rgb, &found, NULL, &test_error), PZL_ERROR_ARGUMENT,
                 "sticker 1");
}
END_TEST

START_TEST(a_cube_is_written_in_each_format) {
    static const char *const expected[] = {"    U F\n    U F\nL L F D R R U B\n", "\x1b[",
                                           "\"stickers\":\"UFUFRRRRFDFDDBDBLLLLUBUB\"", "</svg>"};
    for (pzl_format format = PZL_FORMAT_TEXT; format <= PZL_FORMAT_SVG; format++) {
        captured output = {0};
        assert_ok(pzl_cube_write(scrambled("R"), format, capture, &output, &test_error));
        ck_assert_ptr_nonnull(strstr(output.text, expected[format]));
        free(output.text);
    }
    assert_status(pzl_cube_write(0, PZL_FORMAT_STL, capture, NULL, &test_error),
                  PZL_ERROR_UNSUPPORTED);
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("cube state", &tests);
    tcase_add_test(tests, moves_and_forms_agree_with_the_model);
    tcase_add_test(tests, the_numbering_is_fixed);
    tcase_add_test(tests, cubes_compose_invert_and_reduce);
    if (have_corpus()) tcase_add_test(tests, there_are_77802_classes);
    tcase_add_test(tests, any_scheme_gives_the_same_pattern);
    tcase_add_test(tests, stickers_may_be_laid_out_freely);
    tcase_add_test(tests, an_impossible_cube_is_explained);
    tcase_add_test(tests, bad_arguments_are_refused);
    tcase_add_test(tests, colours_survive_noise_and_exposure);
    tcase_add_test(tests, a_cube_is_written_in_each_format);
    return suite;
}
