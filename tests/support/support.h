/* Shared by the unit tests. Each `test_*.c` is one program, which defines test_suite(). */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <check.h>
#include <libpuzzle/puzzle.h>
#include <stdbool.h>

Suite *test_suite(void);

/* A suite with one case, which comes back in `*tests` and has a timeout fit for sanitizers. */
Suite *new_suite(const char *name, TCase **tests);

/* Any call may pass `&test_error`; the macros below show its message. */
extern pzl_error *test_error;

#define assert_status(call, expected) check_status(call, expected, NULL, #call, __FILE__, __LINE__)
#define assert_ok(call) assert_status(call, PZL_OK)
/* The call fails with this status, and the message holds these words. */
#define assert_fails(call, expected, words)                                                        \
    check_status(call, expected, words, #call, __FILE__, __LINE__)
void check_status(pzl_status status, pzl_status expected, const char *words, const char *call,
                  const char *file, int line);

/* A sink's output. Start it as zeros; `text` ends with a NUL and is for free(). */
typedef struct captured {
    char *text;
    size_t length;
} captured;
int32_t capture(void *user, const char *bytes, size_t length);
/* A sink that always fails. */
int32_t refuse_bytes(void *user, const char *bytes, size_t length);
size_t occurrences(const char *text, const char *sought);

/* A packing problem from its text. */
pzl_pack *read_problem(const char *text);

/* A copy of the first solution, for pzl_solution_free(). Frees the search. */
pzl_solution *take_first_solution(pzl_search *search);
/* A solution in some format, for free(). */
char *solution_text(const pzl_solution *solution, pzl_format format);

/* A whole file with a NUL added, for free(). */
char *read_file(const char *path, size_t *length);
/* Whether PZL_CORPUS names the reference puzzles. Add tests that need them only if it does. */
bool have_corpus(void);
char *read_corpus(const char *relative_path, size_t *length);

/* Resets the search and counts it to the end. */
uint64_t count_all(pzl_search *search);
/* The solutions of a problem in Knuth's format. */
uint64_t count_covers(const char *text);

/* Asserts that a small search, with its present options, has `expected` distinct solutions however
 * it is driven: counted and listed, on each kernel, in tiny budgets, on threads and in shards. */
void assert_search_contract(pzl_search *search, uint64_t expected);

#endif
