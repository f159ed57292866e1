/* A *workload* is a run of API calls that folds all that it learns into a digest. A *trial* runs
 * one under a fault. A call that the fault interrupts is simply made again, and the digest must
 * come out as in an undisturbed trial; or the trial gives up there, and only frees its handles. */
#ifndef TESTS_FAULTS_TRIAL_H
#define TESTS_FAULTS_TRIAL_H

#include "faults/injector.h"
#include "support/support.h"

typedef struct handles {
    pzl_latin *latin;
    pzl_pack *pack;
    pzl_snake *snake;
    pzl_cover *cover;
    pzl_cube_graph *graph;
    pzl_analysis *analysis;
    pzl_search *search;
    pzl_solution *solution;
    pzl_error *error;
} handles;

/* Leaves all of them NULL. */
void free_handles(handles *all);

typedef struct trial trial;

typedef struct workload {
    const char *name;
    bool (*run)(trial *t); /* false if it gave up */
    const void *input;
} workload;

struct trial {
    const workload *work;
    fault fault;
    uint64_t chance;
    bool gives_up;
    int64_t memory_limit; /* for searches; doubled whenever it is met */

    handles own; /* freed when the trial ends */
    uint64_t digest;
    uint64_t digest_before_call;
    uint64_t solution_sum; /* of hashes, as threads deliver in any order */
    bool interrupted;
};

typedef enum verdict { GO_ON, CALL_AGAIN, GIVE_UP } verdict;
verdict judge(trial *t, pzl_status status, pzl_status expected, const char *call);

/* Makes a call until it gives this status. Needs the trial as `t`, in a function like `run`. */
#define EXPECT(call, expected)                                                                     \
    do {                                                                                           \
        verdict verdict_;                                                                          \
        t->digest_before_call = t->digest;                                                         \
        while ((verdict_ = judge(t, call, expected, #call)) == CALL_AGAIN) continue;               \
        if (verdict_ == GIVE_UP) return false;                                                     \
    } while (0)
#define STEP(call) EXPECT(call, PZL_OK)

/* The last arguments of any call, and of a writer. */
#define ERROR (&t->own.error)
#define OUTPUT fold_bytes, t, ERROR

void fold(trial *t, uint64_t value);
int32_t fold_bytes(void *user, const char *bytes, size_t length);
/* Writes the trial's own solution as text, as JSON and as any picture, and frees it. */
bool fold_solution(trial *t);
/* Saves the trial's own search, makes it new, and resumes it. False if it gave up. */
bool resume_from_save(trial *t);

/* The digest of an undisturbed trial. */
uint64_t digest_of(const workload *work);
/* Tries a fault at every chance up to `dense`, then at ever fewer, and returns how often it
 * struck. */
uint64_t sweep(const workload *work, fault kind, uint64_t dense);
#define EVERY_CHANCE UINT64_MAX
/* Starts from ever higher memory limits, until one is not met. */
void sweep_memory_limits(const workload *work);
/* Tries every allocation, or a sample of another fault, and asserts that it struck. NO_FAULT stands
 * for memory limits. */
void sweep_long_search(const workload *work, fault kind);

#endif
