/* Ways to choose a play at once. Each looks only at its own hand and at what everyone can see. */
#ifndef PO_GAMES_PAODEKUAI_POLICY_H
#define PO_GAMES_PAODEKUAI_POLICY_H

#include "games/paodekuai/paodekuai.h"

/* The two simple bots, as plainly as their definitions, from the list of legal moves. */
Play po_paodekuai_smallest(const Table *table);
Play po_paodekuai_longest(const Table *table);

/* The same play as po_paodekuai_smallest, many times faster. */
Play po_paodekuai_quick_smallest(const Table *table);
void po_paodekuai_play_out_smallest(Table *table);

/* Plans its hand as a few combinations, and tries not to break them. */
Play po_paodekuai_thrifty(const Table *table);
/* Plays until the end, or until no more than `cards` are held. */
void po_paodekuai_play_out_thriftily(Table *table, int cards);
/* A Carriable: the few cards that a thrifty player could best spare. */
Cards po_paodekuai_spare_cards(const Table *table, Cards rest, int count);

/* The whole hand, if it can be played now; else a pass. */
static inline Play going_out(const Table *table)
{
    Combination led = table->to_beat;
    int left = table->left[table->turn];
    if (led.width && left > 4 && left > led.width * led.length + led.carried) return (Play){PASS};
    Play play = play_of(table, table->hands[table->turn]);
    return play.as.width ? play : (Play){PASS};
}

static inline Play plain_play(int width, int length, int rank)
{
    Combination as = combination(width, length, rank, 0);
    return (Play){body_of(as), as};
}

/* The ranks at which a body that beats the last play starts. */
static inline Ranks beating_bodies(Cards hand, Combination led)
{
    return led.is_bomb ? 0 : run_starts(at_least(hand, led.width), led.length) & ranks_above(led.rank);
}

static inline Play lowest_bomb_or_pass(const Table *table)
{
    Ranks bombs = beating_bombs(&table->rules, table->hands[table->turn], table->to_beat);
    return bombs ? bomb_of(lowest_rank(bombs)) : (Play){PASS};
}

/* The quick policies leave these rare turns to the list of legal moves. */
static inline bool is_unusual(const Table *table)
{
    Cards hand = table->hands[table->turn];
    bool has_bomb = bomb_ranks(&table->rules, hand);
    return has_bomb && (!table->rules.split_bombs || table->to_beat.width >= 3);
}

#endif
