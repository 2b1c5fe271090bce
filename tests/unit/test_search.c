/* The generic searches, on Connect Four and on a toy game that is registered as an outside one would be. */
#include "search/tree/tree.h"
#include "support/support.h"

/* "Call it": take 0.6 for sure, or toss a coin and then call it, for 1 if right. The toss is seen before the call. */
typedef struct Toy {
    int stage, coin;
    float score;
} Toy;

enum { SAFE, TOSS, ENDED = 2 };

static int toy_turn(const po_state *state)
{
    return ((const Toy *)state)->stage == ENDED ? PO_OVER : 0;
}

static int toy_moves(const po_state *state, po_move *moves)
{
    moves[0] = 0;
    moves[1] = 1;
    return 2;
}

static po_step toy_apply(po_state *state, po_move move, po_rng *rng)
{
    Toy *toy = (Toy *)state;
    if (toy->stage == 0 && move == TOSS) {
        *toy = (Toy){.stage = 1, .coin = (int)po_rng_below(rng, 2)};
        return (po_step){.observed = 1 + (uint32_t)toy->coin};
    }
    toy->score = toy->stage == 0 ? 0.6F : (float)((int)move == toy->coin);
    toy->stage = ENDED;
    return (po_step){.reward = toy->score};
}

static void toy_scores(const po_state *state, double *scores)
{
    scores[0] = ((const Toy *)state)->score;
}

static void toy_write_position(const po_view *view, po_writer *out)
{
    po_write_int(out, "stage", ((const Toy *)view)->stage);
}

static void toy_describe(const po_state *state, po_text *out)
{
    po_text_printf(out, "%d", ((const Toy *)state)->stage);
}

static po_game toy_named(const char *name)
{
    po_game game = toy_game(name, 1, sizeof(Toy), 2);
    game.turn = toy_turn;
    game.moves = toy_moves;
    game.apply = toy_apply;
    game.scores = toy_scores;
    game.write_position = toy_write_position;
    game.describe = toy_describe;
    return game;
}

TEST(uct_tells_positions_apart_by_what_chance_did)
{
    po_game toy = toy_named("toy");
    add_game(&toy);
    ask("{'op':'think','position':{'game':'toy'},'bot':'uct','tree':2}");
    assert_string_equal(reply_string("move"), "1");
    assert_true(reply_number("value") > 0.95);
    assert_near(reply_number("candidates.1.value"), 0.6, 1e-5);
    assert_int_equal(reply_count("tree.0.children"), 4);
    for (int i = 0; i < 4; i += 2)
        assert_string_equal(reply_string(format("tree.0.children.%d.move", i)),
                            reply_number(format("tree.0.children.%d.after", i)) == 1 ? "0" : "1");

    /* With no tree, the call is a guess. */
    ask("{'op':'think','position':{'game':'toy'},'bot':'flat'}");
    assert_string_equal(reply_string("move"), "0");
    assert_near(reply_number("candidates.1.value"), 0.5, 0.05);
    assert_near(reply_number("candidates.1.error"), 0.5 / sqrt(1000), 0.001);
}

TEST(ismcts_tells_positions_apart_by_what_chance_did)
{
    po_game toy = toy_named("hidden toy");
    toy.hidden_hands = true;
    add_game(&toy);
    ask("{'op':'think','position':{'game':'hidden toy'},'bot':'ismcts','tree':2}");
    assert_true(reply_number("value") > 0.95);
    assert_int_equal(reply_count("tree.0.children"), 4);
    assert_string_equal(reply_string("tree.0.children.0.move"),
                        reply_number("tree.0.children.0.after") == 1 ? "0" : "1");
}

TEST(a_bot_whose_search_needs_more_than_the_game_has_is_refused)
{
    po_game toy = toy_named("needy toy");
    po_bot planner = {.name = "planner", .algorithm = &po_dp};
    po_error error = {0};
    assert_false(
        po_engine_add_game(test_engine(), &toy, &(po_bots){&planner, 1, "planner", "planner", "planner"}, &error));
    assert_string_equal(error.message, "planner needs the game's numbering");
}

TEST(the_reward_of_the_step_being_expanded_counts)
{
    po_game toy = toy_named("rewarded");
    toy.step_rewards = true;
    add_game(&toy);
    ask("{'op':'think','position':{'game':'rewarded'},'bot':'uct:depth=0','iterations':2}");
    assert_string_equal(reply_string("move"), "0");
    assert_near(reply_number("value"), 0.6, 1e-5);
}

static void favour_toss(const po_state *state, const po_move *moves, int count, float *weights)
{
    for (int i = 0; i < count; i++) weights[i] = (float)moves[i];
}

static bool after_toss(const po_state *root, const po_state *state)
{
    return ((const Toy *)state)->stage > ((const Toy *)root)->stage;
}

static void worth_a_quarter(const po_state *state, double *values)
{
    values[0] = 0.25F;
}

