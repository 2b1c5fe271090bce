#include "draw/picture.h"
#include "playout/shapes.h"
#include "support/support.h"

static po_canvas canvas;

/* How many pixels' worth of solid colour the triangles hold. */
static double ink(void)
{
    double total = 0;
    for (const int *index = canvas.indices; index < canvas.indices + canvas.index_count; index += 3) {
        const po_vertex *a = &canvas.vertices[index[0]], *b = &canvas.vertices[index[1]],
                        *c = &canvas.vertices[index[2]];
        double area = fabsf((b->at.x - a->at.x) * (c->at.y - a->at.y) - (b->at.y - a->at.y) * (c->at.x - a->at.x)) / 2;
        total += area * (a->rgba[3] + b->rgba[3] + c->rgba[3]) / (3 * 255);
    }
    return total;
}

TEST(a_shape_covers_its_area_at_any_pixel_ratio)
{
    for (int ratio = 1; ratio <= 3; ratio++) {
        po_canvas_begin(&canvas, (float)ratio);
        po_rotate(&canvas, 1);
        po_fill_circle(&canvas, (po_point){5, 5}, 40, po_solid(0xFF));
        assert_near(ink() / (PO_PI * 1600 * ratio * ratio), 1, 0.005);
    }
}

TEST(edges_fade_over_a_pixel_and_a_half)
{
    po_canvas_begin(&canvas, 2);
    po_fill_rect(&canvas, (po_rect){10, 10, 20, 20}, 0, po_solid(0xFF));
    for (const po_vertex *vertex = canvas.vertices; vertex < canvas.vertices + canvas.vertex_count; vertex++)
        assert_near(fabsf(vertex->at.x - 40), vertex->rgba[3] ? 19.25 : 20.75, 1e-4);
}

TEST(a_hollow_shape_is_filled_only_inside)
{
    static const char *const letter_c[] = {"M0 0L90 0L90 30L30 30L30 60L90 60L90 90L0 90Z",
                                           "M0 90L90 90L90 60L30 60L30 30L90 30L90 0L0 0Z"};
    for (int i = 0; i < 2; i++) {
        po_canvas_begin(&canvas, 1);
        po_fill_path(&canvas, letter_c[i], po_solid(0xFF));
        assert_near(ink(), 8100 - 1800, 5);
    }
}

TEST(a_line_has_the_ink_of_its_width_however_thin)
{
    static const float widths[] = {0.4F, 1.5F, 6};
    for (int i = 0; i < PO_COUNT(widths); i++) {
        po_canvas_begin(&canvas, 1);
        po_stroke_circle(&canvas, (po_point){0, 0}, 100, widths[i], po_solid(0xFF));
        assert_near(ink() / (200 * PO_PI * widths[i]), 1, 0.02);
    }
}

TEST(every_glyph_has_strokes)
{
    for (const char *letter = "0123456789AJQK%+-.:x"; *letter; letter++) {
        po_canvas_begin(&canvas, 1);
        po_draw_text(&canvas, (po_point){0, 0}, (po_type){40}, po_solid(0xFF), "%c", *letter);
        assert_true(ink() > 20);
    }
}

RUN_TESTS(T(a_shape_covers_its_area_at_any_pixel_ratio), T(edges_fade_over_a_pixel_and_a_half),
          T(a_hollow_shape_is_filled_only_inside), T(a_line_has_the_ink_of_its_width_however_thin),
          T(every_glyph_has_strokes))
