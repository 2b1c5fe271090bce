#include "core/parallel.h"

#if !PO_HAS_THREADS

void po_parallel(int count, void (*work)(void *context, int index), void *context)
{
    for (int i = 0; i < count; i++) work(context, i);
}

#else

#include <pthread.h>
#include <stdbool.h>

typedef struct Job {
    void (*work)(void *context, int index);
    void *context;
    int index;
    bool has_thread;
    pthread_t thread;
} Job;

static void *run_job(void *argument)
{
    const Job *job = argument;
    job->work(job->context, job->index);
    return NULL;
}

void po_parallel(int count, void (*work)(void *context, int index), void *context)
{
    if (count == 1) {
        work(context, 0);
        return;
    }
    /* The usual stacks, of 8 MiB each, would outweigh a search's own memory. This is as much as wasm has. */
    enum { STACK_SIZE = 1 << 20 };
    pthread_attr_t small;
    bool can_start = pthread_attr_init(&small) == 0;
    if (can_start) pthread_attr_setstacksize(&small, STACK_SIZE);
    Job jobs[PO_MAX_THREADS + 1];
    for (int i = 0; i < count; i++) {
        jobs[i] = (Job){.work = work, .context = context, .index = i};
        if (i > 0 && can_start) jobs[i].has_thread = pthread_create(&jobs[i].thread, &small, run_job, &jobs[i]) == 0;
    }
    for (int i = 0; i < count; i++)
        if (!jobs[i].has_thread) run_job(&jobs[i]);
    for (int i = 0; i < count; i++)
        if (jobs[i].has_thread) pthread_join(jobs[i].thread, NULL);
    if (can_start) pthread_attr_destroy(&small);
}

#endif
