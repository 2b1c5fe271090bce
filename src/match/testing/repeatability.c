/* Asked the same thing twice, with the same random numbers, a game gives the same answer. */
#include "core/json/json.h"
#include "match/testing/checks.h"

static bool fail_to_repeat(po_error *fault, const char *function)
{
    return po_find_fault(fault, "random",
                         "%s() gave two different answers to the same call. Take all chance from its `random`, never "
                         "from Math.random, the clock or a variable outside the state",
                         function);
}

bool po_repeats_its_start(po_probe *probe, po_error *fault)
{
    po_match *twin = po_match_new(&probe->match->header, po_json_root(NULL, "setup", PO_BAD_REQUEST, &(po_error){0}));
    bool is_same = twin && po_probe_state(probe, twin->state) == po_probe_state(probe, probe->match->state);
    po_match_free(twin);
    return is_same || fail_to_repeat(fault, "start");
}

/* Each of these asks one of the game's functions, if it can be asked, and gives a hash of the answer. */
typedef uint64_t Question(po_probe *probe, const po_state *state, po_rng rng);

static uint64_t ask_moves(po_probe *probe, const po_state *state, po_rng rng)
{
    uint64_t hash = 0;
    int count = probe->game->turn(state) == PO_OVER ? 0 : probe->game->moves(state, probe->moves);
    for (int i = 0; i < count; i++) hash = po_mix(hash + probe->moves[i] + 1);
    return hash;
}

static uint64_t hash_of_numbers(const double numbers[PO_MAX_PLAYERS])
{
    uint64_t hash = 0, bits[PO_MAX_PLAYERS];
    memcpy(bits, numbers, sizeof bits);
    for (int seat = 0; seat < PO_MAX_PLAYERS; seat++) hash = po_mix(hash + bits[seat]);
    return hash;
}

static uint64_t ask_scores(po_probe *probe, const po_state *state, po_rng rng)
{
    double scores[PO_MAX_PLAYERS] = {0};
    po_scores(probe->game, probe->match->header.variant.players, state, scores);
    return hash_of_numbers(scores);
}

static uint64_t ask_evaluate(po_probe *probe, const po_state *state, po_rng rng)
{
    double values[PO_MAX_PLAYERS] = {0};
    if (probe->game->evaluate && probe->game->turn(state) != PO_OVER)
        po_evaluate(probe->game, probe->match->header.variant.players, state, values);
    return hash_of_numbers(values);
}

static uint64_t ask_policy(po_probe *probe, const po_state *state, po_rng rng)
{
    return probe->game->policy && probe->game->turn(state) != PO_OVER ? probe->game->policy(state, &rng) : 0;
}

static int any_seat(const po_probe *probe, po_rng *rng)
{
    return (int)po_rng_below(rng, (uint32_t)probe->match->header.variant.players);
}

static uint64_t ask_view(po_probe *probe, const po_state *state, po_rng rng)
{
    return probe->game->view ? po_hash(po_probe_position(probe, state, any_seat(probe, &rng))) : 0;
}

static uint64_t ask_sample(po_probe *probe, const po_state *state, po_rng rng)
{
    if (!probe->game->sample) return 0;
    po_view_of(probe->game, state, any_seat(probe, &rng), probe->view);
    po_sample(probe->game, probe->view, probe->spare, &rng);
    return po_probe_state(probe, probe->spare);
}

bool po_repeats_its_answers(po_probe *probe, po_error *fault)
{
    static const struct {
        const char *function;
        Question *ask;
    } questions[] = {{"moves", ask_moves},   {"scores", ask_scores}, {"evaluate", ask_evaluate},
                     {"policy", ask_policy}, {"view", ask_view},     {"sample", ask_sample}};
    const po_state *state = probe->match->state;
    uint64_t before = po_probe_state(probe, state);
    for (int i = 0; i < PO_COUNT(questions); i++) {
        po_rng rng = {po_rng_next(&probe->rng)};
        uint64_t answer = questions[i].ask(probe, state, rng);
        if (po_probe_state(probe, state) != before)
            return po_find_fault(fault, "mutation", "%s() changed its state, which only apply() may do",
                                 questions[i].function);
        if (questions[i].ask(probe, state, rng) != answer) return fail_to_repeat(fault, questions[i].function);
    }
    return true;
}

static uint64_t apply_to_a_copy(po_probe *probe)
{
    po_rng chance = po_match_chance(probe->match, probe->match->ply);
    po_state_copy(probe->game, probe->spare, probe->match->state);
    probe->game->apply(probe->spare, probe->next, &chance);
    return po_probe_state(probe, probe->spare);
}

bool po_repeats_its_move(po_probe *probe, po_error *fault)
{
    uint64_t before = po_probe_state(probe, probe->match->state), after = apply_to_a_copy(probe);
    if (po_probe_state(probe, probe->match->state) != before)
        return po_find_fault(fault, "mutation",
                             "apply() on a copy changed the original, so the copy is not deep enough");
    return apply_to_a_copy(probe) == after || fail_to_repeat(fault, "apply");
}
