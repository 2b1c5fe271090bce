/*
 * What each state of a match was worth to each player, and how much of that chance gave them.
 *
 * Luck is the value of what chance did, less the mean value of what it might have done. However rough the values are,
 * that averages 0.
 */
#ifndef PO_MATCH_REVIEW_LUCK_H
#define PO_MATCH_REVIEW_LUCK_H

#include "match/review/replayed_deal.h"
#include "search/rollout/estimator.h"

typedef struct po_values {
    double of[PO_MAX_PLAYERS];
} po_values;

typedef struct po_luck_meter {
    const po_match *match;
    po_estimator *estimator;
    po_replayed_deal deal; /* empty unless hidden hands are dealt, and the game has a quick bot to play them */
    po_unit unit;
    bool ranks; /* as an objective does */
    po_view *view;
    po_state *state;
    float *chances;
    int viewer; /* whose view is being estimated, or PO_NOBODY */
    po_values estimated;
    double even_share; /* the mean of all seats' values, in the view last estimated */
    int tried;         /* of the ways that chance might have gone after the present move */
    po_values mean;
} po_luck_meter;

/* The bot that values states for the meter. Its model gives the unit. */
bool po_appraiser_of(po_bot_config *config, const po_bundle *bundle, po_error *error);

/* Free it even if this fails. */
bool po_luck_meter_init(po_luck_meter *meter, const po_match *match, const po_bundle *bundle, po_error *error);
void po_luck_meter_free(po_luck_meter *meter);

/* The result, in the meter's unit. */
po_values po_final_values(const po_luck_meter *meter, const po_state *state);

/*
 * Each of these works on the match's present state. It gives true once it has filled in its results; until then, call
 * the same one again.
 */

/* With hidden hands, each player's value is on what they know. */
bool po_luck_meter_values(po_luck_meter *meter, double deadline, po_values *values);
/* At ply 0: each player's due before any chance, and their luck in the deal or the first roll. */
bool po_luck_meter_start(po_luck_meter *meter, double deadline, po_values *due, po_values *luck);
/* The luck that followed the recorded move. */
bool po_luck_meter_luck(po_luck_meter *meter, double deadline, po_values *luck);

/* Whether the match began with chance that all seats met alike, so that each was due an even share. */
static inline bool po_is_dealt(const po_match *match)
{
    return match->starts_with_chance && match->header.variant.players > 1;
}

#endif
