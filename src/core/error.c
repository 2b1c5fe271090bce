#include "playout/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool po_fail(po_error *error, po_code code, const char *format, ...)
{
    if (!po_ok(error)) return false;
    error->code = code;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool po_fail_at(po_error *error, const char *format, ...)
{
    char place[96];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);

    po_error cause = *error;
    error->code = PO_OK;
    return po_fail(error, cause.code, "%s: %s", place, cause.message);
}

bool po_fail_memory(po_error *error)
{
    return po_fail(error, PO_TOO_LARGE, "out of memory");
}

const char *po_code_name(po_code code)
{
    static const char *const names[] = {
        [PO_OK] = "ok",
        [PO_BAD_JSON] = "bad_json",
        [PO_BAD_REQUEST] = "bad_request",
        [PO_BAD_POSITION] = "bad_position",
        [PO_ILLEGAL_MOVE] = "illegal_move",
        [PO_BAD_REPLAY] = "bad_replay",
        [PO_UNSUPPORTED_VERSION] = "unsupported_version",
        [PO_TOO_LARGE] = "too_large",
        [PO_GAME_ERROR] = "game_error",
        [PO_BAD_WEIGHTS] = "bad_weights",
    };
    return names[code];
}
