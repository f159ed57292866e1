/* Guesses the size of a matrix's search tree by random walks, so that a family can choose among
 * ways to pose its problem. The guesses are integers, and the same on every machine. */
#ifndef PZI_COVER_PROBE_H
#define PZI_COVER_PROBE_H

#include "cover/cover.h"

typedef struct pzi_cover_prober pzi_cover_prober;

/* Sums over the walks so far, which stop growing near 2^63. Starts as zeros. */
typedef struct pzi_cover_guess {
    uint64_t walks;
    uint64_t nodes;
    uint64_t solutions;
} pzi_cover_guess;

/* Takes `cover`, which may be NULL, and frees it on failure too. NULL if memory ran out. */
pzi_cover_prober *pzi_cover_prober_new(pzi_cover *cover, const pzi_setup *setup);
void pzi_cover_prober_free(pzi_cover_prober *prober);

/* Adds walks through the tree without the rows whose labels are `banned` (which may be NULL), for
 * about `work` machine words touched. A walk that alone would take far more adds nothing. */
void pzi_cover_probe(pzi_cover_prober *prober, const bool *banned, uint64_t work,
                     pzi_cover_guess *guess);

/* The same with walks that stop once most rows have died. The guessed nodes then only rank the
 * trees of one matrix, but do so from far fewer walks. */
void pzi_cover_rate(pzi_cover_prober *prober, const bool *banned, uint64_t work,
                    pzi_cover_guess *guess);

/* UINT64_MAX if no walk was finished. */
static inline uint64_t pzi_cover_guessed_nodes(const pzi_cover_guess *guess) {
    return guess->walks ? guess->nodes / guess->walks : UINT64_MAX;
}

#endif
