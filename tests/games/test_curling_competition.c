/* Curling as it is played and recorded in competition. */
#include "games/curling/rules/curling.h"
#include "support/support.h"

#define STONE(team, x, y) "{'team':" #team ",'x':" #x ",'y':" #y "}"
#define AWAY "3 0.2 none"
#define MIXED ",'mixedDoubles':true"

/* With no error. Gives how many stones are left. */
static int after(const char *rules, const char *position, const char *move)
{
    ask("{'op':'apply','position':{'game':'curling','rules':{'noise':0%s},%s},'move':'%s'}", rules, position, move);
    return reply_count("position.stones");
}

static const char *mixed_moves(const char *position)
{
    ask("{'op':'moves','position':{'game':'curling','rules':{'mixedDoubles':true},%s}}", position);
    return reply_json("moves");
}

TEST(recorded_stones_that_overlap_a_little_are_moved_apart_and_the_reply_says_so)
{
    const char *stones = "'thrown':2,'stones':[" STONE(0, 0.3871, 39.4779) "," STONE(1, 0.2164, 39.2584) "]";
    ask("{'op':'think','bot':'easy','position':{'game':'curling',%s}}", stones);
    assert_contains(reply_string("note"), "were moved");
    assert_int_equal(reply_count("adjusted"), 1);
    assert_int_equal(reply_number("adjusted.0.stone"), 0);
    Point moved = {reply_number("adjusted.0.x"), reply_number("adjusted.0.y")};
    assert_near(distance(moved, (Point){0.2164, 39.2584}), STONE_WIDTH, 0.002);
    assert_true(distance(moved, (Point){0.3871, 39.4779}) < 0.014);

    assert_int_equal(after("", "'thrown':2,'stones':[" STONE(0, -2.24, 36) "," STONE(1, 0, 40.39) "]", AWAY), 2);
    assert_int_equal(reply_count("adjusted"), 2);
    after("", "'thrown':2,'stones':[" STONE(0, 0, 38) "," STONE(1, 0.289, 38) "]", AWAY);
    assert_false(po_field_present(reply_field("adjusted")));
    assert_refused("bad_position", "at least 0.24",
                   "{'op':'moves','position':{'game':'curling','thrown':2,'stones':[" STONE(0, 0, 38) "," STONE(
                       1, 0.23, 38) "]}}");
}

TEST(crowded_houses_keep_their_order_from_the_tee)
{
    po_rng rng = {7};
    for (int house = 0; house < 200; house++) {
        Sheet sheet = {0};
        po_text stones = {0};
        while (sheet.count < 6) {
            double angle = 6.283 * po_rng_unit(&rng), gap = 0.245 + 0.06 * po_rng_unit(&rng);
            Point from = sheet.count ? sheet.stones[po_rng_below(&rng, (uint32_t)sheet.count)] : TEE,
                  at = rounded(plus(from, (Point){gap * cos(angle), gap * sin(angle)}));
            bool is_clear = true;
            for (int i = 0; i < sheet.count; i++) is_clear &= distance(at, sheet.stones[i]) > 0.241;
            if (!is_clear) continue;
            po_text_printf(&stones, "%s{'team':%d,'x':%s,'y':%s}", sheet.count ? "," : "", sheet.count % 2,
                           po_decimal(at.x, 5).text, po_decimal(at.y, 5).text);
            sheet.stones[sheet.count++] = at;
        }
        po_match *match = open_match("{'game':'curling','setup':{'thrown':6,'stones':[%s]}}", po_text_string(&stones));
        const Sheet *spaced = (const Sheet *)match->state;
        int given[STONES] = {0}, kept[STONES] = {0};
        po_curling_order_stones(&sheet, given);
        po_curling_order_stones(spaced, kept);
        assert_memory_equal(given, kept, sizeof given);
        for (int i = 0; i < spaced->count; i++)
            for (int j = 0; j < i; j++) assert_true(distance(spaced->stones[i], spaced->stones[j]) > 0.2889);
        po_match_free(match);
        po_text_free(&stones);
    }
}

TEST(mixed_doubles_starts_each_end_with_the_hammer_placing_two_stones)
{
    assert_string_equal(mixed_moves("'end':1"), "['place house','place guard','power left','power right']");
    after(MIXED, "'hammer':1", "place house");
    assert_string_equal(reply_json("position.stones"), "[" STONE(0, 0, 34.145) "," STONE(1, 0, 38.87) "]");
    assert_int_equal(reply_number("position.thrown"), 0);
    after(MIXED, "'hammer':1", "Place Guard");
    assert_int_equal(reply_number("position.hammer"), 0);
    assert_int_equal(reply_number("position.stones.0.team"), 1);
    after(MIXED, "'hammer':1", "power left");
    assert_string_equal(reply_json("position.stones"), "[" STONE(0, -1.07, 34.145) "," STONE(1, -1.219, 38.26) "]");
    assert_string_equal(reply_json("position.powerPlayUsed"), "[false,true]");
    assert_string_equal(mixed_moves("'powerPlayUsed':[false,true]"), "['place house','place guard']");
    assert_string_equal(mixed_moves("'end':9"), "['place house','place guard']");
    assert_refused("illegal_move", "being placed",
                   "{'op':'apply','position':{'game':'curling','rules':{'mixedDoubles':true}},'move':'" AWAY "'}");
    assert_refused("illegal_move", "only before an end of mixed",
                   "{'op':'apply','position':{'game':'curling'},'move':'place house'}");
}

