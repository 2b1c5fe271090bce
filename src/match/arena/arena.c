#include "match/arena/arena.h"

#include <math.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/aim.h"
#include "core/clock.h"
#include "core/json/json.h"
#include "core/parallel.h"
#include "match/review/luck.h"
#include "match/table.h"

/* How one bot did in one game. */
typedef struct Outcome {
    double score, value, without_luck; /* the value is what the bots play for */
    bool is_done, has_won, was_stopped, was_cut_short, is_told;
} Outcome;

/* A thread's match in progress. */
typedef struct Job {
    po_table table;
    int match;
    po_luck_meter meter; /* once the match has been played */
    po_values without_luck;
    po_error error;
} Job;

struct po_arena {
    po_arena_spec spec;
    int matches_per_game; /* in a game for one player, each bot has a match to itself */
    atomic_int next_match;
    Outcome *outcomes; /* by game, then by bot */
    double *sorted_scores;
    Job jobs[PO_MAX_THREADS];
    double deadline;
    int games_done;
    po_tally leads; /* of the first bot, in each sample so far */
    po_arena_verdict verdict;
};

po_arena *po_arena_new(const po_arena_spec *spec)
{
    po_arena *arena = calloc(1, sizeof *arena);
    if (!arena) return NULL;
    arena->spec = *spec;
    arena->matches_per_game = spec->variant.players == 1 ? spec->bot_count : 1;
    arena->outcomes = calloc((size_t)spec->games * (size_t)spec->bot_count, sizeof *arena->outcomes);
    arena->sorted_scores = calloc((size_t)spec->games, sizeof *arena->sorted_scores);
    if (arena->outcomes && arena->sorted_scores) return arena;
    po_arena_free(arena);
    return NULL;
}

static void clear_job(Job *job)
{
    po_luck_meter_free(&job->meter);
    job->meter.match = NULL;
    po_table_clear(&job->table);
}

void po_arena_free(po_arena *arena)
{
    if (!arena) return;
    for (int i = 0; i < arena->spec.jobs; i++) clear_job(&arena->jobs[i]);
    free(arena->outcomes);
    free(arena->sorted_scores);
    free(arena);
}

static int sample_of(const po_arena *arena, int game)
{
    return (arena->spec.first + game) / arena->spec.variant.players;
}

static int bot_in_seat(const po_arena *arena, int match, int seat)
{
    int players = arena->spec.variant.players;
    return players == 1 ? match % arena->matches_per_game : (seat + arena->spec.first + match) % players;
}

static Outcome *outcome_of(const po_arena *arena, int game, int bot)
{
    return &arena->outcomes[game * arena->spec.bot_count + bot];
}

static bool open_match(const po_arena *arena, Job *job)
{
    const po_arena_spec *spec = &arena->spec;
    po_match_header header = {.variant = spec->variant};
    snprintf(header.seed.text, sizeof header.seed.text, "%s/%d", spec->seed.text,
             sample_of(arena, job->match / arena->matches_per_game));
    po_field no_setup = po_json_root(NULL, "setup", PO_BAD_REQUEST, &job->error);
    bool is_ready = po_table_open(&job->table, po_match_new(&header, no_setup), &job->error);
    for (int seat = 0; is_ready && seat < spec->variant.players; seat++) {
        int bot = bot_in_seat(arena, job->match, seat);
        job->table.outsiders[seat] = spec->outsiders[bot];
        job->table.outsiders[seat].job = (int)(job - arena->jobs);
        is_ready = spec->outsiders[bot].line || po_table_seat(&job->table, seat, &spec->bots[bot], &job->error);
    }
    return is_ready;
}

/* The luck of a deal needs no measuring: each bot plays each hand. False if the deadline or an error came first. */
static bool take_luck_out(const po_arena *arena, Job *job)
{
    po_match *match = job->table.match;
    if (!job->meter.match) {
        if (!po_luck_meter_init(&job->meter, match, arena->spec.luck_meter, &job->error)) return false;
        job->without_luck = po_final_values(&job->meter, match->state);
        po_match_seek(match, 0);
    }
    while (match->ply < match->length) {
        po_values luck;
        if (po_luck_meter_luck(&job->meter, arena->deadline, &luck)) {
            for (int seat = 0; seat < PO_MAX_PLAYERS; seat++) job->without_luck.of[seat] -= luck.of[seat];
            po_match_seek(match, match->ply + 1);
        }
        if (!po_estimator_check(job->meter.estimator, &job->error) || po_now() >= arena->deadline) return false;
    }
    return true;
}

