#include "pack/design/request.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/error.h"
#include "core/random.h"
#include "pack/bodies.h"
#include "pack/design/selection.h"

void pzi_design_request_free(void *request) {
    pzi_design_request *self = request;
    if (!self) return;
    pzl_pack_free(self->base);
    free(self->owners);
    free(self);
}

uint64_t pzi_design_request_hash(const void *request) {
    const pzi_design_request *self = request;
    const int32_t numbers[] = {self->aim, (int32_t)self->piece_count, self->has_start};
    uint64_t hash = pzi_hash_values(pzi_pack_hash(self->base), numbers, PZI_COUNT_OF(numbers));
    for (size_t cell = 0; cell < self->base->target.count; cell++)
        hash = pzi_hash(hash, self->owners[cell]);
    return hash;
}

static pzl_status check_numbers(const pzl_pack *pack, size_t piece_count, pzl_design_aim aim,
                                pzl_error **error) {
    const size_t cells = pack->target.count;
    if (aim != PZL_DESIGN_LEVEL && aim != PZL_DESIGN_UNIQUE)
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "%d is not an aim of a design", aim);
    if (piece_count < 2)
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "a design needs at least 2 pieces, not %zu",
                        piece_count);
    if (piece_count > cells)
        return pzi_fail(error, PZL_ERROR_IMPOSSIBLE,
                        "there are more pieces than cells: %zu pieces, and the target has %zu",
                        piece_count, cells);
    if (piece_count > PZL_DESIGN_MAX_PIECES)
        return pzi_fail(error, PZL_ERROR_TOO_LARGE, "a design has at most %d pieces, not %zu",
                        PZL_DESIGN_MAX_PIECES, piece_count);
    if (cells > PZL_DESIGN_MAX_CELLS)
        return pzi_fail(error, PZL_ERROR_TOO_LARGE,
                        "the target has %zu cells, and that of a design at most %d", cells,
                        PZL_DESIGN_MAX_CELLS);
    if (pzi_shape_box_volume(&pack->target) > PZL_DESIGN_MAX_BOX)
        return pzi_fail(error, PZL_ERROR_TOO_LARGE,
                        "the target spans %zu cells, and that of a design at most %d",
                        pzi_shape_box_volume(&pack->target), PZL_DESIGN_MAX_BOX);
    return PZL_OK;
}

static pzl_status count_start(const pzl_pack *pack, const int32_t *start, size_t start_count,
                              size_t *piece_count, pzl_error **error) {
    pzl_error *cause = NULL;
    const pzl_status status = pzi_check_assembly(pack, start, start_count, piece_count, &cause);
    if (status == PZL_ERROR_MEMORY)
        pzi_error_set_memory(error);
    else if (status != PZL_OK)
        pzi_error_set(error, status, 0, 0,
                      "the design to start from is not made of this problem's pieces: %s",
                      pzl_error_message(cause));
    pzl_error_free(cause);
    return status;
}

/* Fills in how many copies of each piece are kept. A placed copy may be named too. */
static pzl_status count_kept(pzi_design_request *self, const pzl_pack *pack, const size_t *kept,
                             size_t kept_count, int32_t *copies, pzl_error **error) {
    for (size_t i = 0; i < kept_count; i++) {
        PZI_TRY(pzi_pack_check_piece(pack, kept[i], error));
        if (copies[kept[i]] < INT32_MAX) copies[kept[i]]++;
    }
    size_t total = 0;
    for (size_t piece = 0; piece < pack->piece_count; piece++) {
        copies[piece] = PZI_MAX(copies[piece], (int32_t)pack->pieces[piece].placed_count);
        total += (size_t)copies[piece];
    }
    if (total >= self->piece_count)
        return pzi_fail(error, PZL_ERROR_IMPOSSIBLE,
                        "%zu pieces are kept or placed, which leaves none of %u to cut", total,
                        self->piece_count);
    self->kept_count = (uint32_t)total;
    return PZL_OK;
}

/* A name or a comment, such as "A burr of level 6", is about the old pieces. */
static void forget_description(pzl_pack *pack) {
    pack->name[0] = '\0';
    free(pack->notes.comment);
    pack->notes.comment = NULL;
    pack->notes.comment_pops_up = false;
}

