#include "match/stage.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/json.h"

enum { MAX_SKETCH_NODES = 1024 };

po_stage *po_stage_new(const po_scene *scene, const po_match *match)
{
    po_stage *stage = calloc(1, sizeof *stage);
    if (!stage) return NULL;
    const po_game *game = match->game;
    *stage = (po_stage){
        .scene = scene,
        .game = game,
        .now = {po_state_new(game), po_state_new(game)},
        .ghost = {po_state_new(game), po_state_new(game)},
        .insight_state = po_state_new(game),
        .frame.memory = calloc(1, scene->memory_size),
        .frame.insight.candidates = calloc((size_t)game->max_moves, sizeof(po_candidate)),
        .frame.insight.sketch = {.nodes = calloc(MAX_SKETCH_NODES, sizeof(po_sketch_node)),
                                 .capacity = MAX_SKETCH_NODES},
    };
    if (!stage->now.state || !stage->now.before || !stage->ghost.state || !stage->ghost.before ||
        !stage->insight_state || !stage->frame.memory || !stage->frame.insight.candidates ||
        !stage->frame.insight.sketch.nodes) {
        po_stage_free(stage);
        return NULL;
    }
    po_stage_follow(stage, match, false);
    return stage;
}

void po_stage_free(po_stage *stage)
{
    if (!stage) return;
    po_state *states[] = {stage->now.state, stage->now.before, stage->ghost.state, stage->ghost.before,
                          stage->insight_state};
    for (int i = 0; i < PO_COUNT(states); i++) po_discard(stage->game, states[i]);
    free(stage->frame.memory);
    free(stage->frame.insight.candidates);
    free(stage->frame.insight.sketch.nodes);
    free(stage);
}

static po_moment follow(po_follower *follower, const po_match *match, bool is_move)
{
    *follower = (po_follower){.state = follower->before, .before = follower->state};
    po_state_copy(match->game, follower->state, match->state);
    return (po_moment){.state = follower->state,
                       .before = is_move ? follower->before : NULL,
                       .move = match->ply ? match->moves[match->ply - 1] : 0,
                       .ply = match->ply};
}

void po_stage_follow(po_stage *stage, const po_match *match, bool is_move)
{
    po_frame *frame = &stage->frame;
    frame->now = follow(&stage->now, match, is_move);
    /* What was thought of a state may be shown during the move from it, and no later. */
    if (!is_move || frame->insight.ply != match->ply - 1) frame->insight.state = NULL;
    if (!is_move) memset(frame->memory, 0, stage->scene->memory_size);
    if (is_move && stage->scene->moved) stage->scene->moved(frame);
}

void po_stage_follow_ghost(po_stage *stage, const po_match *ghost, bool is_move)
{
    stage->frame.ghost = ghost ? follow(&stage->ghost, ghost, is_move) : (po_moment){0};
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

static void read_candidates(po_insight *insight, const po_game *game, po_field list)
{
    insight->count = 0;
    PO_EACH_ITEM (item, list) {
        if (insight->count == game->max_moves) return;
        insight->candidates[insight->count++] = (po_candidate){
            .move = read_move(game, po_member(item, "move")),
            .visits = (int64_t)po_field_number(po_member(item, "visits"), 0, 1e18, 0),
            .value = read_number(po_member(item, "value")),
            .error = read_number(po_member(item, "error")),
        };
    }
}

static void read_sketch(po_sketch *sketch, const po_game *game, po_field list)
{
    sketch->count = 0;
    int deepest = 0;
    PO_EACH_ITEM (item, list) {
        po_sketch_node node = {.depth = po_field_int(item, 0, deepest, 0)};
        node.move = read_move(game, item = po_next_item(item));
        node.visits = (uint32_t)po_field_number(item = po_next_item(item), 0, UINT32_MAX, 0);
        node.value = (float)read_number(item = po_next_item(item));
        po_sketch_add(sketch, node);
        deepest = node.depth + 1 < PO_MAX_SKETCH_DEPTH ? node.depth + 1 : node.depth;
    }
}

void po_stage_set_insight(po_stage *stage, const char *reply)
{
    po_insight *insight = &stage->frame.insight;
    po_error error = {0};
    po_json *json = po_json_parse_reply(reply, &error);
    po_field thought = po_json_root(json, "", PO_BAD_REQUEST, &error);
    read_candidates(insight, stage->game, po_member(thought, "candidates"));
    read_sketch(&insight->sketch, stage->game, po_member(thought, "sketch"));
    insight->is_chance = strcmp(po_field_string(po_member(thought, "unit"), ""), "winChance") == 0;
    po_json_free(json);

    po_state_copy(stage->game, stage->insight_state, stage->now.state);
    insight->state = po_ok(&error) && insight->count ? stage->insight_state : NULL;
    insight->ply = stage->frame.now.ply;
}
