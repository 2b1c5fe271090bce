/*
 * Values are learned by TD(λ) from a short search. With nothing hidden, that search also picks the moves. Otherwise the
 * policy does, from the player's view, and the search of the true state only tells it afterwards how each move would
 * have done. A net with no rows yet plays at random.
 */
#include "learn/self_play/self_play.h"

#include <stdlib.h>

#include "core/aim.h"
#include "core/clock.h"
#include "core/script.h"
#include "match/match.h"

/* A game with more is cut short, as one that is too long is. */
enum { MOST_EXAMPLE_BYTES = 2 << 20 };

static const float LAMBDA = 0.5F;
/* As PO_SOFTNESS, for the moves that are played. */
static const float TEMPERATURE = 0.025F;
/* A search weighs bad moves too, so the net must have seen what they lead to. */
static const float STRAY_MOVES = 0.1F;

struct po_practice_step {
    size_t example;                  /* where it starts in the bytes */
    double known[PO_MAX_PLAYERS];    /* see po_known_values */
    double expected[PO_MAX_PLAYERS]; /* with the best play that it knows */
    double played[PO_MAX_PLAYERS];   /* after the move that was made */
};

bool po_self_play_init(po_self_play *play, const po_weights *weights)
{
    const po_game *game = weights->variant.game;
    *play = (po_self_play){.state = po_state_new(game),
                           .sampled = po_state_new(game),
                           .view = po_view_new(game),
                           .moves = malloc(PO_MOST_PRACTICE_MOVES * sizeof *play->moves),
                           .steps = malloc(PO_MOST_PRACTICE_MOVES * sizeof *play->steps)};
    if (weights->patterns) play->minimax = po_minimax_play_new(weights, PO_MOST_PRACTICE_MOVES);
    return po_move_search_init(&play->search, weights) && (play->minimax || !weights->patterns) && play->state &&
           play->sampled && play->view && play->steps && play->moves;
}

void po_self_play_free(po_self_play *play)
{
    if (!play->search.evaluator.weights) return;
    const po_game *game = play->search.evaluator.weights->variant.game;
    po_discard(game, play->state);
    po_discard(game, play->sampled);
    po_discard(game, play->view);
    po_move_search_free(&play->search);
    po_minimax_play_free(play->minimax);
    po_text_free(&play->examples);
    free(play->steps);
    free(play->moves);
}

void po_self_play_begin(po_self_play *play, po_rng rng, po_error *error)
{
    play->seed = rng.state;
    play->rng = rng;
    play->search.fault = NULL;
    play->length = 0;
    play->has_met_chance = false;
    po_text_clear(&play->examples);
    if (play->minimax) po_minimax_play_begin(play->minimax, &play->rng);
    po_start_practice(&play->search.evaluator.weights->variant, play->state, play->seed, error);
}

static void add_target(po_example *example, uint8_t *kind, uint32_t output, double target)
{
    example->outputs[po_target_count(example)] = output;
    example->targets[po_target_count(example)] = (float)fmax(-1e30, fmin(target, 1e30));
    ++*kind;
}

static void put_and_clear(po_self_play *play, po_example *example)
{
    po_put_example(&play->examples, example);
    example->values = example->beliefs = example->moves = 0;
}

/* The first example's values are filled in once the game is over. */
static void write_examples(po_self_play *play, const po_move_scores *scores)
{
    const po_variant *variant = &play->search.evaluator.weights->variant;
    const po_game *game = variant->game;
    int mover = scores->mover;
    po_example example;
    example.values = example.beliefs = example.moves = 0;
    po_show_state(game, play->state, &example.inputs);
    for (int seat = 0; seat < variant->players; seat++)
        add_target(&example, &example.values, po_value_code(mover, seat), 0);
    if (game->hidden_hands) {
        add_target(&example, &example.beliefs, po_belief_code(mover), 1);
        put_and_clear(play, &example);
        po_view_of(game, play->state, mover, play->view);
        po_sample(game, play->view, play->sampled, &play->rng);
        po_show_state(game, play->sampled, &example.inputs);
        add_target(&example, &example.beliefs, po_belief_code(mover), 0);
    }
    if (game->view && scores->count > 1) {
        put_and_clear(play, &example);
        po_show_movers_view(game, play->state, &example.inputs);
    }
    double best = scores->moves[po_best_move(scores)].values[mover];
    for (const po_scored_move *move = scores->moves; scores->count > 1 && move < scores->moves + scores->count; move++)
        add_target(&example, &example.moves, po_move_code(mover, move->move), move->values[mover] - best);
    put_and_clear(play, &example);
}

