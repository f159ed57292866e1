/* Undoes each likely slip in typing a chain, and searches briefly for a folding of the result. Most
 * results have the wrong length, and cost nothing. Work is counted in nodes and not by the clock,
 * so the suggestions repeat.
 *
 * About half of the chains near a 4x4x4 one fold too, so folding says little about which was meant.
 * A first pass therefore tries only the results that are chains of the catalogue. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/random.h"
#include "core/writer.h"
#include "snake/text/catalog.h"
#include "snake/text/notation.h"
#include "snake/trials.h"

enum {
    MOST_SUGGESTIONS = 32,
    ALL_NODES = 200000000,
    NODES_PER_LIKELY_CHAIN = 16000000,
    NODES_PER_UNLIKELY_CHAIN = 2000000,
    CHANGE_TEXT_SIZE = 96
};

/* Unlikely slips are swaps of runs that are not neighbours. */
typedef enum pass { CATALOGUED, LIKELY, UNLIKELY } pass;

/* What is to be said of a chain on trial. */
typedef struct candidate {
    uint64_t hash;
    pzl_snake_notation read_as;
    const char *name; /* in the catalogue, or NULL */
    char change[CHANGE_TEXT_SIZE];
} candidate;

typedef struct suggester {
    pzl_snake *trial;           /* the target and the rules, with the chain under test */
    pzl_snake_notation read_as; /* to be named in a suggestion, unless AUTO */
    pass pass;
    int32_t steps[PZL_SNAKE_MAX_CUBES]; /* of each run */
    size_t run_count;
    int32_t joints[PZL_SNAKE_MAX_CUBES];
    pzi_snake_trials trials;
    candidate candidates[PZI_SNAKE_MAX_TRIALS]; /* one for each trial */
    uint64_t hashes[MOST_SUGGESTIONS];          /* of the chains suggested */
    size_t suggested;
    pzi_writer writer;
    pzl_error **error;
} suggester;

static bool is_done(const suggester *s) {
    return s->suggested == MOST_SUGGESTIONS || s->trials.nodes_left <= 0;
}

static bool has_suitable_length(const pzl_snake *snake, size_t cubes) {
    if (cubes < 2 || cubes > PZL_SNAKE_MAX_CUBES) return false;
    const size_t volume = pzi_snake_volume_for(snake, cubes);
    return pzi_snake_fills(snake) ? cubes == volume : cubes <= volume;
}

static int32_t write_through(void *writer, const char *bytes, size_t length) {
    pzi_write_bytes(writer, bytes, length);
    return 0;
}

static pzl_status suggest(suggester *s, const pzl_snake *chain, const candidate *found) {
    s->hashes[s->suggested++] = found->hash;
    PZI_TRY(pzl_snake_write_chain(chain, PZL_SNAKE_NOTATION_LETTERS, write_through, &s->writer,
                                  s->error));
    pzi_write_char(&s->writer, '\t');
    if (found->read_as != PZL_SNAKE_NOTATION_AUTO)
        pzi_writef(&s->writer, "read as \"%s\"%s", pzi_snake_notation_name(found->read_as),
                   *found->change ? ", with " : "");
    pzi_write(&s->writer, found->change);
    if (found->name) pzi_writef(&s->writer, ", which gives \"%s\"", found->name);
    pzi_write_char(&s->writer, '\n');
    return PZL_OK;
}

/* Searches the chains that wait, and suggests those that fold. */
static pzl_status hold_trials(suggester *s) {
    const int64_t nodes_each =
        s->pass == UNLIKELY ? NODES_PER_UNLIKELY_CHAIN : NODES_PER_LIKELY_CHAIN;
    PZI_TRY(pzi_snake_trials_run(&s->trials, nodes_each, s->error));
    for (size_t i = 0; i < s->trials.count && s->suggested < MOST_SUGGESTIONS; i++)
        if (s->trials.list[i].folds)
            PZI_TRY(suggest(s, s->trials.list[i].snake, &s->candidates[i]));
    pzi_snake_trials_clear(&s->trials);
    return PZL_OK;
}

static bool is_known(const suggester *s, uint64_t hash) {
    for (size_t i = 0; i < s->suggested; i++)
        if (s->hashes[i] == hash) return true;
    for (size_t i = 0; i < s->trials.count; i++)
        if (s->candidates[i].hash == hash) return true;
    return false;
}

