/*
 * The tree of `uct`. A position's node is followed by a node for each of its moves.
 *
 * The positions that a move can lead to are told apart by a label. Where states merge, the label is the game's key and
 * a hash table finds it, so the tree is really a graph. Otherwise it is what chance did, and siblings form a list.
 */
#ifndef PO_SEARCH_TREE_TREE_H
#define PO_SEARCH_TREE_TREE_H

#include "playout/snapshot.h"
#include "search/proof/proof.h"
#include "search/rollout/normaliser.h"
#include "search/tree/store.h"

typedef struct po_position {
    uint64_t label;
    uint32_t visits;
    po_node_id next;      /* in its hash bucket, or among its siblings */
    po_node_id mark : 28; /* 0 except while the tree is being walked */
    uint32_t seat : 4;
    uint16_t count; /* of its moves */
    uint16_t tried; /* the moves tried so far come first */
} po_position;

typedef struct po_edge {
    po_move move;
    float mean;
    float doubt; /* 1 / sqrt(visits), or minus infinity once a proof has ruled the move out */
    uint32_t visits;
    po_node_id child; /* the first sibling or, where states merge, the position last reached */
} po_edge;

typedef union po_node {
    po_position position;
    po_edge edge;
} po_node;

/* What only some options need to know of a node. It lies apart, so that the textbook search has small nodes. */
typedef struct po_note {
    po_proof proof;  /* an edge's counts its own move among the plies */
    bool is_certain; /* an edge has been seen to lead to its child with no chance */
    uint8_t times;   /* that the line to an edge has had its move before */
    float mean; /* of a position's results; or of those in which an edge's move was made, then or later; or its prior */
    union {
        float count;   /* of the latter */
        uint32_t kept; /* a position's state is kept under this number, or 0 */
    };
} po_note;

typedef struct po_tree {
    po_store store; /* it has a hash table only where states merge */
    po_note *notes; /* one for each node, or NULL */
} po_tree;

/* As po_store_init. Free it either way. */
bool po_tree_init(po_tree *tree, uint64_t wanted, size_t memory, bool merges, bool has_notes);
void po_tree_free(po_tree *tree);
/* For assertions: whether its links and counts agree. */
bool po_tree_is_sound(const po_tree *tree);

static inline po_position *po_tree_position(const po_tree *tree, po_node_id id)
{
    return po_store_at(&tree->store, id, sizeof(po_node));
}

static inline po_edge *po_tree_edge(const po_tree *tree, po_node_id position, int index)
{
    return po_store_at(&tree->store, position + 1 + (uint32_t)index, sizeof(po_node));
}

static inline po_note *po_tree_edge_note(const po_tree *tree, po_node_id position, int index)
{
    return &tree->notes[position + 1 + (uint32_t)index];
}

/* Where the list that holds this label starts. `parent` is ignored where states merge. */
static inline po_node_id *po_tree_list(const po_tree *tree, po_edge *parent, uint64_t label)
{
    return tree->store.buckets ? po_store_bucket(&tree->store, label) : &parent->child;
}

static inline po_node_id po_tree_find(const po_tree *tree, po_edge *parent, uint64_t label)
{
    po_node_id id = *po_tree_list(tree, parent, label);
    while (id && po_tree_position(tree, id)->label != label) id = po_tree_position(tree, id)->next;
    return id;
}

/* Adds a position with these moves, none of them tried. 0 if the tree is full. */
po_node_id po_tree_add(po_tree *tree, po_edge *parent, uint64_t label, int seat, const po_move *moves, int count);

/* Makes an untried move the next tried one, and gives its new index. */
static inline int po_tree_try(const po_tree *tree, po_node_id id, int index)
{
    int next = po_tree_position(tree, id)->tried++;
    po_move move = po_tree_edge(tree, id, index)->move;
    po_tree_edge(tree, id, index)->move = po_tree_edge(tree, id, next)->move;
    po_tree_edge(tree, id, next)->move = move;
    if (!tree->notes) return next;
    po_note note = *po_tree_edge_note(tree, id, index);
    *po_tree_edge_note(tree, id, index) = *po_tree_edge_note(tree, id, next);
    *po_tree_edge_note(tree, id, next) = note;
    return next;
}

/* Drops all that can't be reached from `root`, and gives the root's new id. */
po_node_id po_tree_keep(po_tree *tree, po_node_id root);

/* If the whole tree does not fit the snapshot, the least visited moves are left out. */
void po_tree_snapshot(const po_tree *tree, po_node_id root, const po_normaliser *normaliser, po_snapshot *snapshot);

#endif
