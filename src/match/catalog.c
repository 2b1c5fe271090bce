#include "match/catalog.h"

#include "core/json.h"
#include "core/names.h"

int po_catalog_find(po_catalog catalog, const char *name, po_code code, po_error *error)
{
    const char *names[PO_MAX_GAMES + 1] = {0};
    for (int i = 0; i < catalog.count; i++) names[i] = catalog.games[i]->name;
    int index = po_find_name(names, name);
    if (index < 0) po_fail_unknown(error, code, "game", name, names);
    return index;
}

const po_game *po_catalog_read(po_catalog catalog, po_field name)
{
    const char *text = po_field_string(po_required(name), "");
    if (!po_field_ok(name)) return NULL;
    int index = po_catalog_find(catalog, text, name.code, name.error);
    if (index >= 0) return catalog.games[index];
    po_field_blame(name);
    return NULL;
}
