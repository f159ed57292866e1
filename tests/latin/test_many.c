/* Texts of many puzzles, fed in pieces of every size. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "latin/model.h"
#include "latin/problems.h"

#define LINE "...37...8.361............6.......5..94....8..7.2.896..47..2....2.5...94.....1..5."
#define ZEROS "000370008036100000000000060000000500940000800702089600470020000205000940000010050"
#define BAND1 "...37...8\n.361.....\n.......6.\n"
#define BAND2 "......5..\n94....8..\n7.2.896..\n"
#define BAND3 "47..2....\n2.5...94.\n....1..5.\n"
#define GRID BAND1 BAND2 BAND3
#define BANDS BAND1 "\n" BAND2 "\n" BAND3
#define RULED BAND1 "---+---+---\n" BAND2 "---+---+---\n" BAND3
#define FOUR "1..2\n.2..\n..3.\n...4\n"
#define SMALL "1..2.2....3....4\n"
#define HEADED "1,2,3,4\n.,1,.,.\n.,.,.,.\n.,.,.,.\n.,.,1,2\n"
#define LABELLED "0 . 1 . .\n1 . . . .\n2 . . . .\n3 . . 1 2\n"
#define REDUCED "1,2,3\n2,3,1\n3,1,2\n"
#define TIMES4(text) text text text text

/* Each puzzle as its order and number of givens, and each bad one as its line. */
static const char *const cases[][2] = {
    {LINE "\n" ZEROS "\r\n" LINE, "9:25 9:25 9:25 "},
    {"\xEF\xBB\xBF# two\n" LINE " # first\r\r" LINE "\r", "9:25 9:25 "},
    {LINE "\n" LINE "1\n12345\nhello there\n" LINE "\nx" LINE "\n", "9:25 !2 !3 !4 9:25 !6 "},
    {"quizzes,rating\n" ZEROS ",1.5\n7 " LINE " easy\n", "9:25 9:25 "},
    {"Puzzle 1\n" LINE "\nPuzzle 2\n" LINE "\n", "9:25 9:25 "},
    {"Grid 01\n" GRID "Grid 02\n" GRID, "9:25 9:25 "},
    {"My set\nSudoku123\n" GRID "\n2.\n" GRID "The end\n", "9:25 9:25 "},
    {GRID GRID GRID, "9:25 9:25 9:25 "},
    {BANDS "\n" BANDS "\n\n" RULED, "9:25 9:25 9:25 "},
    {GRID "\n" BAND1 BAND2 "47..2....\n\n" GRID, "9:25 !11 9:25 "},
    {GRID "\n" BAND1 "\n" GRID, "9:25 !11 9:25 "},
    {GRID "\n" BAND1 BAND2 "\n" GRID, "9:25 !11 9:25 "},
    {GRID ".........\n\n" GRID, "!1 9:25 "},
    {"...37...\n.361.....\n.......6.\n" BAND2 BAND3 GRID, "!1 9:25 "},
    {GRID "\n" FOUR "\n" LINE "\n", "9:25 4:5 9:25 "},
    {FOUR FOUR FOUR FOUR, "4:5 4:5 4:5 4:5 "},
    {"1,2,\n2,1,\n\n1;.\n.;1\n\n1\t.\n.\t.\n", "2:4 2:2 2:1 "},
    {"First\na b c\nb c a\nc a b\nSecond\nabc\nbca\ncab\n", "3:9 3:9 "},
    {"1,,\n,,\n,,2\n,,\n,,\n,2,\n,,1\n,,\n", "3:2 3:2 "},
    {"1,.,.\n.,.,.\n.,.,2\n,,\n,,\n1,2,3\n2,3,1\n3,1,2\n,,\n,,\n", "3:2 3:9 "},
    {"1..2\n\n.2..\n..3.\n...4\n\n" FOUR, "4:5 4:5 "},
    {SMALL SMALL, "4:5 4:5 "},
    {TIMES4(TIMES4(SMALL)), TIMES4(TIMES4("4:5 "))},
    {"123231312\n132321213\n", "3:9 3:9 "},
    /* Tables with labels along one side, and plain grids that resemble them. */
    {HEADED HEADED, "4:3 4:3 "},
    {TIMES4(HEADED HEADED HEADED), TIMES4("4:3 4:3 4:3 ")},
    {"1,2,3\n" REDUCED "1,2,3\n" REDUCED HEADED, "3:9 3:9 4:3 "},
    {"A B C\n1 2 3\n2 3 1\n3 1 2\nA B C\n2 3 1\n1 2 3\n3 1 2\n", "3:9 3:9 "},
    {"V1 V2 V3\n. 3 .\n. . .\n. . .\nV1 V2 V3\n. . .\n. 3 1\n. . .\n", "3:1 3:2 "},
    {"ann 3 1 2\nbob 1 2 3\ncat 2 3 1\nann 1 . .\nbob . . .\ncat . . .\n", "3:9 3:1 "},
    {"ann . 2\nbob 2 1\nann 1 2\nbob 2 1\n", "2:3 2:4 "},
    {"ann,.,2\nbob,2,1\nann,1,2\nbob,2,1\n", "2:3 2:4 "},
    {LABELLED LABELLED LABELLED, "4:3 4:3 4:3 "},
    {LABELLED "4 . 1 . .\n5 . . . .\n6 . . . .\n7 . . 1 2\n", "4:3 !5 "},
    {REDUCED "2,3,1\n1,2,3\n3,1,2\n2,3,1\n3,1,2\n1,2,3\n" REDUCED, TIMES4("3:9 ")},
    {TIMES4(TIMES4("Next\n" REDUCED)), TIMES4(TIMES4("3:9 "))},
    {TIMES4(TIMES4(REDUCED ",,\n")), TIMES4(TIMES4("3:9 "))},
    /* One square, good or bad. */
    {GRID, "9:25 "},
    {"Title\n" BANDS, "9:25 "},
    {BAND1 BAND2, "!1 "},
    {BAND1 ".........\n.........\n........\n" BAND3, "!6 "},
    {"libpuzzle latin 1\norder 4\n", "4:0 "},
    {"", "!0 "},
};

