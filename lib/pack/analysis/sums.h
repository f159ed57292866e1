/* The totals that a set of pieces can make, whatever their shapes: the basis of every counting
 * argument. A measure gives each cell a weight, and in any solution the weights of the pieces and
 * the empty cells add up to the target's. */
#ifndef PZI_PACK_ANALYSIS_SUMS_H
#define PZI_PACK_ANALYSIS_SUMS_H

#include "pack/analysis/effort.h"

enum { PZI_VOLUME, PZI_PARITY, PZI_INNER, PZI_CENTERNESS, PZI_MEASURE_COUNT };

/* Sets of measures, as bits. */
enum {
    PZI_BY_VOLUME = 1 << PZI_VOLUME,
    PZI_BY_PARITY = 1 << PZI_PARITY,
    PZI_BY_INNER = 1 << PZI_INNER,
    PZI_BY_CENTERNESS = 1 << PZI_CENTERNESS
};

enum { PZI_REASON_SIZE = 256 };

typedef struct pzi_measures {
    int32_t of[PZI_MEASURE_COUNT];
} pzi_measures;

/* From `min` to `max` copies of something, each of which adds any one of the choices. */
typedef struct pzi_supply {
    pzi_measures *choices;
    size_t choice_count;
    uint32_t min, max;
} pzi_supply;

typedef struct pzi_sums {
    uint32_t by; /* the measures that count */
    int64_t low[PZI_MEASURE_COUNT];
    uint64_t extent[PZI_MEASURE_COUNT];
    uint64_t stride[PZI_MEASURE_COUNT];
    uint64_t *reached; /* one bit for each combination of totals; for free() */
} pzi_sums;

/* Sorts a supply's choices and drops the repeats. */
void pzi_supply_tidy(pzi_supply *supply);

/* Takes its cost off the effort. Returns PZL_OK, an error, or PZL_BUDGET_SPENT if the effort would
 * not cover it or is cancelled. Free `sums->reached` in any case. */
pzl_status pzi_sums_build(pzi_sums *sums, const pzi_supply *supplies, size_t count, uint32_t by,
                          pzi_effort *effort, pzl_error **error);

bool pzi_sums_reach(const pzi_sums *sums, const pzi_measures *wanted);

/* Says why `wanted` is out of reach. `who` is plural, such as "the other pieces". */
void pzi_sums_explain(const pzi_sums *sums, const pzi_measures *wanted, const char *who,
                      char reason[PZI_REASON_SIZE]);

#endif
