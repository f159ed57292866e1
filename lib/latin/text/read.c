/* The public readers: they tell the keyword format from a bare grid, and ask what its rules are. */
#include "core/bits.h"
#include "core/error.h"
#include "latin/text/keywords.h"
#include "latin/text/surroundings.h"

/* Of the boxes nearest to a square, which lie flat; 1 if the order has none. */
static size_t usual_box_rows(size_t order) {
    size_t usual = 1;
    for (size_t rows = 2; rows * rows <= order; rows++)
        if (order % rows == 0) usual = rows;
    return usual;
}

/* Whether it has both givens and holes, and no symbol repeats in a box of so many rows. */
static bool is_like_a_sudoku(const pzl_latin *latin, size_t rows) {
    const size_t order = latin->order;
    uint64_t in_boxes[PZL_LATIN_MAX_ORDER] = {0};
    size_t givens = 0;
    for (size_t cell = 0; cell < latin->cell_count; cell++) {
        if (latin->givens[cell] == PZL_LATIN_EMPTY) continue;
        uint64_t *box = &in_boxes[cell / order / rows * rows + cell % order / (order / rows)];
        if (*box & pzi_bit((size_t)latin->givens[cell])) return false;
        *box |= pzi_bit((size_t)latin->givens[cell]);
        givens++;
    }
    return givens > 0 && givens < latin->cell_count;
}

static pzl_status ask_about_boxes(const pzi_latin_reading *reading, pzl_error **error) {
    pzl_latin *latin = reading->latin;
    const size_t rows = usual_box_rows(latin->order);
    if (rows == 1) return PZL_OK;
    if (reading->like_sudoku)
        return pzi_fail(error, PZL_ERROR_AMBIGUOUS,
                        "a grid of %zu cells %s may be a Sudoku or a plain Latin square",
                        latin->cell_count, reading->like_sudoku);
    if (is_like_a_sudoku(latin, rows)) latin->notes |= PZI_LATIN_NOTE_MAY_BE_SUDOKU;
    return PZL_OK;
}

static pzl_status read_text(pzi_lines lines, pzl_latin_content content, pzl_latin **latin,
                            pzl_error **error) {
    if (content != PZL_LATIN_LAYOUT && pzi_latin_find_keywords(&lines))
        return pzi_latin_read_keywords(lines, latin, error);
    const pzi_latin_request request = {.is_layout = content == PZL_LATIN_LAYOUT};
    pzi_latin_reading reading;
    PZI_TRY(pzi_latin_read_amid_text(lines, request, &reading, error));
    *latin = reading.latin;
    return content == PZL_LATIN_PUZZLE ? ask_about_boxes(&reading, error) : PZL_OK;
}

pzl_status pzl_latin_from_text(const char *text, size_t length, pzl_latin_content content,
                               pzl_latin **out, pzl_error **error) {
    if (!out) return pzi_fail_null(error);
    *out = NULL;
    if (content < PZL_LATIN_PUZZLE || content > PZL_LATIN_LAYOUT)
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "%d is no kind of content", content);
    pzi_lines lines;
    PZI_TRY(pzi_lines_open(&lines, text, length, PZL_LATIN_MAX_TEXT, error));
    pzl_latin *latin = NULL;
    const pzl_status status = read_text(lines, content, &latin, error);
    if (status < 0)
        pzl_latin_free(latin);
    else
        *out = latin;
    return status;
}

pzl_status pzl_latin_add_layout(pzl_latin *latin, const char *text, size_t length,
                                pzl_error **error) {
    if (!latin) return pzi_fail_null(error);
    pzi_lines lines;
    PZI_TRY(pzi_lines_open(&lines, text, length, PZL_LATIN_MAX_TEXT, error));
    const pzi_latin_request request = {.is_layout = true, .order = latin->order};
    pzi_latin_reading reading;
    PZI_TRY(pzi_latin_read_amid_text(lines, request, &reading, error));
    const pzl_latin *layout = reading.latin;
    const pzl_status status =
        layout->order == latin->order
            ? pzl_latin_add_regions(latin, layout->layers[0], latin->cell_count, error)
            : pzi_fail(error, PZL_ERROR_INPUT,
                       "the layout has order %zu, but the square has order %zu", layout->order,
                       latin->order);
    pzl_latin_free(reading.latin);
    return status;
}
