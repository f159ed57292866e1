/* Ruling positions out by counting. With one copy of a piece in some position, the rest must make
 * up what is left of the target's totals; if no choice of their positions does, it is ruled out.
 *
 * All the measures together would decide every such case at once, but with a reason that is hard to
 * check. So the arguments are tried from the simplest on, starting over whenever one succeeds, and
 * each leaves out the positions that have already gone. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "pack/analysis/diagnose.h"
#include "pack/analysis/model.h"

/* In word operations. */
enum { EFFORT = 200000000, POSITION_COST = 100, REASON_COST = 2000 };

enum { V = PZI_BY_VOLUME, P = PZI_BY_PARITY, C = PZI_BY_CENTERNESS, I = PZI_BY_INNER };
static const uint32_t arguments[] = {V,         P,         C,         I,         V | P,
                                     V | C,     V | I,     I | C,     P | C,     P | I,
                                     V | P | C, V | I | C, V | P | I, P | I | C, V | P | I | C};

typedef struct eliminator {
    pzl_analysis *analysis;
    pzi_measures *choices; /* two for each position */
    pzi_effort effort;
    pzl_error **error;
} eliminator;

/* The positions of one piece. */
typedef struct range {
    uint32_t piece;
    size_t first, end;
} range;

static bool next_range(const pzl_analysis *analysis, range *own) {
    own->first = own->end;
    if (own->first == analysis->position_count) return false;
    own->piece = analysis->positions[own->first].piece;
    while (own->end < analysis->position_count &&
           analysis->positions[own->end].piece == own->piece) {
        own->end++;
    }
    return true;
}

/* Neither ruled out nor that of a placed piece. */
static bool is_open(const pzl_analysis *analysis, const pzi_piece_position *position) {
    const pzi_placement_list *list = &analysis->placements.pieces[position->piece];
    return !position->reason &&
           !pzi_pack_is_placed(analysis->pack, pzi_placement_cells(list, position->placement)[0]);
}

static void gather_choices(eliminator *self, const range *own) {
    const pzl_analysis *analysis = self->analysis;
    pzi_supply *supply = &analysis->equations.supplies[own->piece];
    supply->choices = &self->choices[2 * own->first];
    supply->choice_count = 0;
    for (size_t i = own->first; i < own->end; i++) {
        if (!is_open(analysis, &analysis->positions[i])) continue;
        pzi_measures choice = analysis->positions[i].measures;
        supply->choices[supply->choice_count++] = choice;
        choice.of[PZI_PARITY] *= -1;
        if (analysis->either_sign) supply->choices[supply->choice_count++] = choice;
    }
    pzi_supply_tidy(supply);
}

/* Neighbouring positions share a reason that reads the same. */
static pzl_status rule_out(eliminator *self, pzi_piece_position *position, const char *text) {
    pzl_analysis *analysis = self->analysis;
    const size_t count = analysis->reason_count;
    if (count == 0 || analysis->reasons[count - 1].piece != position->piece ||
        strcmp(analysis->reasons[count - 1].text, text) != 0) {
        pzi_reason *reasons = pzi_array_grow(analysis->reasons, &analysis->reason_capacity,
                                             count + 1, sizeof *reasons);
        if (!reasons) return pzi_fail_memory(self->error);
        analysis->reasons = reasons;
        analysis->reason_count++;
        reasons[count].piece = position->piece;
        snprintf(reasons[count].text, PZI_REASON_SIZE, "%s", text);
    }
    position->reason = (uint32_t)analysis->reason_count;
    return PZL_OK;
}

/* Where a symmetry exchanges the colours, the sums are symmetric, so one sign settles both. */
static pzl_status test_positions(eliminator *self, const range *own, const pzi_sums *others) {
    pzl_analysis *analysis = self->analysis;
    const char *who =
        analysis->equations.max_holes ? "the other pieces and empty cells" : "the other pieces";
    char text[PZI_REASON_SIZE] = "";
    pzi_measures explained = {{0}};
    for (size_t i = own->first; i < own->end && self->effort.left > 0; i++) {
        pzi_piece_position *position = &analysis->positions[i];
        pzi_measures rest = analysis->equations.wanted;
        for (int m = 0; m < PZI_MEASURE_COUNT; m++) rest.of[m] -= position->measures.of[m];
        if (!is_open(analysis, position) || pzi_sums_reach(others, &rest)) continue;
        if (!text[0] || memcmp(&rest, &explained, sizeof rest) != 0) {
            pzi_sums_explain(others, &rest, who, text);
            explained = rest;
            pzi_effort_spend(&self->effort, REASON_COST + analysis->pack->target.count);
        }
        PZI_TRY(rule_out(self, position, text));
    }
    return PZL_OK;
}

