#include "search/tree/tree.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(po_node) == 24, "a node is the same size in every build");

enum { NODES_PER_BUCKET = 4 };

enum { MARKED = (1 << 28) - 1 /* no tree has this many nodes */ };

bool po_tree_init(po_tree *tree, uint64_t wanted, size_t memory, bool merges, bool has_notes)
{
    if (has_notes) memory = memory / (sizeof(po_node) + sizeof(po_note)) * sizeof(po_node);
    if (!po_store_init(&tree->store, sizeof(po_node), merges ? NODES_PER_BUCKET : 0, wanted, memory)) return false;
    tree->notes = has_notes ? malloc(tree->store.capacity * sizeof *tree->notes) : NULL;
    return tree->notes || !has_notes;
}

void po_tree_free(po_tree *tree)
{
    po_store_free(&tree->store);
    free(tree->notes);
}

static void set_mark(const po_tree *tree, po_node_id id, po_node_id mark)
{
    po_tree_position(tree, id)->mark = mark & MARKED;
}

static void link_position(po_tree *tree, po_edge *parent, po_node_id id)
{
    po_position *position = po_tree_position(tree, id);
    po_node_id *list = po_tree_list(tree, parent, position->label);
    position->next = *list;
    *list = id;
}

po_node_id po_tree_add(po_tree *tree, po_edge *parent, uint64_t label, int seat, const po_move *moves, int count)
{
    assert(count >= 1 && count <= UINT16_MAX);
    po_node_id id = po_store_take(&tree->store, (uint32_t)count + 1);
    if (!id) return 0;
    *po_tree_position(tree, id) = (po_position){.label = label, .seat = (uint32_t)seat & 7, .count = (uint16_t)count};
    for (int i = 0; i < count; i++) *po_tree_edge(tree, id, i) = (po_edge){.move = moves[i]};
    if (tree->notes) memset(&tree->notes[id], 0, ((size_t)count + 1) * sizeof *tree->notes);
    link_position(tree, parent, id);
    return id;
}

static po_node_id position_after(const po_tree *tree, po_node_id id)
{
    return id + 1 + po_tree_position(tree, id)->count;
}

static po_node_id next_sibling(const po_tree *tree, po_node_id id)
{
    return tree->store.buckets ? 0 : po_tree_position(tree, id)->next;
}

/* The marks themselves chain the positions still to be looked into, so this needs no stack. */
static void mark_reachable(const po_tree *tree, po_node_id root)
{
    po_tree_position(tree, root)->mark = MARKED;
    for (po_node_id pending = root; pending != MARKED;) {
        po_node_id id = pending;
        pending = po_tree_position(tree, id)->mark;
        for (int i = 0; i < po_tree_position(tree, id)->tried; i++) {
            for (po_node_id child = po_tree_edge(tree, id, i)->child; child; child = next_sibling(tree, child)) {
                if (po_tree_position(tree, child)->mark) continue;
                set_mark(tree, child, pending);
                pending = child;
            }
        }
    }
}

/* Leaves in each marked position's mark the id that it will slide down to. */
static void assign_new_ids(const po_tree *tree)
{
    po_node_id new_id = PO_FIRST_NODE;
    for (po_node_id id = PO_FIRST_NODE; id < tree->store.used; id = position_after(tree, id)) {
        po_position *position = po_tree_position(tree, id);
        if (!position->mark) continue;
        set_mark(tree, id, new_id);
        new_id += 1U + position->count;
    }
}

static po_node_id new_id_of(const po_tree *tree, po_node_id id)
{
    return id ? po_tree_position(tree, id)->mark : 0;
}

static void redirect_links(const po_tree *tree)
{
    for (po_node_id id = PO_FIRST_NODE; id < tree->store.used; id = position_after(tree, id)) {
        po_position *position = po_tree_position(tree, id);
        if (!position->mark) continue;
        position->next = new_id_of(tree, next_sibling(tree, id));
        for (int i = 0; i < position->tried; i++)
            po_tree_edge(tree, id, i)->child = new_id_of(tree, po_tree_edge(tree, id, i)->child);
    }
}

