/* Features from the leaves that web/playout/js-games/features.js finds in a state. */
#include "js_games.h"

void po_js_add_leaves(po_features *features, const po_js_leaf *leaves, int count)
{
    for (const po_js_leaf *leaf = leaves; leaf < leaves + count; leaf++) {
        if (leaf->kind == PO_AMOUNT_LEAF)
            po_add_amount(features, leaf->path, leaf->value);
        else if (leaf->kind == PO_CHOICE_LEAF)
            po_add_choice(features, leaf->path, (uint32_t)(int32_t)leaf->value);
        else
            po_add_member(features, leaf->path, (uint32_t)(int32_t)leaf->value);
    }
}
