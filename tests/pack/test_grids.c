/* The grids other than cubes: placements and symmetries against plain geometry, disassembly against
 * the plain search, and BurrTools files there and back. */
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/bits.h"
#include "core/random.h"
#include "pack/analysis/model.h"
#include "pack/brute_force.h"
#include "pack/placements.h"
#include "pack/plain_disassembly.h"
#include "pack/plain_geometry.h"
#include "pack/random_puzzle.h"
#include "support/support.h"

enum { ROUNDS = 20, MAX_CELLS = 128 };

static motion motions[MOST_MOTIONS];
static size_t motion_count;

static pzl_pack *pack_on(pzl_grid grid, const pzi_cell *cells, size_t count) {
    pzl_pack *pack = NULL;
    assert_ok(pzl_pack_new_on_grid(grid, &cells->x, NULL, NULL, count, &pack, &test_error));
    return pack;
}

static uint64_t count_up_to(const pzl_pack *pack, pzl_symmetry symmetry) {
    pzl_search *search = NULL;
    assert_ok(pzl_pack_search(pack, &search, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_SYMMETRY, symmetry, &test_error));
    const uint64_t count = count_all(search);
    pzl_search_free(search);
    return count;
}

START_TEST(neighbours_are_mutual_and_near) {
    static const uint32_t counts[] = {6, 5, 12, 4, 4, 8};
    static const int cells_in_box[] = {27000, 27000, 13500, 216 * 24, 1000 * 5, 27000};
    static const double furthest[] = {1, 1, 2, 0.125, 0.25, 1};
    int cells = 0;
    bool sound = true;
    for (int32_t place = 0; place < 30 * 30 * 30; place++) {
        const pzi_cell cell =
            pzi_cell_subtract(pzi_cell_in_box((pzi_cell){30, 30, 30}, place), (pzi_cell){7, 8, 9});
        if (!pzi_grid_has_cell(_i, cell) || cells++ % 7) continue;
        pzi_cell around[PZI_MAX_NEIGHBOURS], back[PZI_MAX_NEIGHBOURS];
        sound &= pzi_grid_neighbours(_i, cell, around) == counts[_i];
        for (uint32_t i = 0; i < counts[_i]; i++) {
            int found = 0;
            for (uint32_t k = pzi_grid_neighbours(_i, around[i], back); k-- > 0;)
                found += pzi_cell_compare(back[k], cell) == 0;
            const double apart = squared_distance(centre_of(_i, cell), centre_of(_i, around[i]));
            sound &= found == 1 && pzi_grid_has_cell(_i, around[i]) && apart < furthest[_i] + 1e-6;
        }
    }
    ck_assert(sound);
    ck_assert_int_eq(cells, cells_in_box[_i]);
}
END_TEST

/* Finds the target cell under each of a shape's, with its first on cell `first`. */
static bool lay(const pzi_shape *target, const pzi_shape *shape, const motion *turn, size_t first,
                uint16_t *cells) {
    const pzi_cell from = shape->cells[0], to = target->cells[first];
    for (size_t i = 0; i < shape->count; i++) {
        const point image = carry(target->grid, turn, from, to, shape->cells[i]);
        for (cells[i] = 0; !coincide(image, centre_of(target->grid, target->cells[cells[i]]));)
            if (++cells[i] == target->count) return false;
    }
    return lays_cell_on(target->grid, turn, from, to);
}

static bool is_allowed(pzl_pack_freedom freedom, size_t number) {
    if (freedom == PZL_PACK_FREEDOM_FIXED) return number == 0;
    if (freedom == PZL_PACK_FREEDOM_PLANE && motions[number].rows[2][2] < 0.99) return false;
    return freedom == PZL_PACK_FREEDOM_MIRROR || !mirrors(&motions[number]);
}

static void assert_placements_match(const pzl_pack *pack, const pzi_piece *piece,
                                    const pzi_placement_list *list) {
    bool *seen = calloc(list->count + 1, sizeof *seen);
    uint32_t distinct = 0;
    for (size_t i = 0; i < motion_count * pack->target.count; i++) {
        uint16_t cells[BRUTE_MAX_CELLS] = {0};
        const size_t number = i % motion_count;
        bool fits = is_allowed(piece->freedom, number) &&
                    lay(&pack->target, &piece->shape, &motions[number], i / motion_count, cells);
        for (size_t k = 0; fits && k < list->size; k++)
            fits = pzi_pack_colour_fits(pack, piece->shape.tags[k], pack->colours[cells[k]]);
        if (!fits) continue;
        qsort(cells, list->size, sizeof *cells, pzi_compare_cell_indices);
        const int32_t index = pzi_placement_find(list, cells);
        if (index < 0) ck_abort_msg("a placement is missing");
        distinct += !seen[index];
        seen[index] = true;
    }
    ck_assert_uint_eq(distinct, list->count);
    free(seen);
}

