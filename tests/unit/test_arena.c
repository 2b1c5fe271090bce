/* The arena's statistics: its intervals, its sequential test, and taking luck out. */
#include "core/stats.h"
#include "support/support.h"

/* A pair of games is split, unless one bot takes both. */
static double pair_of_games(double both_won, double both_lost, po_rng *rng)
{
    double draw = po_rng_unit(rng);
    return draw < both_won ? 1 : draw < both_won + both_lost ? 0 : 0.5;
}

TEST(a_rates_interval_covers_it_even_when_samples_hardly_differ)
{
    enum { RUNS = 2000 };
    const double chances[][2] = {{0.01, 0}, {0.03, 0}, {0.05, 0.01}, {0.1, 0}, {0.02, 0.02}, {0.3, 0.2}, {0.9, 0}};
    po_rng rng = {1};
    for (int i = 0; i < PO_COUNT(chances); i++) {
        for (int samples = 10; samples <= 270; samples *= 3) {
            double rate = 0.5 + (chances[i][0] - chances[i][1]) / 2;
            int covered = 0;
            for (int run = 0; run < RUNS; run++) {
                po_tally tally = {0};
                while (tally.samples < samples) po_tally_add(&tally, pair_of_games(chances[i][0], chances[i][1], &rng));
                covered += po_rate_interval(&tally).low <= rate && rate <= po_rate_interval(&tally).high;
            }
            assert_in_range(covered, 0.935 * RUNS, RUNS);
        }
    }
}

/* The share of runs that end with this sign, when the test is asked after each of up to 1,000 samples. */
static double share_ending(int sign, double both_won, double both_lost)
{
    enum { RUNS = 400 };
    po_rng rng = {2};
    int count = 0;
    for (int run = 0; run < RUNS; run++) {
        po_tally tally = {0};
        while (tally.samples < 1000 && !po_sequential_sign(&tally, 0.5))
            po_tally_add(&tally, pair_of_games(both_won, both_lost, &rng));
        count += po_sequential_sign(&tally, 0.5) == sign;
    }
    return (double)count / RUNS;
}

TEST(the_sequential_test_seldom_parts_equals_and_finds_a_real_lead)
{
    assert_true(share_ending(0, 0.25, 0.25) >= 0.95);
    assert_true(share_ending(0, 0.02, 0.02) >= 0.95);
    assert_true(share_ending(1, 0.32, 0.18) >= 0.95);
    assert_true(share_ending(-1, 0.18, 0.32) >= 0.95);
}

#define DUEL "'op':'arena','game':'connect4','untilClear':true"

TEST(an_arena_stops_once_it_is_clear_whatever_its_jobs)
{
    const char *alone = format("%s", ask("{" DUEL ",'players':['easy','random'],'games':100000}"));
    assert_string_equal(reply_string("verdict"), "better");
    assert_in_range(reply_number("games"), 32, 40);
    po_engine_set_jobs(test_engine(), 3);
    assert_string_equal(ask("{" DUEL ",'players':['easy','random'],'games':100000}"), alone);
    po_engine_set_jobs(test_engine(), 1);

    ask("{" DUEL ",'players':['random','easy'],'games':1000}");
    assert_string_equal(reply_string("verdict"), "worse");
    ask("{" DUEL ",'players':['easy','easy'],'games':60}");
    assert_string_equal(reply_string("verdict"), "unclear");
    assert_int_equal(reply_number("games"), 60);
    ask("{" DUEL ",'players':['easy','easy'],'games':1000,'margin':0.1}");
    assert_string_equal(reply_string("verdict"), "level");
}

TEST(a_verdict_needs_a_rival_and_a_margin_needs_a_verdict)
{
    assert_refused("bad_request", "untilClear: needs two bots",
                   "{'op':'arena','game':'flappy','players':['rule'],'games':9,'untilClear':true}");
    assert_refused("bad_request", "margin: is only for untilClear",
                   "{'op':'arena','game':'connect4','players':['easy','easy'],'games':9,'margin':1}");
}

static double width_of(const char *interval)
{
    return reply_number(format("players.0.%s.1", interval)) - reply_number(format("players.0.%s.0", interval));
}

#define RACE "'op':'arena','game':'aeroplane','players':['expectimax:depth=1','steady']"

TEST(taking_luck_out_narrows_the_interval_around_the_same_rate)
{
    ask("{" RACE ",'games':6000,'seed':'many'}");
    double rate = reply_number("players.0.winRate"), width = width_of("winRateInterval");
    ask("{" RACE ",'games':300,'removeLuck':true}");
    assert_string_equal(reply_string("unit"), "winChance");
    assert_true(width_of("withoutLuckInterval") < width_of("winRateInterval") / 2.5);
    assert_near(reply_number("players.0.withoutLuck"), rate, (width + width_of("withoutLuckInterval")) / 2);
    assert_near(reply_number("players.0.withoutLuck") + reply_number("players.1.withoutLuck"), 1, 1e-4);
}

TEST(where_chance_has_no_say_the_result_stays)
{
    ask("{'op':'arena','game':'connect4','players':['easy','uct:iterations=30'],'games':20,'removeLuck':true}");
    assert_near(reply_number("players.0.withoutLuck"), reply_number("players.0.meanScore"), 0);
}

static const char *lead_among(const char *players, int games)
{
    ask("{'op':'arena','game':'flappy','players':[%s],'games':%d,'maxMoves':300}", players, games);
    return reply_json("lead");
}

TEST(a_lead_is_clear_only_after_enough_games_and_only_if_it_is_clear_of_every_other_bot)
{
    assert_string_equal(lead_among("'random','hard'", 50), "{'player':1,'over':0,'verdict':'better'}");
    assert_string_equal(lead_among("'random','hard'", 2), "{'player':1,'over':0,'verdict':'unclear'}");
    assert_string_equal(lead_among("'hard','random','hard'", 50), "{'player':0,'over':2,'verdict':'level'}");
    assert_null(strstr(ask("{'op':'arena','game':'flappy','players':['random'],'games':2}"), "lead"));
}

RUN_TESTS(T(a_lead_is_clear_only_after_enough_games_and_only_if_it_is_clear_of_every_other_bot),
          T(a_rates_interval_covers_it_even_when_samples_hardly_differ),
          T(the_sequential_test_seldom_parts_equals_and_finds_a_real_lead),
          T(an_arena_stops_once_it_is_clear_whatever_its_jobs), T(a_verdict_needs_a_rival_and_a_margin_needs_a_verdict),
          T(taking_luck_out_narrows_the_interval_around_the_same_rate), T(where_chance_has_no_say_the_result_stays))
