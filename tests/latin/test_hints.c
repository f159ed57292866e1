/* Follows hints as a doubting player would: every step must hold on the candidates so far. */
#include <stdlib.h>
#include <string.h>

#include "core/bits.h"
#include "latin/hints/deduce.h"
#include "latin/problems.h"

typedef struct player {
    pzl_latin *latin;
    uint64_t candidates[81];
    size_t used[PZL_TECHNIQUE_FISH + 1];
} player;

typedef struct claim {
    const int32_t *head;
    uint64_t symbols;
    size_t cell_count;
    bool has_cell[81];
    uint64_t lines[2];
} claim;

static claim read_claim(const pzl_latin *latin, const pzl_solution *hint, size_t index) {
    claim made = {.head = pzl_solution_detail(hint, PZL_DETAIL_STEP, index, NULL)};
    size_t count = 0;
    const int32_t *numbers = pzl_solution_detail(hint, PZL_DETAIL_STEP_SYMBOLS, index, &count);
    for (size_t i = 0; i < count; i++) made.symbols |= pzi_bit(numbers[i]);
    numbers = pzl_solution_detail(hint, PZL_DETAIL_STEP_CELLS, index, &made.cell_count);
    for (size_t i = 0; i < made.cell_count; i++) {
        made.has_cell[numbers[i]] = true;
        made.lines[0] |= pzi_bit(numbers[i] / latin->order);
        made.lines[1] |= pzi_bit(numbers[i] % latin->order);
    }
    return made;
}

/* `which` is 0 for the step's unit and 1 for its second one; of a fish, its two sets of lines. */
static bool is_in(const pzl_latin *latin, const claim *step, size_t which, size_t cell) {
    if (step->head[0] == PZL_TECHNIQUE_FISH) {
        const size_t partition = (size_t)step->head[1] ^ which;
        return step->lines[partition] >> pzi_latin_region_of(latin, partition, cell) & 1;
    }
    const int32_t *unit = step->head + 1 + 2 * which;
    return unit[0] >= 0 && pzi_latin_region_of(latin, (size_t)unit[0], cell) == unit[1];
}

static bool holds(const player *self, const claim *step) {
    const pzl_technique technique = step->head[0];
    const bool naked =
        technique == PZL_TECHNIQUE_NAKED_SINGLE || technique == PZL_TECHNIQUE_NAKED_SUBSET;
    for (size_t cell = 0; cell < self->latin->cell_count; cell++) {
        const uint64_t has = self->candidates[cell];
        if (naked
                ? step->has_cell[cell] && has & ~step->symbols
                : !step->has_cell[cell] && is_in(self->latin, step, 0, cell) && has & step->symbols)
            return false;
        if (technique == PZL_TECHNIQUE_LOCKED_CANDIDATES && step->has_cell[cell] &&
            !is_in(self->latin, step, 1, cell))
            return false;
    }
    if (technique == PZL_TECHNIQUE_FISH)
        return pzi_count_bits(step->lines[0]) == pzi_count_bits(step->lines[1]);
    return technique == PZL_TECHNIQUE_LOCKED_CANDIDATES ||
           pzi_count_bits(step->symbols) == step->cell_count;
}

static bool rules_out(const pzl_latin *latin, const claim *step, size_t cell, int32_t symbol) {
    const bool named = step->symbols >> symbol & 1;
    if (step->head[0] == PZL_TECHNIQUE_HIDDEN_SUBSET) return step->has_cell[cell] && !named;
    if (step->head[0] == PZL_TECHNIQUE_NAKED_SUBSET)
        return named && !step->has_cell[cell] && is_in(latin, step, 0, cell);
    return named && is_in(latin, step, 1, cell) && !is_in(latin, step, 0, cell);
}

static void follow(player *self, const pzl_solution *hint) {
    const pzl_latin *latin = self->latin;
    assert_ok(pzl_latin_candidates(latin, self->candidates, latin->cell_count, &test_error));
    for (size_t index = 0;; index++) {
        const claim step = read_claim(latin, hint, index);
        ck_assert(holds(self, &step));
        self->used[step.head[0]]++;
        size_t count = 0;
        const int32_t *pairs = pzl_solution_detail(hint, PZL_DETAIL_STEP_REMOVED, index, &count);
        for (size_t i = 0; i < count; i += 2) {
            ck_assert(rules_out(latin, &step, (size_t)pairs[i], pairs[i + 1]));
            self->candidates[pairs[i]] &= ~pzi_bit(pairs[i + 1]);
        }
        if (step.head[0] > PZL_TECHNIQUE_HIDDEN_SINGLE) continue;
        const int32_t *values = pzl_solution_values(hint, NULL);
        ck_assert(step.has_cell[values[0]] && step.symbols == pzi_bit(values[1]));
        return;
    }
}

