#include "protocol/seeds.h"

#include <stdio.h>
#include <sys/random.h>

#include "match/replay/replay.h"

po_label po_draw_seed(po_error *error)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz234567";
    uint8_t bytes[26] = {0};
    po_label seed = {""};
    if (getentropy(bytes, sizeof bytes) != 0)
        po_fail(error, PO_BAD_REQUEST, "seed: give one, as this system can't draw one");
    for (size_t i = 0; i < sizeof bytes; i++) seed.text[i] = letters[bytes[i] % (sizeof letters - 1)];
    return seed;
}

po_label po_fresh_seed(const po_engine *engine, po_error *error)
{
    if (!engine->starting.fresh_seed) return po_draw_seed(error);
    po_label seed;
    snprintf(seed.text, sizeof seed.text, "%s", engine->starting.fresh_seed);
    return seed;
}

po_label po_take_seed(po_engine *engine, po_field request)
{
    po_remarks *remarks = &engine->starting.remarks;
    bool is_fixed =
        po_has_seed(request) || engine->starting.is_spread || po_field_present(po_member(request, "checkpoint"));
    if (!remarks->names_seed)
        remarks->seed = is_fixed ? po_read_seed(po_member(request, "seed")) : po_fresh_seed(engine, request.error);
    remarks->names_seed = true;
    return remarks->seed;
}
