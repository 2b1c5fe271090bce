#include "learn/patterns/cursor.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { KNOWN_MOVE_BITS = 13, FEWEST_FOR_ANCHORS = 9 };

typedef struct Sums {
    po_net_lanes hidden[PO_NET_VECTORS];
    int32_t scalars;
} Sums;

/* The position from one seat. */
typedef struct View {
    Sums sums;
    bool is_current;
    uint8_t symbols[PO_MOST_SLOTS]; /* not turned */
    uint32_t *entries;              /* of each tuple, in its table */
} View;

typedef struct KnownMove {
    uint32_t tag;
    po_anchors anchors;
} KnownMove;

typedef struct Change {
    uint16_t slot;
    uint8_t symbol;
} Change;

struct po_cursor {
    const po_pattern_net *net;
    const void *owner;
    View *views;
    KnownMove *known_moves;                              /* in a wide net */
    uint8_t symbols[PO_MOST_SLOTS], next[PO_MOST_SLOTS]; /* the same, but while a move is looked at */
    Change changes[PO_MOST_SLOTS];
};

po_cursor *po_cursor_new(const po_pattern_net *net, const void *owner)
{
    size_t players = (size_t)net->players, tuples = (size_t)net->tuple_count, head = (sizeof(po_cursor) + 31) / 32 * 32;
    char *memory = calloc(1, head + players * (sizeof(View) + tuples * sizeof(uint32_t)) +
                                 (net->is_wide ? sizeof(KnownMove) << KNOWN_MOVE_BITS : 0));
    if (!memory) return NULL;
    po_cursor *cursor = (po_cursor *)(void *)memory;
    cursor->net = net;
    cursor->owner = owner;
    cursor->views = (View *)(void *)(memory + head);
    uint32_t *entries = (uint32_t *)(cursor->views + players);
    for (uint32_t seat = 0; seat < players; seat++) {
        View *view = &cursor->views[seat];
        memcpy(view->sums.hidden, &net->biases[seat], sizeof view->sums.hidden);
        view->entries = entries;
        for (size_t i = 0; i < tuples; i++) *entries++ = net->tuples[i].base + seat * net->tuples[i].stride;
    }
    cursor->known_moves = net->is_wide ? (KnownMove *)entries : NULL;
    return cursor;
}

const void *po_cursor_owner(const po_cursor *cursor)
{
    return cursor->owner;
}

void po_cursor_forget(po_cursor *cursor)
{
    if (cursor->known_moves) memset(cursor->known_moves, 0, sizeof(KnownMove) << KNOWN_MOVE_BITS);
}

/* How far a change moves the content of each tuple that has the slot, in units of its digit there. */
static inline uint32_t step_of(const po_layout *layout, int seat, int slot, uint8_t from, uint8_t to)
{
    return (uint32_t)(po_turned_symbol(layout, slot, seat, to) - po_turned_symbol(layout, slot, seat, from));
}

/* `slot` is as the seat sees it. */
static inline __attribute__((always_inline)) void apply_step(const po_pattern_net *net, uint32_t *entries, int slot,
                                                             uint32_t step, bool keeps, Sums *sums)
{
    const po_digit *link = po_links_of(net, slot, PO_ROW_TUPLE), *scalars = po_links_of(net, slot, PO_SCALAR_TUPLE),
                   *end = po_links_of(net, slot, PO_TUPLE_KINDS);
    for (; link < scalars; link++) {
        uint32_t from = entries[link->tuple], to = from + step * link->power;
        for (int i = 0; i < PO_NET_VECTORS; i++)
            sums->hidden[i] += net->rows[to].vectors[i] - net->rows[from].vectors[i];
        if (keeps) entries[link->tuple] = to;
    }
    for (; link < end; link++) {
        uint32_t from = entries[link->tuple], to = from + step * link->power;
        sums->scalars += net->scalars[to] - net->scalars[from];
        if (keeps) entries[link->tuple] = to;
    }
}

static View *view_from(po_cursor *cursor, int seat)
{
    const po_layout *layout = &cursor->net->layout;
    View *view = &cursor->views[seat];
    if (view->is_current) return view;
    Sums sums = view->sums;
    for (int slot = 0; slot < layout->slot_count; slot++) {
        if (view->symbols[slot] == cursor->symbols[slot]) continue;
        apply_step(cursor->net, view->entries, po_turned_slot(layout, slot, seat),
                   step_of(layout, seat, slot, view->symbols[slot], cursor->symbols[slot]), true, &sums);
        view->symbols[slot] = cursor->symbols[slot];
    }
    view->sums = sums;
    view->is_current = true;
    return view;
}

void po_cursor_move(po_cursor *cursor, const po_leaves *position)
{
    po_read_symbols(&cursor->net->layout, position, cursor->symbols);
    memcpy(cursor->next, cursor->symbols, (size_t)cursor->net->layout.slot_count);
    for (int seat = 0; seat < cursor->net->players; seat++) cursor->views[seat].is_current = false;
}

/* Gives how many there are. The leaves may take a slot away and then put it back, so it is read once they all have. */
static int list_changes(po_cursor *cursor, const po_leaves *leaves)
{
    const po_layout *layout = &cursor->net->layout;
    int touched = 0, count = 0;
    if (leaves->is_whole) {
        po_read_symbols(layout, leaves, cursor->next);
        for (int slot = 0; slot < layout->slot_count; slot++)
            if (cursor->next[slot] != cursor->symbols[slot]) cursor->changes[touched++].slot = (uint16_t)slot;
    }
    for (const po_leaf *leaf = leaves->list; !leaves->is_whole && leaf < leaves->list + leaves->count; leaf++)
        for (int slot = po_first_slot(layout, leaf); slot-- && touched < PO_MOST_SLOTS;
             slot = layout->slots[slot].next) {
            cursor->next[slot] = po_symbol_of(layout, &layout->slots[slot], leaf->value);
            cursor->changes[touched++].slot = (uint16_t)slot;
        }
    for (int i = 0; i < touched; i++) {
        uint16_t slot = cursor->changes[i].slot;
        cursor->changes[count] = (Change){slot, cursor->next[slot]};
        count += cursor->next[slot] != cursor->symbols[slot];
        cursor->next[slot] = cursor->symbols[slot];
    }
    return count;
}

