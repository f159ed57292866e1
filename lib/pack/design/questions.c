/* The two searches of design.h, and how their solutions are written and made into puzzles. */
#include <libpuzzle/design.h>

#include "core/error.h"
#include "pack/design/designer.h"
#include "pack/design/request.h"
#include "pack/design/selection.h"
#include "pack/design/subsets.h"
#include "pack/disassembly/assembly.h"
#include "pack/solution_check.h"
#include "pack/view/solution.h"

/* Designs */

static pzl_status write_design(const void *request, const int32_t *values,
                               const pzi_details *details, pzl_format format, pzi_writer *writer,
                               pzl_error **error) {
    pzl_pack *puzzle = NULL;
    PZI_TRY(pzi_design_puzzle(request, values, &puzzle, error));
    const pzl_status status =
        pzi_pack_write_solution(puzzle, values, details, format, writer, error);
    pzl_pack_free(puzzle);
    return status;
}

static pzl_status check_design(const void *question, pzi_found design) {
    const pzi_design_request *request = question;
    size_t splits = 0;
    size_t efforts = 0;
    pzi_details_get(design.details, PZL_DETAIL_LEVEL, 0, &splits);
    const int32_t *effort = pzi_details_get(design.details, PZL_DETAIL_EFFORT, 0, &efforts);
    const bool has_rank =
        request->aim == PZL_DESIGN_UNIQUE ? efforts == 1 && *effort >= 0 : !effort;
    if (design.count != 2 * request->base->target.count || !splits || !has_rank)
        return PZL_ERROR_INPUT;
    pzl_pack *puzzle = NULL;
    pzl_status status = pzi_design_puzzle(request, design.values, &puzzle, NULL);
    if (puzzle)
        status = pzi_pack_check_solution(puzzle, design.values, design.count, design.details);
    pzl_pack_free(puzzle);
    return status == PZL_OK || status == PZL_ERROR_MEMORY ? status : PZL_ERROR_INPUT;
}

static const pzi_question_kind design_question = {
    .name = "a design search",
    .family = PZL_FAMILY_PACK,
    .options = PZI_BIT(PZL_OPTION_SMALLEST_PIECE) | PZI_BIT(PZL_OPTION_LARGEST_PIECE) |
               PZI_BIT(PZL_OPTION_PRINTABLE) | PZI_BIT(PZL_OPTION_STOP_LEVEL),
    .plan = pzi_design_plan,
    .hash = pzi_design_request_hash,
    .write_with_details = write_design,
    .check = check_design,
    .rank = pzi_design_rank,
    .improves = true,
    .remembers = true,
    .free = pzi_design_request_free};

pzl_status pzl_pack_search_designs(const pzl_pack *pack, size_t piece_count, pzl_design_aim aim,
                                   const size_t *kept, size_t kept_count, const int32_t *start,
                                   size_t start_count, pzl_search **out, pzl_error **error) {
    if (out) *out = NULL;
    if (!pack || !out || (kept_count && !kept) || (start_count && !start))
        return pzi_fail_null(error);
    if (pack->grid != PZL_GRID_CUBES) {
        return pzi_fail(error, PZL_ERROR_UNSUPPORTED,
                        "puzzles are designed only on cubes, not on the grid \"%s\"",
                        pzl_grid_name(pack->grid));
    }
    pzi_design_request *request = NULL;
    PZI_TRY(pzi_design_request_new(pack, piece_count, aim, kept, kept_count, start, start_count,
                                   &request, error));
    return pzi_search_new(&design_question, request, out, error);
}

/* Subsets */

enum { ASSEMBLIES, SOLUTIONS, LEVEL, TALLY_NUMBERS };

static const int32_t *tally_in(const pzi_details *details) {
    size_t count = 0;
    return pzi_details_get(details, PZL_DETAIL_TALLY, 0, &count);
}

static void write_subset_text(const pzl_pack *pack, const int32_t *copies, const int32_t *tally,
                              pzi_writer *writer) {
    pzi_writef(writer, "%d %s, %d %s", tally[ASSEMBLIES],
               tally[ASSEMBLIES] == 1 ? "assembly" : "assemblies", tally[SOLUTIONS],
               tally[SOLUTIONS] == 1 ? "solution" : "solutions");
    if (tally[LEVEL]) pzi_writef(writer, ", level %d", tally[LEVEL]);
    const char *separator = ": ";
    for (size_t piece = 0; piece < pack->piece_count; piece++) {
        if (copies[piece] == 0) continue;
        pzi_write(writer, separator);
        if (copies[piece] > 1) pzi_writef(writer, "%d x ", copies[piece]);
        pzi_write(writer, pack->pieces[piece].name);
        separator = ", ";
    }
    pzi_write_char(writer, '\n');
}

