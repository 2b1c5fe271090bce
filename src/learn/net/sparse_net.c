#include "learn/net/sparse_net.h"

int po_find_rows(const po_sparse_net *net, const uint32_t *codes, int count, int *rows)
{
    int found = 0;
    for (int i = 0; i < count; i++) {
        rows[found] = po_find_row(net, codes[i]);
        found += rows[found] >= 0;
    }
    return found;
}

static void activate(po_net net, const int *inputs, int count, po_hidden_layer *hidden)
{
    for (int block = 0; block < net.blocks; block++) hidden->blocks[block] = (po_net_block){0};
    po_net_add_rows(net, inputs, count, hidden->blocks);
}
PO_ALSO_FOR_AVX2(void, activate, (po_net net, const int *inputs, int count, po_hidden_layer *hidden),
                 (net, inputs, count, hidden))

void po_activate(po_net net, const int *inputs, int count, po_hidden_layer *hidden)
{
    PO_FASTEST(activate)(net, inputs, count, hidden);
}

static float output(po_net net, int row, const po_hidden_layer *hidden)
{
    int64_t total = 0;
    for (int block = 0; block < net.blocks; block += PO_NET_MOST_BLOCKS) {
        int left = net.blocks - block;
        total += po_net_weigh(po_net_row(net, row) + block, left < PO_NET_MOST_BLOCKS ? left : PO_NET_MOST_BLOCKS,
                              hidden->blocks + block);
    }
    return (float)total / (PO_NET_ONE * PO_NET_ONE);
}
PO_ALSO_FOR_AVX2(float, output, (po_net net, int row, const po_hidden_layer *hidden), (net, row, hidden))

float po_output(po_net net, int row, const po_hidden_layer *hidden)
{
    return row < 0 ? 0 : PO_FASTEST(output)(net, row, hidden);
}
