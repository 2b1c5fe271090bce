/* A player outside the engine: a program that is sent `think` requests, one a line, and answers them. */
#ifndef PO_MATCH_OUTSIDE_PLAYER_H
#define PO_MATCH_OUTSIDE_PLAYER_H

#include "match/match.h"

/* Only the command and the package make these, so no request can start a program. Each job has a line of its own. */
typedef struct po_line po_line;
struct po_line {
    const char *name;
    bool (*send)(const po_line *line, int job, const po_text *request, po_error *error);
    /* The next reply. NULL if the deadline or an error came first. */
    const po_text *(*receive)(const po_line *line, int job, double deadline, po_error *error);
};

typedef struct po_outside_player {
    const po_line *line; /* NULL for no outsider */
    po_label bot;
    int job;
    double ms; /* for each move, or 0 */
} po_outside_player;

/* Sends the position of the player to move. */
bool po_ask_outside_player(const po_outside_player *outsider, const po_match *match, po_error *error);
/* True once there is a legal move or an error; false if the deadline came first. */
bool po_hear_outside_player(const po_outside_player *outsider, const po_match *match, double deadline, po_move *move,
                            po_error *error);

#endif