static void write_subset_json(const pzl_pack *pack, const int32_t *copies, const int32_t *tally,
                              pzi_writer *writer) {
    pzi_write(writer, "{\"pieces\":[");
    const char *separator = "";
    for (size_t piece = 0; piece < pack->piece_count; piece++) {
        if (copies[piece] == 0) continue;
        pzi_writef(writer, "%s{\"piece\":%zu,\"name\":", separator, piece);
        pzi_write_json_string(writer, pack->pieces[piece].name);
        pzi_writef(writer, ",\"copies\":%d}", copies[piece]);
        separator = ",";
    }
    pzi_writef(writer, "],\"assemblies\":%d,\"solutions\":%d,\"level\":%d}\n", tally[ASSEMBLIES],
               tally[SOLUTIONS], tally[LEVEL]);
}

static pzl_status write_subset_picture(const pzl_pack *pack, const int32_t *copies,
                                       pzi_writer *writer, pzl_error **error) {
    pzl_pack *puzzle = pzi_pack_select(pack, copies);
    if (!puzzle) return pzi_fail_memory(error);
    const pzl_status status =
        pzl_pack_write(puzzle, PZL_FORMAT_SVG, writer->sink, writer->user, error);
    pzl_pack_free(puzzle);
    return status;
}

static pzl_status write_subset(const void *pack, const int32_t *copies, const pzi_details *details,
                               pzl_format format, pzi_writer *writer, pzl_error **error) {
    switch (format) {
    case PZL_FORMAT_TEXT:
    case PZL_FORMAT_ANSI:
        write_subset_text(pack, copies, tally_in(details), writer);
        return PZL_OK;
    case PZL_FORMAT_JSON:
        write_subset_json(pack, copies, tally_in(details), writer);
        return PZL_OK;
    case PZL_FORMAT_SVG:
        return write_subset_picture(pack, copies, writer, error);
    default:
        return pzi_fail_format(error, "a subset", format);
    }
}

static pzl_status check_subset(const void *question, pzi_found subset) {
    const pzl_pack *pack = question;
    size_t count = 0;
    const int32_t *tally = pzi_details_get(subset.details, PZL_DETAIL_TALLY, 0, &count);
    if (subset.count != pack->piece_count || count != TALLY_NUMBERS || tally[LEVEL] < 0 ||
        tally[SOLUTIONS] < 0 || tally[SOLUTIONS] > tally[ASSEMBLIES] ||
        pzi_details_count(subset.details, PZL_DETAIL_APART))
        return PZL_ERROR_INPUT;
    for (size_t i = 0; i < pack->piece_count; i++) {
        const pzi_piece *piece = &pack->pieces[i];
        const uint32_t copies = (uint32_t)subset.values[i];
        if (copies < piece->min_copies || copies < piece->placed_count ||
            copies > piece->max_copies)
            return PZL_ERROR_INPUT;
    }
    return PZL_OK;
}

static uint64_t hash_pack(const void *pack) { return pzi_pack_hash(pack); }
static void free_pack(void *pack) { pzl_pack_free(pack); }
static int64_t level_of_subset(const pzi_details *details) { return tally_in(details)[LEVEL]; }

static const pzi_question_kind subsets_question = {
    .name = "a search for subsets",
    .family = PZL_FAMILY_PACK,
    .symmetries = PZI_BIT(PZL_SYMMETRY_ROTATION) | PZI_BIT(PZL_SYMMETRY_FULL),
    .options = PZI_BIT(PZL_OPTION_APART) | PZI_BIT(PZL_OPTION_MIN_LEVEL) |
               PZI_BIT(PZL_OPTION_HIGHEST_FIRST),
    .plan = pzi_subsets_plan,
    .hash = hash_pack,
    .write_with_details = write_subset,
    .check = check_subset,
    .rank = level_of_subset,
    .remembers = true,
    .free = free_pack};

pzl_status pzl_pack_search_subsets(const pzl_pack *pack, pzl_search **out, pzl_error **error) {
    if (out) *out = NULL;
    if (!pack || !out) return pzi_fail_null(error);
    PZI_TRY(pzi_check_sliding(pack, error)); /* a subset is told with how many come apart */
    return pzi_search_new(&subsets_question, pzi_pack_copy(pack), out, error);
}

/* Both */

pzl_status pzl_pack_from_solution(const pzl_solution *solution, pzl_pack **out, pzl_error **error) {
    if (out) *out = NULL;
    if (!solution || !out) return pzi_fail_null(error);
    const int32_t *values = pzl_solution_values(solution, NULL);
    const pzi_design_request *request = pzi_solution_question(solution, &design_question);
    if (request) return pzi_design_puzzle(request, values, out, error);
    const pzl_pack *pack = pzi_solution_question(solution, &subsets_question);
    if (!pack)
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "the solution is neither a design nor a subset");
    *out = pzi_pack_select(pack, values);
    return *out ? PZL_OK : pzi_fail_memory(error);
}
