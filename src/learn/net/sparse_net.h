/*
 * A net like that of playout/net.h, but as wide as need be, and with a row for whatever has been met often enough: a
 * feature, a move, or a seat's value. A row is found by its code.
 */
#ifndef PO_LEARN_NET_SPARSE_NET_H
#define PO_LEARN_NET_SPARSE_NET_H

#include "playout/features.h"
#include "playout/net.h"

enum {
    PO_MOST_BLOCKS = 8,       /* of PO_NET_WIDTH hidden units each */
    PO_MOST_NET_ROWS = 7680,  /* of one block; this keeps a file under 300 kB */
    PO_MOST_NET_WEIGHT = 511, /* so that no block's output can overflow */
    PO_NET_INDEX_BITS = 14,
    PO_IS_OUTPUT = 2, /* in a code */
    PO_IS_OF_VIEW = 4,
};

typedef struct po_sparse_net {
    int blocks, count;
    uint32_t codes[PO_MOST_NET_ROWS];
    uint16_t index[1 << PO_NET_INDEX_BITS]; /* a hash table of rows, counted from 1 */
    po_net_block rows[PO_MOST_NET_ROWS];    /* each row's blocks lie together */
} po_sparse_net;

/* The sums, of which those below 0 count as 0. */
typedef struct po_hidden_layer {
    po_net_block blocks[PO_MOST_BLOCKS];
} po_hidden_layer;

static inline uint32_t po_net_slot(const po_sparse_net *net, uint32_t code)
{
    uint32_t slot = code >> (32 - PO_NET_INDEX_BITS);
    while (net->index[slot] && net->codes[net->index[slot] - 1] != code) slot = (slot + 1) % PO_COUNT(net->index);
    return slot;
}

/* -1 if there is none. */
static inline int po_find_row(const po_sparse_net *net, uint32_t code)
{
    return net->index[po_net_slot(net, code)] - 1;
}

static inline bool po_net_is_full(const po_sparse_net *net)
{
    return (net->count + 1) * net->blocks > PO_MOST_NET_ROWS;
}

/* The net must have room, and no such row yet. */
static inline void po_add_row(po_sparse_net *net, uint32_t code)
{
    net->index[po_net_slot(net, code)] = (uint16_t)(net->count + 1);
    net->codes[net->count++] = code;
}

/* Lists the rows of those codes that have one, and gives their number. */
int po_find_rows(const po_sparse_net *net, const uint32_t *codes, int count, int *rows);

static inline po_net po_dense_net(const po_sparse_net *net)
{
    return (po_net){net->rows, net->blocks};
}

/* These two take nets of up to PO_MOST_BLOCKS. */
void po_activate(po_net net, const int *inputs, int count, po_hidden_layer *hidden);
/* A row of -1 gives 0. */
float po_output(po_net net, int row, const po_hidden_layer *hidden);

#endif