/* Puts the chain in `s->joints` on trial, if it is new. */
static pzl_status try_joints(suggester *s, size_t cubes, const char *change) {
    if (is_done(s) || !has_suitable_length(s->trial, cubes)) return PZL_OK;
    const bool closed = pzi_snake_is_closed(s->trial);
    if (!closed) s->joints[0] = s->joints[cubes - 1] = PZL_SNAKE_JOINT_FREE;
    const char *name = closed ? NULL : pzi_snake_catalog_match(s->joints, cubes);
    const uint64_t hash = pzi_hash_values(0, s->joints, cubes);
    if ((s->pass == CATALOGUED) != (name != NULL) || is_known(s, hash)) return PZL_OK;
    candidate *next = &s->candidates[s->trials.count];
    *next = (candidate){.hash = hash, .read_as = s->read_as, .name = name};
    snprintf(next->change, sizeof next->change, "%s", change);
    PZI_TRY(pzi_snake_set_joints(s->trial, s->joints, cubes, s->error));
    PZI_TRY(pzi_snake_trials_add(&s->trials, s->trial, s->error));
    /* Making the searches of long chains must leave some of the budget to run them. */
    const bool is_full =
        s->trials.count == PZI_SNAKE_MAX_TRIALS || s->trials.count * cubes >= PZL_SNAKE_MAX_CUBES;
    return is_full ? hold_trials(s) : PZL_OK;
}

/* Tries the runs, with `to_each` steps added to every one. */
static pzl_status try_runs(suggester *s, int32_t to_each, const char *change) {
    size_t cube = 0;
    s->trials.nodes_left -= (int64_t)s->run_count;
    for (size_t run = 0; run < s->run_count; run++) {
        const int32_t steps = s->steps[run] + to_each;
        if (steps < 1 || cube + steps >= PZL_SNAKE_MAX_CUBES) return PZL_OK;
        for (int32_t step = 0; step < steps; step++)
            s->joints[cube++] = step == 0 ? PZL_SNAKE_JOINT_CORNER : PZL_SNAKE_JOINT_STRAIGHT;
    }
    return try_joints(s, cube + !pzi_snake_is_closed(s->trial), change);
}

static pzl_status try_other_notations(suggester *s, const pzl_snake *typed) {
    PZI_TRY(try_runs(s, -1, "every run a cube shorter"));
    PZI_TRY(try_runs(s, 1, "every run a cube longer"));
    for (int32_t shift = -1; shift <= 1; shift += 2) {
        s->steps[0] += shift;
        s->steps[s->run_count - 1] -= shift;
        PZI_TRY(try_runs(s, 0, "each corner counted in its other run"));
        s->steps[0] -= shift;
        s->steps[s->run_count - 1] += shift;
    }
    for (size_t cube = 0; cube < typed->cube_count; cube++)
        s->joints[cube] = typed->joints[cube] == PZL_SNAKE_JOINT_CORNER ? PZL_SNAKE_JOINT_STRAIGHT
                                                                        : PZL_SNAKE_JOINT_CORNER;
    return try_joints(s, typed->cube_count, "straights and corners exchanged");
}

static pzl_status try_resized_runs(suggester *s) {
    for (size_t run = 0; run < s->run_count && !is_done(s); run++)
        for (int32_t more = -1; more <= 1; more += 2) {
            char change[CHANGE_TEXT_SIZE];
            snprintf(change, sizeof change, "run %zu a cube %s", run + 1,
                     more < 0 ? "shorter" : "longer");
            s->steps[run] += more;
            PZI_TRY(try_runs(s, 0, change));
            s->steps[run] -= more;
        }
    return PZL_OK;
}

static pzl_status try_runs_swapped(suggester *s, size_t gap) {
    for (size_t run = 0; run + gap < s->run_count && !is_done(s); run++) {
        const int32_t difference = s->steps[run + gap] - s->steps[run];
        if (difference == 0) continue;
        char change[CHANGE_TEXT_SIZE];
        snprintf(change, sizeof change, "runs %zu and %zu swapped", run + 1, run + gap + 1);
        s->steps[run] += difference;
        s->steps[run + gap] -= difference;
        PZI_TRY(try_runs(s, 0, change));
        s->steps[run] -= difference;
        s->steps[run + gap] += difference;
    }
    return PZL_OK;
}

/* False if the chain is no list of runs: it has a free joint, or is a loop that starts in a run. */
static bool measure_runs(suggester *s, const pzl_snake *typed) {
    const bool closed = pzi_snake_is_closed(typed);
    if (!typed->cube_count || (closed && typed->joints[0] != PZL_SNAKE_JOINT_CORNER)) return false;
    s->run_count = 1;
    s->steps[0] = 1;
    for (size_t cube = 1; cube + !closed < typed->cube_count; cube++) {
        if (typed->joints[cube] == PZL_SNAKE_JOINT_FREE) return false;
        if (typed->joints[cube] == PZL_SNAKE_JOINT_CORNER) s->steps[s->run_count++] = 0;
        s->steps[s->run_count - 1]++;
    }
    return true;
}

