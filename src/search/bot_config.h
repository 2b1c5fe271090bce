/* From a string such as "uct:iterations=200,c=1.4" or "hard" to a bot and its settings. */
#ifndef PO_SEARCH_BOT_CONFIG_H
#define PO_SEARCH_BOT_CONFIG_H

#include "core/share.h"
#include "playout/bot.h"

enum { PO_MAX_BOTS = 16, PO_LEVELS = 3, PO_MAX_ITERATIONS = 1000000000, PO_MAX_MS = 3600000 };

typedef struct po_bot_config {
    const po_bot *bot;
    po_settings settings;
    po_share share; /* which of its trees are grown here */
} po_bot_config;

/* The bot with neither an algorithm nor `choose`: it picks any legal move. */
extern const po_bot po_random_bot;

/* The searches that suit a game that brings no bots of its own. */
po_bots po_generic_bots(const po_game *game);

typedef struct po_bot_names {
    const char *names[PO_MAX_BOTS + PO_LEVELS + 2]; /* the levels first; ends with NULL */
} po_bot_names;

po_bot_names po_bot_names_of(const po_bots *bots);
/* The bot string that a level stands for, or NULL if the name is no level. */
const char *po_level(const po_bots *bots, const char *name);

bool po_bot_parse(po_bot_config *config, const po_bots *bots, const char *text, po_error *error);

/* Overrides an option that all sampling searches have, such as "iterations". Any other bot is left as it is. */
void po_bot_set_budget(po_bot_config *config, const char *option, double value);

/* The game as the bot models it. */
po_game po_bot_model(const po_bot_config *config, const po_game *game);
/* Turns a view of the game into one of the bot's model. */
void po_bot_study(const po_bot_config *config, const po_game *model, const po_view *view, po_rng *rng,
                  po_view *studied);

#endif
