#include "draw/board.h"

#include <stdlib.h>

#include "core/game.h"
#include "core/json/json.h"

enum { MAX_SNAPSHOT_NODES = 1024 };

bool po_board_init(po_board *board, const po_scene *scene, const po_game *game)
{
    *board = (po_board){
        .scene = scene,
        .game = game,
        .analysed = po_view_new(game),
        .frame.memory = calloc(1, scene->memory_size + 1),
        .frame.analysis.candidates = calloc((size_t)game->max_moves, sizeof(po_candidate)),
        .frame.analysis.snapshot = {.nodes = calloc(MAX_SNAPSHOT_NODES, sizeof(po_snapshot_node)),
                                    .capacity = MAX_SNAPSHOT_NODES},
    };
    const po_frame *frame = &board->frame;
    return board->analysed && frame->memory && frame->analysis.candidates && frame->analysis.snapshot.nodes;
}

void po_board_free(po_board *board)
{
    po_discard(board->game, board->analysed);
    free(board->frame.memory);
    free(board->frame.analysis.candidates);
    free(board->frame.analysis.snapshot.nodes);
}

void po_board_show(po_board *board, po_moment now)
{
    po_frame *frame = &board->frame;
    frame->now = now;
    /* What was thought of a position may be shown during the move from it, and no later. */
    if (!now.before || frame->analysis.ply != now.ply - 1) frame->analysis.view = NULL;
    if (!now.before) memset(frame->memory, 0, board->scene->memory_size);
    if (now.before && board->scene->moved) board->scene->moved(frame);
}

static po_move read_move(const po_game *game, po_field text)
{
    po_move move = 0;
    po_parse_move(game, po_field_string(text, ""), &move, text.error);
    return move;
}

static double read_number(po_field number)
{
    return po_field_number(number, -HUGE_VAL, HUGE_VAL, NAN);
}

static void read_candidates(po_analysis *analysis, const po_game *game, po_field list)
{
    analysis->count = 0;
    PO_EACH_ITEM (item, list) {
        if (analysis->count == game->max_moves) return;
        analysis->candidates[analysis->count++] = (po_candidate){
            .move = read_move(game, po_member(item, "move")),
            .visits = (int64_t)po_field_number(po_member(item, "visits"), 0, 1e18, 0),
            .value = read_number(po_member(item, "value")),
            .error = read_number(po_member(item, "error")),
        };
    }
}

static void read_snapshot(po_snapshot *snapshot, const po_game *game, po_field list)
{
    snapshot->count = 0;
    int deepest = 0;
    PO_EACH_ITEM (item, list) {
        po_snapshot_node node = {.depth = po_field_int(item, 0, deepest, 0)};
        node.move = read_move(game, item = po_next_item(item));
        node.visits = (uint32_t)po_field_number(item = po_next_item(item), 0, UINT32_MAX, 0);
        node.value = (float)read_number(item = po_next_item(item));
        po_snapshot_add(snapshot, node);
        deepest = node.depth + 1 < PO_MAX_SNAPSHOT_DEPTH ? node.depth + 1 : node.depth;
    }
}

void po_board_set_analysis(po_board *board, const char *reply)
{
    po_analysis *analysis = &board->frame.analysis;
    po_error error = {0};
    po_json *json = po_json_parse_reply(reply, &error);
    po_field thought = po_json_root(json, "", PO_BAD_REQUEST, &error);
    read_candidates(analysis, board->game, po_member(thought, "candidates"));
    read_snapshot(&analysis->snapshot, board->game, po_member(thought, "snapshot"));
    analysis->is_chance = strcmp(po_field_string(po_member(thought, "unit"), ""), po_unit_name(PO_WIN_CHANCE)) == 0;
    po_json_free(json);

    po_view_copy(board->game, board->analysed, board->frame.now.view);
    analysis->view = po_ok(&error) && analysis->count ? board->analysed : NULL;
    analysis->ply = board->frame.now.ply;
}
