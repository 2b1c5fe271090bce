/* Pao De Kuai's bots, and the deals that they imagine. */
#include "games/paodekuai/bots/baseline.h"
#include "games/paodekuai/bots/belief.h"
#include "games/paodekuai/bots/policy.h"
#include "support/support.h"

static const char *choice(const char *bot, const char *position)
{
    ask("{'op':'think','bot':'%s','position':{'game':'paodekuai',%s}}", bot, position);
    return reply_string("move");
}

TEST(the_simple_bots_play_as_they_are_defined)
{
    assert_string_equal(choice("smallest", "'hand':'33345679'"), "3");
    assert_string_equal(choice("longest", "'hand':'33345679'"), "33345");
    assert_string_equal(choice("longest", "'hand':'34567899KKK'"), "3456789");
    assert_string_equal(choice("longest", "'hand':'35599K','left':[1,9]"), "K");
    assert_string_equal(choice("smallest", "'hand':'3777QQQKA','toBeat':'55546'"), "3777Q");
    assert_string_equal(choice("smallest", "'hand':'38888K','toBeat':'77'"), "88");
    assert_string_equal(choice("smallest", "'hand':'38888K','toBeat':'99'"), "8888");
}

TEST(every_bot_takes_an_instant_win)
{
    const char *bots[] = {"smallest", "longest", "flat", "ismcts", "easy", "medium", "hard"};
    for (int i = 0; i < PO_COUNT(bots); i++) {
        assert_string_equal(choice(bots[i], "'hand':'AAA2'"), "AAA2");
        assert_string_equal(choice(bots[i], "'hand':'KKK3','toBeat':'QQQ45'"), "3KKK");
    }
}

TEST(a_sure_line_that_scores_more_comes_before_an_instant_win)
{
    assert_int_equal(strlen(choice("hard", "'hand':'QQQQKKKK','left':[5,5]")), 4);
    assert_near(reply_number("value"), 50, 0.01);
    choice("hard", "'hand':'3333444AA2','left':[3,3]");
    assert_near(reply_number("value"), 26, 0.5);
    assert_true(strlen(choice("medium", "'hand':'3333444KK','left':[3,3]")) < 9);
    /* Here someone may hold a higher bomb. */
    assert_string_equal(choice("hard", "'hand':'33334444'"), "33334444");
}

TEST(with_the_win_certain_a_bomb_is_not_wasted)
{
    assert_string_equal(choice("hard", "'hand':'KKKK2','toBeat':'QQ','left':[5,5]"), "KKKK");
    assert_string_equal(choice("hard", "'hand':'KKKK3','left':[3,3],'rules':{'fourWith':2}"), "KKKK");
    assert_near(reply_number("value"), 26, 0.01);
    /* All six at once would win too. */
    assert_string_equal(choice("hard", "'hand':'KKKK33','left':[3,3],'rules':{'fourWith':2}"), "KKKK");
}

static void assert_history_is_legal(const Deal *view, Table sampled)
{
    Table table = {.rules = sampled.rules, .turn = view->leader, .is_opening = view->has_opener, .winner = PO_NOBODY};
    for (int i = 0; i < view->length; i++) sampled.hands[(view->leader + i) % table.rules.players] += view->history[i];
    for (int seat = 0; seat < table.rules.players; seat++) {
        table.hands[seat] = sampled.hands[seat];
        table.left[seat] = table.rules.cards;
        assert_int_equal(size_of(table.hands[seat]), table.rules.cards);
    }
    assert_true(sampled.hands[0] + sampled.hands[1] + sampled.hands[2] + sampled.undealt == deck_of(&table.rules));
    assert_true(sampled.red_ten == PO_NOBODY || count_of(table.hands[sampled.red_ten], TEN));
    assert_true(!table.is_opening || count_of(table.hands[table.turn], THREE));
    for (int i = 0; i < view->length; i++) {
        assert_null(po_paodekuai_why_illegal(&table, view->history[i]));
        make_play(&table, play_of(&table, view->history[i]));
    }
}

static Dealer dealer;

