/* UCT (Kocsis and Szepesvári, 2006). Each iteration samples a state from the view, and draws its own chance. */
#include <math.h>
#include <stdlib.h>

#include "core/game.h"
#include "core/stats.h"
#include "search/bound.h"
#include "search/rollout.h"
#include "search/selection.h"

enum {
    MAX_PATH = 256,      /* merged states can form loops, so a descent needs a limit */
    KEPT_DECISIONS = 16, /* a kept tree has room for about this many decisions' worth of nodes */
};

typedef struct Uct {
    po_roller roller;
    po_tree tree;
    po_node_id root;
    po_rng rng;
    float exploration;
    double widen;
    bool merges, keeps_tree;
    float *priors;
    po_tally *root_tallies; /* of this decision's samples, in double precision and with their spread */
} Uct;

typedef struct PathStep {
    po_position *position;
    po_edge *edge;
    int seat;
    float reward;
} PathStep;

static void destroy(void *search)
{
    Uct *uct = search;
    po_roller_free(&uct->roller);
    po_tree_free(&uct->tree);
    free(uct->priors);
    free(uct->root_tallies);
    free(uct);
}

static void *create(const po_search_spec *spec)
{
    Uct *uct = calloc(1, sizeof *uct);
    if (!uct) return NULL;
    size_t max_moves = (size_t)spec->game->max_moves;
    uct->exploration = po_scaled_setting(spec, "c");
    uct->widen = po_setting(spec->settings, "widen");
    uct->merges = spec->game->key && po_setting(spec->settings, "merge") != 0;
    uct->keeps_tree = spec->keeps_tree && po_setting(spec->settings, "reuse") != 0;
    uct->priors = calloc(max_moves, sizeof *uct->priors);
    uct->root_tallies = calloc(max_moves, sizeof *uct->root_tallies);

    uint64_t positions = (spec->iterations + 1ULL) * (uct->keeps_tree ? KEPT_DECISIONS : 1);
    if (po_roller_init(&uct->roller, spec) && uct->priors && uct->root_tallies &&
        po_tree_init(&uct->tree, positions * (max_moves + 1), spec->memory, uct->merges)) {
        po_tree_clear(&uct->tree);
        return uct;
    }
    destroy(uct);
    return NULL;
}

static void sort_by_prior(const Uct *uct, const po_state *state, int count)
{
    po_move *moves = uct->roller.moves;
    float *priors = uct->priors;
    uct->roller.game->priors(state, moves, count, priors);
    for (int i = 1; i < count; i++) {
        po_move move = moves[i];
        float prior = priors[i];
        int slot = i;
        for (; slot > 0 && priors[slot - 1] < prior; slot--) {
            moves[slot] = moves[slot - 1];
            priors[slot] = priors[slot - 1];
        }
        moves[slot] = move;
        priors[slot] = prior;
    }
}

static po_node_id expand(Uct *uct, const po_state *state, po_edge *parent, uint64_t label)
{
    const po_roller *roller = &uct->roller;
    int count = state == roller->root ? po_roller_first_moves(roller) : roller->game->moves(state, roller->moves);
    if (uct->roller.game->priors) sort_by_prior(uct, state, count);
    return po_tree_add(&uct->tree, parent, label, uct->roller.moves, count);
}

static void begin(void *search, const po_view *view, po_rng rng)
{
    Uct *uct = search;
    const po_game *game = uct->roller.game;
    uct->rng = rng;
    po_roller_begin(&uct->roller, view, &uct->rng);
    memset(uct->root_tallies, 0, (size_t)game->max_moves * sizeof *uct->root_tallies);

    uint64_t label = uct->merges ? game->key(uct->roller.root) : 0;
    if (uct->merges) uct->root = po_tree_find(&uct->tree, NULL, label);
    if (uct->keeps_tree && uct->root) {
        uct->root = po_tree_keep(&uct->tree, uct->root);
    } else {
        po_edge above_root = {0};
        po_tree_clear(&uct->tree);
        uct->root = expand(uct, uct->roller.root, &above_root, label);
    }
}

static po_edge *try_new_move(Uct *uct, po_node_id id)
{
    po_position *position = po_tree_position(&uct->tree, id);
    int index = position->tried++;
    po_edge *edge = po_tree_edge(&uct->tree, id, index);
    if (uct->roller.game->priors) return edge;

    int picked = index + (int)po_rng_below(&uct->rng, (uint32_t)(position->count - index));
    po_edge *other = po_tree_edge(&uct->tree, id, picked);
    po_move move = other->move;
    other->move = edge->move;
    edge->move = move;
    return edge;
}

