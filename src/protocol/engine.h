/* The inside of an engine, for the ops. */
#ifndef PO_PROTOCOL_ENGINE_H
#define PO_PROTOCOL_ENGINE_H

#include "core/share.h"
#include "match/catalog.h"
#include "playout/engine.h"

typedef struct po_session po_session;

struct po_engine {
    po_game games[PO_MAX_GAMES];
    po_bots bots[PO_MAX_GAMES];
    const po_game *listed[PO_MAX_GAMES]; /* each of `games`, as a catalog wants them */
    int count;
    int jobs;
    po_share share; /* of the task being started */
    po_task *last_request;
    po_session *sessions;
};

static inline po_catalog po_engine_catalog(const po_engine *engine)
{
    return (po_catalog){engine->listed, engine->count};
}

/* `game` is one of the engine's. */
static inline const po_bots *po_engine_bots(const po_engine *engine, const po_game *game)
{
    return &engine->bots[game - engine->games];
}

void po_sessions_free(po_session *sessions);

#endif
