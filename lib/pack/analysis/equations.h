/* For each measure of cells, such as volume or parity, a solution satisfies one equation: what the
 * loose pieces and the empty cells supply adds up to what is left of the target. */
#ifndef PZI_PACK_ANALYSIS_EQUATIONS_H
#define PZI_PACK_ANALYSIS_EQUATIONS_H

#include "pack/analysis/sums.h"
#include "pack/model.h"

/* Black or white, times edge, centre or inner. */
enum { PZI_CELL_KINDS = 6 };

/* All zeros is safe to free. */
typedef struct pzi_equations {
    pzi_measures *weights; /* for each target cell */
    pzi_measures total;    /* of the target */
    pzi_measures wanted;   /* the total less the placed pieces */
    uint32_t max_holes;    /* the most cells that can stay empty */
    /* One for each piece, whose choices the caller provides; then those of the empty cells. */
    pzi_supply *supplies;
    size_t supply_count;
    pzi_measures hole_kinds[PZI_CELL_KINDS];
} pzi_equations;

/* False if memory runs out. The struct points into itself, so it must not be moved. */
bool pzi_equations_init(pzi_equations *equations, const pzl_pack *pack);
void pzi_equations_free(pzi_equations *equations);

pzi_measures pzi_equations_weigh(const pzi_equations *equations, const uint16_t *cells,
                                 size_t count);

/* Whether the measures in `by` show that there is no solution. Returns PZL_OK if they do not, or
 * if that would cost more than the effort allows; PZL_ERROR_IMPOSSIBLE with the reason; or an
 * error. */
pzl_status pzi_equations_check(const pzi_equations *equations, uint32_t by, pzi_effort *effort,
                               pzl_error **error);

#endif
