/* Random streams (SplitMix64). Replays depend on every function here, so none of them may change. */
#ifndef PLAYOUT_RANDOM_H
#define PLAYOUT_RANDOM_H

#include "playout/base.h"

typedef struct po_rng {
    uint64_t state;
} po_rng;

/* Scrambles 64 bits, one to one. */
static inline uint64_t po_mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL;
    return bits ^ bits >> 31;
}

static inline uint64_t po_rng_next(po_rng *rng)
{
    rng->state += 0x9E3779B97F4A7C15ULL;
    return po_mix(rng->state);
}

/* A whole number in 0..count-1. No value's chance is off by more than 2^-32. */
static inline uint32_t po_rng_below(po_rng *rng, uint32_t count)
{
    return (uint32_t)((po_rng_next(rng) >> 32) * count >> 32);
}

/* A number in [0, 1). */
static inline double po_rng_unit(po_rng *rng)
{
    return (double)(int64_t)(po_rng_next(rng) >> 11) / 9007199254740992.0;
}

/* A normal deviate with mean 0 and standard deviation 1. */
PO_API double po_rng_gaussian(po_rng *rng);

/* Puts `count` items of `size` bytes each in a random order. */
PO_API void po_rng_shuffle(po_rng *rng, void *items, size_t count, size_t size);

/* 64 bits that stand for a text, such as a seed. */
PO_API uint64_t po_hash(const char *text);

/* The stream named (seed, purpose, major, minor). Streams with different names are independent. */
PO_API po_rng po_rng_stream(uint64_t seed, const char *purpose, uint64_t major, uint64_t minor);

#endif
