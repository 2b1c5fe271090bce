#include "search/bot_config.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "core/aim.h"
#include "core/names.h"
#include "core/settings.h"
#include "playout/algorithm.h"
#include "playout/letters.h"
#include "search/rollout/rollout.h"

/* The one bot with neither an algorithm nor `choose`. */
static const po_bot RANDOM_BOT = {.name = "random", .summary = "Any legal move"};

po_bot_names po_bot_names_of(const po_bots *bots)
{
    po_bot_names list = {{"easy", "medium", "hard"}};
    for (int i = 0; i < bots->count; i++) list.names[PO_LEVELS + i] = bots->list[i].name;
    list.names[PO_LEVELS + bots->count] = RANDOM_BOT.name;
    return list;
}

const char *po_level(const po_bots *bots, const char *name)
{
    if (strcmp(name, "easy") == 0) return bots->easy;
    if (strcmp(name, "medium") == 0) return bots->medium;
    return strcmp(name, "hard") == 0 ? bots->hard : NULL;
}

/* A bot's own option takes the place of any of ours with its name. */
static bool add_options(po_settings *settings, const po_bot *bot, const po_algorithm *algorithm)
{
    po_settings own = {0};
    if (!po_settings_add(&own, bot->options)) return false;
    const po_option *lists[] = {algorithm->is_sampling ? po_sampling_options : NULL, algorithm->options,
                                algorithm->rolls_out ? po_rollout_options : NULL};
    for (int i = 0; i < PO_COUNT(lists); i++)
        for (const po_option *option = lists[i]; option && option->name; option++) {
            bool is_taken = po_settings_find(&own, option->name) >= 0 || po_settings_find(settings, option->name) >= 0;
            if (!is_taken && !po_settings_add_one(settings, option)) return false;
        }
    return po_settings_add(settings, bot->options);
}

static bool set_defaults(po_bot_config *config, const po_bot *bot, po_error *error)
{
    const po_algorithm *algorithm = bot->algorithm ? bot->algorithm : &(po_algorithm){0};
    *config = (po_bot_config){.bot = bot};
    po_settings *settings = &config->settings;
    if (!add_options(settings, bot, algorithm))
        return po_fail(error, PO_GAME_ERROR, "it has over %d options, with those of its search", PO_MAX_OPTIONS);
    return (!algorithm->defaults || po_settings_parse(settings, algorithm->defaults, error)) &&
           (!bot->defaults || po_settings_parse(settings, bot->defaults, error));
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
                            : set_defaults(config, index < bots->count ? &bots->list[index] : &RANDOM_BOT, error);
    /* What is given from here on is the request's own wish: see po_bot_ignore_clock. */
    int within = po_settings_find(&config->settings, "within");
    if (may_be_level && within >= 0) config->settings.given[within] = false;
    return is_set &&
           (!colon || po_settings_parse(&config->settings, colon + 1, error) || po_fail_at(error, "%s", name));
}

/* A model depends on the settings, so this is checked for each bot string. */
static bool check_model(const po_bot_config *config, const po_game *game, po_error *error)
{
    const po_bot *bot = config->bot;
    po_game model = po_bot_model(config, &(po_variant){game});
    const char *missing = po_game_lacks(&model);
    if (!missing && bot->algorithm && bot->algorithm->lacks) missing = bot->algorithm->lacks(&model);
    if (missing) return po_fail(error, PO_GAME_ERROR, "%s needs the game's %s", bot->name, missing);
    if (!bot->study && po_view_size(&model) > po_view_size(game))
        return po_fail(error, PO_GAME_ERROR, "%s needs study, as its model has larger views", bot->name);
    return model.sample || model.state_size <= po_view_size(&model) ||
           po_fail(error, PO_GAME_ERROR, "%s needs sample, as its model has larger states than views", bot->name);
}

bool po_bot_parse(po_bot_config *config, const po_bundle *bundle, const char *text, po_error *error)
{
    const po_bots *bots = bundle->bots;
    while (bots->fallback && !parse(config, bots, text, true, &(po_error){0})) bots = bots->fallback;
    if (!parse(config, bots, text, true, error)) return false;
    po_settings_fill(&config->settings, po_sampling_options, &config->sampling);
    return check_model(config, bundle->game, error);
}

