/* One assembly: from a letter drawing, a .puz file, placed pieces or a BurrTools file. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "pack/problem_text.h"

static pzl_status read_assembly(const char *text, size_t assembly, pzl_pack **pack) {
    return pzl_pack_from_assembly(text, strlen(text), 0, assembly, pack, &test_error);
}

/* Each filled cell in reading order, from the corner of the box: "xyz" and its piece's name. */
static void assert_cells(const char *text, const char *expected) {
    pzl_pack *pack = NULL;
    assert_ok(read_assembly(text, 0, &pack));
    size_t count = 0;
    const int32_t *cells = pzl_pack_target(pack, &count);
    const int32_t *values = pzl_pack_placed(pack, NULL);
    char found[256] = "";
    for (size_t i = 0; i < count; i++, cells += 3) {
        if (values[2 * i] < 0) continue;
        snprintf(found + strlen(found), sizeof found - strlen(found), "%s%d%d%d%s",
                 *found ? " " : "", cells[0], cells[1], cells[2],
                 pzl_pack_piece_name(pack, (size_t)values[2 * i]));
    }
    ck_assert_str_eq(found, expected);
    pzl_pack_free(pack);
}

static const char *const same_drawings[] = {
    "AAB|.AB\nA.B|BBB",
    "\xEF\xBB\xBF\r\n  AAB | .AB  // top row\r\n  A_B | BBB\r\n\r\n",
    "AAB\nA.B\n---\n.AB\nBBB",
    "AAB\nA.B\n\n.AB\nBBB\n",
    "Layer 1:\nAAB\nA.B\n\nLayer 2:\n.AB\nBBB",
    "```\nAAB|.AB\nA.B|BBB\n```",
    "Soma cube\nAAB|.AB\nA.B|BBB",
    "My newest puzzle, 2 pieces\n\nA A B | . A B\nA . B | B B B\nDesigned by nobody",
    "A\tA\tB\nA\t.\tB\n---\n.\tA\tB\nB\tB\tB",
    "A,A,B\nA,.,B\n\n.,A,B\nB,B,B",
    "A   A   B\nA   .   B\n---\n.   A   B\nB   B   B",
    "Layers from top to bottom:\nA A B |   A B\nA   B | B B B\nOrder: A,\n       B",
    "    Layers:\n    A A B |   A B\n    A   B | B B B\n    1. Move A up 2.",
};

START_TEST(a_drawing_is_read_however_it_is_typed) {
    assert_cells(same_drawings[_i], "000A 100A 200B 010A 210B 101A 201B 011B 111B 211B");
}
END_TEST

static const char *const readings[][2] = {
    {"aab\nA.b", "000a 100a 200b 010A 210b"},
    {"1 1 3\n2 2 2\n1 1 3", "0001 1001 2003 0102 1102 2102 0201 1201 2203"},
    {" 9  9 10\n11 11 10", "0009 1009 20010 01011 11011 21010"},
    {"Layers:\nTOP\nTOP", "000T 100O 200P 010T 110O 210P"},
    {"0 0\n. 1", "0000 1000 1101"},
    {"  A A\n\nB B", "100A 200A 020B 120B"},
    {"Bar Bar\nL   L", "000Bar 100Bar 010L 110L"},
    {"D1\nD1\nD2\nD2", "000D 010D 020D 030D"},
    {"b1.1 b1.2 b2", "000b1 100b1 200b2"},
    {"b1 b2 b2", "000b1 100b2 200b2"},
    {"A  B1 B2\nA: B\nB: Left half", "000B 100Left half 200Left half"},
    {"2 1 2\n0.5 0.5 0.5\n1 0\n02 1", "0001 0012 1011"},
    {"A title\n2 2 1\n1 1 1\n1 0 2 1", "0001 0102 1101"},
    {"target 3x1\npiece 2x1\nplaced A cells 1,0 2,0", "100A 200A"},
};

START_TEST(labels_become_pieces_and_copies) { assert_cells(readings[_i][0], readings[_i][1]); }
END_TEST

