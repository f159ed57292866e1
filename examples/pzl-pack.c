/* pzl-pack: counts, solves and explains packings of polycubes and polyominoes. */
#include "common/cli.h"
#include "pack/analyze.h"
#include "pack/design.h"
#include "pack/disassemble.h"
#include "pack/export.h"
#include "pack/load.h"
#include "pack/workshop.h"

/* Asked only afterwards, since it lists all placements once more. */
static void explain_if_none(cli *app, const pzl_pack *pack) {
    if (app->found_none && pzl_pack_diagnose(pack, &app->error) == PZL_ERROR_IMPOSSIBLE)
        cli_note(app, "%s", pzl_error_message(app->error));
}

static void set_disassembly_options(cli *app, pzl_search *search) {
    const int64_t min_level = cli_integer(app, "min-level", 0);
    const bool highest_first = cli_text(app, "highest-first");
    const bool graph = cli_format(app) == PZL_FORMAT_DOT;
    const bool apart =
        graph || cli_text(app, "apart") || cli_text(app, "min-level") || highest_first;
    cli_check(app, pzl_search_set(search, PZL_OPTION_APART, apart, &app->error));
    cli_check(app, pzl_search_set(search, PZL_OPTION_MIN_LEVEL, min_level, &app->error));
    cli_check(app, pzl_search_set(search, PZL_OPTION_HIGHEST_FIRST, highest_first, &app->error));
    cli_check(app, pzl_search_set(search, PZL_OPTION_POSITION_GRAPH, graph, &app->error));
}

static pzl_search *new_search(cli *app, const pzl_pack *pack) {
    pzl_search *search = NULL;
    cli_check(app, pzl_pack_search(pack, &search, &app->error));
    set_disassembly_options(app, search);
    const bool random = cli_text(app, "random");
    cli_check(app, pzl_search_set(search, PZL_OPTION_RANDOM, random, &app->error));
    return search;
}

static int run(cli *app, int (*command)(cli *app, pzl_search *search)) {
    pzl_pack *pack = load_puzzle(app);
    const int status = command(app, new_search(app, pack));
    explain_if_none(app, pack);
    pzl_pack_free(pack);
    return status;
}

static int export_solutions(cli *app, bool only_one) {
    if (cli_format(app) == PZL_FORMAT_STL && !only_one)
        cli_fail(app, "an STL file holds one packing; use the solve command");
    pzl_pack *pack = load_puzzle(app);
    const int status = export_search(app, pack, new_search(app, pack), only_one);
    explain_if_none(app, pack);
    pzl_pack_free(pack);
    return status;
}

static int solve_by_number(cli *app) {
    pzl_pack *pack = load_puzzle(app);
    const int status = write_by_number(app, pack, new_search(app, pack));
    explain_if_none(app, pack);
    pzl_pack_free(pack);
    return status;
}

static bool exports(const cli *app) {
    return cli_format(app) == PZL_FORMAT_XMPUZZLE || cli_format(app) == PZL_FORMAT_STL;
}

static int count(cli *app) { return run(app, cli_count); }
static int solve(cli *app) {
    if (cli_text(app, "seed") && !cli_text(app, "random"))
        cli_note(app, "--seed has no effect without --random");
    if (cli_text(app, "number") && cli_text(app, "random"))
        cli_fail(app, "--number does not go with --random");
    if (cli_text(app, "number")) return solve_by_number(app);
    return exports(app) ? export_solutions(app, true) : run(app, cli_solve);
}
static int list(cli *app) {
    if (cli_format(app) == PZL_FORMAT_DOT || cli_format(app) == PZL_FORMAT_GLTF)
        cli_fail(app, "a file in this format holds one packing; use the solve command");
    return exports(app) ? export_solutions(app, false) : run(app, cli_list);
}
static int unique(cli *app) { return run(app, cli_unique); }
static int estimate(cli *app) { return run(app, cli_estimate); }
static int analyze_puzzle(cli *app) { return analyze(app, load_puzzle(app)); }

static int subsets(cli *app) {
    pzl_pack *pack = load_puzzle(app);
    pzl_search *search = NULL;
    cli_check(app, pzl_pack_search_subsets(pack, &search, &app->error));
    set_disassembly_options(app, search);
    const int status = cli_list(app, search);
    explain_if_none(app, pack);
    pzl_pack_free(pack);
    return status;
}

static int show(cli *app) {
    const pzl_format format = cli_format(app);
    pzl_pack *pack = load_puzzle(app);
    if (format == PZL_FORMAT_STL || format == PZL_FORMAT_SVG) {
        write_pieces(app, pack);
    } else {
        cli_check(app, pzl_pack_write(pack, format, cli_sink, app, &app->error));
    }
    pzl_pack_free(pack);
    return CLI_DONE;
}

