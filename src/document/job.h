/* Work on a board that runs off the main thread, and whose result is dropped when it is stale. */
#pragma once

#include <gio/gio.h>

#include "board/board.h"

typedef struct {
  /* Runs on a worker thread, so it may touch only its arguments. */
  gpointer (*work)(const PbdBoard *board, gpointer params, GCancellable *cancellable,
                   GError **error);
  /* Runs on the main thread unless the job was cancelled, and takes over `result`. */
  void (*done)(gpointer owner, gpointer result, const GError *error);
  GDestroyNotify free_result; /* for a result that came too late; may be NULL */
  GDestroyNotify free_params; /* may be NULL, and may run on either thread */
} PbdJobKind;

typedef struct PbdJob PbdJob;

/* Cancels the job in `slot` and starts another there. The slot is NULL again once `done` is
 * called, so it also tells whether work is under way. `board` may be NULL. The owner must cancel
 * the slot before it goes away. */
void pbd_job_start(PbdJob **slot, const PbdJobKind *kind, gpointer owner, const PbdBoard *board,
                   gpointer params);
void pbd_job_cancel(PbdJob **slot);

/* Gives the job in `slot` a moment, and calls `done` now if that was enough. Quick work then shows
 * in the same frame as its cause, with no flicker. */
void pbd_job_wait(PbdJob **slot, int milliseconds);

/* Whether any job has yet to report to the main loop. */
gboolean pbd_jobs_pending(void);
