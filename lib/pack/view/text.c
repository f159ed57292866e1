/* A solution as text: the layers side by side as in a problem's drawing, with a label in each cell;
 * then a key to the labels if it is needed, and the order of building. */
#include <stdio.h>
#include <string.h>

#include "core/array.h"
#include "core/picture.h"
#include "pack/view/scene.h"

enum { PAGE_WIDTH = 100 };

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

static void write_layers(page *out) {
    const pzi_cell size = out->scene->figure.size;
    const size_t layer_width = (size_t)size.x * (out->scene->label_width + 1) + 2;
    const int32_t per_band = (int32_t)PZI_MAX(PAGE_WIDTH / layer_width, 1);
    if (size.z > 1) pzi_write(out->writer, "Layers from top to bottom, seen from above:\n");
    for (int32_t top = size.z - 1; top >= 0; top -= per_band) {
        if (top < size.z - 1) pzi_write(out->writer, "---\n");
        write_band(out, top, PZI_MAX(top - per_band + 1, 0));
    }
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

void pzi_scene_write_text(const pzi_scene *scene, pzl_format format, pzi_writer *writer) {
    write_layers(&(page){scene, format, writer, 0});
    if (scene->relabelled) write_key(scene, writer);
    if (scene->steps && scene->bodies.count > 1) write_order(scene, writer);
}
