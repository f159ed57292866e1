/* Pieces and packings as ASCII STL. The callers check the size and the clearance. */
#ifndef PZI_PACK_VIEW_STL_H
#define PZI_PACK_VIEW_STL_H

#include <libpuzzle/stl.h>

#include "core/writer.h"
#include "pack/model.h"
#include "pack/view/figure.h"

/* One piece, or PZL_STL_ALL_PIECES. */
void pzi_stl_write_pieces(pzi_writer *writer, const pzl_pack *pack, size_t piece, double size,
                          double clearance);

/* Every body of a figure, where it lies. */
void pzi_stl_write_figure(pzi_writer *writer, const pzi_figure *figure, double size,
                          double clearance);

#endif
