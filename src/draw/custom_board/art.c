#include "draw/custom_board/art.h"

#include "playout/pieces.h"

static const po_color WHITE = 0xFFFFFFFF, BLACK = 0x000000FF, INK = 0x1B2033FF, RED = 0xD22B3AFF, SHADOW = 0x00000048;
static const po_color CARD_BACK = 0x3B4BB8FF, GRID_LINE = 0x00000050;
static const po_point MIDDLE = {0, 0};

static po_rect body_of(const po_shape *shape, float scale)
{
    po_rect body = po_rect_around(MIDDLE, scale * shape->box.width, scale * shape->box.height);
    /* So that a disc sits well in a cell of its own size. */
    return shape->kind == PO_DISC ? po_inset(body, 0.09F * fminf(body.width, body.height)) : body;
}

static float corner_of(const po_shape *shape, float scale)
{
    po_rect body = body_of(shape, scale);
    float side = fminf(body.width, body.height);
    if (shape->kind == PO_DISC) return side / 2;
    if (shape->corner > 0) return fminf(scale * shape->corner, side / 2);
    return side * (shape->kind == PO_CARD ? 0.1F : shape->kind == PO_DIE ? 0.2F : 0);
}

static void place_points(const po_shape *shape, float scale, po_point *points)
{
    po_rect body = body_of(shape, scale);
    for (int i = 0; i < shape->point_count; i++)
        points[i] = (po_point){shape->points[i].x * body.width, shape->points[i].y * body.height};
}

void po_trace_shape(po_canvas *canvas, const po_shape *shape, float scale, float width, po_color color)
{
    po_point points[PO_MAX_OUTLINE];
    place_points(shape, scale, points);
    if (shape->kind == PO_LINE)
        po_stroke_line(canvas, points, shape->point_count, width, po_solid(color));
    else if (shape->kind == PO_POLYGON)
        po_stroke_loop(canvas, points, shape->point_count, width, po_solid(color));
    else
        po_stroke_rect(canvas, body_of(shape, scale), corner_of(shape, scale), width, po_solid(color));
}

/* A piece that stands out from the board. */
static void draw_raised(po_canvas *canvas, po_rect body, float corner, po_color color)
{
    po_rect shadow = body;
    float side = fminf(body.width, body.height);
    shadow.y += 0.04F * side;
    po_fill_rect(canvas, shadow, corner, po_soft(po_fade(SHADOW, (float)(color & 0xFF) / 255), 0.12F * side));
    po_fill_rect(canvas, body, corner,
                 po_downward(po_blend(color, WHITE & (color | ~0xFFU), 0.14F), body.y,
                             po_blend(color, BLACK & color, 0.08F), -body.y));
}

static void draw_grid(po_canvas *canvas, const po_shape *grid, po_rect body, float line)
{
    float width = body.width / (float)grid->columns, height = body.height / (float)grid->rows;
    for (int row = 0; grid->other_color && row < grid->rows; row++)
        for (int column = 1 - row % 2; column < grid->columns; column += 2)
            po_fill_rect(canvas, (po_rect){body.x + (float)column * width, body.y + (float)row * height, width, height},
                         0, po_solid(grid->other_color));
    if (grid->other_color && !grid->outline) return;
    po_paint paint = po_solid(grid->outline ? grid->outline : GRID_LINE);
    for (int i = 1; i < grid->columns; i++)
        po_fill_rect(canvas, po_rect_around((po_point){body.x + (float)i * width, 0}, line, body.height), 0, paint);
    for (int i = 1; i < grid->rows; i++)
        po_fill_rect(canvas, po_rect_around((po_point){0, body.y + (float)i * height}, body.width, line), 0, paint);
}

static void draw_card(po_canvas *canvas, const po_shape *card, po_rect body, float corner)
{
    float unit = body.width / 100;
    draw_raised(canvas, body, corner, card->color && !card->is_face_down ? card->color : WHITE);
    if (card->is_face_down) {
        po_fill_rect(canvas, po_inset(body, 6 * unit), 6 * unit, po_solid(card->color ? card->color : CARD_BACK));
        po_stroke_rect(canvas, po_inset(body, 15 * unit), 3 * unit, 2 * unit, po_solid(po_fade(WHITE, 0.5F)));
        po_draw_suit(canvas, MIDDLE, 40 * unit, PO_DIAMONDS, po_solid(po_fade(WHITE, 0.5F)));
        return;
    }
    po_paint ink = po_solid(card->suit == PO_HEARTS || card->suit == PO_DIAMONDS ? RED : INK);
    po_point at = {body.x + 24 * unit, body.y + 24 * unit};
    po_draw_text(canvas, at, (po_type){(card->rank[1] ? 22.0F : 27.0F) * unit, 0.19F}, ink, "%s", card->rank);
    if (card->suit < 0) return;
    po_draw_suit(canvas, (po_point){at.x, at.y + 33 * unit}, 24 * unit, (po_suit)card->suit, ink);
    po_draw_suit(canvas, (po_point){16 * unit, -body.y - 36 * unit}, 46 * unit, (po_suit)card->suit, ink);
}

static void draw_die(po_canvas *canvas, const po_shape *die, po_rect body, float corner)
{
    draw_raised(canvas, body, corner, die->color ? die->color : WHITE);
    po_pen pen = canvas->pen;
    po_paint ink = po_solid(die->other_color ? die->other_color : INK);
    po_scale(canvas, body.width, body.height);
    if (die->value > 6)
        po_draw_text(canvas, MIDDLE, (po_type){0.36F, 0.19F}, ink, "%d", die->value);
    else if (die->value)
        po_draw_pips(canvas, die->value, 0.095F, ink);
    canvas->pen = pen;
}

void po_draw_shape(po_canvas *canvas, const po_shape *shape, float scale)
{
    po_rect body = body_of(shape, scale);
    float corner = corner_of(shape, scale), line = shape->thickness > 0 ? scale * shape->thickness : 1.5F;
    po_point points[PO_MAX_OUTLINE];
    switch (shape->kind) {
    case PO_BOX:
    case PO_GRID:
        if (shape->color) po_fill_rect(canvas, body, corner, po_solid(shape->color));
        if (shape->kind == PO_GRID) draw_grid(canvas, shape, body, line);
        break;
    case PO_DISC:
        if (shape->color) draw_raised(canvas, body, corner, shape->color);
        break;
    case PO_CARD: draw_card(canvas, shape, body, corner); break;
    case PO_DIE: draw_die(canvas, shape, body, corner); break;
    case PO_LINE: po_trace_shape(canvas, shape, scale, line, shape->color); return;
    case PO_POLYGON:
        place_points(shape, scale, points);
        if (shape->color) po_fill_polygon(canvas, points, shape->point_count, po_solid(shape->color));
        break;
    }
    if (shape->outline) po_trace_shape(canvas, shape, scale, line, shape->outline);
}
