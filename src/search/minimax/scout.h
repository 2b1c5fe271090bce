/* Tries the moves of one position at a time, and says what each leads to. */
#ifndef PO_SEARCH_MINIMAX_SCOUT_H
#define PO_SEARCH_MINIMAX_SCOUT_H

#include "core/guide.h"
#include "search/proof/proof.h"

typedef struct po_scout {
    const po_game *game;
    int players;
    po_effort *effort;
    po_range range;
    po_cursor *cursor; /* or NULL */
    po_leaves *leaves;
    po_move *moves; /* scratch space */
    po_state *next;

    const po_state *position;
    int seat, move_count;
    bool on_trust;
} po_scout;

typedef struct po_prospect {
    double values[PO_MAX_PLAYERS];
    po_ending ending;
    bool is_over, has_met_chance;
} po_prospect;

/* False if memory has run out. Free it either way. */
bool po_scout_init(po_scout *scout, const po_search_spec *spec);
void po_scout_free(po_scout *scout);

/* The position must last until the next call. See po_script for `on_trust`. */
void po_scout_stand_at(po_scout *scout, const po_state *position, int move_count, bool on_trust);
/* `index` is the move's place among the legal ones. */
void po_scout_try(po_scout *scout, po_move move, int index, po_prospect *prospect);

/* Keeps estimates of a chance short of a win and of a loss. */
void po_scout_temper(const po_scout *scout, float *values);

/* Makes a move from any position, for a search to keep the result. */
void po_scout_make(po_scout *scout, const po_state *from, po_move move, int index, bool on_trust, po_state *to);

#endif
