/* What an analysis holds, and the stages that fill it. */
#ifndef PZI_PACK_ANALYSIS_MODEL_H
#define PZI_PACK_ANALYSIS_MODEL_H

#include <libpuzzle/analysis.h>

#include "pack/analysis/equations.h"
#include "pack/bodies.h"
#include "pack/placements.h"

typedef struct pzi_piece_position {
    uint32_t piece;
    uint32_t placement; /* its first, in the piece's list */
    uint32_t placement_count;
    uint32_t reason; /* from 1, or 0 */
    pzi_measures measures;
    uint32_t first_cell; /* in position_cells */
    uint64_t solutions;
    uint64_t last_solution; /* the last that used it, from 1 */
} pzi_piece_position;

typedef struct pzi_reason {
    uint32_t piece;
    char text[PZI_REASON_SIZE];
} pzi_reason;

/* A shape that the caller asks about. All zeros is safe to free. */
typedef struct pzi_part {
    pzl_pack *problem; /* the shape as a target, with every piece optional */
    uint64_t hash;
    pzi_placements placements; /* of the shape, as one piece, in the analysed target */
    int32_t as_given;          /* the one of them that neither turns nor moves it, or -1 */
    uint64_t solutions, solutions_in_place;
    uint64_t builds;
    int32_t *sets; /* sorted rows of copies, with a spare row at the end */
    size_t set_count, set_capacity;
    bool more_sets;
} pzi_part;

struct pzl_analysis {
    pzl_pack *pack;
    uint64_t hash;
    pzi_placements placements;
    pzi_equations equations;
    bool either_sign;

    pzi_piece_position *positions;
    size_t position_count;
    pzi_cell *position_cells;
    uint32_t *position_of; /* for each placement */

    pzl_error *cause; /* why there is no solution, or NULL */
    pzi_reason *reasons;
    size_t reason_count, reason_capacity;

    pzi_part *parts;
    size_t part_count, part_capacity;

    uint64_t solutions;
    pzi_bodies bodies; /* of the solution being tallied */
    bool *touched;     /* for each of them; all false between uses */
};

/* Groups the placements into positions. This stage and the next return PZL_BUDGET_SPENT if the
 * watch expires. */
pzl_status pzi_analysis_find_positions(pzl_analysis *analysis, const pzi_watch *watch,
                                       pzl_error **error);

/* Sets the cause, or gives reasons to the positions that counting rules out. */
pzl_status pzi_analysis_rule_out(pzl_analysis *analysis, const pzi_watch *watch, pzl_error **error);

/* Counts `analysis->bodies` towards each part that they hold. */
void pzi_analysis_tally_parts(pzl_analysis *analysis);
void pzi_part_free(pzi_part *part);

/* The values of a solution of the packing problem with this hash. */
pzl_status pzi_packing_values(const pzl_solution *solution, uint64_t hash, const int32_t **values,
                              pzl_error **error);

#endif
