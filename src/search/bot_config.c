#include "search/bot_config.h"

#include <stdio.h>
#include <string.h>

#include "core/game.h"
#include "core/letters.h"
#include "core/names.h"
#include "core/parallel.h"
#include "core/settings.h"
#include "search/algorithm.h"

const po_bot po_random_bot = {.name = "random", .summary = "Any legal move"};

/* What every sampling search takes. With no iterations and no time, the algorithm decides when to stop. */
static const po_option SAMPLING_OPTIONS[] = {
    {"iterations", PO_OPTION_INT, .initial = 0, .min = 1, .max = PO_MAX_ITERATIONS},
    {"ms", PO_OPTION_NUMBER, .initial = 0, .min = 0, .max = PO_MAX_MS},
    {"threads", PO_OPTION_INT, .initial = 1, .min = 1, .max = PO_MAX_THREADS, .is_limit = true},
    {"memory", PO_OPTION_INT, .initial = 64, .min = 1, .max = 1024, .is_limit = true},
    {"select", PO_OPTION_CHOICE, .choices = (const char *const[]){"visits", "mean", "bound", NULL}},
    {"tie", PO_OPTION_CHOICE, .choices = (const char *const[]){"first", "random", NULL}},
    {"stop", PO_OPTION_NUMBER, .initial = 0, .min = 0, .max = 1},
    {"temperature", PO_OPTION_NUMBER, .initial = 0, .min = 0, .max = 10},
    {0},
};

#define GENERIC_SEARCHES(tuning)                                                                                       \
    {                                                                                                                  \
        {.name = "uct", .summary = "Monte Carlo tree search", .algorithm = &po_uct, .defaults = (tuning)},             \
            {.name = "flat", .summary = "Flat Monte Carlo", .algorithm = &po_flat, .defaults = (tuning)},              \
            {.name = "ismcts", .summary = "Information-set MCTS", .algorithm = &po_ismcts, .defaults = (tuning)},      \
    }

po_bots po_generic_bots(const po_game *game)
{
    static const po_bot to_the_end[] = GENERIC_SEARCHES("rollout=policy"),
                        cut_short[] = GENERIC_SEARCHES("rollout=policy,depth=8");
    const po_bot *searches = game->evaluate ? cut_short : to_the_end;
    if (game->hidden_hands)
        return (po_bots){sizeof(po_bots), searches + 1, 2, "ismcts:iterations=50", "ismcts:iterations=1000", "ismcts"};
    return (po_bots){sizeof(po_bots), searches, 2, "uct:iterations=50", "uct:iterations=1000", "uct"};
}

po_bot_names po_bot_names_of(const po_bots *bots)
{
    po_bot_names list = {{"easy", "medium", "hard"}};
    for (int i = 0; i < bots->count; i++) list.names[PO_LEVELS + i] = bots->list[i].name;
    list.names[PO_LEVELS + bots->count] = po_random_bot.name;
    return list;
}

const char *po_level(const po_bots *bots, const char *name)
{
    if (strcmp(name, "easy") == 0) return bots->easy;
    if (strcmp(name, "medium") == 0) return bots->medium;
    return strcmp(name, "hard") == 0 ? bots->hard : NULL;
}

void po_bot_set_budget(po_bot_config *config, const char *option, double value)
{
    po_settings *settings = &config->settings;
    int index = po_settings_find(settings, option);
    if (index < 0) return;
    settings->values[index] = value;
    if (strcmp(option, "iterations") != 0) return;
    /* Whoever names a count expects just that many. */
    po_bot_set_budget(config, "ms", 0);
    po_bot_set_budget(config, "stop", 0);
}

static bool set_defaults(po_bot_config *config, const po_bot *bot, po_error *error)
{
    const po_algorithm *algorithm = bot->algorithm;
    *config = (po_bot_config){.bot = bot};
    if (algorithm && algorithm->is_sampling) po_settings_add(&config->settings, SAMPLING_OPTIONS);
    if (algorithm) po_settings_add(&config->settings, algorithm->options);
    po_settings_add(&config->settings, bot->options);
    if (algorithm && algorithm->defaults && !po_settings_parse(&config->settings, algorithm->defaults, error))
        return false;
    return !bot->defaults || po_settings_parse(&config->settings, bot->defaults, error);
}

static bool parse(po_bot_config *config, const po_bots *bots, const char *text, bool may_be_level, po_error *error)
{
    text = po_skip_spaces(text);
    const char *colon = strchr(text, ':');
    size_t length = colon ? (size_t)(colon - text) : strlen(text);
    while (length && po_is_space(text[length - 1])) length--;
    char name[48];
    snprintf(name, sizeof name, "%.*s", (int)(length < sizeof name ? length : sizeof name - 1), text);

    po_bot_names known = po_bot_names_of(bots);
    const char *const *names = known.names + (may_be_level ? 0 : PO_LEVELS);
    if (po_find_name(names, name) < 0) return po_fail_unknown(error, PO_BAD_REQUEST, "bot", name, names);

    int index = po_find_name(known.names, name) - PO_LEVELS;
    bool is_set = index < 0 ? parse(config, bots, po_level(bots, name), false, error)
                            : set_defaults(config, index < bots->count ? &bots->list[index] : &po_random_bot, error);
    return is_set &&
           (!colon || po_settings_parse(&config->settings, colon + 1, error) || po_fail_at(error, "%s", name));
}

bool po_bot_parse(po_bot_config *config, const po_bots *bots, const char *text, po_error *error)
{
    return parse(config, bots, text, true, error);
}

po_game po_bot_model(const po_bot_config *config, const po_game *game)
{
    po_game model = *game;
    if (config->bot->model) config->bot->model(&model, &config->settings);
    return model;
}

void po_bot_study(const po_bot_config *config, const po_game *model, const po_view *view, po_rng *rng, po_view *studied)
{
    if (config->bot->study)
        config->bot->study(view, &config->settings, rng, studied);
    else
        po_view_copy(model, studied, view);
}
