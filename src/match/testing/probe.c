#include "match/testing/probe.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/json/json.h"
#include "match/report.h"

po_probe *po_probe_new(const po_game *game)
{
    po_probe *probe = calloc(1, sizeof *probe);
    if (!probe) return NULL;
    probe->game = game;
    probe->moves = calloc((size_t)game->max_moves, sizeof *probe->moves);
    probe->spare = po_state_new(game);
    probe->view = po_view_new(game);
    if (probe->moves && probe->spare && probe->view) return probe;
    po_probe_free(probe);
    return NULL;
}

void po_probe_free(po_probe *probe)
{
    if (!probe) return;
    free(probe->moves);
    po_discard(probe->game, probe->spare);
    po_discard(probe->game, probe->view);
    po_text_free(&probe->writer.text);
    free(probe);
}

bool po_find_fault(po_error *fault, const char *kind, const char *format, ...)
{
    *fault = (po_error){PO_GAME_ERROR};
    snprintf(fault->reason, sizeof fault->reason, "%s", kind);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->message, sizeof fault->message, format, arguments);
    va_end(arguments);
    return false;
}

uint64_t po_probe_state(po_probe *probe, const po_state *state)
{
    po_writer_clear(&probe->writer);
    probe->game->describe(state, &probe->writer.text);
    return po_hash(po_text_string(&probe->writer.text));
}

uint64_t po_probe_choices(po_probe *probe, const po_state *state)
{
    int turn = probe->game->turn(state), count = turn == PO_OVER ? 0 : probe->game->moves(state, probe->moves);
    uint64_t hash = (uint64_t)turn;
    for (int i = 0; i < count; i++) hash += po_mix(probe->moves[i] + 1);
    return hash;
}

const char *po_probe_position(po_probe *probe, const po_state *state, int seat)
{
    po_writer_clear(&probe->writer);
    po_write_position(&probe->writer, NULL, &probe->match->header.variant, state, seat);
    return po_text_string(&probe->writer.text);
}
