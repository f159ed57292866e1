/* Puzzles are gathered into chunks for the library, which shares each among the threads. Chunks
 * start small, so that slow puzzles show results early. */
#include "latin/batch.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/options.h"
#include "latin/each.h"
#include "latin/load.h"

enum { FIRST_CHUNK = 32, MOST_PUZZLES = 8192, MOST_CELLS = 1 << 19 };

typedef struct chunk {
    cli *app;
    latin_stream *stream;
    pzl_goal goal;
    pzl_latin *rules;
    pzl_latin_batch *batch;
    pzl_latin *names; /* a square with the symbols of the puzzles that wait */
    size_t count;
    size_t room;
    int32_t *givens;
    uint64_t *allowed;
    size_t allowed_count; /* of the puzzles up to the last with pencil marks */
    int32_t *solutions;
    uint64_t *counts;
    uint64_t *hashes; /* of their entries */
} chunk;

static void *allocate(const cli *app, size_t count, size_t size) {
    void *array = malloc(count * size);
    if (!array) cli_fail(app, "out of memory");
    return array;
}

static size_t cells_of(const pzl_latin *latin) {
    return pzl_latin_order(latin) * pzl_latin_order(latin);
}

static size_t next_room(size_t room, const pzl_latin *rules) {
    return 2 * room <= MOST_PUZZLES && 2 * room * cells_of(rules) <= MOST_CELLS ? 2 * room : room;
}

static int32_t must_stop(void *user, double fraction) {
    (void)user, (void)fraction;
    return cli_must_stop();
}

static pzl_latin_batch *new_batch(cli *app, const pzl_latin *rules, pzl_goal goal) {
    const int64_t options[][2] = {
        {PZL_OPTION_GOAL, goal},
        {PZL_OPTION_THREADS, cli_threads(app)},
        {PZL_OPTION_KERNEL, cli_choice(app, "kernel", cli_kernel_names, PZL_KERNEL_AUTO)},
        {PZL_OPTION_SYMMETRY, cli_choice(app, "symmetry", cli_symmetry_names, PZL_SYMMETRY_NONE)},
        {PZL_OPTION_SEED, cli_integer(app, "seed", 0)}};
    pzl_latin_batch *batch = NULL;
    cli_check(app, pzl_latin_batch_new(rules, &batch, &app->error));
    for (size_t i = 0; i < sizeof options / sizeof *options; i++)
        cli_check(app,
                  pzl_latin_batch_set(batch, (pzl_key)options[i][0], options[i][1], &app->error));
    return batch;
}

/* Symbols of one byte stand side by side, and longer ones have blanks between them. */
static void print_line(cli *app, const pzl_latin *names, const int32_t *values) {
    static char line[PZL_LATIN_MAX_ORDER * PZL_LATIN_MAX_ORDER * (PZL_LATIN_MAX_NAME + 1)];
    const char *symbols[1 + PZL_LATIN_MAX_ORDER] = {"."};
    bool spaced = false;
    for (size_t i = 0; i < pzl_latin_order(names); i++) {
        symbols[1 + i] = pzl_latin_symbol_name(names, (int32_t)i);
        spaced = spaced || symbols[1 + i][1];
    }
    char *end = line;
    for (size_t cell = 0, cells = cells_of(names); cell < cells; cell++) {
        if (spaced && cell) *end++ = ' ';
        for (const char *byte = symbols[1 + values[cell]]; *byte; byte++) *end++ = *byte;
    }
    *end++ = '\n';
    cli_sink(app, line, (size_t)(end - line));
}

static void print_json_values(cli *app, const char *key, const int32_t *values, size_t cells) {
    cli_print(app, "{\"%s\":", key);
    for (size_t cell = 0; cell < cells; cell++)
        cli_print(app, "%c%" PRId32, cell ? ',' : '[', values[cell]);
    cli_print(app, "]}\n");
}

static void allow(cli *app, pzl_latin *latin, size_t cell, uint64_t set) {
    int32_t symbols[PZL_LATIN_MAX_ORDER];
    size_t count = 0;
    for (int32_t symbol = 0; symbol < (int32_t)pzl_latin_order(latin); symbol++)
        if (set >> symbol & 1) symbols[count++] = symbol;
    cli_check(app, pzl_latin_set_allowed(latin, cell, symbols, count, &app->error));
}

