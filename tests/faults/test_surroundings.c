/* The workloads on a small stack, at the largest sizes too, and in other locales. */
#include <locale.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "faults/documents.h"
#include "faults/searches.h"

/* The guard is wide, so that a large frame cannot step over it. */
enum { STACK_BYTES = 256 * 1024, GUARD_BYTES = 4 * 1024 * 1024 };

static void on_small_stack(void *(*task)(void *), const void *input) {
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    ck_assert_int_eq(pthread_attr_setstacksize(&attributes, STACK_BYTES), 0);
    ck_assert_int_eq(pthread_attr_setguardsize(&attributes, GUARD_BYTES), 0);
    /* An assertion that passes allocates, which would upset the other thread's count of blocks. */
    if (pthread_create(&thread, &attributes, task, (void *)input)) ck_abort_msg("no thread");
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
}

static uint64_t digest_of_everything(void) {
    uint64_t sum = 0;
    for (int i = 0; i < DOCUMENTS; i++) {
        const workload work = document(i);
        sum += digest_of(&work);
    }
    for (int i = 0; i < SMALL_CASES; i++) {
        posed search;
        pose(&small_cases[i], &search);
        for (way how = COUNTING; how < WRITING + (i < SOLVABLE_CASES); how++) {
            const workload work = driving(&search, how);
            sum += digest_of(&work);
        }
        free_handles(&search.problem);
    }
    return sum;
}

static void *match_digest(void *expected) {
    ck_assert_uint_eq(digest_of_everything(), *(const uint64_t *)expected);
    return NULL;
}

START_TEST(everything_runs_on_a_small_stack) {
    const uint64_t expected = digest_of_everything();
    on_small_stack(match_digest, &expected);
}

#ifdef LOCALES_DIR
START_TEST(no_locale_changes_a_byte) {
    static const char *const locales[] = {"de_DE", "tr_TR"};
    const uint64_t expected = digest_of_everything();
    setenv("LOCPATH", LOCALES_DIR, 1);
    ck_assert_ptr_nonnull(setlocale(LC_ALL, locales[_i]));
    ck_assert_str_eq(localeconv()->decimal_point, ",");
    ck_assert_uint_eq(digest_of_everything(), expected);
}

/* The C library leaks its copy of LOCPATH. */
const char *known_leaks(void) __asm__("__lsan_default_suppressions");
const char *known_leaks(void) { return "leak:__argz_add_sep\n"; }
#endif

/* Large sizes */

typedef struct large_case {
    search_case search;
    bool has_easy_solution;
} large_case;

#define LARGE(name, question, text, goal, easy)                                                    \
    { {name, question, text, PZL_SYMMETRY_NONE, goal}, easy }
#define ORDER(order) "libpuzzle latin 1\norder " #order "\n"

static const large_case large_cases[] = {
    LARGE("a square", FILL, ORDER(64), PZL_GOAL_ONE, true),
    LARGE("Sudoku", FILL, ORDER(36) "boxes 6x6\ndiagonals\n", PZL_GOAL_ALL, false),
    LARGE("plain squares", FILL, ORDER(8), PZL_GOAL_ALL, true),
    LARGE("first cells", FIRST_CELLS, ORDER(64), PZL_GOAL_ALL, true),
    LARGE("best placement", BEST, ORDER(32), PZL_GOAL_ONE, true),
    LARGE("longest start", LONGEST, ORDER(32), PZL_GOAL_ONE, true),
    LARGE("transversals", TRANSVERSALS, "cyclic 63", PZL_GOAL_ALL, false),
    LARGE("counted transversals", TRANSVERSALS, "random 16", PZL_GOAL_ALL, true),
    LARGE("mates", MATES, "random 13", PZL_GOAL_ALL, false),
    LARGE("one mate by trial", MATES, "random 14", PZL_GOAL_ONE, false),
    LARGE("a group's mate", MATES, "cyclic 63", PZL_GOAL_ONE, true),
    LARGE("a canonical form", CANONICAL, "cyclic 64", PZL_GOAL_ALL, true),
    LARGE("a hint", HINT, "libpuzzle latin 1\norder 64\nboxes 8x8\n", PZL_GOAL_ALL, true),
    LARGE("a deep packing", PACKINGS,
          "libpuzzle pack 1\ntarget 32x32x16\npiece D 2x1 copies 8192\n", PZL_GOAL_ONE, true),
    LARGE("Conway's cube", PACKINGS, "conway", PZL_GOAL_ALL, false),
    LARGE("Bedlam", PACKINGS, "bedlam", PZL_GOAL_ALL, true),
    LARGE("a long snake", FOLDINGS, "libpuzzle snake 1\nbox 2048x2x1\nstart 0,0,0\n", PZL_GOAL_ALL,
          true),
    LARGE("a long census", CENSUS, "libpuzzle snake 1\nbox 4096x1x1\n", PZL_GOAL_ALL, true),
    LARGE("a wide census", CENSUS, "libpuzzle snake 1\nbox 4x4x4\n", PZL_GOAL_ALL, false),
};

