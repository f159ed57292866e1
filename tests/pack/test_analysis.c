#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/random.h"
#include "pack/brute_force.h"
#include "pack/sketch.h"

static int64_t fact(const pzl_analysis *analysis, pzl_fact key, size_t index) {
    int64_t value = 0;
    assert_ok(pzl_analysis_get(analysis, key, index, &value, &test_error));
    return value;
}

static size_t position_count(const pzl_analysis *analysis) {
    return (size_t)fact(analysis, PZL_FACT_POSITIONS, 0);
}

static pzl_analysis *analysis_of(const pzl_pack *pack) {
    pzl_analysis *analysis = NULL;
    assert_ok(pzl_analysis_new(pack, &analysis, &test_error));
    return analysis;
}

static int32_t tally(void *analysis, const pzl_solution *solution) {
    return pzl_analysis_tally(analysis, solution, &test_error);
}

/* Frees the problem. */
static void tally_all(pzl_analysis *analysis, pzl_pack *pack) {
    pzl_search *search = NULL;
    assert_ok(pzl_pack_search(pack, &search, &test_error));
    pzl_pack_free(pack);
    assert_status(pzl_search_each(search, tally, analysis, &test_error), PZL_EXHAUSTED);
    pzl_search_free(search);
}

/* Adds a shape, tallies the ways to build it, and returns its number. */
static size_t build_shape(pzl_analysis *analysis, const char *text) {
    const size_t shape = (size_t)fact(analysis, PZL_FACT_SHAPES, 0);
    const sketch drawn = sketch_of(text);
    assert_ok(pzl_analysis_add_shape(analysis, drawn.cells, drawn.count, &test_error));
    pzl_search *search = NULL;
    assert_ok(pzl_analysis_search_shape(analysis, shape, &search, &test_error));
    const pzl_solution *solution = NULL;
    while (pzl_search_next(search, PZL_NO_BUDGET, &solution, NULL) == PZL_SOLUTION) {
        ck_assert(pzl_analysis_tally_shape(analysis, shape, solution, NULL) == PZL_OK);
    }
    pzl_search_free(search);
    return shape;
}

static void assert_written(const pzl_analysis *analysis, pzl_format format, const char *words) {
    captured output = {0};
    assert_ok(pzl_analysis_write(analysis, format, capture, &output, &test_error));
    ck_assert_msg(strstr(output.text, words), "no \"%s\" in:\n%.3000s", words, output.text);
    free(output.text);
}

/* Piece, parity, centerness, and the packings that use it. */
static const int32_t soma_positions[28][4] = {
    {'A', -1, 0, 0},    {'A', -1, 1, 0},    {'A', -1, 2, 0},    {'A', 1, 1, 9936},
    {'A', 1, 2, 672},   {'A', 1, 3, 912},   {'B', 0, 0, 10512}, {'B', 0, 1, 1008},
    {'B', 0, 2, 0},     {'B', 0, 3, 0},     {'C', -2, 1, 0},    {'C', -2, 2, 0},
    {'C', 2, 1, 11520}, {'C', 2, 4, 0},     {'D', 0, 1, 9936},  {'D', 0, 3, 1584},
    {'E', 0, 1, 6336},  {'E', 0, 2, 1560},  {'E', 0, 2, 2400},  {'E', 0, 3, 1224},
    {'F', 0, 1, 6336},  {'F', 0, 2, 1560},  {'F', 0, 2, 2400},  {'F', 0, 3, 1224},
    {'G', -2, 0, 9744}, {'G', -2, 2, 1776}, {'G', 2, 2, 0},     {'G', 2, 4, 0}};

