/* The ways in which a group's slots may lie on a board. */
#ifndef PO_LEARN_PATTERNS_GRID_H
#define PO_LEARN_PATTERNS_GRID_H

#include "learn/patterns/layout.h"

/* A symmetry is a number below 8, whose bits flip left and right, flip up and down, and swap rows and columns. */
enum { PO_SYMMETRIES = 8, PO_MOST_CELLS = 1024 };

typedef struct po_square {
    int x, y;
} po_square;

/* A board of hexagons is one too, with its rows pushed aside, as programs keep it. */
typedef struct po_grid {
    int width, height;
    int block;                    /* the side of the small boards that it may be made of, or 0 */
    int16_t slots[PO_MOST_CELLS]; /* row by row; -1 where nothing ever changes */
} po_grid;

/* Gives how many there are, up to PO_MOST_GRIDS. */
int po_find_grids(const po_layout *layout, const po_group *group, po_grid *grids);

static inline int po_slot_at(const po_grid *grid, po_square point)
{
    bool is_inside = point.x >= 0 && point.x < grid->width && point.y >= 0 && point.y < grid->height;
    return is_inside ? grid->slots[point.y * grid->width + point.x] : -1;
}

static inline po_square po_reflect(po_square point, int symmetry, int width, int height)
{
    po_square flipped = {symmetry & 1 ? width - 1 - point.x : point.x, symmetry & 2 ? height - 1 - point.y : point.y};
    return symmetry & 4 ? (po_square){flipped.y, flipped.x} : flipped;
}

/* The one that does both. */
static inline int po_compose(int first, int second)
{
    int flips = first & 4 ? (second & 1) << 1 | (second & 2) >> 1 : second & 3;
    return first ^ flips ^ (second & 4);
}

/* Fills in where each of the grid's slots goes. False if the board does not go onto itself. */
bool po_map_slots(const po_grid *grid, int symmetry, uint16_t *images);

#endif
