/*
 * Elementary functions built from + - * / alone. Unlike libm's, they give the same bits on every platform, so rules
 * and searches use these. Replays depend on them, so none of them may change.
 */
#ifndef PLAYOUT_MATH_H
#define PLAYOUT_MATH_H

#include "playout/base.h"

#define PO_PI 3.14159265358979323846

/* For positive normal numbers. */
PO_API double po_log(double x);
PO_API double po_exp(double x);
/* For a base of 0 or more. */
PO_API double po_pow(double base, double exponent);
/* For angles of up to a million radians either way. */
PO_API double po_sin(double radians);
PO_API double po_cos(double radians);

#endif
