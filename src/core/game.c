#include "core/game.h"

#include <stdlib.h>

#include "core/settings.h"

static size_t view_size(const po_game *game)
{
    return game->view_size ? game->view_size : game->state_size;
}

po_state *po_state_new(const po_game *game)
{
    return calloc(1, game->state_size);
}

po_view *po_view_new(const po_game *game)
{
    return calloc(1, view_size(game));
}

void po_discard(const po_game *game, void *held)
{
    if (held && game->release) game->release(held);
    free(held);
}

void po_view_copy(const po_game *game, po_view *to, const po_view *from)
{
    if (game->copy)
        game->copy(to, from);
    else
        memcpy(to, from, view_size(game));
}

void po_view_of(const po_game *game, const po_state *state, int seat, po_view *view)
{
    if (!game->view) {
        po_state_copy(game, (po_state *)view, state);
        return;
    }
    if (game->release) game->release(view);
    memset(view, 0, game->view_size);
    game->view(state, seat, view);
}

bool po_check_move(const po_game *game, const po_state *state, po_move move, po_error *error)
{
    const char *reason = game->turn(state) == PO_OVER ? "the game is over" : game->why_illegal(state, move);
    return !reason || po_fail(error, PO_ILLEGAL_MOVE, "%s", reason);
}

bool po_parse_move(const po_game *game, const char *text, po_move *move, po_error *error)
{
    const char *expected = game->parse_move(game, text, move);
    return !expected || po_fail(error, PO_ILLEGAL_MOVE, "\"%.40s\" is not a move: %s", text, expected);
}

bool po_variant_read(po_variant *variant, const po_game *game, po_field rules, int players)
{
    *variant = (po_variant){.game = game, .players = game->players};
    po_settings *settings = &variant->rules;
    po_settings_add(settings, game->rules);
    if (!po_settings_read(settings, rules)) return false;

    int rule = po_settings_find(settings, "players");
    if (rule < 0) return true;
    const po_option *range = settings->options[rule];
    if (!settings->given[rule] && players >= range->min && players <= range->max) settings->values[rule] = players;
    variant->players = (int)settings->values[rule];
    return true;
}