TEST(mixed_doubles_has_no_takeout_before_the_fourth_of_ten_throws_and_a_blank_end_loses_the_hammer)
{
    const char *own_stone = "'stones':[" STONE(0, 0, 38.4) "]";
    after(MIXED, format("'thrown':2,%s", own_stone), "3 0 none");
    assert_string_equal(reply_json("position.stones"), "[" STONE(0, 0, 38.4) "]");
    after(MIXED, format("'thrown':3,%s", own_stone), "3 0 none");
    assert_int_equal(reply_number("position.stones.0.team"), 1);
    after(MIXED, "'thrown':9,'hammer':1", AWAY);
    assert_int_equal(reply_number("position.end"), 2);
    assert_int_equal(reply_number("position.hammer"), 0);
}

TEST(the_bot_keeps_its_power_play_for_late_in_the_game)
{
    ask("{'op':'think','iterations':200,'position':{'game':'curling','rules':{'mixedDoubles':true}}}");
    assert_int_equal(reply_count("candidates"), 2);
    assert_string_equal(reply_string("move"), "place house");
    ask("{'op':'think','iterations':200,'position':{'game':'curling','rules':{'mixedDoubles':true},'end':8}}");
    assert_int_equal(reply_count("candidates"), 4);
}

TEST(under_world_curling_rules_a_centre_guard_may_not_be_raised_into_the_house)
{
    const char *guard = "'thrown':4,'stones':[" STONE(1, 0, 35) "]";
    assert_int_equal(after(",'noTick':true", guard, "2.4 0 none"), 2);
    after(",'preset':'worldCurling'", guard, "2.4 0 none");
    assert_string_equal(reply_json("position.stones"), "[" STONE(1, 0, 35) "]");
}

TEST(with_the_strict_hog_line_a_hit_does_not_save_a_stone)
{
    assert_int_equal(after(",'strictHog':true", "'thrown':1,'stones':[" STONE(0, 0, 32.25) "]", "2.30 0 none"), 1);
}

TEST(a_team_that_concedes_loses_at_any_score)
{
    after("", "'score':[5,0],'end':3", "concede");
    assert_string_equal(reply_json("result"), "{'status':'finished','scores':[5,0],'winner':1,'winners':[1]}");
    ask("{'op':'moves','position':%s}", reply_json("position"));
    assert_int_equal(reply_count("moves"), 0);
    ask("{'op':'review','iterations':100,'replay':{'game':'curling','moves':['2.4 -0.055 cw','concede']}}");
    assert_int_equal(reply_number("reviewed"), 2);
}

TEST(the_game_stops_when_a_team_has_run_out_of_stones)
{
    const char *rules = ",'runOut':true";
    after(rules, "'end':8,'score':[0,2],'thrown':10", AWAY);
    assert_false(po_field_present(reply_field("result")));
    after(rules, "'end':8,'score':[0,2],'thrown':12", AWAY);
    assert_string_equal(reply_json("result.scores"), "[0,2]");
    assert_string_equal(reply_json("position.ranOut"), "true");
    after(rules, "'end':7,'score':[0,8],'thrown':15", AWAY);
    assert_false(po_field_present(reply_field("result")));
    after(rules, "'end':7,'score':[0,9],'thrown':15", AWAY);
    assert_int_equal(reply_number("result.winner"), 1);
    after("", "'end':8,'score':[0,2],'thrown':12", AWAY);
    assert_false(po_field_present(reply_field("result")));
}

RUN_TESTS(T(recorded_stones_that_overlap_a_little_are_moved_apart_and_the_reply_says_so),
          T(crowded_houses_keep_their_order_from_the_tee),
          T(mixed_doubles_starts_each_end_with_the_hammer_placing_two_stones),
          T(mixed_doubles_has_no_takeout_before_the_fourth_of_ten_throws_and_a_blank_end_loses_the_hammer),
          T(the_bot_keeps_its_power_play_for_late_in_the_game),
          T(under_world_curling_rules_a_centre_guard_may_not_be_raised_into_the_house),
          T(with_the_strict_hog_line_a_hit_does_not_save_a_stone), T(a_team_that_concedes_loses_at_any_score),
          T(the_game_stops_when_a_team_has_run_out_of_stones))
