#include "learn/patterns/layout.h"

#include <string.h>

void po_index_layout(po_layout *layout)
{
    memset(layout->index, 0, sizeof layout->index);
    for (int i = layout->slot_count; i--;) {
        po_slot *slot = &layout->slots[i];
        const po_group *group = &layout->groups[slot->group];
        layout->blank[i] = slot->is_fixed ? 0 : group->symbols[0];
        if (slot->is_fixed) continue;
        uint16_t *first = &layout->index[po_slot_bucket(layout, group->name, slot->place)];
        slot->next = *first;
        *first = (uint16_t)(i + 1);
    }
}

void po_read_symbols(const po_layout *layout, const po_leaves *leaves, uint8_t *symbols)
{
    memcpy(symbols, layout->blank, (size_t)layout->slot_count);
    for (const po_leaf *leaf = leaves->list; leaf < leaves->list + leaves->count; leaf++)
        for (int slot = po_first_slot(layout, leaf); slot--; slot = layout->slots[slot].next)
            symbols[slot] = po_symbol_of(layout, &layout->slots[slot], leaf->value);
}

void po_turn_symbols(const po_layout *layout, const uint8_t *symbols, int seat, uint8_t *seen)
{
    for (int slot = 0; slot < layout->slot_count; slot++)
        seen[po_turned_slot(layout, slot, seat)] = po_turned_symbol(layout, slot, seat, symbols[slot]);
}
