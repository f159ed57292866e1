/* Every question, against a brute force that moves real pieces. */
#include <string.h>

#include "core/array.h"
#include "latin/model.h"
#include "latin/problems.h"
#include "latin/solve/learn.h"

enum { MAX_ORDER = 4, MAX_CELLS = MAX_ORDER * MAX_ORDER };

typedef struct brute {
    const pzl_latin *latin;
    size_t first;
    int32_t values[MAX_CELLS];
    uint64_t all;
    uint64_t classes;
} brute;

static bool fits(const pzl_latin *latin, size_t layer, int32_t piece, int32_t symbol, size_t cell) {
    const pzi_latin_special wanted = {(int32_t)layer, piece, symbol, (int32_t)cell};
    for (size_t i = 0; i < latin->special_count; i++)
        if (memcmp(&latin->specials[i], &wanted, sizeof wanted) == 0) return true;
    return latin->layers[layer][cell] == piece;
}

static bool has_pieces(const brute *self, size_t layer, int32_t symbol, size_t cell,
                       uint32_t used) {
    const pzl_latin *latin = self->latin;
    while (cell < latin->cell_count &&
           (self->values[cell] != symbol || latin->layers[layer][cell] == PZL_LATIN_EMPTY))
        cell++;
    if (cell == latin->cell_count) return true;
    for (int32_t piece = 0; piece < 2 * (int32_t)latin->order; piece++)
        if (!(used >> piece & 1) && fits(latin, layer, piece, symbol, cell) &&
            has_pieces(self, layer, symbol, cell + 1, used | 1U << piece))
            return true;
    return false;
}

static bool is_legal(const brute *self, size_t cell) {
    const pzl_latin *latin = self->latin;
    const size_t order = latin->order;
    const int32_t symbol = self->values[cell];
    for (size_t other = 0; other < cell; other++)
        if (self->values[other] == symbol &&
            (other / order == cell / order || other % order == cell % order))
            return false;
    for (size_t layer = 0; layer < latin->layer_count; layer++)
        if (!has_pieces(self, layer, symbol, 0, 0)) return false;
    return latin->allowed[cell] >> symbol & 1;
}

static bool are_alike(const pzl_latin *latin, int32_t a, int32_t b) {
    for (size_t cell = 0; cell < latin->cell_count; cell++)
        if (latin->givens[cell] == a || latin->givens[cell] == b ||
            (latin->allowed[cell] >> a & 1) != (latin->allowed[cell] >> b & 1))
            return false;
    for (size_t i = 0; i < latin->special_count; i++)
        if (latin->specials[i].symbol == a || latin->specials[i].symbol == b) return false;
    return true;
}

static bool leads_its_class(const brute *self) {
    uint32_t seen = 0;
    for (size_t cell = 0; cell < self->latin->cell_count; cell++) {
        for (int32_t lower = 0; lower < self->values[cell]; lower++)
            if (!(seen >> lower & 1) && are_alike(self->latin, lower, self->values[cell]))
                return false;
        if (self->values[cell] >= 0) seen |= 1U << self->values[cell];
    }
    return true;
}

static void extend(brute *self, size_t cell, size_t holes) {
    if (cell == self->latin->cell_count) {
        self->all += !holes;
        self->classes += !holes && leads_its_class(self);
        return;
    }
    const int32_t given = self->latin->givens[cell];
    for (int32_t symbol = 0; symbol < (int32_t)self->latin->order; symbol++) {
        self->values[cell] = symbol;
        if ((given < 0 ? cell < self->first : given == symbol) && is_legal(self, cell))
            extend(self, cell + 1, holes);
    }
    self->values[cell] = PZL_LATIN_EMPTY;
    if (given < 0 && cell >= self->first) extend(self, cell + 1, holes);
    if (given < 0 && holes) extend(self, cell + 1, holes - 1);
}

static brute brute_force(const pzl_latin *latin, size_t first, size_t holes) {
    brute self = {.latin = latin, .first = first};
    memset(self.values, -1, sizeof self.values);
    extend(&self, 0, holes);
    return self;
}

/* Frees the search. */
static void compare(pzl_search *search, const brute *expected, bool thoroughly) {
    for (int by_class = 0; by_class < 2; by_class++) {
        const uint64_t count = by_class ? expected->classes : expected->all;
        assert_ok(pzl_search_reset(search, &test_error));
        assert_ok(pzl_search_set(search, PZL_OPTION_GOAL, PZL_GOAL_ALL, &test_error));
        assert_ok(pzl_search_set(search, PZL_OPTION_SYMMETRY,
                                 by_class ? PZL_SYMMETRY_SYMBOLS : PZL_SYMMETRY_NONE, &test_error));
        ck_assert_uint_eq(count_all(search), count);
        if (thoroughly) assert_search_contract(search, count);
        ck_assert_int_eq(decide(expected->latin, search, PZL_GOAL_ONE), PZI_MIN(count, 1));
        ck_assert_int_eq(decide(expected->latin, search, PZL_GOAL_UNIQUE), PZI_MIN(count, 2));
        uint64_t total = 0;
        assert_ok(pzl_search_reset(search, &test_error));
        ck_assert_int_gt(pzl_search_count(search, PZL_NO_BUDGET, &total, NULL), 0);
        ck_assert_uint_eq(total, PZI_MIN(count, 2));
    }
    pzl_search_free(search);
}