static void assert_symmetries_match(const pzi_shape *target) {
    pzi_symmetry_group group;
    ck_assert(pzi_symmetry_group_init(&group, target, PZI_ALL_ISOMETRIES, NULL));
    pzi_symmetry_group_drop_repeats(&group, true);
    uint64_t seen = 0;
    for (size_t i = 0; i < motion_count * target->count; i++) {
        uint16_t images[BRUTE_MAX_CELLS];
        const motion *turn = &motions[i % motion_count];
        bool keeps = lay(target, target, turn, i / motion_count, images);
        for (size_t k = 0; keeps && k < target->count; k++)
            keeps = target->tags[k] == target->tags[images[k]];
        if (!keeps) continue;
        uint32_t member = 0;
        while (pzi_isometry_reflects(group.isometries[member]) != mirrors(turn) ||
               memcmp(pzi_symmetry_group_images(&group, member), images, 2 * target->count) != 0)
            if (++member == group.count) ck_abort_msg("a symmetry is missing");
        seen |= pzi_bit(member);
    }
    ck_assert_uint_eq(seen, pzi_low_bits(group.count));
    pzi_symmetry_group_free(&group);
}

static bool is_image(const pzi_shape *a, const pzi_shape *b, bool mirrored) {
    for (size_t i = 0; a->count == b->count && i < motion_count * a->count; i++) {
        uint16_t cells[BRUTE_MAX_CELLS];
        const motion *turn = &motions[i % motion_count];
        bool same = mirrors(turn) == mirrored && lay(b, a, turn, i / motion_count, cells);
        for (size_t k = 0; same && k < a->count; k++) same = a->tags[k] == b->tags[cells[k]];
        if (same) return true;
    }
    return false;
}

/* Partners are chiral mirror images, and no two such pieces are both left single. */
static void assert_partners_match(const pzl_pack *pack) {
    pzi_pack_symmetries found;
    assert_ok(pzi_pack_symmetries_init(&found, pack, PZL_SYMMETRY_FULL, NULL, NULL, &test_error));
    for (uint32_t a = 0; a < pack->piece_count; a++) {
        for (uint32_t b = 0; b < a; b++) {
            const pzi_piece *one = &pack->pieces[a], *other = &pack->pieces[b];
            const bool single = found.partners[a] == a && found.partners[b] == b;
            if (one->freedom || other->freedom || (!single && found.partners[a] != b)) continue;
            const bool pair = is_image(&one->shape, &other->shape, true) &&
                              !is_image(&one->shape, &other->shape, false);
            ck_assert(pair != single);
        }
    }
    pzi_pack_symmetries_free(&found);
}

START_TEST(placements_and_symmetries_match_plain_geometry) {
    motion_count = list_motions(_i, motions);
    for (uint64_t seed = 0; seed < (have_corpus() ? 3 * ROUNDS : ROUNDS); seed++) {
        pzl_pack *pack = random_puzzle_on(_i, seed);
        pzl_pack_clear_placed(pack);
        pzi_placements placements;
        assert_ok(pzi_placements_init(&placements, pack, NULL, NULL, &test_error));
        for (size_t piece = 0; piece < PZI_MIN(pack->piece_count, 3); piece++)
            assert_placements_match(pack, &pack->pieces[piece], &placements.pieces[piece]);
        assert_symmetries_match(&pack->target);
        assert_partners_match(pack);
        pzi_placements_free(&placements);
        pzl_pack_free(pack);
    }
}
END_TEST

/* Neither may rule out what a solution shows to be possible. */
START_TEST(diagnosis_and_analysis_say_nothing_false) {
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        pzl_pack *pack = random_puzzle_on(_i, seed);
        brute_force all;
        if (brute_force_solve(&all, pack, 300)) {
            if (all.count) assert_ok(pzl_pack_diagnose(pack, &test_error));
            pzl_analysis *analysis = NULL;
            assert_ok(pzl_analysis_new(pack, &analysis, &test_error));
            assert_ok(pzl_analysis_add_shape(analysis, &pack->target.cells->x, 2, &test_error));
            pzl_search *search = NULL;
            assert_ok(pzl_pack_search(pack, &search, &test_error));
            for (const pzl_solution *solution = NULL;
                 pzl_search_next(search, PZL_NO_BUDGET, &solution, NULL) == PZL_SOLUTION;)
                assert_ok(pzl_analysis_tally(analysis, solution, &test_error));
            for (size_t i = 0; i < analysis->position_count; i++)
                ck_assert(!analysis->positions[i].reason || !analysis->positions[i].solutions);
            pzl_search_free(search);
            pzl_analysis_free(analysis);
            free(all.fillings);
        }
        pzl_pack_free(pack);
    }
}
END_TEST

