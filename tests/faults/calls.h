/* Random calls over the whole API, for test_sequences.c. A family's calls are the cases of a
 * switch, and a number past the last makes no call. */
#ifndef TESTS_FAULTS_CALLS_H
#define TESTS_FAULTS_CALLS_H

#include "faults/arguments.h"
#include "faults/trial.h"

enum { CASES = 32, CHANCES_BEFORE_CANCEL = 150 };

extern handles world;
extern const pzl_solution *lent; /* during a solution callback */
extern pzl_search *running;
extern int successes;
extern volatile int32_t seen; /* makes sure that what is lent is read */

#define LATIN OR_NULL(world.latin)
#define PACK OR_NULL(world.pack)
#define SNAKE OR_NULL(world.snake)
#define COVER OR_NULL(world.cover)
#define GRAPH OR_NULL(world.graph)
#define ANALYSIS OR_NULL(world.analysis)
#define SEARCH OR_NULL(world.search)
#define SOLUTION OR_NULL(lent ? lent : world.solution)
#define CUBE some_number(below(2) ? 1 : PZL_CUBE_VERTICES *PZL_CUBE_ORIENTATIONS)
#define FORMAT some_number(PZL_FORMAT_DLX + 1)
#define SINK_TO OR_NULL(take_bytes), NULL
#define CANCEL_BY OR_NULL(ask_to_cancel), NULL
#define OUT(type) ((type *)some_room(sizeof(type)))

/* One case of a switch that calls a function with an error as its last argument. */
#define CALL(number, function, ...)                                                                \
    case number: {                                                                                 \
        pzl_error *error = NULL;                                                                   \
        pzl_error **slot = OR_NULL(&error);                                                        \
        check_outcome(function(__VA_ARGS__, slot), slot, #function);                               \
    } break
/* The same for a constructor, whose handle then replaces the world's. */
#define MAKE(number, field, function, ...) CALL(number, function, __VA_ARGS__, OR_NULL(&made.field))

void check_outcome(pzl_status status, pzl_error **slot, const char *function);
/* Each handle that was made takes the place of the world's. */
void adopt(const handles *made);
void read_text(const char *text);
void read_last(const int32_t *values, const size_t *count, size_t numbers_each);
int32_t take_bytes(void *user, const char *bytes, size_t length);
int32_t ask_to_cancel(void *user);

/* Each makes one call, or none. They are in calls_*.c. */
void call_latin(void);
void call_latin_in_bulk(void);
void call_pack(void);
void call_assembly(void);
void call_analysis(void);
void call_design(void);
void call_snake(void);
void call_cover(void);
void call_cube(void);
void call_graph(void);
/* These may take as long as a thousand other calls. */
void call_costly(void);

#endif