static void check_samples(const po_match *match, po_rng *rng)
{
    Deal view;
    po_view_of(match->game, match->state, (int)po_rng_below(rng, (uint32_t)match->header.variant.players),
               (po_view *)&view);
    assert_true(po_paodekuai_prepare_dealer(&dealer, &view, true, NULL));
    for (int i = 0; i < 8; i++) {
        Table sampled;
        po_paodekuai_deal(&dealer, &sampled, rng);
        assert_true(sampled.hands[view.seat] == view.table.hands[view.seat]);
        assert_history_is_legal(&view, sampled);
    }
}

static void check_quick_ways_to_play(const po_match *match, po_rng *rng)
{
    const Table *table = &((const Deal *)match->state)->table;
    Table quick = *table, slow = *table;
    po_paodekuai_play_out_smallest(&quick);
    while (slow.winner == PO_NOBODY) make_play(&slow, po_paodekuai_smallest(&slow));
    assert_memory_equal(quick.hands, slow.hands, sizeof slow.hands);
    assert_memory_equal(quick.bombs, slow.bombs, sizeof slow.bombs);
    assert_null(po_paodekuai_why_illegal(table, po_paodekuai_favourite(po_paodekuai_net, table).cards));
}

static void at_every_turn(void (*check)(const po_match *match, po_rng *rng))
{
    po_rng rng = {2};
    for (int variant = 0; house_rules(game_named("paodekuai"), variant); variant++) {
        for (int seed = 0; seed < 40; seed++) {
            po_match *match = open_match("{'game':'paodekuai','rules':%s,'seed':%d}",
                                         house_rules(game_named("paodekuai"), variant), 100 * variant + seed);
            for (; po_match_turn(match) != PO_OVER; play_randomly(match, 1, &rng)) check(match, &rng);
            po_match_free(match);
        }
    }
}

TEST(every_sampled_deal_agrees_with_the_whole_history)
{
    at_every_turn(check_samples);
}

TEST(the_rollouts_play_by_the_rules_and_the_quick_smallest_is_smallest)
{
    at_every_turn(check_quick_ways_to_play);
}

static Deal view_of(const char *position)
{
    Deal view = {0};
    po_variant variant;
    take_as_reply(json("{%s}", position));
    assert_true(po_variant_read(&variant, game_named("paodekuai"), reply_field("rules"), 0));
    assert_true(game_named("paodekuai")
                    ->read_position(game_named("paodekuai"), (po_view *)&view, &variant.rules, reply_field("")));
    return view;
}

/* Seat 1's pass leaves it only low cards and no bomb, as one blind deal in 1,250 would. */
TEST(sampling_needs_no_retries_when_few_deals_fit)
{
    Deal view = view_of("'hand':'9TTJJQQKKAAA2','history':['8','pass','9','T','pass','J','Q','pass','K']");
    po_rng rng = {0};
    Table sampled;
    assert_true(po_paodekuai_prepare_dealer(&dealer, &view, true, NULL));
    for (int i = 0; i < 10000; i++) {
        po_paodekuai_deal(&dealer, &sampled, &rng);
        assert_history_is_legal(&view, sampled);
    }
}

TEST(deals_that_fit_are_as_likely_as_blind_dealing_makes_them)
{
    enum { DEALS = 20000 };
    Deal view = view_of("'hand':'345678TTJQKAA2','history':['99','pass','TT']");
    double means[2][RANKS] = {0};
    po_rng rng = {0};
    for (int is_counted = 0; is_counted < 2; is_counted++) {
        po_paodekuai_prepare_dealer(&dealer, &view, is_counted, NULL);
        for (int kept = 0; kept < DEALS;) {
            Table sampled;
            po_paodekuai_deal(&dealer, &sampled, &rng);
            if (!is_counted && at_least(sampled.hands[1], 2) & ranks_above(TEN - 1)) continue;
            for (int rank = 0; rank < RANKS; rank++)
                means[is_counted][rank] += count_of(sampled.hands[1], rank) / (double)DEALS;
            kept++;
        }
    }
    for (int rank = 0; rank < RANKS; rank++) assert_near(means[1][rank], means[0][rank], 0.03);
}

