/* Errors: a code for programs, and a message that names the field and the cause. */
#ifndef PLAYOUT_ERROR_H
#define PLAYOUT_ERROR_H

#include "playout/base.h"

typedef enum po_code {
    PO_OK,
    PO_BAD_JSON,
    PO_BAD_REQUEST,
    PO_BAD_POSITION,
    PO_ILLEGAL_MOVE,
    PO_BAD_REPLAY,
    PO_UNSUPPORTED_VERSION,
    PO_TOO_LARGE,
    PO_GAME_ERROR,
    PO_BAD_WEIGHTS,
} po_code;

/* Zeroed, it means that all is well. */
typedef struct po_error {
    po_code code;
    char message[400];
    char field[16];  /* the request's member at fault, such as "bot"; or empty */
    char reason[24]; /* the game's code for why a move is illegal; or empty */
} po_error;

/* Records an error unless one is recorded already, so the first cause is the one reported. Returns false. */
PO_API bool po_fail(po_error *error, po_code code, const char *format, ...) PO_PRINTF(3);

/* Puts "PLACE: " before a recorded message. Returns false. */
PO_API bool po_fail_at(po_error *error, const char *format, ...) PO_PRINTF(2);

PO_API bool po_fail_memory(po_error *error);

/* The code as the protocol spells it, such as "bad_json". */
PO_API const char *po_code_name(po_code code);

static inline bool po_ok(const po_error *error)
{
    return error->code == PO_OK;
}

#endif
