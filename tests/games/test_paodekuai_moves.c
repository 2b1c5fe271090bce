/* The move generator against reference verdicts, and against a slow classifier that shares no code with it. */
#include "games/paodekuai/rules/paodekuai.h"
#include "support/support.h"

TEST(every_reference_verdict_agrees)
{
    po_text file = {0};
    po_error error = {0};
    read_file("tests/games/data/paodekuai-plays.json", &file);
    po_json *data = po_json_parse_reply(po_text_string(&file), &error);
    po_field cases = po_member(po_json_root(data, "", PO_BAD_REQUEST, &error), "cases");
    assert_true(po_field_count(cases, 0, 1000) > 70);
    PO_EACH_ITEM (each, cases) {
        const char *position =
            format("{'game':'paodekuai','hand':'%s','toBeat':'%s'}", po_field_string(po_member(each, "hand"), ""),
                   po_field_string(po_member(each, "toBeat"), ""));
        po_field moves = po_member(each, "moves");
        if (po_field_present(moves)) {
            const char *listed = ask("{'op':'moves','position':%s}", position);
            assert_int_equal(reply_count("moves"), po_field_count(moves, 1, MAX_PLAYS));
            PO_EACH_ITEM (move, moves) {
                char quoted[PO_MOVE_TEXT_SIZE];
                snprintf(quoted, sizeof quoted, "\"%s\"", po_field_string(move, ""));
                assert_contains(listed, quoted);
            }
        } else {
            ask("{'op':'check','position':%s,'move':'%s'}", position, po_field_string(po_member(each, "play"), ""));
            assert_string_equal(reply_json("legal"), po_field_bool(po_member(each, "legal"), false) ? "true" : "false");
        }
    }
    assert_true(po_ok(&error));
    po_json_free(data);
    po_text_free(&file);
}

typedef struct Pile {
    int of[RANKS], size;
} Pile;

/* All zero for nothing. */
typedef struct Reading {
    int width, length, rank, carried;
    bool is_bomb;
} Reading;

static Pile pile_of(Cards cards)
{
    Pile pile = {0};
    for (int rank = 0; rank < RANKS; rank++) pile.size += pile.of[rank] = (int)(cards >> 4 * rank & 15);
    return pile;
}

static bool has_shape(const HouseRules *rules, const Pile *play, Reading as, bool is_last)
{
    if (as.length > 1 && as.rank + as.length - 1 > ACE) return false;
    for (int i = 0; i < as.length; i++)
        if (play->of[as.rank + i] < as.width) return false;
    if (as.width == 1) return !as.carried && (as.length == 1 || as.length >= 5);
    if (as.width == 2) return !as.carried;
    if (as.width == 4) return as.length == 1 && rules->four_with && as.carried == rules->four_with;
    if (as.length == 1 && play->of[as.rank] == 4) return false;
    return as.carried == 2 * as.length || (is_last && as.carried < 2 * as.length) ||
           (rules->bare_triples && (as.carried == 0 || as.carried == as.length));
}

static bool follows(const HouseRules *rules, Reading as, Reading led, bool is_last)
{
    bool carries_enough = as.carried == led.carried || (as.carried < led.carried && is_last && rules->short_follow);
    return !led.is_bomb && as.width == led.width && as.length == led.length && as.rank > led.rank && carries_enough;
}

/* Tries every body, from the longest and then the highest. */
static Reading classify(const HouseRules *rules, const Pile *play, Reading led, bool is_last)
{
    for (int rank = 0; rank < RANKS; rank++)
        if (play->of[rank] == play->size && (play->size == 4 || (play->size == 3 && rank == ACE && rules->ace_bomb)))
            return !led.is_bomb || rank > led.rank ? (Reading){play->size, 1, rank, 0, true} : (Reading){0};
    for (int length = play->size < RANKS ? play->size : RANKS; length >= 1; length--) {
        for (int width = 1; width <= 4 && width * length <= play->size; width++) {
            for (int rank = RANKS - length; rank >= 0; rank--) {
                Reading as = {width, length, rank, play->size - width * length, false};
                if (has_shape(rules, play, as, is_last) && (!led.width || follows(rules, as, led, is_last))) return as;
            }
        }
    }
    return (Reading){0};
}

