#include "search/appraiser.h"

#include <stdlib.h>

#include "core/clock.h"
#include "search/rollout.h"

struct po_appraiser {
    po_game game; /* as the bot models it */
    po_bot_config config;
    po_roller roller;
    po_view *view;
    int rollouts, done;
    uint64_t seed;
    double values[PO_MAX_PLAYERS];
};

po_appraiser *po_appraiser_new(const po_variant *variant, const po_bot_config *config, int rollouts)
{
    po_appraiser *appraiser = calloc(1, sizeof *appraiser);
    if (!appraiser) return NULL;
    appraiser->game = po_bot_model(config, variant->game);
    appraiser->config = *config;
    appraiser->rollouts = rollouts;
    appraiser->view = po_view_new(&appraiser->game);
    po_search_spec spec = {.game = &appraiser->game, .settings = &config->settings, .players = variant->players};
    if (po_roller_init(&appraiser->roller, &spec) && appraiser->view) return appraiser;
    po_appraiser_free(appraiser);
    return NULL;
}

void po_appraiser_free(po_appraiser *appraiser)
{
    if (!appraiser) return;
    po_roller_free(&appraiser->roller);
    po_discard(&appraiser->game, appraiser->view);
    free(appraiser);
}

void po_appraiser_begin(po_appraiser *appraiser, const po_view *view, po_rng rng)
{
    appraiser->seed = po_rng_next(&rng);
    appraiser->done = 0;
    memset(appraiser->values, 0, sizeof appraiser->values);
    po_bot_study(&appraiser->config, &appraiser->game, view, &rng, appraiser->view);
    po_roller_begin(&appraiser->roller, appraiser->view, &rng);
}

const double *po_appraiser_run(po_appraiser *appraiser, double deadline)
{
    const po_roller *roller = &appraiser->roller;
    do {
        po_rng luck = {po_mix(appraiser->seed + (uint64_t)appraiser->done)};
        float reached[PO_MAX_PLAYERS];
        po_sample(roller->game, roller->view, roller->state, &luck);
        po_roll_out(roller, roller->seat, &luck, reached);
        for (int seat = 0; seat < roller->players; seat++)
            appraiser->values[seat] += (double)reached[seat] / appraiser->rollouts;
        if (++appraiser->done == appraiser->rollouts) return appraiser->values;
    } while (po_now() < deadline);
    return NULL;
}
