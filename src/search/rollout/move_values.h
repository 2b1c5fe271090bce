/*
 * What each move has been worth wherever it was played, which steers rollouts in a game that has no policy: MAST
 * (Finnsson and Björnsson, 2008), and the same for a move in reply to another (Tak, Winands and Björnsson, 2012).
 */
#ifndef PO_SEARCH_ROLLOUT_MOVE_VALUES_H
#define PO_SEARCH_ROLLOUT_MOVE_VALUES_H

#include <math.h>

#include "core/script.h"

enum {
    PO_NAME_BITS = 11,
    PO_SLOT_BITS = PO_NAME_BITS + 3,
    PO_SLOTS = 1 << PO_SLOT_BITS,
    PO_CONTENDERS = 4, /* a rollout plays the best of so many moves, spread evenly over the list */
    PO_WHIM = 16,      /* one pick in so many is blind, or a move with an unlucky start would never be tried again */
    PO_TRAIL_LENGTH = 1024, /* moves after so many in an iteration teach nothing */
};

/* A move, how often its line has had it before, and its seat in the lowest bits. A few may share one. */
typedef uint16_t po_slot;

typedef struct po_move_value {
    float advantage; /* over the seat's usual result */
    float count;
} po_move_value;

typedef struct po_move_values {
    po_move_value moves[PO_SLOTS], replies[PO_SLOTS];
    po_slot trail[PO_TRAIL_LENGTH];   /* the moves of the present iteration */
    uint8_t times[1 << PO_NAME_BITS]; /* how often each is among them */
    int length;
    float noise; /* the most that luck adds to a move's appeal */
    float usual[PO_MAX_PLAYERS], lowest[PO_MAX_PLAYERS], results;
} po_move_values;

static inline uint32_t po_name_of(po_move move)
{
    return ((uint32_t)move + (uint32_t)(move >> 32) * 0x85EBCA6BU) * 0x9E3779B1U >> (32 - PO_NAME_BITS);
}

/* A move that is made again seldom means the same: a second disc in a column lands elsewhere. */
static inline po_slot po_slot_of(uint32_t name, uint8_t times, int seat)
{
    return (po_slot)(((name + 1265U * times) << 3 | (uint32_t)seat) % PO_SLOTS);
}

static inline uint32_t po_reply_index(po_slot before, po_slot slot)
{
    return ((uint32_t)before << PO_SLOT_BITS | slot) * 0x9E3779B1U >> (32 - PO_SLOT_BITS);
}

/* Of playing this next. */
static inline float po_appeal(const po_move_values *values, uint32_t name, int seat)
{
    po_slot slot = po_slot_of(name, values->times[name], seat),
            before = values->length ? values->trail[values->length - 1] : 0;
    return values->moves[slot].advantage + values->replies[po_reply_index(before, slot)].advantage;
}

static inline void po_add_to_trail(po_move_values *values, po_move move, int seat)
{
    uint32_t name = po_name_of(move);
    values->length -= values->length == PO_TRAIL_LENGTH;
    values->trail[values->length++] = po_slot_of(name, values->times[name]++, seat);
}

typedef enum po_picker { PO_AT_RANDOM, PO_BY_POLICY, PO_BY_VALUE } po_picker;

/* A part of a rollout. */
struct po_stretch {
    int most; /* moves */
    po_picker picker;
    po_move_values *values; /* to add the moves to its trail; or NULL */
};

void po_clear_trail(po_move_values *values);

typedef struct po_listed_move {
    po_move move;
    int index;
} po_listed_move;

/* Picks one of a list's moves for a rollout. It asks for only a few, as a script's take time to get. */
static inline po_listed_move po_pick_by_value(const po_move_values *values,
                                              po_move (*move_at)(const void *list, int index), const void *list,
                                              int count, int seat, po_rng *rng)
{
    uint32_t bits = (uint32_t)po_rng_next(rng);
    int contenders = count < PO_CONTENDERS ? count : PO_CONTENDERS,
        first = (int)((uint64_t)bits * (uint32_t)count >> 32);
    if (bits % PO_WHIM == 0) return (po_listed_move){move_at(list, first), first};
    po_listed_move best = {0};
    float highest = -INFINITY;
    for (int i = 0; i < contenders; i++) {
        int index = first + i * count / contenders;
        index -= index < count ? 0 : count;
        po_move move = move_at(list, index);
        bits = bits * 1664525U + 1013904223U;
        float appeal = po_appeal(values, po_name_of(move), seat) + values->noise * (float)(bits >> 8) * 0x1p-24F;
        if (appeal <= highest) continue;
        best = (po_listed_move){move, index};
        highest = appeal;
    }
    return best;
}

/* Credits the trail's moves with each seat's result. */
void po_learn_from_trail(po_move_values *values, int players, const float *results);

#endif
