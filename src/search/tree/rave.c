#include "search/tree/rave.h"

#include <math.h>

enum {
    FIRST_WORTH = 30,  /* in visits of a move's own: what its borrowed value is taken to be worth at first */
    MOST_WORTH = 200,  /* and at most, where such values foretell first results perfectly */
    LEAST_WORTH = 4,   /* or not at all */
    FIRST_SQUARES = 2, /* how firmly that first guess is held */
    HALFWAY = 10,      /* with so many results later on, a move's count as much as its value anywhere */
};

static int class_of(uint32_t visits)
{
    int class = visits ? 32 - __builtin_clz(visits) : 0;
    return class < PO_VISIT_CLASSES ? class : PO_VISIT_CLASSES - 1;
}

static float share_of(float worth, int class)
{
    return worth / (worth + 0.75F * (float)(1 << class >> 1 << 1));
}

void po_rave_init(po_rave *rave, const po_tree *tree, const po_move_values *values)
{
    rave->tree = tree;
    rave->values = values;
    for (int class = 0; class < PO_VISIT_CLASSES; class ++) {
        rave->trust[class] = share_of(FIRST_WORTH, class);
        rave->squares[class] = FIRST_SQUARES;
        rave->products[class] = FIRST_SQUARES * rave->trust[class];
    }
}

int po_rave_select(const po_rave *rave, po_node_id id, int count, float reach, float *gap)
{
    const po_position *position = po_tree_position(rave->tree, id);
    float usual = position->visits ? rave->tree->notes[id].mean : rave->values->usual[position->seat],
          lowest = rave->values->lowest[position->seat], highest = -INFINITY;
    int best = 0;
    *gap = 0;
    for (int i = 0; i < count; i++) {
        const po_edge *edge = po_tree_edge(rave->tree, id, i);
        po_note *note = po_tree_edge_note(rave->tree, id, i);
        uint32_t name = po_name_of(edge->move);
        note->times = rave->values->times[name];
        float anywhere = usual + po_appeal(rave->values, name, position->seat);
        /* An appeal from when the seat was doing better can put a move below every result, and out of reach. */
        if (anywhere < lowest) anywhere = lowest;
        float borrowed = anywhere + (note->mean - anywhere) * note->count / (note->count + HALFWAY),
              mean = edge->visits ? edge->mean : usual,
              bound = mean + rave->trust[class_of(edge->visits)] * (borrowed - mean) +
                      reach * (edge->visits ? edge->doubt : 1);
        if (bound <= highest) continue;
        highest = bound;
        best = i;
        *gap = borrowed - mean;
    }
    return best;
}

void po_rave_start_back_up(po_rave *rave)
{
    rave->stamp++;
    rave->stamped = rave->values->length;
}

/* Any mean drifts back as refutations are found, which flatters borrowed values. Only first results are free of that.
 */
static void weigh_trust(po_rave *rave, int class, float gap, float surprise)
{
    rave->products[class] += gap * surprise;
    rave->squares[class] += gap * gap;
    float most = share_of(LEAST_WORTH + MOST_WORTH * rave->trust[0] * rave->trust[0], class),
          trust = rave->products[class] / rave->squares[class];
    rave->trust[class] = trust < 0 ? 0 : trust > most ? most : trust;
}

void po_rave_back_up(po_rave *rave, po_node_id id, int edge, int depth, float gap, float value, float spread)
{
    const po_position *position = po_tree_position(rave->tree, id);
    const po_edge *taken = po_tree_edge(rave->tree, id, edge);
    po_note *own = &rave->tree->notes[id];
    if (position->visits)
        weigh_trust(rave, class_of(taken->visits), gap / spread,
                    (value - (taken->visits ? taken->mean : own->mean)) / spread);
    own->mean += (value - own->mean) / (float)(position->visits + 1);

    while (rave->stamped > depth) rave->stamps[rave->values->trail[--rave->stamped]] = rave->stamp;
    for (int i = 0; i < position->count; i++) {
        po_note *note = po_tree_edge_note(rave->tree, id, i);
        po_slot slot = po_slot_of(po_name_of(po_tree_edge(rave->tree, id, i)->move), note->times, position->seat);
        if (rave->stamps[slot] == rave->stamp) note->mean += (value - note->mean) / ++note->count;
    }
}
