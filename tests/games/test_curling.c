/* Curling's rules, notation and positions. */
#include "games/curling/rules/shots.h"
#include "support/support.h"

#define STONE(team, x, y) "{'team':" #team ",'x':" #x ",'y':" #y "}"
#define AWAY "3 0.2 none"

/* With no error. Gives how many stones are left. */
static int after(const char *rules, const char *position, const char *move)
{
    ask("{'op':'apply','position':{'game':'curling','rules':{'noise':0%s},%s},'move':'%s'}", rules, position, move);
    return reply_count("position.stones");
}

TEST(a_thrown_stone_must_clear_the_hog_line_unless_it_strikes_one_in_play)
{
    assert_int_equal(after("", "'thrown':0", "2.2 0 none"), 0);
    assert_int_equal(after("", "'thrown':1,'stones':[" STONE(0, 0, 32.25) "]", "2.30 0 none"), 2);
    assert_true(reply_number("position.stones.1.y") < HOG_LINE + STONE_RADIUS);
}

TEST(a_guard_may_be_raised_into_the_house_but_not_removed_by_the_first_five_stones)
{
    const char *guard = "'stones':[" STONE(1, 0, 35) "]";
    assert_int_equal(after("", format("'thrown':4,%s", guard), "2.4 0 none"), 2);
    assert_true(reply_number("position.stones.0.y") > TEE_LINE - HOUSE_RADIUS);
    after("", format("'thrown':4,%s", guard), "3 0 none");
    assert_string_equal(reply_json("position.stones"), "[{'team':1,'x':0,'y':35}]");
    assert_int_equal(reply_number("position.thrown"), 5);

    const char *removals[][2] = {{"", "'thrown':6"}, {"", "'thrown':3"}, {",'guardZone':4", "'thrown':4"}};
    for (int i = 0; i < PO_COUNT(removals); i++) {
        assert_int_equal(after(removals[i][0], format("%s,%s", removals[i][1], guard), "3 0 none"), 1);
        assert_true(reply_number("position.stones.0.y") < 34.8);
    }
}

TEST(under_no_tick_a_centre_guard_must_stay_on_the_line)
{
    const char *guard = "'thrown':2,'stones':[" STONE(1, 0, 35) "]";
    assert_int_equal(after("", guard, "2.37 0.005 none"), 2);
    assert_true(fabs(reply_number("position.stones.0.x")) > STONE_RADIUS);
    after(",'noTick':true", guard, "2.37 0.005 none");
    assert_string_equal(reply_json("position.stones"), "[{'team':1,'x':0,'y':35}]");
}

TEST(six_stones_in_the_house_and_a_guard_score_six)
{
    after("",
          "'thrown':15,'stones':[" STONE(0, 0, 38.4) "," STONE(0, 0.5, 38.4) "," STONE(0, -1, 38) "," STONE(
              0, 1, 39) "," STONE(0, 0, 37) "," STONE(0, 1.97, 38.405) "," STONE(0, 0, 36.4) "]",
          AWAY);
    assert_string_equal(
        reply_json("position"),
        "{'game':'curling','rules':{'noise':0},'stones':[],'thrown':0,'hammer':1,'end':2,'score':[6,0]}");
}

TEST(scoring_gives_up_the_hammer_and_a_blank_keeps_it)
{
    after("", "'thrown':15,'stones':[" STONE(1, 0, 38.4) "," STONE(0, 0.5, 38.4) "," STONE(1, -1, 38) "]", AWAY);
    assert_string_equal(reply_json("position.score"), "[0,1]");
    assert_int_equal(reply_number("position.hammer"), 0);
    after("", "'thrown':15", AWAY);
    assert_int_equal(reply_number("position.hammer"), 1);
}

TEST(a_tie_goes_to_an_extra_end_and_a_finished_game_keeps_its_stones)
{
    after("", "'thrown':15,'end':8,'score':[3,2],'stones':[" STONE(1, 0, 38.4) "]", AWAY);
    assert_int_equal(reply_number("position.end"), 9);
    assert_int_equal(after("", "'thrown':15,'end':9,'score':[3,3],'stones':[" STONE(1, 0, 38.4) "]", AWAY), 1);
    assert_string_equal(reply_json("result"), "{'status':'finished','scores':[3,4],'winner':1,'winners':[1]}");
}

TEST(a_game_that_is_never_decided_ends_in_a_draw)
{
    after("", "'thrown':15,'end':30,'score':[3,3]", AWAY);
    assert_string_equal(reply_json("result"), "{'status':'finished','scores':[3,3],'winner':null,'winners':[]}");
    ask("{'op':'moves','position':%s}", reply_json("position"));
    assert_int_equal(reply_count("moves"), 0);
}

TEST(each_team_can_have_its_own_error_and_the_error_has_its_size)
{
    enum { THROWS = 4000 };
    po_match *match = open_match("{'game':'curling','rules':{'noise':[2,0]},'moves':['" AWAY "']}");
    assert_contains(position_text(match, match->state, 0), "\"noise\":[2,0]");
    po_rng rng = {0};
    po_move move = move_of((Throw){2.4, 0, CLOCKWISE});
    assert_true(match->game->perturb(match->state, move, &rng) == move);
    po_match_seek(match, 0);
    double speeds = 0, angles = 0;
    for (int i = 0; i < THROWS; i++) {
        Throw throw = throw_of(match->game->perturb(match->state, move, &rng));
        speeds += (throw.speed - 2.4) * (throw.speed - 2.4) / THROWS;
        angles += throw.angle * throw.angle / THROWS;
    }
    assert_near(sqrt(speeds), 2 * 0.0076, 0.0005);
    assert_near(sqrt(angles), 2 * 0.0018, 0.00012);
    po_match_free(match);
}

