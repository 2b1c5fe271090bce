/*
 * Puts a game's scores on a scale of the search's own, so that their offset and size don't matter: each seat's first
 * score becomes 0, and the first gap seen becomes 1. One that does not normalise leaves them as they are.
 */
#ifndef PO_SEARCH_ROLLOUT_NORMALISER_H
#define PO_SEARCH_ROLLOUT_NORMALISER_H

#include "core/stats.h"
#include "playout/algorithm.h"

typedef struct po_normaliser {
    bool normalises;
    bool is_fixed; /* step rewards are added up as they come, so they keep the game's scale */
    bool has_origin, has_unit;
    double origin[PO_MAX_PLAYERS], unit;
    float spread[PO_MAX_PLAYERS]; /* a typical gap between a seat's good and bad results; 1 unless it normalises */
    float low[PO_MAX_PLAYERS], high[PO_MAX_PLAYERS];
    po_tally results[PO_MAX_PLAYERS];
} po_normaliser;

void po_normaliser_reset(po_normaliser *normaliser, const po_game *game, bool normalises);
/* Starts the spreads afresh, and keeps the scale that a kept tree's values are on. */
void po_normaliser_forget_results(po_normaliser *normaliser);

void po_normaliser_read(po_normaliser *normaliser, int players, const double *scores, float *values);
/* Takes in an iteration's values, for the spreads. */
void po_normaliser_add_results(po_normaliser *normaliser, int players, const float *values);

/* Back to the game's scale. */
static inline double po_normaliser_score(const po_normaliser *normaliser, int seat, double value)
{
    return normaliser->origin[seat] + value * normaliser->unit;
}

#endif
