/* What the parts of the card table share. */
#ifndef PO_GAMES_PAODEKUAI_SCENE_H
#define PO_GAMES_PAODEKUAI_SCENE_H

#include "draw/hud.h"
#include "games/paodekuai/scene_art.h"

enum { MAX_SHOWN_CANDIDATES = 5 };

/* Long enough to read that nothing beats the play. */
static const float FORCED_PASS_SECONDS = 0.9F;

typedef enum Wish { NO_WISH, TO_PLAY, TO_PASS } Wish;

/* What a person is doing with their hand. */
typedef struct Grip {
    int seat;
    Picks picks;
    Wish wish;
    bool is_uncovered;
    int hints; /* asked for in this turn */
    int cursor;
    bool shows_cursor;
    bool is_dragging;
    int drag_start;
    Picks picks_before_drag;
} Grip;

typedef struct Odds {
    bool is_known;
    int ply, seat;
    uint8_t percent[SEATS][RANKS];
} Odds;

/* Where each card in a hand was last drawn, so that it can glide on from there. */
typedef struct Motion {
    Pose poses[RANKS][SUITS];
    float clock; /* seconds from the start of the last move */
} Motion;

typedef struct Memory {
    Grip grip;
    Odds odds;
    Motion motion;
} Memory;

/* A frame, and what follows from it. */
typedef struct Sight {
    const po_frame *frame;
    const Deal *deal;
    const Table *table;
    Memory *memory;
    Layout layout;
    int near;        /* the seat at the bottom */
    bool is_playing; /* a person has that seat, and the deal goes on */
    bool is_my_turn; /* it is that person's */
    bool is_covered; /* people share the device, and this one has not asked to see their hand */
    bool is_over;    /* and the last play has landed */
} Sight;

Sight po_paodekuai_sight(const po_frame *frame);
/* Whether the seat's hand is face up. */
bool po_paodekuai_is_open(const Sight *sight, int seat);
/* Where in the history the seat's move in the present or just finished trick is, or -1. */
int po_paodekuai_shown_move(const Sight *sight, int seat);

/* scene_input.c */
bool po_paodekuai_input(const po_frame *frame, const po_event *event);
bool po_paodekuai_take_move(const po_frame *frame, po_move *move);
Cards po_paodekuai_picked_cards(const Sight *sight);
Pose po_paodekuai_pose_in_hand(const Sight *sight, int seat, int index, Picks picks);
bool po_paodekuai_must_pass(const Sight *sight);

/* scene_seats.c. The first is true while cards are gliding. */
bool po_paodekuai_draw_seats(po_canvas *canvas, const Sight *sight);
float po_paodekuai_pace(const po_frame *frame);

/* scene_counter.c */
void po_paodekuai_draw_counter(po_canvas *canvas, const Sight *sight);

/* scene_insight.c */
int po_paodekuai_shown_candidates(const Sight *sight);
/* Which of them the hint has picked, or -1. */
int po_paodekuai_hinted(const Sight *sight);
void po_paodekuai_draw_insight(po_canvas *canvas, const Sight *sight);
void po_paodekuai_label_insight(const Sight *sight, po_writer *out);

/* scene_hud.c */
void po_paodekuai_hud(const po_frame *frame, po_writer *out);
/* Takes the lettering in the layout's units. */
void po_paodekuai_begin_label(const Sight *sight, po_writer *out, const char *text, po_lettering lettering);

static inline int rank_at(Cards hand, int index)
{
    return highest_rank(lowest_cards(hand, index + 1));
}

#endif
