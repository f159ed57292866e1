/* What version 2 of the text format added: groups, weights, sticks and the burr. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "pack/problem_text.h"

static void assert_written(const char *text, pzl_format format, const char *part) {
    pzl_pack *pack = read_problem(text);
    char *written = write_problem(pack, format);
    ck_assert_msg(strstr(written, part), "%s", written);
    free(written);
    pzl_pack_free(pack);
}

static void assert_is_the_fixture(const pzl_pack *pack) {
    static const struct {
        const char *name;
        size_t cells, most;
        int32_t weight;
        size_t in_first_group, in_last_group;
    } pieces[] = {{"256", 24, 1, -2, 0, 0},
                  {"1008", 23, 2, -2, 0, 0},
                  {"Key", 32, 1, 3, 1, 0},
                  {"120", 26, 3, 1, 1, 2}};
    ck_assert_uint_eq(pzl_pack_piece_count(pack), 5);
    size_t cells = 0;
    for (size_t i = 0; i < PZI_COUNT_OF(pieces); i++) {
        ck_assert_str_eq(pzl_pack_piece_name(pack, i), pieces[i].name);
        pzl_pack_piece_cells(pack, i, &cells);
        ck_assert_uint_eq(cells, pieces[i].cells);
        ck_assert_uint_eq(pzl_pack_piece_max_copies(pack, i), pieces[i].most);
        ck_assert_int_eq(pzl_pack_piece_weight(pack, i), pieces[i].weight);
        ck_assert_uint_eq(PZI_MIN(pzl_pack_piece_group_copies(pack, i, 1), pieces[i].most),
                          pieces[i].in_first_group);
        ck_assert_uint_eq(pzl_pack_piece_group_copies(pack, i, 63), pieces[i].in_last_group);
    }
    ck_assert_uint_eq(pzl_pack_piece_group_copies(pack, 4, 2), PZL_PACK_MAX_COPIES);
    pzl_pack_target(pack, &cells);
    ck_assert_uint_eq(cells, 152);
}

START_TEST(the_fixture_opens_and_is_written_whole) {
    size_t length = 0;
    char *text = read_file(TESTS_DIR "/pack/fixtures/every-feature-2.pack", &length);
    pzl_pack *pack = read_problem(text);
    assert_is_the_fixture(pack);
    static const pzl_format formats[] = {PZL_FORMAT_TEXT, PZL_FORMAT_XMPUZZLE};
    for (size_t i = 0; i < (PZI_HAVE_EXPAT ? 2 : 1); i++) {
        char *written = write_problem(pack, formats[i]);
        pzl_pack *again = read_problem(written);
        assert_is_the_fixture(again);
        pzl_pack_free(again);
        free(written);
    }
    assert_written(
        text, PZL_FORMAT_JSON,
        "\"groups\":[{\"group\":1,\"copies\":1},{\"group\":63,\"copies\":2}],\"weight\":1}");
    pzl_pack_free(pack);
    free(text);
}
END_TEST

START_TEST(the_oldest_version_is_written) {
    assert_written("target burr\nsticks 1 weight 1", PZL_FORMAT_TEXT, "libpuzzle pack 1\n");
    assert_written("target 1x1\npiece 1x1 weight 2", PZL_FORMAT_TEXT, "libpuzzle pack 2\n");
    assert_written("target 1x1\npiece group 1 1x1", PZL_FORMAT_TEXT, "libpuzzle pack 2\n");
}
END_TEST

START_TEST(the_new_words_are_still_names_and_titles) {
    assert_written("target 1x1\npiece stick 2 x 3", PZL_FORMAT_TEXT, "piece stick box 2x3x1");
    assert_written("target 1x1\npiece weight\n#", PZL_FORMAT_TEXT, "piece weight box");
    assert_written("target 1x1\npiece group group 1 1x1", PZL_FORMAT_TEXT,
                   "piece group group 1 box");
    assert_written("target burr\nsticks (1,256,824)", PZL_FORMAT_TEXT, "piece \"824\"");
    assert_written("Sticks and stones\ntarget 1x1", PZL_FORMAT_JSON, "\"pieces\":[]");
    assert_written("Sticks 2\nlibpuzzle pack 1\ntarget 1x1", PZL_FORMAT_JSON, "\"pieces\":[]");
    assert_written("A title\nSticks 1\ntarget 1x1", PZL_FORMAT_TEXT, "piece \"1\" box 6x2x2");
}
END_TEST

START_TEST(a_stick_is_cut_as_its_number_says) {
    assert_written("target 1x1\npiece stick 1298", PZL_FORMAT_TEXT,
                   "  #.#### | ##.###\n  #.#### | ##.###\n");
    assert_written("target 1x1\npiece stick 521 length 8", PZL_FORMAT_TEXT,
                   "  #####.## | ####.###\n  ######## | ########\n");
}
END_TEST

static const struct {
    const char *sticks;
    uint64_t assemblies, apart;
    int32_t level;
} burrs[] = {{"120 160 256 512 880 960", 2, 1, 6},
             {"52 615 792 960 975 992", 1, 1, 1},
             {"359 615 871 943 1007 1024", 14, 0, 0},
             {"88 512 768 922 1008 1008", 10, 1, 9},
             {"624 702 768 883 1015 1024", 7, 1, 5}};

static void assert_burr(pzl_pack *pack, size_t row) {
    ck_assert_uint_eq(count_packings(pack, PZL_SYMMETRY_FULL), burrs[row].assemblies);
    pzl_search *search = NULL;
    assert_ok(pzl_pack_search(pack, &search, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_SYMMETRY, PZL_SYMMETRY_FULL, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_APART, 1, &test_error));
    uint64_t apart = 0;
    for (const pzl_solution *found = NULL;
         pzl_search_next(search, PZL_NO_BUDGET, &found, NULL) == PZL_SOLUTION; apart++)
        ck_assert_int_eq(*pzl_solution_detail(found, PZL_DETAIL_LEVEL, 0, NULL), burrs[row].level);
    ck_assert_uint_eq(apart, burrs[row].apart);
    pzl_search_free(search);
    pzl_pack_free(pack);
}

START_TEST(known_burrs_have_their_levels) {
    char text[64];
    snprintf(text, sizeof text, "target burr\nsticks %s", burrs[_i].sticks);
    assert_burr(read_problem(text), (size_t)_i);
}
END_TEST

START_TEST(the_catalogue_has_two_of_them) {
    pzl_pack *pack = NULL;
    assert_ok(pzl_pack_from_catalog("burr-level6", &pack, &test_error));
    assert_burr(pack, 0);
    assert_ok(pzl_pack_from_catalog("burr-level9", &pack, &test_error));
    assert_burr(pack, 3);
}
END_TEST

static const refusal refusals[] = {
    {"target burr length 7", PZL_ERROR_INPUT, 1, 20, "must be even"},
    {"target burr length 102", PZL_ERROR_INPUT, 1, 20, "from 6 to 100"},
    {"target 2x2 length 8", PZL_ERROR_INPUT, 1, 1, "only with a stick or a burr"},
    {"target burr 2x2", PZL_ERROR_INPUT, 1, 13, "the end of the line"},
    {"target burr\nsticks 4097", PZL_ERROR_INPUT, 2, 8, "from 1 to 4096"},
    {"target burr\nsticks 1,015", PZL_ERROR_AMBIGUOUS, 2, 8, "1,015 may be one number or two"},
    {"target burr\nsticks 256, 1,256", PZL_ERROR_AMBIGUOUS, 2, 13, "one number or two"},
    {"target burr\nsticks 1008 (2)", PZL_ERROR_AMBIGUOUS, 2, 14, "repeat the number"},
    {"target burr\nsticks", PZL_ERROR_INPUT, 2, 7, "a stick's number"},
    {"target burr\npiece A stick 0", PZL_ERROR_INPUT, 2, 15, "from 1 to 4096"},
    {"target burr\npiece 1x1 group 64", PZL_ERROR_INPUT, 2, 17, "from 1 to 63"},
    {"target burr\npiece 1x1 group 2 group 2", PZL_ERROR_INPUT, 2, 25, "group 2 is given twice"},
    {"target burr\npiece 1x1 weight 2 weight 2", PZL_ERROR_INPUT, 2, 20, "weight is given twice"},
};

START_TEST(faults_are_named_and_located) { assert_refused(&refusals[_i]); }
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("burr text", &tests);
    tcase_add_test(tests, the_fixture_opens_and_is_written_whole);
    tcase_add_test(tests, the_oldest_version_is_written);
    tcase_add_test(tests, the_new_words_are_still_names_and_titles);
    tcase_add_test(tests, a_stick_is_cut_as_its_number_says);
    tcase_add_loop_test(tests, known_burrs_have_their_levels, 0, PZI_COUNT_OF(burrs));
    tcase_add_test(tests, the_catalogue_has_two_of_them);
    tcase_add_loop_test(tests, faults_are_named_and_located, 0, PZI_COUNT_OF(refusals));
    return suite;
}
