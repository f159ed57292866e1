/* One line in, one line out. Whatever one read() brings is solved as a batch and flushed, so a file
 * streams through at full speed in little memory, and a lone line is answered at once. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/system.h"
#include "cube/request.h"

enum {
    INPUT_BYTES = 1 << 18, /* also the longest line */
    OUTPUT_BYTES = 1 << 16,
    MOST_CUBES = 1 << 14,
    SPELL_MILLISECONDS = 50,
    SPELLS_FOR_A_NET = 20, /* how long the rest of what looks like one may take */
    WORD_BYTES = 4,        /* a move and a space, padded so that copying it takes no loop */
    ANSWER_BYTES = WORD_BYTES * PZL_CUBE_MAX_LENGTH + 1
};

typedef struct batch {
    cli *app;
    const char *path;
    FILE *file;
    pzl_cube_graph *graph;
    pzl_cube_notation written_as;
    bool json;
    bool annotated; /* answers have brackets or comments */
    int32_t threads;
    pzl_cube target;
    size_t stride;
    char words[PZL_CUBE_FACE_TURNS][WORD_BYTES];
    size_t word_lengths[PZL_CUBE_FACE_TURNS];

    int exit_status;
    size_t line;    /* the number of the last one read */
    bool overlong;  /* the start of the current line was dropped */
    bool after_cr;  /* the last line ended with a carriage return */
    size_t waiting; /* cubes not yet answered */
    size_t written; /* bytes in `output` */
    bool from_timer;
    size_t heading_lines;
    size_t head_length;
    char head[PZL_CUBE_LAYOUT_BYTES]; /* the start of the input, by which a net is known */
    pzl_cube cubes[MOST_CUBES];
    int32_t move_counts[MOST_CUBES];
    char input[INPUT_BYTES];
    char output[OUTPUT_BYTES];
    pzl_cube_move moves[];
} batch;

static void pass_output(batch *b) {
    if (cli_sink(b->app, b->output, b->written) != 0) cli_flush(b->app); /* says why it failed */
    b->written = 0;
}

static void answer_none(batch *b, size_t line) {
    pass_output(b);
    cli_print(b->app, b->json ? "{\"moves\":null}\n" : "none\n");
    cli_note(b->app, "line %zu: the moves cannot reach the goal", line);
    if (b->exit_status == CLI_DONE) b->exit_status = CLI_NO_SOLUTION;
}

static void answer_moves(batch *b, const pzl_cube_move *moves, int32_t count) {
    if (b->written > OUTPUT_BYTES - ANSWER_BYTES) pass_output(b);
    char *end = b->output + b->written;
    for (int32_t i = 0; i < count; i++) {
        const pzl_cube_move move = moves[i];
        memcpy(end, b->words[move], WORD_BYTES);
        end += b->word_lengths[move];
    }
    end -= count > 0;
    *end++ = '\n';
    b->written = end - b->output;
}

/* The waiting cubes came from the lines up to `last_line`. */
static void answer_waiting(batch *b, size_t last_line) {
    if (b->waiting == 0) return;
    cli_check(b->app,
              pzl_cube_graph_solve_batch(b->graph, b->cubes, b->waiting, b->threads, b->moves,
                                         b->stride, b->move_counts, &b->app->error));
    for (size_t i = 0; i < b->waiting; i++) {
        if (b->move_counts[i] < 0)
            answer_none(b, last_line - b->waiting + i + 1);
        else
            answer_moves(b, b->moves + i * b->stride, b->move_counts[i]);
    }
    b->waiting = 0;
    pass_output(b);
}

/* For what the batch call does not give: JSON, annotations, or a path to a chosen state. */
static void answer_singly(batch *b, pzl_cube cube) {
    cli *app = b->app;
    pzl_solution *solution = NULL;
    const pzl_status status =
        pzl_cube_graph_solve(b->graph, cube, b->target, PZL_CUBE_SHORTEST, &solution, &app->error);
    if (status == PZL_ERROR_IMPOSSIBLE) {
        answer_none(b, b->line);
        return;
    }
    cli_check(app, status);
    const pzl_format format = b->json ? PZL_FORMAT_JSON : PZL_FORMAT_TEXT;
    cli_check(app, pzl_solution_write(solution, format, cli_sink, app, &app->error));
    pzl_solution_free(solution);
}

