#include "search/grove.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "search/bot_config.h"
#include "search/ranking.h"

/* The clock is read between batches of iterations, which grow until they take about this long. */
static const double BATCH_MS = 0.25;

/* A search asks whether it can stop at fixed counts, so that slicing does not change its answer. */
enum { STOP_CHECKS = 32 };

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its argument. */
#define EACH_TREE(tree, grove)                                                                                         \
    for (po_grove_tree *tree = (grove)->trees; (tree) < (grove)->trees + (grove)->spec.trees; (tree)++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* This tree's part of the iterations, or 0 if the algorithm decides. */
static uint32_t share_of_iterations(const po_grove *grove, int tree)
{
    if (po_setting(grove->spec.settings, "ms") > 0) return PO_MAX_ITERATIONS;
    int total = (int)po_setting(grove->spec.settings, "iterations");
    return (uint32_t)(total / grove->spec.trees + (tree < total % grove->spec.trees));
}

/* Several trees each get a new thread, so that the allocator keeps them off each other's and the view's cache lines. */
static void plant(void *context, int thread)
{
    po_grove *grove = context;
    int index = thread - (grove->spec.trees > 1);
    if (index < 0) return;
    po_search_spec spec = grove->spec;
    spec.iterations = share_of_iterations(grove, index);
    grove->trees[index].candidates = calloc((size_t)spec.game->max_moves, sizeof(po_candidate));
    if (po_share_has(grove->share, index)) grove->trees[index].search = grove->algorithm->create(&spec);
}

bool po_grove_init(po_grove *grove, const po_algorithm *algorithm, po_search_spec spec, po_share share)
{
    const po_settings *settings = spec.settings;
    double threads = algorithm->is_exact ? 1 : fmax(po_setting(settings, "threads"), 1),
           iterations = po_setting(settings, "iterations");
    bool is_counted = iterations > 0 && po_setting(settings, "ms") == 0;
    spec.trees = (int)(is_counted ? fmin(threads, iterations) : threads);
    /* However the memory is split, each tree must hold its root. */
    size_t least = ((size_t)spec.game->max_moves + 2) * 64,
           memory = ((size_t)po_setting(settings, "memory") << 20) / (size_t)spec.trees;
    spec.memory = memory > least ? memory : least;
    *grove = (po_grove){
        .algorithm = algorithm, .spec = spec, .share = share, .stop = is_counted ? po_setting(settings, "stop") : 0};

    po_parallel(spec.trees + (spec.trees > 1), plant, grove);
    for (int i = 0; i < spec.trees; i++)
        if (!grove->trees[i].candidates || (po_share_has(share, i) && !grove->trees[i].search)) return false;
    return true;
}

void po_grove_free(po_grove *grove)
{
    EACH_TREE (tree, grove) {
        if (tree->search) grove->algorithm->destroy(tree->search);
        free(tree->candidates);
    }
}

void po_grove_begin(po_grove *grove, const po_view *view, po_rng *rng, double time_up)
{
    grove->time_up = time_up;
    EACH_TREE (tree, grove) {
        uint32_t share = share_of_iterations(grove, (int)(tree - grove->trees));
        po_rng stream = {po_rng_next(rng)};
        *tree = (po_grove_tree){tree->search, tree->candidates, .batch = 1};
        if (!tree->search) continue;
        tree->quota = share ? share : PO_MAX_ITERATIONS;
        grove->algorithm->begin(tree->search, view, stream);
    }
}

static void read_candidates(const po_grove *grove, po_grove_tree *tree)
{
    if (tree->search) tree->count = grove->algorithm->candidates(tree->search, tree->candidates);
}

/* Whether the runner-up could not catch the most visited move with its part, `stop`, of the iterations left. */
static bool is_decided(const po_grove *grove, po_grove_tree *tree)
{
    int64_t most = 0, next = 0;
    read_candidates(grove, tree);
    for (const po_candidate *each = tree->candidates; each < tree->candidates + tree->count; each++) {
        next = each->visits > most ? most : each->visits > next ? each->visits : next;
        most = each->visits > most ? each->visits : most;
    }
    return tree->count == 1 || (double)(most - next) > grove->stop * (tree->quota - tree->done);
}

/* Gives the time at which the batch ended. */
static double run_batch(const po_grove *grove, po_grove_tree *tree, double start)
{
    uint32_t asked = tree->quota - tree->done, stretch = grove->stop > 0 ? tree->quota / STOP_CHECKS + 1 : tree->quota;
    asked = tree->batch < asked ? tree->batch : asked;
    asked = stretch - tree->done % stretch < asked ? stretch - tree->done % stretch : asked;
    uint32_t done = grove->algorithm->run(tree->search, asked);
    tree->done += done;
    if (done < asked || (grove->stop > 0 && tree->done % stretch == 0 && is_decided(grove, tree)))
        tree->quota = tree->done;
    double end = po_now();
    /* A browser's clock is coarse and may not have moved at all, hence the cap. */
    if (end - start < BATCH_MS / 2 && tree->batch < 4096) tree->batch *= 2;
    if (end - start > BATCH_MS * 8 && tree->batch > 1) tree->batch /= 2;
    return end;
}

/* One thread's trees take turns, so that each gets some of a budget of time. */
static void grow(void *context, int thread)
{
    po_grove *grove = context;
    int stride = PO_HAS_THREADS ? grove->spec.trees : 1;
    double now = po_now();
    bool has_work;
    do {
        has_work = false;
        for (int i = thread; i < grove->spec.trees; i += stride) {
            po_grove_tree *tree = &grove->trees[i];
            if (tree->done < tree->quota) now = run_batch(grove, tree, now);
            has_work |= tree->done < tree->quota;
        }
    } while (has_work && now < grove->deadline);
}

bool po_grove_run(po_grove *grove, double deadline)
{
    grove->deadline = fmin(deadline, grove->time_up);
    po_parallel(PO_HAS_THREADS ? grove->spec.trees : 1, grow, grove);
    bool is_time_up = po_now() >= grove->time_up, has_work = false;
    EACH_TREE (tree, grove) {
        if (is_time_up) tree->quota = tree->done;
        has_work |= tree->done < tree->quota;
    }
    return !has_work;
}

int po_grove_pool(po_grove *grove, po_candidate *candidates, int64_t *iterations)
{
    int count = 0;
    EACH_TREE (tree, grove) {
        read_candidates(grove, tree);
        if (!count) memcpy(candidates, tree->candidates, (size_t)tree->count * sizeof *candidates);
        count = count
                    ? po_merge_candidates(candidates, count, grove->spec.game->max_moves, tree->candidates, tree->count)
                    : tree->count;
        *iterations += tree->done;
    }
    return count;
}

void po_grove_advance(po_grove *grove, po_move move, po_step step)
{
    if (!grove->spec.keeps_tree || !grove->algorithm->advance) return;
    EACH_TREE (tree, grove)
        if (tree->search) grove->algorithm->advance(tree->search, move, step);
}

typedef struct Heading {
    int tree, count;
    uint32_t done;
} Heading;

void po_grove_write_findings(po_grove *grove, po_text *findings)
{
    EACH_TREE (tree, grove) {
        if (!tree->search) continue;
        read_candidates(grove, tree);
        po_share_put(findings, &(Heading){(int)(tree - grove->trees), tree->count, tree->done}, sizeof(Heading));
        po_share_put(findings, tree->candidates, (size_t)tree->count * sizeof(po_candidate));
    }
}

void po_grove_join(po_grove *grove, const char *findings)
{
    for (Heading heading; po_share_get(&findings, &heading, sizeof heading);) {
        po_grove_tree *tree = &grove->trees[heading.tree];
        tree->count = heading.count;
        tree->done = heading.done;
        po_share_get(&findings, tree->candidates, (size_t)tree->count * sizeof(po_candidate));
    }
}
