#include "search/proof/proof.h"

void po_add_to_proof(po_proof_tally *tally, po_proof move)
{
    po_proof all = tally->whatever;
    tally->whatever = (po_proof){all.wins & move.wins, all.holds & move.holds, all.loses & move.loses,
                                 all.capped & move.capped, move.plies > all.plies ? move.plies : all.plies};
    if (move.wins & tally->mover && (!tally->quickest.wins || move.plies < tally->quickest.plies))
        tally->quickest = move;
    tally->holds |= move.holds & tally->mover;
    if (move.holds & tally->mover) tally->held_off |= move.capped & (po_seats)~tally->mover;
}

po_proof po_finish_proof(const po_proof_tally *tally, bool are_rivals)
{
    po_proof whatever = tally->whatever, quickest = tally->quickest, proof = whatever;
    proof.wins |= quickest.wins & tally->mover;
    proof.holds |= tally->holds;
    proof.loses |= quickest.loses;
    proof.capped |= quickest.loses | (are_rivals && !quickest.wins ? tally->held_off : 0);
    bool rests_on_quickest = quickest.wins && !(whatever.wins & ~tally->mover) && !(whatever.loses & ~quickest.loses);
    proof.plies = rests_on_quickest ? quickest.plies : proof.wins | proof.loses ? whatever.plies : 0;
    return proof;
}
