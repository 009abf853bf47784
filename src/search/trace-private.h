/* The inside of a trace, shared by its states (trace.c), its open list (open-index.c, or copies.c)
 * and the search that reuses it (reuse.c). */
#pragma once

#include "search/trace.h"

/* A record's removal is the step that expanded it, STILL_OPEN, or REPLACED plus the improving
 * record. */
#define REPLACED 0x80000000u
#define STILL_OPEN 0x7fffffffu

#define BLOCK 64
#define PATCH 16

#define FAN_BITS 4
#define FAN (1u << FAN_BITS)
#define LEVELS 7 /* the top span covers PBD_MAX_RECORDS */

/* Which of BLOCK records in a row improve or reopen. */
typedef struct {
  guint64 improves, reopens; /* a bit for each record */
  guint32 improves_before, reopens_before;
} PbdBlock;

/* PATCH states in a row. Only those that the search touched take memory. */
typedef struct {
  guint32 all_closed;    /* the step from which all that are seen stay closed */
  guint32 firsts[PATCH]; /* each state's first record plus 1, or 0 */
} PbdPatch;

/* A record, or PBD_NO_RECORD, for each span of FAN items, for each span of FAN of those, and so on.
 */
typedef struct {
  guint32 n_items;
  guint32 *levels[LEVELS];
} PbdRecordTree;

/* Every record leaves the open list for one of three reasons. */
typedef struct {
  PbdRecordTree taken;    /* over steps: the oldest record expanded */
  PbdRecordTree replaced; /* over records: the oldest record that one of them improves on */
  PbdRecordTree left;     /* over records: the first in line of those still open at the end */
} PbdOpenIndex;

/* Takes the place of that index for a plan with copies, where a dropped copy stays STILL_OPEN. */
typedef struct {
  guint32 *later;   /* by record: the next copy of its state, or PBD_NO_RECORD */
  guint32 *below;   /* by record: the one under it on a stack; NULL for a queue */
  guint32 *lengths; /* by step: of the open list */
} PbdCopies;

struct PbdTrace {
  const PbdSearch *search;
  PbdEstimateFunc estimate;
  const void *rules;
  const PbdRecord *records;
  guint32 n_records, n_patches;
  guint32 *removals; /* by record */
  guint32 *reopened; /* by step: the record that reopens what it closed, or 0; NULL without any */
  guint32 *patch_of; /* by PATCH states; patch 0 is blank */
  PbdPatch *patches;
  PbdBlock *blocks;
  PbdOpenIndex open_index;
  PbdCopies copies;
};

/* For a record that the log holds by `moment`. */
static inline gboolean pbd_trace_is_open(const PbdTrace *trace, PbdMoment moment, guint32 record) {
  const guint32 removal = trace->removals[record];
  return removal & REPLACED ? (removal & ~REPLACED) >= moment.n_records : removal > moment.step;
}

/* The trace notes each record in the lowest level of its tree, and then has the rest filled in. */
void pbd_open_index_init(PbdTrace *trace);
void pbd_open_index_note_left(PbdTrace *trace, guint32 record);
void pbd_open_index_finish(PbdTrace *trace);
void pbd_open_index_clear(PbdTrace *trace);

/* The trace fills in `later`, and the replay the rest. */
void pbd_copies_init(PbdTrace *trace);
void pbd_copies_replay(PbdTrace *trace);
void pbd_copies_clear(PbdTrace *trace);
GArray *pbd_copies_open_records(const PbdTrace *trace, PbdMoment moment, guint32 limit);

static inline void pbd_record_tree_keep_oldest(PbdRecordTree *tree, guint32 item, guint32 record) {
  tree->levels[0][item / FAN] = MIN(tree->levels[0][item / FAN], record);
}
