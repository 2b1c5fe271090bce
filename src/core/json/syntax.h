/* A strict check of JSON text. cJSON accepts much that is not JSON, and does not say what is wrong with the rest. */
#ifndef PO_CORE_JSON_SYNTAX_H
#define PO_CORE_JSON_SYNTAX_H

#include "playout/error.h"
#include "playout/text.h"

/* A number whose spelling a double does not give back: any but a short, plain, whole one. */
typedef struct po_spelled_number {
    int ordinal; /* among all the text's numbers */
    uint32_t start, length;
} po_spelled_number;

typedef struct po_json_limits {
    int depth, values;
} po_json_limits;

/*
 * False, with the line, column and cause in `error`, unless the text is one JSON value that cJSON reads rightly.
 * Adds the bytes of a po_spelled_number to `spelled` for each that it meets.
 */
bool po_json_check_syntax(const char *text, size_t length, po_json_limits limits, po_text *spelled, po_error *error);

#endif
