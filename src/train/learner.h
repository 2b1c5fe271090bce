/* Fits a net by gradient steps. It keeps the rounded net up to date, so self-play uses just what will be shipped. */
#ifndef PO_TRAIN_LEARNER_H
#define PO_TRAIN_LEARNER_H

#include <stdio.h>

#include "playout/random.h"
#include "search/net.h"

enum { PO_LEARNER_MAX_ROWS = 1024 };

typedef struct po_learner {
    int rows;
    float exact[PO_LEARNER_MAX_ROWS][PO_NET_WIDTH];
    po_net_row net[PO_LEARNER_MAX_ROWS];
} po_learner;

void po_learner_init(po_learner *learner, int rows, po_rng *rng);
/* Moves the weights by `step` times the gradient of the output for these inputs. */
void po_learner_nudge(po_learner *learner, const po_net_inputs *inputs, float step);
/* Writes the net as the initialiser of an array of rows. */
void po_learner_write(const po_learner *learner, FILE *out);

#endif
