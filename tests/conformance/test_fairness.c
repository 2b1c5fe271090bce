/*
 * Whatever is hidden from a player can be changed, and their view, their bots and their board stay just as they were.
 *
 * What is hidden is drawn afresh from the player's written position. A view can't vouch for itself: if it kept part of
 * a hand, states sampled from it would keep that part too.
 */
#include "draw/picture.h"
#include "games/paodekuai/rules/paodekuai.h"
#include "match/feed.h"
#include "match/replay/replay.h"
#include "match/table.h"
#include "support/support.h"

enum { POSITIONS = 4, MOVES_BETWEEN = 4, REDRAWS = 2, ITERATIONS = 150 };

/* All that comes of a state for one seat. A set of leaks has a bit for each. */
enum { VIEW, THOUGHTS, PICTURE, HUD, TRACES };

static void trace_thoughts(po_text *out, const po_bundle *bundle, po_table *table)
{
    po_bot_names bots = po_bot_names_of(bundle->bots);
    for (const char *const *name = bots.names; *name; name++) {
        po_bot_config bot;
        po_error error = {0};
        assert_true(po_bot_parse(&bot, bundle, *name, &error));
        po_bot_override(&bot, PO_ITERATIONS, ITERATIONS);
        po_thinker *thinker = po_thinker_new(&table->match->header.variant, &bot, false);
        po_table_begin_turn(table, thinker);
        assert_true(po_thinker_run(thinker, HUGE_VAL));
        po_thought thought = po_thinker_thought(thinker);
        for (const po_candidate *each = thought.candidates; each < thought.candidates + thought.count; each++)
            po_text_printf(out, "%llx %lld %a; ", (unsigned long long)each->move, (long long)each->visits, each->value);
        po_thinker_free(thinker);
    }
}

static void trace_board(po_text traces[TRACES], const po_scene *scene, const po_match *match, int seat)
{
    po_feed *feed = po_feed_new(scene, match);
    po_feed_look(feed, (po_look){700, 600, .pixel_ratio = 1, .progress = 1, .viewer = seat, .people = 1U << seat});
    po_canvas canvas = {0};
    po_canvas_begin(&canvas, 1);
    scene->draw(&canvas, &feed->board.frame);
    po_text_add_bytes(&traces[PICTURE], canvas.vertices, (size_t)canvas.vertex_count * sizeof(po_vertex));
    po_writer hud = {0};
    if (scene->hud) scene->hud(&feed->board.frame, &hud);
    traces[HUD] = hud.text;
    po_canvas_free(&canvas);
    po_feed_free(feed);
}

static void trace(po_text traces[TRACES], const po_bundle *bundle, po_table *table, int seat)
{
    const po_match *match = table->match;
    po_view_of(match->game, match->state, seat, table->view);
    po_text_add_bytes(&traces[VIEW], table->view, po_view_size(match->game));
    if (seat == po_match_turn(match)) trace_thoughts(&traces[THOUGHTS], bundle, table);
    trace_board(traces, bundle->scene, match, seat);
}

/* Compares the match's present state with others that agree with the view, and leaves the last of them there. */
static unsigned leaks_between(const po_bundle *bundle, po_table *table, const po_view *view, int seat, po_rng *rng)
{
    const po_match *match = table->match;
    po_state *first = po_state_new(match->game);
    po_state_copy(match->game, first, match->state);
    po_text honest[TRACES] = {0};
    trace(honest, bundle, table, seat);
    unsigned leaks = 0;
    bool has_changed = false;
    for (int redraw = 0; redraw < REDRAWS && match->game->sample; redraw++) {
        po_sample(match->game, view, match->state, rng);
        has_changed |= memcmp(first, match->state, match->game->state_size) != 0;
        po_text other[TRACES] = {0};
        trace(other, bundle, table, seat);
        for (int i = 0; i < TRACES; i++) {
            if (other[i].length != honest[i].length ||
                memcmp(po_text_string(&other[i]), po_text_string(&honest[i]), other[i].length) != 0)
                leaks |= 1U << i;
            po_text_free(&other[i]);
        }
    }
    assert_true(has_changed == (match->game->sample != NULL));
    for (int i = 0; i < TRACES; i++) po_text_free(&honest[i]);
    po_discard(match->game, first);
    return leaks;
}

