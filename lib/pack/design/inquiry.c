#include "pack/design/inquiry.h"

#include <math.h>

#include "core/array.h"
#include "core/system.h"
#include "pack/disassembly/assembly.h"
#include "pack/search/question.h"

enum {
    STEP_NODES = 1024,
    STEP_CELLS = 1 << 16,         /* a node of a large target costs more, so its steps have fewer */
    PLANNING_NODES_PER_CELL = 32, /* about what planning costs, which counts no nodes itself */
    TABLE_SHARE = 64              /* inquiries are many and short, so their tables are small */
};

static const double first_grace = 0.1;

pzi_settings pzi_inquiry_settings(const pzi_settings *outer, pzl_symmetry symmetry) {
    /* Restarts only hasten the first assembly, by work that counts no nodes. */
    return (pzi_settings){.symmetry = symmetry,
                          .threads = 1,
                          .kernel = outer->kernel,
                          .shard_count = 1,
                          .memory_divisor = TABLE_SHARE,
                          .techniques_off = outer->techniques_off | PZI_TECHNIQUE_RESTARTS};
}

int32_t pzi_level_in(const pzi_details *details) {
    size_t splits = 0;
    const int32_t *levels = pzi_details_get(details, PZL_DETAIL_LEVEL, 0, &splits);
    return splits ? levels[0] : 0;
}

void pzi_inquiry_drop(pzi_inquiry *self) {
    pzi_inner_search_clear(&self->inner);
    pzi_memory_free(self->details);
    self->details = NULL;
    self->planned = false;
    self->grace = 0;
}

void pzi_inquiry_begin(pzi_inquiry *self, const pzl_pack *pack, pzi_topic topic,
                       const int32_t *assembly) {
    pzi_inquiry_drop(self);
    self->pack = pack;
    self->assembly = assembly;
    self->topic = topic;
    self->settings.apart = topic == PZI_ASK_SOLUTIONS;
    self->found = self->nodes = 0;
    self->highest_level = 0;
}

/* A run's watch also expires at every report of progress, and planning then has to begin again. So
 * each further attempt is left alone for twice as long. */
static pzl_status plan(pzi_inquiry *self, pzi_run *run) {
    const pzi_watch watch = self->grace > 0 ? (pzi_watch){.cancelled = run->watch->cancelled,
                                                          .deadline = pzi_clock() + self->grace}
                                            : *run->watch;
    pzi_setup setup = {self->settings, self->memory, STEP_NODES, .watch = &watch};
    pzl_status status =
        self->topic == PZI_ASK_DISASSEMBLY
            ? pzi_assembly_plan(self->pack, self->assembly, &setup, &self->inner.plan, run->error)
            : pzi_pack_question.plan(self->pack, &setup, &self->inner.plan, run->error);
    run->nodes += setup.nodes;
    if (status == PZL_BUDGET_SPENT) {
        if (!pzi_watch_expired(&watch)) return PZL_OK;
        self->grace = fmax(2 * self->grace, first_grace);
        return PZL_BUDGET_SPENT;
    }
    if (status == PZL_OK) status = pzi_inner_search_start(&self->inner, self->memory, run->error);
    if (status < 0) {
        pzi_inner_search_clear(&self->inner);
        return status;
    }
    run->nodes += PLANNING_NODES_PER_CELL * self->pack->target.count;
    self->planned = true;
    return PZL_OK;
}

pzl_status pzi_inquiry_step(pzi_inquiry *self, pzi_run *run) {
    if (!self->planned) return plan(self, run);
    const pzi_watch watch = {.cancelled = run->watch->cancelled, .deadline = INFINITY};
    pzi_run step = {.budget = PZI_MIN(STEP_NODES, STEP_CELLS / self->pack->target.count),
                    .values = self->values,
                    .watch = &watch,
                    .error = run->error};
    const pzl_status status = pzi_inner_search_run(&self->inner, &step);
    self->nodes += step.nodes;
    run->nodes += step.nodes;
    run->tested += step.tested;
    if (status == PZL_BUDGET_SPENT) return PZL_OK;
    if (status != PZL_SOLUTION) return status;
    self->found++;
    self->highest_level = PZI_MAX(self->highest_level, pzi_level_in(step.details));
    pzi_memory_free(self->details);
    self->details = step.details;
    return PZL_OK;
}
