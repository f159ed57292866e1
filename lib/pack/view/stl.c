/* A body is shrunk by half the clearance on every side. Along each axis space is cut into slabs:
 * slab 2i + 1 is the core of cell i, and slab 2i the thin seam between cells i - 1 and i. A box of
 * that finer grid is solid when every cell that it overlaps belongs to the body, and the surface is
 * made of the faces between solid boxes and the others.
 *
 * A solid seam implies solid boxes on both its sides, so two solid boxes never meet at just an edge
 * or a corner. The surface is therefore a closed manifold, even where the body touches itself. */
#include "pack/view/stl.h"

#include "core/array.h"

typedef struct mesh {
    pzi_writer *writer;
    double size, clearance;
    int64_t shift[3]; /* in cells */
} mesh;

/* Bit x + 3y + 9z: the cell at (x - 1, y - 1, z - 1) from `place` belongs to the body too. */
static uint32_t surroundings(const pzi_figure *figure, pzi_cell place, int32_t body) {
    uint32_t bits = 0;
    for (int32_t i = 0; i < 27; i++) {
        const pzi_cell step = {i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1};
        bits |= (uint32_t)(pzi_figure_body_at(figure, pzi_cell_add(place, step)) == body) << i;
    }
    return bits;
}

/* `slabs` count from the seam below the middle cell, and go up to 3. */
static bool is_solid(uint32_t around, const int slabs[3]) {
    for (int corner = 0; corner < 8; corner++) {
        int bit = 0;
        for (int axis = 2; axis >= 0; axis--) {
            bit = 3 * bit + (slabs[axis] + 1 + (corner >> axis & 1)) / 2;
        }
        if (!(around >> bit & 1)) return false;
    }
    return true;
}

/* The point where three slabs begin. The first core begins at 0, so a figure rests on the bed. */
static void write_vertex(const mesh *out, const int64_t slabs[3]) {
    pzi_write(out->writer, "vertex");
    for (int axis = 0; axis < 3; axis++) {
        const int64_t cell = out->shift[axis] + slabs[axis] / 2;
        pzi_write_char(out->writer, ' ');
        pzi_write_real(out->writer,
                       (double)cell * out->size - (slabs[axis] % 2 ? 0 : out->clearance), 6);
    }
    pzi_write_char(out->writer, '\n');
}

/* Two triangles, anticlockwise seen from outside. */
static void write_face(const mesh *out, const int64_t box[3], int axis, int sign) {
    static const int triangles[2][3][2] = {{{0, 0}, {1, 0}, {1, 1}}, {{0, 0}, {1, 1}, {0, 1}}};
    for (int t = 0; t < 2; t++) {
        pzi_writef(out->writer, "facet normal %d %d %d\nouter loop\n", (axis == 0) * sign,
                   (axis == 1) * sign, (axis == 2) * sign);
        for (int v = 0; v < 3; v++) {
            int64_t corner[3] = {box[0], box[1], box[2]};
            corner[axis] += sign > 0;
            corner[(axis + 1) % 3] += triangles[t][v][sign < 0];
            corner[(axis + 2) % 3] += triangles[t][v][sign > 0];
            write_vertex(out, corner);
        }
        pzi_write(out->writer, "endloop\nendfacet\n");
    }
}

/* A cell answers for its core and for the seams above it. */
static void write_cell(const mesh *out, pzi_cell place, uint32_t around) {
    for (int part = 0; part < 8; part++) {
        const int slabs[3] = {1 + (part & 1), 1 + (part >> 1 & 1), 1 + (part >> 2)};
        if (!is_solid(around, slabs)) continue;
        const int64_t box[3] = {2 * place.x + slabs[0], 2 * place.y + slabs[1],
                                2 * place.z + slabs[2]};
        for (int direction = 0; direction < PZI_DIRECTIONS; direction++) {
            const int sign = direction % 2 ? -1 : 1;
            int beyond[3] = {slabs[0], slabs[1], slabs[2]};
            beyond[direction / 2] += sign;
            if (!is_solid(around, beyond)) write_face(out, box, direction / 2, sign);
        }
    }
}

static void write_bodies(const mesh *out, const pzi_figure *figure) {
    for (size_t cell = 0; cell < figure->shape->count && !out->writer->failed; cell++) {
        const int32_t body = pzi_figure_body(figure, cell);
        const pzi_cell place = pzi_figure_place(figure, cell);
        if (body != PZI_EMPTY) write_cell(out, place, surroundings(figure, place, body));
    }
}

void pzi_stl_write_figure(pzi_writer *writer, const pzi_figure *figure, double size,
                          double clearance) {
    pzi_write(writer, "solid libpuzzle\n");
    write_bodies(&(mesh){writer, size, clearance, {0}}, figure);
    pzi_write(writer, "endsolid libpuzzle\n");
}

/* A range may allow more copies than could ever be in the target together. */
static size_t copies_to_print(const pzl_pack *pack, const pzi_piece *piece) {
    const size_t room = PZI_MAX(pack->target.count / piece->shape.count, piece->min_copies);
    return PZI_MIN(piece->max_copies, room);
}

/* A width, in cells, at which the rows of pieces make about a square. */
static int64_t bed_width(const pzl_pack *pack) {
    int64_t area = 0;
    for (size_t p = 0; p < pack->piece_count; p++) {
        const pzi_cell size = pzi_figure_of(&pack->pieces[p].shape, NULL, true).size;
        area += (int64_t)copies_to_print(pack, &pack->pieces[p]) * (size.x + 1) * (size.y + 1);
    }
    int64_t width = 1;
    while (width * width < area) width++;
    return width;
}

static void write_all_pieces(mesh *out, const pzl_pack *pack) {
    const int64_t width = bed_width(pack);
    int32_t row_depth = 0;
    for (size_t p = 0; p < pack->piece_count; p++) {
        const pzi_figure figure = pzi_figure_of(&pack->pieces[p].shape, NULL, true);
        const size_t copies = copies_to_print(pack, &pack->pieces[p]);
        for (size_t copy = 0; copy < copies && !out->writer->failed; copy++) {
            if (out->shift[0] > 0 && out->shift[0] + figure.size.x > width) {
                out->shift[0] = 0;
                out->shift[1] += row_depth + 1;
                row_depth = 0;
            }
            write_bodies(out, &figure);
            out->shift[0] += figure.size.x + 1;
            row_depth = PZI_MAX(row_depth, figure.size.y);
        }
    }
}

void pzi_stl_write_pieces(pzi_writer *writer, const pzl_pack *pack, size_t piece, double size,
                          double clearance) {
    if (piece != PZL_STL_ALL_PIECES) {
        const pzi_figure figure = pzi_figure_of(&pack->pieces[piece].shape, NULL, true);
        pzi_stl_write_figure(writer, &figure, size, clearance);
        return;
    }
    pzi_write(writer, "solid libpuzzle\n");
    write_all_pieces(&(mesh){writer, size, clearance, {0}}, pack);
    pzi_write(writer, "endsolid libpuzzle\n");
}
