/* Finds every packing of a small problem, and its symmetry classes, in the plainest way. */
#ifndef TESTS_PACK_BRUTE_FORCE_H
#define TESTS_PACK_BRUTE_FORCE_H

#include <libpuzzle/puzzle.h>
#include <stdbool.h>

enum { BRUTE_MAX_CELLS = 36, BRUTE_MAX_PIECES = 16 };

/* For each cell, 0 if it is empty; otherwise its piece and the first cell of its copy. */
typedef struct filling {
    uint16_t codes[BRUTE_MAX_CELLS];
} filling;

typedef struct brute_force {
    const pzl_pack *pack;
    size_t count;
    filling *fillings; /* sorted; for free() */
} brute_force;

/* False, with nothing to free, if there are more than `limit` packings or it takes too long. */
bool brute_force_solve(brute_force *result, const pzl_pack *pack, size_t limit);

/* The index of a solution given by its values, or -1. */
int64_t brute_force_find(const brute_force *result, const int32_t *values);

/* Stores the least index in each packing's class, and returns the number of classes. */
size_t brute_force_classes(const brute_force *result, pzl_symmetry symmetry, size_t *leaders);

#endif
