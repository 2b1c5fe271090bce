/* The curling sheet: what a frame shows, and the order in which its parts are drawn. */
#include "games/curling/scene.h"

const Curve *po_curling_curve(const po_frame *frame)
{
    Memory *memory = frame->memory;
    if (!memory->has_curve) po_curling_trace(&memory->curve, ((const Sheet *)frame->now.state)->rules.curl);
    memory->has_curve = true;
    return &memory->curve;
}

Sight po_curling_sight(const po_frame *frame)
{
    Memory *memory = frame->memory;
    const Sheet *sheet = (const Sheet *)frame->now.state;
    const Curve *curve = po_curling_curve(frame);
    if (!memory->has_aim && !is_over(sheet)) po_curling_begin_aim(&memory->aim, curve, sheet);
    memory->has_aim = true;
    if (!frame->look.people) memory->draft.is_open = false;

    Sight sight = {.frame = frame,
                   .memory = memory,
                   .curve = curve,
                   .theme = po_curling_theme(frame->look.is_dark),
                   .layout = po_curling_layout(&frame->look),
                   .sheet = sheet,
                   .shown = sheet,
                   .is_drafting = memory->draft.is_open};
    if (sight.is_drafting) {
        sight.shown = &memory->draft.sheet;
    } else if (frame->now.before && frame->look.progress < 1) {
        sight.is_moving = true;
        sight.still = po_curling_still(&memory->film, &sight.layout, &frame->look);
        sight.layout.far = sight.still.far;
        sight.shown = sight.still.is_judged ? &memory->film.after : &memory->film.during;
        sight.is_counting = sight.still.is_judged && is_over(sight.shown);
    } else if (is_over(sheet)) {
        sight.is_counting = true;
    } else {
        sight.is_aiming = po_is_person(frame, thrower(sheet));
        sight.advice = po_curling_advice(curve, frame);
    }
    return sight;
}

static void moved(const po_frame *frame)
{
    Memory *memory = frame->memory;
    memory->has_aim = memory->wants_to_throw = memory->is_dragging = memory->draft.is_open = false;
    po_curling_record(&memory->film, (const Sheet *)frame->now.before, ((const Sheet *)frame->now.state)->delivered);
}

static float pace(const po_frame *frame)
{
    return po_curling_film_seconds(&((const Memory *)frame->memory)->film, frame->look.is_calm);
}

static void draw_pose(po_canvas *canvas, const Layout *layout, Pose pose)
{
    canvas->pen.opacity = pose.opacity;
    po_curling_draw_stone(canvas, pose.team, po_curling_on_screen(layout, pose.at), pixels(layout, STONE_RADIUS),
                          pose.handle);
    canvas->pen.opacity = 1;
}

static void draw_stones(po_canvas *canvas, const Sight *sight)
{
    const Draft *draft = &sight->memory->draft;
    const Sheet *sheet = sight->shown;
    for (int i = 0; sight->is_moving && i < sight->still.count; i++)
        draw_pose(canvas, &sight->layout, sight->still.stones[i]);
    for (int i = 0; !sight->is_moving && i < sheet->count; i++) {
        bool is_lifted = sight->is_drafting && draft->is_carrying && draft->selected == i;
        Point at = sheet->stones[i];
        draw_pose(canvas, &sight->layout, (Pose){at, handle_at(at), is_lifted ? 0.25F : 1, sheet->teams[i]});
    }
    if (sight->is_drafting && draft->is_carrying)
        draw_pose(canvas, &sight->layout, (Pose){draft->carried, handle_at(draft->carried), 1, draft->carried_team});
}

/* The canvas can't clip, so what surrounds the ice is painted over it. */
static void draw_surroundings(po_canvas *canvas, const Sight *sight)
{
    const float bleed = 2;
    const po_look *look = &sight->frame->look;
    po_rect ice = sight->layout.ice;
    po_paint paint = po_solid(sight->theme->panel);
    float width = look->width + 2 * bleed;
    po_fill_rect(canvas, (po_rect){-bleed, -bleed, width, ice.y + bleed}, 0, paint);
    po_fill_rect(canvas, (po_rect){-bleed, ice.y + ice.height, width, look->height}, 0, paint);
    if (ice.width < look->width) po_fill_rect(canvas, (po_rect){ice.width, 0, width, look->height}, 0, paint);
}

static bool draw(po_canvas *canvas, const po_frame *frame)
{
    Sight sight = po_curling_sight(frame);
    po_curling_draw_ice(canvas, &sight.layout, sight.theme);
    po_curling_draw_marks_below(canvas, &sight);
    draw_stones(canvas, &sight);
    po_curling_draw_marks_above(canvas, &sight);
    if (sight.still.curtain > 0)
        po_fill_rect(canvas, sight.layout.ice, 0, po_solid(po_fade(sight.theme->ice, sight.still.curtain)));
    draw_surroundings(canvas, &sight);
    po_curling_draw_scoreboard(canvas, &sight);
    return false;
}

const po_scene po_curling_scene = {
    .players = "human,hard",
    .rules = "{\"ends\":2}",
    .narrow_aspect = 0.58F,
    .wide_aspect = 1.36F,
    .dwell_seconds = 1.3F,
    .memory_size = sizeof(Memory),
    .pace = pace,
    .moved = moved,
    .draw = draw,
    .input = po_curling_input,
    .take_move = po_curling_take_move,
    .hud = po_curling_hud,
    .call = po_curling_call,
};
