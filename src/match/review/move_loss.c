/*
 * A search flatters its favourite, and hardly looks at the rest. So where the two moves differ, each gets a search of
 * its own, with the same luck.
 */
#include "match/review/move_loss.h"

#include <math.h>

#include "search/ranking.h"

enum { NARROW_SHARE = 3 };

bool po_move_loss_init(po_move_loss *move_loss, const po_variant *variant, const po_bot_config *config, double slight)
{
    po_bot_config narrow = *config;
    po_bot_divide_budget(&narrow, NARROW_SHARE);
    *move_loss = (po_move_loss){.wide = po_thinker_new(variant, config, false),
                                .narrow = po_thinker_new(variant, &narrow, false),
                                .view = po_view_new(variant->game),
                                .slight = slight,
                                .is_exact = config->bot->algorithm->is_exact || !config->bot->algorithm->is_sampling};
    return move_loss->wide && move_loss->narrow && move_loss->view;
}

void po_move_loss_free(po_move_loss *move_loss, const po_game *game)
{
    po_thinker_free(move_loss->wide);
    po_thinker_free(move_loss->narrow);
    po_discard(game, move_loss->view);
}

void po_move_loss_begin(po_move_loss *move_loss, const po_match *match, bool is_forced)
{
    /* Confined to it, a bot takes its time over a forced move too. */
    po_thinker_confine(move_loss->wide, is_forced ? &match->moves[match->ply] : NULL, is_forced);
    po_view_of(match->game, match->state, po_match_turn(match), move_loss->view);
    move_loss->rng = po_rng_stream(match->seed, "review", (uint64_t)match->ply, 0);
    move_loss->stage = PO_SEEKING_BEST;
    po_thinker_begin(move_loss->wide, move_loss->view, (po_rng){po_rng_next(&move_loss->rng)});
}

/* True if the wide search has said enough. */
static bool read_wide_search(po_move_loss *move_loss, const po_match *match, po_verdict *verdict)
{
    po_thought thought = po_thinker_thought(move_loss->wide);
    move_loss->best = move_loss->played = thought.candidates[0];
    verdict->value = move_loss->best.value;
    verdict->position = thought.position;
    if (match->ply == match->length) return true;
    move_loss->played = (po_candidate){match->moves[match->ply], 0, NAN, NAN};
    for (int i = thought.count - 1; i >= 0; i--)
        if (thought.candidates[i].move == move_loss->played.move) move_loss->played = thought.candidates[i];

    double gap = move_loss->best.value - move_loss->played.value;
    return move_loss->played.move == move_loss->best.move || fabs(gap) + move_loss->played.error < move_loss->slight ||
           (!isnan(gap) && (move_loss->is_exact || (po_is_exact(&move_loss->best) && po_is_exact(&move_loss->played))));
}

static void write_verdict(const po_move_loss *move_loss, po_verdict *verdict)
{
    double gap = move_loss->best.value - move_loss->played.value;
    double error =
        sqrt(move_loss->best.error * move_loss->best.error + move_loss->played.error * move_loss->played.error);
    verdict->best = gap > 0 ? move_loss->best.move : move_loss->played.move;
    verdict->played = move_loss->played;
    verdict->loss = gap > 0 ? gap : 0;
    verdict->error = gap > 0 && error > 0 ? error : 0;
}

/* A proof ends the wide search early. What it saved goes to the move played, so that this may be proven too. */
static po_thinker *thinker_at_work(const po_move_loss *move_loss)
{
    bool follows_proof = move_loss->stage == PO_WEIGHING_PLAYED && po_is_exact(&move_loss->best);
    return move_loss->stage == PO_SEEKING_BEST || follows_proof ? move_loss->wide : move_loss->narrow;
}

bool po_move_loss_run(po_move_loss *move_loss, const po_match *match, double deadline, po_verdict *verdict)
{
    po_thinker *thinker = thinker_at_work(move_loss);
    if (!po_thinker_run(thinker, deadline)) return false;
    move_loss->was_cut_short |= po_thinker_thought(thinker).was_cut_short;
    if (move_loss->stage == PO_WEIGHING_BEST) move_loss->best = po_thinker_thought(thinker).candidates[0];
    if (move_loss->stage == PO_WEIGHING_PLAYED) move_loss->played = po_thinker_thought(thinker).candidates[0];
    bool is_settled = move_loss->stage == PO_SEEKING_BEST && read_wide_search(move_loss, match, verdict);
    bool weighs_best = move_loss->stage == PO_SEEKING_BEST && !po_is_exact(&move_loss->best);
    if (is_settled || move_loss->stage == PO_WEIGHING_PLAYED || (!weighs_best && po_is_exact(&move_loss->played))) {
        write_verdict(move_loss, verdict);
        return true;
    }
    move_loss->stage = weighs_best ? PO_WEIGHING_BEST : PO_WEIGHING_PLAYED;
    thinker = thinker_at_work(move_loss);
    po_thinker_confine(thinker, weighs_best ? &move_loss->best.move : &move_loss->played.move, 1);
    po_thinker_begin(thinker, move_loss->view, move_loss->rng);
    return false;
}
