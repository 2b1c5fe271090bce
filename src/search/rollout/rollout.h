/* Playing a game out to see what a state is worth. */
#ifndef PO_SEARCH_ROLLOUT_ROLLOUT_H
#define PO_SEARCH_ROLLOUT_ROLLOUT_H

#include <math.h>

#include "search/rollout/move_values.h"
#include "search/rollout/normaliser.h"

/* What every search with rollouts takes. */
extern const po_option po_rollout_options[];

/* The scratch space that a sampling search needs. */
typedef struct po_simulator {
    const po_game *game;
    const po_only *only;
    po_effort *effort;
    int players, part, parts;
    po_rollout how;
    int depth; /* as asked for; `how` has less in a game that does not seem to end */
    bool may_shorten;
    float blend;     /* the share of a value that comes from evaluating the state where its rollout starts */
    int blend_after; /* so many iterations, in which all of it does */
    int ended, cut_off, evaluated; /* of this decision's rollouts */
    po_normaliser normaliser;
    const po_view *view; /* of the decision being made */
    int seat;            /* whose decision it is */
    po_state *root;      /* one state that agrees with the view */
    po_state *state;     /* the state of the present iteration */
    po_move *moves;
    po_move_values *move_values; /* NULL unless the search learns them */
    bool picks_by_value, is_in_match;

    /* The present rollout. */
    bool is_rolling;
    int turn, length;
    float share_left;             /* of the value, that is still to come */
    float values[PO_MAX_PLAYERS]; /* on the normaliser's scale */
} po_simulator;

/* False if memory has run out. Free it either way. */
bool po_simulator_init(po_simulator *simulator, const po_search_spec *spec);
/* Has it learn `move_values`, even if its rollouts don't. False if memory has run out. */
bool po_simulator_learn_moves(po_simulator *simulator);
void po_simulator_free(po_simulator *simulator);
void po_simulator_begin(po_simulator *simulator, const po_view *view, po_rng *rng);

/* For a search that keeps no tree from earlier decisions. In a match, move values and their scale stay all the same. */
static inline void po_simulator_reset_scale(po_simulator *simulator)
{
    if (simulator->move_values && simulator->is_in_match) return;
    po_normaliser_reset(&simulator->normaliser, simulator->game, simulator->normaliser.normalises);
    if (simulator->move_values) memset(simulator->move_values, 0, sizeof *simulator->move_values);
}

/* Tells of a move on the way down the tree. */
static inline void po_simulator_note_move(po_simulator *simulator, po_move move, int seat)
{
    if (simulator->move_values) po_add_to_trail(simulator->move_values, move, seat);
}

/* Lists the root's moves in the simulator's `moves`. */
static inline int po_simulator_root_moves(const po_simulator *simulator)
{
    return po_root_moves(simulator->only, simulator->game, simulator->root, simulator->moves);
}

/* Leaves just this tree's part of a list whose items are `size` bytes, and gives their number. */
int po_simulator_keep_part(const po_simulator *simulator, void *list, size_t size, int count);

static inline bool po_simulator_at_horizon(const po_simulator *simulator)
{
    return simulator->game->at_horizon && simulator->game->at_horizon(simulator->root, simulator->state);
}

/* What a step earned its player, given whose turn came next. */
static inline float po_simulator_reward(const po_simulator *simulator, po_step step, int next_seat)
{
    if (!simulator->game->step_rewards) return 0;
    if (!isfinite(step.reward)) simulator->effort->fault = "apply";
    return step.reward + (next_seat == PO_OVER ? 0 : simulator->how.tick_reward);
}

/* An option such as `c`, ready to be multiplied by the normaliser's spread. */
static inline float po_simulator_scaled(const po_simulator *simulator, double option)
{
    double scale = simulator->game->scale;
    return (float)(option * (scale > 0 && !simulator->normaliser.normalises ? scale : 1));
}

/* A root move's value and error, put back on the game's scale. */
static inline po_candidate po_simulator_candidate(const po_simulator *simulator, po_move move, int64_t visits,
                                                  double value, double error)
{
    const po_normaliser *normaliser = &simulator->normaliser;
    return (po_candidate){move, visits, po_normaliser_score(normaliser, simulator->seat, value),
                          error * normaliser->unit};
}

static inline po_candidate po_candidate_of(const po_simulator *simulator, po_move move, const po_tally *tally)
{
    double pool = simulator->game->distinct_samples ? simulator->game->distinct_samples(simulator->view) : INFINITY;
    return po_simulator_candidate(simulator, move, (int64_t)tally->samples, po_tally_mean(tally),
                                  po_tally_error(tally) * sqrt(1 + tally->samples / pool));
}

/* Starts to play the simulator's state out from `seat`'s turn, which may be PO_OVER. */
static inline void po_start_rollout(po_simulator *simulator, int seat)
{
    simulator->is_rolling = true;
    simulator->turn = seat;
    simulator->length = 0;
    simulator->share_left = 1;
    memset(simulator->values, 0, sizeof simulator->values);
}

/* True once `values` has each player's. False if the search must pause; it can then be called again. */
bool po_roll_out(po_simulator *simulator, po_rng *rng);

/*
 * One iteration of a tree search, or the rest of one. `descend` starts a rollout or else fills in `values` itself, and
 * `back_up` adds the rewards on the way to them. False if the search must pause.
 */
static inline bool po_iterate(po_simulator *simulator, po_rng *rng, void (*descend)(void *), void (*back_up)(void *),
                              void *search)
{
    if (po_must_pause(simulator->effort)) return false;
    if (!simulator->is_rolling && simulator->move_values) po_clear_trail(simulator->move_values);
    if (!simulator->is_rolling) descend(search);
    if (!po_roll_out(simulator, rng)) return false;
    back_up(search);
    if (simulator->move_values) po_learn_from_trail(simulator->move_values, simulator->players, simulator->values);
    if (simulator->normaliser.normalises)
        po_normaliser_add_results(&simulator->normaliser, simulator->players, simulator->values);
    return true;
}

#endif
