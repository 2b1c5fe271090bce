/* The board's words and controls. The phrases are in ../texts.js. */
#ifndef PO_GAMES_AEROPLANE_SCENE_HUD_H
#define PO_GAMES_AEROPLANE_SCENE_HUD_H

#include "picture.h"

void po_aeroplane_hud(const po_frame *frame, po_writer *out);

#endif
