#include "match/hindsight.h"

#include <stdlib.h>

enum {
    USUAL_ROLLOUTS = 400,
    RESAMPLES = 12, /* where chance can't be listed; more would be surer, but a referee's throw is slow */
};

bool po_hindsight_init(po_hindsight *hindsight, const po_match *match, const po_bots *bots, po_error *error)
{
    po_bot_config config;
    *hindsight = (po_hindsight){.match = match, .viewer = PO_NOBODY};
    if (!po_bot_parse(&config, bots, bots->appraiser ? bots->appraiser : "hard", error)) return false;
    int rollouts = bots->appraiser ? (int)po_setting(&config.settings, "iterations") : 0;
    hindsight->appraiser = po_appraiser_new(&match->header.variant, &config, rollouts ? rollouts : USUAL_ROLLOUTS);
    hindsight->unit = po_bot_model(&config, match->game).unit;
    hindsight->view = po_view_new(match->game);
    hindsight->state = po_state_new(match->game);
    hindsight->chances = calloc((size_t)match->game->max_outcomes + 1, sizeof *hindsight->chances);
    return (hindsight->appraiser && hindsight->view && hindsight->state && hindsight->chances) || po_fail_memory(error);
}

void po_hindsight_free(po_hindsight *hindsight)
{
    if (!hindsight->match) return;
    po_appraiser_free(hindsight->appraiser);
    po_discard(hindsight->match->game, hindsight->view);
    po_discard(hindsight->match->game, hindsight->state);
    free(hindsight->chances);
}

static po_values final_values(const po_hindsight *hindsight, const po_state *state)
{
    const po_variant *variant = &hindsight->match->header.variant;
    po_result result = po_result_of(variant, state);
    po_values values = {0};
    for (int seat = 0; seat < result.players; seat++) {
        double won = result.winner == PO_NOBODY ? 1.0 / result.players : result.winner == seat;
        values.of[seat] = hindsight->unit == variant->game->unit ? result.scores[seat] : won;
    }
    return values;
}

static double mean_of(const double *values, int players)
{
    double sum = 0;
    for (int seat = 0; seat < players; seat++) sum += values[seat];
    return sum / players;
}

static void look_as(po_hindsight *hindsight, int seat, const po_state *state, int ply)
{
    const po_match *match = hindsight->match;
    hindsight->viewer = seat;
    po_view_of(match->game, state, seat, hindsight->view);
    po_appraiser_begin(hindsight->appraiser, hindsight->view, po_rng_stream(match->seed, "appraise", (uint64_t)ply, 0));
}

/* True once `appraised` holds the state's values. */
static bool appraise(po_hindsight *hindsight, const po_state *state, int ply, double deadline)
{
    const po_game *game = hindsight->match->game;
    int players = hindsight->match->header.variant.players;
    if (game->turn(state) == PO_OVER) {
        hindsight->appraised = final_values(hindsight, state);
        return true;
    }
    if (hindsight->viewer == PO_NOBODY) look_as(hindsight, 0, state, ply);
    const double *seen = po_appraiser_run(hindsight->appraiser, deadline);
    if (!seen) return false;
    hindsight->even_share = mean_of(seen, players);
    for (int seat = hindsight->viewer; seat < players; seat++) hindsight->appraised.of[seat] = seen[seat];
    if (game->hidden_hands && hindsight->viewer < players - 1)
        look_as(hindsight, hindsight->viewer + 1, state, ply);
    else
        hindsight->viewer = PO_NOBODY;
    return hindsight->viewer == PO_NOBODY;
}

bool po_hindsight_values(po_hindsight *hindsight, double deadline, po_values *values)
{
    if (!appraise(hindsight, hindsight->match->state, hindsight->match->ply, deadline)) return false;
    *values = hindsight->appraised;
    return true;
}

/* With hidden hands a player's value leaves out the others' good cards, which they pay for in equal shares. */
static po_values luck_between(const po_hindsight *hindsight, const po_values *actual, const po_values *expected)
{
    int players = hindsight->match->header.variant.players;
    po_values luck = {0};
    for (int seat = 0; seat < players; seat++) luck.of[seat] = actual->of[seat] - expected->of[seat];
    if (!hindsight->match->game->hidden_hands || players == 1) return luck;
    double mean = mean_of(luck.of, players);
    for (int seat = 0; seat < players; seat++) luck.of[seat] = (luck.of[seat] - mean) * players / (players - 1);
    return luck;
}

bool po_hindsight_start(po_hindsight *hindsight, double deadline, po_values *due, po_values *luck)
{
    if (!po_hindsight_values(hindsight, deadline, due)) return false;
    for (int seat = 0; seat < PO_MAX_PLAYERS && po_is_dealt(hindsight->match); seat++)
        due->of[seat] = hindsight->even_share;
    *luck = luck_between(hindsight, &hindsight->appraised, due);
    return true;
}

/* Leaves the state after the move in `hindsight`. False if chance had no say. */
static bool make_move(po_hindsight *hindsight, const char *stream, int number)
{
    const po_match *match = hindsight->match;
    po_rng rng = po_rng_stream(match->seed, stream, (uint64_t)match->ply, (uint64_t)number), before = rng;
    po_state_copy(match->game, hindsight->state, match->state);
    match->game->apply(hindsight->state, match->moves[match->ply], &rng);
    return rng.state != before.state;
}

bool po_hindsight_luck(po_hindsight *hindsight, double deadline, po_values *luck)
{
    const po_match *match = hindsight->match;
    const po_game *game = match->game;
    po_move move = match->moves[match->ply];
    bool is_listed = game->outcomes && game->apply_outcome, is_under_way = hindsight->viewer != PO_NOBODY;
    int ways = is_listed ? game->outcomes(match->state, move, hindsight->chances) : RESAMPLES, way = hindsight->tried;
    if (way == 0) hindsight->mean = *luck = (po_values){0};

    /* After the ways that it might have gone comes the way that it went. */
    if (!is_under_way && way < ways && is_listed) {
        po_state_copy(game, hindsight->state, match->state);
        game->apply_outcome(hindsight->state, move, way);
    } else if (!is_under_way &&
               !(way < ways ? make_move(hindsight, "otherwise", way) : make_move(hindsight, "chance", 0))) {
        hindsight->tried = 0;
        return true;
    }
    if (!appraise(hindsight, hindsight->state, match->ply + 1, deadline)) return false;
    hindsight->tried = way < ways ? way + 1 : 0;
    if (way == ways) {
        *luck = luck_between(hindsight, &hindsight->appraised, &hindsight->mean);
        return true;
    }
    double chance = is_listed ? hindsight->chances[way] : 1.0 / ways;
    for (int seat = 0; seat < PO_MAX_PLAYERS; seat++)
        hindsight->mean.of[seat] += chance * hindsight->appraised.of[seat];
    return false;
}