/* A count past 64 bits takes a search of its own, for the digits. False if that was stopped. */
static bool print_large_count(const chunk *self, size_t index) {
    cli *app = self->app;
    pzl_latin *latin = NULL;
    pzl_search *search = NULL;
    cli_check(app, pzl_latin_copy(self->rules, &latin, &app->error));
    for (size_t cell = 0, at = index * cells_of(latin); cell < cells_of(latin); cell++, at++) {
        cli_check(app, pzl_latin_set_given(latin, cell, self->givens[at], &app->error));
        if (self->allowed_count) allow(app, latin, cell, self->allowed[at]);
    }
    cli_check(app, pzl_latin_search(latin, &search, &app->error));
    cli_configure(app, search);
    cli_buffer line = {0};
    const pzl_status status = cli_check(app, latin_write_count(app, search, &line, &app->error));
    cli_buffer_send(app, &line);
    pzl_search_free(search);
    pzl_latin_free(latin);
    return status == PZL_OK;
}

static void print_answer(chunk *self, size_t index, bool json) {
    static const char *const verdicts[] = {"none", "one", "many"};
    cli *app = self->app;
    const size_t cells = cells_of(self->rules);
    const uint64_t count = self->counts[index];
    if (self->goal == PZL_GOAL_UNIQUE) {
        cli_print(app, json ? "{\"solutions\":\"%s\"}\n" : "%s\n", verdicts[count]);
    } else if (count == UINT64_MAX) {
        if (!print_large_count(self, index)) return;
    } else if (self->goal == PZL_GOAL_ALL) {
        cli_print(app, json ? "{\"count\":\"%" PRIu64 "\"}\n" : "%" PRIu64 "\n", count);
    } else if (!count) {
        self->stream->bookmark.figures[BOOKMARK_HAS_UNSOLVABLE] = true;
        cli_print(app, "%s\n", json ? "{\"values\":null}" : verdicts[0]);
    } else if (json) {
        print_json_values(app, "values", self->solutions + index * cells, cells);
    } else {
        print_line(app, self->names, self->solutions + index * cells);
    }
    latin_stream_answered(self->stream, self->hashes[index]);
}

/* Gives the puzzles since the last with pencil marks their sets, which allow all. */
static void pad_allowed(chunk *self) {
    const size_t cells = cells_of(self->rules);
    memset(self->allowed + self->allowed_count * cells, 0xFF,
           (self->count - self->allowed_count) * cells * sizeof *self->allowed);
    self->allowed_count = self->count;
}

static void answer_chunk(chunk *self) {
    cli *app = self->app;
    if (!self->count) return;
    if (self->allowed_count) pad_allowed(self);
    const pzl_status status = cli_check(
        app, pzl_latin_batch_solve(self->batch, self->givens,
                                   self->allowed_count ? self->allowed : NULL, self->count,
                                   self->counts, self->solutions, must_stop, NULL, &app->error));
    const bool json = cli_format(app) == PZL_FORMAT_JSON;
    for (size_t i = 0; status == PZL_OK && i < self->count && !cli_must_stop(); i++)
        print_answer(self, i, json);
    latin_stream_end_chunk(self->stream);
    self->count = self->allowed_count = 0;
    self->room = next_room(self->room, self->rules);
}

static void use_rules(chunk *self, pzl_latin *rules) {
    pzl_latin_free(self->rules);
    pzl_latin_batch_free(self->batch);
    self->rules = rules;
    self->batch = rules ? new_batch(self->app, rules, self->goal) : NULL;
    self->room = FIRST_CHUNK;
}

static bool have_same_symbols(const pzl_latin *a, const pzl_latin *b) {
    if (pzl_latin_order(a) != pzl_latin_order(b)) return false;
    for (int32_t symbol = 0; pzl_latin_symbol_name(a, symbol); symbol++)
        if (strcmp(pzl_latin_symbol_name(a, symbol), pzl_latin_symbol_name(b, symbol)) != 0)
            return false;
    return true;
}

static void add_puzzle(chunk *self, latin_entry *entry) {
    size_t cells = 0;
    const int32_t *givens = pzl_latin_givens(entry->latin, &cells);
    const bool renames = self->solutions && !have_same_symbols(entry->latin, self->names);
    const bool changes_rules = cells != cells_of(self->rules);
    const bool is_full = self->count >= latin_stream_chunk_room(self->stream, self->room);
    if (renames || changes_rules || is_full) answer_chunk(self);
    if (changes_rules) use_rules(self, latin_empty(self->app, pzl_latin_order(entry->latin)));
    const uint64_t *allowed = pzl_latin_allowed(entry->latin, NULL);
    if (allowed) {
        pad_allowed(self);
        memcpy(self->allowed + self->allowed_count++ * cells, allowed, cells * sizeof *allowed);
    }
    self->hashes[self->count] = entry->hash;
    memcpy(self->givens + self->count++ * cells, givens, cells * sizeof *givens);
    if (!renames) return;
    pzl_latin_free(self->names);
    self->names = entry->latin;
    entry->latin = NULL;
}

