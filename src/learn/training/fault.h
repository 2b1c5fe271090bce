/* A fault of the rules that a training has met, and a match that shows it. */
#ifndef PO_LEARN_TRAINING_FAULT_H
#define PO_LEARN_TRAINING_FAULT_H

#include "core/bytes.h"
#include "match/match.h"

/* Puts the fault into bytes, with the game that was being played. It may lie in a line that was only searched. */
void po_put_fault(po_text *bytes, const po_error *fault, const po_label *seed, const po_move *moves, int count);
/* Looks for moves that lead to the fault itself, and writes it as a finding of `test`. Gives the fault. */
po_error po_write_fault(po_writer *out, const po_variant *variant, po_reader bytes);

#endif
