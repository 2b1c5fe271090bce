/* The rules of Aeroplane Chess, its dice and its odds. */
#include "games/aeroplane/rules/odds.h"
#include "support/support.h"

#define EMPTY "[-1,-1,-1,-1]"
/* Seat 0 and the opposite colour, which has place p where seat 0 has p + 26. */
#define PAIR(mine, theirs) "'planes':[[" mine "],[" theirs "]]"

static const char *after(const char *position, const char *move)
{
    ask("{'op':'apply','position':{'game':'aeroplane',%s},'move':'%s'}", position, move);
    return reply_json("position.planes");
}

static const char *moves_at(const char *position)
{
    ask("{'op':'moves','position':{'game':'aeroplane',%s}}", position);
    return reply_json("moves");
}

TEST(every_colour_captures_every_other)
{
    for (int attacker = 0; attacker < 4; attacker++) {
        for (int victim = 0; victim < 4; victim++) {
            if (victim == attacker) continue;
            const char *rows[4] = {EMPTY, EMPTY, EMPTY, EMPTY};
            int place = (13 * attacker + 7 - 13 * victim + 52) % 52;
            rows[attacker] = "[4,-1,-1,-1]";
            rows[victim] = format("[%d,%d,%d,0]", place, place + 1, place);
            after(format("'planes':[%s,%s,%s,%s],'turn':%d,'roll':3", rows[0], rows[1], rows[2], rows[3], attacker),
                  "0");
            assert_string_equal(reply_json(format("position.planes.%d", victim)), format("[-1,%d,-1,0]", place + 1));
            assert_int_equal(reply_number(format("position.planes.%d.0", attacker)), 7);
        }
    }
}

TEST(a_jump_onto_the_take_off_flies_and_a_roll_onto_it_flies_and_jumps)
{
    assert_string_equal(after(PAIR("13,-1,-1,-1", "40,44,4,8") ",'roll':1", "0"), "[[30,-1,-1,-1],[-1,-1,-1,8]]");
    assert_string_equal(after(PAIR("17,-1,-1,-1", "48,44,4,8") ",'roll':1", "0"), "[[34,-1,-1,-1],[48,-1,-1,-1]]");
}

TEST(any_other_cell_of_ones_colour_gives_one_jump)
{
    assert_string_equal(after(PAIR("9,-1,-1,-1", "36,40,44,37") ",'roll':1", "0"), "[[14,-1,-1,-1],[-1,-1,44,37]]");
    assert_string_equal(after(PAIR("45,-1,-1,-1", "0,0,0,0") ",'roll':1", "0"), "[[50,-1,-1,-1],[0,0,0,0]]");
    assert_string_equal(after(PAIR("49,-1,-1,-1", "0,0,0,0") ",'roll':1", "0"), "[[50,-1,-1,-1],[0,0,0,0]]");
}

TEST(a_flight_captures_on_the_opposite_home_column_only)
{
    assert_string_equal(after("'planes':[[17,-1,-1,-1],[53,0,0,0],[53,52,54,53],[53,0,0,0]],'roll':1", "0"),
                        "[[34,-1,-1,-1],[53,0,0,0],[-1,52,54,-1],[53,0,0,0]]");
    assert_string_equal(after(PAIR("53,0,0,0", "12,0,0,0") ",'turn':1,'roll':2", "0"), "[[-1,0,0,0],[30,0,0,0]]");
    assert_string_equal(after("'planes':[[53,0,0,0],[17,0,0,0],[53,0,0,0]],'turn':1,'roll':1", "0"),
                        "[[53,0,0,0],[34,0,0,0],[53,0,0,0]]");
}

TEST(the_last_plane_bounces_back_and_play_goes_on)
{
    assert_string_equal(after(PAIR("56,56,56,55", "0,0,0,0") ",'roll':4", "3"), "[[56,56,56,53],[0,0,0,0]]");
    assert_false(po_field_present(reply_field("result")));
    assert_int_equal(reply_number("position.turn"), 1);
    after(PAIR("56,56,56,55", "0,0,0,0") ",'roll':1", "3");
    assert_string_equal(reply_json("result"), "{'status':'finished','scores':[1,0],'winner':0,'winners':[0]}");
}

