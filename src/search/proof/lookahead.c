#include "search/proof/lookahead.h"

#include <math.h>
#include <stdlib.h>

#include "core/clock.h"
#include "core/stats.h"
#include "search/ranking.h"

enum {
    SAMPLES = 256,    /* a move that ends the game alike in so many, with chance or hidden cards, is as good as sure */
    SURE_DEPTH = 2,   /* so deep it looks for a loss whatever the cost */
    STEADY_DEPTH = 8, /* up to here it deepens by one move at a time */
    STEPS_BETWEEN_CLOCKS = 64,
    MOST_MOVES_KEPT = 1 << 18, /* for all of the solver's depths */
};

bool po_can_look_ahead(const po_game *game)
{
    return !game->step_rewards && !game->perturb;
}

bool po_lookahead_init(po_lookahead *lookahead, const po_game *game, int players, const po_sampling *sampling)
{
    size_t max_moves = (size_t)game->max_moves;
    int room = MOST_MOVES_KEPT / game->max_moves + SURE_DEPTH;
    int depth = sampling->look < room ? sampling->look : room;
    *lookahead = (po_lookahead){game,
                                players,
                                depth,
                                game->sample ? NULL : po_solver_new(game, players, depth, sampling->look_work),
                                po_state_new(game),
                                po_state_new(game),
                                po_state_new(game),
                                calloc(max_moves, sizeof(po_move)),
                                .wins = calloc(max_moves, sizeof(po_candidate))};
    return (lookahead->solver || game->sample) && lookahead->root && lookahead->sample && lookahead->trial &&
           lookahead->moves && lookahead->wins;
}

void po_lookahead_free(po_lookahead *lookahead)
{
    if (!lookahead->game) return;
    po_solver_free(lookahead->solver);
    po_discard(lookahead->game, lookahead->root);
    po_discard(lookahead->game, lookahead->sample);
    po_discard(lookahead->game, lookahead->trial);
    free(lookahead->moves);
    free(lookahead->wins);
}

void po_lookahead_begin(po_lookahead *lookahead, const po_view *view, const po_only *only, po_rng rng)
{
    const po_game *game = lookahead->game;
    lookahead->view = view;
    lookahead->rng = rng;
    lookahead->effort = (po_effort){0};
    lookahead->ran_out_of_time = false;
    po_sample(game, view, lookahead->root, &lookahead->rng);
    lookahead->seat = game->turn(lookahead->root);
    lookahead->move_count = po_root_moves(only, game, lookahead->root, lookahead->moves);
    lookahead->scanned = lookahead->win_count = 0;
    if (lookahead->solver) po_solver_forget(lookahead->solver);
}

static void prove(po_candidate *candidate, po_outcome outcome, int plies)
{
    candidate->ruled_out = (PO_LOSS | PO_DRAW | PO_WIN) & (uint8_t)~outcome;
    candidate->plies = (uint16_t)plies;
}

/* Whether the move always ends the game with this outcome. If so, it fills in the candidate. */
static bool ends_at_once(po_lookahead *lookahead, po_outcome outcome, po_candidate *candidate)
{
    const po_game *game = lookahead->game;
    po_tally tally = {0};
    double scores[PO_MAX_PLAYERS];
    bool is_certain = false;
    for (const po_state *from = lookahead->root; tally.samples < SAMPLES && !is_certain; from = lookahead->sample) {
        if (from == lookahead->sample) po_sample(game, lookahead->view, lookahead->sample, &lookahead->rng);
        is_certain = po_try_move(game, from, candidate->move, lookahead->trial, &lookahead->rng) && !game->sample;
        if (game->turn(lookahead->trial) != PO_OVER) return false;
        po_ending ending;
        if (!po_value_ending(game, lookahead->players, lookahead->trial, &ending, scores))
            lookahead->effort.fault = "scores";
        if (!((outcome == PO_WIN ? ending.winners : ending.losers) & po_seat(lookahead->seat))) return false;
        po_tally_add(&tally, scores[lookahead->seat]);
        lookahead->effort.steps++;
    }
    candidate->value = po_tally_mean(&tally);
    candidate->error = is_certain ? 0 : po_tally_error(&tally);
    if (is_certain) prove(candidate, outcome, 1);
    return true;
}

