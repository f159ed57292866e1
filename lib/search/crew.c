/* Each worker explores a subtree in slices of some thousand nodes, and takes the one lock between
 * slices. There it banks its nodes, count and solutions and, if anyone lacks work, gives away the
 * unvisited siblings nearest its root, which are the largest piece that it can spare.
 *
 * Solutions pass through three fixed batches: a worker's outbox, the shared queue, and the batch
 * that the caller is draining. A worker whose outbox does not fit the queue waits. */
#include "search/crew.h"

#include <math.h>
#include <pthread.h>
#include <time.h>

#include "core/array.h"
#include "core/system.h"
#include "search/worker.h"

enum {
    SLICE_NODES = 4096,
    OUTBOX_WORDS = 8192,
    MOST_OUTBOXES_QUEUED = 64,
    NAP_NANOSECONDS = 5000000 /* a signal handler cannot wake a sleeper, so sleepers poll */
};

typedef struct member {
    pzi_crew *crew;
    pzi_worker *worker; /* made by its own thread, when that first runs */
    pthread_t thread;
    bool engaged;        /* has a subtree to finish, or solutions to hand in */
    double progress;     /* within that subtree */
    uint64_t unmeasured; /* work since that was measured */
} member;

struct pzi_crew {
    const pzi_plan *plan;
    pzi_account *account;
    const atomic_bool *cancelled;
    size_t outbox_words;
    uint32_t size;

    /* The calling thread's own. */
    uint32_t running; /* threads, itself included */
    pzi_batch draining;

    atomic_bool halted;
    pthread_mutex_t lock;        /* guards all that follows */
    pthread_cond_t changed;      /* there is a job, or room in the queue, or it is time to stop */
    pthread_cond_t needs_caller; /* there is a job, or another worker has come to a stand */
    pzi_jobs jobs;
    pzi_batch queue;
    uint32_t engaged;
    uint64_t nodes;
    uint64_t node_ceiling;
    pzi_big tally;
    double finished_weight;
    pzl_status failure;
    pzl_error *error;
    member members[];
};

/* Working, with the lock held */

static void hand_in(member *self) {
    pzi_crew *crew = self->crew;
    pzi_worker *worker = self->worker;
    if (worker->outbox.solutions && !pzi_batch_pour(&crew->queue, &worker->outbox)) return;
    if (!self->engaged || worker->exploring) return;
    self->engaged = false;
    self->progress = 0;
    crew->engaged--;
    crew->finished_weight += worker->weight;
}

static void bank_slice(member *self, uint64_t nodes, pzl_status status) {
    pzi_crew *crew = self->crew;
    pzi_worker *worker = self->worker;
    crew->nodes += nodes;
    if (worker->tally.length || worker->tally.overflowed) {
        pzi_big_add(&crew->tally, &worker->tally);
        worker->tally = (pzi_big){0};
    }
    if (status < 0) {
        crew->failure = status;
        pzi_error_move(&crew->error, &worker->error);
    }
    const bool sharing = crew->engaged < crew->size && !crew->jobs.first;
    if (sharing) crew->finished_weight += pzi_worker_share(worker, &crew->jobs, crew->account);
    /* Measuring walks the whole path, which is too much to do for every solution. */
    self->unmeasured += nodes + 1;
    if (sharing || !worker->outbox.solutions || self->unmeasured >= SLICE_NODES) {
        self->progress = pzi_worker_progress(worker);
        self->unmeasured = 0;
    }
}

/* Explores one slice, without the lock meanwhile. False if there is nothing to do for now. */
static bool work(member *self, const pzi_watch *watch) {
    pzi_crew *crew = self->crew;
    pzi_worker *worker = self->worker;
    hand_in(self);
    if (worker->outbox.solutions || crew->failure || crew->nodes >= crew->node_ceiling)
        return false;
    if (!self->engaged) {
        if (!crew->jobs.first) return false;
        pzi_worker_take(worker, &crew->jobs);
        self->engaged = true;
        crew->engaged++;
    }
    const uint64_t budget = PZI_MIN(SLICE_NODES, crew->node_ceiling - crew->nodes);
    uint64_t nodes = 0;
    pthread_mutex_unlock(&crew->lock);
    const pzl_status status = pzi_worker_explore(worker, budget, watch, &nodes);
    pthread_mutex_lock(&crew->lock);
    bank_slice(self, nodes, status);
    hand_in(self);
    if (crew->size > 1 && crew->jobs.first && crew->engaged < crew->size) {
        pthread_cond_broadcast(&crew->changed);
        pthread_cond_signal(&crew->needs_caller);
    }
    return true;
}

static void nap(pzi_crew *crew, pthread_cond_t *wake) {
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    until.tv_nsec += NAP_NANOSECONDS;
    until.tv_sec += until.tv_nsec / 1000000000;
    until.tv_nsec %= 1000000000;
    pthread_cond_timedwait(wake, &crew->lock, &until);
}

/* The other threads */