static void slide_down(po_tree *tree)
{
    const po_tree old = *tree;
    po_store_clear(&tree->store);
    for (po_node_id id = PO_FIRST_NODE, following; id < old.store.used; id = following) {
        following = position_after(&old, id);
        if (!po_tree_position(&old, id)->mark) continue;
        po_node_id new_id = po_store_take(&tree->store, following - id);
        assert(new_id == po_tree_position(&old, id)->mark);
        memmove(po_tree_position(tree, new_id), po_tree_position(&old, id), (following - id) * sizeof(po_node));
        if (tree->notes) memmove(&tree->notes[new_id], &tree->notes[id], (following - id) * sizeof *tree->notes);
        po_tree_position(tree, new_id)->mark = 0;
        if (tree->store.buckets) link_position(tree, NULL, new_id);
    }
}

po_node_id po_tree_keep(po_tree *tree, po_node_id root)
{
    mark_reachable(tree, root);
    assign_new_ids(tree);
    po_node_id new_root = new_id_of(tree, root);
    redirect_links(tree);
    slide_down(tree);
    return new_root;
}

/* The tried edge that follows `previous` (-1 at first) in order of falling visits, or -1. */
static int next_most_visited(const po_tree *tree, po_node_id id, int previous)
{
    uint32_t ceiling = previous < 0 ? UINT32_MAX : po_tree_edge(tree, id, previous)->visits;
    int best = -1;
    for (int i = 0; i < po_tree_position(tree, id)->tried; i++) {
        uint32_t visits = po_tree_edge(tree, id, i)->visits;
        bool is_later = visits < ceiling || (visits == ceiling && i > previous);
        if (is_later && (best < 0 || visits > po_tree_edge(tree, id, best)->visits)) best = i;
    }
    return best;
}

/* A position that several moves lead to is opened only once. False if the snapshot filled up. */
static bool snapshot_position(const po_tree *tree, po_node_id id, int depth, uint32_t min_visits,
                              const po_normaliser *normaliser, po_snapshot *snapshot)
{
    po_position *position = po_tree_position(tree, id);
    if (position->mark || depth == snapshot->max_depth) return true;
    position->mark = MARKED;
    uint32_t observed = depth && !tree->store.buckets ? (uint32_t)position->label : 0;
    for (int i = next_most_visited(tree, id, -1); i >= 0; i = next_most_visited(tree, id, i)) {
        const po_edge *edge = po_tree_edge(tree, id, i);
        if (edge->visits < min_visits) break;
        float value = (float)po_normaliser_score(normaliser, position->seat, edge->mean);
        if (!po_snapshot_add(snapshot, (po_snapshot_node){edge->move, depth, observed, edge->visits, value}))
            return false;
        for (po_node_id child = edge->child; child; child = next_sibling(tree, child))
            if (!snapshot_position(tree, child, depth + 1, min_visits, normaliser, snapshot)) return false;
    }
    return true;
}

void po_tree_snapshot(const po_tree *tree, po_node_id root, const po_normaliser *normaliser, po_snapshot *snapshot)
{
    bool fits = false;
    for (uint32_t min_visits = 1; !fits; min_visits += 1 + min_visits / 2) {
        snapshot->count = 0;
        fits = snapshot_position(tree, root, 0, min_visits, normaliser, snapshot);
        for (po_node_id id = PO_FIRST_NODE; id < tree->store.used; id = position_after(tree, id))
            po_tree_position(tree, id)->mark = 0;
    }
}

static bool is_sound_position(const po_tree *tree, po_node_id id)
{
    const po_position *position = po_tree_position(tree, id);
    if (position->mark || position->tried > position->count || position_after(tree, id) > tree->store.used)
        return false;
    uint32_t visits = 0;
    for (int i = 0; i < position->count; i++) {
        const po_edge *edge = po_tree_edge(tree, id, i);
        if (i >= position->tried && (edge->visits || edge->child)) return false;
        if (edge->child && !po_store_holds(&tree->store, edge->child)) return false;
        visits += edge->visits;
    }
    bool is_linked = tree->store.buckets ? po_tree_find(tree, NULL, position->label) == id : position->next < id;
    return is_linked && visits == position->visits;
}

bool po_tree_is_sound(const po_tree *tree)
{
    for (po_node_id id = PO_FIRST_NODE; id < tree->store.used; id = position_after(tree, id))
        if (!is_sound_position(tree, id)) return false;
    return true;
}
