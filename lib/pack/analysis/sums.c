/* The totals are a bit set with one dimension per measure, each counted from its least possible
 * value and wide enough that no sum wraps into the next. Adding a copy of a piece is then a union
 * of shifts of the set, one for each choice. */
#include "pack/analysis/sums.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/error.h"

enum { MAX_BITS = 1 << 24, SHIFT_OVERHEAD = 4, MAX_LISTED = 6 };

static const char *const measure_names[] = {"volume", "parity", "inner count", "centerness"};

static bool counts(const pzi_sums *sums, int measure) { return sums->by >> measure & 1; }

static int compare_measures(const void *left, const void *right) {
    return memcmp(left, right, sizeof(pzi_measures));
}

void pzi_supply_tidy(pzi_supply *supply) {
    pzi_measures *choices = supply->choices;
    if (supply->choice_count == 0) return;
    qsort(choices, supply->choice_count, sizeof *choices, compare_measures);
    size_t kept = 1;
    for (size_t i = 1; i < supply->choice_count; i++) {
        if (compare_measures(&choices[i], &choices[kept - 1]) != 0) choices[kept++] = choices[i];
    }
    supply->choice_count = kept;
}

/* The least and the most that one copy adds. An optional copy may add nothing. */
typedef struct bounds {
    pzi_measures least, most;
} bounds;

static bounds bounds_of(const pzi_supply *supply, bool optional) {
    bounds range = {0};
    if (!optional && supply->choice_count) range = (bounds){supply->choices[0], supply->choices[0]};
    for (size_t i = 0; i < supply->choice_count; i++) {
        for (int m = 0; m < PZI_MEASURE_COUNT; m++) {
            range.least.of[m] = PZI_MIN(range.least.of[m], supply->choices[i].of[m]);
            range.most.of[m] = PZI_MAX(range.most.of[m], supply->choices[i].of[m]);
        }
    }
    return range;
}

static uint32_t copies_of(const pzi_supply *supply, bool optional) {
    return optional ? supply->max - supply->min : supply->min;
}

/* Sets the dimensions, and returns how many shifts it takes to fill them. */
static uint64_t lay_out(pzi_sums *sums, const pzi_supply *supplies, size_t count) {
    uint64_t shifts = 0;
    for (size_t half = 0; half < 2 * count; half++) {
        const pzi_supply *supply = &supplies[half / 2];
        const uint32_t copies = copies_of(supply, half % 2);
        const bounds range = bounds_of(supply, half % 2);
        bool varies = false;
        for (int m = 0; m < PZI_MEASURE_COUNT; m++) {
            if (!counts(sums, m)) continue;
            sums->low[m] += (int64_t)copies * range.least.of[m];
            sums->extent[m] += (uint64_t)copies * (range.most.of[m] - range.least.of[m]);
            varies |= range.most.of[m] > range.least.of[m];
        }
        if (varies) shifts += (uint64_t)copies * (supply->choice_count + 2);
    }
    return shifts;
}

/* Returns the number of bits, or something above MAX_BITS. */
static uint64_t set_strides(pzi_sums *sums) {
    uint64_t bits = 1;
    for (int m = 0; m < PZI_MEASURE_COUNT && bits <= MAX_BITS; m++) {
        sums->stride[m] = counts(sums, m) ? bits : 0;
        bits *= PZI_MIN(sums->extent[m], (uint64_t)MAX_BITS + 1);
    }
    return bits;
}

static uint64_t shift_of(const pzi_sums *sums, const pzi_measures *added,
                         const pzi_measures *least) {
    uint64_t shift = 0;
    for (int m = 0; m < PZI_MEASURE_COUNT; m++) {
        shift += (uint64_t)(added->of[m] - least->of[m]) * sums->stride[m];
    }
    return shift;
}

static void add_shifted(uint64_t *restrict to, const uint64_t *restrict from, size_t words,
                        uint64_t shift) {
    const unsigned bits = shift % 64;
    to += shift / 64;
    for (size_t i = 0; i < words; i++) to[i] |= from[i] << bits;
    for (size_t i = 0; bits > 0 && i < words; i++) to[i + 1] |= from[i] >> (64 - bits);
}

/* `top` is the highest bit that can be set so far; the new one is returned. */
static uint64_t add_copies(const pzi_sums *sums, const pzi_supply *supply, bool optional,
                           uint64_t *spare, uint64_t top, pzi_effort *effort) {
    static const pzi_measures nothing = {{0}};
    const bounds range = bounds_of(supply, optional);
    const uint64_t growth = shift_of(sums, &range.most, &range.least);
    const uint32_t copies = copies_of(supply, optional);
    if (!optional && copies && supply->choice_count == 0) {
        memset(sums->reached, 0, (top / 64 + 1) * sizeof *spare);
    }
    for (uint32_t copy = 0; growth && copy < copies; copy++, top += growth) {
        const size_t words = top / 64 + 1;
        memcpy(spare, sums->reached, words * sizeof *spare);
        memset(sums->reached, 0, words * sizeof *spare);
        for (size_t i = 0; i < supply->choice_count + optional; i++) {
            if (!pzi_effort_goes_on(effort, words + SHIFT_OVERHEAD)) return top;
            const pzi_measures *added = i < supply->choice_count ? &supply->choices[i] : &nothing;
            add_shifted(sums->reached, spare, words, shift_of(sums, added, &range.least));
        }
    }
    return top;
}

