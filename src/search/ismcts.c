/*
 * Information-set MCTS (Cowling, Powley and Whitehouse, 2012). One tree holds everyone's moves. Each iteration samples
 * what is hidden, and chooses only among the moves that are legal in that sample. So a move is weighed against the
 * times that it was available, not against its parent's visits.
 */
#include <math.h>
#include <stdlib.h>

#include "core/game.h"
#include "core/stats.h"
#include "search/bound.h"
#include "search/rollout.h"

enum { MAX_PATH = 256, ROOT = 1, NODES_PER_ITERATION = 16 };

typedef uint32_t NodeId; /* 0 is no node */

/* As a node's `available`, it marks one that is an outcome of chance. */
static const uint32_t OUTCOME = UINT32_MAX;

typedef struct Node {
    po_move move;
    float mean, doubt; /* doubt is 1 / sqrt(visits) */
    uint32_t visits, available;
    NodeId parent, next; /* the next in its bucket */
    NodeId child, sibling;
} Node;

typedef struct Ismcts {
    po_roller roller;
    Node *nodes;
    NodeId *buckets; /* A position can gather hundreds of others' moves, so a child is found by its hash. */
    uint32_t used, capacity, bucket_count;
    int root_count; /* the root's children are the nodes just after it */
    po_tally *root_tallies;
    float *root_priors, *priors;
    float usual[PO_MAX_PLAYERS]; /* each player's mean over all iterations */
    po_rng rng;
    uint64_t sample_seed;
    float exploration, prior_weight;
    double trust; /* how often another player simply follows the game's policy */
    uint32_t per_sample, done;
} Ismcts;

static void destroy(void *search)
{
    Ismcts *ismcts = search;
    po_roller_free(&ismcts->roller);
    free(ismcts->nodes);
    free(ismcts->buckets);
    free(ismcts->root_tallies);
    free(ismcts->root_priors);
    free(ismcts->priors);
    free(ismcts);
}

static void *create(const po_search_spec *spec)
{
    _Static_assert(sizeof(Node) == 40, "a node is the same size in every build");
    Ismcts *ismcts = calloc(1, sizeof *ismcts);
    if (!ismcts) return NULL;
    uint64_t wanted = (uint64_t)spec->iterations * NODES_PER_ITERATION + (uint64_t)spec->game->max_moves + ROOT + 1;
    size_t fitting = spec->memory / (sizeof(Node) + sizeof(NodeId));
    ismcts->capacity = (uint32_t)(wanted < fitting ? wanted : fitting);
    for (ismcts->bucket_count = 1; 2 * ismcts->bucket_count <= ismcts->capacity;) ismcts->bucket_count *= 2;
    ismcts->buckets = calloc(ismcts->bucket_count, sizeof *ismcts->buckets);
    ismcts->nodes = malloc(ismcts->capacity * sizeof(Node));
    ismcts->root_tallies = calloc((size_t)spec->game->max_moves, sizeof *ismcts->root_tallies);
    ismcts->root_priors = calloc((size_t)spec->game->max_moves, sizeof(float));
    ismcts->priors = calloc((size_t)spec->game->max_moves, sizeof(float));
    ismcts->prior_weight = spec->game->priors ? po_scaled_setting(spec, "prior") : 0;
    ismcts->exploration = po_scaled_setting(spec, "c");
    ismcts->trust = spec->game->policy ? po_setting(spec->settings, "trust") : 0;
    ismcts->per_sample = (uint32_t)po_setting(spec->settings, "perSample");
    if (po_roller_init(&ismcts->roller, spec) && ismcts->nodes && ismcts->buckets && ismcts->root_tallies &&
        ismcts->root_priors && ismcts->priors)
        return ismcts;
    destroy(ismcts);
    return NULL;
}

static NodeId *bucket_of(const Ismcts *ismcts, NodeId parent, po_move move)
{
    return &ismcts->buckets[po_mix(move + parent * 0x9E3779B97F4A7C15ULL) & (ismcts->bucket_count - 1)];
}

static void empty_buckets(Ismcts *ismcts)
{
    for (NodeId id = ROOT + 1 + (uint32_t)ismcts->root_count; id < ismcts->used; id++)
        *bucket_of(ismcts, ismcts->nodes[id].parent, ismcts->nodes[id].move) = 0;
}

/* Leaves just the root and its moves, with no visits. */
static void clear_below_root(Ismcts *ismcts)
{
    ismcts->used = ROOT + 1 + (uint32_t)ismcts->root_count;
    ismcts->nodes[ROOT] = (Node){.visits = 1, .child = ROOT + 1};
    for (NodeId id = ROOT + 1; id < ismcts->used; id++)
        ismcts->nodes[id] = (Node){.move = ismcts->nodes[id].move, .sibling = id + 1 < ismcts->used ? id + 1 : 0};
}

