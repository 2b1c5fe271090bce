/* What the net makes of a state: each seat's value, how good each move looks, and how likely the hidden part is. */
#ifndef PO_LEARN_NET_EVALUATOR_H
#define PO_LEARN_NET_EVALUATOR_H

#include "core/guide.h"
#include "learn/weights.h"

/* The input that comes before the game's own. */
static inline uint32_t po_mover_code(int mover)
{
    return po_feature_code(0x4D000000U, (uint32_t)mover);
}

/* The codes of the net's outputs. Each player to move has their own. */
static inline uint32_t po_output_code(uint32_t name, int mover)
{
    return po_feature_code(name, (uint32_t)mover) | PO_IS_OUTPUT;
}

static inline uint32_t po_value_code(int mover, int seat)
{
    return po_output_code(0x56000000U + (uint32_t)seat, mover);
}

static inline uint32_t po_belief_code(int mover)
{
    return po_output_code(0x42000000U, mover);
}

static inline uint32_t po_move_code(int mover, po_move move)
{
    return po_output_code((uint32_t)po_mix(move + 1), mover);
}

/* The net's inputs for a state that is not over; and for as much of it as the player to move may know. */
void po_show_state(const po_game *game, const po_state *state, po_features *features);
void po_show_movers_view(const po_game *game, const po_state *state, po_features *features);

/* The part of each seat's value that the net need not learn: in a game for points, the scores so far. */
void po_known_values(const po_weights *weights, const po_state *state, double *values);

typedef struct po_evaluator {
    po_guide guide;
    const po_weights *weights;
} po_evaluator;

/* Any number of threads may use one at once. */
po_evaluator po_evaluator_of(const po_weights *weights);

#endif
