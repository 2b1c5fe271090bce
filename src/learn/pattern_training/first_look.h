/* Makes a net's layout and first tuples, from random games. */
#ifndef PO_LEARN_PATTERN_TRAINING_FIRST_LOOK_H
#define PO_LEARN_PATTERN_TRAINING_FIRST_LOOK_H

#include "core/game.h"
#include "learn/patterns/pattern_net.h"

typedef struct po_first_look po_first_look;

/* It will fill in the net, which is blank, after about so many moves. NULL if memory has run out. */
po_first_look *po_first_look_new(const po_variant *variant, po_pattern_net *net, int moves, po_rng rng);
void po_first_look_free(po_first_look *look);
/* True once it is done or has failed; false if the deadline came first. It hurries once `time_up` has passed. */
bool po_first_look_run(po_first_look *look, double deadline, double time_up, po_error *error);

#endif