static void describe(pzl_status status, pzl_latin *latin, captured *out) {
    size_t givens = 0;
    for (size_t cell = 0; latin && cell < latin->cell_count; cell++)
        givens += latin->givens[cell] >= 0;
    char word[48];
    if (status < 0)
        snprintf(word, sizeof word, "!%zu ", pzl_error_line(test_error));
    else
        snprintf(word, sizeof word, "%zu:%zu ", pzl_latin_order(latin), givens);
    capture(out, word, strlen(word));
    pzl_latin_free(latin);
}

static void assert_reads(const char *text, size_t piece, const char *expected) {
    pzl_latin_reader *reader = NULL;
    assert_ok(pzl_latin_reader_new(PZL_LATIN_GIVENS, &reader, &test_error));
    captured out = {0};
    pzl_status status = PZL_OK;
    for (size_t left = strlen(text); status != PZL_EXHAUSTED;) {
        pzl_latin *latin = NULL;
        status = pzl_latin_reader_next(reader, &latin, &test_error);
        if (status <= PZL_OK) describe(status, latin, &out);
        if (status != PZL_BUDGET_SPENT) continue;
        const size_t length = PZI_MIN(piece, left);
        if (pzl_latin_reader_feed(reader, text, length, NULL) < 0) ck_abort();
        text += length;
        left -= length;
    }
    ck_assert_str_eq(out.text, expected);
    free(out.text);
    pzl_latin_reader_free(reader);
}

START_TEST(puzzles_are_told_apart) {
    assert_reads(cases[_i][0], 1, cases[_i][1]);
    assert_reads(cases[_i][0], SIZE_MAX, cases[_i][1]);
}

