#include "search/thinker.h"

#include <math.h>
#include <stdlib.h>

#include "core/clock.h"
#include "core/parallel.h"
#include "search/ranking.h"

/* The clock is read between batches of iterations, which grow until they take about this long. */
static const double BATCH_MS = 0.25;

typedef struct Tree {
    void *search;
    uint32_t done, quota, batch;
} Tree;

struct po_thinker {
    po_game game; /* as the bot models it */
    po_bot_config config;
    const po_algorithm *algorithm;
    Tree trees[PO_MAX_THREADS];
    int tree_count;
    bool keeps_tree;
    po_focus focus;
    po_view *view;
    po_state *state;
    po_move *moves;
    po_candidate *candidates, *more_candidates;
    po_rng choice_rng;
    double time_up, milliseconds;
};

/* This tree's part of the iterations, or 0 if the algorithm decides. */
static uint32_t share_of_iterations(const po_thinker *thinker, int tree)
{
    const po_settings *settings = &thinker->config.settings;
    if (po_setting(settings, "ms") > 0) return PO_MAX_ITERATIONS;
    int total = (int)po_setting(settings, "iterations");
    return (uint32_t)(total / thinker->tree_count + (tree < total % thinker->tree_count));
}

static bool create_trees(po_thinker *thinker, int players)
{
    const po_settings *settings = &thinker->config.settings;
    double threads = fmax(po_setting(settings, "threads"), 1), iterations = po_setting(settings, "iterations");
    bool is_counted = iterations > 0 && po_setting(settings, "ms") == 0;
    thinker->tree_count = (int)(is_counted ? fmin(threads, iterations) : threads);
    /* However the memory is split, each tree must hold its root. */
    size_t least = ((size_t)thinker->game.max_moves + 2) * 64;
    size_t memory = ((size_t)po_setting(settings, "memory") << 20) / (size_t)thinker->tree_count;

    for (int i = 0; i < thinker->tree_count; i++) {
        po_search_spec spec = {.game = &thinker->game,
                               .settings = settings,
                               .focus = &thinker->focus,
                               .players = players,
                               .trees = thinker->tree_count,
                               .iterations = share_of_iterations(thinker, i),
                               .memory = memory > least ? memory : least,
                               .keeps_tree = thinker->keeps_tree};
        thinker->trees[i].search = thinker->algorithm->create(&spec);
        if (!thinker->trees[i].search) return false;
    }
    return true;
}

po_thinker *po_thinker_new(const po_variant *variant, const po_bot_config *config, bool keeps_tree)
{
    po_thinker *thinker = calloc(1, sizeof *thinker);
    if (!thinker) return NULL;
    thinker->game = po_bot_model(config, variant->game);
    thinker->config = *config;
    thinker->algorithm = config->bot->algorithm;
    thinker->keeps_tree = keeps_tree;

    size_t max_moves = (size_t)thinker->game.max_moves;
    thinker->view = po_view_new(&thinker->game);
    thinker->state = po_state_new(&thinker->game);
    thinker->moves = calloc(max_moves, sizeof(po_move));
    thinker->candidates = calloc(max_moves, sizeof(po_candidate));
    thinker->more_candidates = calloc(max_moves, sizeof(po_candidate));
    if (thinker->view && thinker->state && thinker->moves && thinker->candidates && thinker->more_candidates &&
        (!thinker->algorithm || create_trees(thinker, variant->players)))
        return thinker;
    po_thinker_free(thinker);
    return NULL;
}

void po_thinker_free(po_thinker *thinker)
{
    if (!thinker) return;
    for (int i = 0; i < thinker->tree_count; i++)
        if (thinker->trees[i].search) thinker->algorithm->destroy(thinker->trees[i].search);
    po_discard(&thinker->game, thinker->view);
    po_discard(&thinker->game, thinker->state);
    free(thinker->moves);
    free(thinker->candidates);
    free(thinker->more_candidates);
    free(thinker);
}

static po_move choose_at_once(po_thinker *thinker, po_rng *rng)
{
    const po_bot *bot = thinker->config.bot;
    if (bot->choose) return bot->choose(thinker->view, &thinker->config.settings, rng);
    po_sample(&thinker->game, thinker->view, thinker->state, rng);
    int count = thinker->game.moves(thinker->state, thinker->moves);
    return thinker->moves[po_rng_below(rng, (uint32_t)count)];
}

void po_thinker_confine(po_thinker *thinker, po_move move)
{
    thinker->focus = (po_focus){true, move};
}

