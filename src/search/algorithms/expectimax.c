/*
 * Expectimax: every player picks what is best for them, and chance is averaged over. It looks one move deeper at a
 * time, and answers from the deepest pass that it has finished. The recursion is a stack of frames, so it can pause.
 * An iteration is one position reached.
 */
#include <math.h>
#include <stdlib.h>

#include "core/aim.h"
#include "core/game.h"
#include "playout/algorithm.h"

enum { MAX_DEPTH = 16, MAX_SEEN = 1 << 16 };

typedef struct Values {
    float of[PO_MAX_PLAYERS];
} Values;

static Values values_of(const po_game *game, int players, const po_state *state, bool is_over)
{
    double exact[PO_MAX_PLAYERS] = {0};
    Values values;
    (is_over ? po_value_scores : po_value_prospects)(game, players, state, exact);
    for (int seat = 0; seat < PO_COUNT(values.of); seat++) values.of[seat] = (float)exact[seat];
    return values;
}

/* A position whose moves are being weighed. */
typedef struct Frame {
    po_state *state;
    po_move *moves;
    float *chances;
    uint64_t key;
    int seat, count, move; /* `move` is the one being weighed */
    int outcomes, outcome; /* likewise, of that move */
    Values sum, best;
} Frame;

/* A position already weighed. Its key takes in the depth and the decision, so the table never needs clearing. */
typedef struct Seen {
    uint64_t key;
    Values values;
} Seen;

typedef struct Options {
    int depth;
} Options;

static const po_option OPTIONS[] = {
    {"depth", PO_OPTION_INT, .initial = MAX_DEPTH, .min = 1, .max = MAX_DEPTH, PO_INTO(Options, depth)},
    {0},
};

typedef struct Expectimax {
    const po_game *game;
    const po_only *only;
    po_effort *effort;
    int players, max_depth;
    Frame frames[MAX_DEPTH + 1];
    int top, depth; /* of the present pass */
    po_candidate *finished, *pending;
    Seen *seen;
    uint32_t seen_count, budget, done, last_pass, pass;
    uint64_t salt;
    bool was_cut_short, is_done;
} Expectimax;

static void destroy(void *search)
{
    Expectimax *max = search;
    for (Frame *frame = max->frames; frame <= max->frames + max->max_depth; frame++) {
        po_discard(max->game, frame->state);
        free(frame->moves);
        free(frame->chances);
    }
    free(max->finished);
    free(max->pending);
    free(max->seen);
    free(max);
}

static void *create(const po_search_spec *spec)
{
    const po_game *game = spec->game;
    Expectimax *max = calloc(1, sizeof *max);
    if (!max) return NULL;
    Options options;
    po_settings_fill(spec->settings, OPTIONS, &options);
    *max = (Expectimax){.game = game,
                        .only = spec->only,
                        .effort = spec->effort,
                        .players = spec->players,
                        .max_depth = options.depth,
                        .budget = spec->iterations,
                        .seen_count = 1};
    while (max->seen_count < MAX_SEEN && max->seen_count < max->budget / 8 &&
           2 * max->seen_count * sizeof(Seen) < spec->memory)
        max->seen_count *= 2;
    max->seen = calloc(max->seen_count, sizeof *max->seen);
    max->finished = calloc((size_t)game->max_moves, sizeof(po_candidate));
    max->pending = calloc((size_t)game->max_moves, sizeof(po_candidate));
    bool is_whole = max->seen && max->finished && max->pending;
    for (Frame *frame = max->frames; frame <= max->frames + max->max_depth; frame++) {
        frame->state = po_state_new(game);
        frame->moves = calloc((size_t)game->max_moves, sizeof *frame->moves);
        frame->chances = calloc((size_t)game->max_outcomes + 1, sizeof *frame->chances);
        is_whole &= frame->state && frame->moves && frame->chances;
    }
    if (is_whole) return max;
    destroy(max);
    return NULL;
}

static void begin_move(const Expectimax *max, Frame *frame)
{
    bool is_last = frame == &max->frames[max->depth - 1];
    frame->sum = (Values){0};
    frame->outcome = 0;
    frame->outcomes = 1;
    frame->chances[0] = 1;
    if (!is_last || !max->game->evaluates_before_chance)
        frame->outcomes = max->game->outcomes(frame->state, frame->moves[frame->move], frame->chances);
}

static void open_frame(const Expectimax *max, Frame *frame, int seat)
{
    frame->seat = seat;
    frame->count = frame == max->frames ? po_root_moves(max->only, max->game, frame->state, frame->moves)
                                        : max->game->moves(frame->state, frame->moves);
    frame->move = 0;
    begin_move(max, frame);
}

