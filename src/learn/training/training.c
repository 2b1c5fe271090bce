#include "learn/training/training.h"

#include <math.h>
#include <stdlib.h>

#include "core/aim.h"
#include "core/clock.h"
#include "core/settings.h"
#include "core/stats.h"
#include "learn/training/fault.h"

enum {
    TRIAL_MEMORY_MIB = 16,
    FEWEST_STEPS_IN_AN_ITERATION = 4,
    SEARCHES_FOR_SHAPES = 12,
    FIRST_MOVES_FOR_A_GAME = 30,
    FEWEST_FIRST_MOVES = 2000,
    MOST_FIRST_MOVES = 72000,
    /* With a budget of games, a checkpoint holds the buffer, and must fit in a request. */
    BUFFER_BYTES = 48 << 20,
    COUNTED_BUFFER_BYTES = 3 << 20,
};

static void keep_as_best(po_checkpoint *now)
{
    po_weights_write(&now->weights, &now->best);
    now->course.best_games = now->weights.games;
    now->course.best_match = now->weights.match;
}

static uint32_t key_of(const po_training_spec *spec)
{
    po_writer text = {0};
    po_text_printf(&text.text, "%s %s %x %u %s", PO_VERSION, spec->variant.game->name,
                   (unsigned)spec->fingerprint.behaviour, (unsigned)spec->budget.games, spec->seed.text);
    po_settings_write(&spec->variant.rules, &text, NULL);
    uint32_t key = po_crc32(text.text.bytes, text.text.length);
    po_text_free(&text.text);
    return key;
}

const po_variant *po_training_read_earlier(po_training *training, const po_game *game, const po_text *file,
                                           po_error *error)
{
    po_text_add_bytes(&training->earlier.file, file->bytes, file->length);
    if (training->earlier.file.failed) po_fail_memory(error);
    if (po_ok(error) && po_weights_read(&training->now.weights, po_reader_of(file), game, error))
        return &training->now.weights.variant;
    po_fail_at(error, "from");
    return NULL;
}

/* Weights for other rules are a start all the same, but their match no longer speaks for them. */
static void adapt(po_training *training, po_weights *weights)
{
    po_unit unit = po_aimed_game(&training->spec.variant).unit;
    training->has_stale_start = !po_fingerprint_holds(&weights->fingerprint, &training->spec.fingerprint);
    if (training->has_stale_start) weights->games = 0;
    if (training->has_stale_start) weights->match = (po_match_score){0};
    training->earlier.match = weights->match;
    /* A layout may not fit other rules at all. */
    if (weights->patterns && (training->has_stale_start || weights->unit != unit)) {
        free(weights->patterns);
        weights->patterns = NULL;
        weights->reliance = PO_NET_WITH_ROLLOUTS;
    }
    if (weights->unit != unit) {
        /* Near an even chance, the logistic curve is this line. */
        weights->origin = unit == PO_POINTS && weights->net.count ? 0.5F : 0;
        weights->spread = unit == PO_POINTS && weights->net.count ? 0.25F : 1;
        weights->match = (po_match_score){0};
    }
    weights->unit = unit;
    weights->variant = training->spec.variant;
    bool has_thumb = weights->patterns && weights->fingerprint.estimates;
    weights->fingerprint = training->spec.fingerprint;
    if (!has_thumb) weights->fingerprint.estimates = 0;
    weights->run = training->now.key;
}

/* False if memory has run out. */
static bool start_pattern_net(const po_training_spec *spec, po_weights *weights)
{
    const po_objective *objective = &spec->variant.objective;
    po_pattern_net *net = weights->patterns = calloc(1, sizeof *net);
    if (!net) return false;
    net->players = spec->variant.players;
    net->outputs = net->players == 2 && !objective->ignores_outcome ? 1 : net->players;
    net->trust = (float)(objective->estimates > 0);
    if (objective->estimates > 0) weights->fingerprint.estimates = spec->fingerprint.estimates;
    weights->reliance = PO_MINIMAX;
    weights->cost = 2;
    /* Good play wins by more than random play, unless a win is all there is. */
    po_game aimed = po_aimed_game(&spec->variant);
    po_range range = po_range_of(&aimed);
    if (aimed.unit == PO_POINTS && net->outputs == 1) range = (po_range){0, fabs(range.middle) + range.reach};
    if (range.reach > 1) range.reach *= 1.5;
    weights->origin = (float)(range.middle - range.reach);
    weights->spread = (float)fmin(fmax(2 * range.reach, 1e-30), 1e30);
    return true;
}

