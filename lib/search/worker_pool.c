/* Each worker explores a subtree in slices of some thousand nodes, and takes the one lock between
 * slices. There it records its nodes, count and solutions and, if anyone lacks work, gives away the
 * unvisited siblings nearest its root, which are the largest piece that it can spare.
 *
 * Solutions pass through three fixed batches: a worker's outbox, the shared queue, and the batch
 * that the caller is draining. A worker whose outbox does not fit the queue waits. */
#include "search/worker_pool.h"

#include <math.h>

#include "core/array.h"
#include "core/assert.h"
#include "core/threads.h"
#include "search/remainder.h"
#include "search/worker.h"

enum {
    SLICE_NODES = 4096,
    SCARCE_NODES_PER_SOLUTION = 64,
    MEMO_TRIAL_NODES = 1 << 18, /* before which its yield cannot be told */
    OUTBOX_WORDS = 8192,
    MOST_OUTBOXES_QUEUED = 64,
    NAP_MILLISECONDS = 5 /* a signal handler cannot wake a sleeper, so sleepers poll */
};

/* What the pool knows of one worker. */
typedef struct slot {
    pzi_worker_pool *pool;
    pzi_worker *worker;  /* made by its own thread, when that first runs */
    bool engaged;        /* has a subtree to finish, or solutions to hand in */
    double progress;     /* within that subtree */
    uint64_t unmeasured; /* work since that was measured */
} slot;

struct pzi_worker_pool {
    const pzi_plan *plan;
    pzi_memory_budget *memory;
    const atomic_bool *cancelled;
    size_t outbox_words;
    uint32_t size;

    /* The calling thread's own. */
    pzi_thread_pool threads;
    pzi_batch draining;

    atomic_bool halted;
    pzi_lock lock;              /* guards all that follows */
    pzi_condition changed;      /* there is a job, or room in the queue, or it is time to stop */
    pzi_condition needs_caller; /* there is a job, or another worker has come to a stand */
    pzi_jobs jobs;
    pzi_batch queue;
    uint32_t engaged;
    uint64_t nodes;
    uint64_t tested;
    uint64_t node_ceiling;
    pzi_big tally;
    double finished_weight;
    pzl_status failure;
    pzl_error *error;
    slot slots[];
};

/* Working, with the lock held */

static void hand_in(slot *self) {
    pzi_worker_pool *pool = self->pool;
    pzi_worker *worker = self->worker;
    if (worker->outbox.solutions && !pzi_batch_pour(&pool->queue, &worker->outbox)) return;
    if (!self->engaged || worker->exploring) return;
    PZI_ASSERT(pool->engaged > 0);
    self->engaged = false;
    self->progress = 0;
    pool->engaged--;
    pool->finished_weight += worker->weight;
}

/* Where solutions are plentiful a memo does most of the work, and another thread would only fill
 * its own again.
 */
static bool sharing_repeats_work(const pzi_worker_pool *pool) {
    if (!pool->plan->relies_on_memo) return false;
    uint64_t tally = 0;
    pzi_big_to_u64(&pool->tally, &tally);
    return pool->nodes < MEMO_TRIAL_NODES || tally > pool->nodes / SCARCE_NODES_PER_SOLUTION;
}

static void record_slice(slot *self, uint64_t nodes, pzl_status status) {
    pzi_worker_pool *pool = self->pool;
    pzi_worker *worker = self->worker;
    pool->nodes += nodes;
    pool->tested += worker->tested;
    worker->tested = 0;
    if (worker->tally.length || worker->tally.overflowed) {
        pzi_big_add(&pool->tally, &worker->tally);
        worker->tally = (pzi_big){0};
    }
    if (status < 0) {
        pool->failure = status;
        pzi_error_move(&pool->error, &worker->error);
    }
    const bool sharing =
        pool->engaged < pool->size && !pool->jobs.first && !sharing_repeats_work(pool);
    if (sharing) pool->finished_weight += pzi_worker_share(worker, &pool->jobs, pool->memory);
    /* Measuring walks the whole path, which is too much to do for every solution. */
    self->unmeasured += nodes + 1;
    if (sharing || !worker->outbox.solutions || self->unmeasured >= SLICE_NODES) {
        self->progress = pzi_worker_progress(worker);
        self->unmeasured = 0;
    }
}

