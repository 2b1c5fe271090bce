/* The card table: who may see what, and the order in which its parts are drawn. */
#include "games/paodekuai/scene.h"

Sight po_paodekuai_sight(const po_frame *frame)
{
    const po_look *look = &frame->look;
    const Deal *deal = (const Deal *)frame->now.state;
    const Table *table = &deal->table;
    Sight sight = {.frame = frame, .deal = deal, .table = table, .memory = frame->memory};
    sight.near = look->viewer == PO_EVERY_SEAT ? 0 : look->viewer;
    sight.layout = po_paodekuai_layout(look, table->rules.players, sight.near);

    /* One person's picks are not passed on to the next. */
    Grip *grip = &sight.memory->grip;
    if (grip->seat != look->viewer) *grip = (Grip){.seat = look->viewer};

    bool is_shared = look->viewer != PO_EVERY_SEAT && __builtin_popcount(look->people) > 1;
    sight.is_over = table->winner != PO_NOBODY && look->progress >= 1;
    sight.is_playing = po_is_person(frame, look->viewer) && table->winner == PO_NOBODY;
    sight.is_my_turn = sight.is_playing && table->turn == sight.near;
    sight.is_covered = is_shared && !grip->is_uncovered && !sight.is_over;
    return sight;
}

bool po_paodekuai_is_open(const Sight *sight, int seat)
{
    return sight->is_over || sight->frame->look.viewer == PO_EVERY_SEAT || (seat == sight->near && !sight->is_covered);
}

static bool is_lead(const Deal *deal, int index)
{
    for (int back = 1; back < deal->table.rules.players && back <= index; back++)
        if (deal->history[index - back] != PASS) return false;
    return true;
}

int po_paodekuai_shown_move(const Sight *sight, int seat)
{
    const Deal *deal = sight->deal;
    bool has_hints_there = sight->is_my_turn && seat == sight->near && po_paodekuai_shown_candidates(sight);
    if (has_hints_there || (sight->is_over && seat != sight->table->winner)) return -1;
    for (int index = deal->length - 1; index >= 0; index--) {
        if (seat_of_move(deal, index) == seat) return index;
        if (is_lead(deal, index)) break;
    }
    return -1;
}

static void moved(const po_frame *frame)
{
    Memory *memory = frame->memory;
    Grip *grip = &memory->grip;
    const Deal *deal = (const Deal *)frame->now.state;
    memory->motion.clock = 0;
    grip->wish = NO_WISH;
    grip->hints = 0;
    if (seat_of_move(deal, deal->length - 1) != grip->seat) return;
    grip->is_uncovered = false;
    if (frame->now.move == PASS) return;
    grip->picks = 0;
    grip->is_dragging = false;
    if (grip->cursor >= deal->table.left[grip->seat]) grip->cursor = 0;
}

static bool draw(po_canvas *canvas, const po_frame *frame)
{
    Sight sight = po_paodekuai_sight(frame);
    po_scale(canvas, sight.layout.unit, sight.layout.unit);
    po_paodekuai_draw_felt(canvas, &sight.layout, frame->look.is_dark);
    /* At the end, the result takes the counter's place. */
    if (!sight.is_over) po_paodekuai_draw_counter(canvas, &sight);
    po_paodekuai_draw_insight(canvas, &sight);
    bool is_gliding = po_paodekuai_draw_seats(canvas, &sight);
    return is_gliding || (frame->look.idle <= FORCED_PASS_SECONDS && po_paodekuai_must_pass(&sight));
}

const po_scene po_paodekuai_scene = {
    .players = "human,hard,hard",
    .narrow_aspect = 0.59F,
    .wide_aspect = 1.26F,
    .memory_size = sizeof(Memory),
    .pace = po_paodekuai_pace,
    .moved = moved,
    .draw = draw,
    .input = po_paodekuai_input,
    .take_move = po_paodekuai_take_move,
    .hud = po_paodekuai_hud,
};