/* Gives each of the roller's moves its share of the prior's weight. Where priors are not used, they stay at 0. */
static void weigh_moves(const Ismcts *ismcts, const po_state *state, int count, float *priors)
{
    if (ismcts->prior_weight == 0 || count == 1) return;
    ismcts->roller.game->priors(state, ismcts->roller.moves, count, priors);
    float total = 0;
    for (int i = 0; i < count; i++) total += priors[i];
    for (int i = 0; i < count; i++) priors[i] *= total > 0 ? ismcts->prior_weight / total : 0;
}

static void begin(void *search, const po_view *view, po_rng rng)
{
    Ismcts *ismcts = search;
    po_roller *roller = &ismcts->roller;
    ismcts->rng = rng;
    ismcts->done = 0;
    empty_buckets(ismcts);
    memset(ismcts->usual, 0, sizeof ismcts->usual);
    po_roller_begin(roller, view, &ismcts->rng);
    ismcts->root_count = po_roller_first_moves(roller);
    po_rng_shuffle(&ismcts->rng, roller->moves, (size_t)ismcts->root_count, sizeof *roller->moves);
    for (int i = 0; i < ismcts->root_count; i++) {
        ismcts->nodes[ROOT + 1 + i].move = roller->moves[i];
        ismcts->root_tallies[i] = (po_tally){0};
    }
    weigh_moves(ismcts, roller->root, ismcts->root_count, ismcts->root_priors);
    ismcts->sample_seed = po_rng_next(&ismcts->rng);
    clear_below_root(ismcts);
}

/* The child for a move, which is added if need be, or 0 if the tree is full. */
static NodeId child_for(Ismcts *ismcts, NodeId parent, po_move move)
{
    Node *nodes = ismcts->nodes;
    NodeId *bucket = bucket_of(ismcts, parent, move);
    for (NodeId id = *bucket; id; id = nodes[id].next)
        if (nodes[id].move == move && nodes[id].parent == parent) return id;
    if (ismcts->used == ismcts->capacity) return 0;
    nodes[ismcts->used] = (Node){.move = move, .parent = parent, .next = *bucket, .sibling = nodes[parent].child};
    return *bucket = nodes[parent].child = ismcts->used++;
}

/* Where chance is seen, a node for each outcome stands between a move and the moves after it. */
static NodeId outcome_for(Ismcts *ismcts, NodeId parent, uint32_t observed)
{
    NodeId id = child_for(ismcts, parent, ~(po_move)observed);
    if (!id) return 0;
    ismcts->nodes[id].visits++;
    ismcts->nodes[id].available = OUTCOME;
    return id;
}

typedef struct Choice {
    NodeId best;
    float highest;
} Choice;

/* Takes note that the move is available, and keeps it if its bound is the highest yet. */
static void consider(Ismcts *ismcts, NodeId id, float prior, float usual, Choice *choice)
{
    const float first_of_all = 1e30F;
    Node *node = &ismcts->nodes[id];
    float reach = ismcts->exploration * sqrtf(po_quick_log(++node->available)) + prior, bound;
    if (node->visits)
        bound = node->mean + reach * node->doubt;
    else
        bound = isnan(usual) ? first_of_all * (1 + (float)po_rng_unit(&ismcts->rng)) : usual + reach;
    if (bound > choice->highest || !choice->best) *choice = (Choice){id, bound};
}

static NodeId select_first(Ismcts *ismcts)
{
    Choice choice = {0, -INFINITY};
    for (int i = 0; i < ismcts->root_count; i++)
        consider(ismcts, ROOT + 1 + (NodeId)i, ismcts->root_priors[i], NAN, &choice);
    return choice.best;
}

/* 0 where the tree ends. With priors to go by, an untried move waits its turn, and counts as an ordinary one till then.
 */
static NodeId select_child(Ismcts *ismcts, NodeId parent, int seat)
{
    const po_roller *roller = &ismcts->roller;
    if (seat != roller->seat && po_rng_unit(&ismcts->rng) < ismcts->trust)
        return child_for(ismcts, parent, roller->game->policy(roller->state, &ismcts->rng));

    int count = roller->game->moves(roller->state, roller->moves);
    weigh_moves(ismcts, roller->state, count, ismcts->priors);
    float usual = ismcts->prior_weight > 0 ? ismcts->usual[seat] : NAN;
    Choice choice = {0, -INFINITY};
    for (int i = 0; i < count; i++) {
        NodeId id = child_for(ismcts, parent, roller->moves[i]);
        if (!id) return 0;
        consider(ismcts, id, ismcts->priors[i], usual, &choice);
    }
    return choice.best;
}

/*
 * Gives the first move. Every first move meets the same samples in the same order, so that their differences show
 * sooner. With `per_sample` above 1, each sample is instead searched by itself, in a tree of its own.
 */
