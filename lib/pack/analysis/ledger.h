/* The accounts of a problem: what each cell weighs, what the loose pieces and the empty cells must
 * make up between them, and what each of them can supply. */
#ifndef PZI_PACK_ANALYSIS_LEDGER_H
#define PZI_PACK_ANALYSIS_LEDGER_H

#include "pack/analysis/sums.h"
#include "pack/model.h"

/* Black or white, times edge, centre or inner. */
enum { PZI_CELL_KINDS = 6 };

/* All zeros is safe to free. */
typedef struct pzi_ledger {
    pzi_measures *weights; /* for each target cell */
    pzi_measures total;    /* of the target */
    pzi_measures wanted;   /* the total less the placed pieces */
    uint32_t max_holes;    /* the most cells that can stay empty */
    /* One for each piece, whose choices the caller provides; then those of the empty cells. */
    pzi_supply *supplies;
    size_t supply_count;
    pzi_measures hole_kinds[PZI_CELL_KINDS];
} pzi_ledger;

/* False if memory runs out. The ledger points into itself, so it must not be moved. */
bool pzi_ledger_init(pzi_ledger *ledger, const pzl_pack *pack);
void pzi_ledger_free(pzi_ledger *ledger);

pzi_measures pzi_ledger_weigh(const pzi_ledger *ledger, const uint16_t *cells, size_t count);

/* Whether the measures in `by` show that there is no solution. Returns PZL_OK if they do not, or
 * if that would cost more than the budget; PZL_ERROR_IMPOSSIBLE with the reason; or an error. */
pzl_status pzi_ledger_balance(const pzi_ledger *ledger, uint32_t by, uint64_t *budget,
                              pzl_error **error);

#endif
