#include "core/game.h"

#include "core/settings.h"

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

int po_seat_count(const po_game *game, const po_settings *rules)
{
    int rule = po_settings_find(rules, "players");
    return rule < 0 ? game->players : (int)rules->values[rule];
}

void po_variant_vary(po_variant *variant, int rule, po_rng *rng)
{
    po_settings_vary(&variant->rules, rule, rng);
    variant->players = po_seat_count(variant->game, &variant->rules);
}

const char *po_game_lacks(const po_game *game)
{
    const struct {
        const char *name;
        bool is_there;
    } parts[] = {
        {"name", game->name && *game->name},
        {"players, from 1 to PO_MAX_PLAYERS", game->players >= 1 && game->players <= PO_MAX_PLAYERS},
        {"state_size", game->state_size > 0},
        {"max_moves, from 1 to 65535", game->max_moves >= 1 && game->max_moves <= UINT16_MAX},
        {"move_bits, from 0 to 64", game->move_bits >= 0 && game->move_bits <= 64},
        {"start", game->start},
        {"turn", game->turn},
        {"moves", game->moves},
        {"why_illegal", game->why_illegal},
        {"apply", game->apply},
        {"scores", game->scores},
        {"move_text", game->move_text},
        {"parse_move", game->parse_move},
        {"read_position", game->read_position},
        {"write_position", game->write_position},
        {"describe", game->describe},
        {"key, as it has has_exact_key", game->key || !game->has_exact_key},
    };
    for (int i = 0; i < PO_COUNT(parts); i++)
        if (!parts[i].is_there) return parts[i].name;
    return NULL;
}
