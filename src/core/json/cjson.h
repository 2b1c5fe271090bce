/* cJSON, wherever the build found it. A po_json is a cJSON node. */
#ifndef PO_CORE_JSON_CJSON_H
#define PO_CORE_JSON_CJSON_H

#if __has_include(<cJSON.h>)
#include <cJSON.h>
#else
#include <cjson/cJSON.h>
#endif

#endif