pzl_status pzi_sums_build(pzi_sums *sums, const pzi_supply *supplies, size_t count, uint32_t by,
                          pzi_effort *effort, pzl_error **error) {
    *sums = (pzi_sums){.by = by, .extent = {1, 1, 1, 1}};
    if (effort->left == 0) return PZL_BUDGET_SPENT;
    for (size_t i = 0; i < count; i++) {
        pzi_effort_spend(effort, 8 * SHIFT_OVERHEAD * (supplies[i].choice_count + 1));
    }
    const uint64_t shifts = lay_out(sums, supplies, count);
    const uint64_t bits = set_strides(sums);
    const size_t words = bits / 64 + 2; /* add_shifted() touches one word past the last */
    const uint64_t shift_cost = words / 2 + SHIFT_OVERHEAD;
    if (bits > MAX_BITS || shifts > effort->left / shift_cost) return PZL_BUDGET_SPENT;
    effort->left -= shifts * shift_cost;

    sums->reached = pzi_array_new(2 * words, sizeof *sums->reached);
    if (!sums->reached) return pzi_fail_memory(error);
    sums->reached[0] = 1;
    uint64_t top = 0;
    for (size_t half = 0; half < 2 * count; half++) {
        top = add_copies(sums, &supplies[half / 2], half % 2, sums->reached + words, top, effort);
    }
    return effort->cancelled ? PZL_BUDGET_SPENT : PZL_OK;
}

bool pzi_sums_reach(const pzi_sums *sums, const pzi_measures *wanted) {
    uint64_t bit = 0;
    for (int m = 0; m < PZI_MEASURE_COUNT; m++) {
        if (!counts(sums, m)) continue;
        const uint64_t step = (uint64_t)(wanted->of[m] - sums->low[m]);
        if (step >= sums->extent[m]) return false;
        bit += step * sums->stride[m];
    }
    return sums->reached[bit / 64] >> bit % 64 & 1;
}

PZI_PRINTF(2, 3) static void append(char reason[PZI_REASON_SIZE], const char *format, ...) {
    const size_t used = strlen(reason);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason + used, PZI_REASON_SIZE - used, format, arguments);
    va_end(arguments);
}

/* The values that one measure can take while the others are as wanted. */
typedef struct alternatives {
    size_t count, count_below;
    int32_t first[MAX_LISTED];
    int32_t below, above; /* the nearest to the wanted value */
} alternatives;

static alternatives alternatives_of(const pzi_sums *sums, const pzi_measures *wanted, int measure) {
    alternatives found = {0};
    pzi_measures tried = *wanted;
    for (uint64_t step = 0; step < sums->extent[measure]; step++) {
        const int64_t value = sums->low[measure] + (int64_t)step;
        tried.of[measure] = (int32_t)value;
        if (!pzi_sums_reach(sums, &tried)) continue;
        if (value < wanted->of[measure]) {
            found.below = (int32_t)value;
            found.count_below++;
        } else if (found.count == found.count_below) {
            found.above = (int32_t)value;
        }
        if (found.count < MAX_LISTED) found.first[found.count] = (int32_t)value;
        found.count++;
    }
    return found;
}

static void append_alternatives(char reason[PZI_REASON_SIZE], const alternatives *found) {
    if (found->count == 1) {
        append(reason, "is always %d", found->first[0]);
    } else if (found->count_below == 0) {
        append(reason, "is at least %d", found->above);
    } else if (found->count_below == found->count) {
        append(reason, "is at most %d", found->below);
    } else if (found->count > MAX_LISTED) {
        append(reason, "is never between %d and %d", found->below, found->above);
    } else {
        for (size_t i = 0; i < found->count; i++) {
            const char *joint = i + 1 < found->count ? ", " : " or ";
            append(reason, "%s%d", i ? joint : "can only be ", found->first[i]);
        }
    }
}

void pzi_sums_explain(const pzi_sums *sums, const pzi_measures *wanted, const char *who,
                      char reason[PZI_REASON_SIZE]) {
    static const char *const conditions[] = {"", "given the first, ", "given the first two, ",
                                             "given the first three, "};
    reason[0] = '\0';
    append(reason, "%s must make up ", who);
    int last = 0;
    int named = 0;
    for (int m = 0; m < PZI_MEASURE_COUNT; m++) {
        if (!counts(sums, m)) continue;
        const char *joint = sums->by >> (m + 1) ? ", " : " and ";
        append(reason, "%s%s %d", named++ ? joint : "", measure_names[m], wanted->of[m]);
        last = m;
    }
    const alternatives found = alternatives_of(sums, wanted, last);
    if (found.count == 0) {
        append(reason, ", but cannot");
        return;
    }
    append(reason, ", but %stheir %s ", conditions[named - 1], measure_names[last]);
    append_alternatives(reason, &found);
}
