/* Which of a position's tried moves has the highest upper confidence bound. */
#ifndef PO_SEARCH_TREE_SELECTION_H
#define PO_SEARCH_TREE_SELECTION_H

#include <math.h>

#include "search/tree/tree.h"

typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Lanes __attribute__((vector_size(16)));

/* In each lane: the highest bound so far, and whose it is. */
typedef struct Leaders {
    Floats bounds;
    Lanes edges;
} Leaders;

static inline Leaders ahead(Leaders old, Leaders other)
{
    Lanes wins = (other.bounds > old.bounds) | ((other.bounds == old.bounds) & (other.edges < old.edges));
    return (Leaders){(Floats)((wins & (Lanes)other.bounds) | (~wins & (Lanes)old.bounds)),
                     (wins & other.edges) | (~wins & old.edges)};
}

/* For four edges or more. The last four may overlap those before. */
static inline int highest_bound_by_fours(const po_tree *tree, po_node_id id, int count, float reach)
{
    Leaders best = {{-INFINITY, -INFINITY, -INFINITY, -INFINITY}};
    for (int next = 0; next < count; next += 4) {
        int first = next < count - 4 ? next : count - 4;
        const po_edge *edges = po_tree_edge(tree, id, first);
        Floats means = {edges[0].mean, edges[1].mean, edges[2].mean, edges[3].mean},
               doubts = {edges[0].doubt, edges[1].doubt, edges[2].doubt, edges[3].doubt};
        best = ahead(best, (Leaders){means + reach * doubts, first + (Lanes){0, 1, 2, 3}});
    }
    Floats bounds = best.bounds;
    Lanes edges = best.edges;
    best =
        ahead(best, (Leaders){{bounds[2], bounds[3], bounds[0], bounds[1]}, {edges[2], edges[3], edges[0], edges[1]}});
    return ahead(best, (Leaders){(Floats){0} + best.bounds[1], (Lanes){0} + best.edges[1]}).edges[0];
}

/* Of equal bounds, the first. */
static inline int po_highest_bound(const po_tree *tree, po_node_id id, int count, float reach)
{
#ifdef __wasm_simd128__
    /* Natively the plain loop is the faster. */
    if (count >= 4) return highest_bound_by_fours(tree, id, count, reach);
#endif
    float highest = -INFINITY;
    int best = 0;
    for (int i = 0; i < count; i++) {
        const po_edge *edge = po_tree_edge(tree, id, i);
        float bound = edge->mean + reach * edge->doubt;
        best = bound > highest ? i : best;
        highest = bound > highest ? bound : highest;
    }
    return best;
}

#endif
