#include "search/rollout/estimator.h"

#include <stdlib.h>

#include "core/aim.h"
#include "core/clock.h"
#include "search/rollout/rollout.h"

enum { STEPS_BETWEEN_CLOCKS = 64 };

struct po_estimator {
    po_game game; /* as the bot models it */
    po_bot_config config;
    po_simulator simulator;
    po_view *view;
    int rollouts, done;
    uint64_t seed;
    po_rng luck; /* of the rollout under way */
    po_effort effort;
    double values[PO_MAX_PLAYERS];
};

po_estimator *po_estimator_new(const po_variant *variant, const po_bot_config *config, int rollouts)
{
    po_estimator *estimator = calloc(1, sizeof *estimator);
    if (!estimator) return NULL;
    estimator->game = po_bot_model(config, variant);
    estimator->config = *config;
    estimator->rollouts = rollouts;
    estimator->view = po_view_new(&estimator->game);
    po_search_spec spec = {.game = &estimator->game,
                           .settings = &config->settings,
                           .players = variant->players,
                           .effort = &estimator->effort};
    if (po_simulator_init(&estimator->simulator, &spec) && estimator->view) return estimator;
    po_estimator_free(estimator);
    return NULL;
}

void po_estimator_free(po_estimator *estimator)
{
    if (!estimator) return;
    po_simulator_free(&estimator->simulator);
    po_discard(&estimator->game, estimator->view);
    free(estimator);
}

void po_estimator_begin(po_estimator *estimator, const po_view *view, po_rng rng)
{
    estimator->seed = po_rng_next(&rng);
    estimator->done = 0;
    memset(estimator->values, 0, sizeof estimator->values);
    po_bot_study(&estimator->config, &estimator->game, view, &rng, estimator->view);
    po_simulator_reset_scale(&estimator->simulator);
    po_simulator_begin(&estimator->simulator, estimator->view, &rng);
}

/* True once one more rollout has been counted. */
static bool roll_on(po_estimator *estimator)
{
    po_simulator *simulator = &estimator->simulator;
    if (!simulator->is_rolling) {
        estimator->luck = (po_rng){po_mix(estimator->seed + (uint64_t)estimator->done)};
        po_sample(simulator->game, simulator->view, simulator->state, &estimator->luck);
        po_start_rollout(simulator, simulator->seat);
    }
    estimator->effort.pause_at = estimator->effort.steps + STEPS_BETWEEN_CLOCKS;
    if (!po_roll_out(simulator, &estimator->luck)) return false;
    for (int seat = 0; seat < simulator->players; seat++)
        estimator->values[seat] +=
            po_normaliser_score(&simulator->normaliser, seat, simulator->values[seat]) / estimator->rollouts;
    return true;
}

const double *po_estimator_run(po_estimator *estimator, double deadline)
{
    do {
        if (!roll_on(estimator) || ++estimator->done < estimator->rollouts) continue;
        for (int seat = 0; seat < PO_MAX_PLAYERS; seat++)
            estimator->values[seat] = po_shown_value(&estimator->game, estimator->values[seat]);
        return estimator->values;
    } while (!estimator->effort.fault && po_now() < deadline);
    return NULL;
}

bool po_estimator_check(const po_estimator *estimator, po_error *error)
{
    return !estimator || !estimator->effort.fault ||
           po_fail_not_finite(error, &estimator->game, estimator->effort.fault);
}
