/* A quick value for a position: the mean of some of a bot's rollouts, with no search. It is only ever given views. */
#ifndef PO_SEARCH_APPRAISER_H
#define PO_SEARCH_APPRAISER_H

#include "core/game.h"
#include "search/bot_config.h"

typedef struct po_appraiser po_appraiser;

/* NULL if memory has run out. */
po_appraiser *po_appraiser_new(const po_variant *variant, const po_bot_config *config, int rollouts);
void po_appraiser_free(po_appraiser *appraiser);

/* Starts on a game that is not over. The view is copied. Given one stream, two positions meet the same luck. */
void po_appraiser_begin(po_appraiser *appraiser, const po_view *view, po_rng rng);
/* Gives each seat's value, or NULL if the deadline came first. */
const double *po_appraiser_run(po_appraiser *appraiser, double deadline);

#endif
