#include "playout/bundle.h"

extern const po_game po_paodekuai_game;
extern const po_bots po_paodekuai_bots;
extern const po_scene po_paodekuai_scene;

const po_bundle po_paodekuai_bundle = {
    .game = &po_paodekuai_game,
    .bots = PO_BOTS(&po_paodekuai_bots),
    .scene = PO_SCENE(&po_paodekuai_scene),
    .texts = "texts.js",
};
