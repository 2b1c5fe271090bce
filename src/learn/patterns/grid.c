#include "learn/patterns/grid.h"

#include <string.h>

enum { LEVELS = 4, FEWEST_CELLS = 9, LARGEST_RADIX = 16 };

static int index_at(const po_slot *slot, int level)
{
    if (slot->bit) return level ? 0 : slot->bit - 1;
    return (int)(slot->place >> level * PO_PLACE_BITS & ((1U << PO_PLACE_BITS) - 1));
}

static int root_of(int square)
{
    int root = 1;
    while (root * root < square) root++;
    return root * root == square ? root : 0;
}

/* The squarest that has so many cells, or 0 if all are over twice as long as they are wide. */
static int width_for(int cells)
{
    for (int width = 3; width * width <= 2 * cells; width++)
        if (cells % width == 0 && width * width >= cells && cells / width >= 3) return width;
    return 0;
}

/* Where rows grow and then shrink, the lower ones are pushed to the right, which makes a hexagon. */
static void square_up(po_grid *grid)
{
    int width = grid->width, middle = width / 2;
    if (width != grid->height || width % 2 == 0) return;
    for (int y = 0; y < width; y++) {
        int length = width - (y < middle ? middle - y : y - middle);
        if (po_slot_at(grid, (po_square){length - 1, y}) < 0 || po_slot_at(grid, (po_square){length, y}) >= 0) return;
    }
    for (int y = middle + 1; y < width; y++) {
        int16_t *row = grid->slots + (ptrdiff_t)y * width;
        for (int x = width; x--;) row[x] = (int16_t)(x >= y - middle ? row[x - y + middle] : -1);
    }
}

/* As where each small board's cells lie together. */
static void unfold(const po_grid *flat, po_grid *grid)
{
    int side = flat->block;
    for (int i = 0; i < flat->width * flat->height; i++) {
        int board = i / flat->width, cell = i % flat->width;
        grid->slots[(board / side * side + cell / side) * flat->width + board % side * side + cell % side] =
            flat->slots[i];
    }
}

int po_find_grids(const po_layout *layout, const po_group *group, po_grid *grids)
{
    const po_slot *slots = layout->slots + group->first;
    int sizes[LEVELS] = {0}, levels = 0;
    int64_t cells = 1;
    for (int level = 0; level < LEVELS; level++) {
        for (int i = 0; i < group->count; i++)
            if (index_at(&slots[i], level) >= sizes[level]) sizes[level] = index_at(&slots[i], level) + 1;
        cells *= sizes[level];
        levels += sizes[level] > 1;
    }
    if (group->count < FEWEST_CELLS || cells >= PO_MOST_CELLS || group->radix > LARGEST_RADIX) return 0;
    memset(grids->slots, -1, sizeof grids->slots);
    for (int i = 0; i < group->count; i++) {
        int cell = 0;
        for (int level = LEVELS; level--;) cell = cell * sizes[level] + index_at(&slots[i], level);
        if (!slots[i].is_fixed) grids->slots[cell] = (int16_t)(group->first + i);
    }
    bool has_rows = levels > 1 && levels < LEVELS && sizes[0] > 1;
    /* Rows of text may have a mark between them. */
    if (!has_rows && !width_for((int)cells) && width_for((int)cells + 1)) cells++;
    int width = has_rows ? sizes[0] : width_for((int)cells) ? width_for((int)cells) : (int)cells;
    grids->width = width;
    grids->height = (int)cells / width;
    grids->block = width == grids->height && root_of(width) > 2 ? root_of(width) : 0;
    if (has_rows) square_up(grids);
    grids[1] = grids[0];
    if (grids->block) unfold(grids, grids + 1);
    if (grids->block || has_rows || width == grids->height || grids->height == 1) return grids->block ? 2 : 1;
    grids[1].width = grids->height;
    grids[1].height = width;
    return 2;
}

bool po_map_slots(const po_grid *grid, int symmetry, uint16_t *images)
{
    for (int cell = 0; cell < grid->width * grid->height; cell++) {
        po_square point = {cell % grid->width, cell / grid->width};
        int image = po_slot_at(grid, po_reflect(point, symmetry, grid->width, grid->height));
        if (grid->slots[cell] >= 0 && image < 0) return false;
        if (grid->slots[cell] >= 0) images[grid->slots[cell]] = (uint16_t)image;
    }
    return true;
}
