#include "rules/space.h"

#include <glib/gi18n.h>

#include "rules/link.h"
#include "search/reuse.h"

void pbd_space_init(PbdSpace *space, const PbdBoard *board, const PbdSearchSettings *settings,
                    PbdLattice lattice, PbdCell start, PbdCell goal) {
  static const PbdOrder orders[] = {[PBD_RANKING_F] = PBD_ORDER_F,
                                    [PBD_RANKING_G] = PBD_ORDER_F,
                                    [PBD_RANKING_H] = PBD_ORDER_H,
                                    [PBD_RANKING_QUEUE] = PBD_ORDER_QUEUE,
                                    [PBD_RANKING_STACK] = PBD_ORDER_STACK,
                                    [PBD_RANKING_WALK] = PBD_ORDER_WALK,
                                    [PBD_RANKING_DEEPEN_STEPS] = PBD_ORDER_STACK,
                                    [PBD_RANKING_DEEPEN_F] = PBD_ORDER_STACK};
  static const PbdPreference preferences[] = {[PBD_TIES_LOW_H] = PBD_PREFER_LOW_H,
                                              [PBD_TIES_OLDEST] = PBD_PREFER_OLDEST,
                                              [PBD_TIES_NEWEST] = PBD_PREFER_NEWEST,
                                              [PBD_TIES_XY] = PBD_PREFER_LOW_COLUMN,
                                              [PBD_TIES_YX] = PBD_PREFER_LOW_ROW};
  const gboolean has_goal = pbd_cell_is_set(goal);

  *space = (PbdSpace){
      .board = board,
      .settings = *settings,
      .lattice = lattice,
      .start = start,
      .goal = has_goal ? goal : start,
      .start_index = pbd_lattice_index(&lattice, start),
      .goal_index = has_goal ? pbd_lattice_index(&lattice, goal) : 0,
  };
  space->plan = (PbdPlan){
      .order = orders[pbd_algorithms[settings->algorithm].ranking],
      .preference = preferences[settings->ties],
      .stop_early = settings->stop == PBD_STOP_GENERATED,
      .keeps_closed = !pbd_search_reopens(settings),
      .copies = pbd_search_copies(settings),
      .n_states = lattice.size,
      .layer_size = lattice.size,
      .row_length = lattice.stride,
      .max_offers = 2 * PBD_MAX_DIRECTIONS,
      .starts = {&space->start_index},
      .n_starts = {1},
      .blind = settings->heuristic == PBD_HEURISTIC_ZERO,
  };
}

void pbd_space_clear(PbdSpace *space) {
  g_free(space->remaining[0]);
  g_free(space->remaining[1]);
  pbd_targets_clear(&space->targets[0]);
  pbd_targets_clear(&space->targets[1]);
  g_free(space->link.cells);
  g_clear_pointer(&space->passes, g_array_unref);
  g_clear_pointer(&space->anchors, g_array_unref);
  g_clear_pointer(&space->changed, g_array_unref);
  *space = (PbdSpace){0};
}

static gboolean refuse_size(const PbdSearch *search, GError **error) {
  /* No state is improved more than once from each neighbour, unless some are reopened. */
  if (search->store.n_records / PBD_MAX_DIRECTIONS > pbd_variants_n_states(&search->variants))
    return pbd_fail(error, PBD_ERROR_LIMIT,
                    _("The search reopens the same cells so often that it passed the limit of %d "
                      "openings. Set reopening to “never”"),
                    (int)pbd_record_limit);
  return pbd_fail(error, PBD_ERROR_LIMIT,
                  _("The search is too large: it passed the limit of %d openings or %d MiB"),
                  (int)pbd_record_limit, PBD_MAX_SEARCH_MIB);
}

gboolean pbd_refuse_costs(GError **error) {
  return pbd_fail(error, PBD_ERROR_LIMIT,
                  _("Costs on this board could add up to more than the limit of %.2g. Lower the "
                    "step costs"),
                  pbd_cost_to_number(PBD_MAX_G));
}

static void run_search(const void *space, PbdSearch *search) {
  ((const PbdSpace *)space)->class->search(space, search);
}

gboolean pbd_space_search(const PbdSpace *space, PbdSearch *search, gboolean recording,
                          GCancellable *cancellable, GError **error) {
  pbd_search_begin(search, &space->plan, recording, cancellable);
  if (space->changed != NULL)
    pbd_search_reuse(search, space->earlier, space->changed, run_search, space);
  else
    run_search(space, search);
  search->cancellable = NULL;
  if (search->status == PBD_SEARCH_TOO_LARGE)
    return refuse_size(search, error);
  if (search->status == PBD_SEARCH_TOO_COSTLY)
    return pbd_refuse_costs(error);
  return !g_cancellable_set_error_if_cancelled(cancellable, error) &&
         search->status != PBD_SEARCH_CANCELLED;
}

PbdScore *pbd_space_flood(const PbdSpace *space, GCancellable *cancellable, GError **error) {
  g_autofree PbdSearch *search = g_new0(PbdSearch, 1);
  PbdScore *scores = NULL;

  if (pbd_space_search(space, search, FALSE, cancellable, error))
    scores = g_steal_pointer(&search->store.scores);
  pbd_search_clear(search);
  return scores;
}

