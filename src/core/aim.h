/* From scores to the values that bots play for. */
#ifndef PO_CORE_AIM_H
#define PO_CORE_AIM_H

#include "core/game.h"
#include "core/outcome.h"

/* The most that a lead adds to a share of rivals, or takes from it. So such values can lie just outside 0..1. */
static const double PO_LEAD_WORTH = 0.002;

/* Has a copy of the variant's table play for the variant's objective. */
void po_take_aim(po_game *model, const po_variant *variant);

static inline po_game po_aimed_game(const po_variant *variant)
{
    po_game model = *variant->game;
    po_take_aim(&model, variant);
    return model;
}

/* Where values lie, roughly. */
typedef struct po_range {
    double middle, reach;
} po_range;

static inline po_range po_range_of(const po_game *model)
{
    const po_objective *seen = &model->objective;
    if (model->unit == PO_WIN_CHANCE) return (po_range){0.5, 0.5};
    return (po_range){(seen->highest + seen->lowest) / 2,
                      seen->highest > seen->lowest ? (seen->highest - seen->lowest) / 2 : 1};
}

/* 1 if the first seat has finished ahead of the second, -1 if behind, and 0 if level. */
int po_compare_seats(const po_game *game, po_ending ending, const double *scores, int seat, int other);

/* These turn scores into values in place, for a model whose objective ranks: those of a finished game, or expected
 * ones. */
void po_rank_result(const po_game *model, int players, po_ending ending, double *scores);
void po_rank_prospects(const po_game *model, int players, double *scores);

/* The ending and values of a finished game. False if a score is not finite. */
static inline bool po_value_ending(const po_game *model, int players, const po_state *state, po_ending *ending,
                                   double *values)
{
    bool is_finite = po_scores(model, players, state, values);
    *ending = po_ending_of(model, players, state, values);
    if (model->objective.ranks) po_rank_result(model, players, *ending, values);
    return is_finite;
}

/* The values of a game as it stands, finished or not. False if a score is not finite. */
bool po_value_scores(const po_game *model, int players, const po_state *state, double *values);
/* The values that the model's evaluator expects. False if a number is not finite. */
bool po_value_prospects(const po_game *model, int players, const po_state *state, double *values);

/* A value as a reply gives it. */
static inline double po_shown_value(const po_game *model, double value)
{
    return !model->objective.ranks ? value : value > 1 ? 1 : value < 0 ? 0 : value;
}

#endif
