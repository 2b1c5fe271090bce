/* The match being shown: what lies between the page and a game's scene. It watches matches, and never plays in them. */
#ifndef PO_MATCH_STAGE_H
#define PO_MATCH_STAGE_H

#include "draw/scene.h"
#include "match/match.h"

/* Copies of a match's last two states. */
typedef struct po_follower {
    po_state *state, *before;
} po_follower;

typedef struct po_stage {
    const po_scene *scene;
    const po_game *game;
    po_frame frame;
    po_follower now, ghost;
    po_state *insight_state;
} po_stage;

/* NULL if memory has run out. */
po_stage *po_stage_new(const po_scene *scene, const po_match *match);
void po_stage_free(po_stage *stage);

/* Call after each change to the match. `is_move` says that it was one move forward, which is then animated. */
void po_stage_follow(po_stage *stage, const po_match *match, bool is_move);
/* Likewise; `ghost` is NULL to remove it. */
void po_stage_follow_ghost(po_stage *stage, const po_match *ghost, bool is_move);

/* Takes a reply to "_decide" about the present state, or "" to show none. */
void po_stage_set_insight(po_stage *stage, const char *reply);

#endif
