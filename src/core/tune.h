#ifdef __wasm__
__attribute__((import_module("own"), import_name("tune"))) double js_tune(int index, double usual);
__attribute__((import_module("own"), import_name("say"))) void js_say(const char *text);
#include <stdio.h>
#include "playout/text.h"
#define TUNE(i, usual) ({ static float v = -1e30f; if (v == -1e30f) v = (float)js_tune(i, usual); v; })
#define D(x) po_decimal(x, 4).text
#define SAY(...) do { char t_[300]; snprintf(t_, sizeof t_, __VA_ARGS__); js_say(t_); } while (0)
#else
#define TUNE(i, usual) ((float)(usual))
#define SAY(...)
#endif
