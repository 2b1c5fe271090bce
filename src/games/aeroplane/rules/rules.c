#include "notation.h"

static const Board *board_of(const po_state *state)
{
    return &((const Race *)state)->board;
}

static void roll(Race *race, int face)
{
    race->board.roll = (uint8_t)face;
    race->rolled[race->board.turn][face - 1]++;
}

static bool start(const po_game *game, po_state *state, const po_settings *rules, po_field setup, po_rng *rng)
{
    Race *race = (Race *)state;
    po_field_keys(setup, (const char *[]){"planes", "turn", "roll", "sixes", "moved", NULL});
    if (!po_aeroplane_read_board(&race->board, rules, setup)) return false;
    if (!race->board.roll) roll(race, 1 + (int)po_rng_below(rng, FACES));
    return true;
}

static int turn(const po_state *state)
{
    return board_of(state)->winner == PO_NOBODY ? board_of(state)->turn : PO_OVER;
}

static int moves(const po_state *state, po_move *list)
{
    return list_planes(movable_planes(board_of(state)), list);
}

enum { NO_SUCH_PLANE, MUST_MOVE, THIRD_SIX, HAS_FINISHED, BLOCKED, NO_LAUNCH, NEEDS_EXACT_ROLL, MUST_MOVE_ON };

static const po_reason REASONS[] = {
    [NO_SUCH_PLANE] = {"noSuchPlane", "there is no such plane"},
    [MUST_MOVE] = {"mustMove", "you can move a plane, so you must"},
    [THIRD_SIX] = {"thirdSix", "a third 6 in a row is not played"},
    [HAS_FINISHED] = {"hasFinished", "that plane has finished"},
    [BLOCKED] = {"blocked", "a stack of planes blocks the way"},
    [NO_LAUNCH] = {"noLaunch", "this roll can't launch a plane"},
    [NEEDS_EXACT_ROLL] = {"needsExactRoll", "that plane needs the exact roll to finish"},
    [MUST_MOVE_ON] = {"mustMoveOn", "the plane that waits on a stack must move on"},
    {0},
};

static const char *why_illegal(const po_state *state, po_move move)
{
    const Board *board = board_of(state);
    unsigned movable = movable_planes(board);
    if (move > PASS) return REASONS[NO_SUCH_PLANE].sentence;
    if (move == PASS) return movable ? REASONS[MUST_MOVE].sentence : NULL;
    if (movable >> move & 1) return NULL;

    int place = (int)board->planes[board->turn][move];
    if (is_roll_lost(board)) return REASONS[THIRD_SIX].sentence;
    if (board->rules.stacks == STACKS_BOUNCE && po_aeroplane_waiting_plane(board))
        return REASONS[MUST_MOVE_ON].sentence;
    if (place == GOAL) return REASONS[HAS_FINISHED].sentence;
    if (may_leave(&board->rules, place, board->roll)) return REASONS[BLOCKED].sentence;
    return place == HANGAR ? REASONS[NO_LAUNCH].sentence : REASONS[NEEDS_EXACT_ROLL].sentence;
}

static po_step apply_outcome(po_state *state, po_move move, int outcome)
{
    Race *race = (Race *)state;
    po_aeroplane_move(&race->board, move);
    race->board.roll = 0;
    if (race->board.winner == PO_NOBODY) roll(race, 1 + outcome);
    return (po_step){.observed = race->board.roll};
}

static po_step apply(po_state *state, po_move move, po_rng *rng)
{
    return apply_outcome(state, move, (int)po_rng_below(rng, FACES));
}

static int outcomes(const po_state *state, po_move move, float *probabilities)
{
    for (int face = 0; face < FACES; face++) probabilities[face] = 1.0F / FACES;
    return FACES;
}

static void scores(const po_state *state, double *wins)
{
    for (int seat = 0; seat < board_of(state)->rules.players; seat++)
        wins[seat] = (float)(board_of(state)->winner == seat);
}

static void features(const po_state *state, po_features *seen)
{
    const Board *board = (const Board *)state;
    for (int seat = 0; seat < board->rules.players; seat++)
        for (int plane = 0; plane < PLANES; plane++)
            po_add_member(seen, (uint32_t)seat, (uint32_t)board->planes[seat][plane]);
    po_add_choice(seen, COLOURS + board->turn, (uint32_t)(board->roll + FACES * board->sixes));
}

static void write_extras(const po_view *view, po_writer *out)
{
    po_begin_array(out, "rolled");
    for (int i = 0; i < COLOURS * FACES; i++)
        po_write_int(out, NULL, ((const Race *)view)->rolled[i / FACES][i % FACES]);
    po_end_array(out);
}

const po_game po_aeroplane_game = {
    .name = "aeroplane",
    .version = 1,
    .rules = po_aeroplane_rules,
    .players = COLOURS,
    .state_size = sizeof(Race),
    .max_moves = PLANES,
    .move_bits = 3,
    .start = start,
    .turn = turn,
    .moves = moves,
    .why_illegal = why_illegal,
    .reasons = REASONS,
    .apply = apply,
    .scores = scores,
    .move_text = po_aeroplane_move_text,
    .parse_move = po_aeroplane_parse_move,
    .read_position = po_aeroplane_read_position,
    .write_position = po_aeroplane_write_position,
    .describe = po_aeroplane_describe,
    .count_players = po_aeroplane_count_players,
    .max_outcomes = FACES,
    .outcomes = outcomes,
    .apply_outcome = apply_outcome,
    .features = features,
    .write_extras = write_extras,
};
