#include "playout/bundle.h"

extern const po_game po_curling_game;
extern const po_bots po_curling_bots;
extern const po_scene po_curling_scene;

const po_bundle po_curling_bundle = {
    .game = &po_curling_game,
    .bots = PO_BOTS(&po_curling_bots),
    .scene = PO_SCENE(&po_curling_scene),
    .texts = "texts.js",
};
