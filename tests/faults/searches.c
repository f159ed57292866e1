/* Poses the cases, and drives their searches through a trial. */
#include "faults/searches.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/random.h"
#include "search/testing.h"

#define LATIN "libpuzzle latin 1\n"
#define PACK "libpuzzle pack 1\n"
#define SNAKE "libpuzzle snake 1\n"
#define CHIRAL_PIECES                                                                              \
    PACK "target 2x2x3\npiece A cells 0,0,0 1,0,0 1,1,0 1,1,1\npiece B cells 0,0,0 1,0,0 "         \
         "0,1,0\npiece C 2x2\npiece D 1x1\n"
#define CYCLIC_BASE LATIN "order 4\nbase\n0 1 2 3\n1 2 3 0\n2 3 0 1\n3 0 1 2\n"

const search_case small_cases[SMALL_CASES] = {
    {"plain squares", FILL, LATIN "order 4\n", PZL_SYMMETRY_SYMBOLS, PZL_GOAL_ALL},
    {"Shidoku", FILL, "shidoku", PZL_SYMMETRY_NONE, PZL_GOAL_ALL},
    {"uniqueness", FILL, "shidoku", PZL_SYMMETRY_SYMBOLS, PZL_GOAL_UNIQUE},
    {"local search", FILL, LATIN "order 13\n", PZL_SYMMETRY_NONE, PZL_GOAL_ONE},
    {"first cells", FIRST_CELLS, "shidoku", PZL_SYMMETRY_NONE, PZL_GOAL_ALL},
    {"best placement", BEST, LATIN "order 3\ndiagonals\n", PZL_SYMMETRY_SYMBOLS, PZL_GOAL_ONE},
    {"longest starts", LONGEST, CYCLIC_BASE, PZL_SYMMETRY_SYMBOLS, PZL_GOAL_ALL},
    {"transversals", TRANSVERSALS, "cyclic 7", PZL_SYMMETRY_NONE, PZL_GOAL_ALL},
    {"mates", MATES, "cyclic 5", PZL_SYMMETRY_NONE, PZL_GOAL_ALL},
    {"a group's mate", MATES, "cyclic 9", PZL_SYMMETRY_NONE, PZL_GOAL_ONE},
    {"a canonical form", CANONICAL, "cyclic 4", PZL_SYMMETRY_NONE, PZL_GOAL_ALL},
    {"a hint", HINT, LATIN "order 4\nallow 0 0 1 2\nallow 0 1 1 2\nallow 0 2 1 2 3\n",
     PZL_SYMMETRY_NONE, PZL_GOAL_ALL},
    {"a cover", COVERS, "a b c | x\na x:red\na b\nb x:red\nb c x:blue\nc\nc x\n", PZL_SYMMETRY_NONE,
     PZL_GOAL_ALL},
    {"a cover with bounds", COVERS, "2|a 0:2|b | x\na x:red\na x:red\na b\nb x:blue\nb\n",
     PZL_SYMMETRY_NONE, PZL_GOAL_ALL},
    {"distinct pieces", PACKINGS, CHIRAL_PIECES, PZL_SYMMETRY_FULL, PZL_GOAL_ALL},
    {"one packing", PACKINGS, CHIRAL_PIECES, PZL_SYMMETRY_NONE, PZL_GOAL_ONE},
    {"a unique packing", PACKINGS, "slothouber", PZL_SYMMETRY_FULL, PZL_GOAL_UNIQUE},
    {"restarts", PACKINGS, PACK "target 9x18\npiece I 9x3 copies 6\n", PZL_SYMMETRY_NONE,
     PZL_GOAL_UNIQUE},
    {"a list with a lead", PACKINGS, PACK "target 40x1\npiece D 2x1 copies 20\n", PZL_SYMMETRY_FULL,
     PZL_GOAL_ALL},
    {"copies", PACKINGS, "slothouber", PZL_SYMMETRY_ROTATION, PZL_GOAL_ALL},
    {"dominoes", PACKINGS, PACK "target 4x5\npiece D 2x1 copies 10\n", PZL_SYMMETRY_FULL,
     PZL_GOAL_ALL},
    {"ranges and holes", PACKINGS,
     PACK "holes 1\ntarget\n+##\n###\n##+\npolyominoes 3 copies 0-2\npiece D 2x1 copies 1-2\n",
     PZL_SYMMETRY_ROTATION, PZL_GOAL_ALL},
    {"a frontier", FRONTIER,
     PACK
     "target 3x4\npiece L copies 0-2 turns plane cells 0,0 1,0 2,0 0,1\npiece D 2x1 copies 1-6\n",
     PZL_SYMMETRY_FULL, PZL_GOAL_ALL},
    {"a wide board", PACKINGS, PACK "target 70x1\npiece I 14x1 copies 5\n", PZL_SYMMETRY_NONE,
     PZL_GOAL_ALL},
    {"a snake", FOLDINGS, "cubra-red", PZL_SYMMETRY_FULL, PZL_GOAL_ALL},
    {"loops", FOLDINGS, SNAKE "closed\nbox 2x2x3\n", PZL_SYMMETRY_ROTATION, PZL_GOAL_ALL},
    {"a loose snake", FOLDINGS, SNAKE "letters ESCFE\nfit\nbox 5x5x3\nstart 0,0,0\n",
     PZL_SYMMETRY_NONE, PZL_GOAL_ALL},
    {"a census", CENSUS, SNAKE "box 2x2x3\n", PZL_SYMMETRY_FULL, PZL_GOAL_ALL},
    {"a flat census", CENSUS, SNAKE "box 4x4x1\n", PZL_SYMMETRY_NONE, PZL_GOAL_ALL},
    {"paths", PATHS, "R U R' U R U2 R' U R2 U' R", PZL_SYMMETRY_NONE, PZL_GOAL_ALL},
    {"one path", PATHS, "R U2", PZL_SYMMETRY_NONE, PZL_GOAL_ONE},
    {"special towers", FILL, CYCLIC_BASE "special 1 1 at 0 2\n", PZL_SYMMETRY_NONE, PZL_GOAL_ALL},
    {"no transversals", TRANSVERSALS, "cyclic 4", PZL_SYMMETRY_NONE, PZL_GOAL_ALL},
};

