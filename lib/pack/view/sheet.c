/* A row is as high as its highest panel, and a panel wider than the page has a row to itself. */
#include "pack/view/sheet.h"

#include <string.h>

#include "core/array.h"
#include "core/picture.h"

enum { MARGIN = 24, GAP = 20, PAGE_WIDTH = 900 };

void pzi_sheet_write(pzi_writer *writer, const char *title,
                     void (*draw)(pzi_sheet *sheet, void *subject), void *subject) {
    const pzi_sheet blank = {.width = MARGIN, .height = MARGIN - GAP};
    pzi_sheet sheet = blank;
    draw(&sheet, subject);
    pzi_svg_begin(writer, sheet.width + MARGIN, sheet.height + MARGIN, title);
    sheet = blank;
    sheet.writer = writer;
    draw(&sheet, subject);
    pzi_svg_end(writer);
}

void pzi_sheet_break(pzi_sheet *sheet) { sheet->next_left = 0; }

void pzi_sheet_keep_together(pzi_sheet *sheet, int count, int width) {
    if (sheet->next_left + (int64_t)count * (width + GAP) - GAP > PAGE_WIDTH)
        pzi_sheet_break(sheet);
}

bool pzi_sheet_panel(pzi_sheet *sheet, int width, int height) {
    if (sheet->next_left == 0 || sheet->next_left + width > PAGE_WIDTH) {
        sheet->next_left = MARGIN;
        sheet->top = sheet->height + GAP;
    }
    sheet->left = sheet->next_left;
    sheet->next_left += width + GAP;
    sheet->width = PZI_MAX(sheet->width, sheet->left + width);
    sheet->height = PZI_MAX(sheet->height, sheet->top + height);
    return sheet->writer && !sheet->writer->failed;
}

int pzi_sheet_text_width(const char *text, int size) { return (int)strlen(text) * size * 13 / 20; }

void pzi_sheet_line(pzi_sheet *sheet, bool heading, const char *text) {
    const int size = heading ? 16 : 14;
    pzi_sheet_break(sheet);
    if (pzi_sheet_panel(sheet, pzi_sheet_text_width(text, size), heading ? size - 4 : 0)) {
        pzi_writef(sheet->writer, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"#%06x\"%s>",
                   sheet->left, sheet->top + size - (heading ? 0 : 6), size, PZI_SHEET_INK,
                   heading ? " font-weight=\"bold\"" : "");
        pzi_write_xml_text(sheet->writer, text);
        pzi_write(sheet->writer, "</text>\n");
    }
    pzi_sheet_break(sheet);
}

int pzi_sheet_edge(int room, int32_t cells, int least, int most) {
    const int edge = PZI_MAX(room / cells, least);
    return PZI_MIN(edge, most);
}

pzi_isometric pzi_sheet_view(pzi_cell size, int edge) {
    return pzi_isometric_view((int32_t[3]){0, 0, 0},
                              (int32_t[3]){size.x - 1, size.y - 1, size.z - 1}, edge);
}
