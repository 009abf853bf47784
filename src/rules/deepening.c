/* Iterative deepening: depth-first passes from the start, each within a higher bound on the steps
 * (iddfs) or on f (idastar). It has no open list to order and remembers no cell, so it does not use
 * the best-first loop.
 *
 * The log is its stack. A cell's children lie side by side there and are taken in that order, so
 * what comes after a dead end is the next sibling of the nearest ancestor that has one. Unless the
 * search is recorded, the log holds only the route and the children that wait along it. */
#include "rules/passes.h"
#include "rules/tactics.h"

typedef struct {
  const PbdSpace *space;
  PbdSearch *search;
  guint8 *on_route; /* by state */
  int depth;        /* of the record that is taken */
  PbdCost bound;
  PbdCost least_over; /* the lowest measure that this pass turned down, or PBD_NEVER */
} Descent;

/* What is held against the bound: the steps, each as a cost of 1, or else f. */
static PbdCost measure_of(const PbdSpace *space, int depth, PbdCost g, PbdCost h) {
  if (pbd_algorithms[space->settings.algorithm].ranking == PBD_RANKING_DEEPEN_STEPS)
    return depth * PBD_COST_ONE;
  return h == PBD_NEVER ? h : g + h;
}

static void open_record(Descent *descent, PbdRecord record) {
  PbdSearch *search = descent->search;
  const guint32 id = search->store.n_records++;

  search->store.records[id] = record;
  search->n_open++;
  search->peak_open = MAX(search->peak_open, search->n_open);
  if (search->plan.stop_early && pbd_tactics_is_goal(descent->space, record.state, record.g)) {
    search->found = id;
    search->status = PBD_SEARCH_GOAL_OPENED;
  }
}

/* Returns the record of the start. */
static guint32 begin_pass(Descent *descent, PbdCost bound) {
  PbdSearch *search = descent->search;

  if (!search->recording)
    search->store.n_records = 0;
  const PbdPass pass = {bound, search->expanded, search->store.n_records};
  g_array_append_val(descent->space->passes, pass);
  descent->bound = bound;
  descent->least_over = PBD_NEVER;
  descent->depth = 0;
  open_record(descent, (PbdRecord){0, descent->space->start_index, PBD_NO_RECORD});
  return pass.root;
}

static void expand(Descent *descent, guint32 id) {
  const PbdSpace *space = descent->space;
  const PbdRecord from = descent->search->store.records[id];

  descent->on_route[from.state] = TRUE;
  for (PbdStep step = pbd_ground_steps(space->ground, from.state, PBD_STEPS_OUT);
       descent->search->status == PBD_SEARCH_RUNNING &&
       (space->reordered ? pbd_step_next_in_order(&step) : pbd_step_next(&step));) {
    if (descent->on_route[step.index])
      continue;
    const PbdCost g = from.g + step.cost;
    const PbdCost measure =
        measure_of(space, descent->depth + 1, g, pbd_tactics_estimate(space, step.index));
    if (measure <= descent->bound && measure != PBD_NEVER)
      open_record(descent, (PbdRecord){g, step.index, id});
    else
      descent->least_over = MIN(descent->least_over, measure);
  }
}

/* Backs out of the dead end `id`. Returns the record to take next, or PBD_NO_RECORD at the start.
 */
static guint32 back_out(Descent *descent, guint32 id) {
  PbdNodeStore *store = &descent->search->store;

  for (;; id = store->records[id].parent, descent->depth--) {
    const guint32 parent = store->records[id].parent;

    descent->on_route[store->records[id].state] = FALSE;
    if (parent == PBD_NO_RECORD)
      return PBD_NO_RECORD;
    if (id + 1 < store->n_records && store->records[id + 1].parent == parent)
      return id + 1;
    while (!descent->search->recording && store->records[store->n_records - 1].parent == parent)
      store->n_records--;
  }
}

/* Takes a record, and returns the next. */
static guint32 take(Descent *descent, guint32 id) {
  PbdSearch *search = descent->search;
  const PbdRecord record = search->store.records[id];
  const guint32 first_child = search->store.n_records;

  if (search->recording)
    search->taken[search->expanded] = id;
  search->expanded++;
  search->n_open--;
  if (pbd_tactics_is_goal(descent->space, record.state, record.g)) {
    search->found = id;
    search->status = PBD_SEARCH_GOAL_EXPANDED;
    return PBD_NO_RECORD;
  }
  expand(descent, id);
  if (search->store.n_records > first_child) {
    descent->depth++;
    return first_child;
  }
  const guint32 next = back_out(descent, id);
  if (next != PBD_NO_RECORD)
    return next;
  if (descent->least_over != PBD_NEVER)
    return begin_pass(descent, descent->least_over);
  search->status = PBD_SEARCH_EXHAUSTED;
  return PBD_NO_RECORD;
}

static void deepen(const PbdSpace *space, PbdSearch *search) {
  g_autofree guint8 *on_route = g_new0(guint8, space->lattice.size);
  Descent descent = {space, search, on_route};

  if (!pbd_search_make_room(search))
    return;
  guint32 id = begin_pass(&descent,
                          measure_of(space, 0, 0, pbd_tactics_estimate(space, space->start_index)));
  while (search->status == PBD_SEARCH_RUNNING &&
         (pbd_search_work(search, FALSE) < search->batch_end || pbd_search_make_room(search))) {
    if (search->expanded == search->plan.budget)
      search->status = PBD_SEARCH_OVER_BUDGET;
    else if (search->store.records[id].g > PBD_MAX_G)
      search->status = PBD_SEARCH_TOO_COSTLY;
    else
      id = take(&descent, id);
  }
}

const PbdSpaceClass pbd_deepening_class = {deepen, pbd_tactics_estimate, pbd_tactics_offers,
                                           pbd_tactics_describe, pbd_tactics_measure};
