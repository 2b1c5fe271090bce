/* What the engine and the view module both export, so that JavaScript can step a match in either. */
#ifndef PO_EMSCRIPTEN_MATCH_EXPORTS_H
#define PO_EMSCRIPTEN_MATCH_EXPORTS_H

#include <emscripten.h>

#include "match/catalog.h"
#include "match/match.h"

/* The games that a match can be of: the built-in ones, and any that JavaScript has added. */
po_catalog *po_web_catalog(void);

/* An empty writer for an exported function's answer, which lasts until the next one. */
po_writer *po_web_answer(void);
/* The answer's text. */
const char *po_web_answered(void);
const char *po_web_error_reply(const po_error *error);
/* Free the document. Faults in it, and in what is read from `root`, go to po_web_error. */
po_json *po_web_parse(const char *text, const char *path, po_field *root);

#endif
