/* How JavaScript adds its games and weights to an instance. What it passes by address must last. */
#include <stdlib.h>

#include "core/json/json.h"
#include "core/names.h"
#include "match_exports.h"
#include "js_games.h"
#include "playout/engine.h"
#include "search/generic_bots.h"

typedef struct JsGame {
    po_bundle bundle;
    po_game game;
    po_bots bots;
    po_option rules[PO_MAX_OPTIONS + 1];
} JsGame;

static const po_bundle *bundles[PO_MAX_GAMES];

/* Starts on a game, which then takes its rules and is added. NULL if memory has run out. */
EMSCRIPTEN_KEEPALIVE JsGame *po_js_new(int number, const char *name, int version, int players, unsigned hooks,
                                         bool scores_wins, double scale)
{
    JsGame *own = calloc(1, sizeof *own);
    if (!own) return NULL;
    po_game *game = &own->game;
    *game = po_js_game(number, hooks);
    game->name = name;
    game->version = version;
    game->rules = own->rules;
    game->players = players;
    game->unit = scores_wins ? PO_WIN_CHANCE : PO_POINTS;
    game->scale = scale;
    own->bots = po_generic_bots(game);
    own->bundle = (po_bundle){game, &own->bots};
    return own;
}

EMSCRIPTEN_KEEPALIVE void po_js_set_rule(JsGame *own, int index, const char *name, po_option_kind kind,
                                          double initial, double min, double max, uint32_t skipped, bool may_be_pair,
                                          const char *const *choices, const char *const *presets)
{
    own->rules[index] = (po_option){name, kind, initial, min, max, choices, false, skipped, presets, may_be_pair};
}

/* A level that is NULL stays the generic one. Gives NULL, or why the game can't be added. */
EMSCRIPTEN_KEEPALIVE const char *po_js_add(JsGame *own, po_engine *engine, const char *easy, const char *medium,
                                            const char *hard)
{
    static po_error error;
    if (easy) own->bots.easy = easy;
    if (medium) own->bots.medium = medium;
    if (hard) own->bots.hard = hard;
    error = (po_error){0};
    if (!po_engine_add_game(engine, &own->game, &own->bots, &error)) return error.message;

    po_catalog *catalog = po_web_catalog();
    for (int i = 0; i < catalog->count; i++) bundles[i] = catalog->bundles[i];
    bundles[catalog->count++] = &own->bundle;
    catalog->bundles = bundles;
    return NULL;
}

/* An empty name stands for whichever game they are of. Gives an error reply, or an empty object. */
EMSCRIPTEN_KEEPALIVE const char *po_js_add_weights(po_engine *engine, const char *game, const void *bytes,
                                                    size_t count)
{
    po_error error = {0};
    po_writer *out = po_web_answer();
    po_begin_object(out, NULL);
    if (!po_engine_add_weights(engine, *game ? game : NULL, bytes, count, &error)) po_write_error(out, &error);
    po_end_object(out);
    return po_web_answered();
}

EMSCRIPTEN_KEEPALIVE int po_js_edit_distance(const char *a, const char *b)
{
    return po_edit_distance(a, b);
}
