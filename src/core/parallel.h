#ifndef PO_CORE_PARALLEL_H
#define PO_CORE_PARALLEL_H

enum { PO_MAX_THREADS = 64 };

/* Calls work(context, 0..count-1), each on a thread of its own where one can be had, and waits for them all. */
void po_parallel(int count, void (*work)(void *context, int index), void *context);

#endif
