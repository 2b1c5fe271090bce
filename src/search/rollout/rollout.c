#include "search/rollout/rollout.h"

#include <assert.h>
#include <stdlib.h>

#include "core/aim.h"
#include "core/guide.h"
#include "core/script.h"
#include "core/settings.h"

/* How short the default depth can get in a game that does not seem to end. */
enum { LEAST_DEPTH = 100 };

typedef struct Options {
    po_picker rollout;
    bool normalise;
    int depth;
    float blend;
    int blend_after;
} Options;

const po_option po_rollout_options[] = {
    {"rollout", PO_OPTION_CHOICE, .choices = (const char *const[]){"random", "policy", "learned", NULL},
     PO_INTO(Options, rollout)},
    {"depth", PO_OPTION_INT, .initial = 10000, .max = 1000000, PO_INTO(Options, depth)},
    {"normalise", PO_OPTION_BOOL, PO_INTO(Options, normalise)},
    {"blend", PO_OPTION_NUMBER, .max = 1, PO_INTO(Options, blend)},
    {"blendAfter", PO_OPTION_INT, .max = 1000000000, PO_INTO(Options, blend_after)},
    {0},
};

static Options options_of(const po_settings *settings)
{
    Options options;
    po_settings_fill(settings, po_rollout_options, &options);
    return options;
}

po_rollout po_rollout_of(const po_settings *settings)
{
    Options options = options_of(settings);
    return (po_rollout){.use_policy = options.rollout == PO_BY_POLICY, .depth = options.depth};
}

bool po_simulator_init(po_simulator *simulator, const po_search_spec *spec)
{
    const po_game *game = spec->game;
    Options options = options_of(spec->settings);
    int depth = po_settings_find(spec->settings, "depth");
    *simulator = (po_simulator){
        .game = game,
        .only = spec->only,
        .effort = spec->effort,
        .players = spec->players,
        .part = spec->part,
        .parts = spec->parts,
        .how = {options.rollout == PO_BY_POLICY && game->policy, options.depth, game->tick_reward},
        .depth = options.depth,
        .blend = game->guide || game->evaluate ? options.blend : 0,
        .blend_after = options.blend_after,
        .is_in_match = spec->keeps_tree,
        .may_shorten = depth < 0 || !spec->settings->given[depth],
        .root = po_state_new(game),
        .state = po_state_new(game),
        .moves = calloc((size_t)game->max_moves, sizeof(po_move)),
    };
    po_normaliser_reset(&simulator->normaliser, game, options.normalise);
    simulator->picks_by_value = options.rollout == PO_BY_VALUE;
    return simulator->root && simulator->state && simulator->moves &&
           (!simulator->picks_by_value || po_simulator_learn_moves(simulator));
}

bool po_simulator_learn_moves(po_simulator *simulator)
{
    if (!simulator->move_values) simulator->move_values = calloc(1, sizeof *simulator->move_values);
    return simulator->move_values;
}

void po_simulator_free(po_simulator *simulator)
{
    po_discard(simulator->game, simulator->root);
    po_discard(simulator->game, simulator->state);
    free(simulator->moves);
    free(simulator->move_values);
}

void po_simulator_begin(po_simulator *simulator, const po_view *view, po_rng *rng)
{
    simulator->view = view;
    simulator->is_rolling = false;
    simulator->how.depth = simulator->depth;
    simulator->ended = simulator->cut_off = simulator->evaluated = 0;
    po_normaliser_forget_results(&simulator->normaliser);
    po_sample(simulator->game, view, simulator->root, rng);
    simulator->seat = simulator->game->turn(simulator->root);
    assert(simulator->seat >= 0 && simulator->seat < simulator->players);
}

int po_simulator_keep_part(const po_simulator *simulator, void *list, size_t size, int count)
{
    int parts = simulator->parts < count ? simulator->parts : count, kept = 0;
    if (parts <= 1) return count;
    for (int i = simulator->part % parts; i < count; i += parts)
        memmove((char *)list + (size_t)kept++ * size, (char *)list + (size_t)i * size, size);
    return kept;
}

static po_move move_at(const void *moves, int index)
{
    return ((const po_move *)moves)[index];
}

static po_move pick_move(const po_simulator *simulator, po_rng *rng)
{
    if (simulator->how.use_policy) return simulator->game->policy(simulator->state, rng);
    int count = simulator->game->moves(simulator->state, simulator->moves);
    assert(count >= 1 && count <= simulator->game->max_moves);
    if (simulator->picks_by_value)
        return po_pick_by_value(simulator->move_values, move_at, simulator->moves, count, simulator->turn, rng).move;
    return simulator->moves[po_rng_below(rng, (uint32_t)count)];
}

