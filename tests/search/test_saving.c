/* Saving and resuming: at every pause, from the fixtures, and from bytes that are wrong. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/random.h"
#include "search/checkpoint.h"
#include "search/picks.h"
#include "search/saved_cases.h"
#include "search/testing.h"
#include "search/toy.h"
#include "support/saving.h"
#include "support/support.h"

/* A sum of hashes, which does not depend on the order. The text shows the details. */
static int32_t add_to_digest(void *digest, const pzl_solution *solution) {
    char *text = solution_text(solution, PZL_FORMAT_JSON);
    uint64_t hash = 0;
    for (const char *at = text; *at; at++) hash = pzi_hash(hash, (uint8_t)*at);
    free(text);
    *(uint64_t *)digest += hash;
    return 0;
}

/* Runs to the next pause that is not in planning. False at the end. */
static bool step(pzl_search *search, bool counts, uint64_t budget, uint64_t *digest) {
    pzl_status status = PZL_OK;
    do {
        const pzl_solution *solution = NULL;
        status = counts ? pzl_search_count(search, budget, NULL, &test_error)
                        : pzl_search_next(search, budget, &solution, &test_error);
        if (solution) add_to_digest(digest, solution);
    } while (status == PZL_BUDGET_SPENT && is_planning(search));
    if (status == PZL_SOLUTION || status == PZL_BUDGET_SPENT) return true;
    assert_status(status, PZL_EXHAUSTED);
    return false;
}

typedef struct outcome {
    int64_t total;
    uint64_t digest;
    int64_t nodes;
} outcome;

static outcome finish(pzl_search *search, bool counts, uint64_t digest) {
    while (step(search, counts, PZL_NO_BUDGET, &digest)) continue;
    return (outcome){get_integer(search, PZL_STAT_SOLUTIONS), digest,
                     get_integer(search, PZL_STAT_NODES)};
}

static outcome undisturbed(pzl_search *search, bool counts) {
    const outcome whole = finish(search, counts, 0);
    ck_assert_int_gt(whole.total, 0);
    assert_ok(pzl_search_reset(search, &test_error));
    return whole;
}

static void assert_same(outcome actual, outcome expected) {
    ck_assert_int_eq(actual.total, expected.total);
    ck_assert_uint_eq(actual.digest, expected.digest);
}

/* The saved search goes on as well, which shows that saving leaves it as it was. */
static void resume_a_twin_at_each_pause(pzl_search *search, pzl_search *twin, bool counts) {
    enum { PAUSES = 12 };
    const outcome whole = undisturbed(search, counts);
    uint64_t digest = 0;
    int64_t next_pause = 0;
    int pauses = 0;
    for (int64_t steps = 0; step(search, counts, 1 + (uint64_t)whole.nodes / PAUSES, &digest);
         steps++) {
        if (steps < next_pause) continue;
        next_pause += counts ? 1 : 1 + whole.total / PAUSES;
        const saved_search saved = save_search(search);
        assert_ok(pzl_search_reset(twin, &test_error));
        set_option(twin, PZL_OPTION_THREADS, 1 + pauses++ % 2);
        assert_ok(pzl_search_resume(twin, saved.bytes, saved.length, &test_error));
        const bool replays = get_integer(twin, PZL_OPTION_REPLAY);
        ck_assert_int_eq(get_integer(twin, PZL_STAT_SOLUTIONS),
                         replays ? 0 : get_integer(search, PZL_STAT_SOLUTIONS));
        ck_assert_int_eq(get_integer(twin, PZL_STAT_NODES), get_integer(search, PZL_STAT_NODES));
        assert_same(finish(twin, counts, replays ? 0 : digest), whole);
        free(saved.bytes);
    }
    ck_assert_int_gt(pauses, 0);
    assert_same(finish(search, counts, digest), whole);
    pzl_search_free(search);
    pzl_search_free(twin);
}

START_TEST(a_twin_resumes_from_each_pause) {
    const saved_case *what = &saved_cases[_i];
    resume_a_twin_at_each_pause(new_saved_case(what), new_saved_case(what), what->counts);
}

