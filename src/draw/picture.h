/* A canvas as its owner has it: a picture to start, read and end. A scene only draws on it. */
#ifndef PO_DRAW_PICTURE_H
#define PO_DRAW_PICTURE_H

#include "playout/canvas.h"

typedef struct po_vertex {
    po_point at; /* in device pixels */
    uint8_t rgba[4];
} po_vertex;

/* The canvas starts zeroed. */
void po_canvas_begin(po_canvas *canvas, float pixel_ratio);
void po_canvas_free(po_canvas *canvas);

#endif