static void refuse_line(batch *b, size_t column, const char *message) {
    answer_waiting(b, b->line - 1);
    cli_print(b->app, b->json ? "{\"error\":\"line %zu\"}\n" : "error in line %zu\n", b->line);
    if (column > 0)
        cli_note(b->app, "line %zu, column %zu: %s", b->line, column, message);
    else
        cli_note(b->app, "line %zu: %s", b->line, message);
    b->exit_status = CLI_BAD_INPUT;
}

static bool is_blank(const char *text, size_t length) {
    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t')) length--;
    return length == 0;
}

static void take_line(batch *b, const char *text, size_t length) {
    b->line++;
    pzl_cube cube = PZL_CUBE_SOLVED;
    pzl_cube_notation read_as = b->written_as;
    if (b->overlong) {
        refuse_line(b, 0, "a line is at most 256 KiB");
        b->overlong = false;
    } else if (b->from_timer && (b->line <= b->heading_lines || is_blank(text, length))) {
        answer_waiting(b, b->line - 1);
    } else if (pzl_cube_from_text(text, length, b->written_as, &cube, &read_as, &b->app->error) !=
               PZL_OK) {
        refuse_line(b, pzl_error_column(b->app->error), pzl_error_message(b->app->error));
        advise_on_notation(b->app, text, length);
    } else if (b->json || b->annotated || b->target != PZL_CUBE_SOLVED) {
        require_colours(b->app, read_as);
        answer_singly(b, cube);
    } else {
        b->cubes[b->waiting++] = cube;
        if (b->waiting == MOST_CUBES) answer_waiting(b, b->line);
    }
}

/* Makes every line ending a line feed, and returns the new length. */
static size_t unify_endings(batch *b, char *text, size_t length) {
    if (!b->after_cr && !memchr(text, '\r', length)) return length;
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        const char c = text[i];
        if (c != '\n' || !b->after_cr) text[kept++] = c == '\r' ? '\n' : c;
        b->after_cr = c == '\r';
    }
    return kept;
}

/* Takes the whole lines in the buffer, and returns how many bytes are left at its start. */
static size_t take_lines(batch *b, size_t length) {
    const char *start = b->input;
    const char *const end = start + length;
    for (const char *stop; (stop = memchr(start, '\n', end - start)); start = stop + 1)
        take_line(b, start, stop - start);
    const size_t left = end - start;
    memmove(b->input, start, left);
    b->overlong |= left == INPUT_BYTES;
    return left % INPUT_BYTES;
}

/* Whether there is input, or its end. Waits in short spells, so that Ctrl-C is heard. */
static bool await_input(const batch *b, int64_t spells) {
    for (; spells > 0 && !cli_must_stop(); spells--)
        if (system_await_input(b->file, SPELL_MILLISECONDS)) return true;
    return false;
}

/* Adds what one read() brings to the `*length` bytes of input. False at the end. */
static bool read_more(batch *b, size_t *length) {
    size_t got = 0;
    const int error = system_read_some(b->file, b->input + *length, INPUT_BYTES - *length, &got);
    if (error) cli_fail(b->app, "cannot read %s: %s", b->path, strerror(error));
    const size_t added = unify_endings(b, b->input + *length, got);
    const size_t room = PZL_CUBE_LAYOUT_BYTES - b->head_length;
    const size_t copied = added < room ? added : room;
    memcpy(b->head + b->head_length, b->input + *length, copied);
    b->head_length += copied;
    *length += added;
    return got > 0;
}

static pzl_cube_layout layout_so_far(batch *b) {
    const pzl_cube_layout found = pzl_cube_find_layout(b->head, b->head_length, &b->heading_lines);
    b->from_timer = found == PZL_CUBE_LAYOUT_TIMER;
    return b->from_timer || b->written_as == PZL_CUBE_NOTATION_MOVES ? PZL_CUBE_LAYOUT_LINES
                                                                     : found;
}

