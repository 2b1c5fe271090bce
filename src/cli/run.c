/* Running a command's requests, with progress on a terminal. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"
#include "core/clock.h"
#include "core/parallel.h"
#include "protocol/seeds.h"

enum { SLICE_MS = 250, MS_BETWEEN_SAVES = 1000, EXIT_BY_SIGNAL = 128 };

static volatile sig_atomic_t interruption; /* the signal, or 0 */

static void note_interruption(int signal_number)
{
    interruption = signal_number;
}

/* The handlers stay in place between the runs of a sweep. One that is ignored, as under nohup, stays so. */
static void catch_interruptions(void)
{
    const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < PO_COUNT(signals); i++) {
        struct sigaction before = {0};
        sigaction(signals[i], NULL, &before);
        if (before.sa_handler != SIG_IGN || signals[i] == SIGINT)
            sigaction(signals[i], &(struct sigaction){.sa_handler = note_interruption, .sa_flags = SA_RESTART}, NULL);
    }
}

int set_jobs(po_engine *engine, const Call *call)
{
    const char *text = call->values[FLAG_JOBS];
    bool takes_every_core = call->command->subject == OF_SERVER || (is_training(call) && !call->values[FLAG_SHARD]);
    double jobs = takes_every_core ? count_cores() : 1;
    if (text) po_parse_decimal(&text, &jobs);
    if (jobs < 1 || jobs > PO_MAX_THREADS || jobs != (int)jobs) {
        complain(EXIT_WRONG_CALL, "--jobs needs a whole number from 1 to %d", PO_MAX_THREADS);
        return 0;
    }
    po_engine_set_jobs(engine, (int)jobs);
    return (int)jobs;
}

static void show_progress(po_task *task, double start)
{
    po_error error = {0};
    po_json *json = po_json_parse_reply(po_task_reply(task), &error);
    po_field reply = po_json_root(json, "", PO_BAD_JSON, &error);
    fprintf(stderr, "\r\x1b[K%.0f s", (po_now() - start) / 1000);
    for (const char *const *key = (const char *[]){"games", "iterations", "reviewed", NULL}; *key; key++)
        if (po_field_kind(po_member(reply, *key)) == PO_JSON_NUMBER)
            fprintf(stderr, ", %s %s", po_field_literal(po_member(reply, *key)).text, *key);
    po_field match = po_member(reply, "match");
    if (po_field_present(match))
        fprintf(stderr, ", scoring %.0f%% against the untrained bot",
                100 * po_field_number(po_member(match, "score"), 0, 1, 0));
    po_json_free(json);
}

static void save_so_far(WeightsFile *out, po_task *task, po_error *error)
{
    po_error unread = {0};
    po_json *json = po_json_parse_reply(po_task_reply(task), &unread);
    po_field reply = po_json_root(json, "", PO_BAD_JSON, &unread);
    if (po_field_present(po_member(reply, "weights"))) save_weights(out, reply, false, error);
    po_json_free(json);
}

/* An interrupted task is left unfinished, and its reply is what it has so far. */
static void work_on(const Call *call, WeightsFile *out, po_task *task, po_error *error)
{
    bool has_shown = false, is_watched = isatty(STDERR_FILENO), has_checked = false;
    double start = po_now(), next_save = start;
    catch_interruptions();
    while (!po_task_run(task, SLICE_MS) && !interruption && po_ok(error)) {
        if (is_watched) show_progress(task, start);
        has_shown = is_watched;
        if (!is_training(call) || !call->values[FLAG_OUT] || po_now() < next_save) continue;
        /* Only a place that is refused at once ends the work. Later on, a full disk may yet be cleared. */
        save_so_far(out, task, has_checked ? &(po_error){0} : error);
        has_checked = true;
        next_save = po_now() + MS_BETWEEN_SAVES;
    }
    if (has_shown) fputs("\r\x1b[K", stderr);
}

static int save(WeightsFile *out, po_field reply)
{
    const char *path = out->path;
    po_error error = {0};
    if (!po_field_present(po_member(reply, "weights")))
        return complain(EXIT_BAD_INPUT, "--out: there are no weights to save");
    if (!po_field_int(po_member(reply, "games"), 0, INT32_MAX, 0))
        return complain(interruption || po_field_present(po_member(reply, "checkpoint")) ? 0 : EXIT_BAD_INPUT,
                        "no game was played, so %s is not written", path);
    if (save_weights(out, reply, true, &error)) return 0;
    return po_ok(&error) ? complain(0, "kept %s, as the weights there are better; --force replaces them", path)
                         : complain(EXIT_BAD_INPUT, "%s", error.message);
}

