#include "rules/solver-private.h"

#include <glib/gi18n.h>

#include "board/cell-names.h"
#include "board/edges.h"

PbdSolver *pbd_solver_new(const PbdBoard *board) {
  PbdSolver *solver = g_new0(PbdSolver, 1);
  solver->board = pbd_board_ref(board);
  solver->mode = board->setup.mode;
  solver->settings = board->setup.search;
  return solver;
}

static void drop_ground(PbdSolver *solver) {
  g_clear_pointer(&solver->ground, pbd_ground_free);
  g_clear_pointer(&solver->regions, pbd_regions_free);
}

void pbd_solver_free(PbdSolver *solver) {
  pbd_search_clear(&solver->search);
  pbd_space_clear(&solver->space);
  drop_ground(solver);
  pbd_board_unref(solver->board);
  g_free(solver);
}

void pbd_solver_keep_regions(PbdSolver *solver) {
  solver->keeps_regions = TRUE;
}

void pbd_solver_cell_changed(PbdSolver *solver, PbdCell cell) {
  if (solver->ground == NULL ||
      !pbd_ground_patch(&solver->ground, solver->board, solver->mover, cell))
    drop_ground(solver);
  else if (solver->regions != NULL)
    pbd_regions_patch(solver->regions, solver->ground, cell);
}

static gboolean check_ends(const PbdBoard *board, const PbdSearchSettings *settings, PbdCell start,
                           PbdCell goal, GError **error) {
  const PbdAim aim = settings->aim;
  const gboolean needs_start = !pbd_algorithms[settings->algorithm].from_goals;

  if ((needs_start || pbd_cell_is_set(start)) && !pbd_board_contains(board, start))
    return pbd_fail(error, PBD_ERROR_USAGE, _("The board has no start"));
  if (aim != PBD_AIM_RANGE && !pbd_board_contains(board, goal))
    return pbd_fail(error, PBD_ERROR_USAGE, _("The board has no goal"));
  return aim == PBD_AIM_COST || pbd_board_unit_at(board, start) != NULL ||
         pbd_fail(error, PBD_ERROR_USAGE,
                  _("Range and rounds need a unit on the start cell, and there is none on %s"),
                  pbd_cell_word(board, start).text);
}

static PbdResult judge_tiles(const PbdBoard *board, PbdCell start, PbdCell goal) {
  const PbdPiece *from = pbd_board_tile_at(board, start), *to = pbd_board_tile_at(board, goal);
  if (from == NULL || to == NULL || from == to)
    return PBD_RESULT_NOT_TWO_TILES;
  return from->face == to->face ? PBD_RESULT_FOUND : PBD_RESULT_DIFFERENT_FACES;
}

/* Whether an edge that starts in `area` takes a unit with this move further than steps that cost
 * `least` could, for what it costs. */
static gboolean has_leap(const PbdBoard *board, PbdRect area, PbdPrice move, PbdCost least) {
  for (int y = area.y; y < area.y + area.height; y++) {
    const PbdEdgeList row = pbd_board_edges_within(board, area, y);
    for (guint i = 0; i < row.count; i++) {
      const PbdEdge *edge = &row.at[i];
      const int span = MAX(ABS(edge->to.x - edge->from.x), ABS(edge->to.y - edge->from.y));
      if (edge->cost != PBD_IMPASSABLE && edge->cost <= move &&
          (PbdCost)edge->cost * PBD_COST_STRAIGHT < span * least)
        return TRUE;
    }
  }
  return FALSE;
}

/* The part of the board that a flood of `rounds` rounds can enter or look at. */
static PbdRect range_area(const PbdBoard *board, const PbdPiece *unit, int rounds) {
  PbdPrice cheapest = board->setup.weights != NULL ? board->setup.weights->low : PBD_MAX_PRICE;
  PbdCost least[2];

  for (guint id = 0; id < board->setup.terrains->len; id++) {
    const PbdPrice price = pbd_board_price(board, id, unit->unit_class);
    if (price != PBD_IMPASSABLE)
      cheapest = MIN(cheapest, price);
  }
  pbd_step_costs_on(board->setup.rules.step_costs, cheapest, least);
  const PbdCost move = (PbdCost)unit->move * PBD_COST_STRAIGHT;
  const int radius = (int)MIN(rounds * (move / least[0]) + 1, PBD_MAX_SIDE);
  const PbdRect area = pbd_rect_intersect(
      pbd_rect_grown(pbd_rect_between(unit->at, unit->at), radius), pbd_board_rect(board));
  return has_leap(board, area, unit->move, least[0]) ? pbd_board_rect(board) : area;
}

static gboolean lay_ground(PbdSolver *solver, PbdCell start, GCancellable *cancellable) {
  const PbdBoard *board = solver->board;
  const PbdSearchSettings *settings = &solver->settings;
  const PbdPiece *mover = pbd_board_unit_at(board, start);

  if (solver->ground != NULL && mover == solver->mover)
    return TRUE;
  drop_ground(solver);
  solver->mover = mover;
  solver->ground = pbd_ground_new_within(board, mover,
                                         settings->aim == PBD_AIM_RANGE && settings->rounds > 0
                                             ? range_area(board, mover, settings->rounds)
                                             : pbd_board_rect(board),
                                         cancellable);
  return solver->ground != NULL;
}

