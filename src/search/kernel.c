/*
 * Kernel-regression UCT (Yee, Lisý and Bowling, 2016), for continuous moves that are made with error.
 *
 * A move that is tried comes out as a delivery, a little off. Any move nearby could have come out that way too, so they
 * all learn from the result, each by how likely it was to. New moves are added beside the best. A delivery is exact, so
 * the position after it is always the same, and can have moves of its own.
 */
#include <math.h>
#include <stdlib.h>

#include "core/game.h"
#include "search/bound.h"
#include "search/rollout.h"

enum { MAX_PATH = 32, INNER_ARMS = 12, PROPOSALS = 6, FIRST_DELIVERIES = 8 };

/* A move that could explain a delivery less than this well learns nothing from it. */
static const float NEGLIGIBLE = 0.02F;
/* A proposal this like a move already there adds nothing. */
static const float REDUNDANT = 0.8F;

typedef uint32_t Id; /* 0 is nothing */

typedef struct Arm {
    po_move move;
    float weight, mean, squares; /* of all the results that it has learned from */
    uint32_t visits, deliveries;
    Id last; /* its deliveries form a ring, and are revisited in turn */
} Arm;

typedef struct Delivery {
    po_move move;
    float mean;
    float likelihood; /* for the move that was tried */
    uint32_t visits;
    Id next, position;
} Delivery;

/* Its arms are the nodes just after it. */
typedef struct Position {
    uint32_t visits;
    uint16_t tried, listed, room;
} Position;

typedef union Node {
    Position position;
    Arm arm;
    Delivery delivery;
} Node;

typedef struct Kernel {
    po_roller roller;
    Node *nodes;
    uint32_t used, capacity;
    Id root;
    po_rng rng;
    po_tally results; /* at the root; their spread sets the scale of exploration */
    float exploration, share;
    double widen, revisit;
} Kernel;

typedef struct PathStep {
    Id position;
    Arm *arm;
    Delivery *delivery;
    int seat;
} PathStep;

static void destroy(void *search)
{
    Kernel *kernel = search;
    po_roller_free(&kernel->roller);
    free(kernel->nodes);
    free(kernel);
}

static void *create(const po_search_spec *spec)
{
    _Static_assert(sizeof(Node) == 32, "a node is the same size in every build");
    Kernel *kernel = calloc(1, sizeof *kernel);
    if (!kernel) return NULL;
    uint64_t wanted = (uint64_t)spec->iterations * (INNER_ARMS + 2) + (uint64_t)spec->game->max_moves + 2;
    kernel->capacity = (uint32_t)(wanted < spec->memory / sizeof(Node) ? wanted : spec->memory / sizeof(Node));
    kernel->nodes = malloc(kernel->capacity * sizeof(Node));
    kernel->exploration = (float)po_setting(spec->settings, "c");
    kernel->share = (float)po_setting(spec->settings, "share");
    kernel->widen = po_setting(spec->settings, "widen");
    kernel->revisit = po_setting(spec->settings, "revisit");
    if (po_roller_init(&kernel->roller, spec) && kernel->nodes) return kernel;
    destroy(kernel);
    return NULL;
}

static Arm *arm_of(const Kernel *kernel, Id position, int index)
{
    return &kernel->nodes[position + 1 + (Id)index].arm;
}

/* 0 if the tree is full. */
static Id add_position(Kernel *kernel, const po_state *state, int room)
{
    if (kernel->used + 1 + (uint32_t)room > kernel->capacity) return 0;
    Id id = kernel->used;
    const po_roller *roller = &kernel->roller;
    int count = state == roller->root ? po_roller_first_moves(roller) : roller->game->moves(state, roller->moves);
    int listed = count < room ? count : room;
    kernel->used += 1 + (uint32_t)room;
    kernel->nodes[id].position = (Position){.listed = (uint16_t)listed, .room = (uint16_t)room};
    for (int i = 0; i < listed; i++) *arm_of(kernel, id, i) = (Arm){.move = kernel->roller.moves[i]};
    return id;
}

static void begin(void *search, const po_view *view, po_rng rng)
{
    Kernel *kernel = search;
    kernel->rng = rng;
    kernel->used = 1;
    kernel->results = (po_tally){0};
    po_roller_begin(&kernel->roller, view, &kernel->rng);
    kernel->root =
        add_position(kernel, kernel->roller.root, kernel->roller.focus->is_set ? 1 : kernel->roller.game->max_moves);
}