TEST(a_six_rolls_again_and_the_third_sends_back_what_the_first_two_moved)
{
    after(PAIR("1,3,50,9", "0,0,0,0") ",'roll':6", "1");
    assert_string_equal(format("%d %d %s", (int)reply_number("position.turn"), (int)reply_number("position.sixes"),
                               reply_json("position.moved")),
                        "0 1 [1]");
    const char *third = PAIR("1,9,56,9", "0,0,0,0") ",'roll':6,'sixes':2,'moved':[1,2]";
    assert_string_equal(moves_at(third), "['pass']");
    assert_string_equal(after(third, "pass"), "[[1,-1,56,9],[0,0,0,0]]");
    assert_int_equal(reply_number("position.turn"), 1);
    assert_false(po_field_present(reply_field("position.sixes")));

    after(PAIR("56,56,56,55", "0,0,0,0") ",'roll':6,'rules':{'finish':'exact'}", "pass");
    assert_int_equal(reply_number("position.sixes"), 1);
}

TEST(the_rule_launch_sets_the_faces_that_launch)
{
    static const char *const cases[][2] = {{"even", "246"}, {"six", "6"}, {"fiveSix", "56"}};
    for (int i = 0; i < PO_COUNT(cases); i++)
        for (int roll = 1; roll <= 6; roll++)
            assert_string_equal(moves_at(format("'rules':{'launch':'%s'},'roll':%d", cases[i][0], roll)),
                                strchr(cases[i][1], '0' + roll) ? "['0','1','2','3']" : "['pass']");
}

TEST(the_rules_for_jumps_finishing_and_sixes_can_be_changed)
{
    assert_string_equal(after(PAIR("17,0,0,0", "53,0,0,0") ",'roll':1,'rules':{'jumps':false}", "0"),
                        "[[18,0,0,0],[53,0,0,0]]");
    assert_string_equal(moves_at(PAIR("55,52,56,51", "0,0,0,0") ",'roll':4,'rules':{'finish':'exact'}"), "['1','3']");
    assert_string_equal(
        after(PAIR("13,0,0,0", "0,0,0,0") ",'roll':6,'sixes':2,'moved':[0],'rules':{'threeSixes':'none'}", "0"),
        "[[19,0,0,0],[0,0,0,0]]");
    assert_int_equal(reply_number("position.turn"), 1);
}

TEST(stacks_and_safe_cells_shelter_planes)
{
    assert_string_equal(after(PAIR("4,0,0,0", "33,33,0,0") ",'roll':3,'rules':{'stacks':'safe'}", "0"),
                        "[[7,0,0,0],[33,33,0,0]]");
    assert_string_equal(after(PAIR("4,0,0,0", "33,35,0,0") ",'roll':3,'rules':{'stacks':'safe'}", "0"),
                        "[[7,0,0,0],[-1,35,0,0]]");
    assert_string_equal(after(PAIR("17,0,0,0", "53,53,0,0") ",'roll':1,'rules':{'stacks':'block'}", "0"),
                        "[[34,0,0,0],[53,53,0,0]]");
    assert_string_equal(after(PAIR("24,0,0,0", "1,0,0,0") ",'roll':3,'rules':{'safeCells':true}", "0"),
                        "[[27,0,0,0],[1,0,0,0]]");
}

TEST(a_block_can_be_neither_passed_nor_landed_on)
{
    /* The block is on seat 0's place 10. Plane 2 would jump onto it, and plane 3 stops short. */
    assert_string_equal(moves_at(PAIR("7,9,3,4", "36,36,0,0") ",'roll':3,'rules':{'stacks':'block'}"), "['3']");
    assert_string_equal(moves_at(PAIR("4,5,5,56", "0,0,0,0") ",'roll':3,'rules':{'stacks':'block'}"), "['0','1','2']");
}

TEST(rules_given_beside_a_preset_win)
{
    assert_string_equal(moves_at("'rules':{'preset':'ludo'},'roll':2"), "['pass']");
    const char *mixed = PAIR("0,-1,55,56", "0,0,0,0") ",'rules':{'launch':'even','preset':'ludo'},'roll':2";
    assert_string_equal(moves_at(mixed), "['0','1']");
    assert_string_equal(after(mixed, "0"), "[[2,-1,55,56],[0,0,0,0]]");
    assert_string_equal(reply_json("position.rules"), "{'preset':'ludo','players':2,'launch':'even'}");
}

