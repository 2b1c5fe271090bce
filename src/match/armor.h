/* Bytes as text that survives a chat: "#r=", then base64url with a checksum. */
#ifndef PO_MATCH_ARMOR_H
#define PO_MATCH_ARMOR_H

#include "playout/error.h"
#include "playout/text.h"

/* Pads `bytes` on the way. */
void po_armor(po_text *bytes, po_text *link);

/* Finds the link in a text, and gives its bytes. Records bad_replay if there is none, or it is cut or damaged. */
bool po_unarmor(const char *text, po_text *bytes, po_error *error);

#endif
