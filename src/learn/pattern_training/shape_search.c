#include "learn/pattern_training/shape_search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "learn/pattern_training/record.h"
#include "learn/patterns/shapes.h"

enum {
    LANES = 8,  /* records whose contents are worked out at once */
    ALIKE = 32, /* records in a row, which are of one game and so count as one piece of evidence */
    PRIOR = 20, /* records that say nothing, added to each entry's own */
    ROWS_FIRST = 3,
    OTHER_COSTS = 24, /* of a move, in rows */
    CHOICES_IN_A_GROUP = PO_MOST_GRIDS * PO_SHAPES * PO_TUPLE_KINDS * 2,
    SHUFFLER = 1000003, /* a prime */
};

static const float SCALAR_COST = 0.35F, LEAST_SIGNIFICANCE = 2.5F, LEAST_GAIN = 0.001F;

/* For each slot. Single weights are kept few: each has few records to learn from, and a new table fits the old ones'
 * noise. */
static const double MOST_LINKS[PO_TUPLE_KINDS] = {40, 16};

typedef uint8_t Symbols __attribute__((vector_size(LANES), aligned(1), may_alias));
typedef uint32_t Contents __attribute__((vector_size(4 * LANES), aligned(4)));

typedef struct Entry {
    float weight, uses;
} Entry;

struct po_shape_search {
    po_pattern_net *net;
    size_t count, learned, added; /* of the records: the first so many are learned from, and the rest test */
    int next;
    double best_merit, error_sums[PO_MAX_PLAYERS][2];
    po_shape_choice best;
    po_tuple_set set;
    Contents contents[PO_MOST_TUPLES / 2];
    Entry table[PO_MOST_SCALARS / 2];
    float *errors;
    uint8_t *seats, *symbols; /* each slot's lie together */
};

po_shape_search *po_shape_search_new(po_pattern_net *net, int count)
{
    size_t records = (size_t)count;
    po_shape_search *search =
        calloc(1, sizeof *search + records * (sizeof(float) + 1 + (size_t)net->layout.slot_count));
    if (!search) return NULL;
    search->net = net;
    search->count = records;
    search->learned = records / 3 * 2 / LANES * LANES;
    search->errors = (float *)(search + 1);
    search->seats = (uint8_t *)(search->errors + records);
    search->symbols = search->seats + records;
    return search;
}

void po_shape_search_add(po_shape_search *search, const uint8_t *record, float error)
{
    size_t index = search->added++;
    if (index < search->learned) index = (size_t)((uint64_t)index * SHUFFLER % search->learned);
    search->errors[index] = error;
    search->seats[index] = record[PO_RECORD_SEAT];
    search->error_sums[record[PO_RECORD_SEAT]][0] += error;
    search->error_sums[record[PO_RECORD_SEAT]][1]++;
    record += po_record_symbols(search->net);
    for (int slot = 0; slot < search->net->layout.slot_count; slot++)
        search->symbols[(size_t)slot * search->count + index] = record[slot];
}

static void read_contents(po_shape_search *search, size_t first)
{
    const po_layout *layout = &search->net->layout;
    uint32_t radix = layout->groups[layout->slots[search->set.tuples->slots[0]].group].radix;
    for (int i = 0; i < search->set.count; i++) {
        const po_tuple *tuple = &search->set.tuples[i];
        Contents contents = {0};
        for (int digit = tuple->length; digit--;)
            contents = contents * radix +
                       __builtin_convertvector(
                           *(const Symbols *)(search->symbols + tuple->slots[digit] * search->count + first), Contents);
        search->contents[i] = contents;
    }
}

/* Gives the table's guess at a record's error. One that is learned from moves each entry by less, the more it has had.
 */
