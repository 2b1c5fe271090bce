/* The states of a tree's first positions, in a game where a copy costs less than making the moves again. */
#ifndef PO_SEARCH_TREE_KEPT_STATES_H
#define PO_SEARCH_TREE_KEPT_STATES_H

#include <stdlib.h>

#include "core/script.h"

/* States can grow as a game goes on, so one in every few is measured. */
enum { PO_MOST_KEPT_STATES = 1 << 14, PO_STATES_BETWEEN_MEASURES = 32 };

/* Each state has a number, which is never used again. Zeroed, it keeps nothing. */
typedef struct po_kept_states {
    const po_game *game;
    char *states;
    uint32_t first, count;
    size_t memory, used, each; /* in bytes */
} po_kept_states;

/* False if memory has run out. */
static inline bool po_kept_states_init(po_kept_states *kept, const po_game *game, size_t memory)
{
    *kept = (po_kept_states){game, calloc(PO_MOST_KEPT_STATES, game->state_size), 1, .memory = memory};
    return kept->states;
}

/* NULL if it is not kept. */
static inline po_state *po_kept_state(const po_kept_states *kept, uint32_t number)
{
    return number - kept->first < kept->count
               ? (po_state *)(kept->states + (number - kept->first) * kept->game->state_size)
               : NULL;
}

/* Gives its number, or 0 if there is no room. */
static inline uint32_t po_keep_state(po_kept_states *kept, const po_state *state)
{
    if (kept->count == PO_MOST_KEPT_STATES || kept->used + kept->each > kept->memory) return 0;
    if (kept->count % PO_STATES_BETWEEN_MEASURES == 0) kept->each = po_bytes_of_state(kept->game, state);
    kept->used += kept->each;
    uint32_t number = kept->first + kept->count++;
    po_state_copy(kept->game, po_kept_state(kept, number), state);
    return number;
}

static inline void po_drop_kept_states(po_kept_states *kept)
{
    for (uint32_t i = 0; i < kept->count; i++) kept->game->release(po_kept_state(kept, kept->first + i));
    if (kept->count) memset(kept->states, 0, kept->count * kept->game->state_size);
    kept->first += kept->count;
    kept->used = kept->each = kept->count = 0;
}

#endif