/* Small problems never get as far as clause learning by themselves. */
static void compare_learning(const brute *expected, size_t holes) {
#if PZI_HAVE_CADICAL
    pzi_memory_budget memory = {0};
    const atomic_bool cancelled = false;
    const pzi_watch watch = {.cancelled = &cancelled, .deadline = 1e300};
    pzi_latin_task *task = pzi_latin_task_new(expected->latin, expected->first, holes, &memory);
    pzi_latin_learner *learner = pzi_latin_learner_new(task, &memory);
    int32_t values[MAX_CELLS];
    pzi_run run = {.budget = UINT64_MAX, .values = values, .watch = &watch};
    uint64_t found = 0;
    while (found < 50 && pzi_latin_learner_run(learner, NULL, &run) == PZL_SOLUTION) {
        assert_ok(pzl_latin_check(task->latin, values, task->latin->cell_count, NULL, &test_error));
        found++;
    }
    ck_assert_uint_eq(found, PZI_MIN(expected->all, 50));
    pzi_latin_learner_free(learner);
    pzi_latin_task_free(task);
    ck_assert_uint_eq(memory.used, 0);
#else
    (void)expected, (void)holes;
#endif
}

START_TEST(fillings_match_brute_force) {
    pzi_random random = {1};
    size_t solvable = 0;
    for (size_t round = 0; round < 300; round++) {
        pzl_latin *latin = random_latin(&random, 2 + round % 3);
        const size_t cells = latin->cell_count;
        const size_t first = round % 2 ? cells : pzi_random_below(&random, (uint32_t)cells);
        const brute expected = brute_force(latin, first, 0);
        pzl_search *search = NULL;
        assert_ok(pzl_latin_search_first(latin, first, &search, &test_error));
        compare(search, &expected, round % 25 == 0);
        compare_learning(&expected, 0);
        if (first == cells && expected.all) assert_ok(pzl_latin_diagnose(latin, &test_error));
        solvable += expected.all > 0;
        pzl_latin_free(latin);
    }
    ck_assert_uint_gt(solvable, 100);
}
END_TEST

START_TEST(best_placements_match_brute_force) {
    pzi_random random = {2};
    size_t with_holes = 0;
    for (size_t round = 0; round < 120; round++) {
        pzl_latin *latin = random_latin(&random, round % 12 == 11 ? 4 : 2 + round % 2);
        size_t holes = 0;
        brute expected = brute_force(latin, latin->cell_count, 0);
        const bool sound = brute_force(latin, 0, 0).all;
        while (sound && !expected.all) expected = brute_force(latin, latin->cell_count, ++holes);
        pzl_search *search = NULL;
        assert_ok(pzl_latin_search_best(latin, &search, &test_error));
        compare(search, &expected, round % 19 == 0);
        compare_learning(&expected, holes);
        with_holes += holes > 0;
        pzl_latin_free(latin);
    }
    ck_assert_uint_gt(with_holes, 30);
}
END_TEST

START_TEST(longest_starts_match_brute_force) {
    pzi_random random = {3};
    for (size_t round = 0; round < 100; round++) {
        pzl_latin *latin = random_latin(&random, 2 + round % 3);
        brute expected = brute_force(latin, latin->cell_count, 0);
        while (!expected.all && expected.first)
            expected = brute_force(latin, expected.first - 1, 0);
        pzl_search *search = NULL;
        assert_ok(pzl_latin_search_longest(latin, &search, &test_error));
        compare(search, &expected, round % 25 == 0);
        pzl_latin_free(latin);
    }
}
END_TEST

START_TEST(the_checker_agrees_with_brute_force) {
    pzi_random random = {4};
    for (size_t round = 0; round < 500; round++) {
        pzl_latin *latin = random_latin(&random, MAX_ORDER);
        for (size_t i = 0; i < 3; i++) {
            const int32_t symbol = (int32_t)pzi_random_below(&random, 2);
            latin->givens[pzi_random_below(&random, MAX_CELLS)] = symbol;
        }
        ck_assert_int_eq(pzl_latin_check(latin, latin->givens, MAX_CELLS, NULL, NULL),
                         brute_force(latin, 0, 0).all ? PZL_OK : PZL_ERROR_INPUT);
        pzl_latin_free(latin);
    }
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("latin fill", &tests);
    tcase_add_test(tests, fillings_match_brute_force);
    tcase_add_test(tests, best_placements_match_brute_force);
    tcase_add_test(tests, longest_starts_match_brute_force);
    tcase_add_test(tests, the_checker_agrees_with_brute_force);
    return suite;
}
