/* A frame of a custom board: its shapes on their way from the drawing before, what can be picked, and the candidates.
 */
#include "draw/custom_board/art.h"
#include "draw/mesh.h"

static const po_color PICKED = 0x4B45E0FF, OFFERED = 0xFFB020FF, WHITE = 0xFFFFFFFF, RIM = 0x14123A70,
                      BEST = 0x0A8560FF, OTHER = 0x2B2F4AFF;

typedef struct Frame {
    po_custom_board *custom;
    po_canvas *canvas;
    const po_look *look;
    po_fit fit;
    float progress;
} Frame;

static po_point place_of(const Frame *frame, const po_shape *shape)
{
    return po_offset(frame->fit.origin, po_middle_of(shape->box), frame->fit.scale);
}

static void stamp(const Frame *frame, const po_shape *shape)
{
    const po_pen *pen = &frame->canvas->pen;
    float width = shape->image_size.x * frame->fit.scale, height = shape->image_size.y * frame->fit.scale;
    po_point corner = po_offset(po_offset(pen->origin, pen->x_axis, -width / 2), pen->y_axis, -height / 2);
    /* Words are sharp only on whole pixels. */
    corner = (po_point){roundf(corner.x), roundf(corner.y)};
    po_stamp *stamp = &frame->custom->stamps.items[frame->custom->stamps.count++];
    *stamp = (po_stamp){shape->image, frame->canvas->index_count};
    for (int i = 0; i < 4; i++) {
        po_point at =
            po_offset(po_offset(corner, pen->x_axis, i == 1 || i == 2 ? width : 0), pen->y_axis, i > 1 ? height : 0);
        stamp->corners[i] = (po_vertex){at, {255, 255, 255, (uint8_t)(255 * pen->opacity)}};
    }
}

/* It has a rim, so that it shows on any board. */
static void draw_offer(const Frame *frame, const po_shape *shape, bool has_focus)
{
    po_canvas *canvas = frame->canvas;
    bool is_picked = shape->offer == PO_PICKED;
    float scale = frame->fit.scale, width = is_picked || has_focus ? 4 : 2.5F;
    bool is_bare = !shape->color && !shape->has_image && shape->kind != PO_CARD && shape->kind != PO_DIE;
    if (is_bare) {
        float radius = po_clamp(0.11F * scale * fminf(shape->box.width, shape->box.height), 4, 12);
        po_fill_circle(canvas, (po_point){0, 0}, radius + 1, po_solid(RIM));
        po_fill_circle(canvas, (po_point){0, 0}, radius, po_solid(po_fade(WHITE, 0.85F)));
        if (!has_focus && !is_picked) return;
    }
    po_trace_shape(canvas, shape, scale, width + 2, is_picked ? WHITE : RIM);
    po_trace_shape(canvas, shape, scale, width, is_picked ? PICKED : OFFERED);
    if (has_focus) po_trace_shape(canvas, shape, scale, 1.5F, WHITE);
}

/* `presence` is below 1 for a shape that is coming or going. */
static void draw_placed(const Frame *frame, const po_shape *shape, float presence, bool has_focus)
{
    po_canvas *canvas = frame->canvas;
    po_pen pen = canvas->pen;
    po_point at = place_of(frame, shape);
    float size = shape->kind == PO_DISC || shape->kind == PO_DIE ? po_lerp(0.6F, 1, presence) : 1;
    po_translate(canvas, at.x, at.y);
    po_rotate(canvas, shape->angle);
    po_scale(canvas, size, size);
    canvas->pen.opacity = shape->opacity * presence;
    po_draw_shape(canvas, shape, frame->fit.scale);
    if (shape->image) stamp(frame, shape);
    canvas->pen.opacity = 1;
    if (shape->offer >= PO_OFFERED && frame->progress == 1) draw_offer(frame, shape, has_focus);
    canvas->pen = pen;
}

/* From no colour, only the opacity changes. */
static po_color between_colors(po_color from, po_color to, float share)
{
    return po_blend(from ? from : to & ~0xFFU, to ? to : from & ~0xFFU, share);
}

