/* Design searches: every design is held to its request, and to the plain disassembly. */
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/random.h"
#include "grid/printable.h"
#include "pack/plain_disassembly.h"
#include "pack/problem_text.h"

enum { NODES = 150000, PLAIN_POSITIONS = 20000 };

#define FACE "####\n####\n####\n####\n"
#define CUBE_WITH(mark)                                                                            \
    "target\n" FACE "---\n####\n##" mark "#\n####\n####\n---\n" FACE "---\n" FACE
#define LOOSE_FACE "+++\n+++\n+++\n"
#define LOOSE_CUBE "target\n" LOOSE_FACE "---\n" LOOSE_FACE "---\n" LOOSE_FACE
#define RING "cells 0,0,0 1,0,0 2,0,0 3,0,0 0,1,0 3,1,0 0,2,0 3,2,0 0,3,0 1,3,0 2,3,0 3,3,0\n"

typedef struct request {
    const char *text;
    size_t pieces;
    pzl_design_aim aim;
    int32_t least_rank; /* that the search must reach */
    int64_t min_cells, max_cells, printable;
    size_t kept; /* the first so many pieces */
} request;

static const request requests[] = {
    {CUBE_WITH("."), 2, PZL_DESIGN_LEVEL, .least_rank = 2},
    {CUBE_WITH("."), 3, PZL_DESIGN_LEVEL, .least_rank = 3},
    {CUBE_WITH("+"), 5, PZL_DESIGN_LEVEL, .least_rank = 3},
    {CUBE_WITH("."), 3, PZL_DESIGN_LEVEL, 2, .min_cells = 21, .max_cells = 21},
    {CUBE_WITH("."), 4, PZL_DESIGN_LEVEL, 1, .printable = 1},
    {CUBE_WITH(".") "piece A " RING, 4, PZL_DESIGN_LEVEL, 2, .kept = 1},
    {CUBE_WITH(".") "piece Ring " RING "placed Ring at 0,0,1 " RING, 4, PZL_DESIGN_LEVEL, 2,
     .kept = 1},
    {LOOSE_CUBE "holes 2\n", 3, PZL_DESIGN_LEVEL, .least_rank = 2},
    {"target 3x3x3\n", 5, PZL_DESIGN_LEVEL, .least_rank = 1},
    {"target 3x3x3\n", 5, PZL_DESIGN_UNIQUE, .least_rank = 10},
    {"target 3x3x3\n", 4, PZL_DESIGN_UNIQUE, 1, .min_cells = 6, .max_cells = 7, .printable = 1},
    {"target 5x6\n", 4, PZL_DESIGN_UNIQUE, .least_rank = 10},
    {"target\n###.####\n###.####\n#...###.\n", 4, PZL_DESIGN_UNIQUE, .least_rank = 1},
};

static pzl_search *new_search(const request *asked, const pzl_solution *start) {
    static const size_t first_pieces[] = {0, 1};
    pzl_pack *pack = read_problem(asked->text);
    pzl_search *search = NULL;
    size_t count = 0;
    const int32_t *values = pzl_solution_values(start, &count);
    assert_ok(pzl_pack_search_designs(pack, asked->pieces, asked->aim, first_pieces, asked->kept,
                                      values, count, &search, &test_error));
    pzl_pack_free(pack);
    assert_ok(pzl_search_set(search, PZL_OPTION_SMALLEST_PIECE, asked->min_cells, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_LARGEST_PIECE, asked->max_cells, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_PRINTABLE, asked->printable, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_NODE_LIMIT, NODES, &test_error));
    return search;
}

static bool is_connected(const pzi_cell *cells, size_t count) {
    bool reached[PZL_DESIGN_MAX_CELLS] = {true};
    size_t total = 1;
    for (size_t round = 0; round < count; round++) {
        for (size_t pair = 0; pair < count * count; pair++) {
            const pzi_cell way = pzi_cell_subtract(cells[pair / count], cells[pair % count]);
            if (!reached[pair / count] || reached[pair % count] ||
                abs(way.x) + abs(way.y) + abs(way.z) != 1)
                continue;
            reached[pair % count] = true;
            total++;
        }
    }
    return total == count;
}

static void check_pieces(const request *asked, const pzl_pack *puzzle) {
    pzl_pack *given = read_problem(asked->text);
    ck_assert_uint_eq(pzl_pack_piece_count(puzzle), asked->pieces);
    for (size_t piece = 0; piece < asked->pieces; piece++) {
        size_t count = 0;
        size_t named = 0;
        const pzi_cell *cells = (const pzi_cell *)pzl_pack_piece_cells(puzzle, piece, &count);
        assert_ok(pzl_pack_find_piece(puzzle, pzl_pack_piece_name(puzzle, piece), &named, NULL));
        if (piece < asked->kept) {
            ck_assert_mem_eq(cells, pzl_pack_piece_cells(given, piece, NULL),
                             count * sizeof *cells);
            continue;
        }
        ck_assert(is_connected(cells, count));
        ck_assert_int_ge(count, asked->min_cells);
        ck_assert(!asked->max_cells || (int64_t)count <= asked->max_cells);
        ck_assert(!asked->printable || pzi_prints_without_supports(cells, count));
    }
    pzl_pack_free(given);
}

