#include "pack/design.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "common/progress.h"
#include "common/system.h"
#include "pack/load.h"

static const double default_seconds = 10;

typedef struct outcome {
    cli *app;
    pzl_search *search;
    pzl_pack *best;
    int32_t level, effort;
} outcome;

static int64_t number(const cli *app, const char *flag, int64_t least, int64_t otherwise) {
    const char *text = cli_text(app, flag + strlen("--"));
    return text ? cli_parse_integer(app, flag, text, least, INT64_MAX) : otherwise;
}

static double seconds_spent(const pzl_search *search) {
    double seconds = 0;
    pzl_search_get_real(search, PZL_STAT_SECONDS, &seconds, NULL);
    return seconds;
}

/* 0 is no limit. */
static double time_allowed(const cli *app) {
    const bool has_end = cli_text(app, "nodes") || cli_text(app, "stop-level");
    return cli_text(app, "timeout") || has_end ? cli_timeout(app) : default_seconds;
}

/* Lists each copy of the pieces that --keep names, and returns how many there are. */
static size_t list_kept(cli *app, const pzl_pack *pack, size_t kept[PZL_DESIGN_MAX_PIECES]) {
    size_t count = 0;
    for (const char *rest = cli_text(app, "keep"); rest && *rest; rest += strspn(rest, ", ")) {
        char name[PZL_PACK_MAX_NAME + 2];
        const size_t length = strcspn(rest, ",");
        snprintf(name, sizeof name, "%.*s", (int)length, rest);
        rest += length;
        size_t piece = 0;
        cli_check(app, pzl_pack_find_piece(pack, name, &piece, &app->error));
        const size_t copies = pzl_pack_piece_min_copies(pack, piece);
        for (size_t copy = 0; (copy == 0 || copy < copies) && count < PZL_DESIGN_MAX_PIECES; copy++)
            kept[count++] = piece;
    }
    return count;
}

static int report_nothing(cli *app, const pzl_search *search, pzl_status status, const char *what) {
    int64_t limit = 0;
    pzl_search_get(search, PZL_STAT_LIMIT, &limit, NULL);
    cli_note(app, "%s; no %s was found",
             status == PZL_CANCELLED          ? "interrupted"
             : limit == PZL_OPTION_TIME_LIMIT ? "out of time"
                                              : "cut short",
             what);
    return CLI_CUT_SHORT;
}

static pzl_search *new_start_search(cli *app, const pzl_pack *pack, bool apart, double seconds) {
    pzl_search *search = NULL;
    cli_check(app, pzl_pack_search(pack, &search, &app->error));
    cli_configure(app, search);
    /* A checkpoint resumes only from the same start, and threads would choose among equals. */
    if (cli_text(app, "checkpoint"))
        cli_check(app, pzl_search_set(search, PZL_OPTION_THREADS, 1, &app->error));
    cli_check(app, pzl_search_set(search, PZL_OPTION_HIGHEST_FIRST, apart, &app->error));
    cli_check(app, pzl_search_set(search, PZL_OPTION_NODE_LIMIT, number(app, "--nodes", 1, 0),
                                  &app->error));
    cli_check(app, pzl_search_set_real(search, PZL_OPTION_TIME_LIMIT, seconds, &app->error));
    return search;
}

static void refuse_to_improve(cli *app, const pzl_pack *pack) {
    const bool has_cause = pzl_pack_diagnose(pack, &app->error) == PZL_ERROR_IMPOSSIBLE;
    cli_fail(app, "--improve needs a puzzle whose pieces build its target%s%s",
             has_cause ? ": " : "", has_cause ? pzl_error_message(app->error) : "");
}

/* The solution of the highest level that half the time shows, or else any assembly. Says why if it
 * gives NULL. */
static pzl_solution *find_start(cli *app, const pzl_pack *pack, double *seconds) {
    pzl_solution *start = NULL;
    bool gives_up = false;
    for (int apart = 1; !start && !gives_up; apart--) {
        pzl_search *search = new_start_search(app, pack, apart, (time_allowed(app) - *seconds) / 2);
        const pzl_solution *found = NULL;
        cli_watch(app, search);
        const pzl_status status = pzl_search_next(search, PZL_NO_BUDGET, &found, &app->error);
        cli_unwatch();
        cli_check(app, status);
        if (found) cli_check(app, pzl_solution_copy(found, &start, &app->error));
        *seconds = fmin(*seconds + seconds_spent(search), 0.9 * time_allowed(app));
        gives_up = !found && (!apart || status == PZL_CANCELLED);
        if (gives_up && status != PZL_EXHAUSTED)
            report_nothing(app, search, status, "assembly to start from");
        pzl_search_free(search);
        if (gives_up && status == PZL_EXHAUSTED) refuse_to_improve(app, pack);
    }
    return start;
}