static void keep_earlier_as_best(po_training *training)
{
    po_checkpoint *now = &training->now;
    po_text_clear(&now->best);
    po_text_add_bytes(&now->best, training->earlier.file.bytes, training->earlier.file.length);
    now->course.best_games = now->course.earlier_games;
    now->course.best_match = training->earlier.match;
}

bool po_training_init(po_training *training, const po_training_spec *spec, po_error *error)
{
    po_weights *weights = &training->now.weights;
    if (!training->earlier.file.length) {
        weights->spread = 1;
        weights->reliance = PO_NET_WITH_ROLLOUTS;
        weights->net.blocks = 1;
    }
    training->spec = *spec;
    training->now.key = key_of(spec);
    adapt(training, weights);
    if (!weights->patterns && !weights->net.count && spec->variant.objective.is_contest &&
        !po_minimax.lacks(spec->variant.game) && !start_pattern_net(spec, weights))
        return po_fail_memory(error);
    int cores = spec->jobs * (spec->shard.count ? spec->shard.count : 1);
    training->now.course = (po_course){
        .earlier_games = weights->games, .is_level = true, .cores = spec->budget.games ? 0 : (uint32_t)cores};
    if (weights->reliance == PO_NET_FIRST) training->now.course.net_score = weights->match.score;
    if (training->earlier.match.games)
        keep_earlier_as_best(training);
    else
        keep_as_best(&training->now);
    return !training->now.best.failed || po_fail_memory(error);
}

void po_training_clear(po_training *training)
{
    po_batch_fit_free(training->fit);
    po_round_free(training->round);
    po_pattern_fit_free(training->pattern_fit);
    free(training->now.weights.patterns);
    po_text_free(&training->now.buffer.records);
    po_text_free(&training->now.best);
    po_text_free(&training->now.finding);
    po_text_free(&training->earlier.file);
}

/* With a budget of games the bytes must not depend on the clock, so counted work stands for time. */
static bool read_hard(po_bot_config *bot, const po_training *training, const po_bundle *bundle, po_error *error)
{
    if (!po_bot_parse(bot, bundle, "hard", error)) return false;
    double work = floor(training->plan.move_ms * po_work_in_a_ms(bundle->game));
    po_bot_override(bot, PO_MEMORY, TRIAL_MEMORY_MIB);
    po_bot_override(bot, PO_THREADS, 1);
    if (training->spec.budget.games) {
        po_bot_override(bot, PO_ITERATIONS, ceil(work / FEWEST_STEPS_IN_AN_ITERATION));
        po_bot_override(bot, PO_WORK, work);
    } else {
        po_bot_override(bot, PO_MS, training->plan.move_ms);
    }
    return true;
}

static bool prepare_trial(po_training *training, po_trial_spec *trial, po_error *error)
{
    /* A copy, as every worker must choose from the same checkpoint. */
    training->tried = training->now.weights;
    training->tried.reliance = po_reliance_to_try(training->plan.kind, &training->now.course, &training->now.weights);
    *trial = (po_trial_spec){training->spec.variant, .is_level = training->now.course.is_level};
    return po_learned_bots_init(&training->learned, training->spec.bundle, &training->tried, true, error) &&
           read_hard(&trial->learned, training, &training->learned.bundle, error) &&
           read_hard(&trial->untrained, training, training->spec.bundle, error);
}

static po_rng stream(const po_training *training, const char *purpose)
{
    const po_course *course = &training->now.course;
    return po_rng_stream(po_hash(training->spec.seed.text), purpose, course->rounds, course->earlier_games);
}

