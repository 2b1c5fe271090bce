#include "playout/bundle.h"

extern const po_game po_flappy_game;
extern const po_bots po_flappy_bots;
extern const po_scene po_flappy_scene;

const po_bundle po_flappy_bundle = {
    .game = &po_flappy_game,
    .bots = PO_BOTS(&po_flappy_bots),
    .scene = PO_SCENE(&po_flappy_scene),
    .texts = "texts.js",
};
