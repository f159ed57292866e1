/* Turns of a piece that only move its colours. The brute force here lays each piece in every pose,
 * and so does without the library's placements. */
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "pack/brute_force.h"
#include "pack/placements.h"
#include "pack/random_puzzle.h"
#include "search/testing.h"
#include "support/support.h"

enum { MAX_SOLUTIONS = 1500, MAX_STEPS = 20000, MAX_LAYINGS = 4096, ROUNDS = 30 };

/* For each cell 0, or a code of the colour, the piece and the first cell of its copy. */
typedef struct painting {
    uint32_t codes[BRUTE_MAX_CELLS];
} painting;

typedef struct laying {
    painting cubes;
    uint64_t cells;
    uint32_t piece, first;
} laying;

typedef struct painter {
    const pzl_pack *pack;
    laying layings[MAX_LAYINGS];
    size_t laying_count;
    painting present;
    uint32_t copies[BRUTE_MAX_PIECES];
    int steps;
    painting all[MAX_SOLUTIONS];
    size_t count;
} painter;

static uint32_t code_of(int32_t colour, uint32_t piece, uint32_t first) {
    return (uint32_t)colour << 16 | (piece + 1) << 8 | first;
}

static int compare_paintings(const void *a, const void *b) {
    return memcmp(a, b, sizeof(painting));
}

/* A placed copy's cells go together, and only to its own piece. */
static bool respects_placed(const pzl_pack *pack, const laying *laid) {
    const int32_t *placed = pack->placed + 2 * laid->first;
    for (size_t cell = 0; cell < pack->target.count; cell++)
        if (laid->cells >> cell & 1 &&
            memcmp(pack->placed + 2 * cell, placed, 2 * sizeof *placed) != 0)
            return false;
    return placed[0] < 0 || placed[0] == (int32_t)laid->piece;
}

static void try_pose(painter *self, uint32_t piece, uint32_t isometry, pzi_cell shift) {
    const pzl_pack *pack = self->pack;
    const pzi_shape *shape = &pack->pieces[piece].shape;
    laying laid = {.piece = piece, .first = BRUTE_MAX_CELLS};
    if (pzi_cell_compare(pzi_grid_phase(pack->grid, shift), (pzi_cell){0}) != 0) return;
    for (size_t i = 0; i < shape->count; i++) {
        const pzi_cell at =
            pzi_cell_add(pzi_grid_turn(pack->grid, isometry, shape->cells[i]), shift);
        const int32_t cell = pzi_shape_find(&pack->target, at);
        if (cell < 0 || !pzl_pack_colour_fit(pack, shape->tags[i], pack->colours[cell])) return;
        laid.cubes.codes[cell] = code_of(shape->tags[i], piece, 0);
        laid.cells |= UINT64_C(1) << cell;
        laid.first = PZI_MIN(laid.first, (uint32_t)cell);
    }
    for (size_t cell = 0; cell < pack->target.count; cell++)
        if (laid.cubes.codes[cell]) laid.cubes.codes[cell] |= laid.first;
    for (size_t i = self->laying_count; i-- > 0 && self->layings[i].piece == piece;)
        if (compare_paintings(&self->layings[i].cubes, &laid.cubes) == 0) return;
    if (self->laying_count == MAX_LAYINGS)
        self->steps = MAX_STEPS;
    else if (respects_placed(pack, &laid))
        self->layings[self->laying_count++] = laid;
}

static void lay_piece(painter *self, uint32_t piece) {
    const pzl_pack *pack = self->pack;
    const pzi_piece *given = &pack->pieces[piece];
    uint8_t isometries[PZI_MAX_ISOMETRIES];
    const pzi_isometry_set allowed = pzi_freedom_isometries(pack->grid, given->freedom);
    for (uint32_t i = pzi_shape_isometries(&given->shape, allowed, isometries); i-- > 0;) {
        const pzi_cell first = pzi_grid_turn(pack->grid, isometries[i], given->shape.cells[0]);
        for (size_t cell = 0; cell < pack->target.count; cell++)
            try_pose(self, piece, isometries[i],
                     pzi_cell_subtract(pack->target.cells[cell], first));
    }
}