void po_thinker_begin(po_thinker *thinker, const po_view *view, po_rng rng)
{
    double start = po_now(), budget = po_setting(&thinker->config.settings, "ms");
    thinker->time_up = budget > 0 ? start + budget : HUGE_VAL;
    po_bot_study(&thinker->config, &thinker->game, view, &rng, thinker->view);
    thinker->choice_rng = (po_rng){po_rng_next(&rng)};
    if (!thinker->algorithm) thinker->candidates[0] = (po_candidate){choose_at_once(thinker, &rng), 0, NAN, NAN};

    for (int i = 0; thinker->algorithm && i < thinker->tree_count; i++) {
        Tree *tree = &thinker->trees[i];
        uint32_t share = share_of_iterations(thinker, i);
        *tree = (Tree){.search = tree->search, .quota = share ? share : PO_MAX_ITERATIONS, .batch = 1};
        thinker->algorithm->begin(tree->search, thinker->view, (po_rng){po_rng_next(&rng)});
    }
    thinker->milliseconds = po_now() - start;
}

/* Gives the time at which the batch ended. */
static double run_batch(const po_thinker *thinker, Tree *tree, double start)
{
    uint32_t left = tree->quota - tree->done, asked = tree->batch < left ? tree->batch : left;
    uint32_t done = thinker->algorithm->run(tree->search, asked);
    tree->done += done;
    if (done < asked) tree->quota = tree->done;
    double end = po_now();
    /* A browser's clock is coarse and may not have moved at all, hence the cap. */
    if (end - start < BATCH_MS / 2 && tree->batch < 4096) tree->batch *= 2;
    if (end - start > BATCH_MS * 8 && tree->batch > 1) tree->batch /= 2;
    return end;
}

bool po_thinker_run(po_thinker *thinker, double deadline)
{
    double start = po_now(), now = start;
    bool has_work;
    do {
        has_work = false;
        for (Tree *tree = thinker->trees; tree < thinker->trees + thinker->tree_count; tree++) {
            if (tree->done < tree->quota) now = run_batch(thinker, tree, now);
            has_work |= tree->done < tree->quota && now < thinker->time_up;
        }
    } while (has_work && now < deadline);
    thinker->milliseconds += now - start;
    return !has_work;
}

static void finish(const po_bot_config *config, po_candidate *candidates, int count)
{
    enum { SHOWN = 8 };
    po_move best[SHOWN] = {0};
    double visits[SHOWN] = {0};
    count = count < SHOWN ? count : SHOWN;
    for (int i = 0; i < count; i++) {
        best[i] = candidates[i].move;
        visits[i] = (double)candidates[i].visits;
    }
    candidates[0].move = config->bot->finish(&config->settings, best, visits, count);
}

po_thought po_thinker_thought(po_thinker *thinker)
{
    const po_algorithm *algorithm = thinker->algorithm;
    po_thought thought = {.candidates = thinker->candidates,
                          .count = 1,
                          .unit = po_unit_name(thinker->game.unit),
                          .milliseconds = thinker->milliseconds};
    if (!algorithm) return thought;
    if (algorithm->unit) thought.unit = algorithm->unit;

    thought.count = algorithm->candidates(thinker->trees[0].search, thinker->candidates);
    thought.iterations = thinker->trees[0].done;
    for (int i = 1; i < thinker->tree_count; i++) {
        int more = algorithm->candidates(thinker->trees[i].search, thinker->more_candidates);
        thought.count = po_merge_candidates(thinker->candidates, thought.count, thinker->game.max_moves,
                                            thinker->more_candidates, more);
        thought.iterations += thinker->trees[i].done;
    }
    if (algorithm->is_sampling)
        po_rank_candidates(thinker->candidates, thought.count, &thinker->config.settings, thinker->choice_rng);
    if (thinker->config.bot->finish) finish(&thinker->config, thinker->candidates, thought.count);
    return thought;
}

void po_thinker_annotate(const po_thinker *thinker, const po_game *game, const po_view *view, po_move move,
                         po_writer *out)
{
    if (thinker->game.annotate)
        thinker->game.annotate(thinker->game.annotate == game->annotate ? view : thinker->view, move, out);
}

void po_thinker_sketch(po_thinker *thinker, po_sketch *sketch)
{
    if (thinker->algorithm && thinker->algorithm->sketch) {
        thinker->algorithm->sketch(thinker->trees[0].search, sketch);
        return;
    }
    po_thought thought = po_thinker_thought(thinker);
    for (const po_candidate *move = thought.candidates; move < thought.candidates + thought.count; move++)
        po_sketch_add(sketch, (po_sketch_node){
                                  .move = move->move, .visits = (uint32_t)move->visits, .value = (float)move->value});
}

void po_thinker_observe(po_thinker *thinker, po_move move, po_step step)
{
    if (!thinker->keeps_tree || !thinker->algorithm || !thinker->algorithm->advance) return;
    for (int i = 0; i < thinker->tree_count; i++) thinker->algorithm->advance(thinker->trees[i].search, move, step);
}
