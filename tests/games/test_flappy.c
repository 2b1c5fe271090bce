#include "games/flappy/rules/course.h"
#include "games/flappy/rules/rule_of_thumb.h"
#include "games/flappy/rules/safety.h"
#include "support/support.h"

#define GAUNTLET "'rules':{'course':'gauntlet'}"

/* Gives whether the bird lived. */
static bool tick(const char *fields, const char *move)
{
    ask("{'op':'apply','position':{'game':'flappy',%s},'move':'%s'}", fields, move);
    return !po_field_present(reply_field("result"));
}

TEST(a_tick_keeps_the_fractions)
{
    tick("'y':100,'vy':2.5,'pipes':[{'x':200,'center':250,'gap':130}]", "wait");
    assert_string_equal(reply_json("position"),
                        "{'game':'flappy','y':103.25,'vy':3.25,'pipes':[{'x':196,'center':250,'gap':130}]}");
    tick("'y':100,'vy':7", "flap");
    assert_near(reply_number("position.y"), 91, 0);
    assert_near(reply_number("position.vy"), -9, 0);
}

TEST(touching_the_ceiling_or_floor_ends_the_game)
{
    assert_false(tick("'y':21", "flap"));
    assert_true(tick("'y':21.001", "flap"));
    assert_false(tick("'y':499", "wait"));
    assert_true(tick("'y':498.999", "wait"));
}

TEST(the_bird_is_a_circle_against_a_pipes_corner)
{
    /* After the tick the corner is 8 px ahead, so the bird touches it within 8.94 px of the lip at 200. */
    assert_false(tick("'y':207.9,'pipes':[{'x':12,'center':250,'gap':100}]", "wait"));
    assert_true(tick("'y':208,'pipes':[{'x':12,'center':250,'gap':100}]", "wait"));
    assert_false(tick("'y':100,'pipes':[{'x':16,'center':250,'gap':100}]", "wait"));
    assert_true(tick("'y':100,'pipes':[{'x':17,'center':250,'gap':100}]", "wait"));
    assert_false(tick("'y':287,'pipes':[{'x':-20,'center':250,'gap':100}]", "wait"));
}

TEST(a_pipe_scores_once_the_bird_is_wholly_past_it)
{
    tick("'pipes':[{'x':-68,'center':250,'gap':130},{'x':192,'center':250,'gap':130}]", "wait");
    assert_int_equal(reply_count("position.pipes"), 2);
    tick("'pipes':[{'x':-72,'center':250,'gap':130},{'x':188,'center':250,'gap':130}]", "wait");
    assert_int_equal(reply_count("position.pipes"), 1);
    assert_near(reply_number("position.score"), 1, 0);
}

TEST(the_classic_course_keeps_its_measures_and_rule_survives_it)
{
    po_match *match = open_match("{'game':'flappy','seed':5}");
    const Screen *screen = &((Flight *)match->state)->screen;
    assert_true(screen->pipe_count == 1 && screen->pipes[0].x == 200 * PX && screen->y == 256 * PX);
    Pipe least = {.center = INT32_MAX, .gap = INT32_MAX}, most = {0};
    for (po_error error = {0}; screen->score < 3000;) {
        assert_true(po_match_play(match, rule_move(screen), &error));
        const Pipe *last = &screen->pipes[screen->pipe_count - 1];
        assert_true(last->x <= SIGHT && last->x + 260 * PX > SIGHT);
        assert_true(screen->pipe_count == 1 || last->x - last[-1].x == 260 * PX);
        least = (Pipe){0, last->center < least.center ? last->center : least.center,
                       last->gap < least.gap ? last->gap : least.gap};
        most = (Pipe){0, last->center > most.center ? last->center : most.center,
                      last->gap > most.gap ? last->gap : most.gap};
    }
    assert_true(least.center == 120 * PX && most.center == 399 * PX && least.gap == 120 * PX && most.gap == 159 * PX);
    po_match_free(match);
}