static float guess(po_shape_search *search, size_t record, float error)
{
    Entry *entries[PO_MOST_TUPLES / 2 + 1];
    uint32_t seat = search->seats[record];
    int count = 0;
    float sum = 0, paces = 0;
    for (int i = 0; i < search->set.count; i++) {
        uint32_t content = ((const uint32_t *)&search->contents[i])[record % LANES];
        entries[count] = &search->table[search->set.tuples[i].base + seat * search->set.tuples[i].stride + content];
        count += content != 0;
    }
    for (int i = 0; i < count; i++) sum += entries[i]->weight;
    if (record >= search->learned) return sum;
    for (int i = 0; i < count; i++) paces += 1 / (entries[i]->uses + PRIOR);
    float step = (error - sum) / (1 + 2 * paces);
    for (int i = 0; i < count; i++) entries[i]->weight += step / (entries[i]->uses++ + PRIOR);
    return sum;
}

/* The share of the squared error that the set explains, in games that it has not learned from. */
static double gain_of(po_shape_search *search, double significance)
{
    double fit = 0, counted = 0, doubt = 0, squares = 0, errors = 0;
    memset(search->table, 0, search->set.size * sizeof(Entry));
    for (size_t record = 0; record < search->count / LANES * LANES; record++) {
        if (record % LANES == 0) read_contents(search, record);
        const double *sums = search->error_sums[search->seats[record]];
        double error = search->errors[record] - sums[0] / sums[1], said = guess(search, record, (float)error);
        if (record < search->learned) continue;
        fit += error * said;
        if (record % ALIKE == 0) {
            doubt += (fit - counted) * (fit - counted);
            counted = fit;
        }
        squares += said * said;
        errors += error * error;
    }
    return fit > significance * sqrt(doubt) ? fit * fit / squares / errors : 0;
}

/* How many tuples of the set's kind a slot of the group is in: so far, and in the set. */
static void count_links(const po_shape_search *search, const po_group *group, double *present, double *more)
{
    int slots = 0, kind = search->set.tuples->kind;
    *present = *more = 0;
    for (int slot = group->first; slot < group->first + group->count; slot++) {
        slots += !search->net->layout.slots[slot].is_fixed;
        *present += (double)(po_links_of(search->net, slot, kind + 1) - po_links_of(search->net, slot, kind));
    }
    for (int i = 0; i < search->set.count; i++) *more += search->set.tuples[i].length;
    *present /= slots;
    *more /= slots;
}

bool po_shape_search_step(po_shape_search *search)
{
    po_pattern_net *net = search->net;
    /* Rows do more than this search can show: they feed the hidden layer, and rate moves. */
    bool wants_rows = net->searches_for_shapes < ROWS_FIRST;
    while (search->next < net->layout.group_count * CHOICES_IN_A_GROUP) {
        int number = search->next++;
        po_shape_choice choice = {number / CHOICES_IN_A_GROUP, number / 4 / PO_SHAPES % PO_MOST_GRIDS,
                                  number / 4 % PO_SHAPES, (po_tuple_kind)(number % 2), number / 2 % 2};
        if ((wants_rows && choice.kind != PO_ROW_TUPLE) || !po_lay_shape(net, choice, &search->set)) continue;
        double present, more;
        count_links(search, &net->layout.groups[choice.group], &present, &more);
        if (present + more > MOST_LINKS[choice.kind]) continue;
        if (choice.kind == PO_SCALAR_TUPLE) more *= SCALAR_COST;
        /* A large table has much still to learn. */
        double gain = gain_of(search, wants_rows ? 1 : LEAST_SIGNIFICANCE),
               merit = gain * sqrt(sqrt(sqrt(search->set.size))) / (more + OTHER_COSTS);
        /* Any board of nine rows has blocks, but they seldom mean anything. */
        if (choice.keeps_to_blocks && !choice.grid) merit /= 2;
        if ((wants_rows || gain > LEAST_GAIN) && merit > search->best_merit) {
            search->best_merit = merit;
            search->best = choice;
        }
        return false;
    }
    if (search->best_merit > 0 && po_lay_shape(net, search->best, &search->set)) {
        po_add_tuples(net, &search->set);
    }
    net->searches_for_shapes++;
    return true;
}
