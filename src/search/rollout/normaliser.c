#include "search/rollout/normaliser.h"

#include <math.h>

/* Squares of values must fit a float. */
static const double FARTHEST = 1e18;

/* Where nearly all results are alike, their deviation alone would stop the search exploring. */
static const float LEAST_SHARE_OF_RANGE = 0.4F;

void po_normaliser_reset(po_normaliser *normaliser, const po_game *game, bool normalises)
{
    *normaliser = (po_normaliser){.normalises = normalises, .is_fixed = !normalises || game->step_rewards, .unit = 1};
    po_normaliser_forget_results(normaliser);
}

void po_normaliser_forget_results(po_normaliser *normaliser)
{
    for (int seat = 0; seat < PO_MAX_PLAYERS; seat++) {
        normaliser->results[seat] = (po_tally){0};
        normaliser->spread[seat] = 1;
        normaliser->low[seat] = INFINITY;
        normaliser->high[seat] = -INFINITY;
    }
}

/* Until there is a unit every value has been 0, which any unit agrees with. */
static void calibrate(po_normaliser *normaliser, int players, const double *scores)
{
    double gap = 0;
    for (int seat = 0; seat < players; seat++) {
        if (!normaliser->has_origin) normaliser->origin[seat] = scores[seat];
        gap = fmax(gap, fabs(scores[seat] - normaliser->origin[seat]));
    }
    normaliser->has_origin = true;
    normaliser->has_unit = gap > 0;
    if (normaliser->has_unit) normaliser->unit = gap;
}

void po_normaliser_read(po_normaliser *normaliser, int players, const double *scores, float *values)
{
    if (!normaliser->is_fixed && !normaliser->has_unit) calibrate(normaliser, players, scores);
    for (int seat = 0; seat < players; seat++) {
        double value = (scores[seat] - normaliser->origin[seat]) / normaliser->unit;
        values[seat] = (float)(value > FARTHEST ? FARTHEST : value < -FARTHEST ? -FARTHEST : value);
    }
}

/* Two standard deviations: 1 for a fair coin between 0 and 1, which is the scale that `c` is known on. */
void po_normaliser_add_results(po_normaliser *normaliser, int players, const float *values)
{
    for (int seat = 0; seat < players; seat++) {
        po_tally *results = &normaliser->results[seat];
        po_tally_add(results, values[seat]);
        if (values[seat] < normaliser->low[seat]) normaliser->low[seat] = values[seat];
        if (values[seat] > normaliser->high[seat]) normaliser->high[seat] = values[seat];
        float least = LEAST_SHARE_OF_RANGE * (normaliser->high[seat] - normaliser->low[seat]);
        double mean = results->sum / results->samples, variance = results->squares / results->samples - mean * mean;
        if (least > 0) normaliser->spread[seat] = 4 * variance > least * least ? 2 * (float)sqrt(variance) : least;
    }
}
