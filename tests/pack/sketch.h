/* Problems from one-line sketches: `#` is a cell, `+` an optional one and `.` a gap; `/` starts a
 * row and `|` a layer. */
#ifndef TESTS_PACK_SKETCH_H
#define TESTS_PACK_SKETCH_H

#include "support/support.h"

enum { SKETCH_MAX_CELLS = 256 };

typedef struct sketch {
    int32_t cells[3 * SKETCH_MAX_CELLS];
    int32_t optional[SKETCH_MAX_CELLS];
    size_t count;
} sketch;

sketch sketch_of(const char *text);
pzl_pack *sketch_target(const char *text);
/* A box with no pieces. */
pzl_pack *sketch_box(int32_t x, int32_t y, int32_t z);
void sketch_piece(pzl_pack *pack, const char *name, const char *text, size_t min, size_t max);
void sketch_placed(pzl_pack *pack, size_t piece, const char *text);
/* The Soma cube, with pieces A to G. */
pzl_pack *sketch_soma(void);

/* Frees the problem, and returns its first solution for pzl_solution_free(). */
pzl_solution *sketch_solve(pzl_pack *pack);

#endif
