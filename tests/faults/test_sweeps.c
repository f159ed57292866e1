/* Each fault, at every chance, in every workload on one thread. */
#include "faults/documents.h"
#include "faults/searches.h"

/* Listing reads the clock once a solution, so only so many readings are all tried. */
enum { DENSE_READINGS = 48 };

static void sweep_allocations(const workload *work) {
    ck_assert_uint_gt(sweep(work, ALLOCATION, EVERY_CHANCE), 0);
    ck_assert_uint_gt(sweep(work, EXHAUSTION, 1), 0);
}

START_TEST(documents_survive_failed_allocations_and_sinks) {
    const workload work = document(_i);
    sweep_allocations(&work);
    sweep(&work, SINK, EVERY_CHANCE);
}

START_TEST(searches_go_on_after_running_out_of_memory) {
    posed search;
    pose(&small_cases[_i], &search);
    for (way how = COUNTING; how <= COUNTING_A_SHARD; how++) {
        const workload work = driving(&search, how);
        sweep_allocations(&work);
        sweep_memory_limits(&work);
    }
    free_handles(&search.problem);
}

START_TEST(searches_go_on_after_a_cancel_or_a_deadline) {
    posed search;
    pose(&small_cases[_i], &search);
    for (way how = COUNTING; how <= COUNTING_A_SHARD; how++) {
        const workload work = driving(&search, how);
        ck_assert_uint_gt(sweep(&work, CANCEL, DENSE_READINGS), 0);
        ck_assert_uint_gt(sweep(&work, DEADLINE, 1), 0);
    }
    free_handles(&search.problem);
}

START_TEST(solutions_survive_failed_allocations_and_sinks) {
    posed search;
    pose(&small_cases[_i], &search);
    const workload work = driving(&search, WRITING);
    sweep_allocations(&work);
    ck_assert_uint_gt(sweep(&work, SINK, DENSE_READINGS), 0);
    free_handles(&search.problem);
}

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("sweeps", &tests);
    tcase_add_loop_test(tests, documents_survive_failed_allocations_and_sinks, 0, DOCUMENTS);
    tcase_add_loop_test(tests, searches_go_on_after_running_out_of_memory, 0, SMALL_CASES);
    tcase_add_loop_test(tests, searches_go_on_after_a_cancel_or_a_deadline, 0, SMALL_CASES);
    tcase_add_loop_test(tests, solutions_survive_failed_allocations_and_sinks, 0, SOLVABLE_CASES);
    return suite;
}
