/* Cubes are painted from back to front, so nearer ones cover what they hide. Faces that touch
 * another cube are left out. An edge is faint where a body's surface runs on flat, and bold where
 * it bends or ends. */
#include "grid/isometric.h"

#include <stdlib.h>

#include "core/picture.h"

typedef struct scene {
    pzi_writer *writer;
    const pzi_isometric *view;
    const pzi_drawn_cube *cubes;
    size_t count;
} scene;

/* Along each axis: the way to the viewer, and how light the face on that side is. */
static const int32_t toward_viewer[3] = {1, -1, 1};
static const uint32_t face_shades[3] = {76, 94, 118};

pzi_isometric pzi_isometric_view(const int32_t low[3], const int32_t high[3], int edge) {
    /* Turned by 35 degrees and seen from 25 degrees above. */
    pzi_isometric view = {.across = {(edge * 90 + 50) / 100, (edge * 63 + 50) / 100},
                          .down = {(edge * 27 + 50) / 100, (edge * 38 + 50) / 100, edge}};
    for (int axis = 0; axis < 3; axis++) {
        view.low[axis] = low[axis];
        view.high[axis] = high[axis];
        const int cells = high[axis] - low[axis] + 1;
        if (axis < 2) view.width += cells * view.across[axis];
        view.height += cells * view.down[axis];
    }
    return view;
}

void pzi_isometric_point(const pzi_isometric *view, const int32_t halves[3], int *x, int *y) {
    const int along_x = halves[0] - 2 * view->low[0];
    const int along_y = halves[1] - 2 * view->low[1];
    const int from_back = 2 * (view->high[1] + 1) - halves[1];
    const int from_top = 2 * (view->high[2] + 1) - halves[2];
    *x = view->left + (along_x * view->across[0] + along_y * view->across[1]) / 2;
    *y = view->top +
         (along_x * view->down[0] + from_back * view->down[1] + from_top * view->down[2]) / 2;
}

/* One path command that ends at a corner of the grid. */
static void write_corner(pzi_writer *writer, const pzi_isometric *view, char command,
                         const int32_t corner[3]) {
    int x = 0;
    int y = 0;
    pzi_isometric_point(view, (int32_t[3]){2 * corner[0], 2 * corner[1], 2 * corner[2]}, &x, &y);
    pzi_writef(writer, "%c%d %d", command, x, y);
}

void pzi_isometric_floor(pzi_writer *writer, const pzi_isometric *view) {
    pzi_write(writer, "<path fill=\"none\" stroke=\"#c4c9d0\" d=\"");
    for (int axis = 0; axis < 2; axis++) {
        for (int32_t line = view->low[axis]; line <= view->high[axis] + 1; line++) {
            int32_t corner[3] = {view->low[0], view->low[1], view->low[2]};
            corner[axis] = line;
            write_corner(writer, view, 'M', corner);
            corner[1 - axis] = view->high[1 - axis] + 1;
            write_corner(writer, view, 'L', corner);
        }
    }
    pzi_write(writer, "\"/>\n");
}

/* A cube can be hidden only by one that is no farther along every axis. */
static int compare_nearness(const void *left, const void *right) {
    const int32_t *a = ((const pzi_drawn_cube *)left)->at;
    const int32_t *b = ((const pzi_drawn_cube *)right)->at;
    for (int axis = 2; axis >= 0; axis--) {
        if (a[axis] != b[axis]) return (a[axis] < b[axis] ? -1 : 1) * toward_viewer[axis];
    }
    return 0;
}

static const pzi_drawn_cube *neighbour(const scene *all, const pzi_drawn_cube *cube, int axis,
                                       int32_t step) {
    pzi_drawn_cube sought = *cube;
    sought.at[axis] += step;
    return bsearch(&sought, all->cubes, all->count, sizeof sought, compare_nearness);
}

static bool face_shows(const scene *all, const pzi_drawn_cube *cube, int axis) {
    return neighbour(all, cube, axis, toward_viewer[axis]) == NULL;
}

/* Corner `number`, counted round the face that the viewer sees along `axis`. */
static void write_face_corner(const scene *all, const pzi_drawn_cube *cube, int axis, int number,
                              char command) {
    int32_t corner[3] = {cube->at[0], cube->at[1], cube->at[2]};
    corner[axis] += toward_viewer[axis] > 0;
    corner[(axis + 1) % 3] += (number + 1) >> 1 & 1;
    corner[(axis + 2) % 3] += number >> 1 & 1;
    write_corner(all->writer, all->view, command, corner);
}

/* Whether the surface runs on flat past the edge from corner `number` to the next. */
static bool runs_on(const scene *all, const pzi_drawn_cube *cube, int axis, int number) {
    const int across = (axis + 2 - number % 2) % 3;
    const pzi_drawn_cube *next = neighbour(all, cube, across, number == 1 || number == 2 ? 1 : -1);
    return next && next->group == cube->group && face_shows(all, next, axis);
}

static void draw_face(const scene *all, const pzi_drawn_cube *cube, int axis) {
    const uint32_t fill = pzi_colour_shade(cube->colour, face_shades[axis]);
    pzi_writef(all->writer, "<path fill=\"#%06x\" stroke=\"#%06x\" d=\"", fill,
               pzi_colour_shade(fill, 78));
    for (int number = 0; number < 4; number++) {
        write_face_corner(all, cube, axis, number, number ? 'L' : 'M');
    }
    pzi_write(all->writer, "Z\"/>");
}

static void draw_cube(const scene *all, const pzi_drawn_cube *cube) {
    bool shows[3];
    for (int axis = 0; axis < 3; axis++) {
        shows[axis] = face_shows(all, cube, axis);
        if (shows[axis]) draw_face(all, cube, axis);
    }
    bool outlined = false;
    for (int edge = 0; edge < 12; edge++) {
        const int axis = edge / 4;
        if (!shows[axis] || runs_on(all, cube, axis, edge % 4)) continue;
        if (!outlined) {
            pzi_writef(all->writer, "<path stroke=\"#%06x\" stroke-width=\"%s\" d=\"",
                       pzi_colour_shade(cube->colour, 30), all->view->down[2] < 16 ? "1" : "1.6");
        }
        outlined = true;
        write_face_corner(all, cube, axis, edge % 4, 'M');
        write_face_corner(all, cube, axis, edge % 4 + 1, 'L');
    }
    if (outlined) pzi_write(all->writer, "\"/>\n");
}

void pzi_isometric_cubes(pzi_writer *writer, const pzi_isometric *view, pzi_drawn_cube *cubes,
                         size_t count) {
    if (count == 0) return;
    qsort(cubes, count, sizeof *cubes, compare_nearness);
    const scene all = {writer, view, cubes, count};
    pzi_write(writer, "<g stroke-linejoin=\"round\" stroke-linecap=\"round\">\n");
    for (size_t i = 0; i < count && !writer->failed; i++) draw_cube(&all, &cubes[i]);
    pzi_write(writer, "</g>\n");
}
