#include "core/array.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *pzi_array_new(size_t count, size_t size) { return calloc(count ? count : 1, size); }

void *pzi_array_copy(const void *array, size_t count, size_t size) {
    void *copy = pzi_array_new(count, size);
    if (copy && count) memcpy(copy, array, count * size);
    return copy;
}

void *pzi_array_grow(void *array, size_t *capacity, size_t needed, size_t size) {
    if (array && needed <= *capacity) return array;
    if (needed > SIZE_MAX / 4 / size) return NULL;
    const size_t larger = PZI_MAX(PZI_MAX(needed, 2 * *capacity), 8);
    void *grown = realloc(array, larger * size);
    if (grown) *capacity = larger;
    return grown;
}

int pzi_compare_keys(const void *a, const void *b) {
    const uint64_t left = *(const uint64_t *)a;
    const uint64_t right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}
