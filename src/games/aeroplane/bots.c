#include "games/aeroplane/baseline.h"

static po_move choose_by_heuristic(const po_view *view, const po_settings *settings, po_rng *rng)
{
    return po_aeroplane_heuristic(&((const Race *)view)->board);
}

static po_move choose_steadily(const po_view *view, const po_settings *settings, po_rng *rng)
{
    return po_aeroplane_steady(&((const Race *)view)->board);
}

static const po_bot BOTS[] = {
    {.name = "heuristic", .summary = "Scores each move by rules of thumb", .choose = choose_by_heuristic},
    {.name = "steady", .summary = "Keeps the most progress, less what is in danger", .choose = choose_steadily},
};

const po_bots po_aeroplane_bots = {
    .size = sizeof(po_bots),
    .list = BOTS,
    .count = PO_COUNT(BOTS),
    .easy = "heuristic",
    .medium = "steady",
    .hard = "steady",
};
