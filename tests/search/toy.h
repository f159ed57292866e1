/* A puzzle-free engine for testing the search handle: a ragged tree grown from a seed, in which
 * every node at full depth is a solution, given as its path. */
#ifndef TESTS_SEARCH_TOY_H
#define TESTS_SEARCH_TOY_H

#include "support/support.h"

enum { TOY_MAX_DEPTH = 48 };

typedef struct toy {
    uint64_t seed;
    uint32_t depth;
    uint32_t least_children;
    uint32_t most_children;
    uint64_t planning_nodes;
    size_t walker_bytes;
    uint64_t factor;  /* 0 for none */
    uint64_t fail_at; /* each walker fails once at this node; 0 for never */
} toy;

pzl_search *toy_search(toy shape);
/* By plain recursion. */
uint64_t toy_solutions(toy shape);

void set_option(pzl_search *search, pzl_key key, int64_t value);
int64_t get_integer(const pzl_search *search, pzl_key key);
double get_real(const pzl_search *search, pzl_key key);

#define SMALL_TOY ((toy){.seed = 1, .depth = 6, .least_children = 1, .most_children = 4})
#define MEDIUM_TOY ((toy){.seed = 2, .depth = 11, .least_children = 1, .most_children = 5})
#define ENDLESS_TOY ((toy){.seed = 3, .depth = 40, .least_children = 2, .most_children = 4})

#endif
