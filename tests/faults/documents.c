/* Each workload makes a problem, and writes it so that the digest covers all of it. */
#include "faults/documents.h"

#include <stdio.h>
#include <string.h>

#include "core/array.h"

#if PZI_HAVE_ZLIB
#define ZLIB_CONST
#include <zlib.h>
#endif

#define TEXT(text) text, strlen(text)

static const int32_t corner[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
static const int32_t square[] = {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0};

/* Latin squares */

bool write_latin(trial *t) {
    STEP(pzl_latin_write(t->own.latin, PZL_FORMAT_TEXT, OUTPUT));
    STEP(pzl_latin_write(t->own.latin, PZL_FORMAT_DIMACS, OUTPUT));
    STEP(pzl_latin_write(t->own.latin, PZL_FORMAT_JSON, OUTPUT));
    STEP(pzl_latin_write(t->own.latin, PZL_FORMAT_SVG, OUTPUT));
    return true;
}

static bool read_latin(trial *t) {
    const char *text = t->work->input;
    STEP(pzl_latin_from_text(TEXT(text), PZL_LATIN_PUZZLE, &t->own.latin, ERROR));
    return write_latin(t);
}

static bool replace_latin_by_copy(trial *t) {
    pzl_latin *copy = NULL;
    STEP(pzl_latin_copy(t->own.latin, &copy, ERROR));
    pzl_latin_free(t->own.latin);
    t->own.latin = copy;
    return true;
}

static bool build_latin(trial *t) {
    static const int32_t rows[] = {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
    static const char *const names[] = {"I", "i", "<", "1,5"};
    STEP(pzl_latin_from_catalog("SHIDOKU", &t->own.latin, ERROR));
    pzl_latin *latin = t->own.latin;
    STEP(pzl_latin_set_symbol_names(latin, names, 4, ERROR));
    STEP(pzl_latin_add_layout(latin, TEXT("a a b b\na a b b\nI I i i\nI I i i\n"), ERROR));
    STEP(pzl_latin_add_diagonals(latin, ERROR));
    STEP(pzl_latin_add_regions(latin, rows, 16, ERROR));
    STEP(pzl_latin_diagnose(latin, ERROR));
    STEP(pzl_latin_set_origin(latin, 1, ERROR));
    uint64_t candidates[16];
    STEP(pzl_latin_candidates(latin, candidates, 16, ERROR));
    fold(t, candidates[5]);
    STEP(pzl_latin_add_base(latin, rows, 16, ERROR));
    STEP(pzl_latin_add_special(latin, 0, 0, 1, 15, ERROR));
    EXPECT(pzl_latin_check(latin, rows, 16, NULL, ERROR), PZL_ERROR_INPUT);
    STEP(pzl_latin_set_allowed(latin, 3, NULL, 0, ERROR));
    EXPECT(pzl_latin_diagnose(latin, ERROR), PZL_ERROR_IMPOSSIBLE);
    fold(t, pzl_latin_allowed(latin, NULL)[2] + pzl_latin_base(latin));
    fold(t, pzl_latin_specials(latin, NULL)[3]);
    return replace_latin_by_copy(t) && write_latin(t);
}

static bool construct_squares(trial *t) {
    STEP(pzl_latin_pair(10, &t->own.solution, ERROR));
    if (!fold_solution(t)) return false;
    STEP(pzl_latin_mols(12, 2, &t->own.solution, ERROR));
    if (!fold_solution(t)) return false;
    STEP(pzl_latin_random(5, 1, &t->own.solution, ERROR));
    return fold_solution(t);
}

/* Packing */

bool write_pack(trial *t) {
    static const pzl_format formats[] = {PZL_FORMAT_TEXT, PZL_FORMAT_JSON, PZL_FORMAT_SVG,
                                         PZL_FORMAT_STL};
    for (size_t i = 0; i < PZI_COUNT_OF(formats); i++)
        STEP(pzl_pack_write(t->own.pack, formats[i], OUTPUT));
    return true;
}

static bool read_pack(trial *t) {
    const char *text = t->work->input;
    STEP(pzl_pack_from_text(TEXT(text), 0, &t->own.pack, ERROR));
    STEP(pzl_pack_write(t->own.pack, PZL_FORMAT_TEXT, OUTPUT));
    return true;
}

static bool build_pack(trial *t) {
    static const int32_t colours[] = {1, 0, 2, 0};
    STEP(pzl_pack_new(square, NULL, colours, 4, &t->own.pack, ERROR));
    pzl_pack *pack = t->own.pack;
    STEP(pzl_pack_set_name(pack, "Iris & I", ERROR));
    STEP(pzl_pack_set_optional(pack, 0, 0, ERROR));
    STEP(pzl_pack_add_piece(pack, "corner", corner, colours, 3, ERROR));
    EXPECT(pzl_pack_diagnose(pack, ERROR), PZL_ERROR_IMPOSSIBLE);
    STEP(pzl_analysis_new(pack, &t->own.analysis, ERROR));
    EXPECT(pzl_analysis_diagnose(t->own.analysis, ERROR), PZL_ERROR_IMPOSSIBLE);
    STEP(pzl_pack_add_set(pack, PZL_PACK_SET_POLYCUBES, 1, PZL_PACK_FREEDOM_ROTATE, ERROR));
    STEP(pzl_pack_write(pack, PZL_FORMAT_XMPUZZLE, OUTPUT));
    STEP(pzl_pack_add_placed(pack, 0, corner, 3, ERROR));
    STEP(pzl_pack_diagnose(pack, ERROR));
    STEP(pzl_pack_add_set(pack, PZL_PACK_SET_POLYOMINOES, 3, PZL_PACK_FREEDOM_PLANE, ERROR));
    STEP(pzl_pack_write_stl(pack, 0, 7.5, 0.125, OUTPUT));
    return write_pack(t);
}

/* Returns the length of `text` as gzip, or as it is if the library has no zlib. */
static size_t compress_text(const char *text, char *out, size_t room) {
#if PZI_HAVE_ZLIB
    z_stream stream = {.next_in = (const Bytef *)text,
                       .avail_in = strlen(text),
                       .next_out = (Bytef *)out,
                       .avail_out = room};
    deflateInit2(&stream, 1, Z_DEFLATED, 16 + MAX_WBITS, 1, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return stream.total_out;
#else
    return (size_t)snprintf(out, room, "%s", text);
#endif
}

static bool read_burrtools(trial *t) {
    static const char xml[] =
        "<?xml version=\"1.0\"?><puzzle version=\"2\"><gridType type=\"0\"/>"
        "<colors><color red=\"1\" green=\"2\" blue=\"3\"/></colors><shapes>"
        "<voxel x=\"2\" y=\"2\" z=\"1\" type=\"0\">#1##+</voxel>"
        "<voxel x=\"2\" y=\"1\" z=\"1\" type=\"0\" name=\"I\">#1#</voxel></shapes><problems>"
        "<problem name=\"two\"><shapes><shape id=\"1\" count=\"2\"/></shapes><result id=\"0\"/>"
        "<bitmap><pair piece=\"0\" result=\"0\"/></bitmap></problem></problems></puzzle>";
    char file[sizeof xml];
    const size_t length = compress_text(xml, file, sizeof file);
    EXPECT(pzl_pack_from_text(file, length, 0, &t->own.pack, ERROR),
           PZI_HAVE_EXPAT ? PZL_OK : PZL_ERROR_UNSUPPORTED);
    if (t->own.pack) STEP(pzl_pack_write(t->own.pack, PZL_FORMAT_XMPUZZLE, OUTPUT));
    return true;
}

static bool copy_burrtools(trial *t) {
    if (!PZI_HAVE_EXPAT) return build_pack(t);
    const char *text = t->work->input;
    STEP(pzl_pack_from_text(TEXT(text), 0, &t->own.pack, ERROR));
    STEP(pzl_pack_write(t->own.pack, PZL_FORMAT_XMPUZZLE, OUTPUT));
    return true;
}

static bool read_assembly(trial *t) {
    const char *text = t->work->input;
    if (*text == '<' && !PZI_HAVE_EXPAT) return build_pack(t);
    const pzl_solution *solution = NULL;
    STEP(pzl_pack_from_assembly(TEXT(text), 0, 0, &t->own.pack, ERROR));
    STEP(pzl_pack_write(t->own.pack, PZL_FORMAT_TEXT, OUTPUT));
    STEP(pzl_pack_search_disassembly(t->own.pack, NULL, 0, &t->own.search, ERROR));
    EXPECT(pzl_search_next(t->own.search, PZL_NO_BUDGET, &solution, ERROR), PZL_SOLUTION);
    pzl_pack_clear_placed(t->own.pack);
    STEP(pzl_pack_write_solutions(t->own.pack, &solution, 1, PZL_FORMAT_XMPUZZLE, OUTPUT));
    return true;
}

static bool analyse(trial *t) {
    const char *text = t->work->input;
    const pzl_solution *solution = NULL;
    STEP(pzl_pack_from_text(TEXT(text), 0, &t->own.pack, ERROR));
    STEP(pzl_analysis_new(t->own.pack, &t->own.analysis, ERROR));
    pzl_analysis *analysis = t->own.analysis;
    STEP(pzl_analysis_diagnose(analysis, ERROR));
    STEP(pzl_analysis_add_shape(analysis, square, 4, ERROR));
    STEP(pzl_pack_search(t->own.pack, &t->own.search, ERROR));
    EXPECT(pzl_search_next(t->own.search, PZL_NO_BUDGET, &solution, ERROR), PZL_SOLUTION);
    STEP(pzl_analysis_tally(analysis, solution, ERROR));
    pzl_search_free(t->own.search);
    STEP(pzl_analysis_search_shape(analysis, 0, &t->own.search, ERROR));
    EXPECT(pzl_search_next(t->own.search, PZL_NO_BUDGET, &solution, ERROR), PZL_SOLUTION);
    STEP(pzl_analysis_tally_shape(analysis, 0, solution, ERROR));
    for (pzl_format format = PZL_FORMAT_TEXT; format <= PZL_FORMAT_JSON; format++)
        STEP(pzl_analysis_write(analysis, format, OUTPUT));
    return true;
}

/* Snakes */

bool write_snake(trial *t) {
    STEP(pzl_snake_write(t->own.snake, PZL_FORMAT_TEXT, OUTPUT));
    STEP(pzl_snake_write(t->own.snake, PZL_FORMAT_SVG, OUTPUT));
    STEP(pzl_snake_write_chain(t->own.snake, PZL_SNAKE_NOTATION_LETTERS, OUTPUT));
    STEP(pzl_snake_suggest(t->own.snake, TEXT("box 2x2x2\nECCSCCCCE"), OUTPUT));
    return true;
}

static bool read_snake(trial *t) {
    const char *text = t->work->input;
    STEP(pzl_snake_from_text(TEXT(text), &t->own.snake, ERROR));
    return write_snake(t);
}

static int32_t fold_event(void *user, pzl_snake_event event, size_t depth,
                          pzl_snake_direction direction, const int32_t *cell) {
    fold(user, event + depth + direction + cell[0]);
    return 0;
}

static bool replace_snake_by_copy(trial *t) {
    pzl_snake *copy = NULL;
    STEP(pzl_snake_copy(t->own.snake, &copy, ERROR));
    pzl_snake_free(t->own.snake);
    t->own.snake = copy;
    return true;
}

static bool build_snake(trial *t) {
    static const int32_t first_runs[] = {PZL_SNAKE_PLUS_X};
    STEP(pzl_snake_from_catalog("KING-46", &t->own.snake, ERROR));
    pzl_snake *snake = t->own.snake;
    STEP(pzl_snake_set_target(snake, square, 4, ERROR));
    EXPECT(pzl_snake_diagnose(snake, ERROR), PZL_ERROR_IMPOSSIBLE);
    STEP(pzl_snake_set_box(snake, 2, 2, 2, ERROR));
    STEP(pzl_snake_read_text(snake, TEXT("1-1-1-1-1-1-1"), PZL_SNAKE_NOTATION_STEPS, ERROR));
    STEP(pzl_snake_set_start(snake, square, ERROR));
    STEP(pzl_snake_set_first_runs(snake, first_runs, 1, ERROR));
    STEP(pzl_snake_diagnose(snake, ERROR));
    EXPECT(pzl_snake_trace(snake, 1, fold_event, t, ERROR), PZL_EXHAUSTED);
    for (int notation = PZL_SNAKE_NOTATION_BITS; notation <= PZL_SNAKE_NOTATION_ONCE; notation++)
        STEP(pzl_snake_write_chain(snake, notation, OUTPUT));
    fold(t, pzl_snake_get_rules(snake) + *pzl_snake_start(snake));
    fold(t, *pzl_snake_first_runs(snake, NULL));
    return replace_snake_by_copy(t) && write_snake(t);
}

/* The cube */

static bool read_cube(trial *t) {
    const char *moves = t->work->input;
    pzl_cube cube = PZL_CUBE_SOLVED;
    char stickers[PZL_CUBE_STICKERS + 1];
    int32_t rgb[3 * PZL_CUBE_STICKERS];
    fold(t, pzl_cube_find_layout(TEXT("Times\n1. R U"), NULL));
    EXPECT(pzl_cube_from_catalog("none", &cube, ERROR), PZL_ERROR_NOT_FOUND);
    STEP(pzl_cube_from_catalog(pzl_cube_catalog_name(0), &cube, ERROR));
    EXPECT(pzl_cube_from_text(TEXT("R U M"), PZL_CUBE_NOTATION_AUTO, &cube, NULL, ERROR),
           PZL_ERROR_INPUT);
    STEP(pzl_cube_from_text(TEXT("(R U)200"), PZL_CUBE_NOTATION_AUTO, &cube, NULL, ERROR));
    fold(t, cube);
    STEP(pzl_cube_from_moves(TEXT(moves), &cube, ERROR));
    STEP(pzl_cube_to_stickers(cube, stickers, ERROR));
    STEP(pzl_cube_from_stickers(TEXT(stickers), &cube, ERROR));
    for (pzl_format format = PZL_FORMAT_TEXT; format <= PZL_FORMAT_SVG; format++)
        STEP(pzl_cube_write(cube, format, OUTPUT));
    for (size_t i = 0; i < PZI_COUNT_OF(rgb); i++)
        rgb[i] = stickers[i / 3] * (37 + 50 * (i % 3)) % 256;
    STEP(pzl_cube_from_colours(rgb, &cube, NULL, ERROR));
    STEP(pzl_cube_solve(PZL_CUBE_METRIC_HALF, cube, PZL_CUBE_SOLVED, &t->own.solution, ERROR));
    return fold_solution(t);
}

static int32_t fold_state(void *user, pzl_cube vertex) {
    fold(user, vertex);
    return 0;
}

static bool replace_graph_by_copy(trial *t) {
    pzl_cube_graph *copy = NULL;
    STEP(pzl_cube_graph_copy(t->own.graph, &copy, ERROR));
    pzl_cube_graph_free(t->own.graph);
    t->own.graph = copy;
    return true;
}

static bool explore_graph(trial *t) {
    static const pzl_cube_move turns[] = {PZL_CUBE_MOVE_R + 1, PZL_CUBE_MOVE_U};
    pzl_cube cube = PZL_CUBE_SOLVED;
    uint64_t seed = 1;
    STEP(pzl_cube_graph_new(PZL_CUBE_METRIC_QUARTER, turns, 2, PZL_CUBE_GOAL_SOLVED, &t->own.graph,
                            ERROR));
    if (!replace_graph_by_copy(t)) return false;
    const pzl_cube_graph *graph = t->own.graph;
    STEP(pzl_cube_graph_random(graph, 5, 6, &seed, &cube, 1, ERROR));
    EXPECT(pzl_cube_graph_each_state(graph, 2, fold_state, t, ERROR), PZL_EXHAUSTED);
    STEP(pzl_cube_graph_write_edges(graph, cube, 2, PZL_FORMAT_DOT, OUTPUT));
    STEP(pzl_cube_graph_write_edges(graph, cube, 2, PZL_FORMAT_EDGES, OUTPUT));
    for (pzl_format format = PZL_FORMAT_TEXT; format <= PZL_FORMAT_SVG; format++)
        STEP(pzl_cube_graph_write_depths(graph, format, OUTPUT));
    pzl_cube_graph_free(t->own.graph);
    STEP(pzl_cube_graph_new(PZL_CUBE_METRIC_QUARTER, turns, 2,
                            PZL_CUBE_GOAL_LAYER | PZL_CUBE_GOAL_WHITE | PZL_CUBE_GOAL_FREE_AUF,
                            &t->own.graph, ERROR));
    STEP(pzl_cube_graph_solve(t->own.graph, cube, PZL_CUBE_SOLVED, PZL_CUBE_SHORTEST,
                              &t->own.solution, ERROR));
    return fold_solution(t);
}

bool solve_batch(trial *t) {
    enum { CUBES = 16384, STRIDE = 20, THREADS = 3 };
    static pzl_cube cubes[CUBES];
    static pzl_cube_move moves[CUBES][STRIDE];
    static int32_t counts[CUBES];
    const pzl_cube_graph *graph = t->work->input;
    uint64_t seed = 1;
    memset(counts, 0, sizeof counts);
    STEP(pzl_cube_graph_random(graph, 1, PZL_CUBE_UNBOUNDED, &seed, cubes, CUBES, ERROR));
    STEP(pzl_cube_graph_solve_batch(graph, cubes, CUBES, THREADS, moves[0], STRIDE, counts, ERROR));
    for (size_t i = 0; i < CUBES; i++)
        for (int32_t move = 0; move < counts[i]; move++) fold(t, moves[i][move]);
    return true;
}

workload document(int number) {
    /* A name with a slash is that of the file that holds the input. */
    static const workload all[DOCUMENTS] = {
        {"latin/fixtures/every-feature.txt", read_latin, NULL},
        {"a grid", read_latin, "A title\nI . .\n. J .\n. . K\n"},
        {"building a square", build_latin, NULL},
        {"constructions", construct_squares, NULL},
        {"pack/fixtures/every-feature-1.pack", read_pack, NULL},
        {"capitals", read_pack, "LIBPUZZLE PACK 1\nTARGET 2X2\nPIECE I 2X1 TURNS FIXED COPIES 2\n"},
        {"pack/fixtures/every-feature-2.pack", read_pack, NULL},
        {"pack/fixtures/letters.txt", read_pack, NULL},
        {"fuzz/seeds/assembly/spaced", read_assembly, NULL},
        {"fuzz/seeds/assembly/commas", read_assembly, NULL},
        {"fuzz/seeds/assembly/puz", read_assembly, NULL},
        {"fuzz/seeds/assembly/stored", read_assembly, NULL},
        {"fuzz/seeds/assembly/prisms", read_assembly, NULL},
        {"fuzz/seeds/xmpuzzle/spheres", copy_burrtools, NULL},
        {"pack/fixtures/every-feature.xmpuzzle", copy_burrtools, NULL},
        {"building a packing", build_pack, NULL},
        {"BurrTools", read_burrtools, NULL},
        {"analysis", analyse, "libpuzzle pack 1\ntarget 3x3\npiece D 2x1 copies 4\npiece M 1x1\n"},
        {"snake/fixtures/every-feature.snake", read_snake, NULL},
        {"a bare chain", read_snake, "3,3,3,3,2,2,2,3,3,2,2,3,2,3,2,2,3"},
        {"building a snake", build_snake, NULL},
        {"cube/fixtures/moves.txt", read_cube, NULL},
        {"a graph", explore_graph, NULL}};
    static char *files[DOCUMENTS];
    workload work = all[number];
    if (!strchr(work.name, '/')) return work;
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", TESTS_DIR, work.name);
    if (!files[number]) files[number] = read_file(path, NULL);
    work.input = files[number];
    return work;
}
