/* Arguments for random calls: mostly plausible, now and then NULL or far out of range. Every array
 * and text is a block of exactly its size, so that the sanitizer sees any access past it. */
#ifndef TESTS_FAULTS_ARGUMENTS_H
#define TESTS_FAULTS_ARGUMENTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

void seed_arguments(uint64_t seed);
/* Frees all the blocks that have been handed out. */
void drop_arguments(void);

uint32_t below(uint32_t bound);
bool rarely(void);
#define OR_NULL(pointer) (rarely() ? NULL : (pointer))

/* Usually below `bound`. */
int32_t some_number(uint32_t bound);
size_t some_size(uint32_t bound);
double some_real(double usual);

/* Any of these may be NULL. */
void *some_room(size_t bytes);
int32_t *some_numbers(size_t count, uint32_t bound);
const int32_t *some_cells(size_t count);
/* A text of any family, perhaps cut short or with a byte changed; usually of the one asked for. */
typedef enum topic { OF_LATIN, OF_PACK, OF_ASSEMBLY, OF_SNAKE, OF_CUBE, OF_COVER, TOPICS } topic;
const char *some_text(topic usual, size_t *length);
const char *some_name(void);

#endif
