/* The suits that the card table makes up. */
#include "games/paodekuai/scene/suits.h"
#include "support/support.h"

enum { DEALS = 40 };

static void check_deal(const char *rules, int seed, uint32_t open_hands)
{
    po_match *match = open_match("{'game':'paodekuai','seed':%d,'rules':%s}", seed, rules);
    const Deal *deal = (const Deal *)match->state;
    const Table dealt = deal->table;
    po_rng rng = {(uint64_t)seed};
    Suits seen[MAX_HISTORY + 1] = {0};
    for (; po_match_turn(match) != PO_OVER; play_randomly(match, 1, &rng))
        seen[match->ply] = po_paodekuai_suits(deal, open_hands);
    Suits last = po_paodekuai_suits(deal, open_hands);

    uint64_t used = 0;
    for (int seat = 0; seat < dealt.rules.players; seat++) {
        bool is_open = open_hands >> seat & 1;
        for (int rank = 0; rank < RANKS; rank++) {
            for (int nth = 0; nth < count_of(dealt.hands[seat], rank); nth++) {
                int suit = last.in_order[seat][rank][nth];
                assert_false(used >> (SUITS * rank + suit) & 1);
                used |= 1ULL << (SUITS * rank + suit);
                for (int ply = 0; ply < match->ply; ply++)
                    if (is_open || nth < count_of(seen[ply].played[seat], rank))
                        assert_int_equal(seen[ply].in_order[seat][rank][nth], suit);
            }
        }
    }
    if (deal->has_opener) assert_int_equal(last.in_order[deal->leader][THREE][0], SPADES);
    if (dealt.red_ten != PO_NOBODY) assert_int_equal(last.in_order[dealt.red_ten][TEN][0], HEARTS);
    po_match_free(match);
}

TEST(no_card_is_doubled_or_changes_suit_once_seen_and_named_cards_are_where_the_rules_say)
{
    const char *rules[] = {"{}", "{'redTen':true}", "{'players':2,'cards':15,'redTen':true}"};
    for (int i = 0; i < PO_COUNT(rules); i++)
        for (int seed = 0; seed < DEALS; seed++)
            for (uint32_t open_hands = 1; open_hands < 1 << SEATS; open_hands++) check_deal(rules[i], seed, open_hands);
}

RUN_TESTS(T(no_card_is_doubled_or_changes_suit_once_seen_and_named_cards_are_where_the_rules_say))
