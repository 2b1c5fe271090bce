#include "support/support.h"

static const char *after(const char *moves, const char *move)
{
    ask("{'op':'apply','position':{'game':'connect4','moves':'%s'},'move':'%s'}", moves, move);
    return reply_json("result");
}

TEST(four_in_any_direction_wins)
{
    const char *first_wins = "{'status':'finished','scores':[1,0],'winner':0,'winners':[0]}";
    assert_string_equal(after("121212", "1"), first_wins);
    assert_string_equal(after("112233", "4"), first_wins);
    assert_string_equal(after("1223343447", "4"), first_wins);
    assert_string_equal(after("7665545441", "4"), first_wins);
    assert_string_equal(after("1212123", "2"), "{'status':'finished','scores':[0,1],'winner':1,'winners':[1]}");
}

TEST(a_line_does_not_run_from_one_column_into_the_next)
{
    assert_string_equal(after("21311717", "1"), "null");
    assert_string_equal(after("2131211717", "6"), "null");
}

TEST(a_full_board_is_a_draw)
{
    assert_string_equal(after("12121221212134343443434356565665656577777", "7"),
                        "{'status':'finished','scores':[0.5,0.5],'winner':null,'winners':[]}");
}

TEST(impossible_positions_name_the_move)
{
    assert_refused("bad_position", "at move 7, that column is full",
                   "{'op':'moves','position':{'game':'connect4','moves':'4444444'}}");
    assert_refused("bad_position", "at move 2, \"8\" is not a move",
                   "{'op':'moves','position':{'game':'connect4','moves':'48'}}");
    assert_refused("bad_position", "at move 8, the game is over",
                   "{'op':'moves','position':{'game':'connect4','moves':'12121212'}}");
}

TEST(the_searches_win_at_once_and_block)
{
    static const char *const bots[] = {"uct", "flat", "medium", "hard:iterations=500"};
    for (int i = 0; i < PO_COUNT(bots); i++) {
        ask("{'op':'think','position':{'game':'connect4','moves':'171727'},'bot':'%s'}", bots[i]);
        assert_string_equal(reply_string("move"), "7");
        ask("{'op':'think','position':{'game':'connect4','moves':'1717172'},'bot':'%s'}", bots[i]);
        assert_string_equal(reply_string("move"), "7");
        assert_near(reply_number("value"), 1, 0);
    }
}

/* Random play gives the first player about 56%; the whole-rollout shortcut must agree with the rules on that. */
TEST(whole_rollouts_agree_with_the_referee)
{
    ask("{'op':'think','position':{'game':'connect4'},'bot':'flat:rollouts=4000'}");
    double quick = 0;
    for (int i = 0; i < 7; i++) quick += reply_number(format("candidates.%d.value", i)) / 7;
    double slow = 0;
    po_rng rng = {1};
    for (int i = 0; i < 4000; i++) {
        po_match *match = open_match("{'game':'connect4'}");
        play_randomly(match, 42, &rng);
        slow += po_result_of(&match->header.variant, match->state).scores[0] / 4000;
        po_match_free(match);
    }
    assert_near(quick, slow, 0.025);
}

static double value_of(const char *bot, const char *moves, const char *move)
{
    ask("{'op':'think','position':{'game':'connect4','moves':'%s'},'bot':'%s','only':['%s']}", moves, bot, move);
    return reply_number("value");
}

TEST(lanes_play_the_same_random_games_as_single_rollouts)
{
    const char *positions[] = {"", "4444443333", "121212", "111111222222444444555555"};
    for (int i = 0; i < PO_COUNT(positions); i++) {
        assert_near(value_of("flat:lanes=true,rollouts=200", positions[i], "7"),
                    value_of("flat:rollouts=51200", positions[i], "7"), 0.01);
        assert_near(value_of("flat:lanes=true,rollouts=200,depth=6", positions[i], "7"),
                    value_of("flat:rollouts=51200,depth=6", positions[i], "7"), 0.01);
    }
}

TEST(the_net_sees_a_mirror_image_alike_whatever_it_saw_before)
{
    double value = value_of("net:iterations=1", "44326", "5");
    assert_true(value > 0.01 && value < 0.99);
    value_of("net", "7715", "2");
    assert_near(value_of("net:iterations=1", "44562", "3"), value, 0);
}

TEST(the_net_beats_rollouts_that_have_ten_times_its_iterations)
{
    ask("{'op':'arena','game':'connect4','players':['net:iterations=100','medium'],'games':30}");
    assert_true(reply_number("players.0.meanScoreInterval.0") > 0.5);
}

RUN_TESTS(T(lanes_play_the_same_random_games_as_single_rollouts),
          T(the_net_sees_a_mirror_image_alike_whatever_it_saw_before),
          T(the_net_beats_rollouts_that_have_ten_times_its_iterations), T(four_in_any_direction_wins),
          T(a_line_does_not_run_from_one_column_into_the_next), T(a_full_board_is_a_draw),
          T(impossible_positions_name_the_move), T(the_searches_win_at_once_and_block),
          T(whole_rollouts_agree_with_the_referee))