static _Noreturn void refuse_spread_cube(const batch *b) {
    cli_fail(b->app, "the first lines are the stickers of one cube, but a batch takes a cube a "
                     "line; if they are moves, give --input moves");
}

/* The rows of a net also read as moves, so the start of the input is looked at as a whole. A lone
 * line never waits here. True if the input was one cube, which is now answered. */
static bool answer_as_one_cube(batch *b, size_t *length, bool *more) {
    pzl_cube_layout found = layout_so_far(b);
    while ((found == PZL_CUBE_LAYOUT_ONE_CUBE || found == PZL_CUBE_LAYOUT_FAULTY_CUBE) && *more &&
           *length < INPUT_BYTES && await_input(b, SPELLS_FOR_A_NET)) {
        *more = read_more(b, length);
        found = layout_so_far(b);
    }
    if (found == PZL_CUBE_LAYOUT_LINES) return false;
    if (found == PZL_CUBE_LAYOUT_CUBE_AND_MORE) refuse_spread_cube(b);
    pzl_cube cube = PZL_CUBE_SOLVED;
    pzl_cube_notation read_as = PZL_CUBE_NOTATION_STICKERS;
    const pzl_status status = pzl_cube_from_text(b->input, *length, PZL_CUBE_NOTATION_STICKERS,
                                                 &cube, &read_as, &b->app->error);
    if (status != PZL_OK)
        cli_note(b->app, "read as one cube's stickers; for a scramble a line, give --input moves");
    cli_check(b->app, status);
    if (*more) refuse_spread_cube(b);
    require_colours(b->app, read_as);
    b->line = 1;
    answer_singly(b, cube);
    return true;
}

static void stream(batch *b) {
    size_t length = 0;
    for (bool more = true; more;) {
        if (!await_input(b, INT64_MAX)) {
            b->exit_status = cli_cut_short(b->app);
            return;
        }
        more = read_more(b, &length);
        if (b->line == 0 && answer_as_one_cube(b, &length, &more)) return;
        length = take_lines(b, length);
        if (!more && (length > 0 || b->overlong)) take_line(b, b->input, length);
        answer_waiting(b, b->line);
        cli_flush(b->app);
    }
    /* A net that came a line at a time has had its rows answered. That must not pass for success.
     */
    const pzl_cube_layout found = layout_so_far(b);
    if (found == PZL_CUBE_LAYOUT_ONE_CUBE || found == PZL_CUBE_LAYOUT_CUBE_AND_MORE)
        refuse_spread_cube(b);
}

static batch *new_batch(cli *app) {
    const pzl_format format = cli_format(app);
    if (format > PZL_FORMAT_JSON) cli_fail(app, "a batch is written as text or json");
    const int64_t threads = cli_threads(app);
    if (threads < 0 || threads > PZL_CUBE_MAX_THREADS)
        cli_fail(app, "--threads is from 0 to %d", PZL_CUBE_MAX_THREADS);
    pzl_cube_graph *graph = chosen_graph(app);
    size_t stride = 0;
    pzl_cube_graph_depths(graph, &stride);
    batch *b = calloc(1, sizeof *b + MOST_CUBES * stride * sizeof *b->moves);
    if (!b) cli_fail(app, "out of memory");
    b->app = app;
    b->graph = graph;
    b->written_as = chosen_notation(app);
    b->json = format == PZL_FORMAT_JSON;
    b->annotated = cli_text(app, "colour") || cli_text(app, "auf");
    b->threads = (int32_t)threads;
    b->target = chosen_target(app);
    b->stride = stride;
    for (pzl_cube_move move = 0; move < PZL_CUBE_FACE_TURNS; move++)
        b->word_lengths[move] =
            snprintf(b->words[move], WORD_BYTES, "%s ", pzl_cube_move_name(move));
    return b;
}

int solve_lines(cli *app, const char *path) {
    FILE *file = cli_open_stream(app, path);
    cli_begin_task(app);
    batch *b = new_batch(app);
    b->path = path;
    b->file = file;
    stream(b);
    const int exit_status = b->exit_status;
    pzl_cube_graph_free(b->graph);
    free(b);
    fclose(file);
    return exit_status;
}
