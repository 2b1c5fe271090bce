/* test: whether a game's rules keep to what searches, links and fair play rely on. */
#include "match/arena/arena.h"
#include "match/replay/replay.h"
#include "match/testing/tester.h"
#include "protocol/fields.h"

enum { USUAL_GAMES = 100 };

static void start(void *work, po_engine *engine, po_field request)
{
    po_tester *tester = work;
    const po_game *game = po_catalog_read(po_engine_catalog(engine), po_member(request, "game"));
    if (!game || !po_variant_read(&tester->variant, game, po_member(request, "rules"), 0)) return;
    tester->varies_rules = !po_field_present(po_member(request, "rules"));
    tester->seed = po_series_seed(po_read_seed(po_member(request, "seed")), request);
    tester->games = po_read_limited(po_member(request, "games"), 1, PO_MAX_ARENA_GAMES, USUAL_GAMES);
    tester->max_moves = po_read_max_moves(request);
}

static bool run(void *work, double deadline, po_error *error)
{
    return po_tester_run(work, deadline, error);
}

static void write(void *work, po_writer *out)
{
    const po_tester *tester = work;
    po_write_string(out, "game", tester->variant.game->name);
    po_write_int(out, "games", tester->games_done);
    po_write_int(out, "moves", tester->moves_made);
    po_begin_array(out, "findings");
    for (int i = 0; i < tester->finding_count; i++) po_write_finding(out, NULL, &tester->findings[i]);
    po_end_array(out);
}

static void clear(void *work)
{
    po_tester_clear(work);
}

const po_op po_op_test = {
    "test", PO_KEYS("game", "rules", "games", "seed", "maxMoves", NULL), sizeof(po_tester), start, run, write, clear,
};