static KnownMove *entry_for(const po_cursor *cursor, int mover, po_move move, uint32_t *tag)
{
    uint64_t hash = po_mix(move * PO_MAX_PLAYERS + (uint64_t)mover);
    *tag = (uint32_t)(hash >> 32) | 1;
    KnownMove *entry = &cursor->known_moves[hash % (1 << KNOWN_MOVE_BITS)];
    return entry->tag && entry->tag != *tag ? &cursor->known_moves[(hash + 1) % (1 << KNOWN_MOVE_BITS)] : entry;
}

static int size_of_group(const po_layout *layout, int slot)
{
    return layout->groups[layout->slots[slot].group].count;
}

/* They are in the largest group that it changes. Best is a slot that it fills from empty, and then one that it empties.
 */
static void note_anchors(po_cursor *cursor, int mover, po_move move, int count)
{
    const po_layout *layout = &cursor->net->layout;
    po_anchors anchors = {{PO_NO_ANCHOR, PO_NO_ANCHOR}};
    int merits[PO_ANCHORS] = {0};
    for (const Change *change = cursor->changes; change < cursor->changes + count; change++) {
        int size = size_of_group(layout, change->slot), anchor = !change->symbol;
        int merit = size < FEWEST_FOR_ANCHORS ? 0 : 2 * size + !cursor->symbols[change->slot];
        if (merit <= merits[anchor]) continue;
        merits[anchor] = merit;
        anchors.slots[anchor] = (uint16_t)po_turned_slot(layout, change->slot, mover);
    }
    uint32_t tag;
    KnownMove *entry = entry_for(cursor, mover, move, &tag);
    *entry = (KnownMove){tag, anchors};
}

static void look(po_cursor *cursor, int seat, int count, float *outputs)
{
    const po_pattern_net *net = cursor->net;
    const po_layout *layout = &net->layout;
    View *view = view_from(cursor, seat);
    Sums sums = view->sums;
    /* The change with the most links comes last, as that one need not be undone. */
    struct {
        int slot;
        uint32_t step;
    } steps[PO_MOST_SLOTS], last = {0};
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Change change = cursor->changes[i];
        __typeof__(last) step = {po_turned_slot(layout, change.slot, seat),
                                 step_of(layout, seat, change.slot, cursor->symbols[change.slot], change.symbol)};
        if (!i || size_of_group(layout, step.slot) > size_of_group(layout, last.slot)) {
            __typeof__(last) before = last;
            last = step;
            step = before;
        }
        if (!i) continue;
        apply_step(net, view->entries, step.slot, step.step, true, &sums);
        steps[kept++] = step;
    }
    if (count) apply_step(net, view->entries, last.slot, last.step, false, &sums);
    while (kept--)
        for (const po_digit *link = po_links_of(net, steps[kept].slot, 0),
                            *end = po_links_of(net, steps[kept].slot, PO_TUPLE_KINDS);
             link < end; link++)
            view->entries[link->tuple] -= steps[kept].step * link->power;
    po_net_block hidden;
    for (int i = 0; i < PO_NET_VECTORS; i++) hidden.vectors[i] = sums.hidden[i];
    for (int i = 0; i < net->outputs; i++)
        outputs[i] = ((float)po_net_weigh(&net->heads[i], 1, &hidden) / PO_PATTERN_ONE +
                      po_share_of_scalars(net, i) * (float)sums.scalars) /
                     PO_PATTERN_ONE;
}
PO_ALSO_FOR_AVX2(void, look, (po_cursor * cursor, int seat, int count, float *outputs), (cursor, seat, count, outputs))

void po_cursor_look(po_cursor *cursor, int mover, po_move move, int seat, const po_leaves *changes, float *outputs)
{
    int count = list_changes(cursor, changes);
    if (cursor->known_moves) note_anchors(cursor, mover, move, count);
    PO_FASTEST(look)(cursor, seat, count, outputs);
}

po_anchors po_cursor_anchors(const po_cursor *cursor, int mover, po_move move)
{
    uint32_t tag;
    const KnownMove *entry = entry_for(cursor, mover, move, &tag);
    return entry->tag == tag ? entry->anchors : (po_anchors){{PO_NO_ANCHOR, PO_NO_ANCHOR}};
}

void po_cursor_rate(po_cursor *cursor, int mover, const po_move *moves, int count, float *ratings)
{
    const po_pattern_net *net = cursor->net;
    const uint32_t *entries = view_from(cursor, mover)->entries;
    for (int i = 0; i < count; i++) {
        po_anchors anchors = po_cursor_anchors(cursor, mover, moves[i]);
        int32_t rating = 0;
        for (int anchor = 0; anchor < PO_ANCHORS; anchor++) {
            int slot = anchors.slots[anchor];
            if (slot == PO_NO_ANCHOR) continue;
            for (const po_digit *link = po_links_of(net, slot, PO_ROW_TUPLE),
                                *end = po_links_of(net, slot, PO_SCALAR_TUPLE);
                 link < end; link++)
                rating += net->ratings[entries[link->tuple]].weights[po_rating_lane(anchor, link)];
        }
        ratings[i] = (anchors.slots[0] & anchors.slots[1]) == PO_NO_ANCHOR ? INFINITY : (float)rating;
    }
}
