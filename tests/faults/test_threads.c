/* The faults again, with several threads at work. Which chance falls where differs between runs. */
#include "faults/documents.h"
#include "faults/searches.h"

START_TEST(threaded_searches_go_on_after_any_fault) {
    posed search;
    pose(&small_cases[_i], &search);
    for (way how = COUNTING_ON_THREADS; how <= LISTING_ON_THREADS; how++) {
        const workload work = driving(&search, how);
        sweep(&work, THREAD, 8);
        ck_assert_uint_gt(sweep(&work, ALLOCATION, EVERY_CHANCE), 0);
        ck_assert_uint_gt(sweep(&work, EXHAUSTION, 1), 0);
        ck_assert_uint_gt(sweep(&work, CANCEL, 1), 0);
        sweep_memory_limits(&work);
    }
    free_handles(&search.problem);
}

START_TEST(every_thread_may_be_refused) {
    static const search_case loops = {"loops", FOLDINGS, "libpuzzle snake 1\nclosed\nbox 2x2x3\n",
                                      PZL_SYMMETRY_NONE, PZL_GOAL_ALL};
    posed search;
    pose(&loops, &search);
    const workload work = driving(&search, COUNTING_ON_THREADS);
    ck_assert_uint_ge(sweep(&work, THREAD, EVERY_CHANCE), 2);
    free_handles(&search.problem);
}

START_TEST(a_batch_does_without_refused_threads) {
    static const search_case paths = {"paths", PATHS, "R", PZL_SYMMETRY_NONE, PZL_GOAL_ALL};
    posed search;
    pose(&paths, &search);
    const workload work = {"a batch", solve_batch, search.problem.graph};
    ck_assert_uint_eq(sweep(&work, THREAD, EVERY_CHANCE), 2);
    sweep(&work, ALLOCATION, EVERY_CHANCE);
    free_handles(&search.problem);
}

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("threads", &tests);
    tcase_add_loop_test(tests, threaded_searches_go_on_after_any_fault, 0, SMALL_CASES);
    tcase_add_test(tests, every_thread_may_be_refused);
    tcase_add_test(tests, a_batch_does_without_refused_threads);
    return suite;
}
