/* What the parts of the curling scene share. A Point is on the sheet, in metres; a po_point is in CSS pixels. */
#ifndef PO_GAMES_CURLING_SCENE_H
#define PO_GAMES_CURLING_SCENE_H

#include "draw/hud.h"
#include "draw/scene.h"
#include "games/curling/scene_aim.h"
#include "games/curling/scene_art.h"
#include "games/curling/scene_film.h"
#include "games/curling/scene_setup.h"

typedef struct Memory {
    bool has_curve, has_aim;
    Curve curve;
    Aim aim;
    bool wants_to_throw;
    bool is_dragging, is_fine; /* a drag that began on the target moves it more slowly than the pointer */
    Point pressed, grabbed;    /* where the pointer and the target were as the drag began */
    Draft draft;
    Film film;
} Memory;

/* What one frame shows. */
typedef struct Sight {
    const po_frame *frame;
    Memory *memory;
    const Curve *curve;
    const Theme *theme;
    Layout layout;
    const Sheet *sheet; /* the match's own */
    const Sheet *shown; /* what the scoreboard tells of: that, or the sheet during the last throw, or the draft */
    Still still;        /* of the last throw, while `is_moving` */
    bool is_moving, is_counting, is_aiming, is_drafting;
    Advice advice;
} Sight;

const Curve *po_curling_curve(const po_frame *frame);
Sight po_curling_sight(const po_frame *frame);

void po_curling_draw_marks_below(po_canvas *canvas, const Sight *sight);
void po_curling_draw_marks_above(po_canvas *canvas, const Sight *sight);
void po_curling_draw_scoreboard(po_canvas *canvas, const Sight *sight);
/* Where the scoreboard leaves room for a team's name. */
po_lettering po_curling_name_place(const Sight *sight, int team);

bool po_curling_input(const po_frame *frame, const po_event *event);
bool po_curling_take_move(const po_frame *frame, po_move *move);

void po_curling_hud(const po_frame *frame, po_writer *out);
void po_curling_call(const po_frame *frame, const po_state *state, po_move move, po_writer *out);
void po_curling_write_panel(const Sight *sight, po_writer *out);

static inline const char *turn_phrase(int turn)
{
    return turn == CLOCKWISE ? "inTurn" : turn == COUNTER_CLOCKWISE ? "outTurn" : "noTurn";
}

#endif