static void check_placed(const request *asked, const pzl_pack *puzzle, const int32_t *values) {
    pzl_pack *given = read_problem(asked->text);
    size_t count = 0;
    const int32_t *placed = pzl_pack_placed(given, &count);
    for (size_t i = 0; i < count; i++) {
        ck_assert(placed[i] < 0 || placed[i] == values[i]);
        ck_assert_int_eq(pzl_pack_placed(puzzle, NULL)[i], -1);
    }
    pzl_pack_free(given);
}

/* Takes every assembly apart by the plain search. */
static void check_solutions(const request *asked, const pzl_pack *puzzle,
                            const pzl_solution *design) {
    pzl_search *search = NULL;
    assert_ok(pzl_pack_search(puzzle, &search, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_SYMMETRY, PZL_SYMMETRY_FULL, &test_error));
    size_t assemblies = 0;
    size_t solutions = 0;
    const pzl_solution *assembly = NULL;
    for (; pzl_search_next(search, PZL_NO_BUDGET, &assembly, NULL) == PZL_SOLUTION; assemblies++) {
        plain_verdict verdict;
        ck_assert(plain_disassemble(puzzle, pzl_solution_values(assembly, NULL), PLAIN_POSITIONS,
                                    &verdict));
        solutions += verdict.apart;
        if (verdict.apart) ck_assert_int_eq(verdict.level, level_of(design));
    }
    ck_assert_uint_eq(solutions, 1);
    if (asked->aim == PZL_DESIGN_UNIQUE) ck_assert_uint_eq(assemblies, 1);
    pzl_search_free(search);
}

typedef struct history {
    const request *asked; /* to check each design against, or NULL */
    int32_t rank;
    uint64_t hash;
} history;

static int32_t take_design(void *user, const pzl_solution *design) {
    history *seen = user;
    const int32_t *effort = pzl_solution_detail(design, PZL_DETAIL_EFFORT, 0, NULL);
    const int32_t rank = effort ? *effort : level_of(design);
    ck_assert(!seen->hash || rank > seen->rank);
    size_t count = 0;
    const int32_t *values = pzl_solution_values(design, &count);
    seen->rank = rank;
    seen->hash = pzi_hash_values(seen->hash, values, count);
    if (!seen->asked) return 0;
    pzl_pack *puzzle = NULL;
    assert_ok(pzl_pack_from_solution(design, &puzzle, &test_error));
    ck_assert_int_eq(effort != NULL, seen->asked->aim == PZL_DESIGN_UNIQUE);
    check_pieces(seen->asked, puzzle);
    check_placed(seen->asked, puzzle, values);
    check_solutions(seen->asked, puzzle, design);
    assert_moves_are_real(puzzle, design);
    pzl_pack_free(puzzle);
    return 0;
}

static history run_to_end(pzl_search *search, const request *asked) {
    history seen = {.asked = asked};
    const pzl_status status = pzl_search_each(search, take_design, &seen, &test_error);
    if (status != PZL_EXHAUSTED) assert_status(status, PZL_LIMIT_REACHED);
    return seen;
}

START_TEST(each_design_is_better_and_meets_its_request) {
    pzl_search *search = new_search(&requests[_i], NULL);
    assert_ok(pzl_search_set(search, PZL_OPTION_NODE_LIMIT, 4 * NODES, &test_error));
    ck_assert_int_ge(run_to_end(search, &requests[_i]).rank, requests[_i].least_rank);
    pzl_search_free(search);
}

START_TEST(a_seed_and_a_node_limit_repeat_however_the_search_is_driven) {
    pzl_search *search = new_search(&requests[_i ? 9 : 1], NULL);
    const history whole = run_to_end(search, NULL);

    assert_ok(pzl_search_reset(search, &test_error));
    history stepped = {0};
    for (pzl_status status = PZL_OK; status != PZL_LIMIT_REACHED;) {
        const pzl_solution *design = NULL;
        status = pzl_search_next(search, 77, &design, &test_error);
        ck_assert_int_gt(status, 0);
        if (design) take_design(&stepped, design);
    }
    ck_assert_uint_eq(stepped.hash, whole.hash);

    assert_ok(pzl_search_reset(search, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_KERNEL, PZL_KERNEL_PORTABLE, &test_error));
    ck_assert_uint_eq(run_to_end(search, NULL).hash, whole.hash);

    assert_ok(pzl_search_reset(search, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_SEED, 1, &test_error));
    ck_assert_uint_ne(run_to_end(search, NULL).hash, whole.hash);
    pzl_search_free(search);
}

