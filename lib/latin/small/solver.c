/* Keeps each lane's stack of guesses, and acts on what a pass says of the lane. */
#include "latin/small/solver.h"

#include "core/bits.h"
#include "core/random.h"
#include "latin/small/board.h"

/* A job that has the solver to itself gets as many lanes on every kernel. */
enum { LANES_FOR_ONE_JOB = 8 };

typedef struct kernel_version {
    pzi_latin_pass *pass;
    size_t lanes;
} kernel_version;

static const kernel_version versions[PZI_KERNEL_END] = {
    [PZI_KERNEL_PORTABLE] = {pzi_latin_pass_portable, 8},
#if PZI_X86_KERNELS
    [PZI_KERNEL_AVX2] = {pzi_latin_pass_avx2, 16},
    [PZI_KERNEL_AVX512] = {pzi_latin_pass_avx512, 32},
#endif
};

typedef struct lane {
    pzi_latin_job *job;
    uint16_t *cells; /* its first cell on the board */
    uint16_t *blame; /* its first unit there */
    uint16_t *stack; /* for each guess, the candidates to go on with if it fails */
    size_t depth;
    size_t shared; /* so many of the oldest have gone to other lanes */
    pzi_random random;
} lane;

struct pzi_latin_small {
    kernel_version version;
    pzi_latin_lane_board board;
    uint16_t *stacks;
    bool is_for_one_job;
    uint64_t idle;     /* a bit for each lane */
    size_t lane_count; /* those in use */
    uint16_t allowed[PZI_SMALL_CELLS];
    lane lanes[PZI_MOST_LANES];
};

static void take_rules(pzi_latin_small *self, const pzl_latin *rules) {
    const size_t cells = rules->cell_count;
    for (size_t cell = 0; cell < cells; cell++) {
        const int32_t given = rules->givens[cell];
        const uint64_t wanted = given == PZL_LATIN_EMPTY ? UINT64_MAX : pzi_bit((size_t)given);
        self->allowed[cell] = (uint16_t)(rules->allowed[cell] & wanted);
    }
    for (size_t i = 0; i < self->lane_count; i++)
        self->lanes[i] = (lane){.cells = self->board.candidates + i,
                                .blame = self->board.blame + i,
                                .stack = self->stacks + i * cells * cells};
}

pzi_latin_small *pzi_latin_small_new(const pzl_latin *rules, pzi_kernel kernel, bool is_for_one_job,
                                     pzi_memory_budget *memory) {
    PZI_ASSERT(pzi_latin_is_small(rules));
    pzi_latin_small *self = pzi_memory_alloc(memory, 1, sizeof *self);
    if (!self) return NULL;
    while (!versions[kernel].pass) kernel = pzi_kernel_fallback(kernel);
    self->version = versions[kernel];
    self->is_for_one_job = is_for_one_job;
    self->lane_count = is_for_one_job ? LANES_FOR_ONE_JOB : self->version.lanes;
    const size_t cells = rules->cell_count;
    self->stacks = pzi_memory_alloc(memory, self->lane_count * cells * cells, sizeof(uint16_t));
    if (!self->stacks ||
        !pzi_latin_lane_board_init(&self->board, rules, self->version.lanes, memory)) {
        pzi_latin_small_free(self);
        return NULL;
    }
    take_rules(self, rules);
    return self;
}

void pzi_latin_small_free(pzi_latin_small *solver) {
    if (!solver) return;
    pzi_latin_lane_board_clear(&solver->board);
    pzi_memory_free(solver->stacks);
    pzi_memory_free(solver);
}

static void begin_job(const pzi_latin_small *self, lane *own, pzi_latin_job *job) {
    own->job = job;
    own->depth = own->shared = 0;
    own->random = (pzi_random){job->seed};
    job->count = job->guesses = 0;
    job->settled = true;
    for (size_t unit = 0; unit < self->board.unit_count; unit++)
        own->blame[unit * self->version.lanes] = 0;
    for (size_t cell = 0; cell < self->board.cell_count; cell++) {
        /* Without a branch, which could not be predicted: an empty cell gives 0, then all ones. */
        const uint32_t given = 1U << (job->givens[cell] + 1) >> 1;
        own->cells[cell * self->version.lanes] =
            (uint16_t)(self->allowed[cell] & (given - (given == 0)));
    }
    for (size_t cell = 0; job->allowed && cell < self->board.cell_count; cell++)
        own->cells[cell * self->version.lanes] &= (uint16_t)job->allowed[cell];
}

