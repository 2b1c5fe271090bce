/* play: bots play one match. */
#include "match/report.h"
#include "match/table.h"
#include "protocol/fields.h"

typedef struct Game {
    po_table table;
    int max_moves;
} Game;

static void clear(void *work)
{
    po_table_clear(&((Game *)work)->table);
}

static void write(void *work, po_writer *out)
{
    const po_table *table = &((Game *)work)->table;
    po_write_record(out, table->match);
    if (table->was_cut_short) po_write_bool(out, "cutShort", true);
}

static void start(void *work, po_engine *engine, po_field request)
{
    Game *game = work;
    po_match_header header = {0};
    po_bot_config bots[PO_MAX_PLAYERS];
    game->max_moves = po_read_max_moves(request);
    int count = po_read_lineup(&header, bots, NULL, engine, request);
    if (!count) return;
    /* The replay has it in any case. */
    engine->starting.remarks.names_seed = !po_has_seed(request);
    if (count != header.variant.players) {
        po_field_fail(po_member(request, "players"), "%s is for one player, not %d", header.variant.game->name, count);
        return;
    }
    bool is_ready = po_table_open(&game->table, po_match_new(&header, po_member(request, "setup")), request.error);
    for (int seat = 0; is_ready && seat < count; seat++)
        is_ready = po_table_seat(&game->table, seat, &bots[seat], request.error);
}

static bool run(void *work, double deadline, po_error *error)
{
    Game *game = work;
    return po_table_run(&game->table, game->max_moves, deadline, error);
}

const po_op po_op_play = {
    "play", PO_KEYS("game", "rules", "players", "seed", "setup", "maxMoves", NULL), sizeof(Game), start, run, write,
    clear};
