/* What the native command does in its own way. The npm package's has emscripten/command_engine.c instead. */
#include <poll.h>
#include <unistd.h>

#include "cli/cli.h"
#include "core/parallel.h"

const char *load_modules(po_engine *engine, const Repeats *paths, po_error *error)
{
    po_fail(error, PO_BAD_REQUEST, "%s: a game written in JavaScript needs the npm package's command, `npx playout`",
            paths->values[0]);
    return NULL;
}

int count_cores(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : cores > PO_MAX_THREADS ? PO_MAX_THREADS : (int)cores;
}

bool is_output_closed(void)
{
    struct pollfd output = {.fd = STDOUT_FILENO};
    return poll(&output, 1, 0) > 0 && output.revents & (POLLERR | POLLHUP);
}
