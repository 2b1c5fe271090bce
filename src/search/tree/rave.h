/*
 * The option `rave`: a move that has few visits borrows from the iterations in which its player made it later (Gelly
 * and Silver, 2011), and from its value anywhere. How far that can be trusted is learned from how well it has foretold
 * results.
 */
#ifndef PO_SEARCH_TREE_RAVE_H
#define PO_SEARCH_TREE_RAVE_H

#include "search/rollout/move_values.h"
#include "search/tree/tree.h"

enum { PO_VISIT_CLASSES = 24 };

typedef struct po_rave {
    const po_tree *tree;
    const po_move_values *values;
    uint32_t stamp, stamps[PO_SLOTS]; /* a move is among the later ones if it has the present stamp */
    int stamped;                      /* how much of the trail is not stamped yet */
    /* By a move's visits: a regression of its next result on what it borrows, both less its mean. */
    float products[PO_VISIT_CLASSES], squares[PO_VISIT_CLASSES], trust[PO_VISIT_CLASSES];
} po_rave;

void po_rave_init(po_rave *rave, const po_tree *tree, const po_move_values *values);

/* The best of the position's first `count` moves, tried or not. `gap` is how far its borrowed value lay above its mean.
 */
int po_rave_select(const po_rave *rave, po_node_id id, int count, float reach, float *gap);

/* After an iteration, call the second for each step of its path, from the last, and before the edge's own update. */
void po_rave_start_back_up(po_rave *rave);
void po_rave_back_up(po_rave *rave, po_node_id id, int edge, int depth, float gap, float value, float spread);

#endif