static void close_match(const po_arena *arena, Job *job)
{
    po_result result = po_result_of(&arena->spec.variant, job->table.match->state);
    po_game aimed = po_aimed_game(&arena->spec.variant);
    double values[PO_MAX_PLAYERS];
    po_value_scores(&aimed, result.players, job->table.match->state, values);
    for (int seat = 0; seat < result.players; seat++)
        *outcome_of(arena, job->match / arena->matches_per_game, bot_in_seat(arena, job->match, seat)) =
            (Outcome){.score = result.scores[seat],
                      .value = po_shown_value(&aimed, values[seat]),
                      .was_cut_short = job->table.was_cut_short,
                      .without_luck = job->without_luck.of[seat],
                      .is_done = true,
                      .has_won = result.winners & po_seat(seat),
                      .was_stopped = !result.is_finished};
    clear_job(job);
}

static int match_count(const po_arena *arena)
{
    return arena->spec.games * arena->matches_per_game;
}

static bool is_to_play(const po_arena *arena, int match)
{
    return po_shard_has(arena->spec.shard, match) &&
           !outcome_of(arena, match / arena->matches_per_game, bot_in_seat(arena, match, 0))->is_done;
}

static void work(void *context, int index)
{
    po_arena *arena = context;
    Job *job = &arena->jobs[index];
    do {
        if (!job->table.match) {
            do job->match = atomic_fetch_add(&arena->next_match, 1);
            while (job->match < match_count(arena) && !is_to_play(arena, job->match));
            if (job->match >= match_count(arena) || !open_match(arena, job)) return;
        }
        bool is_played =
            job->meter.match || po_table_run(&job->table, arena->spec.max_moves, arena->deadline, &job->error);
        if (!is_played || !po_ok(&job->error) || (arena->spec.luck_meter && !take_luck_out(arena, job))) return;
        close_match(arena, job);
    } while (po_now() < arena->deadline);
}

static bool is_game_done(const po_arena *arena, int game)
{
    bool is_done = game < arena->spec.games;
    for (int bot = 0; is_done && bot < arena->spec.bot_count; bot++) is_done = outcome_of(arena, game, bot)->is_done;
    return is_done;
}

static double result_of(const po_arena *arena, const Outcome *outcome)
{
    return arena->spec.luck_meter ? outcome->without_luck : outcome->value;
}

static void test_sample(po_arena *arena, int first_game)
{
    const po_arena_spec *spec = &arena->spec;
    double lead = 0;
    for (const Outcome *outcome = outcome_of(arena, first_game, 0); outcome < outcome_of(arena, arena->games_done, 0);
         outcome++) {
        double result = result_of(arena, outcome);
        lead += (outcome - arena->outcomes) % spec->bot_count ? -result / (spec->bot_count - 1) : result;
    }
    po_tally_add(&arena->leads, lead / spec->variant.players);
    int sign = po_sequential_sign(&arena->leads, 0);
    bool is_level = spec->margin > 0 && po_sequential_sign(&arena->leads, spec->margin) < 0 &&
                    po_sequential_sign(&arena->leads, -spec->margin) > 0;
    arena->verdict = is_level ? PO_LEVEL : sign > 0 ? PO_BETTER : sign < 0 ? PO_WORSE : PO_UNCLEAR;
}

/* Games count in their order, so that the verdict does not depend on which ended first. */
static void count_games(po_arena *arena)
{
    int players = arena->spec.variant.players;
    while (!arena->verdict && is_game_done(arena, arena->games_done)) {
        int first_game = ++arena->games_done - players;
        if (arena->spec.stops_when_clear && first_game >= 0 && (arena->spec.first + first_game) % players == 0)
            test_sample(arena, first_game);
    }
}

static bool is_finished(po_arena *arena, po_error *error)
{
    bool is_playing = false;
    count_games(arena);
    for (const Job *job = arena->jobs; !arena->verdict && job < arena->jobs + arena->spec.jobs; job++) {
        if (po_ok(error)) *error = job->error;
        is_playing |= job->table.match != NULL;
    }
    return !po_ok(error) || arena->verdict || (!is_playing && arena->next_match >= match_count(arena));
}

bool po_arena_run(po_arena *arena, double deadline, po_error *error)
{
    enum { MS_BETWEEN_VERDICTS = 50 };
    while (!is_finished(arena, error)) {
        arena->deadline = arena->spec.stops_when_clear ? fmin(deadline, po_now() + MS_BETWEEN_VERDICTS) : deadline;
        po_parallel(arena->spec.jobs, work, arena);
        /* A bot in JavaScript answers only between slices. */
        const po_table *table = &arena->jobs->table;
        bool waits =
            table->is_thinking && po_ok(&arena->jobs->error) && table->outsiders[po_match_turn(table->match)].line;
        if (waits || po_now() >= deadline) return is_finished(arena, error);
    }
    return true;
}

