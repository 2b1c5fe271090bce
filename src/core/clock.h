#ifndef PO_CORE_CLOCK_H
#define PO_CORE_CLOCK_H

/* Milliseconds since some fixed moment. It never goes back. */
double po_now(void);

#endif