/* A proven win comes before one that is only as good as sure, and then the one that scores most. */
static void favour_best_win(po_lookahead *lookahead)
{
    po_candidate *best = lookahead->wins;
    for (po_candidate *win = best; win < lookahead->wins + lookahead->win_count; win++)
        if (win->plies != best->plies ? win->plies > best->plies : win->value > best->value) best = win;
    if (lookahead->win_count) best->ruled_out |= PO_FAVOURED;
}

bool po_lookahead_scan(po_lookahead *lookahead, double deadline)
{
    while (lookahead->scanned < lookahead->move_count && !lookahead->effort.fault) {
        po_candidate *win = &lookahead->wins[lookahead->win_count];
        *win = (po_candidate){lookahead->moves[lookahead->scanned++]};
        lookahead->win_count += ends_at_once(lookahead, PO_WIN, win);
        if (lookahead->scanned == lookahead->move_count)
            favour_best_win(lookahead);
        else if (po_now() >= deadline)
            return false;
    }
    return true;
}

static void start_on_best(po_lookahead *lookahead)
{
    lookahead->safe_depth = lookahead->hunter = lookahead->next = 0;
    lookahead->has_asked_draw = false;
    lookahead->asks = PO_ASKS_NOTHING;
}

static void rank_again(po_lookahead *lookahead)
{
    po_move before = lookahead->list->move;
    po_rank_candidates(lookahead->list, lookahead->count, &lookahead->sampling, lookahead->choice_rng);
    lookahead->next = 0;
    if (lookahead->list->move != before) start_on_best(lookahead);
}

void po_lookahead_begin_check(po_lookahead *lookahead, po_candidate *list, int count, const po_sampling *sampling,
                              po_rng choice_rng, po_budget budget)
{
    lookahead->list = list;
    lookahead->count = count;
    lookahead->sampling = *sampling;
    lookahead->sampling.shuffles_ties = false;
    lookahead->choice_rng = choice_rng;
    lookahead->budget = budget;
    lookahead->winless_depth = 1;
    lookahead->may_yet_win = false;
    start_on_best(lookahead);
    if (lookahead->win_count) lookahead->asks = PO_HAS_CHECKED;
}

/* Far wins are found sooner by strides. One who plays alone needs the very nearest, or might never get there. */
static int deeper(const po_lookahead *lookahead, int depth, int limit)
{
    depth += depth < STEADY_DEPTH || lookahead->players == 1 ? 1 : depth;
    return depth < limit ? depth : limit;
}

static void ask(po_lookahead *lookahead, int index, po_goal goal, int depth)
{
    po_solver_ask(lookahead->solver, lookahead->root, lookahead->list[index].move, goal, depth);
}

static po_goal loss_to(const po_lookahead *lookahead, int hunter)
{
    return (po_goal){hunter, hunter == lookahead->seat ? 0 : po_seat(hunter), po_seat(lookahead->seat),
                     .least_value = -HUGE_VAL};
}

/* Where nothing can be won, the goal is the score that every rollout of the best move has reached. */
static po_goal own_goal(const po_lookahead *lookahead)
{
    bool can_be_won = po_can_be_won(lookahead->game, lookahead->players);
    return (po_goal){lookahead->seat, can_be_won ? po_seat(lookahead->seat) : 0,
                     .least_value = can_be_won ? -HUGE_VAL : lookahead->list->value};
}

static bool is_spent(const po_lookahead *lookahead)
{
    return lookahead->effort.steps >= lookahead->budget.steps;
}

static bool is_lost_in_one(const po_candidate *candidate)
{
    return po_proven(candidate) == PO_LOSS && candidate->plies == SURE_DEPTH;
}

static void check_first_move(po_lookahead *lookahead)
{
    po_candidate *best = lookahead->list;
    lookahead->safe_depth = 1;
    if (best->plies == 1 || best->ruled_out & (PO_SHUNNED | PO_LOSS) || !ends_at_once(lookahead, PO_LOSS, best)) return;
    if (best->plies != 1) best->ruled_out |= PO_SHUNNED;
    rank_again(lookahead);
}

