#include "learn/pattern_training/symmetry.h"

#include <stdlib.h>

#include "core/outcome.h"
#include "core/script.h"
#include "learn/patterns/grid.h"
#include "match/match.h"

enum { GAMES = 8, ENOUGH_MOVES = 8000, LONGEST_GAME = 200 };

typedef struct Trial {
    const po_variant *variant;
    const po_layout *layout;
    po_rng *rng;
    po_state *state, *image, *tried;
    po_move *moves;
    int tries;
    uint8_t refuted;
    const po_group *board; /* the largest grid, by which a move's image is known */
    uint16_t images[PO_MOST_SLOTS];
    bool is_broken[PO_MOST_GROUPS];
    uint8_t symbols[PO_MOST_SLOTS], reflected[PO_MOST_SLOTS];
    po_leaves leaves;
} Trial;

static void read_state(Trial *trial, const po_state *state, uint8_t *symbols)
{
    po_list_leaves(trial->variant->game, state, &trial->leaves);
    po_read_symbols(trial->layout, &trial->leaves, symbols);
}

static bool agrees(const Trial *trial, const po_group *group)
{
    for (int slot = group->first; slot < group->first + group->count; slot++)
        if (trial->symbols[slot] != trial->reflected[trial->images[slot]]) return false;
    return true;
}

static bool is_image(Trial *trial, const po_state *image)
{
    const po_game *game = trial->variant->game;
    if (game->turn(image) != game->turn(trial->state)) return false;
    if (game->turn(image) == PO_OVER) {
        double ours[PO_MAX_PLAYERS] = {0}, theirs[PO_MAX_PLAYERS] = {0};
        game->scores(trial->state, ours);
        game->scores(image, theirs);
        bool is_same = true;
        for (int seat = 0; seat < PO_MAX_PLAYERS; seat++) is_same &= ours[seat] == theirs[seat];
        return is_same;
    }
    read_state(trial, image, trial->reflected);
    if (!agrees(trial, trial->board)) return false;
    for (int i = 0; i < trial->layout->group_count; i++)
        trial->is_broken[i] |= !agrees(trial, &trial->layout->groups[i]);
    return true;
}

/* Makes a random move, and its image. False if there is none. */
static bool follow(Trial *trial)
{
    const po_game *game = trial->variant->game;
    int count = game->moves(trial->state, trial->moves);
    game->apply(trial->state, trial->moves[po_rng_below(trial->rng, (uint32_t)count)], trial->rng);
    if (game->turn(trial->state) != PO_OVER) read_state(trial, trial->state, trial->symbols);
    if (game->moves(trial->image, trial->moves) != count) return false;
    for (int i = 0; i < count; i++, trial->tries++) {
        po_state_copy(game, trial->tried, trial->image);
        game->apply(trial->tried, trial->moves[i], trial->rng);
        if (!is_image(trial, trial->tried)) continue;
        po_state_copy(game, trial->image, trial->tried);
        return true;
    }
    return false;
}

static bool holds(Trial *trial, int symmetry)
{
    const po_game *game = trial->variant->game;
    bool is_kept = true;
    trial->tries = 0;
    for (int number = 0; is_kept && number < GAMES && (number < 2 || trial->tries < ENOUGH_MOVES); number++) {
        if (!po_start_practice(trial->variant, trial->state, po_rng_next(trial->rng), &(po_error){0}) ||
            game->turn(trial->state) == PO_OVER)
            return false;
        po_state_copy(game, trial->image, trial->state);
        read_state(trial, trial->state, trial->symbols);
        if (!is_image(trial, trial->image)) return false;
        for (int ply = 0; is_kept && ply < LONGEST_GAME && game->turn(trial->state) != PO_OVER; ply++)
            is_kept = follow(trial);
    }
    trial->refuted |= (uint8_t)(!is_kept << symmetry);
    return po_check_rules(game, &(po_error){0}) && is_kept;
}

static uint8_t closure_of(unsigned set)
{
    for (int pair = 0; pair < 2 * PO_SYMMETRIES * PO_SYMMETRIES; pair++) {
        int first = pair % PO_SYMMETRIES, second = pair / PO_SYMMETRIES % PO_SYMMETRIES;
        if (set >> first & set >> second & 1) set |= 1U << po_compose(first, second);
    }
    return (uint8_t)set;
}

/* Of the board as one of its grids, and of each other group as its grid of that number, or else its first. */
static void try_grid(Trial *trial, int number, uint8_t *sets)
{
    const po_layout *layout = trial->layout;
    uint8_t *boards = &sets[trial->board - layout->groups];
    memset(sets, 1, PO_MOST_GROUPS);
    for (int symmetry = 1; symmetry < PO_SYMMETRIES; symmetry++) {
        for (int i = 0; i < layout->slot_count; i++) trial->images[i] = (uint16_t)i;
        for (int i = 0; i < layout->group_count; i++) {
            po_grid grids[PO_MOST_GRIDS];
            int count = po_find_grids(layout, &layout->groups[i], grids);
            trial->is_broken[i] = !count || !po_map_slots(&grids[number < count ? number : 0], symmetry, trial->images);
        }
        if (*boards >> symmetry & 1 || trial->is_broken[boards - sets] || !holds(trial, number ? 0 : symmetry))
            continue;
        for (int i = 0; i < layout->group_count; i++)
            if (!trial->is_broken[i]) sets[i] = closure_of(sets[i] | 1U << symmetry);
    }
}

static void find(Trial *trial, po_layout *layout)
{
    po_grid grids[PO_MOST_GRIDS];
    uint8_t sets[PO_MOST_GRIDS][PO_MOST_GROUPS] = {0};
    for (const po_group *group = layout->groups; group < layout->groups + layout->group_count; group++)
        if (po_find_grids(layout, group, grids) && (!trial->board || group->count > trial->board->count))
            trial->board = group;
    if (!trial->board) return;
    int sizes[PO_MOST_GRIDS] = {0};
    for (int number = 0; number < po_find_grids(layout, trial->board, grids); number++) {
        try_grid(trial, number, sets[number]);
        sizes[number] = __builtin_popcount(sets[number][trial->board - layout->groups]);
    }
    for (int i = 0; i < layout->group_count; i++) {
        po_group *group = &layout->groups[i];
        int count = po_find_grids(layout, group, grids), best = sizes[1] > sizes[0];
        for (int number = 0; number < count; number++)
            group->symmetries[number] = count == 1  ? sets[best][i]
                                        : !sizes[1] ? 1
                                        : sizes[number] < sizes[best] || (grids->block && number != best)
                                            ? 0
                                            : sets[number][i];
    }
}

bool po_find_symmetries(const po_variant *variant, po_layout *layout, po_rng *rng, uint8_t *refuted)
{
    const po_game *game = variant->game;
    Trial trial = {variant,
                   layout,
                   rng,
                   po_state_new(game),
                   po_state_new(game),
                   po_state_new(game),
                   malloc((size_t)game->max_moves * sizeof(po_move))};
    bool has_memory = trial.state && trial.image && trial.tried && trial.moves;
    if (has_memory) find(&trial, layout);
    *refuted = trial.refuted;
    po_discard(game, trial.state);
    po_discard(game, trial.image);
    po_discard(game, trial.tried);
    free(trial.moves);
    return has_memory;
}
