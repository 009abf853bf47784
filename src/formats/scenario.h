/* The problems of a Moving AI benchmark, from its .scen file. */
#pragma once

#include <gio/gio.h>

#include "board/board.h"

/* Published lengths have as few as two decimals. */
#define PBD_SCENARIO_TOLERANCE 0.0051

typedef struct {
  int line; /* in the file, from 1 */
  int map_width, map_height;
  PbdCell start, goal; /* not checked against any map */
  double length;       /* 0 between different cells means that there is no path */
} PbdProblem;

/* PbdProblem, one for each row. The error names the file, the line and the cause. */
GArray *pbd_scenario_load(GFile *file, GCancellable *cancellable, GError **error);

/* The same for a file's contents. */
GArray *pbd_scenario_read(GBytes *bytes, GError **error);
