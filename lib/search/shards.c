/* Every shard cuts the tree at the first depth that has many nodes for each shard, and deals those
 * nodes out. Neighbouring subtrees tend to be of like size, so each round of the deal gives one to
 * every shard, from a scrambled start that keeps the tree's own periods out of step with the deal.
 * Only integers and the tree's shape go in, so all shards agree on any machine. */
#include "search/shards.h"

#include "core/array.h"
#include "core/random.h"

enum { NODES_PER_SHARD = 64, ENOUGH_NODES = 1 << 20, STEPS_PER_POLL = 16 };

typedef struct dealer {
    const pzi_tree_ops *ops;
    void *walker;
    pzi_jobs *jobs;
    pzi_account *account;
    const pzi_watch *watch;
    uint32_t *path;
    uint32_t *widths; /* the number of children of each node on the path */
    pzi_shard shard;
    uint64_t dealt;
    bool reached_cut; /* else the whole tree is shallower than the cut */
} dealer;

/* Deals out the node at the end of the path. */
static bool deal(dealer *self, size_t depth) {
    const uint32_t count = self->shard.count;
    const uint64_t start = pzi_scramble_bits(self->dealt / count) % count;
    const bool ours = (start + self->dealt++) % count == self->shard.index;
    return !ours || pzi_jobs_add(self->jobs, self->path, depth, self->account);
}

/* Deals out the walker's node if it has no children, or its children if they lie on the cut.
 * Otherwise sets `*deeper`. */
static bool visit(dealer *self, size_t depth, size_t cut, bool *deeper) {
    const uint32_t width = self->ops->children(self->walker);
    self->shard.fingerprint = pzi_hash(self->shard.fingerprint, width);
    self->widths[depth] = width;
    self->path[depth] = 0;
    *deeper = width && depth + 1 < cut;
    if (*deeper) return true;
    if (!width) return deal(self, depth);
    self->reached_cut = true;
    for (; self->path[depth] < width; self->path[depth]++)
        if (!deal(self, cut)) return false;
    return true;
}

static pzl_status deal_at(dealer *self, size_t cut) {
    size_t depth = 0;
    for (uint64_t steps = 1;; steps++) {
        if (steps % STEPS_PER_POLL == 0 && pzi_watch_expired(self->watch)) return PZL_BUDGET_SPENT;
        bool deeper = false;
        if (!visit(self, depth, cut, &deeper)) return PZL_ERROR_MEMORY;
        if (!deeper) {
            do {
                if (depth == 0) return PZL_OK;
                depth--;
            } while (++self->path[depth] == self->widths[depth]);
            self->ops->ascend(self->walker, depth);
            (void)self->ops->children(self->walker);
        }
        self->ops->descend(self->walker, self->path[depth++]);
    }
}

static pzl_status deal_deep_enough(dealer *self) {
    const uint64_t wanted = PZI_MIN((uint64_t)NODES_PER_SHARD * self->shard.count, ENOUGH_NODES);
    /* The cut speeds up, or a long run of forced moves would cost its length squared. */
    for (size_t cut = 1;; cut += 1 + cut / 32) {
        pzi_jobs_clear(self->jobs);
        self->dealt = 0;
        self->reached_cut = false;
        const pzl_status status = deal_at(self, cut);
        self->ops->ascend(self->walker, 0);
        if (status != PZL_OK || self->dealt >= wanted || !self->reached_cut) return status;
    }
}

static void share_weight_equally(pzi_jobs *jobs) {
    size_t count = 0;
    for (const pzi_job *job = jobs->first; job; job = job->next) count++;
    for (pzi_job *job = jobs->first; job; job = job->next) job->weight = 1 / (double)count;
}

pzl_status pzi_shard_split(pzi_shard *shard, const pzi_plan *plan, void *walker, pzi_jobs *jobs,
                           pzi_account *account, const pzi_watch *watch) {
    if (shard->count == 1) return pzi_jobs_add(jobs, NULL, 0, account) ? PZL_OK : PZL_ERROR_MEMORY;

    const size_t levels = plan->max_depth + 1;
    uint32_t *stacks = pzi_account_alloc(account, 2 * levels, sizeof *stacks);
    if (!stacks) return PZL_ERROR_MEMORY;
    dealer self = {plan->ops, walker,          jobs,   account, watch,
                   stacks,    stacks + levels, *shard, 0,       false};
    const pzl_status status = deal_deep_enough(&self);
    pzi_account_free(stacks);
    if (status != PZL_OK) {
        pzi_jobs_clear(jobs);
        return status;
    }
    share_weight_equally(jobs);
    *shard = self.shard;
    return PZL_OK;
}
