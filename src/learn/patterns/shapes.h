/* The shapes of tuple that can be laid over a board. */
#ifndef PO_LEARN_PATTERNS_SHAPES_H
#define PO_LEARN_PATTERNS_SHAPES_H

#include "learn/patterns/grid.h"
#include "learn/patterns/pattern_net.h"

/* The tuples of one shape in every place and direction, with their bases counted from 0. */
typedef struct po_tuple_set {
    int count;
    uint32_t size; /* of their tables */
    po_tuple tuples[PO_MOST_TUPLES / 2];
} po_tuple_set;

/* Tuples with rows share a table all over the board. Those with single weights have one for each place. */
typedef struct po_shape_choice {
    int group, grid, shape;
    po_tuple_kind kind;
    bool keeps_to_blocks;
} po_shape_choice;

enum { PO_SHAPES = 12 };

/* False if there is no such thing, the net has it already, or has no room for it. */
bool po_lay_shape(const po_pattern_net *net, po_shape_choice choice, po_tuple_set *set);
void po_add_tuples(po_pattern_net *net, const po_tuple_set *set);

/* What every net starts with: a row for each symbol in each slot, and one that counts a symbol wherever it is. */
void po_add_single_slots(po_pattern_net *net);

#endif
