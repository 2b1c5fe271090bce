/*
 * Curling's two simulators side by side: their speed on the reference shots, and how well they agree. Given a number
 * of games, it tallies the ends of `hard` against itself instead.
 */
#include "support/curling.h"

#include "core/clock.h"
#include "games/curling/rules/referee.h"
#include "support/support.h"

enum { MOST_SHOTS = 100, ROUNDS = 5, REPEATS = 500, HITS = 2000 };

static Curve curve;
static Sheet sheets[MOST_SHOTS];
static Throw throws[MOST_SHOTS];

static int read_reference_shots(void)
{
    po_text file = {0};
    read_file("tests/games/data/curling-shots.json", &file);
    take_as_reply(po_text_string(&file));
    int count = reply_count("cases");
    for (int i = 0; i < count; i++) {
        take_as_reply(po_text_string(&file));
        po_move move;
        game_named("curling")->parse_move(game_named("curling"), reply_string(format("cases.%d.move", i)), &move);
        throws[i] = throw_of(move);
        po_match *match = open_match("{'game':'curling','setup':{'thrown':14,'stones':%s}}",
                                     reply_json(format("cases.%d.stones", i)));
        sheets[i] = *(const Sheet *)match->state;
        po_match_free(match);
    }
    po_text_free(&file);
    return count;
}

static void compare_speeds(int count)
{
    double referee = HUGE_VAL, search = HUGE_VAL;
    for (int round = 0; round < ROUNDS; round++) {
        Outcome outcome;
        double start = po_now();
        for (int i = 0; i < count; i++) po_curling_slide(&sheets[i], throws[i]);
        double middle = po_now();
        for (int i = 0; i < count * REPEATS; i++)
            po_curling_glide(&curve, &sheets[i % count], throws[i % count], &outcome);
        referee = fmin(referee, (middle - start) / count);
        search = fmin(search, (po_now() - middle) / count / REPEATS);
    }
    printf("Over %d reference shots the referee takes %.2f ms a throw, and the search's simulator %.2f µs: %.0f times "
           "faster.\n",
           count, referee, 1000 * search, referee / search);
}

static void compare_outcomes(void)
{
    po_rng rng = {0};
    int close = 0;
    for (int hits = 0; hits < HITS;) {
        Sheet sheet = random_sheet(8, &rng);
        Throw throw = random_hit(&curve, &sheet, &rng);
        Outcome quick, slow = po_curling_slide(&sheet, throw);
        po_curling_glide(&curve, &sheet, throw, &quick);
        hits += slow.first_struck != NO_STONE;
        close += slow.first_struck != NO_STONE && outcome_gap(&sheet, quick, slow) <= 0.05;
    }
    printf("On %d random hits among eight stones, every stone agrees within 5 cm in %.1f%%.\n", HITS,
           100.0 * close / HITS);
}

/* What the team with the hammer scores in each end. */
static void tally_ends(long games)
{
    static const char *const names[] = {"-2 or worse", "-1", "0", "1", "2", "3 or more"};
    int counts[PO_COUNT(names)] = {0}, ends = 0;
    for (int seed = 0; seed < games; seed++) {
        ask("{'op':'play','game':'curling','players':['hard','hard'],'seed':%d}", seed);
        po_match *match = open_match("%s", reply_json("replay"));
        const Sheet *sheet = (const Sheet *)match->state;
        for (po_match_seek(match, 0); !is_over(sheet); ends++) {
            int hammer = sheet->hammer, lead = sheet->score[hammer] - sheet->score[1 - hammer];
            po_match_seek(match, match->ply + STONES);
            int points = sheet->score[hammer] - sheet->score[1 - hammer] - lead;
            counts[points < -2 ? 0 : points > 3 ? 5 : points + 2]++;
        }
        po_match_free(match);
    }
    printf("In %d ends of `hard` against itself, the team with the hammer scored:\n", ends);
    for (int i = 0; i < PO_COUNT(names); i++) printf("%12s %5.1f%%\n", names[i], 100.0 * counts[i] / ends);
}

int main(int count, char **words)
{
    if (count > 1) {
        tally_ends(strtol(words[1], NULL, 10));
        return 0;
    }
    po_curling_trace(&curve, 1);
    compare_speeds(read_reference_shots());
    compare_outcomes();
}
