/* A square as one JSON object. Cells hold the numbers of symbols, and `symbols` has their names. */
#include "core/bits.h"
#include "latin/view/solution.h"
#include "latin/view/view.h"

void pzi_latin_write_json_grid(pzi_writer *writer, const char *before, const int32_t *values,
                               size_t order) {
    pzi_write(writer, before);
    for (size_t row = 0; row < order; row++) {
        pzi_write_char(writer, row ? ',' : '[');
        pzi_write_json_integers(writer, values + row * order, order);
    }
    pzi_write_char(writer, ']');
}

static void write_left_over(pzi_writer *writer, const pzi_latin_towers *towers, size_t order) {
    pzi_write(writer, ",\"left_over\":[");
    const char *separator = "";
    for (size_t height = 1; height <= order; height++) {
        for (uint64_t rest = towers->left_over[height]; rest; rest &= rest - 1) {
            pzi_writef(writer, "%s{\"symbol\":%d,\"height\":%zu}", separator, pzi_lowest_bit(rest),
                       height);
            separator = ",";
        }
    }
    pzi_write_char(writer, ']');
}

void pzi_latin_begin_json(const pzl_latin *latin, pzi_writer *writer) {
    pzi_writef(writer, "{\"order\":%zu,\"symbols\":", latin->order);
    for (size_t symbol = 0; symbol < latin->order; symbol++) {
        pzi_write_char(writer, symbol ? ',' : '[');
        pzi_write_json_string(writer, latin->names[symbol]);
    }
    pzi_write_char(writer, ']');
}

static void write_allowed(const pzl_latin *latin, pzi_writer *writer) {
    pzi_write(writer, ",\"allowed\":[");
    const char *separator = "";
    for (size_t cell = 0; cell < latin->cell_count; cell++) {
        int32_t symbols[PZL_LATIN_MAX_ORDER];
        size_t count = 0;
        for (uint64_t left = latin->allowed[cell]; left; left &= left - 1)
            symbols[count++] = (int32_t)pzi_lowest_bit(left);
        if (count >= latin->order) continue;
        pzi_writef(writer, "%s{\"cell\":[%zu,%zu],\"symbols\":", separator, cell / latin->order,
                   cell % latin->order);
        pzi_write_json_integers(writer, symbols, count);
        pzi_write_char(writer, '}');
        separator = ",";
    }
    pzi_write_char(writer, ']');
}

void pzi_latin_puzzle_json(const pzl_latin *latin, pzi_writer *writer) {
    const int32_t order = (int32_t)latin->order;
    pzi_latin_begin_json(latin, writer);
    pzi_latin_write_json_grid(writer, ",\"rows\":", latin->givens, latin->order);
    pzi_write(writer, ",\"layers\":[");
    for (size_t layer = 0; layer < latin->layer_count; layer++)
        pzi_latin_write_json_grid(writer, layer ? "," : "", latin->layers[layer], latin->order);
    pzi_write_char(writer, ']');
    if (latin->base != PZI_LATIN_NO_BASE) pzi_writef(writer, ",\"base\":%d", latin->base);
    pzi_write(writer, ",\"specials\":[");
    for (size_t i = 0; i < latin->special_count; i++) {
        const pzi_latin_special *special = &latin->specials[i];
        pzi_writef(writer, "%s{\"layer\":%d,\"region\":%d,\"symbol\":%d,\"cell\":[%d,%d]}",
                   i ? "," : "", special->layer, special->region, special->symbol,
                   special->cell / order, special->cell % order);
    }
    pzi_write_char(writer, ']');
    write_allowed(latin, writer);
    pzi_write(writer, "}\n");
}

void pzi_latin_view_json(const pzi_latin_view *view, pzi_writer *writer) {
    const size_t order = view->latin->order;
    pzi_latin_begin_json(view->latin, writer);
    pzi_latin_write_json_grid(writer, ",\"rows\":", view->values, order);
    if (view->towers) {
        pzi_latin_write_json_grid(writer, ",\"heights\":", view->towers->heights, order);
        write_left_over(writer, view->towers, order);
    }
    if (view->transversal) {
        pzi_write(writer, ",\"transversal\":");
        pzi_write_json_integers(writer, view->transversal, order);
    }
    if (view->mate) pzi_latin_write_json_grid(writer, ",\"mate\":", view->mate, order);
    pzi_write(writer, "}\n");
}
