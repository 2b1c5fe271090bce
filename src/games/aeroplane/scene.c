/* The Aeroplane Chess board: what a frame shows, and the order in which its parts are drawn. */
#include "games/aeroplane/scene.h"

#include "games/aeroplane/odds.h"

static Prospect prospect_of(const Board *board, int plane)
{
    int seat = board->turn, place = place_of(board, seat, plane);
    Prospect prospect = {.from = place, .risk_here = po_aeroplane_risk(board, seat, plane), .win_chance = NAN};
    if (!(movable_planes(board) >> plane & 1)) return prospect;
    Board after = *board;
    po_aeroplane_move(&after, (po_move)plane);
    prospect.can_move = true;
    prospect.to = place_of(&after, seat, plane);
    prospect.risk_there = po_aeroplane_risk(&after, seat, plane);
    prospect.captures = count_sent_back(board, &after) > 0;
    for (int earlier = 0; earlier < plane; earlier++) prospect.is_twin |= place_of(board, seat, earlier) == place;
    return prospect;
}

/* A search may list just one of the planes on a place, and its verdict holds for them all. */
static void add_advice(Prospect *prospect, const po_insight *insight)
{
    const Board *board = board_in(insight->state);
    for (int i = 0; prospect->can_move && i < insight->count; i++) {
        const po_candidate *candidate = &insight->candidates[i];
        if (candidate->move >= PASS || place_of(board, board->turn, (int)candidate->move) != prospect->from) continue;
        prospect->is_favoured = i == 0;
        if (insight->is_chance) prospect->win_chance = candidate->value;
        return;
    }
}

Sight po_aeroplane_sight(const po_frame *frame)
{
    const po_look *look = &frame->look;
    bool is_moving = frame->now.before && look->progress < 1;
    Sight sight = {.frame = frame,
                   .memory = frame->memory,
                   .theme = po_aeroplane_theme(look->is_dark),
                   .layout = po_aeroplane_layout(look),
                   .board = board_in(frame->now.state),
                   .shown = (const Race *)(is_moving ? frame->now.before : frame->now.state)};
    const Board *shown = &sight.shown->board;
    bool is_over = shown->winner != PO_NOBODY;
    sight.near = po_is_person(frame, look->viewer) ? look->viewer : is_over ? shown->winner : shown->turn;
    sight.is_choosing = !is_moving && !is_over && po_is_person(frame, shown->turn);
    /* Candidates stay up while the chosen plane moves, which gives time to read them and costs none. */
    sight.is_advised =
        frame->insight.state && frame->insight.ply == frame->now.ply - is_moving && !po_aeroplane_is_forced(shown);
    for (int plane = 0; (sight.is_choosing || sight.is_advised) && plane < PLANES; plane++) {
        sight.prospects[plane] = prospect_of(shown, plane);
        if (sight.is_advised) add_advice(&sight.prospects[plane], &frame->insight);
    }
    return sight;
}

static void moved(const po_frame *frame)
{
    Memory *memory = frame->memory;
    memory->has_wish = memory->shows_cursor = false;
}

static bool draw(po_canvas *canvas, const po_frame *frame)
{
    Sight sight = po_aeroplane_sight(frame);
    const Layout *layout = &sight.layout;
    po_fill_rect(canvas, (po_rect){-2, -2, frame->look.width + 4, frame->look.height + 4}, 0,
                 po_downward(sight.theme->sky_top, 0, sight.theme->sky_bottom, frame->look.height));
    po_translate(canvas, layout->origin.x, layout->origin.y);
    po_scale(canvas, layout->unit, layout->unit);
    po_aeroplane_draw_panel(canvas, &sight);

    po_translate(canvas, po_middle_of(layout->board).x, po_middle_of(layout->board).y);
    po_scale(canvas, po_aeroplane_cell_size(layout), po_aeroplane_cell_size(layout));
    po_aeroplane_draw_board(canvas, sight.board, sight.theme);
    po_aeroplane_draw_roll(canvas, &sight);
    po_aeroplane_draw_marks_below(canvas, &sight);
    po_aeroplane_draw_planes(canvas, &sight);
    po_aeroplane_draw_marks_above(canvas, &sight);
    return po_aeroplane_plays_itself(&sight);
}

const po_scene po_aeroplane_scene = {
    .players = "human,hard,hard,hard",
    .narrow_aspect = 0.6F,
    .wide_aspect = 1.44F,
    .dwell_seconds = 0.12F,
    .memory_size = sizeof(Memory),
    .pace = po_aeroplane_pace,
    .moved = moved,
    .draw = draw,
    .input = po_aeroplane_input,
    .take_move = po_aeroplane_take_move,
    .hud = po_aeroplane_hud,
};
