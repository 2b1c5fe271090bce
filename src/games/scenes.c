#include "games/builtin.h"

const po_scene *const po_builtin_scenes[] = {
#define PO_GAME(name) &po_##name##_scene,
#include "games/list.h"
#undef PO_GAME
};