TEST(on_the_gauntlet_a_flap_needs_rest)
{
    tick(GAUNTLET, "flap");
    assert_near(reply_number("position.rest"), GAUNTLET_REST, 0);
    ask("{'op':'moves','position':{'game':'flappy'," GAUNTLET ",'rest':1}}");
    assert_string_equal(reply_json("moves"), "['wait']");
    assert_refused("illegal_move", "resting",
                   "{'op':'apply','position':{'game':'flappy'," GAUNTLET ",'rest':1},'move':'flap'}");
}

/* Tries every sequence of moves until the one pipe is passed. */
static bool can_get_through(Screen bird)
{
    if (bird.is_dead || !bird.pipe_count) return !bird.is_dead;
    Screen flapped = bird;
    bool may_flap = bird.rest == 0;
    fly(&bird, WAIT);
    fly(&flapped, FLAP);
    return can_get_through(bird) || (may_flap && can_get_through(flapped));
}

TEST(the_safety_map_agrees_with_trying_every_flight)
{
    po_rng rng = {1};
    int safe = 0;
    for (int i = 0; i < 1500; i++) {
        Screen bird = {
            .y = 200 * PX + (Fixed)po_rng_below(&rng, 110 * PX),
            .vy = FLAP_SPEED + (Fixed)po_rng_below(&rng, 18 * PX),
            .rest = (uint8_t)po_rng_below(&rng, 3),
            .is_gauntlet = true,
            .pipe_count = 1,
            .pipes = {{(Fixed)po_rng_below(&rng, 50 * PX), 256 * PX, (Fixed)(56 + po_rng_below(&rng, 30)) * PX}}};
        SafetyMap map;
        po_flappy_map_safety(&map, &bird, 0);
        bool is_safe = po_flappy_is_safe(&map, 0, &bird, WAIT) || po_flappy_is_safe(&map, 0, &bird, FLAP);
        assert_int_equal(is_safe, can_get_through(bird));
        safe += is_safe;
    }
    assert_in_range(safe, 200, 1300);
}

/* The guarantee is for any player who never makes a move that loses on the screen, however reckless otherwise. */
TEST(no_gauntlet_pipe_traps_a_bird_that_was_safe)
{
    const char *courses[2];
    for (int run = 0; run < 2; run++) {
        po_match *match = open_match("{'game':'flappy'," GAUNTLET ",'seed':3}");
        const Screen *screen = &((Flight *)match->state)->screen;
        po_rng rng = {(uint64_t)run};
        SafetyMap map;
        for (int mapped_at = 0, pipes = 0; screen->score < 400;) {
            if (next_pipe_number(screen) != pipes) {
                po_flappy_map_safety(&map, screen, 0);
                pipes = next_pipe_number(screen);
                mapped_at = match->ply;
            }
            po_move move = po_rng_below(&rng, run ? 2 : 30) == 0 ? FLAP : WAIT;
            if (!po_flappy_is_safe(&map, match->ply - mapped_at, screen, move)) move = move == FLAP ? WAIT : FLAP;
            assert_true(po_match_play(match, move, &(po_error){0}));
        }
        assert_true(screen->pipes[0].gap < 100 * PX && screen->pipes[1].x - screen->pipes[0].x == 180 * PX);
        courses[run] = strstr(state_text(match->game, match->state), "pipe");
        po_match_free(match);
    }
    assert_string_equal(courses[0], courses[1]);
}

static const char *choice_of(const char *bot, const char *fields)
{
    ask("{'op':'think','position':{'game':'flappy',%s},'bot':'%s'}", fields, bot);
    return reply_string("move");
}

TEST(rule_flaps_within_ten_pixels_of_the_lip)
{
    /* Four ticks from rest fall 9.049 px; the lip is at 315. */
    assert_string_equal(choice_of("rule", "'y':283.96,'pipes':[{'x':200,'center':250,'gap':130}]"), "flap");
    assert_string_equal(choice_of("rule", "'y':283.94,'pipes':[{'x':200,'center':250,'gap':130}]"), "wait");
}

