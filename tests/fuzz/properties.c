/* The properties of errors, searches and solutions, which every family shares. */
#include "fuzz/properties.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/text.h"

enum { FEW_NODES = 200, LITTLE_MEMORY = 2 << 20 };

pzl_error *fuzz_error;

void broken(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: %s does not hold. The last error: %zu:%zu: %s\n", file, line, condition,
            pzl_error_line(fuzz_error), pzl_error_column(fuzz_error),
            pzl_error_message(fuzz_error));
    abort();
}

static bool is_utf8(const char *text, size_t length) {
    pzi_lines unused;
    return pzi_lines_open(&unused, text, length, length, NULL) == PZL_OK;
}

bool succeeded(pzl_status status) {
    if (status >= 0) return true;
    const char *message = pzl_error_message(fuzz_error);
    require(pzl_error_status(fuzz_error) == status && status != PZL_ERROR_MEMORY);
    require(*message && is_utf8(message, strlen(message)));
    for (; *message; message++) require((unsigned char)*message >= ' ');
    return false;
}

bool is_ok_or(pzl_status status, pzl_status refusal) {
    return succeeded(status) || status == refusal;
}

int32_t keep(void *user, const char *bytes, size_t length) {
    output *kept = user;
    kept->bytes = pzi_array_grow(kept->bytes, &kept->capacity, kept->length + length + 1, 1);
    require(kept->bytes);
    memcpy(kept->bytes + kept->length, bytes, length);
    kept->length += length;
    return 0;
}

bool same_output(const output *first, const output *second) {
    return first->length == second->length &&
           (!first->length || memcmp(first->bytes, second->bytes, first->length) == 0);
}

int32_t discard(void *room, const char *bytes, size_t length) {
    size_t *left = room;
    require(memchr(bytes, '\0', length) == NULL);
    if (length > *left) return 1;
    *left -= length;
    return 0;
}

void write_solution(const pzl_solution *solution) {
    const bool has_picture = pzl_solution_family(solution) != PZL_FAMILY_COVER;
    const pzl_format last_certain = has_picture ? PZL_FORMAT_SVG : PZL_FORMAT_JSON;
    for (pzl_format format = PZL_FORMAT_TEXT; format <= PZL_FORMAT_DLX; format++) {
        const pzl_status status =
            pzl_solution_write(solution, format, discard, SOME_ROOM, &fuzz_error);
        require(is_ok_or(status, PZL_ERROR_WRITE) || format > last_certain);
    }
}

void keep_short(pzl_search *search) {
    require_ok(pzl_search_set(search, PZL_OPTION_MEMORY_LIMIT, LITTLE_MEMORY, &fuzz_error));
    require_ok(pzl_search_set(search, PZL_OPTION_NODE_LIMIT, FEW_NODES, &fuzz_error));
}

void check_resumes(pzl_search *search) {
    output saved = {0};
    require_ok(pzl_search_save(search, keep, &saved, &fuzz_error));
    require_ok(pzl_search_reset(search, &fuzz_error));
    require_ok(pzl_search_resume(search, saved.bytes, saved.length, &fuzz_error));
    require_ok_or(pzl_search_next(search, PZL_NO_BUDGET, &(const pzl_solution *){0}, &fuzz_error),
                  PZL_ERROR_TOO_LARGE);
    free(saved.bytes);
}

void try_search(pzl_search *search, pzl_status diagnosis, size_t variety) {
    keep_short(search);
    /* A family refuses the symmetries of others, and then searches with none. */
    succeeded(pzl_search_set(search, PZL_OPTION_SYMMETRY, (int64_t)(variety % 4), &fuzz_error));
    require_ok(pzl_search_set(search, PZL_OPTION_GOAL, variety % 5 == 0, &fuzz_error));

    const pzl_solution *solution = NULL;
    const pzl_status first = pzl_search_next(search, PZL_NO_BUDGET, &solution, &fuzz_error);
    require_ok_or(first, PZL_ERROR_TOO_LARGE);
    if (first == PZL_SOLUTION) {
        require(diagnosis != PZL_ERROR_IMPOSSIBLE);
        write_solution(solution);
        if (variety % 3 == 0) check_resumes(search);
    }
    if (first == PZL_SOLUTION || first == PZL_EXHAUSTED) {
        require_ok(pzl_search_reset(search, &fuzz_error));
        const pzl_status count = pzl_search_count(search, PZL_NO_BUDGET, NULL, &fuzz_error);
        require_ok(count);
        const bool none = strcmp(pzl_search_total(search), "0") == 0;
        if (count == PZL_EXHAUSTED) require(none == (first == PZL_EXHAUSTED));
    }
    pzl_search_free(search);
}
