/*
 * From text to cJSON's tree, in one strict pass. cJSON's own parser accepts much that is not JSON, does not say what is
 * wrong with the rest, reads numbers by the locale, and writes a global.
 */
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/json/cjson.h"
#include "core/json/json.h"
#include "playout/letters.h"

enum {
    LONGEST_NUMBER = 63,
    EXACT_DIGITS = 15, /* that a double always holds */
};

typedef struct Scanner {
    const char *start, *at, *end;
    int most_depth, most_values, values;
    po_text *letters; /* of the last string */
    po_error *error;
} Scanner;

static bool fail(const Scanner *scanner, const char *cause)
{
    int line = 1, column = 1;
    for (const char *at = scanner->start; at < scanner->at; at++) {
        bool continues_character = ((unsigned char)*at & 0xC0) == 0x80;
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + !continues_character;
    }
    if (scanner->at == scanner->end) cause = "the text ends too soon";
    return po_fail(scanner->error, PO_BAD_JSON, "line %d, column %d: %s", line, column, cause);
}

static char peek(const Scanner *scanner)
{
    return (char)(scanner->at < scanner->end ? *scanner->at : '\0');
}

static bool take(Scanner *scanner, const char *word)
{
    size_t length = strlen(word);
    if ((size_t)(scanner->end - scanner->at) < length || memcmp(scanner->at, word, length) != 0) return false;
    scanner->at += length;
    return true;
}

static void skip_spaces(Scanner *scanner)
{
    while (po_is_space(peek(scanner))) scanner->at++;
}

static bool take_digits(Scanner *scanner)
{
    const char *first = scanner->at;
    while (po_is_digit(peek(scanner))) scanner->at++;
    return scanner->at > first;
}

static bool keep_text(char **slot, const char *text, size_t length, po_error *error)
{
    *slot = cJSON_malloc(length + 1);
    if (!*slot) return po_fail_memory(error);
    memcpy(*slot, text, length);
    (*slot)[length] = '\0';
    return true;
}

static bool scan_number(Scanner *scanner, cJSON *node)
{
    const char *first = scanner->at;
    take(scanner, "-");
    if (take(scanner, "0")) {
        if (po_is_digit(peek(scanner))) return fail(scanner, "a number can't have a leading zero");
    } else if (!take_digits(scanner)) {
        return fail(scanner, "expected a digit");
    }
    const char *end_of_whole = scanner->at;
    if (take(scanner, ".") && !take_digits(scanner)) return fail(scanner, "expected a digit after the point");
    if (take(scanner, "e") || take(scanner, "E")) {
        if (!take(scanner, "+")) take(scanner, "-");
        if (!take_digits(scanner)) return fail(scanner, "expected a digit in the exponent");
    }
    size_t length = (size_t)(scanner->at - first);
    if (length > LONGEST_NUMBER) {
        scanner->at = first;
        return fail(scanner, "a number has too many digits");
    }
    char digits[LONGEST_NUMBER + 1] = "";
    node->type = cJSON_Number;
    po_parse_decimal(&(const char *){memcpy(digits, first, length)}, &node->valuedouble);
    if (!isfinite(node->valuedouble)) return po_fail(scanner->error, PO_BAD_JSON, "the number %s is too large", digits);
    /* A spelling that the double does not give back goes in the slot that cJSON leaves empty and frees. */
    bool is_plain = scanner->at == end_of_whole && length <= EXACT_DIGITS && strcmp(digits, "-0") != 0;
    return is_plain || keep_text(&node->valuestring, digits, length, scanner->error);
}

/* The value of four hexadecimal digits, or -1. */
static int take_code_unit(Scanner *scanner)
{
    int unit = 0;
    for (int i = 0; i < 4; i++, scanner->at++) {
        char digit = po_lower(peek(scanner));
        if (!po_is_digit(digit) && (digit < 'a' || digit > 'f')) return -1;
        unit = unit * 16 + (po_is_digit(digit) ? digit - '0' : digit - 'a' + 10);
    }
    return unit;
}

static bool add_letter(const Scanner *scanner, int code)
{
    int more = (code > 0x7F) + (code > 0x7FF) + (code > 0xFFFF);
    po_text_add_bytes(scanner->letters, &(uint8_t){(uint8_t)((more ? 0xFF80 >> more : 0) | code >> 6 * more)}, 1);
    while (more--) po_text_add_bytes(scanner->letters, &(uint8_t){(uint8_t)(0x80 | (code >> 6 * more & 0x3F))}, 1);
    return true;
}

static bool scan_escape(Scanner *scanner)
{
    enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_MASK = 0xFC00 };
    static const char escapes[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    if (peek(scanner) && strchr(escapes, peek(scanner)))
        return add_letter(scanner, meanings[strchr(escapes, *scanner->at++) - escapes]);
    if (!take(scanner, "u")) return fail(scanner, "unknown escape; a backslash itself is written \\\\");
    int unit = take_code_unit(scanner);
    if (unit < 0) return fail(scanner, "\\u needs four hexadecimal digits");
    if (unit == 0) return fail(scanner, "a string can't hold \\u0000");
    if ((unit & SURROGATE_MASK) == HIGH_SURROGATE) {
        int low = take(scanner, "\\u") ? take_code_unit(scanner) : 0;
        if ((low & SURROGATE_MASK) == LOW_SURROGATE)
            return add_letter(scanner, 0x10000 + ((unit - HIGH_SURROGATE) << 10) + low - LOW_SURROGATE);
    } else if ((unit & SURROGATE_MASK) != LOW_SURROGATE) {
        return add_letter(scanner, unit);
    }
    return fail(scanner, "half of a surrogate pair");
}

