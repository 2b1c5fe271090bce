/* The inside of an engine, for the ops. */
#ifndef PO_PROTOCOL_ENGINE_H
#define PO_PROTOCOL_ENGINE_H

#include "core/shard.h"
#include "match/catalog.h"
#include "match/outside_player.h"
#include "playout/engine.h"
#include "protocol/kept_thinkers.h"
#include "protocol/recent_matches.h"
#include "protocol/session.h"

/* Copies of a bundle's tables. */
typedef struct po_engine_game {
    po_bundle bundle;
    po_game game;
    po_bots bots;
} po_engine_game;

typedef struct po_engine_weights po_engine_weights;

struct po_engine {
    po_engine_game games[PO_MAX_GAMES];
    const po_bundle *bundles[PO_MAX_GAMES]; /* those of `games`, as a catalog wants them */
    int count;
    int jobs;
    po_shard shard; /* of the task being started */
    bool is_spread; /* that shard is one of several on different machines, or their merging */
    po_task *last_request;
    bool has_private_ops;
    po_session *sessions;
    po_kept_thinkers thinkers;
    po_recent_matches recent_matches;
    po_engine_weights *weights;               /* the latest */
    const po_line *lines[PO_MAX_PLAYERS + 1]; /* to the outsiders that an arena may seat; ends with NULL */
};

static inline po_catalog po_engine_catalog(const po_engine *engine)
{
    return (po_catalog){engine->bundles, engine->count};
}

#ifdef __EMSCRIPTEN__
/* Records bad_weights if the game has a net that has yet to be fetched. emscripten/net_exports.c defines it. */
bool po_check_net(const po_game *game, po_error *error);
#else
#define po_check_net(game, error) true
#endif

/* Of one of the engine's games. It has bots, if only the generic ones, and they know any weights for these rules. */
const po_bundle *po_engine_bundle(const po_engine *engine, const po_variant *variant);
void po_engine_free_weights(po_engine *engine);

/* For the package's worker alone: those ops keep matches until they are told to close them. */
void po_engine_allow_private_ops(po_engine *engine);

#endif