static void keep_if_whole(painter *self) {
    for (size_t piece = 0; piece < self->pack->piece_count; piece++)
        if (self->copies[piece] < self->pack->pieces[piece].min_copies) return;
    if (self->count == MAX_SOLUTIONS)
        self->steps = MAX_STEPS;
    else
        self->all[self->count++] = self->present;
}

static void toggle(painter *self, const laying *laid) {
    for (size_t cell = 0; cell < BRUTE_MAX_CELLS; cell++)
        self->present.codes[cell] ^= laid->cubes.codes[cell];
}

static void paint(painter *self, uint32_t cell, uint64_t filled, uint32_t holes) {
    const pzl_pack *pack = self->pack;
    while (filled >> cell & 1) cell++;
    if (self->steps++ >= MAX_STEPS) return;
    if (cell == pack->target.count) {
        keep_if_whole(self);
        return;
    }
    for (const laying *laid = self->layings; laid < self->layings + self->laying_count; laid++) {
        if (laid->first != cell || laid->cells & filled ||
            self->copies[laid->piece] == pack->pieces[laid->piece].max_copies)
            continue;
        self->copies[laid->piece]++;
        toggle(self, laid);
        paint(self, cell + 1, filled | laid->cells, holes);
        toggle(self, laid);
        self->copies[laid->piece]--;
    }
    if (pack->optional[cell] && !pzi_pack_is_placed(pack, cell) && holes < pack->max_holes)
        paint(self, cell + 1, filled, holes + 1);
}

/* False if the problem is too large. */
static bool paint_all(painter *self, const pzl_pack *pack) {
    self->pack = pack;
    self->laying_count = self->count = 0;
    self->steps = 0;
    for (uint32_t piece = 0; piece < pack->piece_count; piece++) lay_piece(self, piece);
    paint(self, 0, 0, 0);
    qsort(self->all, self->count, sizeof(painting), compare_paintings);
    return self->steps < MAX_STEPS;
}

/* The index of the solution that has these numbers, or -1. */
static int64_t find(const painter *self, const int32_t *values) {
    const size_t cells = self->pack->target.count;
    painting wanted = {{0}};
    for (size_t cell = 0; cell < cells; cell++) {
        uint32_t first = 0;
        while (memcmp(values + 2 * first, values + 2 * cell, 2 * sizeof *values) != 0) first++;
        if (values[2 * cell] >= 0)
            wanted.codes[cell] = code_of(values[2 * cells + cell], values[2 * cell], first);
    }
    const painting *found =
        bsearch(&wanted, self->all, self->count, sizeof wanted, compare_paintings);
    return found ? found - self->all : -1;
}

static int64_t find_image(const painter *self, const pzi_pack_symmetries *symmetries,
                          uint32_t member, const painting *original) {
    const size_t cells = self->pack->target.count;
    int32_t values[3 * BRUTE_MAX_CELLS] = {0};
    for (size_t cell = 0; cell < cells; cell++) {
        const size_t image = pzi_symmetry_group_images(&symmetries->group, member)[cell];
        const uint32_t code = original->codes[cell];
        values[2 * image] =
            code ? (int32_t)pzi_piece_image(symmetries, member, (code >> 8 & 255) - 1) : -1;
        values[2 * image + 1] = code & 255;
        values[2 * cells + image] = code >> 16;
    }
    return find(self, values);
}

static size_t find_classes(const painter *self, pzl_symmetry symmetry, size_t *leaders) {
    pzi_pack_symmetries symmetries;
    assert_ok(pzi_pack_symmetries_init(&symmetries, self->pack, symmetry, NULL, NULL, &test_error));
    size_t classes = 0;
    for (size_t i = 0; i < self->count; i++) leaders[i] = i;
    for (size_t i = 0; i < self->count; i++) {
        if (leaders[i] != i) continue;
        classes++;
        for (uint32_t member = 1; member < symmetries.group.count; member++) {
            const int64_t image = find_image(self, &symmetries, member, &self->all[i]);
            if (image >= 0) leaders[image] = i;
        }
    }
    pzi_pack_symmetries_free(&symmetries);
    return classes;
}

