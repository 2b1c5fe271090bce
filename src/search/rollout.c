#include "search/rollout.h"

#include <stdlib.h>

#include "core/game.h"

const char *const po_rollout_choices[] = {"random", "policy", NULL};

bool po_roller_init(po_roller *roller, const po_search_spec *spec)
{
    const po_game *game = spec->game;
    *roller = (po_roller){
        .game = game,
        .focus = spec->focus,
        .players = spec->players,
        .how = {.use_policy = game->policy && po_setting(spec->settings, "rollout") != 0,
                .depth = (int)po_setting(spec->settings, "depth"),
                .tick_reward = (float)po_setting(spec->settings, "tickReward")},
        .root = po_state_new(game),
        .state = po_state_new(game),
        .moves = calloc((size_t)game->max_moves, sizeof(po_move)),
    };
    return roller->root && roller->state && roller->moves;
}

void po_roller_free(po_roller *roller)
{
    po_discard(roller->game, roller->root);
    po_discard(roller->game, roller->state);
    free(roller->moves);
}

void po_roller_begin(po_roller *roller, const po_view *view, po_rng *rng)
{
    roller->view = view;
    po_sample(roller->game, view, roller->root, rng);
    roller->seat = roller->game->turn(roller->root);
}

static po_move pick_move(const po_roller *roller, po_rng *rng)
{
    if (roller->how.use_policy) return roller->game->policy(roller->state, rng);
    int count = roller->game->moves(roller->state, roller->moves);
    return roller->moves[po_rng_below(rng, (uint32_t)count)];
}

static void add_final_values(const po_roller *roller, int seat, float *values)
{
    const po_game *game = roller->game;
    float final[PO_MAX_PLAYERS] = {0};
    if (seat != PO_OVER && game->evaluate)
        game->evaluate(roller->state, final);
    else if (!game->step_rewards)
        game->scores(roller->state, final);
    for (int i = 0; i < roller->players; i++) values[i] += final[i];
}

void po_roll_out(const po_roller *roller, int seat, po_rng *rng, float values[PO_MAX_PLAYERS])
{
    const po_game *game = roller->game;
    memset(values, 0, PO_MAX_PLAYERS * sizeof *values);
    if (game->rollout && seat != PO_OVER) {
        game->rollout(roller->state, &roller->how, rng, values);
        return;
    }
    for (int depth = 0; seat != PO_OVER && depth < roller->how.depth && !po_roller_at_horizon(roller); depth++) {
        po_step step = game->apply(roller->state, pick_move(roller, rng), rng);
        int next_seat = game->turn(roller->state);
        values[seat] += po_roller_reward(roller, step, next_seat);
        seat = next_seat;
    }
    add_final_values(roller, seat, values);
}
