/* One position and what the net should have said there. All of a net's records have one size. */
#ifndef PO_LEARN_PATTERN_TRAINING_RECORD_H
#define PO_LEARN_PATTERN_TRAINING_RECORD_H

#include "learn/patterns/cursor.h"

enum { PO_RATED_MOVES = 16 };

/*
 * A record is bytes: its seat, how many moves it rates, then pairs for the rule of thumb, for each output's target, and
 * in a wide net for the anchors of each move, the best first. The symbols come last, as the seat sees them.
 */
enum { PO_RECORD_SEAT, PO_RECORD_MOVE_COUNT, PO_RECORD_THUMB, PO_RECORD_TARGETS = 4 };

static inline size_t po_record_anchors(const po_pattern_net *net)
{
    return PO_RECORD_TARGETS + 2 * (size_t)net->outputs;
}

static inline size_t po_record_symbols(const po_pattern_net *net)
{
    return po_record_anchors(net) + (net->is_wide ? 2 * PO_ANCHORS * PO_RATED_MOVES : 0);
}

static inline size_t po_record_size(const po_pattern_net *net)
{
    return po_record_symbols(net) + (size_t)net->layout.slot_count;
}

static inline void po_set_pair(uint8_t *pair, unsigned number)
{
    pair[0] = (uint8_t)number;
    pair[1] = (uint8_t)(number >> 8);
}

static inline unsigned po_pair(const uint8_t *pair)
{
    return pair[0] | (unsigned)pair[1] << 8;
}

/* A number from 0 to 1. */
static inline void po_set_share(uint8_t *pair, float share)
{
    po_set_pair(pair, share > 0 ? (unsigned)((share < 1 ? share : 1) * UINT16_MAX + 0.5F) : 0);
}

static inline float po_share(const uint8_t *pair)
{
    return (float)po_pair(pair) / UINT16_MAX;
}

/* Records may come from another machine. */
static inline bool po_is_sound_record(const po_pattern_net *net, const uint8_t *record)
{
    const po_layout *layout = &net->layout;
    int moves = record[PO_RECORD_MOVE_COUNT];
    bool is_sound = record[PO_RECORD_SEAT] < net->players && moves <= (net->is_wide ? PO_RATED_MOVES : 0);
    for (size_t i = 0; is_sound && i < (size_t)moves * PO_ANCHORS; i++) {
        unsigned slot = po_pair(record + po_record_anchors(net) + 2 * i);
        is_sound = slot == PO_NO_ANCHOR || slot < (unsigned)layout->slot_count;
    }
    record += po_record_symbols(net);
    for (const po_group *group = layout->groups; group < layout->groups + layout->group_count; group++)
        for (int i = 0; i < group->count; i++) is_sound &= *record++ < group->radix;
    return is_sound;
}

#endif