static pzl_search *new_search(cli *app, const pzl_pack *pack, const pzl_solution *start) {
    static const char *const aims[] = {"level", "unique", NULL};
    const int64_t pieces = number(app, "--pieces", 1, 0);
    size_t kept[PZL_DESIGN_MAX_PIECES];
    const size_t kept_count = list_kept(app, pack, kept);
    size_t value_count = 0;
    const int32_t *values = pzl_solution_values(start, &value_count);
    pzl_search *search = NULL;
    cli_check(app, pzl_pack_search_designs(pack, (size_t)pieces,
                                           cli_choice(app, "for", aims, PZL_DESIGN_LEVEL), kept,
                                           kept_count, values, value_count, &search, &app->error));
    cli_configure(app, search);
    const int64_t options[][2] = {{PZL_OPTION_SMALLEST_PIECE, number(app, "--min-cells", 1, 0)},
                                  {PZL_OPTION_LARGEST_PIECE, number(app, "--max-cells", 1, 0)},
                                  {PZL_OPTION_PRINTABLE, cli_text(app, "printable") != NULL},
                                  {PZL_OPTION_STOP_LEVEL, number(app, "--stop-level", 1, 0)},
                                  {PZL_OPTION_NODE_LIMIT, number(app, "--nodes", 1, 0)}};
    for (size_t i = 0; i < sizeof options / sizeof *options; i++)
        cli_check(app, pzl_search_set(search, (pzl_key)options[i][0], options[i][1], &app->error));
    return search;
}

static void describe(const outcome *result, const char *heading) {
    char effort[48] = "";
    if (result->effort >= 0)
        snprintf(effort, sizeof effort, ", one assembly, effort %" PRId32, result->effort);
    cli_note(result->app, "%s %.2f s: level %" PRId32 "%s", heading, seconds_spent(result->search),
             result->level, effort);
}

static int32_t discard(void *user, const char *bytes, size_t length) {
    (void)user, (void)bytes, (void)length;
    return 0;
}

static int32_t take_design(void *user, const pzl_solution *solution) {
    outcome *result = user;
    cli *app = result->app;
    const bool is_first = !result->best;
    pzl_pack_free(result->best);
    cli_check(app, pzl_pack_from_solution(solution, &result->best, &app->error));
    /* What the format cannot hold is better refused now than after the search. */
    if (is_first && cli_format(app) == PZL_FORMAT_XMPUZZLE)
        cli_check(app, pzl_pack_write(result->best, cli_format(app), discard, NULL, &app->error));
    const int32_t *effort = pzl_solution_detail(solution, PZL_DETAIL_EFFORT, 0, NULL);
    result->effort = effort ? *effort : -1;
    result->level = *pzl_solution_detail(solution, PZL_DETAIL_LEVEL, 0, NULL);
    if (cli_text(app, "stats") || system_is_terminal(stderr)) describe(result, "found after");
    return 0;
}

static int finish(const outcome *result, pzl_status status) {
    cli *app = result->app;
    int64_t nodes = 0;
    int64_t limit = 0;
    pzl_search_get(result->search, PZL_STAT_NODES, &nodes, NULL);
    pzl_search_get(result->search, PZL_STAT_LIMIT, &limit, NULL);
    if (cli_text(app, "stats")) cli_note(app, "%" PRId64 " nodes", nodes);
    if (limit == PZL_OPTION_MEMORY_LIMIT) cli_note(app, "at the memory limit");
    if (!result->best) return report_nothing(app, result->search, status, "design");
    cli_check(app, pzl_pack_write(result->best, cli_format(app), cli_sink, app, &app->error));
    describe(result, "the best in");
    if (status == PZL_EXHAUSTED && !cli_text(app, "stop-level"))
        cli_note(app, "no higher level exists in a target that is flat, or has no hole or gap");
    return CLI_DONE;
}

int design(cli *app) {
    const bool improves = cli_text(app, "improve");
    if (!improves && !cli_text(app, "pieces")) cli_fail(app, "design needs --pieces K");
    pzl_pack *pack = load_puzzle(app);
    if (cli_text(app, "holes"))
        cli_check(app,
                  pzl_pack_set_max_holes(pack, (size_t)number(app, "--holes", 0, 0), &app->error));
    double seconds = 0;
    pzl_solution *start = improves ? find_start(app, pack, &seconds) : NULL;
    if (improves && !start) {
        pzl_pack_free(pack);
        return CLI_CUT_SHORT;
    }
    outcome result = {.app = app, .search = new_search(app, pack, start)};
    pzl_solution_free(start);
    pzl_pack_free(pack);
    cli_check(app, pzl_search_set_real(result.search, PZL_OPTION_TIME_LIMIT,
                                       time_allowed(app) - seconds, &app->error));
    cli_watch(app, result.search);
    /* A design search has no end for a bar to show. */
    cli_check(app, pzl_search_on_progress(result.search, NULL, NULL, &app->error));
    cli_hide_bar();
    const pzl_status status = cli_run(app, result.search, take_design, &result);
    cli_unwatch();
    if (status < 0 && result.best) cli_note(app, "%s", pzl_error_message(app->error));
    const int exit_status = finish(&result, result.best ? status : cli_check(app, status));
    pzl_pack_free(result.best);
    pzl_search_free(result.search);
    return exit_status;
}