/* Gives the move to play, and notes what the position is worth. */
static int choose(po_self_play *play, const po_move_scores *scores, po_practice_step *step)
{
    const po_weights *weights = play->search.evaluator.weights;
    const po_scored_move *moves = scores->moves;
    int count = scores->count, best = po_best_move(scores);
    bool is_hidden = weights->variant.game->view;
    float chances[PO_MOST_OPTIONS] = {0}, total = 0;
    for (int i = 0; i < count; i++) {
        double behind = (moves[i].values[scores->mover] - moves[best].values[scores->mover]) / weights->spread;
        chances[i] = is_hidden ? moves[i].prior + 1e-9F : po_quick_exp((float)fmax(behind, -1) / TEMPERATURE);
        total += chances[i];
    }
    for (int i = 0; i < count; i++) chances[i] /= total;
    bool strays = !weights->net.count || po_rng_unit(&play->rng) < STRAY_MOVES;
    int pick = strays ? (int)po_rng_below(&play->rng, (uint32_t)count) : po_draw_by_weight(chances, count, &play->rng);
    for (int seat = 0; seat < weights->variant.players; seat++) {
        step->played[seat] = moves[pick].values[seat];
        step->expected[seat] = is_hidden ? 0 : moves[best].values[seat];
        for (int i = 0; is_hidden && i < count; i++) step->expected[seat] += chances[i] * moves[i].values[seat];
    }
    return pick;
}

static po_move study_position(po_self_play *play)
{
    const po_weights *weights = play->search.evaluator.weights;
    const po_game *game = weights->variant.game;
    po_practice_step *step = &play->steps[play->length];
    po_move_scores scores = {game->turn(play->state), 1};
    if (weights->net.count)
        po_search_moves(&play->search, play->state, &scores, &play->rng);
    else
        scores.moves[0].move =
            play->search.moves[po_rng_below(&play->rng, (uint32_t)game->moves(play->state, play->search.moves))];
    step->example = play->examples.length;
    po_known_values(weights, play->state, step->known);
    write_examples(play, &scores);
    return scores.moves[choose(play, &scores, step)].move;
}

/* False if the game must stop here. */
static bool take_step(po_self_play *play)
{
    po_move *move = &play->moves[play->length];
    if (!play->minimax)
        *move = study_position(play);
    else if (!po_minimax_play_choose(play->minimax, play->state, move, &play->search.fault))
        return false;
    po_rng chance = po_chance_stream(play->seed, play->length++), unused = chance;
    play->search.evaluator.weights->variant.game->apply(play->state, *move, &chance);
    play->has_met_chance |= chance.state != unused.state;
    return true;
}

/* What a stray move lost is not held against the position before it. */
static void fill_in_values(po_self_play *play, double *values)
{
    const po_weights *weights = play->search.evaluator.weights;
    double lambda = weights->net.count ? LAMBDA : 1;
    for (const po_practice_step *step = play->steps + play->length; step-- > play->steps;) {
        for (int seat = 0; seat < weights->variant.players; seat++) {
            values[seat] = step->expected[seat] + lambda * (values[seat] - step->played[seat]);
            po_set_target(&play->examples, step->example, seat,
                          (float)fmax(-1e30, fmin(values[seat] - step->known[seat], 1e30)));
        }
    }
}

bool po_self_play_run(po_self_play *play, double deadline, po_error *error)
{
    const po_variant *variant = &play->search.evaluator.weights->variant;
    while (variant->game->turn(play->state) != PO_OVER && play->length < PO_MOST_PRACTICE_MOVES &&
           play->examples.length < MOST_EXAMPLE_BYTES && !play->search.fault) {
        if (!take_step(play)) break;
        if (!po_check_rules(variant->game, error)) return true;
        if (po_now() >= deadline) return false;
    }
    double scores[PO_MAX_PLAYERS];
    bool is_finite = po_value_scores(&play->search.aimed, variant->players, play->state, scores);
    if (!po_check_rules(variant->game, error)) return true;
    if (!is_finite || play->search.fault)
        return !po_fail_not_finite(error, variant->game, play->search.fault ? play->search.fault : "scores");
    if (play->minimax) po_minimax_play_write(play->minimax, scores, &play->examples);
    if (!po_check_rules(variant->game, error)) return true;
    if (play->examples.failed) return !po_fail_memory(error);
    play->is_level = true;
    for (int seat = 1; seat < variant->players; seat++) play->is_level &= scores[seat] == scores[0];
    if (!play->minimax) fill_in_values(play, scores);
    return true;
}
