/* Simple causes why a packing problem has no solution. */
#ifndef PZI_PACK_ANALYSIS_DIAGNOSE_H
#define PZI_PACK_ANALYSIS_DIAGNOSE_H

#include "pack/placements.h"

/* As pzl_pack_diagnose(), on placements that are already there: PZL_OK, PZL_ERROR_IMPOSSIBLE with
 * the cause, or PZL_ERROR_MEMORY. It costs one pass over the placements and a bounded amount more.
 * The answer depends on the problem alone. */
pzl_status pzi_pack_diagnose(const pzl_pack *pack, const pzi_placements *placements,
                             pzl_error **error);

#endif
