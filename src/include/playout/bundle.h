/*
 * A bundle is all that there is of a game: its rules and, if it has them, its bots, scene and texts.
 *
 * A game in the folder NAME defines `const po_bundle po_NAME_bundle` in bundle.c there. docs/guides/scene.md builds
 * one.
 */
#ifndef PLAYOUT_BUNDLE_H
#define PLAYOUT_BUNDLE_H

#include "playout/bot.h"

typedef struct po_scene po_scene;

typedef struct po_bundle {
    const po_game *game;
    const po_bots *bots;   /* set with PO_BOTS; without it, the game gets the generic searches */
    const po_scene *scene; /* set with PO_SCENE; without it, the game has no board */
    /* The module, in the game's folder, with its words. Pages need those before any wasm, so the build packs it. */
    const char *texts;
} po_bundle;

/* bundle.c is compiled once for each wasm module, so that the engine links no scene and the view module no bot. */
#ifdef PO_WITHOUT_BOTS
#define PO_BOTS(bots) NULL
#else
#define PO_BOTS(bots) (bots)
#endif

#ifdef PO_WITHOUT_SCENES
#define PO_SCENE(scene) NULL
#else
#define PO_SCENE(scene) (scene)
#endif

/* One of the games that the library was built with, or NULL. */
PO_API const po_bundle *po_builtin_bundle(const char *name);

#endif
