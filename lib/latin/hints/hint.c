/* The question for a hint. It removes candidates, by the easiest step each time, until a single
 * appears. Then it goes back over the removals and keeps only those that the single rests on. */
#include <string.h>

#include "core/bits.h"
#include "latin/check.h"
#include "latin/computation.h"
#include "latin/hints/deduce.h"
#include "latin/hints/reason.h"

typedef struct removal {
    uint32_t step;
    uint16_t cell;
    uint8_t symbol;
    bool needed;
} removal;

typedef struct hinter {
    pzi_memory_budget *memory;
    pzi_latin_board *board;
    /* Each step but the last removes something, so the candidates bound both lists. */
    pzi_latin_step *steps;
    size_t step_count;
    removal *removals; /* in the order of their steps */
    size_t removal_count;
    uint64_t *shown; /* by cell: the candidates as the reader of the reason has them */
} hinter;

static void free_hinter(void *state) {
    hinter *self = state;
    if (!self) return;
    pzi_latin_board_free(self->board);
    pzi_memory_free(self->steps);
    pzi_memory_free(self->removals);
    pzi_memory_free(self->shown);
    pzi_memory_free(self);
}

static void *start(const void *question, pzi_memory_budget *memory) {
    const pzl_latin *latin = question;
    hinter *self = pzi_memory_alloc(memory, 1, sizeof *self);
    if (!self) return NULL;
    self->memory = memory;
    self->board = pzi_latin_board_new(latin, memory);
    if (self->board) {
        pzi_latin_board_start(self->board, latin->givens);
        size_t most = 1;
        for (size_t cell = 0; cell < latin->cell_count; cell++)
            most += pzi_count_bits(self->board->candidates[cell]);
        self->steps = pzi_memory_alloc(memory, most, sizeof *self->steps);
        self->removals = pzi_memory_alloc(memory, most, sizeof *self->removals);
        self->shown = pzi_memory_alloc(memory, latin->cell_count, sizeof *self->shown);
    }
    if (self->steps && self->removals && self->shown) return self;
    free_hinter(self);
    return NULL;
}

static void take_step(hinter *self) {
    pzi_latin_board *board = self->board;
    for (size_t cell = 0; cell < board->latin->cell_count; cell++) {
        uint64_t gone = board->candidates[cell] &
                        pzi_latin_step_excludes(board, &self->steps[self->step_count], cell);
        board->candidates[cell] &= ~gone;
        for (; gone; gone &= gone - 1)
            self->removals[self->removal_count++] = (removal){
                (uint32_t)self->step_count, (uint16_t)cell, (uint8_t)pzi_lowest_bit(gone), false};
    }
    self->step_count++;
}

/* Marks what a step assumes among the first `count` removals. */
static void mark_assumed(hinter *self, size_t step, size_t count) {
    for (removal *each = self->removals; each < self->removals + count; each++)
        if (pzi_latin_step_assumes(self->board, &self->steps[step], each->cell) >> each->symbol & 1)
            each->needed = true;
}

static void mark_needed(hinter *self) {
    size_t marked = self->step_count;
    mark_assumed(self, marked, self->removal_count);
    for (size_t i = self->removal_count; i--;) {
        if (!self->removals[i].needed || self->removals[i].step == marked) continue;
        marked = self->removals[i].step;
        mark_assumed(self, marked, i);
    }
}

/* Writes the unit's partition and region. */
static void identify(const pzi_latin_board *board, int32_t index, int32_t *numbers) {
    const pzi_latin_unit *unit = &board->units.list[index];
    numbers[0] = (int32_t)unit->partition;
    if (unit->size) numbers[1] = pzi_latin_region_of(board->latin, unit->partition, unit->cells[0]);
    for (size_t i = 0; i < board->latin->special_count; i++)
        if (board->units.of_special[i] == index) numbers[1] = board->latin->specials[i].region;
}

static void log_pattern(const hinter *self, const pzi_latin_step *step, pzi_detail_log *log) {
    const pzi_latin_board *board = self->board;
    int32_t *head = pzi_detail_log_add(log, PZL_DETAIL_STEP, PZI_LATIN_STEP_NUMBERS);
    for (size_t i = 0; i < PZI_LATIN_STEP_NUMBERS; i++) head[i] = -1;
    head[PZI_LATIN_STEP_TECHNIQUE] = step->technique;
    if (step->unit != PZI_LATIN_NO_UNIT) identify(board, step->unit, head + PZI_LATIN_STEP_UNIT);
    if (step->technique == PZL_TECHNIQUE_LOCKED_CANDIDATES)
        identify(board, step->other, head + PZI_LATIN_STEP_OTHER);
    if (step->technique == PZL_TECHNIQUE_FISH) head[PZI_LATIN_STEP_UNIT] = (int32_t)step->partition;

    int32_t *symbols =
        pzi_detail_log_add(log, PZL_DETAIL_STEP_SYMBOLS, pzi_count_bits(step->symbols));
    for (uint64_t rest = step->symbols; rest; rest &= rest - 1)
        *symbols++ = (int32_t)pzi_lowest_bit(rest);

    int32_t cells[PZL_LATIN_MAX_ORDER];
    size_t count = 0;
    for (size_t cell = 0; cell < board->latin->cell_count; cell++)
        if (self->shown[cell] & pzi_latin_step_confines(board, step, cell))
            cells[count++] = (int32_t)cell;
    memcpy(pzi_detail_log_add(log, PZL_DETAIL_STEP_CELLS, count), cells, count * sizeof *cells);
}

