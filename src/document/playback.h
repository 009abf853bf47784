/* A position in a search, and the clock that moves it.
 *
 * Signal "moved": the run, the step or the part changed.
 * Properties: "playing", "speed" (steps in a second), "fine" (go neighbour by neighbour). */
#pragma once

#include <glib-object.h>

#include "rules/run.h"

#define PBD_TYPE_PLAYBACK (pbd_playback_get_type())
G_DECLARE_FINAL_TYPE(PbdPlayback, pbd_playback, PBD, PLAYBACK, GObject)

/* A position that stays at the end, however long the search becomes. */
#define PBD_STEP_END G_MAXINT

PbdPlayback *pbd_playback_new(void);

/* Keeps the position. A shorter run shows its end, and a longer one after it gives the step back.
 * The run is NULL while there is no search. */
void pbd_playback_set_run(PbdPlayback *self, const PbdRun *run);
const PbdRun *pbd_playback_get_run(PbdPlayback *self);

/* Lets the slider reach beyond the run's end, for a longer search that is shown beside it. */
void pbd_playback_set_min_steps(PbdPlayback *self, int steps);
int pbd_playback_get_steps(PbdPlayback *self);

/* The slider's place, from 0 to the steps. */
int pbd_playback_get_position(PbdPlayback *self);

/* The step of the run that is shown, and how many events of the next step have happened. */
int pbd_playback_get_step(PbdPlayback *self);
int pbd_playback_get_part(PbdPlayback *self);
gboolean pbd_playback_is_at_end(PbdPlayback *self);

/* The step that was asked for, or PBD_STEP_END. Seeking to it restores the position. */
int pbd_playback_get_bookmark(PbdPlayback *self);

void pbd_playback_seek(PbdPlayback *self, int step);
void pbd_playback_forward(PbdPlayback *self);
void pbd_playback_back(PbdPlayback *self);

/* Playing from the end starts again. */
void pbd_playback_set_playing(PbdPlayback *self, gboolean playing);
gboolean pbd_playback_get_playing(PbdPlayback *self);
