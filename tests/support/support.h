/* What the C tests share. JSON here is written with ' for ", to spare the backslashes. */
#ifndef PO_TESTS_SUPPORT_H
#define PO_TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/json/json.h"
#include "games/builtin.h"
#include "match/match.h"
#include "playout/playout.h"
#include "playout/state.h"

#define TEST(name) static void name(void **unused)
#define RUN_TESTS(...)                                                                                                 \
    int main(void)                                                                                                     \
    {                                                                                                                  \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                                               \
        return cmocka_run_group_tests_name(__FILE__, tests, NULL, NULL);                                               \
    }
#define T cmocka_unit_test

#define assert_near(actual, expected, tolerance) check_near(actual, expected, tolerance, __FILE__, __LINE__)
void check_near(double actual, double expected, double tolerance, const char *file, int line);
void assert_contains(const char *text, const char *part);

/* It answers the private ops too. */
po_engine *test_engine(void);
/* As po_request, but the fresh seed is always "0", so that tests repeat. The reply lasts until the next. */
const char *answer_of(po_engine *engine, const char *request);
po_task *start_task(po_engine *engine, const char *request);
const po_game *game_named(const char *name);

/* A game that starts zeroed and whose moves are digits. It still needs turn, moves, apply, scores and describe. */
po_game toy_game(const char *name, int players, size_t state_size, int max_moves);
/* To the test engine, as an outside game would be. */
void add_game(const po_game *game);

/* Each of these gives text that lasts for the next several calls. */
const char *format(const char *pattern, ...) PO_PRINTF(1);
const char *json(const char *pattern, ...) PO_PRINTF(1);
const char *without_timing(const char *text);

/* Sends a request, which must succeed, and gives its reply. The functions below read the latest reply. */
const char *ask(const char *pattern, ...) PO_PRINTF(1);
/* A path is like "candidates.0.move". */
po_field reply_field(const char *path);
const char *reply_string(const char *path);
double reply_number(const char *path);
int reply_count(const char *path);
/* As JSON, with ' for ". */
const char *reply_json(const char *path);
/* Makes this text the latest reply. */
void take_as_reply(const char *text);

void assert_refused(const char *code, const char *cause, const char *pattern, ...) PO_PRINTF(3);

/* From a replay such as "{'game': 'flappy', 'seed': 1}". */
po_match *open_match(const char *pattern, ...) PO_PRINTF(1);
po_move random_move(const po_match *match, po_rng *rng);
void play_randomly(po_match *match, int moves, po_rng *rng);
const char *state_text(const po_game *game, const po_state *state);
const char *position_text(const po_match *match, const po_state *state, int seat);

/* The index-th set of house rules worth testing, as JSON: the defaults, then each rule changed alone. NULL at the end.
 */
const char *house_rules(const po_game *game, int index);

/* Reads a file, by its path from the top of the checkout. */
void read_file(const char *path, po_text *text);

#endif
