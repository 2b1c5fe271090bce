/* Rounds of self-play and fit, with trials against the untrained bot between them and at the end. */
#ifndef PO_LEARN_TRAINING_TRAINING_H
#define PO_LEARN_TRAINING_TRAINING_H

#include "learn/learned_bots.h"
#include "learn/net/batch_fit.h"
#include "learn/training/checkpoint.h"
#include "learn/training/round.h"

typedef struct po_training_spec {
    const po_bundle *bundle; /* with the untrained bots */
    po_variant variant;
    po_budget budget;
    po_label seed;
    int jobs;
    po_shard shard; /* of each round */
} po_training_spec;

/* It starts zeroed. Read the fields freely. */
typedef struct po_training {
    po_training_spec spec;
    po_checkpoint now;
    bool has_kept_earlier; /* the weights that it went on from had won, and the new ones have not */
    bool has_new_round;    /* that helpers have not been told of; whoever tells them clears this */

    struct {
        po_text file;
        po_match_score match;
    } earlier;
    double start;
    po_plan plan;
    po_weights tried;
    po_learned_bots learned;
    po_round *round;
    po_batch_fit *fit;
} po_training;

/* `from` is a weights file or NULL; with `takes_its_rules`, they replace the spec's. Clear it even if this fails. */
bool po_training_init(po_training *training, const po_training_spec *spec, const po_text *from, bool takes_its_rules,
                      po_error *error);
/* Starts the first round, or with a checkpoint the next. */
bool po_training_begin(po_training *training, const po_text *checkpoint, po_error *error);
void po_training_clear(po_training *training);

/* True once it has ended or failed, done what its shard's role asks, or must wait for findings; else false. */
bool po_training_run(po_training *training, double deadline, po_error *error);

#endif
