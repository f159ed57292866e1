/* Reads the options and arguments of pzl-cube. */
#include "cube/request.h"

#include <stdlib.h>
#include <string.h>

/* So many bare letters are taken for stickers, of which a few may be missing. */
enum { LEAST_STICKERS = 20 };
enum { CHANNELS = 3 * PZL_CUBE_STICKERS, MOST_LISTED_MOVES = 64 };

pzl_cube_notation chosen_notation(const cli *app) {
    static const char *const names[] = {"moves", "stickers", NULL};
    if (!cli_text(app, "input")) return PZL_CUBE_NOTATION_AUTO;
    return PZL_CUBE_NOTATION_MOVES + cli_choice(app, "input", names, 0);
}

pzl_cube_metric chosen_metric(const cli *app) {
    static const char *const names[] = {"htm", "qtm", NULL};
    return cli_choice(app, "metric", names, PZL_CUBE_METRIC_HALF);
}

static pzl_cube_goal chosen_places(const cli *app) {
    static const char *const names[] = {"solved", "face", "layer", NULL};
    static const pzl_cube_goal goals[] = {PZL_CUBE_GOAL_SOLVED, PZL_CUBE_GOAL_FACE,
                                          PZL_CUBE_GOAL_LAYER};
    const char *mask = cli_text(app, "mask");
    if (!mask) return goals[cli_choice(app, "goal", names, 0)];
    if (cli_text(app, "goal")) cli_fail(app, "give --goal or --mask, not both");
    pzl_cube_goal goal = 0;
    int sticker = 0;
    for (; *mask; mask++) {
        if (*mask == ' ') continue;
        if (sticker == PZL_CUBE_STICKERS || !strchr("xX1.-0", *mask)) break;
        goal |= (strchr("xX1", *mask) != NULL) << sticker++;
    }
    if (*mask || sticker != PZL_CUBE_STICKERS)
        cli_fail(app,
                 "--mask takes 24 marks: x where the sticker matters, and . where it does not");
    return goal;
}

const char *const colour_names[] = {"white",  "red",  "green", "yellow",
                                    "orange", "blue", "any",   NULL};

static pzl_cube_goal chosen_goal(const cli *app) {
    const pzl_cube_goal places = chosen_places(app);
    if (places == PZL_CUBE_GOAL_SOLVED)
        cli_refuse(app, "colour ", "needs --goal face or --goal layer");
    const int colour = cli_choice(app, "colour", colour_names, -1);
    return places | (colour + 1) * PZL_CUBE_GOAL_WHITE |
           (cli_text(app, "auf") ? PZL_CUBE_GOAL_FREE_AUF : 0);
}

pzl_cube_graph *chosen_graph(cli *app) {
    pzl_cube_move moves[MOST_LISTED_MOVES];
    size_t count = 0;
    const char *list = cli_text(app, "moves");
    if (list) {
        app->source = "--moves";
        cli_check(app, pzl_cube_parse_moves(list, strlen(list), moves, MOST_LISTED_MOVES, &count,
                                            &app->error));
        if (count == 0) cli_fail(app, "--moves needs at least one move, as in U,R");
    }
    app->source = NULL;
    pzl_cube_graph *graph = NULL;
    cli_check(app, pzl_cube_graph_new(chosen_metric(app), moves, count, chosen_goal(app), &graph,
                                      &app->error));
    return graph;
}

void require_colours(const cli *app, pzl_cube_notation found) {
    if (found != PZL_CUBE_NOTATION_SYMBOLS || !cli_text(app, "colour")) return;
    cli_fail(app,
             "--colour needs to know which sticker is white: write them as WRGYOB, in the usual "
             "scheme, or as URFDLB, where U counts as white and F as green");
}

void advise_on_notation(const cli *app, const char *text, size_t length) {
    pzl_cube cube = PZL_CUBE_SOLVED;
    if (!cli_text(app, "input") && pzl_cube_from_moves(text, length, &cube, NULL) == PZL_OK)
        cli_note(app, "%d or more bare letters are stickers; for moves, give --input moves",
                 LEAST_STICKERS);
}