/* Kept pieces must come apart like all others, so they leave their groups. */
static bool make_base(pzi_design_request *self, const pzl_pack *pack, const int32_t *copies) {
    self->base = pzi_pack_select(pack, copies);
    if (!self->base) return false;
    pzl_pack_clear_placed(self->base);
    self->base->colour_turns = PZL_COLOUR_TURNS_MERGED;
    forget_description(self->base);
    uint32_t number = 0;
    for (uint32_t piece = 0; piece < self->base->piece_count; piece++) {
        pzi_piece *kept = &self->base->pieces[piece];
        kept->groups = 0;
        memset(kept->copies_in_group, 0, sizeof kept->copies_in_group);
        for (uint32_t copy = 0; copy < kept->max_copies; copy++, number++) {
            self->kept[number].piece = piece;
            self->kept[number].copy = copy;
        }
    }
    return true;
}

static void give_body(pzi_design_request *self, const pzi_body *body, uint32_t owner) {
    for (uint32_t i = 0; i < body->size; i++) self->owners[body->cells[i]] = (uint8_t)owner;
    if (owner < self->kept_count) self->kept[owner].has_place = true;
}

/* Placed copies are the first to be kept, whatever their numbers in the assembly. */
static void read_owners(pzi_design_request *self, const pzl_pack *pack, const pzi_bodies *bodies,
                        const int32_t *copies) {
    uint32_t next_cut = self->kept_count;
    uint32_t end = 0;
    for (size_t piece = 0; piece < pack->piece_count; piece++) {
        uint32_t next_kept = end;
        end += (uint32_t)copies[piece];
        for (int pass = 0; pass < 2; pass++) {
            for (uint32_t i = bodies->first[piece]; i < bodies->first[piece + 1]; i++) {
                const pzi_body *body = &bodies->list[i];
                if (pzi_pack_is_placed(pack, body->cells[0]) != (pass == 0)) continue;
                give_body(self, body, next_kept < end ? next_kept++ : next_cut++);
            }
        }
    }
}

static pzl_status check_start(const pzi_design_request *self, const pzl_pack *pack,
                              const pzi_bodies *bodies, const int32_t *copies, pzl_error **error) {
    if (bodies->count != self->piece_count)
        return pzi_fail(error, PZL_ERROR_INPUT, "the design to start from has %zu pieces, not %u",
                        bodies->count, self->piece_count);
    for (size_t piece = 0; piece < pack->piece_count; piece++) {
        if (pzi_bodies_copies(bodies, piece) < (uint32_t)copies[piece])
            return pzi_fail(error, PZL_ERROR_INPUT,
                            "the design to start from lacks piece %s, which is to be kept",
                            pack->pieces[piece].name);
    }
    size_t holes = 0;
    for (size_t cell = 0; cell < pack->target.count; cell++) {
        const int32_t body = bodies->body_of[cell];
        if (pzi_pack_is_placed(pack, cell) &&
            (body < 0 || bodies->list[body].piece != (uint32_t)pack->placed[2 * cell]))
            return pzi_fail(error, PZL_ERROR_INPUT,
                            "the design to start from moves a piece that is placed");
        if (body < 0 && (!pack->optional[cell] || ++holes > pack->max_holes))
            return pzi_fail(error, PZL_ERROR_INPUT,
                            "the design to start from does not fill the target");
    }
    return PZL_OK;
}

static pzl_status lay_out(pzi_design_request *self, const pzl_pack *pack, const int32_t *start,
                          const int32_t *copies, pzl_error **error) {
    pzi_bodies bodies;
    const bool has_room = pzi_bodies_init(&bodies, pack) && make_base(self, pack, copies);
    self->owners = pzi_array_new(pack->target.count, sizeof *self->owners);
    pzl_status status = has_room && self->owners ? PZL_OK : pzi_fail_memory(error);
    if (status == PZL_OK) {
        memset(self->owners, PZI_CUT_EMPTY, pack->target.count);
        pzi_bodies_read(&bodies, pack, start ? start : pack->placed);
        if (start) status = check_start(self, pack, &bodies, copies, error);
    }
    if (status == PZL_OK) read_owners(self, pack, &bodies, copies);
    pzi_bodies_free(&bodies);
    return status;
}

