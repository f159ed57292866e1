/* The stored forms of a packing problem. A reader may leave a problem in `*out` when it fails; its
 * caller frees that. */
#ifndef PZI_PACK_FORMATS_H
#define PZI_PACK_FORMATS_H

#include "core/text.h"
#include "core/writer.h"
#include "pack/model.h"

/* The latest. Version 2 added groups, weights, sticks, burrs and grids. */
enum { PZI_PACK_TEXT_VERSION = 2 };

/* The word for each pzl_pack_freedom. */
extern const char *const pzi_freedom_words[PZL_PACK_FREEDOM_FIXED + 1];

/* Whether the text reader takes an unquoted word after `piece` for an option, whatever follows. */
bool pzi_pack_is_option(pzi_span word);

pzl_status pzi_pack_read_text(pzi_span text, pzl_pack **out, pzl_error **error);
void pzi_pack_write_text(const pzl_pack *pack, pzi_writer *writer);
void pzi_pack_write_json(const pzl_pack *pack, pzi_writer *writer);

/* Whether any line is a statement that only the text format has. */
bool pzi_pack_is_own_format(pzi_lines lines);
/* Whether any line starts as a statement does, though it may be prose. */
bool pzi_pack_has_statement(pzi_lines lines);
bool pzi_pack_is_puz(pzi_lines lines);

/* These two read an assembly, and give its pieces in place. */
pzl_status pzi_pack_read_puz(pzi_lines lines, pzl_pack **out, pzl_error **error);
pzl_status pzi_pack_read_letters(pzi_lines lines, pzl_pack **out, pzl_error **error);

/* For `assembly`: the problem alone. */
#define PZI_NO_ASSEMBLY SIZE_MAX

pzl_status pzi_pack_read_xmpuzzle(pzi_span text, size_t problem, size_t assembly, pzl_pack **out,
                                  pzl_error **error);
/* Places the pieces as the text of an <assembly> says. Each has a hotspot, about which it turns. */
pzl_status pzi_pack_place_stored(pzl_pack *pack, const pzi_cell *hotspots, pzi_span text,
                                 pzl_error **error);

/* The highest colour of any cell or cube, or 0. */
int32_t pzi_pack_highest_colour(const pzl_pack *pack);
/* Whether ranges let the volume of the pieces vary, without which BurrTools ignores a cap on holes.
 */
bool pzi_pack_volume_varies(const pzl_pack *pack);

bool pzi_is_gzip(pzi_span bytes);
/* `*plain` is for free(), on failure too. */
pzl_status pzi_gunzip(pzi_span bytes, char **plain, size_t *length, pzl_error **error);

#endif
