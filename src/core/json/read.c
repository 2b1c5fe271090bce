#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/json/cjson.h"
#include "core/json/json.h"
#include "core/names.h"

static const cJSON *node_of(po_field field)
{
    return (const cJSON *)field.json;
}

static void append(char *path, size_t size, const char *part)
{
    strncat(path, part, size - strlen(path) - 1);
}

/* An item's index joins its path only when needed, so that long arrays are cheap to walk. */
static po_field with_full_path(po_field field)
{
    if (field.index < 0) return field;
    char index[16];
    snprintf(index, sizeof index, "[%d]", field.index);
    append(field.path, sizeof field.path, index);
    field.index = -1;
    return field;
}

po_field po_json_root(const po_json *json, const char *name, po_code code, po_error *error)
{
    po_field root = {.json = json, .error = error, .code = code, .index = -1};
    append(root.path, sizeof root.path, name);
    return root;
}

po_json_kind po_field_kind(po_field field)
{
    const cJSON *node = node_of(field);
    if (cJSON_IsBool(node)) return PO_JSON_BOOL;
    if (cJSON_IsNumber(node)) return PO_JSON_NUMBER;
    if (cJSON_IsString(node)) return PO_JSON_STRING;
    if (cJSON_IsArray(node)) return PO_JSON_ARRAY;
    return cJSON_IsObject(node) ? PO_JSON_OBJECT : PO_JSON_ABSENT;
}

bool po_field_is(po_field field, po_json_kind kind)
{
    static const char *const kinds[] = {"nothing", "true or false", "a number", "a string", "an array", "an object"};
    po_json_kind found = po_field_kind(field);
    if (found == kind) return true;
    if (found == PO_JSON_ABSENT) return false;
    if (found == PO_JSON_STRING)
        return po_field_fail(field, "expected %s, not the string \"%.40s\"", kinds[kind], node_of(field)->valuestring);
    if (found == PO_JSON_NUMBER)
        return po_field_fail(field, "expected %s, not the number %s", kinds[kind], po_field_literal(field).text);
    return po_field_fail(field, "expected %s, not %s", kinds[kind], kinds[found]);
}

po_field po_member(po_field object, const char *key)
{
    po_field member = with_full_path(object);
    if (member.path[0]) append(member.path, sizeof member.path, ".");
    append(member.path, sizeof member.path, key);
    bool is_object = po_field_is(object, PO_JSON_OBJECT);
    member.json = is_object ? (const po_json *)cJSON_GetObjectItemCaseSensitive(node_of(object), key) : NULL;
    return member;
}

static po_field first_child(po_field parent, po_json_kind kind)
{
    po_field child = with_full_path(parent);
    child.json = po_field_is(parent, kind) ? (const po_json *)node_of(parent)->child : NULL;
    child.index = 0;
    return child;
}

po_field po_first_item(po_field array)
{
    return first_child(array, PO_JSON_ARRAY);
}

po_field po_first_member(po_field object)
{
    return first_child(object, PO_JSON_OBJECT);
}

po_field po_next_item(po_field item)
{
    item.json = item.json ? (const po_json *)node_of(item)->next : NULL;
    item.index++;
    return item;
}

const char *po_field_key(po_field member)
{
    return node_of(member)->string;
}

po_literal po_field_literal(po_field number)
{
    const cJSON *node = node_of(number);
    po_literal literal;
    snprintf(literal.text, sizeof literal.text, "%s",
             node->valuestring ? node->valuestring : po_decimal(node->valuedouble, 0).text);
    return literal;
}

bool po_field_blame(po_field field)
{
    field = with_full_path(field);
    if (!field.path[0]) return false;
    snprintf(field.error->field, sizeof field.error->field, "%.*s", (int)strcspn(field.path, ".["), field.path);
    return po_fail_at(field.error, "%s", field.path);
}

bool po_field_fail(po_field field, const char *format, ...)
{
    if (!po_field_ok(field)) return false;
    char cause[sizeof field.error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    po_fail(field.error, field.code, "%s", cause);
    return po_field_blame(field);
}

po_field po_required(po_field field)
{
    if (!po_field_present(field)) po_field_fail(field, "is missing");
    return field;
}

bool po_field_keys(po_field object, const char *const *keys)
{
    for (po_field member = po_first_member(object); member.json && po_field_ok(object); member = po_next_item(member)) {
        if (po_find_name(keys, po_field_key(member)) >= 0) continue;
        po_fail_unknown(object.error, object.code, "key", po_field_key(member), keys);
        return po_field_blame(object);
    }
    return po_field_ok(object);
}

int po_field_count(po_field array, int min, int max)
{
    if (!po_field_is(array, PO_JSON_ARRAY)) return 0;
    int count = cJSON_GetArraySize(node_of(array));
    if (count >= min && count <= max) return count;
    if (min == max)
        po_field_fail(array, "needs %d items, not %d", min, count);
    else
        po_field_fail(array, "needs %d to %d items, not %d", min, max, count);
    return 0;
}

bool po_field_bool(po_field field, bool fallback)
{
    return po_field_is(field, PO_JSON_BOOL) ? cJSON_IsTrue(node_of(field)) != 0 : fallback;
}

double po_field_number(po_field field, double min, double max, double fallback)
{
    if (!po_field_is(field, PO_JSON_NUMBER)) return fallback;
    double number = node_of(field)->valuedouble;
    if (number >= min && number <= max) return number;
    po_field_fail(field, "must be from %s to %s, not %s", po_decimal(min, 6).text, po_decimal(max, 6).text,
                  po_field_literal(field).text);
    return fallback;
}

int po_field_int(po_field field, int min, int max, int fallback)
{
    double number = po_field_number(field, min, max, fallback);
    if (number == floor(number)) return (int)number;
    po_field_fail(field, "must be a whole number, not %s", po_field_literal(field).text);
    return fallback;
}

const char *po_field_string(po_field field, const char *fallback)
{
    return po_field_is(field, PO_JSON_STRING) ? node_of(field)->valuestring : fallback;
}
