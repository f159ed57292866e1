#include "latin/stream.h"

#include <string.h>

#include "common/system.h"
#include "latin/load.h"

enum { PIECE_BYTES = 1 << 16, MILLISECONDS_TO_WAIT = 100, SMALL_CHUNK = 32, LARGE_CHUNK = 8192 };
static const double seconds_per_chunk = 1;

/* False if told to stop while waiting for input. */
static bool feed(latin_stream *stream) {
    cli *app = stream->app;
    while (!system_await_input(stream->file, MILLISECONDS_TO_WAIT))
        if (cli_must_stop()) return false;
    char piece[PIECE_BYTES];
    size_t length = 0;
    const int error = system_read_some(stream->file, piece, sizeof piece, &length);
    if (error) cli_fail(app, "%s: %s", stream->name, strerror(error));
    cli_check(app, pzl_latin_reader_feed(stream->reader, piece, length, &app->error));
    return true;
}

static bool read_entry(latin_stream *stream, latin_entry *entry) {
    *entry = (latin_entry){.number = stream->read + 1};
    pzl_status status = PZL_OK;
    do {
        status = pzl_latin_reader_next(stream->reader, &entry->latin, &entry->error);
    } while (status == PZL_BUDGET_SPENT && feed(stream));
    if (status == PZL_ERROR_MEMORY) cli_fail(stream->app, "out of memory");
    if (status > 0) return false;
    stream->read++;
    if (status == PZL_ERROR_AMBIGUOUS) latin_insist_on_rules(stream->app, entry->error);
    return true;
}

static void close_input(latin_stream *stream) {
    pzl_latin_reader_free(stream->reader);
    if (stream->file != stdin) fclose(stream->file);
}

pzl_latin *latin_open_or_stream(cli *app, pzl_latin_content content, latin_stream *stream) {
    const char *path = app->arguments[0];
    if (!cli_is_file(path)) return latin_open(app, content);
    if (cli_in_catalog(app, path)) return latin_from_catalog(app, path);
    *stream = (latin_stream){.app = app,
                             .file = cli_open_stream(app, path),
                             .name = strcmp(path, "-") == 0 ? "standard input" : path};
    cli_check(app, pzl_latin_reader_new(content, &stream->reader, &app->error));
    while (stream->ahead_count < 2 && read_entry(stream, &stream->ahead[stream->ahead_count]))
        stream->ahead_count++;
    if (stream->ahead_count == 2) {
        cli_refuse(app, "limit shard memory first best ", "goes only with a single puzzle");
        cli_ignore(app, "stats ", "on a file of many puzzles");
        if (cli_format(app) > PZL_FORMAT_JSON)
            cli_fail(app, "a file of many puzzles is answered only in text or json");
        return NULL;
    }
    close_input(stream);
    app->source = stream->name;
    if (!stream->ahead_count) cli_fail(app, "%s: the text holds no grid", stream->name);
    if (stream->ahead[0].latin) return latin_with_notes(app, stream->ahead[0].latin);
    pzl_error_free(app->error);
    app->error = stream->ahead[0].error;
    cli_check(app, pzl_error_status(app->error));
    return NULL;
}

/* Each kind of note is printed once, for the first puzzle that has it. */
static void print_new_notes(latin_stream *stream, const latin_entry *entry) {
    pzl_latin_note_kind kind = 0;
    for (size_t i = 0; pzl_latin_note(entry->latin, i, &kind); i++) {
        const uint64_t bit = UINT64_C(1) << kind % 64;
        if (stream->noted & bit) continue;
        stream->noted |= bit;
        char where[64];
        snprintf(where, sizeof where, "puzzle %zu, and any like it: ", entry->number);
        latin_print_note(stream->app, where, entry->latin, i);
    }
}

bool latin_stream_next(latin_stream *stream, latin_entry *entry) {
    if (cli_must_stop()) return false;
    if (stream->taken < stream->ahead_count)
        *entry = stream->ahead[stream->taken++];
    else if (!read_entry(stream, entry))
        return false;
    if (stream->bookmark.file.path)
        entry->hash = stream->hash = latin_hash_puzzle(stream->hash, entry->latin);
    print_new_notes(stream, entry);
    return true;
}

