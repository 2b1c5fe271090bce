/* Playing a game out to see what a state is worth. */
#ifndef PO_SEARCH_ROLLOUT_H
#define PO_SEARCH_ROLLOUT_H

#include "search/algorithm.h"

extern const char *const po_rollout_choices[];

/* The options that every search with rollouts takes. */
/* clang-format off */
#define PO_ROLLOUT_OPTIONS \
    {"rollout", PO_OPTION_CHOICE, .choices = po_rollout_choices}, \
    {"depth", PO_OPTION_INT, .initial = 10000, .min = 0, .max = 1000000}
/* clang-format on */

/* The scratch space that a sampling search needs. */
typedef struct po_roller {
    const po_game *game;
    const po_focus *focus;
    int players;
    po_rollout how;
    const po_view *view; /* of the decision being made */
    int seat;            /* whose decision it is */
    po_state *root;      /* one state that agrees with the view */
    po_state *state;     /* the state of the present iteration */
    po_move *moves;
} po_roller;

/* False if memory has run out. Free it either way. */
bool po_roller_init(po_roller *roller, const po_search_spec *spec);
void po_roller_free(po_roller *roller);
void po_roller_begin(po_roller *roller, const po_view *view, po_rng *rng);

/* Lists the root's moves in the roller's `moves`. */
static inline int po_roller_first_moves(const po_roller *roller)
{
    return po_first_moves(roller->focus, roller->game, roller->root, roller->moves);
}

static inline bool po_roller_at_horizon(const po_roller *roller)
{
    return roller->game->at_horizon && roller->game->at_horizon(roller->root, roller->state);
}

/* What a step earned its player, given whose turn came next. */
static inline float po_roller_reward(const po_roller *roller, po_step step, int next_seat)
{
    if (!roller->game->step_rewards) return 0;
    return step.reward + (next_seat == PO_OVER ? 0 : roller->how.tick_reward);
}

/* Plays the roller's state out from `seat`'s turn, which may be PO_OVER, and gives each player's value. */
void po_roll_out(const po_roller *roller, int seat, po_rng *rng, float values[PO_MAX_PLAYERS]);

#endif
