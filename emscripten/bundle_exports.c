/* What the build asks the engine module, to pack each game's texts under its name. */
#include "core/json/json.h"
#include "games/builtin.h"
#include "match_exports.h"
#include "playout/engine.h"

/* Each bundle's name and texts, in the order of the build's list; or an error reply, if the engine refuses one. */
EMSCRIPTEN_KEEPALIVE const char *po_web_bundles(void)
{
    po_error error = {0};
    po_engine_free(po_engine_new_with(po_builtin.bundles, po_builtin.count, &error));
    po_writer *out = po_web_answer();
    po_begin_object(out, NULL);
    if (!po_ok(&error)) po_write_error(out, &error);
    po_begin_array(out, "bundles");
    for (int i = 0; po_ok(&error) && i < po_builtin.count; i++) {
        const po_bundle *bundle = po_builtin.bundles[i];
        po_begin_object(out, NULL);
        po_write_string(out, "name", bundle->game->name);
        if (bundle->texts) po_write_string(out, "texts", bundle->texts);
        po_begin_array(out, "reasons");
        for (const po_reason *reason = bundle->game->reasons; reason && reason->code; reason++)
            po_write_string(out, NULL, reason->code);
        po_end_array(out);
        po_end_object(out);
    }
    po_end_array(out);
    po_end_object(out);
    return po_web_answered();
}
