/* Reading a packing problem and its solutions back as arrays. */
#include <string.h>

#include "pack/model.h"
#include "pack/search/question.h"

static const int32_t *lend(const int32_t *array, size_t length, size_t *count) {
    if (count) *count = length;
    return array;
}

/* Stand in for what is missing, so that every getter gives 0 or NULL. */
static const pzl_pack no_pack;
static const pzi_piece no_piece;

static const pzl_pack *or_none(const pzl_pack *pack) { return pack ? pack : &no_pack; }

static const pzi_piece *piece_or_none(const pzl_pack *pack, size_t piece) {
    return pack && piece < pack->piece_count ? &pack->pieces[piece] : &no_piece;
}

const char *pzl_pack_name(const pzl_pack *pack) { return pack ? pack->name : NULL; }

const int32_t *pzl_pack_target(const pzl_pack *pack, size_t *cell_count) {
    pack = or_none(pack);
    return lend(pzi_shape_triples(&pack->target), pack->target.count, cell_count);
}

const int32_t *pzl_pack_target_optional(const pzl_pack *pack, size_t *cell_count) {
    pack = or_none(pack);
    return lend(pack->optional, pack->target.count, cell_count);
}

const int32_t *pzl_pack_target_colours(const pzl_pack *pack, size_t *cell_count) {
    pack = or_none(pack);
    return lend(pack->colours, pack->target.count, cell_count);
}

const int32_t *pzl_pack_placed(const pzl_pack *pack, size_t *count) {
    pack = or_none(pack);
    return lend(pack->placed, 2 * pack->target.count, count);
}

size_t pzl_pack_max_holes(const pzl_pack *pack) { return or_none(pack)->max_holes; }

int32_t pzl_pack_colour_fit(const pzl_pack *pack, int32_t piece_colour, int32_t cell_colour) {
    return (uint32_t)piece_colour <= PZL_PACK_MAX_COLOUR &&
           (uint32_t)cell_colour <= PZL_PACK_MAX_COLOUR &&
           pzi_pack_colour_fits(or_none(pack), piece_colour, cell_colour);
}

size_t pzl_pack_piece_count(const pzl_pack *pack) { return or_none(pack)->piece_count; }

const char *pzl_pack_piece_name(const pzl_pack *pack, size_t piece) {
    return piece_or_none(pack, piece)->name;
}

const int32_t *pzl_pack_piece_cells(const pzl_pack *pack, size_t piece, size_t *cell_count) {
    const pzi_shape *shape = &piece_or_none(pack, piece)->shape;
    return lend(pzi_shape_triples(shape), shape->count, cell_count);
}

const int32_t *pzl_pack_piece_colours(const pzl_pack *pack, size_t piece, size_t *cell_count) {
    const pzi_shape *shape = &piece_or_none(pack, piece)->shape;
    return lend(shape->tags, shape->count, cell_count);
}

size_t pzl_pack_piece_min_copies(const pzl_pack *pack, size_t piece) {
    return piece_or_none(pack, piece)->min_copies;
}

size_t pzl_pack_piece_max_copies(const pzl_pack *pack, size_t piece) {
    return piece_or_none(pack, piece)->max_copies;
}

pzl_pack_freedom pzl_pack_piece_freedom(const pzl_pack *pack, size_t piece) {
    return piece_or_none(pack, piece)->freedom;
}

pzl_status pzl_pack_find_piece(const pzl_pack *pack, const char *name, size_t *piece,
                               pzl_error **error) {
    if (!pack || !name || !piece) return pzi_fail_null(error);
    size_t matches = 0;
    for (size_t i = 0; i < pack->piece_count; i++)
        if (strcmp(pack->pieces[i].name, name) == 0 && matches++ == 0) *piece = i;
    if (matches == 1) return PZL_OK;
    return pzi_fail(error, matches ? PZL_ERROR_AMBIGUOUS : PZL_ERROR_NOT_FOUND,
                    "%s piece is named \"%s\"", matches ? "more than one" : "no", name);
}

pzl_status pzl_solution_piece_cells(const pzl_solution *solution, size_t piece, size_t copy,
                                    int32_t *cells, size_t capacity, size_t *cell_count,
                                    pzl_error **error) {
    if (!solution || !cell_count) return pzi_fail_null(error);
    *cell_count = 0;
    const pzl_pack *pack = pzi_solution_pack(solution);
    if (!pack) return pzi_fail(error, PZL_ERROR_ARGUMENT, "this solution is not a packing");
    PZI_TRY(pzi_pack_check_piece(pack, piece, error));
    const int32_t *values = pzl_solution_values(solution, NULL);
    for (size_t i = 0; i < pack->target.count; i++) {
        if ((size_t)values[2 * i] != piece || (size_t)values[2 * i + 1] != copy) continue;
        if (cells && *cell_count < capacity)
            memcpy(cells + 3 * *cell_count, &pack->target.cells[i], 3 * sizeof *cells);
        ++*cell_count;
    }
    if (!cells || *cell_count <= capacity) return PZL_OK;
    return pzi_fail(error, PZL_ERROR_OVERFLOW, "the piece has %zu cells and there is room for %zu",
                    *cell_count, capacity);
}

const int32_t *pzl_solution_colours(const pzl_solution *solution, size_t *cell_count) {
    const pzl_pack *pack = solution ? pzi_solution_pack(solution) : NULL;
    if (!pack || !pzi_pack_tells_turns_apart(pack)) return lend(NULL, 0, cell_count);
    const size_t cells = pack->target.count;
    return lend(pzl_solution_values(solution, NULL) + 2 * cells, cells, cell_count);
}

pzl_grid pzl_pack_grid(const pzl_pack *pack) { return pack ? pack->grid : PZL_GRID_CUBES; }
