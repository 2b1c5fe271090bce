/* What every search algorithm offers. A thinker drives one: budgets, threads and the final choice are its job. */
#ifndef PO_SEARCH_ALGORITHM_H
#define PO_SEARCH_ALGORITHM_H

#include "core/stats.h"
#include "playout/bot.h"
#include "search/sketch.h"

typedef struct po_candidate {
    po_move move;
    int64_t visits;
    double value; /* for the player to move; NaN if unknown */
    double error; /* one standard error of `value`; NaN if unknown */
} po_candidate;

static inline po_candidate po_candidate_of(po_move move, const po_tally *tally)
{
    return (po_candidate){move, (int64_t)tally->samples, po_tally_mean(tally), po_tally_error(tally)};
}

/* The one first move that a search is confined to, if any. */
typedef struct po_focus {
    bool is_set;
    po_move move;
} po_focus;

/* Lists the moves that a search starts with. */
static inline int po_first_moves(const po_focus *focus, const po_game *game, const po_state *root, po_move *moves)
{
    if (!focus->is_set) return game->moves(root, moves);
    moves[0] = focus->move;
    return 1;
}

/* What one search has to work with. The pointers outlive it. */
typedef struct po_search_spec {
    const po_game *game;
    const po_settings *settings;
    const po_focus *focus; /* it may change between decisions */
    int players;
    int trees;           /* how many searches share the work */
    uint32_t iterations; /* the most that one decision will ask of this search, or 0 to leave that to it */
    size_t memory;       /* in bytes */
    bool keeps_tree;     /* whether `advance` will be called */
} po_search_spec;

struct po_algorithm {
    const po_option *options;
    const char *defaults;
    /* A sampling search takes a budget and improves with it. Any other runs to its end, and ranks its own moves. */
    bool is_sampling;
    bool is_exact;    /* its values have no sampling error */
    const char *unit; /* of its values, if not the game's */

    /* Takes all the memory that the search will ever use. NULL if there is not enough. */
    void *(*create)(const po_search_spec *spec);
    void (*destroy)(void *search);
    /* Starts on a decision. The game is not over, and the view lasts until the next `begin`. */
    void (*begin)(void *search, const po_view *view, po_rng rng);
    /* Gives the number of iterations done, which is less than asked only if the search has finished. */
    uint32_t (*run)(void *search, uint32_t iterations);
    /* Lists the moves at the root: at least one, and at most the game's `max_moves`. */
    int (*candidates)(void *search, po_candidate *candidates);
    /* Optional. Adds the lines searched to an empty sketch. */
    void (*sketch)(void *search, po_sketch *sketch);
    /* Optional. Tells of a move made in the match by anyone, so that what lies below it can be kept. */
    void (*advance)(void *search, po_move move, po_step step);
};

#endif