static NodeId sample(Ismcts *ismcts)
{
    bool is_searched_alone = ismcts->per_sample > 1;
    if (is_searched_alone && ismcts->done % ismcts->per_sample == 0) {
        empty_buckets(ismcts);
        clear_below_root(ismcts);
    }
    NodeId first = select_first(ismcts);
    uint32_t number = is_searched_alone ? ismcts->done++ / ismcts->per_sample : ismcts->nodes[first].visits;
    po_rng rng = {po_mix(ismcts->sample_seed + number)};
    po_sample(ismcts->roller.game, ismcts->roller.view, ismcts->roller.state, &rng);
    return first;
}

static void iterate(Ismcts *ismcts)
{
    const po_roller *roller = &ismcts->roller;
    struct {
        NodeId id;
        int seat;
        float reward;
    } path[MAX_PATH];
    int length = 0, seat = roller->seat;

    NodeId first = sample(ismcts);
    for (NodeId id = first; id;) {
        po_step step = roller->game->apply(roller->state, ismcts->nodes[id].move, &ismcts->rng);
        path[length].id = id;
        path[length].seat = seat;
        seat = roller->game->turn(roller->state);
        path[length++].reward = po_roller_reward(roller, step, seat);
        bool is_leaf =
            !ismcts->nodes[id].visits || seat == PO_OVER || length == MAX_PATH || po_roller_at_horizon(roller);
        if (!is_leaf && step.observed) id = outcome_for(ismcts, id, step.observed);
        id = is_leaf || !id ? 0 : select_child(ismcts, id, seat);
    }

    float values[PO_MAX_PLAYERS];
    po_roll_out(roller, seat, &ismcts->rng, values);
    while (length--) {
        Node *node = &ismcts->nodes[path[length].id];
        values[path[length].seat] += path[length].reward;
        po_add_visit(&node->visits, &node->mean, &node->doubt, values[path[length].seat]);
    }
    float share = 1 / (float)(int32_t)ismcts->nodes[ROOT].visits++;
    for (int i = 0; i < roller->players; i++) ismcts->usual[i] += (values[i] - ismcts->usual[i]) * share;
    po_tally_add(&ismcts->root_tallies[first - ROOT - 1], values[roller->seat]);
}

static uint32_t run(void *search, uint32_t iterations)
{
    for (uint32_t i = 0; i < iterations; i++) iterate(search);
    return iterations;
}

static int candidates(void *search, po_candidate *list)
{
    const Ismcts *ismcts = search;
    for (int i = 0; i < ismcts->root_count; i++)
        list[i] = po_candidate_of(ismcts->nodes[ROOT + 1 + i].move, &ismcts->root_tallies[i]);
    return ismcts->root_count;
}

/* False if the sketch filled up. */
static bool sketch_children(const Node *nodes, NodeId parent, int depth, uint32_t min_visits, po_sketch *out)
{
    for (NodeId previous = 0; depth < out->max_depth;) {
        NodeId best = 0;
        for (NodeId id = nodes[parent].child; id; id = nodes[id].sibling) {
            bool is_later = !previous || nodes[id].visits < nodes[previous].visits ||
                            (nodes[id].visits == nodes[previous].visits && id > previous);
            bool is_better =
                !best || nodes[id].visits > nodes[best].visits || (nodes[id].visits == nodes[best].visits && id < best);
            if (is_later && is_better) best = id;
        }
        if (!best || nodes[best].visits < min_visits) break;
        bool is_move = nodes[best].available != OUTCOME;
        uint32_t observed = nodes[parent].available == OUTCOME ? (uint32_t)~nodes[parent].move : 0;
        if (is_move && !po_sketch_add(out, (po_sketch_node){nodes[best].move, depth, observed, nodes[best].visits,
                                                            nodes[best].mean}))
            return false;
        if (!sketch_children(nodes, best, depth + is_move, min_visits, out)) return false;
        previous = best;
    }
    return true;
}

static void sketch(void *search, po_sketch *out)
{
    for (uint32_t min_visits = 1; !sketch_children(((Ismcts *)search)->nodes, ROOT, 0, min_visits, out);
         min_visits *= 2)
        out->count = 0;
}

static const po_option OPTIONS[] = {
    {"c", PO_OPTION_NUMBER, .initial = 0.7, .min = 0, .max = 100},
    {"prior", PO_OPTION_NUMBER, .initial = 1, .min = 0, .max = 100},
    {"trust", PO_OPTION_NUMBER, .initial = 0, .min = 0, .max = 1},
    {"perSample", PO_OPTION_INT, .initial = 1, .min = 1, .max = 1e6},
    PO_ROLLOUT_OPTIONS,
    {0},
};

const po_algorithm po_ismcts = {
    .options = OPTIONS,
    .defaults = "iterations=10000",
    .is_sampling = true,
    .create = create,
    .destroy = destroy,
    .begin = begin,
    .run = run,
    .candidates = candidates,
    .sketch = sketch,
};
