/* A request's seed. The rest of the engine is a pure function of it, so only here is one ever drawn. */
#ifndef PO_PROTOCOL_SEEDS_H
#define PO_PROTOCOL_SEEDS_H

#include "protocol/engine.h"

/* One that nobody can guess: 130 bits from the system's secure source. */
po_label po_draw_seed(po_error *error);
/* The same, or the one that the task was given to draw. */
po_label po_fresh_seed(const po_engine *engine, po_error *error);

static inline bool po_has_seed(po_field request)
{
    return po_field_present(po_member(request, "seed"));
}

/* Reads "seed", or else draws one, and has the reply name it. Shards must agree, so for them none means "0". */
po_label po_take_seed(po_engine *engine, po_field request);

#endif
