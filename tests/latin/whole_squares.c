#include "latin/whole_squares.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/random.h"

whole_square group_square(size_t first, size_t second) {
    const size_t order = first * second;
    whole_square square = {.order = order};
    for (size_t a = 0; a < order; a++)
        for (size_t b = 0; b < order; b++)
            square.cells[a * order + b] =
                (a / second + b / second) % first * second + (a + b) % second;
    return square;
}

whole_square random_square(size_t order, uint64_t seed) {
    whole_square square = {.order = order};
    pzl_solution *drawn = NULL;
    assert_ok(pzl_latin_random(order, seed, &drawn, &test_error));
    memcpy(square.cells, pzl_solution_values(drawn, NULL), order * order * sizeof(int32_t));
    pzl_solution_free(drawn);
    return square;
}

whole_square shuffled_square(const whole_square *square, uint64_t seed) {
    const size_t order = square->order;
    pzi_random random = {seed};
    size_t moved[3][PZL_LATIN_MAX_ORDER] = {{0}};
    for (size_t axis = 0; axis < 3; axis++) {
        for (size_t i = 0; i < order; i++) {
            const size_t place = pzi_random_below(&random, i + 1);
            moved[axis][i] = moved[axis][place];
            moved[axis][place] = i;
        }
    }
    whole_square shuffled = {.order = order};
    for (size_t row = 0; row < order; row++)
        for (size_t column = 0; column < order; column++)
            shuffled.cells[moved[0][row] * order + moved[1][column]] =
                moved[2][square->cells[row * order + column]];
    return shuffled;
}

whole_square corpus_square(const char *name) {
    char path[64];
    snprintf(path, sizeof path, "latin/%s.txt", name);
    size_t length = 0;
    char *text = read_corpus(path, &length);
    pzl_latin *latin = NULL;
    assert_ok(pzl_latin_from_text(text, length, PZL_LATIN_PUZZLE, &latin, &test_error));
    whole_square square = {.order = pzl_latin_order(latin)};
    memcpy(square.cells, pzl_latin_givens(latin, NULL),
           square.order * square.order * sizeof(int32_t));
    pzl_latin_free(latin);
    free(text);
    return square;
}

pzl_search *search_square(search_maker make, const whole_square *square) {
    pzl_latin *latin = NULL;
    pzl_search *search = NULL;
    assert_ok(pzl_latin_new(square->order, square->cells, &latin, &test_error));
    assert_ok(make(latin, &search, &test_error));
    pzl_latin_free(latin);
    return search;
}

uint64_t count_in_square(search_maker make, const whole_square *square) {
    pzl_search *search = search_square(make, square);
    const uint64_t count = count_all(search);
    pzl_search_free(search);
    return count;
}

bool are_orthogonal(size_t order, const int32_t *first, const int32_t *second) {
    bool seen[PZL_LATIN_MAX_ORDER][PZL_LATIN_MAX_ORDER] = {{false}};
    for (size_t cell = 0; cell < order * order; cell++) {
        if ((size_t)first[cell] >= order || (size_t)second[cell] >= order) return false;
        if (seen[first[cell]][second[cell]]) return false;
        seen[first[cell]][second[cell]] = true;
    }
    return true;
}

bool is_latin_square(size_t order, const int32_t *cells) {
    whole_square rows = {.order = order};
    whole_square columns = {.order = order};
    for (size_t cell = 0; cell < order * order; cell++) {
        rows.cells[cell] = cell / order;
        columns.cells[cell] = cell % order;
    }
    return are_orthogonal(order, rows.cells, cells) && are_orthogonal(order, columns.cells, cells);
}