static int report(const Call *call, WeightsFile *out, const char *text, void (*print)(po_field reply))
{
    po_error error = {0};
    po_json *json = po_json_parse_reply(text, &error);
    if (!json) return complain(EXIT_BAD_INPUT, "%s", error.message);
    po_field reply = po_json_root(json, "", PO_BAD_JSON, &error), fault = po_member(reply, "error");
    bool has_news = po_first_member(reply).json;
    int status = 0;
    /* First, as printing to a closed pipe ends the program. */
    if (out && out->path && !po_field_present(fault)) status = save(out, reply);
    bool is_json =
        call->values[FLAG_JSON] || call->values[FLAG_SHARD] || po_field_present(po_member(reply, "checkpoint"));
    if (is_json) puts(text);
    if (po_field_present(fault))
        status = complain(EXIT_BAD_INPUT, "%s: %s", po_field_string(po_member(fault, "code"), ""),
                          po_field_string(po_member(fault, "message"), ""));
    else if (print && !is_json && has_news)
        print(reply);
    if (!is_json && po_field_kind(po_member(reply, "note")) == PO_JSON_STRING)
        complain(0, "note: %s", po_field_string(po_member(reply, "note"), ""));
    if (po_field_present(po_member(reply, "warning")))
        complain(0, "warning: %s", po_field_string(po_member(reply, "warning"), ""));
    if (!is_json && po_field_present(po_member(reply, "cutShort")))
        complain(0, "note: the clock cut some searches short, so the same seed may give another result");
    const char *faults = call->command->faults;
    if (faults && po_first_item(po_member(reply, faults)).json) status = EXIT_BAD_INPUT;
    po_json_free(json);
    fflush(stdout);
    if (!interruption || status) return status;
    return complain(EXIT_BY_SIGNAL + interruption, "interrupted; %s",
                    has_news ? "that is the result so far" : "there is no result yet");
}

int report_error(const Call *call, const po_error *error)
{
    po_writer reply = {0};
    po_begin_object(&reply, NULL);
    po_write_error(&reply, error);
    po_end_object(&reply);
    int status = report(call, NULL, po_text_string(&reply.text), NULL);
    po_text_free(&reply.text);
    return status;
}

static int run_once(po_engine *engine, const Call *call, const char *sweep, void (*print)(po_field reply))
{
    po_writer request = {0};
    po_error error = {0};
    po_task *task = NULL;
    if (write_request(&request, call, sweep, &error) && start_outsiders(engine, &call->outsiders, &error))
        task = po_task_start(engine, po_text_string(&request.text), request.text.length);
    po_text_free(&request.text);
    if (!task) {
        stop_outsiders();
        po_fail_memory(&error);
        return report_error(call, &error);
    }
    WeightsFile out = open_weights_file(call);
    work_on(call, &out, task, &error);
    stop_outsiders();
    int status = !po_ok(&error) ? report_error(call, &error) : report(call, &out, po_task_reply(task), print);
    po_text_free(&out.earlier);
    po_task_free(task);
    return status;
}

/* Every value meets the same luck. */
static int run_sweep(po_engine *engine, const Call *given, const char *sweep)
{
    Call seeded = *given, *call = &seeded;
    po_error error = {0};
    po_label seed = po_draw_seed(&error);
    if (!call->values[FLAG_SEED] && !po_ok(&error)) return report_error(call, &error);
    if (!call->values[FLAG_SEED]) call->values[FLAG_SEED] = seed.text;
    const char *first = strchr(sweep, '=') + 1;
    for (const char *value = first;; value++) {
        char option[160];
        int length = (int)strcspn(value, ",");
        snprintf(option, sizeof option, "%.*s%.*s", (int)(first - sweep), sweep, length, value);
        int status = run_once(engine, call, option, value == first ? print_arena : print_arena_rows);
        value += length;
        if (status || !*value || ferror(stdout)) return status;
    }
}

int run_request(po_engine *engine, const Call *call)
{
    if (!set_jobs(engine, call)) return EXIT_WRONG_CALL;
    if (call->outsiders.count && call->values[FLAG_SHARD])
        return complain(EXIT_WRONG_CALL, "--outside can't go with --shard; split the run with --first");
    const char *sweep = call->values[FLAG_SWEEP];
    return sweep ? run_sweep(engine, call, sweep) : run_once(engine, call, NULL, call->command->print);
}
