/* What a family gives the search handle.
 *
 * A *question* is an immutable snapshot of a problem. When a run begins, the question is compiled
 * into a *plan*: a tree whose nodes have ordered children. Each thread explores parts of that tree
 * with its own *walker*. Threads, shards, estimates and progress all rest on one rule: a node is
 * named by its path of child numbers, and a path names the same node in every walker, whatever the
 * kernel, the number of threads, the memory limit or the contents of a memo table. */
#ifndef PZI_SEARCH_ENGINE_H
#define PZI_SEARCH_ENGINE_H

#include <libpuzzle/search.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "core/big.h"
#include "core/memory_budget.h"
#include "core/writer.h"
#include "search/batch.h"
#include "search/details.h"
#include "search/encoding.h"
#include "search/settings.h"

/* Tells a long step that it should hand control back. */
typedef struct pzi_watch {
    const atomic_bool *cancelled;
    const atomic_bool *halted; /* may be NULL */
    double deadline;           /* on pzi_clock() */
    /* For work that is no search, in place of the flags; may be NULL. */
    pzl_cancel_callback cancel;
    void *user;
} pzi_watch;

/* A watch that expires only when the callback says so. */
pzi_watch pzi_watch_callback(pzl_cancel_callback cancel, void *user);

/* Reads the clock, so ask about once a millisecond. */
bool pzi_watch_expired(const pzi_watch *watch);

/* One slice of a walker's work. */
typedef struct pzi_run {
    /* The run is over when the node at this depth of the walker's path is finished. Between slices
     * it can move down that path: the siblings above it have then gone to other threads. */
    size_t floor;
    uint64_t budget; /* nodes allowed, at least 1; a small overshoot is harmless */
    uint64_t nodes;  /* out: nodes visited, starts at 0 */
    uint64_t tested; /* out: likewise, for PZL_STAT_TESTED */
    /* Out, from exact cover: those of `nodes` that sweeps visited, and their cost in rough cycles.
     */
    uint64_t swept_nodes;
    uint64_t swept_cost;

    /* Counting: add solutions here as they are found, at the latest before returning. */
    pzi_big *tally;

    /* Enumerating: room for plan.max_values numbers, and how many the solution has. */
    int32_t *values;
    size_t value_count;
    pzi_details *details; /* out: the solution's, if it has any; they pass to the caller */

    /* A slice of some thousand nodes should take about a millisecond. Where nodes cost more, poll
     * this or return early. */
    const pzi_watch *watch;
    pzl_error **error;
} pzi_run;

/* A node on a paused walker's path. Unless it is the last, the path goes on through its child
 * number `entered - 1`. */
typedef struct pzi_fork {
    uint32_t entered;
    uint32_t children;
} pzi_fork;

typedef struct pzi_remainder pzi_remainder;

typedef struct pzi_tree_ops {
    /* A walker at the root, with all the memory that it needs, or NULL. Threads share `tree`. */
    void *(*new_walker)(const void *tree, pzi_memory_budget *memory);
    void (*free_walker)(void *walker);

    /* Moving by hand; nothing is counted or reported. `children` and `descend` are called only at
     * a node just reached. A node with no children is a dead end, a solution, or a whole subtree
     * that cannot be split: `run` deals with all three. */
    uint32_t (*children)(void *walker);
    void (*descend)(void *walker, uint32_t child);
    /* Drops any run, and stands at the ancestor at `depth` as if it had just been reached. `depth`
     * is 0, or at most the depth reached by hand or the last floor. */
    void (*ascend)(void *walker, size_t depth);

    /* Explores onward. Returns PZL_SOLUTION (only when enumerating), PZL_BUDGET_SPENT after any
     * amount of progress, PZL_EXHAUSTED at the floor, or an error after which it can be run again.
     */
    pzl_status (*run)(void *walker, pzi_run *run);

    /* Describes the node at `depth` (not above the floor) of a paused run. False where the path
     * is shorter, or has left the nodes that `descend` can reach. */
    bool (*fork_at)(const void *walker, size_t depth, pzi_fork *fork);

    /* For saving: says what a paused run has left at and below the last node of its path, as
     * remainder.h describes. If NULL, a resumed search starts afresh, which will do for one that
     * has a goal or a single solution. */
    void (*list_remainder)(void *walker, pzi_remainder *remainder);
} pzi_tree_ops;

/* The `children` and `fork_at` of a tree that is only a root. */
uint32_t pzi_no_children(void *walker);
bool pzi_no_fork(const void *walker, size_t depth, pzi_fork *fork);

typedef struct pzi_setup {
    pzi_settings settings;
    pzi_memory_budget *memory; /* for all memory that grows with the problem; outlives the plan */
    uint64_t budget;           /* as in pzi_run, for planning that is itself a search */
    uint64_t nodes;
    const pzi_watch *watch; /* expires only on cancellation or the time limit */
    pzi_details **picks;    /* see picks.h; NULL for a plan that is not saved */
} pzi_setup;

typedef struct pzi_rival_ops {
    /* Returns PZL_BUDGET_SPENT, PZL_EXHAUSTED with the whole count in the run's tally,
     * PZL_LIMIT_REACHED to give up, or PZL_ERROR_MEMORY with no message. */
    pzl_status (*run)(void *state, pzi_run *run);
    /* A guess. `run` returns whenever it changes, and the budgets do not affect it. */
    uint64_t (*nodes_left)(const void *state);
    void (*free)(void *state);
    /* `load` may start afresh instead. It returns PZL_OK, PZL_BUDGET_SPENT if the watch expired,
     * PZL_LIMIT_REACHED to give up, or PZL_ERROR_MEMORY; and can be called again. */
    void (*save)(const void *state, pzi_encoder *encoder);
    pzl_status (*load)(void *state, pzi_decoder *decoder, const pzi_watch *watch);
} pzi_rival_ops;

