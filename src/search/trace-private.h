/* The inside of a trace, shared by its states (trace.c) and its open list (lineup.c). */
#pragma once

#include "search/trace.h"

/* A way's fate is the step that expanded it, STILL_OPEN, or REPLACED plus the improving way. */
#define REPLACED 0x80000000u
#define STILL_OPEN 0x7fffffffu

#define BLOCK 64
#define PATCH 16

#define FAN_BITS 4
#define FAN (1u << FAN_BITS)
#define LEVELS 7 /* the top span covers PBD_MAX_WAYS */

/* Which of BLOCK ways in a row improve or reopen. */
typedef struct {
  guint64 improves, reopens; /* a bit for each way */
  guint32 improves_before, reopens_before;
} PbdBlock;

/* PATCH states in a row. Only those that the search touched take memory. */
typedef struct {
  guint32 settled;       /* the step from which all that are seen stay closed */
  guint32 firsts[PATCH]; /* each state's first way plus 1, or 0 */
} PbdPatch;

/* A way, or PBD_NO_WAY, for each span of FAN items, for each span of FAN of those, and so on. */
typedef struct {
  guint32 n_items;
  guint32 *levels[LEVELS];
} PbdWayTree;

/* Every way leaves the open list by one of three doors. */
typedef struct {
  PbdWayTree taken;    /* over steps: the oldest way expanded */
  PbdWayTree replaced; /* over ways: the oldest way that one of them improves on */
  PbdWayTree left;     /* over ways: the first in line of those still open at the end */
} PbdLineup;

struct PbdTrace {
  const PbdSearch *search;
  PbdEstimateFunc estimate;
  const void *rules;
  const PbdWay *ways;
  guint32 n_ways, n_patches;
  guint32 *fates;    /* by way */
  guint32 *reopened; /* by step: the way that reopens what it closed, or 0; NULL without any */
  guint32 *patch_of; /* by PATCH states; patch 0 is blank */
  PbdPatch *patches;
  PbdBlock *blocks;
  PbdLineup lineup;
};

/* The trace notes each way in the lowest level of its tree, and then has the rest filled in. */
void pbd_lineup_init(PbdTrace *trace);
void pbd_lineup_note_left(PbdTrace *trace, guint32 way);
void pbd_lineup_finish(PbdTrace *trace);
void pbd_lineup_clear(PbdTrace *trace);

static inline void pbd_way_tree_keep_oldest(PbdWayTree *tree, guint32 item, guint32 way) {
  tree->levels[0][item / FAN] = MIN(tree->levels[0][item / FAN], way);
}
