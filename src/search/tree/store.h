/*
 * Where every tree search keeps its nodes: one block of equal nodes, and a hash table over them if it wants one.
 *
 * All memory is taken at the start. Sizes are counted in nodes that are the same in every build, so that 32- and 64-bit
 * builds fill up at the same iteration.
 */
#ifndef PO_SEARCH_TREE_STORE_H
#define PO_SEARCH_TREE_STORE_H

#include <assert.h>

#include "playout/random.h"

typedef uint32_t po_node_id; /* 0 is no node */

enum { PO_FIRST_NODE = 1 };

typedef struct po_store {
    void *nodes;
    uint32_t used, capacity; /* ids below `used` are taken */
    po_node_id *buckets;     /* each heads a list that the nodes link themselves; NULL if there is no table */
    uint32_t bucket_count;
} po_store;

/* Takes room for `wanted` nodes, or as many as fit in `memory` bytes. With 0 `nodes_per_bucket` there is no table. */
bool po_store_init(po_store *store, size_t node_size, uint32_t nodes_per_bucket, uint64_t wanted, size_t memory);
void po_store_free(po_store *store);
void po_store_clear(po_store *store);

/* The first of so many new nodes in a row, or 0 if the store is full. */
static inline po_node_id po_store_take(po_store *store, uint32_t count)
{
    if (store->capacity - store->used < count) return 0;
    store->used += count;
    return store->used - count;
}

static inline bool po_store_holds(const po_store *store, po_node_id id)
{
    return id >= PO_FIRST_NODE && id < store->used;
}

static inline void *po_store_at(const po_store *store, po_node_id id, size_t node_size)
{
    assert(po_store_holds(store, id));
    return (char *)store->nodes + id * node_size;
}

static inline po_node_id *po_store_bucket(const po_store *store, uint64_t key)
{
    return &store->buckets[po_mix(key) & (store->bucket_count - 1)];
}

#endif
