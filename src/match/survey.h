/* What fixed random games show of a game's rules. The order in which it lists its moves makes no difference. */
#ifndef PO_MATCH_SURVEY_H
#define PO_MATCH_SURVEY_H

#include "core/game.h"

/* Works out what bots should play for. False if memory has run out, or a script's rules can't be played soundly. */
bool po_survey(const po_variant *variant, po_objective *objective, po_error *error);

enum { PO_SAMPLED_FEATURES = 256, PO_STORED_FEATURES = 16 };

/* Weights files hold one, so the way that it is taken is frozen with their format. */
typedef struct po_fingerprint {
    uint32_t behaviour; /* the turns, legal moves and results; never 0 */
    uint32_t estimates; /* what `evaluate` gave; 0 without it, or in weights that do not use it */
    /* The lowest hashes of what the learner sees, in rising order. A state that only gains a field keeps them. */
    uint32_t count, features[PO_SAMPLED_FEATURES];
} po_fingerprint;

/* The variant has been surveyed. False if memory has run out. */
bool po_take_fingerprint(const po_variant *variant, po_fingerprint *fingerprint, po_error *error);
/* Whether what was learned under the first holds under the second. A zeroed one is unknown, and trusted. */
bool po_fingerprint_holds(const po_fingerprint *then, const po_fingerprint *now);

#endif
