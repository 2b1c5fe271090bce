#include "playout/bundle.h"

extern const po_game po_runner_game;
extern const po_bots po_runner_bots;
extern const po_scene po_runner_scene;

const po_bundle po_runner_bundle = {
    .game = &po_runner_game,
    .bots = PO_BOTS(&po_runner_bots),
    .scene = PO_SCENE(&po_runner_scene),
    .texts = "texts.js",
};
