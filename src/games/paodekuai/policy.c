/* The thrifty policy, which rollouts follow. */
#include "games/paodekuai/policy.h"

/* A hand, split into what is worth keeping whole and the rest. */
typedef struct Plan {
    Play straight;
    Cards rest; /* with no bombs and no straight */
} Plan;

/* The straight that tidies up the most: it should use lone cards, and not leave new ones by breaking pairs. */
static inline Play best_straight(Cards cards)
{
    Ranks starts = run_starts(at_least(cards, 1), MIN_STRAIGHT);
    if (!starts) return (Play){PASS};
    int low = lowest_rank(starts), length = run_length(at_least(cards, 1), low);
    while (length > MIN_STRAIGHT && count_of(cards, low + length - 1) > 1) length--;
    for (; length > MIN_STRAIGHT && count_of(cards, low) > 1; low++) length--;
    Ranks run = run_of(low, length);
    int gain = size_of(exactly(cards, 1) & run) - size_of(exactly(cards, 2) & run) - size_of(at_least(cards, 3) & run);
    return gain > 0 ? plain_play(1, length, low) : (Play){PASS};
}

static inline Plan plan_of(const Table *table, Cards hand)
{
    Cards loose = hand - only_ranks(hand, bomb_ranks(&table->rules, hand));
    Play straight = best_straight(loose);
    return (Plan){straight, loose - straight.cards};
}

/* Lone cards go first, then lone pairs, and aces and the 2 only after those. */
static Cards cheapest_cards(const Table *table, Cards cards, int count)
{
    Cards rest = plan_of(table, cards).rest, low = only_ranks(rest, run_of(THREE, KING + 1));
    Ranks pairs = exactly(low, 2), lone_pairs = pairs & ~(pairs << 4) & ~(pairs >> 4);
    Cards tiers[] = {exactly(low, 1), 2 * lone_pairs, 2 * (pairs & ~lone_pairs), rest - exactly(low, 1) - 2 * pairs, cards - rest};
    Cards taken = 0;
    for (int tier = 0; tier < PO_COUNT(tiers) && size_of(taken) < count; tier++) taken += lowest_cards(tiers[tier], count - size_of(taken));
    return taken;
}

Cards po_paodekuai_spare_cards(const Table *table, Cards rest, int count)
{
    if (!table->rules.split_bombs && at_least(rest, 4)) return rest;
    Cards spare = cheapest_cards(table, rest, count + 2);
    return spare + (table->is_opening && count_of(rest, THREE) && !count_of(spare, THREE));
}

/* A pass if there are too few cards to carry. */
static Play triples_with_spares(const Table *table, int rank, int length, int carried)
{
    Cards body = 3 * run_of(rank, length), spare = cheapest_cards(table, table->hands[table->turn] - body, carried);
    Play play = play_of(table, body + spare);
    return play.as.width ? play : (Play){PASS};
}

/* Whether the others can't hold a higher play of this shape, going by the cards not yet seen. */
static inline bool is_master(const Table *table, Combination play)
{
    Cards unseen = table->hands[0] + table->hands[1] + table->hands[2] + table->undealt - table->hands[table->turn];
    return !beating_bodies(unseen, play);
}

static inline Play lowest_of_rest(Cards rest, Ranks among)
{
    int rank = lowest_rank(among);
    return count_of(rest, rank) == 1 ? plain_play(1, 1, rank) : plain_play(2, run_length(at_least(rest, 2), rank), rank);
}

/* With two plays left, one that can't be beaten goes first. */
static inline Play sure_finish(const Table *table, Cards rest)
{
    Cards hand = table->hands[table->turn];
    int top = highest_rank(hand);
    Play first = hand != rest && bomb_ranks(&table->rules, hand) ? lowest_bomb_or_pass(table) : plain_play(count_of(hand, top) > 1 ? 2 : 1, 1, top);
    if (!is_master(table, first.as) || first.cards == hand) return (Play){PASS};
    Table after = *table;
    after.hands[table->turn] -= first.cards;
    after.left[table->turn] = (uint8_t)size_of(hand - first.cards);
    return going_out(&after).cards ? first : (Play){PASS};
}

static inline Play lead(const Table *table)
{
    Cards hand = table->hands[table->turn];
    Plan plan = plan_of(table, hand);
    Play play = sure_finish(table, plan.rest);
    if (play.cards) return play;
    if (plan.straight.cards) return plan.straight;
    if (!plan.rest) return lowest_bomb_or_pass(table);

    Ranks triples = at_least(plan.rest, 3), pairs = at_least(plan.rest, 2);
    if (triples) {
        int rank = lowest_rank(triples), length = run_length(triples, rank);
        play = triples_with_spares(table, rank, length, 2 * length);
        if (play.cards) return play;
    }
    Ranks runs = run_starts(pairs, 2);
    if (runs && lowest_rank(runs) < KING - 1) return lowest_of_rest(plan.rest, runs);
    bool is_anyone_nearly_out = table->left[0] == 1 || table->left[1] == 1 || table->left[2] == 1;
    if (is_anyone_nearly_out && pairs) return lowest_of_rest(plan.rest, pairs);
    if (must_play_highest(table)) return plain_play(1, 1, highest_rank(hand));
    return lowest_of_rest(plan.rest, plan.rest);
}

static inline Play follow(const Table *table, Ranks bodies)
{
    Cards hand = table->hands[table->turn];
    Combination led = table->to_beat;
    if (led.width == 3) return triples_with_spares(table, lowest_rank(bodies), led.length, led.carried);
    if (led.width == 1 && led.length == 1 && must_play_highest(table)) return plain_play(1, 1, highest_rank(hand));
    if (!(bodies & (bodies - 1)) && !at_least(hand, 4)) return plain_play(led.width, led.length, lowest_rank(bodies));

    Plan plan = plan_of(table, hand);
    Ranks fitting = run_starts(exactly(led.length > 1 && led.width == 1 ? hand : plan.rest, led.width), led.length) & bodies;
    if (fitting) return plain_play(led.width, led.length, lowest_rank(fitting));
    Ranks unbroken = beating_bodies(plan.rest, led), bombless = beating_bodies(plan.rest + plan.straight.cards, led);
    if (!bombless) return lowest_bomb_or_pass(table);
    /* If something must be broken, let it at least have a chance of taking the lead. */
    return plain_play(led.width, led.length, highest_rank(unbroken ? unbroken : bombless));
}

static inline Play thrifty(const Table *table)
{
    if (is_unusual(table) || table->is_opening) return po_paodekuai_longest(table);
    Ranks bodies = table->to_beat.width ? beating_bodies(table->hands[table->turn], table->to_beat) : ALL_RANKS;
    if (!bodies) return lowest_bomb_or_pass(table);
    Play all = going_out(table);
    if (all.cards) return all;
    return table->to_beat.width ? follow(table, bodies) : lead(table);
}

Play po_paodekuai_thrifty(const Table *table)
{
    return thrifty(table);
}

void po_paodekuai_play_out_thriftily(Table *table, int cards)
{
    while (table->winner == PO_NOBODY && table->left[0] + table->left[1] + table->left[2] > cards) make_play(table, thrifty(table));
}
