/* Turns of a piece that differ only in where its colours lie. */
#include "core/error.h"
#include "pack/model.h"

pzl_status pzl_pack_set_colour_turns(pzl_pack *pack, pzl_colour_turns turns, pzl_error **error) {
    if (!pack) return pzi_fail_null(error);
    if (turns != PZL_COLOUR_TURNS_MERGED && turns != PZL_COLOUR_TURNS_DISTINCT)
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "colour turns are merged or distinct, not %d",
                        turns);
    pack->colour_turns = turns;
    return PZL_OK;
}

pzl_colour_turns pzl_pack_colour_turns(const pzl_pack *pack) {
    return pack ? pack->colour_turns : PZL_COLOUR_TURNS_MERGED;
}

bool pzi_piece_is_coloured(const pzi_piece *piece) {
    for (size_t cube = 0; cube < piece->shape.count; cube++)
        if (piece->shape.tags[cube]) return true;
    return false;
}
