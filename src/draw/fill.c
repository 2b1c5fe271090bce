#include <math.h>
#include <string.h>

#include "draw/mesh.h"
#include "playout/math.h"

/* Positive where a, b, c turn clockwise on the screen. */
static float turning(po_point a, po_point b, po_point c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* 1 if the outline runs clockwise, else -1. */
static float winding_of(const po_outline *outline)
{
    float area = 0;
    for (int i = 2; i < outline->count; i++)
        area += turning(outline->points[0], outline->points[i - 1], outline->points[i]);
    return area >= 0 ? 1 : -1;
}

static bool is_ear(const po_point *points, const int *corners, int count, int tip, float winding)
{
    po_point a = points[corners[(tip + count - 1) % count]], b = points[corners[tip]],
             c = points[corners[(tip + 1) % count]];
    if (turning(a, b, c) * winding < 0) return false;
    for (int step = 2; step < count - 1; step++) {
        po_point other = points[corners[(tip + step) % count]];
        if (turning(a, b, other) * winding > 0 && turning(b, c, other) * winding > 0 &&
            turning(c, a, other) * winding > 0)
            return false;
    }
    return true;
}

/* Cuts off one corner at a time. Each point of the outline has two vertices from `first` on, the inner one first. */
static void add_interior(po_canvas *canvas, const po_outline *outline, int first, float winding, bool is_convex)
{
    int corners[PO_MAX_OUTLINE];
    for (int i = 0; i < outline->count; i++) corners[i] = i;
    for (int count = outline->count; count >= 3; count--) {
        int tip = count - 1;
        while (!is_convex && tip > 0 && !is_ear(outline->points, corners, count, tip, winding)) tip--;
        po_mesh_triangle(canvas, first + 2 * corners[(tip + count - 1) % count], first + 2 * corners[tip],
                         first + 2 * corners[(tip + 1) % count]);
        memmove(corners + tip, corners + tip + 1, (size_t)(count - 1 - tip) * sizeof *corners);
    }
}

void po_fill_polygon(po_canvas *canvas, const po_point *points, int count, po_paint paint)
{
    po_outline outline;
    po_trace(&outline, canvas, points, count, NULL, paint);
    po_close_outline(&outline);
    count = outline.count;
    if (count < 3 || !po_mesh_reserve(canvas, 2 * count, 3 * count)) return;

    int first = canvas->vertex_count;
    float winding = winding_of(&outline),
          reach = winding * fmaxf(PO_FRINGE, paint.blur * po_pixels_per_unit(canvas)) / 2;
    bool is_convex = true;
    po_point incoming = po_direction(outline.points[count - 1], outline.points[0]);
    for (int i = 0; i < count; i++) {
        po_point outgoing = po_direction(outline.points[i], outline.points[(i + 1) % count]);
        po_point outward = po_miter(incoming, outgoing);
        is_convex &= turning((po_point){0, 0}, incoming, outgoing) * winding > -1e-3F;
        po_mesh_vertex(canvas, po_offset(outline.points[i], outward, -reach), outline.colors[i], 1);
        po_mesh_vertex(canvas, po_offset(outline.points[i], outward, reach), outline.colors[i], 0);
        po_mesh_strip(canvas, first + 2 * i, first + 2 * ((i + 1) % count));
        incoming = outgoing;
    }
    add_interior(canvas, &outline, first, winding, is_convex);
}

void po_fill_around_circle(po_canvas *canvas, po_point center, float radius, float side, po_paint paint)
{
    /* A multiple of 8, so that spokes meet the corners. */
    int spokes = 8 * (int)po_clamp(0.7F * sqrtf(radius * po_pixels_per_unit(canvas)), 2, 12);
    if (!po_mesh_reserve(canvas, 3 * spokes, 4 * spokes)) return;
    int first = canvas->vertex_count;
    float reach = PO_FRINGE / 2 / po_pixels_per_unit(canvas);
    for (int i = 0; i < spokes; i++) {
        float angle = (float)(2 * PO_PI * i / spokes);
        po_point spoke = {cosf(angle), sinf(angle)};
        float distances[] = {radius - reach, radius + reach, side / 2 / fmaxf(fabsf(spoke.x), fabsf(spoke.y))};
        for (int ring = 0; ring < 3; ring++) {
            po_point point = po_offset(center, spoke, distances[ring]);
            po_mesh_vertex(canvas, po_to_device(canvas, point), po_paint_at(&paint, point), ring ? 1 : 0);
            if (ring < 2) po_mesh_strip(canvas, first + 3 * i + ring, first + 3 * ((i + 1) % spokes) + ring);
        }
    }
}
