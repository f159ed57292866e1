/* Solves a small board breadth first. Included once for each instruction set.
 *
 * Near the leaves a node is little arithmetic, and a depth-first search spends its time on
 * mispredicted jumps and on waiting for the node before. So a whole level goes through three
 * loops, none of which jumps on the data: make every child, drop those in which a needy column has
 * no row, and count rows in the rest to choose their columns. The tree is the depth-first one.
 *
 * A node's state is one bit string: its needy columns, then its live rows. The loops are compiled
 * for each length of state, so that it stays in registers. */
#ifndef PZI_COVER_KERNEL_SWEEP_H
#define PZI_COVER_KERNEL_SWEEP_H

#include "cover/kernel_board.h"

enum { NEEDY_WORDS = PZI_SWEEP_MAX_NEEDY / 64, KEY_SHIFT = 8 };

/* Whole cache lines. */
INLINE size_t state_size(uint32_t words) { return NEEDY_WORDS + words <= 8 ? 8 : 16; }

INLINE void list_removals(const pzi_board *board, pzi_sweep *sweep, uint32_t words) {
    for (uint32_t column = 0; column < board->columns; column++) {
        uint64_t *removal = sweep->removals + column * state_size(words);
        for (uint32_t word = 0; word < NEEDY_WORDS; word++)
            removal[word] = (uint64_t)(column / 64 == word) << (column % 64);
        for (uint32_t word = 0; word < words; word++)
            removal[NEEDY_WORDS + word] = board->bits[word * board->stride + column];
    }
}

INLINE bool can_go_on(const pzi_board *board, const uint64_t *state, uint32_t words) {
    uint64_t starved = 0;
    for (uint32_t column = 0; column < board->needy; column += LANE_COUNT) {
        const uint64_t *bits = board->bits + column;
        lanes rows = {0};
        for (uint32_t word = 0; word < words; word++)
            rows |= lanes_at(bits + (size_t)word * board->stride) & state[NEEDY_WORDS + word];
        starved |= lanes_zeros(rows) & state[column / 64] >> (column % 64);
    }
    return !starved;
}

/* The fewest rows of a needy column, above that column's number; INT32_MAX at a solution. */
INLINE int32_t least_key(const pzi_board *board, const uint64_t *state, uint32_t words) {
    lanes least = (lanes){0} + INT32_MAX;
    lanes numbers = LANE_NUMBERS;
    for (uint32_t column = 0; column < board->needy; column += LANE_COUNT) {
        const lanes rows =
            count_live(board->bits + column, board->stride, state + NEEDY_WORDS, words);
        least = lanes_min_chosen(least, rows << KEY_SHIFT | numbers,
                                 state[column / 64] >> (column % 64));
        numbers += LANE_COUNT;
    }
    return lanes_least_key(least);
}

/* Records the level's survivors as steps, and lists the rows that they will try. Returns how many
 * rows that is, or more than a level holds. */
INLINE uint32_t make_offers(pzi_sweep *sweep, const uint64_t *states, uint32_t survivors,
                            uint32_t first_step, uint32_t words) {
    pzi_sweep_offer *offer = sweep->offers;
    uint32_t children = 0;
    for (uint32_t i = 0; i < survivors; i++) {
        const uint32_t node = sweep->survivors[i];
        const int32_t key = sweep->keys[i];
        sweep->steps[first_step + i] = sweep->origins[node];
        sweep->step_of[node] = (uint16_t)(first_step + i);
        if (key == INT32_MAX) {
            sweep->solutions[sweep->solution_count++] = (uint16_t)(first_step + i);
            continue;
        }
        children += (uint32_t)key >> KEY_SHIFT;
        if (children > PZI_SWEEP_MAX_WIDTH) break;
        const uint64_t *live = states + node * state_size(words) + NEEDY_WORDS;
        const uint64_t *column = sweep->removals + (uint8_t)key * state_size(words) + NEEDY_WORDS;
        for (uint32_t word = 0; word < words; word++) {
            const uint64_t rows = live[word] & column[word];
            *offer = (pzi_sweep_offer){rows, node, word * 64};
            offer += rows != 0;
        }
    }
    return children;
}