static void learn(Arm *arm, float value, float weight)
{
    float step = value - arm->mean;
    arm->weight += weight;
    arm->mean += step * weight / arm->weight;
    arm->squares += weight * step * (value - arm->mean);
}

/* The importance weight of another move's delivery, capped at 1 so that no single result can swamp the rest. */
static float shared_weight(const Kernel *kernel, const po_state *state, const Arm *arm, const Delivery *delivery)
{
    float ratio = kernel->roller.game->similarity(state, arm->move, delivery->move) / delivery->likelihood;
    return ratio < NEGLIGIBLE ? 0 : kernel->share * (ratio < 1 ? ratio : 1);
}

/* A new move starts with what the deliveries of its neighbours have shown. */
static void catch_up(const Kernel *kernel, Arm *arm, const Arm *first)
{
    const po_state *state = kernel->roller.root;
    for (const Arm *other = first; other < arm && kernel->share > 0; other++) {
        if (!other->last || kernel->roller.game->similarity(state, arm->move, other->move) < NEGLIGIBLE) continue;
        Id id = other->last;
        do {
            const Delivery *delivery = &kernel->nodes[id].delivery;
            float weight = shared_weight(kernel, state, arm, delivery) * (float)delivery->visits;
            if (weight > 0) learn(arm, delivery->mean, weight);
            id = delivery->next;
        } while (id != other->last);
    }
}

/* Of a few proposals near this move, the one that is least like those already there. NULL if even that is redundant. */
static Arm *add_neighbour(Kernel *kernel, const Arm *near)
{
    const po_roller *roller = &kernel->roller;
    Position *root = &kernel->nodes[kernel->root].position;
    Arm *arms = arm_of(kernel, kernel->root, 0), *added = &arms[root->tried];
    float least = REDUNDANT;
    for (int i = 0; i < PROPOSALS; i++) {
        po_move move = roller->game->propose(roller->root, near->move, &kernel->rng);
        float most = 0;
        for (const Arm *arm = arms; arm < added; arm++)
            most = fmaxf(most, roller->game->similarity(roller->root, move, arm->move));
        if (most >= least) continue;
        least = most;
        *added = (Arm){.move = move};
    }
    if (least == REDUNDANT) return NULL;
    root->tried++;
    catch_up(kernel, added, arms);
    return added;
}

static double variance_of_results(const Kernel *kernel)
{
    double mean = kernel->results.sum / kernel->results.samples;
    return fmax(kernel->results.squares / kernel->results.samples - mean * mean, 1e-14);
}

static Arm *highest_bound(const Kernel *kernel, Id id)
{
    const Position *position = &kernel->nodes[id].position;
    float reach =
        kernel->exploration * (float)sqrt(variance_of_results(kernel)) * sqrtf(po_quick_log(position->visits + 1));
    float highest = -INFINITY;
    Arm *best = arm_of(kernel, id, 0);
    for (Arm *arm = best, *end = arm + position->tried; arm < end; arm++) {
        float bound = arm->mean + reach / sqrtf(arm->weight);
        best = bound > highest ? arm : best;
        highest = bound > highest ? bound : highest;
    }
    return best;
}

/* The root tries all the game's moves, and then adds its own. Deeper positions take the game's in gradually. */
static Arm *select_arm(Kernel *kernel, Id id)
{
    Position *position = &kernel->nodes[id].position;
    bool is_root = id == kernel->root;
    if (position->tried < position->listed &&
        (is_root || po_may_widen(kernel->widen, position->tried, position->visits)))
        return arm_of(kernel, id, position->tried++);
    Arm *best = highest_bound(kernel, id);
    bool is_due = is_root && position->tried < position->room && position->visits % 8 == 0 &&
                  po_may_widen(kernel->widen, position->tried - position->listed + 1, position->visits);
    Arm *added = is_due && best->visits > 3 ? add_neighbour(kernel, best) : NULL;
    return added ? added : best;
}

