#include "learn/patterns/pattern_guide.h"

#include <math.h>
#include <stdlib.h>

#include "core/aim.h"
#include "learn/patterns/cursor.h"

enum { FIRST_WIDTH = 8, COST_WITHOUT_CURSOR = 8 };

float po_rule_of_thumb(const po_pattern_guide *guide, const po_state *state)
{
    const po_weights *weights = guide->weights;
    if (!weights->fingerprint.estimates || !guide->aimed.evaluate) return 0;
    double values[PO_MAX_PLAYERS];
    if (!po_value_prospects(&guide->aimed, weights->variant.players, state, values)) return NAN;
    return (float)fmax(-2, fmin(4 * (values[guide->aimed.turn(state)] - weights->origin) / weights->spread - 2, 2));
}

static po_cursor *new_cursor(const po_guide *guide)
{
    return po_cursor_new(((const po_pattern_guide *)guide)->weights->patterns, guide);
}

static void evaluate_next(po_cursor *cursor, int mover, po_move move, const po_state *next, const po_leaves *changes,
                          double *values)
{
    const po_pattern_guide *guide = po_cursor_owner(cursor);
    const po_weights *weights = guide->weights;
    const po_pattern_net *net = weights->patterns;
    int seat = guide->aimed.turn(next);
    float outputs[PO_MAX_PLAYERS], thumb = net->trust * po_rule_of_thumb(guide, next), chance = 0;
    po_cursor_look(cursor, mover, move, seat, changes, outputs);
    for (int i = 0; i < net->players; i++) {
        chance = i < net->outputs ? po_logistic(outputs[i] + po_share_of_scalars(net, i) * thumb) : 1 - chance;
        values[seat + i < net->players ? seat + i : seat + i - net->players] =
            thumb == thumb ? weights->origin + weights->spread * chance : thumb;
    }
}

/* Numbers that are not finite end the search, if memory has run out. */
static void evaluate(const po_guide *guide, const po_state *state, double *values)
{
    const po_variant *variant = &((const po_pattern_guide *)guide)->weights->variant;
    po_cursor *cursor = new_cursor(guide);
    po_leaves leaves;
    po_list_leaves(variant->game, state, &leaves);
    for (int seat = 0; seat < variant->players; seat++) values[seat] = NAN;
    if (cursor) evaluate_next(cursor, 0, 0, state, &leaves, values);
    free(cursor);
}

/* Moves can be rated only once a cursor has seen them made. */
static void priors(const po_guide *guide, const po_state *state, const po_move *moves, int count, float *chances)
{
    for (int i = 0; i < count; i++) chances[i] = 1 / (float)count;
}

po_pattern_guide po_pattern_guide_of(const po_weights *weights)
{
    po_guide guide = {evaluate,
                      priors,
                      NULL,
                      weights->unit == PO_WIN_CHANCE,
                      COST_WITHOUT_CURSOR,
                      new_cursor,
                      po_cursor_move,
                      evaluate_next,
                      po_cursor_rate,
                      weights->patterns->rates_moves ? FIRST_WIDTH : 0};
    return (po_pattern_guide){guide, weights, po_aimed_game(&weights->variant)};
}
