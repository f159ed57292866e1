#include "core/picture.h"

#include "core/array.h"

uint32_t pzi_palette(size_t index) {
    static const uint32_t colours[] = {0xE04848, 0xF5922F, 0xF7D633, 0x48B058, 0x3F82DB, 0x9A5CC6,
                                       0x35C4C9, 0xF291C0, 0xA0703F, 0xB4DC5A, 0x2F4B8F, 0x9AA3AD,
                                       0x1F7A68, 0x9E2A55, 0xF0CFA0, 0xA9C8F5};
    /* Later rounds reuse the hues, paler or darker. */
    static const uint32_t shades[] = {100, 145, 65, 120};
    const size_t round = index / PZI_COUNT_OF(colours);
    return pzi_colour_shade(colours[index % PZI_COUNT_OF(colours)],
                            shades[round % PZI_COUNT_OF(shades)]);
}

uint32_t pzi_colour_shade(uint32_t colour, uint32_t percent) {
    uint32_t shaded = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const uint32_t level = colour >> shift & 0xFF;
        shaded |= (percent <= 100 ? level * percent / 100
                                  : level + (0xFF - level) * (percent - 100) / 100)
                  << shift;
    }
    return shaded;
}

uint32_t pzi_colour_ink(uint32_t background) {
    const uint32_t luma =
        (299 * (background >> 16) + 587 * (background >> 8 & 0xFF) + 114 * (background & 0xFF));
    return luma > 135000 ? 0x000000 : 0xFFFFFF;
}

void pzi_ansi_begin(pzi_writer *writer, pzl_format format, uint32_t background) {
    if (format != PZL_FORMAT_ANSI) return;
    pzi_writef(writer, "\033[%d;48;2;%u;%u;%um", pzi_colour_ink(background) ? 97 : 30,
               background >> 16, background >> 8 & 0xFF, background & 0xFF);
}

void pzi_ansi_end(pzi_writer *writer, pzl_format format) {
    if (format == PZL_FORMAT_ANSI) pzi_write(writer, "\033[0m");
}

void pzi_svg_begin(pzi_writer *writer, int width, int height, const char *title) {
    pzi_writef(writer,
               "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
               "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\">\n<title>",
               width, height, width, height);
    pzi_write_xml_text(writer, title);
    pzi_write(writer, "</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
}

void pzi_svg_tile(pzi_writer *writer, int x, int y, int width, int height, int radius,
                  uint32_t colour) {
    pzi_writef(writer,
               "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\" fill=\"#%06x\"/>\n", x,
               y, width, height, radius, colour);
}

void pzi_svg_label(pzi_writer *writer, int x, int y, int size, uint32_t colour, const char *text) {
    /* Not every viewer knows dominant-baseline, so the baseline is lowered by hand. */
    pzi_writef(writer,
               "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"#%06x\" text-anchor=\"middle\">", x,
               y + (size * 36 + 50) / 100, size, colour);
    pzi_write_xml_text(writer, text);
    pzi_write(writer, "</text>\n");
}

void pzi_svg_end(pzi_writer *writer) { pzi_write(writer, "</svg>\n"); }
