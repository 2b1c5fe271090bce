/* Reading files as people save them. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "cli/cli.h"

static void add_utf8(po_text *text, uint32_t code)
{
    int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    uint8_t bytes[4] = {(uint8_t)((following ? 0xFF80U >> following : 0) | code >> 6 * following)};
    for (int i = 1; i <= following; i++) bytes[i] = (uint8_t)(0x80 | (code >> 6 * (following - i) & 0x3F));
    po_text_add_bytes(text, bytes, (size_t)following + 1);
}

static uint32_t code_unit(const uint8_t *bytes, bool is_big_endian)
{
    return (uint32_t)bytes[!is_big_endian] << 8 | bytes[is_big_endian];
}

/* Windows tools write UTF-16, with or without a mark. JSON and links start in ASCII, so a zero byte gives it away. */
static void convert_from_utf16(po_text *text)
{
    const uint8_t *bytes = (const uint8_t *)text->bytes;
    if (text->length < 2) return;
    bool is_big_endian = code_unit(bytes, true) == 0xFEFF || (!bytes[0] && bytes[1]);
    if (!is_big_endian && code_unit(bytes, false) != 0xFEFF && (!bytes[0] || bytes[1])) return;

    po_text converted = {0};
    for (size_t i = 0; i + 1 < text->length; i += 2) {
        uint32_t code = code_unit(bytes + i, is_big_endian);
        uint32_t next = i + 3 < text->length ? code_unit(bytes + i + 2, is_big_endian) : 0;
        if (code >> 10 == 0xD800 >> 10 && next >> 10 == 0xDC00 >> 10) {
            code = 0x10000 + ((code & 0x3FF) << 10 | (next & 0x3FF));
            i += 2;
        }
        add_utf8(&converted, code);
    }
    po_text_free(text);
    *text = converted;
}

bool read_input(const char *path, po_text *text, po_error *error)
{
    bool is_standard = strcmp(path, "-") == 0;
    FILE *file = is_standard ? stdin : fopen(path, "rb");
    if (!file) return po_fail(error, PO_BAD_REQUEST, "%s", strerror(errno));

    /* Twice the limit, as UTF-16 shrinks. What is longer still is refused by the parser, without being read whole. */
    char block[1 << 14];
    for (size_t count = 1; count && text->length <= 2 * (size_t)PO_MAX_JSON_BYTES + 2 && !text->failed;) {
        count = fread(block, 1, sizeof block, file);
        po_text_add_bytes(text, block, count);
    }
    if (ferror(file)) po_fail(error, PO_BAD_REQUEST, "%s", strerror(errno));
    if (!is_standard) fclose(file);
    if (!text->failed) convert_from_utf16(text);
    return po_ok(error) && (!text->failed || po_fail_memory(error));
}
