/* Bots seated at a match. This is where the referee's state becomes a view: nothing else of it reaches a bot. */
#ifndef PO_MATCH_TABLE_H
#define PO_MATCH_TABLE_H

#include "match/outside_player.h"
#include "search/thinker.h"

/* Zeroed, it is empty. */
typedef struct po_table {
    po_match *match;
    po_thinker *thinkers[PO_MAX_PLAYERS]; /* NULL where no bot sits */
    po_outside_player outsiders[PO_MAX_PLAYERS];
    po_view *view;
    po_move *moves;
    bool is_thinking;
    bool was_cut_short; /* the clock has ended some decision */
} po_table;

/* Takes over a match, which may be NULL after an error. Clear the table even if this fails. */
bool po_table_open(po_table *table, po_match *match, po_error *error);
void po_table_clear(po_table *table);

/* Seats a bot, in place of any that was there. */
bool po_table_seat(po_table *table, int seat, const po_bot_config *bot, po_error *error);

/* Whether the player to move has no choice. The move is then the first of the table's `moves`. */
static inline bool po_table_is_forced(po_table *table)
{
    return po_is_forced(table->match->game, table->match->state, table->moves);
}

/* Sets a thinker to work on the view of the player to move. */
void po_table_begin_turn(po_table *table, po_thinker *thinker);
/* Has the bot or outsider to move choose. False if the deadline came first. */
bool po_table_decide(po_table *table, double deadline, po_move *move, po_error *error);
/* Plays a move, and tells every bot. */
bool po_table_play(po_table *table, po_move move, po_error *error);

/*
 * With a bot or an outsider in every seat: plays until the end, `max_moves` or an error, and gives true, or until the
 * deadline. Stopping with a score that is not finite is an error.
 */
bool po_table_run(po_table *table, int max_moves, double deadline, po_error *error);

#endif