static unsigned leaks_to(const po_bundle *bundle, po_table *table, int seat, po_rng *rng)
{
    const po_match *match = table->match;
    const po_game *game = match->game;
    po_state *truth = po_state_new(game);
    po_view *own = po_view_new(game), *read = po_view_new(game);
    po_state_copy(game, truth, match->state);
    po_view_of(game, truth, seat, own);
    take_as_reply(position_text(match, truth, seat));
    assert_true(game->read_position(game, read, &match->header.variant.rules, reply_field("")));

    unsigned leaks = leaks_between(bundle, table, own, seat, rng);
    po_sample(game, read, match->state, rng);
    leaks |= leaks_between(bundle, table, read, game->viewer ? game->viewer(read) : seat, rng);

    po_state_copy(game, match->state, truth);
    po_discard(game, truth);
    po_discard(game, own);
    po_discard(game, read);
    return leaks;
}

static unsigned leaks_in(const po_bundle *bundle, const char *rules, int positions)
{
    po_table table;
    po_error error = {0};
    po_rng rng = {7};
    take_as_reply(json("{'game':'%s','rules':%s}", bundle->game->name, rules));
    assert_true(po_table_open(&table, po_replay_read((po_catalog){&bundle, 1}, reply_field("")), &error));
    unsigned leaks = 0;
    for (int i = 0; i < positions && po_match_turn(table.match) != PO_OVER; i++) {
        int seats = bundle->game->hidden_hands ? table.match->header.variant.players : 1;
        for (int seat = 0; seat < seats; seat++) leaks |= leaks_to(bundle, &table, seat, &rng);
        play_randomly(table.match, MOVES_BETWEEN, &rng);
    }
    po_table_clear(&table);
    return leaks;
}

TEST(nothing_hidden_reaches_a_view_a_bot_a_picture_or_a_hud_under_any_house_rule)
{
    for (int index = 0; index < po_builtin.count; index++) {
        const po_game *game = po_builtin.bundles[index]->game;
        for (int variant = 0; house_rules(game, variant); variant++) {
            unsigned leaks =
                leaks_in(po_builtin.bundles[index], house_rules(game, variant), variant ? POSITIONS / 2 : POSITIONS);
            if (leaks) fail_msg("%s with %s has the leaks %x", game->name, house_rules(game, variant), leaks);
        }
    }
}

/* A position could itself say too much. Only the rules of the game can tell, so this trades real cards. */
static bool position_shows_a_trade(const po_game *game)
{
    po_match *match = open_match("{'game':'paodekuai','setup':{'leader':0,'hands':['33','44','55']}}");
    match->header.variant.game = game;
    const char *before = position_text(match, match->state, 0);
    Cards *hands = ((Deal *)match->state)->table.hands, second = hands[1];
    hands[1] = hands[2];
    hands[2] = second;
    bool shows = strcmp(position_text(match, match->state, 0), before) != 0;
    po_match_free(match);
    return shows;
}

TEST(a_position_is_the_same_if_the_others_trade_cards)
{
    assert_false(position_shows_a_trade(game_named("paodekuai")));
}

/* ---- Planted leaks, which the checks above must find. The view keeps the next player's three lowest cards. ---- */

static Cards *next_hand(Deal *deal)
{
    return &deal->table.hands[seat_after(&deal->table, deal->seat)];
}

static Cards peeked_at(const po_view *view)
{
    return ((const Deal *)view)->history[MAX_HISTORY - 1];
}

static void peeking_view(const po_state *state, int seat, po_view *view)
{
    Deal truth = *(const Deal *)state;
    truth.seat = (uint8_t)seat;
    game_named("paodekuai")->view(state, seat, view);
    ((Deal *)view)->history[MAX_HISTORY - 1] = lowest_cards(*next_hand(&truth), 3);
}

static void view_that_peeks_under_a_rule(const po_state *state, int seat, po_view *view)
{
    (((const Deal *)state)->table.rules.red_ten ? peeking_view : game_named("paodekuai")->view)(state, seat, view);
}

static po_move choose_by_peeking(const po_view *view, const po_settings *settings, po_rng *rng)
{
    return peeked_at(view);
}

