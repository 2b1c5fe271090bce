/* A growing string. */
#ifndef PLAYOUT_TEXT_H
#define PLAYOUT_TEXT_H

#include "playout/base.h"

/* Zeroed, it is empty. Once memory has run out, `failed` is set and additions are ignored: check once, at the end. */
typedef struct po_text {
    char *bytes;
    size_t length, capacity;
    bool failed;
} po_text;

PO_API void po_text_add(po_text *text, const char *string);
PO_API void po_text_add_bytes(po_text *text, const void *bytes, size_t count);
/* Not for floating point, which printf spells by the locale: see po_decimal. */
PO_API void po_text_printf(po_text *text, const char *format, ...) PO_PRINTF(2);
/* Never NULL, and always terminated. */
PO_API const char *po_text_string(const po_text *text);
PO_API void po_text_clear(po_text *text);
PO_API void po_text_free(po_text *text);

typedef struct po_digits {
    char text[40];
} po_digits;

/* A finite number rounded to at most `decimals` places (up to 12), with no trailing zeros, the same in any locale. */
PO_API po_digits po_decimal(double number, int decimals);

/* Reads a decimal such as "-1.25" or "2e4" and moves the cursor past it. False if there is none. */
PO_API bool po_parse_decimal(const char **cursor, double *number);

#endif