TEST(searches_flap_off_the_floor_and_stay_off_the_ceiling)
{
    static const char *const bots[] = {"easy", "uct", "uct:tickReward=0", "planner"};
    for (int i = 0; i < PO_COUNT(bots); i++) {
        assert_string_equal(choice_of(bots[i], "'y':495,'vy':8"), "flap");
        assert_string_equal(choice_of(bots[i], "'y':35"), "wait");
    }
}

TEST(the_planner_reports_the_widest_margin)
{
    /* A gap of 100 leaves 76 px beside the bird, and its arc takes 29 of them. */
    choice_of("planner", "'pipes':[{'x':200,'center':250,'gap':100}]");
    assert_in_range(reply_number("value"), 22, 25);
    choice_of("planner", "'y':480,'pipes':[{'x':20,'center':120,'gap':100}]");
    assert_near(reply_number("value"), -1, 0);
}

TEST(on_the_gauntlet_hard_outlasts_rule)
{
    ask("{'op':'arena','game':'flappy'," GAUNTLET ",'players':['hard','rule'],'games':1,'maxMoves':3000}");
    assert_near(reply_number("players.0.stopped"), 1, 0);
    assert_near(reply_number("players.1.stopped"), 0, 0);
}

TEST(impossible_positions_are_refused)
{
    static const char *const cases[][2] = {
        {"'y':600", "position.y: must be from 0 to 512"},
        {"'rest':2", "only on the gauntlet"},
        {"'pipes':[{'x':200,'center':250}]", "pipes[0].gap: is missing"},
        {"'pipes':[{'x':200,'centre':250,'gap':99}]", "did you mean \"center\""},
        {"'pipes':[{'x':200,'center':250,'gap':99},{'x':9,'center':250,'gap':99}]", "nearest first"},
        {"'pipes':[{'x':-73,'center':250,'gap':99}]", "pipes[0].x"},
        {"'rules':{'course':'gauntlt'}", "did you mean \"gauntlet\""},
        {"'y':5", "the game is over"},
    };
    for (int i = 0; i < PO_COUNT(cases); i++)
        assert_refused("bad_position", cases[i][1], "{'op':'think','position':{'game':'flappy',%s}}", cases[i][0]);
}

TEST(a_flock_in_lanes_fares_as_single_birds_do)
{
    const char *const options[] = {"rollout=policy", "rollout=random", "depth=20"}, *const courses[] = {"classic",
                                                                                                        "gauntlet"};
    for (int i = 0; i < 2 * PO_COUNT(options); i++) {
        double means[2] = {0};
        for (int seed = 0; seed < 2 * 600; seed++) {
            ask("{'op':'think','bot':'uct:iterations=1,%s,lanes=%s','only':['wait'],'seed':%d,'position':{'game':'"
                "flappy',"
                "'rules':{'course':'%s'},'y':256,'vy':0,'pipes':[{'x':60,'center':260,'gap':130}]}}",
                options[i / 2], seed % 2 ? "true" : "false", seed / 2, courses[i % 2]);
            means[seed % 2] += reply_number("value") / 600;
        }
        assert_near(means[1], means[0], 0.06);
    }
}

RUN_TESTS(T(a_flock_in_lanes_fares_as_single_birds_do), T(a_tick_keeps_the_fractions),
          T(touching_the_ceiling_or_floor_ends_the_game), T(the_bird_is_a_circle_against_a_pipes_corner),
          T(a_pipe_scores_once_the_bird_is_wholly_past_it),
          T(the_classic_course_keeps_its_measures_and_rule_survives_it), T(on_the_gauntlet_a_flap_needs_rest),
          T(the_safety_map_agrees_with_trying_every_flight), T(no_gauntlet_pipe_traps_a_bird_that_was_safe),
          T(rule_flaps_within_ten_pixels_of_the_lip), T(searches_flap_off_the_floor_and_stay_off_the_ceiling),
          T(the_planner_reports_the_widest_margin), T(on_the_gauntlet_hard_outlasts_rule),
          T(impossible_positions_are_refused))
