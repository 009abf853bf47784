/* A finished search with its trace. It never changes, so any thread may read it, and playback is
 * only a step number. Step N is the state after N expansions: at step 0 the start is open, and the
 * last step is the outcome's `steps`. Each query costs about what it returns.
 *
 * g is the cost so far and f = g + h, except:
 * - greedy has f = h. Dijkstra, bfs, dfs, the walker and a range flood have h = 0, and bfs, dfs and
 *   the walker do not order by f.
 * - By rounds and in a range flood, g counts the points used up, with those lost at a round's end.
 * - Bidirectional: odd steps belong to the start's half, even steps to the goal's, whose g is the
 *   cost to the goal and whose h aims at the start. The last step takes a node that proves the best
 *   meeting: its f (with h = 0, its g plus the other half's last g) is no lower than that cost.
 * - A field's nodes are all backward: g is the cost to a goal, and the parent is the next cell.
 * - A deepening search restarts within the step that ends a pass, which then opens the start anew.
 *   Step 0 has a restart too, which sets the first bound.
 * Ties that the tie rule leaves go to the node that was opened or improved first, which is the one
 * with the lower id. */
#pragma once

#include "rules/solver.h"
#include "search/node-store.h"

typedef struct PbdRun PbdRun;

/* A step has events for this many of the stale copies that it drops. */
#define PBD_MAX_DROP_EVENTS 100

typedef enum {
  PBD_HEADING_NONE,
  PBD_HEADING_NORTH,
  PBD_HEADING_EAST,
  PBD_HEADING_SOUTH,
  PBD_HEADING_WEST,
} PbdHeading;

/* One search state as it stands at some step. */
typedef struct {
  PbdCell at;
  PbdCell parent; /* PBD_NO_CELL for the start; not a neighbour after a jump, or in Theta* */
  PbdHeading heading;
  gboolean backward; /* it belongs to a field, or the goal's half of a bidirectional search */
  PbdMark mark;      /* closed for a stale copy, though it may still be on the open list */
  PbdValue g, h, f;
  int since;    /* the step at which it was last opened or improved */
  int round;    /* in a search by rounds, counted from 1; otherwise 0 */
  PbdCost left; /* the points left in that round */
  guint32 id;   /* names this node within its run; a rejected offer has G_MAXUINT32 */
  int depth;    /* in a deepening search, its steps from the start; otherwise 0 */
} PbdNode;

typedef enum {
  PBD_EVENT_OPEN,
  PBD_EVENT_EXPAND,
  PBD_EVENT_IMPROVE,
  PBD_EVENT_REOPEN,
  PBD_EVENT_REJECT,
  PBD_EVENT_FOUND,
  PBD_EVENT_EXHAUSTED,
  PBD_EVENT_RESTART, /* clears the board; if it is `valued`, node.f is the new bound */
  PBD_EVENT_DROP,    /* a stale copy has come to the head of the open list, and leaves it */
} PbdEventKind;

typedef enum {
  PBD_REJECT_NONE,
  PBD_REJECT_WALL,
  PBD_REJECT_FOE,
  PBD_REJECT_PIECE,  /* a landmark or a tile */
  PBD_REJECT_CORNER, /* the diagonal rule forbids the step */
  PBD_REJECT_TOO_MANY_TURNS,
  PBD_REJECT_NO_BETTER,
  PBD_REJECT_SEEN,       /* bfs and dfs take a state once, however cheap the new route is */
  PBD_REJECT_NO_POINTS,  /* by rounds: the step cannot be paid for */
  PBD_REJECT_OWN_ROUTE,  /* the walker or a deepening search would cross itself */
  PBD_REJECT_DEAD_END,   /* the perfect heuristic knows that the goal cannot be reached from it */
  PBD_REJECT_CLOSED,     /* the route is cheaper, but this search does not reopen */
  PBD_REJECT_BARRED,     /* an edge bars the step */
  PBD_REJECT_OVER_BOUND, /* it waits for a later pass of a deepening search */
} PbdRejection;

/* Names in a trace, indexed by their enums. */
extern const char *const pbd_heading_names[];
extern const char *const pbd_event_names[];
extern const char *const pbd_rejection_names[];

typedef struct {
  int step;
  PbdEventKind kind;
  PbdRejection reason;
  PbdNode node;    /* after the event; for a rejection, what was offered */
  gboolean valued; /* node.g, h and f mean something: not so for a wall, say */
  PbdValue old_g;  /* what the state had before: improve, reopen, no better, seen, closed */
  gboolean copy;   /* it opens a state that is on the open list already */
} PbdEvent;

