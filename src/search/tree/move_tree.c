#include "search/tree/move_tree.h"

_Static_assert(sizeof(po_move_node) == 40, "a node is the same size in every build");

po_node_id po_move_tree_add(po_move_tree *tree, po_node_id parent, po_move move, int seat)
{
    po_node_id id = po_store_take(&tree->store, 1), *bucket = po_move_bucket(tree, parent, move);
    if (!id) return 0;
    po_move_node *node = po_move_node_at(tree, id);
    *node = (po_move_node){.move = move, .parent = parent & 0xFFFFFFF, .seat = (uint32_t)seat & 7, .next = *bucket};
    if (parent) {
        node->sibling = po_move_node_at(tree, parent)->child;
        po_move_node_at(tree, parent)->child = id;
    }
    return *bucket = id;
}

po_node_id po_move_tree_sight(po_move_tree *tree, po_node_id parent, uint64_t seen)
{
    po_node_id id = po_move_tree_child(tree, parent, ~seen, 0);
    if (!id) return 0;
    po_move_node_at(tree, id)->visits++;
    po_move_node_at(tree, id)->is_sight = true;
    return id;
}

void po_move_tree_plant(po_move_tree *tree, int seat, const po_move *moves, int count)
{
    /* The table is mostly empty, so this is quicker than clearing all of it. */
    for (po_node_id id = po_first_move(tree->root_count); id < tree->store.used; id++)
        *po_move_bucket(tree, po_move_node_at(tree, id)->parent, po_move_node_at(tree, id)->move) = 0;
    tree->root_count = count;
    tree->store.used = po_first_move(count);
    *po_move_node_at(tree, PO_ROOT) = (po_move_node){.visits = 1, .child = po_first_move(0)};
    for (int i = 0; i < count; i++) {
        po_move_node *node = po_move_node_at(tree, po_first_move(i));
        *node = (po_move_node){.move = moves ? moves[i] : node->move,
                               .seat = (uint32_t)seat & 7,
                               .sibling = i + 1 < count ? po_first_move(i + 1) : 0};
    }
}

/* The child that follows `previous` (0 at first) in order of falling visits, or 0. */
static po_node_id next_most_visited(const po_move_node *nodes, po_node_id parent, po_node_id previous)
{
    po_node_id best = 0;
    for (po_node_id id = nodes[parent].child; id; id = nodes[id].sibling) {
        bool is_later = !previous || nodes[id].visits < nodes[previous].visits ||
                        (nodes[id].visits == nodes[previous].visits && id > previous);
        bool is_better =
            !best || nodes[id].visits > nodes[best].visits || (nodes[id].visits == nodes[best].visits && id < best);
        if (is_later && is_better) best = id;
    }
    return best;
}

/* False if the snapshot filled up. */
static bool snapshot_children(const po_move_node *nodes, po_node_id parent, int depth, uint32_t min_visits,
                              const po_normaliser *normaliser, po_snapshot *out)
{
    uint32_t observed = nodes[parent].is_sight ? (uint32_t)~nodes[parent].move : 0;
    for (po_node_id id = 0; depth < out->max_depth;) {
        id = next_most_visited(nodes, parent, id);
        const po_move_node *node = &nodes[id];
        if (!id || node->visits < min_visits) break;
        float value = (float)po_normaliser_score(normaliser, node->seat, node->mean);
        if (!node->is_sight &&
            !po_snapshot_add(out, (po_snapshot_node){node->move, depth, observed, node->visits, value}))
            return false;
        if (!snapshot_children(nodes, id, depth + !node->is_sight, min_visits, normaliser, out)) return false;
    }
    return true;
}

void po_move_tree_snapshot(const po_move_tree *tree, const po_normaliser *normaliser, po_snapshot *snapshot)
{
    for (uint32_t min_visits = 1; !snapshot_children(tree->store.nodes, PO_ROOT, 0, min_visits, normaliser, snapshot);
         min_visits *= 2)
        snapshot->count = 0;
}

bool po_move_tree_is_sound(const po_move_tree *tree)
{
    for (po_node_id id = PO_ROOT; id < tree->store.used; id++) {
        const po_move_node *node = po_move_node_at(tree, id);
        uint32_t visits_below = 0;
        for (po_node_id child = node->child; child; child = po_move_node_at(tree, child)->sibling) {
            const po_move_node *below = po_move_node_at(tree, child);
            if (child <= id || (id != PO_ROOT && po_move_tree_find(tree, id, below->move) != child)) return false;
            visits_below += below->visits;
        }
        /* An iteration that was given up has counted its sights. */
        if (visits_below > node->visits + 1) return false;
    }
    return true;
}
