/* The `libpuzzle latin` format, which holds every rule of a square. */
#ifndef PZI_LATIN_TEXT_KEYWORDS_H
#define PZI_LATIN_TEXT_KEYWORDS_H

#include "core/text.h"
#include "latin/model.h"

/* Moves to the format's first line, which a title may precede. False if the text has none. */
bool pzi_latin_find_keywords(pzi_lines *lines);

/* Reads from that line on. `*latin` is the caller's to free, after a failure too. */
pzl_status pzi_latin_read_keywords(pzi_lines lines, pzl_latin **latin, pzl_error **error);

#endif
