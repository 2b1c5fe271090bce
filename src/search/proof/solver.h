/* Whether a player can force an ending within so many moves: a depth-first search that can pause at any move. */
#ifndef PO_SEARCH_PROOF_SOLVER_H
#define PO_SEARCH_PROOF_SOLVER_H

#include "search/proof/proof.h"

enum { PO_MAX_SOLVER_DEPTH = 200 };

typedef struct po_goal {
    int seat;                 /* who forces it, whatever the others do */
    po_seats winners, losers; /* these must be among the ending's */
    po_seats capped;          /* these must not be among its winners */
    double least_value;       /* the seat's */
} po_goal;

typedef enum po_answer_kind {
    PO_UNANSWERED,
    PO_NOT_YET, /* not within the depth, or not without chance */
    PO_NEVER,
    PO_CAN_FORCE,
} po_answer_kind;

typedef struct po_answer {
    po_answer_kind kind;
    int plies; /* within which it can be forced */
} po_answer;

typedef struct po_solver po_solver;

/* `work` is about how many moves it will make for a decision. NULL if memory has run out. */
po_solver *po_solver_new(const po_game *game, int players, int max_depth, int work);
void po_solver_free(po_solver *solver);

/* Asks about a move in a state, which must last. `depth` counts that move. A line with chance in it forces nothing. */
void po_solver_ask(po_solver *solver, const po_state *state, po_move move, po_goal goal, int depth);
/* Goes on until it has the answer or must pause. */
po_answer po_solver_run(po_solver *solver, po_effort *effort);

/* The seat's score at the last ending seen with this outcome for it; or NaN if there was none. */
double po_solver_score(const po_solver *solver, int seat, po_outcome outcome);
/* After PO_CAN_FORCE: the move that followed the one asked about. */
po_move po_solver_reply(const po_solver *solver);
/* For a new decision, so that its work does not depend on earlier ones. */
void po_solver_forget(po_solver *solver);

#endif