PbdNode pbd_space_node(const PbdSpace *space, PbdState base, gint64 g) {
  PbdNode node = {
      .at = pbd_space_cell(space, base),
      .parent = PBD_NO_CELL,
      .backward = space->sense == PBD_STEPS_IN || pbd_plan_is_backward(&space->plan, base),
      .id = PBD_NO_RECORD,
  };

  if (space->ground == NULL)
    node.heading = PBD_HEADING_NORTH + pbd_link_direction(space, base);
  if (g != PBD_NEVER)
    space->class->describe(space, base, g, space->class->estimate(space, base), &node);
  return node;
}

/* PbdRecord: the records from the start to `last`, or the `most` nearest it, with their base
 * states. */
static GArray *records_to(const PbdSpace *space, const PbdSearch *search, guint32 last,
                          guint most) {
  const PbdRecord *log = search->store.records;
  guint length = 0;

  for (guint32 id = last; id != PBD_NO_RECORD && length < most;
       id = pbd_space_parent(space, search, id))
    length++;
  GArray *records = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(PbdRecord)), length);
  for (guint32 id = last; length > 0; id = pbd_space_parent(space, search, id)) {
    PbdRecord *record = &g_array_index(records, PbdRecord, --length);
    *record = log[id];
    record->state = pbd_variants_base(&search->variants, record->state);
  }
  return records;
}

static int steps_between(PbdCell a, PbdCell b) {
  return MAX(abs(a.x - b.x), abs(a.y - b.y));
}

/* Writes the cells after `from` on the straight or diagonal line to `to`, and returns their end. */
static PbdCell *list_line(PbdCell *cells, PbdCell from, PbdCell to) {
  const PbdCell step = pbd_cell_towards(from, to);
  for (int left = steps_between(from, to); left > 0; left--)
    *cells++ = from = (PbdCell){from.x + step.x, from.y + step.y};
  return cells;
}

static void fill_in_jumps(GArray *cells) {
  const guint n_points = cells->len;
  g_autofree PbdCell *points = g_memdup2(cells->data, n_points * sizeof(PbdCell));
  guint length = 1;

  for (guint i = 1; i < n_points; i++)
    length += steps_between(points[i - 1], points[i]);
  PbdCell *end = &g_array_index(g_array_set_size(cells, length), PbdCell, 1);
  for (guint i = 1; i < n_points; i++) {
    const PbdCell bend = pbd_jump_bend(points[i - 1], points[i]);
    end = list_line(list_line(end, points[i - 1], bend), bend, points[i]);
  }
}

/* Fills `cells` with those of the records, and those that a jump passes over. */
static void list_cells(const PbdSpace *space, const GArray *records, GArray *cells) {
  g_array_set_size(cells, records->len);
  for (guint i = 0; i < records->len; i++)
    g_array_index(cells, PbdCell, i) =
        pbd_space_cell(space, g_array_index(records, PbdRecord, i).state);
  if (space->class->jumps && cells->len > 1)
    fill_in_jumps(cells);
}

GArray *pbd_space_route(const PbdSpace *space, const PbdSearch *search, guint32 record,
                        guint most) {
  g_autoptr(GArray) records = records_to(space, search, record, most);
  GArray *cells = g_array_sized_new(FALSE, FALSE, sizeof(PbdCell), records->len);
  list_cells(space, records, cells);
  return cells;
}

/* The records from the start to the meeting that ends in `record`, and on to the goal. */
static GArray *records_through(const PbdSpace *space, const PbdSearch *search, guint32 record,
                               PbdState *meeting) {
  const PbdRecord *log = search->store.records;
  const guint32 twin =
      pbd_search_find_record(search, pbd_plan_mirror(&search->plan, log[record].state));
  const gboolean backward = pbd_plan_is_backward(&search->plan, log[record].state);
  const guint32 forth = backward ? twin : record, back = backward ? record : twin;
  GArray *records = records_to(space, search, forth, G_MAXUINT);

  *meeting = log[forth].state;
  for (guint32 id = log[back].parent; id != PBD_NO_RECORD; id = log[id].parent) {
    const PbdRecord onward = {.g = log[forth].g + log[back].g - log[id].g, .state = log[id].state};
    g_array_append_val(records, onward);
  }
  return records;
}

PbdOutcome *pbd_space_outcome(const PbdSpace *space, const PbdSearch *search, guint32 record) {
  PbdOutcome *outcome = pbd_outcome_new(PBD_RESULT_FOUND);
  PbdState meeting = PBD_NO_STATE;
  g_autoptr(GArray) records = search->plan.bidirectional
                                  ? records_through(space, search, record, &meeting)
                                  : records_to(space, search, record, G_MAXUINT);

  if (meeting != PBD_NO_STATE)
    outcome->meeting = pbd_space_cell(space, meeting);
  list_cells(space, records, outcome->path);
  space->class->measure(space, records, outcome);
  return outcome;
}