/* NULL if memory has run out. */
static po_pattern_fit *new_pattern_fit(const po_training *training)
{
    const po_checkpoint *now = &training->now;
    po_training_budget budget = training->spec.budget;
    double searches = now->weights.patterns->searches_for_shapes, progress = po_progress(budget, &now->course);
    /* Shapes are sought ever more seldom, and only early enough for them to be learned. */
    bool seeks_shape = searches < SEARCHES_FOR_SHAPES && progress < 0.5 && 400 * progress >= searches * searches;
    double moves = budget.games ? (double)budget.games * FIRST_MOVES_FOR_A_GAME : MOST_FIRST_MOVES;
    /* With one core, the rest of the round's time goes to games. */
    double ms = training->plan.ms * (now->course.cores == 1 && training->plan.pieces ? 0.45 : 0.95);
    return po_pattern_fit_new(&(po_pattern_fit_spec){
        &now->weights, &now->buffer, (int)fmax(FEWEST_FIRST_MOVES, fmin(moves, MOST_FIRST_MOVES)),
        po_pace(budget, &now->course), seeks_shape || searches == 0, ms, stream(training, "fit")});
}

static bool start_round(po_training *training, po_error *error)
{
    const po_training_spec *spec = &training->spec;
    training->plan = po_plan_next(spec->budget, &training->now.course, &training->now.weights);
    po_round_spec round = {training->plan, &training->now.weights, .seed = stream(training, "round").state,
                           .jobs = spec->jobs, .shard = spec->shard};
    if (training->plan.kind != PO_SELF_PLAY && !prepare_trial(training, &round.trial, error)) return false;
    if (training->plan.kind == PO_SELF_PLAY && round.weights->patterns && spec->shard.role != PO_HELPS) {
        round.fit = training->pattern_fit = new_pattern_fit(training);
        if (!round.fit) return po_fail_memory(error);
    }
    training->round = po_round_new(&round);
    return training->round || po_fail_memory(error);
}

bool po_training_begin(po_training *training, const po_text *checkpoint, po_error *error)
{
    if (checkpoint && !po_checkpoint_read(&training->now, po_reader_of(checkpoint), error)) return false;
    training->start = po_now() - training->now.course.ms;
    return start_round(training, error);
}

static void note_time(po_training *training)
{
    if (!training->spec.budget.games) training->now.course.ms = (float)(po_now() - training->start);
}

static bool keep_records(po_training *training, const po_reader *games, int count)
{
    po_checkpoint *now = &training->now;
    /* The round's games were played by the old net, and the new one has the same layout. */
    po_pattern_fit_deliver(training->pattern_fit, &now->weights);
    now->weights.match = (po_match_score){0};
    now->buffer.fresh = 0;
    for (int i = 0; i < count; i++) po_replay_add(&now->buffer, now->weights.patterns, games[i]);
    po_replay_trim(&now->buffer, now->weights.patterns,
                   training->spec.budget.games ? COUNTED_BUFFER_BYTES : BUFFER_BYTES);
    now->course.needs_fit = now->buffer.fresh > 0;
    return !now->buffer.records.failed;
}

static bool start_fit(po_training *training, po_error *error)
{
    po_course *course = &training->now.course;
    po_reader *games = calloc((size_t)training->plan.pieces + 1, sizeof *games);
    if (!games) return po_fail_memory(error);
    int count = 0;
    double moves = 0, bytes = 0;
    for (int i = 0; i < training->plan.pieces; i++) {
        po_piece piece = po_round_piece(training->round, i);
        if (!piece.was_played) continue;
        games[count++] = piece.examples;
        if (piece.has_met_chance && !training->pattern_fit) training->now.weights.reliance = PO_NET_ALONE;
        moves += piece.moves;
        bytes += (double)piece.examples.left;
        course->is_level &=
            piece.is_level || training->spec.variant.players == 1 || training->spec.variant.objective.ignores_outcome;
    }
    if (count) {
        course->game_moves = (float)(moves / count);
        course->game_bytes = (float)(bytes / count);
        training->now.weights.match = (po_match_score){0};
    }
    course->games += (uint32_t)(training->spec.budget.games ? training->plan.pieces : count);
    training->now.weights.games = course->earlier_games + course->games;
    note_time(training);
    po_training_budget budget = training->spec.budget;
    bool has_memory = training->pattern_fit && keep_records(training, games, count);
    if (!training->pattern_fit)
        training->fit = po_batch_fit_new(
            &training->now.weights, (po_batch_fit_spec){games, count, po_pace(budget, course),
                                                        po_affordable_blocks(budget, course), stream(training, "fit")});
    free(games);
    return has_memory || training->fit || po_fail_memory(error);
}

