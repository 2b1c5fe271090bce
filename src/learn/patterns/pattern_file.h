/* A pattern net's part of a weights file. docs/training.md gives the format. */
#ifndef PO_LEARN_PATTERNS_PATTERN_FILE_H
#define PO_LEARN_PATTERNS_PATTERN_FILE_H

#include "core/bytes.h"
#include "learn/patterns/pattern_net.h"

void po_put_pattern_net(po_text *bytes, const po_pattern_net *net);
/* Fills in a zeroed net. False if the bytes make no sense. */
bool po_get_pattern_net(po_reader *bytes, po_pattern_net *net, int players);

#endif
