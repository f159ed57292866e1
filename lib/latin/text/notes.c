/* What a reader has to say of a text that it did read. */
#include "core/bits.h"
#include "latin/model.h"

static const char *const sentences[] = {
    [PZL_LATIN_NOTE_LABELS] = "the first row and column were read as labels",
    [PZL_LATIN_NOTE_MAY_BE_LABELS] =
        "the first row and column were read as cells; if they are labels, remove them",
    [PZL_LATIN_NOTE_HEADER] = "the first row was read as a header, as the grid has one too many",
    [PZL_LATIN_NOTE_ROW_LABELS] =
        "the first column was read as labels, as the grid has one too many",
    [PZL_LATIN_NOTE_SPARE_FIELDS] =
        "empty fields at the ends of lines were dropped, as the grid is square without them",
    [PZL_LATIN_NOTE_PENCIL_MARKS] = "the cells were read as pencil marks",
    [PZL_LATIN_NOTE_MAY_BE_SUDOKU] =
        "the grid was read with no boxes, but it obeys the usual ones, so it may be a Sudoku",
};

const char *pzl_latin_note(const pzl_latin *latin, size_t index, pzl_latin_note_kind *kind) {
    uint32_t notes = latin ? latin->notes : 0;
    if (notes && latin->layer_count) notes &= ~(uint32_t)PZI_LATIN_NOTE_MAY_BE_SUDOKU;
    for (; notes && index; index--) notes &= notes - 1;
    const pzl_latin_note_kind found = notes ? (pzl_latin_note_kind)pzi_lowest_bit(notes) : 0;
    if (kind) *kind = found;
    return sentences[found];
}
