/* A file that may hold many puzzles, read as it is answered. */
#ifndef EXAMPLES_LATIN_STREAM_H
#define EXAMPLES_LATIN_STREAM_H

#include "latin/bookmark.h"

typedef struct latin_entry {
    size_t number;    /* from 1 */
    pzl_latin *latin; /* NULL for a bad puzzle */
    pzl_error *error;
    uint64_t hash; /* under --checkpoint: of the puzzles up to this one */
} latin_entry;

typedef struct latin_stream {
    cli *app;
    FILE *file;
    const char *name;
    pzl_latin_reader *reader;
    latin_entry ahead[2]; /* read to learn whether there are many */
    size_t ahead_count;
    size_t read;
    size_t taken;
    uint64_t hash; /* of those taken */
    latin_bookmark bookmark;
    size_t chunk_room;
    double chunk_began_at;
    uint64_t noted; /* a bit for each kind of note that was printed */
} latin_stream;

/* The one square that the first argument names or holds. NULL if it is a file of many, and then the
 * stream is open. */
pzl_latin *latin_open_or_stream(cli *app, pzl_latin_content content, latin_stream *stream);

/* Starts the task, after the puzzles that a --checkpoint has answered. `rules` may be NULL. */
void latin_stream_begin(latin_stream *stream, const pzl_latin *rules);

/* False at the end, or if cli_must_stop(). */
bool latin_stream_next(latin_stream *stream, latin_entry *entry);
void latin_entry_clear(latin_entry *entry);

/* Notes that the next puzzle, whose entry has this hash, has had its line. */
void latin_stream_answered(latin_stream *stream, uint64_t hash);
/* Follows the lines of a chunk of puzzles, and saves if that is due. */
void latin_stream_end_chunk(latin_stream *stream);
/* How many puzzles the next chunk may have, where `most` would suit otherwise. */
size_t latin_stream_chunk_room(const latin_stream *stream, size_t most);

/* Gives a bad puzzle its line of output and its message. Without `why`, the entry's error says it.
 */
void latin_stream_reject(latin_stream *stream, const latin_entry *entry, const char *why);

/* Gives the exit status. */
int latin_stream_close(latin_stream *stream);

#endif