TEST(the_rule_curl_scales_how_far_a_draw_bends)
{
    after("", "'thrown':0", "2.4035 0 cw");
    assert_near(reply_number("position.stones.0.x"), 2.1, 0.02);
    after(",'curl':0.5", "'thrown':0", "2.4035 0 ccw");
    assert_near(reply_number("position.stones.0.x"), -1.06, 0.02);
}

TEST(a_throw_is_kept_to_five_decimals_and_capped)
{
    ask("{'op':'verify','replay':{'game':'curling','moves':[' 2.403549  -0.0550 CW ','9 0.2 none']}}");
    assert_string_equal(reply_json("replay.moves"), "['2.40355 -0.055 cw','4 0.2 none']");
    static const char *const cases[][2] = {{"-1 0 cw", "negative"},
                                           {"2.4 0.21 cw", "at most 0.2"},
                                           {"2.4 0 left", "cw, ccw or none"},
                                           {"2.4 cw", "such as"}};
    for (int i = 0; i < PO_COUNT(cases); i++)
        assert_refused("illegal_move", cases[i][1], "{'op':'apply','position':{'game':'curling'},'move':'%s'}",
                       cases[i][0]);
}

static void add_names(po_writer *names, const char *stones)
{
    po_match *match = open_match("{'game':'curling','setup':{'thrown':8,'stones':[%s]}}", stones);
    po_move moves[MAX_SHOTS];
    for (int i = match->game->moves(match->state, moves); i-- > 0;)
        match->game->annotate((const po_view *)match->state, moves[i], names);
    po_match_free(match);
}

TEST(the_listed_shots_cover_all_that_curlers_call)
{
    po_writer names = {0};
    add_names(&names, STONE(1, 0.9, 38) "," STONE(1, 0.6, 39) "," STONE(1, -0.9, 35) "," STONE(0, -0.2, 36));
    add_names(&names, STONE(1, 0.9, 37.3));
    const char *expected[] = {"draw",    "guard",        "come-around", "freeze", "raise",
                              "takeout", "hit-and-roll", "double",      "peel",   "throw-through"};
    for (int i = 0; i < PO_COUNT(expected); i++) assert_contains(po_text_string(&names.text), expected[i]);
    po_text_free(&names.text);
}

TEST(stones_set_up_as_close_as_can_be_still_read_back_after_a_hit)
{
    after("",
          "'thrown':8,'stones':[" STONE(0, 0, 38) "," STONE(1, 0.289, 38) "," STONE(0, 0.578, 38) "," STONE(1, 0.867,
                                                                                                            38) "]",
          "2.45 -0.002 none");
    ask("{'op':'moves','position':%s}", reply_json("position"));
    assert_true(reply_count("moves") > 20);
}

TEST(an_impossible_position_is_refused_naming_the_stones)
{
    static const char *const cases[][2] = {
        {"'thrown':2,'stones':[" STONE(0, 0, 38) "," STONE(1, 0.239, 38) "]", "stones[1]: overlaps stones[0]"},
        {"'thrown':2,'stones':[" STONE(0, 0, 38) "," STONE(0, 1, 38) "]", "stones[1]: is one too many"},
        {"'thrown':1,'stones':[" STONE(1, 0, 38) "]", "team 1 has thrown 0"},
        {"'thrown':1,'stones':[" STONE(0, 2.29, 38) "]", "stones[0]: is out of play: it touches a side line"},
        {"'thrown':1,'stones':[" STONE(0, 0, 40.44) "]", "past the back line"},
        {"'thrown':1,'stones':[" STONE(0, 0, 0) "]", "the house is at 38.405"},
        {"'thrown':1,'stones':[{'team':0,'x':0}]", "stones[0].y"},
        {"'thrown':16", "only when the game is over"},
        {"'end':9,'score':[1,0]", "not tied"},
        {"'rules':{'noise':[1]}", "noise"},
    };
    for (int i = 0; i < PO_COUNT(cases); i++)
        assert_refused("bad_position", cases[i][1], "{'op':'moves','position':{'game':'curling',%s}}", cases[i][0]);
    assert_int_equal(after("", "'thrown':2,'stones':[" STONE(0, 0, 20) "," STONE(1, 0.289, 20) "]", AWAY), 2);
}

RUN_TESTS(T(a_thrown_stone_must_clear_the_hog_line_unless_it_strikes_one_in_play),
          T(a_guard_may_be_raised_into_the_house_but_not_removed_by_the_first_five_stones),
          T(under_no_tick_a_centre_guard_must_stay_on_the_line), T(six_stones_in_the_house_and_a_guard_score_six),
          T(scoring_gives_up_the_hammer_and_a_blank_keeps_it),
          T(a_tie_goes_to_an_extra_end_and_a_finished_game_keeps_its_stones),
          T(a_game_that_is_never_decided_ends_in_a_draw),
          T(each_team_can_have_its_own_error_and_the_error_has_its_size), T(the_rule_curl_scales_how_far_a_draw_bends),
          T(a_throw_is_kept_to_five_decimals_and_capped), T(the_listed_shots_cover_all_that_curlers_call),
          T(stones_set_up_as_close_as_can_be_still_read_back_after_a_hit),
          T(an_impossible_position_is_refused_naming_the_stones))