/* A fresh delivery or, now and then, an old one to look further into. `spare` holds it if the tree is full. */
static Delivery *select_delivery(Kernel *kernel, Arm *arm, Delivery *spare)
{
    const po_roller *roller = &kernel->roller;
    if (kernel->revisit > 0 && arm->deliveries > FIRST_DELIVERIES &&
        arm->deliveries >= FIRST_DELIVERIES + po_pow(arm->visits, 1 - kernel->revisit)) {
        arm->last = kernel->nodes[arm->last].delivery.next;
        return &kernel->nodes[arm->last].delivery;
    }
    po_move move = roller->game->perturb(roller->state, arm->move, &kernel->rng);
    *spare = (Delivery){.move = move,
                        .likelihood = fmaxf(roller->game->similarity(roller->state, arm->move, move), NEGLIGIBLE)};
    if (kernel->used == kernel->capacity) return spare;
    Id id = kernel->used++, *before = arm->last ? &kernel->nodes[arm->last].delivery.next : &id;
    spare->next = *before;
    kernel->nodes[id].delivery = *spare;
    arm->last = *before = id;
    arm->deliveries++;
    return &kernel->nodes[id].delivery;
}

static void back_up(const Kernel *kernel, const PathStep *step, float value)
{
    Position *position = &kernel->nodes[step->position].position;
    position->visits++;
    step->arm->visits++;
    step->delivery->mean += (value - step->delivery->mean) / (float)++step->delivery->visits;
    for (Arm *arm = arm_of(kernel, step->position, 0), *end = arm + position->tried; arm < end; arm++) {
        float weight = arm == step->arm    ? 1
                       : kernel->share > 0 ? shared_weight(kernel, kernel->roller.root, arm, step->delivery)
                                           : 0;
        if (weight > 0) learn(arm, value, weight);
    }
}

static void iterate(Kernel *kernel)
{
    const po_roller *roller = &kernel->roller;
    PathStep path[MAX_PATH];
    Delivery spare;
    int length = 0, seat = roller->seat;
    po_state_copy(roller->game, roller->state, roller->root);
    for (Id id = kernel->root; id;) {
        Arm *arm = select_arm(kernel, id);
        Delivery *delivery = select_delivery(kernel, arm, &spare);
        path[length++] = (PathStep){id, arm, delivery, seat};
        roller->game->apply_exactly(roller->state, delivery->move);
        seat = roller->game->turn(roller->state);
        if (!delivery->visits || seat == PO_OVER || length == MAX_PATH || po_roller_at_horizon(roller)) break;
        if (!delivery->position) delivery->position = add_position(kernel, roller->state, INNER_ARMS);
        id = delivery->position;
    }
    float values[PO_MAX_PLAYERS];
    po_roll_out(roller, seat, &kernel->rng, values);
    for (int i = 0; i < length; i++) back_up(kernel, &path[i], values[path[i].seat]);
    po_tally_add(&kernel->results, values[roller->seat]);
}

static uint32_t run(void *search, uint32_t iterations)
{
    for (uint32_t i = 0; i < iterations; i++) iterate(search);
    return iterations;
}

/* A move's visits are the weight of all that it has learned from. Its error allows for one result unlike those so far.
 */
static int candidates(void *search, po_candidate *list)
{
    const Kernel *kernel = search;
    const Position *root = &kernel->nodes[kernel->root].position;
    int count = root->tried > root->listed ? root->tried : root->listed;
    for (int i = 0; i < count; i++) {
        const Arm *arm = arm_of(kernel, kernel->root, i);
        double weight = arm->weight,
               error = weight >= 2 ? sqrt(fmax(arm->squares, 0) + variance_of_results(kernel)) / weight : NAN;
        list[i] = (po_candidate){arm->move, (int64_t)(weight + 0.5), weight > 0 ? arm->mean : NAN, error};
    }
    return count;
}

static const po_option OPTIONS[] = {
    {"c", PO_OPTION_NUMBER, .initial = 0.8, .min = 0, .max = 100},
    {"share", PO_OPTION_NUMBER, .initial = 1, .min = 0, .max = 1},
    {"widen", PO_OPTION_NUMBER, .initial = 0.5, .min = 0, .max = 1},
    {"revisit", PO_OPTION_NUMBER, .initial = 0.3, .min = 0, .max = 1},
    PO_ROLLOUT_OPTIONS,
    {0},
};

const po_algorithm po_kernel = {
    .options = OPTIONS,
    .defaults = "iterations=1000,select=bound",
    .is_sampling = true,
    .create = create,
    .destroy = destroy,
    .begin = begin,
    .run = run,
    .candidates = candidates,
};
