/* Batches, readers and random searches, under failed allocations and refused threads. */
#include <string.h>

#include "core/array.h"
#include "faults/trial.h"

typedef struct batch_case {
    const char *name;
    pzl_symmetry symmetry;
    int64_t threads;
} batch_case;

static const batch_case cases[] = {
    {"the small solver", PZL_SYMMETRY_NONE, 1},
    {"searches", PZL_SYMMETRY_SYMBOLS, 1},
    {"threads", PZL_SYMMETRY_NONE, 3},
};

enum { PUZZLES = 3, CELLS = 16 };

static bool use_batch(trial *t, pzl_latin_batch **batch) {
    const batch_case *what = t->work->input;
    int32_t puzzles[PUZZLES * CELLS];
    int32_t solutions[PUZZLES * CELLS];
    uint64_t counts[PUZZLES];
    uint64_t allowed[PUZZLES * CELLS];
    memset(allowed, 0xFF, sizeof allowed);
    allowed[CELLS] = 3;
    STEP(pzl_latin_from_catalog("shidoku", &t->own.latin, ERROR));
    STEP(pzl_latin_batch_new(t->own.latin, batch, ERROR));
    STEP(pzl_latin_batch_set(*batch, PZL_OPTION_THREADS, what->threads, ERROR));
    STEP(pzl_latin_batch_set(*batch, PZL_OPTION_SYMMETRY, what->symmetry, ERROR));
    STEP(pzl_latin_batch_generate(*batch, PZL_LATIN_BY_HINTS, 0, PUZZLES, puzzles, NULL, NULL,
                                  ERROR));
    STEP(pzl_latin_batch_solve(*batch, puzzles, allowed, PUZZLES, counts, solutions, NULL, NULL,
                               ERROR));
    STEP(pzl_latin_batch_set(*batch, PZL_OPTION_GOAL, PZL_GOAL_ONE, ERROR));
    STEP(pzl_latin_batch_set(*batch, PZL_OPTION_SEED, 1, ERROR));
    STEP(pzl_latin_batch_solve(*batch, puzzles, NULL, 1, counts, solutions, NULL, NULL, ERROR));
    for (size_t i = 0; i < PZI_COUNT_OF(puzzles); i++) {
        fold(t, (uint32_t)puzzles[i]);
        fold(t, (uint32_t)solutions[i] + counts[i / CELLS]);
    }
    return true;
}

static bool run_batch(trial *t) {
    pzl_latin_batch *batch = NULL;
    const bool finished = use_batch(t, &batch);
    pzl_latin_batch_free(batch);
    return finished;
}

static bool use_reader(trial *t, pzl_latin_reader **reader) {
    static const char text[] = "1..2.2....3....4\n1..2.2....3....4\n1..2.2....3.\n\nLast\n12\n21\n";
    static const pzl_status results[] = {PZL_OK, PZL_OK, PZL_ERROR_INPUT, PZL_OK, PZL_EXHAUSTED};
    STEP(pzl_latin_reader_new(PZL_LATIN_GIVENS, reader, ERROR));
    STEP(pzl_latin_reader_feed(*reader, text, strlen(text), ERROR));
    STEP(pzl_latin_reader_feed(*reader, NULL, 0, ERROR));
    for (size_t i = 0; i < PZI_COUNT_OF(results); i++) {
        EXPECT(pzl_latin_reader_next(*reader, &t->own.latin, ERROR), results[i]);
        if (t->own.latin) STEP(pzl_latin_write(t->own.latin, PZL_FORMAT_TEXT, OUTPUT));
        pzl_latin_free(t->own.latin);
        t->own.latin = NULL;
    }
    return true;
}

static bool run_reader(trial *t) {
    pzl_latin_reader *reader = NULL;
    const bool finished = use_reader(t, &reader);
    pzl_latin_reader_free(reader);
    return finished;
}