static void guess(const pzi_latin_small *self, lane *own, size_t chosen) {
    const size_t cells = self->board.cell_count;
    const size_t stride = self->version.lanes;
    PZI_ASSERT(own->depth < cells);
    uint16_t *saved = own->stack + own->depth++ * cells;
    for (size_t cell = 0; cell < cells; cell++) saved[cell] = own->cells[cell * stride];
    uint32_t symbols = own->cells[chosen * stride];
    uint32_t skips = own->job->seed ? pzi_random_below(&own->random, pzi_count_bits(symbols)) : 0;
    for (; skips; skips--) symbols &= symbols - 1;
    const uint16_t symbol = (uint16_t)(symbols & (0U - symbols));
    own->cells[chosen * stride] = symbol;
    saved[chosen] ^= symbol;
    own->job->guesses++;
}

/* False if no guess is left to take back. */
static bool take_back(const pzi_latin_small *self, lane *own) {
    if (own->depth == own->shared) return false;
    const size_t cells = self->board.cell_count;
    const uint16_t *saved = own->stack + --own->depth * cells;
    for (size_t cell = 0; cell < cells; cell++)
        own->cells[cell * self->version.lanes] = saved[cell];
    return true;
}

static void record_solution(const pzi_latin_small *self, const lane *own) {
    pzi_latin_job *job = own->job;
    const size_t cells = self->board.cell_count;
    for (size_t cell = 0; job->count < job->room && cell < cells; cell++)
        job->solutions[job->count * cells + cell] =
            (int32_t)pzi_lowest_bit(own->cells[cell * self->version.lanes]);
    job->count++;
}

/* Gives an idle lane the other side of the oldest guess, which has the most work below it. */
static void share_out(pzi_latin_small *self, lane *own) {
    const size_t number = pzi_lowest_bit(self->idle);
    const size_t cells = self->board.cell_count;
    const size_t stride = self->version.lanes;
    lane *other = &self->lanes[number];
    const uint16_t *saved = own->stack + own->shared++ * cells;
    for (size_t cell = 0; cell < cells; cell++) other->cells[cell * stride] = saved[cell];
    for (size_t unit = 0; unit < self->board.unit_count; unit++)
        other->blame[unit * stride] = own->blame[unit * stride];
    other->job = own->job;
    other->depth = other->shared = 0;
    self->idle &= ~pzi_bit(number);
}

/* Sharing changes which solution comes first, and that must not depend on the kernel. */
static bool may_share(const pzi_latin_small *self, const pzi_latin_job *job) {
    return self->idle && !job->seed && (!job->room || self->is_for_one_job);
}

/* False once the lane's part of the job is over. */
static bool advance(pzi_latin_small *self, lane *own, size_t verdict, uint32_t most_guesses) {
    pzi_latin_job *job = own->job;
    if (!job->settled || job->count == job->limit) return false;
    if (verdict == PZI_LANE_SOLVED) record_solution(self, own);
    if (verdict >= PZI_LANE_SOLVED) return job->count < job->limit && take_back(self, own);
    job->settled = job->guesses < most_guesses;
    if (!job->settled) return false;
    guess(self, own, verdict);
    if (may_share(self, job)) share_out(self, own);
    return true;
}

void pzi_latin_small_solve(pzi_latin_small *solver, pzi_latin_job *jobs, size_t count,
                           uint32_t most_guesses) {
    size_t begun = 0;
    for (; begun < count && begun < solver->lane_count; begun++)
        begin_job(solver, &solver->lanes[begun], &jobs[begun]);
    const uint64_t all = pzi_low_bits(solver->lane_count);
    for (solver->idle = all & ~pzi_low_bits(begun); solver->idle != all;) {
        uint16_t verdicts[PZI_MOST_LANES];
        solver->version.pass(&solver->board, verdicts);
        uint64_t waiting = 0;
        for (size_t i = 0; i < solver->lane_count; i++)
            waiting |= (uint64_t)(verdicts[i] != PZI_LANE_CHANGED) << i;
        for (waiting &= ~solver->idle; waiting; waiting &= waiting - 1) {
            const size_t i = pzi_lowest_bit(waiting);
            if (advance(solver, &solver->lanes[i], verdicts[i], most_guesses)) continue;
            if (begun < count)
                begin_job(solver, &solver->lanes[i], &jobs[begun++]);
            else
                solver->idle |= pzi_bit(i);
        }
    }
}
