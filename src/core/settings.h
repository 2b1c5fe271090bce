/* Reading and writing settings, as JSON (house rules) and as "name=value,..." (bots). */
#ifndef PO_CORE_SETTINGS_H
#define PO_CORE_SETTINGS_H

#include "playout/json.h"
#include "playout/options.h"
#include "playout/random.h"

enum { PO_OPTION_DECIMALS = 6 };

static inline bool po_is_skipped(const po_option *option, double number)
{
    return number >= 0 && number < 32 && option->skipped >> (int)number & 1;
}

/* Adds a list of options, which may be NULL, at their initial values. False if some did not fit. */
bool po_settings_add(po_settings *settings, const po_option *options);
bool po_settings_add_one(po_settings *settings, const po_option *option);
/* The option's index, or -1. */
int po_settings_find(const po_settings *settings, const char *name);

/* Reads an object of house rules, which may be absent. */
bool po_settings_read(po_settings *settings, po_field object);
/* Reads "name=value,name=value". */
bool po_settings_parse(po_settings *settings, const char *text, po_error *error);

/* The same options, with just those that a preset names given. */
po_settings po_preset_of(const po_settings *settings, const char *preset);
/* Gives an option any of the values that it can have. */
void po_settings_vary(po_settings *settings, int index, po_rng *rng);

bool po_settings_are_default(const po_settings *settings);
/* Writes an object with the values that differ from the defaults. */
void po_settings_write(const po_settings *settings, po_writer *out, const char *key);
/* Writes an object with every value. */
void po_settings_write_all(const po_settings *settings, po_writer *out, const char *key);
/* Writes an object that gives each option's present value as its "default", and its choices or range. */
void po_settings_write_menu(const po_settings *settings, po_writer *out, const char *key);

#endif