static po_shape between(const po_shape *from, const po_shape *to, float share)
{
    po_shape shape = *to;
    shape.box =
        (po_rect){po_lerp(from->box.x, to->box.x, share), po_lerp(from->box.y, to->box.y, share),
                  po_lerp(from->box.width, to->box.width, share), po_lerp(from->box.height, to->box.height, share)};
    shape.angle = po_lerp(from->angle, to->angle, share);
    shape.opacity = po_lerp(from->opacity, to->opacity, share);
    /* A card or a die with no colour is white. */
    if (to->kind != PO_CARD && to->kind != PO_DIE) shape.color = between_colors(from->color, to->color, share);
    shape.outline = between_colors(from->outline, to->outline, share);
    return shape;
}

/* Those that have gone keep their places in the pile: this draws the ones that followed a shape of the drawing before.
 */
static void draw_leavers(const Frame *frame, int after)
{
    const po_drawing *before = &frame->custom->before;
    for (int i = after + 1; i < before->count && before->shapes[i].twin == PO_NO_SHAPE; i++)
        draw_placed(frame, &before->shapes[i], 1 - frame->progress, false);
}

static void draw_arrow(po_canvas *canvas, po_point from, po_point to, po_color color)
{
    po_stroke_segment(canvas, from, to, 8, po_solid(po_fade(WHITE, 0.7F)));
    po_stroke_segment(canvas, from, to, 5, po_solid(color));
}

static void draw_advice(const Frame *frame, int rank)
{
    const po_custom_board *custom = frame->custom;
    const po_advice *advice = &custom->advice[rank];
    const po_shape *target = &custom->now.shapes[advice->to];
    po_point at = place_of(frame, target);
    /* Only a card's left edge is sure to show. */
    if (target->kind == PO_CARD)
        at = po_offset(at, (po_point){-0.2F * target->box.width, -0.5F * target->box.height}, frame->fit.scale);
    else if (target->has_image)
        at.y -= 0.5F * frame->fit.scale * target->box.height;
    po_color color = rank ? OTHER : BEST;
    if (advice->from != PO_NO_SHAPE)
        draw_arrow(frame->canvas, place_of(frame, &custom->now.shapes[advice->from]), at, color);
    bool has_value = fabs(advice->value) < 1e4;
    po_rect pill = po_rect_around(at, has_value ? 38 : 20, 20);
    po_fill_rect(frame->canvas, po_inset(pill, -1.5F), 11.5F, po_solid(WHITE));
    po_fill_rect(frame->canvas, pill, 10, po_solid(color));
    po_type type = {9, 0.17F};
    if (has_value && custom->is_chance)
        po_draw_text(frame->canvas, at, type, po_solid(WHITE), "%d%%", po_percent(advice->value));
    else if (has_value)
        po_draw_text(frame->canvas, at, type, po_solid(WHITE), "%.*f", fabs(advice->value) < 10, advice->value);
}

void po_custom_board_draw(po_custom_board *custom, po_canvas *canvas, const po_look *look)
{
    bool is_moving = look->progress < 1 && !look->is_calm && custom->before.count;
    Frame frame = {custom, canvas, look, po_custom_board_fit(custom, look), is_moving ? po_ease(look->progress) : 1};
    custom->stamps.count = 0;
    po_fill_rect(canvas, (po_rect){-2, -2, look->width + 4, look->height + 4}, 0,
                 po_solid(custom->now.background | 0xFF));
    if (is_moving) draw_leavers(&frame, -1);
    for (int i = 0; i < custom->now.count; i++) {
        const po_shape *shape = &custom->now.shapes[i];
        if (!is_moving || shape->twin == PO_NO_SHAPE) {
            draw_placed(&frame, shape, frame.progress, custom->has_focus && custom->focus == i);
            continue;
        }
        po_shape moving = between(&custom->before.shapes[shape->twin], shape, frame.progress);
        draw_placed(&frame, &moving, 1, false);
        draw_leavers(&frame, shape->twin);
    }
    for (int rank = custom->advice_count; rank-- > 0 && !is_moving;) draw_advice(&frame, rank);
}
