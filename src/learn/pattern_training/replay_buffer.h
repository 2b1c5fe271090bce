/* The latest records of self-play. Each is learned from several times. */
#ifndef PO_LEARN_PATTERN_TRAINING_REPLAY_BUFFER_H
#define PO_LEARN_PATTERN_TRAINING_REPLAY_BUFFER_H

#include "core/bytes.h"
#include "learn/patterns/pattern_net.h"

typedef struct po_replay_buffer {
    po_text records; /* the oldest first */
    uint32_t fresh;  /* how many of the last have not been fitted */
} po_replay_buffer;

/* Leaves out any that is not sound. */
void po_replay_add(po_replay_buffer *buffer, const po_pattern_net *net, po_reader records);
/* Drops the oldest: one for every few fresh ones, so that it keeps the latest part of all, and any beyond `most_bytes`.
 */
void po_replay_trim(po_replay_buffer *buffer, const po_pattern_net *net, size_t most_bytes);

#endif
