/* Settings as JSON. */
#include "core/json/json.h"
#include "core/settings.h"

static bool is_pair(const po_settings *settings, int index)
{
    return settings->options[index]->may_be_pair && settings->second_values[index] != settings->values[index];
}

static bool is_default(const po_settings *settings, int index)
{
    return settings->values[index] == settings->defaults[index] && !is_pair(settings, index);
}

static void write_pair(po_writer *out, const char *key, double first, double second)
{
    po_begin_array(out, key);
    po_write_number(out, NULL, first, PO_OPTION_DECIMALS);
    po_write_number(out, NULL, second, PO_OPTION_DECIMALS);
    po_end_array(out);
}

static void write_choice(const po_option *option, const char *choice, po_writer *out, const char *key)
{
    (option->kind == PO_OPTION_AMOUNT ? po_write_raw : po_write_string)(out, key, choice);
}

static void write_value(const po_settings *settings, int index, po_writer *out, const char *key)
{
    const po_option *option = settings->options[index];
    double value = settings->values[index];
    if (option->kind == PO_OPTION_BOOL)
        po_write_bool(out, key, value != 0);
    else if (option->kind >= PO_OPTION_CHOICE)
        write_choice(option, option->choices[(int)value], out, key);
    else if (is_pair(settings, index))
        write_pair(out, key, value, settings->second_values[index]);
    else
        po_write_number(out, key, value, PO_OPTION_DECIMALS);
}

bool po_settings_are_default(const po_settings *settings)
{
    for (int i = 0; i < settings->count; i++)
        if (!is_default(settings, i)) return false;
    return true;
}

void po_settings_write(const po_settings *settings, po_writer *out, const char *key)
{
    po_begin_object(out, key);
    for (int i = 0; i < settings->count; i++)
        if (!is_default(settings, i)) write_value(settings, i, out, settings->options[i]->name);
    po_end_object(out);
}

void po_settings_write_all(const po_settings *settings, po_writer *out, const char *key)
{
    po_begin_object(out, key);
    for (int i = 0; i < settings->count; i++) write_value(settings, i, out, settings->options[i]->name);
    po_end_object(out);
}

static void write_range(const po_option *option, po_writer *out)
{
    if (option->kind == PO_OPTION_BOOL) {
        po_write_raw(out, "choices", "[true,false]");
    } else if (option->kind >= PO_OPTION_CHOICE) {
        po_begin_array(out, "choices");
        for (const char *const *choice = option->choices; *choice; choice++) write_choice(option, *choice, out, NULL);
        po_end_array(out);
    } else if (option->skipped) {
        po_begin_array(out, "choices");
        for (int number = (int)option->min; number <= option->max; number++)
            if (!po_is_skipped(option, number)) po_write_int(out, NULL, number);
        po_end_array(out);
    } else {
        po_write_number(out, "min", option->min, PO_OPTION_DECIMALS);
        po_write_number(out, "max", option->max, PO_OPTION_DECIMALS);
        po_write_bool(out, "whole", option->kind == PO_OPTION_INT);
        if (option->may_be_pair) po_write_bool(out, "mayBePair", true);
    }
}

static void write_presets(const po_settings *settings, const po_option *chooser, po_writer *out)
{
    po_begin_object(out, "presets");
    for (int choice = 0; chooser->choices[choice]; choice++) {
        po_settings implied = po_preset_of(settings, chooser->presets[choice]);
        po_begin_object(out, chooser->choices[choice]);
        for (int i = 0; i < settings->count; i++)
            if (implied.given[i]) write_value(&implied, i, out, settings->options[i]->name);
        po_end_object(out);
    }
    po_end_object(out);
}

void po_settings_write_menu(const po_settings *settings, po_writer *out, const char *key)
{
    po_begin_object(out, key);
    for (int i = 0; i < settings->count; i++) {
        po_begin_object(out, settings->options[i]->name);
        /* Below its range, it stands for "not set". */
        if (settings->values[i] < settings->options[i]->min)
            po_write_null(out, "default");
        else
            write_value(settings, i, out, "default");
        write_range(settings->options[i], out);
        if (settings->options[i]->presets) write_presets(settings, settings->options[i], out);
        po_end_object(out);
    }
    po_end_object(out);
}
