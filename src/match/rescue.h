/* In a game for one that ended in a crash: the last moment from which a bot gets past it, and how. */
#ifndef PO_MATCH_RESCUE_H
#define PO_MATCH_RESCUE_H

#include "match/match.h"
#include "search/thinker.h"

enum {
    PO_RESCUE_REACH = 120, /* how many moves before the crash it looks */
    PO_RESCUE_MARGIN = 30, /* how many moves beyond the crash count as safe */
};

typedef struct po_rescue {
    po_thinker *thinker;
    po_view *view;
    po_state *state;
    int from; /* the ply being tried */
    po_move line[PO_RESCUE_REACH + PO_RESCUE_MARGIN];
    int length;
    bool is_thinking, is_found;
} po_rescue;

/* False if memory has run out. Free it either way. */
bool po_rescue_init(po_rescue *rescue, const po_match *match, const po_bot_config *config);
void po_rescue_free(po_rescue *rescue, const po_game *game);

/* Does a little work, seeking in the match. True once it has found a way or given up. */
bool po_rescue_run(po_rescue *rescue, po_match *match, double deadline);

#endif