static int let_the_game_play_a_stretch(po_simulator *simulator, po_rng *rng)
{
    int64_t most = simulator->effort->pause_at - simulator->effort->steps,
            left = simulator->how.depth - simulator->length;
    po_picker picker = simulator->how.use_policy   ? PO_BY_POLICY
                       : simulator->picks_by_value ? PO_BY_VALUE
                                                   : PO_AT_RANDOM;
    int made = simulator->game->script->play_on(
        simulator->state, &(po_stretch){(int)(most < left ? most : left), picker, simulator->move_values}, rng);
    simulator->turn = simulator->game->turn(simulator->state);
    return made;
}

static void make_one_move(po_simulator *simulator, po_rng *rng)
{
    int seat = simulator->turn;
    po_move move = pick_move(simulator, rng);
    po_simulator_note_move(simulator, move, seat);
    po_step step = simulator->game->apply(simulator->state, move, rng);
    simulator->turn = simulator->game->turn(simulator->state);
    simulator->values[seat] += po_simulator_reward(simulator, step, simulator->turn);
}

/* False if the search must pause. */
static bool play_on(po_simulator *simulator, po_rng *rng)
{
    while (simulator->turn != PO_OVER && simulator->length < simulator->how.depth &&
           !po_simulator_at_horizon(simulator)) {
        if (po_must_pause(simulator->effort)) return false;
        int made = 1;
        if (simulator->game->script)
            made = let_the_game_play_a_stretch(simulator, rng);
        else
            make_one_move(simulator, rng);
        simulator->effort->steps += made;
        simulator->length += made;
    }
    return true;
}

/* Where nearly every rollout runs into the default cap, longer ones would only cost time. */
static void shorten_if_endless(po_simulator *simulator)
{
    if (!simulator->may_shorten || !simulator->length) return;
    bool is_cut_off = simulator->turn != PO_OVER && simulator->length == simulator->how.depth;
    simulator->cut_off += is_cut_off;
    simulator->ended += !is_cut_off;
    if (is_cut_off && simulator->cut_off / 4 > simulator->ended)
        simulator->how.depth = simulator->how.depth / 2 > LEAST_DEPTH ? simulator->how.depth / 2 : LEAST_DEPTH;
}

static void add_values(po_simulator *simulator, float share)
{
    const po_game *game = simulator->game;
    bool evaluates = simulator->turn != PO_OVER && (game->evaluate || game->guide);
    if (evaluates && game->guide) simulator->effort->steps += game->guide->cost;
    if (!evaluates && game->step_rewards) return;
    double values[PO_MAX_PLAYERS];
    if (!(evaluates ? po_value_prospects : po_value_scores)(game, simulator->players, simulator->state, values)) {
        simulator->effort->fault = evaluates ? "evaluate" : "scores";
        return;
    }
    float final[PO_MAX_PLAYERS];
    po_normaliser_read(&simulator->normaliser, simulator->players, values, final);
    for (int seat = 0; seat < simulator->players; seat++) simulator->values[seat] += share * final[seat];
}

static void evaluate_first(po_simulator *simulator)
{
    bool is_quick = simulator->evaluated < simulator->blend_after;
    float share = is_quick ? 1 : simulator->blend;
    simulator->evaluated += is_quick;
    simulator->share_left -= share;
    add_values(simulator, share);
}

static void let_the_game_play_on(po_simulator *simulator, po_rng *rng)
{
    const po_game *game = simulator->game;
    double values[PO_MAX_PLAYERS];
    game->rollout(simulator->state, &simulator->how, rng, simulator->values);
    for (int seat = 0; seat < simulator->players; seat++) {
        values[seat] = simulator->values[seat];
        if (!isfinite(values[seat])) simulator->effort->fault = "rollout";
    }
    if (game->objective.ranks && game->turn(simulator->state) == PO_OVER)
        po_value_scores(game, simulator->players, simulator->state, values);
    else if (game->objective.ranks)
        po_rank_prospects(game, simulator->players, values);
    if (!simulator->normaliser.is_fixed || game->objective.ranks)
        po_normaliser_read(&simulator->normaliser, simulator->players, values, simulator->values);
}

bool po_roll_out(po_simulator *simulator, po_rng *rng)
{
    if (!simulator->is_rolling) return true;
    if (simulator->game->rollout && !simulator->picks_by_value && simulator->turn != PO_OVER) {
        let_the_game_play_on(simulator, rng);
    } else {
        if (simulator->blend > 0 && simulator->share_left == 1 && simulator->turn != PO_OVER) evaluate_first(simulator);
        if (simulator->share_left > 0) {
            if (!play_on(simulator, rng)) return false;
            shorten_if_endless(simulator);
            add_values(simulator, simulator->share_left);
        }
    }
    simulator->is_rolling = false;
    return !simulator->effort->fault;
}
