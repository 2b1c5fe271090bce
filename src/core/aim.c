#include "core/aim.h"

#include <math.h>

#include "core/guide.h"

void po_take_aim(po_game *model, const po_variant *variant)
{
    /* A model with scores of its own has chosen its own aim. */
    if (model->scores != variant->game->scores || model->unit != variant->game->unit) return;
    model->objective = variant->objective;
    if (model->script && model->scale == 0) model->scale = model->objective.scale;
    if (!model->objective.ranks) return;
    model->unit = PO_WIN_CHANCE;
    model->scale = 1;
}

int po_compare_seats(const po_game *game, po_ending ending, const double *scores, int seat, int other)
{
    bool has_won = ending.winners & po_seat(seat), other_has_won = ending.winners & po_seat(other);
    bool is_named_draw = !ending.winners && (game->winner || game->winners);
    if (has_won || other_has_won || is_named_draw) return has_won - other_has_won;
    return (scores[seat] > scores[other]) - (scores[seat] < scores[other]);
}

/* From -1 to 1. */
static double squash(const po_game *model, double lead)
{
    return lead / (fabs(lead) + model->objective.scale);
}

static double worth_of_tie(const po_game *model, int players, const double *scores)
{
    for (int seat = 1; seat < players; seat++)
        if (scores[seat] != scores[0]) return 0;
    return model->objective.may_be_shared ? squash(model, scores[0]) / 4 : 0;
}

static bool are_plain_outcomes(int players, const double *scores)
{
    for (int seat = 0; seat < players; seat++)
        if (scores[seat] != 0 && scores[seat] != 0.5 && scores[seat] != 1) return false;
    return true;
}

/* A tie with a rival counts a half. Partners are no rivals, so a team's win is worth 1. */
void po_rank_result(const po_game *model, int players, po_ending ending, double *scores)
{
    double values[PO_MAX_PLAYERS], lead_worth = are_plain_outcomes(players, scores) ? 0 : PO_LEAD_WORTH;
    for (int seat = 0; seat < players; seat++) {
        double beaten = 0, rivals = 0, lead = 0;
        for (int other = 0; other < players; other++) {
            int order = po_compare_seats(model, ending, scores, seat, other);
            bool is_rival = order || !((model->objective.partners[seat] | po_seat(seat)) & po_seat(other));
            beaten += is_rival * (order + 1) / 2.0;
            rivals += is_rival;
            lead += (scores[seat] - scores[other]) / (players - 1);
        }
        values[seat] = (rivals > 0 ? beaten / rivals : 0.5) + lead_worth * squash(model, lead) +
                       worth_of_tie(model, players, scores);
    }
    memcpy(scores, values, (size_t)players * sizeof *scores);
}

void po_rank_prospects(const po_game *model, int players, double *scores)
{
    /* Expected scores of 0 and 1 are chances already. */
    if (model->objective.looks_like_wins) return;
    double values[PO_MAX_PLAYERS];
    for (int seat = 0; seat < players; seat++) {
        values[seat] = 0.5 + worth_of_tie(model, players, scores);
        for (int other = 0; other < players; other++)
            values[seat] += squash(model, scores[seat] - scores[other]) / (2 * (players - 1));
    }
    memcpy(scores, values, (size_t)players * sizeof *scores);
}

bool po_value_scores(const po_game *model, int players, const po_state *state, double *values)
{
    if (!model->objective.ranks) return po_scores(model, players, state, values);
    if (model->turn(state) == PO_OVER) return po_value_ending(model, players, state, &(po_ending){0}, values);
    bool is_finite = po_scores(model, players, state, values);
    po_rank_prospects(model, players, values);
    return is_finite;
}

/* A lead of the usual size counts as much as three chances in four. */
static void rescale(const po_game *model, int players, double *estimates)
{
    double values[PO_MAX_PLAYERS];
    po_range range = po_range_of(model);
    for (int seat = 0; seat < players; seat++) {
        double share = 0;
        for (int other = 0; other < players; other++) {
            double lead = estimates[seat] - estimates[other];
            share += lead / (fabs(lead) + model->objective.estimates) / (players - 1);
        }
        values[seat] = range.middle + range.reach * share;
    }
    memcpy(estimates, values, (size_t)players * sizeof *values);
}

bool po_value_prospects(const po_game *model, int players, const po_state *state, double *values)
{
    bool is_finite = po_evaluate(model, players, state, values);
    if (model->objective.rescales && !model->guide)
        rescale(model, players, values);
    else if (model->objective.ranks && !(model->guide && model->guide->gives_chances))
        po_rank_prospects(model, players, values);
    return is_finite;
}
