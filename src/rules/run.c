#include "rules/run-private.h"

#include <string.h>

static void clear_run(gpointer data) {
  PbdRun *run = data;
  g_clear_pointer(&run->outcome, pbd_outcome_free);
  g_clear_pointer(&run->trace, pbd_trace_free);
  g_clear_pointer(&run->log, pbd_event_log_free);
  g_clear_pointer(&run->passes, pbd_passes_free);
  pbd_solver_free(run->solver);
}

/* A space with nothing to search has no class, and is never asked. */
static gint64 estimate(const void *space, PbdState base) {
  return ((const PbdSpace *)space)->class->estimate(space, base);
}

static PbdRun *new_run(const PbdBoard *board) {
  PbdRun *run = g_atomic_rc_box_new(PbdRun);
  PbdSolver *solver = pbd_solver_new(board);

  *run = (PbdRun){.solver = solver, .space = &solver->space, .search = &solver->search};
  return run;
}

PbdRun *pbd_run_new_from_events(const PbdBoard *board, GArray *events, PbdOutcome *outcome,
                                GCancellable *cancellable, GError **error) {
  g_autoptr(PbdRun) run = new_run(board);
  PbdResult result;

  run->outcome = outcome;
  if (!pbd_solver_prepare(run->solver, board->setup.start, board->setup.goal, &result, cancellable,
                          error)) {
    g_array_unref(events);
    return NULL;
  }
  run->log = pbd_event_log_new(events, run->space, &run->solver->search);
  pbd_outcome_count(outcome, board, (int)run->search->expanded);
  outcome->peak_open = (int)run->search->peak_open;
  return g_steal_pointer(&run);
}

PbdRun *pbd_run_new(const PbdBoard *board, GCancellable *cancellable, GError **error) {
  return pbd_run_new_after(board, NULL, cancellable, error);
}

PbdRun *pbd_run_new_after(const PbdBoard *board, const PbdRun *earlier, GCancellable *cancellable,
                          GError **error) {
  g_autoptr(PbdRun) run = new_run(board);
  PbdSolver *solver = run->solver;

  solver->recording = TRUE;
  if (earlier != NULL && earlier->trace != NULL && earlier->search->expanded > 0) {
    solver->earlier_space = earlier->space;
    solver->earlier_trace = earlier->trace;
  }
  run->outcome =
      pbd_solver_solve(solver, board->setup.start, board->setup.goal, cancellable, error);
  solver->earlier_space = NULL;
  solver->earlier_trace = solver->space.earlier = NULL;
  if (run->outcome == NULL)
    return NULL;
  pbd_search_drop_scratch(&solver->search);
  if (run->space->passes != NULL && run->space->passes->len > 0)
    run->passes = pbd_passes_new(run->space, run->search, cancellable);
  else
    run->trace = pbd_trace_new(run->search, estimate, run->space, cancellable);
  if (run->trace == NULL && run->passes == NULL) {
    g_cancellable_set_error_if_cancelled(cancellable, error);
    return NULL;
  }
  if (run->space->changed != NULL)
    run->outcome->peak_open = (int)pbd_trace_peak_open(run->trace);
  return g_steal_pointer(&run);
}

PbdRun *pbd_run_ref(const PbdRun *run) {
  return g_atomic_rc_box_acquire((PbdRun *)run);
}

void pbd_run_unref(PbdRun *run) {
  g_atomic_rc_box_release_full(run, clear_run);
}

const PbdBoard *pbd_run_board(const PbdRun *run) {
  return run->solver->board;
}

const PbdSearchSettings *pbd_run_settings(const PbdRun *run) {
  return &run->solver->settings;
}

const PbdOutcome *pbd_run_outcome(const PbdRun *run) {
  return run->outcome;
}

int pbd_run_steps(const PbdRun *run) {
  return run->outcome->steps;
}

gsize pbd_run_bytes(const PbdRun *run) {
  if (run->passes != NULL)
    return pbd_passes_bytes(run->passes);
  return run->log != NULL ? run->log->events->len * sizeof(PbdEvent) : pbd_trace_bytes(run->trace);
}

PbdMoment pbd_run_moment(const PbdRun *run, int step) {
  if (run->passes != NULL)
    return pbd_passes_moment(run->passes, step);
  if (run->log == NULL)
    return pbd_trace_moment(run->trace, step);
  step = CLAMP(step, 0, pbd_run_steps(run));
  return (PbdMoment){step, run->log->steps[step].n_nodes};
}

gboolean pbd_run_bound(const PbdRun *run, int step, PbdValue *bound) {
  if (run->passes != NULL) {
    *bound = pbd_cost_value(pbd_passes_at(run->passes, MAX(step, 0))->bound);
    return TRUE;
  }
  const PbdEvent *restart =
      run->log != NULL ? run->log->steps[pbd_run_moment(run, step).step].restart : NULL;
  if (restart != NULL)
    *bound = restart->node.f;
  return restart != NULL && restart->valued;
}

static PbdState base_of(const PbdRun *run, guint32 record) {
  return pbd_variants_base(&run->search->variants, run->search->store.records[record].state);
}

