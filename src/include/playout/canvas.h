/* Shapes with smooth edges, turned into coloured triangles. A back end shows them; tests just look at them. */
#ifndef PLAYOUT_CANVAS_H
#define PLAYOUT_CANVAS_H

#include "playout/base.h"

typedef struct po_point {
    float x, y;
} po_point;

typedef struct po_rect {
    float x, y, width, height;
} po_rect;

typedef uint32_t po_color; /* 0xRRGGBBAA */

/* A colour, or a gradient from `color` at `from` to `end_color` at `to`. */
typedef struct po_paint {
    po_color color, end_color;
    po_point from, to;
    float blur; /* how wide the edge is, for shadows and glows */
} po_paint;

/* Where shapes go and how solid they are. Copy it before changing it, and put the copy back afterwards. */
typedef struct po_pen {
    po_point x_axis, y_axis, origin;
    float opacity;
} po_pen;

/* The colours that a page has asked for. One that is 0 is left to the scene. */
typedef struct po_palette {
    po_color board, seats[8];
} po_palette;

/* If memory runs out, shapes are left out. */
typedef struct po_canvas {
    po_pen pen;
    po_palette palette;
    /* The rest is private to the engine. */
    struct po_vertex *vertices;
    int *indices; /* three to a triangle */
    int vertex_count, vertex_capacity, index_count, index_capacity;
} po_canvas;

enum { PO_MAX_OUTLINE = 256 /* points in one polygon or line */ };

PO_API void po_translate(po_canvas *canvas, float x, float y);
PO_API void po_scale(po_canvas *canvas, float x, float y);
/* Clockwise, as y grows downward. */
PO_API void po_rotate(po_canvas *canvas, float radians);
/* How many device pixels one unit is. */
PO_API float po_pixels_per_unit(const po_canvas *canvas);

/* Any polygon that does not cross itself. */
PO_API void po_fill_polygon(po_canvas *canvas, const po_point *points, int count, po_paint paint);
/* A line with round ends. */
PO_API void po_stroke_line(po_canvas *canvas, const po_point *points, int count, float width, po_paint paint);
PO_API void po_stroke_loop(po_canvas *canvas, const po_point *points, int count, float width, po_paint paint);
/* A line with a colour for each point. */
PO_API void po_stroke_shaded(po_canvas *canvas, const po_point *points, const po_color *colors, int count, float width);
/* A square with a round hole. Its outer edges are sharp, so that squares tile with no seams. */
PO_API void po_fill_around_circle(po_canvas *canvas, po_point center, float radius, float side, po_paint paint);

static inline po_paint po_solid(po_color color)
{
    po_paint paint = {color, color, {0, 0}, {0, 0}, 0};
    return paint;
}

static inline po_paint po_soft(po_color color, float blur)
{
    po_paint paint = {color, color, {0, 0}, {0, 0}, blur};
    return paint;
}

static inline po_paint po_downward(po_color top_color, float top, po_color bottom_color, float bottom)
{
    po_paint paint = {top_color, bottom_color, {0, top}, {0, bottom}, 0};
    return paint;
}

static inline po_paint po_rightward(po_color left_color, float left, po_color right_color, float right)
{
    po_paint paint = {left_color, right_color, {left, 0}, {right, 0}, 0};
    return paint;
}

static inline float po_clamp(float value, float low, float high)
{
    return value > high ? high : value > low ? value : low;
}

static inline float po_lerp(float from, float to, float share)
{
    return from + (to - from) * share;
}

static inline po_point po_between(po_point from, po_point to, float share)
{
    po_point point = {po_lerp(from.x, to.x, share), po_lerp(from.y, to.y, share)};
    return point;
}

/* From 0 to 1, starting and ending gently. */
static inline float po_ease(float share)
{
    share = po_clamp(share, 0, 1);
    return share * share * (3 - 2 * share);
}

static inline bool po_rect_holds(po_rect rect, po_point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y && point.y < rect.y + rect.height;
}

PO_API po_color po_blend(po_color from, po_color to, float share);
PO_API po_color po_fade(po_color color, float opacity);
/* The shade of `chosen` that is as much lighter or darker as `shade` is than `usual`. With none chosen, `shade`. */
PO_API po_color po_recolor(po_color chosen, po_color usual, po_color shade);

#endif
