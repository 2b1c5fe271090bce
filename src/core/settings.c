#include "core/settings.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "core/json/json.h"
#include "core/names.h"
#include "playout/letters.h"

enum { LONGEST_PAIR = 80 };

bool po_settings_add_one(po_settings *settings, const po_option *option)
{
    if (settings->count == PO_MAX_OPTIONS) return false;
    settings->options[settings->count] = option;
    settings->defaults[settings->count] = settings->second_values[settings->count] = option->initial;
    settings->values[settings->count++] = option->initial;
    return true;
}

bool po_settings_add(po_settings *settings, const po_option *options)
{
    for (; options && options->name; options++)
        if (!po_settings_add_one(settings, options)) return false;
    return true;
}

static void fill_member(void *member, po_member_type type, double value, double second_value)
{
    switch (type) {
    case PO_NO_MEMBER: break;
    case PO_BOOL_MEMBER: *(bool *)member = value != 0; break;
    case PO_BYTE_MEMBER: *(uint8_t *)member = (uint8_t)value; break;
    case PO_INT_MEMBER: *(int *)member = (int)value; break;
    case PO_FLOAT_MEMBER: *(float *)member = (float)value; break;
    case PO_DOUBLE_MEMBER: *(double *)member = value; break;
    case PO_PAIR_MEMBER: memcpy(member, (double[]){value, second_value}, 2 * sizeof value); break;
    }
}

void po_settings_fill(const po_settings *settings, const po_option *options, void *into)
{
    for (const po_option *option = options; option->name; option++) {
        int index = 0;
        while (index < settings->count && settings->options[index] != option) index++;
        bool is_offered = index < settings->count;
        fill_member((char *)into + option->offset, option->type, is_offered ? settings->values[index] : option->initial,
                    is_offered ? settings->second_values[index] : option->initial);
    }
}

int po_settings_find(const po_settings *settings, const char *name)
{
    for (int i = 0; i < settings->count; i++)
        if (strcmp(settings->options[i]->name, name) == 0) return i;
    return -1;
}

static int find_or_fail(const po_settings *settings, const char *kind, const char *name, po_code code, po_error *error)
{
    const char *names[PO_MAX_OPTIONS + 1] = {0};
    for (int i = 0; i < settings->count; i++) names[i] = settings->options[i]->name;
    int index = po_find_name(names, name);
    if (index < 0) po_fail_unknown(error, code, kind, name, names);
    return index;
}

static bool set_number(po_settings *settings, int index, double number, po_field field)
{
    const po_option *option = settings->options[index];
    if (option->is_limit && number > option->max) field.code = PO_TOO_LARGE;
    if (!(number >= option->min && number <= option->max))
        return po_field_fail(field, "must be from %s to %s, not %s", po_decimal(option->min, PO_OPTION_DECIMALS).text,
                             po_decimal(option->max, PO_OPTION_DECIMALS).text,
                             po_decimal(number, PO_OPTION_DECIMALS).text);
    if (option->kind == PO_OPTION_INT && number != floor(number))
        return po_field_fail(field, "must be a whole number, not %s", po_decimal(number, PO_OPTION_DECIMALS).text);
    if (po_is_skipped(option, number)) return po_field_fail(field, "can't be %s", po_decimal(number, 0).text);
    /* Rounded as it will be written, so that a replay plays under the very rules that it records. */
    settings->values[index] = option->kind == PO_OPTION_INT ? number : floor(number * 1e6 + 0.5) / 1e6;
    settings->second_values[index] = settings->values[index];
    return true;
}

static bool set_choice(po_settings *settings, int index, const char *choice, po_field field)
{
    const char *const *choices = settings->options[index]->choices;
    int chosen = po_find_name(choices, choice);
    if (chosen < 0) {
        po_fail_unknown(field.error, field.code, "choice", choice, choices);
        return po_field_blame(field);
    }
    settings->values[index] = chosen;
    return true;
}

static bool read_number(po_settings *settings, int index, po_field field)
{
    return po_field_is(po_required(field), PO_JSON_NUMBER) &&
           set_number(settings, index, po_field_number(field, -HUGE_VAL, HUGE_VAL, 0), field);
}

static bool read_pair(po_settings *settings, int index, po_field pair)
{
    if (!po_field_count(pair, 2, 2) || !read_number(settings, index, po_first_item(pair))) return false;
    double first = settings->values[index];
    read_number(settings, index, po_next_item(po_first_item(pair)));
    settings->values[index] = first;
    return po_field_ok(pair);
}