/* How many of seat 1's cards an imagined deal gets wrong, on average. */
static double misplaced_cards(const Deal *truth, int weighed)
{
    static Belief belief;
    po_rng rng = {0};
    Deal view;
    po_view_of(game_named("paodekuai"), (const po_state *)truth, 0, (po_view *)&view);
    po_paodekuai_form_belief(&belief, &view, weighed, &rng);
    int wrong = 0;
    for (int i = 0; i < 100; i++) {
        Table table;
        po_paodekuai_imagine(&belief, &table, &rng);
        assert_history_is_legal(&view, table);
        wrong += size_of(without(table.hands[1], truth->table.hands[1]));
    }
    return wrong / 100.0;
}

TEST(weighing_deals_by_the_plays_made_brings_them_nearer_the_truth)
{
    double weighed = 0, unweighed = 0;
    for (int seed = 0; seed < 60; seed++) {
        ask("{'op':'play','game':'paodekuai','players':['policy','policy','policy'],'seed':%d,'maxMoves':12}", seed);
        po_match *match = open_match("%s", reply_json("replay"));
        weighed += misplaced_cards((const Deal *)match->state, 500);
        unweighed += misplaced_cards((const Deal *)match->state, 0);
        po_match_free(match);
    }
    assert_true(weighed < 0.97 * unweighed);
}

/* The 2 wins the lead for the 3; the 3 first loses it for good. */
TEST(each_way_of_searching_sampled_deals_finds_the_winning_order)
{
    const char *bots[] = {"ismcts", "ismcts:prior=0,rollout=random", "ismcts:trust=1", "ismcts:perSample=50",
                          "ismcts:solve=true,threads=2"};
    for (int i = 0; i < PO_COUNT(bots); i++)
        assert_string_equal(choice(bots[i], "'hand':'332','left':[2,2],'played':'33'"), "2");
}

TEST(scouting_finds_many_deals_that_explain_the_play)
{
    static Belief belief;
    ask("{'op':'play','game':'paodekuai','players':['policy','policy','policy'],'seed':1,'maxMoves':12}");
    po_match *match = open_match("%s", reply_json("replay"));
    Deal view;
    po_view_of(match->game, match->state, po_match_turn(match), (po_view *)&view);
    po_paodekuai_form_belief(&belief, &view, 4000, &(po_rng){1});
    assert_in_range(belief.worth, 200, belief.count);
    po_match_free(match);
}

/* Twenty deals, however often they are played, say no more than twenty samples do. */
TEST(the_error_allows_for_how_few_deals_were_weighed)
{
    ask("{'op':'play','game':'paodekuai','players':['policy','policy','policy'],'seed':3,'maxMoves':2}");
    po_match *match = open_match("%s", reply_json("replay"));
    double errors[2];
    for (int i = 0; i < 2; i++) {
        ask("{'op':'think','position':%s,'bot':'ismcts:infer=%d'}",
            position_text(match, match->state, po_match_turn(match)), i ? 4000 : 20);
        errors[i] = reply_number("candidates.0.error");
    }
    assert_true(errors[0] > 2 * errors[1]);
    po_match_free(match);
}

RUN_TESTS(T(the_error_allows_for_how_few_deals_were_weighed), T(scouting_finds_many_deals_that_explain_the_play),
          T(weighing_deals_by_the_plays_made_brings_them_nearer_the_truth),
          T(each_way_of_searching_sampled_deals_finds_the_winning_order), T(the_simple_bots_play_as_they_are_defined),
          T(every_bot_takes_an_instant_win), T(a_sure_line_that_scores_more_comes_before_an_instant_win),
          T(with_the_win_certain_a_bomb_is_not_wasted), T(every_sampled_deal_agrees_with_the_whole_history),
          T(the_rollouts_play_by_the_rules_and_the_quick_smallest_is_smallest),
          T(sampling_needs_no_retries_when_few_deals_fit), T(deals_that_fit_are_as_likely_as_blind_dealing_makes_them))
