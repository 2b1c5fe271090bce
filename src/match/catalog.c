#include "match/catalog.h"

#include <assert.h>

#include "core/json/json.h"
#include "core/names.h"

const po_game *po_catalog_find(po_catalog catalog, const char *name, po_code code, po_error *error)
{
    const char *names[PO_MAX_GAMES + 1] = {0};
    for (int i = 0; i < catalog.count; i++) names[i] = catalog.bundles[i]->game->name;
    int index = po_find_name(names, name);
    if (index >= 0) return catalog.bundles[index]->game;
    po_fail_unknown(error, code, "game", name, names);
    return NULL;
}

const po_game *po_catalog_read(po_catalog catalog, po_field name)
{
    const char *text = po_field_string(po_required(name), "");
    if (!po_field_ok(name)) return NULL;
    const po_game *game = po_catalog_find(catalog, text, name.code, name.error);
    if (!game) po_field_blame(name);
    return game;
}

const po_bundle *po_catalog_bundle(po_catalog catalog, const po_game *game)
{
    int index = 0;
    while (index < catalog.count - 1 && catalog.bundles[index]->game != game) index++;
    assert(catalog.bundles[index]->game == game);
    return catalog.bundles[index];
}