/* One for each way in which a text that is no plain grid gets read. */
static const char *const forms[] = {
    ",0,1\n0,0,1\n1,1,0\n",
    ",1,2\n1,,\n2,,\n",
    "array([[0, 1],\n [1, 0]], dtype=int8)",
    "7 1..2.2....3....4 easy\n",
    "|1  |  2|\n|  2|   |\n|   |3  |\n|   |  4|\n",
    "12 23 13\n123 1 123\n123 123 123\n",
    "1.3\n.1.\n...\nFrom the paper\n",
    "red tan sky\ntan sky red\nsky red tan\nFrom my own book\n",
};

static bool read_form(trial *t) {
    const char *text = t->work->input;
    STEP(pzl_latin_from_text(text, strlen(text), PZL_LATIN_GIVENS, &t->own.latin, ERROR));
    STEP(pzl_latin_write(t->own.latin, PZL_FORMAT_TEXT, OUTPUT));
    fold(t, pzl_latin_note(t->own.latin, 0, NULL) != NULL);
    return true;
}

static bool solve_at_random(trial *t) {
    const size_t *order = t->work->input;
    const pzl_solution *lent = NULL;
    STEP(pzl_latin_new(*order, NULL, &t->own.latin, ERROR));
    STEP(pzl_latin_search(t->own.latin, &t->own.search, ERROR));
    STEP(pzl_search_set(t->own.search, PZL_OPTION_GOAL, PZL_GOAL_ONE, ERROR));
    STEP(pzl_search_set(t->own.search, PZL_OPTION_SEED, 1, ERROR));
    EXPECT(pzl_search_next(t->own.search, PZL_NO_BUDGET, &lent, ERROR), PZL_SOLUTION);
    STEP(pzl_solution_write(lent, PZL_FORMAT_TEXT, OUTPUT));
    return true;
}

/* A mate takes seconds to find, so this stops within the first trials. */
static bool begin_trials(trial *t) {
    const pzl_solution *lent = NULL;
    STEP(pzl_latin_random(14, 1, &t->own.solution, ERROR));
    STEP(pzl_latin_new(14, pzl_solution_values(t->own.solution, NULL), &t->own.latin, ERROR));
    STEP(pzl_latin_search_mates(t->own.latin, &t->own.search, ERROR));
    STEP(pzl_search_set(t->own.search, PZL_OPTION_GOAL, PZL_GOAL_ONE, ERROR));
    EXPECT(pzl_search_next(t->own.search, 200000, &lent, ERROR), PZL_BUDGET_SPENT);
    return true;
}

START_TEST(a_batch_can_be_asked_again) {
    const workload work = {cases[_i].name, run_batch, &cases[_i]};
    ck_assert_uint_gt(sweep(&work, ALLOCATION, 120), 0);
    if (cases[_i].threads > 1) ck_assert_uint_gt(sweep(&work, THREAD, 4), 0);
}

START_TEST(a_reader_loses_no_puzzle) {
    const workload work = {"reading", run_reader, NULL};
    ck_assert_uint_gt(sweep(&work, ALLOCATION, EVERY_CHANCE), 0);
}

START_TEST(want_of_memory_never_picks_another_reading) {
    const workload work = {forms[_i], read_form, forms[_i]};
    ck_assert_uint_gt(sweep(&work, ALLOCATION, EVERY_CHANCE), 0);
}

START_TEST(a_random_solution_stays_the_same) {
    const size_t order = _i ? 17 : 5;
    const workload work = {"a random solution", solve_at_random, &order};
    ck_assert_uint_gt(sweep(&work, ALLOCATION, 40), 0);
}

START_TEST(trials_for_a_mate_go_on_after_a_fault) {
    const workload work = {"one mate", begin_trials, NULL};
    ck_assert_uint_gt(sweep(&work, ALLOCATION, 60), 0);
}

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("latin batches", &tests);
    tcase_add_loop_test(tests, a_batch_can_be_asked_again, 0, PZI_COUNT_OF(cases));
    tcase_add_test(tests, a_reader_loses_no_puzzle);
    tcase_add_loop_test(tests, want_of_memory_never_picks_another_reading, 0, PZI_COUNT_OF(forms));
    tcase_add_loop_test(tests, a_random_solution_stays_the_same, 0, 2);
    tcase_add_test(tests, trials_for_a_mate_go_on_after_a_fault);
    return suite;
}
