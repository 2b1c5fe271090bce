/* What a server relies on: step with `by`, its recent matches, the updates that feed a board, and verify's bots. */
#include "draw/picture.h"
#include "match/feed.h"
#include "match/remote_feed.h"
#include "match/report.h"
#include "support/support.h"

#define DEAL "'replay':{'game':'paodekuai','seed':'s','setup':{'leader':0}}"

TEST(a_move_out_of_turn_gets_one_refusal_whatever_it_is)
{
    ask("{'op':'step'," DEAL "}");
    const char *legal = format("%s", reply_string("moves.0"));
    assert_refused("illegal_move", "turn", "{'op':'step'," DEAL ",'by':1,'move':'%s'}", legal);
    const char *refusal =
        format("%s", po_request(test_engine(), json("{'op':'step'," DEAL ",'by':1,'move':'%s'}", legal)));
    assert_contains(refusal, "notYourTurn");
    const char *const others[] = {"'3333'", "'pass'", "'what'", "''", "[7]", "{}"};
    for (int i = 0; i < PO_COUNT(others); i++)
        assert_string_equal(po_request(test_engine(), json("{'op':'step'," DEAL ",'by':1,'move':%s}", others[i])),
                            refusal);
    ask("{'op':'step'," DEAL ",'by':0,'seat':2,'move':'%s'}", legal);
    assert_string_equal(reply_string("move"), legal);
    assert_near(reply_number("seat"), 2, 0);
    assert_refused("bad_request", "by", "{'op':'step'," DEAL ",'by':3,'move':'3'}");
}

TEST(a_kept_match_gives_the_reply_of_a_fresh_engine)
{
    ask("{'op':'step','replay':{'game':'aeroplane','seed':'s'}}");
    for (int ply = 0; ply < 40; ply++) {
        /* Each position is stepped from twice, the second time after the kept match has gone on. */
        char request[4096];
        snprintf(request, sizeof request, "%s",
                 json("{'op':'step','replay':%s,'move':'%s'}", reply_json("replay"), reply_string("moves.0")));
        po_engine *fresh = po_engine_new();
        const char *expected = po_request(fresh, request);
        for (int time = 0; time < 2; time++) assert_string_equal(po_request(test_engine(), request), expected);
        take_as_reply(expected);
        po_engine_free(fresh);
    }
}

static po_field update_for(const po_match *match, int seat)
{
    po_writer out = {0};
    po_begin_object(&out, NULL);
    po_begin_object(&out, "update");
    po_write_update(&out, match, seat);
    po_end_object(&out);
    po_end_object(&out);
    take_as_reply(po_text_string(&out.text));
    po_text_free(&out.text);
    return reply_field("update");
}

static void assert_same_picture(const po_board *local, po_board *remote)
{
    po_canvas canvases[2] = {0};
    po_writer huds[2] = {0};
    const po_board *boards[] = {local, remote};
    remote->frame.look = local->frame.look;
    for (int i = 0; i < 2; i++) {
        po_canvas_begin(&canvases[i], 1);
        boards[i]->scene->draw(&canvases[i], &boards[i]->frame);
        po_begin_object(&huds[i], NULL);
        if (boards[i]->scene->hud) boards[i]->scene->hud(&boards[i]->frame, &huds[i]);
    }
    assert_string_equal(po_text_string(&huds[1].text), po_text_string(&huds[0].text));
    assert_int_equal(canvases[1].vertex_count, canvases[0].vertex_count);
    for (int i = 0; i < canvases[0].vertex_count; i++)
        assert_near(canvases[1].vertices[i].at.x, canvases[0].vertices[i].at.x, 0.5);
    for (int i = 0; i < 2; i++) {
        po_canvas_free(&canvases[i]);
        po_text_free(&huds[i].text);
    }
}

static void feed_both_ways(const po_bundle *bundle, const char *rules, int seat)
{
    po_match *match = open_match("{'game':'%s','rules':%s,'seed':%d}", bundle->game->name, rules, seat);
    po_feed *local = po_feed_new(bundle->scene, match);
    po_remote_feed *remote = po_remote_feed_new(po_builtin, update_for(match, seat));
    assert_non_null(remote);
    po_look look = {600, 500, 1, .progress = 1, .viewer = seat, .people = po_seat(seat)};
    po_feed_look(local, look);
    po_rng rng = {5};
    while (po_match_turn(match) != PO_OVER && match->ply < 70) {
        assert_same_picture(&local->board, &remote->board);
        play_randomly(match, 1, &rng);
        po_feed_follow(local, match, true);
        assert_true(po_remote_feed_take(remote, update_for(match, seat)));
        assert_non_null(remote->board.frame.now.before);
    }
    assert_same_picture(&local->board, &remote->board);
    po_remote_feed_free(remote);
    po_feed_free(local);
    po_match_free(match);
}

TEST(a_board_fed_one_seats_updates_shows_what_a_local_one_does)
{
    for (int game = 0; game < po_builtin.count; game++) {
        const po_bundle *bundle = po_builtin.bundles[game];
        const char *rules = strcmp(bundle->game->name, "curling") == 0 ? "{'ends':2}" : "{}";
        for (int seat = 0; seat < 2 && !bundle->scene->is_real_time; seat++) feed_both_ways(bundle, rules, seat);
    }
}

TEST(verify_tells_whether_the_named_bots_would_have_made_the_moves)
{
    ask("{'op':'play','game':'connect4','players':['medium','random'],'seed':'s'}");
    const char *moves = format("%s", reply_json("replay.moves"));
    const char *check =
        "{'op':'verify','checkBots':true,'replay':{'game':'connect4','seed':'s','moves':%s,'players':%s}}";
    ask(check, moves, "['medium','random']");
    assert_string_equal(reply_string("bots.0.verdict"), "same");
    assert_string_equal(reply_string("bots.1.verdict"), "same");
    assert_int_equal(reply_count("differences"), 0);
    ask(check, moves, "['human','hard']");
    assert_string_equal(reply_string("bots.0.verdict"), "unchecked");
    assert_string_equal(reply_string("bots.1.verdict"), "differs");
    assert_near(reply_number("differences.0.seat"), 1, 0);
    assert_string_not_equal(reply_string("differences.0.move"), reply_string("differences.0.expected"));
    ask(check, moves, "['uct:ms=5','human+hard']");
    assert_contains(reply_string("bots.0.reason"), "budget of time");
    assert_string_equal(reply_string("bots.1.verdict"), "unchecked");
}

RUN_TESTS(T(a_move_out_of_turn_gets_one_refusal_whatever_it_is), T(a_kept_match_gives_the_reply_of_a_fresh_engine),
          T(a_board_fed_one_seats_updates_shows_what_a_local_one_does),
          T(verify_tells_whether_the_named_bots_would_have_made_the_moves))
