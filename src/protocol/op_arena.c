/* arena: how well bots do against each other. */
#include <math.h>

#include "match/arena/arena.h"
#include "match/review/luck.h"
#include "protocol/fields.h"

enum { DECIMALS = 6, MAX_FIRST = 1000000000 };

typedef struct Contest {
    po_arena *arena;
    po_match_header header;
    int bot_count;
    const char *luck_unit; /* NULL unless luck is taken out */
    bool has_verdict;
} Contest;

static void read_ways_to_save_games(Contest *contest, po_arena_spec *spec, po_engine *engine, po_field request)
{
    po_field until_clear = po_member(request, "untilClear"), margin = po_member(request, "margin");
    spec->margin = po_field_number(margin, 0, 1e30, 0);
    spec->stops_when_clear = contest->has_verdict = po_field_bool(until_clear, false);
    if (po_field_present(margin) && !spec->stops_when_clear) po_field_fail(margin, "is only for untilClear");
    if (spec->stops_when_clear && spec->bot_count == 1) po_field_fail(until_clear, "needs two bots to compare");
    if (!po_field_bool(po_member(request, "removeLuck"), false) || !po_field_ok(request)) return;
    po_bot_config appraiser;
    spec->luck_meter = po_engine_bundle(engine, &spec->variant, request.error);
    if (spec->luck_meter && po_appraiser_of(&appraiser, spec->luck_meter, request.error))
        contest->luck_unit = po_unit_name(po_bot_model(&appraiser, &spec->variant).unit);
}

static void start(void *work, po_engine *engine, po_field request)
{
    Contest *contest = work;
    po_arena_spec spec = {.jobs = engine->jobs, .shard = engine->starting.shard};
    spec.bot_count = contest->bot_count = po_read_lineup(&contest->header, spec.bots, spec.outsiders, engine, request);
    double ms = po_field_number(po_member(request, "ms"), 0.001, PO_MAX_MS, 0);
    for (int bot = 0; ms > 0 && bot < spec.bot_count; bot++) {
        spec.outsiders[bot].ms = ms;
        po_bot_override(&spec.bots[bot], PO_MS, ms);
    }
    spec.games = po_read_limited(po_required(po_member(request, "games")), 1, PO_MAX_ARENA_GAMES, 1);
    spec.first = po_field_int(po_member(request, "first"), 0, MAX_FIRST, 0);
    spec.max_moves = po_read_max_moves(request);
    spec.variant = contest->header.variant;
    spec.seed = po_series_seed(contest->header.seed, request);
    read_ways_to_save_games(contest, &spec, engine, request);
    if (!po_field_ok(request)) return;
    contest->arena = po_arena_new(&spec);
    if (!contest->arena) po_fail_memory(request.error);
}

static bool run(void *work, double deadline, po_error *error)
{
    return po_arena_run(((Contest *)work)->arena, deadline, error);
}

static void write_interval(po_writer *out, const char *key, po_interval interval)
{
    po_begin_array(out, key);
    po_write_number(out, NULL, interval.low, DECIMALS);
    po_write_number(out, NULL, interval.high, DECIMALS);
    po_end_array(out);
}

static void write_sums(po_writer *out, const po_standing *standing, bool is_solo)
{
    po_begin_object(out, "sums");
    po_write_number(out, "samples", standing->scores.samples, 0);
    po_write_number(out, "games", standing->scores.weight, 0);
    if (!is_solo) {
        po_write_number(out, "wins", standing->wins.sum, DECIMALS);
        po_write_number(out, "winSquares", standing->wins.squares, DECIMALS);
    }
    po_write_number(out, "score", standing->scores.sum, DECIMALS);
    po_write_number(out, "scoreSquares", standing->scores.squares, DECIMALS);
    po_end_object(out);
}

static void write(void *work, po_writer *out)
{
    const Contest *contest = work;
    bool is_solo = contest->header.variant.players == 1;
    const po_variant *variant = &contest->header.variant;
    bool scores_are_rates = variant->game->unit == PO_WIN_CHANCE || variant->objective.looks_like_wins,
         was_cut_short = false;
    po_write_int(out, "games", po_arena_games_done(contest->arena));
    static const char *const verdicts[] = {
        [PO_UNCLEAR] = "unclear", [PO_BETTER] = "better", [PO_WORSE] = "worse", [PO_LEVEL] = "level"};
    if (contest->has_verdict) po_write_string(out, "verdict", verdicts[po_arena_verdict_of(contest->arena)]);
    if (contest->bot_count > 1) {
        po_lead lead = po_arena_lead(contest->arena);
        po_begin_object(out, "lead");
        po_write_int(out, "player", lead.bot);
        po_write_int(out, "over", lead.over);
        po_write_string(out, "verdict", verdicts[lead.verdict]);
        po_end_object(out);
    }
    if (contest->luck_unit) po_write_string(out, "unit", contest->luck_unit);
    po_begin_array(out, "players");
    for (int bot = 0; bot < contest->bot_count; bot++) {
        po_standing standing = po_arena_standing(contest->arena, bot);
        was_cut_short |= standing.was_cut_short;
        po_begin_object(out, NULL);
        po_write_string(out, "bot", contest->header.players[bot].text);
        if (!is_solo) {
            po_write_number(out, "winRate", po_tally_mean(&standing.wins), DECIMALS);
            write_interval(out, "winRateInterval", po_rate_interval(&standing.wins));
        }
        po_write_number(out, "meanScore", po_tally_mean(&standing.scores), DECIMALS);
        write_interval(out, "meanScoreInterval",
                       (scores_are_rates && fabs(po_tally_mean(&standing.scores) - 0.5) <= 0.5
                            ? po_rate_interval
                            : po_mean_interval)(&standing.scores));
        if (contest->luck_unit) {
            po_write_number(out, "withoutLuck", po_tally_mean(&standing.without_luck), DECIMALS);
            write_interval(out, "withoutLuckInterval", po_mean_interval(&standing.without_luck));
        }
        po_write_number(out, "medianScore", standing.median_score, DECIMALS);
        po_write_int(out, "stopped", standing.stopped);
        write_sums(out, &standing, is_solo);
        po_end_object(out);
    }
    po_end_array(out);
    if (was_cut_short) po_write_bool(out, "cutShort", true);
}

static void clear(void *work)
{
    po_arena_free(((Contest *)work)->arena);
}

static void write_findings(void *work, po_text *findings)
{
    po_arena_write_findings(((Contest *)work)->arena, findings);
}

static void join(void *work, po_reader findings)
{
    po_arena_join(((Contest *)work)->arena, findings);
}

const po_op po_op_arena = {
    "arena",
    PO_KEYS("game", "rules", "players", "games", "ms", "seed", "first", "maxMoves", "removeLuck", "untilClear",
            "margin", "shard", NULL),
    sizeof(Contest),
    start,
    run,
    write,
    clear,
    write_findings,
    join,
};
