/* The searches and levels of a game that brings no bots of its own. */
#ifndef PO_SEARCH_GENERIC_BOTS_H
#define PO_SEARCH_GENERIC_BOTS_H

#include "playout/bot.h"

po_bots po_generic_bots(const po_game *game);

#define PO_MINIMAX_MEDIUM "look=200,solve=true,iterations=300,work=10000,within=400"
#define PO_MINIMAX_HARD "look=200,solve=true,iterations=100000,work=800000,within=1000"

/* A game's bots, with minimax at those of the two upper levels that are generic. `usual` must outlive them. */
po_bots po_minimax_bots(const po_game *game, const po_bots *usual);

/* Whether random games have shown that those do better untrained: there is an estimate to go by, or rollouts say
 * little. */
static inline bool po_suits_minimax(const po_objective *seen)
{
    return seen->is_contest && (seen->estimates > 0 || seen->is_drawish);
}

#endif