static const refusal refusals[] = {
    {"", PZL_ERROR_INPUT, 0, 0, "no assembly here"},
    {"..\n..", PZL_ERROR_INPUT, 0, 0, "no pieces"},
    {"AAB\nA#B", PZL_ERROR_INPUT, 2, 2, "'#' is no mark"},
    {"AAB ABB\nCCB CCC", PZL_ERROR_AMBIGUOUS, 1, 1, "cells or layers"},
    {"AAABB AABBB", PZL_ERROR_AMBIGUOUS, 1, 1, "cells or layers"},
    {"BURR\nAAB\nABB", PZL_ERROR_AMBIGUOUS, 1, 1, "a title or a row"},
    {"Top\nAAB\nACB\n\nMid\nACB\nCCB", PZL_ERROR_AMBIGUOUS, 1, 1, "a caption or a row"},
    {"AAB\nACB\n---\nunten\nACB\nCCB", PZL_ERROR_AMBIGUOUS, 4, 1, "a caption or a row"},
    {"Oben\naab\nacb\n---\nUnten\nacb\nccb", PZL_ERROR_AMBIGUOUS, 1, 1, "a caption or a row"},
    {"AAB\nACB\nBOTTOM\nACB\nCCB", PZL_ERROR_AMBIGUOUS, 3, 1, "a caption or a row"},
    {"aab|acb\nACB|CCB", PZL_ERROR_AMBIGUOUS, 2, 1, "use one case"},
    {"A A B | a c b\nA C B | c c b", PZL_ERROR_AMBIGUOUS, 1, 1, "use one case"},
    {"AAB\n AB", PZL_ERROR_AMBIGUOUS, 1, 1, "evenly indented"},
    {"A A B\n A B", PZL_ERROR_AMBIGUOUS, 1, 1, "columns"},
    {"A   B | A B B", PZL_ERROR_AMBIGUOUS, 1, 5, "evenly spaced"},
    {"1 1\n0 2", PZL_ERROR_AMBIGUOUS, 2, 1, "a piece or a gap"},
    {"AAB\nABB\n\nABB", PZL_ERROR_AMBIGUOUS, 1, 1, "empty line"},
    {"A A\nB B\n\nA B\nA B", PZL_ERROR_AMBIGUOUS, 1, 1, "one assembly only"},
    {"AAB\nABB\nbelow it:\nABB\nABB", PZL_ERROR_AMBIGUOUS, 4, 1, "second drawing"},
    {"2 2 1\n0.5 0.5 0.5\n1 1 2", PZL_ERROR_INPUT, 0, 0, "has 3 cells, but 2x2x1 needs 4"},
    {"2 1 1\n0.5 0.5 0.5\n1 -1", PZL_ERROR_INPUT, 3, 3, "a piece's number"},
    {"200 200 200\n0.5 0.5 0.5\n1", PZL_ERROR_TOO_LARGE, 0, 0, "the box"},
    {"target 1x1\npiece 1x1", PZL_ERROR_NOT_FOUND, 0, 0, "no piece is placed"},
};

START_TEST(faults_are_named_and_located) {
    const refusal *expected = &refusals[_i];
    pzl_pack *pack = NULL;
    assert_fails(read_assembly(expected->text, 0, &pack), expected->status, expected->words);
    ck_assert_ptr_null(pack);
    ck_assert_uint_eq(pzl_error_line(test_error), expected->line);
    ck_assert_uint_eq(pzl_error_column(test_error), expected->column);
}
END_TEST

START_TEST(drawings_past_a_limit_are_refused) {
    static char row[PZL_PACK_MAX_DRAWING + 2];
    memset(row, 'A', PZL_PACK_MAX_CELLS + 1);
    pzl_pack *pack = NULL;
    assert_fails(read_assembly(row, 0, &pack), PZL_ERROR_TOO_LARGE, "32768 cells");
    memset(row, '.', PZL_PACK_MAX_DRAWING + 1);
    assert_fails(read_assembly(row, 0, &pack), PZL_ERROR_TOO_LARGE, "4194304 bytes");
}
END_TEST

START_TEST(only_a_plain_drawing_is_a_puzzle) {
    pzl_pack *pack = read_problem("AAB\nABB");
    ck_assert_uint_eq(count_packings(pack, PZL_SYMMETRY_NONE), 4);
    pzl_pack_free(pack);
    static const char *const others[] = {"hello", "xx\nx.", "targte 3x3x3", "1 2\n2 1"};
    for (size_t i = 0; i < PZI_COUNT_OF(others); i++)
        assert_status(pzl_pack_from_text(others[i], strlen(others[i]), 0, &pack, &test_error),
                      PZL_ERROR_INPUT);
}
END_TEST

START_TEST(a_faulty_drawing_as_a_puzzle_has_its_own_fault_named) {
    static const char drawing[] = "AAB ABB\nCCB CCC", pieces[] = "piece L\nLL\nL-";
    pzl_pack *pack = NULL;
    assert_fails(pzl_pack_from_text(drawing, strlen(drawing), 0, &pack, &test_error),
                 PZL_ERROR_AMBIGUOUS, "cells or layers");
    assert_fails(pzl_pack_from_text(pieces, strlen(pieces), 0, &pack, &test_error), PZL_ERROR_INPUT,
                 "draw cells as #");
}
END_TEST

START_TEST(a_solution_with_a_letter_in_both_cases_is_read_back) {
    pzl_pack *pack = read_problem("target 2x2\npiece A 2x1\npiece a 2x1\nplaced A 2x1");
    pzl_search *search = NULL;
    const pzl_solution *solution = NULL;
    captured text = {0};
    assert_ok(pzl_pack_search(pack, &search, &test_error));
    assert_status(pzl_search_next(search, PZL_NO_BUDGET, &solution, &test_error), PZL_SOLUTION);
    assert_ok(pzl_solution_write(solution, PZL_FORMAT_TEXT, capture, &text, &test_error));
    assert_cells(text.text, "000A 100A 010a 110a");
    free(text.text);
    pzl_search_free(search);
    pzl_pack_free(pack);
}
END_TEST

