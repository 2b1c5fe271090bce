/* DigitalCurling3's messages, in the terms of our own protocol. */
#ifndef PO_CLI_TOURNAMENT_MESSAGES_H
#define PO_CLI_TOURNAMENT_MESSAGES_H

#include "core/json/json.h"

enum { TEAMS = 2, TEAM_PLAYERS = 4, TEAM_STONES = 8, END_SHOTS = TEAMS * TEAM_STONES, MOST_ENDS = 10 };

typedef struct Thrower {
    double noise; /* as the house rule has it */
    double max_speed;
} Thrower;

/* From `is_ready`. */
typedef struct Setting {
    int team, ends, guard_zone;
    Thrower throwers[TEAMS][TEAM_PLAYERS];
    bool has_odd_errors; /* of speed and angle, in a proportion that our model lacks */
} Setting;

typedef struct Stone {
    int team;
    double x, y;
} Stone;

/* From `update`. */
typedef struct Update {
    int end, shot, hammer, score[TEAMS], count;
    Stone stones[END_SHOTS];
    char last_move[64]; /* as it came out, in our notation; or empty */
    bool is_over, is_our_turn;
    double our_milliseconds;
} Update;

bool read_setting(Setting *setting, po_field message);
bool read_update(Update *update, const Setting *setting, po_field message);

/* The member "rules", with each team's error or else with none. */
void write_curling_rules(po_writer *out, const Setting *setting, const double *noise);
/* The members that a position and a set-up share. */
void write_sheet(po_writer *out, const Setting *setting, const Update *update);
void write_shot(po_writer *out, double speed, double angle, const char *turn);

#endif