static void skip_answered(void *work, const char *bytes, size_t length) {
    latin_stream *stream = work;
    const uint64_t *figures = stream->bookmark.figures;
    latin_bookmark_read(&stream->bookmark, bytes, length);
    uint64_t left = figures[BOOKMARK_ANSWERED];
    for (latin_entry entry; left && latin_stream_next(stream, &entry); left--)
        latin_entry_clear(&entry);
    if (left || stream->hash != figures[BOOKMARK_PUZZLES])
        cli_fail(stream->app, "%s was saved from other puzzles than those in %s",
                 stream->bookmark.file.path, stream->name);
}

void latin_stream_begin(latin_stream *stream, const pzl_latin *rules) {
    latin_bookmark *bookmark = &stream->bookmark;
    latin_bookmark_init(bookmark, stream->app, rules);
    if (bookmark->file.path) cli_saved_file_open(&bookmark->file, skip_answered, stream);
    cli_begin_task(stream->app);
    latin_bookmark_save(bookmark); /* so that a file that cannot be written shows at once */
    stream->chunk_room = 1;
    stream->chunk_began_at = system_clock();
}

void latin_stream_answered(latin_stream *stream, uint64_t hash) {
    stream->bookmark.figures[BOOKMARK_ANSWERED]++;
    stream->bookmark.figures[BOOKMARK_PUZZLES] = hash;
}

/* The chunk in hand is not saved. So chunks start at one puzzle, and grow only while they are quick
 * or too small to keep threads busy. */
void latin_stream_end_chunk(latin_stream *stream) {
    cli_flush(stream->app);
    const double seconds = system_clock() - stream->chunk_began_at;
    size_t *room = &stream->chunk_room;
    if (*room < (seconds < seconds_per_chunk ? LARGE_CHUNK : SMALL_CHUNK)) *room *= 2;
    if (seconds > 2 * seconds_per_chunk && *room > SMALL_CHUNK) *room /= 2;
    latin_bookmark_save_if_due(&stream->bookmark);
    stream->chunk_began_at = system_clock();
}

size_t latin_stream_chunk_room(const latin_stream *stream, size_t most) {
    return stream->bookmark.file.path && stream->chunk_room < most ? stream->chunk_room : most;
}

void latin_entry_clear(latin_entry *entry) {
    pzl_latin_free(entry->latin);
    pzl_error_free(entry->error);
    *entry = (latin_entry){0};
}

void latin_stream_reject(latin_stream *stream, const latin_entry *entry, const char *why) {
    cli *app = stream->app;
    stream->bookmark.figures[BOOKMARK_HAS_BAD] = true;
    cli_print(app, "%s\n", cli_format(app) == PZL_FORMAT_JSON ? "{\"error\":true}" : "error");
    const size_t line = pzl_error_line(entry->error);
    char position[32] = "";
    if (line) snprintf(position, sizeof position, ", line %zu", line);
    cli_note(app, "%s: puzzle %zu%s: %s", stream->name, entry->number, position,
             why ? why : pzl_error_message(entry->error));
    latin_stream_answered(stream, entry->hash);
}

int latin_stream_close(latin_stream *stream) {
    latin_bookmark *bookmark = &stream->bookmark;
    while (stream->taken < stream->ahead_count) latin_entry_clear(&stream->ahead[stream->taken++]);
    close_input(stream);
    latin_bookmark_save(bookmark);
    if (cli_must_stop()) {
        if (bookmark->file.path) cli_saved_file_note(&bookmark->file);
        return cli_cut_short(stream->app);
    }
    if (bookmark->figures[BOOKMARK_HAS_BAD]) return CLI_BAD_INPUT;
    return bookmark->figures[BOOKMARK_HAS_UNSOLVABLE] ? CLI_NO_SOLUTION : CLI_DONE;
}