#define STORED(assembly)                                                                           \
    "<puzzle><shapes><voxel x='3' y='2' z='1'>_+++++</voxel>"                                      \
    "<voxel x='3' y='1' z='1' hx='2'>_##</voxel></shapes><problems><problem>"                      \
    "<shapes><shape id='1' min='0' max='2'/></shapes><result id='0'/><solutions><solution>"        \
    "<assembly>" assembly "</assembly></solution></solutions></problem></problems></puzzle>"

START_TEST(a_stored_assembly_is_placed_about_its_hotspots) {
    assert_cells(STORED("x\n1 1 0 0"), "010S2 110S2");
    assert_cells(STORED("2 0 0 0 0 0 0 255"), "100S2 200S2");
    pzl_pack *pack = NULL;
    assert_fails(read_assembly(STORED("x x"), 1, &pack), PZL_ERROR_NOT_FOUND, "stores 1");
    assert_fails(read_assembly(STORED("x"), 0, &pack), PZL_ERROR_INPUT, "no sound place");
    assert_fails(read_assembly(STORED("x 1 1 0 24"), 0, &pack), PZL_ERROR_INPUT, "no sound place");
    assert_fails(read_assembly(STORED("x 1 0 0 0"), 0, &pack), PZL_ERROR_INPUT, "cannot lie");
    assert_fails(read_assembly(STORED("x x x"), 0, &pack), PZL_ERROR_INPUT, "more pieces");
    pzl_pack_free(read_problem(STORED("a damaged assembly does not spoil its problem")));
}
END_TEST

START_TEST(a_file_is_written_back_with_its_comment_names_and_colours) {
    pzl_pack *pack = read_problem(
        "<puzzle><colors><color red='1' green='2' blue='3'/><color red='255' green='0' "
        "blue='9'/></colors>"
        "<shapes><voxel x='1' y='1' z='1' name='Box'>#1</voxel></shapes><problems><problem>"
        "<result id='0'/></problem></problems><comment popup=''>a &lt; b\nc</comment></puzzle>");
    pzl_pack *copy = NULL;
    assert_ok(pzl_pack_copy(pack, &copy, &test_error));
    pzl_pack_free(pack);
    char *xml = write_problem(copy, PZL_FORMAT_XMPUZZLE);
    static const char *const kept[] = {"red=\"1\" green=\"2\" blue=\"3\"",
                                       "red=\"255\" green=\"0\" blue=\"9\"", "name=\"Box\"",
                                       "<comment popup=\"\">a &lt; b&#10;c</comment>"};
    for (size_t i = 0; i < PZI_COUNT_OF(kept); i++) ck_assert_msg(strstr(xml, kept[i]), "%s", xml);
    free(xml);
    pzl_pack_free(copy);
}
END_TEST

START_TEST(only_solutions_of_the_problem_are_written_with_it) {
    pzl_pack *packs[] = {read_problem("AAB"), read_problem("AB\nAB")};
    pzl_search *search = NULL;
    const pzl_solution *solution = NULL;
    assert_ok(pzl_pack_search(packs[0], &search, &test_error));
    assert_status(pzl_search_next(search, PZL_NO_BUDGET, &solution, &test_error), PZL_SOLUTION);
    captured file = {0};
    assert_fails(pzl_pack_write_solutions(packs[1], &solution, 1, PZL_FORMAT_XMPUZZLE, capture,
                                          &file, &test_error),
                 PZL_ERROR_ARGUMENT, "no packing of this target");
    assert_fails(pzl_pack_write_solutions(packs[0], &solution, 1, PZL_FORMAT_SVG, capture, &file,
                                          &test_error),
                 PZL_ERROR_UNSUPPORTED, "a problem with its solutions");
    assert_ok(pzl_pack_write_solutions(packs[0], &solution, 1, PZL_FORMAT_XMPUZZLE, capture, &file,
                                       &test_error));
    ck_assert_ptr_nonnull(strstr(file.text, "</assembly></solution>"));
    free(file.text);
    pzl_search_free(search);
    pzl_pack_free(packs[0]);
    pzl_pack_free(packs[1]);
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("assembly text", &tests);
    tcase_add_loop_test(tests, a_drawing_is_read_however_it_is_typed, 0,
                        PZI_COUNT_OF(same_drawings));
    tcase_add_loop_test(tests, labels_become_pieces_and_copies, 0, PZI_COUNT_OF(readings));
    tcase_add_loop_test(tests, faults_are_named_and_located, 0, PZI_COUNT_OF(refusals));
    tcase_add_test(tests, drawings_past_a_limit_are_refused);
    tcase_add_test(tests, only_a_plain_drawing_is_a_puzzle);
    tcase_add_test(tests, a_faulty_drawing_as_a_puzzle_has_its_own_fault_named);
    tcase_add_test(tests, a_solution_with_a_letter_in_both_cases_is_read_back);
    tcase_add_test(tests, only_solutions_of_the_problem_are_written_with_it);
    if (!PZI_HAVE_EXPAT) return suite;
    tcase_add_test(tests, a_stored_assembly_is_placed_about_its_hotspots);
    tcase_add_test(tests, a_file_is_written_back_with_its_comment_names_and_colours);
    return suite;
}
