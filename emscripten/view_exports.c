/* How the page runs a scene. Each instance of the view module has one board. */
#include "core/json/json.h"
#include "games/builtin.h"
#include "match/feed.h"
#include "match/remote_feed.h"
#include "match_exports.h"
#include "picture_exports.h"
#include "playout/hud.h"

static po_feed *feed;
static po_remote_feed *remote_feed;
static po_board *board; /* of whichever feed there is */

static const po_scene *scene_of(const po_game *game)
{
    return po_catalog_bundle(po_builtin, game)->scene;
}

/* What the page needs to know of a game's scene; null if it has none that works. */
EMSCRIPTEN_KEEPALIVE const char *po_view_describe(const char *name)
{
    const po_game *game = po_catalog_find(po_builtin, name, PO_BAD_REQUEST, &(po_error){0});
    const po_scene *scene = game ? scene_of(game) : NULL;
    if (!scene || !scene->players || !scene->pace || !scene->draw || !scene->input || !scene->take_move) return "null";
    po_writer *out = po_web_answer();
    po_begin_object(out, NULL);
    po_write_bool(out, "realTime", scene->is_real_time);
    po_write_bool(out, "takesSwipes", scene->takes_swipes);
    po_write_bool(out, "hiddenHands", game->hidden_hands);
    po_write_string(out, "players", scene->players);
    if (scene->rules) po_write_raw(out, "rules", scene->rules);
    po_write_number(out, "narrowAspect", scene->narrow_aspect, 3);
    po_write_number(out, "wideAspect", scene->wide_aspect, 3);
    po_write_number(out, "dwellSeconds", scene->dwell_seconds, 3);
    po_end_object(out);
    return po_web_answered();
}

static void replace_feed(po_feed *local, po_remote_feed *remote)
{
    po_feed_free(feed);
    po_remote_feed_free(remote_feed);
    feed = local;
    remote_feed = remote;
    board = local ? &local->board : &remote->board;
}

/* Every function below needs this one or the next first. False if memory has run out. */
EMSCRIPTEN_KEEPALIVE bool po_view_stage(const po_match *match)
{
    po_feed *fresh = po_feed_new(scene_of(match->game), match);
    if (!fresh) return false;
    if (board) po_feed_look(fresh, board->frame.look);
    replace_feed(fresh, NULL);
    return true;
}

/* Gives how many seats there are, or 0, and then po_web_error says why. */
EMSCRIPTEN_KEEPALIVE int po_view_stage_update(const char *update)
{
    po_field root;
    po_json *json = po_web_parse(update, "update", &root);
    po_remote_feed *fresh = json ? po_remote_feed_new(po_builtin, root) : NULL;
    po_json_free(json);
    if (fresh) replace_feed(NULL, fresh);
    return fresh ? fresh->variant.players : 0;
}

/* Gives the seconds that its move takes to show, -1 for a jump, or -2, and then po_web_error says why. */
EMSCRIPTEN_KEEPALIVE float po_view_take_update(const char *update)
{
    po_field root;
    po_json *json = po_web_parse(update, "update", &root);
    bool is_taken = json && po_remote_feed_take(remote_feed, root);
    po_json_free(json);
    return !is_taken ? -2 : board->frame.now.before ? board->scene->pace(&board->frame) : -1;
}

EMSCRIPTEN_KEEPALIVE void po_view_look(float width, float height, float pixel_ratio, float progress, float idle,
                                       int viewer, uint32_t people, bool is_dark, bool is_calm, bool has_focus)
{
    po_look look = {width, height, pixel_ratio, progress, idle, viewer, people, is_dark, is_calm, has_focus};
    if (feed)
        po_feed_look(feed, look);
    else
        board->frame.look = look;
}

/* Gives the seconds that the move takes to show. */
EMSCRIPTEN_KEEPALIVE float po_view_follow(const po_match *match, bool is_move)
{
    po_feed_follow(feed, match, is_move);
    return is_move ? board->scene->pace(&board->frame) : 0;
}

EMSCRIPTEN_KEEPALIVE void po_view_follow_ghost(const po_match *ghost, bool is_move)
{
    if (feed) po_feed_follow_ghost(feed, ghost, is_move);
}

EMSCRIPTEN_KEEPALIVE void po_view_insight(const char *reply)
{
    po_board_set_analysis(board, reply);
}

EMSCRIPTEN_KEEPALIVE bool po_view_input(po_event_kind kind, float x, float y, const char *name, float value)
{
    return board->scene->input(&board->frame, &(po_event){kind, {x, y}, name, value});
}

/* A JSON string, or null if the person has not moved yet. */
EMSCRIPTEN_KEEPALIVE const char *po_view_take_move(void)
{
    po_move move;
    if (!board->scene->take_move(&board->frame, &move)) return "null";
    po_write_string(po_web_answer(), NULL, board->game->move_text(board->game, move).text);
    return po_web_answered();
}

/* The scene's phrase for a move from the present position, or for the one just played; null if it has none. */
EMSCRIPTEN_KEEPALIVE const char *po_view_call(const char *text, bool is_played)
{
    const po_view *view = is_played ? board->frame.now.before : board->frame.now.view;
    po_move move;
    po_error error = {0};
    if (!board->scene->call || !view || !po_parse_move(board->game, text, &move, &error)) return "null";
    board->scene->call(&board->frame, view, move, po_web_answer());
    return po_web_answered();
}

EMSCRIPTEN_KEEPALIVE const char *po_view_sounds(void)
{
    po_writer *out = po_web_answer();
    po_begin_array(out, NULL);
    if (board->scene->sounds)
        board->scene->sounds(&board->frame, out);
    else if (!board->scene->is_real_time)
        po_write_sound(out, PO_CLICK, 0.75F * board->scene->pace(&board->frame));
    po_end_array(out);
    return po_web_answered();
}

EMSCRIPTEN_KEEPALIVE const char *po_view_hud(void)
{
    po_writer *out = po_web_answer();
    po_begin_object(out, NULL);
    if (board->scene->hud) board->scene->hud(&board->frame, out);
    po_end_object(out);
    return po_web_answered();
}

/* Makes the picture. True if it would change with time alone. */
EMSCRIPTEN_KEEPALIVE bool po_view_draw(void)
{
    const po_look *look = &board->frame.look;
    po_canvas *canvas = po_view_begin_picture(look->pixel_ratio, NULL);
    return look->width >= 1 && look->height >= 1 && board->scene->draw(canvas, &board->frame);
}
