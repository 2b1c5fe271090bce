/* What a state is worth to each seat, and who has won. */
#ifndef PO_CORE_OUTCOME_H
#define PO_CORE_OUTCOME_H

#include "playout/game.h"

typedef uint8_t po_seats; /* a bit for each */

static inline po_seats po_seat(int seat)
{
    return (po_seats)(1U << seat);
}

static inline po_seats po_all_seats(int players)
{
    return (po_seats)((1U << players) - 1);
}

/* A seat that is in neither has drawn. */
typedef struct po_ending {
    po_seats winners, losers;
} po_ending;

/* The game's `scores` and `evaluate`. Each is false if a number is not finite. */
bool po_scores(const po_game *game, int players, const po_state *state, double *scores);
bool po_evaluate(const po_game *game, int players, const po_state *state, double *values);
/* Records game_error for that. `function` is the game's that gave the number. Returns false. */
bool po_fail_not_finite(po_error *error, const po_game *game, const char *function);

/* False of a game that is played for points alone. */
static inline bool po_can_be_won(const po_game *game, int players)
{
    if (game->objective.ignores_outcome) return false;
    return players > 1 || game->unit == PO_WIN_CHANCE || game->winner || game->winners;
}

/* Of a finished game with these scores. */
po_ending po_ending_of(const po_game *game, int players, const po_state *state, const double *scores);

#endif
