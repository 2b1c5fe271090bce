#include "core/json/syntax.h"

#include <string.h>

#include "playout/letters.h"

enum {
    LONGEST_NUMBER = 63, /* cJSON reads no further */
    EXACT_DIGITS = 15,   /* that a double always holds */
};

typedef struct Scanner {
    const char *start, *at, *end;
    po_json_limits limits;
    int values, numbers; /* so far */
    po_text *spelled;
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

static bool scan_number(Scanner *scanner)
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
    po_spelled_number number = {scanner->numbers++, (uint32_t)(first - scanner->start),
                                (uint32_t)(scanner->at - first)};
    if (number.length > LONGEST_NUMBER) {
        scanner->at = first;
        return fail(scanner, "a number has too many digits");
    }
    bool is_minus_zero = first[0] == '-' && first[1] == '0';
    if (scanner->at > end_of_whole || number.length > EXACT_DIGITS || is_minus_zero)
        po_text_add_bytes(scanner->spelled, &number, sizeof number);
    return true;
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

static bool scan_escape(Scanner *scanner)
{
    enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_MASK = 0xFC00 };
    if (peek(scanner) && strchr("\"\\/bfnrt", peek(scanner))) {
        scanner->at++;
        return true;
    }
    if (!take(scanner, "u")) return fail(scanner, "unknown escape; a backslash itself is written \\\\");
    int unit = take_code_unit(scanner);
    if (unit < 0) return fail(scanner, "\\u needs four hexadecimal digits");
    if (unit == 0) return fail(scanner, "a string can't hold \\u0000");
    if ((unit & SURROGATE_MASK) == HIGH_SURROGATE) {
        if (take(scanner, "\\u") && (take_code_unit(scanner) & SURROGATE_MASK) == LOW_SURROGATE) return true;
    } else if ((unit & SURROGATE_MASK) != LOW_SURROGATE) {
        return true;
    }
    return fail(scanner, "half of a surrogate pair");
}

static bool scan_string(Scanner *scanner)
{
    for (scanner->at++; !take(scanner, "\"");) {
        if ((unsigned char)peek(scanner) < 0x20) return fail(scanner, "a line break or control code inside a string");
        if (take(scanner, "\\")) {
            if (!scan_escape(scanner)) return false;
            continue;
        }
        int length = po_utf8_length(scanner->at, scanner->end);
        if (!length) return fail(scanner, "the text is not UTF-8");
        scanner->at += length;
    }
    return true;
}

static bool fail_unexpected(Scanner *scanner, const char *expected)
{
    if (peek(scanner) == '\'') return fail(scanner, "strings need double quotes");
    if (peek(scanner) == '/' || peek(scanner) == '#') return fail(scanner, "JSON has no comments");
    Scanner ahead = *scanner;
    if (take(&ahead, "\u201C") || take(&ahead, "\u201D")) return fail(scanner, "curly quotes; use straight ones");
    return fail(scanner, expected);
}

static bool scan_key(Scanner *scanner)
{
    if (peek(scanner) != '"') return fail_unexpected(scanner, "expected a key in double quotes");
    if (!scan_string(scanner)) return false;
    skip_spaces(scanner);
    return take(scanner, ":") || fail_unexpected(scanner, "expected ':' after the key");
}

static bool scan_value(Scanner *scanner, int depth);

static bool scan_container(Scanner *scanner, int depth)
{
    if (depth > scanner->limits.depth)
        return po_fail(scanner->error, PO_TOO_LARGE, "the JSON is nested more than %d deep", scanner->limits.depth);
    bool is_object = *scanner->at++ == '{';
    const char *closer = is_object ? "}" : "]";
    skip_spaces(scanner);
    if (take(scanner, closer)) return true;
    for (;;) {
        if ((is_object && !scan_key(scanner)) || !scan_value(scanner, depth)) return false;
        if (take(scanner, closer)) return true;
        Scanner comma = *scanner;
        if (!take(scanner, ","))
            return fail_unexpected(scanner, is_object ? "expected ',' or '}'" : "expected ',' or ']'");
        skip_spaces(scanner);
        if (peek(scanner) == *closer) return fail(&comma, "a trailing comma");
    }
}

static bool scan_value(Scanner *scanner, int depth)
{
    if (scanner->values++ == scanner->limits.values)
        return po_fail(scanner->error, PO_TOO_LARGE, "the JSON has over %d values", scanner->limits.values);
    skip_spaces(scanner);
    char first = peek(scanner);
    bool scanned;
    if (first == '{' || first == '[')
        scanned = scan_container(scanner, depth + 1);
    else if (first == '"')
        scanned = scan_string(scanner);
    else if (first == '-' || po_is_digit(first))
        scanned = scan_number(scanner);
    else
        scanned = take(scanner, "true") || take(scanner, "false") || take(scanner, "null") ||
                  fail_unexpected(scanner, "expected a value: an object, array, string, number, true, false or null");
    skip_spaces(scanner);
    return scanned;
}

bool po_json_check_syntax(const char *text, size_t length, po_json_limits limits, po_text *spelled, po_error *error)
{
    Scanner scanner = {
        .start = text, .at = text, .end = text + length, .limits = limits, .spelled = spelled, .error = error};
    skip_spaces(&scanner);
    if (scanner.at == scanner.end) return po_fail(error, PO_BAD_JSON, "the text is empty");
    if (!scan_value(&scanner, 0)) return false;
    return scanner.at == scanner.end || fail_unexpected(&scanner, "more text after the end of the JSON");
}
