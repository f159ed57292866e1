/* What the fuzz targets share. A broken property prints its cause and aborts. */
#ifndef TESTS_FUZZ_PROPERTIES_H
#define TESTS_FUZZ_PROPERTIES_H

#include <libpuzzle/puzzle.h>
#include <stdbool.h>

/* Each fuzz_NAME.c defines this; libFuzzer or replay.c calls it. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define require(condition) ((condition) ? (void)0 : broken(#condition, __FILE__, __LINE__))
_Noreturn void broken(const char *condition, const char *file, int line);

/* Every call passes `&fuzz_error`, and its status goes through one of these. */
extern pzl_error *fuzz_error;
/* Whether the call succeeded. If not, its error must have a message that is fit to print. */
bool succeeded(pzl_status status);
/* The same, where `refusal` is the only error allowed. */
#define require_ok_or(call, refusal) require(is_ok_or(call, refusal))
#define require_ok(call) require_ok_or(call, PZL_OK)
bool is_ok_or(pzl_status status, pzl_status refusal);

/* A sink's output. Start it as zeros; `bytes` is for free(). */
typedef struct output {
    char *bytes;
    size_t length;
    size_t capacity;
} output;
int32_t keep(void *user, const char *bytes, size_t length);
bool same_output(const output *first, const output *second);

/* A sink for writers whose output is not read back. Its user is a fresh SOME_ROOM, and it fails
 * once that is used up. */
int32_t discard(void *room, const char *bytes, size_t length);
#define SOME_ROOM (&(size_t){1 << 16})

/* Writes a solution in every format. Those that its family always has must work. */
void write_solution(const pzl_solution *solution);
/* Limits a search to a few nodes in little memory. */
void keep_short(pzl_search *search);
/* An enumeration must resume from what it saves, and go on. */
void check_resumes(pzl_search *search);
/* Runs a few nodes in little memory, writes any solution in every format, and frees the search.
 * `diagnosis` is what the problem's diagnose function returned; `variety` picks the options. */
void try_search(pzl_search *search, pzl_status diagnosis, size_t variety);

/* All that holds of a packing problem, whichever reader made it. */
void try_pack(const pzl_pack *pack, size_t variety);
/* Asks one further question of a small packing problem; `variety` picks it. */
void try_pack_question(const pzl_pack *pack, size_t variety);
/* What holds of a cube. */
void try_cube(pzl_cube cube);

#endif
