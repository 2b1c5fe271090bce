/* Which shape the pointer or a key means. */
#include "draw/custom_board/custom_board.h"

static const float LINE_REACH = 14; /* in CSS pixels, either side */

static po_point point_of(const po_shape *shape, int index)
{
    return (po_point){shape->points[index].x * shape->box.width, shape->points[index].y * shape->box.height};
}

static bool is_near_line(const po_shape *line, po_point at, float reach)
{
    for (int i = 1; i < line->point_count; i++) {
        po_point from = point_of(line, i - 1), to = point_of(line, i), along = {to.x - from.x, to.y - from.y};
        float share = ((at.x - from.x) * along.x + (at.y - from.y) * along.y) / (along.x * along.x + along.y * along.y);
        po_point nearest = po_between(from, to, po_clamp(share, 0, 1));
        if (hypotf(at.x - nearest.x, at.y - nearest.y) <= reach) return true;
    }
    return false;
}

static bool is_in_polygon(const po_shape *polygon, po_point at)
{
    bool is_inside = false;
    for (int i = 0; i < polygon->point_count; i++) {
        po_point from = point_of(polygon, i), to = point_of(polygon, (i + 1) % polygon->point_count);
        if ((from.y > at.y) != (to.y > at.y))
            is_inside ^= at.x < po_lerp(from.x, to.x, (at.y - from.y) / (to.y - from.y));
    }
    return is_inside;
}

/* A disc counts with the corners of its box, as a finger is not exact. */
static bool holds(const po_shape *shape, po_point point, float scale)
{
    po_point middle = po_middle_of(shape->box), away = {point.x - middle.x, point.y - middle.y};
    float cosine = cosf(shape->angle), sine = sinf(shape->angle);
    po_point at = {away.x * cosine + away.y * sine, away.y * cosine - away.x * sine};
    if (shape->kind == PO_LINE) return is_near_line(shape, at, fmaxf(shape->thickness / 2, LINE_REACH / scale));
    if (shape->kind == PO_POLYGON) return is_in_polygon(shape, at);
    return po_rect_holds(po_rect_around((po_point){0, 0}, shape->box.width, shape->box.height), at);
}

int po_custom_board_hit(const po_custom_board *custom, const po_look *look, po_point at)
{
    po_fit fit = po_custom_board_fit(custom, look);
    po_point point = {(at.x - fit.origin.x) / fit.scale, (at.y - fit.origin.y) / fit.scale};
    for (int i = custom->now.count; i-- > 0;) {
        const po_shape *shape = &custom->now.shapes[i];
        if (!holds(shape, point, fit.scale)) continue;
        if (shape->offer) return i;
        /* In a fan, a tap on a card that can't be played must not play the one beneath it. */
        if (shape->kind == PO_CARD) break;
    }
    return PO_NO_SHAPE;
}

/* Left and right go through the shapes in reading order, so that each can be reached. Up and down go to the nearest. */
static float distance_toward(const po_drawing *drawing, int from, int to, po_point direction)
{
    po_point start = po_middle_of(drawing->shapes[from].box), end = po_middle_of(drawing->shapes[to].box);
    float across = end.x - start.x, down = end.y - start.y, row = 4 * drawing->width, whole = 4 * row * drawing->height;
    float ahead = direction.y != 0 ? down * direction.y : (down * row + across) * direction.x;
    bool is_ahead = ahead != 0 ? ahead > 0 : (float)(to - from) * direction.x > 0;
    return ahead + (is_ahead ? 0 : whole) + (direction.y != 0 ? 2 * fabsf(across) : 0);
}

int po_custom_board_neighbour(const po_custom_board *custom, po_point direction)
{
    const po_drawing *drawing = &custom->now;
    bool is_placed = custom->has_focus && drawing->shapes[custom->focus].offer >= PO_OFFERED;
    int best = is_placed ? custom->focus : PO_NO_SHAPE;
    float least = INFINITY;
    for (int i = 0; i < drawing->count; i++) {
        if (drawing->shapes[i].offer < PO_OFFERED || (is_placed && i == custom->focus)) continue;
        float distance =
            is_placed ? distance_toward(drawing, custom->focus, i, direction) : (float)drawing->shapes[i].offer;
        if (distance >= least) continue;
        least = distance;
        best = i;
    }
    return best;
}
