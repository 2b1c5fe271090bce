/* The game as the searches see it: the fast simulator, and nothing beyond the present end. */
#ifndef PO_GAMES_CURLING_MODEL_H
#define PO_GAMES_CURLING_MODEL_H

#include "games/curling/curve.h"
#include "games/curling/evaluator.h"
#include "games/curling/win_table.h"

enum { FIXED_WEIGHTS = 5, FIXED_LINES = 7, FIXED_THROWS = FIXED_WEIGHTS * FIXED_LINES * 3 };

/* The view. */
typedef struct Study {
    Sheet sheet;      /* with the noise that the bot assumes */
    bool is_prepared; /* what follows lasts from one decision to the next, as the rules do */
    Curve curve;
    po_move fixed_throws[FIXED_THROWS]; /* for `uct` */
    const WinTable *wins;
    const po_net_row *net;
} Study;

/* The state. It begins with its Sheet, so the rules' other functions serve. */
typedef struct Model {
    Sheet sheet;
    const Study *study;
} Model;

/* What both searches share. */
void po_curling_study(const po_view *view, const po_settings *settings, po_rng *rng, po_view *studied);
void po_curling_use_model(po_game *game);

/* For `kernel`: named shots and their neighbours, for the chance to win. */
void po_curling_model_kernel(po_game *game, const po_settings *settings);

/* For `uct`: a fixed grid of throws, for the end's points. */
void po_curling_model_uct(po_game *game, const po_settings *settings);
void po_curling_list_fixed_throws(const Curve *curve, po_move *moves);
po_move po_curling_blend(const po_settings *settings, const po_move *best, const double *visits, int count);

#endif
