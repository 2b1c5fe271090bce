/* A line is a row of ribs, each of four vertices: fringe, edge, edge, fringe. */
#include <math.h>

#include "draw/mesh.h"

enum { RIB = 4, CAP_STEPS = 6 };

typedef struct Nib {
    float inner, outer; /* half-widths in device pixels, of the solid part and of the whole */
    float opacity;
} Nib;

static Nib make_nib(const po_canvas *canvas, float width, float blur)
{
    float scale = po_pixels_per_unit(canvas), pixels = width * scale, fringe = fmaxf(PO_FRINGE, blur * scale);
    /* A line thinner than its fringe is drawn fainter instead. */
    float inner = fmaxf(pixels - fringe, 0) / 2;
    return (Nib){inner, inner + fringe, fminf(pixels / fringe, 1)};
}

static void add_rib(po_canvas *canvas, Nib nib, po_point at, po_point side, po_color color)
{
    po_mesh_vertex(canvas, po_offset(at, side, nib.outer), color, 0);
    po_mesh_vertex(canvas, po_offset(at, side, nib.inner), color, nib.opacity);
    po_mesh_vertex(canvas, po_offset(at, side, -nib.inner), color, nib.opacity);
    po_mesh_vertex(canvas, po_offset(at, side, -nib.outer), color, 0);
}

static void join_ribs(po_canvas *canvas, Nib nib, int a, int b)
{
    po_mesh_strip(canvas, a, b);
    if (nib.inner > 0) po_mesh_strip(canvas, a + 1, b + 1);
    po_mesh_strip(canvas, a + 2, b + 2);
}

/* Half a disc, bulging along `ahead`. */
static void add_cap(po_canvas *canvas, Nib nib, po_point at, po_point ahead, po_color color)
{
    static const float sines[CAP_STEPS + 1] = {0, 0.5F, 0.866F, 1, 0.866F, 0.5F, 0};
    static const float cosines[CAP_STEPS + 1] = {1, 0.866F, 0.5F, 0, -0.5F, -0.866F, -1};
    if (!po_mesh_reserve(canvas, 2 * CAP_STEPS + 2, 3 * CAP_STEPS)) return;
    int first = canvas->vertex_count;
    for (int i = 0; i <= CAP_STEPS; i++) {
        po_point spoke = {ahead.y * cosines[i] + ahead.x * sines[i], ahead.y * sines[i] - ahead.x * cosines[i]};
        po_mesh_vertex(canvas, po_offset(at, spoke, nib.inner), color, nib.opacity);
        po_mesh_vertex(canvas, po_offset(at, spoke, nib.outer), color, 0);
        if (i > 0) po_mesh_strip(canvas, first + 2 * i - 2, first + 2 * i);
        if (i > 1) po_mesh_triangle(canvas, first, first + 2 * i - 2, first + 2 * i);
    }
}

/* The points from `start` to `end`, with a cap on each end. */
static void add_run(po_canvas *canvas, Nib nib, const po_outline *line, int start, int end)
{
    if (!po_mesh_reserve(canvas, RIB * (end - start + 1), 6 * (end - start))) return;
    po_point incoming = po_direction(line->points[start], line->points[start + 1]);
    po_point backward = {-incoming.x, -incoming.y};
    for (int i = start; i <= end; i++) {
        po_point outgoing = i < end ? po_direction(line->points[i], line->points[i + 1]) : incoming;
        add_rib(canvas, nib, line->points[i], po_miter(incoming, outgoing), line->colors[i]);
        if (i > start) join_ribs(canvas, nib, canvas->vertex_count - 2 * RIB, canvas->vertex_count - RIB);
        incoming = outgoing;
    }
    /* A hairline's ends are too small to need caps, unless it is a dot, which has little else. */
    bool is_dot =
        line->count == 2 && hypotf(line->points[1].x - line->points[0].x, line->points[1].y - line->points[0].y) < 1;
    if (nib.inner < 0.25F && !is_dot) return;
    add_cap(canvas, nib, line->points[start], backward, line->colors[start]);
    add_cap(canvas, nib, line->points[end], incoming, line->colors[end]);
}

static bool is_sharp(const po_outline *line, int corner)
{
    po_point incoming = po_direction(line->points[corner - 1], line->points[corner]);
    po_point outgoing = po_direction(line->points[corner], line->points[corner + 1]);
    return incoming.x * outgoing.x + incoming.y * outgoing.y < 0.4F;
}

/* A line is broken at each sharp corner, so that the caps round it. */
static void add_line(po_canvas *canvas, Nib nib, const po_outline *line)
{
    for (int start = 0, end = 1; end < line->count; end++) {
        if (end < line->count - 1 && !is_sharp(line, end)) continue;
        add_run(canvas, nib, line, start, end);
        start = end;
    }
}

void po_stroke_line(po_canvas *canvas, const po_point *points, int count, float width, po_paint paint)
{
    po_outline line;
    po_trace(&line, canvas, points, count, NULL, paint);
    add_line(canvas, make_nib(canvas, width, paint.blur), &line);
}

void po_stroke_shaded(po_canvas *canvas, const po_point *points, const po_color *colors, int count, float width)
{
    po_outline line;
    po_trace(&line, canvas, points, count, colors, po_solid(0));
    add_line(canvas, make_nib(canvas, width, 0), &line);
}

void po_stroke_loop(po_canvas *canvas, const po_point *points, int count, float width, po_paint paint)
{
    po_outline loop;
    po_trace(&loop, canvas, points, count, NULL, paint);
    po_close_outline(&loop);
    count = loop.count;
    if (count < 3 || !po_mesh_reserve(canvas, RIB * count, 6 * count)) return;

    Nib nib = make_nib(canvas, width, paint.blur);
    int first = canvas->vertex_count;
    po_point incoming = po_direction(loop.points[count - 1], loop.points[0]);
    for (int i = 0; i < count; i++) {
        po_point outgoing = po_direction(loop.points[i], loop.points[(i + 1) % count]);
        add_rib(canvas, nib, loop.points[i], po_miter(incoming, outgoing), loop.colors[i]);
        join_ribs(canvas, nib, first + RIB * i, first + RIB * ((i + 1) % count));
        incoming = outgoing;
    }
}