START_TEST(soma_has_ten_positions_ruled_out_without_search) {
    pzl_pack *pack = sketch_soma();
    pzl_analysis *analysis = analysis_of(pack);
    ck_assert_int_eq(fact(analysis, PZL_FACT_PARITY, 0), 1);
    ck_assert_int_eq(fact(analysis, PZL_FACT_CENTERNESS, 0), 7);
    ck_assert_int_eq(fact(analysis, PZL_FACT_INNER, 0), 1);
    ck_assert_uint_eq(position_count(analysis), 28);
    assert_ok(pzl_analysis_diagnose(analysis, &test_error));
    for (size_t i = 0; i < 28; i++) {
        const int32_t *expected = soma_positions[i];
        ck_assert_int_eq(fact(analysis, PZL_FACT_POSITION_PIECE, i), expected[0] - 'A');
        ck_assert_int_eq(fact(analysis, PZL_FACT_POSITION_PARITY, i), expected[1]);
        ck_assert_int_eq(fact(analysis, PZL_FACT_POSITION_CENTERNESS, i), expected[2]);
        ck_assert_int_eq(pzl_analysis_position_reason(analysis, i) != NULL, expected[3] == 0);
    }
    assert_written(analysis, PZL_FORMAT_TEXT,
                   "[1] With A there, the other pieces must make up parity 2, but their parity can "
                   "only be -4, 0 or 4.");
    tally_all(analysis, pack);
    ck_assert_int_eq(fact(analysis, PZL_FACT_SOLUTIONS, 0), 11520);
    int64_t uses[28];
    for (size_t i = 0; i < 28; i++) uses[i] = fact(analysis, PZL_FACT_POSITION_SOLUTIONS, i);
    for (size_t i = 17; i < 22; i += 4) { /* the table does not order positions that tie */
        const int64_t fewer = PZI_MIN(uses[i], uses[i + 1]);
        uses[i + 1] += uses[i] - fewer;
        uses[i] = fewer;
    }
    for (size_t i = 0; i < 28; i++) ck_assert_int_eq(uses[i], soma_positions[i][3]);
    assert_written(analysis, PZL_FORMAT_ANSI, "\033[0m");
    assert_written(analysis, PZL_FORMAT_JSON, "\"solutions\":10512,\"reason_number\":0");
    pzl_analysis_free(analysis);
}

static void assert_sets(const pzl_analysis *analysis, size_t shape, const char *expected) {
    char text[64] = "";
    size_t length = 0;
    size_t count = 0;
    const int32_t *sets = pzl_analysis_shape_sets(analysis, shape, &count);
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && i % 7 == 0) text[length++] = ' ';
        if (sets[i]) text[length++] = (char)('A' + i % 7);
    }
    ck_assert_str_eq(text, expected);
}

START_TEST(soma_shapes_and_components) {
    static const struct {
        const char *shape, *sets;
        bool component;
    } cases[] = {{"###/###|###/###", "BEF CEG CFG", false},
                 {"###/###/###|/###", "BCE BCF", false},
                 {"###/###/###|###", "BEF CEG CFG", true},
                 {"###/###|#.#/#.#/#.#", "BCD BCE BCF", false},
                 {"###/###|##/##/##", "", false},
                 {"###//###|#.#/#.#/#.#", "", false},
                 {"###", "", false},
                 {"###/###", "", false},
                 {"###/###/###", "", false}};
    pzl_pack *pack = sketch_soma();
    pzl_analysis *analysis = analysis_of(pack);
    for (size_t i = 0; i < PZI_COUNT_OF(cases); i++) build_shape(analysis, cases[i].shape);
    tally_all(analysis, pack);
    for (size_t i = 0; i < PZI_COUNT_OF(cases); i++) {
        assert_sets(analysis, i, cases[i].sets);
        ck_assert_int_eq(fact(analysis, PZL_FACT_SHAPE_SOLUTIONS, i) > 0, cases[i].component);
    }
    ck_assert_int_eq(fact(analysis, PZL_FACT_SHAPE_PLACEMENTS, 0), 12);
    ck_assert_int_eq(fact(analysis, PZL_FACT_SHAPE_BUILDS, 0), 32);
    assert_written(analysis, PZL_FORMAT_TEXT, "    B C E\n    B C F\n");
    assert_written(analysis, PZL_FORMAT_JSON, "\"sets\":[[0,1,1,0,1,0,0],[0,1,1,0,0,1,0]]");
    pzl_analysis_free(analysis);
}

