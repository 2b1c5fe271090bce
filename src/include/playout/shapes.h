/* Rectangles, circles, paths and text. */
#ifndef PLAYOUT_SHAPES_H
#define PLAYOUT_SHAPES_H

#include "playout/canvas.h"

PO_API void po_fill_rect(po_canvas *canvas, po_rect rect, float corner, po_paint paint);
PO_API void po_stroke_rect(po_canvas *canvas, po_rect rect, float corner, float width, po_paint paint);
PO_API void po_fill_ellipse(po_canvas *canvas, po_point center, float x_radius, float y_radius, po_paint paint);
PO_API void po_fill_circle(po_canvas *canvas, po_point center, float radius, po_paint paint);
PO_API void po_stroke_circle(po_canvas *canvas, po_point center, float radius, float width, po_paint paint);
PO_API void po_stroke_segment(po_canvas *canvas, po_point from, po_point to, float width, po_paint paint);

/* A path is SVG's, with only the commands M, L, Q, C and Z and whole numbers. Each M starts a shape of its own. */
PO_API void po_fill_path(po_canvas *canvas, const char *path, po_paint paint);
PO_API void po_stroke_path(po_canvas *canvas, const char *path, float width, po_paint paint);

typedef enum po_align { PO_CENTER, PO_LEFT, PO_RIGHT } po_align;

typedef struct po_type {
    float size;   /* the height of a digit */
    float weight; /* the strokes' width as a share of the size; 0 means regular */
    po_align align;
} po_type;

/* Digits, the ranks AJQK and %+-.:x only, as all prose is in the page. `at` is level with the text's middle. */
PO_API void po_draw_text(po_canvas *canvas, po_point at, po_type type, po_paint paint, const char *format, ...)
    PO_PRINTF(5);

static inline po_rect po_inset(po_rect rect, float margin)
{
    po_rect result = {rect.x + margin, rect.y + margin, rect.width - 2 * margin, rect.height - 2 * margin};
    return result;
}

static inline po_point po_middle_of(po_rect rect)
{
    po_point result = {rect.x + rect.width / 2, rect.y + rect.height / 2};
    return result;
}

static inline po_rect po_rect_around(po_point center, float width, float height)
{
    po_rect result = {center.x - width / 2, center.y - height / 2, width, height};
    return result;
}

#endif
