#include "search/minimax/scout.h"

#include <stdlib.h>

enum { CHANCE_SAMPLES = 8 };

/* No estimate is as good as a win, or as bad as a loss. */
static const double CONFIDENCE = 0.98;

bool po_scout_init(po_scout *scout, const po_search_spec *spec)
{
    const po_game *game = spec->game;
    bool has_cursor = game->guide && game->guide->new_cursor;
    *scout = (po_scout){game,
                        spec->players,
                        spec->effort,
                        po_range_of(game),
                        has_cursor ? game->guide->new_cursor(game->guide) : NULL,
                        has_cursor ? malloc(sizeof(po_leaves)) : NULL,
                        malloc((size_t)game->max_moves * sizeof(po_move)),
                        po_state_new(game)};
    return scout->moves && scout->next && (!has_cursor || (scout->cursor && scout->leaves));
}

void po_scout_free(po_scout *scout)
{
    if (!scout->game) return;
    po_discard(scout->game, scout->next);
    free(scout->cursor);
    free(scout->leaves);
    free(scout->moves);
}

void po_scout_stand_at(po_scout *scout, const po_state *position, int move_count, bool on_trust)
{
    scout->position = position;
    scout->seat = scout->game->turn(position);
    scout->move_count = move_count;
    scout->on_trust = on_trust;
    if (!scout->cursor) return;
    po_list_leaves(scout->game, position, scout->leaves);
    scout->game->guide->move_cursor(scout->cursor, scout->leaves);
}

static void step(const po_scout *scout, const po_state *from, po_move move, int index, bool on_trust, po_state *to,
                 po_leaves *changes, po_rng *rng)
{
    const po_game *game = scout->game;
    scout->effort->steps++;
    if (game->script) {
        game->script->try_move(from, move, index, on_trust, to, changes, rng);
        return;
    }
    po_try_move(game, from, move, to, rng);
    if (changes && game->turn(to) != PO_OVER) po_list_leaves(game, to, changes);
}

void po_scout_make(po_scout *scout, const po_state *from, po_move move, int index, bool on_trust, po_state *to)
{
    step(scout, from, move, index, on_trust, to, NULL, &(po_rng){0});
}

/* With nothing better to go by: the scores so far, and who has more moves to choose from. */
static bool value_by_freedom(po_scout *scout, double *values)
{
    const po_game *game = scout->game;
    bool is_finite = po_value_scores(game, scout->players, scout->next, values);
    int seat = game->turn(scout->next), count = game->moves(scout->next, scout->moves);
    if (seat == scout->seat) return is_finite;
    double lead = scout->range.reach / 4 * (count - scout->move_count) / (count + scout->move_count);
    values[seat] += lead;
    values[scout->seat] -= lead;
    return is_finite;
}

static void estimate(po_scout *scout, po_move move, double *values)
{
    const po_game *game = scout->game;
    if (scout->cursor)
        game->guide->evaluate_next(scout->cursor, scout->seat, move, scout->next, scout->leaves, values);
    else if (game->guide || game->evaluate ? !po_value_prospects(game, scout->players, scout->next, values)
                                           : !value_by_freedom(scout, values))
        scout->effort->fault = game->evaluate ? "evaluate" : "scores";
    if (game->guide && !scout->cursor) scout->effort->steps += game->guide->cost;
    for (int seat = 0; seat < scout->players; seat++) {
        double lead = values[seat] - scout->range.middle, reach = scout->range.reach;
        if (lead != lead) scout->effort->fault = "evaluate";
        if (game->unit == PO_WIN_CHANCE) lead = lead > reach ? reach : lead < -reach ? -reach : lead;
        values[seat] = scout->range.middle + CONFIDENCE * lead;
    }
}

void po_scout_temper(const po_scout *scout, float *values)
{
    const float least = 0.001F, most = 1 - least;
    for (int seat = 0; scout->game->unit == PO_WIN_CHANCE && seat < scout->players; seat++)
        values[seat] = values[seat] > most ? most : values[seat] < least ? least : values[seat];
}

static void try_once(po_scout *scout, po_move move, int index, po_rng *rng, po_prospect *prospect)
{
    step(scout, scout->position, move, index, scout->on_trust, scout->next, scout->leaves, rng);
    prospect->is_over = scout->game->turn(scout->next) == PO_OVER;
    if (!prospect->is_over)
        estimate(scout, move, prospect->values);
    else if (!po_value_ending(scout->game, scout->players, scout->next, &prospect->ending, prospect->values))
        scout->effort->fault = "scores";
}

void po_scout_try(po_scout *scout, po_move move, int index, po_prospect *prospect)
{
    po_rng rng = {0};
    try_once(scout, move, index, &rng, prospect);
    prospect->has_met_chance = rng.state != 0;
    for (int sample = 2; prospect->has_met_chance && sample <= CHANCE_SAMPLES; sample++) {
        po_prospect other;
        try_once(scout, move, index, &rng, &other);
        for (int seat = 0; seat < scout->players; seat++)
            prospect->values[seat] += (other.values[seat] - prospect->values[seat]) / sample;
    }
}
