/* Knuth's estimate of a tree's size, with exact subtrees at the bottom. A probe walks down from the
 * root by random children, and a node then stands for as many nodes as the product of the choices
 * above it. Once a subtree is small enough it is counted, which costs less than the walk down did
 * and lowers the variance a great deal. Each probe is unbiased, so their spread gives the error. */
#include <math.h>

#include "core/array.h"
#include "core/random.h"
#include "core/system.h"
#include "search/inner.h"
#include "search/state.h"

enum { SUBTREE_NODES = 2048 };
/* This share of the time goes to simply counting, in case the tree is small. */
static const double counting_share = 0.15;
/* And at most this share to the plan's rival, if it has one. */
static const double rival_share = 0.5;

/* Squares of these figures pass a double's range sooner than the figures do. */
typedef struct moments {
    long double sum;
    long double squares;
} moments;

typedef struct estimator {
    pzi_inner_search inner;
    pzi_random random;
    pzi_watch watch;
    pzl_error *failure;
    uint64_t probes;
    moments solutions;
    moments nodes;
    /* All the counting done, for the cost of a node. */
    double counted_seconds;
    uint64_t counted_nodes;
} estimator;

typedef struct subtree {
    pzi_big tally;
    uint64_t nodes;
} subtree;

/* Returns PZL_EXHAUSTED if the subtree under the walker was counted within the limits. */
static pzl_status count_subtree(estimator *self, size_t depth, uint64_t most_nodes,
                                const pzi_watch *watch, subtree *counted) {
    *counted = (subtree){0};
    const double started_at = pzi_clock();
    pzl_status status = PZL_BUDGET_SPENT;
    do {
        pzi_run run = {.floor = depth,
                       .budget = SUBTREE_NODES,
                       .tally = &counted->tally,
                       .watch = watch,
                       .error = &self->failure};
        status = pzi_inner_search_run(&self->inner, &run);
        counted->nodes += run.nodes;
    } while (status == PZL_BUDGET_SPENT && counted->nodes < most_nodes &&
             !pzi_watch_expired(watch));
    self->counted_seconds += pzi_clock() - started_at;
    self->counted_nodes += counted->nodes;
    return status;
}

static void add_sample(moments *to, long double value) {
    to->sum += value;
    to->squares += value * value;
}

static void record(estimator *self, const subtree *counted, long double weight,
                   long double nodes_above) {
    const double scale = pzi_big_to_double(&self->inner.plan.factor) / self->inner.plan.divisor;
    add_sample(&self->solutions, weight * pzi_big_to_double(&counted->tally) * scale);
    add_sample(&self->nodes, nodes_above + weight * (long double)PZI_MAX(counted->nodes, 1));
    self->probes++;
}

static long double mean(const estimator *self, const moments *of) {
    return self->probes ? of->sum / (long double)self->probes : 0;
}

static double standard_error(const estimator *self, const moments *of) {
    const long double probes = (long double)self->probes;
    if (self->probes < 2) return INFINITY;
    const long double variance = (of->squares - of->sum * of->sum / probes) / (probes - 1);
    return (double)sqrtl(fmaxl(variance, 0) / probes);
}

/* Returns PZL_OK, also when the time runs out first, or an error. */
static pzl_status probe(estimator *self) {
    const pzi_tree_ops *ops = self->inner.plan.ops;
    long double weight = 1;
    long double nodes_above = 0;
    ops->ascend(self->inner.walker, 0);
    for (size_t depth = 0; !pzi_watch_expired(&self->watch); depth++) {
        const uint32_t children = ops->children(self->inner.walker);
        /* The first probe goes all the way down; later ones know the size of a typical subtree. */
        const bool looks_small = self->probes && weight * SUBTREE_NODES >= mean(self, &self->nodes);
        if (looks_small || !children) {
            subtree counted;
            const pzl_status status = count_subtree(
                self, depth, children ? 2 * SUBTREE_NODES : UINT64_MAX, &self->watch, &counted);
            if (status == PZL_EXHAUSTED) record(self, &counted, weight, nodes_above);
            if (status != PZL_BUDGET_SPENT || !children) return PZI_MIN(status, PZL_OK);
            ops->ascend(self->inner.walker, depth);
            (void)ops->children(self->inner.walker);
        }
        nodes_above += weight;
        weight *= children;
        ops->descend(self->inner.walker, pzi_random_below(&self->random, children));
    }
    return PZL_OK;
}

static pzl_status make_plan(estimator *self, pzl_search *search) {
    const pzi_setup outer = {.settings = pzi_search_settings(search),
                             .memory = &search->memory,
                             .budget = SUBTREE_NODES,
                             .watch = &self->watch};
    pzi_setup setup = pzi_inner_setup(&outer);
    setup.settings.counting = true;
    setup.settings.goal = PZL_GOAL_ALL;
    const pzi_question *question = search->question;
    pzl_status status = PZL_BUDGET_SPENT;
    while (status == PZL_BUDGET_SPENT && !pzi_watch_expired(&self->watch)) {
        setup.nodes = 0;
        status = question->kind->plan(question->data, &setup, &self->inner.plan, &self->failure);
    }
    if (status != PZL_OK) return status;
    return pzi_inner_search_start(&self->inner, &search->memory, &self->failure);
}