START_TEST(a_shard_on_threads_resumes) {
    const saved_case *what = &saved_cases[_i];
    if (what->question == SAVED_SUBSETS || what->question == SAVED_MATES) return;
    pzl_search *search = new_saved_case(what);
    set_option(search, PZL_OPTION_SHARD_COUNT, 2);
    int64_t total = 0;
    for (int shard = 0; shard < 2; shard++) {
        assert_ok(pzl_search_reset(search, &test_error));
        set_option(search, PZL_OPTION_SHARD_INDEX, shard);
        set_option(search, PZL_OPTION_THREADS, 3);
        uint64_t digest = 0;
        for (uint64_t budget = 1; budget < 5000 && step(search, what->counts, budget, &digest);
             budget *= 4)
            save_and_resume(search, 3, PZL_KERNEL_AUTO);
        total += finish(search, what->counts, 0).total;
    }
    pzl_search_free(search);
    search = new_saved_case(what);
    ck_assert_int_eq(total, undisturbed(search, what->counts).total);
    pzl_search_free(search);
}

static pzl_search *search_text(const char *text) {
    pzl_pack *pack = NULL;
    pzl_search *search = NULL;
    if (pzl_pack_from_catalog(text, &pack, NULL) != PZL_OK)
        assert_ok(pzl_pack_from_text(text, strlen(text), 0, &pack, &test_error));
    assert_ok(pzl_pack_search(pack, &search, &test_error));
    pzl_pack_free(pack);
    return search;
}

START_TEST(a_wide_sweep_resumes_half_done_or_half_reported) {
    pzl_search *searches[2];
    for (int i = 0; i < 2; i++) {
        searches[i] = search_text("soma");
        set_option(searches[i], PZL_OPTION_SYMMETRY, PZL_SYMMETRY_FULL);
        pzi_search_turn_off(searches[i], PZI_TECHNIQUE_STEERING | PZI_TECHNIQUE_FRONTIER);
    }
    count_all(searches[0]);
    ck_assert(pzi_search_techniques_used(searches[0]) & PZI_TECHNIQUE_WIDE_SWEEP);
    assert_ok(pzl_search_reset(searches[0], &test_error));
    resume_a_twin_at_each_pause(searches[0], searches[1], _i);
}

/* No one run is long enough for the whole count, so it ends only if the states are kept. */
START_TEST(a_frontier_count_keeps_its_states) {
    pzl_search *search = search_text("libpuzzle pack 1\ntarget 10x10\npiece D 2x1 copies 50\n");
    set_option(search, PZL_OPTION_SYMMETRY, _i ? PZL_SYMMETRY_FULL : PZL_SYMMETRY_NONE);
    const outcome whole = undisturbed(search, true);
    int saves = 0;
    for (; step(search, true, (uint64_t)whole.nodes / 16, NULL); saves++) {
        ck_assert_int_lt(saves, 200);
        save_and_resume(search, 1, PZL_KERNEL_AUTO);
    }
    ck_assert_int_gt(saves, 3);
    assert_same(finish(search, true, 0), whole);
    pzl_search_free(search);
}

START_TEST(a_verdict_on_uniqueness_stays_exact) {
    static const struct {
        const char *name;
        pzl_symmetry symmetry;
        pzl_status end;
    } cases[] = {{"slothouber", PZL_SYMMETRY_FULL, PZL_EXHAUSTED},
                 {"slothouber", PZL_SYMMETRY_NONE, PZL_SOLUTION},
                 {"soma", PZL_SYMMETRY_FULL, PZL_SOLUTION}};
    pzl_search *search = search_text(cases[_i].name);
    set_option(search, PZL_OPTION_SYMMETRY, cases[_i].symmetry);
    set_option(search, PZL_OPTION_GOAL, PZL_GOAL_UNIQUE);
    uint64_t digests[2] = {0};
    ck_assert(step(search, false, PZL_NO_BUDGET, &digests[0]));
    save_and_resume(search, 2, PZL_KERNEL_AUTO);
    save_and_resume(search, 1, PZL_KERNEL_AUTO);
    const pzl_solution *second = NULL;
    assert_status(pzl_search_next(search, PZL_NO_BUDGET, &second, &test_error), cases[_i].end);
    if (second) add_to_digest(&digests[1], second);
    ck_assert_uint_ne(digests[0], digests[1]);
    pzl_search_free(search);
}