static bool is_allowed_from(const Table *table, const Pile *hand, const Pile *play)
{
    const HouseRules *rules = &table->rules;
    bool is_next_on_one = pile_of(table->hands[(table->turn + 1) % rules->players]).size == 1, has_higher = false;
    for (int rank = RANKS - 1; rank >= 0; rank--) {
        bool is_kept_whole = !rules->split_bombs && hand->of[rank] == 4;
        if (is_kept_whole && play->of[rank] % 4) return false;
        if (rules->last_card && is_next_on_one && play->size == 1 && play->of[rank] && has_higher) return false;
        has_higher |= hand->of[rank] && !is_kept_whole;
    }
    return !table->is_opening || play->of[THREE];
}

static Reading judge(const Table *table, Cards cards, Reading led)
{
    Pile hand = pile_of(table->hands[table->turn]), play = pile_of(cards);
    return is_allowed_from(table, &hand, &play) ? classify(&table->rules, &play, led, play.size == hand.size)
                                                : (Reading){0};
}

/* Counts through the subsets of a hand like an odometer. 0 after the last. */
static Cards next_subset(Cards subset, Cards hand)
{
    for (int rank = 0; rank < RANKS; rank++) {
        if (count_of(subset, rank) < count_of(hand, rank)) return subset + card_of(rank);
        subset -= (Cards)count_of(subset, rank) * card_of(rank);
    }
    return 0;
}

static void check_every_subset(const Table *table, Reading led, const po_move *moves, int count)
{
    Cards hand = table->hands[table->turn];
    int legal = 0;
    for (Cards subset = next_subset(0, hand); subset; subset = next_subset(subset, hand)) {
        bool is_legal = judge(table, subset, led).width;
        int listed = 0;
        for (int i = 0; is_legal && i < count; i++) listed += moves[i] == subset;
        if (listed != is_legal || is_legal == !!po_paodekuai_why_illegal(table, subset))
            fail_msg("%s from %s", game_named("paodekuai")->move_text(NULL, subset).text,
                     game_named("paodekuai")->move_text(NULL, hand).text);
        legal += is_legal;
    }
    bool may_pass = led.width && (!legal || !table->rules.must_beat);
    assert_int_equal(count, legal + may_pass);
    assert_int_equal(po_paodekuai_why_illegal(table, PASS) == NULL, may_pass);
}

/* A deck that is only partly shuffled gives the airplanes and bombs that fair deals seldom do. */
static void redeal(Table *table, int swaps, po_rng *rng)
{
    uint8_t deck[SEATS * MAX_HAND];
    uint32_t size = 0;
    for (Cards rest = deck_of(&table->rules); rest; rest -= card_of(lowest_rank(rest)))
        deck[size++] = (uint8_t)lowest_rank(rest);
    for (int i = 0; i < swaps; i++) {
        uint32_t a = po_rng_below(rng, size), b = po_rng_below(rng, size);
        uint8_t card = deck[a];
        deck[a] = deck[b];
        deck[b] = card;
    }
    for (int seat = 0, first = (int)po_rng_below(rng, size); seat < table->rules.players; seat++) {
        table->hands[seat] = 0;
        for (int i = 0; i < table->rules.cards; i++) table->hands[seat] += card_of(deck[first++ % (int)size]);
    }
    table->is_opening &= count_of(table->hands[table->turn], THREE) > 0;
}

static void check_deals(const char *rules, int deals, po_rng *rng)
{
    po_match *match = open_match("{'game':'paodekuai','rules':%s}", rules);
    for (int i = 0; i < deals; i++) {
        Table table = ((const Deal *)match->state)->table;
        redeal(&table, i % 8 ? i % 8 * 3 : 200, rng);
        for (Reading led = {0}; table.winner == PO_NOBODY;) {
            po_move moves[MAX_PLAYS];
            int count = po_paodekuai_list(&table, NULL, moves);
            check_every_subset(&table, led, moves, count);
            Cards cards = moves[po_rng_below(rng, (uint32_t)count)];
            if (cards) led = judge(&table, cards, led);
            if (!cards && table.passes == table.rules.players - 2) led = (Reading){0};
            make_play(&table, play_of(&table, cards));
        }
    }
    po_match_free(match);
}

TEST(the_generator_agrees_with_the_slow_classifier_under_each_house_rule)
{
    po_rng rng = {1};
    for (int variant = 0; house_rules(game_named("paodekuai"), variant); variant++)
        check_deals(house_rules(game_named("paodekuai"), variant), 24, &rng);
    check_deals("{'bareTriples':true,'fourWith':2,'aceBomb':true,'splitBombs':false,'shortFollow':false}", 48, &rng);
}

RUN_TESTS(T(every_reference_verdict_agrees), T(the_generator_agrees_with_the_slow_classifier_under_each_house_rule))
