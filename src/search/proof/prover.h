/* Carries proofs up the tree of `uct`, and steers the search away from what they have settled. */
#ifndef PO_SEARCH_PROOF_PROVER_H
#define PO_SEARCH_PROOF_PROVER_H

#include "search/rollout/rollout.h"
#include "search/tree/tree.h"

typedef struct po_prover {
    po_simulator *simulator;
    po_tree *tree;
    po_state *trial;
    int64_t credit; /* the moves that it may yet try in looking for wins in one */

    /* What the finished games so far have shown. */
    int endings;
    bool scores_vary; /* one win, draw or loss scored more than another */
    bool has_sole_win, has_joint_win;
    uint8_t outcomes_seen[PO_MAX_PLAYERS];
    float worth[PO_MAX_PLAYERS][PO_WIN + 1]; /* of each outcome, on the normaliser's scale */
} po_prover;

/* Starts afresh, for a tree that does. */
void po_prover_forget(po_prover *prover);

/* Takes note of the simulator's finished game, which has been scored. */
po_proof po_prover_see_ending(po_prover *prover);

/* Whether there may be more to gain than the outcome, so that a proof does not end the search. */
bool po_prover_counts_points(const po_prover *prover);

/* If the proof leaves nothing to find out, it fills in the simulator's values. */
bool po_prover_knows_values(const po_prover *prover, po_proof proof);

/* The index of a move in the simulator's list that wins at once, or -1. It looks only as often as that has paid. */
int po_prover_find_win(po_prover *prover, const po_state *state, int seat, int count);

/* Gives an edge its proof. If that is news, the position's is worked out again. */
void po_prover_back_up(po_prover *prover, po_node_id position, int edge, po_proof proof);

/* Adds what is proven of a root move to its candidate. */
void po_prover_report(const po_prover *prover, po_proof proof, po_candidate *candidate);

#endif
