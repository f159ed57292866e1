/* Reading stickers, for the reader that also takes moves. */
#ifndef PZI_CUBE_TEXT_STICKERS_H
#define PZI_CUBE_TEXT_STICKERS_H

#include <libpuzzle/cube.h>

#include "core/span.h"

/* As pzl_cube_from_stickers(). Only on success does it set `found`, to stickers or symbols. */
pzl_status pzi_cube_read_stickers(pzi_span text, pzl_cube *out, pzl_cube_notation *found,
                                  pzl_error **error);

#endif
