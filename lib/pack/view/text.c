/* A solution as text: the layers side by side as in a problem's drawing, with a label in each cell;
 * then a key to the labels and the cubes' colours if they are needed, and the order of building or
 * the moves. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/picture.h"
#include "pack/formats/letter_rows.h"
#include "pack/view/phrases.h"
#include "pack/view/writers.h"

enum { PAGE_WIDTH = 100, UNCOLOURED = 0xC8CCD2 };

typedef struct page {
    const pzi_scene *scene;
    pzl_format format;
    pzi_writer *writer;
    size_t owed_spaces; /* written only if something follows on the line */
} page;

static void write_mark(page *out, const char *mark, size_t width) {
    pzi_write_repeated(out->writer, ' ', out->owed_spaces);
    pzi_write(out->writer, mark);
    out->owed_spaces = width - strlen(mark);
}

static void write_cell(page *out, pzi_cell place) {
    const size_t width = out->scene->label_width + 1;
    const int32_t body = pzi_figure_body_at(&out->scene->figure, place);
    if (body == PZI_OUTSIDE) {
        out->owed_spaces += width;
    } else if (body == PZI_EMPTY) {
        write_mark(out, ".", width);
    } else if (out->format == PZL_FORMAT_TEXT) {
        write_mark(out, out->scene->looks[body].label, width);
    } else {
        write_mark(out, "", 0);
        pzi_ansi_begin(out->writer, out->format, out->scene->looks[body].colour);
        write_mark(out, out->scene->looks[body].label, width);
        write_mark(out, "", 0);
        pzi_ansi_end(out->writer, out->format);
    }
}

/* The layers from `top` down to `bottom`. */
static void write_band(page *out, int32_t top, int32_t bottom) {
    const pzi_cell size = out->scene->figure.size;
    for (int32_t y = size.y - 1; y >= 0 && !out->writer->failed; y--) {
        for (int32_t z = top; z >= bottom; z--) {
            if (z < top) write_mark(out, "|", 2);
            for (int32_t x = 0; x < size.x; x++) write_cell(out, (pzi_cell){x, y, z});
        }
        pzi_write_char(out->writer, '\n');
        out->owed_spaces = 0;
    }
}

static bool has_two_cells_in_a_row(const pzi_figure *figure) {
    for (int32_t y = 0; y < figure->size.y; y++) {
        int32_t cells = 0;
        for (int32_t x = 0; x < figure->size.x; x++)
            cells += pzi_figure_cell_at(figure, (pzi_cell){x, y, 0}) >= 0;
        if (cells > 1) return true;
    }
    return false;
}

/* Whether a reader could take a flat solution for something else: 0 for a gap, a row of words for a
 * title, a change of case for a slip, or a lone label for a row of cells. */
static bool needs_heading(const pzi_scene *scene) {
    pzi_letter_cases cases = {0};
    for (size_t b = 0; b < scene->bodies.count; b++) {
        const char *label = scene->looks[b].label;
        pzi_letter_cases_add(&cases, pzi_span_of(label));
        if (strcmp(label, "0") == 0 || cases.capitals & cases.smalls) return true;
        for (; label[0]; label++) {
            if (pzi_is_letter((unsigned char)label[0]) && label[1] >= 'a') return true;
        }
    }
    return scene->label_width > 1 && !has_two_cells_in_a_row(&scene->figure);
}

static void write_layers(page *out, bool headed) {
    const pzi_cell size = out->scene->figure.size;
    const size_t layer_width = (size_t)size.x * (out->scene->label_width + 1) + 2;
    const int32_t per_band = (int32_t)PZI_MAX(PAGE_WIDTH / layer_width, 1);
    if (headed && size.z > 1)
        pzi_write(out->writer, "Layers from top to bottom, seen from above:\n");
    if (headed && size.z == 1 && needs_heading(out->scene))
        pzi_write(out->writer, PZI_FLAT_HEADING "\n");
    for (int32_t top = size.z - 1; top >= 0; top -= per_band) {
        if (top < size.z - 1) pzi_write(out->writer, "---\n");
        write_band(out, top, PZI_MAX(top - per_band + 1, 0));
    }
}

/* False if memory runs out. */
static bool draw(const pzi_scene *scene, bool headed, pzl_format format, pzi_writer *writer) {
    if (scene->pack->grid != PZL_GRID_CUBES)
        return pzi_grid_write_layers(scene, headed, format, writer);
    write_layers(&(page){scene, format, writer, 0}, headed);
    return true;
}