static void ask_for_loss(po_lookahead *lookahead, int depth)
{
    if (lookahead->hunter == lookahead->seat && lookahead->players > 1) lookahead->hunter++;
    if (lookahead->hunter == lookahead->players) {
        lookahead->hunter = 0;
        lookahead->safe_depth = depth;
        return;
    }
    ask(lookahead, 0, loss_to(lookahead, lookahead->hunter), depth);
    lookahead->asks = PO_ASKS_LOSS;
}

static void ask_for_win(po_lookahead *lookahead, int depth)
{
    if (lookahead->next == lookahead->count) {
        lookahead->next = 0;
        lookahead->winless_depth = lookahead->may_yet_win ? depth : lookahead->max_depth;
        lookahead->may_yet_win = false;
    } else if (lookahead->list[lookahead->next].ruled_out & PO_WIN) {
        lookahead->next++;
    } else {
        ask(lookahead, lookahead->next, own_goal(lookahead), depth);
        lookahead->asks = PO_ASKS_WIN;
    }
}

/* Rollouts that nearly all end in a draw can't tell a won position from one in which the rival takes that draw. */
static bool may_allow_a_draw(const po_lookahead *lookahead)
{
    const po_objective *objective = &lookahead->game->objective;
    return lookahead->players == 2 && !lookahead->has_asked_draw && lookahead->safe_depth >= SURE_DEPTH &&
           lookahead->count > 1 && !po_proven(lookahead->list) && !objective->is_shared && !objective->ignores_outcome;
}

/* Takes one small step towards the next question. */
static void choose_question(po_lookahead *lookahead)
{
    const po_candidate *best = lookahead->list;
    po_outcome outcome = po_proven(best);
    bool can_be_won = po_can_be_won(lookahead->game, lookahead->players);
    int limit = best->plies && best->plies <= lookahead->max_depth ? best->plies - 1 : lookahead->max_depth;
    bool may_lose = !(best->ruled_out & PO_LOSS) && can_be_won && lookahead->safe_depth < limit;
    bool may_win = (can_be_won || best->error == 0) && outcome != PO_LOSS && lookahead->winless_depth < limit;
    bool is_loss_next = lookahead->safe_depth < SURE_DEPTH ||
                        (!is_spent(lookahead) && (!may_win || lookahead->safe_depth < lookahead->winless_depth));

    if (!lookahead->safe_depth) {
        check_first_move(lookahead);
        return;
    }
    if (!lookahead->solver || (outcome && best->counts_points)) {
        lookahead->asks = PO_HAS_CHECKED;
        return;
    }
    if (may_allow_a_draw(lookahead)) {
        ask(lookahead, 0, (po_goal){1 - lookahead->seat, .capped = po_seat(lookahead->seat), -HUGE_VAL}, SURE_DEPTH);
        lookahead->asks = PO_ASKS_DRAW;
    } else if (may_lose && is_loss_next) {
        ask_for_loss(lookahead, deeper(lookahead, lookahead->safe_depth, limit));
    } else if (may_win && !is_spent(lookahead)) {
        ask_for_win(lookahead, deeper(lookahead, lookahead->winless_depth, limit));
    } else if (is_lost_in_one(best) && lookahead->players == 2 && lookahead->next < lookahead->count) {
        ask(lookahead, lookahead->next, loss_to(lookahead, 1 - lookahead->seat), SURE_DEPTH);
        lookahead->asks = PO_ASKS_THREAT;
    } else {
        lookahead->asks = PO_HAS_CHECKED;
    }
}

/* Ranks again with what has just been learned of a move. */
static void settle(po_lookahead *lookahead, po_candidate *candidate)
{
    double score = po_solver_score(lookahead->solver, lookahead->seat, po_proven(candidate));
    if (!isnan(score) && (lookahead->game->unit == PO_WIN_CHANCE || !candidate->visits)) {
        candidate->value = score;
        candidate->error = 0;
    }
    rank_again(lookahead);
}

static void take_loss_answer(po_lookahead *lookahead, po_answer answer)
{
    po_candidate *best = lookahead->list;
    lookahead->hunter += answer.kind != PO_CAN_FORCE;
    if (answer.kind == PO_CAN_FORCE)
        prove(best, PO_LOSS, answer.plies);
    else if (answer.kind == PO_NEVER && lookahead->players <= 2)
        best->ruled_out |= PO_LOSS;
    else
        return;
    settle(lookahead, best);
}

