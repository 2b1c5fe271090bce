/* What the bots of a game in C play for. */
#include "support/support.h"

/* Seat 0 makes the only move: 1 wins by 10 to 5, and 2 loses by 11 to 30. */
static const double SCORES[][2] = {{0, 0}, {10, 5}, {11, 30}};

static int turn(const po_state *state)
{
    return *(const po_move *)state ? PO_OVER : 0;
}

static int moves(const po_state *state, po_move *list)
{
    list[0] = 2;
    list[1] = 1;
    return 2;
}

static po_step apply(po_state *state, po_move move, po_rng *rng)
{
    *(po_move *)state = move;
    return (po_step){0};
}

static void scores(const po_state *state, double *points)
{
    memcpy(points, SCORES[*(const po_move *)state], sizeof *SCORES);
}

static void describe(const po_state *state, po_text *out)
{
    po_text_printf(out, "%d", (int)*(const po_move *)state);
}

static void assert_choice(const char *name, po_aim aim, const char *move, const char *unit)
{
    po_game game = toy_game(name, 2, sizeof(po_move), 2);
    game.unit = PO_POINTS;
    game.aim = aim;
    game.turn = turn;
    game.moves = moves;
    game.apply = apply;
    game.scores = scores;
    game.describe = describe;
    add_game(&game);
    for (const char *const *bot = (const char *[]){"easy", "hard", "uct", "flat", NULL}; *bot; bot++) {
        ask("{'op':'think','position':{'game':'%s'},'bot':'%s'}", name, *bot);
        assert_string_equal(reply_string("move"), move);
        assert_string_equal(reply_string("unit"), unit);
    }
}

TEST(a_game_for_points_is_played_to_win_unless_it_says_otherwise)
{
    assert_choice("unstated", PO_AIM_UNSTATED, "1", "winChance");
    assert_choice("win", PO_AIM_WIN, "1", "winChance");
    assert_choice("score", PO_AIM_SCORE, "2", "points");
}

RUN_TESTS(T(a_game_for_points_is_played_to_win_unless_it_says_otherwise))
