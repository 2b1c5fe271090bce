/*
 * What each state of a match was worth to each player, and how much of that chance gave them.
 *
 * Luck is the value of what chance did, less the mean value of what it might have done. However rough the values are,
 * that averages 0.
 */
#ifndef PO_MATCH_HINDSIGHT_H
#define PO_MATCH_HINDSIGHT_H

#include "match/match.h"
#include "search/appraiser.h"

typedef struct po_values {
    double of[PO_MAX_PLAYERS];
} po_values;

typedef struct po_hindsight {
    const po_match *match;
    po_appraiser *appraiser;
    po_unit unit;
    po_view *view;
    po_state *state;
    float *chances;
    int tried; /* of the ways that chance might have gone after the present move */
    po_values mean;
} po_hindsight;

/* Free it even if this fails. */
bool po_hindsight_init(po_hindsight *hindsight, const po_match *match, const po_bots *bots, po_error *error);
void po_hindsight_free(po_hindsight *hindsight);

/* Of the match's present state. With hidden hands, each player's is on what they know. */
po_values po_hindsight_values(po_hindsight *hindsight);
/* At ply 0: each player's due before any chance, and their luck in the deal or the first roll. */
void po_hindsight_start(po_hindsight *hindsight, const po_values *values, po_values *due, po_values *luck);
/* Does a little work on the luck that followed the recorded move from the present state. True once it has filled it in.
 */
bool po_hindsight_luck(po_hindsight *hindsight, po_values *luck);

#endif
