/* What the parts of the Aeroplane Chess scene share. */
#ifndef PO_GAMES_AEROPLANE_SCENE_H
#define PO_GAMES_AEROPLANE_SCENE_H

#include "draw/hud.h"
#include "games/aeroplane/scene_art.h"
#include "games/aeroplane/scene_layout.h"

typedef struct Memory {
    int cursor; /* a plane */
    bool shows_cursor;
    bool has_wish;
    po_move wish;
    bool waits_when_forced; /* the person has switched automatic moves off */
} Memory;

/* What the roll offers one plane. */
typedef struct Prospect {
    bool can_move, captures;
    bool is_favoured; /* by the search */
    bool is_twin;     /* an earlier plane on the same place has the same move */
    int from, to;
    double risk_here, risk_there;
    double win_chance; /* NaN unless a search has given it */
} Prospect;

/* One frame, worked out. */
typedef struct Sight {
    const po_frame *frame;
    Memory *memory;
    const Theme *theme;
    Layout layout;
    const Board *board;
    const Race *shown;          /* the state whose roll is on the table: the last one, until the next die has landed */
    int near;                   /* the seat whose planes have the cards */
    bool is_choosing;           /* a person can move now */
    bool is_advised;            /* a search's candidates are shown */
    Prospect prospects[PLANES]; /* of the seat that rolled, if either of those is so */
} Sight;

Sight po_aeroplane_sight(const po_frame *frame);

/* scene_motion.c */
enum { MAX_WAYPOINTS = FACES + 3 };

/* A plane's way over the board, from where it stands, with the second at which it reaches each point. */
typedef struct Way {
    po_point points[MAX_WAYPOINTS];
    float seconds[MAX_WAYPOINTS];
    int count;
    int hops; /* the legs that the die counts out; jumps and flights follow */
} Way;

Way po_aeroplane_way(const Board *board, int plane);
float po_aeroplane_pace(const po_frame *frame);
/* Where a plane stands, clear of any others on its cell. */
Pose po_aeroplane_resting_pose(const Board *board, int seat, int plane);
void po_aeroplane_draw_planes(po_canvas *canvas, const Sight *sight);
void po_aeroplane_draw_roll(po_canvas *canvas, const Sight *sight);

/* scene_marks.c */
void po_aeroplane_draw_marks_below(po_canvas *canvas, const Sight *sight);
void po_aeroplane_draw_marks_above(po_canvas *canvas, const Sight *sight);

/* scene_panel.c */
void po_aeroplane_draw_panel(po_canvas *canvas, const Sight *sight);

/* scene_input.c */
bool po_aeroplane_input(const po_frame *frame, const po_event *event);
bool po_aeroplane_take_move(const po_frame *frame, po_move *move);
/* Whether every legal move comes to the same thing. */
bool po_aeroplane_is_forced(const Board *board);
bool po_aeroplane_plays_itself(const Sight *sight);

/* scene_hud.c */
void po_aeroplane_hud(const po_frame *frame, po_writer *out);

static inline const Board *board_in(const po_state *state)
{
    return &((const Race *)state)->board;
}

static inline int place_of(const Board *board, int seat, int plane)
{
    return (int)board->planes[seat][plane];
}

static inline bool is_sent_back(const Board *before, const Board *after, int seat, int plane)
{
    return place_of(before, seat, plane) != HANGAR && place_of(after, seat, plane) == HANGAR;
}

static inline int count_sent_back(const Board *before, const Board *after)
{
    int count = 0;
    for (int seat = 0; seat < before->rules.players; seat++)
        for (int plane = 0; plane < PLANES; plane++) count += is_sent_back(before, after, seat, plane);
    return count;
}

#endif
