/* Every allocation of a request is made to fail in turn. The linker's --wrap sends them here. */
#include "core/json/cjson.h"
#include "match/feed.h"
#include "protocol/engine.h"
#include "support/support.h"

static long countdown = -1, live;

static bool fails(void)
{
    return countdown >= 0 && countdown-- == 0;
}

static void *counted(void *block)
{
    live += block != NULL;
    return block;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker picks these names. */
void *__real_malloc(size_t size), *__real_calloc(size_t count, size_t size), *__real_realloc(void *block, size_t size);
void __real_free(void *block);

void *__wrap_malloc(size_t size)
{
    return fails() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size)
{
    return fails() ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t size)
{
    return fails() ? NULL : block ? __real_realloc(block, size) : counted(__real_realloc(block, size));
}

void __wrap_free(void *block)
{
    live -= block != NULL;
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* Each failure gives too_large or, where it did not matter, the usual reply. None leaks, or harms the next request. */
static void starve(const char *request)
{
    po_text asked = {0}, usual = {0};
    po_text_add(&asked, json("%s", request));
    po_text_add(&usual, ask("%s", request));
    for (long allocation = 0; countdown < 0; allocation++) {
        long live_before = live;
        po_engine *engine = po_engine_new();
        po_engine_allow_private_ops(engine);
        countdown = allocation;
        const char *reply = answer_of(engine, asked.bytes);
        long left = countdown;
        countdown = -1;
        char kept[1 << 16];
        snprintf(kept, sizeof kept, "%s", reply);
        po_engine_free(engine);
        if (live != live_before) fail_msg("%s leaks when allocation %ld fails", request, allocation);
        if (!strstr(kept, "\"too_large\"") || !strstr(kept, "out of memory"))
            assert_string_equal(without_timing(kept), usual.bytes);
        countdown = left;
    }
    countdown = -1;
    po_text_free(&asked);
    po_text_free(&usual);
}

TEST(requests_about_positions)
{
    starve("{'op':'games','id':[1,'a']}");
    starve("{'op':'moves','position':{'game':'paodekuai','hand':'33456789TTJJJKA2','rules':{'bombBonus':0}}}");
    starve("{'op':'check','position':{'game':'curling'},'move':'2.4 0 cw'}");
    starve("{'op':'apply','position':{'game':'aeroplane','roll':6},'move':0}");
}

TEST(every_search)
{
    static const char *const thinkers[][2] = {
        {"'connect4'", "uct"},
        {"'connect4'", "flat"},
        {"'flappy'", "uct"},
        {"'flappy'", "planner"},
        {"'runner'", "dp"},
        {"'curling'", "kernel"},
        {"'aeroplane','roll':6", "expectimax:depth=2"},
        {"'paodekuai','hand':'33456789TTJJJKA2'", "ismcts"},
    };
    for (int i = 0; i < PO_COUNT(thinkers); i++)
        starve(format("{'op':'think','position':{'game':%s},'bot':'%s','iterations':9,'tree':2}", thinkers[i][0],
                      thinkers[i][1]));
}

TEST(requests_about_matches)
{
    ask("{'op':'verify','replay':{'game':'aeroplane','rules':{'players':2},'setup':{'roll':6},'moves':['0']}}");
    starve(format("{'op':'verify','replay':'%s'}", reply_string("link")));
    starve("{'op':'step','replay':{'game':'connect4','moves':['4']},'move':'4'}");
    starve("{'op':'play','game':'connect4','players':['easy','random'],'maxMoves':4}");
    starve("{'op':'arena','game':'connect4','players':['easy','random'],'games':2,'maxMoves':2}");
    starve("{'op':'review','replay':{'game':'connect4','moves':['4']},'iterations':9}");
    starve("{'op':'review','replay':{'game':'flappy','moves':['flap']}}");
    starve("{'op':'_decide','session':1,'replay':{'game':'connect4'},'moves':['4'],'bot':'easy'}");
}

TEST(no_engine_and_no_board)
{
    countdown = 0;
    assert_null(po_engine_new());
    po_match *match = open_match("{'game':'%s'}", po_builtin.bundles[0]->game->name);
    po_feed *feed = NULL;
    long live_before = live;
    for (long allocation = 0; !feed; allocation++) {
        assert_int_equal(live, live_before);
        countdown = allocation;
        feed = po_feed_new(po_builtin.bundles[0]->scene, match);
    }
    countdown = -1;
    po_feed_free(feed);
    po_match_free(match);
}

int main(void)
{
    /* The system's cJSON is a shared library, which the linker can't reach into. */
    cJSON_InitHooks(&(cJSON_Hooks){__wrap_malloc, __wrap_free});
    const struct CMUnitTest tests[] = {T(requests_about_positions), T(every_search), T(requests_about_matches),
                                       T(no_engine_and_no_board)};
    return cmocka_run_group_tests_name(__FILE__, tests, NULL, NULL);
}
