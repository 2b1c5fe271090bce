/* The games that can be named in a request or a replay. */
#ifndef PO_MATCH_CATALOG_H
#define PO_MATCH_CATALOG_H

#include "playout/game.h"

enum { PO_MAX_GAMES = 64 };

typedef struct po_catalog {
    const po_game *const *games;
    int count;
} po_catalog;

/* The game's index, or -1 with `code` in the error. */
int po_catalog_find(po_catalog catalog, const char *name, po_code code, po_error *error);
/* The game that a required field names, or NULL. */
const po_game *po_catalog_read(po_catalog catalog, po_field name);

#endif
