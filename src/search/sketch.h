/* A copy of part of a search's tree, for showing. */
#ifndef PO_SEARCH_SKETCH_H
#define PO_SEARCH_SKETCH_H

#include "playout/game.h"

enum { PO_MAX_SKETCH_DEPTH = 100 };

typedef struct po_sketch_node {
    po_move move;
    int depth;         /* 0 for a move at the root */
    uint32_t observed; /* what chance did just before this move */
    uint32_t visits;
    float value; /* for the player who makes the move */
} po_sketch_node;

/* Each node is followed by the nodes below it, and siblings come best first. So the best line leads the list. */
typedef struct po_sketch {
    po_sketch_node *nodes;
    int count, capacity;
    int max_depth; /* nodes have a smaller depth than this */
} po_sketch;

/* False if the sketch is full. */
static inline bool po_sketch_add(po_sketch *sketch, po_sketch_node node)
{
    if (sketch->count == sketch->capacity) return false;
    sketch->nodes[sketch->count++] = node;
    return true;
}

#endif
