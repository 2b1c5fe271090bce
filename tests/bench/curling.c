/* Curling's two simulators side by side: their speed on the reference shots, and how well they agree. */
#include "support/curling.h"

#include "core/clock.h"
#include "games/curling/referee.h"
#include "support/support.h"

enum { MOST_SHOTS = 100, ROUNDS = 5, REPEATS = 500, HITS = 2000 };

static Curve curve;
static Sheet sheets[MOST_SHOTS];
static Throw throws[MOST_SHOTS];

static int read_reference_shots(void)
{
    po_text file = {0};
    read_file("tests/unit/data/curling-shots.json", &file);
    take_as_reply(po_text_string(&file));
    int count = reply_count("cases");
    for (int i = 0; i < count; i++) {
        take_as_reply(po_text_string(&file));
        po_move move;
        po_curling_game.parse_move(&po_curling_game, reply_string(format("cases.%d.move", i)), &move);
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

int main(void)
{
    po_curling_trace(&curve, 1);
    compare_speeds(read_reference_shots());
    compare_outcomes();
}
