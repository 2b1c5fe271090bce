#include "learn/pattern_training/replay_buffer.h"

#include <string.h>

#include "learn/pattern_training/record.h"

enum { FEWEST_KEPT = 30000 };

void po_replay_add(po_replay_buffer *buffer, const po_pattern_net *net, po_reader records)
{
    size_t size = po_record_size(net);
    for (; records.left >= size; records.left -= size, records.next += size) {
        if (!po_is_sound_record(net, records.next)) continue;
        po_text_add_bytes(&buffer->records, records.next, size);
        buffer->fresh += !buffer->records.failed;
    }
}

void po_replay_trim(po_replay_buffer *buffer, const po_pattern_net *net, size_t most_bytes)
{
    size_t size = po_record_size(net), count = buffer->records.length / size, kept = count;
    if (count > FEWEST_KEPT + buffer->fresh) kept -= (size_t)buffer->fresh / 4 * 3;
    if (kept > most_bytes / size) kept = most_bytes / size;
    if (kept < buffer->fresh) buffer->fresh = (uint32_t)kept;
    if (kept < count) memmove(buffer->records.bytes, buffer->records.bytes + (count - kept) * size, kept * size);
    buffer->records.length = kept * size;
}
