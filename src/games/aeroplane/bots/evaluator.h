/* Each seat's chance to win, just before a roll. One net rates each seat from its own side, and the ratings compete. */
#ifndef PO_GAMES_AEROPLANE_BOTS_EVALUATOR_H
#define PO_GAMES_AEROPLANE_BOTS_EVALUATOR_H

#include "../rules/aeroplane.h"
#include "playout/net.h"

enum { NET_BLOCKS = 2 };

extern const int po_aeroplane_net_rows;
extern PO_NET_WEIGHTS po_net_block po_aeroplane_net[];

/*
 * It keeps the sums for the planes of the last board, and updates them by those that have moved. Whole numbers leave no
 * trace of the way. Start it with just its net, and again whenever that changes.
 */
typedef struct Evaluator {
    po_net_block sums[COLOURS][NET_BLOCKS];
    const po_net_block *net;
    int8_t planes[COLOURS][PLANES];
    int players;
} Evaluator;

/* What the net is shown for each seat. */
void po_aeroplane_inputs(const Board *board, po_net_inputs inputs[COLOURS]);
void po_aeroplane_evaluate(Evaluator *evaluator, const Board *board, float chances[COLOURS]);

/* The move that leaves the player to move the best chance. */
po_move po_aeroplane_best_move(Evaluator *evaluator, const Board *board);

#endif