static void *serve(void *argument) {
    member *self = argument;
    pzi_crew *crew = self->crew;
    /* Without memory for a walker, this member leaves the work to the others. */
    if (!self->worker) self->worker = pzi_worker_new(crew->plan, crew->outbox_words, crew->account);
    if (!self->worker) return NULL;
    const pzi_watch watch = {crew->cancelled, &crew->halted, INFINITY};
    pthread_mutex_lock(&crew->lock);
    while (!atomic_load(&crew->halted)) {
        if (atomic_load(crew->cancelled) || !work(self, &watch)) {
            pthread_cond_signal(&crew->needs_caller);
            nap(crew, &crew->changed);
        }
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

static pzl_status start_threads(pzi_crew *crew, pzl_error **error) {
    for (; crew->running < crew->size; crew->running++) {
        member *next = &crew->members[crew->running];
        if (!pzi_thread_start(&next->thread, serve, next)) break;
    }
    if (crew->running == crew->size) return PZL_OK;
    return pzi_fail(error, PZL_ERROR_SYSTEM, "the system refused thread %u of %u",
                    crew->running + 1, crew->size);
}

/* The calling thread */

static void fill_report(const pzi_crew *crew, pzi_report *report) {
    report->nodes = crew->nodes;
    if (!crew->outbox_words) report->tally = crew->tally;
    report->queued = crew->queue.solutions;
    report->queue_full = pzi_batch_room(&crew->queue) < crew->outbox_words;
    report->finished = !crew->engaged && !crew->jobs.first;
    double progress = crew->finished_weight;
    for (uint32_t i = 0; i < crew->size; i++) progress += crew->members[i].progress;
    report->progress = report->finished ? 1 : fmin(fmax(report->progress, progress), 1);
}

pzl_status pzi_crew_step(pzi_crew *crew, uint64_t node_ceiling, double deadline, pzi_report *report,
                         pzl_error **error) {
    member *caller = &crew->members[0];
    const pzi_watch watch = {crew->cancelled, NULL, deadline};
    pthread_mutex_lock(&crew->lock);
    crew->node_ceiling = node_ceiling;
    const bool worked = work(caller, &watch);
    const bool others_busy = crew->engaged > caller->engaged;
    if (!worked && others_busy && crew->running > 1 && !crew->queue.solutions)
        nap(crew, &crew->needs_caller);
    const bool others_needed = others_busy || crew->jobs.first;
    fill_report(crew, report);
    const pzl_status failure = crew->failure;
    if (failure) pzi_error_move(error, &crew->error);
    crew->failure = PZL_OK;
    pthread_mutex_unlock(&crew->lock);
    if (!failure && others_needed && crew->running < crew->size) return start_threads(crew, error);
    return failure;
}

void pzi_crew_rest(pzi_crew *crew, pzi_report *report) {
    if (crew->running == 1) return;
    pthread_mutex_lock(&crew->lock);
    atomic_store(&crew->halted, true);
    pthread_cond_broadcast(&crew->changed);
    pthread_mutex_unlock(&crew->lock);
    while (crew->running > 1) pthread_join(crew->members[--crew->running].thread, NULL);
    atomic_store(&crew->halted, false);
    fill_report(crew, report);
}

const int32_t *pzi_crew_collect(pzi_crew *crew, size_t *count) {
    if (!crew->draining.solutions) {
        pthread_mutex_lock(&crew->lock);
        const pzi_batch empty = crew->draining;
        if (crew->size > 1 && pzi_batch_room(&crew->queue) < crew->outbox_words)
            pthread_cond_broadcast(&crew->changed);
        crew->draining = crew->queue;
        crew->queue = empty;
        pthread_mutex_unlock(&crew->lock);
    }
    return crew->draining.solutions ? pzi_batch_take(&crew->draining, count) : NULL;
}

/* Making and freeing */

static void init_locks(pzi_crew *crew) {
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&crew->changed, &monotonic);
    pthread_cond_init(&crew->needs_caller, &monotonic);
    pthread_condattr_destroy(&monotonic);
    pthread_mutex_init(&crew->lock, NULL);
}

static bool init_batches(pzi_crew *crew) {
    /* A lone worker hands over each solution as it is found, and so never works ahead. */
    const size_t one_solution = crew->plan->max_values + 1;
    crew->outbox_words = crew->size == 1 ? one_solution : PZI_MAX(one_solution, OUTBOX_WORDS);
    const size_t outboxes = crew->size == 1 ? 1 : PZI_MIN(8 * crew->size, MOST_OUTBOXES_QUEUED);
    return pzi_batch_init(&crew->queue, outboxes * crew->outbox_words, crew->account) &&
           pzi_batch_init(&crew->draining, outboxes * crew->outbox_words, crew->account);
}

pzl_status pzi_crew_new(const pzi_plan *plan, const pzi_setup *setup, pzi_shard *shard,
                        pzi_crew **out) {
    const uint32_t size = setup->settings.threads;
    pzi_crew *crew = pzi_account_alloc(setup->account, 1, sizeof *crew + size * sizeof(member));
    if (!crew) return PZL_ERROR_MEMORY;
    crew->plan = plan;
    crew->account = setup->account;
    crew->cancelled = setup->watch->cancelled;
    crew->size = size;
    crew->running = 1;
    for (uint32_t i = 0; i < size; i++) crew->members[i].crew = crew;
    init_locks(crew);

    pzi_worker *first = NULL;
    if (setup->settings.counting || init_batches(crew))
        first = crew->members[0].worker = pzi_worker_new(plan, crew->outbox_words, crew->account);
    const pzl_status status = first ? pzi_shard_split(shard, plan, first->walker, &crew->jobs,
                                                      crew->account, setup->watch)
                                    : PZL_ERROR_MEMORY;
    if (status == PZL_OK)
        *out = crew;
    else
        pzi_crew_free(crew);
    return status;
}

void pzi_crew_free(pzi_crew *crew) {
    if (!crew) return;
    for (uint32_t i = 0; i < crew->size; i++) pzi_worker_free(crew->members[i].worker);
    pzi_jobs_clear(&crew->jobs);
    pzi_account_free(crew->queue.words);
    pzi_account_free(crew->draining.words);
    pzl_error_free(crew->error);
    pthread_cond_destroy(&crew->changed);
    pthread_cond_destroy(&crew->needs_caller);
    pthread_mutex_destroy(&crew->lock);
    pzi_account_free(crew);
}
