/* What fills and strokes share: adding vertices and triangles to a canvas. */
#ifndef PO_DRAW_MESH_H
#define PO_DRAW_MESH_H

#include "draw/picture.h"

/* SDL does not smooth the edges of triangles, so every shape fades out over this many device pixels. */
static const float PO_FRINGE = 1.5F;

/* False if there is no room for that many more. */
bool po_mesh_reserve(po_canvas *canvas, int vertices, int triangles);

static inline po_point po_to_device(const po_canvas *canvas, po_point point)
{
    const po_pen *pen = &canvas->pen;
    return (po_point){pen->origin.x + pen->x_axis.x * point.x + pen->y_axis.x * point.y,
                      pen->origin.y + pen->x_axis.y * point.x + pen->y_axis.y * point.y};
}

static inline po_point po_offset(po_point from, po_point direction, float distance)
{
    return (po_point){from.x + direction.x * distance, from.y + direction.y * distance};
}

static inline void po_mesh_vertex(po_canvas *canvas, po_point at, po_color color, float opacity)
{
    uint8_t alpha = (uint8_t)((float)(color & 0xFF) * opacity * canvas->pen.opacity);
    canvas->vertices[canvas->vertex_count++] =
        (po_vertex){at, {(uint8_t)(color >> 24), (uint8_t)(color >> 16), (uint8_t)(color >> 8), alpha}};
}

static inline void po_mesh_triangle(po_canvas *canvas, int a, int b, int c)
{
    int *indices = canvas->indices + canvas->index_count;
    indices[0] = a;
    indices[1] = b;
    indices[2] = c;
    canvas->index_count += 3;
}

/* The strip between the vertices a, a + 1 and b, b + 1. */
static inline void po_mesh_strip(po_canvas *canvas, int a, int b)
{
    po_mesh_triangle(canvas, a, a + 1, b + 1);
    po_mesh_triangle(canvas, a, b + 1, b);
}

/* An outline in device pixels, with repeated points dropped. */
typedef struct po_outline {
    po_point points[PO_MAX_OUTLINE];
    po_color colors[PO_MAX_OUTLINE];
    int count;
} po_outline;

/* Takes its colours from `colors`, or from `paint` if that is NULL. */
void po_trace(po_outline *outline, const po_canvas *canvas, const po_point *points, int count, const po_color *colors,
              po_paint paint);
/* Drops the last point if it repeats the first. */
void po_close_outline(po_outline *outline);

po_color po_paint_at(const po_paint *paint, po_point point);
/* The unit vector from one point to another. */
po_point po_direction(po_point from, po_point to);
/* How far a corner moves when both of its edges, with these directions, move one unit to their left. */
po_point po_miter(po_point incoming, po_point outgoing);

#endif
