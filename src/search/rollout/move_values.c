#include "search/rollout/move_values.h"

#include <math.h>
#include <string.h>

enum {
    MEMORY = 100, /* a value follows about so many of its latest results, as what refutes a move keeps changing */
    DOUBT = 2,    /* and starts as if from so many usual ones */
};

/* Of the usual gap between a result and the mean. */
static const float NOISE = 0.2F;

void po_clear_trail(po_move_values *values)
{
    values->length = 0;
    memset(values->times, 0, sizeof values->times);
}

static void learn(po_move_value *value, float advantage)
{
    value->count += (float)(value->count < MEMORY);
    value->advantage += (advantage - value->advantage) / (value->count + DOUBT);
}

void po_learn_from_trail(po_move_values *values, int players, const float *results)
{
    float advantages[PO_MAX_PLAYERS] = {0}, gap = 0;
    values->results += (float)(values->results < MEMORY);
    for (int seat = 0; seat < players; seat++) {
        if (values->results > 1) advantages[seat] = results[seat] - values->usual[seat];
        values->usual[seat] += (results[seat] - values->usual[seat]) / values->results;
        if (values->results == 1 || results[seat] < values->lowest[seat]) values->lowest[seat] = results[seat];
        gap += fabsf(advantages[seat]) / (float)players;
    }
    values->noise += (NOISE * gap - values->noise) / values->results;
    for (int i = 0; i < values->length; i++) {
        po_slot slot = values->trail[i];
        float advantage = advantages[slot % PO_MAX_PLAYERS];
        if (i)
            learn(&values->replies[po_reply_index(values->trail[i - 1], slot)],
                  advantage - values->moves[slot].advantage);
        learn(&values->moves[slot], advantage);
    }
}