/* A way to count without the tree; see rival.h. It is freed before the tree. */
typedef struct pzi_rival {
    void *state; /* NULL if there is none */
    const pzi_rival_ops *ops;
    bool long_shot; /* it seldom wins on problems like this one */
} pzi_rival;

/* What the walkers of a tree note down together, where a resumed search cannot do without it. */
typedef struct pzi_notes_ops {
    void (*save)(const void *tree, pzi_encoder *encoder);
    /* Returns PZL_OK or PZL_ERROR_MEMORY, and can be called again. */
    pzl_status (*load)(void *tree, pzi_decoder *decoder);
} pzi_notes_ops;

/* Starts as zeros, with a factor and a divisor of 1. */
typedef struct pzi_plan {
    void *tree;
    void (*free_tree)(void *tree);
    const pzi_tree_ops *ops;
    size_t max_depth;         /* of any node that `descend` can reach; the root is at 0 */
    size_t max_values;        /* of any solution */
    uint32_t least_job_nodes; /* walkers are slower on smaller subtrees; 0 if size is no matter */
    /* A count is the tally times `factor`, over `divisor`. A shard's count must be whole by itself,
     * so a sharded plan leaves the divisor at 1. */
    pzi_big factor;
    uint32_t divisor;
    pzi_rival rival;
    const pzi_notes_ops *notes; /* may be NULL; never beside a rival */
    bool relies_on_memo;        /* which each walker has to fill for itself */
} pzi_plan;

/* Frees the tree, if there is one, and leaves the plan as it starts. */
void pzi_plan_clear(pzi_plan *plan);
void pzi_plan_drop_rival(pzi_plan *plan);

#define PZI_BIT(number) (UINT32_C(1) << (number))

typedef struct pzi_question_kind {
    const char *name; /* for messages: "a packing search" */
    pzl_family family;
    uint32_t symmetries; /* PZI_BIT of each pzl_symmetry that it takes besides none */
    uint32_t options;    /* PZI_BIT of the key of each PZI_BY_KIND option that it takes */

    /* Returns PZL_OK, an error (the plan is then freed and cleared), or PZL_BUDGET_SPENT to be
     * called again with the plan as it left it. It may drop unfinished work only if the watch has
     * expired. Uses no clock or floating point to shape the tree. */
    pzl_status (*plan)(const void *question, pzi_setup *setup, pzi_plan *plan, pzl_error **error);

    /* Saved searches hold paths and shards. So a release that changes the tree or its split, other
     * than by picks, raises this number, and still builds each earlier one when the settings ask.
     */
    uint32_t tree_version;

    /* Of everything that shapes the tree; the same on every platform and, as it is saved along with
     * the name, in every release. */
    uint64_t (*hash)(const void *question);

    /* Writes a solution. Returns PZL_OK or an error; the caller flushes the writer. */
    pzl_status (*write)(const void *question, const int32_t *values, size_t count,
                        pzl_format format, pzi_writer *writer, pzl_error **error);
    /* Takes its place where solutions can have details, which may still be NULL. */
    pzl_status (*write_with_details)(const void *question, const int32_t *values,
                                     const pzi_details *details, pzl_format format,
                                     pzi_writer *writer, pzl_error **error);

    /* Checks a solution from a saved search, so that all who take it can rely on its form. Returns
     * PZL_OK, PZL_ERROR_MEMORY or PZL_ERROR_INPUT. May be NULL for a kind with a single solution
     * and no `list_remainder`, which is then found again. */
    pzl_status (*check)(const void *question, pzi_found found);

    /* A hash that is the same for all solutions of one class, in every release. False if memory ran
     * out. Needed where a plan without `list_remainder` can have a symmetry. */
    bool (*hash_class)(const void *question, pzl_symmetry symmetry, const int32_t *values,
                       uint64_t *hash);

    /* What PZL_OPTION_HIGHEST_FIRST sorts by, if the kind takes that. */
    int64_t (*rank)(const pzi_details *details);
    /* Only a solution that outranks the last one is delivered: threads can overtake each other. */
    bool improves;
    /* Walkers leave out what any of them has found before, so it has no shards or estimates. */
    bool remembers;

    void (*free)(void *question);
} pzi_question_kind;

/* Makes a search that owns `question`, and frees it on failure too. A NULL question is reported as
 * a failed allocation. */
pzl_status pzi_search_new(const pzi_question_kind *kind, void *question, pzl_search **out,
                          pzl_error **error);

/* Makes a solution for the caller to own, with no search. Takes `question` in the same way. */
pzl_status pzi_solution_new(const pzi_question_kind *kind, void *question, const int32_t *values,
                            size_t count, pzl_solution **out, pzl_error **error);

/* The question that a solution answers, or NULL if it is NULL or of another kind. */
const void *pzi_solution_question(const pzl_solution *solution, const pzi_question_kind *kind);

/* A solution's details, or NULL. */
const pzi_details *pzi_solution_details(const pzl_solution *solution);

#endif
