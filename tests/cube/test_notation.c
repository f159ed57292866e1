/* Reading moves. */
#include <stdlib.h>
#include <string.h>

#include "core/random.h"
#include "cube/model.h"

enum { ROOM = 64 };

static void assert_reads(const char *text, const char *expected) {
    pzl_cube_move moves[ROOM];
    size_t count = 0;
    assert_ok(pzl_cube_parse_moves(text, strlen(text), moves, ROOM, &count, &test_error));
    captured names = {0};
    capture(&names, " ", 1);
    for (size_t i = 0; i < count; i++) {
        if (i > 0) capture(&names, " ", 1);
        capture(&names, pzl_cube_move_name(moves[i]), strlen(pzl_cube_move_name(moves[i])));
    }
    ck_assert_str_eq(names.text + 1, expected);
    ck_assert_int_eq(scrambled(text), scrambled(expected));
    free(names.text);
}

START_TEST(every_spelling_is_read) {
    assert_reads("", "");
    assert_reads("R2' R3 R'2 R4 R5 X", "R2 R' R2 R x");
    assert_reads("\nScramble 1:\r\nR U", "R U");
    assert_reads("[U2] R (F) (x3) (U) x (R U)*2 (F) \u00D7 2", "U2 R F x' U x R U R U F F");
    assert_reads("12. DNF(1:05.55)[a pop]  (R U)2 @2025-01-01 10:00:00", "R U R U");
    assert_reads("3;4.21+;;R U2;2025-01-01;4.21", "R U2");
    assert_reads("\"4.21\";\"R U2\"", "R U2");
    assert_reads("x3\nR x3 U x2\nF (x3)", "x' R x' U x2 F x'");
    assert_reads("R3 U x3", "R' U x'");
    assert_reads("RUR'U'", "R U R' U'");
    assert_reads("\xEF\xBB\xBFR\u2019\tU\u2032\u00A0F`\r\n\r\nD // B\nL, B;", "R' U' F' D L B");
    assert_reads("(R U)2 (R U2 F)' ()9 (F D)2'", "R U R U F' U2 R' D' F' D' F'");
    assert_reads("[R,U][R,U]", "R U R' U' R U R' U'");
    assert_reads("[F D: [R, U]]'", "F D U R U' R' D' F'");
    char *text = read_file(TESTS_DIR "/cube/fixtures/moves.txt", &(size_t){0});
    assert_reads(text, "R U R' U' R U R' U' x2 y' z R U R' U' F D2 L' D2 L F' R2 B' R U R'");
    free(text);
    ck_assert_ptr_null(pzl_cube_move_name(ALL_MOVES));
}
END_TEST

START_TEST(mistakes_have_a_place) {
    static const struct {
        const char *text;
        pzl_status status;
        const char *words;
        size_t line, column;
    } cases[] = {
        {"R U 2'", PZL_ERROR_INPUT, "directly follow", 1, 5},
        {"Scramble: R\nU", PZL_ERROR_INPUT, "not \"S\"", 1, 1},
        {"Scramble\n \n", PZL_ERROR_INPUT, "not \"S\"", 1, 1},
        {"RUMSF\nU", PZL_ERROR_INPUT, "not \"M\"", 1, 3},
        {"M2 // the middle\nU", PZL_ERROR_INPUT, "not \"M\"", 1, 1},
        {"R''", PZL_ERROR_INPUT, "directly follow", 1, 3},
        {"R\nU\u2019 M", PZL_ERROR_INPUT, "not \"M\"", 2, 4},
        {"R u", PZL_ERROR_AMBIGUOUS, "capital", 1, 3},
        {"(R U)x3", PZL_ERROR_AMBIGUOUS, "repeat or a rotation", 1, 6},
        {"F (R U) x3 F'", PZL_ERROR_AMBIGUOUS, "(...)3 to repeat, or (...) (x3)", 1, 9},
        {"[R, U]'\tX2", PZL_ERROR_AMBIGUOUS, "repeat or a rotation", 1, 9},
        {"R U R' U' x6", PZL_ERROR_AMBIGUOUS, "(...)6 to repeat, or (x6)", 1, 11},
        {"R U' X3 // thrice\nF", PZL_ERROR_AMBIGUOUS, "repeat or a rotation", 1, 6},
        {"U Lw'", PZL_ERROR_INPUT, "wide move", 1, 4},
        {"1. R U\n2. F", PZL_ERROR_INPUT, "list of scrambles", 1, 1},
        {"1. 4.21 R Q F", PZL_ERROR_INPUT, "not \"Q\"", 1, 11},
        {"2 R", PZL_ERROR_INPUT, "directly follow", 1, 1},
        {"(R U", PZL_ERROR_INPUT, "\")\" before the end", 1, 5},
        {"[R U]", PZL_ERROR_INPUT, "\",\" or \":\"", 1, 5},
        {"[R, U)", PZL_ERROR_INPUT, "\"]\"", 1, 6},
        {"R)", PZL_ERROR_INPUT, "not \")\"", 1, 2},
        {"R0", PZL_ERROR_INPUT, "with 0", 1, 2},
        {"R99999999999", PZL_ERROR_TOO_LARGE, "repeat", 1, 8},
        {"((R U)1000)1000", PZL_ERROR_TOO_LARGE, "1000000 moves", 1, 16},
        {"((((((((((((((((((((((((((((((((((", PZL_ERROR_TOO_LARGE, "32 deep", 1, 33},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        pzl_cube cube = 0;
        assert_fails(pzl_cube_from_moves(cases[i].text, strlen(cases[i].text), &cube, &test_error),
                     cases[i].status, cases[i].words);
        ck_assert_uint_eq(pzl_error_line(test_error), cases[i].line);
        ck_assert_uint_eq(pzl_error_column(test_error), cases[i].column);
    }
}
END_TEST

