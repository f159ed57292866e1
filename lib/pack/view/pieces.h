/* A problem's pieces, as a picture or as solids for printing. */
#ifndef PZI_PACK_VIEW_PIECES_H
#define PZI_PACK_VIEW_PIECES_H

#include "core/writer.h"
#include "pack/model.h"

/* For PZL_FORMAT_SVG and PZL_FORMAT_STL. The caller flushes the writer. */
pzl_status pzi_pack_write_pieces(const pzl_pack *pack, pzl_format format, pzi_writer *writer,
                                 pzl_error **error);

#endif
