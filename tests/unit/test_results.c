/* Who has won and by how much, in replies, the arena and review: teams, ties, and scores that are huge or not finite.
 */
#include "support/support.h"

enum { SEATS = 4, ODD_SEATS = 0xA };

/* Seat 0 makes the only move, which picks one of these endings. Opposite seats are partners. */
static const struct {
    const char *move;
    double scores[SEATS];
} ENDINGS[] = {
    {"evens", {3, -3, 3, -3}},           {"odds", {-3, 3, -3, 3}}, {"level", {2, 2, 2, 2}},
    {"close", {1e9, 1e9 + 1, 1e9, 1e9}}, {"nan", {0, NAN, 0, 0}},  {"infinite", {0, 0, 0, HUGE_VAL}},
};

typedef struct Pick {
    bool is_made;
    int ending;
} Pick;

static bool start(const po_game *game, po_state *state, const po_settings *rules, po_field setup, po_rng *rng)
{
    return true;
}

static int turn(const po_state *state)
{
    return ((const Pick *)state)->is_made ? PO_OVER : 0;
}

/* Bots are offered just the ending that the test has chosen, though any is legal. */
static po_move offered;

static int moves(const po_state *state, po_move *list)
{
    list[0] = offered;
    return 1;
}

static const char *why_illegal(const po_state *state, po_move move)
{
    return move < PO_COUNT(ENDINGS) ? NULL : "there is no such ending";
}

static po_step apply(po_state *state, po_move move, po_rng *rng)
{
    *(Pick *)state = (Pick){true, (int)move};
    return (po_step){0};
}

static void scores(const po_state *state, double *points)
{
    const Pick *pick = (const Pick *)state;
    for (int seat = 0; seat < SEATS; seat++) points[seat] = pick->is_made ? ENDINGS[pick->ending].scores[seat] : 0;
}

static po_move_text move_text(const po_game *game, po_move move)
{
    po_move_text written;
    snprintf(written.text, sizeof written.text, "%s", ENDINGS[move].move);
    return written;
}

static const char *parse_move(const po_game *game, const char *text, po_move *move)
{
    for (*move = 0; *move < PO_COUNT(ENDINGS); ++*move)
        if (strcmp(ENDINGS[*move].move, text) == 0) return NULL;
    return "a move is the name of an ending";
}

static bool read_position(const po_game *game, po_view *view, const po_settings *rules, po_field position)
{
    return true;
}

static void write_position(const po_view *view, po_writer *out)
{
    po_write_bool(out, "over", ((const Pick *)view)->is_made);
}

static void describe(const po_state *state, po_text *out)
{
    po_text_printf(out, "%d %d", ((const Pick *)state)->is_made, ((const Pick *)state)->ending);
}

static po_game partners_named(const char *name)
{
    return (po_game){.name = name,
                     .version = 1,
                     .players = SEATS,
                     .state_size = sizeof(Pick),
                     .max_moves = 1,
                     .unit = PO_POINTS,
                     .start = start,
                     .turn = turn,
                     .moves = moves,
                     .why_illegal = why_illegal,
                     .apply = apply,
                     .scores = scores,
                     .move_text = move_text,
                     .parse_move = parse_move,
                     .read_position = read_position,
                     .write_position = write_position,
                     .describe = describe};
}

static void add(po_game game, const po_bots *bots)
{
    po_error error = {0};
    if (!po_engine_add_game(test_engine(), &game, bots, &error)) fail_msg("%s", error.message);
}

static const char *result_after(const char *game, const char *move)
{
    ask("{'op':'verify','replay':{'game':'%s','moves':['%s']}}", game, move);
    return reply_json("result");
}

/* The members of a request for play or an arena, whose games all end with this move. */
static const char *bots_playing(const char *game, const char *move)
{
    assert_null(parse_move(NULL, move, &offered));
    return format("'game':'%s','players':['random','random','random','random']", game);
}

TEST(every_seat_with_the_highest_score_wins_unless_all_are_level)
{
    add(partners_named("teams"), NULL);
    const char *evens_win = "{'status':'finished','scores':[3,-3,3,-3],'winner':null,'winners':[0,2]}";
    assert_string_equal(result_after("teams", "evens"), evens_win);
    ask("{'op':'step','replay':{'game':'teams'},'move':'evens'}");
    assert_string_equal(reply_json("result"), evens_win);
    ask("{'op':'apply','position':{'game':'teams'},'move':'evens'}");
    assert_string_equal(reply_json("result"), evens_win);
    ask("{'op':'play',%s}", bots_playing("teams", "evens"));
    assert_string_equal(reply_json("result"), evens_win);
    assert_contains(result_after("teams", "level"), "'winner':null,'winners':[]");
}

