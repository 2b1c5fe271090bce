/* The built-in games' three tables, in arrays of their own so that a program links only the ones it uses. */
#ifndef PO_GAMES_BUILTIN_H
#define PO_GAMES_BUILTIN_H

#include "playout/bot.h"

typedef struct po_scene po_scene;

#define PO_GAME(name)                                                                                                  \
    extern const po_game po_##name##_game;                                                                             \
    extern const po_bots po_##name##_bots;                                                                             \
    extern const po_scene po_##name##_scene;
#include "games/list.h"
#undef PO_GAME

enum {
#define PO_GAME(name) PO_BUILTIN_##name,
#include "games/list.h"
#undef PO_GAME
    PO_BUILTIN_COUNT
};

extern const po_game *const po_builtin_games[PO_BUILTIN_COUNT];
extern const po_bots *const po_builtin_bots[PO_BUILTIN_COUNT];
extern const po_scene *const po_builtin_scenes[PO_BUILTIN_COUNT];

#endif
