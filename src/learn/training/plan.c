#include "learn/training/plan.h"

#include <math.h>

enum {
    FEWEST_ROUND_GAMES = 32,
    ROUND_BYTES = 3000000, /* of examples */
    ROUNDS_IN_A_BUDGET = 40,
    PATTERN_ROUNDS_IN_A_BUDGET = 80,
    LOOKS_FOR_A_MOVE = 40, /* roughly how often self-play uses the net */
    TRIAL_GAMES = 24,
    FEWEST_LAST_GAMES = 60,
    MOST_LAST_GAMES = 1000,
    MOST_MOVE_MS = 1000, /* as `hard` has; the least is 1 */
};

/* Of the whole budget. */
static const double TRIAL_SHARE = 0.008, LAST_SHARE = 0.06, MOST_LAST_SHARE = 0.25;

static double clamp(double number, double least, double most)
{
    return fmax(least, fmin(number, most));
}

/* The part of a budget of time that is kept for the last trial. */
static double reserve(po_training_budget budget, const po_course *course)
{
    return clamp(FEWEST_LAST_GAMES * (double)course->game_moves / course->cores, LAST_SHARE * budget.ms,
                 MOST_LAST_SHARE * budget.ms);
}

double po_progress(po_training_budget budget, const po_course *course)
{
    return fmin(
        budget.games ? (double)course->games / budget.games : course->ms / (budget.ms - reserve(budget, course)), 1);
}

/* How many games the whole budget would buy at 1 ms a move. */
static double worth_in_games(po_training_budget budget, const po_course *course, const po_weights *weights)
{
    return budget.games ? (double)budget.games * LOOKS_FOR_A_MOVE * fmax(weights->cost, 1) /
                              po_work_in_a_ms(weights->variant.game)
                        : budget.ms * course->cores / fmax(course->game_moves, 1);
}

/* `affordable` is in games at 1 ms a move. The bots think as long as leaves room for the `wanted` games. */
static po_plan trial(po_round_kind kind, double affordable, double wanted, int sample_games, double ms)
{
    double move_ms = clamp(affordable / wanted, 1, MOST_MOVE_MS);
    double samples = isinf(ms) ? ceil(affordable / move_ms / sample_games) : PO_MOST_PIECES;
    return (po_plan){kind, (int)clamp(samples, 2, PO_MOST_PIECES), ms, ms, move_ms};
}

static po_plan last_trial(po_training_budget budget, const po_course *course, const po_weights *weights)
{
    /* A slight edge needs many games to show. A clear one is better tried with longer thought, as the levels have. */
    double edge = course->tried_at > 0 ? fmax(course->tried_score - 0.5, 0.01) : 0.5;
    double wanted = clamp(4 / (edge * edge), FEWEST_LAST_GAMES, MOST_LAST_GAMES),
           worth = worth_in_games(budget, course, weights);
    double ms = budget.games ? HUGE_VAL : reserve(budget, course);
    double affordable =
        budget.games ? fmax(LAST_SHARE * worth, fmin(FEWEST_LAST_GAMES, budget.games)) : worth * ms / budget.ms;
    return trial(PO_LAST_TRIAL, affordable, wanted, po_games_in_a_sample(course, &weights->variant), ms);
}

static po_plan self_play(po_training_budget budget, const po_course *course, const po_weights *weights)
{
    /* Early on, the net changes so fast that a long round would be played by a stale one. */
    /* A pattern net learns from a round only during the next, so its rounds are shorter. */
    double games =
        fmax(((double)course->games + course->earlier_games) / 8, FEWEST_ROUND_GAMES) / (weights->patterns ? 3 : 1);
    games = clamp(course->rounds ? fmin(games, ROUND_BYTES / fmax(course->game_bytes, 1)) : FEWEST_ROUND_GAMES, 2,
                  PO_MOST_PIECES);
    if (budget.games)
        return (po_plan){PO_SELF_PLAY, (int)fmin(games, budget.games - course->games), HUGE_VAL, HUGE_VAL};
    double left = budget.ms - reserve(budget, course) - course->ms;
    if (weights->patterns)
        return (po_plan){PO_SELF_PLAY, PO_MOST_PIECES,
                         fmin(left, clamp(course->ms / 8, budget.ms / 4 / PATTERN_ROUNDS_IN_A_BUDGET,
                                          budget.ms / PATTERN_ROUNDS_IN_A_BUDGET)),
                         left};
    return (po_plan){PO_SELF_PLAY, (int)games, fmin(left, budget.ms / ROUNDS_IN_A_BUDGET), left};
}