static void publish(const estimator *self, bool exact, double planning_seconds, double *estimates) {
    const double nodes = (double)mean(self, &self->nodes);
    const double nodes_error = exact ? 0 : standard_error(self, &self->nodes);
    const double node_seconds = self->counted_seconds / (double)PZI_MAX(self->counted_nodes, 1);
    /* In the order of the PZL_ESTIMATE_ keys. */
    const double figures[PZI_ESTIMATE_SLOTS] = {(double)mean(self, &self->solutions),
                                                exact ? 0 : standard_error(self, &self->solutions),
                                                nodes,
                                                nodes_error,
                                                planning_seconds + nodes * node_seconds,
                                                nodes_error * node_seconds,
                                                (double)self->probes};
    memcpy(estimates, figures, sizeof figures);
}

/* Runs the rival while it may still finish by the deadline. Returns PZL_EXHAUSTED if it did. */
static pzl_status try_rival(estimator *self, pzi_memory_budget *memory, double deadline,
                            subtree *counted) {
    pzi_plan *plan = &self->inner.plan;
    /* A count would hardly run a long shot, so its cost says nothing. */
    if (plan->rival.long_shot) pzi_plan_drop_rival(plan);
    const double started_at = pzi_clock();
    pzl_status status = PZL_BUDGET_SPENT;
    while (status == PZL_BUDGET_SPENT && plan->rival.state && !pzi_watch_expired(&self->watch)) {
        pzi_run run = {.budget = SUBTREE_NODES,
                       .tally = &counted->tally,
                       .watch = &self->watch,
                       .error = &self->failure};
        status = pzi_rival_run(plan, &run, memory);
        counted->nodes += run.nodes;
        if (!plan->rival.state || counted->nodes < SUBTREE_NODES) continue;
        const double now = pzi_clock();
        const double left = (double)plan->rival.ops->nodes_left(plan->rival.state);
        if (now + left * (now - started_at) / (double)counted->nodes > deadline) break;
    }
    pzi_plan_drop_rival(plan);
    if (status != PZL_EXHAUSTED) return status;
    plan->factor = pzi_big_from(1);
    plan->divisor = 1;
    self->counted_seconds = pzi_clock() - started_at;
    self->counted_nodes = counted->nodes;
    return status;
}

/* Returns PZL_BUDGET_SPENT if there is nothing to report. */
static pzl_status estimate(estimator *self, pzl_search *search, double seconds) {
    const double started_at = pzi_clock();
    const pzl_status planned = make_plan(self, search);
    if (planned != PZL_OK) return planned;
    const double planning_seconds = pzi_clock() - started_at;

    subtree whole = {0};
    pzl_status counted =
        try_rival(self, &search->memory, pzi_clock() + rival_share * seconds, &whole);
    pzi_watch brief = self->watch;
    brief.deadline = fmin(brief.deadline, pzi_clock() + counting_share * seconds);
    if (counted == PZL_BUDGET_SPENT) counted = count_subtree(self, 0, UINT64_MAX, &brief, &whole);
    PZI_TRY(counted);
    const bool exact = counted == PZL_EXHAUSTED;
    if (exact) record(self, &whole, 1, 0);
    while (!exact && !pzi_watch_expired(&self->watch)) PZI_TRY(probe(self));

    if (!self->probes || atomic_load(&search->cancelled)) return PZL_BUDGET_SPENT;
    publish(self, exact, planning_seconds, search->session.estimates);
    return PZL_OK;
}

pzl_status pzl_search_estimate(pzl_search *search, double seconds, pzl_error **error) {
    PZI_TRY(pzi_search_check_idle(search, error));
    if (!(seconds > 0) || isinf(seconds))
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "an estimate needs a time above 0 seconds");
    const pzi_question_kind *kind = search->question->kind;
    if (kind->remembers)
        return pzi_fail(error, PZL_ERROR_UNSUPPORTED, "%s cannot be estimated", kind->name);
    estimator self = {
        .random = {(uint64_t)search->options[PZL_OPTION_SEED]},
        .watch = {.cancelled = &search->cancelled, .deadline = pzi_clock() + seconds}};
    pzi_inner_search_clear(&self.inner);
    pzl_status status = estimate(&self, search, seconds);
    pzi_inner_search_clear(&self.inner);

    if (status == PZL_BUDGET_SPENT)
        status = atomic_load(&search->cancelled) ? PZL_CANCELLED : PZL_LIMIT_REACHED;
    search->session.limit_met = status == PZL_LIMIT_REACHED ? PZL_OPTION_TIME_LIMIT : 0;
    return pzi_search_settle(search, status, &self.failure, error);
}