static const char *dice_of(const char *players)
{
    ask("{'op':'play','game':'aeroplane','players':[%s],'seed':'dice','maxMoves':100}", players);
    po_match *match = open_match("%s", reply_json("replay"));
    char dice[101] = {0};
    for (int ply = 0; ply < 100; ply++) {
        po_match_seek(match, ply);
        dice[ply] = (char)('0' + ((const Race *)match->state)->board.roll);
    }
    po_match_free(match);
    return format("%s", dice);
}

TEST(the_dice_are_the_same_whoever_plays)
{
    const char *dice = dice_of("'steady','hard:iterations=100','random','heuristic'");
    assert_string_equal(dice_of("'random','random','steady','steady'"), dice);
    /* A person's moves come in one by one, with no bot seated at all. */
    po_match *match = open_match("{'game':'aeroplane','seed':'dice'}");
    po_rng whim = {9};
    for (const char *face = dice; *face; face++, play_randomly(match, 1, &whim))
        assert_int_equal(((const Race *)match->state)->board.roll, *face - '0');
    po_match_free(match);
}

static double chi_squared(const double *counts, int cells)
{
    double total = 0, sum = 0;
    for (int i = 0; i < cells; i++) total += counts[i];
    for (int i = 0; i < cells; i++) sum += (counts[i] - total / cells) * (counts[i] - total / cells) / (total / cells);
    return sum;
}

TEST(the_dice_pass_chi_squared_tests)
{
    double by_seat[COLOURS][FACES] = {0}, pairs[FACES * FACES] = {0};
    po_rng rng = {1};
    for (int seed = 0; seed < 200; seed++) {
        po_match *match = open_match("{'game':'aeroplane','seed':%d}", seed);
        const Race *race = (const Race *)match->state;
        for (int previous = 0; match->ply < 300 && race->board.roll; play_randomly(match, 1, &rng)) {
            if (match->ply % 2) pairs[(previous - 1) * FACES + race->board.roll - 1]++;
            previous = race->board.roll;
        }
        for (int seat = 0; seat < COLOURS; seat++)
            for (int face = 0; face < FACES; face++) by_seat[seat][face] += race->rolled[seat][face];
        po_match_free(match);
    }
    /* The 99.9th percentiles for 5 and 35 degrees of freedom. */
    for (int seat = 0; seat < COLOURS; seat++) assert_true(chi_squared(by_seat[seat], FACES) < 20.5);
    assert_true(chi_squared(pairs, FACES * FACES) < 66.6);
}

/* Under the default rules, from the rule book's words alone. */
static bool would_capture(int colour, int from, int face, int victim_colour, int victim)
{
    int onto = from + face, stops[3] = {onto, onto % 4 == 2 && onto < 50 ? onto + 4 : onto, onto};
    if (onto == 14) stops[2] = 30;
    if (onto == 18) stops[1] = 30, stops[2] = 34;
    if (from < 0 || onto > 50 || victim < 1) return false;
    if (victim > 50) return victim == 53 && (onto == 14 || onto == 18) && (colour + 2) % 4 == victim_colour;
    for (int i = 0; i < 3; i++)
        if ((13 * colour + stops[i]) % 52 == (13 * victim_colour + victim) % 52) return true;
    return false;
}

static double counted_risk(const Board *board, int seat, int plane)
{
    int fatal = 0;
    for (int dice = 0; dice < 216; dice++) {
        bool is_hit = false;
        for (int step = 1, rest = dice; step < 4; step++, rest /= 6)
            for (int other = (seat + step) % 4, i = 0; i < PLANES; i++)
                is_hit |= would_capture(other, board->planes[other][i], 1 + rest % 6, seat, board->planes[seat][plane]);
        fatal += is_hit;
    }
    return fatal / 216.0;
}

TEST(the_risk_of_capture_equals_a_count_over_all_dice)
{
    po_rng rng = {4};
    int at_risk = 0;
    for (int seed = 0; seed < 12; seed++) {
        po_match *match = open_match("{'game':'aeroplane','seed':%d}", seed);
        const Board *board = &((const Race *)match->state)->board;
        for (; po_match_turn(match) != PO_OVER; play_randomly(match, 10, &rng)) {
            for (int i = 0; i < COLOURS * PLANES; i++) {
                double risk = po_aeroplane_risk(board, i / PLANES, i % PLANES);
                assert_near(risk, counted_risk(board, i / PLANES, i % PLANES), 1e-12);
                at_risk += risk > 0;
            }
        }
        po_match_free(match);
    }
    assert_true(at_risk > 1000);
}