/* Bit i of a section is a bar through cell i of a 3x3 square. */
static uint32_t least_image(uint32_t section) {
    uint32_t least = section;
    for (int move = 0; move < 8; move++) {
        uint32_t image = 0;
        for (int i = 0; i < 9; i++) {
            image |= (section >> i & 1) << (move % 2 ? i % 3 * 3 + i / 3 : i / 3 * 3 + 2 - i % 3);
        }
        section = image;
        least = PZI_MIN(least, image);
    }
    return least;
}

START_TEST(of_four_parallel_bars_only_the_ell_is_a_component) {
    pzl_pack *pack = sketch_soma();
    pzl_analysis *analysis = analysis_of(pack);
    uint32_t sections[126];
    size_t count = 0;
    for (uint32_t section = 0; section < 512; section++) {
        if (__builtin_popcount(section) != 4 || least_image(section) != section) continue;
        int32_t cells[12][3];
        for (int32_t i = 0, used = 0; i < 27; i++) {
            const int32_t cell[3] = {i % 3, i / 3 % 3, i / 9};
            if (section >> i % 9 & 1) memcpy(cells[used++], cell, sizeof cell);
        }
        assert_ok(pzl_analysis_add_shape(analysis, cells[0], 12, &test_error));
        sections[count++] = section;
    }
    ck_assert_uint_eq(count, 23);
    tally_all(analysis, pack);
    for (size_t i = 0; i < count; i++) {
        /* The same shape lies along the border and through the middle. */
        const bool ell = sections[i] == least_image(0017) || sections[i] == least_image(0170);
        ck_assert_int_eq(fact(analysis, PZL_FACT_SHAPE_SOLUTIONS, i) > 0, ell);
        ck_assert_int_eq(fact(analysis, PZL_FACT_SHAPE_IN_PLACE, i) > 0,
                         sections[i] == least_image(0017));
    }
    pzl_analysis_free(analysis);
}

START_TEST(a_flat_target_whose_symmetry_exchanges_the_colours) {
    pzl_pack *pack = sketch_box(4, 4, 1);
    sketch_piece(pack, "T", "###/.#", 4, 4);
    pzl_analysis *analysis = analysis_of(pack);
    ck_assert_int_eq(fact(analysis, PZL_FACT_EITHER_SIGN, 0), 1);
    ck_assert_int_eq(fact(analysis, PZL_FACT_CENTERNESS, 0), 12);
    ck_assert_int_eq(fact(analysis, PZL_FACT_INNER, 0), 4);
    build_shape(analysis, "####/####/####/####");
    tally_all(analysis, pack);
    ck_assert_uint_eq(position_count(analysis), 3);
    size_t count = 0;
    const int32_t *cells = pzl_analysis_position_cells(analysis, 0, &count);
    ck_assert_uint_eq(count, 4);
    ck_assert_mem_eq(cells, sketch_of("###/.#").cells, 12 * sizeof *cells);
    ck_assert_int_eq(fact(analysis, PZL_FACT_POSITION_PLACEMENTS, 0), 8);
    ck_assert_int_eq(fact(analysis, PZL_FACT_POSITION_SOLUTIONS, 0), 2);
    assert_written(analysis, PZL_FORMAT_TEXT, "+/-2");
    assert_written(analysis, PZL_FORMAT_TEXT, "    T*4\n  Component: yes");
    pzl_analysis_free(analysis);
}

START_TEST(centerness_can_be_the_cause) {
    /* Every square covers the middle of the board. */
    pzl_pack *pack = sketch_target("###/###/###");
    sketch_piece(pack, "square", "##/##", 2, 2);
    sketch_piece(pack, "dot", "#", 1, 1);
    assert_ok(pzl_pack_diagnose(pack, &test_error));
    pzl_analysis *analysis = analysis_of(pack);
    assert_fails(pzl_analysis_diagnose(analysis, &test_error), PZL_ERROR_IMPOSSIBLE,
                 "centerness 5, but their centerness is");
    assert_written(analysis, PZL_FORMAT_TEXT, "No solution: the pieces must");
    assert_written(analysis, PZL_FORMAT_JSON, "\"cause\":\"the pieces must");
    pzl_analysis_free(analysis);
    pzl_pack_free(pack);
}

