#include <math.h>

#include "playout/features.h"

enum {
    SCALE_STEP = 4,
    MOST_STEPS = 128, /* a scale at which the amount has more steps than this is too fine to be met again */
};

void po_add_amount(po_features *features, uint32_t name, double amount)
{
    double size = fabs(amount) < 1e30 ? fabs(amount) : 1e30;
    bool is_whole = size == floor(size), is_finest = true;
    /* A large whole number may be a set of bits, and these also keep what the scales round off. */
    for (uint64_t bits = is_whole && size >= MOST_STEPS && size < 0x1p63 ? (uint64_t)size : 0; bits; bits &= bits - 1)
        po_add_member(features, ~name, (uint32_t)__builtin_ctzll(bits));
    /* Scale 2 counts in ones, and the two before it in sixteenths and quarters. */
    uint32_t scale = is_whole ? 2 : 0;
    double steps = is_whole ? size : size * SCALE_STEP * SCALE_STEP;
    for (; steps >= 1 || is_finest; scale++) {
        if (steps < MOST_STEPS) {
            uint32_t step = (uint32_t)steps + MOST_STEPS * (2 * scale + (amount < 0));
            (is_finest ? po_add_choice : po_add_member)(features, name, step);
            is_finest = false;
        }
        steps /= SCALE_STEP;
    }
}
