/*
 * Many games between the same bots. Each seed is played once in every rotation of the seats, so that luck cancels, and
 * those games count as one sample. In a game for one player, every bot plays every seed.
 */
#ifndef PO_MATCH_ARENA_ARENA_H
#define PO_MATCH_ARENA_ARENA_H

#include "core/stats.h"
#include "match/outside_player.h"
#include "search/bot_config.h"

enum { PO_MAX_ARENA_GAMES = 1000000, PO_MAX_ARENA_SEED = 240 };

typedef struct po_arena_spec {
    po_variant variant;
    po_label seed;
    po_bot_config bots[PO_MAX_PLAYERS];
    po_outside_player outsiders[PO_MAX_PLAYERS]; /* each in place of that bot */
    int bot_count;
    const po_bundle *luck_meter; /* whose appraiser takes the luck out of each result; or NULL */
    bool stops_when_clear;
    double margin;    /* a lead that is clearly less than this is level */
    int first, games; /* game i depends on the seed and i alone */
    int max_moves;
    int jobs;
    po_shard shard; /* of the matches */
} po_arena_spec;

typedef struct po_standing {
    po_tally wins, scores, without_luck;
    double median_score;
    int stopped;        /* games that reached the limit on moves */
    bool was_cut_short; /* the clock has ended a decision in some game */
} po_standing;

/* Of the first bot, against the mean of the others. */
typedef enum po_arena_verdict { PO_UNCLEAR, PO_BETTER, PO_WORSE, PO_LEVEL } po_arena_verdict;

/* Of the bot that is ahead, against whichever other is the least clearly behind. */
typedef struct po_lead {
    int bot, over;
    po_arena_verdict verdict; /* PO_LEVEL where the two are just even so far */
} po_lead;

typedef struct po_arena po_arena;

/* NULL if memory has run out. */
po_arena *po_arena_new(const po_arena_spec *spec);
void po_arena_free(po_arena *arena);

/* Plays until all games are done, the verdict is clear or a game fails, and gives true, or until the deadline. */
bool po_arena_run(po_arena *arena, double deadline, po_error *error);

/* How many games, from the first on, are done, up to the one that made the verdict clear. Standings cover these. */
int po_arena_games_done(const po_arena *arena);
po_arena_verdict po_arena_verdict_of(const po_arena *arena);
/* For two bots or more. */
po_lead po_arena_lead(const po_arena *arena);
po_standing po_arena_standing(po_arena *arena, int bot);

/* Where workers share an arena: the matches finished here since the last call, and taking in another's. */
void po_arena_write_findings(po_arena *arena, po_text *findings);
void po_arena_join(po_arena *arena, po_reader findings);

#endif