static void take_win_answer(po_lookahead *lookahead, po_answer answer)
{
    po_candidate *candidate = &lookahead->list[lookahead->next++];
    lookahead->may_yet_win |= answer.kind == PO_NOT_YET;
    if (!po_can_be_won(lookahead->game, lookahead->players)) {
        if (answer.kind != PO_CAN_FORCE) return;
        candidate->ruled_out |= PO_FAVOURED;
        rank_again(lookahead);
        lookahead->asks = PO_HAS_CHECKED;
    } else if (answer.kind == PO_CAN_FORCE) {
        prove(candidate, PO_WIN, answer.plies);
        settle(lookahead, candidate);
    } else if (answer.kind == PO_NEVER && lookahead->players <= 2) {
        candidate->ruled_out |= PO_WIN;
        settle(lookahead, candidate);
    }
}

static void take_draw_answer(po_lookahead *lookahead, po_answer answer)
{
    po_candidate *best = lookahead->list;
    double draw = po_solver_score(lookahead->solver, lookahead->seat, PO_DRAW);
    /* Partners who have no chance to win left have failed together, which neither would choose. */
    bool is_failure = lookahead->game->unit == PO_WIN_CHANCE && draw <= 0;
    lookahead->has_asked_draw = true;
    if (answer.kind != PO_CAN_FORCE || isnan(draw) || is_failure || best->ruled_out & PO_ALLOWS_DRAW) return;
    best->ruled_out |= PO_ALLOWS_DRAW;
    best->value = fmin(best->value, draw);
    rank_again(lookahead);
}

/* Where every move loses in one, it still takes a move that the opponent would have won with, as a person would. */
static void block(po_lookahead *lookahead, po_move threat)
{
    for (po_candidate *each = lookahead->list; each < lookahead->list + lookahead->count; each++) {
        if (each->move != threat || !is_lost_in_one(each) || each == &lookahead->list[lookahead->next]) continue;
        each->ruled_out |= PO_FAVOURED;
        rank_again(lookahead);
        lookahead->asks = PO_HAS_CHECKED;
        return;
    }
    lookahead->next++;
}

static void take_answer(po_lookahead *lookahead, po_answer answer)
{
    int asked = (int)lookahead->asks;
    lookahead->asks = PO_ASKS_NOTHING;
    if (asked == PO_ASKS_LOSS)
        take_loss_answer(lookahead, answer);
    else if (asked == PO_ASKS_WIN)
        take_win_answer(lookahead, answer);
    else if (asked == PO_ASKS_DRAW)
        take_draw_answer(lookahead, answer);
    else if (answer.kind == PO_CAN_FORCE)
        block(lookahead, po_solver_reply(lookahead->solver));
    else
        lookahead->next++;
}

bool po_lookahead_check(po_lookahead *lookahead, double deadline, double start)
{
    po_effort *effort = &lookahead->effort;
    effort->pause_at = effort->steps + STEPS_BETWEEN_CLOCKS;
    while (lookahead->asks != PO_HAS_CHECKED && !effort->fault) {
        bool is_optional =
            lookahead->asks == PO_ASKS_WIN || (lookahead->asks == PO_ASKS_LOSS && lookahead->safe_depth >= SURE_DEPTH);
        if (po_must_pause(effort)) {
            double now = po_now();
            lookahead->ran_out_of_time |= now >= start + lookahead->budget.ms && !is_spent(lookahead);
            if (lookahead->ran_out_of_time) lookahead->budget.steps = 0;
            if (now >= deadline) return false;
            effort->pause_at = effort->steps + STEPS_BETWEEN_CLOCKS;
        }
        if (lookahead->asks == PO_ASKS_NOTHING) {
            choose_question(lookahead);
        } else if (is_optional && is_spent(lookahead)) {
            lookahead->asks = PO_ASKS_NOTHING;
        } else {
            if (is_optional && effort->pause_at > lookahead->budget.steps) effort->pause_at = lookahead->budget.steps;
            po_answer answer = po_solver_run(lookahead->solver, effort);
            if (answer.kind) take_answer(lookahead, answer);
        }
    }
    return true;
}