static uint64_t class_of(const pzl_search *search, const pzl_solution *solution) {
    pzi_found found = {0};
    found.values = pzl_solution_values(solution, &found.count);
    uint64_t hash = 0;
    ck_assert(pzi_search_hash_class(search, found, &hash));
    return hash;
}

static const saved_case symmetric_cases[] = {
    {"chiral pieces", "soma-bed", SAVED_PACKINGS, PZL_SYMMETRY_FULL, false},
    {"copies", "libpuzzle pack 1\ntarget 2x2x2\npiece D 2x1 copies 4\n", SAVED_PACKINGS,
     PZL_SYMMETRY_ROTATION, false},
    {"holes", "libpuzzle pack 1\ntarget\n++++\n++++\n++++\n++++\npiece L\n#..\n###\npiece O 2x2\n",
     SAVED_PACKINGS, PZL_SYMMETRY_FULL, false},
    {"colours", "libpuzzle pack 2\ncolour turns distinct\ntarget 3x2\npiece D copies 3\n[1]#\n",
     SAVED_PACKINGS, PZL_SYMMETRY_FULL, false},
    {"symbols", "libpuzzle latin 1\norder 4\n", SAVED_FILL, PZL_SYMMETRY_SYMBOLS, false}};

/* Each solution in turn is passed off as the first that was delivered. The classes among all
 * solutions must be as many as the search counts. */
START_TEST(a_second_solution_is_of_another_class_than_the_first) {
    enum { MOST_CLASSES = 512 };
    saved_case what = symmetric_cases[_i];
    pzl_search *unique = new_saved_case(&what);
    const uint64_t expected = count_all(unique);
    assert_ok(pzl_search_reset(unique, &test_error));
    set_option(unique, PZL_OPTION_GOAL, PZL_GOAL_UNIQUE);
    what.symmetry = PZL_SYMMETRY_NONE;
    pzl_search *all = new_saved_case(&what);
    uint64_t classes[MOST_CLASSES];
    size_t count = 0;
    for (const pzl_solution *any = NULL;
         pzl_search_next(all, PZL_NO_BUDGET, &any, NULL) == PZL_SOLUTION;) {
        size_t known = 0;
        classes[count] = class_of(unique, any);
        while (classes[known] != classes[count]) known++;
        count += known == count;
        ck_assert_uint_lt(count, MOST_CLASSES);
    }
    ck_assert_uint_eq(count, expected);
    for (size_t i = 0; i < count; i++) {
        const pzl_solution *solution = NULL;
        assert_ok(pzl_search_reset(unique, &test_error));
        assert_status(pzl_search_next(unique, PZL_NO_BUDGET, &solution, &test_error), PZL_SOLUTION);
        unique->session.first_hash = classes[i];
        save_and_resume(unique, 1, PZL_KERNEL_AUTO);
        assert_status(pzl_search_next(unique, PZL_NO_BUDGET, &solution, &test_error), PZL_SOLUTION);
        ck_assert_uint_ne(class_of(unique, solution), classes[i]);
    }
    pzl_search_free(unique);
    pzl_search_free(all);
}

/* As if a later release had other heuristics: the saved search has picks that this one would not
 * make. */
