/* Pao De Kuai's rules, scoring, notation and positions. */
#include "support/support.h"

static const char *verdict(const char *position, const char *move)
{
    ask("{'op':'check','position':{'game':'paodekuai',%s},'move':'%s'}", position, move);
    return strcmp(reply_json("legal"), "true") == 0 ? "legal" : reply_string("reason");
}

static const char *moves_at(const char *position)
{
    ask("{'op':'moves','position':{'game':'paodekuai',%s}}", position);
    return reply_json("moves");
}

TEST(an_airplane_may_carry_its_own_fourth_card_or_a_straight)
{
    assert_string_equal(verdict("'hand':'3333444567K'", "3333444567"), "legal");
    assert_string_equal(verdict("'hand':'KKKAAA34569'", "KKKAAA3456"), "legal");
    assert_string_equal(verdict("'hand':'555666789TQ','toBeat':'3333444567'", "555666789T"), "legal");
    assert_contains(verdict("'hand':'555569'", "55556"), "own fourth card");
    assert_contains(verdict("'hand':'3335556789K'", "3335556789"), "triples must be of consecutive");
}

TEST(an_illegal_play_is_told_why)
{
    assert_contains(verdict("'hand':'A23459'", "A2345"), "can't have the 2");
    assert_contains(verdict("'hand':'KKAA','toBeat':'KK'", "KK"), "not higher");
    assert_contains(verdict("'hand':'34569'", "3456"), "at least five");
    assert_contains(verdict("'hand':'33559'", "3355"), "consecutive");
    assert_contains(verdict("'hand':'33359'", "3335"), "carries two");
    assert_contains(verdict("'hand':'559','toBeat':'4'", "55"), "same shape");
    assert_contains(verdict("'hand':'559','toBeat':'4'", "pass"), "so you must");
    assert_contains(verdict("'hand':'559'", "pass"), "you have the lead");
    assert_contains(verdict("'hand':'559'", "K"), "don't hold");
    assert_contains(verdict("'hand':'359','opening':true", "5"), "3 of spades");
    assert_contains(verdict("'hand':'359','left':[1,5]", "5"), "your highest");
    assert_contains(verdict("'hand':'55559','rules':{'splitBombs':false}", "55"), "together");
}

TEST(a_bomb_beats_any_pair_and_no_pair_answers_it)
{
    assert_string_equal(moves_at("'hand':'38888','toBeat':'QQ'"), "['8888']");
    assert_string_equal(moves_at("'hand':'KKAA2','toBeat':'8888'"), "['pass']");
    assert_string_equal(moves_at("'hand':'77779999','toBeat':'8888'"), "['9999']");
    assert_string_equal(moves_at("'hand':'3AAA','toBeat':'KKKK','rules':{'aceBomb':true}"), "['AAA']");
}

/* Seat 0 leads. */
static const char *scores_after(const char *rules, const char *hands, const char *moves)
{
    ask("{'op':'verify','replay':{'game':'paodekuai','rules':{%s},'setup':{'leader':0,'hands':[%s]},'moves':[%s]}}",
        rules, hands, moves);
    assert_string_equal(reply_string("result.status"), "finished");
    return reply_json("result.scores");
}

TEST(losers_pay_for_their_cards_and_double_if_they_never_played)
{
    const char *hands = "'3456789TJQKKKAA2','3334445556667778','88999TTTJJJQQQKA'";
    assert_string_equal(
        scores_after("", hands, "'3456789TJQKA','pass','pass','2','pass','pass','KK','pass','pass','A'"),
        "[64,-32,-32]");
    assert_string_equal(
        scores_after("'mustBeat':false", hands,
                     "'3','4','8','2','pass','pass','456789TJQKA','pass','pass','KK','pass','pass','A'"),
        "[30,-15,-15]");
}

TEST(one_card_left_costs_nothing)
{
    const char *hands = "'3334445556667778','88999TTTJJJQQQKA'";
    assert_string_equal(
        scores_after("'mustBeat':false", hands, "'333444555666778','88999TTTJJJQQQK','pass','pass','A'"), "[0,32,-32]");
}

TEST(only_a_bomb_that_stands_collects_and_never_double)
{
    const char *hands = "'3333444455556666','7777888899TTJJQQ'";
    const char *four_bombs = "'3333','pass','pass','4444','pass','pass','5555','pass','pass','6666'";
    assert_string_equal(scores_after("'mustBeat':false", hands, four_bombs), "[144,-72,-72]");
    assert_string_equal(scores_after("'mustBeat':false,'bombBonus':0", hands, four_bombs), "[64,-32,-32]");
    assert_string_equal(scores_after("'mustBeat':false", hands, "'3333444455556666'"), "[64,-32,-32]");
    /* Seat 1's first bomb stands, although seat 0 goes on to win. */
    assert_string_equal(scores_after("'mustBeat':false", hands,
                                     "'3333','7777','pass','pass','99','pass','4444','pass','pass','55556666'"),
                        "[52,0,-52]");
}

TEST(the_red_ten_doubles_card_payments_to_or_from_its_holder)
{
    const char *rules = "'redTen':true,'mustBeat':false";
    assert_string_equal(scores_after(rules, "'3333444455556666','TTTT'", "'3333444455556666'"), "[96,-64,-32]");
    assert_string_equal(scores_after(rules, "'777788889999TTTT'", "'777788889999TTTT'"), "[128,-64,-64]");
}