static po_edge *select_edge(Uct *uct, po_node_id id)
{
    const po_position *position = po_tree_position(&uct->tree, id);
    if (position->tried < position->count && po_may_widen(uct->widen, position->tried, position->visits))
        return try_new_move(uct, id);

    float reach = uct->exploration * sqrtf(po_quick_log(position->visits + !position->visits));
    return po_tree_edge(&uct->tree, id, po_highest_bound(&uct->tree, id, position->tried, reach));
}

/* The position that the state has reached, or 0 where the tree ends. Most moves are visited only once, so a position
 * gets its nodes on the second visit. */
static po_node_id follow(Uct *uct, po_edge *edge, po_step step)
{
    uint64_t label = uct->merges ? uct->roller.game->key(uct->roller.state) : step.observed;
    po_node_id id = po_tree_find(&uct->tree, edge, label);
    if (!id && edge->visits) id = expand(uct, uct->roller.state, edge, label);
    if (id && uct->merges) edge->child = id;
    return id;
}

static void back_up(const PathStep *path, int length, float *values)
{
    while (length--) {
        const PathStep *step = &path[length];
        po_edge *edge = step->edge;
        values[step->seat] += step->reward;
        po_add_visit(&edge->visits, &edge->mean, &edge->doubt, values[step->seat]);
        step->position->visits++;
    }
}

static void iterate(Uct *uct)
{
    const po_roller *roller = &uct->roller;
    const po_game *game = roller->game;
    PathStep path[MAX_PATH];
    int length = 0, seat = roller->seat;
    po_node_id id = uct->root;

    po_sample(game, roller->view, roller->state, &uct->rng);
    do {
        po_edge *edge = select_edge(uct, id);
        po_step step = game->apply(roller->state, edge->move, &uct->rng);
        int next_seat = game->turn(roller->state);
        path[length++] =
            (PathStep){po_tree_position(&uct->tree, id), edge, seat, po_roller_reward(roller, step, next_seat)};
        seat = next_seat;
        id = seat == PO_OVER || length == MAX_PATH || po_roller_at_horizon(roller) ? 0 : follow(uct, edge, step);
    } while (id);

    float values[PO_MAX_PLAYERS];
    po_roll_out(roller, seat, &uct->rng, values);
    back_up(path, length, values);
    po_tally_add(&uct->root_tallies[path[0].edge - po_tree_edge(&uct->tree, uct->root, 0)], values[roller->seat]);
}

static uint32_t run(void *search, uint32_t iterations)
{
    for (uint32_t i = 0; i < iterations; i++) iterate(search);
    return iterations;
}

static int candidates(void *search, po_candidate *list)
{
    const Uct *uct = search;
    int count = po_tree_position(&uct->tree, uct->root)->count;
    for (int i = 0; i < count; i++) {
        const po_edge *edge = po_tree_edge(&uct->tree, uct->root, i);
        const po_tally *tally = &uct->root_tallies[i];
        bool has_older_visits = edge->visits > tally->samples;
        list[i] = (po_candidate){edge->move, edge->visits, has_older_visits ? edge->mean : po_tally_mean(tally),
                                 po_tally_error(tally)};
    }
    return count;
}

static void sketch(void *search, po_sketch *out)
{
    const Uct *uct = search;
    po_tree_sketch(&uct->tree, uct->root, out);
}

/* Where states merge there is nothing to follow: `begin` finds the new root by its key. */
static void advance(void *search, po_move move, po_step step)
{
    Uct *uct = search;
    po_node_id old_root = uct->root;
    if (!old_root || uct->merges) return;
    uct->root = 0;
    for (int i = 0; i < po_tree_position(&uct->tree, old_root)->tried; i++) {
        po_edge *edge = po_tree_edge(&uct->tree, old_root, i);
        if (edge->move == move) uct->root = po_tree_find(&uct->tree, edge, step.observed);
    }
}

static const po_option OPTIONS[] = {
    {"c", PO_OPTION_NUMBER, .initial = 1.4, .min = 0, .max = 100},
    {"widen", PO_OPTION_NUMBER, .initial = 0, .min = 0, .max = 1},
    {"merge", PO_OPTION_BOOL, .initial = true},
    {"reuse", PO_OPTION_BOOL, .initial = true},
    PO_ROLLOUT_OPTIONS,
    {0},
};

const po_algorithm po_uct = {
    .options = OPTIONS,
    .defaults = "iterations=10000",
    .is_sampling = true,
    .create = create,
    .destroy = destroy,
    .begin = begin,
    .run = run,
    .candidates = candidates,
    .sketch = sketch,
    .advance = advance,
};