po_plan po_plan_next(po_training_budget budget, const po_course *course, const po_weights *weights)
{
    double progress = po_progress(budget, course), worth = worth_in_games(budget, course, weights);
    /* A blank net must be laid out, and a new one fitted, before its games are worth playing. */
    if (weights->patterns &&
        (!weights->patterns->fits || (course->needs_fit && (weights->patterns->fits == 1 || progress == 1))))
        return (po_plan){
            PO_SELF_PLAY, 0,
            budget.games ? HUGE_VAL
                         : budget.ms / (weights->patterns->fits ? 4 * PATTERN_ROUNDS_IN_A_BUDGET : ROUNDS_IN_A_BUDGET),
            HUGE_VAL};
    if (progress == 1) return last_trial(budget, course, weights);
    /* Trials come closer together at the start, but never take over a ninth of the time. */
    double share = fmax(TRIAL_SHARE, TRIAL_GAMES / worth), gap = fmax(8 * share, fmin(course->tried_at, 0.125));
    if (progress < course->tried_at + gap || progress > 1 - gap / 2) return self_play(budget, course, weights);
    return trial(PO_TRIAL, share * worth, 2 * TRIAL_GAMES, po_games_in_a_sample(course, &weights->variant),
                 budget.games ? HUGE_VAL : share * budget.ms);
}

/*
 * Random play says little where chance or secrets decide. Other games turn on long lines that a small net can't
 * foresee, and the net goes first only if it has won by so much that longer thought won't turn the match.
 */
po_reliance po_reliance_to_try(po_round_kind kind, const po_course *course, const po_weights *weights)
{
    const float overwhelming = 0.9F, promising = 0.75F;
    if (weights->patterns) {
        bool is_doubtful = kind == PO_TRIAL && course->tried_at > 0.1F && course->minimax_score < 0.6F;
        return (is_doubtful && weights->reliance == PO_MINIMAX) ||
                       (kind == PO_LAST_TRIAL && course->minimax_score < 0.6F &&
                        course->rollout_score > course->minimax_score + 0.1F)
                   ? PO_NET_WITH_ROLLOUTS
                   : PO_MINIMAX;
    }
    if (weights->reliance == PO_NET_ALONE) return PO_NET_ALONE;
    bool is_worth_a_try = kind == PO_TRIAL && weights->reliance != PO_NET_FIRST && course->tried_score >= promising;
    return course->net_score >= overwhelming || is_worth_a_try ? PO_NET_FIRST : PO_NET_WITH_ROLLOUTS;
}

static double expected_games(po_training_budget budget, const po_course *course)
{
    return budget.games ? budget.games : course->games / fmax(po_progress(budget, course), 1e-9);
}

/* A short training must not shake loose what a long one has left. */
float po_pace(po_training_budget budget, const po_course *course)
{
    const double least = 0.03, games = expected_games(budget, course) + 1;
    return (float)(least + (1 - po_progress(budget, course)) * games / (games + course->earlier_games));
}

int po_affordable_blocks(po_training_budget budget, const po_course *course)
{
    /* The first round is of random games, which are much the quickest. */
    double examples =
        course->rounds ? (expected_games(budget, course) + course->earlier_games) * course->game_moves : 0;
    return examples < 5e4 ? 2 : examples < 5e6 ? 4 : PO_MOST_BLOCKS;
}