TEST(priors_order_the_moves_and_the_horizon_calls_the_evaluator)
{
    po_game toy = toy_named("guided");
    toy.priors = favour_toss;
    toy.at_horizon = after_toss;
    toy.evaluate = worth_a_quarter;
    add_game(&toy);
    for (int seed = 0; seed < 8; seed++) {
        ask("{'op':'think','position':{'game':'guided'},'bot':'uct','iterations':1,'seed':%d}", seed);
        assert_string_equal(reply_string("move"), "1");
    }
    ask("{'op':'think','position':{'game':'guided'},'bot':'uct'}");
    assert_near(reply_number("candidates.1.value"), 0.25, 0);
}

TEST(an_incomplete_or_repeated_game_is_refused)
{
    po_game broken = toy_named("broken"), twin = toy_named("flappy");
    broken.apply = NULL;
    po_error errors[2] = {0};
    assert_false(po_engine_add_game(test_engine(), &broken, NULL, &errors[0]));
    assert_contains(errors[0].message, "needs apply");
    assert_false(po_engine_add_game(test_engine(), &twin, NULL, &errors[1]));
    assert_contains(errors[1].message, "already a game called \"flappy\"");
}

/* The moves 0 and 1 are alike before the toss, and unlike after it. */
static float alike_at_first(const po_state *state, po_move a, po_move b)
{
    return (float)(a == b || ((const Toy *)state)->stage == 0);
}

static po_move as_it_is(const po_state *state, po_move move, po_rng *rng)
{
    return move;
}

static po_step toss_heads(po_state *state, po_move move)
{
    Toy *toy = (Toy *)state;
    *toy = (Toy){.stage = toy->stage + 1, .score = (float)(toy->stage == 1 && move == 1)};
    return (po_step){0};
}

static po_step toss_heads_anyway(po_state *state, po_move move, po_rng *rng)
{
    return toss_heads(state, move);
}

TEST(kernel_weighs_neighbours_by_the_state_in_which_they_are_moves)
{
    static const po_bot bot = {.name = "kernel", .algorithm = &po_kernel, .defaults = "revisit=1"};
    po_game toy = toy_named("continuous");
    toy.propose = toy.perturb = as_it_is;
    toy.apply = toss_heads_anyway;
    toy.apply_exactly = toss_heads;
    toy.similarity = alike_at_first;
    assert_true(
        po_engine_add_game(test_engine(), &toy, &(po_bots){&bot, 1, "kernel", "kernel", "kernel"}, &(po_error){0}));
    ask("{'op':'think','position':{'game':'continuous'},'iterations':4000}");
    assert_true(reply_number("value") > 0.9);
}

TEST(the_validator_finds_a_tree_that_has_gone_wrong)
{
    po_tree tree;
    po_edge above = {0};
    assert_true(po_tree_init(&tree, 10, 1000, false, false));
    po_node_id root = po_tree_add(&tree, &above, 0, 0, (po_move[]){1, 2}, 2);
    po_tree_position(&tree, root)->tried = 1;
    assert_true(po_tree_is_sound(&tree));
    po_tree_edge(&tree, root, 0)->visits = 1;
    assert_false(po_tree_is_sound(&tree));
    po_tree_position(&tree, root)->visits = 1;
    assert_true(po_tree_is_sound(&tree));
    po_tree_edge(&tree, root, 0)->child = 9;
    assert_false(po_tree_is_sound(&tree));
    po_tree_free(&tree);
}

static double total_visits(void)
{
    double total = 0;
    for (int i = 0; i < reply_count("candidates"); i++) total += reply_number(format("candidates.%d.visits", i));
    return total;
}

#define THINK "{'op':'think','position':{'game':'connect4','moves':'44'},"

TEST(slices_and_progress_reports_do_not_change_the_answer)
{
    static const char *const requests[] = {
        THINK "'bot':'uct:tie=random,temperature=1','iterations':5000,'threads':3,'tree':3}",
        THINK "'bot':'flat:drop=2'}",
        "{'op':'play','game':'flappy','players':['uct:iterations=30'],'maxMoves':80}",
        "{'op':'arena','game':'connect4','players':['easy','flat:rollouts=5'],'games':6}",
    };
    for (int i = 0; i < PO_COUNT(requests); i++) {
        const char *request = json("%s", requests[i]);
        po_task *task = start_task(test_engine(), request);
        int slices = 0;
        do take_as_reply(po_task_reply(task));
        while (!po_task_run(task, 0) && ++slices);
        assert_true(slices > 3);
        assert_string_equal(without_timing(po_task_reply(task)), ask("%s", requests[i]));
        po_task_free(task);
    }
}

TEST(threads_share_the_iterations)
{
    ask(THINK "'bot':'uct','iterations':1001,'threads':4}");
    assert_near(reply_number("iterations"), 1001, 0);
    assert_near(total_visits(), 1001, 0);
    ask(THINK "'bot':'uct','iterations':3,'threads':64}");
    assert_near(total_visits(), 3, 0);
}

