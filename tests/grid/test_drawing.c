/* Drawn layers, as people type them and as we write them. */
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/random.h"
#include "grid/drawing.h"
#include "support/support.h"

static pzl_status read_drawing(const char *text, pzi_shape *shape) {
    pzi_lines lines;
    assert_ok(pzi_lines_open(&lines, text, strlen(text), SIZE_MAX, &test_error));
    return pzi_drawing_read(&lines, PZI_TAG_COLOUR | PZI_TAG_OPTIONAL, "it", shape, &test_error);
}

static char *drawn(const pzi_shape *shape) {
    captured output = {0};
    pzi_writer writer;
    pzi_writer_init(&writer, capture, &output);
    pzi_drawing_write(&writer, shape, 0);
    assert_ok(pzi_writer_finish(&writer, &test_error));
    return output.text;
}

static const char *const spellings[] = {
    "##.|#..\n.##|...",
    "\xEF\xBB\xBF\r\n  ##. | #.. \r\n\r\n  .## | ... // top\r\n\r\nnext",
    "##\n.##\n---\n#\n",
    "##.\n.##\n\n\n#..\n// nothing here\n...\n\n",
    "X x _\n_ * X\n\n1 0 0\n0 0 0",
    "\t##  | #\n\t.## |\n",
};

START_TEST(spellings_of_one_shape_agree) {
    pzi_shape shape;
    assert_ok(read_drawing(spellings[_i], &shape));
    char *text = drawn(&shape);
    ck_assert_str_eq(text, "##. | #..\n.## | ...\n");
    free(text);
    pzi_shape_free(&shape);
}
END_TEST

static const struct {
    const char *text;
    pzl_status status;
    size_t line, column;
    const char *words;
} faults[] = {
    {" ##\n##", PZL_ERROR_AMBIGUOUS, 2, 1, "dot"},
    {"###\n# #", PZL_ERROR_AMBIGUOUS, 2, 3, "dot"},
    {"[1]##\n# #", PZL_ERROR_AMBIGUOUS, 2, 3, "dot"},
    {"##|##\n##| #", PZL_ERROR_AMBIGUOUS, 2, 5, "dot"},
    {"##\n\n#.\n#.", PZL_ERROR_AMBIGUOUS, 2, 1, "blank line"},
    {"##\n\n#.", PZL_ERROR_AMBIGUOUS, 2, 1, "blank line"},
    {"##\n#\xC3\xA9", PZL_ERROR_INPUT, 2, 2, "'\xC3\xA9' is no mark"},
    {"Layer 1:\n##", PZL_ERROR_INPUT, 1, 1, "start a caption with //"},
    {"#[64]", PZL_ERROR_INPUT, 1, 2, "colours run"},
    {"(0)", PZL_ERROR_INPUT, 1, 1, "colours run"},
    {"[1", PZL_ERROR_INPUT, 1, 1, "colours run"},
    {"...", PZL_ERROR_INPUT, 1, 1, "no cells"},
};

START_TEST(faults_are_located) {
    pzi_shape shape;
    assert_fails(read_drawing(faults[_i].text, &shape), faults[_i].status, faults[_i].words);
    ck_assert_uint_eq(pzl_error_line(test_error), faults[_i].line);
    ck_assert_uint_eq(pzl_error_column(test_error), faults[_i].column);
}
END_TEST

START_TEST(too_many_cells_are_refused) {
    static char row[PZI_SHAPE_MAX_CELLS + 2];
    memset(row, '#', PZI_SHAPE_MAX_CELLS + 1);
    pzi_shape shape;
    assert_fails(read_drawing(row, &shape), PZL_ERROR_TOO_LARGE, "32768");
}
END_TEST

START_TEST(random_shapes_read_back) {
    pzi_random random = {(uint64_t)_i};
    const pzi_cell size = {1 + _i % 11, 1 + _i % 3, 1 + _i % 7};
    pzi_cell cells[11 * 3 * 7];
    int32_t tags[PZI_COUNT_OF(cells)];
    size_t count = 0;
    for (int32_t place = 0; place < size.x * size.y * size.z; place++) {
        if (place && pzi_random_below(&random, 3)) continue;
        tags[count] =
            _i % 2 && pzi_random_below(&random, 2) ? (int32_t)pzi_random_below(&random, 128) : 0;
        cells[count++] = pzi_cell_in_box(size, place);
    }
    pzi_shape shape;
    pzi_shape again;
    assert_ok(pzi_shape_init(&shape, (const int32_t *)cells, tags, count, "it", &test_error));
    char *text = drawn(&shape);
    assert_ok(read_drawing(text, &again));
    ck_assert_uint_eq(pzi_shape_hash(0, &again), pzi_shape_hash(0, &shape));
    free(text);
    pzi_shape_free(&shape);
    pzi_shape_free(&again);
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("drawing", &tests);
    tcase_add_loop_test(tests, spellings_of_one_shape_agree, 0, PZI_COUNT_OF(spellings));
    tcase_add_loop_test(tests, faults_are_located, 0, PZI_COUNT_OF(faults));
    tcase_add_test(tests, too_many_cells_are_refused);
    tcase_add_loop_test(tests, random_shapes_read_back, 0, 80);
    return suite;
}
