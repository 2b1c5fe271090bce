/* Cards as people and other programs write them. */
#include "support/support.h"

static const char *moves_at(const char *position)
{
    ask("{'op':'moves','position':{'game':'paodekuai',%s}}", position);
    return reply_json("moves");
}

static const char *is_legal(const char *position, const char *move)
{
    ask("{'op':'check','position':{'game':'paodekuai',%s},'move':%s}", position, move);
    return reply_json("legal");
}

TEST(cards_are_read_as_people_type_them)
{
    const char *hands[] = {"'3TJQKA'",
                           "'a k q j 10 3'",
                           "'3,0,J,Q,K,A'",
                           "'３，１０，Ｊ、ｑ　K A'",
                           "'♠3 10♥ J♦️ Q♣ K A'",
                           "[3,'10','j','Q','K♠','A']",
                           "'S3HTDJCQSKHA'",
                           "'3s Td Jh Qc Ks Ad'",
                           "'黑桃3 红桃10 方块J 梅花Q 红心K 草花A'",
                           "[3,10,11,12,13,14]",
                           "'1 3 10 11 12 13'",
                           "'C3 D10 H11 S12 C13 D1'",
                           "'three of hearts, ten of clubs, jack, queen, king, Ace of Spades'",
                           "'🂣🂺🃋🃝🂮🂱'",
                           "[{'rank':3,'suit':0},{'rank':'T'},{'rank':'jack','id':7},{'rank':12},'K','A']"};
    for (int i = 0; i < PO_COUNT(hands); i++)
        assert_string_equal(moves_at(format("'hand':%s,'toBeat':'9TJQK'", hands[i])), "['TJQKA']");
    assert_string_equal(moves_at("'hand':'d04 c08'"), "['4','8']");
    assert_string_equal(moves_at("'hand':'09'"), "['9']");
    assert_string_equal(moves_at("'hand':'c010'"), "['T']");
    const char *twos[] = {"[2]", "[15]", "[17]", "'15'", "'2D'", "'deuce'"};
    for (int i = 0; i < PO_COUNT(twos); i++) assert_string_equal(moves_at(format("'hand':%s", twos[i])), "['2']");
    const char *passes[] = {"'pass'", "'PASS'", "'过'", "'不要'", "'不要　'", "'ｐａｓｓ'", "'不出'", "'要不起'", "[]"};
    for (int i = 0; i < PO_COUNT(passes); i++)
        assert_string_equal(is_legal("'hand':'3','toBeat':'4'", passes[i]), "true");
}

TEST(what_could_mean_two_things_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {
        {"'hand':'55','toBeat':[44]", "toBeat[0]: can't read 44: a number is one card"},
        {"'hand':[3,16]", "16 is the 2 to some"},
        {"'hand':[1,14]", "14 is a joker"},
        {"'hand':[0,1,2]", "unless ranks count from 0"},
        {"'hand':[3.5]", "whole number"},
        {"'hand':'3412'", "put spaces between"},
        {"'hand':'3345D'", "DouZero's joker"},
        {"'hand':'S3 H'", "a suit has no rank"},
        {"'hand':'3 大王'", "no jokers"},
        {"'hand':[{'suit':'S'}]", "hand[0].rank: is missing"},
        {"'hand':[3],'numbering':{'code':'rank*4+suit'}", "numbering.three: is missing"},
        {"'hand':[3],'numbering':{'code':'rank*2+suit','three':0}", "expected a formula"},
        {"'hand':[52],'numbering':{'code':'rank*4+suit','three':0}", "no rank that the deck has"},
        {"'hand':[52],'numbering':{'code':'rank*4+suit','three':2}", "no rank that the deck has"},
        {"'hand':[78],'numbering':{'code':'suit*16+rank','three':3}", "its suit is not from 0 to 3"},
    };
    for (int i = 0; i < PO_COUNT(cases); i++)
        assert_refused("bad_position", cases[i][1], "{'op':'moves','position':{'game':'paodekuai',%s}}", cases[i][0]);
    assert_string_equal(moves_at("'hand':'55','toBeat':44"), "['55']");
    assert_string_equal(is_legal("'hand':'44'", "[44]"), "false");
    assert_contains(reply_string("reason"), "a number is one card");
}

