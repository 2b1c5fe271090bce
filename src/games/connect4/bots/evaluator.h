/* A net from the generic learner, which gives the chance to win and how good each column looks. */
#ifndef PO_GAMES_CONNECT4_BOTS_EVALUATOR_H
#define PO_GAMES_CONNECT4_BOTS_EVALUATOR_H

#include "../rules/connect4.h"
#include "playout/net.h"

/* The net is shown these sets of cells. The first three come once for each seat. */
enum { DISCS = 0, THREATS = 2, HALF_THREATS = 4, LANDINGS = 6, MOVER, PLANES };

/* Where each group of its rows starts. The outputs come once for each player to move. */
enum {
    OUT_VALUE = 0,
    OUT_COLUMN = OUT_VALUE + 2,
    IN_PLANES = OUT_COLUMN + 2 * COLUMNS,
    IN_MOVER = IN_PLANES + MOVER * CELLS,
    NET_ROWS = IN_MOVER + 2,
    NET_BLOCKS = 4,
};

/* Of the lowest of these cells. */
static inline int input_of(int plane, Cells cells)
{
    unsigned bit = (unsigned)__builtin_ctzll(cells);
    return IN_PLANES + plane * CELLS + (int)(bit - bit / STRIDE);
}

void po_connect4_planes(const Board *board, Cells planes[PLANES]);

void po_connect4_evaluate(const po_state *state, double *chances);
void po_connect4_priors(const po_state *state, const po_move *moves, int count, float *weights);

#endif