static pzl_pack *random_problem(pzi_random *random) {
    static const char *const boxes[] = {"###/###/###", "####/####/###", "###/###|###/###",
                                        "##/##|##/##"};
    static const char *const shapes[] = {"#",      "##",      "###",     "##/#",  "#.#",
                                         "###/.#", "##/#|.#", "##/#|/#", "##/##", "###/#"};
    char target[32];
    snprintf(target, sizeof target, "%s", boxes[pzi_random_below(random, PZI_COUNT_OF(boxes))]);
    const uint32_t rarity = 4 << 2 * pzi_random_below(random, 3);
    for (char *mark = target + 1; *mark; mark++) {
        if (*mark == '#' && pzi_random_below(random, rarity) == 0) {
            *mark = "++."[pzi_random_below(random, 3)];
        }
    }
    pzl_pack *pack = sketch_target(target);
    for (size_t volume = 0; volume + 1 < sketch_of(target).count;) {
        const char *shape = shapes[pzi_random_below(random, PZI_COUNT_OF(shapes))];
        const size_t copies = 1 + pzi_random_below(random, 2);
        sketch_piece(pack, NULL, shape, pzi_random_below(random, 3) ? copies : 0, copies);
        volume += copies * sketch_of(shape).count;
        if (pzi_random_below(random, 4) > 0) continue;
        pzl_pack_set_freedom(pack, pzl_pack_piece_count(pack) - 1,
                             (pzl_pack_freedom)pzi_random_below(random, 4), NULL);
    }
    if (pzi_random_below(random, 4) == 0) pzl_pack_set_max_holes(pack, 1, NULL);
    size_t count = 0;
    const int32_t *cells = pzl_pack_piece_cells(pack, 0, &count);
    /* The piece may not fit as it is drawn. */
    if (pzi_random_below(random, 4) == 0) pzl_pack_add_placed(pack, 0, cells, count, NULL);
    return pack;
}

START_TEST(no_solution_uses_what_is_ruled_out) {
    pzi_random random = {7};
    size_t ruled_out = 0;
    for (int trial = 0; trial < 600; trial++) {
        pzl_pack *pack = random_problem(&random);
        pzl_analysis *analysis = analysis_of(pack);
        brute_force truth; /* the search itself relies on the diagnosis */
        if (pzl_analysis_diagnose(analysis, NULL) == PZL_ERROR_IMPOSSIBLE) {
            ck_assert(brute_force_solve(&truth, pack, 100000) && truth.count == 0);
            free(truth.fillings);
        }
        tally_all(analysis, pack);
        const int64_t solutions = fact(analysis, PZL_FACT_SOLUTIONS, 0);
        for (size_t i = 0; i < position_count(analysis); i++) {
            if (!fact(analysis, PZL_FACT_POSITION_REASON, i)) continue;
            ck_assert_msg(fact(analysis, PZL_FACT_POSITION_SOLUTIONS, i) == 0, "trial %d", trial);
            ruled_out += solutions > 0;
        }
        pzl_analysis_free(analysis);
    }
    ck_assert_uint_gt(ruled_out, 100);
}

START_TEST(only_the_first_sets_are_kept) {
    pzl_pack *pack = sketch_target("#");
    char shape[16] = "";
    for (size_t size = 1; size <= 3; size++) {
        shape[size - 1] = '#';
        for (int i = 0; i < 20; i++) sketch_piece(pack, NULL, shape, 1, 1);
    }
    pzl_analysis *analysis = analysis_of(pack);
    build_shape(analysis, "####");
    size_t count = 0;
    const int32_t *sets = pzl_analysis_shape_sets(analysis, 0, &count);
    ck_assert_uint_eq(count, PZL_ANALYSIS_MAX_SETS * 60);
    ck_assert_mem_eq(sets, ((int32_t[]){1, 1, 1, 1, 0}), 5 * sizeof *sets);
    ck_assert_int_eq(fact(analysis, PZL_FACT_SHAPE_MORE_SETS, 0), 1);
    pzl_analysis_free(analysis);
    pzl_pack_free(pack);
}