static double odds(double (*chance)(const Board *, int), const char *rules, const char *planes)
{
    po_match *match =
        open_match("{'game':'aeroplane','rules':{'players':2%s},'setup':{'planes':[[%s]," EMPTY "]}}", rules, planes);
    double result = chance(&((const Race *)match->state)->board, 0);
    po_match_free(match);
    return result;
}

TEST(the_chances_to_launch_and_to_finish_count_extra_rolls_once)
{
    assert_near(odds(po_aeroplane_launch_chance, ",'launch':'six'", "-1,-1,5,9"), 1 / 6.0, 1e-12);
    assert_near(odds(po_aeroplane_launch_chance, "", "-1,-1,-1,-1"), 0.5, 1e-12);
    assert_near(odds(po_aeroplane_launch_chance, "", "0,0,0,0"), 0, 1e-12);
    assert_near(odds(po_aeroplane_finish_chance, "", "56,56,56,53"), 1 / 6.0 + 1 / 36.0 + 1 / 216.0, 1e-12);
    assert_near(odds(po_aeroplane_finish_chance, "", "56,56,56,44"), 1 / 36.0, 1e-12);
}

TEST(an_impossible_position_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {
        {PAIR("57,0,0,0", "0,0,0,0") ",'roll':1", "planes[0][0]"},
        {PAIR("0,0,0,0", "0,-2,0,0") ",'roll':1", "from -1 to 56"},
        {PAIR("0,0,0", "0,0,0,0") ",'roll':1", "planes[0]"},
        {PAIR("7,0,0,0", "33,0,0,0") ",'roll':1", "would have captured"},
        {PAIR("56,56,56,56", "56,56,56,56"), "already won"},
        {PAIR("0,0,0,0", "0,0,0,0") ",'roll':1,'turn':2", "turn"},
        {PAIR("0,0,0,0", "0,0,0,0") ",'roll':1,'rules':{'players':3}", "planes"},
        {PAIR("6,0,0,0", "0,0,0,0") ",'roll':1,'moved':[0]", "more planes than"},
        {"'roll':1,'sixes':1,'moved':[0]", "in the hangar"},
        {"'roll':7", "from 1 to 6"},
        {"'roll':6,'sixes':3", "sixes"},
        {"'turn':1", "roll"},
    };
    for (int i = 0; i < PO_COUNT(cases); i++)
        assert_refused("bad_position", cases[i][1], "{'op':'moves','position':{'game':'aeroplane',%s}}", cases[i][0]);
}

#define LUDO "'rules':{'preset':'starLudo'},"
#define BOUNCE "'rules':{'stacks':'bounce'},"

static int turn_after(const char *position, const char *move)
{
    after(position, move);
    return (int)reply_number("position.turn");
}

TEST(in_star_ludo_the_starts_and_stars_are_safe_cells_of_the_ring)
{
    assert_string_equal(after(LUDO PAIR("24,-1,-1,-1", "0,-1,-1,-1") ",'roll':2", "0"), "[[26,-1,-1,-1],[0,-1,-1,-1]]");
    assert_string_equal(after(LUDO PAIR("5,-1,-1,-1", "34,35,-1,-1") ",'roll':3", "0"), "[[8,-1,-1,-1],[34,35,-1,-1]]");
    assert_string_equal(after(LUDO PAIR("5,-1,-1,-1", "34,35,-1,-1") ",'roll':4", "0"), "[[9,-1,-1,-1],[34,-1,-1,-1]]");
    const char *unstarred = "'rules':{'startOnRing':true,'jumps':false},";
    assert_string_equal(after(format("%s" PAIR("24,-1,-1,-1", "0,-1,-1,-1") ",'roll':2", unstarred), "0"),
                        "[[26,-1,-1,-1]," EMPTY "]");
    assert_string_equal(after(format("%s" PAIR("-1,-1,-1,-1", "26,-1,-1,-1") ",'roll':2", unstarred), "0"),
                        "[[0,-1,-1,-1]," EMPTY "]");
}

