/* One game of the net against itself, and the examples that it gives. */
#ifndef PO_LEARN_SELF_PLAY_SELF_PLAY_H
#define PO_LEARN_SELF_PLAY_SELF_PLAY_H

#include "learn/pattern_training/minimax_play.h"
#include "learn/self_play/move_search.h"

/* A game that is still going is scored as it stands. */
enum { PO_MOST_PRACTICE_MOVES = 2000 };

/* Of a typical gap between scores: a move that is this much better is played e times as often. */
static const float PO_SOFTNESS = 0.04F;

typedef struct po_practice_step po_practice_step;

typedef struct po_self_play {
    po_move_search search;
    po_minimax_play *minimax; /* in its place, for a pattern net */
    po_state *state, *sampled;
    po_view *view;
    uint64_t seed; /* a match with this seed and these moves is the same game */
    po_move *moves;
    po_rng rng;
    po_practice_step *steps;
    int length;
    bool is_level; /* the game has ended with the same score for all */
    bool has_met_chance;
    po_text examples;
} po_self_play;

/* False if memory has run out. Free it either way. The weights may change between games. */
bool po_self_play_init(po_self_play *play, const po_weights *weights);
void po_self_play_free(po_self_play *play);

/* The stream's state is the seed. */
void po_self_play_begin(po_self_play *play, po_rng rng, po_error *error);
/* True once the game is over and its examples are whole, or there is an error; false if the deadline came first. */
bool po_self_play_run(po_self_play *play, double deadline, po_error *error);

#endif
