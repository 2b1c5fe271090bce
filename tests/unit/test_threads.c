/* Several trees: on threads, in shares, and stopping early. Under SANITIZE=thread these also look for races. */
#include "core/parallel.h"
#include "protocol/engine.h"
#include "protocol/task.h"
#include "support/support.h"

static const char *const SHAREABLE[] = {
    "{'op':'think','position':{'game':'connect4'},'iterations':3001,'threads':5,'tree':2}",
    "{'op':'think','position':{'game':'paodekuai','hand':'33456789TTJJJKA2'},'iterations':600,'threads':3}",
    "{'op':'think','position':{'game':'curling'},'bot':'hard:threads=2,iterations=600'}",
    "{'op':'think','position':{'game':'aeroplane','roll':6},'bot':'flat:rollouts=40','threads':4}",
    "{'op':'think','position':{'game':'flappy'},'threads':2}",
    "{'op':'think','position':{'game':'flappy'},'bot':'rule','threads':2}",
    "{'op':'_decide','session':1,'replay':{'game':'connect4'},'bot':'medium:threads=3'}",
    "{'op':'arena','game':'connect4','players':['easy:threads=2','random'],'games':11}",
    "{'op':'arena','game':'runner','players':['easy','greedy'],'games':5,'maxMoves':99}",
    "{'op':'arena','game':'aeroplane','players':['steady','easy'],'games':5,'removeLuck':true}",
    "{'op':'arena','game':'connect4','players':['easy','random'],'games':50,'untilClear':true}",
    "{'op':'play','game':'connect4','players':['net:iterations=300,threads=2','easy']}",
    "{'op':'play','game':'connect4','players':['easy','easy']}",
};

TEST(the_reply_is_the_same_however_many_engines_share_the_work)
{
    for (int i = 0; i < PO_COUNT(SHAREABLE); i++) {
        for (int count = 2; count <= 4; count++) {
            const char *request = json("%s", SHAREABLE[i]);
            po_engine *engines[4];
            po_task *tasks[4];
            for (int index = 0; index < count; index++) {
                engines[index] = po_engine_new();
                po_engine_allow_private_ops(engines[index]);
                tasks[index] = po_task_start_shard(engines[index], request, strlen(request), index, count, "0");
                for (bool is_done = false; !is_done;) {
                    is_done = po_task_run_shard(tasks[index], 0.05);
                    if (index) po_task_join(tasks[0], po_task_findings(tasks[index]));
                }
            }
            assert_true(po_task_run(tasks[0], HUGE_VAL));
            assert_string_equal(without_timing(po_task_reply(tasks[0])), ask("%s", SHAREABLE[i]));
            for (int index = 0; index < count; index++) {
                po_task_free(tasks[index]);
                po_engine_free(engines[index]);
            }
        }
    }
}

TEST(a_share_that_fails_gives_its_error_in_place_of_findings)
{
    po_task *task = po_task_start_shard(test_engine(), "{", 1, 1, 2, "0");
    assert_true(po_task_run_shard(task, 1));
    assert_null(po_task_findings(task));
    assert_contains(po_task_reply(task), json("{'error':{'code':'bad_json'"));
    po_task_free(task);
}

enum { ENGINES = 4 };

static void answer_all(void *context, int index)
{
    po_text *replies = (po_text *)context + index;
    po_engine *engine = po_engine_new();
    po_engine_allow_private_ops(engine);
    po_engine_set_jobs(engine, 1 + index);
    for (int i = 0; i < PO_COUNT(SHAREABLE); i++) {
        char request[256];
        snprintf(request, sizeof request, "%s", SHAREABLE[i]);
        for (char *quote = request; (quote = strchr(quote, '\''));) *quote = '"';
        const char *reply = answer_of(engine, request), *timing = strstr(reply, "\"timing\"");
        po_text_add_bytes(replies, reply, timing ? (size_t)(timing - reply) : strlen(reply));
    }
    po_engine_free(engine);
}

TEST(engines_on_different_threads_share_nothing)
{
    po_text replies[ENGINES] = {0};
    po_parallel(ENGINES, answer_all, replies);
    assert_null(strstr(po_text_string(&replies[0]), "\"code\""));
    for (int i = 1; i < ENGINES; i++) assert_string_equal(po_text_string(&replies[i]), po_text_string(&replies[0]));
    for (int i = 0; i < ENGINES; i++) po_text_free(&replies[i]);
}

TEST(stopping_once_the_leader_is_safe_saves_iterations_and_keeps_the_move)
{
    for (int seed = 0; seed < 20; seed++) {
        ask("{'op':'think','position':{'game':'connect4','moves':'4%d'},'bot':'uct:iterations=2000','seed':%d}",
            1 + seed % 7, seed);
        const char *move = format("%s", reply_string("move"));
        ask("{'op':'think','position':{'game':'connect4','moves':'4%d'},'bot':'uct:iterations=2000,stop=1','seed':%d}",
            1 + seed % 7, seed);
        assert_string_equal(reply_string("move"), move);
    }
    ask("{'op':'think','position':{'game':'connect4','moves':'171717'},'bot':'uct:iterations=2000,stop=1'}");
    assert_in_range(reply_number("iterations"), 1000, 1400);
}

TEST(a_count_named_in_the_request_is_searched_in_full)
{
    ask("{'op':'think','position':{'game':'connect4','moves':'171717'},'bot':'uct:stop=1','iterations':2000}");
    assert_int_equal(reply_number("iterations"), 2000);
}

TEST(trees_with_no_rollouts_divide_the_moves_and_choose_by_value)
{
    for (int threads = 2; threads <= 9; threads += 7) {
        ask("{'op':'think','position':{'game':'connect4'},'bot':'net:iterations=9000,temperature=0.1','threads':%d,'"
            "tree':1}",
            threads);
        assert_string_equal(reply_string("move"), "4");
        assert_int_equal(reply_count("candidates"), 7);
        assert_true(reply_count("tree") > 4);
        /* The best move has a tree to itself at most, so the next best is searched as well. */
        assert_true(reply_number("candidates.1.visits") > 900);
    }
    ask("{'op':'think','position':{'game':'connect4','moves':'17171'},'bot':'net:iterations=2000','threads':4}");
    assert_string_equal(reply_string("move"), "1");
}

RUN_TESTS(T(trees_with_no_rollouts_divide_the_moves_and_choose_by_value),
          T(the_reply_is_the_same_however_many_engines_share_the_work),
          T(a_share_that_fails_gives_its_error_in_place_of_findings), T(engines_on_different_threads_share_nothing),
          T(stopping_once_the_leader_is_safe_saves_iterations_and_keeps_the_move),
          T(a_count_named_in_the_request_is_searched_in_full))
