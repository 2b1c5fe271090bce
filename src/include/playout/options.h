/* Named, checked settings: a game's house rules, and a bot's tuning knobs. */
#ifndef PLAYOUT_OPTIONS_H
#define PLAYOUT_OPTIONS_H

#include "playout/base.h"

enum { PO_MAX_OPTIONS = 40 /* house rules of a game, or options of a bot with those of its search */ };

typedef enum po_option_kind {
    PO_OPTION_BOOL,
    PO_OPTION_INT,
    PO_OPTION_NUMBER, /* kept to six decimals */
    PO_OPTION_CHOICE, /* its value is an index into `choices` */
    PO_OPTION_AMOUNT, /* the same, for choices such as "50" that JSON has as numbers */
} po_option_kind;

typedef enum po_member_type {
    PO_NO_MEMBER,
    PO_BOOL_MEMBER,
    PO_BYTE_MEMBER,
    PO_INT_MEMBER, /* or an enum */
    PO_FLOAT_MEMBER,
    PO_DOUBLE_MEMBER,
    PO_PAIR_MEMBER, /* double[2] */
} po_member_type;

/* In an option's initialiser: the member of a struct of your own that po_settings_fill puts its value in. */
/* clang-format off */
#define PO_INTO(Struct, member) \
    .offset = offsetof(Struct, member), \
    .type = _Generic(((Struct *)0)->member, \
        bool: PO_BOOL_MEMBER, uint8_t: PO_BYTE_MEMBER, int: PO_INT_MEMBER, unsigned: PO_INT_MEMBER, \
        float: PO_FLOAT_MEMBER, double: PO_DOUBLE_MEMBER, double *: PO_PAIR_MEMBER)
/* clang-format on */

/* A list of options ends with a zeroed entry. */
typedef struct po_option {
    const char *name;
    po_option_kind kind;
    double initial;
    double min, max;
    const char *const *choices; /* ends with NULL */
    bool is_limit;              /* a value over `max` is refused as too_large */
    uint32_t skipped;           /* a bit for each whole number in the range, below 32, that is not allowed */
    /* For a house rule with choices: what each makes the default of other rules, such as "jumps=false,launch=six". */
    const char *const *presets;
    bool may_be_pair; /* a house rule of the kind NUMBER may then be [one, another], for two seats */
    size_t offset;    /* these two are set by PO_INTO */
    po_member_type type;
} po_option;

typedef struct po_settings {
    int count;
    const po_option *options[PO_MAX_OPTIONS];
    double values[PO_MAX_OPTIONS];
    double second_values[PO_MAX_OPTIONS]; /* of the options that may be a pair */
    double defaults[PO_MAX_OPTIONS];      /* the initial values, as a preset has changed them */
    bool given[PO_MAX_OPTIONS];
} po_settings;

/* Puts the values of a list's options in the members that PO_INTO names. One that is not offered gets its `initial`. */
PO_API void po_settings_fill(const po_settings *settings, const po_option *options, void *into);

#endif
