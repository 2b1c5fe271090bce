#include <stdio.h>

#include "cli/cli.h"

int main(int count, char **arguments)
{
    Call call = {0};
    int status = parse_arguments(&call, count - 1, arguments + 1);
    if (status >= 0) return status;

    po_engine *engine = po_engine_new();
    if (!engine) return complain(EXIT_BAD_INPUT, "out of memory");
    status = call.command->run(engine, &call);
    po_engine_free(engine);
    if (status == 0 && fflush(stdout) != 0) return complain(EXIT_BAD_INPUT, "could not write the output");
    return status;
}