static bool read_value(po_settings *settings, int index, po_field field)
{
    if (settings->options[index]->may_be_pair && po_field_kind(field) == PO_JSON_ARRAY)
        return read_pair(settings, index, field);
    switch (settings->options[index]->kind) {
    case PO_OPTION_BOOL: settings->values[index] = po_field_bool(field, false); return po_field_ok(field);
    case PO_OPTION_CHOICE:
        return po_field_is(field, PO_JSON_STRING) && set_choice(settings, index, po_field_string(field, ""), field);
    case PO_OPTION_AMOUNT:
        return po_field_is(field, PO_JSON_NUMBER) &&
               set_choice(settings, index,
                          po_decimal(po_field_number(field, -HUGE_VAL, HUGE_VAL, 0), PO_OPTION_DECIMALS).text, field);
    default: return read_number(settings, index, field);
    }
}

po_settings po_preset_of(const po_settings *settings, const char *preset)
{
    po_settings implied = *settings;
    po_error unused = {0};
    memset(implied.given, 0, sizeof implied.given);
    po_settings_parse(&implied, preset, &unused);
    return implied;
}

/* Rules given beside a preset win over it. */
static void apply_presets(po_settings *settings)
{
    for (int chooser = 0; chooser < settings->count; chooser++) {
        if (!settings->options[chooser]->presets) continue;
        po_settings implied =
            po_preset_of(settings, settings->options[chooser]->presets[(int)settings->values[chooser]]);
        for (int i = 0; i < settings->count; i++) {
            if (implied.given[i]) settings->defaults[i] = implied.values[i];
            if (implied.given[i] && !settings->given[i]) settings->values[i] = implied.values[i];
        }
    }
}

static double any_value(const po_option *option, po_rng *rng)
{
    if (option->kind == PO_OPTION_BOOL) return po_rng_below(rng, 2);
    uint32_t choices = 0;
    while (option->choices && option->choices[choices]) choices++;
    if (choices) return po_rng_below(rng, choices);
    double steps = option->kind == PO_OPTION_INT ? 1 : 1e6, count = (option->max - option->min) * steps + 1,
           value = floor(option->min * steps + po_rng_unit(rng) * count) / steps;
    return po_is_skipped(option, value) || value < option->min || value > option->max ? option->initial : value;
}

void po_settings_vary(po_settings *settings, int index, po_rng *rng)
{
    settings->values[index] = settings->second_values[index] = any_value(settings->options[index], rng);
    settings->given[index] = true;
    apply_presets(settings);
}

bool po_settings_read(po_settings *settings, po_field object)
{
    for (po_field member = po_first_member(object); member.json && po_field_ok(object); member = po_next_item(member)) {
        int index = find_or_fail(settings, "rule", po_field_key(member), object.code, object.error);
        if (index < 0) return po_field_blame(object);
        if (po_field_present(member))
            settings->given[index] = read_value(settings, index, po_member(object, po_field_key(member)));
    }
    apply_presets(settings);
    return po_field_ok(object);
}

static bool parse_value(po_settings *settings, int index, const char *text, po_field field)
{
    po_option_kind kind = settings->options[index]->kind;
    if (kind >= PO_OPTION_CHOICE) return set_choice(settings, index, text, field);
    if (kind == PO_OPTION_BOOL) {
        bool is_true = po_is_word(text, "true") || po_is_word(text, "1");
        settings->values[index] = is_true;
        return is_true || po_is_word(text, "false") || po_is_word(text, "0") ||
               po_field_fail(field, "expected true or false, not \"%s\"", text);
    }
    double number;
    const char *rest = text;
    if (!po_parse_decimal(&rest, &number) || *rest) return po_field_fail(field, "expected a number, not \"%s\"", text);
    return set_number(settings, index, number, field);
}

static char *trim(char *text)
{
    size_t length = strlen(text);
    while (length && po_is_space(text[length - 1])) text[--length] = '\0';
    return text + (po_skip_spaces(text) - text);
}

static bool parse_pair(po_settings *settings, char *pair, po_error *error)
{
    char *equals = strchr(pair, '=');
    if (!equals) return po_fail(error, PO_BAD_REQUEST, "expected NAME=VALUE, not \"%s\"", trim(pair));
    *equals = '\0';
    const char *name = trim(pair);
    int index = find_or_fail(settings, "option", name, PO_BAD_REQUEST, error);
    if (index < 0) return false;
    settings->given[index] = true;
    return parse_value(settings, index, trim(equals + 1), po_json_root(NULL, name, PO_BAD_REQUEST, error));
}

bool po_settings_parse(po_settings *settings, const char *text, po_error *error)
{
    while (*po_skip_spaces(text)) {
        size_t length = strcspn(text, ",");
        if (length > LONGEST_PAIR) return po_fail(error, PO_BAD_REQUEST, "the option \"%.40s...\" is too long", text);
        char pair[LONGEST_PAIR + 1];
        snprintf(pair, sizeof pair, "%.*s", (int)length, text);
        if (!parse_pair(settings, pair, error)) return false;
        text += length + (text[length] == ',');
    }
    return true;
}
