/*
 * What the learner is shown of a state or a view. A `name` is any number that stands for one thing, such as a square.
 * Weights files hold the codes that these functions make, so they may not change, and a game's features may not within
 * its version.
 */
#ifndef PLAYOUT_FEATURES_H
#define PLAYOUT_FEATURES_H

#include "playout/base.h"

enum {
    PO_MAX_FEATURES = 2048, /* further ones are dropped */
    PO_ONE_OF_SEVERAL = 1,  /* in a code: the others of its name imply it, so the net may do without */
    PO_CODE_FLAGS = 7,
};

typedef struct po_cell {
    uint8_t row, column, piece;
} po_cell;

typedef struct po_features {
    int32_t count, cell_count;
    uint32_t codes[PO_MAX_FEATURES];
    po_cell cells[PO_MAX_FEATURES];
} po_features;

static inline void po_clear_features(po_features *features)
{
    features->count = features->cell_count = 0;
}

static inline uint32_t po_feature_code(uint32_t name, uint32_t value)
{
    uint32_t bits = (name * 0x9E3779B1U ^ name >> 15) + value * 0x85EBCA6BU;
    return (bits ^ bits >> 16) * 0x2C1B3C6DU & ~(uint32_t)PO_CODE_FLAGS;
}

static inline void po_add_feature_code(po_features *features, uint32_t code)
{
    if (features->count < PO_MAX_FEATURES) features->codes[features->count++] = code;
}

/* Something that is there, such as a card in a hand. One name may have several, and the same one twice. */
static inline void po_add_member(po_features *features, uint32_t name, uint32_t member)
{
    po_add_feature_code(features, po_feature_code(name, member));
}

/* Which of a few things it is, such as the piece on a square. */
static inline void po_add_choice(po_features *features, uint32_t name, uint32_t choice)
{
    po_add_feature_code(features, po_feature_code(name, choice) | PO_ONE_OF_SEVERAL);
}

/* What stands on a cell of the board. Empty cells may be left out. Patterns of cells are learned for the whole board.
 */
static inline void po_add_cell(po_features *features, uint8_t row, uint8_t column, uint8_t piece)
{
    po_cell cell = {row, column, piece};
    if (features->cell_count < PO_MAX_FEATURES) features->cells[features->cell_count++] = cell;
}

/* For a learner that has no patterns. */
static inline void po_name_cells(po_features *features)
{
    for (const po_cell *cell = features->cells; cell < features->cells + features->cell_count; cell++)
        po_add_choice(features, 0x43000000U | (uint32_t)cell->row << 8 | cell->column, cell->piece);
}

/* A number of any size. It is shown at several scales, so that what is learned of one holds for those near it. */
PO_API void po_add_amount(po_features *features, uint32_t name, double amount);

#endif