START_TEST(long_texts_are_streamed) {
    static const char *const parts[][2] = {
        {LINE "\r\n", "9:25 "}, {"Grid\n" GRID, "9:25 "}, {FOUR, "4:5 "}};
    captured text = {0}, expected = {0};
    for (size_t i = 0; i < (_i ? 70 : 300); i++) {
        capture(&text, parts[_i][0], strlen(parts[_i][0]));
        capture(&expected, parts[_i][1], strlen(parts[_i][1]));
    }
    for (size_t piece = 7; piece < 9000; piece *= 11) assert_reads(text.text, piece, expected.text);
    free(text.text);
    free(expected.text);
}

/* The quick way for plain lines must give what the general reader gives, names and all. */
START_TEST(a_line_reads_the_same_alone_and_among_many) {
    static const char *const alphabets[] = {"....123456789", "0000123456789", "012345678", "..0123",
                                            "....9ABC1",     "....ABC",       "000012",    "1230"};
    const size_t cells = _i ? 144 : 81;
    pzi_random random = {(uint64_t)_i};
    char lines[200][145];
    pzl_latin_reader *reader = NULL;
    assert_ok(pzl_latin_reader_new(PZL_LATIN_GIVENS, &reader, &test_error));
    for (size_t i = 0; i < PZI_COUNT_OF(lines); i++) {
        const char *alphabet = alphabets[i % PZI_COUNT_OF(alphabets)];
        for (size_t cell = 0; cell < cells; cell++)
            lines[i][cell] = alphabet[pzi_random_below(&random, strlen(alphabet))];
        lines[i][cells] = '\n';
        assert_ok(pzl_latin_reader_feed(reader, lines[i], cells + 1, &test_error));
    }
    assert_ok(pzl_latin_reader_feed(reader, NULL, 0, &test_error));
    for (size_t i = 0; i < PZI_COUNT_OF(lines); i++) {
        pzl_latin *alone = NULL, *among = NULL;
        assert_status(pzl_latin_reader_next(reader, &among, &test_error),
                      pzl_latin_from_text(lines[i], cells, PZL_LATIN_GIVENS, &alone, NULL));
        ck_assert(!alone || (pzi_latin_hash(alone) == pzi_latin_hash(among) &&
                             memcmp(alone->names, among->names, sizeof alone->names) == 0));
        pzl_latin_free(alone);
        pzl_latin_free(among);
    }
    assert_fails(pzl_latin_reader_feed(reader, "1", 1, &test_error), PZL_ERROR_STATE, "ended");
    pzl_latin_reader_free(reader);
}

START_TEST(a_long_stretch_of_titles_loses_no_puzzle) {
    captured text = {0};
    capture(&text, GRID, strlen(GRID));
    for (size_t i = 0; i < 20000; i++) capture(&text, "Some words\n", 11);
    capture(&text, GRID, strlen(GRID));
    assert_reads(text.text, 4096, "9:25 9:25 ");
    free(text.text);
}

START_TEST(an_endless_line_ends_the_text) {
    char *text = calloc(PZL_LATIN_MAX_TEXT + 2, 1);
    memset(text, '.', PZL_LATIN_MAX_TEXT + 1);
    assert_reads(text, SIZE_MAX, "!1 ");
    free(text);
    pzl_latin_reader *reader = NULL;
    assert_fails(pzl_latin_reader_new(3, &reader, &test_error), PZL_ERROR_ARGUMENT, "content");
}

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("many latin puzzles", &tests);
    tcase_add_loop_test(tests, puzzles_are_told_apart, 0, PZI_COUNT_OF(cases));
    tcase_add_loop_test(tests, long_texts_are_streamed, 0, 3);
    tcase_add_loop_test(tests, a_line_reads_the_same_alone_and_among_many, 0, 2);
    tcase_add_test(tests, a_long_stretch_of_titles_loses_no_puzzle);
    tcase_add_test(tests, an_endless_line_ends_the_text);
    return suite;
}