static void begin_pass(Expectimax *max)
{
    max->depth++;
    max->top = 0;
    max->last_pass = max->pass;
    max->pass = 0;
    max->was_cut_short = false;
    open_frame(max, max->frames, max->game->turn(max->frames->state));
    for (int i = 0; i < max->frames->count; i++) max->pending[i] = (po_candidate){max->frames->moves[i], 0, NAN, NAN};
}

/* A pass that the budget would cut off is not begun. Each is expected to grow as the last one did. */
static void end_pass(Expectimax *max)
{
    memcpy(max->finished, max->pending, (size_t)max->frames->count * sizeof(po_candidate));
    double next_pass = max->last_pass ? (double)max->pass * max->pass / max->last_pass : 0;
    max->is_done = !max->was_cut_short || max->depth == max->max_depth || max->done + next_pass > max->budget;
    if (!max->is_done) begin_pass(max);
}

static Seen *seen_at(const Expectimax *max, uint64_t key)
{
    return &max->seen[key & (max->seen_count - 1)];
}

/* Counts in what the top frame's present outcome is worth, and goes on to the next, closing frames that are done. */
static void back_up(Expectimax *max, Values values)
{
    for (;; max->top--) {
        Frame *frame = &max->frames[max->top];
        for (int i = 0; i < PO_MAX_PLAYERS; i++) frame->sum.of[i] += frame->chances[frame->outcome] * values.of[i];
        if (++frame->outcome < frame->outcomes) return;

        if (max->top == 0) max->pending[frame->move].value = frame->sum.of[frame->seat];
        if (frame->move == 0 || frame->sum.of[frame->seat] > frame->best.of[frame->seat]) frame->best = frame->sum;
        if (++frame->move < frame->count) {
            begin_move(max, frame);
            return;
        }
        if (max->top == 0) {
            end_pass(max);
            return;
        }
        values = frame->best;
        *seen_at(max, frame->key) = (Seen){frame->key, values};
    }
}

static void reach_position(Expectimax *max)
{
    const po_game *game = max->game;
    Frame *frame = &max->frames[max->top], *next = frame + 1;
    max->done++;
    max->pass++;
    max->effort->steps++;
    max->pending[max->frames->move].visits++;
    po_state_copy(game, next->state, frame->state);
    game->apply_outcome(next->state, frame->moves[frame->move], frame->outcome);

    int seat = game->turn(next->state), depth_left = max->depth - 1 - max->top;
    Values values = {0};
    if (seat == PO_OVER) {
        values = values_of(game, max->players, next->state, true);
    } else if (depth_left == 0) {
        values = values_of(game, max->players, next->state, false);
        max->was_cut_short = true;
    } else {
        next->key = game->key ? po_mix(game->key(next->state) + max->salt + (uint64_t)depth_left) : 0;
        if (!game->key || seen_at(max, next->key)->key != next->key) {
            open_frame(max, next, seat);
            max->top++;
            return;
        }
        values = seen_at(max, next->key)->values;
        max->was_cut_short = true;
    }
    for (int i = 0; i < max->players; i++)
        if (!isfinite(values.of[i]) && !max->effort->fault)
            max->effort->fault = seat == PO_OVER ? "scores" : "evaluate";
    back_up(max, values);
}

/* The first pass is made at once, so that there is always an answer. */
static void begin(void *search, const po_view *view, po_rng rng)
{
    Expectimax *max = search;
    po_sample(max->game, view, max->frames->state, &rng);
    max->salt = po_rng_next(&rng);
    max->depth = 0;
    max->done = max->pass = 0;
    max->is_done = false;
    for (begin_pass(max); max->depth == 1 && !max->is_done;) reach_position(max);
}

static uint32_t run(void *search, uint32_t iterations)
{
    Expectimax *max = search;
    uint32_t done = 0;
    for (; done < iterations && !max->is_done && !po_must_pause(max->effort); done++) reach_position(max);
    return done;
}

static int candidates(void *search, po_candidate *list)
{
    const Expectimax *max = search;
    memcpy(list, max->finished, (size_t)max->frames->count * sizeof *list);
    return max->frames->count;
}

static const char *lacks(const po_game *game)
{
    return game->outcomes && game->apply_outcome && game->evaluate ? NULL : "outcomes, apply_outcome and evaluate";
}

const po_algorithm po_expectimax = {
    .options = OPTIONS,
    .defaults = "iterations=20000,select=mean",
    .is_sampling = true,
    .is_exact = true,
    .lacks = lacks,
    .create = create,
    .destroy = destroy,
    .begin = begin,
    .run = run,
    .candidates = candidates,
};
