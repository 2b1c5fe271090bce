/*
 * Stand-ins for the large parts of the C library, above all its 128-bit floating point, a tenth of the download.
 * The engine reads and writes its numbers itself, so that they come out the same everywhere.
 */
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's --wrap picks these names. */
int vsniprintf(char *text, size_t size, const char *format, va_list arguments);

/* It has no %f, %e or %g. A test looks for them among the library's strings. */
int __wrap_vsnprintf(char *text, size_t size, const char *format, va_list arguments)
{
    return vsniprintf(text, size, format, arguments);
}

/* For %lc and %ls, which the engine has no use for. */
int __wrap_wctomb(char *bytes, wchar_t letter)
{
    return -1;
}

/* The engine looks only for a few letters, for which the two-way algorithm is not worth its size. */
char *__wrap_strstr(const char *text, const char *part)
{
    for (size_t length = strlen(part); strncmp(text, part, length) != 0; text++)
        if (!*text) return NULL;
    return (char *)text;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
