/* Every registered scene is drawn through a game with no back end, and given random input. */
#include "match/stage.h"
#include "support/support.h"

enum { MOVES = 60, EVENTS_PER_MOVE = 12 };

static po_canvas canvas;

static void draw_and_check(const po_stage *stage)
{
    po_canvas_begin(&canvas, stage->frame.look.pixel_ratio);
    stage->scene->draw(&canvas, &stage->frame);
    assert_true(canvas.index_count > 0 && canvas.index_count % 3 == 0);
    bool is_sound = true;
    for (int i = 0; i < canvas.index_count; i++)
        is_sound &= canvas.indices[i] >= 0 && canvas.indices[i] < canvas.vertex_count;
    for (int i = 0; i < canvas.vertex_count; i++)
        is_sound &= isfinite(canvas.vertices[i].at.x + canvas.vertices[i].at.y);
    assert_true(is_sound);

    po_writer hud = {0};
    po_begin_object(&hud, NULL);
    if (stage->scene->hud) stage->scene->hud(&stage->frame, &hud);
    po_end_object(&hud);
    take_as_reply(po_text_string(&hud.text));
    po_text_free(&hud.text);
}

static void send_random_input(const po_stage *stage, po_rng *rng)
{
    static const char *const keys[] = {"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", " ", "Enter",
                                       "3",         "x",          "hint",    "s",         "1", "n"};
    const po_look *look = &stage->frame.look;
    po_event event = {.kind = (po_event_kind)po_rng_below(rng, PO_CONTROL + 1),
                      .at = {(float)(po_rng_unit(rng) * 1.2 - 0.1) * look->width,
                             (float)(po_rng_unit(rng) * 1.2 - 0.1) * look->height},
                      .name = keys[po_rng_below(rng, PO_COUNT(keys))]};
    stage->scene->input(&stage->frame, &event);
}

static po_look random_look(const po_match *match, po_rng *rng)
{
    static const po_point sizes[] = {{340, 440}, {760, 620}, {900, 200}, {20, 20}};
    po_point size = sizes[po_rng_below(rng, PO_COUNT(sizes))];
    return (po_look){.width = size.x,
                     .height = size.y,
                     .pixel_ratio = (float)(1 + po_rng_below(rng, 2)),
                     .progress = 1,
                     .viewer = po_rng_below(rng, 3) ? po_match_turn(match) : PO_EVERY_SEAT,
                     .people = po_rng_below(rng, 3) ? UINT32_MAX : 0,
                     .is_dark = po_rng_below(rng, 2),
                     .is_calm = !po_rng_below(rng, 4),
                     .has_focus = po_rng_below(rng, 2)};
}

static void show_game(int index, const char *rules, int moves)
{
    po_match *match = open_match("{'game':'%s','rules':%s}", po_builtin_games[index]->name, rules);
    po_stage *stage = po_stage_new(po_builtin_scenes[index], match);
    po_rng rng = {3};
    while (po_match_turn(match) != PO_OVER && match->ply < moves) {
        stage->frame.look = random_look(match, &rng);
        const char *news = match->ply ? format("'moves':['%s']",
                                               match->game->move_text(match->game, match->moves[match->ply - 1]).text)
                                      : format("'replay':{'game':'%s','rules':%s}", match->game->name, rules);
        po_stage_set_insight(stage, ask("{'op':'_decide','session':1,%s,'bot':'easy'}", news));
        assert_non_null(stage->frame.insight.state);
        for (int i = 0; i < EVENTS_PER_MOVE; i++) send_random_input(stage, &rng);
        draw_and_check(stage);

        po_move move;
        po_error refusal = {0};
        if (!stage->scene->take_move(&stage->frame, &move) || !po_match_play(match, move, &refusal))
            play_randomly(match, 1, &rng);
        po_stage_follow(stage, match, true);
        if (stage->scene->is_real_time) po_stage_follow_ghost(stage, match, match->ply > 1);
        assert_true(stage->scene->pace(&stage->frame) > 0 && stage->scene->pace(&stage->frame) < 15);
        stage->frame.look.progress = (float)po_rng_unit(&rng);
        draw_and_check(stage);
    }
    stage->frame.look.progress = 1;
    draw_and_check(stage);
    po_stage_follow(stage, match, false);
    draw_and_check(stage);
    po_stage_free(stage);
    po_match_free(match);
}

TEST(every_scene_draws_sound_triangles_under_any_input)
{
    for (int game = 0; game < PO_BUILTIN_COUNT; game++)
        for (int variant = 0; house_rules(po_builtin_games[game], variant); variant++)
            show_game(game, house_rules(po_builtin_games[game], variant), variant ? MOVES / 10 : MOVES);
}

/* What a person is shown must not depend on what is hidden from them. */
TEST(a_picture_gives_nothing_hidden_away)
{
    for (int index = 0; index < PO_BUILTIN_COUNT; index++) {
        const po_game *game = po_builtin_games[index];
        po_match *match = open_match("{'game':'%s'}", game->name);
        po_rng rng = {5};
        play_randomly(match, 5, &rng);
        po_view *view = po_view_new(game);
        po_view_of(game, match->state, 0, view);
        po_canvas pictures[2] = {0};
        for (int i = 0; i < 2; i++) {
            po_stage *stage = po_stage_new(po_builtin_scenes[index], match);
            stage->frame.look = (po_look){.width = 700, .height = 600, .pixel_ratio = 1, .progress = 1, .people = 1};
            po_canvas_begin(&pictures[i], 1);
            stage->scene->draw(&pictures[i], &stage->frame);
            po_stage_free(stage);
            po_sample(game, view, match->state, &rng);
        }
        assert_int_equal(pictures[0].vertex_count, pictures[1].vertex_count);
        assert_memory_equal(pictures[0].vertices, pictures[1].vertices,
                            (size_t)pictures[0].vertex_count * sizeof(po_vertex));
        po_canvas_free(&pictures[0]);
        po_canvas_free(&pictures[1]);
        po_discard(game, view);
        po_match_free(match);
    }
}

RUN_TESTS(T(every_scene_draws_sound_triangles_under_any_input), T(a_picture_gives_nothing_hidden_away))
