/* Runner's bots, and dynamic programming through them. */
#include "games/runner/rules/safety.h"
#include "support/support.h"

static Track random_track(double crowding, po_rng *rng)
{
    Track track = {.stance = stance_numbered((int)po_rng_below(rng, STANCES))};
    track.magnet = (uint8_t)(po_rng_below(rng, 2) ? po_rng_below(rng, 10) : 0);
    track.boost = (uint8_t)(po_rng_below(rng, 2) ? po_rng_below(rng, 10) : 0);
    for (Row *row = track.rows; row < track.rows + SIGHT; row++)
        for (int lane = 0; lane < LANES; lane++)
            row->cells[lane] =
                (uint8_t)(po_rng_unit(rng) < crowding ? LOW + po_rng_below(rng, CELLS - LOW) : po_rng_below(rng, LOW));
    return track;
}

static po_move think(const char *bot, const Track *track)
{
    po_writer fields = {0};
    po_move move;
    po_runner_write_position((const po_view *)track, &fields);
    ask("{'op':'think','bot':'%s','position':{'game':'runner',%s}}", bot, po_text_string(&fields.text));
    po_text_free(&fields.text);
    po_runner_parse_move(NULL, reply_string("move"), &move);
    return move;
}

static bool can_survive(const Track *track, int rows)
{
    Stances stances = ALL_STANCES;
    while (rows--) stances = po_runner_survivors(track->rows[rows], stances);
    return !track->is_dead && has_stance(stances, track->stance);
}

TEST(dp_survives_the_rows_in_sight_whenever_that_can_be_done)
{
    po_rng rng = {1};
    int possible = 0;
    for (int i = 0; i < 1500; i++) {
        Track track = random_track(0.3, &rng);
        bool was_possible = can_survive(&track, SIGHT);
        stride(&track, think(i % 2 ? "dp" : "dp:discount=0.1", &track));
        assert_int_equal(can_survive(&track, SIGHT - 1), was_possible);
        assert_int_equal(reply_number("value") > 0, was_possible);
        possible += was_possible;
    }
    assert_in_range(possible, 300, 1200);
}

static double brute_force(const Track *track, int rows)
{
    double best = rows ? -HUGE_VAL : 0;
    for (po_move move = 0; move < MOVES && rows; move++) {
        Track after = *track;
        if (!may_make(track->stance, move)) continue;
        int points = stride(&after, move);
        if (!after.is_dead) best = fmax(best, points + 0.95 * brute_force(&after, rows - 1));
    }
    return best;
}

TEST(dps_value_equals_a_brute_force_search_bonuses_and_all)
{
    po_rng rng = {2};
    for (int i = 0; i < 600; i++) {
        Track track = random_track(0.25, &rng);
        int rows = 1 + i % 12;
        think(format("dp:horizon=%d", rows), &track);
        assert_near(reply_number("value"), fmax(brute_force(&track, rows), -1), 0.002);
    }
}

TEST(a_doomed_runner_lasts_as_long_as_it_can)
{
    ask("{'op':'think','position':{'game':'runner','track':['..B','BBB','.BB']}}");
    assert_string_equal(reply_string("move"), "left");
    assert_near(reply_number("value"), -1, 0);
}

static double score_of(const char *bot, const char *course, int rows)
{
    ask("{'op':'play','game':'runner','rules':{'course':'%s'},'players':['%s'],'maxMoves':%d}", course, bot, rows);
    return reply_number("result.scores.0");
}

TEST(dp_runs_on_and_on_and_its_link_stays_short)
{
    const char *courses[] = {"classic", "dense"};
    for (int i = 0; i < PO_COUNT(courses); i++) {
        /* Five minutes. */
        score_of("dp", courses[i], 5900);
        assert_string_equal(reply_string("result.status"), "stopped");
        assert_true(strlen(reply_string("link")) < 1900);
    }
}

TEST(a_plan_that_is_kept_is_followed_to_its_end)
{
    score_of("dp:replanEvery=30", "dense", 30);
    const char *kept = format("%s", reply_json("replay.moves"));
    po_match *match = open_match("{'game':'runner','rules':{'course':'dense'}}");
    ask("{'op':'think','position':%s,'tree':30}", position_text(match, match->state, 0));
    po_text line = {0};
    for (po_field node = po_first_item(reply_field("tree")); po_field_present(node);
         node = po_first_item(po_member(node, "children")))
        po_text_printf(&line, "%s'%s'", line.length ? "," : "[", po_field_string(po_member(node, "move"), ""));
    po_text_add(&line, "]");
    assert_string_equal(kept, po_text_string(&line));
    po_text_free(&line);
    po_match_free(match);
}

TEST(greedy_heads_for_points_and_dodges_what_is_next)
{
    static const char *const cases[][2] = {
        {"'','',''", "stay"}, {"'.C','',''", "left"}, {"'B','..L','B'", "jump"}, {"'B','H','BSSS'", "roll"}};
    for (int i = 0; i < PO_COUNT(cases); i++) {
        ask("{'op':'think','bot':'greedy','position':{'game':'runner','track':[%s]}}", cases[i][0]);
        assert_string_equal(reply_string("move"), cases[i][1]);
    }
}

/* The boost in hand lasts past all that can be seen, so only what lies beyond speaks for a new one. */
TEST(the_outlook_gives_up_coins_to_renew_a_bonus)
{
    Track track = {.stance.lane = 1, .boost = SIGHT + 1, .is_dense = true, .rows = {{{BOOST, COIN_LINE, EMPTY}}}};
    for (int row = 1; row < 3; row++) track.rows[row] = (Row){{EMPTY, COIN_LINE, EMPTY}};
    assert_int_equal(think("dp", &track), STAY);
    assert_int_equal(think("hard", &track), LEFT);
}

RUN_TESTS(T(the_outlook_gives_up_coins_to_renew_a_bonus), T(dp_survives_the_rows_in_sight_whenever_that_can_be_done),
          T(dps_value_equals_a_brute_force_search_bonuses_and_all), T(a_doomed_runner_lasts_as_long_as_it_can),
          T(dp_runs_on_and_on_and_its_link_stays_short), T(a_plan_that_is_kept_is_followed_to_its_end),
          T(greedy_heads_for_points_and_dodges_what_is_next))
