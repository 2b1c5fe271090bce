/*
 * The tree of `ismcts`: a node for each move, whatever states it was made in. A position can gather hundreds of others'
 * moves, so a child is found by its hash.
 */
#ifndef PO_SEARCH_TREE_MOVE_TREE_H
#define PO_SEARCH_TREE_MOVE_TREE_H

#include "playout/snapshot.h"
#include "search/rollout/normaliser.h"
#include "search/tree/store.h"

enum { PO_ROOT = PO_FIRST_NODE };

typedef struct po_move_node {
    po_move move; /* or, of a sight, what was seen */
    float mean;
    union {
        float doubt; /* 1 / sqrt(visits) */
        float gain;  /* where moves are mixed: what always playing so would have added up to */
    };
    uint32_t visits, available;
    po_node_id parent : 28;
    uint32_t seat : 3;
    uint32_t is_sight : 1; /* it stands between a move and those after it, for what a player then saw */
    po_node_id next;       /* in its bucket */
    po_node_id child, sibling;
} po_move_node;

typedef struct po_move_tree {
    po_store store;
    int root_count; /* the root's children are the nodes just after it, and are not in the table */
} po_move_tree;

static inline po_move_node *po_move_node_at(const po_move_tree *tree, po_node_id id)
{
    return po_store_at(&tree->store, id, sizeof(po_move_node));
}

static inline po_node_id po_first_move(int index)
{
    return PO_ROOT + 1 + (po_node_id)index;
}

static inline po_node_id *po_move_bucket(const po_move_tree *tree, po_node_id parent, po_move move)
{
    return po_store_bucket(&tree->store, move + parent * 0x9E3779B97F4A7C15ULL);
}

/* 0 if there is none. */
static inline po_node_id po_move_tree_find(const po_move_tree *tree, po_node_id parent, po_move move)
{
    po_node_id id = *po_move_bucket(tree, parent, move);
    while (id && (po_move_node_at(tree, id)->move != move || po_move_node_at(tree, id)->parent != parent))
        id = po_move_node_at(tree, id)->next;
    return id;
}

/* 0 if the tree is full. A node with the parent 0 starts a tree of its own, which no snapshot shows. */
po_node_id po_move_tree_add(po_move_tree *tree, po_node_id parent, po_move move, int seat);

/* The child for a move, which is added if need be. */
static inline po_node_id po_move_tree_child(po_move_tree *tree, po_node_id parent, po_move move, int seat)
{
    po_node_id id = po_move_tree_find(tree, parent, move);
    return id ? id : po_move_tree_add(tree, parent, move, seat);
}

/* The same for a sight, which this counts a visit to. */
po_node_id po_move_tree_sight(po_move_tree *tree, po_node_id parent, uint64_t seen);

/* Leaves just the root and these moves, with no visits. With NULL, its moves stay the same. */
void po_move_tree_plant(po_move_tree *tree, int seat, const po_move *moves, int count);

/* If the whole tree does not fit the snapshot, the least visited moves are left out. */
void po_move_tree_snapshot(const po_move_tree *tree, const po_normaliser *normaliser, po_snapshot *snapshot);

/* For assertions: whether its links and counts agree. */
bool po_move_tree_is_sound(const po_move_tree *tree);

#endif
