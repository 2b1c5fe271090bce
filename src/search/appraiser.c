#include "search/appraiser.h"

#include <stdlib.h>

#include "search/rollout.h"

struct po_appraiser {
    po_game game; /* as the bot models it */
    po_bot_config config;
    po_roller roller;
    po_view *view;
    int rollouts;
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

void po_appraise(po_appraiser *appraiser, const po_view *view, po_rng rng, double values[PO_MAX_PLAYERS])
{
    po_roller *roller = &appraiser->roller;
    uint64_t seed = po_rng_next(&rng);
    po_bot_study(&appraiser->config, &appraiser->game, view, &rng, appraiser->view);
    po_roller_begin(roller, appraiser->view, &rng);
    memset(values, 0, PO_MAX_PLAYERS * sizeof *values);
    for (int i = 0; i < appraiser->rollouts; i++) {
        po_rng luck = {po_mix(seed + (uint64_t)i)};
        float reached[PO_MAX_PLAYERS];
        po_sample(roller->game, roller->view, roller->state, &luck);
        po_roll_out(roller, roller->seat, &luck, reached);
        for (int seat = 0; seat < roller->players; seat++) values[seat] += (double)reached[seat] / appraiser->rollouts;
    }
}
