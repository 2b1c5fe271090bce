/* How each kind of shape looks. The pen is at the shape's middle, and a unit is a CSS pixel. */
#ifndef PO_DRAW_CUSTOM_BOARD_ART_H
#define PO_DRAW_CUSTOM_BOARD_ART_H

#include "draw/custom_board/custom_board.h"

/* `scale` is CSS pixels to the board's unit. */
void po_draw_shape(po_canvas *canvas, const po_shape *shape, float scale);
/* A line along its edge, this many pixels wide. */
void po_trace_shape(po_canvas *canvas, const po_shape *shape, float scale, float width, po_color color);

#endif