bool names_file(const char *argument) {
    pzl_cube cube = PZL_CUBE_SOLVED;
    const bool is_moves = pzl_cube_from_moves(argument, strlen(argument), &cube, NULL) == PZL_OK;
    return !is_moves && cli_is_file(argument);
}

static pzl_cube read_argument(cli *app, const char *argument, pzl_cube_notation *found) {
    *found = PZL_CUBE_NOTATION_MOVES;
    pzl_cube cube = PZL_CUBE_SOLVED;
    if (!cli_is_file(argument) && pzl_cube_from_catalog(argument, &cube, NULL) == PZL_OK) {
        app->source = NULL;
        return cube;
    }
    size_t length = strlen(argument);
    char *file = names_file(argument) ? cli_read(app, argument, &length) : NULL;
    if (file && length == 0) cli_fail(app, "%s is empty", app->source);
    const pzl_status status = pzl_cube_from_text(file ? file : argument, length,
                                                 chosen_notation(app), &cube, found, &app->error);
    if (status != PZL_OK && !file && strchr(argument, '.'))
        cli_note(app, "there is no file %s; read as a state:", argument);
    if (status != PZL_OK) advise_on_notation(app, file ? file : argument, length);
    free(file);
    cli_check(app, status);
    app->source = NULL;
    return cube;
}

pzl_cube argument_cube(cli *app, const char *argument) {
    return read_argument(app, argument, &(pzl_cube_notation){0});
}

pzl_cube starting_cube(cli *app, bool *tells_colours) {
    pzl_cube_notation found = PZL_CUBE_NOTATION_MOVES;
    const pzl_cube cube = read_argument(app, app->arguments[0], &found);
    require_colours(app, found);
    *tells_colours = found != PZL_CUBE_NOTATION_SYMBOLS;
    return cube;
}

pzl_cube chosen_target(cli *app) {
    const char *target = cli_text(app, "to");
    if (!target) return PZL_CUBE_SOLVED;
    app->source = "--to";
    return argument_cube(app, target);
}

/* Appends the channels in `text`: words of six hexadecimal digits, or numbers up to 255. */
static size_t read_channels(const cli *app, const char *text, int32_t *rgb, size_t count) {
    static const char separators[] = " \t\r\n,;#()[]\"\xEF\xBB\xBF\xC2\xA0";
    for (text += strspn(text, separators); *text; text += strspn(text, separators)) {
        const size_t length = strcspn(text, separators);
        const bool hex =
            length == 6 && strspn(text, "0123456789abcdefABCDEF") == 6 && count % 3 == 0;
        if (!hex && (length > 3 || strspn(text, "0123456789") != length))
            cli_fail(app, "sample %zu: \"%.*s\" is neither RRGGBB nor a number to 255",
                     count / 3 + 1, length > 20 ? 20 : (int)length, text);
        const long value = strtol(text, NULL, hex ? 16 : 10);
        for (int shift = hex ? 16 : 0; shift >= 0; shift -= 8, count++)
            if (count < CHANNELS) rgb[count] = (int32_t)(hex ? value >> shift & 0xFF : value);
        text += length;
    }
    return count;
}

void argument_colours(cli *app, int32_t rgb[3 * PZL_CUBE_STICKERS]) {
    size_t count = 0;
    const char *first = app->argument_count > 0 ? app->arguments[0] : "-";
    if (app->argument_count <= 1 && cli_is_file(first)) {
        size_t length = 0;
        char *text = cli_read(app, first, &length);
        count = read_channels(app, text, rgb, count);
        free(text);
    } else {
        for (int i = 0; i < app->argument_count; i++)
            count = read_channels(app, app->arguments[i], rgb, count);
    }
    if (count != CHANNELS) cli_fail(app, "24 samples need 72 channels, not %zu", count);
}
