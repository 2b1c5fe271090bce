/*
 * A scene: how a game is drawn, and how a person's input becomes a move. It is given views, never states, so it can't
 * show what the people at the screen may not know. docs/guides/scene.md writes one, and says when each hook is called.
 */
#ifndef PLAYOUT_SCENE_H
#define PLAYOUT_SCENE_H

#include <math.h>

#include "playout/algorithm.h"
#include "playout/bundle.h"
#include "playout/shapes.h"

enum { PO_EVERY_SEAT = -1 };

/* Where a match stands, and the move that took it there. */
typedef struct po_moment {
    const po_view *view;   /* the viewer's; seat 0's for PO_EVERY_SEAT */
    const po_view *before; /* the same seat's, a move ago; NULL after a jump, when there is no move to show */
    /* By seat. With hidden hands it is NULL, except for the viewer and the people at this screen. */
    const po_view *views[PO_MAX_PLAYERS];
    int turn; /* or PO_OVER */
    po_move move;
    int ply;
} po_moment;

/* What a search made of a position, as the worker reported it. */
typedef struct po_analysis {
    const po_view *view; /* the viewer's, of that position; NULL if there is nothing to show */
    int ply;
    po_candidate *candidates; /* the chosen move first */
    int count;
    bool is_chance; /* the values are chances to win, which a bot may give even in a game of points */
    po_snapshot snapshot;
} po_analysis;

/* How things are to be shown just now. The page sets this before each call. */
typedef struct po_look {
    float width, height; /* in CSS pixels */
    float pixel_ratio;
    float progress;  /* of the last move's animation, from 0 to 1 */
    float idle;      /* seconds since that reached 1 */
    int viewer;      /* whose hidden things may be shown, or PO_EVERY_SEAT */
    uint32_t people; /* a bit for each seat that a person plays */
    bool is_dark;
    bool is_calm;   /* the person has asked for less motion */
    bool has_focus; /* from the keyboard */
} po_look;

typedef struct po_frame {
    po_moment now;
    po_moment ghost; /* a rival on the same course; its view is NULL if there is none */
    po_analysis analysis;
    po_look look;
    void *memory; /* the scene's own; zeroed at first and after each jump */
} po_frame;

typedef enum po_event_kind { PO_PRESS, PO_DRAG, PO_RELEASE, PO_HOVER, PO_LEAVE, PO_KEY, PO_CONTROL } po_event_kind;

typedef struct po_event {
    po_event_kind kind;
    po_point at;
    const char *name; /* a key as browsers name it, such as "ArrowLeft", or a control's id */
    float value;      /* of a control: 1 or 0 for a toggle, or a field's number */
} po_event;

struct po_scene {
    bool is_real_time;
    bool takes_swipes;                /* a finger that moves up or down is for the game, and does not scroll the page */
    const char *players;              /* who plays when the game is simply opened, such as "human,hard" */
    const char *rules;                /* optional: JSON of the house rules that it then has */
    float narrow_aspect, wide_aspect; /* the best width / height on a phone, and elsewhere */
    float dwell_seconds;              /* how long a bot's choice is shown before it is played; 0 means the usual time */
    size_t memory_size;

    /* How many seconds the last move takes to show. */
    float (*pace)(const po_frame *frame);
    /* Optional. Called once after each move, before it is shown. */
    void (*moved)(const po_frame *frame);
    /* True if the picture would change with time alone. */
    bool (*draw)(po_canvas *canvas, const po_frame *frame);
    /* True if the event meant something, so the browser should not act on it too. */
    bool (*input)(const po_frame *frame, const po_event *event);
    /* On a person's turn: gives their move, if they have made one. The referee will check it. */
    bool (*take_move)(const po_frame *frame, po_move *move);
    /* Optional. Writes the members that the page turns into words and controls; see hud.h. */
    void (*hud)(const po_frame *frame, po_writer *out);
    /* Optional. Writes a phrase for a move from `view`, where the move's text alone says too little.
       Of moves whose phrases have the same member "idea", the page lists only the best. */
    void (*call)(const po_frame *frame, const po_view *view, po_move move, po_writer *out);
    /* Optional. Writes the last move's sounds with po_write_sound. Without it, each move of a turn-based game clicks.
     */
    void (*sounds)(const po_frame *frame, po_writer *out);
    /* Optional. Makes a view that was read from this seat's position whole, with what the game's `write_extras` wrote.
     */
    void (*read_extras)(po_view *view, int seat, po_field extras);
};

static inline bool po_is_person(const po_frame *frame, int seat)
{
    return seat >= 0 && frame->look.people >> seat & 1;
}

static inline int po_percent(double chance)
{
    return (int)lround(100 * chance);
}

/* Which of these keys the event is, or -1. The list ends with NULL. */
PO_API int po_which_key(const po_event *event, const char *const *names);

static inline bool po_is_key(const po_event *event, const char *const *names)
{
    return po_which_key(event, names) >= 0;
}

PO_API bool po_is_from_control(const po_event *event, const char *id);
/* Enter or the space bar. */
PO_API bool po_is_confirm_key(const po_event *event);

/* A repeatable number in [0, 1), for scattering scenery. */
PO_API float po_scatter(int index, int salt);

#endif
