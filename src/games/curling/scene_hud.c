/* The sheet's words. The phrases are in web/playout/texts/curling.js. */
#include <stdio.h>
#include <stdlib.h>

#include "games/curling/notation.h"
#include "games/curling/scene.h"

/* As text, so that trailing zeros stay and the line does not jitter. */
static void write_fixed(po_writer *out, const char *key, double value, int decimals)
{
    char text[32];
    snprintf(text, sizeof text, "%.*f", decimals, value);
    po_write_string(out, key, text);
}

static void write_side(po_writer *out, const char *key, double x)
{
    const double least_shown = 0.005;
    po_begin_phrase(out, key, fabs(x) < least_shown ? "onCentre" : x < 0 ? "toLeft" : "toRight");
    write_fixed(out, "metres", fabs(x), 2);
    po_end_object(out);
}

/* The placeholders of the phrase "call". */
static void write_call(const Curve *curve, const Sheet *sheet, Throw throw, po_writer *out)
{
    Course course = course_of_throw(curve, throw);
    po_write_phrase(out, "name", po_curling_shot_name(curve, sheet, throw));
    po_write_phrase(out, "turn", turn_phrase(throw.turn));
    write_side(out, "broom", broom_of(throw).x);
    po_begin_phrase(out, "weight", course.rest.y > HOG_LINE ? "hogToHog" : "tooLight");
    write_fixed(out, "seconds",
                po_curling_seconds_left_at(curve, &course, NEAR_HOG_LINE) -
                    po_curling_seconds_left_at(curve, &course, HOG_LINE),
                1);
    po_end_object(out);
}

void po_curling_call(const po_frame *frame, const po_state *state, po_move move, po_writer *out)
{
    po_begin_phrase(out, NULL, "call");
    write_call(po_curling_curve(frame), (const Sheet *)state, throw_of(move), out);
    Idea idea = po_curling_idea(po_curling_curve(frame), (const Sheet *)state, throw_of(move));
    po_begin_object(out, "idea");
    po_write_phrase(out, "name", idea.name);
    po_write_int(out, "turn", idea.turn);
    po_write_int(out, "struck", idea.struck);
    po_write_int(out, "side", idea.side);
    po_end_object(out);
    po_end_object(out);
}

static void write_count(po_writer *out, const char *key, int points, bool is_final)
{
    po_begin_phrase(out, key, is_final ? (points ? "scores" : "blankEnd") : (points ? "lies" : "houseEmpty"));
    po_write_int(out, "seat", points < 0);
    po_write_int(out, "points", abs(points));
    po_end_object(out);
}

static const char *ruling_phrase(Ruling ruling)
{
    return ruling == HOGGED ? "hogged" : ruling == GUARD_ZONE ? "guardZone" : "noTick";
}

static void write_forecast(const Sight *sight, const char *key, po_writer *out)
{
    Throw throw = sight->memory->aim.throw;
    Forecast forecast = po_curling_forecast(sight->curve, sight->sheet, throw);
    if (forecast.ruling != STANDS) {
        po_write_phrase(out, key, ruling_phrase(forecast.ruling));
        return;
    }
    const po_candidate *advised = sight->advice.is_chance ? po_curling_advised(&sight->advice, throw) : NULL;
    bool has_odds = advised && !isnan(advised->value);
    double chance = has_odds ? advised->value : po_curling_scatter(sight->curve, sight->sheet, throw).success;
    po_begin_phrase(out, key, has_odds ? "advised" : "forecast");
    write_count(out, "count", forecast.count, sight->sheet->thrown == STONES - 1);
    po_write_int(out, "percent", po_percent(chance));
    po_end_object(out);
}

static bool shows_ruling(const Sight *sight)
{
    return sight->still.is_at_rest && !sight->is_counting && sight->memory->film.ruling != STANDS;
}

/* The caption's first part: the shot in hand. */
static void write_shot(const Sight *sight, const char *key, po_writer *out)
{
    const po_moment *now = &sight->frame->now;
    if (sight->is_drafting || !(sight->is_moving || sight->is_aiming || sight->advice.count)) {
        po_write_phrase(out, key, sight->is_drafting ? "dragToPlace" : "nothing");
        return;
    }
    Throw throw = sight->is_aiming ? sight->memory->aim.throw
                                   : throw_of(sight->is_moving ? now->move : sight->advice.shots[0].move);
    po_begin_phrase(out, key, "call");
    write_call(sight->curve, sight->is_moving ? (const Sheet *)now->before : sight->sheet, throw, out);
    po_end_object(out);
}

/* Its second part: what will come of that, or has. */
static void write_result(const Sight *sight, const char *key, po_writer *out)
{
    const char *refusal = sight->memory->draft.refusal;
    if (sight->is_drafting && refusal)
        po_write_phrase(out, key, refusal);
    else if (sight->is_aiming)
        write_forecast(sight, key, out);
    else if (shows_ruling(sight))
        po_write_phrase(out, key, ruling_phrase(sight->memory->film.ruling));
    else if (sight->is_moving && !sight->still.is_judged)
        po_write_phrase(out, key, "nothing");
    else
        write_count(out, key, po_curling_count(sight->shown), sight->is_counting);
}

