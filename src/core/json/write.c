/* Writes JSON as it goes. cJSON's printer needs a tree first, and spells numbers inexactly and by the locale. */
#include <math.h>
#include <string.h>

#include "core/bytes.h"
#include "core/json/json.h"
#include "core/letters.h"

/* Broken UTF-8, such as a name cut short in a message, becomes U+FFFD. Control codes are always escaped. */
static void add_quoted(po_text *text, const char *string)
{
    const char *end = string + strlen(string), *plain = string;
    po_text_add(text, "\"");
    while (string < end) {
        int length = po_utf8_length(string, end);
        if (length && *string != '"' && *string != '\\' && !po_is_control_code(string)) {
            string += length;
            continue;
        }
        po_text_add_bytes(text, plain, (size_t)(string - plain));
        if (!length)
            po_text_add(text, "\uFFFD");
        else if (po_is_control_code(string))
            po_text_printf(text, "\\u%04x", (unsigned char)string[length - 1]);
        else
            po_text_printf(text, "\\%c", *string);
        string += length ? length : 1;
        plain = string;
    }
    po_text_add_bytes(text, plain, (size_t)(end - plain));
    po_text_add(text, "\"");
}

static void begin_value(po_writer *out, const char *key)
{
    if (out->needs_comma) po_text_add(&out->text, ",");
    out->needs_comma = true;
    if (!key) return;
    add_quoted(&out->text, key);
    po_text_add(&out->text, ":");
}

void po_write_raw(po_writer *out, const char *key, const char *json)
{
    begin_value(out, key);
    po_text_add(&out->text, json);
}

void po_write_base64(po_writer *out, const char *key, const po_text *bytes)
{
    po_write_raw(out, key, "\"");
    po_base64_write(&out->text, bytes, PO_BASE64);
    po_text_add(&out->text, "\"");
}

void po_begin_object(po_writer *out, const char *key)
{
    po_write_raw(out, key, "{");
    out->needs_comma = false;
}

void po_end_object(po_writer *out)
{
    po_text_add(&out->text, "}");
    out->needs_comma = true;
}

void po_begin_array(po_writer *out, const char *key)
{
    po_write_raw(out, key, "[");
    out->needs_comma = false;
}

void po_end_array(po_writer *out)
{
    po_text_add(&out->text, "]");
    out->needs_comma = true;
}

void po_write_null(po_writer *out, const char *key)
{
    po_write_raw(out, key, "null");
}

void po_write_bool(po_writer *out, const char *key, bool value)
{
    po_write_raw(out, key, value ? "true" : "false");
}

void po_write_int(po_writer *out, const char *key, int64_t value)
{
    char digits[24], *first = digits + sizeof digits - 1;
    *first = '\0';
    uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do {
        *--first = (char)('0' + size % 10);
        size /= 10;
    } while (size);
    if (value < 0) *--first = '-';
    po_write_raw(out, key, first);
}

void po_write_number(po_writer *out, const char *key, double value, int decimals)
{
    if (isfinite(value))
        po_write_raw(out, key, po_decimal(value, decimals).text);
    else
        po_write_null(out, key);
}

void po_write_string(po_writer *out, const char *key, const char *value)
{
    begin_value(out, key);
    add_quoted(&out->text, value);
}

void po_write_copy(po_writer *out, const char *key, po_field field)
{
    switch (po_field_kind(field)) {
    case PO_JSON_ABSENT: po_write_null(out, key); break;
    case PO_JSON_BOOL: po_write_bool(out, key, po_field_bool(field, false)); break;
    case PO_JSON_NUMBER: po_write_raw(out, key, po_field_literal(field).text); break;
    case PO_JSON_STRING: po_write_string(out, key, po_field_string(field, "")); break;
    case PO_JSON_ARRAY:
        po_begin_array(out, key);
        PO_EACH_ITEM (item, field) po_write_copy(out, NULL, item);
        po_end_array(out);
        break;
    case PO_JSON_OBJECT:
        po_begin_object(out, key);
        for (po_field member = po_first_member(field); member.json; member = po_next_item(member))
            po_write_copy(out, po_field_key(member), member);
        po_end_object(out);
        break;
    }
}

void po_write_error(po_writer *out, const po_error *error)
{
    po_begin_object(out, "error");
    po_write_string(out, "code", po_code_name(error->code));
    po_write_string(out, "message", error->message);
    if (error->field[0]) po_write_string(out, "field", error->field);
    if (error->reason[0]) po_write_string(out, "reason", error->reason);
    po_end_object(out);
}

void po_writer_clear(po_writer *out)
{
    po_text_clear(&out->text);
    out->needs_comma = false;
}