static bool check_name(const po_bundle *bundle, const char *name, po_error *error)
{
    po_bot_config config = {.bot = &RANDOM_BOT};
    po_error cause = {0};
    if (!parse(&config, bundle->bots, name, true, &cause))
        return po_fail(error, PO_GAME_ERROR, "%s: %s", name, cause.message);
    return check_model(&config, bundle->game, error);
}

bool po_check_bots(const po_bundle *bundle, po_error *error)
{
    const po_bots *bots = bundle->bots;
    if (bots->count < 0 || bots->count > PO_MAX_BOTS || !bots->easy || !bots->medium || !bots->hard)
        return po_fail(error, PO_GAME_ERROR, "the bots' table needs three levels and at most %d bots", PO_MAX_BOTS);
    for (const po_bot *bot = bots->list; bot < bots->list + bots->count; bot++) {
        const po_algorithm *its = bot->algorithm;
        if (!bot->name || !its == !bot->choose)
            return po_fail(error, PO_GAME_ERROR, "each bot needs a name, and either an algorithm or choose");
        if (its && !(its->create && its->destroy && its->begin && its->run && its->candidates))
            return po_fail(error, PO_GAME_ERROR, "%s needs its algorithm's create, destroy, begin, run and candidates",
                           bot->name);
    }
    po_bot_names list = po_bot_names_of(bots);
    for (const char *const *name = list.names; *name; name++)
        if (!check_name(bundle, *name, error)) return false;
    return true;
}

/* Commas part both bots and a bot's options. A part such as "c=1", with no bot's name before it, is an option. */
size_t po_bot_length_in_list(const char *list)
{
    size_t length = strcspn(list, ",");
    while (list[length] && list[length + 1 + strcspn(list + length + 1, ",:=")] == '=')
        length += 1 + strcspn(list + length + 1, ",");
    return length;
}

void po_bot_add_option(po_text *bot, const char *option)
{
    po_text_printf(bot, "%c%s", strchr(po_text_string(bot), ':') ? ',' : ':', option);
}

static void set(po_settings *settings, po_sampling_option option, double value)
{
    for (int i = 0; i < settings->count; i++)
        if (settings->options[i] == &po_sampling_options[option]) settings->values[i] = value;
}

void po_bot_override(po_bot_config *config, po_sampling_option option, double value)
{
    po_settings *settings = &config->settings;
    const po_sampling *before = &config->sampling;
    set(settings, option, value);
    if (option == PO_ITERATIONS && before->iterations)
        set(settings, PO_LOOK_WORK, fmin(ceil(before->look_work * value / before->iterations), PO_MAX_ITERATIONS));
    /* Whoever names a budget expects just that. */
    if (option == PO_ITERATIONS) {
        set(settings, PO_MS, 0);
        set(settings, PO_STOP, 0);
    }
    if (option == PO_ITERATIONS || option == PO_MS) {
        set(settings, PO_WORK, 0);
        set(settings, PO_WITHIN, 0);
    }
    po_settings_fill(settings, po_sampling_options, &config->sampling);
}

void po_bot_divide_budget(po_bot_config *config, int parts)
{
    const po_sampling *sampling = &config->sampling;
    set(&config->settings, PO_ITERATIONS, ceil((double)sampling->iterations / parts));
    set(&config->settings, PO_WORK, ceil((double)sampling->work / parts));
    set(&config->settings, PO_LOOK_WORK, ceil((double)sampling->look_work / parts));
    set(&config->settings, PO_MS, sampling->ms / parts);
    set(&config->settings, PO_WITHIN, sampling->within / parts);
    set(&config->settings, PO_STOP, 0);
    po_settings_fill(&config->settings, po_sampling_options, &config->sampling);
}

void po_bot_ignore_clock(po_bot_config *config)
{
    int within = po_settings_find(&config->settings, "within");
    if (within >= 0 && !config->settings.given[within]) po_bot_override(config, PO_WITHIN, 0);
}

po_game po_bot_model(const po_bot_config *config, const po_variant *variant)
{
    po_game model = *variant->game;
    if (config->bot->model) config->bot->model(&model, &config->settings);
    po_take_aim(&model, variant);
    model.guide = config->bot->guide;
    if (model.guide) model.rollout = NULL;
    return model;
}

void po_bot_study(const po_bot_config *config, const po_game *model, const po_view *view, po_rng *rng, po_view *studied)
{
    if (config->bot->study)
        config->bot->study(view, &config->settings, rng, studied);
    else
        po_view_copy(model, studied, view);
}
