/* The life of a request: parse it, find its op, run it in slices, and reply. */
#include "protocol/task.h"

#include <math.h>
#include <stdlib.h>

#include "core/clock.h"
#include "core/names.h"
#include "core/script.h"
#include "protocol/op.h"

static const po_op *const OPS[] = {&po_op_games, &po_op_moves, &po_op_check,  &po_op_apply,  &po_op_think,
                                   &po_op_step,  &po_op_play,  &po_op_verify, &po_op_review, &po_op_arena,
                                   &po_op_test,  &po_op_train, &po_op_merge};
static const po_op *const PRIVATE_OPS[] = {&po_op_decide, &po_op_close};

static const char OUT_OF_MEMORY[] = "{\"error\":{\"code\":\"too_large\",\"message\":\"out of memory\"}}";

struct po_task {
    const po_op *op;
    void *work;
    bool is_done;
    po_error error;
    po_remarks remarks;
    const po_engine *engine;
    po_writer id, reply;
};

static const po_op *find_op(const po_engine *engine, po_field request)
{
    po_field field = po_member(request, "op");
    const char *name = po_field_string(po_required(field), "");
    if (!po_field_ok(field)) return NULL;
    for (int i = 0; engine->has_private_ops && i < PO_COUNT(PRIVATE_OPS); i++)
        if (strcmp(PRIVATE_OPS[i]->name, name) == 0) return PRIVATE_OPS[i];
    const char *names[PO_COUNT(OPS) + 1] = {0};
    for (int i = 0; i < PO_COUNT(OPS); i++) {
        if (strcmp(OPS[i]->name, name) == 0) return OPS[i];
        names[i] = OPS[i]->name;
    }
    po_fail_unknown(field.error, PO_BAD_REQUEST, "op", name, names);
    return NULL;
}

static void start(po_task *task, po_engine *engine, po_field request)
{
    if (po_field_kind(request) != PO_JSON_OBJECT) {
        po_field_fail(request, "a request is an object, such as {\"op\": \"games\"}");
        return;
    }
    po_field id = po_member(request, "id");
    if (id.json) po_write_copy(&task->id, NULL, id);
    if (task->id.text.failed) po_fail_memory(&task->error);
    task->op = find_op(engine, request);
    if (!task->op || (task->op->keys && !po_field_keys(request, task->op->keys))) return;
    if (po_field_present(po_member(request, "shard"))) task->op = &po_op_shard;
    task->work = calloc(1, task->op->work_size);
    if (task->work)
        task->op->start(task->work, engine, request);
    else
        po_fail_memory(&task->error);
}

/* Whatever an op has made of a script's fault gives way to that fault. Scripts share one, and come last. */
static bool check_scripts(po_task *task)
{
    int count = task->engine->count;
    return !count || po_check_rules(&task->engine->games[count - 1].game, &task->error);
}

void po_task_write(po_task *task, po_writer *out)
{
    size_t before = out->text.length;
    task->op->write(task->work, out);
    if (out->text.length == before) return;
    if (task->remarks.names_seed) po_write_string(out, "seed", task->remarks.seed.text);
    if (task->remarks.warning) po_write_string(out, "warning", task->remarks.warning);
}

static void write_reply(po_task *task)
{
    po_writer *out = &task->reply;
    po_writer_clear(out);
    po_begin_object(out, NULL);
    if (task->id.text.length && !task->id.text.failed) po_write_raw(out, "id", po_text_string(&task->id.text));
    if (po_ok(&task->error))
        po_task_write(task, out);
    else
        po_write_error(out, &task->error);
    po_end_object(out);
    if (!check_scripts(task) || (out->text.failed && po_ok(&task->error))) {
        po_fail_memory(&task->error);
        write_reply(task);
    }
}

static void clear_work(po_task *task)
{
    if (task->work && task->op->clear) task->op->clear(task->work);
    free(task->work);
    task->work = NULL;
}

static void finish(po_task *task)
{
    write_reply(task);
    clear_work(task);
    task->is_done = true;
}