START_TEST(a_resumed_search_keeps_its_anchor) {
    enum { PIECES = 7 };
    pzl_search *search = search_text("soma");
    set_option(search, PZL_OPTION_SYMMETRY, PZL_SYMMETRY_ROTATION);
    const outcome whole = undisturbed(search, true);
    int other_trees = 0;
    for (int32_t piece = 0; piece < PIECES; piece++) {
        const int32_t anchors[] = {false, false, piece, (1 << 24) - 1, 0};
        assert_ok(pzl_search_reset(search, &test_error));
        search->session.picks = pzi_details_with(NULL, PZI_PICK_ANCHORS, anchors, 5, NULL);
        ck_assert(step(search, true, 20, NULL));
        save_and_resume(search, 1, PZL_KERNEL_AUTO);
        const outcome resumed = finish(search, true, 0);
        assert_same(resumed, whole);
        size_t count = 0;
        ck_assert_int_eq(pzi_details_get(search->session.picks, PZI_PICK_ANCHORS, 0, &count)[2],
                         piece);
        other_trees += llabs(resumed.nodes - whole.nodes) > whole.nodes / 4;
    }
    ck_assert_int_gt(other_trees, 0);
    pzl_search_free(search);
}

static int32_t next_effort(pzl_search *search, uint64_t *digest) {
    const pzl_solution *design = NULL;
    assert_status(pzl_search_next(search, PZL_NO_BUDGET, &design, &test_error), PZL_SOLUTION);
    add_to_digest(digest, design);
    return *pzl_solution_detail(design, PZL_DETAIL_EFFORT, 0, NULL);
}

START_TEST(a_design_search_goes_on_from_its_best) {
    pzl_pack *pack = NULL;
    pzl_search *search = NULL;
    assert_ok(pzl_pack_from_catalog("soma", &pack, &test_error));
    assert_ok(pzl_pack_search_designs(pack, 3, PZL_DESIGN_UNIQUE, NULL, 0, NULL, 0, &search,
                                      &test_error));
    uint64_t digests[3] = {0};
    const int32_t effort = next_effort(search, &digests[0]);
    save_and_resume(search, 2, PZL_KERNEL_AUTO);
    save_and_resume(search, 1, PZL_KERNEL_AUTO);
    ck_assert_int_eq(next_effort(search, &digests[1]), effort);
    ck_assert_uint_eq(digests[1], digests[0]);
    ck_assert_int_gt(next_effort(search, &digests[2]), effort);
    ck_assert_int_eq(get_integer(search, PZL_STAT_SOLUTIONS), 2);
    pzl_search_free(search);
    pzl_pack_free(pack);
}

/* Fixtures */

static saved_search save_part_way(pzl_search *search, bool counts) {
    const outcome whole = undisturbed(search, counts);
    uint64_t digest = 0;
    while (get_integer(search, PZL_STAT_NODES) < whole.nodes / 2 ||
           (!counts && !digest && get_integer(search, PZL_OPTION_HIGHEST_FIRST) == 0))
        ck_assert(step(search, counts, 1, &digest));
    const saved_search saved = save_search(search);
    assert_ok(pzl_search_reset(search, &test_error));
    return saved;
}

/* A fixture that is released never changes. If this fails because a tree has changed, raise its
 * kind's tree_version and keep the old tree. PZL_NEW_FIXTURES=1 writes those that are missing. */
START_TEST(fixtures_resume_to_the_whole) {
    const saved_case *what = &saved_cases[_i];
    pzl_search *search = new_saved_case(what);
    char path[sizeof TESTS_DIR + 64];
    snprintf(path, sizeof path, "%s/search/saved/%s", TESTS_DIR, what->name);
    FILE *missing = getenv("PZL_NEW_FIXTURES") ? fopen(path, "wbx") : NULL;
    if (missing) {
        const saved_search saved = save_part_way(search, what->counts);
        ck_assert_uint_eq(fwrite(saved.bytes, 1, saved.length, missing), saved.length);
        fclose(missing);
        free(saved.bytes);
    }
    const outcome whole = undisturbed(search, what->counts);
    size_t length = 0;
    char *bytes = read_file(path, &length);
    assert_ok(pzl_search_resume(search, bytes, length, &test_error));
    ck_assert_int_gt(get_integer(search, PZL_STAT_NODES), 0);
    ck_assert_int_eq(finish(search, what->counts, 0).total, whole.total);
    free(bytes);
    pzl_search_free(search);
}

/* Refusals */

