#include "match/rescue.h"

bool po_rescue_init(po_rescue *rescue, const po_match *match, const po_bot_config *config)
{
    *rescue = (po_rescue){.thinker = po_thinker_new(&match->header.variant, config, false),
                          .view = po_view_new(match->game),
                          .state = po_state_new(match->game),
                          .from = match->length};
    if (!rescue->thinker || !rescue->view || !rescue->state) return false;
    po_state_copy(match->game, rescue->state, match->state);
    return true;
}

void po_rescue_free(po_rescue *rescue, const po_game *game)
{
    po_thinker_free(rescue->thinker);
    po_discard(game, rescue->view);
    po_discard(game, rescue->state);
}

bool po_rescue_run(po_rescue *rescue, po_match *match, double deadline)
{
    const po_game *game = match->game;
    if (game->turn(rescue->state) == PO_OVER) {
        if (rescue->from == 0 || rescue->from == match->length - PO_RESCUE_REACH) return true;
        po_match_seek(match, --rescue->from);
        po_state_copy(game, rescue->state, match->state);
        rescue->length = 0;
    }
    uint64_t ply = (uint64_t)rescue->from + (uint64_t)rescue->length;
    rescue->is_found = ply == (uint64_t)match->length + PO_RESCUE_MARGIN;
    if (rescue->is_found) return true;

    if (!rescue->is_thinking) {
        po_view_of(game, rescue->state, 0, rescue->view);
        po_thinker_begin(rescue->thinker, rescue->view, po_rng_stream(match->seed, "review", ply, 0));
    }
    rescue->is_thinking = !po_thinker_run(rescue->thinker, deadline);
    if (rescue->is_thinking) return false;
    po_move move = rescue->line[rescue->length++] = po_thinker_thought(rescue->thinker).candidates[0].move;
    po_rng chance = po_rng_stream(match->seed, "chance", ply, 0);
    game->apply(rescue->state, move, &chance);
    return false;
}
