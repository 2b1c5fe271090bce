/* Every registered scene is drawn through a game with no back end, and given random input. */
#include "draw/picture.h"
#include "match/feed.h"
#include "support/support.h"

enum { MOVES = 60, EVENTS_PER_MOVE = 12 };

static po_canvas canvas;

static void draw_and_check(const po_board *board)
{
    po_canvas_begin(&canvas, board->frame.look.pixel_ratio);
    board->scene->draw(&canvas, &board->frame);
    assert_true(canvas.index_count > 0 && canvas.index_count % 3 == 0);
    bool is_sound = true;
    for (int i = 0; i < canvas.index_count; i++)
        is_sound &= canvas.indices[i] >= 0 && canvas.indices[i] < canvas.vertex_count;
    for (int i = 0; i < canvas.vertex_count; i++)
        is_sound &= isfinite(canvas.vertices[i].at.x + canvas.vertices[i].at.y);
    assert_true(is_sound);

    po_writer hud = {0};
    po_begin_object(&hud, NULL);
    if (board->scene->hud) board->scene->hud(&board->frame, &hud);
    po_end_object(&hud);
    take_as_reply(po_text_string(&hud.text));
    po_text_free(&hud.text);
}

static void send_random_input(const po_board *board, po_rng *rng)
{
    static const char *const keys[] = {"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", " ", "Enter",
                                       "3",         "x",          "hint",    "s",         "1", "n"};
    const po_look *look = &board->frame.look;
    po_event event = {.kind = (po_event_kind)po_rng_below(rng, PO_CONTROL + 1),
                      .at = {(float)(po_rng_unit(rng) * 1.2 - 0.1) * look->width,
                             (float)(po_rng_unit(rng) * 1.2 - 0.1) * look->height},
                      .name = keys[po_rng_below(rng, PO_COUNT(keys))]};
    board->scene->input(&board->frame, &event);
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
    po_match *match = open_match("{'game':'%s','rules':%s}", po_builtin.bundles[index]->game->name, rules);
    po_feed *feed = po_feed_new(po_builtin.bundles[index]->scene, match);
    po_board *board = &feed->board;
    po_rng rng = {3};
    while (po_match_turn(match) != PO_OVER && match->ply < moves) {
        po_feed_look(feed, random_look(match, &rng));
        const char *news = match->ply ? format("'moves':['%s']",
                                               match->game->move_text(match->game, match->moves[match->ply - 1]).text)
                                      : format("'replay':{'game':'%s','rules':%s}", match->game->name, rules);
        po_board_set_analysis(board, ask("{'op':'_decide','session':1,%s,'bot':'easy'}", news));
        assert_non_null(board->frame.analysis.view);
        for (int i = 0; i < EVENTS_PER_MOVE; i++) send_random_input(board, &rng);
        draw_and_check(board);

        po_move move;
        po_error refusal = {0};
        if (!board->scene->take_move(&board->frame, &move) || !po_match_play(match, move, &refusal))
            play_randomly(match, 1, &rng);
        po_feed_follow(feed, match, true);
        if (board->scene->is_real_time) po_feed_follow_ghost(feed, match, match->ply > 1);
        assert_true(board->scene->pace(&board->frame) > 0 && board->scene->pace(&board->frame) < 15);
        board->frame.look.progress = (float)po_rng_unit(&rng);
        draw_and_check(board);
    }
    board->frame.look.progress = 1;
    draw_and_check(board);
    po_feed_follow(feed, match, false);
    draw_and_check(board);
    po_feed_free(feed);
    po_match_free(match);
}

TEST(every_scene_draws_sound_triangles_under_any_input)
{
    for (int game = 0; game < po_builtin.count; game++)
        for (int variant = 0; house_rules(po_builtin.bundles[game]->game, variant); variant++)
            show_game(game, house_rules(po_builtin.bundles[game]->game, variant), variant ? MOVES / 10 : MOVES);
}

RUN_TESTS(T(every_scene_draws_sound_triangles_under_any_input))
