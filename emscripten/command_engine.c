/* The engine, as the npm package's command has it: web/playout/cli/host.js answers, with the package's workers. */
#include <emscripten.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"
#include "cli/tournament/connection.h"

/* There is one engine, with one task at a time. */
struct po_engine {
    int jobs;
    char *reply;
};

struct po_task {
    po_engine *engine;
};

/* clang-format off */
EM_JS_DEPS(host, "$UTF8ToString,$stringToNewUTF8")
/* Gives the last game's name, or the cause of a failure after a space. */
EM_ASYNC_JS(char *, host_load, (const char *const *paths, int count), {
    const list = Array.from(HEAPU32.subarray(paths / 4, paths / 4 + count), (path) => UTF8ToString(path));
    return stringToNewUTF8(await Module["host"].load(list));
})
/* Gives the cause of a failure, or nothing. */
EM_ASYNC_JS(char *, host_add_weights, (const void *bytes, size_t count), {
    return stringToNewUTF8(await Module["host"].addWeights(HEAPU8.slice(bytes, bytes + count)));
})
EM_JS(int, host_cores, (void), { return Module["host"].cores; })
EM_JS(void, host_start, (const char *request, size_t length, int jobs), {
    Module["host"].start(HEAPU8.slice(request, request + length), jobs);
})
EM_ASYNC_JS(bool, host_wait, (double milliseconds), { return Module["host"].wait(milliseconds); })
EM_JS(int, host_signal, (void), { return Module["host"].signal; })
EM_JS(char *, host_reply, (void), { return stringToNewUTF8(Module["host"].reply); })
EM_JS(void, host_stop, (void), { Module["host"].stop(); })
EM_JS(bool, host_is_terminal, (int file), { return Module["host"].isTerminal(file); })
EM_JS(bool, host_is_abandoned, (void), { return Module["host"].isAbandoned(); })
EM_JS(void, host_sync, (int file), { require("node:fs").fsyncSync(FS.getStream(file).nfd); })
EM_JS(void, host_exit, (int status), { process.exit(status); })
/* Gives the cause of a failure, or nothing. */
EM_ASYNC_JS(char *, host_connect, (const char *host, const char *port), {
    return stringToNewUTF8(await Module["host"].socket.open(UTF8ToString(host), Number(UTF8ToString(port))));
})
EM_ASYNC_JS(size_t, host_receive, (char *bytes, size_t capacity), {
    const received = await Module["host"].socket.receive(capacity);
    HEAPU8.set(received, bytes);
    return received.length;
})
EM_JS(void, host_send, (const char *text), { Module["host"].socket.send(UTF8ToString(text)); })
EM_JS(void, host_disconnect, (void), { Module["host"].socket.close(); })
/* clang-format on */

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names for stand-ins. */
/* Emscripten's takes a pipe for a terminal. */
int __wrap_isatty(int file)
{
    return host_is_terminal(file);
}

/* Emscripten's fails on Node's own files. */
int __wrap_fsync(int file)
{
    host_sync(file);
    return 0;
}

/* Emscripten's throws, which nothing catches once the program has waited. */
void __wrap_exit(int status)
{
    fflush(NULL);
    host_exit(status);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

po_engine *po_engine_new(void)
{
    return calloc(1, sizeof(po_engine));
}

void po_engine_free(po_engine *engine)
{
    free(engine->reply);
    free(engine);
}

void po_engine_set_jobs(po_engine *engine, int jobs)
{
    engine->jobs = jobs;
}

const char *load_modules(po_engine *engine, const Repeats *paths, po_error *error)
{
    static char *answer;
    answer = host_load(paths->values, paths->count);
    if (*answer == ' ') po_fail(error, PO_GAME_ERROR, "%s", answer + 1);
    return answer;
}

bool po_engine_add_weights(po_engine *engine, const char *game, const void *bytes, size_t count, po_error *error)
{
    char *cause = host_add_weights(bytes, count);
    if (*cause) po_fail(error, PO_BAD_WEIGHTS, "%s", cause);
    free(cause);
    return po_ok(error);
}

bool is_output_closed(void)
{
    return host_is_abandoned();
}

int count_cores(void)
{
    return host_cores();
}

bool start_outsiders(po_engine *engine, const Repeats *definitions, po_error *error)
{
    return !definitions->count ||
           po_fail(error, PO_BAD_REQUEST, "--outside needs the native command, not the npm package's");
}

void stop_outsiders(void)
{
}

bool open_connection(const char *host, const char *port, po_error *error)
{
    char *cause = host_connect(host, port);
    if (*cause) po_fail(error, PO_BAD_REQUEST, "%s", cause);
    free(cause);
    return po_ok(error);
}

size_t receive_bytes(char *bytes, size_t capacity)
{
    return host_receive(bytes, capacity);
}

void send_text(const char *text)
{
    host_send(text);
}

void close_connection(void)
{
    host_disconnect();
}

po_task *po_task_start(po_engine *engine, const char *request, size_t length)
{
    static po_task task;
    host_start(request, length, engine->jobs);
    task.engine = engine;
    return &task;
}

bool po_task_run(po_task *task, double milliseconds)
{
    bool is_done = host_wait(milliseconds);
    if (host_signal()) raise(host_signal());
    return is_done;
}

const char *po_task_reply(po_task *task)
{
    free(task->engine->reply);
    return task->engine->reply = host_reply();
}

void po_task_free(po_task *task)
{
    host_stop();
}

const char *po_request(po_engine *engine, const char *request)
{
    po_task *task = po_task_start(engine, request, strlen(request));
    po_task_run(task, HUGE_VAL);
    const char *reply = po_task_reply(task);
    po_task_free(task);
    return reply;
}
