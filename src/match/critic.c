/*
 * A search flatters its favourite, and hardly looks at the rest. So where the two moves differ, each gets a search of
 * its own, with the same luck.
 */
#include "match/critic.h"

#include <math.h>

enum { NARROW_SHARE = 3 };

bool po_critic_init(po_critic *critic, const po_variant *variant, const po_bot_config *config, double slight)
{
    po_bot_config narrow = *config;
    double iterations = po_setting(&config->settings, "iterations"), milliseconds = po_setting(&config->settings, "ms");
    po_bot_set_budget(&narrow, "iterations", ceil(iterations / NARROW_SHARE));
    po_bot_set_budget(&narrow, "ms", milliseconds / NARROW_SHARE);
    *critic = (po_critic){.wide = po_thinker_new(variant, config, false),
                          .narrow = po_thinker_new(variant, &narrow, false),
                          .view = po_view_new(variant->game),
                          .slight = slight,
                          .is_exact = config->bot->algorithm->is_exact || !config->bot->algorithm->is_sampling};
    return critic->wide && critic->narrow && critic->view;
}

void po_critic_free(po_critic *critic, const po_game *game)
{
    po_thinker_free(critic->wide);
    po_thinker_free(critic->narrow);
    po_discard(game, critic->view);
}

void po_critic_begin(po_critic *critic, const po_match *match)
{
    po_view_of(match->game, match->state, po_match_turn(match), critic->view);
    critic->rng = po_rng_stream(match->seed, "review", (uint64_t)match->ply, 0);
    critic->stage = PO_SEEKING_BEST;
    po_thinker_begin(critic->wide, critic->view, (po_rng){po_rng_next(&critic->rng)});
}

/* True if the wide search has said enough. */
static bool read_wide_search(po_critic *critic, const po_match *match, po_verdict *verdict)
{
    po_thought thought = po_thinker_thought(critic->wide);
    critic->best = critic->played = thought.candidates[0];
    verdict->value = critic->best.value;
    if (match->ply == match->length) return true;
    critic->played = (po_candidate){match->moves[match->ply], 0, NAN, NAN};
    for (int i = thought.count - 1; i >= 0; i--)
        if (thought.candidates[i].move == critic->played.move) critic->played = thought.candidates[i];

    double gap = critic->best.value - critic->played.value;
    return critic->played.move == critic->best.move || fabs(gap) + critic->played.error < critic->slight ||
           (critic->is_exact && !isnan(gap));
}

static void judge(const po_critic *critic, po_verdict *verdict)
{
    double gap = critic->best.value - critic->played.value;
    double error = sqrt(critic->best.error * critic->best.error + critic->played.error * critic->played.error);
    verdict->best = gap > 0 ? critic->best.move : critic->played.move;
    verdict->loss = gap > 0 ? gap : 0;
    verdict->error = gap > 0 && error > 0 ? error : 0;
}

bool po_critic_run(po_critic *critic, const po_match *match, double deadline, po_verdict *verdict)
{
    if (!po_thinker_run(critic->stage == PO_SEEKING_BEST ? critic->wide : critic->narrow, deadline)) return false;
    if (critic->stage == PO_WEIGHING_BEST) critic->best = po_thinker_thought(critic->narrow).candidates[0];
    if (critic->stage == PO_WEIGHING_PLAYED) critic->played = po_thinker_thought(critic->narrow).candidates[0];
    if (critic->stage == PO_WEIGHING_PLAYED ||
        (critic->stage == PO_SEEKING_BEST && read_wide_search(critic, match, verdict))) {
        judge(critic, verdict);
        return true;
    }
    critic->stage = critic->stage == PO_SEEKING_BEST ? PO_WEIGHING_BEST : PO_WEIGHING_PLAYED;
    po_thinker_confine(critic->narrow, critic->stage == PO_WEIGHING_BEST ? critic->best.move : critic->played.move);
    po_thinker_begin(critic->narrow, critic->view, critic->rng);
    return false;
}