/* The chain alone, with no start or first runs. */
static pzl_status start_trials_of(suggester *s, const pzl_snake *typed) {
    pzl_snake_free(s->trial);
    PZI_TRY(pzl_snake_copy(typed, &s->trial, s->error));
    s->trial->has_start = false;
    s->trial->first_run_count = 0;
    return PZL_OK;
}

static pzl_status try_slips(suggester *s, const pzl_snake *typed) {
    if (!measure_runs(s, typed) ||
        (s->pass == CATALOGUED && s->run_count > PZI_SNAKE_LONGEST_IN_CATALOG))
        return PZL_OK;
    PZI_TRY(start_trials_of(s, typed));
    if (s->pass != UNLIKELY) {
        if (s->read_as != PZL_SNAKE_NOTATION_AUTO) PZI_TRY(try_runs(s, 0, ""));
        PZI_TRY(try_other_notations(s, typed));
        PZI_TRY(try_resized_runs(s));
    }
    if (!has_suitable_length(typed, typed->cube_count)) return PZL_OK;
    const size_t widest = s->pass == LIKELY ? 1 : s->run_count;
    for (size_t gap = s->pass == UNLIKELY ? 2 : 1; gap <= widest; gap++)
        PZI_TRY(try_runs_swapped(s, gap));
    return PZL_OK;
}

static bool have_same_chain(const pzl_snake *a, const pzl_snake *b) {
    return a->cube_count == b->cube_count &&
           (!a->cube_count || memcmp(a->joints, b->joints, a->cube_count * sizeof *a->joints) == 0);
}

/* A text that is not in the notation has nothing to suggest. */
static pzl_status try_text(suggester *s, const pzl_snake *snake, const char *text, size_t length) {
    pzl_snake *typed = NULL;
    PZI_TRY(pzl_snake_copy(snake, &typed, s->error));
    pzl_status status = pzl_snake_read_text(typed, text, length, s->read_as, NULL);
    if (status == PZL_OK)
        status = have_same_chain(typed, snake) ? PZL_OK : try_slips(s, typed);
    else
        status = status == PZL_ERROR_MEMORY ? pzi_fail_memory(s->error) : PZL_OK;
    pzl_snake_free(typed);
    return status;
}

static pzl_status try_readings(suggester *s, const pzl_snake *snake, const char *text,
                               size_t length) {
    s->read_as = PZL_SNAKE_NOTATION_AUTO;
    PZI_TRY(try_slips(s, snake));
    while (text && ++s->read_as < PZI_SNAKE_NOTATIONS) PZI_TRY(try_text(s, snake, text, length));
    return PZL_OK;
}

static pzl_status write_suggestions(suggester *s, const pzl_snake *snake, const char *text,
                                    size_t length) {
    if (has_suitable_length(snake, snake->cube_count)) {
        PZI_TRY(start_trials_of(s, snake));
        PZI_TRY(pzi_snake_trials_add(&s->trials, s->trial, s->error));
        PZI_TRY(pzi_snake_trials_run(&s->trials, NODES_PER_LIKELY_CHAIN, s->error));
        if (s->trials.list[0].folds) return PZL_OK; /* there is no slip to look for */
        pzi_snake_trials_clear(&s->trials);
    }
    for (s->pass = CATALOGUED; s->pass <= UNLIKELY; s->pass++) {
        PZI_TRY(try_readings(s, snake, text, length));
        PZI_TRY(hold_trials(s));
    }
    return PZL_OK;
}

pzl_status pzl_snake_suggest(const pzl_snake *snake, const char *text, size_t length, pzl_sink sink,
                             void *user, pzl_error **error) {
    if (!snake || !sink) return pzi_fail_null(error);
    suggester *s = pzi_array_new(1, sizeof *s);
    if (!s) return pzi_fail_memory(error);
    s->trials.nodes_left = ALL_NODES;
    s->error = error;
    pzi_writer_init(&s->writer, sink, user);
    pzl_status status = write_suggestions(s, snake, text, length);
    if (status == PZL_OK) status = pzi_writer_finish(&s->writer, error);
    pzi_snake_trials_clear(&s->trials);
    pzl_snake_free(s->trial);
    free(s);
    return status;
}
