/* Finds a layout, from the leaves of the states that random games go through. */
#ifndef PO_LEARN_PATTERN_TRAINING_LEAF_TALLY_H
#define PO_LEARN_PATTERN_TRAINING_LEAF_TALLY_H

#include "learn/patterns/layout.h"

typedef struct po_leaf_tally po_leaf_tally;

/* Give it to `free`. NULL if memory has run out. */
po_leaf_tally *po_leaf_tally_new(void);
/* Takes the states in the order of play. */
void po_tally_leaves(po_leaf_tally *tally, const po_leaves *leaves);
/* Fills in a zeroed layout, with no symmetries. It uses the tally up. */
void po_lay_out(po_leaf_tally *tally, po_layout *layout);

#endif
