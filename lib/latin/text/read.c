/* The public readers: they tell the keyword format from a bare grid, and put the pieces together.
 */
#include <stdlib.h>

#include "core/array.h"
#include "core/error.h"
#include "latin/text/keywords.h"
#include "latin/text/symbols.h"

static bool can_have_boxes(size_t order) {
    for (size_t rows = 2; rows < order; rows++)
        if (order % rows == 0) return true;
    return false;
}

static pzl_status add_layout(pzl_latin *latin, const pzi_latin_grid *grid, pzl_error **error) {
    if (grid->order != latin->order)
        return pzi_fail(error, PZL_ERROR_INPUT,
                        "the layout has order %zu, but the square has order %zu", grid->order,
                        latin->order);
    int32_t *regions = pzi_array_new(latin->cell_count, sizeof *regions);
    if (!regions) return pzi_fail_memory(error);
    pzl_status status = pzi_latin_read_labels(grid, regions, error);
    if (status == PZL_OK) status = pzl_latin_add_regions(latin, regions, latin->cell_count, error);
    free(regions);
    return status;
}

static pzl_status from_grid(const pzi_latin_grid *grid, pzl_latin_content content,
                            pzl_latin **latin, pzl_error **error) {
    PZI_TRY(pzl_latin_new(grid->order, NULL, latin, error));
    if (content == PZL_LATIN_LAYOUT) {
        pzi_latin_number_symbols(*latin, 1);
        return add_layout(*latin, grid, error);
    }
    PZI_TRY(pzi_latin_read_symbols(grid, *latin, error));
    const bool like_sudoku = grid->on_one_line || grid->has_drawn_boxes;
    if (content == PZL_LATIN_PUZZLE && like_sudoku && can_have_boxes(grid->order))
        return pzi_fail(error, PZL_ERROR_AMBIGUOUS,
                        "a grid of %zu cells %s may be a Sudoku or a plain Latin square",
                        (*latin)->cell_count,
                        grid->on_one_line ? "on one line" : "with ruled lines");
    return PZL_OK;
}

static pzl_status read_text(pzi_lines lines, pzl_latin_content content, pzl_latin **latin,
                            pzl_error **error) {
    if (content != PZL_LATIN_LAYOUT && pzi_latin_find_keywords(&lines))
        return pzi_latin_read_keywords(lines, latin, error);
    pzi_latin_grid grid;
    PZI_TRY(pzi_latin_read_grid(lines, &grid, error));
    const pzl_status status = from_grid(&grid, content, latin, error);
    free(grid.fields);
    return status;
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
    pzi_latin_grid grid;
    PZI_TRY(pzi_latin_read_grid(lines, &grid, error));
    const pzl_status status = add_layout(latin, &grid, error);
    free(grid.fields);
    return status;
}
