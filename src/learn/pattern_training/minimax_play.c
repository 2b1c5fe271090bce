#include "learn/pattern_training/minimax_play.h"

#include <math.h>
#include <stdlib.h>

#include "learn/pattern_training/record.h"
#include "learn/patterns/pattern_guide.h"
#include "search/minimax/best_first.h"

enum {
    /* At first a net gains most from many games, and later from better targets. */
    GAMES_FOR_AN_ITERATION = 15000,
    MOST_ITERATIONS = 4, /* for each move */
    MOST_RANDOM_OPENING = 6,
    WHOLE_ROOT_ONE_IN = 8, /* in a wide net, such positions teach it to rate moves */
    MEMORY = 16 << 20,
};

static const float LAMBDA = 0.75F, EXPLORE = 1;
/* A move that is worse than the best by this much of the search's swing is played e times less often. */
static const float TEMPERATURE = 0.3F;
/* A search weighs bad moves too, so the net must have seen what they lead to. */
static const float STRAY_MOVES = 0.05F;

/* A quick win is worth more than a slow one, so the net still learns where the result is in no doubt. */
static const float DISCOUNT = 0.99F;

typedef struct Step {
    uint32_t vertex;
    bool is_sure;
    float expected[PO_MAX_PLAYERS], played[PO_MAX_PLAYERS];
} Step;

struct po_minimax_play {
    po_pattern_guide guide;
    po_game model;
    po_effort effort;
    po_only only;
    po_best_first search;
    po_rng *rng;
    int length, random_moves;
    uint32_t next_root;
    Step steps[];
};

po_minimax_play *po_minimax_play_new(const po_weights *weights, int most_moves)
{
    po_minimax_play *play = calloc(1, sizeof *play + (size_t)most_moves * sizeof(Step));
    if (!play) return NULL;
    play->guide = po_pattern_guide_of(weights);
    play->model = play->guide.aimed;
    play->model.guide = &play->guide.guide;
    po_search_spec spec = {&play->model,     .only = &play->only,    .players = weights->variant.players,
                           .memory = MEMORY, .has_true_rules = true, .effort = &play->effort};
    if (po_best_first_init(&play->search, &spec, EXPLORE)) return play;
    po_minimax_play_free(play);
    return NULL;
}

void po_minimax_play_free(po_minimax_play *play)
{
    if (play) po_best_first_free(&play->search);
    free(play);
}

void po_minimax_play_begin(po_minimax_play *play, po_rng *rng)
{
    po_best_first_forget(&play->search);
    po_cursor_forget(play->search.scout.cursor);
    play->effort = (po_effort){.pause_at = INT64_MAX};
    play->search.trusts_root = true;
    play->rng = rng;
    play->length = 0;
    play->next_root = 0;
    play->random_moves = (int)po_rng_below(rng, MOST_RANDOM_OPENING + 1);
}

static const po_arc *pick(po_minimax_play *play, const po_vertex *root)
{
    const po_arc *arcs = po_arcs_of(&play->search.graph, root), *picked = arcs + root->best;
    if (play->length <= play->random_moves || po_rng_unit(play->rng) < STRAY_MOVES)
        return arcs + po_rng_below(play->rng, root->tried);
    float total = 0, best = picked->worth, temperature = TEMPERATURE * play->search.swing + 1e-9F;
    for (const po_arc *arc = arcs; arc < arcs + root->tried; arc++) {
        float weight = po_quick_exp((arc->worth - best) / temperature);
        total += weight;
        if (po_rng_unit(play->rng) * total < weight) picked = arc;
    }
    return picked;
}

bool po_minimax_play_choose(po_minimax_play *play, const po_state *state, po_move *move, const char **fault)
{
    po_best_first *search = &play->search;
    const po_graph *graph = &search->graph;
    /* The vertices keep their numbers only until the graph is pruned. */
    if (graph->used > graph->memory / 2 || graph->vertex_count > graph->most_vertices / 2) return false;
    search->has_loops = false;
    search->tries_all_first_moves = play->length < play->random_moves || !po_rng_below(play->rng, WHOLE_ROOT_ONE_IN);
    po_best_first_begin(search, state, play->next_root);
    uint32_t more = play->guide.weights->games / GAMES_FOR_AN_ITERATION;
    for (uint32_t i = 0; i <= more && i < MOST_ITERATIONS && !search->is_spoiled; i++) po_best_first_iterate(search);
    const po_vertex *root = po_best_first_root(search);
    *fault = play->effort.fault;
    if (search->is_spoiled) play->length = 0;
    if (search->is_spoiled || *fault || !root->tried) return false;
    Step *step = &play->steps[play->length++];
    const po_arc *arc = pick(play, root);
    *step = (Step){search->root, root->is_closed};
    memcpy(step->expected, po_values_of_vertex(graph, root), (size_t)graph->players * sizeof(float));
    memcpy(step->played, po_values_of_arc(graph, arc), (size_t)graph->players * sizeof(float));
    play->next_root = arc->is_borrowed ? 0 : arc->to;
    *move = arc->move;
    return true;
}

