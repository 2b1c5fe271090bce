#include "search/proof/exhaustive.h"

#include <stdlib.h>

#include "core/bytes.h"
#include "core/clock.h"
#include "core/script.h"
#include "playout/math.h"
#include "search/proof/proof.h"
#include "search/ranking.h"

enum {
    MOST_DEPTH = 256,
    STEPS_FOR_AN_ITERATION = 20, /* where a budget counts only those */
    BYTES_FOR_A_STEP = 256,      /* so that it stays well within a search's memory */
    STEPS_BETWEEN_LOOKS = 16,
    MOST_UPDATES = 1 << 22, /* of positions in a graph with loops */
    UNKNOWN = 0,            /* the position behind chance */
    ROOT = 1,
};

/* Shares of the budget: what it spends on any game, and on one that could fit if equal positions are common enough. */
static const double BLIND_SHARE = 1.0 / 1024, HOPEFUL_SHARE = 1.0 / 8, MOST_SAVED_BY_MERGING = 1000;
static const double LEAST_GROWTH = 1.7;

typedef struct Position {
    uint64_t identity;
    double floor; /* the value that the root's player can force, whatever the others do */
    uint32_t first_edge;
    uint16_t count, plies; /* of its moves, and until that floor is reached */
    int8_t seat;
    bool is_exact; /* its values are those of best play by all */
} Position;

typedef struct Edge {
    po_move move;
    uint64_t reached;
} Edge;

typedef struct Frame {
    po_state *state;
    uint32_t position;
    int next;
} Frame;

/* Only what is known of the first moves outlasts the search. */
typedef struct FirstMove {
    po_move move;
    Position reached;
    double value;
} FirstMove;

struct po_exhaustive {
    const po_game *game;
    int players, seat, top, most_depth;
    size_t memory;
    po_budget budget;
    int64_t steps;
    int first_line; /* the depth down to which the present line is the first */
    double earlier_steps[2], foreseen_steps;
    double standing; /* the player's value, were the game to stop at the root */
    bool has_fault, lacks_memory, has_loops;
    Frame frames[MOST_DEPTH + 1];
    po_move *moves;
    po_text description;
    po_text positions, values, edges,
        finished;                /* arrays that grow; the last lists each position after those below it */
    uint32_t *index, index_size; /* a hash table of positions */
    FirstMove *first_moves;
    int first_count;
};

static Position *position_at(const po_exhaustive *search, uint64_t id)
{
    return (Position *)(void *)search->positions.bytes + id;
}

static double *values_at(const po_exhaustive *search, uint64_t id)
{
    return (double *)(void *)search->values.bytes + id * (uint64_t)search->players;
}

static Edge *edges_of(const po_exhaustive *search, const Position *position)
{
    return (Edge *)(void *)search->edges.bytes + position->first_edge;
}

static uint32_t position_count(const po_exhaustive *search)
{
    return (uint32_t)(search->positions.length / sizeof(Position));
}

static void drop_graph(po_exhaustive *search)
{
    po_text *arrays[] = {&search->positions, &search->values, &search->edges, &search->finished, &search->description};
    for (int i = 0; i < PO_COUNT(arrays); i++) {
        search->lacks_memory |= arrays[i]->failed;
        po_text_free(arrays[i]);
    }
    for (Frame *frame = search->frames; frame <= search->frames + MOST_DEPTH && frame->state; frame++) {
        po_discard(search->game, frame->state);
        frame->state = NULL;
    }
    free(search->index);
    search->index = NULL;
    search->index_size = 0;
    search->top = -1;
}

po_exhaustive *po_exhaustive_new(const po_game *game, int players, size_t memory)
{
    po_exhaustive *search = calloc(1, sizeof *search);
    if (!search) return NULL;
    *search =
        (po_exhaustive){game, players, .memory = memory, .moves = calloc((size_t)game->max_moves, sizeof(po_move)),
                        .first_moves = calloc((size_t)game->max_moves, sizeof(FirstMove))};
    if (search->moves && search->first_moves) return search;
    po_exhaustive_free(search);
    return NULL;
}

void po_exhaustive_free(po_exhaustive *search)
{
    if (!search) return;
    drop_graph(search);
    free(search->moves);
    free(search->first_moves);
    free(search);
}