INLINE void take_row(const pzi_cover *cover, const pzi_board *board, const pzi_sweep *sweep,
                     uint32_t row, const uint64_t *parent, uint64_t *child, uint32_t words) {
    const uint32_t vectors = (NEEDY_WORDS + words + LANE_COUNT - 1) / LANE_COUNT;
    const uint32_t *columns = pzi_cover_row_begin(cover, board->row_ids[row]);
    const size_t last = (size_t)(pzi_cover_row_end(cover, board->row_ids[row]) - columns) - 1;
    lanes removed[PZI_SWEEP_STATE_WORDS / LANE_COUNT] = {{0}};
    /* A short row repeats its last column, so that this loop's length is predictable. */
    const size_t length = PZI_MAX(last + 1, cover->usual_length);
    for (size_t i = 0; i < length; i++) {
        const uint64_t *removal =
            sweep->removals + board->places[columns[PZI_MIN(i, last)]] * state_size(words);
        for (uint32_t v = 0; v < vectors; v++) removed[v] |= lanes_at(removal + v * LANE_COUNT);
    }
    for (uint32_t v = 0; v < vectors; v++)
        ((lanes *)child)[v] = lanes_at(parent + v * LANE_COUNT) & ~removed[v];
}

INLINE void make_children(const pzi_cover *cover, const pzi_board *board, pzi_sweep *sweep,
                          const uint64_t *parents, uint64_t *states, uint32_t children,
                          uint32_t words) {
    pzi_sweep_offer *offer = sweep->offers;
    for (uint32_t child = 0; child < children; child++) {
        const uint64_t rows = offer->rows;
        const uint32_t row = offer->first_row + (uint32_t)__builtin_ctzll(rows);
        const uint32_t parent = offer->node;
        offer->rows = rows & (rows - 1);
        offer += (rows & (rows - 1)) == 0;
        sweep->origins[child] = (pzi_sweep_step){sweep->step_of[parent], (uint16_t)row};
        take_row(cover, board, sweep, row, parents + parent * state_size(words),
                 states + child * state_size(words), words);
    }
}

INLINE bool sweep_words(const pzi_cover *shared_cover, const pzi_board *shared_board,
                        pzi_sweep *sweep, uint32_t words) {
    /* Private copies, which no store can alias. */
    const pzi_cover cover = *shared_cover;
    const pzi_board board = *shared_board;
    list_removals(&board, sweep, words);
    uint32_t width = 1;
    for (uint32_t level = 0, steps = 0; width > 0; level++) {
        const uint64_t *states = sweep->states[level % 2];
        uint32_t survivors = 0;
        for (uint32_t node = 0; node < width; node++) {
            sweep->survivors[survivors] = (uint16_t)node;
            survivors += can_go_on(&board, states + node * state_size(words), words);
        }
        if (steps + survivors > PZI_SWEEP_MAX_STEPS) return false;
        for (uint32_t i = 0; i < survivors; i++)
            sweep->keys[i] =
                least_key(&board, states + sweep->survivors[i] * state_size(words), words);
        width = make_offers(sweep, states, survivors, steps, words);
        if (width > PZI_SWEEP_MAX_WIDTH) return false;
        make_children(&cover, &board, sweep, states, sweep->states[(level + 1) % 2], width, words);
        steps += survivors;
        sweep->nodes += width;
        sweep->widest = PZI_MAX(sweep->widest, width);
    }
    return true;
}

static bool sweep_board(const pzi_cover *cover, const pzi_board *board, pzi_sweep *sweep) {
    uint64_t *root = sweep->states[0];
    memset(root, 0, PZI_SWEEP_STATE_WORDS * sizeof *root);
    pzi_fill_bits(root, board->needy);
    pzi_fill_bits(root + NEEDY_WORDS, board->rows);
    sweep->solution_count = sweep->nodes = sweep->widest = 0;
#define SWEEP_CASE(words)                                                                          \
    case words:                                                                                    \
        return sweep_words(cover, board, sweep, words)
    switch (board->words) {
        SWEEP_CASE(1);
        SWEEP_CASE(2);
        SWEEP_CASE(3);
        SWEEP_CASE(4);
        SWEEP_CASE(5);
        SWEEP_CASE(6);
        SWEEP_CASE(7);
        SWEEP_CASE(8);
        SWEEP_CASE(9);
        SWEEP_CASE(10);
        SWEEP_CASE(11);
        SWEEP_CASE(12);
        SWEEP_CASE(13);
    default:
        return sweep_words(cover, board, sweep, PZI_SWEEP_MAX_WORDS);
    }
#undef SWEEP_CASE
}

#endif
