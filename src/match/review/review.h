/* A review of a match: its values over time, each move's loss and grade, and luck. docs/review.md has the method. */
#ifndef PO_MATCH_REVIEW_REVIEW_H
#define PO_MATCH_REVIEW_REVIEW_H

#include "match/review/last_chance.h"
#include "match/review/luck.h"
#include "match/review/move_loss.h"

typedef enum po_grade { PO_SOUND, PO_INACCURACY, PO_MISTAKE, PO_BLUNDER, PO_GRADES } po_grade;

/* A ply that has been reached, and the move from it. */
typedef struct po_review_entry {
    int ply, seat;
    po_values values;
    po_verdict verdict;
    po_grade grade;
    double luck; /* the mover's, in the chance that followed */
    bool is_forced;
} po_review_entry;

/* Read the fields freely; change them only through the functions. */
typedef struct po_review {
    po_match *match;
    bool is_run; /* a game for one, of which only the crash is judged */
    /* Between two who see everything and share one win, the search's value speaks for both, and sees further. */
    bool is_duel;
    po_unit unit;
    double grade_step; /* the loss that makes an inaccuracy; twice that is a mistake, and three times a blunder */
    po_review_entry *entries;
    int count;  /* of entries that have their values */
    int graded; /* of entries whose moves are done */
    po_values due, luck;
    po_move_loss move_loss;
    po_luck_meter meter;
    po_last_chance last_chance;
    po_move *moves;
    po_values move_luck;
    enum {
        PO_STARTING,
        PO_ARRIVING,
        PO_GRADING,
        PO_VALUING,
        PO_COUNTING_LUCK,
        PO_SEEKING_LAST_CHANCE,
        PO_REVIEWED
    } stage;
} po_review;

/* Takes over a match that stands at its end. Clear the review even if this fails. */
bool po_review_open(po_review *review, po_match *match, const po_bundle *bundle, const po_bot_config *bot,
                    po_error *error);
void po_review_clear(po_review *review);

/* True once it is done or has failed; false if the deadline came first. */
bool po_review_run(po_review *review, double deadline, po_error *error);

#endif
