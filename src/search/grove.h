/* A thinker's independent trees: their budgets, the threads that grow them, and their pooled results. */
#ifndef PO_SEARCH_GROVE_H
#define PO_SEARCH_GROVE_H

#include "core/parallel.h"
#include "core/share.h"
#include "search/algorithm.h"

typedef struct po_grove_tree {
    void *search; /* NULL if the tree is another worker's */
    po_candidate *candidates;
    int count;
    uint32_t done, quota, batch;
} po_grove_tree;

typedef struct po_grove {
    const po_algorithm *algorithm;
    po_search_spec spec;
    po_share share;
    po_grove_tree trees[PO_MAX_THREADS];
    double stop; /* the bot's option */
    double time_up, deadline;
} po_grove;

/* `spec` is filled in but for the budgets. False if memory has run out. Free it either way. */
bool po_grove_init(po_grove *grove, const po_algorithm *algorithm, po_search_spec spec, po_share share);
void po_grove_free(po_grove *grove);

/* `time_up` ends a budget of time. */
void po_grove_begin(po_grove *grove, const po_view *view, po_rng *rng, double time_up);
/* Searches until the budget is spent, and then gives true, or until the deadline. */
bool po_grove_run(po_grove *grove, double deadline);
/* Lists the trees' candidates, merged in order, and gives their number. */
int po_grove_pool(po_grove *grove, po_candidate *candidates, int64_t *iterations);
void po_grove_advance(po_grove *grove, po_move move, po_step step);

void po_grove_write_findings(po_grove *grove, po_text *findings);
void po_grove_join(po_grove *grove, const char *findings);

#endif
