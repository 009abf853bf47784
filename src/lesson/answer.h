/* Reads the g, h or f that a student types, and judges it. */
#pragma once

#include "rules/value.h"

/* Sets `right` to whether `text` gives `value`. A number may have a decimal point or comma, be
 * rounded to one decimal, or be a sum with roots such as "1+2√5" or "1 + 2 sqrt 5". A pair is turns
 * and steps, as in "2|5", "2,5" or "2 5". Fails, saying what to type, when it is neither. */
gboolean pbd_answer_check(const char *text, PbdValue value, gboolean *right, GError **error);