TEST(a_full_tree_goes_on_with_plain_rollouts)
{
    ask("{'op':'think','position':{'game':'connect4','moves':'4455'},'bot':'uct:memory=1','iterations':60000,'threads':"
        "32}");
    assert_near(total_visits(), 60000, 0);
    assert_true(strchr("36", *reply_string("move")));

    po_tree tree;
    assert_true(po_tree_init(&tree, UINT32_MAX, 10 * sizeof(po_node), false, false));
    po_edge parent = {0};
    for (uint64_t label = 0; label < 4; label++)
        assert_true((po_tree_add(&tree, &parent, label, 0, (po_move[]){1, 2}, 2) != 0) == (label < 3));
    po_tree_free(&tree);
}

TEST(a_time_budget_overrides_the_count)
{
    ask(THINK "'bot':'uct:iterations=2000000','ms':0.001}");
    assert_in_range(reply_number("iterations"), 1, 1999999);
    ask(THINK "'bot':'uct:ms=60000','iterations':7}");
    assert_near(reply_number("iterations"), 7, 0);
}

TEST(widening_tries_moves_gradually)
{
    ask(THINK "'bot':'uct:widen=0.25','iterations':80}");
    assert_true(reply_number("candidates.2.visits") > 0);
    assert_near(reply_number("candidates.3.visits"), 0, 0);
    assert_string_equal(reply_json("candidates.3.value"), "null");
}

TEST(select_and_temperature_decide_the_final_choice)
{
    ask(THINK "'bot':'uct:select=mean','iterations':60}");
    for (int i = 1; i < 7; i++)
        assert_true(reply_number(format("candidates.%d.value", i)) <=
                    reply_number(format("candidates.%d.value", i - 1)));
    int passed_over = 0;
    for (int seed = 0; seed < 20; seed++) {
        ask(THINK "'bot':'uct:temperature=2','iterations':100,'seed':%d}", seed);
        passed_over += reply_number("candidates.0.visits") < reply_number("candidates.1.visits");
    }
    assert_in_range(passed_over, 8, 19);
}

TEST(flat_gives_each_move_its_rollouts_and_drops_the_hopeless)
{
    ask(THINK "'bot':'flat:rollouts=30'}");
    assert_near(reply_number("iterations"), 7 * 30, 0);
    ask("{'op':'think','position':{'game':'connect4','moves':'414141'},'bot':'flat:drop=3'}");
    assert_string_equal(reply_string("move"), "4");
    assert_true(reply_number("iterations") < 2000);
}

/* The visits at the root after a bot has played some moves against itself. */
static double visits_after(const char *game, const char *bot, int moves)
{
    ask("{'op':'_decide','session':1,'replay':{'game':'%s'},'bot':'%s'}", game, bot);
    for (int i = 0; i < moves; i++)
        ask("{'op':'_decide','session':1,'moves':['%s'],'bot':'%s'}", reply_string("move"), bot);
    return total_visits();
}

TEST(a_match_keeps_the_tree_below_the_moves_made)
{
    assert_true(visits_after("connect4", "uct:iterations=2000", 6) > 2020);
    assert_near(visits_after("connect4", "uct:iterations=2000,reuse=false", 6), 2000, 0);
    assert_true(visits_after("flappy", "uct", 30) > 400);
    assert_true(visits_after("flappy", "uct:merge=false", 30) > 250);
    ask("{'op':'_decide','session':1,'keep':3,'bot':'uct:merge=false'}");
    assert_near(total_visits(), 200, 0);
}

static int depth_of(po_field branches)
{
    int deepest = 0;
    PO_EACH_ITEM (branch, branches) {
        int depth = 1 + depth_of(po_member(branch, "children"));
        if (depth > deepest) deepest = depth;
    }
    return deepest;
}

TEST(merging_equal_states_lets_a_search_see_further)
{
    ask("{'op':'think','position':{'game':'flappy'},'bot':'uct:merge=false','iterations':3000,'tree':100}");
    int apart = depth_of(reply_field("tree"));
    ask("{'op':'think','position':{'game':'flappy'},'bot':'uct','iterations':3000,'tree':100}");
    assert_true(depth_of(reply_field("tree")) > apart + 5);
}

RUN_TESTS(T(kernel_weighs_neighbours_by_the_state_in_which_they_are_moves),
          T(the_validator_finds_a_tree_that_has_gone_wrong), T(uct_tells_positions_apart_by_what_chance_did),
          T(ismcts_tells_positions_apart_by_what_chance_did),
          T(a_bot_whose_search_needs_more_than_the_game_has_is_refused),
          T(the_reward_of_the_step_being_expanded_counts),
          T(priors_order_the_moves_and_the_horizon_calls_the_evaluator), T(an_incomplete_or_repeated_game_is_refused),
          T(slices_and_progress_reports_do_not_change_the_answer), T(threads_share_the_iterations),
          T(a_full_tree_goes_on_with_plain_rollouts), T(a_time_budget_overrides_the_count),
          T(widening_tries_moves_gradually), T(select_and_temperature_decide_the_final_choice),
          T(flat_gives_each_move_its_rollouts_and_drops_the_hopeless), T(a_match_keeps_the_tree_below_the_moves_made),
          T(merging_equal_states_lets_a_search_see_further))