gboolean pbd_solver_prepare(PbdSolver *solver, PbdCell start, PbdCell goal, PbdResult *result,
                            GCancellable *cancellable, GError **error) {
  const PbdBoard *board = solver->board;
  PbdSpace *space = &solver->space;

  pbd_space_clear(space);
  if (!pbd_resolve_settings(solver->mode, &solver->settings, error) ||
      !check_ends(board, &solver->settings, start, goal, error))
    return FALSE;

  if (solver->mode == PBD_MODE_LINK) {
    const PbdRect area = pbd_rect_grown(pbd_board_rect(board), board->setup.rules.border ? 1 : 0);
    *result = judge_tiles(board, start, goal);
    pbd_space_init(space, board, &solver->settings, pbd_lattice(pbd_board_grid(board), area), start,
                   goal);
    return *result != PBD_RESULT_FOUND || pbd_link_prepare(space, cancellable, error);
  }
  if (solver->settings.aim == PBD_AIM_RANGE)
    goal = PBD_NO_CELL;
  if (!lay_ground(solver, start, cancellable)) {
    g_cancellable_set_error_if_cancelled(cancellable, error);
    return FALSE;
  }
  if (pbd_cell_is_set(goal))
    pbd_ground_set_goals(solver->ground, board, goal);
  /* A field spreads whatever stands on the start, and without one. */
  const gboolean field = pbd_algorithms[solver->settings.algorithm].from_goals;
  *result = pbd_ground_check_ends(solver->ground, board, field ? PBD_NO_CELL : start);
  pbd_space_init(space, board, &solver->settings, solver->ground->lattice,
                 pbd_cell_is_set(start) ? start : goal, goal);
  return pbd_tactics_prepare(space, solver->ground, cancellable, error);
}

/* The path is the one that follows the field's arrows from the start. */
static PbdOutcome *conclude_field(const PbdSpace *space, const PbdSearch *search, PbdCell start) {
  if (!pbd_cell_is_set(start))
    return pbd_outcome_new(PBD_RESULT_FLOODED);
  const guint32 record = pbd_search_find_record(search, space->start_index);
  if (record == PBD_NO_RECORD)
    return pbd_outcome_new(pbd_ground_can_enter(space->ground, start) ? PBD_RESULT_EXHAUSTED
                                                                      : PBD_RESULT_START_BLOCKED);

  PbdOutcome *outcome = pbd_space_outcome(space, search, record);
  PbdCell *cells = (PbdCell *)outcome->path->data;
  for (guint i = 0, k = outcome->path->len - 1; i < k; i++, k--) {
    const PbdCell cell = cells[i];
    cells[i] = cells[k];
    cells[k] = cell;
  }
  return outcome;
}

static PbdOutcome *conclude(const PbdSpace *space, const PbdSearch *search) {
  if (pbd_search_succeeded(search))
    return pbd_space_outcome(space, search, search->found);
  if (search->status == PBD_SEARCH_OVER_BUDGET)
    return pbd_outcome_new(PBD_RESULT_GAVE_UP);
  return pbd_outcome_new(space->settings.aim == PBD_AIM_RANGE ? PBD_RESULT_FLOODED
                                                              : PBD_RESULT_EXHAUSTED);
}

static gboolean is_cut_off(const PbdSolver *solver) {
  return solver->regions != NULL && solver->settings.aim == PBD_AIM_COST &&
         pbd_regions_cut_off(solver->regions, solver->ground, solver->space.start_index);
}

static void remember_region(PbdSolver *solver) {
  if (!solver->keeps_regions || solver->ground == NULL || solver->settings.aim != PBD_AIM_COST)
    return;
  if (solver->regions == NULL)
    solver->regions = pbd_regions_new(solver->ground);
  pbd_regions_add(solver->regions, solver->ground, solver->space.start_index);
}

PbdOutcome *pbd_solver_solve(PbdSolver *solver, PbdCell start, PbdCell goal,
                             GCancellable *cancellable, GError **error) {
  const PbdSpace *space = &solver->space;
  PbdSearch *search = &solver->search;
  PbdResult result;

  if (!pbd_solver_prepare(solver, start, goal, &result, cancellable, error))
    return NULL;
  if (result == PBD_RESULT_FOUND && pbd_cell_is_set(start) && is_cut_off(solver))
    result = PBD_RESULT_EXHAUSTED;
  if (result != PBD_RESULT_FOUND) {
    PbdOutcome *outcome = pbd_outcome_new(result);
    outcome->optimal = TRUE; /* no setting could find a path */
    return outcome;
  }
  if (solver->earlier_space != NULL) {
    solver->space.earlier = solver->earlier_trace;
    solver->space.changed = pbd_space_changes(space, solver->earlier_space);
  }
  if (!pbd_space_search(space, search, solver->recording, cancellable, error))
    return NULL;
  PbdOutcome *outcome =
      space->sense == PBD_STEPS_IN ? conclude_field(space, search, start) : conclude(space, search);
  pbd_outcome_count(outcome, solver->board, (int)search->expanded);
  outcome->peak_open = (int)search->peak_open;
  outcome->optimal = space->optimal && outcome->result != PBD_RESULT_GAVE_UP;
  if (outcome->result == PBD_RESULT_EXHAUSTED)
    remember_region(solver);
  return outcome;
}

PbdOutcome *pbd_solve(const PbdBoard *board, GCancellable *cancellable, GError **error) {
  g_autoptr(PbdSolver) solver = pbd_solver_new(board);
  return pbd_solver_solve(solver, board->setup.start, board->setup.goal, cancellable, error);
}
