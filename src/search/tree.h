/*
 * A search tree in one block of equal nodes. A position's node is followed by a node for each of its moves.
 *
 * The positions that a move can lead to are told apart by a label. Where states merge, the label is the game's key and
 * a hash table finds it, so the tree is really a graph. Otherwise it is what chance did, and siblings form a list.
 */
#ifndef PO_SEARCH_TREE_H
#define PO_SEARCH_TREE_H

#include "search/sketch.h"

typedef uint32_t po_node_id; /* 0 is no node */

typedef struct po_position {
    uint64_t label;
    uint32_t visits;
    po_node_id next; /* in its hash bucket, or among its siblings */
    po_node_id mark; /* 0 except while the tree is being compacted or sketched */
    uint16_t count;  /* of its moves */
    uint16_t tried;  /* the moves tried so far come first */
} po_position;

typedef struct po_edge {
    po_move move;
    float mean;
    float doubt; /* 1 / sqrt(visits) */
    uint32_t visits;
    po_node_id child; /* the first sibling or, where states merge, the position last reached */
} po_edge;

typedef union po_node {
    po_position position;
    po_edge edge;
} po_node;

typedef struct po_tree {
    po_node *nodes;
    uint32_t used, capacity;
    po_node_id *buckets; /* NULL unless states merge */
    uint32_t bucket_count;
} po_tree;

/* Takes room for `wanted` nodes, or as many as fit in `memory` bytes. False if memory has run out. */
bool po_tree_init(po_tree *tree, uint64_t wanted, size_t memory, bool merges);
void po_tree_free(po_tree *tree);
void po_tree_clear(po_tree *tree);

static inline po_position *po_tree_position(const po_tree *tree, po_node_id id)
{
    return &tree->nodes[id].position;
}

static inline po_edge *po_tree_edge(const po_tree *tree, po_node_id position, int index)
{
    return &tree->nodes[position + 1 + (uint32_t)index].edge;
}

/* Where the list that holds this label starts. `parent` is ignored where states merge. */
static inline po_node_id *po_tree_list(const po_tree *tree, po_edge *parent, uint64_t label)
{
    return tree->buckets ? &tree->buckets[po_mix(label) & (tree->bucket_count - 1)] : &parent->child;
}

static inline po_node_id po_tree_find(const po_tree *tree, po_edge *parent, uint64_t label)
{
    po_node_id id = *po_tree_list(tree, parent, label);
    while (id && po_tree_position(tree, id)->label != label) id = po_tree_position(tree, id)->next;
    return id;
}

/* Adds a position with these moves, none of them tried. 0 if the tree is full. */
po_node_id po_tree_add(po_tree *tree, po_edge *parent, uint64_t label, const po_move *moves, int count);

/* Drops all that can't be reached from `root`, and gives the root's new id. */
po_node_id po_tree_keep(po_tree *tree, po_node_id root);

/* If the whole tree does not fit the sketch, the least visited moves are left out. */
void po_tree_sketch(const po_tree *tree, po_node_id root, po_sketch *sketch);

#endif
