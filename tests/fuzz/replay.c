#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *replay = string_of(data, size);
    po_error error = {0};
    po_json *json = po_json_parse(replay, strlen(replay), &error);
    /* Inside a request, anything but one JSON value could be read as more members. */
    if (json) try_replay(replay);
    po_json_free(json);
    free(replay);
    return 0;
}