START_TEST(too_many_positions_are_refused) {
    pzl_pack *pack = sketch_box(60, 59, 1);
    pzl_pack *block = sketch_box(30, 29, 1);
    size_t count = 0;
    const int32_t *cells = pzl_pack_target(block, &count);
    for (int i = 0; i < 6; i++) assert_ok(pzl_pack_add_piece(pack, NULL, cells, NULL, count, NULL));
    pzl_analysis *analysis = NULL;
    assert_fails(pzl_analysis_new(pack, &analysis, &test_error), PZL_ERROR_TOO_LARGE, "positions");
    ck_assert_ptr_null(analysis);
    pzl_pack_free(block);
    pzl_pack_free(pack);
}

START_TEST(misuse_is_refused) {
    pzl_pack *pack = sketch_soma();
    pzl_analysis *analysis = analysis_of(pack);
    pzl_solution *solution = sketch_solve(pack);
    pzl_solution *foreign = sketch_solve(sketch_target("+"));
    const int32_t twice[6] = {0};
    pzl_search *search = NULL;
    int64_t value = 0;
    pzl_error **error = &test_error;
    const pzl_status bad = PZL_ERROR_ARGUMENT;
    assert_fails(pzl_analysis_add_shape(analysis, twice, 2, error), PZL_ERROR_INPUT, "the shape");
    assert_fails(pzl_analysis_search_shape(analysis, 0, &search, error), bad, "no shape 0");
    assert_fails(pzl_analysis_get(analysis, PZL_FACT_SHAPE_BUILDS, 0, &value, error), bad, "shape");
    assert_ok(pzl_analysis_add_shape(analysis, twice, 1, error));
    assert_fails(pzl_analysis_tally_shape(analysis, 0, solution, error), bad, "another problem");
    assert_fails(pzl_analysis_tally(analysis, foreign, error), bad, "another problem");
    assert_ok(pzl_analysis_tally(analysis, solution, error));
    assert_fails(pzl_analysis_add_shape(analysis, twice, 1, error), PZL_ERROR_STATE, "before");
    assert_fails(pzl_analysis_get(analysis, PZL_FACT_POSITION_PIECE, 28, &value, error), bad, "28");
    assert_fails(pzl_analysis_get(analysis, PZL_FACT_PARITY, 1, &value, error), bad, "index");
    assert_fails(pzl_analysis_get(analysis, 0, 0, &value, error), bad, "no fact");
    assert_fails(pzl_analysis_get(analysis, 99, 0, &value, error), bad, "no fact");
    assert_status(pzl_analysis_write(analysis, PZL_FORMAT_SVG, capture, NULL, error),
                  PZL_ERROR_UNSUPPORTED);
    assert_status(pzl_analysis_new(NULL, NULL, error), bad);
    assert_status(pzl_analysis_diagnose(NULL, error), bad);
    assert_status(pzl_analysis_tally(analysis, NULL, error), bad);
    assert_status(pzl_analysis_write(NULL, PZL_FORMAT_TEXT, capture, NULL, error), bad);
    ck_assert_ptr_null(pzl_analysis_position_cells(analysis, 28, NULL));
    ck_assert_ptr_null(pzl_analysis_position_reason(NULL, 0));
    ck_assert_ptr_null(pzl_analysis_shape_sets(analysis, 1, NULL));
    pzl_solution_free(foreign);
    pzl_solution_free(solution);
    pzl_analysis_free(analysis);
    pzl_analysis_free(NULL);
}

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("analysis", &tests);
    tcase_add_test(tests, soma_has_ten_positions_ruled_out_without_search);
    tcase_add_test(tests, soma_shapes_and_components);
    tcase_add_test(tests, of_four_parallel_bars_only_the_ell_is_a_component);
    tcase_add_test(tests, a_flat_target_whose_symmetry_exchanges_the_colours);
    tcase_add_test(tests, centerness_can_be_the_cause);
    tcase_add_test(tests, no_solution_uses_what_is_ruled_out);
    tcase_add_test(tests, misuse_is_refused);
    if (have_corpus()) { /* slow under a sanitizer */
        tcase_add_test(tests, only_the_first_sets_are_kept);
        tcase_add_test(tests, too_many_positions_are_refused);
    }
    return suite;
}
