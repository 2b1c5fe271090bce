/*
 * The option `solve`: where all that is left of a game fits the budget, it lists every position once and works out the
 * exact values. It gives up early where the game looks too large. What lies behind chance stays unknown.
 */
#ifndef PO_SEARCH_PROOF_EXHAUSTIVE_H
#define PO_SEARCH_PROOF_EXHAUSTIVE_H

#include "playout/algorithm.h"
#include "search/budget.h"

typedef struct po_exhaustive po_exhaustive;

/* For a game with nothing hidden, and final scores. NULL if memory has run out. */
po_exhaustive *po_exhaustive_new(const po_game *game, int players, size_t memory);
void po_exhaustive_free(po_exhaustive *search);

void po_exhaustive_begin(po_exhaustive *search, const po_state *root, const po_only *only, po_budget budget);
/* True once it has ended, one way or the other; false if the deadline came first. Work on the decision began at
 * `start`. */
bool po_exhaustive_run(po_exhaustive *search, double deadline, double start);
/* Records the error if it has met a score that is not finite, or run out of memory. It may be NULL. */
bool po_exhaustive_check(const po_exhaustive *search, po_error *error);

/* Gives the candidates the values that it is sure of, and marks those that another outdoes. */
void po_exhaustive_correct(const po_exhaustive *search, po_candidate *list, int count);

#endif
