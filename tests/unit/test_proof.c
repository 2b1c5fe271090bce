/* Small random games, solved by brute force, to which every `proven` is held. */
#include "support/support.h"

enum { GAMES = 400, LEVELS = 7, PLACES = 6, MOST_MOVES = 3, ENDING_ONE_IN = 4, CHANCE_ONE_IN = 5 };

/* A game is a graph that its seed decides: who moves at each place, where the moves lead, and who wins at an end. */
typedef struct Maze {
    int seed, players, has_chance;
    int level, place;
} Maze;

static uint32_t fact(const Maze *maze, int topic, uint32_t count)
{
    uint64_t place = (uint32_t)(((maze->seed * LEVELS * 2 + maze->level) * PLACES + maze->place) * 100 + topic);
    return (uint32_t)(po_mix(place + 1) % count);
}

static int turn(const po_state *state)
{
    const Maze *maze = (const Maze *)state;
    bool is_over = maze->level == LEVELS || (maze->level > 1 && !fact(maze, 0, ENDING_ONE_IN));
    return is_over ? PO_OVER : (int)fact(maze, 1, (uint32_t)maze->players);
}

static int move_count(const Maze *maze)
{
    return 1 + (int)fact(maze, 2, MOST_MOVES);
}

static int list_moves(const po_state *state, po_move *moves)
{
    for (int i = 0; i < MOST_MOVES; i++) moves[i] = (po_move)i;
    return move_count((const Maze *)state);
}

static int outcome_count(const Maze *maze, int move)
{
    return maze->has_chance && !fact(maze, 10 + move, CHANCE_ONE_IN) ? 2 : 1;
}

static Maze after(Maze maze, int move, int outcome)
{
    maze.place = (int)fact(&maze, 20 + 2 * move + outcome, PLACES);
    maze.level++;
    return maze;
}

/* The second outcome is rare, so that sampling alone would take the first for sure. */
static po_step apply(po_state *state, po_move move, po_rng *rng)
{
    Maze *maze = (Maze *)state;
    bool has_chance = outcome_count(maze, (int)move) > 1;
    int outcome = has_chance && !po_rng_below(rng, 5000);
    *maze = after(*maze, (int)move, outcome);
    return (po_step){.observed = has_chance ? 1 + (uint32_t)outcome : 0};
}

/* PO_NOBODY for a draw. */
static int winner_of(const Maze *maze)
{
    return (int)fact(maze, 3, (uint32_t)maze->players + 1) - 1;
}

static void scores(const po_state *state, double *values)
{
    const Maze *maze = (const Maze *)state;
    for (int seat = 0; seat < maze->players; seat++)
        values[seat] = winner_of(maze) == PO_NOBODY ? 1 / (float)maze->players : (float)(winner_of(maze) == seat);
}

static uint64_t key(const po_state *state)
{
    return (uint32_t)(((const Maze *)state)->level * PLACES + ((const Maze *)state)->place);
}

static void describe(const po_state *state, po_text *out)
{
    po_text_printf(out, "%d", (int)key(state));
}

static bool read_position(const po_game *game, po_view *view, const po_settings *rules, po_field position)
{
    *(Maze *)view = (Maze){po_field_int(po_member(position, "seed"), 0, GAMES, 0), game->players,
                           po_field_int(po_member(position, "chance"), 0, 1, 0)};
    return true;
}

static const char *maze_name(int players, bool has_key)
{
    static const char *const names[2][2] = {{"two", "two with a key"}, {"three", "three with a key"}};
    return names[players - 2][has_key];
}

static int add_mazes(void **unused)
{
    for (int kind = 0; kind < 4; kind++) {
        po_game game = toy_game(maze_name(2 + kind / 2, kind % 2), 2 + kind / 2, sizeof(Maze), MOST_MOVES);
        game.turn = turn;
        game.moves = list_moves;
        game.apply = apply;
        game.scores = scores;
        game.describe = describe;
        game.read_position = read_position;
        game.key = kind % 2 ? key : NULL;
        add_game(&game);
    }
    return 0;
}

typedef enum Aim { WIN, NOT_LOSE, LOSE, NOT_WIN } Aim; /* for the seat; the last two are the others' aims */

static bool can_force(Maze maze, int seat, Aim aim, int plies);

