#include "match/remote_feed.h"

#include <stdlib.h>

#include "core/json/json.h"
#include "match/match.h"

static po_view *read_view(const po_remote_feed *feed, int seat, po_field position, po_field extras)
{
    const po_game *game = feed->board.game;
    po_view *view = po_view_new(game);
    position = po_field_as(po_required(position), PO_BAD_POSITION);
    if (!view)
        po_fail_memory(position.error);
    else if (!po_field_ok(position) || !game->read_position(game, view, &feed->variant.rules, position))
        po_field_fail(position, "can't be read");
    else if (feed->board.scene->read_extras)
        feed->board.scene->read_extras(view, seat, extras);
    return view;
}

static void discard_views(const po_remote_feed *feed, po_view *const *views)
{
    for (int seat = 0; seat < PO_MAX_PLAYERS; seat++) po_discard(feed->board.game, views[seat]);
}

static void read_views(const po_remote_feed *feed, po_view **views, po_field update)
{
    po_field extras = po_member(update, "extras"), revealed = po_member(update, "revealed");
    if (!po_field_count(revealed, feed->variant.players, feed->variant.players))
        views[feed->seat] = read_view(feed, feed->seat, po_member(update, "position"), extras);
    else
        PO_EACH_ITEM (position, revealed) views[position.index] = read_view(feed, position.index, position, extras);
}

/* False unless the update has a move that can be made from the position on the board. */
static bool read_move(const po_remote_feed *feed, po_moment *now, po_field update)
{
    const po_game *game = feed->board.game;
    const po_moment *last = &feed->board.frame.now;
    const char *text = po_field_string(po_member(update, "move"), NULL);
    if (!text || !po_parse_move(game, text, &now->move, update.error) || !last->view || now->ply != last->ply + 1)
        return false;
    po_error illegal = {0};
    return game->view || po_check_move(game, (const po_state *)last->view, now->move, &illegal);
}

bool po_remote_feed_take(po_remote_feed *feed, po_field update)
{
    po_view *views[PO_MAX_PLAYERS] = {0};
    po_moment now = {.turn = po_field_int(po_member(update, "turn"), 0, feed->variant.players - 1, PO_OVER)};
    now.ply = po_field_int(po_required(po_member(update, "ply")), 0, PO_MAX_REPLAY_MOVES, 0);
    read_views(feed, views, update);
    bool is_move = read_move(feed, &now, update);
    if (!po_field_ok(update)) {
        discard_views(feed, views);
        return false;
    }
    po_discard(feed->board.game, feed->before);
    feed->before = feed->views[feed->seat];
    feed->views[feed->seat] = NULL;
    discard_views(feed, feed->views);
    for (int seat = 0; seat < PO_MAX_PLAYERS; seat++) now.views[seat] = feed->views[seat] = views[seat];
    for (int seat = 0; seat < feed->variant.players && !feed->board.game->hidden_hands; seat++)
        now.views[seat] = views[feed->seat];
    now.view = views[feed->seat];
    now.before = is_move ? feed->before : NULL;
    po_board_show(&feed->board, now);
    return true;
}

po_remote_feed *po_remote_feed_new(po_catalog catalog, po_field update)
{
    po_field position = po_required(po_member(update, "position"));
    const po_game *game = po_catalog_read(catalog, po_member(position, "game"));
    po_variant variant;
    if (!game || !po_variant_read(&variant, game, po_member(position, "rules"), 0)) return NULL;
    const po_scene *scene = po_catalog_bundle(catalog, game)->scene;
    int seat = po_field_int(po_required(po_member(update, "seat")), 0, variant.players - 1, 0);
    if (!scene || scene->is_real_time) po_field_fail(position, "a remote seat needs a turn-based game with a scene");
    if (!po_field_ok(update)) return NULL;

    po_remote_feed *feed = calloc(1, sizeof *feed);
    if (feed) *feed = (po_remote_feed){.variant = variant, .seat = seat};
    if (feed && po_board_init(&feed->board, scene, game) && po_remote_feed_take(feed, update)) {
        feed->board.frame.look.viewer = seat;
        return feed;
    }
    po_fail_memory(update.error);
    po_remote_feed_free(feed);
    return NULL;
}

void po_remote_feed_free(po_remote_feed *feed)
{
    if (!feed) return;
    discard_views(feed, feed->views);
    po_discard(feed->board.game, feed->before);
    po_board_free(&feed->board);
    free(feed);
}
