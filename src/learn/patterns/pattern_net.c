#include "learn/patterns/pattern_net.h"

#include <stddef.h>
#include <string.h>

static uint32_t radix_of(const po_layout *layout, int slot)
{
    return layout->groups[layout->slots[slot].group].radix;
}

uint32_t po_contents_of(const po_layout *layout, const po_tuple *tuple)
{
    uint32_t contents = 1;
    for (int i = 0; i < tuple->length && contents <= PO_MOST_SCALARS; i++)
        contents *= radix_of(layout, tuple->slots[i]);
    return contents;
}

bool po_link_tuples(po_pattern_net *net)
{
    uint32_t *first = memset(net->first_link, 0, sizeof net->first_link);
    const po_tuple *end = net->tuples + net->tuple_count;
    for (const po_tuple *tuple = net->tuples; tuple < end; tuple++)
        for (int i = 0; i < tuple->length; i++) first[PO_TUPLE_KINDS * tuple->slots[i] + tuple->kind]++;
    for (int i = 1; i < PO_COUNT(net->first_link); i++) first[i] += first[i - 1];
    if (first[PO_COUNT(net->first_link) - 1] > PO_MOST_LINKS) return false;
    for (const po_tuple *tuple = net->tuples; tuple < end; tuple++)
        for (uint32_t i = 0, power = 1; i < tuple->length; power *= radix_of(&net->layout, tuple->slots[i++]))
            net->links[--first[PO_TUPLE_KINDS * tuple->slots[i] + tuple->kind]] =
                (po_digit){(uint16_t)(tuple - net->tuples), (uint16_t)i, power};
    return true;
}

void po_copy_pattern_net(po_pattern_net *to, const po_pattern_net *from)
{
    memcpy(to, from, offsetof(po_pattern_net, scalars) + from->sizes[PO_SCALAR_TUPLE] * sizeof *to->scalars);
    memcpy(to->rows, from->rows, from->sizes[PO_ROW_TUPLE] * sizeof *to->rows);
    if (from->is_wide) memcpy(to->ratings, from->ratings, from->sizes[PO_ROW_TUPLE] * sizeof *to->rows);
}
