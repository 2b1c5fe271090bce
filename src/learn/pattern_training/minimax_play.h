/* Self-play for a pattern net: a short minimax search picks each move, and every position that it opens is a record. */
#ifndef PO_LEARN_PATTERN_TRAINING_MINIMAX_PLAY_H
#define PO_LEARN_PATTERN_TRAINING_MINIMAX_PLAY_H

#include "learn/weights.h"

typedef struct po_minimax_play po_minimax_play;

/* NULL if memory has run out. */
po_minimax_play *po_minimax_play_new(const po_weights *weights, int most_moves);
void po_minimax_play_free(po_minimax_play *play);

/* These draw from `rng`. */
void po_minimax_play_begin(po_minimax_play *play, po_rng *rng);
/* False if the game should be scored as it stands. `fault` is set as an effort's is. */
bool po_minimax_play_choose(po_minimax_play *play, const po_state *state, po_move *move, const char **fault);
void po_minimax_play_write(po_minimax_play *play, const double *final_values, po_text *records);

#endif