START_TEST(long_sequences_are_counted_and_applied) {
    size_t count = 0;
    pzl_cube_move too_few[3];
    assert_status(pzl_cube_parse_moves("[R, U]", 6, too_few, 3, &count, NULL), PZL_ERROR_OVERFLOW);
    assert_ok(pzl_cube_parse_moves("[R, U]500'", 10, NULL, 0, &count, &test_error));
    ck_assert_uint_eq(count, 2000);
    ck_assert_int_eq(scrambled("[R, U]601"), scrambled("[R, U]"));
}
END_TEST

/* pzl_cube_from_moves() has a shortcut for plain text, which must agree with the parser. */
START_TEST(random_text_reads_alike_both_ways) {
    static const char alphabet[] = "RUBxRUBx  2'2'3()[],:";
    pzi_random random = {4};
    for (int trial = 0; trial < 20000; trial++) {
        char text[7];
        for (size_t i = 0; i < sizeof text; i++)
            text[i] = alphabet[pzi_random_below(&random, trial % 2 ? 14 : sizeof alphabet - 1)];
        pzl_cube_move moves[4096];
        size_t count = 0;
        pzl_cube direct = -1;
        pzl_cube parsed = -1;
        if (pzl_cube_parse_moves(text, sizeof text, moves, 4096, &count, NULL) == PZL_OK)
            pzl_cube_apply(PZL_CUBE_SOLVED, moves, count, &parsed, NULL);
        pzl_cube_from_moves(text, sizeof text, &direct, NULL);
        ck_assert_int_eq(direct, parsed);
    }
}
END_TEST