static void write_labels(const Sight *sight, po_writer *out)
{
    const float margin = 10, roomy_name = 80, two_lines = 40;
    po_begin_array(out, "labels");
    for (int team = 0; team < TEAMS; team++) {
        po_lettering place = po_curling_name_place(sight, team);
        po_begin_label(out, place.width > roomy_name ? "seatPlayer" : "playerOnly", place);
        po_write_int(out, "seat", team);
        po_end_object(out);
    }
    po_rect box = sight->layout.caption;
    float y = po_middle_of(box).y, room = box.width - 2 * margin;
    bool is_warning = sight->is_drafting ? sight->memory->draft.refusal != NULL : shows_ruling(sight);
    po_lettering shot = {{margin, y}, 13, room / 2, PO_LEFT, sight->theme->ink};
    po_lettering result = {{margin + room, y}, 13, room / 2, PO_RIGHT, sight->theme->faint_ink};
    if (box.height > two_lines) {
        shot = (po_lettering){{box.width / 2, y - 9}, 11, room + margin, PO_CENTER, shot.color};
        result = (po_lettering){{box.width / 2, y + 9}, 11, room + margin, PO_CENTER, result.color};
    }
    if (is_warning) result.color = sight->theme->warning;
    po_begin_label(out, "only", shot);
    write_shot(sight, "phrase", out);
    po_end_object(out);
    po_begin_label(out, "only", result);
    write_result(sight, "phrase", out);
    po_end_object(out);
    po_end_array(out);
}

static void write_status(const Sight *sight, po_writer *out)
{
    if (sight->is_drafting) {
        po_write_phrase(out, "status", "settingUp");
    } else if (sight->is_counting) {
        write_count(out, "status", po_curling_count(sight->shown), true);
    } else if (sight->is_moving || sight->is_aiming) {
        const Sheet *sheet = sight->is_moving ? (const Sheet *)sight->frame->now.before : sight->sheet;
        bool is_alone = __builtin_popcount(sight->frame->look.people) == 1;
        po_begin_phrase(out, "status", sight->is_moving ? "throwing" : is_alone ? "yourThrow" : "seatsThrow");
        po_write_int(out, "seat", thrower(sheet));
        po_write_int(out, "stone", sheet->thrown / TEAMS + 1);
        po_end_object(out);
    }
}

static void describe_stone(const Sight *sight, int stone, po_writer *out)
{
    Point at = sight->shown->stones[stone];
    bool is_selected = sight->is_drafting && sight->memory->draft.selected == stone;
    po_begin_phrase(out, NULL, is_selected ? "selectedStone" : "stone");
    po_write_int(out, "seat", sight->shown->teams[stone]);
    write_side(out, "side", at.x);
    po_begin_phrase(out, "depth", at.y > TEE_LINE ? "behindTee" : "shortOfTee");
    write_fixed(out, "metres", fabs(at.y - TEE_LINE), 2);
    po_end_object(out);
    po_end_object(out);
}

/* Lines keep their places, as a screen reader reads out each one that changes. */
static void write_description(const Sight *sight, po_writer *out)
{
    const Sheet *sheet = sight->shown;
    po_begin_array(out, "description");
    po_begin_phrase(out, NULL, "scoreboard");
    po_write_int(out, "end", sheet->end);
    po_write_int(out, "red", sheet->score[0]);
    po_write_int(out, "yellow", sheet->score[1]);
    po_write_int(out, "seat", sheet->hammer);
    po_end_object(out);
    if (sight->is_aiming)
        write_shot(sight, NULL, out);
    else
        po_write_phrase(out, NULL, "nothing");
    write_result(sight, NULL, out);
    for (int i = 0; i < sheet->count; i++) describe_stone(sight, i, out);
    po_end_array(out);
}

static void write_draft(const Sheet *sheet, po_writer *out)
{
    po_begin_object(out, "draft");
    po_begin_object(out, "rules");
    po_write_int(out, "ends", sheet->rules.ends);
    po_end_object(out);
    po_begin_object(out, "setup");
    po_curling_write_position((const po_view *)sheet, out);
    po_end_object(out);
    po_end_object(out);
}

void po_curling_hud(const po_frame *frame, po_writer *out)
{
    Sight sight = po_curling_sight(frame);
    po_rect ice = sight.layout.ice;
    write_status(&sight, out);
    write_labels(&sight, out);
    write_description(&sight, out);
    if (frame->look.people) po_curling_write_panel(&sight, out);
    if (sight.is_drafting) write_draft(sight.shown, out);
    /* Clear of the scoreboard, the house and the buttons. */
    po_write_number(out, "resultTop", sight.layout.is_wide ? ice.y + 6 : ice.y + 0.6F * ice.height, 0);
}