TEST(in_star_ludo_a_capture_or_a_finish_rolls_again_and_a_third_six_only_ends_the_turn)
{
    assert_int_equal(turn_after(LUDO PAIR("5,54,-1,-1", "35,-1,-1,-1") ",'roll':4", "0"), 0);
    assert_int_equal(turn_after(LUDO PAIR("5,54,-1,-1", "35,-1,-1,-1") ",'roll':2,'sixes':2", "1"), 0);
    assert_false(po_field_present(reply_field("position.sixes")));
    assert_int_equal(turn_after(LUDO PAIR("5,54,-1,-1", "35,-1,-1,-1") ",'roll':2", "0"), 1);
    const char *third = LUDO PAIR("17,-1,-1,-1", "35,-1,-1,-1") ",'roll':6,'sixes':2,'moved':[0]";
    assert_string_equal(moves_at(third), "['pass']");
    assert_string_equal(after(third, "pass"), "[[17,-1,-1,-1],[35,-1,-1,-1]]");
    assert_int_equal(reply_number("position.turn"), 1);
}

TEST(a_stack_turns_a_roll_back_and_takes_a_plane_that_lands_on_it_home)
{
    /* The stack is on seat 0's place 9. */
    assert_string_equal(after(BOUNCE PAIR("7,-1,-1,-1", "35,35,-1,-1") ",'roll':3", "0"),
                        "[[8,-1,-1,-1],[35,35,-1,-1]]");
    assert_string_equal(after(BOUNCE PAIR("8,-1,-1,-1", "35,35,31,-1") ",'roll':5", "0"),
                        "[[5,-1,-1,-1],[35,35,-1,-1]]");
    assert_string_equal(after(BOUNCE PAIR("7,-1,-1,-1", "35,35,-1,-1") ",'roll':2", "0"), "[" EMPTY "," EMPTY "]");
    assert_string_equal(after(BOUNCE PAIR("3,-1,-1,-1", "35,35,-1,-1") ",'roll':6", "0"), "[" EMPTY "," EMPTY "]");
    assert_string_equal(reply_json("position.moved"), "[]");
    assert_string_equal(after(BOUNCE PAIR("0,-1,-1,-1", "27,27,-1,-1") ",'roll':5", "0"),
                        "[[0,-1,-1,-1],[27,27,-1,-1]]");
    assert_string_equal(after(BOUNCE PAIR("17,-1,-1,-1", "53,53,-1,-1") ",'roll':1", "0"),
                        "[[22,-1,-1,-1],[53,53,-1,-1]]");
}

TEST(a_six_waits_on_a_stack_and_must_then_move_on)
{
    assert_string_equal(after(BOUNCE PAIR("7,1,-1,-1", "35,35,-1,-1") ",'roll':6", "0"), "[[9,1,-1,-1],[35,35,-1,-1]]");
    const char *waiting = BOUNCE PAIR("9,1,-1,-1", "35,35,-1,-1") ",'roll':2,'sixes':1,'moved':[0]";
    assert_string_equal(moves_at(waiting), "['0']");
    assert_string_equal(after(waiting, "0"), "[[11,1,-1,-1],[35,35,-1,-1]]");
}

RUN_TESTS(T(in_star_ludo_the_starts_and_stars_are_safe_cells_of_the_ring),
          T(in_star_ludo_a_capture_or_a_finish_rolls_again_and_a_third_six_only_ends_the_turn),
          T(a_stack_turns_a_roll_back_and_takes_a_plane_that_lands_on_it_home),
          T(a_six_waits_on_a_stack_and_must_then_move_on), T(every_colour_captures_every_other),
          T(a_jump_onto_the_take_off_flies_and_a_roll_onto_it_flies_and_jumps),
          T(any_other_cell_of_ones_colour_gives_one_jump), T(a_flight_captures_on_the_opposite_home_column_only),
          T(the_last_plane_bounces_back_and_play_goes_on),
          T(a_six_rolls_again_and_the_third_sends_back_what_the_first_two_moved),
          T(the_rule_launch_sets_the_faces_that_launch), T(the_rules_for_jumps_finishing_and_sixes_can_be_changed),
          T(stacks_and_safe_cells_shelter_planes), T(a_block_can_be_neither_passed_nor_landed_on),
          T(rules_given_beside_a_preset_win), T(the_dice_are_the_same_whoever_plays),
          T(the_dice_pass_chi_squared_tests), T(the_risk_of_capture_equals_a_count_over_all_dice),
          T(the_chances_to_launch_and_to_finish_count_extra_rolls_once),
          T(an_impossible_position_is_refused_with_its_cause))
