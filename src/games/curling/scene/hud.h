/* The sheet's words. The phrases are in ../texts.js. */
#ifndef PO_GAMES_CURLING_SCENE_HUD_H
#define PO_GAMES_CURLING_SCENE_HUD_H

#include "picture.h"

void po_curling_hud(const po_frame *frame, po_writer *out);
void po_curling_call(const po_frame *frame, const po_view *view, po_move move, po_writer *out);

#endif
