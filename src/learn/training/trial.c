#include "learn/training/trial.h"

#include "core/aim.h"
#include "core/json/json.h"
#include "learn/self_play/self_play.h"

static bool open_game(po_trial *trial, po_error *error)
{
    const po_trial_spec *spec = trial->spec;
    po_match_header header = {spec->variant, trial->seed};
    bool is_ready =
        po_table_open(&trial->table, po_match_new(&header, po_json_root(NULL, "setup", PO_GAME_ERROR, error)), error);
    for (int seat = 0; is_ready && seat < spec->variant.players; seat++) {
        bool is_learned = trial->games == (spec->is_level ? 0 : seat);
        is_ready = po_table_seat(&trial->table, seat, is_learned ? &spec->learned : &spec->untrained, error);
    }
    return is_ready;
}

static double compare(double ours, double theirs)
{
    return ours > theirs ? 1 : ours < theirs ? 0 : 0.5;
}

/* True if that was the last game. */
static bool close_game(po_trial *trial)
{
    po_result result = po_result_of(&trial->spec->variant, trial->table.match->state);
    po_table_clear(&trial->table);
    int ours = trial->games++;
    if (trial->spec->is_level) {
        double total = 0;
        for (int seat = 0; seat < result.players; seat++) total += result.scores[seat];
        trial->score = ours ? compare(trial->score, total) : total;
        return ours;
    }
    for (int seat = 0; seat < result.players; seat++)
        if (seat != ours)
            trial->score += (1 + po_compare_seats(trial->spec->variant.game, (po_ending){result.winners}, result.scores,
                                                  ours, seat)) /
                            2.0;
    if (trial->games < result.players) return false;
    trial->score /= result.players * (result.players - 1);
    return true;
}

bool po_trial_run(po_trial *trial, double deadline, po_error *error)
{
    do {
        if (!trial->table.match && !open_game(trial, error)) return true;
        if (!po_table_run(&trial->table, PO_MOST_PRACTICE_MOVES, deadline, error)) return false;
    } while (po_ok(error) && !close_game(trial));
    return true;
}
