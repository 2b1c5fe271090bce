/* Runner's rules, positions and courses. */
#include "games/runner/rules/safety.h"
#include "support/support.h"

/* Applies moves written as letters: left, right, jump, "o" for roll and "." to stay. False once the runner is dead. */
static bool survives(const char *position, const char *moves)
{
    static const char letters[] = ".lrjo", *const names[] = {"stay", "left", "right", "jump", "roll"};
    take_as_reply(json("{'position':{'game':'runner',%s}}", position));
    for (; *moves; moves++) {
        ask("{'op':'apply','position':%s,'move':'%s'}", reply_json("position"),
            names[strchr(letters, *moves) - letters]);
        if (po_field_present(reply_field("result"))) return false;
    }
    return true;
}

TEST(a_jump_covers_twelve_rows_and_a_roll_eight)
{
    assert_true(survives("'track':['','LLLLLLLLLLLL','']", "j..........."));
    assert_false(survives("'track':['','LLLLLLLLLLLLL','']", "j............"));
    assert_true(survives("'track':['','HHHHHHHHL','']", "o.......j"));
    assert_int_equal(reply_number("position.jump"), 11);
    assert_false(survives("'track':['','HHHHHHHHH','']", "o........"));
    const char *wrong[][2] = {{"H", "j"}, {"L", "o"}, {"B", "j"}, {"T", "o"}};
    for (int i = 0; i < PO_COUNT(wrong); i++)
        assert_false(survives(format("'track':['','%s','']", wrong[i][0]), wrong[i][1]));
}

TEST(lanes_change_at_any_height_but_three_ticks_apart)
{
    assert_true(survives("'lane':0,'jump':5", "r"));
    assert_int_equal(reply_number("position.cooldown"), 2);
    ask("{'op':'moves','position':%s}", reply_json("position"));
    assert_string_equal(reply_json("moves"), "['stay']");
    assert_true(survives("'lane':0", "r..r"));
    assert_refused("illegal_move", "three ticks",
                   "{'op':'apply','position':{'game':'runner','cooldown':1},'move':'left'}");
    ask("{'op':'moves','position':{'game':'runner','lane':0,'track':['B','B','B']}}");
    assert_string_equal(reply_json("moves"), "['stay','right','jump','roll']");
}

static int score_of(const char *position, const char *moves)
{
    assert_true(survives(position, moves));
    return (int)reply_number("position.score");
}

TEST(items_score_in_any_posture_and_bonuses_last_sixty_rows)
{
    assert_int_equal(score_of("'track':['c','cC','c']", "j."), 2 + 30);
    assert_int_equal(score_of("'track':['cc','Mc','.C']", ".."), 2 + 30 + 40);
    assert_int_equal(reply_number("position.magnet"), 59);
    assert_int_equal(score_of("'track':['','Sc','']", ".."), 41 + 22);
    assert_int_equal(score_of("'magnet':1,'boost':2,'track':['ccc','','S']", "..."), 22 + 2 + 1);
}

TEST(an_impossible_position_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {
        {"'track':['..','.X','']", "track[1]: unknown letter \"X\" in row 2"},
        {"'track':['','']", "track"},
        {"'track':['','','...............................']", "30 rows"},
        {"'lane':3", "lane"},
        {"'jump':12", "from 0 to 11"},
        {"'roll':8", "from 0 to 7"},
        {"'cooldown':3", "from 0 to 2"},
        {"'magnet':61", "from 0 to 60"},
        {"'jump':1,'roll':1", "a jump and a roll at once"},
    };
    for (int i = 0; i < PO_COUNT(cases); i++)
        assert_refused("bad_position", cases[i][1], "{'op':'moves','position':{'game':'runner',%s}}", cases[i][0]);
}

static bool can_get_through(Stance from, Row row, Stances after)
{
    for (po_move move = 0; move < MOVES; move++) {
        Stance stance = from;
        if (!may_make(stance, move)) continue;
        Posture posture = take_stance(&stance, move);
        if (!is_fatal(row.cells[stance.lane], posture) && has_stance(after, stance)) return true;
    }
    return false;
}

TEST(sets_of_bits_agree_with_the_rules_stance_by_stance)
{
    po_rng rng = {1};
    for (int i = 0; i < 500; i++) {
        Row row;
        Stances after = ALL_STANCES;
        for (int lane = 0; lane < LANES; lane++) {
            row.cells[lane] = (uint8_t)po_rng_below(&rng, CELLS);
            after.lanes[lane] &= po_rng_next(&rng);
            after.lanes[lane] &= po_rng_next(&rng);
        }
        Stances before = po_runner_survivors(row, after);
        for (int number = 0; number < STANCES; number++)
            assert_int_equal(has_stance(before, stance_numbered(number)),
                             can_get_through(stance_numbered(number), row, after));
    }
}

static Stances survivors_of(const Row *rows, int count)
{
    Stances stances = ALL_STANCES;
    while (count--) stances = po_runner_survivors(rows[count], stances);
    return stances;
}

/* Gives the share of cells from row 1,000 on that are obstacles. The runner makes any moves, and ignores its crashes.
 */
