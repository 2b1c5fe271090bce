/* A quick value for a position: the mean of some of a bot's rollouts, with no search. It is only ever given views. */
#ifndef PO_SEARCH_ROLLOUT_ESTIMATOR_H
#define PO_SEARCH_ROLLOUT_ESTIMATOR_H

#include "core/game.h"
#include "search/bot_config.h"

typedef struct po_estimator po_estimator;

/* NULL if memory has run out. */
po_estimator *po_estimator_new(const po_variant *variant, const po_bot_config *config, int rollouts);
void po_estimator_free(po_estimator *estimator);

/* Starts on a game that is not over. The view is copied. Given one stream, two positions meet the same luck. */
void po_estimator_begin(po_estimator *estimator, const po_view *view, po_rng rng);
/* Gives each seat's value, or NULL if the deadline or a fault came first. */
const double *po_estimator_run(po_estimator *estimator, double deadline);
/* Records game_error if the game has given a number that is not finite. The estimator may be NULL. */
bool po_estimator_check(const po_estimator *estimator, po_error *error);

#endif
