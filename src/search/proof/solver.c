#include "search/proof/solver.h"

#include <math.h>
#include <stdlib.h>

enum { LEAST_TABLE = 1 << 13, MOST_TABLE = 1 << 18, WORK_FOR_AN_ENTRY = 8 };

/* A position on the present line. */
typedef struct Frame {
    po_state *state;
    po_move *moves;
    int count, next;
    bool is_forcer;
    uint64_t question; /* stands for the state and the goal */
    po_answer so_far;  /* the answer if no move still to come settles it */
    po_move killer;    /* the last move to settle a position at this depth, which is tried first */
} Frame;

typedef struct Entry {
    uint64_t question;
    po_answer answer; /* with PO_NOT_YET, the plies are how deep it looked */
} Entry;

struct po_solver {
    const po_game *game;
    int players, max_depth;
    Frame *frames; /* the first has only the move asked about */
    po_move *moves;
    Entry *table; /* NULL where telling states apart would cost more than it saves */
    uint64_t last_entry, salt;
    po_text description;
    po_goal goal;
    int depth, top;
    uint8_t outcomes_seen[PO_MAX_PLAYERS];
    double scores[PO_MAX_PLAYERS][PO_WIN + 1];
};

void po_solver_free(po_solver *solver)
{
    if (!solver) return;
    for (int i = 0; solver->frames && i <= solver->max_depth; i++) po_discard(solver->game, solver->frames[i].state);
    po_text_free(&solver->description);
    free(solver->frames);
    free(solver->moves);
    free(solver->table);
    free(solver);
}

po_solver *po_solver_new(const po_game *game, int players, int max_depth, int work)
{
    po_solver *solver = calloc(1, sizeof *solver);
    if (!solver) return NULL;
    bool has_table = game->has_exact_key || players == 1;
    size_t entries = LEAST_TABLE;
    while (entries < MOST_TABLE && entries * WORK_FOR_AN_ENTRY < (size_t)work) entries *= 2;
    *solver = (po_solver){game,
                          players,
                          max_depth,
                          calloc((size_t)max_depth + 1, sizeof(Frame)),
                          malloc((size_t)max_depth * (size_t)game->max_moves * sizeof(po_move)),
                          has_table ? calloc(entries, sizeof(Entry)) : NULL,
                          entries - 1};
    bool is_whole = solver->frames && solver->moves && (solver->table || !has_table);
    for (int i = 0; is_whole && i <= max_depth; i++) {
        solver->frames[i] = (Frame){po_state_new(game), solver->moves + (size_t)i * (size_t)game->max_moves};
        is_whole = solver->frames[i].state;
    }
    if (is_whole) return solver;
    po_solver_free(solver);
    return NULL;
}

void po_solver_forget(po_solver *solver)
{
    solver->salt = po_mix(solver->salt + 1);
    memset(solver->outcomes_seen, 0, sizeof solver->outcomes_seen);
    for (int i = 0; i <= solver->max_depth; i++) solver->frames[i].killer = 0;
}

void po_solver_ask(po_solver *solver, const po_state *state, po_move move, po_goal goal, int depth)
{
    Frame *first = solver->frames;
    po_state_copy(solver->game, first->state, state);
    first->moves[0] = move;
    first->count = 1;
    first->next = 0;
    solver->goal = goal;
    solver->depth = depth;
    solver->top = 0;
}

static po_answer score_ending(po_solver *solver, const po_state *state, po_effort *effort)
{
    double scores[PO_MAX_PLAYERS];
    po_goal goal = solver->goal;
    po_ending ending;
    if (!po_value_ending(solver->game, solver->players, state, &ending, scores)) effort->fault = "scores";
    for (int seat = 0; seat < solver->players; seat++) {
        po_outcome outcome = ending.winners & po_seat(seat)  ? PO_WIN
                             : ending.losers & po_seat(seat) ? PO_LOSS
                                                             : PO_DRAW;
        solver->outcomes_seen[seat] |= (uint8_t)outcome;
        solver->scores[seat][outcome] = scores[seat];
    }
    bool falls_short = goal.winners & ~ending.winners || goal.losers & ~ending.losers || goal.capped & ending.winners ||
                       scores[goal.seat] < goal.least_value;
    return (po_answer){falls_short ? PO_NEVER : PO_CAN_FORCE};
}

