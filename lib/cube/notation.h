/* What the readers of moves and of stickers share. */
#ifndef PZI_CUBE_NOTATION_H
#define PZI_CUBE_NOTATION_H

#include "core/text.h"

/* Moves past the first line that is not blank, if that is a title with something below it. */
void pzi_cube_skip_title(pzi_lines *lines);

#endif
