/* Unit cubes in isometric SVG. The axes are right-handed: z points up, x to the right and towards
 * the viewer, y to the right and away. So the faces in sight are +z, -y (left) and +x (right).
 * The viewer stands a little off the diagonal, along which one cube would hide another exactly. */
#ifndef PZI_GRID_ISOMETRIC_H
#define PZI_GRID_ISOMETRIC_H

#include "core/writer.h"

/* Where a box of cells lies in a picture. Sizes are in pixels. */
typedef struct pzi_isometric {
    int32_t low[3], high[3]; /* the box's first and last cell */
    int across[2], down[3];  /* how far a step along each axis goes right, and up or down */
    int width, height;       /* of the box's outline */
    int left, top;           /* its corner in the picture: 0 until the caller moves it */
} pzi_isometric;

typedef struct pzi_drawn_cube {
    int32_t at[3];
    int32_t group;   /* cubes of one group are outlined as one body */
    uint32_t colour; /* of the top face; the sides are darker */
} pzi_drawn_cube;

/* A view of the cells from `low` to `high` inclusive, with edges about `edge` (4 or more) long. */
pzi_isometric pzi_isometric_view(const int32_t low[3], const int32_t high[3], int edge);

/* Projects a point given in half cells: cell x runs from 2x to 2x + 2, with its middle at 2x + 1.
 */
void pzi_isometric_point(const pzi_isometric *view, const int32_t halves[3], int *x, int *y);

/* Draws the box's floor as a pale grid. Draw it first. */
void pzi_isometric_floor(pzi_writer *writer, const pzi_isometric *view);

/* Sorts cubes, which are in distinct cells, from back to front, and draws them. */
void pzi_isometric_cubes(pzi_writer *writer, const pzi_isometric *view, pzi_drawn_cube *cubes,
                         size_t count);

#endif
