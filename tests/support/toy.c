#include "support/support.h"

static bool start(const po_game *game, po_state *state, const po_settings *rules, po_field setup, po_rng *rng)
{
    return true;
}

static const char *why_illegal(const po_state *state, po_move move)
{
    return move > 9 ? "no" : NULL;
}

static po_move_text move_text(const po_game *game, po_move move)
{
    return (po_move_text){{(char)('0' + move)}};
}

static const char *parse_move(const po_game *game, const char *text, po_move *move)
{
    *move = (po_move)(*text - '0');
    return NULL;
}

static bool read_position(const po_game *game, po_view *view, const po_settings *rules, po_field position)
{
    return true;
}

static void write_position(const po_view *view, po_writer *out)
{
}

po_game toy_game(const char *name, int players, size_t state_size, int max_moves)
{
    return (po_game){.name = name,
                     .version = 1,
                     .players = players,
                     .state_size = state_size,
                     .max_moves = max_moves,
                     .start = start,
                     .why_illegal = why_illegal,
                     .move_text = move_text,
                     .parse_move = parse_move,
                     .read_position = read_position,
                     .write_position = write_position};
}

void add_game(const po_game *game)
{
    po_error error = {0};
    if (!po_engine_add_game(test_engine(), game, NULL, &error)) fail_msg("%s", error.message);
}
