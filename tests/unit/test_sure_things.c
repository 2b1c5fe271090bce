/* What the levels must never miss, in the built-in games. tests/js-games/sure-things.test.js has games of one's own.
 */
#include "support/support.h"

static const char *think(const char *moves, const char *more)
{
    ask("{'op':'think','position':{'game':'connect4','moves':'%s'}%s}", moves, more);
    return reply_string("move");
}

TEST(a_win_in_one_is_taken_at_once)
{
    const char *levels[] = {",'bot':'easy'", ",'bot':'medium'", ",'bot':'hard'"};
    for (int i = 0; i < PO_COUNT(levels); i++) {
        assert_string_equal(think("171717", levels[i]), "1");
        assert_string_equal(reply_string("proven"), "win");
        assert_int_equal(reply_number("provenIn"), 1);
        assert_int_equal(reply_number("iterations"), 0);
    }
}

TEST(plain_uct_claims_nothing)
{
    think("171717", ",'bot':'uct'");
    assert_null(reply_field("proven").json);
    assert_int_equal(reply_number("iterations"), 10000);
}

TEST(a_far_win_is_kept)
{
    assert_string_equal(think("165713352355467777", ""), "2");
    assert_string_equal(think("11163142533736577", ""), "2");
    assert_string_equal(think("336662231631", ""), "4");
}

/* The columns in which the player to move would make four. */
static unsigned winning_columns(po_match *match)
{
    po_move moves[7];
    unsigned columns = 0;
    int ply = match->ply, seat = po_match_turn(match), count = match->game->moves(match->state, moves);
    for (int i = 0; i < count; i++) {
        po_match_play(match, moves[i], &(po_error){0});
        if (po_result_of(&match->header.variant, match->state).winner == seat) columns |= 1U << moves[i];
        po_match_seek(match, ply);
    }
    return columns;
}

/* The columns in which the other player would, as far as some other move shows it. */
static unsigned threatened_columns(po_match *match)
{
    po_move moves[7];
    unsigned columns = 0;
    int ply = match->ply, count = match->game->moves(match->state, moves);
    for (int i = 0; i < count; i++) {
        po_match_play(match, moves[i], &(po_error){0});
        if (po_match_turn(match) != PO_OVER) columns |= winning_columns(match) & ~(1U << moves[i]);
        po_match_seek(match, ply);
    }
    return columns;
}

TEST(a_threat_of_four_is_blocked_even_in_a_lost_game)
{
    po_rng rng = {1};
    for (int lost = 0; lost < 100;) {
        po_match *match = open_match("{'game':'connect4'}");
        play_randomly(match, 10 + (int)po_rng_below(&rng, 16), &rng);
        unsigned threats = po_match_turn(match) == PO_OVER || winning_columns(match) ? 0 : threatened_columns(match);
        if (threats) {
            ask("{'op':'think','position':%s,'iterations':3000}",
                position_text(match, match->state, po_match_turn(match)));
            assert_true(threats >> (*reply_string("move") - '1') & 1);
            lost += reply_field("proven").json && strcmp(reply_string("proven"), "loss") == 0;
        }
        po_match_free(match);
    }
}

TEST(a_forced_move_costs_little_and_has_a_value)
{
    ask("{'op':'think','position':{'game':'paodekuai','hand':'3456789JJQK','toBeat':'2','left':[12,12]}}");
    assert_string_equal(reply_string("move"), "pass");
    assert_true(reply_number("iterations") <= 32);
    assert_true(reply_number("value") < 0);
}

TEST(only_confines_every_kind_of_bot)
{
    const char *bots[] = {"hard", "hard:threads=2", "uct", "flat", "random"};
    for (int i = 0; i < PO_COUNT(bots); i++) {
        think("171717", format(",'bot':'%s','only':['7','3','7'],'iterations':2000", bots[i]));
        assert_true(reply_count("candidates") <= 2);
        if (i < PO_COUNT(bots) - 1) assert_string_equal(reply_string("move"), "7");
        assert_non_null(strstr("7 3", reply_string("move")));
    }
    ask("{'op':'think','position':{'game':'paodekuai','hand':'34569','left':[9,9]},'bot':'smallest','only':['9']}");
    assert_string_equal(reply_string("move"), "9");
}

TEST(only_names_the_move_that_is_wrong)
{
    const char *request = "{'op':'think','position':{'game':'connect4','moves':'111111'},'only':%s}";
    assert_refused("illegal_move", "only[1]", request, "['2','1']");
    assert_refused("illegal_move", "only[0]", request, "['9']");
    assert_refused("bad_request", "only", request, "[]");
}

TEST(review_grades_a_win_thrown_away_exactly)
{
    ask("{'op':'review','replay':{'game':'connect4','moves':['1','7','1','7','1','7','2','7']},'iterations':500}");
    assert_string_equal(reply_string("moves.6.proven"), "win");
    assert_string_equal(reply_string("moves.6.playedProven"), "loss");
    assert_string_equal(reply_string("moves.6.grade"), "blunder");
    assert_near(reply_number("moves.6.loss"), 1, 0);
}

RUN_TESTS(T(a_win_in_one_is_taken_at_once), T(plain_uct_claims_nothing), T(a_far_win_is_kept),
          T(a_threat_of_four_is_blocked_even_in_a_lost_game), T(a_forced_move_costs_little_and_has_a_value),
          T(only_confines_every_kind_of_bot), T(only_names_the_move_that_is_wrong),
          T(review_grades_a_win_thrown_away_exactly))
