#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

/* A game's name has neither a dot nor a slash. */
static bool is_about_a_module(const Call *call)
{
    return call->command->subject == OF_GAME && strpbrk(call->subject, "./\\") && call->modules.count < MAX_REPEATS;
}

static int load_and_run(po_engine *engine, Call *call)
{
    po_error error = {0};
    bool is_module = is_about_a_module(call);
    if (is_module) call->modules.values[call->modules.count++] = call->subject;
    const char *name = call->modules.count ? load_modules(engine, &call->modules, &error) : NULL;
    if (po_ok(&error)) load_weights(engine, &call->weights, &error);
    if (po_ok(&error) && call->values[FLAG_OUT]) check_writable(call, &error);
    if (!po_ok(&error)) return report_error(call, &error);
    if (is_module) call->subject = name;
    return call->command->run(engine, call);
}

static int run(int count, char **arguments)
{
    Call call = {0};
    int status = parse_arguments(&call, count, arguments);
    if (status >= 0) return status;

    po_engine *engine = po_engine_new();
    if (!engine) return complain(EXIT_BAD_INPUT, "out of memory");
    status = load_and_run(engine, &call);
    po_engine_free(engine);
    return status;
}

int main(int count, char **arguments)
{
    int status = run(count - 1, arguments + 1);
    if ((fflush(stdout) != 0 || ferror(stdout)) && !status)
        status = complain(EXIT_BAD_INPUT, "could not write the output");
    /* In wasm, what a main that has waited returns is lost. */
    exit(status);
}
