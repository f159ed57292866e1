/* Each of the three ways to stand a shape up is a rotation: an even permutation of the axes with
 * two of them reversed, or an odd one with one. */
#include "pack/view/figure.h"

pzi_figure pzi_figure_of(const pzi_shape *shape, const int32_t *body_of, bool lay_flat) {
    const pzi_cell size = pzi_shape_size(shape);
    lay_flat &= size.z > 1;
    if (lay_flat && size.y == 1) return (pzi_figure){shape, body_of, 1, {size.x, size.z, 1}};
    if (lay_flat && size.x == 1) return (pzi_figure){shape, body_of, 0, {size.y, size.z, 1}};
    return (pzi_figure){shape, body_of, 2, size};
}

pzi_cell pzi_figure_place(const pzi_figure *figure, size_t cell) {
    const pzi_cell at = pzi_cell_subtract(figure->shape->cells[cell], figure->shape->min);
    const pzi_cell size = figure->size;
    if (figure->up_axis == 2) return (pzi_cell){at.x, size.y - 1 - at.y, size.z - 1 - at.z};
    return (pzi_cell){figure->up_axis == 1 ? at.x : at.y, size.y - 1 - at.z, 0};
}

int32_t pzi_figure_body_at(const pzi_figure *figure, pzi_cell place) {
    const int32_t row = figure->size.y - 1 - place.y;
    const int32_t layer = figure->size.z - 1 - place.z;
    const pzi_cell by_up_axis[3] = {
        {layer, place.x, row}, {place.x, -layer, row}, {place.x, row, layer}};
    const pzi_shape *shape = figure->shape;
    const int32_t cell =
        pzi_shape_find(shape, pzi_cell_add(shape->min, by_up_axis[figure->up_axis]));
    return cell < 0 ? PZI_OUTSIDE : pzi_figure_body(figure, (size_t)cell);
}
