#include "pack/problem_text.h"

#include <stdlib.h>
#include <string.h>

void assert_refused(const refusal *expected) {
    pzl_pack *pack = NULL;
    const size_t length = strlen(expected->text);
    ck_assert_int_eq(pzl_pack_from_text(expected->text, length, 0, &pack, NULL), expected->status);
    assert_fails(pzl_pack_from_text(expected->text, length, 0, &pack, &test_error),
                 expected->status, expected->words);
    ck_assert_ptr_null(pack);
    ck_assert_uint_eq(pzl_error_line(test_error), expected->line);
    if (expected->column) ck_assert_uint_eq(pzl_error_column(test_error), expected->column);
}

char *write_problem(const pzl_pack *pack, pzl_format format) {
    captured output = {0};
    assert_ok(pzl_pack_write(pack, format, capture, &output, &test_error));
    return output.text;
}

uint64_t count_packings(const pzl_pack *pack, pzl_symmetry symmetry) {
    pzl_search *search = NULL;
    assert_ok(pzl_pack_search(pack, &search, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_SYMMETRY, symmetry, &test_error));
    const uint64_t count = count_all(search);
    pzl_search_free(search);
    return count;
}

pzl_pack *read_every_feature(void) {
    size_t length = 0;
    char *text = read_file(TESTS_DIR "/pack/fixtures/every-feature-1.pack", &length);
    pzl_pack *pack = read_problem(text);
    free(text);
    return pack;
}
