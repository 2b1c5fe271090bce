/* Fitting the weights to a batch of examples. Nothing but the weights is carried from one batch to the next. */
#ifndef PO_LEARN_NET_BATCH_FIT_H
#define PO_LEARN_NET_BATCH_FIT_H

#include "learn/weights.h"

typedef struct po_batch_fit po_batch_fit;

typedef struct po_batch_fit_spec {
    const po_reader *games; /* the examples of each, which must outlive the fit */
    int game_count;
    float pace;      /* from 1 at the start of a training, down to 0 */
    int most_blocks; /* that the budget can fill with knowledge */
    po_rng rng;
} po_batch_fit_spec;

/* Gives the net rows for what it meets often. NULL if memory has run out. */
po_batch_fit *po_batch_fit_new(po_weights *weights, po_batch_fit_spec spec);
void po_batch_fit_free(po_batch_fit *fit);
/* True once it is done; false if the deadline came first. */
bool po_batch_fit_run(po_batch_fit *fit, double deadline);

#endif
