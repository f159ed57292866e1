/* Counts the completions of a partial Latin square without visiting each. */
#ifndef PZI_LATIN_COUNTING_COUNTING_H
#define PZI_LATIN_COUNTING_COUNTING_H

#include "search/engine.h"

/* Plans the count of the squares in which each cell holds one of its `allowed` symbols: one bit a
 * symbol, one word a cell, in reading order. A given cell has one bit. Rows and columns are the
 * only rules, so this is not for a problem with regions or special pieces, nor for enumerating.
 *
 * Fills in the plan, all but its factor and divisor, and returns PZL_OK or PZL_ERROR_MEMORY. Where
 * the method does not apply or would not pay, it returns PZL_OK and leaves `plan->tree` NULL. That
 * choice depends on `order` and `allowed` alone. */
pzl_status pzi_latin_plan_count(size_t order, const uint64_t *allowed, pzi_setup *setup,
                                pzi_plan *plan, pzl_error **error);

#endif