int latin_fill_each(latin_stream *stream, pzl_goal goal) {
    cli *app = stream->app;
    chunk self = {.app = app,
                  .stream = stream,
                  .goal = goal,
                  .givens = allocate(app, MOST_CELLS, sizeof(int32_t)),
                  .allowed = allocate(app, MOST_CELLS, sizeof(uint64_t)),
                  .hashes = allocate(app, MOST_PUZZLES, sizeof(uint64_t)),
                  .counts = allocate(app, MOST_PUZZLES, sizeof(uint64_t))};
    if (goal == PZL_GOAL_ONE) self.solutions = allocate(app, MOST_CELLS, sizeof(int32_t));
    use_rules(&self, latin_empty(app, 0));
    const size_t fixed_order = pzl_latin_order(self.rules);
    latin_stream_begin(stream, self.rules);
    for (latin_entry entry; latin_stream_next(stream, &entry); latin_entry_clear(&entry)) {
        const size_t order = pzl_latin_order(entry.latin);
        if (order && (!fixed_order || order == fixed_order)) {
            add_puzzle(&self, &entry);
            continue;
        }
        answer_chunk(&self);
        char why[96];
        snprintf(why, sizeof why, "it has order %zu, but the rules have order %zu", order,
                 fixed_order);
        if (!cli_must_stop()) latin_stream_reject(stream, &entry, order ? why : NULL);
    }
    answer_chunk(&self);
    use_rules(&self, NULL);
    pzl_latin_free(self.names);
    free(self.givens);
    free(self.allowed);
    free(self.solutions);
    free(self.counts);
    free(self.hashes);
    return latin_stream_close(stream);
}

/* As a Sudoku's symbols are. */
static void name_from_one(cli *app, pzl_latin *latin) {
    char numbers[PZL_LATIN_MAX_ORDER][4];
    const char *names[PZL_LATIN_MAX_ORDER];
    for (unsigned char i = 0; i < PZL_LATIN_MAX_ORDER; i++) {
        snprintf(numbers[i], sizeof numbers[i], "%d", i + 1);
        names[i] = numbers[i];
    }
    cli_check(app, pzl_latin_set_symbol_names(latin, names, pzl_latin_order(latin), &app->error));
}

/* A line alone cannot tell of a base, of special pieces, or of symbols that it does not show. */
static void print_with_rules(cli *app, pzl_latin *rules, const int32_t *givens) {
    for (size_t cell = 0; cell < cells_of(rules); cell++)
        cli_check(app, pzl_latin_set_given(rules, cell, givens[cell], &app->error));
    const pzl_format format = latin_wants_json(app) ? PZL_FORMAT_JSON : PZL_FORMAT_TEXT;
    cli_check(app, pzl_latin_write(rules, format, cli_sink, app, &app->error));
}

int latin_generate(cli *app) {
    const bool with_rules = cli_text(app, "with-rules");
    if (with_rules) cli_refuse(app, "count ", "does not go with --with-rules");
    const char *count = cli_text(app, "count");
    const uint64_t wanted = count ? cli_parse_integer(app, "--count", count, 1, INT64_MAX) : 1;
    const pzl_latin_style style = (cli_text(app, "symmetric") ? PZL_LATIN_SYMMETRIC : 0) |
                                  (cli_text(app, "by-hints") ? PZL_LATIN_BY_HINTS : 0);
    const bool json = latin_wants_json(app);
    pzl_latin *rules = latin_load(app);
    if (!app->argument_count) name_from_one(app, rules);
    pzl_latin_batch *batch = new_batch(app, rules, PZL_GOAL_ALL);
    int32_t *puzzles = allocate(app, MOST_CELLS, sizeof *puzzles);
    const size_t cells = cells_of(rules);
    cli_begin_task(app);
    pzl_status status = PZL_OK;
    size_t room = FIRST_CHUNK;
    for (uint64_t made = 0; made < wanted && status == PZL_OK; room = next_room(room, rules)) {
        const size_t size = wanted - made < room ? (size_t)(wanted - made) : room;
        status = pzl_latin_batch_generate(batch, style, made, size, puzzles, must_stop, NULL,
                                          &app->error);
        for (size_t i = 0; i < size && status == PZL_OK; i++)
            if (with_rules)
                print_with_rules(app, rules, puzzles);
            else if (json)
                print_json_values(app, "givens", puzzles + i * cells, cells);
            else
                print_line(app, rules, puzzles + i * cells);
        cli_flush(app);
        made += size;
    }
    free(puzzles);
    pzl_latin_batch_free(batch);
    pzl_latin_free(rules);
    if (status != PZL_ERROR_IMPOSSIBLE)
        return cli_check(app, status) == PZL_OK ? CLI_DONE : cli_cut_short(app);
    cli_note(app, "%s", pzl_error_message(app->error));
    return CLI_NO_SOLUTION;
}
