/*
 * Regret matching (Hart and Mas-Colell, 2000), for choices that others must not be able to foresee. A move is played in
 * proportion to how much better off one would have been for always playing it.
 */
#ifndef PO_SEARCH_ALGORITHMS_MIXING_H
#define PO_SEARCH_ALGORITHMS_MIXING_H

#include "search/tree/move_tree.h"

typedef struct po_draw {
    po_node_id id;
    float intended, actual; /* its chance before and after exploration was mixed in */
} po_draw;

/* Gives each of the position's moves, which are these nodes, its chance, and draws one. */
static inline po_draw po_draw_by_regret(const po_move_tree *tree, po_node_id position, const po_node_id *ids, int count,
                                        float *chances, po_rng *rng)
{
    const float exploration = 0.15F, even = 1 / (float)count;
    float total = 0, point = (float)po_rng_unit(rng);
    for (int i = 0; i < count; i++) {
        float regret = po_move_node_at(tree, ids[i])->gain - po_move_node_at(tree, position)->gain;
        total += chances[i] = regret > 0 ? regret : 0;
    }
    po_draw draw = {0};
    for (int i = 0; i < count; i++) {
        chances[i] = total > 0 ? chances[i] / total : even;
        if (point < 0) continue;
        draw = (po_draw){ids[i], chances[i], (1 - exploration) * chances[i] + exploration * even};
        point -= draw.actual;
    }
    return draw;
}

/* Takes in the value that a draw led to. */
static inline void po_add_regret(const po_move_tree *tree, po_node_id position, po_draw draw, float value)
{
    po_move_node *parent = po_move_node_at(tree, position), *move = po_move_node_at(tree, draw.id);
    /* Measured from the position's mean, a move that was not drawn counts as ordinary. */
    float surprise = parent->available ? (value - parent->mean) / draw.actual : 0;
    move->gain += surprise;
    parent->gain += draw.intended * surprise;
    parent->mean += (value - parent->mean) / (float)++parent->available;
    move->mean += (value - move->mean) / (float)++move->visits;
}

#endif
