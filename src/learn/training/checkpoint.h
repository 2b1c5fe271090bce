/* All that one round of a training hands on to the next. As bytes, it serves only the release that wrote it. */
#ifndef PO_LEARN_TRAINING_CHECKPOINT_H
#define PO_LEARN_TRAINING_CHECKPOINT_H

#include "learn/pattern_training/replay_buffer.h"
#include "learn/training/plan.h"

typedef struct po_checkpoint {
    uint32_t key; /* stands for the request */
    po_course course;
    po_weights weights;
    po_replay_buffer buffer; /* of a pattern net */
    po_text best;            /* a weights file */
    po_text finding;         /* the first fault of the rules, as JSON; or empty */
} po_checkpoint;

/* Those who only play games have no use for the best weights, or the buffer. */
void po_checkpoint_write(const po_checkpoint *checkpoint, bool with_best, po_text *bytes);
/* It must have the key and the game that `checkpoint` has. */
bool po_checkpoint_read(po_checkpoint *checkpoint, po_reader bytes, po_error *error);

#endif