static uint32_t *slot_of(const po_exhaustive *search, uint64_t identity)
{
    uint32_t last = search->index_size - 1, slot = (uint32_t)po_mix(identity) & last;
    while (search->index[slot] && position_at(search, search->index[slot])->identity != identity)
        slot = (slot + 1) & last;
    return &search->index[slot];
}

/* Makes room for one more position, and a state below the top. False if memory has run out. */
static bool make_room(po_exhaustive *search)
{
    Frame *below = &search->frames[search->top + 1];
    if (!below->state) below->state = po_state_new(search->game);
    if (2 * position_count(search) >= search->index_size) {
        free(search->index);
        search->index_size = search->index_size ? 2 * search->index_size : 256;
        search->index = calloc(search->index_size, sizeof *search->index);
        for (uint32_t id = ROOT + 1; search->index && id < position_count(search); id++)
            if (position_at(search, id)->count) *slot_of(search, position_at(search, id)->identity) = id;
    }
    search->lacks_memory |= !below->state || !search->index;
    return !search->lacks_memory;
}

static uint32_t add_position(po_exhaustive *search, Position position, const double *values)
{
    uint32_t id = position_count(search);
    position.first_edge = (uint32_t)(search->edges.length / sizeof(Edge));
    po_text_add_bytes(&search->positions, &position, sizeof position);
    po_text_add_bytes(&search->values, values, (size_t)search->players * sizeof *values);
    for (int i = 0; i < position.count; i++) po_text_add_bytes(&search->edges, &(Edge){search->moves[i]}, sizeof(Edge));
    search->lacks_memory |= search->positions.failed || search->values.failed || search->edges.failed;
    return id;
}

/* Goes down to the state below the top, whose moves have been listed. */
static uint32_t open_position(po_exhaustive *search, uint64_t identity, int count)
{
    Frame *frame = &search->frames[++search->top];
    Position position = {identity, -HUGE_VAL, .count = (uint16_t)count,
                         .seat = (int8_t)search->game->turn(frame->state)};
    frame->next = 0;
    return frame->position = add_position(search, position, (double[PO_MAX_PLAYERS]){0});
}

void po_exhaustive_begin(po_exhaustive *search, const po_state *root, const po_only *only, po_budget budget)
{
    const po_game *game = search->game;
    double values[PO_MAX_PLAYERS] = {0};
    drop_graph(search);
    int64_t counted = (int64_t)budget.iterations * STEPS_FOR_AN_ITERATION;
    size_t affordable_depth = search->memory / 4 / po_bytes_of_state(game, root);
    search->budget = budget;
    if (counted < budget.steps) search->budget.steps = counted;
    search->most_depth = affordable_depth < MOST_DEPTH ? (int)affordable_depth : MOST_DEPTH;
    search->seat = game->turn(root);
    search->steps = search->first_count = 0;
    search->has_loops = false;
    search->first_line = MOST_DEPTH;
    search->earlier_steps[0] = search->earlier_steps[1] = 1;
    search->foreseen_steps = HUGE_VAL;
    add_position(search, (Position){.floor = -HUGE_VAL}, values);
    po_value_scores(game, search->players, root, values);
    search->standing = values[search->seat];
    if (!make_room(search)) return;
    po_state_copy(game, search->frames->state, root);
    open_position(search, 0, po_root_moves(only, game, root, search->moves));
}

/* Of the state below the top. */
static uint32_t find_or_add(po_exhaustive *search)
{
    const po_game *game = search->game;
    const po_state *state = search->frames[search->top + 1].state;
    if (game->turn(state) == PO_OVER) {
        double values[PO_MAX_PLAYERS];
        search->has_fault |= !po_value_scores(game, search->players, state, values);
        return add_position(search, (Position){.floor = values[search->seat], .is_exact = true}, values);
    }
    uint64_t identity = po_identity(game, state, &search->description);
    uint32_t *slot = slot_of(search, identity);
    for (int depth = 0; *slot && depth <= search->top; depth++)
        search->has_loops |= search->frames[depth].position == *slot;
    if (!*slot) *slot = open_position(search, identity, game->moves(state, search->moves));
    return *slot;
}

