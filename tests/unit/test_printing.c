/* How the command prints replies, including ones that no built-in game gives. */
#include <unistd.h>

#include "cli/print.c" /* NOLINT(bugprone-suspicious-include): it is not in the library that tests link. */
#include "support/support.h"

static const char *printed(void (*print)(po_field reply), const char *reply)
{
    po_error error = {0};
    po_json *parsed = po_json_parse_reply(json("%s", reply), &error);
    FILE *capture = tmpfile();
    assert_true(parsed && capture);
    fflush(stdout);
    int terminal = dup(STDOUT_FILENO);
    dup2(fileno(capture), STDOUT_FILENO);
    print(po_json_root(parsed, "", PO_BAD_JSON, &error));
    fflush(stdout);
    dup2(terminal, STDOUT_FILENO);
    close(terminal);

    char text[4096];
    assert_int_equal(fseek(capture, 0, SEEK_SET), 0);
    text[fread(text, 1, sizeof text - 1, capture)] = '\0';
    fclose(capture);
    po_json_free(parsed);
    return format("%s", text);
}

TEST(a_result_names_every_winner)
{
    assert_contains(printed(print_apply, "{'result':{'status':'finished','scores':[1,0,1,0],'winners':[0,2]}}"),
                    "finished; scores 1, 0, 1, 0; seats 0, 2 win\n");
    assert_contains(printed(print_apply, "{'result':{'status':'finished','scores':[0,1],'winners':[1]}}"),
                    "scores 0, 1; seat 1 wins\n");
    assert_contains(printed(print_apply, "{'result':{'status':'finished','scores':[1,1],'winners':[]}}"),
                    "scores 1, 1\n");
}

TEST(a_thought_shows_proofs_and_chances_even_if_the_best_move_has_no_visits)
{
    assert_string_equal(printed(print_think,
                                "{'move':'4','value':1,'unit':'winChance','iterations':30,'seed':'s','timing':{'ms':2},"
                                "'candidates':[{'move':'4','visits':0,'value':1,'proven':'win','provenIn':1},"
                                "{'move':'3','visits':20,'value':0.6,'error':0.1,'chance':0.25},"
                                "{'move':'2','visits':7,'value':0.5,'proven':'draw'},"
                                "{'move':'1','visits':3,'value':0,'proven':'loss','provenIn':4}]}"),
                        "4\n\n"
                        "move                        visits  win chance\n"
                        "4                                0      100.0%  wins in 1 ply\n"
                        "3                               20       60.0% ± 10.0  picked 25%\n"
                        "2                                7       50.0%  draws\n"
                        "1                                3        0.0%  loses in 4 plies\n"
                        "\n30 iterations in 2.0 ms, from the seed s\n");
}

TEST(a_review_shows_what_is_proven_of_a_fault_and_of_the_better_move)
{
    assert_contains(printed(print_review,
                            "{'unit':'winChance','players':[],'moves':[{'ply':6,'seat':0,'move':'7','best':'2',"
                            "'loss':1,'grade':'blunder','proven':'win','provenIn':5,'playedProven':'loss',"
                            "'playedProvenIn':2}]}"),
                    "     7     0  blunder     100.0  7, but better is 2\n"
                    "                                 7 loses in 2 plies\n"
                    "                                 2 wins in 5 plies\n");
}

RUN_TESTS(T(a_result_names_every_winner), T(a_thought_shows_proofs_and_chances_even_if_the_best_move_has_no_visits),
          T(a_review_shows_what_is_proven_of_a_fault_and_of_the_better_move))
