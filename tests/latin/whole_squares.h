/* Whole squares for the tests, and plain checks of them. A square is its symbols in reading order.
 */
#ifndef TESTS_LATIN_WHOLE_SQUARES_H
#define TESTS_LATIN_WHOLE_SQUARES_H

#include "support/support.h"

typedef struct whole_square {
    size_t order;
    int32_t cells[PZL_LATIN_MAX_ORDER * PZL_LATIN_MAX_ORDER];
} whole_square;

/* The table of the product of two cyclic groups; a `second` of 1 gives a cyclic square. */
whole_square group_square(size_t first, size_t second);
whole_square random_square(size_t order, uint64_t seed);
/* With its rows, columns and symbols permuted. */
whole_square shuffled_square(const whole_square *square, uint64_t seed);
whole_square corpus_square(const char *name);

typedef pzl_status (*search_maker)(const pzl_latin *, pzl_search **, pzl_error **);
pzl_search *search_square(search_maker make, const whole_square *square);
uint64_t count_in_square(search_maker make, const whole_square *square);

bool is_latin_square(size_t order, const int32_t *cells);
bool are_orthogonal(size_t order, const int32_t *first, const int32_t *second);

#endif
