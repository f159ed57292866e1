/* What a designer asks for: the question of a design search. Its pieces are numbered with the kept
 * copies first, in the order of their problem, and then those that are to be cut. */
#ifndef PZI_PACK_DESIGN_REQUEST_H
#define PZI_PACK_DESIGN_REQUEST_H

#include "pack/design/cut.h"
#include "pack/model.h"

typedef struct pzi_design_request {
    pzl_pack *base; /* the target and the kept pieces, with nothing placed */
    pzl_design_aim aim;
    uint32_t piece_count;
    uint32_t kept_count;
    struct {
        uint32_t piece, copy;
        bool has_place;
    } kept[PZL_DESIGN_MAX_PIECES];
    /* For each cell, its piece or PZI_CUT_EMPTY. That is a whole design if there is one to start
     * from, and otherwise just the kept pieces that have a place. */
    uint8_t *owners;
    bool has_start;
} pzi_design_request;

/* Checks the arguments of pzl_pack_search_designs(). Leaves NULL on failure. */
pzl_status pzi_design_request_new(const pzl_pack *pack, size_t piece_count, pzl_design_aim aim,
                                  const size_t *kept, size_t kept_count, const int32_t *start,
                                  size_t start_count, pzi_design_request **out, pzl_error **error);
void pzi_design_request_free(void *request);
uint64_t pzi_design_request_hash(const void *request);

/* The values of the solution in which the cells have these owners. */
void pzi_design_values(const pzi_design_request *request, const uint8_t *owners, int32_t *values);

/* The puzzle that such values stand for. Leaves NULL on failure. */
pzl_status pzi_design_puzzle(const pzi_design_request *request, const int32_t *values,
                             pzl_pack **out, pzl_error **error);

#endif
