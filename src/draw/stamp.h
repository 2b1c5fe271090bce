/* Pixels among a canvas's triangles: words or a picture, which the browser has drawn. */
#ifndef PO_DRAW_STAMP_H
#define PO_DRAW_STAMP_H

#include "draw/picture.h"

typedef struct po_image po_image; /* the back end's */

typedef struct po_stamp {
    po_image *image;
    int after;            /* so many of the canvas's indices lie beneath it */
    po_vertex corners[4]; /* clockwise from the top left */
} po_stamp;

typedef struct po_stamps {
    po_stamp *items;
    int count;
} po_stamps;

#endif
