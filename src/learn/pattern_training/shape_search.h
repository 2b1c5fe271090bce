/* Tries every shape on what the net still gets wrong, and adds the one that explains the most for its cost. */
#ifndef PO_LEARN_PATTERN_TRAINING_SHAPE_SEARCH_H
#define PO_LEARN_PATTERN_TRAINING_SHAPE_SEARCH_H

#include "learn/patterns/pattern_net.h"

typedef struct po_shape_search po_shape_search;

/* Give it to `free`. It is for so many records. NULL if memory has run out. */
po_shape_search *po_shape_search_new(po_pattern_net *net, int count);
/* Records come in the order of play, so that those that a table is tested on are of other games than it has learned
 * from. */
void po_shape_search_add(po_shape_search *search, const uint8_t *record, float error);
/* Tries one more shape. True once it has tried all. */
bool po_shape_search_step(po_shape_search *search);

#endif
