/* The board of a game written in JavaScript: the shapes that it lists, drawn, moved and picked. */
#ifndef PO_DRAW_CUSTOM_BOARD_CUSTOM_BOARD_H
#define PO_DRAW_CUSTOM_BOARD_CUSTOM_BOARD_H

#include "draw/stamp.h"
#include "playout/scene.h"

enum { PO_MAX_SHAPES = 2000, PO_MAX_CELLS = 10000, PO_MAX_POINTS = 50000, PO_MAX_ADVICE = 4, PO_NO_SHAPE = -1 };

typedef enum po_shape_kind { PO_BOX, PO_DISC, PO_GRID, PO_CARD, PO_DIE, PO_LINE, PO_POLYGON } po_shape_kind;

/* A quiet shape can be tapped, but is not marked, and the keys pass it by. */
typedef enum po_offer { PO_NOT_OFFERED, PO_QUIET, PO_OFFERED, PO_PICKED } po_offer;

typedef struct po_shape {
    po_shape_kind kind;
    uint64_t key; /* what is the same shape in the next drawing has the same */
    int twin;     /* that shape in the other drawing, or PO_NO_SHAPE */
    po_rect box;
    float angle, corner, thickness, opacity;
    po_color color, outline, other_color;
    int columns, rows, value, suit; /* a card with no suit has -1 */
    char rank[3];
    bool is_face_down;
    po_point *points; /* from the middle of the box, as shares of its size */
    int point_count;
    po_offer offer;
    bool has_image;
    po_image *image;
    po_point image_size; /* in the board's units */
} po_shape;

typedef struct po_drawing {
    float width, height;
    po_color background;
    po_shape *shapes;
    int count;
} po_drawing;

/* A candidate: the shape that it ends on, and any that it starts from. */
typedef struct po_advice {
    int from, to;
    double value; /* or NaN */
} po_advice;

/* Zeroed, it is ready. */
typedef struct po_custom_board {
    po_drawing now, before;
    po_advice advice[PO_MAX_ADVICE]; /* the best first */
    int advice_count;
    bool is_chance;
    int focus;      /* the shape that the pointer or the keys are on */
    bool has_focus; /* a zeroed one has none */
    po_stamps stamps;
} po_custom_board;

typedef enum po_change {
    PO_JUMPED,
    PO_MOVED,
    PO_REDRAWN, /* the same position, so a move that is being shown goes on */
} po_change;

/* After an error, which is recorded on the field, the board is as it was. */
bool po_custom_board_show(po_custom_board *custom, po_field board, po_change change);
void po_custom_board_free(po_custom_board *custom);

/* Where the board's origin is on the canvas, and how many CSS pixels a unit is. */
typedef struct po_fit {
    po_point origin;
    float scale;
} po_fit;

po_fit po_custom_board_fit(const po_custom_board *custom, const po_look *look);
/* It also fills `stamps`. */
void po_custom_board_draw(po_custom_board *custom, po_canvas *canvas, const po_look *look);

/* The topmost shape on offer at a point of the canvas, or PO_NO_SHAPE. */
int po_custom_board_hit(const po_custom_board *custom, const po_look *look, po_point at);
/* The shape on offer that an arrow key leads to from the focus, or PO_NO_SHAPE if there is none at all. */
int po_custom_board_neighbour(const po_custom_board *custom, po_point direction);

#endif
