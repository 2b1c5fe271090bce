#ifndef PO_GAMES_FLAPPY_BOTS_H
#define PO_GAMES_FLAPPY_BOTS_H

#include "games/flappy/flappy.h"

extern const po_algorithm po_flappy_planner;

/* Flaps if four ticks of waiting would bring the bird's underside within 10 px of the next pipe's lower lip. */
static inline po_move rule_move(const Screen *screen)
{
    Fixed lip = screen->pipe_count ? lower_lip(&screen->pipes[0]) : 320 * PX, y = screen->y, vy = screen->vy;
    for (int tick = 0; tick < 4; tick++) {
        vy = speed_after(vy, WAIT);
        y += vy;
    }
    return screen->rest == 0 && y + BIRD_RADIUS >= lip - 10 * PX ? FLAP : WAIT;
}

#endif
