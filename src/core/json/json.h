/* The part of the JSON reader and writer that games do not need: whole documents, and copies. */
#ifndef PO_CORE_JSON_JSON_H
#define PO_CORE_JSON_JSON_H

#include "playout/json.h"

enum {
    PO_MAX_JSON_BYTES = 16 << 20,
    PO_MAX_JSON_DEPTH = 32,
    /* cJSON takes about 100 bytes for each, however short it is. This leaves room for the longest replay. */
    PO_MAX_JSON_VALUES = 1100000,
};

/* Parses text from outside, within the limits above. NULL if it fails. */
po_json *po_json_parse(const char *text, size_t length, po_error *error);
/* Parses the engine's own output, which the limits do not bind. */
po_json *po_json_parse_reply(const char *text, po_error *error);
void po_json_free(po_json *json);

/* The top of a document, called `name` in messages. `json` may be NULL, and `name` may be empty. */
po_field po_json_root(const po_json *json, const char *name, po_code code, po_error *error);

/* The same field, with faults in it and below it reported as `code`. */
static inline po_field po_field_as(po_field field, po_code code)
{
    field.code = code;
    return field;
}

/* To walk an object, go on from here with po_next_item. */
po_field po_first_member(po_field object);
const char *po_field_key(po_field member);
/* Checks that the field is absent or of this kind. True only if it is of this kind. */
bool po_field_is(po_field field, po_json_kind kind);
/* Puts the field's path before a message that something else has recorded. Returns false. */
bool po_field_blame(po_field field);

void po_write_copy(po_writer *out, const char *key, po_field field);
/* `json` must be valid JSON. */
void po_write_raw(po_writer *out, const char *key, const char *json);
void po_write_base64(po_writer *out, const char *key, const po_text *bytes);
void po_writer_clear(po_writer *out);
/* Writes the member "error". */
void po_write_error(po_writer *out, const po_error *error);

#endif