static unsigned odd_seats(const po_state *state)
{
    return ODD_SEATS;
}

TEST(a_game_can_name_its_winners_and_an_unfinished_one_has_none)
{
    po_game game = partners_named("named");
    game.winners = odd_seats;
    add(game, NULL);
    assert_contains(result_after("named", "level"), "'winners':[1,3]");
    ask("{'op':'verify','replay':{'game':'named'}}");
    assert_string_equal(reply_json("result.winners"), "[]");
}

TEST(the_arena_counts_a_teams_win_for_each_of_its_seats)
{
    add(partners_named("arena"), NULL);
    ask("{'op':'arena',%s,'games':1}", bots_playing("arena", "odds"));
    for (int bot = 0; bot < SEATS; bot++) assert_near(reply_number(format("players.%d.winRate", bot)), bot % 2, 0);
    ask("{'op':'arena',%s,'games':4}", bots_playing("arena", "level"));
    for (int bot = 0; bot < SEATS; bot++) assert_near(reply_number(format("players.%d.winRate", bot)), 0, 0);
}

static void even_chances(const po_state *state, double *values)
{
    for (int seat = 0; seat < SEATS; seat++) values[seat] = 0.5F;
}

static void play_to_win(po_game *model, const po_settings *settings)
{
    model->unit = PO_WIN_CHANCE;
    model->scores = even_chances;
}

TEST(review_counts_a_teams_win_for_each_of_its_seats)
{
    static const po_bot bot = {.name = "uct", .algorithm = &po_uct, .model = play_to_win};
    static const po_bots bots = {&bot, 1, "uct", "uct", "uct"};
    add(partners_named("review"), &bots);
    ask("{'op':'review','replay':{'game':'review','moves':['odds']},'iterations':10}");
    assert_string_equal(reply_json("graph.1.values"), "[0,1,0,1]");
    assert_near(reply_number("players.3.total"), 0.5, 1e-6);
}

TEST(scores_that_a_float_can_not_tell_apart_stay_apart)
{
    add(partners_named("close"), NULL);
    assert_contains(result_after("close", "close"),
                    "[1000000000,1000000001,1000000000,1000000000],'winner':1,'winners':[1]");
    ask("{'op':'arena',%s,'games':1}", bots_playing("close", "close"));
    assert_near(reply_number("players.1.meanScore"), 1e9 + 1, 0);
    assert_near(reply_number("players.1.medianScore"), 1e9 + 1, 0);
}

TEST(a_score_that_is_not_finite_is_the_games_error_in_every_op)
{
    po_game game = partners_named("broken");
    add(game, NULL);
    const char *cause = "broken: scores gave a number that is not finite";
    for (const char *const *move = (const char *[]){"nan", "infinite", NULL}; *move; move++) {
        assert_refused("game_error", cause, "{'op':'apply','position':{'game':'broken'},'move':'%s'}", *move);
        assert_refused("game_error", cause, "{'op':'step','replay':{'game':'broken'},'move':'%s'}", *move);
        assert_refused("game_error", cause, "{'op':'verify','replay':{'game':'broken','moves':['%s']}}", *move);
        assert_refused("game_error", cause, "{'op':'review','replay':{'game':'broken','moves':['%s']}}", *move);
        assert_refused("game_error", cause, "{'op':'play',%s}", bots_playing("broken", *move));
        assert_refused("game_error", cause, "{'op':'arena',%s,'games':4}", bots_playing("broken", *move));
    }
}

RUN_TESTS(T(every_seat_with_the_highest_score_wins_unless_all_are_level),
          T(a_game_can_name_its_winners_and_an_unfinished_one_has_none),
          T(the_arena_counts_a_teams_win_for_each_of_its_seats), T(review_counts_a_teams_win_for_each_of_its_seats),
          T(scores_that_a_float_can_not_tell_apart_stay_apart),
          T(a_score_that_is_not_finite_is_the_games_error_in_every_op))
