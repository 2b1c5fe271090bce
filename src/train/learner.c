#include "train/learner.h"

/* Small enough that no sum of rows, and no output, can overflow. */
static const float MAX_WEIGHT = 511.0F / PO_NET_ONE;

static void move_row(po_learner *learner, int row, const float *restrict change)
{
    float *restrict exact = learner->exact[row];
    int16_t *restrict rounded = learner->net[row].weights;
    for (int i = 0; i < PO_NET_WIDTH; i++) {
        float weight = exact[i] + change[i];
        weight = weight < MAX_WEIGHT ? weight : MAX_WEIGHT;
        exact[i] = weight > -MAX_WEIGHT ? weight : -MAX_WEIGHT;
        /* Conversion cuts toward zero, so the weight is made positive for it. */
        rounded[i] = (int16_t)((int32_t)(exact[i] * PO_NET_ONE + 1024.5F) - 1024);
    }
}

void po_learner_init(po_learner *learner, int rows, int outputs, po_rng *rng)
{
    *learner = (po_learner){.rows = rows, .outputs = outputs};
    for (int row = 0; row < rows; row++) {
        float start[PO_NET_WIDTH];
        /* Each output starts with its own pattern of signs. */
        for (int i = 0; i < PO_NET_WIDTH; i++)
            start[i] = row < outputs ? (__builtin_parity((unsigned)(i & (row + 1))) ? 0.25F : -0.25F)
                                     : (float)(0.05 * po_rng_gaussian(rng));
        move_row(learner, row, start);
    }
}

void po_learner_nudge(po_learner *learner, const po_net_inputs *inputs, const float *steps)
{
    /* Every example moves the output's weights, and only a few move any one input's. */
    const float output_pace = 0.1F;
    po_net_row sums = {0};
    po_net_add_inputs(&sums, learner->net, inputs);
    float input_change[PO_NET_WIDTH] = {0}, output_change[PO_NET_WIDTH];
    for (int output = 0; output < learner->outputs; output++) {
        for (int i = 0; i < PO_NET_WIDTH; i++) {
            float unit_step = (float)(sums.weights[i] > 0) * steps[output];
            input_change[i] += unit_step * learner->exact[output][i];
            output_change[i] = unit_step * (float)sums.weights[i] * (output_pace / PO_NET_ONE);
        }
        move_row(learner, output, output_change);
    }
    for (int i = 0; i < inputs->count; i++) move_row(learner, inputs->on[i], input_change);
}

void po_learner_write(const po_learner *learner, FILE *out)
{
    for (int row = 0; row < learner->rows; row++) {
        for (int i = 0; i < PO_NET_WIDTH; i++) fprintf(out, "%s%d", i ? "," : "{{", learner->net[row].weights[i]);
        fputs("}},\n", out);
    }
}
