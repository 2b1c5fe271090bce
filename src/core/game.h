/* Working with any game's states and views, with the table's optional parts filled in by their defaults. */
#ifndef PO_CORE_GAME_H
#define PO_CORE_GAME_H

#include <string.h>

#include "playout/game.h"

/* A game under particular house rules. */
typedef struct po_variant {
    const po_game *game;
    po_settings rules;
    int players;
} po_variant;

/* Zeroed, or NULL if memory has run out. */
po_state *po_state_new(const po_game *game);
po_view *po_view_new(const po_game *game);
/* Frees a state or a view, which may be NULL. */
void po_discard(const po_game *game, void *held);

static inline void po_state_copy(const po_game *game, po_state *to, const po_state *from)
{
    if (game->copy)
        game->copy(to, from);
    else
        memcpy(to, from, game->state_size);
}

void po_view_copy(const po_game *game, po_view *to, const po_view *from);
void po_view_of(const po_game *game, const po_state *state, int seat, po_view *view);

static inline void po_sample(const po_game *game, const po_view *view, po_state *state, po_rng *rng)
{
    if (game->sample)
        game->sample(view, state, rng);
    else
        po_state_copy(game, state, (const po_state *)view);
}

/* Whether the player to move has no choice. `moves` is room for the game's `max_moves`. */
static inline bool po_is_forced(const po_game *game, const po_state *state, po_move *moves)
{
    bool lists_every_move = !game->perturb;
    return lists_every_move && game->moves(state, moves) == 1;
}

/* As the protocol has it. */
static inline const char *po_unit_name(po_unit unit)
{
    return unit == PO_WIN_CHANCE ? "winChance" : "points";
}

/* Records illegal_move with the reason unless the move is legal here. */
bool po_check_move(const po_game *game, const po_state *state, po_move move, po_error *error);
/* Records illegal_move unless the text is a move of this game, legal or not. */
bool po_parse_move(const po_game *game, const char *text, po_move *move, po_error *error);

/* Reads house rules, which may be absent. A game's "players" rule defaults to `players`, unless that is 0. */
bool po_variant_read(po_variant *variant, const po_game *game, po_field rules, int players);

#endif
