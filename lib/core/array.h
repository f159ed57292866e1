/* Plain heap arrays, for free(). */
#ifndef PZI_CORE_ARRAY_H
#define PZI_CORE_ARRAY_H

#include <stddef.h>

#define PZI_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PZI_MIN(a, b) ((a) < (b) ? (a) : (b))
#define PZI_MAX(a, b) ((a) > (b) ? (a) : (b))

/* All return NULL only on failure, even for no elements. */
void *pzi_array_new(size_t count, size_t size); /* zeroed */
void *pzi_array_copy(const void *array, size_t count, size_t size);

/* Makes room for `needed` elements, by doubling. On failure the old array is still the caller's. */
void *pzi_array_grow(void *array, size_t *capacity, size_t needed, size_t size);

/* Orders two uint64_t, for qsort(). */
int pzi_compare_keys(const void *a, const void *b);

#endif
