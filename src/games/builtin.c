#include "games/builtin.h"

const po_game *const po_builtin_games[] = {
#define PO_GAME(name) &po_##name##_game,
#include "games/list.h"
#undef PO_GAME
};

const po_bots *const po_builtin_bots[] = {
#define PO_GAME(name) &po_##name##_bots,
#include "games/list.h"
#undef PO_GAME
};