PbdNode pbd_run_node(const PbdRun *run, guint32 record, guint32 step) {
  if (run->log != NULL) {
    PbdNode node = run->log->nodes[record].opening->node;
    node.mark = pbd_event_log_mark(run->log, record, (int)step);
    return node;
  }
  const PbdRecord *logged = &run->search->store.records[record];
  const guint32 parent = pbd_space_parent(run->space, run->search, record);
  const guint32 closed_at = run->passes != NULL ? pbd_passes_expanded_at(run->passes, record)
                                                : pbd_trace_closed_at(run->trace, record);
  PbdNode node = pbd_space_node(run->space, base_of(run, record), logged->g);

  if (parent != PBD_NO_RECORD)
    node.parent = pbd_space_cell(run->space, base_of(run, parent));
  node.mark = closed_at != 0 && closed_at <= step ? PBD_MARK_CLOSED : PBD_MARK_OPEN;
  node.since = (int)(run->passes != NULL ? pbd_passes_opened_at(run->passes, record)
                                         : pbd_trace_opened_at(run->trace, record));
  node.depth = run->passes != NULL ? pbd_passes_depth(run->passes, record) : 0;
  node.id = record;
  return node;
}

gboolean pbd_run_parent(const PbdRun *run, const PbdNode *node, PbdNode *parent) {
  const guint32 record = node->id < run->search->store.n_records
                             ? pbd_space_parent(run->space, run->search, node->id)
                             : PBD_NO_RECORD;

  if (record != PBD_NO_RECORD)
    *parent = pbd_run_node(run, record, node->since);
  return record != PBD_NO_RECORD;
}

PbdState pbd_run_first_state(const PbdRun *run, PbdCell cell) {
  const PbdLattice *lattice = &run->space->lattice;
  if (run->search->store.n_records == 0 || !pbd_rect_contains(lattice->area, cell))
    return PBD_NO_STATE;
  const guint32 index = pbd_lattice_index(lattice, cell);
  return run->log != NULL ? run->log->newest[index] : index;
}

PbdState pbd_run_next_state(const PbdRun *run, PbdState state) {
  if (run->log != NULL)
    return run->log->nodes[state].older;
  const PbdVariants *variants = &run->search->variants;
  const PbdState variant = pbd_variants_next(variants, state);

  if (variant != PBD_NO_STATE)
    return variant;
  const PbdState base = pbd_variants_base(variants, state) + run->space->lattice.size;
  return base < variants->n_bases ? base : PBD_NO_STATE;
}

gboolean pbd_run_current(const PbdRun *run, int step, PbdNode *node) {
  if (step < 1 || step > pbd_run_steps(run))
    return FALSE;
  *node = pbd_run_node(run, run->search->taken[step - 1], step);
  return TRUE;
}

int pbd_run_open_count(const PbdRun *run, int step) {
  const PbdMoment moment = pbd_run_moment(run, step);
  if (run->passes != NULL)
    return (int)(moment.n_records - moment.step);
  return run->log != NULL ? run->log->steps[moment.step].open
                          : (int)pbd_trace_open_count(run->trace, moment);
}

int pbd_run_closed_count(const PbdRun *run, int step) {
  const PbdMoment moment = pbd_run_moment(run, step);
  const PbdOutcome *outcome = run->outcome;
  const int closed = run->log != NULL ? run->log->steps[moment.step].closed
                     : run->passes != NULL
                         ? (int)(moment.step - pbd_passes_at(run->passes, moment.step)->step)
                         : (int)pbd_trace_closed_count(run->trace, moment);
  return step < outcome->steps ? closed : closed - (outcome->steps - outcome->expanded);
}

int pbd_run_dropped_count(const PbdRun *run, int step) {
  return run->trace != NULL ? (int)pbd_trace_dropped_count(run->trace, pbd_run_moment(run, step))
                            : 0;
}

GArray *pbd_run_open_list(const PbdRun *run, int step, int limit) {
  const PbdMoment moment = pbd_run_moment(run, step);
  GArray *nodes = g_array_new(FALSE, FALSE, sizeof(PbdNode));

  if (moment.n_records == 0)
    return nodes;
  g_autoptr(GArray) records =
      run->log != NULL      ? pbd_event_log_open_nodes(run->log, run->search, (int)moment.step)
      : run->passes != NULL ? pbd_passes_open_records(run->passes, moment, MAX(limit, 0))
                            : pbd_trace_open_records(run->trace, moment, MAX(limit, 0));
  for (int i = 0; i < MIN((int)records->len, limit); i++) {
    const PbdNode node = pbd_run_node(run, g_array_index(records, guint32, i), moment.step);
    g_array_append_val(nodes, node);
  }
  return nodes;
}

/* Moves `state` along its cell's chain, past the next one that has a record at `moment`. Returns
 * that record, or PBD_NO_RECORD at the chain's end. */