static void assert_stored_assembly_returns(const pzl_pack *pack, const pzl_solution *solution) {
    captured file = {0};
    assert_ok(pzl_pack_write_solutions(pack, &solution, 1, PZL_FORMAT_XMPUZZLE, capture, &file,
                                       &test_error));
    pzl_pack *read = NULL;
    assert_ok(pzl_pack_from_assembly(file.text, file.length, 0, 0, &read, &test_error));
    ck_assert_int_eq(pzl_pack_grid(read), pack->grid);
    ck_assert_int_eq(pzi_shape_compare(&read->target, &pack->target), 0);
    ck_assert_mem_eq(read->placed, pzl_solution_values(solution, NULL),
                     2 * pack->target.count * sizeof(int32_t));
    pzl_pack_free(read);
    free(file.text);
}

START_TEST(burrtools_files_keep_the_grid_and_assemblies) {
    int written = 0;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        pzl_pack *pack = random_puzzle_on(_i, seed);
        pzl_pack_clear_placed(pack);
        pack->max_holes = PZL_PACK_MAX_CELLS;
        for (size_t i = 0; i < pack->piece_count; i++)
            pack->pieces[i].freedom = PZL_PACK_FREEDOM_ROTATE;
        pzl_search *search = NULL;
        assert_ok(pzl_pack_search(pack, &search, &test_error));
        const pzl_solution *solution = NULL;
        for (int i = 0; i < 5 && pzl_search_next(search, 9999, &solution, NULL) == PZL_SOLUTION;
             i++, written++)
            assert_stored_assembly_returns(pack, solution);
        pzl_search_free(search);
        pzl_pack_free(pack);
    }
    ck_assert_int_gt(written, ROUNDS);
}
END_TEST

/* A box with some holes, whose cells go at random to a few pieces that are all placed. */
static pzl_pack *random_assembly(pzl_grid grid, uint64_t seed) {
    enum { PIECES = 3 };
    pzi_random random = {seed};
    const pzi_cell box = {grid == PZL_GRID_PRISMS ? 9 : 6, 4, 3};
    pzi_cell target[MAX_CELLS], cells[PIECES][MAX_CELLS];
    size_t count = 0, counts[PIECES] = {0};
    const uint32_t odds = 5 + seed % 8;
    for (int32_t place = 0; place < box.x * box.y * box.z; place++) {
        const uint32_t piece = place < PIECES ? (uint32_t)place : pzi_random_below(&random, odds);
        if (piece >= PIECES) continue;
        const pzi_cell at = pzi_cell_subtract(pzi_cell_in_box(box, place), (pzi_cell){3, 0, 1});
        target[count++] = cells[piece][counts[piece]++] = at;
    }
    pzl_pack *pack = pack_on(grid, target, count);
    for (size_t piece = 0; piece < PIECES; piece++) {
        const int32_t *triples = &cells[piece]->x;
        assert_ok(pzl_pack_add_piece(pack, NULL, triples, NULL, counts[piece], &test_error));
        assert_ok(pzl_pack_add_placed(pack, piece, triples, counts[piece], &test_error));
    }
    return pack;
}

START_TEST(disassembly_matches_the_plain_search) {
    int locked = 0, above_level_1 = 0;
    for (uint64_t seed = 0; seed < (have_corpus() ? 1500 : 300); seed++) {
        pzl_pack *pack = random_assembly(_i ? PZL_GRID_HEXAGONS : PZL_GRID_PRISMS, seed);
        pzl_solution *solution = disassemble(pack, NULL);
        assert_moves_are_real(pack, solution);
        plain_verdict verdict;
        ck_assert(plain_disassemble(pack, pack->placed, 2000, &verdict));
        ck_assert_int_eq(*pzl_solution_detail(solution, PZL_DETAIL_APART, 0, NULL), verdict.apart);
        ck_assert_int_eq(level_of(solution), verdict.level);
        locked += !verdict.apart;
        above_level_1 += verdict.level > 1;
        pzl_solution_free(solution);
        pzl_pack_free(pack);
    }
    ck_assert(locked > 0 && above_level_1 > 0);
}
END_TEST

