/* Each way to stand a shape up is a rotation, so that a chiral piece is shown as it is. */
#include "pack/view/figure.h"

static bool first_layer_is_larger(const pzi_shape *shape) {
    int32_t excess = 0;
    for (size_t i = 0; i < shape->count; i++) {
        excess += (shape->cells[i].z == shape->min.z) - (shape->cells[i].z == shape->max.z);
    }
    return excess > 0;
}

pzi_figure pzi_figure_of(const pzi_shape *shape, const int32_t *body_of, bool settle) {
    const pzi_cell size = pzi_shape_size(shape);
    settle &= size.z > 1;
    if (settle && size.y == 1) return (pzi_figure){shape, body_of, 1, false, {size.x, size.z, 1}};
    if (settle && size.x == 1) return (pzi_figure){shape, body_of, 0, false, {size.y, size.z, 1}};
    return (pzi_figure){shape, body_of, 2, settle && first_layer_is_larger(shape), size};
}

/* Between cells counted from the shape's corner and places, in either direction. */
static pzi_cell turn_over(const pzi_figure *figure, pzi_cell at) {
    const pzi_cell last = pzi_cell_subtract(figure->size, (pzi_cell){1, 1, 1});
    if (figure->first_layer_down) return (pzi_cell){last.x - at.x, last.y - at.y, at.z};
    return (pzi_cell){at.x, last.y - at.y, last.z - at.z};
}

pzi_cell pzi_figure_place(const pzi_figure *figure, size_t cell) {
    const pzi_cell at = pzi_cell_subtract(figure->shape->cells[cell], figure->shape->min);
    const pzi_cell by_up_axis[3] = {{at.y, at.z, at.x}, {at.x, at.z, -at.y}, at};
    return turn_over(figure, by_up_axis[figure->up_axis]);
}

int32_t pzi_figure_body_at(const pzi_figure *figure, pzi_cell place) {
    const pzi_cell at = turn_over(figure, place);
    const pzi_cell by_up_axis[3] = {{at.z, at.x, at.y}, {at.x, -at.z, at.y}, at};
    const pzi_shape *shape = figure->shape;
    const int32_t cell =
        pzi_shape_find(shape, pzi_cell_add(shape->min, by_up_axis[figure->up_axis]));
    return cell < 0 ? PZI_OUTSIDE : pzi_figure_body(figure, (size_t)cell);
}