/*
 * Where move orders merge, a position costs only a few times as much as the one after it. Each time that the search
 * comes back up its first line, this carries that growth on to the root.
 */
static void note_growth(po_exhaustive *search)
{
    double steps = (double)search->steps, growth = sqrt(steps / search->earlier_steps[1]);
    search->earlier_steps[1] = search->earlier_steps[0];
    search->earlier_steps[0] = steps;
    search->first_line = search->top;
    search->foreseen_steps = steps * po_pow(fmax(growth, LEAST_GROWTH), search->top + 1);
}

static void take_step(po_exhaustive *search)
{
    Frame *frame = &search->frames[search->top];
    const Position *position = position_at(search, frame->position);
    if (frame->next == position->count) {
        po_text_add_bytes(&search->finished, &frame->position, sizeof frame->position);
        search->top--;
        return;
    }
    int index = frame->next++;
    if (index == 1 && search->top < search->first_line) note_growth(search);
    search->steps++;
    if (!make_room(search) ||
        !po_try_move(search->game, frame->state, edges_of(search, position)[index].move, frame[1].state, &(po_rng){0}))
        return;
    uint32_t reached = find_or_add(search);
    edges_of(search, position_at(search, frame->position))[index].reached = reached;
}

/* From how far along each position of the present line is, as if no positions were equal (after Knuth, 1975). */
static bool is_worth_going_on(const po_exhaustive *search, double ms)
{
    double done = 0, weight = 1;
    for (const Frame *frame = search->frames; frame <= search->frames + search->top; frame++) {
        weight /= position_at(search, frame->position)->count;
        done += weight * (frame->next - (frame < search->frames + search->top));
    }
    /* Where the clock is the budget, half is left for the trees. */
    bool is_timed = search->budget.iterations == PO_MAX_ITERATIONS && ms > 0;
    double spent = is_timed ? 2 * ms / search->budget.ms : (double)search->steps / (double)search->budget.steps;
    /* One quick first move says little of a game whose lines are as long as the present one. */
    double size = fmax(spent / fmax(done, weight), spent / (double)search->steps / weight / MOST_SAVED_BY_MERGING);
    if ((size_t)search->steps > search->memory / BYTES_FOR_A_STEP || ms >= search->budget.ms) return false;
    double foreseen = spent * search->foreseen_steps / (double)search->steps;
    if (spent < 1 && foreseen <= (spent < HOPEFUL_SHARE ? 4 : 1)) return true;
    return spent < BLIND_SHARE || size <= 1 || (spent < HOPEFUL_SHARE && size <= MOST_SAVED_BY_MERGING);
}

/* The others are taken to hold out as long as they can. */
static bool is_better_floor(const Position *reached, const Position *best, bool is_ours)
{
    if (reached->floor != best->floor) return is_ours == (reached->floor > best->floor);
    return is_ours == (reached->plies < best->plies);
}

/* Of moves that are alike to their player, the one that is worst for the root's. */
static bool is_better_for(const po_exhaustive *search, int seat, const double *values, const double *best)
{
    return values[seat] != best[seat] ? values[seat] > best[seat] : values[search->seat] < best[search->seat];
}

/* True if that changed its floor. */
static bool update(po_exhaustive *search, uint32_t id)
{
    Position *position = position_at(search, id), before = *position;
    const Edge *edges = edges_of(search, position);
    const Position *surest = position_at(search, edges->reached);
    const double *best = values_at(search, edges->reached);
    bool is_exact = true;
    for (const Edge *edge = edges; edge < edges + position->count; edge++) {
        const Position *reached = position_at(search, edge->reached);
        is_exact &= reached->is_exact;
        if (is_better_floor(reached, surest, position->seat == search->seat)) surest = reached;
        if (is_better_for(search, position->seat, values_at(search, edge->reached), best))
            best = values_at(search, edge->reached);
    }
    position->plies = (uint16_t)(isinf(surest->floor) ? 0 : surest->plies + 1);
    position->floor = surest->floor;
    position->is_exact = is_exact;
    memmove(values_at(search, id), best, (size_t)search->players * sizeof *best);
    return position->floor != before.floor || position->plies != before.plies;
}

