#include <playout/bundle.h>

extern const po_game template_game;
extern const po_scene template_scene;

/* With no `.bots = PO_BOTS(...)`, it gets the generic searches. */
const po_bundle po_template_bundle = {
    .game = &template_game,
    .scene = PO_SCENE(&template_scene),
    .texts = "texts.js",
};
