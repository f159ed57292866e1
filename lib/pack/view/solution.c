/* Sends a solution to the writer of its format. */
#include "pack/view/solution.h"

#include "pack/view/stl.h"
#include "pack/view/writers.h"

/* How long to look for moves that were not asked for. Text may be one of thousands in a list. */
enum { NODES_FOR_TEXT = 500, NODES_FOR_PICTURE = 100000 };

static bool write_procedure(const pzi_procedure *procedure, const pzi_details *details,
                            pzl_format format, pzi_writer *writer) {
    if (format == PZL_FORMAT_SVG) return pzi_packing_write_svg(procedure, writer);
    if (format == PZL_FORMAT_GLTF) return pzi_packing_write_gltf(procedure, writer);
    if (format == PZL_FORMAT_DOT) return pzi_packing_write_dot(procedure, details, writer);
    return pzi_packing_write_text(procedure, format, writer);
}

/* False if memory runs out. */
static bool write_scene(const pzi_scene *scene, const int32_t *values, const pzi_details *details,
                        pzl_format format, pzi_writer *writer) {
    if (format == PZL_FORMAT_JSON) {
        pzi_packing_write_json(scene, details, writer);
        return true;
    }
    if (format == PZL_FORMAT_STL) {
        pzi_stl_write_figure(writer, &scene->figure, &PZI_PLAIN_STYLE);
        return true;
    }
    const uint64_t max_nodes = format <= PZL_FORMAT_ANSI ? NODES_FOR_TEXT : NODES_FOR_PICTURE;
    pzi_procedure procedure;
    const bool has_room = pzi_procedure_init(&procedure, scene, values, details, max_nodes) &&
                          write_procedure(&procedure, details, format, writer);
    pzi_procedure_free(&procedure);
    return has_room;
}

static pzl_status check_format(pzl_format format, const pzi_details *details, pzl_error **error) {
    switch (format) {
    case PZL_FORMAT_TEXT:
    case PZL_FORMAT_ANSI:
    case PZL_FORMAT_JSON:
    case PZL_FORMAT_SVG:
    case PZL_FORMAT_STL:
    case PZL_FORMAT_GLTF:
        return PZL_OK;
    case PZL_FORMAT_DOT:
        if (pzi_details_count(details, PZL_DETAIL_POSITION)) return PZL_OK;
        return pzi_fail(error, PZL_ERROR_UNSUPPORTED,
                        "a packing can be written as DOT only if its search was asked for the "
                        "graph of positions");
    default:
        return pzi_fail_format(error, "a packing", format);
    }
}

pzl_status pzi_pack_write_solution(const void *question, const int32_t *values,
                                   const pzi_details *details, pzl_format format,
                                   pzi_writer *writer, pzl_error **error) {
    PZI_TRY(check_format(format, details, error));
    pzi_scene scene;
    const bool has_room = pzi_scene_init(&scene, question, values) &&
                          write_scene(&scene, values, details, format, writer);
    pzi_scene_free(&scene);
    return has_room ? PZL_OK : pzi_fail_memory(error);
}
