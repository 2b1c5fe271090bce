#include "search/proof/prover.h"

#include <math.h>

enum {
    ENDINGS_TO_TRUST = 64,  /* a game for points has just one score for each outcome, once so many have shown no more */
    STEPS_FOR_A_TRIAL = 64, /* so looking for wins in vain adds little to the work */
    WHOLE_ROLLOUT_STEPS = 32, /* about what a game's own `rollout` costs */
};

void po_prover_forget(po_prover *prover)
{
    *prover = (po_prover){prover->simulator, prover->tree, prover->trial};
}

static po_outcome outcome_for(po_proof proof, int seat)
{
    return proof.wins & po_seat(seat) ? PO_WIN : proof.loses & po_seat(seat) ? PO_LOSS : PO_DRAW;
}

po_proof po_prover_see_ending(po_prover *prover)
{
    const po_simulator *simulator = prover->simulator;
    po_ending ending;
    po_value_ending(simulator->game, simulator->players, simulator->state, &ending, (double[PO_MAX_PLAYERS]){0});
    /* Between two who play to win, the lead is too slight a thing to go on searching for. */
    bool is_duel = simulator->game->objective.ranks && simulator->players == 2;
    po_proof proof = po_proof_of_ending(ending, simulator->players);
    prover->endings += prover->endings < ENDINGS_TO_TRUST;
    prover->has_sole_win |= ending.winners && ending.losers;
    prover->has_joint_win |= ending.winners && !ending.losers;
    for (int seat = 0; seat < simulator->players; seat++) {
        po_outcome outcome = outcome_for(proof, seat);
        prover->scores_vary |= !is_duel && prover->outcomes_seen[seat] & outcome &&
                               prover->worth[seat][outcome] != simulator->values[seat];
        prover->outcomes_seen[seat] |= (uint8_t)outcome;
        prover->worth[seat][outcome] = simulator->values[seat];
    }
    return proof;
}

bool po_prover_counts_points(const po_prover *prover)
{
    return prover->scores_vary || (prover->simulator->game->unit == PO_POINTS && prover->endings < ENDINGS_TO_TRUST);
}

bool po_prover_knows_values(const po_prover *prover, po_proof proof)
{
    po_simulator *simulator = prover->simulator;
    if (po_proof_settles(proof) != po_all_seats(simulator->players) || po_prover_counts_points(prover)) return false;
    for (int seat = 0; seat < simulator->players; seat++)
        simulator->values[seat] = prover->worth[seat][outcome_for(proof, seat)];
    return true;
}

static bool wins_at_once(const po_prover *prover, const po_state *state, int seat, po_move move)
{
    const po_simulator *simulator = prover->simulator;
    const po_game *game = simulator->game;
    double scores[PO_MAX_PLAYERS];
    return po_try_move(game, state, move, prover->trial, &(po_rng){0}) && game->turn(prover->trial) == PO_OVER &&
           po_scores(game, simulator->players, prover->trial, scores) &&
           po_ending_of(game, simulator->players, prover->trial, scores).winners & po_seat(seat);
}

/* Decisive moves (Teytaud and Teytaud, 2010). A find saves a rollout for half of the moves, and earns that back. */
int po_prover_find_win(po_prover *prover, const po_state *state, int seat, int count)
{
    const po_simulator *simulator = prover->simulator;
    po_effort *effort = simulator->effort;
    if (prover->credit + effort->steps / STEPS_FOR_A_TRIAL < count) return -1;
    int index = 0;
    while (index < count && !wins_at_once(prover, state, seat, simulator->moves[index])) index++;
    effort->steps += index;
    prover->credit -= index;
    if (index == count) return -1;
    prover->credit += (int64_t)count * (simulator->game->rollout ? WHOLE_ROLLOUT_STEPS : simulator->length + 1) / 2;
    return index;
}

static po_proof prove_position(const po_prover *prover, po_node_id id)
{
    const po_position *position = po_tree_position(prover->tree, id);
    int players = prover->simulator->players;
    po_proof_tally tally = po_start_proof(position->seat, players);
    for (int i = 0; i < position->count; i++) po_add_to_proof(&tally, po_tree_edge_note(prover->tree, id, i)->proof);
    return po_finish_proof(&tally, players == 2 && prover->has_sole_win && !prover->has_joint_win);
}

/* Whether a move is surely no better than another there. Where points count, it must be surely worse. */
static bool is_pointless(po_proof position, po_proof move, po_seats mover, bool counts_points)
{
    if (position.wins & mover) return counts_points ? move.capped & mover : !(move.wins & mover);
    if (position.holds & mover && !counts_points) return move.capped & ~move.holds & mover;
    return move.loses & ~position.loses & mover;
}

void po_prover_back_up(po_prover *prover, po_node_id position, int edge, po_proof proof)
{
    const po_tree *tree = prover->tree;
    po_proof *known = &po_tree_edge_note(tree, position, edge)->proof;
    if (memcmp(known, &proof, sizeof proof) == 0) return;
    *known = proof;
    po_proof whole = tree->notes[position].proof = prove_position(prover, position);

    po_seats mover = po_seat(po_tree_position(tree, position)->seat);
    bool counts_points = po_prover_counts_points(prover);
    for (int i = 0; i < po_tree_position(tree, position)->tried; i++) {
        po_edge *each = po_tree_edge(tree, position, i);
        if (is_pointless(whole, po_tree_edge_note(tree, position, i)->proof, mover, counts_points))
            each->doubt = -INFINITY;
        else if (each->doubt < 0)
            each->doubt = sqrtf(1 / (float)each->visits);
    }
}

void po_prover_report(const po_prover *prover, po_proof proof, po_candidate *candidate)
{
    const po_simulator *simulator = prover->simulator;
    candidate->ruled_out = po_proof_rules_out(proof, simulator->seat);
    candidate->counts_points = prover->scores_vary;
    po_outcome outcome = po_proven(candidate);
    if (outcome == PO_WIN || outcome == PO_LOSS) candidate->plies = proof.plies;
    if (!outcome || prover->scores_vary) return;
    candidate->value =
        po_normaliser_score(&simulator->normaliser, simulator->seat, prover->worth[simulator->seat][outcome]);
    candidate->error = 0;
}
