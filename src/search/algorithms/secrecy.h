/* Finds out whether a game has moves that other players don't see, by trying some. */
#ifndef PO_SEARCH_ALGORITHMS_SECRECY_H
#define PO_SEARCH_ALGORITHMS_SECRECY_H

#include "search/rollout/rollout.h"

enum { PO_NO_SECRET = INT32_MAX };

/* Scratch space. */
typedef struct po_secrecy {
    po_state *trial;
    po_view *view;
    po_writer position;
} po_secrecy;

/* False if memory has run out. Free it either way. */
bool po_secrecy_init(po_secrecy *secrecy, const po_game *game);
void po_secrecy_free(po_secrecy *secrecy, const po_game *game);

/* A number that stands for all that the seat knows. */
uint64_t po_knowledge(po_secrecy *secrecy, const po_game *game, const po_state *state, int seat);

/* How many moves from the simulator's root the first hidden one was found, or PO_NO_SECRET. */
int po_first_secret(po_secrecy *secrecy, po_simulator *simulator, po_rng *rng);

#endif