START_TEST(threads_report_rising_levels_and_stop_together) {
    pzl_search *search = new_search(&requests[2], NULL);
    assert_ok(pzl_search_set(search, PZL_OPTION_THREADS, 4, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_NODE_LIMIT, 0, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_STOP_LEVEL, 4, &test_error));
    history seen = {.asked = &requests[2]};
    assert_status(pzl_search_each(search, take_design, &seen, &test_error), PZL_EXHAUSTED);
    ck_assert_int_ge(seen.rank, 4);
    pzl_search_free(search);
}

START_TEST(a_design_to_start_from_comes_first_and_is_improved) {
    pzl_search *search = new_search(&requests[1], NULL);
    assert_ok(pzl_search_set(search, PZL_OPTION_STOP_LEVEL, 3, &test_error));
    pzl_solution *start = NULL;
    const pzl_solution *design = NULL;
    while (pzl_search_next(search, PZL_NO_BUDGET, &design, NULL) == PZL_SOLUTION) {
        pzl_solution_free(start);
        assert_ok(pzl_solution_copy(design, &start, &test_error));
    }
    pzl_search_free(search);
    pzl_pack *puzzle = NULL;
    assert_ok(pzl_pack_from_solution(start, &puzzle, &test_error));
    char *text = write_problem(puzzle, PZL_FORMAT_TEXT);
    const request again = {text, 3, PZL_DESIGN_LEVEL, .kept = (size_t)_i};

    search = new_search(&again, start);
    assert_ok(pzl_search_set(search, PZL_OPTION_NODE_LIMIT, 8 * NODES, &test_error));
    assert_status(pzl_search_next(search, PZL_NO_BUDGET, &design, &test_error), PZL_SOLUTION);
    size_t count = 0;
    const int32_t *values = pzl_solution_values(design, &count);
    ck_assert_mem_eq(values, pzl_solution_values(start, NULL), count * sizeof *values);
    const history seen = run_to_end(search, &again);
    if (!again.kept) ck_assert_int_gt(seen.rank, level_of(start));
    pzl_search_free(search);
    pzl_solution_free(start);
    pzl_pack_free(puzzle);
    free(text);
}

START_TEST(where_no_higher_level_exists_the_search_ends) {
    static const request solid[] = {{"target 4x4x4\n", 3, .aim = PZL_DESIGN_LEVEL},
                                    {"target\n#####\n#+#.#\n#####\n", 2, .aim = PZL_DESIGN_LEVEL}};
    pzl_search *search = new_search(&solid[_i], NULL);
    history seen = {.asked = &solid[_i]};
    assert_status(pzl_search_each(search, take_design, &seen, &test_error), PZL_EXHAUSTED);
    ck_assert_int_eq(seen.rank, 1);
    pzl_search_free(search);
}

START_TEST(our_own_designs_have_the_levels_in_their_names) {
    static const char *const names[] = {"cube4-level14", "cube5-level22", "cube5-level38",
                                        "cube6-level64"};
    pzl_pack *puzzle = NULL;
    pzl_search *search = NULL;
    assert_ok(pzl_pack_from_catalog(names[_i], &puzzle, &test_error));
    assert_ok(pzl_pack_search(puzzle, &search, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_APART, 1, &test_error));
    pzl_solution *solution = take_first_solution(search);
    ck_assert_int_eq(level_of(solution), strtol(strrchr(names[_i], 'l') + 1, NULL, 10));
    check_solutions(&(request){.aim = PZL_DESIGN_LEVEL}, puzzle, solution);
    pzl_solution_free(solution);
    pzl_pack_free(puzzle);
}

