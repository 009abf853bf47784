/* What a tile can see round a number of corners. Rays are cast a machine word of spots at a time,
 * from everything that the last round of rays crossed. Private to this folder. */
#pragma once

#include <gio/gio.h>

#include "analysis/link/table.h"

/* What the last look found in one word of the grid. */
typedef struct {
  guint64 seen;     /* crossed or struck by a ray */
  guint64 front;    /* where the next rays start */
  guint64 turns[3]; /* the open spots, by the turns that reach them, modulo 3 */
} PbdGlance;

typedef struct {
  const PbdTable *table;
  const guint64 *open; /* the table's, unless the caller imagines some tiles away */
  PbdGlance *glances;
  int top, bottom; /* the rows that the last look touched */
  int *corner_at;  /* for routes: an index plus 1 for each spot, 0 between uses */
  GArray *partners;

  /* Looking is nearly all of the work in this folder, so the limits on work are kept here. */
  gint64 work, next_check, deadline;
  GCancellable *cancellable;
  gboolean stopped;
} PbdSight;

/* `seconds` may be INFINITY. */
PbdSight *pbd_sight_new(const PbdTable *table, double seconds, GCancellable *cancellable);
void pbd_sight_free(PbdSight *sight);

/* TRUE once the time is up or the work is cancelled. Cheap enough for an inner loop. */
gboolean pbd_sight_must_stop(PbdSight *sight);

#define PBD_UNREACHED (-1)
#define PBD_UNREACHABLE (-2) /* however many turns are allowed */

/* Looks from one spot until it sees another, and returns the turns that this took. */
int pbd_sight_turns(PbdSight *sight, int from, int to, int max_turns);

/* The tiles that `tile` sees under the board's rules, in the order of their spots: those of its own
 * face, or all. The array of ints is valid until the next call. */
const GArray *pbd_sight_partners(PbdSight *sight, int tile);
const GArray *pbd_sight_neighbours(PbdSight *sight, int tile);

/* TRUE when none of the four spots round `spot` is open. */
gboolean pbd_sight_boxed_in(const PbdSight *sight, int spot);

/* PbdCell: the shortest route of `turns` turns, which pbd_sight_turns() has just returned for the
 * same two spots, with every cell and both ends. */
GArray *pbd_sight_route(PbdSight *sight, int from, int to, int turns);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PbdSight, pbd_sight_free)
