/* A game's `evaluate`, `priors` and `sample` take no context, so learned ones come with theirs in this table. */
#ifndef PO_CORE_GUIDE_H
#define PO_CORE_GUIDE_H

#include "playout/game.h"

struct po_guide {
    void (*evaluate)(const po_guide *guide, const po_state *state, double *values);
    /* The weights add up to 1. Where things are hidden, they rest on the view of the player to move. */
    void (*priors)(const po_guide *guide, const po_state *state, const po_move *moves, int count, float *weights);
    /* As the game's, but likelier to give a state in which the play so far makes sense. */
    void (*sample)(const po_guide *guide, const po_view *view, po_state *state, po_rng *rng);
    bool gives_chances; /* `evaluate` does, and not scores */
    int cost;           /* of one call, in moves simulated */
};

static inline bool po_has_priors(const po_game *game)
{
    return game->guide || game->priors;
}

static inline void po_priors(const po_game *game, const po_state *state, const po_move *moves, int count,
                             float *weights)
{
    if (game->guide)
        game->guide->priors(game->guide, state, moves, count, weights);
    else
        game->priors(state, moves, count, weights);
}

/* For weights that add up to 1. */
static inline int po_draw_by_weight(const float *weights, int count, po_rng *rng)
{
    int index = 0;
    for (float left = (float)po_rng_unit(rng); index < count - 1 && left >= weights[index];) left -= weights[index++];
    return index;
}

#endif
