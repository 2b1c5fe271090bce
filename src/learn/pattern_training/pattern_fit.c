#include "learn/pattern_training/pattern_fit.h"

#include <stdlib.h>

#include "core/clock.h"
#include "learn/pattern_training/descent.h"
#include "learn/pattern_training/first_look.h"
#include "learn/pattern_training/record.h"
#include "learn/pattern_training/shape_search.h"

enum {
    USES = 3, /* of each record, on average */
    COUNTED_RECORDS = 2000,
    SYMBOLS_FOR_SHAPES = 3000000,
    FEWEST_FOR_SHAPES = 12000,
    MOST_FOR_SHAPES = 45000,
    STEPS_BETWEEN_CLOCKS = 64,
    SHAPES_BEFORE_RATING = 2,
};

struct po_pattern_fit {
    po_pattern_fit_spec spec;
    po_pattern_net *net;
    po_first_look *look;
    po_shape_search *shapes;
    po_descent *descent;
    enum { LOOKING, MEASURING, SHAPING, COUNTING, DESCENDING, DONE } stage;
    uint32_t records, done, wanted; /* the last two, of this stage's steps */
    double time_up;
};

void po_pattern_fit_free(po_pattern_fit *fit)
{
    if (!fit) return;
    po_first_look_free(fit->look);
    free(fit->shapes);
    free(fit->descent);
    free(fit->net);
    free(fit);
}

static uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

/* False if memory has run out. */
static bool enter(po_pattern_fit *fit, unsigned stage)
{
    po_pattern_net *net = fit->net;
    fit->stage = stage;
    fit->done = 0;
    if (stage == MEASURING) {
        fit->wanted =
            least(least(fit->records, MOST_FOR_SHAPES), SYMBOLS_FOR_SHAPES / ((uint32_t)net->layout.slot_count + 1));
        fit->shapes = po_shape_search_new(net, (int)fit->wanted);
        if (!fit->shapes) return false;
    }
    if (stage == COUNTING) fit->wanted = COUNTED_RECORDS;
    if (stage == DESCENDING) {
        fit->wanted = USES * fit->spec.buffer->fresh;
        po_descent_set_rate(fit->descent, fit->spec.pace);
    }
    if (stage != MEASURING && stage != COUNTING) return true;
    free(fit->descent);
    return (fit->descent = po_descent_new(net)) != NULL;
}

po_pattern_fit *po_pattern_fit_new(const po_pattern_fit_spec *spec)
{
    po_pattern_fit *fit = calloc(1, sizeof *fit);
    if (!fit) return NULL;
    *fit = (po_pattern_fit){*spec, calloc(1, sizeof *fit->net), .time_up = po_now() + spec->ms};
    if (fit->net) {
        po_copy_pattern_net(fit->net, spec->weights->patterns);
        fit->records = (uint32_t)(spec->buffer->records.length / po_record_size(fit->net));
        if (!fit->net->fits)
            fit->look = po_first_look_new(&spec->weights->variant, fit->net, spec->first_moves, spec->rng);
        if (fit->net->fits
                ? enter(fit, !spec->buffer->fresh ? DONE
                             : spec->seeks_shape && fit->records >= FEWEST_FOR_SHAPES / (fit->net->is_wide ? 3 : 1)
                                 ? MEASURING
                                 : COUNTING)
                : fit->look != NULL)
            return fit;
    }
    po_pattern_fit_free(fit);
    return NULL;
}

static const uint8_t *record_at(const po_pattern_fit *fit, uint32_t index)
{
    return (const uint8_t *)fit->spec.buffer->records.bytes + index * po_record_size(fit->net);
}

/* Half of the picks are of fresh records. */
static const uint8_t *pick(po_pattern_fit *fit)
{
    uint32_t among = fit->done % 2 ? fit->records : fit->spec.buffer->fresh;
    return record_at(fit, fit->records - 1 - po_rng_below(&fit->spec.rng, among));
}

static void take_step(po_pattern_fit *fit)
{
    if (fit->stage == DESCENDING) {
        po_descent_step(fit->descent, pick(fit));
    } else if (fit->stage == COUNTING) {
        po_descent_count(fit->descent, pick(fit));
    } else {
        /* Spread over the fresh records, as neighbours are much alike. */
        uint32_t span = fit->spec.buffer->fresh > fit->wanted ? fit->spec.buffer->fresh : fit->wanted;
        const uint8_t *record =
            record_at(fit, fit->records - span + (uint32_t)((uint64_t)fit->done * span / fit->wanted));
        po_shape_search_add(fit->shapes, record, po_descent_error(fit->descent, record));
    }
    fit->done++;
}

bool po_pattern_fit_run(po_pattern_fit *fit, double deadline, po_error *error)
{
    if (fit->stage == LOOKING) {
        if (!po_first_look_run(fit->look, deadline, fit->time_up, error)) return false;
        fit->stage = DONE;
    }
    for (double now = po_now(); fit->stage != DONE;) {
        bool is_over = fit->stage == SHAPING && po_shape_search_step(fit->shapes);
        for (int i = 0; fit->stage != SHAPING && i < STEPS_BETWEEN_CLOCKS && !(is_over = fit->done == fit->wanted); i++)
            take_step(fit);
        double before = now;
        now = po_now();
        /* A new shape is no use until it has been fitted. */
        if (fit->stage < COUNTING) fit->time_up += now - before;
        if (fit->stage == DESCENDING && (is_over |= now >= fit->time_up)) {
            po_descent_store(fit->descent, fit->net);
            fit->net->rates_moves = fit->net->is_wide && fit->net->searches_for_shapes >= SHAPES_BEFORE_RATING;
            fit->net->fits++;
        }
        if (is_over && !enter(fit, fit->stage + 1)) return !po_fail_memory(error);
        if (now >= deadline && fit->stage != DONE) return false;
    }
    return true;
}

void po_pattern_fit_deliver(po_pattern_fit *fit, po_weights *weights)
{
    po_pattern_net *old = weights->patterns;
    weights->patterns = fit->net;
    fit->net = old;
}
