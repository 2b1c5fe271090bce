/*
 * Stand-ins that keep the C library's 128-bit floating point, a tenth of the download, out of the engine module.
 * The engine reads and writes its numbers itself, so that they come out the same everywhere.
 */
#include <stdarg.h>

#include "playout/text.h"

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's --wrap picks these names. */
int vsniprintf(char *text, size_t size, const char *format, va_list arguments);

/* It has no %f, %e or %g, and a test keeps them out of the engine's sources. */
int __wrap_vsnprintf(char *text, size_t size, const char *format, va_list arguments)
{
    return vsniprintf(text, size, format, arguments);
}

double __wrap_strtod(const char *text, const char **end)
{
    double number = 0;
    po_parse_decimal(&text, &number);
    if (end) *end = text;
    return number;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