static double check_course(const char *course, int seed)
{
    enum { ROWS = 4000 };
    po_match *match = open_match("{'game':'runner','rules':{'course':'%s'},'seed':%d}", course, seed);
    Run run = *(const Run *)match->state, twin = run;
    assert_true(has_stance(survivors_of(run.track.rows, SIGHT), run.track.stance));
    int obstacles = 0;
    for (int row = 0; row < ROWS; row++) {
        Stances before = survivors_of(run.track.rows, SIGHT - 1), with_new_row = survivors_of(run.track.rows, SIGHT);
        assert_memory_equal(&before, &with_new_row, sizeof before);
        assert_memory_equal(run.track.rows, twin.track.rows, sizeof run.track.rows);
        for (int lane = 0; lane < LANES && row >= 1000; lane++) obstacles += is_obstacle(run.track.rows[0].cells[lane]);
        match->game->apply((po_state *)&run, STAY, NULL);
        match->game->apply((po_state *)&twin,
                           may_make(twin.track.stance, (po_move)row % MOVES) ? (po_move)row % MOVES : STAY, NULL);
    }
    po_match_free(match);
    return obstacles / (3.0 * (ROWS - 1000));
}

TEST(no_row_traps_anyone_and_dense_stays_half_obstacles)
{
    for (int seed = 0; seed < 5; seed++) {
        assert_true(check_course("dense", seed) >= 0.5);
        assert_true(check_course("classic", seed) > 0.1);
    }
}

enum { LATEST = 2 };

/* Whether a player is sure to get through all in sight, although each press may land up to LATEST ticks late. */
typedef struct Caution {
    const Row *rows;
    int8_t verdicts[SIGHT][STANCES];
} Caution;

static bool is_sure(Caution *caution, int depth, Stance stance);

static bool is_safe_press(Caution *caution, int depth, Stance from, po_move move)
{
    for (int delay = 0; delay <= (move == STAY ? 0 : LATEST); delay++) {
        Stance stance = from;
        for (int tick = 0; tick <= delay && depth + tick < SIGHT; tick++) {
            Posture posture = take_stance(&stance, tick == delay ? move : STAY);
            if (is_fatal(caution->rows[depth + tick].cells[stance.lane], posture)) return false;
        }
        if (!is_sure(caution, depth + delay + 1, stance)) return false;
    }
    return true;
}

static bool is_sure(Caution *caution, int depth, Stance stance)
{
    if (depth >= SIGHT) return true;
    int8_t *verdict = &caution->verdicts[depth][number_of(stance)];
    for (po_move move = 0; move < MOVES && !*verdict; move++)
        if (may_make(stance, move) && is_safe_press(caution, depth, stance, move)) *verdict = 1;
    if (!*verdict) *verdict = -1;
    return *verdict > 0;
}

/* It also presses on a whim, where that is safe, so that it meets patterns in all sorts of stances. */
TEST(classic_never_needs_a_press_on_one_exact_tick)
{
    po_rng rng = {7};
    for (int seed = 0; seed < 10; seed++) {
        po_match *match = open_match("{'game':'runner','seed':%d}", seed);
        const Track *track = &((const Run *)match->state)->track;
        while (match->ply < 5000) {
            Caution caution = {.rows = track->rows};
            po_move move = po_rng_below(&rng, 6) ? STAY : po_rng_below(&rng, MOVES);
            for (int tried = 0; !may_make(track->stance, move) || !is_safe_press(&caution, 0, track->stance, move);
                 move = (move + 1) % MOVES)
                if (++tried == MOVES) fail_msg("seed %d: %s", seed, state_text(match->game, match->state));
            po_error error = {0};
            for (uint32_t delay = move == STAY ? 0 : po_rng_below(&rng, LATEST + 1); delay > 0; delay--)
                po_match_play(match, STAY, &error);
            assert_true(po_match_play(match, move, &error) && !track->is_dead);
        }
        po_match_free(match);
    }
}

TEST(classic_starts_gently)
{
    for (int seed = 0; seed < 20; seed++) {
        po_match *match = open_match("{'game':'runner','seed':%d}", seed);
        const Track *track = &((const Run *)match->state)->track;
        for (int row = 0; row < 140; row++, match->game->apply(match->state, STAY, NULL)) {
            const uint8_t *cells = track->rows[0].cells;
            assert_true(is_obstacle(cells[0]) + is_obstacle(cells[1]) + is_obstacle(cells[2]) <= (row < 25 ? 0 : 1));
        }
        po_match_free(match);
    }
}

RUN_TESTS(T(a_jump_covers_twelve_rows_and_a_roll_eight), T(lanes_change_at_any_height_but_three_ticks_apart),
          T(items_score_in_any_posture_and_bonuses_last_sixty_rows),
          T(an_impossible_position_is_refused_with_its_cause), T(sets_of_bits_agree_with_the_rules_stance_by_stance),
          T(no_row_traps_anyone_and_dense_stays_half_obstacles), T(classic_never_needs_a_press_on_one_exact_tick),
          T(classic_starts_gently))