pzl_status pzi_design_request_new(const pzl_pack *pack, size_t piece_count, pzl_design_aim aim,
                                  const size_t *kept, size_t kept_count, const int32_t *start,
                                  size_t start_count, pzi_design_request **out, pzl_error **error) {
    *out = NULL;
    size_t start_pieces = 0;
    if (start) PZI_TRY(count_start(pack, start, start_count, &start_pieces, error));
    if (piece_count == 0) piece_count = start_pieces;
    PZI_TRY(check_numbers(pack, piece_count, aim, error));
    pzi_design_request *self = pzi_array_new(1, sizeof *self);
    int32_t *copies = pzi_array_new(pack->piece_count, sizeof *copies);
    pzl_status status = self && copies ? PZL_OK : pzi_fail_memory(error);
    if (status == PZL_OK) {
        self->aim = aim;
        self->piece_count = (uint32_t)piece_count;
        self->has_start = start != NULL;
        status = count_kept(self, pack, kept, kept_count, copies, error);
    }
    if (status == PZL_OK) status = lay_out(self, pack, start, copies, error);
    free(copies);
    if (status == PZL_OK)
        *out = self;
    else
        pzi_design_request_free(self);
    return status;
}

/* From a design to a puzzle */

void pzi_design_values(const pzi_design_request *request, const uint8_t *owners, int32_t *values) {
    const int32_t first_cut = (int32_t)request->base->piece_count - (int32_t)request->kept_count;
    for (size_t cell = 0; cell < request->base->target.count; cell++, values += 2) {
        const uint32_t owner = owners[cell];
        if (owner == PZI_CUT_EMPTY) {
            values[0] = values[1] = -1;
        } else if (owner < request->kept_count) {
            values[0] = (int32_t)request->kept[owner].piece;
            values[1] = (int32_t)request->kept[owner].copy;
        } else {
            values[0] = first_cut + (int32_t)owner;
            values[1] = 0;
        }
    }
}

/* The first of A to Z, P27 and so on that no piece has. */
static void find_free_name(const pzl_pack *pack, char *name, size_t size) {
    size_t piece = 0;
    for (uint32_t number = 0;; number++) {
        if (number < 26)
            snprintf(name, size, "%c", 'A' + number);
        else
            snprintf(name, size, "P%u", number + 1);
        if (pzl_pack_find_piece(pack, name, &piece, NULL) == PZL_ERROR_NOT_FOUND) return;
    }
}

static pzl_status add_next_piece(pzl_pack *pack, const int32_t *values, pzi_cell *scratch,
                                 pzl_error **error) {
    size_t count = 0;
    for (size_t cell = 0; cell < pack->target.count; cell++)
        if (values[2 * cell] == (int32_t)pack->piece_count)
            scratch[count++] = pack->target.cells[cell];
    pzi_shape shape;
    PZI_TRY(pzi_shape_init(&shape, (const int32_t *)scratch, NULL, count, "a piece", error));
    pzi_shape_translate(&shape, pzi_shape_image_offset(&shape, 0));
    char name[16];
    find_free_name(pack, name, sizeof name);
    return pzi_pack_add_piece(pack, name, &shape, error);
}

pzl_status pzi_design_puzzle(const pzi_design_request *request, const int32_t *values,
                             pzl_pack **out, pzl_error **error) {
    pzl_pack *pack = pzi_pack_copy(request->base);
    pzi_cell *scratch = pzi_array_new(request->base->target.count, sizeof *scratch);
    pzl_status status = pack && scratch ? PZL_OK : pzi_fail_memory(error);
    for (uint32_t i = request->kept_count; i < request->piece_count && status == PZL_OK; i++)
        status = add_next_piece(pack, values, scratch, error);
    free(scratch);
    if (status != PZL_OK) pzl_pack_free(pack);
    *out = status == PZL_OK ? pack : NULL;
    return status;
}
