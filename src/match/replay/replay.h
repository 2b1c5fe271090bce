/* A match as a JSON replay, and back. docs/replays.md describes the format. */
#ifndef PO_MATCH_REPLAY_REPLAY_H
#define PO_MATCH_REPLAY_REPLAY_H

#include "match/catalog.h"
#include "match/replay/playthrough.h"

/* Reads a replay object or a link into a zeroed playthrough. Clear that even if this fails. */
bool po_replay_begin(po_playthrough *playthrough, po_catalog catalog, po_field replay);
/* Whether it is a match that has yet to begin, and to be given a seed. */
bool po_replay_is_unseeded_start(po_field replay);
/* With this seed in place of the replay's, unless it is NULL. */
bool po_replay_begin_seeded(po_playthrough *playthrough, po_catalog catalog, po_field replay, const po_label *seed);
/* Reads one, and plays it through at once. NULL if it fails. */
po_match *po_replay_read(po_catalog catalog, po_field replay);
/* Records the match up to its present ply. */
void po_replay_write(const po_match *match, po_writer *out, const char *key);

/* A string, or a whole number that stands for its digits. "0" if absent. */
po_label po_read_seed(po_field seed);
po_label po_read_label(po_field label);

#endif
