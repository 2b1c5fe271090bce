#include "core/parallel.h"

#ifdef __EMSCRIPTEN__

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
    Job jobs[PO_MAX_THREADS];
    for (int i = 0; i < count; i++) {
        jobs[i] = (Job){.work = work, .context = context, .index = i};
        if (i > 0) jobs[i].has_thread = pthread_create(&jobs[i].thread, NULL, run_job, &jobs[i]) == 0;
    }
    for (int i = 0; i < count; i++)
        if (!jobs[i].has_thread) run_job(&jobs[i]);
    for (int i = 0; i < count; i++)
        if (jobs[i].has_thread) pthread_join(jobs[i].thread, NULL);
}

#endif