static po_answer look_up(po_solver *solver, Frame *frame, int depth_left)
{
    if (!solver->table) return (po_answer){PO_UNANSWERED};
    frame->question = po_mix(po_identity(solver->game, frame->state, &solver->description)) ^ solver->salt ^
                      (uint64_t)(solver->goal.capped << 16 | solver->goal.seat << 8 | solver->goal.losers);
    const Entry *entry = &solver->table[frame->question & solver->last_entry];
    po_answer known = entry->answer;
    bool serves =
        known.kind == PO_CAN_FORCE ? known.plies <= depth_left : known.kind == PO_NEVER || known.plies >= depth_left;
    return entry->question == frame->question && serves ? known : (po_answer){PO_UNANSWERED};
}

static void note(po_solver *solver, const Frame *frame, po_answer answer)
{
    if (answer.kind == PO_NOT_YET) answer.plies = solver->depth - (int)(frame - solver->frames);
    if (solver->table) solver->table[frame->question & solver->last_entry] = (Entry){frame->question, answer};
}

static void list_moves(const po_game *game, Frame *frame)
{
    frame->next = 0;
    frame->count = (game->sensible_moves ? game->sensible_moves : game->moves)(frame->state, frame->moves);
    for (int i = 1; i < frame->count && !game->sensible_moves; i++) {
        if (frame->moves[i] != frame->killer) continue;
        frame->moves[i] = frame->moves[0];
        frame->moves[0] = frame->killer;
    }
}

/* Makes the top frame's next move. Gives the answer for what it reaches or, if that takes more moves, opens a frame. */
static po_answer step(po_solver *solver, po_effort *effort)
{
    const po_game *game = solver->game;
    Frame *frame = &solver->frames[solver->top], *next = frame + 1;
    int depth_left = solver->depth - solver->top - 1;
    effort->steps++;
    if (!po_try_move(game, frame->state, frame->moves[frame->next++], next->state, &(po_rng){0}))
        return (po_answer){PO_NOT_YET};
    int seat = game->turn(next->state);
    if (seat == PO_OVER) return score_ending(solver, next->state, effort);
    po_answer known = depth_left ? look_up(solver, next, depth_left) : (po_answer){PO_NOT_YET};
    if (known.kind) return known;

    /* Until it is answered, a line that comes back here has gained nothing. That only ever hides a proof. */
    note(solver, next, (po_answer){PO_NOT_YET});
    list_moves(game, next);
    next->is_forcer = seat == solver->goal.seat && (solver->players > 1 || !solver->goal.losers);
    next->so_far = (po_answer){next->is_forcer ? PO_NEVER : PO_CAN_FORCE};
    solver->top++;
    return (po_answer){PO_UNANSWERED};
}

/* Takes in the answer for the frame's latest move, and gives the frame's if that is now known. */
static po_answer take_answer(Frame *frame, po_answer answer)
{
    if (frame->is_forcer == (answer.kind == PO_CAN_FORCE)) {
        frame->killer = frame->moves[frame->next - 1];
        return answer;
    }
    if (frame->is_forcer ? answer.kind == PO_NOT_YET : answer.plies > frame->so_far.plies) frame->so_far = answer;
    return frame->next < frame->count ? (po_answer){PO_UNANSWERED} : frame->so_far;
}

po_answer po_solver_run(po_solver *solver, po_effort *effort)
{
    while (!po_must_pause(effort)) {
        for (po_answer answer = step(solver, effort); answer.kind; solver->top--) {
            answer.plies++;
            if (!solver->top) return answer;
            answer = take_answer(&solver->frames[solver->top], answer);
            if (!answer.kind) break;
            note(solver, &solver->frames[solver->top], answer);
        }
    }
    return (po_answer){PO_UNANSWERED};
}

double po_solver_score(const po_solver *solver, int seat, po_outcome outcome)
{
    return solver->outcomes_seen[seat] & outcome ? solver->scores[seat][outcome] : NAN;
}

po_move po_solver_reply(const po_solver *solver)
{
    return solver->frames[1].killer;
}