po_task *po_task_start_as(po_engine *engine, const char *request, size_t length, po_starting starting)
{
    po_task *task = calloc(1, sizeof *task);
    if (!task) return NULL;
    po_starting outer = engine->starting;
    task->engine = engine;
    engine->starting = starting;
    po_json *json = po_json_parse(request, length, &task->error);
    if (json) start(task, engine, po_json_root(json, "", PO_BAD_REQUEST, &task->error));
    po_json_free(json);
    task->remarks = engine->starting.remarks;
    engine->starting = outer;
    if (!check_scripts(task) || !po_ok(&task->error) || !task->op->run) finish(task);
    return task;
}

po_task *po_task_start(po_engine *engine, const char *request, size_t length)
{
    return po_task_start_as(engine, request, length, (po_starting){0});
}

po_task *po_task_start_shard(po_engine *engine, const char *request, size_t length, int index, int count,
                             const char *fresh_seed)
{
    return po_task_start_as(engine, request, length,
                            (po_starting){{index, count, index ? PO_HELPS : PO_LEADS}, .fresh_seed = fresh_seed});
}

bool po_task_check(const po_task *task, po_error *error)
{
    if (!task) return po_fail_memory(error);
    if (po_ok(error)) *error = task->error;
    return po_ok(error);
}

bool po_task_run_shard(po_task *task, double milliseconds)
{
    if (!task || task->is_done || !po_ok(&task->error)) return true;
    bool is_done = task->op->run(task->work, po_now() + milliseconds, &task->error);
    return !check_scripts(task) || is_done;
}

const char *po_task_findings(po_task *task)
{
    if (!task || !po_ok(&task->error)) return NULL;
    po_writer_clear(&task->reply);
    po_text bytes = {0};
    if (task->work && task->op->write_findings) task->op->write_findings(task->work, &bytes);
    po_base64_write(&task->reply.text, &bytes, PO_BASE64);
    po_text_free(&bytes);
    if (task->reply.text.failed) po_fail_memory(&task->error);
    return po_ok(&task->error) ? po_text_string(&task->reply.text) : NULL;
}

void po_task_join(po_task *task, const char *findings)
{
    if (!task || !task->work || !po_ok(&task->error) || !task->op->join) return;
    po_text bytes = {0};
    po_base64_read(&bytes, findings, strlen(findings), PO_BASE64);
    if (bytes.failed)
        po_fail_memory(&task->error);
    else
        task->op->join(task->work, po_reader_of(&bytes));
    po_text_free(&bytes);
}

const char *po_task_errand(po_task *task)
{
    if (!task || !task->work || !po_ok(&task->error) || !task->op->write_errand) return NULL;
    po_writer_clear(&task->reply);
    if (!task->op->write_errand(task->work, &task->reply)) return NULL;
    if (task->reply.text.failed) po_fail_memory(&task->error);
    return po_ok(&task->error) ? po_text_string(&task->reply.text) : NULL;
}

bool po_task_run(po_task *task, double milliseconds)
{
    if (!task) return true;
    if (!task->is_done && po_task_run_shard(task, milliseconds)) finish(task);
    return task->is_done;
}

const char *po_task_reply(po_task *task)
{
    if (!task) return OUT_OF_MEMORY;
    if (!task->is_done) write_reply(task);
    return task->reply.text.failed ? OUT_OF_MEMORY : po_text_string(&task->reply.text);
}

void po_task_free(po_task *task)
{
    if (!task) return;
    clear_work(task);
    po_text_free(&task->id.text);
    po_text_free(&task->reply.text);
    free(task);
}

const char *po_request(po_engine *engine, const char *request)
{
    /* The request may be the engine's own last reply, so that is freed only after reading. */
    po_task *task = po_task_start(engine, request ? request : "", request ? strlen(request) : 0);
    po_task_free(engine->last_request);
    engine->last_request = task;
    po_task_run(task, HUGE_VAL);
    return po_task_reply(task);
}
