#include "support/support.h"

#include "match/replay/replay.h"
#include "match/report.h"
#include "protocol/task.h"

enum { KEPT_TEXTS = 32 };

static po_engine *shared_engine;
static po_text texts[KEPT_TEXTS];
static po_json *reply;
static po_error reply_error;

void check_near(double actual, double expected, double tolerance, const char *file, int line)
{
    if (!(fabs(actual - expected) <= tolerance))
        fail_msg("%s:%d: %.9g is not within %g of %.9g", file, line, actual, tolerance, expected);
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part)) fail_msg("\"%s\" is not in: %.2000s", part, text);
}

po_engine *test_engine(void)
{
    if (!shared_engine) shared_engine = po_engine_new();
    po_engine_allow_private_ops(shared_engine);
    return shared_engine;
}

po_task *start_task(po_engine *engine, const char *request)
{
    return po_task_start_as(engine, request, strlen(request), (po_starting){.fresh_seed = "0"});
}

const char *answer_of(po_engine *engine, const char *request)
{
    po_task *task = start_task(engine, request);
    po_task_free(engine->last_request);
    engine->last_request = task;
    po_task_run(task, HUGE_VAL);
    return po_task_reply(task);
}

const po_game *game_named(const char *name)
{
    return po_builtin_bundle(name)->game;
}

static char *keep(const char *text)
{
    static int next;
    po_text copy = {0}, *slot = &texts[next++ % KEPT_TEXTS];
    po_text_add(&copy, text);
    po_text_free(slot);
    *slot = copy;
    return slot->bytes;
}

static char *keep_formatted(const char *pattern, va_list arguments)
{
    char *bytes = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&bytes, &length);
    vfprintf(stream, pattern, arguments);
    fclose(stream);
    char *kept = keep(bytes);
    free(bytes);
    return kept;
}

static char *swapped(char *text, char from, char to)
{
    for (char *at = text; (at = strchr(at, from));) *at = to;
    return text;
}

#define FORMATTED(name, last)                                                                                          \
    va_list arguments;                                                                                                 \
    va_start(arguments, last);                                                                                         \
    char *const name = keep_formatted(last, arguments);                                                                \
    va_end(arguments)

const char *format(const char *pattern, ...)
{
    FORMATTED(text, pattern);
    return text;
}

const char *json(const char *pattern, ...)
{
    FORMATTED(text, pattern);
    return swapped(text, '\'', '"');
}

const char *without_timing(const char *text)
{
    char *copy = keep(text), *timing = strstr(copy, ",\"timing\":{");
    if (timing) memmove(timing, strchr(timing, '}') + 1, strlen(strchr(timing, '}')));
    return copy;
}

void take_as_reply(const char *text)
{
    po_json_free(reply);
    reply_error = (po_error){0};
    reply = po_json_parse_reply(text, &reply_error);
    if (!reply) fail_msg("%s in: %.2000s", reply_error.message, text);
}

const char *ask(const char *pattern, ...)
{
    FORMATTED(request, pattern);
    const char *text = answer_of(test_engine(), swapped(request, '\'', '"'));
    take_as_reply(text);
    if (po_field_present(reply_field("error"))) fail_msg("%.1000s\ngave %s", request, text);
    return without_timing(text);
}

void assert_refused(const char *code, const char *cause, const char *pattern, ...)
{
    FORMATTED(request, pattern);
    const char *text = answer_of(test_engine(), swapped(request, '\'', '"'));
    take_as_reply(text);
    const char *message = po_field_string(reply_field("error.message"), "");
    if (strcmp(po_field_string(reply_field("error.code"), ""), code) != 0 || !strstr(message, cause))
        fail_msg("%.1000s\nshould give %s with \"%s\", but gave %.1000s", request, code, cause, text);
}

po_field reply_field(const char *path)
{
    po_field field = po_json_root(reply, "", PO_BAD_JSON, &reply_error);
    while (*path) {
        char key[64];
        int length = (int)strcspn(path, ".");
        snprintf(key, sizeof key, "%.*s", length, path);
        path += length + (path[length] == '.');
        if (po_field_kind(field) != PO_JSON_ARRAY) {
            field = po_member(field, key);
            continue;
        }
        field = po_first_item(field);
        for (long index = strtol(key, NULL, 10); index > 0; index--) field = po_next_item(field);
    }
    return field;
}