static bool scan_string(Scanner *scanner, char **slot)
{
    const char *plain = ++scanner->at;
    po_text_clear(scanner->letters);
    while (peek(scanner) != '"') {
        if ((unsigned char)peek(scanner) < 0x20) return fail(scanner, "a line break or control code inside a string");
        if (peek(scanner) == '\\') {
            po_text_add_bytes(scanner->letters, plain, (size_t)(scanner->at++ - plain));
            if (!scan_escape(scanner)) return false;
            plain = scanner->at;
            continue;
        }
        int length = po_utf8_length(scanner->at, scanner->end);
        if (!length) return fail(scanner, "the text is not UTF-8");
        scanner->at += length;
    }
    po_text_add_bytes(scanner->letters, plain, (size_t)(scanner->at++ - plain));
    if (scanner->letters->failed) return po_fail_memory(scanner->error);
    return keep_text(slot, po_text_string(scanner->letters), scanner->letters->length, scanner->error);
}

static bool fail_unexpected(Scanner *scanner, const char *expected)
{
    if (peek(scanner) == '\'') return fail(scanner, "strings need double quotes");
    if (peek(scanner) == '/' || peek(scanner) == '#') return fail(scanner, "JSON has no comments");
    Scanner ahead = *scanner;
    if (take(&ahead, "\u201C") || take(&ahead, "\u201D")) return fail(scanner, "curly quotes; use straight ones");
    return fail(scanner, expected);
}

static bool scan_key(Scanner *scanner, cJSON *member)
{
    if (peek(scanner) != '"') return fail_unexpected(scanner, "expected a key in double quotes");
    if (!scan_string(scanner, &member->string)) return false;
    skip_spaces(scanner);
    return take(scanner, ":") || fail_unexpected(scanner, "expected ':' after the key");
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
    bool differ = true;
    for (size_t i = 1; differ && i < filled; i++)
        differ = strcmp(keys[i - 1], keys[i]) != 0 ||
                 po_fail(error, PO_BAD_JSON, "the key \"%.40s\" appears twice", keys[i]);
    free(keys);
    return differ;
}

static bool scan_value(Scanner *scanner, cJSON *node, int depth);

static bool scan_container(Scanner *scanner, cJSON *node, int depth)
{
    if (depth > scanner->most_depth)
        return po_fail(scanner->error, PO_TOO_LARGE, "the JSON is nested more than %d deep", scanner->most_depth);
    bool is_object = *scanner->at++ == '{';
    const char *closer = is_object ? "}" : "]";
    node->type = is_object ? cJSON_Object : cJSON_Array;
    skip_spaces(scanner);
    if (take(scanner, closer)) return true;
    for (;;) {
        cJSON *item = cJSON_CreateNull();
        if (!cJSON_AddItemToArray(node, item)) return po_fail_memory(scanner->error);
        if ((is_object && !scan_key(scanner, item)) || !scan_value(scanner, item, depth)) return false;
        if (take(scanner, closer)) return !is_object || check_keys_differ(node, scanner->error);
        Scanner comma = *scanner;
        if (!take(scanner, ","))
            return fail_unexpected(scanner, is_object ? "expected ',' or '}'" : "expected ',' or ']'");
        skip_spaces(scanner);
        if (peek(scanner) == *closer) return fail(&comma, "a trailing comma");
    }
}

/* The node comes as a null. */
static bool scan_value(Scanner *scanner, cJSON *node, int depth)
{
    if (scanner->values++ == scanner->most_values)
        return po_fail(scanner->error, PO_TOO_LARGE, "the JSON has over %d values", scanner->most_values);
    skip_spaces(scanner);
    char first = peek(scanner);
    bool scanned;
    node->type = first == '"' ? cJSON_String : first == 't' ? cJSON_True : first == 'f' ? cJSON_False : cJSON_NULL;
    if (first == '{' || first == '[')
        scanned = scan_container(scanner, node, depth + 1);
    else if (first == '"')
        scanned = scan_string(scanner, &node->valuestring);
    else if (first == '-' || po_is_digit(first))
        scanned = scan_number(scanner, node);
    else
        scanned = take(scanner, "true") || take(scanner, "false") || take(scanner, "null") ||
                  fail_unexpected(scanner, "expected a value: an object, array, string, number, true, false or null");
    skip_spaces(scanner);
    return scanned;
}

static po_json *parse(const char *text, size_t length, int most_depth, int most_values, po_error *error)
{
    po_text letters = {0};
    Scanner scanner = {text, text, text + length, most_depth, most_values, .letters = &letters, .error = error};
    cJSON *json = cJSON_CreateNull();
    skip_spaces(&scanner);
    if (!json) po_fail_memory(error);
    bool is_whole = json && (scanner.at < scanner.end || po_fail(error, PO_BAD_JSON, "the text is empty")) &&
                    scan_value(&scanner, json, 0) &&
                    (scanner.at == scanner.end || fail_unexpected(&scanner, "more text after the end of the JSON"));
    po_text_free(&letters);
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
    return parse(text + byte_order_mark, length - byte_order_mark, PO_MAX_JSON_DEPTH, PO_MAX_JSON_VALUES, error);
}

po_json *po_json_parse_reply(const char *text, po_error *error)
{
    return parse(text, strlen(text), CJSON_NESTING_LIMIT, INT_MAX, error);
}

void po_json_free(po_json *json)
{
    cJSON_Delete((cJSON *)json);
}
