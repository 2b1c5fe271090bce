/* The part of playout/letters.h that games do not need. */
#ifndef PO_CORE_LETTERS_H
#define PO_CORE_LETTERS_H

#include "playout/letters.h"

/* Whether the well-formed character that starts here is a control code (C0, DEL or C1). */
static inline bool po_is_control_code(const char *at)
{
    unsigned char first = (unsigned char)at[0];
    return first < 0x20 || first == 0x7F || (first == 0xC2 && (unsigned char)at[1] < 0xA0);
}

#endif
