/* The board's words and controls. The phrases are in web/playout/texts/aeroplane.js. */
#include "games/aeroplane/odds.h"
#include "games/aeroplane/scene.h"

static po_point in_pixels(const Layout *layout, po_point point)
{
    return shifted(layout->origin, point.x * layout->unit, point.y * layout->unit);
}

static void begin_label(const Sight *sight, po_writer *out, const char *text, po_lettering lettering)
{
    lettering.at = in_pixels(&sight->layout, lettering.at);
    lettering.size *= sight->layout.unit;
    lettering.width *= sight->layout.unit;
    po_begin_label(out, text, lettering);
}

static void label_chance(const Sight *sight, po_writer *out, const char *text, po_point at, double chance)
{
    begin_label(sight, out, text, (po_lettering){at, 12, 176, PO_CENTER, sight->theme->ink});
    po_write_int(out, "percent", po_percent(chance));
    po_end_object(out);
}

static void write_labels(const Sight *sight, po_writer *out)
{
    static const char *const headings[FACTS] = {"factPlane", "factPlace", "factRisk", "factWin"};
    const Layout *layout = &sight->layout;
    const Board *board = &sight->shown->board;
    po_begin_array(out, "labels");
    for (int seat = 0; seat < board->rules.players; seat++) {
        po_rect box = po_aeroplane_tally_box(layout, seat, board->rules.players);
        bool is_roomy = box.width > 100;
        begin_label(sight, out, is_roomy ? "seatPlayer" : "playerOnly",
                    (po_lettering){{box.x + 19, box.y + 12}, 11.5F, box.width - 21, PO_LEFT, sight->theme->ink});
        po_write_int(out, "seat", seat);
        po_end_object(out);
    }
    for (int fact = 0; fact < FACTS; fact++) {
        po_point at = po_aeroplane_heading_middle(layout, (Fact)fact);
        begin_label(sight, out, headings[fact], (po_lettering){at, 10.5F, 46, PO_CENTER, sight->theme->faint_ink});
        po_end_object(out);
    }
    if (board->winner == PO_NOBODY) {
        label_chance(sight, out, "launchChance", layout->chances[0], po_aeroplane_launch_chance(board, sight->near));
        label_chance(sight, out, "finishChance", layout->chances[1], po_aeroplane_finish_chance(board, sight->near));
    }
    po_end_array(out);
}

static void begin_roll(po_writer *out, const char *key, const char *text, const Board *board)
{
    po_begin_phrase(out, key, text);
    po_write_int(out, "seat", board->turn);
    po_write_int(out, "roll", board->roll);
}

static const char *status_of(const Sight *sight)
{
    const Board *board = &sight->shown->board;
    if (is_third_six(board) && board->rules.third_six_returns) return "thirdSix";
    if (!movable_planes(board)) return "cannotMove";
    if (!sight->is_choosing || po_aeroplane_plays_itself(sight)) return "rolled";
    return __builtin_popcount(sight->frame->look.people) > 1 ? "seatChooses" : "youChoose";
}

static void write_controls(const Sight *sight, po_writer *out)
{
    /* Buttons don't shrink with the board, so on a small one they move in from its edge. */
    const float half_row = 122, half_toggle = 76;
    bool offers_pass = sight->is_choosing && sight->memory->waits_when_forced && !movable_planes(sight->board);
    po_point at = in_pixels(&sight->layout, sight->layout.controls);
    at.x = fminf(at.x, sight->frame->look.width - (offers_pass ? half_row : half_toggle));
    po_write_point(out, "controlsAt", at);
    po_begin_array(out, "controls");
    po_write_toggle(out, "auto", !sight->memory->waits_when_forced);
    if (offers_pass) po_write_button(out, "pass", true, true);
    po_end_array(out);
}

static const char *deed_of(const Board *before, int plane)
{
    int from = place_of(before, before->turn, plane);
    Route route = route_of(&before->rules, from, before->roll);
    if (from == HANGAR) return "launched";
    if (destination(route) == GOAL) return "finished";
    if (from + before->roll > GOAL) return "bounced";
    return route.flies ? "flew" : route.count > 1 ? "jumped" : "advanced";
}

static void describe_last_move(const po_moment *now, po_writer *out)
{
    const Board *before = board_in(now->before), *after = board_in(now->state);
    if (now->move == PASS) {
        begin_roll(out, NULL, count_sent_back(before, after) ? "thirdSix" : "cannotMove", before);
    } else {
        begin_roll(out, NULL, deed_of(before, (int)now->move), before);
        po_write_int(out, "plane", (int)now->move + 1);
        po_write_int(out, "to", place_of(after, before->turn, (int)now->move));
    }
    po_end_object(out);
    for (int index = 0; index < before->rules.players * PLANES; index++) {
        if (!is_sent_back(before, after, index / PLANES, index % PLANES)) continue;
        po_begin_phrase(out, NULL, "sentBack");
        po_write_int(out, "seat", index / PLANES);
        po_write_int(out, "plane", index % PLANES + 1);
        po_end_object(out);
    }
}

static void describe_prospect(const Prospect *prospect, int plane, po_writer *out)
{
    po_begin_phrase(out, NULL, prospect->from == HANGAR ? "mayLaunch" : prospect->captures ? "mayCapture" : "mayMove");
    po_write_int(out, "plane", plane + 1);
    po_write_int(out, "from", prospect->from);
    po_write_int(out, "to", prospect->to);
    po_write_int(out, "here", po_percent(prospect->risk_here));
    po_write_int(out, "there", po_percent(prospect->risk_there));
    po_end_object(out);
}

static void write_description(const Sight *sight, po_writer *out)
{
    const Board *board = sight->board;
    po_begin_array(out, "description");
    for (int seat = 0; seat < board->rules.players; seat++) {
        po_begin_phrase(out, NULL, "fleet");
        po_write_int(out, "seat", seat);
        po_write_int(out, "waiting", planes_at(board, seat, HANGAR));
        po_write_int(out, "home", planes_at(board, seat, GOAL));
        po_end_object(out);
    }
    if (sight->frame->now.before) describe_last_move(&sight->frame->now, out);
    if (sight->is_choosing && !po_aeroplane_plays_itself(sight)) {
        begin_roll(out, NULL, status_of(sight), board);
        po_end_object(out);
        for (int plane = 0; plane < PLANES; plane++)
            if (sight->prospects[plane].can_move) describe_prospect(&sight->prospects[plane], plane, out);
    }
    if (sight->is_choosing && sight->memory->shows_cursor) {
        po_begin_phrase(out, NULL, "cursor");
        po_write_int(out, "plane", sight->memory->cursor + 1);
        po_end_object(out);
    }
    po_end_array(out);
}

void po_aeroplane_hud(const po_frame *frame, po_writer *out)
{
    Sight sight = po_aeroplane_sight(frame);
    if (sight.board->winner == PO_NOBODY) {
        begin_roll(out, "status", status_of(&sight), &sight.shown->board);
        po_end_object(out);
        po_write_bool(out, "isForced", po_aeroplane_is_forced(sight.board));
        if (frame->look.people) write_controls(&sight, out);
    }
    write_labels(&sight, out);
    write_description(&sight, out);
}
