/* Whatever is hidden from a player can be changed, and every bot then thinks exactly as before. */
#include "match/table.h"
#include "support/support.h"

enum { POSITIONS = 4, MOVES_BETWEEN = 3, ITERATIONS = 150 };

static const char *thought_at(po_table *table, const po_bot_config *bot)
{
    po_error error = {0};
    assert_true(po_table_seat(table, po_match_turn(table->match), bot, &error));
    po_thinker *thinker = po_table_begin_turn(table);
    assert_true(po_thinker_run(thinker, HUGE_VAL));
    po_thought thought = po_thinker_thought(thinker);
    po_text text = {0};
    for (const po_candidate *each = thought.candidates; each < thought.candidates + thought.count; each++)
        po_text_printf(&text, "%llx %lld %a; ", (unsigned long long)each->move, (long long)each->visits, each->value);
    const char *kept = format("%s", po_text_string(&text));
    po_text_free(&text);
    return kept;
}

/* Gives whether there was anything hidden to change. */
static bool check_bot_at(po_table *table, const po_bot_config *bot, po_rng *rng)
{
    po_match *match = table->match;
    const po_game *game = match->game;
    const char *honest = thought_at(table, bot);

    po_state *truth = po_state_new(game);
    po_state_copy(game, truth, match->state);
    po_view_of(game, truth, po_match_turn(match), table->view);
    po_sample(game, table->view, match->state, rng);
    bool has_changed = memcmp(truth, match->state, game->state_size) != 0;
    assert_string_equal(thought_at(table, bot), honest);

    po_state_copy(game, match->state, truth);
    po_discard(game, truth);
    return has_changed;
}

TEST(bots_think_the_same_whatever_is_hidden)
{
    for (int index = 0; index < PO_BUILTIN_COUNT; index++) {
        const po_game *game = po_builtin_games[index];
        po_bot_names bots = po_bot_names_of(po_builtin_bots[index]);
        for (const char *const *name = bots.names; *name; name++) {
            po_table table;
            po_bot_config bot;
            po_error error = {0};
            po_rng rng = {7};
            assert_true(po_table_open(&table, open_match("{'game':'%s','seed':'%s'}", game->name, *name), &error));
            assert_true(po_bot_parse(&bot, po_builtin_bots[index], *name, &error));
            po_bot_set_budget(&bot, "iterations", ITERATIONS);
            bool has_changed = false;
            for (int i = 0; i < POSITIONS && po_match_turn(table.match) != PO_OVER; i++) {
                has_changed |= check_bot_at(&table, &bot, &rng);
                play_randomly(table.match, MOVES_BETWEEN, &rng);
            }
            assert_true(has_changed == (game->sample != NULL));
            po_table_clear(&table);
        }
    }
}

/* The chance to come is drawn from the match's seed, and so must not be what a bot draws from. */
TEST(a_bots_stream_is_not_the_stream_of_chance)
{
    po_match *match = open_match("{'game':'%s'}", po_builtin_games[0]->name);
    po_rng bot = po_match_bot_stream(match);
    for (uint64_t ply = 0; ply < 100; ply++)
        assert_true(po_rng_stream(match->seed, "chance", ply, 0).state != bot.state);
    assert_true(po_rng_stream(match->seed, "start", 0, 0).state != bot.state);
    po_match_free(match);
}

RUN_TESTS(T(bots_think_the_same_whatever_is_hidden), T(a_bots_stream_is_not_the_stream_of_chance))