/* The same drawing, as if all cubes of one colour were a body. False if memory runs out. */
static bool draw_colours(const pzi_scene *scene, pzl_format format, pzi_writer *writer) {
    const pzl_pack *pack = scene->pack;
    int32_t *colour_of = pzi_array_new(pack->target.count, sizeof *colour_of);
    if (!colour_of) return false;
    pzi_look looks[PZL_PACK_MAX_COLOUR + 1] = {{UNCOLOURED, "#"}};
    pzi_scene coloured = {.pack = pack,
                          .bodies.body_of = colour_of,
                          .figure = pzi_figure_of(&pack->target, colour_of, true),
                          .looks = looks,
                          .label_width = scene->label_width};
    for (size_t cell = 0; cell < pack->target.count; cell++) {
        const int32_t colour = scene->cube_colours[cell];
        colour_of[cell] = scene->bodies.body_of[cell] == PZI_EMPTY ? PZI_EMPTY : colour;
        if (colour_of[cell] <= 0) continue;
        looks[colour].colour = pzi_pack_rgb(pack, colour);
        snprintf(looks[colour].label, PZI_LABEL_SIZE, "%d", colour);
        coloured.label_width = PZI_MAX(coloured.label_width, strlen(looks[colour].label));
    }
    pzi_write(writer, "Colours of the pieces, with # for none:\n");
    const bool has_room = draw(&coloured, false, format, writer);
    free(colour_of);
    return has_room;
}

static void write_key(const pzi_scene *scene, pzi_writer *writer) {
    for (size_t piece = 0; piece < scene->pack->piece_count; piece++) {
        if (pzi_bodies_copies(&scene->bodies, piece) == 0) continue;
        char label[PZI_LABEL_SIZE];
        pzi_scene_piece_label(scene, piece, label);
        pzi_writef(writer, "%s: %s\n", label, scene->pack->pieces[piece].name);
    }
}

static void write_order(const pzi_scene *scene, pzi_writer *writer) {
    static const char heading[] = "Order:";
    size_t column = sizeof heading - 1;
    pzi_write(writer, heading);
    for (size_t i = 0; i < scene->bodies.count; i++) {
        const pzi_step *step = &scene->steps[i];
        char entry[2 * PZI_LABEL_SIZE];
        snprintf(entry, sizeof entry, step->way == PZI_FROM_ABOVE ? "%s" : "%s (%s)",
                 scene->looks[step->body].label, pzi_way_name(step->way));
        const size_t width = strlen(entry) + 2;
        if (column + width > PAGE_WIDTH) {
            column = sizeof heading - 1;
            pzi_writef(writer, "\n%*s", (int)column, "");
        }
        pzi_writef(writer, " %s%s", entry, i + 1 < scene->bodies.count ? "," : "");
        column += width;
    }
    pzi_write_char(writer, '\n');
}

/* Wraps some text, which starts in column `indent`. */
static void write_paragraph(pzi_writer *writer, size_t indent, const char *text) {
    while (*text) {
        const size_t length = pzi_line_length(text, PAGE_WIDTH - indent);
        pzi_write_bytes(writer, text, length);
        pzi_write_char(writer, '\n');
        text += length + (text[length] == ' ');
        if (*text) pzi_write_repeated(writer, ' ', indent);
    }
}

static void write_numbered(pzi_writer *writer, size_t number, size_t last, const char *text) {
    int width = 3;
    for (; last >= 10; last /= 10) width++;
    pzi_writef(writer, "%*zu. ", width, number);
    write_paragraph(writer, (size_t)width + 2, text);
}

static void write_moves(const pzi_procedure *procedure, pzi_writer *writer) {
    const size_t count = procedure->count;
    pzi_cell offsets[PZL_DISASSEMBLY_MAX_PIECES] = {{0}};
    pzi_phrase phrase;
    pzi_writef(writer,
               "Hold it as drawn, with the last row at the front, and turn nothing.%s%s\nTo take "
               "it apart:\n",
               procedure->scene->pack->grid == PZL_GRID_CUBES ? " " : "\n",
               pzi_say_unit(procedure->scene));
    for (size_t i = 0; i < count && !writer->failed; i++) {
        const pzi_shown_move *move = &procedure->moves[i];
        write_numbered(writer, i + 1, count, pzi_say_move(&phrase, procedure->scene, move));
        pzi_shift_bodies(offsets, move, 1);
    }
    if (procedure->verdict == PZI_LOCKED) return;
    pzi_write(writer, "To build it:\n");
    for (size_t i = count; i-- > 0 && !writer->failed;) {
        const pzi_shown_move *move = &procedure->moves[i];
        write_numbered(writer, count - i, count,
                       pzi_say_move_undone(&phrase, procedure->scene, move, offsets));
        pzi_shift_bodies(offsets, move, -1);
    }
}

bool pzi_packing_write_text(const pzi_procedure *procedure, pzl_format format, pzi_writer *writer) {
    const pzi_scene *scene = procedure->scene;
    if (!draw(scene, true, format, writer)) return false;
    if (scene->relabelled) write_key(scene, writer);
    if (scene->cube_colours && !draw_colours(scene, format, writer)) return false;
    if (procedure->verdict != PZI_ONE_BY_ONE) {
        pzi_phrase phrase;
        write_paragraph(writer, 0, pzi_say_verdict(&phrase, procedure));
        if (procedure->count > 0) write_moves(procedure, writer);
    } else if (scene->steps && scene->bodies.count > 1) {
        write_order(scene, writer);
    }
    return true;
}
