/* The pseudocode of a board's search, and the line that each event belongs to. */
#pragma once

#include "lesson/place.h"

typedef struct {
  int depth;        /* of indentation */
  const char *text; /* translated */
  guint cues;       /* private: the events that light it */
} PbdCodeLine;

/* PbdCodeLine: the search that the board's mode and settings ask for. */
GArray *pbd_pseudocode_new(const PbdBoard *board);

/* The index of the line that carries out `event`. */
int pbd_pseudocode_line(const GArray *code, const PbdEvent *event);

/* The index of the line to light at a place, which is the one that its narration is about. -1 when
 * the search never began. */
int pbd_pseudocode_lit(const GArray *code, const PbdRun *run, PbdPlace place);
