/* Letters, without <ctype.h>, whose answers follow the locale. */
#ifndef PLAYOUT_LETTERS_H
#define PLAYOUT_LETTERS_H

#include "playout/base.h"

static inline bool po_is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static inline bool po_is_space(char letter)
{
    return letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r';
}

static inline char po_lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static inline const char *po_skip_spaces(const char *text)
{
    while (po_is_space(*text)) text++;
    return text;
}

/* Whether `text` is this lower-case word, in any case and with any spaces around it. */
PO_API bool po_is_word(const char *text, const char *word);

/* The length of the well-formed UTF-8 character that starts here, or 0. */
PO_API int po_utf8_length(const char *at, const char *end);

#endif