TEST(whoever_feeds_the_last_card_pays_for_both)
{
    /* Seat 1 is left with a jack, and seat 0 leads. */
    const char *hands = "'333344445552T98Q','66778899TTJJJQQK'";
    const char *start = "'2','pass','pass','5','K','pass','pass','66778899TTJJQQ','pass','3333','pass','pass'";
    const char *rules = "'feederPays':true,'mustBeat':false,'bombBonus':0";
    assert_string_equal(scores_after(rules, hands, format("%s,'8','J'", start)), "[-41,41,0]");
    assert_string_equal(
        scores_after("'lastCard':false,'mustBeat':false,'bombBonus':0", hands, format("%s,'8','J'", start)),
        "[-9,41,-32]");
    /* With the queen gone, the ten is the highest single, and costs nothing more. */
    assert_string_equal(scores_after(rules, hands, format("%s,'Q','pass','pass','T','J'", start)), "[-8,40,-32]");
}

TEST(the_three_of_spades_opens_unless_a_leader_is_set)
{
    ask("{'op':'step','replay':{'game':'paodekuai','setup':{'hands':['','','3333']}}}");
    assert_int_equal(reply_number("turn"), 2);
    assert_string_equal(reply_json("position.opening"), "true");
    ask("{'op':'step','replay':{'game':'paodekuai','setup':{'hands':['','','3333'],'leader':1}}}");
    assert_int_equal(reply_number("turn"), 1);
    assert_false(po_field_present(reply_field("position.opening")));
}

TEST(hand_sizes_left_out_allow_for_what_is_known)
{
    ask("{'op':'think','position':{'game':'paodekuai','hand':'2','toBeat':'A'}}");
    assert_int_equal(reply_number("value"), 32 + 15);
    ask("{'op':'think','position':{'game':'paodekuai','hand':'2','rules':{'players':2},'played':'"
        "33334444555566667777888899'}}");
    assert_int_equal(reply_number("value"), 5);
}

TEST(an_announced_ten_counts_toward_a_bomb_kept_whole)
{
    assert_contains(
        moves_at("'rules':{'mustBeat':false,'splitBombs':false,'redTen':true},'hand':'3456789JJJQQQA2','redTen':1,"
                 "'history':['33445566778899','pass','pass','J','K','A','pass','pass','3KKKA','pass','pass','45678','"
                 "pass','pass','9','pass']"),
        "'J'");
}

TEST(an_impossible_position_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {
        {"'hand':'77777'", "hand: five 7s, the deck has four"},
        {"'hand':'22'", "two 2s, the deck has one"},
        {"'hand':'777','toBeat':'77'", "toBeat: five 7s with the hand"},
        {"'hand':'777','played':'77'", "played: five 7s"},
        {"'hand':'3X'", "can't read \"3X\""},
        {"'hand':'33445566778899TTJ'", "has 17 cards"},
        {"'hand':'K','toBeat':'35'", "35 is no combination"},
        {"'hand':'K','passes':1", "no play to have passed on"},
        {"'hand':'K','left':[17,1]", "left[0]"},
        {"'hand':'K','toBeat':'34567','left':[16,12]",
         "left[1]: that player made the play to beat, and so has at most 11"},
        {"'hand':'3456789JJJQQQKA2','history':['44','']", "history[1]: is empty"},
        {"'hand':'3456789JJJQQQKA2','history':[],'rules':{'redTen':true},'redTen':0", "redTen: that player can't"},
        {"'hand':'3456789TTTTQQKA2','history':[],'rules':{'redTen':true},'redTen':1", "redTen: that player can't"},
        {"'hand':'3333456789TQQKA2','history':[],'turn':1,'opening':true", "opening: the player to open"},
        {"'hand':'K','opening':true", "no play that includes a 3"},
        {"'hand':'K','redTen':1", "needs the house rule"},
        {"'hand':'K','rules':{'fourWith':1}", "fourWith"},
        {"'hand':'3456789TJQKKKAA2','history':['5','4']", "history[1]: 4 is illegal there"},
        {"'hand':'3456789TJQKKKAA2','history':['2']", "history[0]: two 2s"},
        {"'hand':'K','history':['5']", "that is 1 cards, not 16"},
        {"'hand':'K','history':[],'toBeat':'5'", "give one or the other"},
        {"'hand':'456789TJQKKKAA2','history':['3','pass','pass']", "no deal of the unseen cards agrees"},
    };
    for (int i = 0; i < PO_COUNT(cases); i++)
        assert_refused("bad_position", cases[i][1], "{'op':'moves','position':{'game':'paodekuai',%s}}", cases[i][0]);
    assert_refused("bad_position", "five 3s",
                   "{'op':'verify','replay':{'game':'paodekuai','setup':{'hands':['33','333']}}}");
}

RUN_TESTS(T(an_airplane_may_carry_its_own_fourth_card_or_a_straight), T(an_illegal_play_is_told_why),
          T(a_bomb_beats_any_pair_and_no_pair_answers_it),
          T(losers_pay_for_their_cards_and_double_if_they_never_played), T(one_card_left_costs_nothing),
          T(only_a_bomb_that_stands_collects_and_never_double),
          T(the_red_ten_doubles_card_payments_to_or_from_its_holder),
          T(the_three_of_spades_opens_unless_a_leader_is_set), T(whoever_feeds_the_last_card_pays_for_both),
          T(hand_sizes_left_out_allow_for_what_is_known), T(an_announced_ten_counts_toward_a_bomb_kept_whole),
          T(an_impossible_position_is_refused_with_its_cause))