/* Fails as pbd_solve() does, and gives the same outcome. */
PbdRun *pbd_run_new(const PbdBoard *board, GCancellable *cancellable, GError **error);

/* The very same run, made sooner if `earlier` is that of a board which differs in a few cells. It
 * may be any run or NULL, and is not kept. */
PbdRun *pbd_run_new_after(const PbdBoard *board, const PbdRun *earlier, GCancellable *cancellable,
                          GError **error);

/* Plays back a search that was made elsewhere, and takes `events` (PbdEvent) and `outcome`. Each
 * expansion begins a step, and needs only the id of an open node: the number of open, improve and
 * reopen events before that node's own. Steps, ids, marks and the outcome's counts are filled in.
 * Fails when the board's settings or ends are unfit, as pbd_solve() does. */
PbdRun *pbd_run_new_from_events(const PbdBoard *board, GArray *events, PbdOutcome *outcome,
                                GCancellable *cancellable, GError **error);

PbdRun *pbd_run_ref(const PbdRun *run);
void pbd_run_unref(PbdRun *run);

const PbdBoard *pbd_run_board(const PbdRun *run);
const PbdOutcome *pbd_run_outcome(const PbdRun *run);
int pbd_run_steps(const PbdRun *run);

/* The board's settings as they took effect: a flood is Dijkstra's, whose heuristic is zero. */
const PbdSearchSettings *pbd_run_settings(const PbdRun *run);

static inline const PbdAlgorithmSpec *pbd_run_algorithm(const PbdRun *run) {
  return &pbd_algorithms[pbd_run_settings(run)->algorithm];
}

/* About how much memory the trace takes. */
gsize pbd_run_bytes(const PbdRun *run);

/* The node that `step` expanded. FALSE for step 0 and past the end. */
gboolean pbd_run_current(const PbdRun *run, int step, PbdNode *node);

/* PbdEvent: the step's expansion, then each neighbour, then the drops, then `found` or `exhausted`
 * on the last. */
GArray *pbd_run_events(const PbdRun *run, int step);

/* The bound that the last restart up to `step` set; FALSE without one. */
gboolean pbd_run_bound(const PbdRun *run, int step, PbdValue *bound);

/* How many passes a deepening search began, or 0; and the step whose restart begins each, from 0.
 */
int pbd_run_pass_count(const PbdRun *run);
int pbd_run_pass_begins(const PbdRun *run, int pass);

/* The node that `node` has for its parent. FALSE without one. */
gboolean pbd_run_parent(const PbdRun *run, const PbdNode *node, PbdNode *parent);

/* The first step after `after` that has an improve or a reopen event, as `kind` says, or -1. */
int pbd_run_next_step_with(const PbdRun *run, PbdEventKind kind, int after);

/* The open count is of entries, so it takes in every copy. A goal that is not counted as expanded
 * is not counted as closed. */
int pbd_run_open_count(const PbdRun *run, int step);
int pbd_run_closed_count(const PbdRun *run, int step);
int pbd_run_dropped_count(const PbdRun *run, int step);

/* PbdNode: the first `limit` of the open list, in the order in which they would be taken. */
GArray *pbd_run_open_list(const PbdRun *run, int step, int limit);

/* Writes a PbdMark for each of `count` cells of a row, from `first` on and `stride` cells apart.
 * A cell is open while any of its states is. Fast enough to call for every pixel of a frame. */
void pbd_run_marks(const PbdRun *run, int step, PbdCell first, int stride, int count,
                   guint8 *marks);

/* The same for one half of a bidirectional search. */
void pbd_run_half_marks(const PbdRun *run, int step, gboolean backward, PbdCell first, int stride,
                        int count, guint8 *marks);

/* The best of the cell's states; FALSE when the search has not touched it by then. In a deepening
 * search it is the one on the route, or else the next to be taken, or else the last that was. */
gboolean pbd_run_best_node(const PbdRun *run, int step, PbdCell cell, PbdNode *node);

/* PbdNode: all of the cell's states, best first. A deepening search has that one and the open ones.
 */
GArray *pbd_run_nodes(const PbdRun *run, int step, PbdCell cell);

/* PbdEvent: every open, improve, reopen and expand of the cell over the whole run, in order. For a
 * deepening search it has a limit. */
GArray *pbd_run_history(const PbdRun *run, PbdCell cell);

/* PbdCell: the route from the start (or the goal, if backward) to `node`, with every cell, over
 * its last `most` nodes. */
GArray *pbd_run_route_end(const PbdRun *run, const PbdNode *node, guint most);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PbdRun, pbd_run_unref)
