/*
 * One request's work, dealt out among engines that have no memory in common, as a browser's workers don't. Each does
 * every count-th piece, and tells the first of what it has found. They are all one build, so plain bytes will do.
 */
#ifndef PO_CORE_SHARE_H
#define PO_CORE_SHARE_H

#include "playout/text.h"

/* Zeroed, it is all of the work. */
typedef struct po_share {
    int index, count;
} po_share;

static inline bool po_share_has(po_share share, int piece)
{
    return share.count == 0 || piece % share.count == share.index;
}

/* Adds bytes to a message, as text. */
void po_share_put(po_text *message, const void *bytes, size_t count);
/* Takes them out again, and moves the cursor on. False at the end of the message. */
bool po_share_get(const char **cursor, void *bytes, size_t count);

#endif
