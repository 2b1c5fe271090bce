/* One kind of request. A task gives it zeroed working memory, then calls start, run until done, write and clear. */
#ifndef PO_PROTOCOL_OP_H
#define PO_PROTOCOL_OP_H

#include "core/json/json.h"
#include "protocol/engine.h"
#include "search/thinker.h"

typedef struct po_op {
    const char *name;
    const char *const *keys; /* that a request may have */
    size_t work_size;
    /* Reads the request, which does not outlive the call, and records any fault on it. */
    void (*start)(void *work, po_engine *engine, po_field request);
    /* Optional. True once the work is done or has failed; false if the deadline came first. */
    bool (*run)(void *work, double deadline, po_error *error);
    /* Writes the reply's members, also while the work is under way, when there may be none yet. */
    void (*write)(void *work, po_writer *out);
    /* Optional. Called however far `start` got. */
    void (*clear)(void *work);
    /* Optional, for an op that does only the engine's `shard` of its work. */
    void (*write_findings)(void *work, po_text *findings);
    void (*join)(void *work, po_reader findings);
    /* Optional. Writes a request for the helpers, and gives true, if there is new work for them. */
    bool (*write_errand)(void *work, po_writer *out);
} po_op;

#define PO_KEYS(...) ((const char *const[]){"op", "id", __VA_ARGS__})

extern const po_op po_op_games, po_op_moves, po_op_check, po_op_apply, po_op_think, po_op_step, po_op_play,
    po_op_verify, po_op_review, po_op_arena, po_op_test, po_op_train, po_op_shard, po_op_merge, po_op_decide,
    po_op_close;

#endif
