/* The pseudocode of a board's search, and the line that each event belongs to. */
#pragma once

#include "rules/run.h"

typedef struct {
  int depth;        /* of indentation */
  const char *text; /* translated */
  guint cues;       /* private: the events that light it */
} PbdCodeLine;

/* PbdCodeLine: the search that the board's mode and settings ask for. */
GArray *pbd_pseudocode_new(const PbdBoard *board);

/* The index of the line that carries out `event`. */
int pbd_pseudocode_line(const GArray *code, const PbdEvent *event);
