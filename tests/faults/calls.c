/* What all random calls share: the handles, the check of an outcome, and plain callbacks. */
#include "faults/calls.h"

#include <string.h>

#include "core/array.h"

handles world;
const pzl_solution *lent;
pzl_search *running;
int successes;
volatile int32_t seen;

void check_outcome(pzl_status status, pzl_error **slot, const char *function) {
    if (strcmp(pzl_status_name(status), pzl_status_name(INT32_MAX)) == 0)
        ck_abort_msg("%s returned %d", function, status);
    successes += status >= 0;
    if (!slot) return;
    if (pzl_error_status(*slot) != PZI_MIN(status, PZL_OK) ||
        (status < 0 && !*pzl_error_message(*slot)))
        ck_abort_msg("%s returned %d with the error \"%s\"", function, status,
                     pzl_error_message(*slot));
    seen = pzl_error_line(*slot) + pzl_error_column(*slot) + *pzl_status_name(some_number(8));
    pzl_error_free(*slot);
}

#define ADOPT(field, free_function)                                                                \
    if (made->field) {                                                                             \
        free_function(world.field);                                                                \
        world.field = made->field;                                                                 \
    }

void adopt(const handles *made) {
    ADOPT(latin, pzl_latin_free)
    ADOPT(pack, pzl_pack_free)
    ADOPT(snake, pzl_snake_free)
    ADOPT(cover, pzl_cover_free)
    ADOPT(graph, pzl_cube_graph_free)
    ADOPT(analysis, pzl_analysis_free)
    ADOPT(solution, pzl_solution_free)
    ADOPT(search, pzl_search_free)
    watch_search(world.search);
}

void read_text(const char *text) { seen = text ? (int32_t)strlen(text) : 0; }

void read_last(const int32_t *values, const size_t *count, size_t numbers_each) {
    if (values && count && *count) seen = values[*count * numbers_each - 1];
}

int32_t take_bytes(void *user, const char *bytes, size_t length) {
    (void)user;
    if (length) seen = (unsigned char)bytes[length - 1];
    if (rarely()) seen = pzl_pack_write(world.pack, FORMAT, take_bytes, NULL, NULL);
    return below(4) == 0;
}

int32_t ask_to_cancel(void *user) {
    (void)user;
    return below(4) == 0;
}
