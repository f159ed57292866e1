/* From the command line to a square and its rules. */
#include "latin/load.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SHORTEST_LINE = 4, SUDOKU_LINE = 81 };

/* Tells a grid on one line from the name of a missing file: a grid is long, or has no letters, or
 * repeats a few symbols. */
static bool looks_typed(const char *argument) {
    const size_t length = strlen(argument);
    if (length < SHORTEST_LINE || strchr(argument, '/')) return false;
    size_t symbols = 0;
    bool has_letters = false;
    for (const char *c = argument; *c; c++) {
        symbols += isalnum((unsigned char)*c) && strchr(argument, *c) == c;
        has_letters = has_letters || isalpha((unsigned char)*c);
    }
    return length >= SUDOKU_LINE || !has_letters || symbols * symbols <= length + length / 4;
}

/* A file's text, or the argument itself if it is a grid on one line. For free(). */
static char *read_grid(cli *app, const char *argument, size_t *length) {
    *length = strlen(argument);
    if (cli_is_file(argument) || !looks_typed(argument)) return cli_read(app, argument, length);
    char *text = strdup(argument);
    if (!text) cli_fail(app, "out of memory");
    app->source = NULL;
    return text;
}

static const char remedy[] = "; say which with --boxes RxC (such as --boxes 3x3) or --boxes none";

void latin_insist_on_rules(const cli *app, const pzl_error *ambiguity) {
    const char *message = pzl_error_message(ambiguity);
    if (strstr(message, "may be a Sudoku")) cli_fail(app, "%s%s", message, remedy);
}

void latin_print_note(const cli *app, const char *where, const pzl_latin *latin, size_t index) {
    pzl_latin_note_kind kind = 0;
    const char *note = pzl_latin_note(latin, index, &kind);
    cli_note(app, "%s%s%s", where, note, kind == PZL_LATIN_NOTE_MAY_BE_SUDOKU ? remedy : "");
}

pzl_latin *latin_with_notes(const cli *app, pzl_latin *latin) {
    for (size_t i = 0; pzl_latin_note(latin, i, NULL); i++) latin_print_note(app, "", latin, i);
    return latin;
}

static pzl_latin *read_square(cli *app, const char *argument, pzl_latin_content content) {
    size_t length = 0;
    char *text = read_grid(app, argument, &length);
    pzl_latin *latin = NULL;
    const pzl_status status = pzl_latin_from_text(text, length, content, &latin, &app->error);
    free(text);
    if (status == PZL_ERROR_AMBIGUOUS) latin_insist_on_rules(app, app->error);
    cli_check(app, status);
    return latin_with_notes(app, latin);
}

pzl_latin *latin_from_catalog(cli *app, const char *name) {
    pzl_latin *latin = NULL;
    cli_check(app, pzl_latin_from_catalog(name, &latin, &app->error));
    return latin;
}

pzl_latin *latin_open(cli *app, pzl_latin_content content) {
    const char *name = app->arguments[0];
    return cli_in_catalog(app, name) ? latin_from_catalog(app, name)
                                     : read_square(app, name, content);
}

bool latin_wants_json(const cli *app) {
    if (cli_format(app) > PZL_FORMAT_JSON) cli_fail(app, "this command writes only text or json");
    return cli_format(app) == PZL_FORMAT_JSON;
}

size_t latin_parse_order(const cli *app, const char *text) {
    return (size_t)cli_parse_integer(app, "the order", text, 1, PZL_LATIN_MAX_ORDER);
}

/* False without boxes. */
static bool parse_boxes(const cli *app, int32_t sides[2]) {
    const char *text = cli_text(app, "boxes");
    if (!text || strcmp(text, "none") == 0) return false;
    cli_parse_sizes(app, "--boxes", text, sides, 2);
    return true;
}

static void add_layout(cli *app, pzl_latin *latin, const char *argument) {
    size_t length = 0;
    char *text = read_grid(app, argument, &length);
    const pzl_status status = pzl_latin_add_layout(latin, text, length, &app->error);
    free(text);
    cli_check(app, status);
}

static pzl_latin *add_boxes_and_diagonals(cli *app, pzl_latin *latin) {
    const char *order = cli_text(app, "order");
    int32_t sides[2] = {0};
    if (order && latin_parse_order(app, order) != pzl_latin_order(latin))
        cli_fail(app, "the square has order %zu, not %s", pzl_latin_order(latin), order);
    if (parse_boxes(app, sides))
        cli_check(app, pzl_latin_add_boxes(latin, sides[0], sides[1], &app->error));
    if (cli_text(app, "diagonals")) cli_check(app, pzl_latin_add_diagonals(latin, &app->error));
    static const char *const origins[] = {"0", "1", NULL};
    cli_check(app, pzl_latin_set_origin(latin, cli_choice(app, "origin", origins, 0), &app->error));
    return latin;
}

pzl_latin_content latin_content(const cli *app) {
    return cli_text(app, "regions") || cli_text(app, "boxes") ? PZL_LATIN_GIVENS : PZL_LATIN_PUZZLE;
}

pzl_latin *latin_add_rules(cli *app, pzl_latin *latin) {
    int32_t sides[2] = {0};
    if (cli_text(app, "boxes") && !parse_boxes(app, sides) && pzl_latin_regions(latin, 0, NULL))
        cli_fail(app, "--boxes none cannot remove the regions that the puzzle has");
    if (cli_text(app, "regions")) add_layout(app, latin, cli_text(app, "regions"));
    return add_boxes_and_diagonals(app, latin);
}

pzl_latin *latin_empty(cli *app, size_t order) {
    const char *regions = cli_text(app, "regions");
    if (regions) return add_boxes_and_diagonals(app, read_square(app, regions, PZL_LATIN_LAYOUT));
    int32_t sides[2] = {0};
    const bool boxes = parse_boxes(app, sides);
    if (boxes) order = (size_t)sides[0] * (size_t)sides[1];
    if (cli_text(app, "order")) order = latin_parse_order(app, cli_text(app, "order"));
    if (!order && !boxes) return NULL;
    pzl_latin *latin = NULL;
    cli_check(app, pzl_latin_new(order, NULL, &latin, &app->error));
    return add_boxes_and_diagonals(app, latin);
}

pzl_latin *latin_load(cli *app) {
    if (app->argument_count) return latin_add_rules(app, latin_open(app, latin_content(app)));
    pzl_latin *latin = latin_empty(app, 0);
    if (!latin)
        cli_fail(app, "give a puzzle, or --order, --boxes or --regions for an empty square");
    return latin;
}
