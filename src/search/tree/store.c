#include "search/tree/store.h"

#include <stdlib.h>
#include <string.h>

bool po_store_init(po_store *store, size_t node_size, uint32_t nodes_per_bucket, uint64_t wanted, size_t memory)
{
    size_t fitting = memory / (node_size + (nodes_per_bucket ? sizeof(po_node_id) / nodes_per_bucket : 0));
    *store = (po_store){.used = PO_FIRST_NODE,
                        .capacity = (uint32_t)(wanted + PO_FIRST_NODE < fitting ? wanted + PO_FIRST_NODE : fitting)};
    store->nodes = malloc(store->capacity * node_size);
    if (!nodes_per_bucket) return store->nodes;
    for (store->bucket_count = 1; 2 * store->bucket_count <= store->capacity / nodes_per_bucket;)
        store->bucket_count *= 2;
    store->buckets = calloc(store->bucket_count, sizeof *store->buckets);
    return store->nodes && store->buckets;
}

void po_store_free(po_store *store)
{
    free(store->nodes);
    free(store->buckets);
}

void po_store_clear(po_store *store)
{
    if (store->buckets && store->used > PO_FIRST_NODE)
        memset(store->buckets, 0, store->bucket_count * sizeof *store->buckets);
    store->used = PO_FIRST_NODE;
}
