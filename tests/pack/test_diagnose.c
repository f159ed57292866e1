#include "pack/sketch.h"

/* Frees the problem. NULL is for no cause. */
static void assert_cause(pzl_pack *pack, const char *words) {
    if (words) {
        assert_fails(pzl_pack_diagnose(pack, &test_error), PZL_ERROR_IMPOSSIBLE, words);
    } else {
        assert_ok(pzl_pack_diagnose(pack, &test_error));
    }
    pzl_pack_free(pack);
}

static pzl_pack *one_piece(const char *target, const char *piece, size_t min, size_t max) {
    pzl_pack *pack = sketch_target(target);
    sketch_piece(pack, "N", piece, min, max);
    return pack;
}

START_TEST(volume) {
    assert_cause(one_piece("###", "##", 2, 2), "volume of 4, but the target only of 3");
    assert_cause(one_piece("###", "##", 1, 1), "volume of 2, but must fill 3");
    assert_cause(one_piece("###+", "##", 0, 1), "at most 2, but must fill at least 3");
    assert_cause(one_piece("#####", "##", 0, 9), "volume 5, but their volume is at most 4");
    assert_cause(sketch_target("#"), "volume of 0");
    assert_cause(sketch_target("+"), NULL);
    pzl_pack *capped = one_piece("++++", "##", 1, 1);
    assert_ok(pzl_pack_set_max_holes(capped, 1, &test_error));
    assert_cause(capped, "must fill at least 3");
}

START_TEST(a_piece_that_fits_nowhere) {
    assert_cause(one_piece("##/##", "####", 1, 1), "piece N fits nowhere in the target");
    pzl_pack *begun = one_piece("####", "##", 2, 2);
    sketch_placed(begun, 0, ".##");
    assert_cause(begun, "piece N fits nowhere in what is left of the target");
}

START_TEST(a_cell_that_nothing_reaches) {
    assert_cause(one_piece("###.#", "##", 2, 2), "no piece reaches the cell at 4,0,0");
    assert_cause(one_piece("##.+", "##", 1, 1), NULL);
}

START_TEST(parity) {
    const char *mutilated =
        ".#######/########/########/########/########/########/########/#######";
    assert_cause(one_piece(mutilated, "##", 31, 31),
                 "32 black and 30 white, so the pieces must make up parity 2, but their parity is "
                 "always 0");
    assert_cause(one_piece(mutilated, "##", 0, 100), "parity is always 0");

    pzl_pack *tees = sketch_box(10, 10, 1);
    sketch_piece(tees, "T", "###/.#", 25, 25);
    assert_cause(tees, "parity is never between -2 and 2");

    pzl_pack *tetrominoes = sketch_box(5, 4, 1);
    const char *shapes[] = {"####", "###/#", "###/.#", "##/.##", "##/##"};
    for (size_t i = 0; i < 5; i++) sketch_piece(tetrominoes, NULL, shapes[i], 1, 1);
    assert_cause(tetrominoes, "can only be -2 or 2");

    /* Only a white cell may stay empty. */
    assert_cause(one_piece("#+#/###/###", "##", 4, 4), "the pieces and empty cells must make up");
    assert_cause(one_piece("+##/###/###", "##", 4, 4), NULL);
}

START_TEST(placed_pieces_count) {
    pzl_pack *pack = one_piece("####/####/####/####", "##", 7, 7);
    sketch_piece(pack, "dot", "#", 2, 2);
    sketch_placed(pack, 1, "#");
    assert_ok(pzl_pack_diagnose(pack, &test_error));
    sketch_placed(pack, 1, "///...#");
    assert_cause(pack, "6 black and 8 white");
}

START_TEST(no_cause_for_a_good_problem) {
    assert_cause(sketch_soma(), NULL);
    assert_status(pzl_pack_diagnose(NULL, &test_error), PZL_ERROR_ARGUMENT);
}

Suite *test_suite(void) {
    TCase *tests = NULL;
    Suite *suite = new_suite("diagnose", &tests);
    tcase_add_test(tests, volume);
    tcase_add_test(tests, a_piece_that_fits_nowhere);
    tcase_add_test(tests, a_cell_that_nothing_reaches);
    tcase_add_test(tests, parity);
    tcase_add_test(tests, placed_pieces_count);
    tcase_add_test(tests, no_cause_for_a_good_problem);
    return suite;
}