static pzl_search *new_search(const pzl_pack *pack, pzl_symmetry symmetry, pzl_key key,
                              int64_t value) {
    pzl_search *search = NULL;
    assert_ok(pzl_pack_search(pack, &search, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_SYMMETRY, symmetry, &test_error));
    assert_ok(pzl_search_set(search, key, value, &test_error));
    return search;
}

/* Lists true solutions of different classes, and frees the search. */
static size_t list_checked(const painter *self, const size_t *leaders, pzl_search *search) {
    bool listed[MAX_SOLUTIONS] = {false};
    size_t count = 0;
    for (const pzl_solution *solution = NULL;
         pzl_search_next(search, PZL_NO_BUDGET, &solution, NULL) == PZL_SOLUTION; count++) {
        const int64_t index = find(self, pzl_solution_values(solution, NULL));
        if (index < 0 || listed[leaders[index]]) ck_abort_msg("a false or repeated solution");
        listed[leaders[index]] = true;
    }
    pzl_search_free(search);
    return count;
}

static uint64_t count_without(const pzl_pack *pack, pzl_symmetry symmetry, uint32_t techniques) {
    pzl_search *search = new_search(pack, symmetry, PZL_OPTION_GOAL, PZL_GOAL_ALL);
    pzi_search_turn_off(search, techniques);
    const uint64_t count = count_all(search);
    pzl_search_free(search);
    return count;
}

/* Returns whether merging the turns changes the count. */
static bool assert_matches(const painter *self, pzl_pack *pack, pzl_symmetry symmetry,
                           uint64_t seed) {
    static size_t leaders[MAX_SOLUTIONS];
    const size_t classes = find_classes(self, symmetry, leaders);
    const size_t wanted[] = {classes, PZI_MIN(classes, 1), PZI_MIN(classes, 2)};
    assert_ok(pzl_pack_set_colour_turns(pack, PZL_COLOUR_TURNS_DISTINCT, &test_error));
    for (pzl_goal goal = PZL_GOAL_ALL; goal <= PZL_GOAL_UNIQUE; goal++)
        ck_assert_uint_eq(
            list_checked(self, leaders, new_search(pack, symmetry, PZL_OPTION_GOAL, goal)),
            wanted[goal]);
    if (symmetry == PZL_SYMMETRY_NONE)
        ck_assert_uint_eq(
            list_checked(self, leaders, new_search(pack, symmetry, PZL_OPTION_RANDOM, 1)),
            wanted[PZL_GOAL_ONE]);
    ck_assert_uint_eq(count_without(pack, symmetry, PZI_TECHNIQUE_FRONTIER), classes);
    ck_assert_uint_eq(count_without(pack, symmetry, PZI_TECHNIQUE_RACE), classes);
    if (seed % ROUNDS == (uint64_t)symmetry) {
        pzl_search *search = new_search(pack, symmetry, PZL_OPTION_GOAL, PZL_GOAL_ALL);
        assert_search_contract(search, classes);
        pzl_search_free(search);
    }

    assert_ok(pzl_pack_set_colour_turns(pack, PZL_COLOUR_TURNS_MERGED, &test_error));
    return count_without(pack, symmetry, 0) != classes;
}

START_TEST(random_puzzles_match_brute_force_on_every_grid) {
    static painter all;
    int differing = 0;
    for (uint64_t seed = (uint64_t)_i * ROUNDS; seed < (uint64_t)(_i + 1) * ROUNDS; seed++) {
        pzl_pack *pack =
            random_spotted_puzzle(_i % 2 ? 1 + _i / 2 % (PZI_GRIDS - 1) : PZL_GRID_CUBES, seed);
        const bool small = paint_all(&all, pack);
        for (pzl_symmetry symmetry = 0; small && symmetry <= PZL_SYMMETRY_FULL; symmetry++)
            differing += assert_matches(&all, pack, symmetry, seed);
        pzl_pack_free(pack);
    }
    ck_assert_int_gt(differing, 0);
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("colour turns", &tests);
    tcase_add_loop_test(tests, random_puzzles_match_brute_force_on_every_grid, 0,
                        (have_corpus() ? 8 : 2) * (PZI_GRIDS - 1));
    return suite;
}