/* Explores one slice, without the lock meanwhile. False if there is nothing to do for now. */
static bool work(slot *self, const pzi_watch *watch) {
    pzi_worker_pool *pool = self->pool;
    pzi_worker *worker = self->worker;
    hand_in(self);
    if (worker->outbox.solutions || pool->failure || pool->nodes >= pool->node_ceiling)
        return false;
    if (!self->engaged) {
        if (!pool->jobs.first) return false;
        pzi_worker_take(worker, &pool->jobs);
        self->engaged = true;
        pool->engaged++;
    }
    const uint64_t budget = PZI_MIN(SLICE_NODES, pool->node_ceiling - pool->nodes);
    uint64_t nodes = 0;
    pzi_lock_release(&pool->lock);
    const pzl_status status = pzi_worker_explore(worker, budget, watch, &nodes);
    pzi_lock_acquire(&pool->lock);
    record_slice(self, nodes, status);
    hand_in(self);
    if (pool->size > 1 && pool->jobs.first && pool->engaged < pool->size) {
        pzi_condition_wake_all(&pool->changed);
        pzi_condition_wake_one(&pool->needs_caller);
    }
    return true;
}

/* The other threads */

static void serve(void *context, uint32_t number) {
    pzi_worker_pool *pool = context;
    slot *self = &pool->slots[number];
    /* Without memory for a walker, this thread leaves the work to the others. */
    if (!self->worker) self->worker = pzi_worker_new(pool->plan, pool->outbox_words, pool->memory);
    if (!self->worker) return;
    const pzi_watch watch = {
        .cancelled = pool->cancelled, .halted = &pool->halted, .deadline = INFINITY};
    pzi_lock_acquire(&pool->lock);
    while (!atomic_load(&pool->halted)) {
        if (atomic_load(pool->cancelled) || !work(self, &watch)) {
            pzi_condition_wake_one(&pool->needs_caller);
            pzi_condition_wait(&pool->changed, &pool->lock, NAP_MILLISECONDS);
        }
    }
    pzi_lock_release(&pool->lock);
}

static pzl_status start_threads(pzi_worker_pool *pool, pzl_error **error) {
    if (pzi_thread_pool_start(&pool->threads)) return PZL_OK;
    return pzi_fail(error, PZL_ERROR_SYSTEM, "the system refused thread %u of %u",
                    pool->threads.started + 2, pool->size);
}

/* The calling thread */

static void fill_report(const pzi_worker_pool *pool, pzi_report *report) {
    report->nodes = pool->nodes;
    report->tested = pool->tested;
    if (!pool->outbox_words) report->tally = pool->tally;
    report->queued = pool->queue.solutions;
    report->queue_full = pzi_batch_room(&pool->queue) < pool->outbox_words;
    report->finished = !pool->engaged && !pool->jobs.first;
    double progress = pool->finished_weight;
    for (uint32_t i = 0; i < pool->size; i++) progress += pool->slots[i].progress;
    report->progress = report->finished ? 1 : fmin(fmax(report->progress, progress), 1);
}

pzl_status pzi_pool_step(pzi_worker_pool *pool, uint64_t node_ceiling, double deadline,
                         pzi_report *report, pzl_error **error) {
    slot *caller = &pool->slots[0];
    const pzi_watch watch = {.cancelled = pool->cancelled, .deadline = deadline};
    pzi_lock_acquire(&pool->lock);
    pool->node_ceiling = node_ceiling;
    const bool worked = work(caller, &watch);
    const bool others_busy = pool->engaged > caller->engaged;
    if (!worked && others_busy && pool->threads.started && !pool->queue.solutions)
        pzi_condition_wait(&pool->needs_caller, &pool->lock, NAP_MILLISECONDS);
    const bool others_needed = (others_busy || pool->jobs.first) && pool->nodes < node_ceiling;
    fill_report(pool, report);
    const pzl_status failure = pool->failure;
    if (failure) pzi_error_move(error, &pool->error);
    pool->failure = PZL_OK;
    pzi_lock_release(&pool->lock);
    if (!failure && others_needed) return start_threads(pool, error);
    return failure;
}

void pzi_pool_rest(pzi_worker_pool *pool, pzi_report *report) {
    if (!pool->threads.started) return;
    pzi_lock_acquire(&pool->lock);
    atomic_store(&pool->halted, true);
    pzi_condition_wake_all(&pool->changed);
    pzi_lock_release(&pool->lock);
    pzi_thread_pool_join(&pool->threads);
    atomic_store(&pool->halted, false);
    fill_report(pool, report);
}

bool pzi_pool_collect(pzi_worker_pool *pool, pzi_found *found) {
    if (!pool->draining.solutions) {
        pzi_lock_acquire(&pool->lock);
        const pzi_batch empty = pool->draining;
        if (pool->size > 1 && pzi_batch_room(&pool->queue) < pool->outbox_words)
            pzi_condition_wake_all(&pool->changed);
        pool->draining = pool->queue;
        pool->queue = empty;
        pzi_lock_release(&pool->lock);
    }
    if (!pool->draining.solutions) return false;
    *found = pzi_batch_take(&pool->draining);
    return true;
}

