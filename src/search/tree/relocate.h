/* Finding a position in a tree that was not told of the moves that led there. */
#ifndef PO_SEARCH_TREE_RELOCATE_H
#define PO_SEARCH_TREE_RELOCATE_H

#include "search/tree/tree.h"

/* The position at or below `from`, whose state that is, where `wanted`'s player next chooses and has it; or 0. */
po_node_id po_relocate(const po_tree *tree, const po_game *game, po_node_id from, const po_state *state,
                       const po_state *wanted);

#endif