/* Logs a step whose removals lie from `from` up to `to`, if any is needed or it is the single. */
static bool log_step(hinter *self, size_t step, const removal *from, const removal *to,
                     pzi_detail_log *log) {
    size_t needed = 0;
    for (const removal *each = from; each < to; each++) needed += each->needed;
    if (!needed && step < self->step_count) return true;
    if (!pzi_detail_log_reserve(log, 4,
                                PZI_LATIN_STEP_NUMBERS + 2 * (PZL_LATIN_MAX_ORDER + needed)))
        return false;
    log_pattern(self, &self->steps[step], log);
    int32_t *pairs = pzi_detail_log_add(log, PZL_DETAIL_STEP_REMOVED, 2 * needed);
    for (const removal *each = from; each < to; each++) {
        if (!each->needed) continue;
        *pairs++ = each->cell;
        *pairs++ = each->symbol;
        self->shown[each->cell] &= ~pzi_bit(each->symbol);
    }
    return true;
}

static pzi_details *explain(hinter *self) {
    mark_needed(self);
    const removal *end = self->removals + self->removal_count;
    memcpy(self->shown, self->board->candidates,
           self->board->latin->cell_count * sizeof *self->shown);
    for (const removal *each = self->removals; each < end; each++)
        self->shown[each->cell] |= pzi_bit(each->symbol);

    pzi_detail_log log = {.memory = self->memory};
    bool logged = true;
    const removal *to = self->removals;
    for (size_t step = 0; logged && step <= self->step_count; step++) {
        const removal *from = to;
        while (to < end && to->step == step) to++;
        logged = log_step(self, step, from, to, &log);
    }
    pzi_details *details = logged ? pzi_details_seal(&log) : NULL;
    pzi_detail_log_free(&log);
    return details;
}

static pzl_status step(void *state, pzi_run *run) {
    hinter *self = state;
    const pzl_latin *latin = self->board->latin;
    for (size_t cell = 0; cell < latin->cell_count; cell++)
        if (!self->board->candidates[cell])
            return pzi_latin_fail_no_symbol(latin, cell, run->error);
    pzi_latin_step *next = &self->steps[self->step_count];
    run->value_count = 2;
    if (pzi_latin_find_single(self->board, next)) {
        run->values[0] = (int32_t)next->cell;
        run->values[1] = (int32_t)pzi_lowest_bit(next->symbols);
        run->details = explain(self);
        return run->details ? PZL_SOLUTION : pzi_fail_memory(run->error);
    }
    if (pzi_latin_find_removal(self->board, next)) {
        take_step(self);
        return PZL_BUDGET_SPENT;
    }
    run->values[0] = run->values[1] = PZL_LATIN_EMPTY;
    return PZL_SOLUTION;
}

static pzl_status plan_hint(const void *latin, pzi_setup *setup, pzi_plan *plan,
                            pzl_error **error) {
    static const pzi_computation_ops ops = {start, step, free_hinter};
    return pzi_plan_computation(&ops, latin, 2, setup, plan, error);
}

static uint64_t hash_question(const void *latin) { return pzi_latin_hash(latin); }
static void free_question(void *latin) { pzl_latin_free(latin); }

pzl_status pzl_latin_search_hint(const pzl_latin *latin, pzl_search **out, pzl_error **error) {
    static const pzi_question_kind kind = {.name = "a search for a hint",
                                           .family = PZL_FAMILY_LATIN,
                                           .plan = plan_hint,
                                           .hash = hash_question,
                                           .write_with_details = pzi_latin_write_hint,
                                           .free = free_question};
    if (out) *out = NULL;
    if (!latin || !out) return pzi_fail_null(error);
    PZI_TRY(pzl_latin_diagnose(latin, error));
    return pzi_search_new(&kind, pzi_latin_copy(latin), out, error);
}

pzl_status pzl_latin_candidates(const pzl_latin *latin, uint64_t *candidates, size_t count,
                                pzl_error **error) {
    if (!latin || !candidates) return pzi_fail_null(error);
    if (count != latin->cell_count)
        return pzi_fail(error, PZL_ERROR_ARGUMENT,
                        "there is room for %zu cells, but the square has %zu", count,
                        latin->cell_count);
    PZI_TRY(pzi_latin_check_givens(latin, error));
    pzi_latin_board *board = pzi_latin_board_new(latin, NULL);
    if (!board) return pzi_fail_memory(error);
    pzi_latin_board_start(board, latin->givens);
    memcpy(candidates, board->candidates, count * sizeof *candidates);
    pzi_latin_board_free(board);
    return PZL_OK;
}