START_TEST(moves_are_told_from_stickers) {
    enum {
        AUTO = PZL_CUBE_NOTATION_AUTO,
        MOVES = PZL_CUBE_NOTATION_MOVES,
        STICKERS = PZL_CUBE_NOTATION_STICKERS,
        SYMBOLS = PZL_CUBE_NOTATION_SYMBOLS
    };
    static const struct {
        const char *text;
        pzl_cube_notation notation;
        const char *same_as; /* NULL for a mistake */
    } cases[] = {
        {"", MOVES, ""},
        {"R U2 F'", MOVES, "R U2 F'"},
        {"RURURURURURURURURUR", MOVES, "(RU)9 R"},
        {"RURURURURURURURURURURURU\u2019", MOVES, "(RU)11 R U'"},
        {"R U // twenty letters and more in a comment", MOVES, "R U"},
        {"The scramble that I was given today\r\nR U", MOVES, "R U"},
        {"The scramble that I was given today\nR M", MOVES, NULL},
        {"UFUFRRRRFDFDDBDBLLLLUBUB", STICKERS, "R"},
        {"\uFEFFScan 12\nUFUF RRRR FDFD DBDB LLLL UBUB # R2\n", STICKERS, "R"},
        {"0000 1111 2222 3333 4444 5555", SYMBOLS, ""},
        {"aaaa 1111 cccc 3333 eeee 5555", SYMBOLS, ""},
        {"+--+\n|UF|\n|UF|\n+--+\n|LL|FD|RR|UB|\n|LL|FD|RR|UB|\n|DB|\n|DB|", STICKERS, "R"},
        {"\u250C\u2500\nUFUF\u2502RRRR\u2502FDFD\u2502DBDB\u2502LLLL\u2502UBUB", STICKERS, "R"},
        {"[U][F][U][F][R][R][R][R][F][D][F][D][D][B][D][B][L][L][L][L][U][B][U][B]", STICKERS, "R"},
        {"RURURURURURURURURURU", STICKERS, NULL},
        {"Scan 12\nUFUF RRRR FDFD DBDB LLLL UBU", STICKERS, NULL},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *text = cases[i].text;
        pzl_cube cube = -1;
        pzl_cube_notation notation = -1;
        const pzl_status status =
            pzl_cube_from_text(text, strlen(text), AUTO, &cube, &notation, NULL);
        ck_assert_msg(notation == cases[i].notation, "%s", text);
        ck_assert_int_eq(status, cases[i].same_as ? PZL_OK : PZL_ERROR_INPUT);
        if (cases[i].same_as) ck_assert_int_eq(cube, scrambled(cases[i].same_as));
    }
    pzl_cube cube = 0;
    assert_fails(pzl_cube_from_text("R M", 3, AUTO, &cube, NULL, &test_error), PZL_ERROR_INPUT,
                 "\"M\"");
    assert_status(pzl_cube_from_text(NULL, 0, AUTO, &cube, NULL, NULL), PZL_ERROR_ARGUMENT);
    assert_status(pzl_cube_from_text("R", 1, AUTO, NULL, NULL, NULL), PZL_ERROR_ARGUMENT);
    assert_status(pzl_cube_from_text("R", 1, SYMBOLS + 1, &cube, NULL, NULL), PZL_ERROR_ARGUMENT);
    assert_status(pzl_cube_from_text("R", 1, STICKERS, &cube, NULL, NULL), PZL_ERROR_INPUT);
    assert_ok(pzl_cube_from_text("RURURURURURURURURURU", 20, MOVES, &cube, NULL, &test_error));
    ck_assert_int_eq(cube, scrambled("(RU)10"));
}
END_TEST

START_TEST(another_face_order_is_named) {
    pzl_cube cube = 0;
    assert_fails(pzl_cube_from_stickers("LBRRUDBDBULLFUDRRFDLFBUF", 24, &cube, &test_error),
                 PZL_ERROR_INPUT, "face order ULFRBD");
}
END_TEST

START_TEST(layouts_are_told_apart) {
    static const struct {
        const char *text;
        pzl_cube_layout layout;
        size_t heading_lines;
    } cases[] = {
        {"R U\nF\n", PZL_CUBE_LAYOUT_LINES, 0},
        {"R Q\n1. F\n", PZL_CUBE_LAYOUT_LINES, 0},
        {"Made By a timer\r\n\r\nTime List:\r\n1. 4.21 R U\r\n", PZL_CUBE_LAYOUT_TIMER, 3},
        {"+-----+-----+-----+-----+\nUUUU RRRR FFFF\nDDDD LLLL BBBB", PZL_CUBE_LAYOUT_ONE_CUBE, 0},
        {"UUUU RRRR FFFF\nDDDD LLLL BBB", PZL_CUBE_LAYOUT_FAULTY_CUBE, 0},
        {"UUUU RRRR FFFF\nDDDD LLLL BBBB\nR", PZL_CUBE_LAYOUT_CUBE_AND_MORE, 0},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        size_t heading_lines = 9;
        ck_assert_int_eq(pzl_cube_find_layout(cases[i].text, strlen(cases[i].text), &heading_lines),
                         cases[i].layout);
        ck_assert_uint_eq(heading_lines, cases[i].heading_lines);
    }
    ck_assert_int_eq(pzl_cube_find_layout(NULL, 0, NULL), PZL_CUBE_LAYOUT_LINES);
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("cube notation", &tests);
    tcase_add_test(tests, every_spelling_is_read);
    tcase_add_test(tests, mistakes_have_a_place);
    tcase_add_test(tests, long_sequences_are_counted_and_applied);
    tcase_add_test(tests, random_text_reads_alike_both_ways);
    tcase_add_test(tests, moves_are_told_from_stickers);
    tcase_add_test(tests, another_face_order_is_named);
    tcase_add_test(tests, layouts_are_told_apart);
    return suite;
}
