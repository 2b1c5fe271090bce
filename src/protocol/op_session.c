/*
 * _decide and _close, which are private to the package. A session is the worker's copy of a match on the page, so that
 * its bots keep their trees from move to move, and play exactly as they would in `play`.
 *
 * _decide takes `session` (a number), `replay` (to open it), `keep` (how many of its moves still stand), `moves` (those
 * since) and `bot`. It gives what `think` does plus `sketch`, or else `over`. It does not play the move.
 * In both ops, `threads` only tells the package how many workers hold the session.
 */
#include <limits.h>
#include <stdlib.h>

#include "match/replay.h"
#include "match/table.h"
#include "protocol/fields.h"

enum { SKETCH_NODES = 700 /* enough to look like a thicket, and few enough to send 30 times a second */ };

struct po_session {
    int id;
    po_table table;
    po_label bots[PO_MAX_PLAYERS];
    po_session *next;
};

/* A task takes its session out of the engine while it works, so no two can share one. */
typedef struct Decision {
    po_engine *engine;
    po_session *session;
    po_thinker *thinker;
} Decision;

void po_sessions_free(po_session *sessions)
{
    while (sessions) {
        po_session *next = sessions->next;
        po_table_clear(&sessions->table);
        free(sessions);
        sessions = next;
    }
}

static po_session *take_session(po_engine *engine, int id)
{
    po_session **place = &engine->sessions;
    while (*place && (*place)->id != id) place = &(*place)->next;
    po_session *session = *place;
    if (!session) return NULL;
    *place = session->next;
    session->next = NULL;
    return session;
}

static po_session *open_session(po_engine *engine, int id, po_field replay)
{
    po_session *session = calloc(1, sizeof *session);
    if (!session) {
        po_fail_memory(replay.error);
        return NULL;
    }
    session->id = id;
    if (po_table_open(&session->table, po_replay_read(po_engine_catalog(engine), replay), replay.error)) return session;
    po_sessions_free(session);
    return NULL;
}

static bool catch_up(po_session *session, po_field request)
{
    po_match *match = session->table.match;
    int keep = po_field_int(po_member(request, "keep"), 0, match->ply, match->ply);
    if (keep < match->ply) {
        po_match_seek(match, keep);
        /* Forgetting the names makes each bot sit down afresh, without the tree of a line that was taken back. */
        memset(session->bots, 0, sizeof session->bots);
    }
    PO_EACH_ITEM (item, po_member(request, "moves")) {
        po_move move;
        if (!po_parse_move(match->game, po_field_string(item, ""), &move, request.error) ||
            !po_table_play(&session->table, move, request.error))
            return false;
    }
    return po_field_ok(request);
}

static bool seat_bot(po_session *session, const po_engine *engine, po_field bot)
{
    const po_match *match = session->table.match;
    int seat = po_match_turn(match);
    po_label name = po_read_label(po_required(bot));
    if (name.text[0] && strcmp(name.text, session->bots[seat].text) == 0) return true;
    po_bot_config config;
    if (!po_read_bot(&config, po_engine_bots(engine, match->game), bot)) return false;
    config.share = engine->share;
    bool is_seated = po_table_seat(&session->table, seat, &config, bot.error);
    session->bots[seat] = is_seated ? name : (po_label){""};
    return is_seated;
}

static void start_decide(void *work, po_engine *engine, po_field request)
{
    Decision *decision = work;
    int id = po_field_int(po_required(po_member(request, "session")), 0, INT_MAX, 0);
    po_session *session = take_session(engine, id);
    if (!session || po_field_present(po_member(request, "replay"))) {
        po_sessions_free(session);
        session = open_session(engine, id, po_member(request, "replay"));
    }
    *decision = (Decision){.engine = engine, .session = session};
    if (session && catch_up(session, request) && po_match_turn(session->table.match) != PO_OVER &&
        seat_bot(session, engine, po_member(request, "bot")))
        decision->thinker = po_table_begin_turn(&session->table);
}

static bool run_decide(void *work, double deadline, po_error *error)
{
    const Decision *decision = work;
    return !decision->thinker || po_thinker_run(decision->thinker, deadline);
}

static void write_decide(void *work, po_writer *out)
{
    const Decision *decision = work;
    const po_game *game = decision->session->table.match->game;
    if (!decision->thinker) {
        po_write_bool(out, "over", true);
        return;
    }
    po_write_thought(out, game, decision->session->table.view, decision->thinker);
    po_sketch sketch = po_take_sketch(out, decision->thinker, SKETCH_NODES, PO_MAX_SKETCH_DEPTH);
    /* Flat, as the tree is deeper than JSON may nest. */
    po_begin_array(out, "sketch");
    for (const po_sketch_node *node = sketch.nodes; node < sketch.nodes + sketch.count; node++) {
        po_write_int(out, NULL, node->depth);
        po_write_string(out, NULL, game->move_text(game, node->move).text);
        po_write_int(out, NULL, node->visits);
        po_write_number(out, NULL, node->value, 3);
    }
    po_end_array(out);
    free(sketch.nodes);
}

static void clear_decide(void *work)
{
    const Decision *decision = work;
    if (!decision->session) return;
    decision->session->next = decision->engine->sessions;
    decision->engine->sessions = decision->session;
}

static void write_findings(void *work, po_text *findings)
{
    const Decision *decision = work;
    if (decision->thinker) po_thinker_write_findings(decision->thinker, findings);
}

static void join(void *work, const char *findings)
{
    const Decision *decision = work;
    if (decision->thinker) po_thinker_join(decision->thinker, findings);
}

static void start_close(void *work, po_engine *engine, po_field request)
{
    po_session *session = take_session(engine, po_field_int(po_required(po_member(request, "session")), 0, INT_MAX, 0));
    *(bool *)work = session != NULL;
    po_sessions_free(session);
}

static void write_close(void *work, po_writer *out)
{
    po_write_bool(out, "closed", *(bool *)work);
}

const po_op po_op_decide = {
    "_decide",
    PO_KEYS("session", "replay", "keep", "moves", "bot", "threads", NULL),
    sizeof(Decision),
    start_decide,
    run_decide,
    write_decide,
    clear_decide,
    write_findings,
    join,
};
const po_op po_op_close = {"_close", PO_KEYS("session", "threads", NULL), sizeof(bool), start_close,
                           .write = write_close};
