#include "playout/bundle.h"

extern const po_game po_connect4_game;
extern const po_bots po_connect4_bots;
extern const po_scene po_connect4_scene;

const po_bundle po_connect4_bundle = {
    .game = &po_connect4_game,
    .bots = PO_BOTS(&po_connect4_bots),
    .scene = PO_SCENE(&po_connect4_scene),
    .texts = "texts.js",
};
