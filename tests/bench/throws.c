/*
 * How good a throw each of some curling bots finds, against the first. Usage: throws BOT BOT...
 * Each choice is delivered many times and judged by the net, which tells bots apart far sooner than games do.
 */
#include "core/stats.h"
#include "games/curling/bots/model.h"
#include "search/thinker.h"
#include "support/support.h"

extern const po_bundle po_curling_bundle;

enum { POSITIONS = 1600, DELIVERIES = 300 };

static Sheet sheets[POSITIONS];
static double first_worths[POSITIONS];

static po_bot_config config_of(const char *bot)
{
    po_bot_config config;
    po_error error = {0};
    if (po_bot_parse(&config, &po_curling_bundle, bot, &error)) return config;
    fprintf(stderr, "%s\n", error.message);
    exit(EXIT_FAILURE);
}

static po_thought choose(po_thinker *thinker, const Sheet *sheet, int seed)
{
    po_thinker_begin(thinker, (const po_view *)sheet, (po_rng){po_mix((uint64_t)seed)});
    po_thinker_run(thinker, HUGE_VAL);
    return po_thinker_thought(thinker);
}

static po_thinker *thinker_for(const char *bot)
{
    po_bot_config config = config_of(bot);
    return po_thinker_new(&(po_variant){.game = po_curling_bundle.game, .players = TEAMS}, &config, false);
}

static void play_ends(const po_game *model, const Study *study)
{
    po_thinker *thinker = thinker_for("hard:iterations=300");
    po_rng rng = {1};
    Model now = {0};
    for (int i = 0; i < POSITIONS; i++) {
        if (i % STONES == 0) now = (Model){study->sheet, study};
        now.sheet.end = 1 + i / STONES % 2;
        sheets[i] = now.sheet;
        model->apply((po_state *)&now, choose(thinker, &now.sheet, -i).candidates[0].move, &rng);
    }
    po_thinker_free(thinker);
}

static double worth_of(const po_game *model, Model before, po_move move, po_rng rng)
{
    double sum = 0;
    for (int i = 0; i < DELIVERIES; i++) {
        Model after = before;
        double chances[TEAMS];
        model->apply((po_state *)&after, move, &rng);
        (is_over(&after.sheet) ? model->scores : model->evaluate)((po_state *)&after, chances);
        sum += chances[thrower(&before.sheet)];
    }
    return sum / DELIVERIES;
}

int main(int count, char **words)
{
    static Study study;
    po_bot_config judge = config_of("hard");
    po_game model = po_bot_model(&judge, &(po_variant){po_curling_bundle.game});
    po_match *match = open_match("{'game':'curling','rules':{'ends':2}}");
    po_curling_study((const po_view *)match->state, &judge.settings, NULL, (po_view *)&study);
    play_ends(&model, &study);
    for (int word = 1; word < count; word++) {
        po_thinker *thinker = thinker_for(words[word]);
        po_tally gains = {0};
        double ms = 0;
        for (int i = 0; i < POSITIONS; i++) {
            po_thought thought = choose(thinker, &sheets[i], i);
            double worth =
                worth_of(&model, (Model){sheets[i], &study}, thought.candidates[0].move, (po_rng){(uint64_t)i});
            if (word == 1) first_worths[i] = worth;
            po_tally_add(&gains, 100 * (worth - first_worths[i]));
            ms += thought.milliseconds / POSITIONS;
        }
        printf("%+.2f ± %.2f points of win chance a throw, in %.2f ms: %s\n", po_tally_mean(&gains),
               po_mean_interval(&gains).high - po_tally_mean(&gains), ms, words[word]);
        po_thinker_free(thinker);
    }
    po_match_free(match);
}
