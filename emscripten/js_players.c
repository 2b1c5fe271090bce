/* Lines to the bots of web/playout/js-games/own-players.js, which takes each request and gives its reply. */
#include <stdlib.h>

#include "match_exports.h"
#include "protocol/engine.h"

typedef struct Line {
    po_line line;
    po_text name, text;
    enum { IDLE, ASKED, ANSWERED } stage;
} Line;

static bool send(const po_line *line, int job, const po_text *request, po_error *error)
{
    Line *own = (Line *)line;
    po_text_clear(&own->text);
    po_text_add(&own->text, po_text_string(request));
    own->stage = ASKED;
    return !own->text.failed || po_fail_memory(error);
}

static const po_text *receive(const po_line *line, int job, double deadline, po_error *error)
{
    return ((const Line *)line)->stage == ANSWERED ? &((const Line *)line)->text : NULL;
}

EMSCRIPTEN_KEEPALIVE Line *po_js_new_line(const char *name)
{
    Line *own = calloc(1, sizeof *own);
    if (!own) return NULL;
    po_text_add(&own->name, name);
    own->line = (po_line){po_text_string(&own->name), send, receive};
    return own;
}

EMSCRIPTEN_KEEPALIVE void po_js_free_line(Line *own)
{
    po_text_free(&own->name);
    po_text_free(&own->text);
    free(own);
}

EMSCRIPTEN_KEEPALIVE void po_js_set_line(po_engine *engine, int index, const po_line *line)
{
    if (index < PO_MAX_PLAYERS) engine->lines[index] = line;
}

/* NULL if there is none. */
EMSCRIPTEN_KEEPALIVE const char *po_js_take_request(Line *own)
{
    if (own->stage != ASKED) return NULL;
    own->stage = IDLE;
    return own->text.bytes;
}

EMSCRIPTEN_KEEPALIVE void po_js_give_reply(Line *own, const char *reply)
{
    po_text_clear(&own->text);
    po_text_add(&own->text, reply);
    own->stage = ANSWERED;
}