static void *search_large(void *input) {
    const large_case *large = input;
    posed search;
    pose(&large->search, &search);
    workload work = driving(&search, SAMPLING);
    if (large->search.goal == PZL_GOAL_ALL) digest_of(&work);
    work = driving(&search, WRITING);
    if (large->has_easy_solution) digest_of(&work);
    free_handles(&search.problem);
    return NULL;
}

START_TEST(large_searches_run_on_a_small_stack) { on_small_stack(search_large, &large_cases[_i]); }

/* `middle` between `depth` openings and as many closings, for free(). */
static captured nest(const char *opening, const char *middle, const char *closing, int depth) {
    captured text = {0};
    for (int i = 0; i <= 2 * depth; i++) {
        const char *part = i < depth ? opening : i == depth ? middle : closing;
        capture(&text, part, strlen(part));
    }
    return text;
}

static bool large_latin(trial *t) {
    captured text = {0};
    STEP(pzl_latin_pair(PZL_LATIN_MAX_ORDER - 2, &t->own.solution, ERROR));
    fold_solution(t);
    STEP(pzl_latin_random(PZL_LATIN_MAX_ORDER, 1, &t->own.solution, ERROR));
    STEP(pzl_solution_write(t->own.solution, PZL_FORMAT_TEXT, capture, &text, ERROR));
    STEP(pzl_latin_from_text(text.text, text.length, PZL_LATIN_PUZZLE, &t->own.latin, ERROR));
    STEP(pzl_latin_diagnose(t->own.latin, ERROR));
    STEP(pzl_latin_add_layout(t->own.latin, text.text, text.length, ERROR));
    free(text.text);
    return write_latin(t);
}

static bool large_pack(trial *t) {
    static const char text[] = "libpuzzle pack 1\ntarget 32x32x32\npiece slab 32x32x8 copies 4\n";
    captured xml = nest("<puzzle>", "", "</puzzle>", PZL_PACK_MAX_XML_DEPTH);
    fold(t, pzl_pack_from_text(xml.text, xml.length, 0, &t->own.pack, ERROR));
    free(xml.text);
    STEP(pzl_pack_from_text(text, strlen(text), 0, &t->own.pack, ERROR));
    STEP(pzl_analysis_new(t->own.pack, &t->own.analysis, ERROR));
    STEP(pzl_analysis_write(t->own.analysis, PZL_FORMAT_TEXT, OUTPUT));
    STEP(pzl_pack_add_set(t->own.pack, PZL_PACK_SET_POLYCUBES, 6, PZL_PACK_FREEDOM_ROTATE, ERROR));
    STEP(pzl_pack_write(t->own.pack, PZL_FORMAT_XMPUZZLE, OUTPUT));
    return write_pack(t);
}

static int32_t stop_when_folded(void *user, pzl_snake_event event, size_t depth,
                                pzl_snake_direction direction, const int32_t *cell) {
    (void)user, (void)depth, (void)direction, (void)cell;
    return event == PZL_SNAKE_EVENT_FOLDED;
}

static bool large_snake(trial *t) {
    captured chain = nest("F", "FF", "F", PZL_SNAKE_MAX_CUBES / 2 - 1);
    STEP(pzl_snake_from_text(chain.text, chain.length, &t->own.snake, ERROR));
    free(chain.text);
    STEP(pzl_snake_set_box(t->own.snake, PZL_SNAKE_MAX_CUBES, 1, 1, ERROR));
    STEP(pzl_snake_diagnose(t->own.snake, ERROR));
    EXPECT(pzl_snake_trace(t->own.snake, 1, stop_when_folded, NULL, ERROR), PZL_STOPPED);
    return write_snake(t);
}

static bool large_cube(trial *t) {
    captured moves = nest("[R: ", "U", "]", PZL_CUBE_MAX_NESTING);
    pzl_cube cube = PZL_CUBE_SOLVED;
    STEP(pzl_cube_from_moves(moves.text, moves.length, &cube, ERROR));
    free(moves.text);
    STEP(pzl_cube_graph_new(PZL_CUBE_METRIC_HALF, NULL, 0, PZL_CUBE_GOAL_SOLVED, &t->own.graph,
                            ERROR));
    const workload batch = {"a batch", solve_batch, t->own.graph};
    fold(t, digest_of(&batch));
    return true;
}

static const workload large_documents[] = {{"a large square", large_latin, NULL},
                                           {"a large packing", large_pack, NULL},
                                           {"a large snake", large_snake, NULL},
                                           {"the whole cube", large_cube, NULL}};

static void *run_workload(void *work) {
    digest_of(work);
    return NULL;
}

START_TEST(large_documents_run_on_a_small_stack) {
    on_small_stack(run_workload, &large_documents[_i]);
}

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("surroundings", &tests);
    tcase_add_test(tests, everything_runs_on_a_small_stack);
    tcase_add_loop_test(tests, large_searches_run_on_a_small_stack, 0, PZI_COUNT_OF(large_cases));
    tcase_add_loop_test(tests, large_documents_run_on_a_small_stack, 0,
                        PZI_COUNT_OF(large_documents));
#ifdef LOCALES_DIR
    tcase_add_loop_test(tests, no_locale_changes_a_byte, 0, 2);
#endif
    return suite;
}