#define PACKINGS "problem fit colour-turns kernel symmetry=none,rotation,full apart min-level "

static const cli_command commands[] = {
    {"count", "PUZZLE", 1, 1, "count the packings", count, PACKINGS CLI_ENUMERATE CLI_TEXT_OR_JSON,
     "seed "},
    {"solve", "PUZZLE", 1, 1, "show one packing", solve,
     PACKINGS CLI_SEARCH
     "format=text,ansi,json,svg,stl,xmpuzzle,dot,gltf size clearance bevel number highest-first "
     "random seed ",
     ""},
    {"list", "PUZZLE", 1, 1, "show every packing", list,
     PACKINGS CLI_ENUMERATE "format=text,ansi,json,xmpuzzle highest-first ", "seed "},
    {"unique", "PUZZLE", 1, 1, "say whether there are none, one or many", unique,
     PACKINGS CLI_SEARCH CLI_TEXT_OR_JSON, ""},
    {"estimate", "PUZZLE", 1, 1, "estimate the count and what it would cost", estimate,
     PACKINGS CLI_ESTIMATE, ""},
    {"disassemble", "FILE", 1, 1, "take one assembly apart: its level and moves", disassemble,
     CLI_ANY_SEARCH "format=text,ansi,json,svg,stl,xmpuzzle,dot,gltf size clearance bevel problem "
                    "assembly kernel ",
     ""},
    {"analyze", "PUZZLE", 1, 1, "explain where each piece can and cannot go", analyze_puzzle,
     CLI_SEARCH CLI_TEXT_OR_JSON
     "problem fit colour-turns kernel symmetry=none,rotation limit shape no-search ",
     "seed "},
    {"design", "PUZZLE", 1, 1, "cut the target into the pieces of a new puzzle", design,
     CLI_SEARCH CLI_CHECKPOINT DESIGN_OPTION_NAMES
     "format=text,ansi,json,svg,stl,xmpuzzle,dlx problem fit kernel seed ",
     ""},
    {"subsets", "PUZZLE", 1, 1, "list the choices of pieces that build the target", subsets,
     PACKINGS CLI_SEARCH CLI_CHECKPOINT CLI_TEXT_OR_JSON "limit highest-first ", ""},
    {"show", "PUZZLE", 1, 1, "write the puzzle itself, in any format", show,
     "format=text,ansi,json,svg,stl,xmpuzzle,dlx problem fit colour-turns size clearance bevel "
     "best-face piece ",
     ""},
    {0},
};

static const cli_option options[] = {
    {"problem", "K", "which problem of a BurrTools file, from 0"},
    {"assembly", "K", "disassemble: which assembly stored in a BurrTools file, from 0"},
    {"fit", NULL, "let any cell of the target stay empty"},
    {"colour-turns", "HOW",
     "merged (default), or distinct to tell apart turns of a piece that only move its colours"},
    {"apart", NULL, "keep only the assemblies that come apart, and show their moves"},
    {"min-level", "N", "as --apart, but only those of level N or more"},
    {"highest-first", NULL, "as --apart, with the highest levels first"},
    {"random", NULL, "solve: draw the packing by --seed, each as likely as any other"},
    {"number", "N", "solve: the Nth packing, from 1, that `list --threads 1` shows"},
    {"size", "MM", "stl, and show as svg: the size of a cell (default 10 for stl)"},
    {"clearance", "MM", "stl: the gap between pieces (default 0.2)"},
    {"bevel", "MM", "stl: take this much off every outer edge, at 45 degrees"},
    {"best-face", NULL,
     "show as stl: lay each piece as it prints best, and name those that need supports"},
    {"piece", "NAME", "show as stl or svg: only this piece"},
    ANALYZE_OPTIONS,
    DESIGN_OPTIONS,
    {0},
};

int main(int argc, char **argv) {
    static const cli_program program = {
        .name = "pzl-pack",
        .summary = "Packs polycubes and polyominoes into a target.",
        .notes =
            "A PUZZLE is a catalogue name, a text or BurrTools file, or - for standard input.\n"
            "`pzl-pack show soma` prints a text file to start from.\n"
            "A FILE holds an assembly: a drawing with one letter for each piece, as `solve` prints "
            "it;\n"
            "a puzzle with placed pieces; a .puz file; or a BurrTools file with stored assemblies.",
        .commands = commands,
        .options = options,
        .catalog_name = pzl_pack_catalog_name,
        .default_symmetry = PZL_SYMMETRY_FULL,
    };
    return cli_main(&program, argc, argv);
}
