#include "evaluator.h"

#include <math.h>
#include <string.h>

#include "threats.h"

extern PO_NET_WEIGHTS po_net_block po_connect4_net[];
PO_NET_FILE(po_connect4_net, NET_ROWS *NET_BLOCKS, "connect4");
static const po_net NET = {po_connect4_net, NET_BLOCKS};

/* Off the score of a move that misses a win, or loses at once. The net has not learned of those. */
static const float CARELESS = 100;

/* A search's positions are much alike, so each is summed from the last. Whole numbers leave no trace of the way. */
typedef struct Sight {
    po_net_block sums[2][NET_BLOCKS];
    Cells planes[PLANES];
} Sight;

void po_connect4_planes(const Board *board, Cells planes[PLANES])
{
    Cells empty = WHOLE_BOARD ^ board->taken;
    for (int seat = 0; seat < 2; seat++) {
        Cells discs = planes[DISCS + seat] = discs_of(board, seat);
        planes[THREATS + seat] = completing_cells(discs) & empty;
        planes[HALF_THREATS + seat] =
            (half_filled_lines(discs, empty, STRIDE - 1) | half_filled_lines(discs, empty, STRIDE) |
             half_filled_lines(discs, empty, STRIDE + 1)) &
            empty & ~planes[THREATS + seat];
    }
    planes[LANDINGS] = landing_cells(board->taken);
    planes[MOVER] = cell_at(0, board->count % 2);
}

/* The cell's row in the net, or that of its mirror image. */
static inline int row_of(int plane, Cells cells, bool is_mirrored)
{
    int column = __builtin_ctzll(cells) / STRIDE;
    return input_of(plane, cells) + (is_mirrored && plane != MOVER ? (COLUMNS - 1 - 2 * column) * ROWS : 0);
}

static inline void catch_up(po_net_block *last, const Cells *from, const Cells *to, bool is_mirrored)
{
    po_net_block sums[NET_BLOCKS];
    for (int block = 0; block < NET_BLOCKS; block++) sums[block] = last[block];
    for (int plane = 0; plane < PLANES; plane++) {
        for (Cells come = to[plane] & ~from[plane]; come; come &= come - 1)
            po_net_add(NET, row_of(plane, come, is_mirrored), sums);
        for (Cells gone = from[plane] & ~to[plane]; gone; gone &= gone - 1)
            po_net_subtract(NET, row_of(plane, gone, is_mirrored), sums);
    }
    for (int block = 0; block < NET_BLOCKS; block++) last[block] = sums[block];
}

/* With no columns, it gives the value. The net errs differently on a board's mirror image, so it is asked about both.
 */
static void score(const Board *board, const po_move *columns, int count, float *scores)
{
    static _Thread_local Sight last;
    Cells planes[PLANES];
    po_connect4_planes(board, planes);
    for (int side = 0; side < 2; side++) catch_up(last.sums[side], last.planes, planes, side);
    memcpy(last.planes, planes, sizeof planes);
    for (int i = 0, mover = board->count % 2; i < count; i++) {
        int output = columns ? OUT_COLUMN + mover * COLUMNS + (int)columns[i] : OUT_VALUE + mover,
            mirrored = output + (columns ? COLUMNS - 1 - 2 * (int)columns[i] : 0);
        scores[i] = (po_net_output(NET, output, last.sums[0]) + po_net_output(NET, mirrored, last.sums[1])) / 2;
    }
}
PO_ALSO_FOR_AVX2(void, score, (const Board *board, const po_move *columns, int count, float *scores),
                 (board, columns, count, scores))

void po_connect4_evaluate(const po_state *state, double *chances)
{
    const Board *board = (const Board *)state;
    int mover = board->count % 2;
    float odds = INFINITY;
    if (!(completing_cells(board->last ^ board->taken) & landing_cells(board->taken)))
        PO_FASTEST(score)(board, NULL, 1, &odds);
    chances[mover] = po_logistic(odds);
    chances[!mover] = 1 - po_logistic(odds);
}

void po_connect4_priors(const po_state *state, const po_move *moves, int count, float *weights)
{
    const Board *board = (const Board *)state;
    Cells careful = careful_cells(board->last ^ board->taken, board->taken);
    for (int i = 0; i < count; i++) weights[i] = 0;
    if (careful & (careful - 1)) PO_FASTEST(score)(board, moves, count, weights);
    for (int i = 0; i < count; i++) weights[i] -= careful & column_cells((int)moves[i]) ? 0 : CARELESS;
    po_soften(weights, count, 1, weights);
}
