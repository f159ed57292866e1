/* The test programs' entry point, assertions and files. */
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

pzl_error *test_error;

int main(void) {
    SRunner *runner = srunner_create(test_suite());
    srunner_run_all(runner, CK_ENV);
    const int failures = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}

Suite *new_suite(const char *name, TCase **tests) {
    Suite *suite = suite_create(name);
    *tests = tcase_create(name);
    tcase_set_timeout(*tests, 300);
    suite_add_tcase(suite, *tests);
    return suite;
}

/* Check's own assertions log every pass to a file, which is too slow for property tests. */
void check_status(pzl_status status, pzl_status expected, const char *words, const char *call,
                  const char *file, int line) {
    const char *message = status < 0 ? pzl_error_message(test_error) : "";
    if (status != expected)
        ck_abort_msg("%s:%d: %s gave \"%s\", not \"%s\": %s", file, line, call,
                     pzl_status_name(status), pzl_status_name(expected), message);
    if (words && !strstr(message, words))
        ck_abort_msg("%s:%d: \"%s\" lacks \"%s\"", file, line, message, words);
}

int32_t capture(void *user, const char *bytes, size_t length) {
    captured *output = user;
    char *text = realloc(output->text, output->length + length + 1);
    if (!text) return 1;
    memcpy(text + output->length, bytes, length);
    output->text = text;
    output->length += length;
    text[output->length] = '\0';
    return 0;
}

int32_t refuse_bytes(void *user, const char *bytes, size_t length) {
    (void)user, (void)bytes, (void)length;
    return 1;
}

size_t occurrences(const char *text, const char *sought) {
    size_t count = 0;
    while ((text = strstr(text, sought))) count++, text++;
    return count;
}

pzl_pack *read_problem(const char *text) {
    pzl_pack *pack = NULL;
    assert_ok(pzl_pack_from_text(text, strlen(text), 0, &pack, &test_error));
    return pack;
}

pzl_solution *take_first_solution(pzl_search *search) {
    const pzl_solution *lent = NULL;
    pzl_solution *kept = NULL;
    assert_status(pzl_search_next(search, PZL_NO_BUDGET, &lent, &test_error), PZL_SOLUTION);
    assert_ok(pzl_solution_copy(lent, &kept, &test_error));
    pzl_search_free(search);
    return kept;
}

char *solution_text(const pzl_solution *solution, pzl_format format) {
    captured output = {0};
    capture(&output, "", 0);
    assert_ok(pzl_solution_write(solution, format, capture, &output, &test_error));
    return output.text;
}

char *read_file(const char *path, size_t *length) {
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file != NULL, "cannot open %s", path);
    captured content = {0};
    char block[16384];
    size_t count = 0;
    do {
        count = fread(block, 1, sizeof block, file);
        ck_assert_int_eq(capture(&content, block, count), 0);
    } while (count);
    fclose(file);
    if (length) *length = content.length;
    return content.text;
}

bool have_corpus(void) {
    const char *folder = getenv("PZL_CORPUS");
    return folder && *folder;
}

char *read_corpus(const char *relative_path, size_t *length) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", getenv("PZL_CORPUS"), relative_path);
    return read_file(path, length);
}

uint64_t count_covers(const char *text) {
    pzl_cover *cover = NULL;
    pzl_search *search = NULL;
    assert_ok(pzl_cover_from_text(text, strlen(text), &cover, &test_error));
    assert_ok(pzl_cover_search(cover, &search, &test_error));
    pzl_cover_free(cover);
    const uint64_t count = count_all(search);
    pzl_search_free(search);
    return count;
}
