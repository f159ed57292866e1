/* The analyze command: runs the searches that an analysis needs, and prints it. */
#include "pack/analyze.h"

#include <stdlib.h>

typedef struct job {
    cli *app;
    pzl_analysis *analysis;
} job;

static int32_t tally(void *user, const pzl_solution *solution) {
    job *self = user;
    cli_check(self->app, pzl_analysis_tally(self->analysis, solution, &self->app->error));
    return 0;
}

static int32_t tally_shape(void *user, const pzl_solution *solution) {
    job *self = user;
    cli_check(self->app, pzl_analysis_tally_shape(self->analysis, 0, solution, &self->app->error));
    return 0;
}

static int32_t must_stop(void *user) {
    (void)user;
    return cli_must_stop();
}

/* Ends a call that Ctrl-C may have cancelled, and says whether to go on. */
static bool goes_on(cli *app, pzl_status status) {
    cli_catch_interrupt(false);
    cli_check(app, status);
    return !cli_must_stop();
}

static bool start(job *self, const pzl_pack *pack) {
    cli_catch_interrupt(true);
    return goes_on(self->app, pzl_analysis_new_cancellable(pack, must_stop, NULL, &self->analysis,
                                                           &self->app->error));
}

static bool add_cells(const job *self, const int32_t *cells, size_t count) {
    cli_catch_interrupt(true);
    return goes_on(self->app,
                   pzl_analysis_add_shape_cancellable(self->analysis, cells, count, must_stop, NULL,
                                                      &self->app->error));
}

static bool add_box(const job *self, const char *text) {
    cli *app = self->app;
    int32_t size[3] = {1, 1, 1};
    cli_parse_sizes(app, "--shape", text, size, 3);
    if ((double)size[0] * size[1] * size[2] > PZL_PACK_MAX_CELLS) {
        cli_fail(app, "--shape has more than %d cells", PZL_PACK_MAX_CELLS);
    }
    const int32_t count = size[0] * size[1] * size[2];
    int32_t *cells = calloc((size_t)count, 3 * sizeof *cells);
    if (!cells) cli_fail(app, "out of memory");
    for (int32_t i = 0; i < count; i++) {
        cells[3 * i] = i % size[0];
        cells[3 * i + 1] = i / size[0] % size[1];
        cells[3 * i + 2] = i / size[0] / size[1];
    }
    const bool added = add_cells(self, cells, (size_t)count);
    free(cells);
    return added;
}

static bool add_shape(const job *self, const char *name) {
    cli *app = self->app;
    pzl_pack *source = NULL;
    if (cli_in_catalog(app, name)) {
        cli_check(app, pzl_pack_from_catalog(name, &source, &app->error));
    } else if (name[0] >= '0' && name[0] <= '9' && !cli_is_file(name)) {
        return add_box(self, name);
    } else {
        size_t length = 0;
        char *text = cli_read(app, name, &length);
        cli_check(app, pzl_pack_from_text(text, length, 0, &source, &app->error));
        free(text);
        app->source = NULL;
    }
    size_t count = 0;
    const int32_t *cells = pzl_pack_target(source, &count);
    const bool added = add_cells(self, cells, count);
    pzl_pack_free(source);
    return added;
}

static int run_searches(job *self, const pzl_pack *pack) {
    cli *app = self->app;
    pzl_search *search = NULL;
    if (cli_text(app, "shape")) {
        cli_check(app, pzl_analysis_search_shape(self->analysis, 0, &search, &app->error));
        if (cli_each(app, search, tally_shape, self) != CLI_DONE) return CLI_CUT_SHORT;
    }
    if (pzl_analysis_diagnose(self->analysis, NULL) == PZL_ERROR_IMPOSSIBLE) return CLI_DONE;
    cli_check(app, pzl_pack_search(pack, &search, &app->error));
    return cli_each(app, search, tally, self);
}

/* Tallies the solutions of `searched`, unless that is NULL, and prints the analysis. */
static int report(job *self, const pzl_pack *searched, pzl_format format) {
    cli *app = self->app;
    /* Unlike the other commands, this one takes every solution as its own unless told otherwise. */
    const cli_program *program = app->program;
    cli_program plain = *program;
    plain.default_symmetry = PZL_SYMMETRY_NONE;
    app->program = &plain;
    const int exit_status = searched ? run_searches(self, searched) : CLI_DONE;
    app->program = program;
    cli_check(app, pzl_analysis_write(self->analysis, format, cli_sink, app, &app->error));
    return exit_status;
}

int analyze(cli *app, pzl_pack *pack) {
    static const char *const symmetries[] = {"none", "rotation", NULL};
    cli_choice(app, "symmetry", symmetries, 0); /* reflections would blur mirror partners */
    const pzl_format format = cli_format(app);
    if (format > PZL_FORMAT_JSON) cli_fail(app, "this command writes only text or json");
    const bool searching = !cli_text(app, "no-search");
    const char *shape = cli_text(app, "shape");
    if (!searching)
        cli_refuse(app, "shape symmetry limit timeout memory seed stats ",
                   "needs a search, so leave out --no-search");
    if (!searching) cli_ignore(app, "threads kernel ", "with --no-search");

    job self = {app, NULL};
    const bool is_ready = start(&self, pack) && (!shape || add_shape(&self, shape));
    const int exit_status =
        is_ready ? report(&self, searching ? pack : NULL, format) : cli_cut_short(app);
    pzl_analysis_free(self.analysis);
    pzl_pack_free(pack);
    return exit_status;
}
