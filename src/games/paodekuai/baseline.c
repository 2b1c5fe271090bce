/* The bots `smallest` and `longest`. They are yardsticks for the others, so they must stay just as they are. */
#include "games/paodekuai/policy.h"

/* Less is better; ties go to the lower cards. */
typedef int (*Cost)(const Table *table, Play play);

static Play cheapest(const Table *table, Cost cost_of)
{
    po_move moves[MAX_PLAYS];
    int count = po_paodekuai_list(table, NULL, moves), least = INT32_MAX;
    Play best = {PASS};
    for (int i = 0; i < count; i++) {
        Play play = play_of(table, moves[i]);
        if (play.cards == table->hands[table->turn]) return play;
        int cost = cost_of(table, play);
        if (cost < least || (cost == least && is_lower(play.cards, best.cards))) {
            least = cost;
            best = play;
        }
    }
    return best;
}

static int cost_to_follow(const Table *table, Play play)
{
    return play.cards == PASS ? 2 * RANKS : play.as.rank + (play.as.is_bomb ? RANKS : 0);
}

static int cost_to_lead_small(const Table *table, Play play)
{
    return size_of(play.cards);
}

static int cost_to_lead_long(const Table *table, Play play)
{
    bool has_lowest_rank = play.as.rank == lowest_rank(table->hands[table->turn]);
    return has_lowest_rank ? -size_of(play.cards) : size_of(play.cards);
}

Play po_paodekuai_smallest(const Table *table)
{
    return cheapest(table, table->to_beat.width ? cost_to_follow : cost_to_lead_small);
}

Play po_paodekuai_longest(const Table *table)
{
    return cheapest(table, table->to_beat.width ? cost_to_follow : cost_to_lead_long);
}

static inline Play quick_smallest(const Table *table)
{
    Cards hand = table->hands[table->turn];
    Combination led = table->to_beat;
    if (is_unusual(table) || table->is_opening) return po_paodekuai_smallest(table);
    if (led.width != 1 || table->left[table->turn] <= 4) {
        Play all = going_out(table);
        if (all.cards) return all;
    }
    if (!led.width) return plain_play(1, 1, must_play_highest(table) ? highest_rank(hand) : lowest_rank(hand));

    Ranks bodies = beating_bodies(hand, led);
    if (!bodies) return lowest_bomb_or_pass(table);
    if (led.width >= 3) return po_paodekuai_smallest(table);
    bool is_highest = led.width == 1 && led.length == 1 && must_play_highest(table);
    return plain_play(led.width, led.length, is_highest ? highest_rank(hand) : lowest_rank(bodies));
}

Play po_paodekuai_quick_smallest(const Table *table)
{
    return quick_smallest(table);
}

void po_paodekuai_play_out_smallest(Table *table)
{
    while (table->winner == PO_NOBODY) make_play(table, quick_smallest(table));
}
