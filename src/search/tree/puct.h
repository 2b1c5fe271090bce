/* Choosing a move by its mean and its prior, so that unlikely ones may never be tried: PUCT (Rosin, 2011). */
#ifndef PO_SEARCH_TREE_PUCT_H
#define PO_SEARCH_TREE_PUCT_H

#include <math.h>

#include "search/tree/tree.h"

/* The weights are of the position's moves, from the heaviest down. */
static inline void po_note_priors(const po_tree *tree, po_node_id id, const float *weights)
{
    int count = po_tree_position(tree, id)->count;
    float total = 0;
    for (int i = 0; i < count; i++) total += weights[i];
    for (int i = 0; i < count; i++) po_tree_edge_note(tree, id, i)->mean = total > 0 ? weights[i] / total : 0;
}

/* An untried move counts as a little worse than those tried. If it is chosen, it becomes a tried one. */
static inline int po_select_by_priors(const po_tree *tree, po_node_id id, float weight, float spread)
{
    const float untried_handicap = 0.1F;
    const po_position *position = po_tree_position(tree, id);
    float reach = weight * spread * sqrtf((float)position->visits), highest = -INFINITY, sum = 0, visits = 0;
    int best = 0;
    for (int i = 0; i < position->tried; i++) {
        const po_edge *edge = po_tree_edge(tree, id, i);
        if (edge->doubt < 0) continue;
        float bound = edge->mean + reach * po_tree_edge_note(tree, id, i)->mean / (float)(1 + edge->visits);
        sum += edge->mean * (float)edge->visits;
        visits += (float)edge->visits;
        best = bound > highest ? i : best;
        highest = bound > highest ? bound : highest;
    }
    if (position->tried == position->count) return best;
    float bonus = reach * po_tree_edge_note(tree, id, position->tried)->mean - untried_handicap * spread;
    return visits == 0 || sum / visits + bonus > highest ? po_tree_try(tree, id, position->tried) : best;
}

#endif