static bool move_forces(Maze maze, int move, int seat, Aim aim, int plies)
{
    for (int outcome = 0; outcome < outcome_count(&maze, move); outcome++)
        if (!plies || !can_force(after(maze, move, outcome), seat, aim, plies - 1)) return false;
    return true;
}

static bool can_force(Maze maze, int seat, Aim aim, int plies)
{
    int mover = turn((const po_state *)&maze);
    if (mover == PO_OVER) {
        bool wins = winner_of(&maze) == seat, loses = !wins && winner_of(&maze) != PO_NOBODY;
        return aim == WIN ? wins : aim == NOT_LOSE ? !loses : aim == LOSE ? loses : !wins;
    }
    bool chooses = (mover == seat) == (aim <= NOT_LOSE);
    for (int move = 0; move < move_count(&maze); move++)
        if (move_forces(maze, move, seat, aim, plies) == chooses) return chooses;
    return !chooses;
}

/* Of the position, with the move -1. */
static bool holds(Maze maze, int move, Aim aim, int plies)
{
    int seat = turn((const po_state *)&maze);
    return move < 0 ? can_force(maze, seat, aim, plies) : move_forces(maze, move, seat, aim, plies);
}

/* Gives whether anything was claimed. */
static bool check_claim(Maze maze, int move, const char *prefix)
{
    if (!reply_field(format("%sproven", prefix)).json) return false;
    char claim = *reply_string(format("%sproven", prefix));
    bool is_true = claim == 'd'
                       ? holds(maze, move, NOT_LOSE, LEVELS) && holds(maze, move, NOT_WIN, LEVELS)
                       : holds(maze, move, claim == 'w' ? WIN : LOSE, (int)reply_number(format("%sprovenIn", prefix)));
    if (!is_true) fail_msg("maze %d for %d, move %d: %s", maze.seed, maze.players, move, reply_json("candidates"));
    return true;
}

static void think(Maze maze, const char *bot)
{
    ask("{'op':'think','position':{'game':'%s','seed':%d,'chance':%d},'bot':'%s'}",
        maze_name(maze.players, maze.seed % 2), maze.seed, maze.has_chance, bot);
}

TEST(every_proof_is_true)
{
    const char *bots[] = {"easy", "hard", "hard:threads=2", "uct:prove=true,iterations=40", "flat:look=5,rollouts=3"};
    for (int kind = 0; kind < 4; kind++) {
        int claims = 0;
        for (int seed = 0; seed < GAMES; seed++) {
            Maze maze = {seed, 2 + kind / 2, kind % 2};
            think(maze, bots[seed % PO_COUNT(bots)]);
            claims += check_claim(maze, -1, "");
            for (int i = 0; i < reply_count("candidates"); i++) {
                char prefix[32];
                snprintf(prefix, sizeof prefix, "candidates.%d.", i);
                claims += check_claim(maze, *reply_string(format("%smove", prefix)) - '0', prefix);
            }
        }
        assert_true(claims > GAMES / 10);
    }
}

static int plies_to_force(Maze maze, int move, Aim aim)
{
    int plies = 1;
    while (plies <= LEVELS && !holds(maze, move, aim, plies)) plies++;
    return plies;
}

TEST(hard_solves_a_small_duel_wins_soonest_and_loses_latest)
{
    for (int seed = 0; seed < GAMES; seed++) {
        Maze maze = {seed, 2};
        if (move_count(&maze) == 1) continue;
        think(maze, "hard");
        int move = *reply_string("move") - '0';
        bool wins = holds(maze, -1, WIN, LEVELS), loses = holds(maze, -1, LOSE, LEVELS);
        assert_string_equal(reply_string("proven"), wins ? "win" : loses ? "loss" : "draw");
        Aim aim = wins ? WIN : loses ? LOSE : NOT_LOSE;
        assert_true(holds(maze, move, aim, LEVELS));
        if (wins || loses) assert_int_equal(plies_to_force(maze, move, aim), plies_to_force(maze, -1, aim));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {T(every_proof_is_true),
                                       T(hard_solves_a_small_duel_wins_soonest_and_loses_latest)};
    return cmocka_run_group_tests_name(__FILE__, tests, add_mazes, NULL);
}
