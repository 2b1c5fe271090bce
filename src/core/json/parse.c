/* Parsing with cJSON, guarded against its laxness, its global state and the locale. */
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/json/cjson.h"
#include "core/json/json.h"
#include "core/json/syntax.h"

#ifdef __EMSCRIPTEN__
static cJSON *parse_guarded(const char *text, size_t length)
{
    return cJSON_ParseWithLength(text, length);
}
#else
#include <locale.h>
#include <pthread.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

/* cJSON writes a global on every parse, and reads numbers by the locale. */
static cJSON *parse_guarded(const char *text, size_t length)
{
    static pthread_mutex_t parser = PTHREAD_MUTEX_INITIALIZER;
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain) return NULL;
    locale_t users = uselocale(plain);
    pthread_mutex_lock(&parser);
    cJSON *json = cJSON_ParseWithLength(text, length);
    pthread_mutex_unlock(&parser);
    uselocale(users);
    freelocale(plain);
    return json;
}
#endif

/* Goes through the tree's numbers in step with those that the syntax check noted. */
typedef struct Numbers {
    const char *text;
    const po_spelled_number *next;
    size_t left;
    int ordinal;
} Numbers;

/* The digits go in the slot that cJSON leaves empty and frees. */
static bool keep_spelling(cJSON *node, Numbers *numbers, po_error *error)
{
    if (!numbers->left || numbers->next->ordinal != numbers->ordinal++) return true;
    po_spelled_number number = *numbers->next++;
    numbers->left--;
    node->valuestring = cJSON_malloc(number.length + 1);
    if (!node->valuestring) return po_fail_memory(error);
    memcpy(node->valuestring, numbers->text + number.start, number.length);
    node->valuestring[number.length] = '\0';
    /* Read again, so that the value does not depend on whose strtod cJSON used. */
    po_parse_decimal(&(const char *){node->valuestring}, &node->valuedouble);
    return isfinite(node->valuedouble) || po_fail(error, PO_BAD_JSON, "the number %s is too large", node->valuestring);
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool check_keys_differ(const cJSON *object, po_error *error)
{
    size_t count = (size_t)cJSON_GetArraySize(object), filled = 0;
    if (count < 2) return true;
    const char **keys = malloc(count * sizeof *keys);
    if (!keys) return po_fail_memory(error);
    for (const cJSON *member = object->child; member; member = member->next) keys[filled++] = member->string;
    qsort(keys, filled, sizeof *keys, compare_keys);
    for (size_t i = 1; i < filled; i++)
        if (strcmp(keys[i - 1], keys[i]) == 0) po_fail(error, PO_BAD_JSON, "the key \"%.40s\" appears twice", keys[i]);
    free(keys);
    return po_ok(error);
}

static bool finish_node(cJSON *node, Numbers *numbers, po_error *error)
{
    if (cJSON_IsNumber(node)) return keep_spelling(node, numbers, error);
    if (cJSON_IsObject(node) && !check_keys_differ(node, error)) return false;
    for (cJSON *child = node->child; child; child = child->next)
        if (!finish_node(child, numbers, error)) return false;
    return true;
}

static po_json *parse(const char *text, size_t length, po_json_limits limits, po_error *error)
{
    po_text spelled = {0};
    cJSON *json = NULL;
    if (po_json_check_syntax(text, length, limits, &spelled, error) && !spelled.failed)
        json = parse_guarded(text, length);
    Numbers numbers = {text, (const po_spelled_number *)spelled.bytes, spelled.length / sizeof(po_spelled_number)};
    bool is_whole = json ? finish_node(json, &numbers, error) : po_fail_memory(error);
    po_text_free(&spelled);
    if (is_whole) return (po_json *)json;
    cJSON_Delete(json);
    return NULL;
}

po_json *po_json_parse(const char *text, size_t length, po_error *error)
{
    if (length > PO_MAX_JSON_BYTES) {
        po_fail(error, PO_TOO_LARGE, "the JSON is over %d MiB", PO_MAX_JSON_BYTES >> 20);
        return NULL;
    }
    size_t byte_order_mark = length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    return parse(text + byte_order_mark, length - byte_order_mark,
                 (po_json_limits){PO_MAX_JSON_DEPTH, PO_MAX_JSON_VALUES}, error);
}

po_json *po_json_parse_reply(const char *text, po_error *error)
{
    return parse(text, strlen(text), (po_json_limits){CJSON_NESTING_LIMIT, INT_MAX}, error);
}

void po_json_free(po_json *json)
{
    cJSON_Delete((cJSON *)json);
}
