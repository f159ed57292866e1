#include "pack/load.h"

#include <stdlib.h>
#include <string.h>

#include "common/options.h"
#include "pack/workshop.h"

static void mention_further_problems(const cli *app, const char *text, size_t length) {
    pzl_pack *second = NULL;
    if (pzl_pack_from_text(text, length, 1, &second, NULL) == PZL_ERROR_NOT_FOUND) return;
    pzl_pack_free(second);
    cli_note(app, "this is problem 0 of several; --problem K chooses another");
}

static bool has_piece_of_mixed_colours(const pzl_pack *pack) {
    for (size_t piece = 0; piece < pzl_pack_piece_count(pack); piece++) {
        size_t count = 0;
        const int32_t *colours = pzl_pack_piece_colours(pack, piece, &count);
        for (size_t cell = 1; cell < count; cell++)
            if (colours[cell] != colours[0]) return true;
    }
    return false;
}

/* Only where the number of solutions is asked, and if the user has not chosen. */
static void mention_colour_turns(const cli *app, const pzl_pack *pack) {
    if (cli_text(app, "colour-turns") || !cli_takes(app->command, "symmetry") ||
        strcmp(app->command->name, "solve") == 0 || !has_piece_of_mixed_colours(pack))
        return;
    cli_note(app, "any turns of a piece that differ only in where its colours lie count as one; "
                  "--colour-turns distinct counts them as BurrTools does");
}

static bool is_burrtools_file(const char *text) {
    return strncmp(text, "\x1f\x8b", 2) == 0 || strstr(text, "<puzzle");
}

static size_t chosen_number(const cli *app, const char *flag) {
    const char *text = cli_text(app, flag + strlen("--"));
    return text ? (size_t)cli_parse_integer(app, flag, text, 0, INT32_MAX) : 0;
}

static pzl_pack *read_puzzle(cli *app) {
    refuse_workshop_options(app);
    const char *puzzle = app->arguments[0];
    const size_t problem = chosen_number(app, "--problem");
    pzl_pack *pack = NULL;
    if (cli_in_catalog(app, puzzle)) {
        if (problem > 0) cli_fail(app, "%s holds only problem 0", puzzle);
        cli_check(app, pzl_pack_from_catalog(puzzle, &pack, &app->error));
        return pack;
    }
    size_t length = 0;
    char *text = cli_read(app, puzzle, &length);
    const pzl_status status = pzl_pack_from_text(text, length, problem, &pack, &app->error);
    if (status == PZL_OK && !cli_text(app, "problem")) mention_further_problems(app, text, length);
    if (status == PZL_OK && is_burrtools_file(text)) mention_colour_turns(app, pack);
    free(text);
    cli_check(app, status);
    app->source = NULL;
    return pack;
}

pzl_pack *load_puzzle(cli *app) {
    pzl_pack *pack = read_puzzle(app);
    size_t cells = 0;
    pzl_pack_target(pack, &cells);
    for (size_t cell = 0; cell < cells && cli_text(app, "fit"); cell++)
        cli_check(app, pzl_pack_set_optional(pack, cell, 1, &app->error));
    static const char *const names[] = {"merged", "distinct", NULL};
    const pzl_colour_turns turns =
        cli_choice(app, "colour-turns", names, pzl_pack_colour_turns(pack));
    cli_check(app, pzl_pack_set_colour_turns(pack, turns, &app->error));
    return pack;
}

static void mention_further_assemblies(const cli *app, const char *text, size_t length,
                                       size_t problem) {
    pzl_pack *second = NULL;
    if (pzl_pack_from_assembly(text, length, problem, 1, &second, NULL) == PZL_ERROR_NOT_FOUND)
        return;
    pzl_pack_free(second);
    cli_note(app, "this is assembly 0 of several; --assembly K chooses another");
}

pzl_pack *load_assembly(cli *app) {
    refuse_workshop_options(app);
    const char *path = app->arguments[0];
    if (!cli_is_file(path) && cli_in_catalog(app, path))
        cli_fail(app, "%s is a puzzle, not one assembly; `solve %s --apart` finds one", path, path);
    const size_t problem = chosen_number(app, "--problem");
    const size_t assembly = chosen_number(app, "--assembly");
    size_t length = 0;
    char *text = cli_read(app, path, &length);
    pzl_pack *pack = NULL;
    const pzl_status status =
        pzl_pack_from_assembly(text, length, problem, assembly, &pack, &app->error);
    if (status == PZL_OK && !cli_text(app, "problem")) mention_further_problems(app, text, length);
    if (status == PZL_OK && !cli_text(app, "assembly"))
        mention_further_assemblies(app, text, length, problem);
    free(text);
    if (status == PZL_ERROR_NOT_FOUND && problem == 0 && assembly == 0)
        cli_fail(app, "%s: %s; `solve --apart` finds one", app->source,
                 pzl_error_message(app->error));
    cli_check(app, status);
    app->source = NULL;
    return pack;
}