START_TEST(any_cut_or_changed_byte_is_refused) {
    pzl_search *search = new_saved_case(&saved_cases[0]);
    const saved_search saved = save_part_way(search, false);
    for (size_t at = 0; at < saved.length; at++) {
        assert_fails(pzl_search_resume(search, saved.bytes, at, &test_error), PZL_ERROR_INPUT,
                     at ? "cut off" : "empty");
        saved.bytes[at] ^= 4;
        ck_assert_int_lt(pzl_search_resume(search, saved.bytes, saved.length, NULL), 0);
        saved.bytes[at] ^= 4;
    }
    assert_fails(pzl_search_resume(search, "libpuzzle search 1\r\n", 20, &test_error),
                 PZL_ERROR_INPUT, "copied as text");
    assert_ok(pzl_search_resume(search, saved.bytes, saved.length, &test_error));
    assert_fails(pzl_search_resume(search, saved.bytes, saved.length, &test_error), PZL_ERROR_STATE,
                 "only a new search");
    assert_status(pzl_search_count(search, PZL_NO_BUDGET, NULL, &test_error), PZL_ERROR_STATE);
    assert_status(pzl_search_save(search, refuse_bytes, NULL, &test_error), PZL_ERROR_WRITE);
    assert_status(pzl_search_save(search, NULL, NULL, &test_error), PZL_ERROR_ARGUMENT);
    free(saved.bytes);
    pzl_search_free(search);
}

START_TEST(another_search_is_refused) {
    pzl_search *search = new_saved_case(&saved_cases[5]);
    const saved_search saved = save_part_way(search, true);
    pzi_search_turn_off(search, PZI_TECHNIQUE_ANCHORS);
    assert_ok(pzl_search_resume(search, saved.bytes, saved.length, &test_error));
    for (int attempt = 0; attempt < 2; attempt++)
        assert_fails(pzl_search_count(search, PZL_NO_BUDGET, NULL, &test_error), PZL_ERROR_INPUT,
                     "another search tree");
    assert_ok(pzl_search_reset(search, &test_error));
    set_option(search, PZL_OPTION_SYMMETRY, PZL_SYMMETRY_FULL);
    pzl_search *others[] = {search, search_text("bedlam"), new_saved_case(&saved_cases[0])};
    const char *causes[] = {"the symmetry was 0", "another problem", "a packing search, not"};
    for (int i = 0; i < 3; i++) {
        assert_fails(pzl_search_resume(others[i], saved.bytes, saved.length, &test_error),
                     PZL_ERROR_INPUT, causes[i]);
        set_option(others[i], PZL_OPTION_THREADS, 2); /* so it is still new */
        pzl_search_free(others[i]);
    }
    free(saved.bytes);
}

/* Whatever the numbers say, a worker leaves no tree. */
START_TEST(wrong_numbers_under_a_right_checksum_do_no_harm) {
    pzl_search *search = toy_search(SMALL_TOY);
    const saved_search saved = save_part_way(search, true);
    int refused_by_workers = 0;
    for (size_t at = 0; at < saved.length - 16; at++) {
        const char kept = saved.bytes[at];
        saved.bytes[at] = 99;
        reseal(saved.bytes, saved.length);
        assert_ok(pzl_search_reset(search, &test_error));
        if (pzl_search_resume(search, saved.bytes, saved.length, NULL) == PZL_OK)
            refused_by_workers +=
                pzl_search_count(search, PZL_NO_BUDGET, NULL, NULL) < 0 && !is_planning(search);
        saved.bytes[at] = kept;
    }
    ck_assert_int_gt(refused_by_workers, 0);
    free(saved.bytes);
    pzl_search_free(search);
}

