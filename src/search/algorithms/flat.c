/*
 * Flat Monte Carlo: rounds of one rollout for each move. Within a round all moves meet the same luck, so that their
 * differences show sooner.
 */
#include <stdlib.h>

#include "core/game.h"
#include "core/stats.h"
#include "search/rollout/rollout.h"

/* Errors from fewer rounds are too rough to drop a move by. */
enum { ROUNDS_BETWEEN_DROPS = 50 };

typedef struct Arm {
    po_move move;
    po_tally tally;
    bool is_dropped;
} Arm;

typedef struct Options {
    uint32_t rollouts;
    double drop;
} Options;

static const po_option OPTIONS[] = {
    {"rollouts", PO_OPTION_INT, .initial = 1000, .min = 1, .max = 1e7, PO_INTO(Options, rollouts)},
    {"drop", PO_OPTION_NUMBER, .max = 100, PO_INTO(Options, drop)},
    {0},
};

typedef struct Flat {
    po_simulator simulator;
    Arm *arms;
    int count;
    int next;       /* the arm to roll out next */
    float *chances; /* of a move's outcomes */
    uint32_t round, max_rounds, offset;
    double drop_errors;
    po_rng rng, round_rng, arm_rng;
    float first_reward; /* of the rollout under way */
} Flat;

static void destroy(void *search)
{
    Flat *flat = search;
    po_simulator_free(&flat->simulator);
    free(flat->arms);
    free(flat->chances);
    free(flat);
}

static void *create(const po_search_spec *spec)
{
    Flat *flat = calloc(1, sizeof *flat);
    if (!flat) return NULL;
    Options options;
    po_settings_fill(spec->settings, OPTIONS, &options);
    uint32_t trees = (uint32_t)spec->trees;
    flat->max_rounds = spec->iterations ? UINT32_MAX : (options.rollouts + trees - 1) / trees;
    flat->drop_errors = options.drop;
    flat->arms = calloc((size_t)spec->game->max_moves, sizeof *flat->arms);
    flat->chances = calloc((size_t)spec->game->max_outcomes + 1, sizeof *flat->chances);
    if (po_simulator_init(&flat->simulator, spec) && flat->arms && flat->chances) return flat;
    destroy(flat);
    return NULL;
}

static void begin(void *search, const po_view *view, po_rng rng)
{
    Flat *flat = search;
    flat->rng = rng;
    po_simulator_reset_scale(&flat->simulator);
    po_simulator_begin(&flat->simulator, view, &flat->rng);
    flat->count = po_simulator_root_moves(&flat->simulator);
    for (int i = 0; i < flat->count; i++) flat->arms[i] = (Arm){.move = flat->simulator.moves[i]};
    flat->next = 0;
    flat->round = 0;
    flat->round_rng = (po_rng){po_rng_next(&flat->rng)};
    flat->offset = (uint32_t)flat->round_rng.state;
}

/* Where chance can be listed, the rounds step through it by the golden ratio, so each outcome gets just its share. */
static po_step make_first_move(const Flat *flat, po_move move, po_rng *rng)
{
    const po_game *game = flat->simulator.game;
    if (!game->outcomes || !game->apply_outcome) return game->apply(flat->simulator.state, move, rng);
    int count = game->outcomes(flat->simulator.state, move, flat->chances), outcome = 0;
    float point = (float)((flat->round * 0x9E3779B9U + flat->offset) >> 8) * 0x1p-24F;
    for (; outcome < count - 1 && point >= flat->chances[outcome]; outcome++) point -= flat->chances[outcome];
    return game->apply_outcome(flat->simulator.state, move, outcome);
}

static void start_arm(Flat *flat, const Arm *arm)
{
    po_simulator *simulator = &flat->simulator;
    flat->arm_rng = flat->round_rng;
    po_sample(simulator->game, simulator->view, simulator->state, &flat->arm_rng);
    po_step step = make_first_move(flat, arm->move, &flat->arm_rng);
    int next_seat = simulator->game->turn(simulator->state);
    flat->first_reward = po_simulator_reward(simulator, step, next_seat);
    simulator->effort->steps++;
    po_start_rollout(simulator, next_seat);
}

/* False if the search must pause. */
static bool roll_out_arm(Flat *flat, Arm *arm)
{
    po_simulator *simulator = &flat->simulator;
    if (po_must_pause(simulator->effort)) return false;
    if (!simulator->is_rolling) start_arm(flat, arm);
    if (!po_roll_out(simulator, &flat->arm_rng)) return false;
    po_tally_add(&arm->tally, simulator->values[simulator->seat] + flat->first_reward);
    return true;
}

/* Drops the moves that trail the leader by `drop_errors` standard errors of the gap. Gives how many are left. */
static int drop_stragglers(const Flat *flat)
{
    const Arm *leader = NULL;
    for (const Arm *arm = flat->arms; arm < flat->arms + flat->count; arm++)
        if (!arm->is_dropped && (!leader || arm->tally.sum > leader->tally.sum)) leader = arm;

    int left = 0;
    for (Arm *arm = flat->arms; leader && arm < flat->arms + flat->count; arm++) {
        double gap = po_tally_mean(&leader->tally) - po_tally_mean(&arm->tally);
        double mine = po_tally_error(&arm->tally), leaders = po_tally_error(&leader->tally);
        if (gap > 0 && gap * gap > flat->drop_errors * flat->drop_errors * (mine * mine + leaders * leaders))
            arm->is_dropped = true;
        left += !arm->is_dropped;
    }
    return left;
}

/* False once one move is clearly the best. */
static bool end_round(Flat *flat)
{
    flat->round++;
    bool may_drop = flat->drop_errors > 0 && flat->count > 1 && flat->round % ROUNDS_BETWEEN_DROPS == 0;
    if (may_drop && drop_stragglers(flat) == 1) return false;
    flat->next = 0;
    flat->round_rng = (po_rng){po_rng_next(&flat->rng)};
    return true;
}

static uint32_t run(void *search, uint32_t iterations)
{
    Flat *flat = search;
    uint32_t done = 0;
    while (done < iterations && flat->round < flat->max_rounds && flat->next < flat->count) {
        Arm *arm = &flat->arms[flat->next];
        if (!arm->is_dropped && !roll_out_arm(flat, arm)) break;
        done += !arm->is_dropped;
        if (++flat->next == flat->count && !end_round(flat)) break;
    }
    return done;
}

static int candidates(void *search, po_candidate *list)
{
    const Flat *flat = search;
    for (int i = 0; i < flat->count; i++)
        list[i] = po_candidate_of(&flat->simulator, flat->arms[i].move, &flat->arms[i].tally);
    return flat->count;
}

const po_algorithm po_flat = {
    .options = OPTIONS,
    .defaults = "select=mean",
    .is_sampling = true,
    .rolls_out = true,
    .create = create,
    .destroy = destroy,
    .begin = begin,
    .run = run,
    .candidates = candidates,
};
