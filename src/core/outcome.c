#include "core/outcome.h"

#include <math.h>

#include "core/guide.h"

static bool are_finite(const double *values, int players)
{
    bool is_finite = true;
    for (int seat = 0; seat < players; seat++) is_finite &= isfinite(values[seat]) != 0;
    return is_finite;
}

bool po_scores(const po_game *game, int players, const po_state *state, double *scores)
{
    game->scores(state, scores);
    return are_finite(scores, players);
}

bool po_evaluate(const po_game *game, int players, const po_state *state, double *values)
{
    if (game->guide)
        game->guide->evaluate(game->guide, state, values);
    else
        game->evaluate(state, values);
    return are_finite(values, players);
}

bool po_fail_not_finite(po_error *error, const po_game *game, const char *function)
{
    return po_fail(error, PO_GAME_ERROR, "%s: %s gave a number that is not finite", game->name, function);
}

/* Where all are level it is a draw, unless they have won together. */
static po_seats leaders(const po_game *game, int players, const double *scores)
{
    double best = scores[0];
    for (int seat = 1; seat < players; seat++) best = scores[seat] > best ? scores[seat] : best;
    po_seats level = 0;
    for (int seat = 0; seat < players; seat++) level |= scores[seat] == best ? po_seat(seat) : 0;
    bool are_chances = game->unit == PO_WIN_CHANCE && !game->objective.ranks;
    return level != po_all_seats(players) || (are_chances && best >= 1) ? level : 0;
}

static po_seats winners_of(const po_game *game, int players, const po_state *state, const double *scores)
{
    if (game->winners) return (po_seats)game->winners(state) & po_all_seats(players);
    if (!game->winner) return leaders(game, players, scores);
    int winner = game->winner(state);
    return winner == PO_NOBODY ? 0 : po_seat(winner);
}

po_ending po_ending_of(const po_game *game, int players, const po_state *state, const double *scores)
{
    if (game->objective.ignores_outcome) return (po_ending){0};
    po_seats winners = winners_of(game, players, state, scores);
    bool has_losers = winners || (players == 1 && po_can_be_won(game, players));
    return (po_ending){winners, has_losers ? po_all_seats(players) & (po_seats)~winners : 0};
}
