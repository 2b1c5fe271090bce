/* The arithmetic of upper confidence bounds, which the tree searches share. */
#ifndef PO_SEARCH_TREE_BOUND_H
#define PO_SEARCH_TREE_BOUND_H

#include <math.h>
#include <string.h>

#include "playout/algorithm.h"
#include "playout/math.h"

/* ln(count) to within 0.001 for a count of 1 or more: the exponent's bits, and a cubic through the mantissa. */
static inline float po_quick_log(uint32_t count)
{
    float number = (float)(int32_t)count;
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    float exponent = (float)((int32_t)(bits >> 23) - 127), x = (float)(int32_t)(bits & 0x7FFFFF) * 0x1p-23F;
    return 0.6931472F * exponent + x * (0.986263F + x * (-0.401617F + x * 0.108501F));
}

/* Adds a value to a running mean. `doubt` is 1 / sqrt(visits), kept so that comparing bounds needs no division. */
static inline void po_add_visit(uint32_t *visits, float *mean, float *doubt, float value)
{
    float share = 1 / (float)(int32_t)++ * visits;
    *mean += (value - *mean) * share;
    *doubt = sqrtf(share);
}

/* Progressive widening: whether a position with these visits may try one more move. A `widen` of 0 always may. */
static inline bool po_may_widen(double widen, int tried, uint32_t visits)
{
    return widen == 0 || tried == 0 || tried < (widen == 0.5 ? sqrt(visits) : po_pow(visits, widen));
}

#endif