static pzl_status test_piece(eliminator *self, const range *own, uint32_t by) {
    pzi_equations *equations = &self->analysis->equations;
    pzi_supply *supply = &equations->supplies[own->piece];
    if (supply->choice_count == 0) return PZL_OK;
    const pzi_supply all_copies = *supply;
    supply->min -= supply->min > 0;
    supply->max--;
    pzi_sums others;
    pzl_status status = pzi_sums_build(&others, equations->supplies, equations->supply_count, by,
                                       &self->effort, self->error);
    *supply = all_copies;
    const size_t reasons_before = self->analysis->reason_count;
    if (status == PZL_OK) status = test_positions(self, own, &others);
    free(others.reached);
    pzi_effort_spend(&self->effort, own->end - own->first);
    if (self->analysis->reason_count > reasons_before) {
        gather_choices(self, own);
        pzi_effort_spend(&self->effort, POSITION_COST * (own->end - own->first));
    }
    return status;
}

static pzl_status try_argument(eliminator *self, uint32_t by) {
    PZI_TRY(pzi_equations_check(&self->analysis->equations, by, &self->effort, self->error));
    pzl_status status = PZL_OK;
    for (range own = {0}; status == PZL_OK && next_range(self->analysis, &own);) {
        status = test_piece(self, &own, by);
    }
    return status;
}

static pzl_status start_piece(eliminator *self, const range *own) {
    pzl_analysis *analysis = self->analysis;
    for (size_t i = own->first; i < own->end; i++) {
        pzi_piece_position *position = &analysis->positions[i];
        if (analysis->equations.supplies[own->piece].max > 0 || !is_open(analysis, position))
            continue;
        PZI_TRY(rule_out(self, position, "every copy is already placed"));
    }
    gather_choices(self, own);
    return PZL_OK;
}

static bool volume_varies(const pzi_equations *equations) {
    for (size_t i = 0; i < equations->supply_count; i++) {
        if (equations->supplies[i].min < equations->supplies[i].max) return true;
    }
    return false;
}

/* Returns PZL_ERROR_IMPOSSIBLE if it turns out that there is no solution. */
static pzl_status try_arguments(eliminator *self) {
    pzl_analysis *analysis = self->analysis;
    PZI_TRY(pzi_pack_diagnose(analysis->pack, &analysis->placements, self->error));
    pzi_effort_goes_on(&self->effort, PZI_WORK_BETWEEN_POLLS);
    for (range own = {0}; !self->effort.cancelled && next_range(analysis, &own);) {
        PZI_TRY(start_piece(self, &own));
        pzi_effort_goes_on(&self->effort, POSITION_COST * (own.end - own.first));
    }
    const uint32_t idle = volume_varies(&analysis->equations) ? 0 : V;
    for (size_t next = 0; next < PZI_COUNT_OF(arguments) && !self->effort.cancelled;) {
        const uint32_t by = arguments[next++];
        if (by & idle) continue;
        const size_t reasons_before = analysis->reason_count;
        PZI_TRY(try_argument(self, by));
        if (analysis->reason_count > reasons_before) next = 0;
    }
    return PZL_OK;
}

pzl_status pzi_analysis_rule_out(pzl_analysis *analysis, const pzi_watch *watch,
                                 pzl_error **error) {
    eliminator self = {analysis,
                       pzi_array_new(2 * analysis->position_count, sizeof *self.choices),
                       {.left = EFFORT, .watch = watch},
                       &analysis->cause};
    if (!self.choices) return pzi_fail_memory(error);
    const pzl_status status = try_arguments(&self);
    free(self.choices);
    if (self.effort.cancelled) return PZL_BUDGET_SPENT;
    if (status == PZL_OK) return PZL_OK;
    /* All that can go wrong is an allocation, perhaps that of the cause itself. */
    if (status != PZL_ERROR_IMPOSSIBLE || pzi_error_is_stand_in(analysis->cause))
        return pzi_fail_memory(error);
    return PZL_OK;
}