const search_case hard_case = {"clause learning", ORTHOGONAL_FILL, "random 8", PZL_SYMMETRY_NONE,
                               PZL_GOAL_ONE};

const search_case hard_packing = {"clause learning for a packing", PACKINGS,
                                  PACK "target 4x4\npiece T cells 0,0 1,0 2,0 1,1 copies 4\n",
                                  PZL_SYMMETRY_FULL, PZL_GOAL_UNIQUE};

static void pose_square(const char *text, pzl_latin **out) {
    const size_t order = strtoul(strchr(text, ' '), NULL, 10);
    pzl_solution *random = NULL;
    if (text[0] == 'r') assert_ok(pzl_latin_random(order, 1, &random, &test_error));
    assert_ok(pzl_latin_new(order, pzl_solution_values(random, NULL), out, &test_error));
    for (size_t cell = 0; !random && cell < order * order; cell++)
        assert_ok(pzl_latin_set_given(*out, cell, (cell + cell / order) % order, &test_error));
    pzl_solution_free(random);
}

static void pose_orthogonal(const char *text, pzl_latin **out) {
    pzl_latin *square = NULL;
    pose_square(text, &square);
    size_t count = 0;
    const int32_t *symbols = pzl_latin_givens(square, &count);
    assert_ok(pzl_latin_new(pzl_latin_order(square), NULL, out, &test_error));
    assert_ok(pzl_latin_add_regions(*out, symbols, count, &test_error));
    pzl_latin_free(square);
}

