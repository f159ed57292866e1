/* The colours and the frame that all families' pictures share. A colour is 0xRRGGBB. */
#ifndef PZI_CORE_PICTURE_H
#define PZI_CORE_PICTURE_H

#include "core/writer.h"

/* Well-separated colours. The first six are red, orange, yellow, green, blue and purple. */
uint32_t pzi_palette(size_t index);
/* Darker below 100 percent, paler above; 200 is white. */
uint32_t pzi_colour_shade(uint32_t colour, uint32_t percent);
/* Black or white, whichever reads better on `background`. */
uint32_t pzi_colour_ink(uint32_t background);

/* Terminal text on a coloured ground. Both write nothing unless the format is PZL_FORMAT_ANSI. */
void pzi_ansi_begin(pzi_writer *writer, pzl_format format, uint32_t background);
void pzi_ansi_end(pzi_writer *writer, pzl_format format);

/* Opens a picture with a white ground and a sans-serif font. The title is escaped. */
void pzi_svg_begin(pzi_writer *writer, int width, int height, const char *title);
/* A filled rectangle with rounded corners. */
void pzi_svg_tile(pzi_writer *writer, int x, int y, int width, int height, int radius,
                  uint32_t colour);
/* Escaped text, centred on (x, y). */
void pzi_svg_label(pzi_writer *writer, int x, int y, int size, uint32_t colour, const char *text);
void pzi_svg_end(pzi_writer *writer);

#endif