/* Takes one hint, which must agree with the solution. False if there is none. */
static bool take_hint(player *self, const int32_t *solution) {
    pzl_search *search = NULL;
    const pzl_solution *hint = NULL;
    assert_ok(pzl_latin_search_hint(self->latin, &search, &test_error));
    ck_assert_int_eq(pzl_search_next(search, PZL_NO_BUDGET, &hint, NULL), PZL_SOLUTION);
    const int32_t *values = pzl_solution_values(hint, NULL);
    const bool found = values[0] != PZL_LATIN_EMPTY;
    if (found) {
        follow(self, hint);
        ck_assert(values[1] == solution[values[0]] && self->latin->givens[values[0]] < 0);
        self->latin->givens[values[0]] = values[1];
    }
    const pzl_format formats[] = {PZL_FORMAT_TEXT, PZL_FORMAT_JSON};
    for (size_t i = 0; i < 2; i++) {
        captured text = {0};
        assert_ok(pzl_solution_write(hint, formats[i], capture, &text, &test_error));
        ck_assert(found == (strstr(text.text, i ? "single" : "must hold") != NULL));
        free(text.text);
    }
    pzl_search_free(search);
    return found;
}

/* Gives a share of a solution, and then one more cell whenever the hints run out. */
static void play(player *self, pzi_random *random) {
    pzl_latin *latin = self->latin;
    pzl_search *search = NULL;
    const pzl_solution *found = NULL;
    assert_ok(pzl_latin_search(latin, &search, &test_error));
    pzl_search_next(search, PZL_NO_BUDGET, &found, NULL);
    const int32_t *solution = pzl_solution_values(found, NULL);
    pzi_latin_board *board = pzi_latin_board_new(latin, NULL);
    for (bool solved = !found; !solved;) {
        solved = pzi_latin_hints_solve(board, latin->givens);
        while (take_hint(self, solution)) continue;
        ck_assert(!memcmp(board->values, latin->givens, latin->cell_count * sizeof(int32_t)));
        const size_t cell = pzi_random_below(random, (uint32_t)latin->cell_count);
        latin->givens[cell] = solution[cell];
    }
    pzi_latin_board_free(board);
    pzl_search_free(search);
    pzl_latin_free(latin);
}

START_TEST(every_reason_can_be_checked) {
    pzi_random random = {3};
    player self = {0};
    for (size_t round = 0; round < 200; round++) {
        self.latin = random_latin(&random, 3 + round % 3);
        play(&self, &random);
    }
    for (size_t round = 0; round < 40; round++) {
        if (round % 2)
            self.latin = latin_named(round % 4 == 1 ? "36cube" : "sudoku");
        else
            assert_ok(pzl_latin_new(7, NULL, &self.latin, &test_error));
        play(&self, &random);
    }
    for (size_t technique = 1; technique <= PZL_TECHNIQUE_FISH; technique++)
        ck_assert_msg(self.used[technique], "technique %zu was never used", technique);
}
END_TEST

START_TEST(it_is_a_search_like_any_other) {
    pzl_latin *latin = latin_of("1 2 .\n. . .\n. . .\n", PZL_LATIN_PUZZLE);
    pzl_search *search = NULL;
    assert_ok(pzl_latin_search_hint(latin, &search, &test_error));
    assert_search_contract(search, 1);
    pzl_search_free(search);

    uint64_t candidates[9];
    assert_status(pzl_latin_candidates(latin, candidates, 8, &test_error), PZL_ERROR_ARGUMENT);
    assert_status(pzl_latin_set_origin(latin, 2, &test_error), PZL_ERROR_ARGUMENT);
    assert_ok(pzl_latin_set_origin(latin, 1, &test_error));
    assert_ok(pzl_latin_set_given(latin, 2, 0, &test_error));
    assert_fails(pzl_latin_candidates(latin, candidates, 9, &test_error), PZL_ERROR_IMPOSSIBLE,
                 "twice in row 1, at (1,1) and (1,3); rows and columns count from 1");
    assert_fails(pzl_latin_search_hint(latin, &search, &test_error), PZL_ERROR_IMPOSSIBLE, "twice");
    pzl_latin_free(latin);
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("latin hints", &tests);
    tcase_add_test(tests, every_reason_can_be_checked);
    tcase_add_test(tests, it_is_a_search_like_any_other);
    return suite;
}