/* The best move, and others at random. Moves that lose alike, or win alike, teach nothing. */
static void write_moves(po_minimax_play *play, const po_vertex *vertex, uint8_t *record)
{
    const po_arc *arcs = po_arcs_of(&play->search.graph, vertex), *best = arcs + vertex->best;
    uint8_t *pairs = record + po_record_anchors(play->guide.weights->patterns);
    for (int i = 0; i < PO_RATED_MOVES; i++) {
        const po_arc *arc = i ? arcs + po_rng_below(play->rng, vertex->tried) : best;
        po_anchors anchors = po_cursor_anchors(play->search.scout.cursor, vertex->seat, arc->move);
        bool is_known = (anchors.slots[0] & anchors.slots[1]) != PO_NO_ANCHOR;
        if (!i && !is_known) return;
        if (!is_known || (i && arc->worth >= best->worth)) continue;
        for (int anchor = 0; anchor < PO_ANCHORS; anchor++, pairs += 2) po_set_pair(pairs, anchors.slots[anchor]);
        record[PO_RECORD_MOVE_COUNT]++;
    }
}

static void write_record(po_minimax_play *play, uint32_t id, const float *values, po_text *records)
{
    const po_weights *weights = play->guide.weights;
    const po_pattern_net *net = weights->patterns;
    const po_vertex *vertex = &play->search.graph.vertices[id];
    const po_state *state = po_graph_state(&play->search.graph, id);
    uint8_t record[PO_RECORD_TARGETS + 2 * (PO_MAX_PLAYERS + PO_ANCHORS * PO_RATED_MOVES) + PO_MOST_SLOTS],
        symbols[PO_MOST_SLOTS];
    memset(record, 0, po_record_symbols(net));
    record[PO_RECORD_SEAT] = (uint8_t)vertex->seat;
    po_set_share(record + PO_RECORD_THUMB, (po_rule_of_thumb(&play->guide, state) + 2) / 4);
    for (int i = 0; i < net->outputs; i++)
        po_set_share(record + PO_RECORD_TARGETS + 2 * (size_t)i,
                     (values[(vertex->seat + i) % net->players] - weights->origin) / weights->spread);
    if (net->is_wide) write_moves(play, vertex, record);
    po_list_leaves(&play->model, state, play->search.scout.leaves);
    po_read_symbols(&net->layout, play->search.scout.leaves, symbols);
    po_turn_symbols(&net->layout, symbols, vertex->seat, record + po_record_symbols(net));
    po_text_add_bytes(records, record, po_record_size(net));
}

static void discount(const po_minimax_play *play, const float *values, float *discounted)
{
    float middle = (float)play->search.scout.range.middle;
    for (int seat = 0; seat < play->search.spec.players; seat++)
        discounted[seat] = middle + DISCOUNT * (values[seat] - middle);
}

/* The positions that were played learn by TD(λ), and what a stray move lost is not held against those before it. */
void po_minimax_play_write(po_minimax_play *play, const double *final_values, po_text *records)
{
    po_graph *graph = &play->search.graph;
    bool has_learned = play->guide.weights->patterns->fits > 1;
    float values[PO_MAX_PLAYERS] = {0}, lambda = has_learned ? LAMBDA : 1;
    if (!play->length) return;
    for (int seat = 0; seat < graph->players; seat++) values[seat] = (float)final_values[seat];
    for (const Step *step = play->steps + play->length; step-- > play->steps;) {
        for (int seat = 0; seat < graph->players; seat++)
            values[seat] = step->expected[seat] + (step->is_sure ? 0 : lambda * (values[seat] - step->played[seat]));
        discount(play, values, values);
        write_record(play, step->vertex, values, records);
        graph->vertices[step->vertex].visits = 0;
    }
    for (uint32_t id = 1; has_learned && id < graph->vertex_count; id++) {
        if (!graph->vertices[id].visits) continue;
        discount(play, po_values_of_vertex(graph, &graph->vertices[id]), values);
        write_record(play, id, values, records);
    }
}
