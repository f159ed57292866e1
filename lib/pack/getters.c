/* Reading a packing problem back as arrays. */
#include "pack/model.h"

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

const int32_t *pzl_pack_cells(const pzl_pack *pack, size_t *cell_count) {
    pack = or_none(pack);
    return lend(pzi_shape_triples(&pack->target), pack->target.count, cell_count);
}

const int32_t *pzl_pack_optional(const pzl_pack *pack, size_t *cell_count) {
    pack = or_none(pack);
    return lend(pack->optional, pack->target.count, cell_count);
}

const int32_t *pzl_pack_colours(const pzl_pack *pack, size_t *cell_count) {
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

pzl_freedom pzl_pack_piece_freedom(const pzl_pack *pack, size_t piece) {
    return piece_or_none(pack, piece)->freedom;
}
