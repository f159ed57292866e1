#include <stdlib.h>
#include <string.h>

#include "grid/isometric.h"
#include "support/support.h"

static char *drawn(pzi_drawn_cube *cubes, size_t count, bool with_floor) {
    captured output = {0};
    pzi_writer writer;
    pzi_writer_init(&writer, capture, &output);
    const pzi_isometric view = pzi_isometric_view((int32_t[3]){0}, (int32_t[3]){2, 1, 1}, 20);
    if (with_floor) pzi_isometric_floor(&writer, &view);
    pzi_isometric_cubes(&writer, &view, cubes, count);
    assert_ok(pzi_writer_finish(&writer, &test_error));
    return output.text;
}

START_TEST(a_box_just_fills_its_view) {
    pzi_isometric view = pzi_isometric_view((int32_t[3]){-1, 4, 2}, (int32_t[3]){1, 5, 2}, 20);
    view.left = 100;
    view.top = 50;
    int x = 0;
    int y = 0;
    pzi_isometric_point(&view, (int32_t[3]){-2, 8, 4}, &x, &y);
    ck_assert_int_eq(x, 100);
    pzi_isometric_point(&view, (int32_t[3]){4, 12, 4}, &x, &y);
    ck_assert_int_eq(x, 100 + view.width);
    pzi_isometric_point(&view, (int32_t[3]){-2, 12, 6}, &x, &y);
    ck_assert_int_eq(y, 50);
    pzi_isometric_point(&view, (int32_t[3]){4, 8, 4}, &x, &y);
    ck_assert_int_eq(y, 50 + view.height);
}

START_TEST(only_a_change_of_group_is_outlined) {
    for (int32_t group = 0; group < 2; group++) {
        pzi_drawn_cube cubes[] = {{{1, 0, 0}, group, 0x808080}, {{0, 0, 0}, 0, 0x808080}};
        char *svg = drawn(cubes, 2, false);
        const size_t faces = occurrences(svg, "Z");
        ck_assert_uint_eq(faces, 5);
        ck_assert_uint_eq(occurrences(svg, "M") - faces, group ? 20 : 16);
        free(svg);
    }
}

START_TEST(nearer_cubes_come_later) {
    pzi_drawn_cube cubes[] = {{{1, 0, 1}, 0, 0}, {{1, 0, 0}, 1, 0}, {{0, 1, 0}, 2, 0}};
    free(drawn(cubes, 3, false));
    for (int32_t i = 0; i < 3; i++) ck_assert_int_eq(cubes[i].group, 2 - i);
}

START_TEST(the_floor_is_a_grid) {
    char *svg = drawn(NULL, 0, true);
    ck_assert_uint_eq(occurrences(svg, "M"), 4 + 3);
    free(svg);
}

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("isometric", &tests);
    tcase_add_test(tests, a_box_just_fills_its_view);
    tcase_add_test(tests, only_a_change_of_group_is_outlined);
    tcase_add_test(tests, nearer_cubes_come_later);
    tcase_add_test(tests, the_floor_is_a_grid);
    return suite;
}
