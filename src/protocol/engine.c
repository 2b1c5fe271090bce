#include "protocol/engine.h"

#include <stdlib.h>
#include <string.h>

#include "core/parallel.h"
#include "games/builtin.h"
#include "search/bot_config.h"

po_engine *po_engine_new(void)
{
    po_engine *engine = calloc(1, sizeof *engine);
    if (!engine) return NULL;
    engine->jobs = 1;
    po_error error = {0};
    for (int i = 0; i < PO_BUILTIN_COUNT; i++)
        po_engine_add_game(engine, po_builtin_games[i], po_builtin_bots[i], &error);
    return engine;
}

void po_engine_free(po_engine *engine)
{
    if (!engine) return;
    po_task_free(engine->last_request);
    po_sessions_free(engine->sessions);
    free(engine);
}

void po_engine_set_jobs(po_engine *engine, int jobs)
{
    engine->jobs = jobs < 1 ? 1 : jobs > PO_MAX_THREADS ? PO_MAX_THREADS : jobs;
}

/* A table from an older release is shorter, and what it lacks stays zero. */
static void copy_table(void *to, size_t our_size, const void *from, size_t their_size)
{
    memset(to, 0, our_size);
    memcpy(to, from, their_size < our_size ? their_size : our_size);
}

static const char *missing_part(const po_game *game)
{
    const struct {
        const char *name;
        bool is_there;
    } parts[] = {
        {"size", game->size > 0},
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
        {"view, sample and view_size together", !game->view == !game->sample && !game->view == !game->view_size},
    };
    for (int i = 0; i < PO_COUNT(parts); i++)
        if (!parts[i].is_there) return parts[i].name;
    return NULL;
}

/* What the bot's search would call, and the game lacks. A model may supply it, so only a plain bot can be checked. */
static const char *missing_for(const po_bot *bot, const po_game *game)
{
    if (bot->model) return NULL;
    if (bot->algorithm == &po_dp && !game->numbering) return "numbering";
    if (bot->algorithm == &po_expectimax && !(game->outcomes && game->apply_outcome && game->evaluate))
        return "outcomes, apply_outcome and evaluate";
    bool is_continuous = game->propose && game->perturb && game->apply_exactly && game->similarity;
    return bot->algorithm == &po_kernel && !is_continuous ? "propose, perturb, apply_exactly and similarity" : NULL;
}

static bool check_bots(const po_bots *bots, const po_game *game, po_error *error)
{
    if (bots->count < 0 || bots->count > PO_MAX_BOTS || !bots->easy || !bots->medium || !bots->hard)
        return po_fail(error, PO_GAME_ERROR, "the bots' table needs its size, three levels and at most %d bots",
                       PO_MAX_BOTS);
    for (const po_bot *bot = bots->list; bot < bots->list + bots->count; bot++) {
        if (!bot->name || !bot->algorithm == !bot->choose)
            return po_fail(error, PO_GAME_ERROR, "each bot needs a name, and either an algorithm or choose");
        if (missing_for(bot, game))
            return po_fail(error, PO_GAME_ERROR, "%s needs the game's %s", bot->name, missing_for(bot, game));
    }

    po_bot_names list = po_bot_names_of(bots);
    for (const char *const *name = list.names; *name; name++) {
        po_bot_config config;
        po_error cause = {0};
        if (!po_bot_parse(&config, bots, *name, &cause))
            return po_fail(error, PO_GAME_ERROR, "%s: %s", *name, cause.message);
    }
    return true;
}

bool po_engine_add_game(po_engine *engine, const po_game *game, const po_bots *bots, po_error *error)
{
    if (engine->count == PO_MAX_GAMES)
        return po_fail(error, PO_TOO_LARGE, "an engine holds at most %d games", PO_MAX_GAMES);
    po_game *added = &engine->games[engine->count];
    copy_table(added, sizeof *added, game, game->size);
    const char *missing = missing_part(added);
    if (missing) return po_fail(error, PO_GAME_ERROR, "the game's table needs %s", missing);
    for (int i = 0; i < engine->count; i++)
        if (strcmp(engine->games[i].name, added->name) == 0)
            return po_fail(error, PO_GAME_ERROR, "there is already a game called \"%s\"", added->name);

    po_bots generic = po_generic_bots(added);
    if (!bots) bots = &generic;
    copy_table(&engine->bots[engine->count], sizeof *bots, bots, bots->size);
    if (!check_bots(&engine->bots[engine->count], added, error)) return false;
    engine->listed[engine->count++] = added;
    return true;
}