START_TEST(what_a_grid_lacks_is_refused_by_name) {
    const pzi_cell cells[] = {{0, 0, 0}, {1, 1, 0}, {1, 0, 0}};
    pzl_pack *pack = NULL;
    assert_fails(
        pzl_pack_new_on_grid(PZL_GRID_SPHERES, &cells->x, NULL, NULL, 3, &pack, &test_error),
        PZL_ERROR_INPUT, "(1, 0, 0), which is not on the grid \"spheres\"");
    assert_status(pzl_pack_new_on_grid(PZI_GRIDS, &cells->x, NULL, NULL, 1, &pack, &test_error),
                  PZL_ERROR_ARGUMENT);
    ck_assert(!pzl_grid_name(-1) && !pzl_grid_name(PZI_GRIDS));
    pack = pack_on(PZL_GRID_SPHERES, cells, 2);
    assert_fails(pzl_pack_add_piece(pack, NULL, &cells->x, NULL, 3, &test_error), PZL_ERROR_INPUT,
                 "spheres");
    pzl_search *search = NULL;
    assert_fails(pzl_pack_search_disassembly(pack, NULL, 0, &search, &test_error),
                 PZL_ERROR_UNSUPPORTED, "spheres");
    assert_fails(pzl_pack_search_subsets(pack, &search, &test_error), PZL_ERROR_UNSUPPORTED,
                 "spheres");
    assert_fails(pzl_pack_search_designs(pack, 2, 0, NULL, 0, NULL, 0, &search, &test_error),
                 PZL_ERROR_UNSUPPORTED, "spheres");
    assert_ok(pzl_pack_search(pack, &search, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_APART, 1, &test_error));
    assert_fails(pzl_search_count(search, PZL_NO_BUDGET, NULL, &test_error), PZL_ERROR_UNSUPPORTED,
                 "spheres");
    pzl_search_free(search);
    pzl_pack *hexagons = pack_on(PZL_GRID_HEXAGONS, cells, 2);
    assert_fails(pzl_pack_write(hexagons, PZL_FORMAT_XMPUZZLE, refuse_bytes, NULL, &test_error),
                 PZL_ERROR_UNSUPPORTED, "hexagons");
    ck_assert_uint_ne(pzi_pack_hash(pack), pzi_pack_hash(hexagons));
    pzl_pack_free(hexagons);
    pzl_pack_free(pack);
}
END_TEST

/* Turned aslant, it spans a box of more cells than 32 bits can count. */
START_TEST(a_long_sparse_piece_turns) {
    pzi_cell cells[40];
    for (int32_t i = 0; i < 40; i++) cells[i] = (pzi_cell){i * i * 600, 0, 0};
    pzl_pack *pack = pack_on(_i ? PZL_GRID_HEXAGONS : PZL_GRID_PRISMS, cells, 40);
    assert_ok(pzl_pack_add_piece(pack, NULL, &cells->x, NULL, 40, &test_error));
    ck_assert_uint_eq(count_up_to(pack, PZL_SYMMETRY_FULL), 1);
    pzi_shape turned;
    ck_assert(pzi_shape_image(&turned, &pack->target, 4));
    for (size_t i = 1; i < turned.count; i++)
        ck_assert_int_lt(pzi_cell_compare(turned.cells[i - 1], turned.cells[i]), 0);
    pzi_shape_free(&turned);
    pzl_pack_free(pack);
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("grids", &tests);
    tcase_add_loop_test(tests, neighbours_are_mutual_and_near, 0, PZI_GRIDS);
    tcase_add_loop_test(tests, placements_and_symmetries_match_plain_geometry, 1, PZI_GRIDS);
    tcase_add_loop_test(tests, diagnosis_and_analysis_say_nothing_false, 1, PZI_GRIDS);
    if (PZI_HAVE_EXPAT)
        tcase_add_loop_test(tests, burrtools_files_keep_the_grid_and_assemblies, 1,
                            PZL_GRID_HEXAGONS);
    tcase_add_loop_test(tests, disassembly_matches_the_plain_search, 0, 2);
    tcase_add_test(tests, what_a_grid_lacks_is_refused_by_name);
    tcase_add_loop_test(tests, a_long_sparse_piece_turns, 0, 2);
    return suite;
}