void pose(const search_case *what, posed *out) {
    static const pzl_cube_move turns[] = {PZL_CUBE_MOVE_R, PZL_CUBE_MOVE_U};
    *out = (posed){.what = what};
    handles *problem = &out->problem;
    const char *text = what->text;
    const size_t length = strlen(text);
    const bool named = !strchr(text, '\n');
    if (what->question == PATHS) {
        assert_ok(pzl_cube_from_moves(text, length, &out->scrambled, &test_error));
        assert_ok(pzl_cube_graph_new(PZL_CUBE_METRIC_HALF, turns, PZI_COUNT_OF(turns),
                                     PZL_CUBE_GOAL_SOLVED, &problem->graph, &test_error));
    } else if (what->question == COVERS) {
        assert_ok(pzl_cover_from_text(text, length, &problem->cover, &test_error));
    } else if (what->question == PACKINGS || what->question == FRONTIER) {
        assert_ok(named ? pzl_pack_from_catalog(text, &problem->pack, &test_error)
                        : pzl_pack_from_text(text, length, 0, &problem->pack, &test_error));
    } else if (what->question == FOLDINGS || what->question == CENSUS) {
        assert_ok(named ? pzl_snake_from_catalog(text, &problem->snake, &test_error)
                        : pzl_snake_from_text(text, length, &problem->snake, &test_error));
    } else if (what->question == TRANSVERSALS || what->question == MATES ||
               what->question == CANONICAL) {
        pose_square(text, &problem->latin);
    } else if (what->question == ORTHOGONAL_FILL) {
        pose_orthogonal(text, &problem->latin);
    } else {
        assert_ok(named ? pzl_latin_from_catalog(text, &problem->latin, &test_error)
                        : pzl_latin_from_text(text, length, PZL_LATIN_PUZZLE, &problem->latin,
                                              &test_error));
    }
}

static pzl_status ask(const posed *self, pzl_search **out, pzl_error **error) {
    const handles *problem = &self->problem;
    switch (self->what->question) {
    case FILL:
    case ORTHOGONAL_FILL:
        return pzl_latin_search(problem->latin, out, error);
    case FIRST_CELLS:
        return pzl_latin_search_first(problem->latin, pzl_latin_order(problem->latin) + 2, out,
                                      error);
    case BEST:
        return pzl_latin_search_best(problem->latin, out, error);
    case LONGEST:
        return pzl_latin_search_longest(problem->latin, out, error);
    case TRANSVERSALS:
        return pzl_latin_search_transversals(problem->latin, out, error);
    case CANONICAL:
        return pzl_latin_search_canonical(problem->latin, PZL_EQUIVALENCE_MAIN, out, error);
    case HINT:
        return pzl_latin_search_hint(problem->latin, out, error);
    case MATES:
        return pzl_latin_search_mates(problem->latin, out, error);
    case PACKINGS:
    case FRONTIER:
        return pzl_pack_search(problem->pack, out, error);
    case FOLDINGS:
        return pzl_snake_search(problem->snake, out, error);
    case COVERS:
        return pzl_cover_search(problem->cover, out, error);
    case CENSUS:
        return pzl_snake_search_census(problem->snake, out, error);
    default:
        return pzl_cube_graph_search(problem->graph, self->scrambled, PZL_CUBE_SOLVED, out, error);
    }
}

bool begin_search(trial *t, const posed *self) {
    STEP(ask(self, &t->own.search, ERROR));
    pzl_search *search = t->own.search;
    watch_search(search);
    if (self->what == &hard_packing)
        pzi_search_turn_off(search, PZI_TECHNIQUE_FIRST_FIT | PZI_TECHNIQUE_GLANCE |
                                        PZI_TECHNIQUE_TREE_FIRST | PZI_TECHNIQUE_RESTARTS);
    STEP(pzl_search_set(search, PZL_OPTION_SYMMETRY, self->what->symmetry, ERROR));
    STEP(pzl_search_set(search, PZL_OPTION_GOAL, self->what->goal, ERROR));
    STEP(pzl_search_set(search, PZL_OPTION_MEMORY_LIMIT, t->memory_limit, ERROR));
    STEP(pzl_search_set(search, PZL_OPTION_TIME_LIMIT, LEAP_SECONDS / 2, ERROR));
    if (self->what->question == FRONTIER) {
        pzi_search_turn_off(search, PZI_TECHNIQUE_RACE);
        STEP(pzl_search_set(search, PZL_OPTION_RANDOM, 1, ERROR));
    }
    if (self->what->question == PATHS)
        STEP(pzl_search_set(search, PZL_OPTION_EXTRA_LENGTH, 4, ERROR));
    if (self->way == COUNTING_ON_THREADS || self->way == LISTING_ON_THREADS)
        STEP(pzl_search_set(search, PZL_OPTION_THREADS, 3, ERROR));
    if (self->way == COUNTING_A_SHARD)
        STEP(pzl_search_set(search, PZL_OPTION_SHARD_COUNT, 2, ERROR));
    /* The memory limit decides between the frontier and the tree, and so what one shard holds. */
    if (self->way == COUNTING_A_SHARD && self->what->question == FRONTIER)
        STEP(pzl_search_set(search, PZL_OPTION_SHARD_SPAN, 2, ERROR));
    return true;
}

