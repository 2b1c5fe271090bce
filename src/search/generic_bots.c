#include "search/generic_bots.h"

#include "playout/algorithm.h"

/* clang-format off */
#define SEARCHES(tuning) { \
    {.name = "uct", .summary = "Monte Carlo tree search", .algorithm = &po_uct, .defaults = (tuning)}, \
    {.name = "flat", .summary = "Flat Monte Carlo", .algorithm = &po_flat, .defaults = (tuning)}, \
    {.name = "minimax", .summary = "Best-first minimax", .algorithm = &po_minimax}, \
    {.name = "flat", .summary = "Flat Monte Carlo", .algorithm = &po_flat, .defaults = (tuning)}, \
    {.name = "ismcts", .summary = "Information-set MCTS", .algorithm = &po_ismcts, .defaults = tuning ",observers=true"}}

/* Each ends at whichever of its budgets comes first. */
#define EASY ":normalise=true,look=2,iterations=50,work=3000,within=200"
#define LEVELS(search, skill) { \
    search EASY, \
    search ":normalise=true,look=200,iterations=1000,work=20000,within=400," skill, \
    search ":normalise=true,look=200,iterations=20000,work=400000,within=1000,stop=1," skill}
/* clang-format on */

#define OPEN "prove=true,solve=true,rave=true,c=0.4,rise=0.02"
#define HIDDEN "c=0.7"

po_bots po_generic_bots(const po_game *game)
{
    /* NOLINTBEGIN(bugprone-suspicious-missing-comma,bugprone-macro-parentheses): the strings are joined on purpose. */
    static const po_bot searches[2][2][5] = {
        {SEARCHES("rollout=policy"), SEARCHES("rollout=policy,normalise=true")},
        {SEARCHES("rollout=policy,depth=8"), SEARCHES("rollout=policy,depth=8,normalise=true")},
    };
    static const char *const levels[2][2][3] = {
        {LEVELS("uct", OPEN ",rollout=learned"), LEVELS("uct", OPEN)},
        {LEVELS("ismcts", HIDDEN ",rollout=learned"), LEVELS("ismcts", HIDDEN)},
    };
    /* NOLINTEND(bugprone-suspicious-missing-comma,bugprone-macro-parentheses) */
    const po_bot *list = searches[game->evaluate != NULL][game->unit == PO_POINTS];
    const char *const *level = levels[game->hidden_hands][game->policy || game->rollout];
    /* With no rival to be gentle to, even `easy` should get to the end of a small puzzle. */
    const char *easy = game->players == 1 && !game->hidden_hands ? "uct" EASY ",solve=true" : level[0];
    return (po_bots){game->hidden_hands ? list + 3 : list, !game->hidden_hands && !po_minimax.lacks(game) ? 3 : 2, easy,
                     level[1], level[2]};
}

po_bots po_minimax_bots(const po_game *game, const po_bots *usual)
{
    po_bots generic = po_generic_bots(game), bots = *usual;
    if (usual->list != generic.list || generic.count < 3) return bots;
    if (usual->medium == generic.medium) bots.medium = "minimax:" PO_MINIMAX_MEDIUM;
    if (usual->hard == generic.hard) bots.hard = "minimax:" PO_MINIMAX_HARD;
    bots.fallback = usual;
    return bots;
}
