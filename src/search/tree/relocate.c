#include "search/tree/relocate.h"

enum { MOST_MOVES_BETWEEN = 8 };

typedef struct Hunt {
    const po_tree *tree;
    const po_game *game;
    int seat;
    uint64_t identity;
    po_text description;
} Hunt;

/* What chance did is not known, so such moves are not followed. */
static po_node_id look_below(Hunt *hunt, po_node_id id, const po_state *state, int depth)
{
    const po_position *position = po_tree_position(hunt->tree, id);
    bool is_its_turn = position->seat == hunt->seat;
    if (is_its_turn && po_identity(hunt->game, state, &hunt->description) == hunt->identity) return id;
    if ((is_its_turn && depth && position->count > 1) || depth == MOST_MOVES_BETWEEN) return 0;
    po_state *next = po_state_new(hunt->game);
    po_node_id found = 0;
    for (int i = 0; next && i < position->tried && !found; i++) {
        const po_edge *edge = po_tree_edge(hunt->tree, id, i);
        if (edge->child && po_try_move(hunt->game, state, edge->move, next, &(po_rng){0}))
            found = look_below(hunt, edge->child, next, depth + 1);
    }
    po_discard(hunt->game, next);
    return found;
}

po_node_id po_relocate(const po_tree *tree, const po_game *game, po_node_id from, const po_state *state,
                       const po_state *wanted)
{
    Hunt hunt = {tree, game, game->turn(wanted)};
    hunt.identity = po_identity(game, wanted, &hunt.description);
    po_node_id found = look_below(&hunt, from, state, 0);
    po_text_free(&hunt.description);
    return found;
}
