/* Finds a board's symmetries by playing random games beside their images, move for move. */
#ifndef PO_LEARN_PATTERN_TRAINING_SYMMETRY_H
#define PO_LEARN_PATTERN_TRAINING_SYMMETRY_H

#include "core/game.h"
#include "learn/patterns/layout.h"

/*
 * Sets each group's symmetries. A grid that has fewer than another is not the board. `refuted` gets those that the
 * start has and the rules lack. False if memory has run out.
 */
bool po_find_symmetries(const po_variant *variant, po_layout *layout, po_rng *rng, uint8_t *refuted);

#endif
