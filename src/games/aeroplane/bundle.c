#include "playout/bundle.h"

extern const po_game po_aeroplane_game;
extern const po_bots po_aeroplane_bots;
extern const po_scene po_aeroplane_scene;

const po_bundle po_aeroplane_bundle = {
    .game = &po_aeroplane_game,
    .bots = PO_BOTS(&po_aeroplane_bots),
    .scene = PO_SCENE(&po_aeroplane_scene),
    .texts = "texts.js",
};