static void solve(po_exhaustive *search)
{
    const uint32_t *order = (const uint32_t *)(void *)search->finished.bytes;
    size_t count = search->finished.length / sizeof *order, updates = 0;
    for (bool has_changed = true; has_changed && updates < MOST_UPDATES; updates += (size_t)search->steps) {
        has_changed = false;
        for (size_t i = 0; i < count; i++) has_changed |= update(search, order[i]) && search->has_loops;
    }
    const Position *root = position_at(search, ROOT);
    for (const Edge *edge = edges_of(search, root); search->first_count < root->count; edge++)
        search->first_moves[search->first_count++] = (FirstMove){edge->move, *position_at(search, edge->reached),
                                                                 values_at(search, edge->reached)[search->seat]};
}

bool po_exhaustive_run(po_exhaustive *search, double deadline, double start)
{
    bool goes_on = true;
    while (search->top >= 0) {
        int64_t before = search->steps;
        goes_on = goes_on && !search->has_fault && !search->lacks_memory && search->top < search->most_depth;
        if (!goes_on) break;
        take_step(search);
        if (search->steps == before || search->steps % STEPS_BETWEEN_LOOKS || search->lacks_memory) continue;
        double now = po_now();
        goes_on = is_worth_going_on(search, now - start);
        if (goes_on && now >= deadline) return false;
    }
    if (goes_on && search->finished.length && !search->finished.failed) solve(search);
    drop_graph(search);
    return true;
}

bool po_exhaustive_check(const po_exhaustive *search, po_error *error)
{
    if (search && search->has_fault) return po_fail_not_finite(error, search->game, "scores");
    return !search || !search->lacks_memory || po_fail_memory(error);
}

static const FirstMove *first_move(const po_exhaustive *search, po_move move)
{
    for (const FirstMove *first = search->first_moves; first < search->first_moves + search->first_count; first++)
        if (first->move == move) return first;
    return NULL;
}

/* Whether a sure value should be taken by the shortest way. One that only ends the game should not. */
static bool is_worth_hurrying(const po_exhaustive *search, double value)
{
    return search->players > 1 && search->game->unit == PO_WIN_CHANCE ? value >= 1 : value > search->standing;
}

void po_exhaustive_correct(const po_exhaustive *search, po_candidate *list, int count)
{
    if (!search || !search->first_count) return;
    const Position *surest = &search->first_moves->reached;
    double likeliest = -HUGE_VAL;
    for (po_candidate *each = list; each < list + count; each++) {
        const FirstMove *known = first_move(search, each->move);
        if (!known) continue;
        if (is_better_floor(&known->reached, surest, true)) surest = &known->reached;
        if (known->reached.is_exact) each->error = 0;
        if (known->reached.is_exact || !isinf(known->reached.floor))
            each->value = known->reached.is_exact ? known->value : fmax(each->value, known->reached.floor);
        if (known->reached.is_exact || each->visits >= PO_TRUSTED_VISITS)
            likeliest = fmax(likeliest, po_lower_bound(each));
    }
    /* Among three, best play rests on how the others break their ties, so a proven win still comes first. */
    uint8_t less_likely = search->players > 2 && search->game->unit == PO_WIN_CHANCE ? PO_SHUNNED : PO_OUTDONE;
    for (po_candidate *each = list; each < list + count; each++) {
        const FirstMove *known = first_move(search, each->move);
        if (!known) continue;
        bool is_slower = is_worth_hurrying(search, surest->floor) && !(each->value > surest->floor) &&
                         (known->reached.floor < surest->floor || known->reached.plies > surest->plies);
        /* A loop may be worth more than its rollouts, which stumble out of it, if the sure ending gains nothing. */
        bool is_measured = known->reached.is_exact || !search->has_loops || is_worth_hurrying(search, surest->floor);
        /* No lead makes up for the least risk to a win. */
        bool risks_win =
            search->game->objective.ranks && surest->floor >= 1 && known->reached.floor < 1 - PO_LEAD_WORTH;
        if (is_slower || risks_win || (is_measured && each->value < surest->floor))
            each->ruled_out |= PO_OUTDONE;
        else if (known->reached.is_exact && each->value < likeliest)
            each->ruled_out |= less_likely;
    }
}
