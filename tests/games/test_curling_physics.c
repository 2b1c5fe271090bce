/* Curling's two simulators, and aiming. */
#include "games/curling/rules/referee.h"
#include "support/curling.h"
#include "support/support.h"

static bool has_stone_like(const Sheet *sheet, po_field stone, double tolerance)
{
    Point at = {po_field_number(po_member(stone, "x"), -3, 3, NAN), po_field_number(po_member(stone, "y"), 0, 50, NAN)};
    for (int i = 0; i < sheet->count; i++)
        if (sheet->teams[i] == po_field_int(po_member(stone, "team"), 0, 1, -1) &&
            distance(at, sheet->stones[i]) <= tolerance)
            return true;
    return false;
}

TEST(the_referee_matches_every_reference_shot)
{
    po_text file = {0};
    read_file("tests/games/data/curling-shots.json", &file);
    take_as_reply(po_text_string(&file));
    int count = reply_count("cases");
    assert_true(count > 50);
    for (int i = 0; i < count; i++) {
        take_as_reply(po_text_string(&file));
        take_as_reply(json("%s", reply_json(format("cases.%d", i))));
        po_match *match =
            open_match("{'game':'curling','rules':{'noise':0},'setup':{'thrown':14,'stones':%s},'moves':['%s']}",
                       reply_json("stones"), reply_string("move"));
        const Sheet *sheet = (const Sheet *)match->state;
        assert_int_equal(sheet->count, reply_count("rest"));
        PO_EACH_ITEM (stone, reply_field("rest"))
            if (!has_stone_like(sheet, stone, reply_number("tolerance")))
                fail_msg("%s: %s", reply_string("id"), state_text(match->game, match->state));
        po_match_free(match);
    }
    po_text_free(&file);
}

TEST(a_draw_to_the_button_runs_as_long_as_it_should)
{
    Sheet sheet = random_sheet(0, NULL);
    Slide slide = po_curling_begin_slide(&sheet, (Throw){2.4035, -0.055, CLOCKWISE});
    int steps = 0;
    while (po_curling_step(&slide)) steps++;
    assert_near((double)steps / STEPS_PER_SECOND, 28.8, 0.1);
    assert_true(distance(slide.bodies[0].at, TEE) < 0.02);
}

TEST(speeds_next_to_nothing_end_at_once)
{
    Sheet sheet = random_sheet(0, NULL);
    for (int i = 0; i < 2; i++) {
        Slide slide = po_curling_begin_slide(&sheet, (Throw){0.00001 * i, 0, CLOCKWISE});
        int steps = 0;
        while (po_curling_step(&slide)) steps++;
        assert_true(steps < STEPS_PER_SECOND / 10);
        ask("{'op':'apply','position':{'game':'curling'},'move':'%s 0 cw'}", i ? "0.00001" : "0");
        assert_int_equal(reply_count("position.stones"), 0);
    }
}

TEST(the_searchs_simulator_agrees_with_the_referee)
{
    enum { HITS = 100 };
    const double curls[] = {1, 1, 0.6, 2};
    po_rng rng = {1};
    for (int i = 0; i < PO_COUNT(curls); i++) {
        Curve curve;
        po_curling_trace(&curve, curls[i]);
        int close = 0;
        for (int hit = 0; hit < HITS; hit++) {
            Sheet sheet = random_sheet(8, &rng);
            sheet.rules.curl = curls[i];
            Throw throw = random_hit(&curve, &sheet, &rng);
            Outcome quick;
            po_curling_glide(&curve, &sheet, throw, &quick);
            close += outcome_gap(&sheet, quick, po_curling_slide(&sheet, throw)) <= 0.05;
        }
        assert_true(close >= 0.95 * HITS);
    }
}

TEST(a_stone_that_touches_a_side_line_is_out_although_it_would_curl_back)
{
    Sheet sheet = random_sheet(0, NULL);
    Curve curve;
    po_curling_trace(&curve, 1);
    Throw wide = po_curling_aim_draw(&curve, (Point){2.1, TEE_LINE}, COUNTER_CLOCKWISE, 0);
    Outcome quick;
    po_curling_glide(&curve, &sheet, wide, &quick);
    assert_int_equal(quick.gone, 1);
    assert_int_equal(po_curling_slide(&sheet, wide).gone, 1);
}

/* Rows of stones that touch, where one hit sets off dozens of contacts. */
static Sheet packed_sheet(void)
{
    Sheet sheet = random_sheet(0, NULL);
    for (int row = 0; row < 5; row++)
        for (int column = 0; column < 3; column++)
            sheet.stones[sheet.count++] = (Point){STONE_WIDTH * (column - 1 + 0.5 * (row % 2)), 37 + 0.2512 * row};
    return sheet;
}

TEST(a_throw_ends_with_no_overlap_and_its_mirror_image_ends_mirrored)
{
    po_rng rng = {2};
    Curve curve;
    po_curling_trace(&curve, 1);
    for (int i = 0; i < 60; i++) {
        Sheet sheet = i % 3 ? random_sheet(15, &rng) : packed_sheet(), mirrored = sheet;
        for (int stone = 0; stone < sheet.count; stone++) mirrored.stones[stone].x *= -1;
        Throw throw = random_hit(&curve, &sheet, &rng);
        Outcome plain = po_curling_slide(&sheet, throw),
                image = po_curling_slide(&mirrored, (Throw){throw.speed, -throw.angle, -throw.turn}), quick;
        po_curling_glide(&curve, &sheet, throw, &quick);
        assert_int_equal(plain.gone, image.gone);
        for (int a = 0; a <= sheet.count; a++) {
            assert_true(plain.stones[a].x == -image.stones[a].x && plain.stones[a].y == image.stones[a].y);
            assert_true(isfinite(quick.stones[a].x + quick.stones[a].y));
            for (int b = 0; b < a; b++)
                assert_true((plain.gone >> a | plain.gone >> b) & 1 ||
                            distance(plain.stones[a], plain.stones[b]) > STONE_WIDTH - 2e-5);
        }
    }
}

TEST(an_aimed_draw_stops_at_its_target_and_an_aimed_hit_strikes_the_nose)
{
    Curve curve;
    po_curling_trace(&curve, 1);
    for (int turn = CLOCKWISE; turn <= COUNTER_CLOCKWISE; turn++) {
        Sheet sheet = random_sheet(0, NULL);
        Point target = {0.8, 36.5};
        assert_true(distance(po_curling_slide(&sheet, po_curling_aim_draw(&curve, target, turn, 0)).stones[0], target) <
                    0.01);
        sheet.stones[sheet.count++] = plus(target, (Point){0, STONE_WIDTH});
        Slide slide = po_curling_begin_slide(&sheet, po_curling_aim_hit(&curve, target, turn, 3));
        while (slide.first_struck == NO_STONE) assert_true(po_curling_step(&slide));
        assert_true(distance(slide.bodies[1].at, target) < 0.005);
    }
}

RUN_TESTS(T(the_referee_matches_every_reference_shot), T(a_draw_to_the_button_runs_as_long_as_it_should),
          T(speeds_next_to_nothing_end_at_once), T(the_searchs_simulator_agrees_with_the_referee),
          T(a_stone_that_touches_a_side_line_is_out_although_it_would_curl_back),
          T(a_throw_ends_with_no_overlap_and_its_mirror_image_ends_mirrored),
          T(an_aimed_draw_stops_at_its_target_and_an_aimed_hit_strikes_the_nose))