/* Saving and resuming */

void pzi_pool_list_remainder(const pzi_worker_pool *pool, pzi_remainder *remainder) {
    PZI_ASSERT(pool->threads.started == 0);
    pzi_remainder_add_batch(remainder, &pool->draining);
    pzi_remainder_add_batch(remainder, &pool->queue);
    for (uint32_t i = 0; i < pool->size; i++) {
        const pzi_worker *worker = pool->slots[i].worker;
        if (worker) pzi_remainder_add_batch(remainder, &worker->outbox);
        if (worker && pool->plan->ops->list_remainder) pzi_remainder_add_worker(remainder, worker);
    }
    for (const pzi_job *job = pool->jobs.first; job; job = job->next)
        pzi_remainder_add_job(remainder, job);
}

void pzi_pool_count_on(pzi_worker_pool *pool, const pzi_report *report) {
    pool->nodes = report->nodes;
    pool->tested = report->tested;
    pool->tally = report->tally;
}

void pzi_pool_take_over(pzi_worker_pool *pool, pzi_jobs *jobs, const pzi_report *report) {
    pool->jobs = *jobs;
    *jobs = (pzi_jobs){0};
    pool->finished_weight = 1;
    for (const pzi_job *job = pool->jobs.first; job; job = job->next)
        pool->finished_weight -= job->weight * (job->siblings + 1.0);
    pzi_pool_count_on(pool, report);
}

/* Making and freeing */

static bool init_batches(pzi_worker_pool *pool) {
    /* A lone worker hands over each solution as it is found, and so never works ahead. */
    const size_t one_solution = PZI_BATCH_HEADER_WORDS + pool->plan->max_values;
    pool->outbox_words = pool->size == 1 ? one_solution : PZI_MAX(one_solution, OUTBOX_WORDS);
    const size_t outboxes = pool->size == 1 ? 1 : PZI_MIN(8 * pool->size, MOST_OUTBOXES_QUEUED);
    return pzi_batch_init(&pool->queue, outboxes * pool->outbox_words, pool->memory) &&
           pzi_batch_init(&pool->draining, outboxes * pool->outbox_words, pool->memory);
}

pzl_status pzi_pool_new(const pzi_plan *plan, const pzi_setup *setup, pzi_worker_pool **out) {
    const uint32_t size = setup->settings.threads;
    /* The slots follow the pool in one block, and the threads' handles follow them. */
    pzi_worker_pool *pool = pzi_memory_alloc(
        setup->memory, 1, sizeof *pool + size * (sizeof(slot) + sizeof(pzi_thread)));
    if (!pool) return PZL_ERROR_MEMORY;
    pool->plan = plan;
    pool->memory = setup->memory;
    pool->cancelled = setup->watch->cancelled;
    pool->size = size;
    pool->threads = (pzi_thread_pool){
        .task = serve, .context = pool, .size = size, .threads = (pzi_thread *)&pool->slots[size]};
    for (uint32_t i = 0; i < size; i++) pool->slots[i].pool = pool;
    pzi_lock_init(&pool->lock);
    pzi_condition_init(&pool->changed);
    pzi_condition_init(&pool->needs_caller);

    pzi_worker *first = NULL;
    if (setup->settings.counting || init_batches(pool))
        first = pool->slots[0].worker = pzi_worker_new(plan, pool->outbox_words, pool->memory);
    if (!first) {
        pzi_pool_free(pool);
        return PZL_ERROR_MEMORY;
    }
    *out = pool;
    return PZL_OK;
}

pzl_status pzi_pool_take_shard(pzi_worker_pool *pool, pzi_shard *shard, const pzi_setup *setup) {
    PZI_ASSERT(!pool->engaged && !pool->jobs.first && pool->threads.started == 0);
    pool->finished_weight = 0;
    return pzi_shard_jobs(shard, pool->plan, pool->slots[0].worker->walker, &pool->jobs, setup);
}

void pzi_pool_free(pzi_worker_pool *pool) {
    if (!pool) return;
    PZI_ASSERT(pool->threads.started == 0);
    for (uint32_t i = 0; i < pool->size; i++) pzi_worker_free(pool->slots[i].worker);
    pzi_jobs_clear(&pool->jobs);
    pzi_batch_free(&pool->queue);
    pzi_batch_free(&pool->draining);
    pzl_error_free(pool->error);
    pzi_condition_destroy(&pool->changed);
    pzi_condition_destroy(&pool->needs_caller);
    pzi_lock_destroy(&pool->lock);
    pzi_memory_free(pool);
}
