/*
 * The option `look`: sure things that sampling may miss. Before a search it tries every move for a win at once. After
 * one it checks the chosen move for a forced loss, and the rest for a quicker win, ever deeper.
 */
#ifndef PO_SEARCH_PROOF_LOOKAHEAD_H
#define PO_SEARCH_PROOF_LOOKAHEAD_H

#include "search/budget.h"
#include "search/proof/solver.h"

typedef struct po_lookahead {
    const po_game *game;
    int players, max_depth;
    po_solver *solver; /* NULL where the state is not known */
    po_state *root, *sample, *trial;
    po_move *moves;
    po_effort effort;

    const po_view *view;
    po_rng rng;
    int seat, move_count, scanned;
    po_candidate *wins; /* found by the scan */
    int win_count;

    /* The check. */
    po_candidate *list;
    int count;
    po_sampling sampling;
    po_rng choice_rng;
    po_budget budget;    /* at which it stops, once the chosen move is known not to lose at once */
    int safe_depth;      /* the chosen move is not lost within so many moves */
    int hunter;          /* nor a little deeper, to any seat before this */
    int winless_depth;   /* no move wins within so many */
    int next;            /* nor a little deeper, any move before this */
    bool may_yet_win;    /* some move's answer was PO_NOT_YET */
    bool has_asked_draw; /* of the chosen move */
    bool ran_out_of_time;
    enum { PO_ASKS_NOTHING, PO_ASKS_LOSS, PO_ASKS_DRAW, PO_ASKS_WIN, PO_ASKS_THREAT, PO_HAS_CHECKED } asks;
} po_lookahead;

/* Whether a game has anything to look for. */
bool po_can_look_ahead(const po_game *game);
/* False if memory has run out. Free it either way, or zeroed. */
bool po_lookahead_init(po_lookahead *lookahead, const po_game *game, int players, const po_sampling *sampling);
void po_lookahead_free(po_lookahead *lookahead);

/* The view lasts until the next call. */
void po_lookahead_begin(po_lookahead *lookahead, const po_view *view, const po_only *only, po_rng rng);
/* True once `wins` is complete; false if the deadline came first. */
bool po_lookahead_scan(po_lookahead *lookahead, double deadline);

/* Takes a ranked list, which it will add to and rank again, and what it may spend. */
void po_lookahead_begin_check(po_lookahead *lookahead, po_candidate *list, int count, const po_sampling *sampling,
                              po_rng choice_rng, po_budget budget);
/* True once it is done; false if the deadline came first. Work on the decision began at `start`. */
bool po_lookahead_check(po_lookahead *lookahead, double deadline, double start);

#endif