/* Changes bytes of a saved list, and writes the first solutions of what still resumes. */
static void assert_forgeries_harmless(pzl_search *search, saved_search saved, size_t solutions) {
    enum { TRIES = 300, EARLY_BYTES = 500 }; /* jobs come after the solutions, and can be many */
    const uint32_t span = (uint32_t)PZI_MIN(saved.length - 16, EARLY_BYTES);
    pzi_random random = {0};
    int refused = 0;
    for (int i = 0; i < TRIES; i++) {
        char *byte = saved.bytes + pzi_random_below(&random, span);
        const char kept = *byte;
        *byte = (char)(i % 2 ? kept ^ 1 << pzi_random_below(&random, 7)
                             : (int)pzi_random_below(&random, 4));
        reseal(saved.bytes, saved.length);
        assert_ok(pzl_search_reset(search, &test_error));
        const bool resumed = pzl_search_resume(search, saved.bytes, saved.length, NULL) == PZL_OK;
        refused += !resumed;
        const pzl_solution *solution = NULL;
        for (size_t n = 0; resumed && *byte != kept && n < solutions; n++)
            if (pzl_search_next(search, 1, &solution, NULL) == PZL_SOLUTION)
                assert_ok(use_solution(solution, &test_error));
        *byte = kept;
    }
    ck_assert_int_gt(refused, TRIES / 30);
    free(saved.bytes);
    pzl_search_free(search);
}

/* Saves the search as if its last solution were still to be delivered. */
static saved_search save_with_solution(pzl_search *search) {
    const pzl_solution *solution = NULL;
    assert_status(pzl_search_next(search, PZL_NO_BUDGET, &solution, &test_error), PZL_SOLUTION);
    pzi_details *details = solution->details ? pzi_details_copy(solution->details, NULL) : NULL;
    ck_assert(
        pzi_ranking_reserve(&search->session.held_back, search->session.plan.max_values, NULL));
    pzi_ranking_add(&search->session.held_back,
                    (pzi_found){solution->values, solution->count, details}, INT32_MAX);
    return save_search(search);
}

START_TEST(a_forged_solution_is_refused_or_fit_to_write) {
    const saved_case *what = &saved_cases[_i];
    if (what->counts || what->question == SAVED_RANKED) return;
    pzl_search *search = new_saved_case(what);
    assert_forgeries_harmless(search, save_with_solution(search),
                              what->question == SAVED_REPLAY ? 2 : 1);
}

START_TEST(a_forged_design_is_refused_or_fit_to_write) {
    pzl_pack *pack = NULL;
    pzl_search *search = NULL;
    assert_ok(pzl_pack_from_catalog("soma", &pack, &test_error));
    assert_ok(pzl_pack_search_designs(pack, 3, PZL_DESIGN_UNIQUE, NULL, 0, NULL, 0, &search,
                                      &test_error));
    next_effort(search, &(uint64_t){0});
    assert_forgeries_harmless(search, save_search(search), 1);
    pzl_pack_free(pack);
}

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("saving", &tests);
    tcase_add_loop_test(tests, a_twin_resumes_from_each_pause, 0, SAVED_CASES);
    tcase_add_loop_test(tests, a_shard_on_threads_resumes, 0, SAVED_CASES);
    tcase_add_loop_test(tests, a_wide_sweep_resumes_half_done_or_half_reported, 0, 2);
    tcase_add_loop_test(tests, a_frontier_count_keeps_its_states, 0, 2);
    tcase_add_loop_test(tests, a_verdict_on_uniqueness_stays_exact, 0, 3);
    tcase_add_test(tests, a_design_search_goes_on_from_its_best);
    tcase_add_loop_test(tests, fixtures_resume_to_the_whole, 0, SAVED_CASES);
    tcase_add_test(tests, any_cut_or_changed_byte_is_refused);
    tcase_add_test(tests, another_search_is_refused);
    tcase_add_test(tests, wrong_numbers_under_a_right_checksum_do_no_harm);
    tcase_add_loop_test(tests, a_second_solution_is_of_another_class_than_the_first, 0,
                        PZI_COUNT_OF(symmetric_cases));
    tcase_add_test(tests, a_resumed_search_keeps_its_anchor);
    tcase_add_loop_test(tests, a_forged_solution_is_refused_or_fit_to_write, 0, SAVED_CASES);
    tcase_add_test(tests, a_forged_design_is_refused_or_fit_to_write);
    return suite;
}