static bool draw_the_peek(po_canvas *canvas, const po_frame *frame)
{
    po_draw_text(canvas, (po_point){0}, (po_type){9}, po_solid(0xFF), "%llu",
                 (unsigned long long)peeked_at(frame->now.view));
    return false;
}

static void say_the_peek(const po_frame *frame, po_writer *out)
{
    po_write_int(out, "status", (int64_t)peeked_at(frame->now.view));
}

static void write_the_peek(const po_view *view, po_writer *out)
{
    po_write_int(out, "peek", (int64_t)peeked_at(view));
}

TEST(each_kind_of_planted_leak_is_found)
{
    const po_bundle *honest = po_builtin_bundle("paodekuai");
    const po_bot peeker = {.name = "peeker", .choose = choose_by_peeking};
    po_game game = *honest->game;
    po_scene scene = *honest->scene;
    po_bots bots = {&peeker, 0, "random", "random", "random"};
    po_bundle leaky = {&game, &bots, &scene};

    game.view = view_that_peeks_under_a_rule;
    assert_int_equal(leaks_in(&leaky, "{}", 1), 0);
    assert_int_equal(leaks_in(&leaky, "{'redTen':true}", 1), 1U << VIEW);
    game.view = peeking_view;
    assert_int_equal(leaks_in(&leaky, "{}", 1), 1U << VIEW);
    scene.hud = say_the_peek;
    assert_int_equal(leaks_in(&leaky, "{}", 1), 1U << VIEW | 1U << HUD);
    scene.draw = draw_the_peek;
    assert_int_equal(leaks_in(&leaky, "{}", 1), 1U << VIEW | 1U << HUD | 1U << PICTURE);
    bots.count = 1;
    assert_int_equal(leaks_in(&leaky, "{}", 1), (1U << TRACES) - 1);
    game.write_position = write_the_peek;
    assert_true(position_shows_a_trade(&game));
}

/* The seats whose views the board has, as digits. */
static const char *seats_shown(po_feed *feed, int viewer, uint32_t people)
{
    po_feed_look(feed, (po_look){.viewer = viewer, .people = people});
    const char *digits = "";
    for (int seat = 0; seat < PO_MAX_PLAYERS; seat++)
        if (feed->board.frame.now.views[seat]) digits = format("%s%d", digits, seat);
    return digits;
}

TEST(a_board_has_only_the_views_of_those_at_its_screen)
{
    po_match *match = open_match("{'game':'paodekuai'}");
    po_feed *feed = po_feed_new(po_builtin_bundle("paodekuai")->scene, match);
    assert_string_equal(seats_shown(feed, 1, 1 << 1), "1");
    assert_int_equal(((const Deal *)feed->board.frame.now.view)->seat, 1);
    assert_string_equal(seats_shown(feed, 2, 0), "2");
    assert_string_equal(seats_shown(feed, 2, 1 << 0 | 1 << 2), "02");
    assert_string_equal(seats_shown(feed, PO_EVERY_SEAT, 0), "012");
    assert_string_equal(seats_shown(feed, 3, 0), "0");
    play_randomly(match, MAX_HISTORY, &(po_rng){1});
    po_feed_follow(feed, match, false);
    assert_string_equal(seats_shown(feed, 1, 1 << 1), "012");
    po_feed_free(feed);
    po_match_free(match);
}

/* The chance to come is drawn from the match's seed, and so must not be what a bot draws from. */
TEST(a_bots_stream_is_not_the_stream_of_chance)
{
    po_match *match = open_match("{'game':'%s'}", po_builtin.bundles[0]->game->name);
    po_rng bot = po_match_bot_stream(match);
    for (int ply = 0; ply < 100; ply++) assert_true(po_match_chance(match, ply).state != bot.state);
    assert_true(po_rng_stream(match->seed, "start", 0, 0).state != bot.state);
    po_match_free(match);
}

RUN_TESTS(T(nothing_hidden_reaches_a_view_a_bot_a_picture_or_a_hud_under_any_house_rule),
          T(a_position_is_the_same_if_the_others_trade_cards), T(each_kind_of_planted_leak_is_found),
          T(a_board_has_only_the_views_of_those_at_its_screen), T(a_bots_stream_is_not_the_stream_of_chance))
