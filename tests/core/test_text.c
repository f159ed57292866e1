/* Reading and writing text. */
#include <stdlib.h>
#include <string.h>

#include "core/picture.h"
#include "core/text.h"
#include "support/support.h"

START_TEST(lines_end_in_any_way) {
    static const char text[] = "\xEF\xBB\xBFone\r\n\xC2\xA0two \t\rthree\n\nfour";
    static const char *const expected[] = {"ONE", "two", "three", "", "four"};
    pzi_lines lines;
    assert_ok(pzi_lines_open(&lines, text, strlen(text), 100, &test_error));
    for (size_t i = 0; i < 5; i++) {
        ck_assert(pzi_lines_next(&lines));
        ck_assert(pzi_span_is(pzi_span_trim(lines.line), expected[i]));
        ck_assert_uint_eq(lines.number, i + 1);
    }
    ck_assert(!pzi_lines_next(&lines));
}
END_TEST

START_TEST(only_utf8_within_the_limit_opens) {
    static const char *const bad[] = {"a\n\xC3\xA9\xE9 ", "a\n\xC3\xA9\xC0\x80",
                                      "a\n\xC3\xA9\xED\xA0\x80", "a\n\xC3\xA9\xF0\x9F"};
    pzi_lines lines;
    assert_fails(pzi_lines_open(&lines, bad[_i], strlen(bad[_i]), 100, &test_error),
                 PZL_ERROR_INPUT, "UTF-8");
    ck_assert_uint_eq(pzl_error_line(test_error), 2);
    ck_assert_uint_eq(pzl_error_column(test_error), 2);
    assert_status(pzi_lines_open(&lines, "a\0b", 3, 100, NULL), PZL_ERROR_INPUT);
    assert_status(pzi_lines_open(&lines, "abc", 3, 2, NULL), PZL_ERROR_TOO_LARGE);
    assert_status(pzi_lines_open(&lines, NULL, 0, 2, NULL), PZL_ERROR_ARGUMENT);
}
END_TEST

START_TEST(words_and_integers_are_taken_whole) {
    pzi_span rest = pzi_span_of(" -12,;+7 9223372036854775808 3x");
    int64_t value = 0;
    ck_assert(pzi_span_to_integer(pzi_span_take_word(&rest, ",;"), &value) && value == -12);
    ck_assert(pzi_span_to_integer(pzi_span_take_word(&rest, ",;"), &value) && value == 7);
    for (int i = 0; i < 3; i++)
        ck_assert(!pzi_span_to_integer(pzi_span_take_word(&rest, NULL), &value));
    ck_assert_uint_eq(rest.length, 0);
}
END_TEST

static void assert_written(pzi_writer *writer, const char *expected) {
    captured *output = writer->user;
    assert_ok(pzi_writer_finish(writer, &test_error));
    ck_assert_str_eq(output->text, expected);
    free(output->text);
    *output = (captured){0};
}

START_TEST(a_users_text_stays_text) {
    static const char hostile[] = "<a&\"\\\x01\xFF\xC3\xA9>";
    captured output = {0};
    pzi_writer writer;
    pzi_writer_init(&writer, capture, &output);
    pzi_write_json_string(&writer, hostile);
    assert_written(&writer, "\"<a&\\\"\\\\\\u0001\xEF\xBF\xBD\xC3\xA9>\"");
    pzi_write_xml_text(&writer, hostile);
    assert_written(&writer, "&lt;a&amp;&quot;\\\xEF\xBF\xBD\xEF\xBF\xBD\xC3\xA9&gt;");
}
END_TEST

START_TEST(numbers_are_written_plainly) {
    static const double values[] = {0, -0.0004, 1.05, -2.9996, 12.3456, 1e20};
    captured output = {0};
    pzi_writer writer;
    pzi_writer_init(&writer, capture, &output);
    for (size_t i = 0; i < 6; i++) {
        pzi_write_real(&writer, values[i], 3);
        pzi_write_char(&writer, ' ');
    }
    pzi_write_integer(&writer, INT64_MIN);
    assert_written(&writer, "0 0 1.05 -3 12.346 100000000000000000000 -9223372036854775808");
    pzi_ansi_begin(&writer, PZL_FORMAT_TEXT, 0x102030);
    pzi_ansi_begin(&writer, PZL_FORMAT_ANSI, 0x102030);
    assert_written(&writer, "\033[97;48;2;16;32;48m");
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("core text", &tests);
    tcase_add_test(tests, lines_end_in_any_way);
    tcase_add_loop_test(tests, only_utf8_within_the_limit_opens, 0, 4);
    tcase_add_test(tests, words_and_integers_are_taken_whole);
    tcase_add_test(tests, a_users_text_stays_text);
    tcase_add_test(tests, numbers_are_written_plainly);
    return suite;
}