static const struct {
    const char *text;
    size_t pieces, kept;
    pzl_key key;
    int32_t value;
    pzl_status status;
    const char *words;
} refusals[] = {
    {"target 2x2\n", 5, .status = PZL_ERROR_IMPOSSIBLE, "more pieces than cells"},
    {"target 2x2\n", 1, .status = PZL_ERROR_ARGUMENT, "at least 2 pieces"},
    {"target 9x9\n", 33, .status = PZL_ERROR_TOO_LARGE, "at most 32 pieces"},
    {"target 17x16x16\n", 3, .status = PZL_ERROR_TOO_LARGE, "at most 4096"},
    {"target cells 0,0,0 40,40,40\n", 2, .status = PZL_ERROR_TOO_LARGE, "at most 32768"},
    {"target\n#.#.#\n", 2, .status = PZL_ERROR_IMPOSSIBLE, "3 separate regions"},
    {"target 3x3\n", 2, 0, PZL_OPTION_SMALLEST_PIECE, 5, PZL_ERROR_IMPOSSIBLE, "do not fit"},
    {"target 3x3\n", 2, 0, PZL_OPTION_LARGEST_PIECE, 4, PZL_ERROR_IMPOSSIBLE, "cannot fill 9"},
    {"target 3x3x3\n", 2, 0, PZL_OPTION_STOP_LEVEL, 2, PZL_ERROR_IMPOSSIBLE, "no level above 1"},
    {"target 3x3\npiece I 4x1\n", 2, 1, .status = PZL_ERROR_IMPOSSIBLE, "I fits nowhere"},
    {"target 3x3\npiece O 3x3\n", 2, 1, .status = PZL_ERROR_IMPOSSIBLE, "leave 0 cells"},
    {"target 3x3\npiece I 3x1\n", 2, 2, .status = PZL_ERROR_IMPOSSIBLE, "leaves none of 2"},
    {"target 3x3\n", 2, 1, .status = PZL_ERROR_ARGUMENT, "no piece 0"},
    {"target 3x3\n", 2, 0, PZL_OPTION_SHARD_COUNT, 2, PZL_ERROR_ARGUMENT, "does not apply"},
};

START_TEST(an_impossible_request_is_refused_with_its_cause) {
    static const size_t kept[] = {0, 0};
    pzl_pack *pack = read_problem(refusals[_i].text);
    pzl_search *search = NULL;
    const pzl_solution *design = NULL;
    pzl_status status = pzl_pack_search_designs(pack, refusals[_i].pieces, PZL_DESIGN_LEVEL, kept,
                                                refusals[_i].kept, NULL, 0, &search, &test_error);
    if (status == PZL_OK && refusals[_i].key)
        status = pzl_search_set(search, refusals[_i].key, refusals[_i].value, &test_error);
    if (status == PZL_OK) status = pzl_search_next(search, NODES, &design, &test_error);
    assert_fails(status, refusals[_i].status, refusals[_i].words);
    pzl_search_free(search);
    pzl_pack_free(pack);
}

START_TEST(a_design_to_start_from_must_suit_the_request) {
    static const int32_t whole[] = {0, 0, 1, 0, 0, 0, 2, 0};
    static const int32_t partial[] = {-1, -1, 1, 0, -1, -1, 2, 0};
    pzl_pack *pack = read_problem("target 4x1\npiece A cells 0,0 2,0\npiece B 1x1\npiece C 1x1\n");
    pzl_search *search = NULL;
    const pzl_solution *design = NULL;
    assert_fails(pzl_pack_search_designs(pack, 2, 0, NULL, 0, whole, 8, &search, &test_error),
                 PZL_ERROR_INPUT, "has 3 pieces, not 2");
    assert_fails(pzl_pack_search_designs(pack, 2, 0, NULL, 0, partial, 8, &search, &test_error),
                 PZL_ERROR_INPUT, "does not fill");
    static const int32_t foreign[] = {0, 0, 1, 0, 0, 0, 3, 0};
    assert_fails(pzl_pack_search_designs(pack, 3, 0, NULL, 0, foreign, 8, &search, &test_error),
                 PZL_ERROR_INPUT, "not made of this problem's pieces");
    assert_fails(pzl_pack_search_designs(pack, 0, 0, NULL, 0, NULL, 0, &search, &test_error),
                 PZL_ERROR_ARGUMENT, "at least 2 pieces");
    assert_ok(pzl_pack_search_designs(pack, 0, 0, NULL, 0, whole, 8, &search, &test_error));
    assert_fails(pzl_search_next(search, NODES, &design, &test_error), PZL_ERROR_INPUT,
                 "neither connected nor kept");
    assert_fails(pzl_search_estimate(search, 1, &test_error), PZL_ERROR_UNSUPPORTED, "estimated");
    pzl_search_free(search);
    pzl_pack_free(pack);
}

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("design", &tests);
    tcase_add_loop_test(tests, each_design_is_better_and_meets_its_request, 0,
                        PZI_COUNT_OF(requests));
    tcase_add_loop_test(tests, a_seed_and_a_node_limit_repeat_however_the_search_is_driven, 0, 2);
    tcase_add_test(tests, threads_report_rising_levels_and_stop_together);
    tcase_add_loop_test(tests, a_design_to_start_from_comes_first_and_is_improved, 0, 2);
    tcase_add_loop_test(tests, where_no_higher_level_exists_the_search_ends, 0, 2);
    tcase_add_loop_test(tests, an_impossible_request_is_refused_with_its_cause, 0,
                        PZI_COUNT_OF(refusals));
    tcase_add_test(tests, a_design_to_start_from_must_suit_the_request);
    tcase_add_loop_test(tests, our_own_designs_have_the_levels_in_their_names, 0, 4);
    return suite;
}
