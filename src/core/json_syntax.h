/* A strict check of JSON text. cJSON accepts much that is not JSON, and does not say what is wrong with the rest. */
#ifndef PO_CORE_JSON_SYNTAX_H
#define PO_CORE_JSON_SYNTAX_H

#include "playout/error.h"

/* False, with the line, column and cause in `error`, unless the text is one JSON value that cJSON reads rightly. */
bool po_json_check_syntax(const char *text, size_t length, int max_depth, po_error *error);

#endif