static po_field expect_kind(const char *path, po_json_kind kind)
{
    po_field field = reply_field(path);
    if (po_field_kind(field) != kind) fail_msg("%s is missing or of the wrong kind in %.2000s", path, reply_json(""));
    return field;
}

const char *reply_string(const char *path)
{
    return keep(po_field_string(expect_kind(path, PO_JSON_STRING), ""));
}

double reply_number(const char *path)
{
    return po_field_number(expect_kind(path, PO_JSON_NUMBER), -HUGE_VAL, HUGE_VAL, 0);
}

int reply_count(const char *path)
{
    return po_field_count(expect_kind(path, PO_JSON_ARRAY), 0, INT32_MAX);
}

static char *keep_written(po_writer *out)
{
    char *text = keep(po_text_string(&out->text));
    po_text_free(&out->text);
    return text;
}

const char *reply_json(const char *path)
{
    po_writer out = {0};
    po_write_copy(&out, NULL, reply_field(path));
    return swapped(keep_written(&out), '"', '\'');
}

po_match *open_match(const char *pattern, ...)
{
    FORMATTED(text, pattern);
    po_error error = {0};
    po_json *replay = po_json_parse(swapped(text, '\'', '"'), strlen(text), &error);
    po_match *match = po_replay_read(po_builtin, po_json_root(replay, "", PO_BAD_REQUEST, &error));
    po_json_free(replay);
    if (!match) fail_msg("%s: %s", text, error.message);
    return match;
}

po_move random_move(const po_match *match, po_rng *rng)
{
    static po_move moves[UINT16_MAX];
    int count = match->game->moves(match->state, moves);
    return moves[po_rng_below(rng, (uint32_t)count)];
}

void play_randomly(po_match *match, int moves, po_rng *rng)
{
    po_error error = {0};
    for (; moves > 0 && po_match_turn(match) != PO_OVER; moves--)
        if (!po_match_play(match, random_move(match, rng), &error)) fail_msg("%s", error.message);
}

const char *state_text(const po_game *game, const po_state *state)
{
    po_writer out = {0};
    game->describe(state, &out.text);
    return keep_written(&out);
}

const char *position_text(const po_match *match, const po_state *state, int seat)
{
    po_writer out = {0};
    po_write_position(&out, NULL, &match->header.variant, state, seat);
    return keep_written(&out);
}

/* The index-th value to try for a rule, as JSON, or NULL. */
static const char *value_to_try(const po_option *rule, int index)
{
    if (rule->kind == PO_OPTION_BOOL) return index ? NULL : rule->initial != 0 ? "false" : "true";
    if (rule->kind == PO_OPTION_CHOICE) {
        const char *choice = rule->choices[index + (index >= (int)rule->initial)];
        return choice ? json("'%s'", choice) : NULL;
    }
    double values[] = {
        rule->min, rule->max - rule->min <= 3 && rule->max - rule->min > 1 ? rule->max - 1 : rule->initial, rule->max};
    for (int i = 0; i < PO_COUNT(values); i++)
        if (values[i] != rule->initial && index-- == 0) return format("%s", po_decimal(values[i], 6).text);
    return NULL;
}

const char *house_rules(const po_game *game, int index)
{
    if (index-- == 0) return "{}";
    for (const po_option *rule = game->rules; rule && rule->name; rule++)
        for (int i = 0; value_to_try(rule, i); i++)
            if (index-- == 0) return json("{'%s':%s}", rule->name, value_to_try(rule, i));
    return NULL;
}

void read_file(const char *path, po_text *text)
{
    FILE *file = fopen(path, "rb");
    if (!file) fail_msg("can't open %s", path);
    char block[4096];
    for (size_t count; file && (count = fread(block, 1, sizeof block, file));) po_text_add_bytes(text, block, count);
    if (file) fclose(file);
}