static guint32 next_record(const PbdRun *run, PbdMoment moment, PbdState *state) {
  guint32 record = PBD_NO_RECORD;

  if (run->log != NULL) {
    record = pbd_event_log_present(run->log, *state, (int)moment.step);
    *state = record != PBD_NO_RECORD ? pbd_run_next_state(run, record) : PBD_NO_STATE;
    return record;
  }
  for (; record == PBD_NO_RECORD && *state != PBD_NO_STATE;
       *state = pbd_run_next_state(run, *state))
    record = pbd_trace_record_at(run->trace, *state, moment.n_records);
  return record;
}

static PbdMark logged_mark(const PbdRun *run, PbdMoment moment, int first_layer, int end_layer,
                           PbdCell cell) {
  PbdState state = pbd_run_first_state(run, cell);
  PbdMark mark = PBD_MARK_UNSEEN;

  for (guint32 record; (record = next_record(run, moment, &state)) != PBD_NO_RECORD;) {
    const PbdNode node = pbd_run_node(run, record, moment.step);
    if (node.backward >= first_layer && node.backward < end_layer)
      mark = MAX(mark, node.mark);
  }
  return mark;
}

static void read_marks(const PbdRun *run, int step, int first_layer, int end_layer, PbdCell first,
                       int stride, int count, guint8 *marks) {
  const PbdMoment moment = pbd_run_moment(run, step);
  const PbdLattice *lattice = &run->space->lattice;
  const int left = lattice->area.x, right = left + lattice->area.width;

  g_return_if_fail(stride > 0 && count >= 0);
  if (run->log != NULL) {
    for (int i = 0; i < count; i++)
      marks[i] = logged_mark(run, moment, first_layer, end_layer,
                             (PbdCell){first.x + i * stride, first.y});
    return;
  }
  memset(marks, PBD_MARK_UNSEEN, count);
  if (run->passes != NULL) {
    for (int i = 0; i < count && first_layer == 0; i++)
      marks[i] = pbd_run_pass_mark(run, moment, (PbdCell){first.x + i * stride, first.y});
    return;
  }
  const int begin = MAX(0, (left - first.x + stride - 1) / stride);
  const int end = MIN(count, (right - first.x + stride - 1) / stride);
  const PbdState state = pbd_run_first_state(run, (PbdCell){first.x + begin * stride, first.y});
  if (begin < end && state != PBD_NO_STATE)
    for (int layer = first_layer; layer < end_layer; layer++)
      pbd_trace_marks(run->trace, moment, state + layer * lattice->size, stride, end - begin,
                      marks + begin);
}

void pbd_run_marks(const PbdRun *run, int step, PbdCell first, int stride, int count,
                   guint8 *marks) {
  read_marks(run, step, 0, pbd_space_layers(run->space), first, stride, count, marks);
}

void pbd_run_half_marks(const PbdRun *run, int step, gboolean backward, PbdCell first, int stride,
                        int count, guint8 *marks) {
  read_marks(run, step, backward, MIN(backward + 1, pbd_space_layers(run->space)), first, stride,
             count, marks);
}

/* Orders the nodes of one cell: by f, then by g, then the oldest. */
static int compare_nodes(gconstpointer a, gconstpointer b) {
  const PbdNode *first = a, *second = b;
  const PbdEntry one = {first->f.rank, first->g.rank, first->id},
                 other = {second->f.rank, second->g.rank, second->id};
  return pbd_entry_before(&other, &one) - pbd_entry_before(&one, &other);
}

gboolean pbd_run_best_node(const PbdRun *run, int step, PbdCell cell, PbdNode *node) {
  const PbdMoment moment = pbd_run_moment(run, step);
  PbdState state = pbd_run_first_state(run, cell);
  gboolean found = FALSE;

  if (run->passes != NULL) {
    const guint32 best = pbd_run_pass_best(run, moment, cell);
    if (best != PBD_NO_RECORD)
      *node = pbd_run_node(run, best, moment.step);
    return best != PBD_NO_RECORD;
  }

  for (guint32 record; (record = next_record(run, moment, &state)) != PBD_NO_RECORD; found = TRUE) {
    const PbdNode next = pbd_run_node(run, record, moment.step);
    if (!found || compare_nodes(&next, node) < 0)
      *node = next;
  }
  return found;
}

GArray *pbd_run_nodes(const PbdRun *run, int step, PbdCell cell) {
  const PbdMoment moment = pbd_run_moment(run, step);
  PbdState state = pbd_run_first_state(run, cell);
  GArray *nodes = g_array_new(FALSE, FALSE, sizeof(PbdNode));

  if (run->passes != NULL) {
    pbd_run_pass_nodes(run, moment, cell, nodes);
    return nodes;
  }
  for (guint32 record; (record = next_record(run, moment, &state)) != PBD_NO_RECORD;) {
    const PbdNode node = pbd_run_node(run, record, moment.step);
    g_array_append_val(nodes, node);
  }
  g_array_sort(nodes, compare_nodes);
  return nodes;
}

GArray *pbd_run_route_end(const PbdRun *run, const PbdNode *node, guint most) {
  return pbd_space_route(run->space, run->search, node->id, most);
}