static po_match_score score_of_trial(const po_training *training)
{
    po_tally tally = {0};
    for (int i = 0; i < training->plan.pieces; i++) {
        po_piece piece = po_round_piece(training->round, i);
        if (piece.was_played) po_tally_add(&tally, piece.score);
    }
    if (tally.samples < 2) return (po_match_score){0};
    po_match_score match = {
        (uint32_t)(tally.samples * po_games_in_a_sample(&training->now.course, &training->spec.variant)),
        (float)po_tally_mean(&tally)};
    /* A win and a loss are added, or a few samples that happen to agree would pass for proof. */
    po_tally_add(&tally, 0);
    po_tally_add(&tally, 1);
    po_interval interval = po_mean_interval(&tally);
    match.low = (float)fmax(interval.low, 0);
    match.high = (float)fmin(interval.high, 1);
    return match;
}

/* Later weights are nearly always better, so they give way only to those that have clearly done better. */
static bool is_outdone(po_match_score later, po_match_score best)
{
    return po_has_won(best) && (!po_has_won(later) || later.high < best.low);
}

static void close_trial(po_training *training)
{
    po_checkpoint *now = &training->now;
    po_match_score match = now->weights.match = score_of_trial(training);
    now->weights.reliance = training->tried.reliance;
    now->course.tried_at = (float)po_progress(training->spec.budget, &now->course);
    now->course.tried_score = match.score;
    if (now->weights.reliance == PO_NET_FIRST) now->course.net_score = match.score;
    if (now->weights.patterns)
        *(now->weights.reliance == PO_MINIMAX ? &now->course.minimax_score : &now->course.rollout_score) = match.score;
    now->course.is_finished = training->plan.kind == PO_LAST_TRIAL;
    training->has_kept_earlier = now->course.is_finished && is_outdone(match, training->earlier.match);
    if (training->has_kept_earlier) {
        keep_earlier_as_best(training);
    } else if (match.games ? now->course.is_finished || !is_outdone(match, now->course.best_match)
                           : !po_has_won(now->course.best_match)) {
        keep_as_best(now);
    }
}

static void close_round(po_training *training)
{
    note_time(training);
    if (training->plan.kind != PO_SELF_PLAY)
        close_trial(training);
    else if (!training->now.course.best_match.games)
        keep_as_best(&training->now);
    training->now.course.rounds++;
    po_batch_fit_free(training->fit);
    po_round_free(training->round);
    po_pattern_fit_free(training->pattern_fit);
    training->pattern_fit = NULL;
    training->fit = NULL;
    training->round = NULL;
}

/* Notes the first fault of the rules. False if no game of self-play got past one, so that there is no going on. */
static bool take_faults(po_training *training, po_error *error)
{
    po_checkpoint *now = &training->now;
    po_error fault = {0};
    int failed = 0, played = 0;
    for (int i = 0; i < training->plan.pieces; i++) {
        po_piece piece = po_round_piece(training->round, i);
        played += piece.was_played;
        failed += piece.fault.left > 0;
        if (!piece.fault.left || now->finding.length) continue;
        po_writer finding = {0};
        fault = po_write_fault(&finding, &training->spec.variant, piece.fault);
        now->finding = finding.text;
        if (finding.text.failed) return po_fail_memory(error);
    }
    if (played || !failed || training->plan.kind != PO_SELF_PLAY) return true;
    if (!now->course.games) po_fail(error, PO_GAME_ERROR, "%s", fault.message);
    po_round_free(training->round);
    training->round = NULL;
    now->course.is_finished = true;
    return false;
}

bool po_training_run(po_training *training, double deadline, po_error *error)
{
    po_role role = training->spec.shard.role;
    while (training->round) {
        if (!training->fit) {
            if (!po_round_run(training->round, deadline, error)) return false;
            if (!po_ok(error) || role == PO_HELPS || !po_round_is_whole(training->round)) return true;
            if (!take_faults(training, error)) return true;
            if (training->plan.kind == PO_SELF_PLAY && !start_fit(training, error)) return true;
        }
        if (training->fit && !po_batch_fit_run(training->fit, deadline)) return false;
        close_round(training);
        if (training->now.best.failed) return !po_fail_memory(error);
        if (training->now.course.is_finished || role == PO_MERGES || !start_round(training, error)) return true;
        training->has_new_round = training->spec.shard.count > 1;
        if (training->has_new_round || po_now() >= deadline) return false;
    }
    return true;
}
