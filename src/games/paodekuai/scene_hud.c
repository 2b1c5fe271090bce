/* The table's words and buttons. The phrases are in web/playout/texts/paodekuai.js. */
#include <math.h>

#include "games/paodekuai/notation.h"
#include "games/paodekuai/scene.h"

static po_point in_pixels(const Sight *sight, po_point point)
{
    return (po_point){point.x * sight->layout.unit, point.y * sight->layout.unit};
}

void po_paodekuai_begin_label(const Sight *sight, po_writer *out, const char *text, po_lettering lettering)
{
    lettering.at = in_pixels(sight, lettering.at);
    lettering.size *= sight->layout.unit;
    lettering.width *= sight->layout.unit;
    po_begin_label(out, text, lettering);
}

static void write_cards(po_writer *out, Cards cards)
{
    po_write_string(out, "move", po_paodekuai_move_text(&po_paodekuai_game, cards).text);
}

static void write_hint(const Sight *sight, po_writer *out, int hinted)
{
    const po_candidate *candidate = &sight->frame->insight.candidates[hinted];
    po_begin_phrase(out, "status", isnan(candidate->value) ? "hintPlain" : "hintWorth");
    po_write_int(out, "number", hinted + 1);
    po_write_int(out, "count", po_paodekuai_shown_candidates(sight));
    po_write_number(out, "points", candidate->value, 1);
    write_cards(out, candidate->move);
}

static void write_status(const Sight *sight, po_writer *out)
{
    const Table *table = sight->table;
    int hinted = po_paodekuai_hinted(sight);
    if (po_paodekuai_must_pass(sight)) {
        po_begin_phrase(out, "status", "mustPass");
    } else if (sight->is_covered) {
        po_begin_phrase(out, "status", "handOverTo");
        po_write_int(out, "seat", sight->near);
    } else if (hinted >= 0 && sight->frame->insight.candidates[hinted].move == po_paodekuai_picked_cards(sight)) {
        write_hint(sight, out, hinted);
    } else if (table->to_beat.width) {
        po_begin_phrase(out, "status", "yourFollow");
        po_write_int(out, "seat", seat_of_move(sight->deal, sight->deal->length - 1 - table->passes));
    } else {
        po_begin_phrase(out, "status", table->is_opening ? "yourOpening" : "yourLead");
    }
    po_end_object(out);
}

static void label_seat(const Sight *sight, po_writer *out, int seat)
{
    const Place *place = &sight->layout.places[seat];
    po_rect plate = place->plate;
    po_lettering line = {{plate.x + plate.height + 2, plate.y + 0.31F * plate.height},
                         0.34F * plate.height,
                         plate.width - plate.height - 12,
                         PO_LEFT,
                         CHALK};
    po_paodekuai_begin_label(sight, out, "seatPlayer", line);
    po_write_int(out, "seat", seat);
    po_end_object(out);

    line.at.y = plate.y + 0.71F * plate.height;
    line.size = 0.29F * plate.height;
    line.color = GOLD;
    po_paodekuai_begin_label(sight, out, "seatTotal", line);
    po_write_int(out, "seat", seat);
    po_end_object(out);

    int index = po_paodekuai_shown_move(sight, seat);
    if (index < 0 || sight->deal->history[index] != PASS) return;
    po_rect area = place->play.area;
    po_paodekuai_begin_label(sight, out, "pass", (po_lettering){po_middle_of(area), 15, area.width, PO_CENTER, CHALK});
    po_end_object(out);
}

static void write_controls(const Sight *sight, po_writer *out)
{
    bool has_picks = sight->memory->grip.picks != 0;
    po_write_point(out, "controlsAt", in_pixels(sight, po_middle_of(sight->layout.controls)));
    po_begin_array(out, "controls");
    if (!sight->is_covered) {
        po_write_button(out, "pass", false, sight->is_my_turn && sight->table->to_beat.width);
        po_write_button(out, "clear", false, has_picks);
        po_write_button(out, "play", true, sight->is_my_turn && has_picks);
    } else if (sight->is_my_turn) {
        po_write_button(out, "show", true, true);
    }
    po_end_array(out);
}

static void describe_cards(po_writer *out, const char *text, int seat, Cards cards)
{
    po_begin_phrase(out, NULL, text);
    po_write_int(out, "seat", seat);
    write_cards(out, cards);
    po_end_object(out);
}

static void describe_seat(const Sight *sight, po_writer *out, int seat)
{
    const Table *table = sight->table;
    if (table->left[seat] && po_paodekuai_is_open(sight, seat)) {
        describe_cards(out, sight->is_playing ? "yourHand" : "seatHand", seat, table->hands[seat]);
        return;
    }
    po_begin_phrase(out, NULL, "seatCount");
    po_write_int(out, "seat", seat);
    po_write_int(out, "count", table->left[seat]);
    po_end_object(out);
}

static void write_description(const Sight *sight, po_writer *out)
{
    const Grip *grip = &sight->memory->grip;
    const Table *table = sight->table;
    po_begin_array(out, "description");
    for (int seat = 0; seat < table->rules.players; seat++) describe_seat(sight, out, seat);
    if (table->red_ten != PO_NOBODY) describe_cards(out, "redTenHolder", table->red_ten, card_of(TEN));
    if (sight->is_playing && !sight->is_covered) {
        describe_cards(out, grip->picks ? "picked" : "nonePicked", sight->near, po_paodekuai_picked_cards(sight));
        Cards pointed = card_of(rank_at(table->hands[sight->near], grip->cursor));
        if (grip->shows_cursor) describe_cards(out, "cursor", sight->near, pointed);
    }
    po_end_array(out);
}

void po_paodekuai_hud(const po_frame *frame, po_writer *out)
{
    Sight sight = po_paodekuai_sight(frame);
    if (sight.is_my_turn) write_status(&sight, out);
    if (sight.is_playing) write_controls(&sight, out);
    po_begin_array(out, "labels");
    for (int seat = 0; seat < sight.table->rules.players; seat++) label_seat(&sight, out, seat);
    po_paodekuai_label_insight(&sight, out);
    po_end_array(out);
    write_description(&sight, out);
    if (!sight.is_over) return;
    po_begin_object(out, "next");
    po_write_int(out, "leader", sight.table->winner);
    po_end_object(out);
}