static int32_t note_solution(void *user, const pzl_solution *solution) {
    trial *t = user;
    const posed *self = t->work->input;
    size_t count = 0;
    const int32_t *values = pzl_solution_values(solution, &count);
    /* A smaller goal may be met by any solution, and a draw depends on the memory limit. */
    if (self->what->goal == PZL_GOAL_ALL && self->what->question != FRONTIER)
        t->solution_sum += pzi_hash_values(0, values, count);
    return 0;
}

/* Threads share work between slices, which a small search has only if the budget is small. */
static pzl_status go_to_end(trial *t, way how) {
    pzl_search *search = t->own.search;
    uint64_t budget = how == COUNTING_ON_THREADS ? 16 : PZL_NO_BUDGET;
    pzl_status status = PZL_BUDGET_SPENT;
    for (; status == PZL_BUDGET_SPENT; budget *= 2)
        status = how == LISTING || how == LISTING_ON_THREADS
                     ? pzl_search_each(search, note_solution, t, ERROR)
                     : pzl_search_count(search, budget, NULL, ERROR);
    return status == PZL_GOAL_MET ? PZL_EXHAUSTED : status;
}

/* The time may be too short for any probe, which is no fault. */
static pzl_status estimate(trial *t, double seconds) {
    const pzl_status status = pzl_search_estimate(t->own.search, seconds, ERROR);
    int64_t limit = 0;
    pzl_search_get(t->own.search, PZL_STAT_LIMIT, &limit, NULL);
    return limit == PZL_OPTION_TIME_LIMIT ? PZL_OK : status;
}

static pzl_family family_of(const handles *problem) {
    if (problem->latin) return PZL_FAMILY_LATIN;
    if (problem->pack) return PZL_FAMILY_PACK;
    if (problem->cover) return PZL_FAMILY_COVER;
    return problem->snake ? PZL_FAMILY_SNAKE : PZL_FAMILY_CUBE;
}

static bool write_first(trial *t, const posed *self) {
    const pzl_solution *lent = NULL;
    EXPECT(pzl_search_next(t->own.search, PZL_NO_BUDGET, &lent, ERROR), PZL_SOLUTION);
    STEP(pzl_solution_copy(lent, &t->own.solution, ERROR));
    /* A passing ck_assert() allocates, which a trial would take for a leak. */
    if (pzl_solution_family(t->own.solution) != family_of(&self->problem))
        ck_abort_msg("%s: the solution is of another family", self->name);
    if (self->what->question == PACKINGS) {
        STEP(pzl_pack_copy(self->problem.pack, &t->own.pack, ERROR));
        size_t count = 0;
        const int32_t *values = pzl_solution_values(lent, &count);
        STEP(pzl_solution_write_stl(lent, 12.5, 0.25, OUTPUT));
        STEP(pzl_pack_write_xmpuzzle(t->own.pack, values, count, OUTPUT));
    }
    return fold_solution(t);
}

static bool drive(trial *t) {
    const posed *self = t->work->input;
    if (!begin_search(t, self)) return false;
    if (self->way == WRITING) return write_first(t, self);
    if (self->way == SAMPLING) {
        const pzl_status status = pzl_search_count(t->own.search, 100, NULL, ERROR);
        STEP(PZI_MIN(status, PZL_OK));
    }
    if (self->way == ESTIMATING || self->way == SAMPLING) {
        STEP(estimate(t, 0.02));
        return true;
    }
    EXPECT(go_to_end(t, self->way), PZL_EXHAUSTED);
    for (const char *digit = pzl_search_total(t->own.search); *digit; digit++) fold(t, *digit);
    return true;
}

workload driving(posed *search, way how) {
    static const char *const ways[] = {"counting",         "listing",          "estimating",
                                       "counting a shard", "threads counting", "threads listing",
                                       "writing",          "sampling"};
    search->way = how;
    snprintf(search->name, sizeof search->name, "%s, %s", search->what->name, ways[how]);
    return (workload){search->name, drive, search};
}
