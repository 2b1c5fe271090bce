/* What the libFuzzer targets share. */
#ifndef PO_TESTS_FUZZ_H
#define PO_TESTS_FUZZ_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/json/json.h"
#include "games/builtin.h"
#include "playout/playout.h"
#include "protocol/engine.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds, const char *what, const char *text)
{
    if (holds) return;
    fprintf(stderr, "broken: %s\n%s\n", what, text);
    abort();
}

/*
 * Works a little on a request, and checks that the reply so far is JSON that blames no game. Unless that is an error,
 * it writes the reply's member `key` to `out`, which may be NULL, and gives true.
 */
static inline bool try_request(const char *request, size_t length, const char *key, po_writer *out)
{
    enum { SLICES = 4 };
    po_engine *engine = po_engine_new();
    po_engine_allow_private_ops(engine);
    po_task *task = po_task_start(engine, request, length);
    for (int slice = 0; slice < SLICES && !po_task_run(task, 0);) slice++;
    /* A replay is played through a move to a slice, and until then its reply is empty. */
    while (strcmp(po_task_reply(task), "{}") == 0 && !po_task_run(task, 0)) continue;
    po_error error = {0};
    const char *text = po_task_reply(task);
    po_json *json = po_json_parse_reply(text, &error);
    require(json, "the reply is JSON", text);
    po_field reply = po_json_root(json, "", PO_BAD_JSON, &error), fault = po_member(reply, "error");
    require(strcmp(po_field_string(po_member(fault, "code"), ""), "game_error") != 0, "no game is at fault", text);
    bool is_answered = !po_field_present(fault);
    if (is_answered && out) po_write_copy(out, NULL, po_member(reply, key));
    po_json_free(json);
    po_task_free(task);
    po_engine_free(engine);
    return is_answered;
}

/* As try_request, for the request `head`, then `body`, then a closing brace. */
static inline bool try_with(const char *head, const char *body, const char *key, po_writer *out)
{
    po_text request = {0};
    po_text_printf(&request, "%s%s}", head, body);
    bool is_answered = try_request(request.bytes, request.length, key, out);
    po_text_free(&request);
    return is_answered;
}

/* Free it. It ends at the input's first zero byte. */
static inline char *string_of(const uint8_t *data, size_t size)
{
    return strndup(size ? (const char *)data : "", size);
}

/* A replay that opens gives a link, which opens to the same replay; and its end can be looked at and reviewed. */
static inline void try_replay(const char *replay)
{
    const char *verify = "{\"op\":\"verify\",\"replay\":";
    po_writer link = {0}, first = {0}, second = {0};
    if (try_with(verify, replay, "link", &link)) {
        try_with(verify, replay, "replay", &first);
        require(try_with(verify, link.text.bytes, "replay", &second), "its link opens", replay);
        require(strcmp(po_text_string(&first.text), po_text_string(&second.text)) == 0, "its link gives it back",
                second.text.bytes);
        require(try_with("{\"op\":\"step\",\"replay\":", replay, NULL, NULL), "it can be stepped", replay);
        require(
            try_with("{\"op\":\"review\",\"bot\":\"hard\",\"iterations\":9,\"replay\":", link.text.bytes, NULL, NULL),
            "it can be reviewed", replay);
    }
    po_text_free(&link.text);
    po_text_free(&first.text);
    po_text_free(&second.text);
}

#endif
