/* A search that copies what it shares with an earlier one. After a small edit the two take the same
 * steps until they come to it, and most often again from a little way past it. */
#pragma once

#include "search/trace.h"

/* Runs a search from where it stands to its end or its pause. */
typedef void (*PbdSearchFunc)(const void *rules, PbdSearch *search);

/* Leaves the same log, steps and status as `run` would, in a recording search that has just been
 * begun. Its scores and its peak are then of no use.
 *
 * `earlier` has at least one step, and the same plan, goals and h. It has no variants, copies,
 * halves or budget. Every step joins neighbours in a row or in the next, and only those beside a
 * state of `changed` (PbdState) may differ. */
void pbd_search_reuse(PbdSearch *search, const PbdTrace *earlier, const GArray *changed,
                      PbdSearchFunc run, const void *rules);