TEST(a_position_can_say_how_its_cards_are_numbered)
{
    /* Each is the hand 3 5 A 2, against a king. */
    static const char *const cases[][4] = {
        {"'code':'rank*4+suit','three':0", "[0,9,46,48]", "41", "46"},
        {"'code':'rank × 4 + suit + 1','three':2", "[9,17,1,5]", "[52]", "1"},
        {"'code':'suit*13+rank','three':1", "[1,16,38,39]", "[11]", "38"},
        {"'code':'suit*16+rank','three':3", "[3,21,33,50]", "[13]", "33"},
        {"'code':'suit*100+rank+100','three':3", "[103,205,314,415]", "[413]", "314"},
    };
    for (int i = 0; i < PO_COUNT(cases); i++) {
        char position[200];
        snprintf(position, sizeof position, "'numbering':{%s},'hand':%s,'toBeat':%s", cases[i][0], cases[i][1],
                 cases[i][2]);
        assert_string_equal(moves_at(position), "['A','2']");
        ask("{'op':'think','position':{'game':'paodekuai',%s},'only':[[%s]]}", position, cases[i][3]);
        assert_string_equal(reply_json("indices"), "[2]");
    }
}

TEST(a_hand_given_as_an_array_gets_indices)
{
    ask("{'op':'think','bot':'longest','position':{'game':'paodekuai','hand':['9','5','K','5'],'toBeat':'44'}}");
    assert_string_equal(reply_json("indices"), "[1,3]");
    const char *hands[] = {"['3♦','5♦','3♠']", "['D3','D5','S3']", "['方块3','方块5','黑桃3']",
                           "['3','5',{'rank':3,'suit':'Spades'}]",
                           "[0,8,3],'numbering':{'code':'rank*4+suit','three':0,'spades':3}"};
    for (int i = 0; i < PO_COUNT(hands); i++) {
        ask("{'op':'think','bot':'smallest','position':{'game':'paodekuai','hand':%s,'opening':true}}", hands[i]);
        assert_string_equal(reply_json("indices"), "[2]");
    }
}

static void spell(po_text *out, const char *ranks, int way)
{
    static const char *const chinese[] = {"黑桃", "红桃", "梅花", "方块"};
    for (int i = 0; ranks[i]; i++) {
        static const char order[] = "3456789TJQKA2";
        int rank = (int)(strchr(order, ranks[i]) - order), suit = i % 4;
        po_text_add(out, i ? "," : "[");
        if (way == 0) po_text_printf(out, "'%c'", ranks[i]);
        if (way == 1) po_text_printf(out, "'%c%c'", "SHCD"[suit], ranks[i]);
        if (way == 2) po_text_printf(out, "'%c%c'", ranks[i], "shcd"[suit]);
        if (way == 3) po_text_printf(out, "'%s%c'", chinese[suit], ranks[i]);
        if (way == 4) po_text_printf(out, "%d", ranks[i] == '2' ? 17 : rank + 3);
        if (way == 5) po_text_printf(out, "%d", 4 * rank + suit);
    }
    po_text_add(out, way == 5 ? "],'numbering':{'code':'rank*4+suit','three':0}" : "]");
}

TEST(a_hundred_hands_get_the_same_replies_however_they_are_spelled)
{
    for (int seed = 0; seed < 100; seed++) {
        char ranks[20], plain[30000];
        ask("{'op':'step','replay':{'game':'paodekuai','seed':%d}}", seed);
        snprintf(ranks, sizeof ranks, "%s", reply_string("position.hand"));
        for (int way = 0; way <= 5; way++) {
            po_text hand = {0};
            spell(&hand, ranks, way);
            const char *reply = without_timing(
                ask("{'op':'think','bot':'ismcts:iterations=20','position':{'game':'paodekuai','hand':%s}}",
                    po_text_string(&hand)));
            if (way == 0) snprintf(plain, sizeof plain, "%s", reply);
            assert_string_equal(reply, plain);
            po_text_free(&hand);
        }
    }
}

RUN_TESTS(T(cards_are_read_as_people_type_them), T(what_could_mean_two_things_is_refused_with_its_cause),
          T(a_position_can_say_how_its_cards_are_numbered), T(a_hand_given_as_an_array_gets_indices),
          T(a_hundred_hands_get_the_same_replies_however_they_are_spelled))