int po_arena_games_done(const po_arena *arena)
{
    return arena->games_done;
}

po_arena_verdict po_arena_verdict_of(const po_arena *arena)
{
    return arena->verdict;
}

static po_tally leads_of(const po_arena *arena, int bot, int over)
{
    po_tally leads = {0};
    for (int game = 0; game < arena->games_done;) {
        int games = 0;
        double lead = 0;
        for (int sample = sample_of(arena, game); game < arena->games_done && sample_of(arena, game) == sample;
             game++, games++)
            lead += result_of(arena, outcome_of(arena, game, bot)) - result_of(arena, outcome_of(arena, game, over));
        po_tally_add_weighted(&leads, lead / games, games);
    }
    return leads;
}

po_lead po_arena_lead(const po_arena *arena)
{
    po_lead lead = {.over = PO_NOBODY};
    for (int bot = 1; bot < arena->spec.bot_count; bot++)
        if (leads_of(arena, bot, lead.bot).sum > 0) lead.bot = bot;
    double least = 0;
    for (int over = 0; over < arena->spec.bot_count; over++) {
        po_tally leads = leads_of(arena, lead.bot, over);
        po_arena_verdict verdict = leads.sum == 0 ? PO_LEVEL : po_sequential_sign(&leads, 0) ? PO_BETTER : PO_UNCLEAR;
        bool is_closer =
            (verdict == PO_BETTER) == (lead.verdict == PO_BETTER) ? leads.sum < least : verdict != PO_BETTER;
        if (over == lead.bot || (lead.over != PO_NOBODY && !is_closer)) continue;
        lead = (po_lead){lead.bot, over, verdict};
        least = leads.sum;
    }
    return lead;
}

po_standing po_arena_standing(po_arena *arena, int bot)
{
    po_standing standing = {0};
    int done = po_arena_games_done(arena);
    for (int game = 0; game < done;) {
        double games = 0, wins = 0, score = 0, without_luck = 0;
        for (int sample = sample_of(arena, game); game < done && sample_of(arena, game) == sample; game++) {
            const Outcome *outcome = outcome_of(arena, game, bot);
            games++;
            wins += outcome->has_won;
            score += outcome->score;
            without_luck += outcome->without_luck;
            standing.was_cut_short |= outcome->was_cut_short;
            standing.stopped += outcome->was_stopped;
            arena->sorted_scores[game] = outcome->score;
        }
        po_tally_add_weighted(&standing.wins, wins / games, games);
        po_tally_add_weighted(&standing.scores, score / games, games);
        po_tally_add_weighted(&standing.without_luck, without_luck / games, games);
    }
    standing.median_score = po_median(arena->sorted_scores, (size_t)done);
    return standing;
}

static void put_double(po_text *findings, double number)
{
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    po_put_word(findings, (uint32_t)bits);
    po_put_word(findings, (uint32_t)(bits >> 32));
}

static double get_double(po_reader *findings)
{
    uint64_t bits = po_get_word(findings);
    bits |= (uint64_t)po_get_word(findings) << 32;
    double number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

void po_arena_write_findings(po_arena *arena, po_text *findings)
{
    for (int i = 0; i < arena->spec.games * arena->spec.bot_count; i++) {
        Outcome *outcome = &arena->outcomes[i];
        if (!outcome->is_done || outcome->is_told) continue;
        outcome->is_told = true;
        po_put_word(findings, (uint32_t)i);
        po_put_word(findings, outcome->has_won + 2U * outcome->was_stopped + 4U * outcome->was_cut_short);
        put_double(findings, outcome->score);
        put_double(findings, outcome->value);
        put_double(findings, outcome->without_luck);
    }
}

void po_arena_join(po_arena *arena, po_reader findings)
{
    while (findings.left) {
        uint32_t index = po_get_word(&findings), flags = po_get_word(&findings);
        Outcome outcome = {get_double(&findings), .is_done = true, .has_won = flags & 1, .was_stopped = flags & 2,
                           .was_cut_short = flags & 4};
        outcome.value = get_double(&findings);
        outcome.without_luck = get_double(&findings);
        if (index < (uint32_t)(arena->spec.games * arena->spec.bot_count)) arena->outcomes[index] = outcome;
    }
    count_games(arena);
}
