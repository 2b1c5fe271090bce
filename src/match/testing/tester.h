/* Plays a game at random, with every check at every step, and keeps the shortest example of each kind of fault. */
#ifndef PO_MATCH_TESTING_TESTER_H
#define PO_MATCH_TESTING_TESTER_H

#include "match/testing/probe.h"

enum { PO_MAX_FINDINGS = 16 };

typedef struct po_finding {
    po_error fault;
    po_match_header header;
    po_move *moves;
    int length;
} po_finding;

/* Fill in the first group, and leave the rest zeroed. */
typedef struct po_tester {
    po_variant variant;
    po_label seed;
    int games, max_moves;
    bool varies_rules; /* every other game has one house rule changed */

    int games_done;
    int64_t moves_made;
    po_finding findings[PO_MAX_FINDINGS];
    int finding_count;

    po_probe *probe;
    po_match_header header; /* of the game in play */
    bool is_moving;         /* the probe's `next` is being tried */
    po_error thrown;        /* by a script, in the game in play */
    po_error error;
} po_tester;

/* True once all games are done or memory has run out; false if the deadline came first. */
bool po_tester_run(po_tester *tester, double deadline, po_error *error);
/* Writes an object. */
void po_write_finding(po_writer *out, const char *key, const po_finding *finding);
void po_tester_clear(po_tester *tester);

#endif
