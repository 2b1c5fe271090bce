/* A pattern net as a search's guide. */
#ifndef PO_LEARN_PATTERNS_PATTERN_GUIDE_H
#define PO_LEARN_PATTERNS_PATTERN_GUIDE_H

#include "core/guide.h"
#include "learn/weights.h"

typedef struct po_pattern_guide {
    po_guide guide;
    const po_weights *weights;
    po_game aimed; /* the game, as it is played for its objective */
} po_pattern_guide;

/* The weights' variant has been surveyed. Any number of threads may use the guide at once. */
po_pattern_guide po_pattern_guide_of(const po_weights *weights);

/* What the game's own `evaluate` says for the player to move, from -2 to 2; or 0 if the net has no use for it. */
float po_rule_of_thumb(const po_pattern_guide *guide, const po_state *state);

#endif
