#include <stdlib.h>

#include "core/random.h"
#include "pack/analysis/sums.h"
#include "support/support.h"

enum { SUPPLIES = 3, CHOICES = 3 };

static bool can_make(const pzi_supply *supplies, size_t count, uint32_t used, uint32_t by,
                     pzi_measures wanted) {
    if (count == 0) {
        for (int m = 0; m < PZI_MEASURE_COUNT; m++) {
            if (by >> m & 1 && wanted.of[m] != 0) return false;
        }
        return true;
    }
    if (used >= supplies->min && can_make(supplies + 1, count - 1, 0, by, wanted)) return true;
    for (size_t i = 0; used < supplies->max && i < supplies->choice_count; i++) {
        pzi_measures rest = wanted;
        for (int m = 0; m < PZI_MEASURE_COUNT; m++) rest.of[m] -= supplies->choices[i].of[m];
        if (can_make(supplies, count, used + 1, by, rest)) return true;
    }
    return false;
}

static pzi_measures random_measures(pzi_random *random, int32_t reach) {
    pzi_measures measures;
    for (int m = 0; m < PZI_MEASURE_COUNT; m++) {
        measures.of[m] = (int32_t)pzi_random_below(random, 2 * reach + 2) - reach;
    }
    return measures;
}

START_TEST(sums_agree_with_brute_force) {
    pzi_random random = {1};
    size_t reached = 0;
    for (int trial = 0; trial < 300; trial++) {
        pzi_measures choices[SUPPLIES][CHOICES];
        pzi_supply supplies[SUPPLIES];
        for (size_t s = 0; s < SUPPLIES; s++) {
            for (size_t c = 0; c < CHOICES; c++) choices[s][c] = random_measures(&random, 1);
            supplies[s] = (pzi_supply){choices[s], pzi_random_below(&random, CHOICES + 1), 0, 0};
            supplies[s].min = pzi_random_below(&random, 2);
            supplies[s].max = supplies[s].min + pzi_random_below(&random, 3);
            pzi_supply_tidy(&supplies[s]);
        }
        const uint32_t by = 1 + pzi_random_below(&random, 15);
        pzi_effort effort = {.left = UINT32_MAX};
        pzi_sums sums;
        assert_ok(pzi_sums_build(&sums, supplies, SUPPLIES, by, &effort, &test_error));
        for (int probe = 0; probe < 30; probe++) {
            const pzi_measures wanted = random_measures(&random, 3);
            const bool expected = can_make(supplies, SUPPLIES, 0, by, wanted);
            ck_assert(pzi_sums_reach(&sums, &wanted) == expected);
            reached += expected;
        }
        free(sums.reached);
    }
    ck_assert_uint_gt(reached, 500);
}

static void assert_reason(uint32_t copies, uint32_t by, pzi_measures wanted, const char *expected) {
    pzi_measures choices[] = {{{4, 2, 0, 1}}, {{4, -2, 0, 2}}};
    pzi_effort effort = {.left = UINT32_MAX};
    pzi_sums sums;
    assert_ok(pzi_sums_build(&sums, &(pzi_supply){choices, 2, copies, copies}, 1, by, &effort,
                             &test_error));
    char reason[PZI_REASON_SIZE];
    pzi_sums_explain(&sums, &wanted, "they", reason);
    ck_assert_str_eq(reason, expected);
    free(sums.reached);
}

START_TEST(reasons_give_the_values_within_reach) {
    const pzi_measures wanted = {{9, 2, 0, 5}};
    assert_reason(2, PZI_BY_VOLUME, wanted,
                  "they must make up volume 9, but their volume is always 8");
    assert_reason(2, PZI_BY_PARITY, wanted,
                  "they must make up parity 2, but their parity can only be -4, 0 or 4");
    assert_reason(8, PZI_BY_PARITY, wanted,
                  "they must make up parity 2, but their parity is never between 0 and 4");
    assert_reason(2, PZI_BY_CENTERNESS, wanted,
                  "they must make up centerness 5, but their centerness is at most 4");
    assert_reason(6, PZI_BY_CENTERNESS, wanted,
                  "they must make up centerness 5, but their centerness is at least 6");
    assert_reason(3, PZI_BY_PARITY | PZI_BY_INNER | PZI_BY_CENTERNESS, wanted,
                  "they must make up parity 2, inner count 0 and centerness 5, but given the first "
                  "two, their centerness is always 4");
    assert_reason(2, PZI_BY_PARITY | PZI_BY_CENTERNESS, wanted,
                  "they must make up parity 2 and centerness 5, but cannot");
}

START_TEST(work_is_bounded) {
    pzi_measures choices[] = {{{0, 0, 0, 0}}, {{9, 9, 9, 9}}};
    const pzi_supply supply = {choices, 2, 30000, 30000};
    pzi_sums sums;
    pzi_effort effort = {.left = UINT64_MAX};
    assert_status(pzi_sums_build(&sums, &supply, 1, 15, &effort, NULL), PZL_BUDGET_SPENT);
    effort.left = 100000;
    assert_status(pzi_sums_build(&sums, &supply, 1, 1, &effort, NULL), PZL_BUDGET_SPENT);
    ck_assert_ptr_null(sums.reached);
}

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("sums", &tests);
    tcase_add_test(tests, sums_agree_with_brute_force);
    tcase_add_test(tests, reasons_give_the_values_within_reach);
    tcase_add_test(tests, work_is_bounded);
    return suite;
}
