/* Readies a space for a tactics search, or says why the settings do not suit the board. */
#include "rules/tactics.h"

#include <glib/gi18n.h>

#include "board/edges.h"
#include "board/h-table.h"
#include "rules/jump-grid.h"
#include "rules/passes.h"

/* A bucket should hold a few dozen entries, so it is finer for the longer frontier of a larger
 * board, and on uniform ground, where f spreads less. The ring should span what a step adds to f.
 * Among weights, the cheapest may be far too fine a measure. */
static gint64 grain_of(const PbdGround *ground) {
  const int side = MAX(ground->lattice.area.width, ground->lattice.area.height);
  const gint64 step = ground->least_costs[0] * MAX(ground->spread / 4, 1);
  const gint64 span = 4 * (ground->least_costs[1] / ground->cheapest) * ground->costliest;
  const gint64 share = step * (ground->cheapest == ground->costliest ? 128 : 256) / side;

  return MIN(MAX(span / PBD_RING_SIZE, share), step / 2);
}

static void use_ground(PbdSpace *space, const PbdGround *ground) {
  space->class = &pbd_cost_class;
  space->ground = ground;
  space->goal_flag = PBD_GROUND_GOAL;
  space->square_distance = pbd_grid_is_square(ground->lattice.grid) &&
                           space->settings.heuristic != PBD_HEURISTIC_PERFECT;
  space->plan.grain = grain_of(ground);
  space->plan.max_offers = MAX(space->plan.max_offers, 2 * (guint32)ground->most_steps);
}

/* The true costs between the ends and every cell: from them, or with PBD_STEPS_IN to them. */
static PbdScore *flood(const PbdGround *ground, PbdStepSense sense, const PbdState *ends,
                       guint32 n_ends, GCancellable *cancellable, GError **error) {
  PbdSpace space;

  pbd_space_init(&space, NULL, &pbd_default_search, ground->lattice, (PbdCell){0, 0}, PBD_NO_CELL);
  use_ground(&space, ground);
  space.sense = sense;
  space.goal_flag = 0;
  space.plan.starts[0] = ends;
  space.plan.n_starts[0] = n_ends;
  return pbd_space_flood(&space, cancellable, error);
}

PbdCost *pbd_ground_costs_to_goal(const PbdGround *ground, GCancellable *cancellable,
                                  GError **error) {
  PbdScore *scores = flood(ground, PBD_STEPS_IN, (const PbdState *)ground->goals->data,
                           ground->goals->len, cancellable, error);
  PbdCost *costs = (PbdCost *)scores;

  for (guint32 i = 0; scores != NULL && i < ground->lattice.size; i++)
    costs[i] = ground->flags[i] & PBD_GROUND_OPEN ? pbd_score_cost(scores[i]) : PBD_COST_NEVER;
  return costs;
}

static gboolean prepare_jumps(PbdSpace *space, PbdGround *ground, GError **error) {
  const PbdDiagonals diagonals = space->board->setup.rules.diagonals;

  if (!pbd_grid_is_square(ground->lattice.grid))
    return pbd_fail(error, PBD_ERROR_USAGE,
                    _("Jump point search needs squares, and this board has hexagons"));
  if (pbd_board_count_edges(space->board) > 0)
    return pbd_fail(error, PBD_ERROR_USAGE,
                    _("Jump point search would jump over this board’s edges: its thin walls, "
                      "one-way steps and portals"));
  if (ground->aims->len > 1 || ground->within > 0)
    return pbd_fail(error, PBD_ERROR_USAGE,
                    _("Jump point search needs one goal cell, not several goals or “within”"));
  if (ground->cheapest != ground->costliest)
    return pbd_fail(
        error, PBD_ERROR_USAGE,
        _("Jump point search needs every cell to cost the same, but costs run from %s to %s"),
        pbd_cost_text((PbdCost)ground->cheapest * PBD_COST_STRAIGHT, PBD_VALUE_FULL).text,
        pbd_cost_text((PbdCost)ground->costliest * PBD_COST_STRAIGHT, PBD_VALUE_FULL).text);
  if (diagonals != PBD_DIAGONALS_STRICT)
    return pbd_fail(error, PBD_ERROR_USAGE,
                    /* Translators: "strict" and the %s are values of the rule for diagonals. */
                    _("Jump point search needs strict diagonals, but the rule here is “%s”"),
                    pbd_diagonal_rules[diagonals].name);
  if (ground->jumps == NULL)
    ground->jumps = pbd_jump_grid_new(ground);
  space->class = &pbd_jumps_class;
  space->plan.max_offers = PBD_MAX_JUMP_OFFERS;
  space->plan.notes = TRUE;
  space->plan.grain = ground->least_costs[0] / 2; /* jump points are few, and seldom share an f */
  return TRUE;
}

static gboolean prepare_sight(PbdSpace *space, const PbdGround *ground, GError **error) {
  if (!pbd_grid_is_square(ground->lattice.grid))
    return pbd_fail(error, PBD_ERROR_USAGE, _("Theta* needs squares, and this board has hexagons"));
  if (ground->cheapest != ground->costliest)
    return pbd_fail(
        error, PBD_ERROR_USAGE,
        _("Theta* needs every cell to cost the same, but costs run from %s to %s"),
        pbd_cost_text((PbdCost)ground->cheapest * PBD_COST_STRAIGHT, PBD_VALUE_FULL).text,
        pbd_cost_text((PbdCost)ground->costliest * PBD_COST_STRAIGHT, PBD_VALUE_FULL).text);
  if (ground->priced[PBD_STEPS_OUT] != NULL)
    return pbd_fail(error, PBD_ERROR_USAGE,
                    _("Theta* measures straight lines, so it cannot take this board’s portals or "
                      "steps with their own cost"));
  if (space->board->setup.rules.diagonals == PBD_DIAGONALS_ANY)
    return pbd_fail(error, PBD_ERROR_USAGE,
                    /* Translators: "any" is a value of the rule for diagonals. */
                    _("Theta* never squeezes between two corners, so it could miss a path that "
                      "the diagonal rule “any” allows"));
  space->class = &pbd_any_angle_class;
  space->anchors = g_array_new(FALSE, FALSE, sizeof(guint32));
  return TRUE;
}

static void prepare_deepening(PbdSpace *space) {
  space->class = &pbd_deepening_class;
  space->passes = g_array_new(FALSE, FALSE, sizeof(PbdPass));
  space->plan.budget = space->settings.budget;
}

static void prepare_field(PbdSpace *space) {
  space->sense = PBD_STEPS_IN;
  space->goal_flag = 0;
  space->only_goal = 0;
  space->plan.starts[0] = space->plan.starts[1];
  space->plan.n_starts[0] = space->plan.n_starts[1];
}

/* Only large step costs on the dearest ground can take h too far. The loop watches g. */
static gboolean check_range(const PbdSpace *space, GError **error) {
  const PbdGround *ground = space->ground;
  const PbdRect area = ground->lattice.area;
  const double farthest = space->settings.weight * (double)ground->least_costs[0] *
                          (area.width + area.height + ground->within);
  return space->settings.heuristic != PBD_HEURISTIC_AUTO || farthest <= (double)PBD_MAX_G ||
         pbd_refuse_costs(error);
}

/* A table keeps the promise of the best path if it never overestimates and, since it may be
 * inconsistent, the search goes back to a closed cell. Fails only as a flood does. */
static gboolean judge_table(PbdSpace *space, GCancellable *cancellable, GError **error) {
  const PbdGround *ground = space->ground;

  if (space->settings.heuristic != PBD_HEURISTIC_TABLE || !pbd_board_has_h(space->board))
    return TRUE;
  space->optimal &= !space->plan.keeps_closed || space->passes != NULL;
  if (!space->optimal)
    return TRUE;
  g_autofree PbdCost *costs = pbd_ground_costs_to_goal(ground, cancellable, error);
  for (guint32 i = 0; costs != NULL && space->optimal && i < ground->lattice.size; i++)
    space->optimal = costs[i] == PBD_COST_NEVER || pbd_tactics_remaining(space, 0, i) <= costs[i];
  return costs != NULL;
}

/* The plan's `most_g`. A route enters no cell twice. */
static gint64 bound_g(const PbdSpace *space) {
  const PbdGround *ground = space->ground;
  PbdCost dearest[2];

  if (space->class != &pbd_cost_class || !pbd_plan_is_plain(&space->plan) ||
      space->plan.keeps_closed || ground->priced[PBD_STEPS_OUT] != NULL)
    return 0;
  pbd_step_costs_on(space->board->setup.rules.step_costs, ground->costliest, dearest);
  const PbdCost step = MAX(dearest[0], dearest[1]);
  return step < PBD_MAX_G / space->lattice.size ? step * space->lattice.size : 0;
}

gboolean pbd_tactics_prepare(PbdSpace *space, PbdGround *ground, GCancellable *cancellable,
                             GError **error) {
  const PbdSearchSettings *settings = &space->settings;
  const PbdAlgorithmSpec *algorithm = &pbd_algorithms[settings->algorithm];
  const PbdCost *least = ground->least_costs;
  PbdPlan *plan = &space->plan;

  use_ground(space, ground);
  space->reordered = ground->order.reordered;
  if (!check_range(space, error))
    return FALSE;
  if (ground->goals->len == 1)
    space->only_goal = g_array_index(ground->goals, guint32, 0);
  plan->starts[1] = (const PbdState *)ground->goals->data;
  plan->n_starts[1] = ground->goals->len;
  if (settings->aim != PBD_AIM_COST) {
    space->class = &pbd_rounds_class;
    space->move = (PbdCost)pbd_board_unit_at(space->board, space->start)->move * PBD_COST_STRAIGHT;
  }
  if (algorithm->successors == PBD_SUCCESSORS_JUMPS && !prepare_jumps(space, ground, error))
    return FALSE;
  if (algorithm->successors == PBD_SUCCESSORS_IN_SIGHT && !prepare_sight(space, ground, error))
    return FALSE;
  if (pbd_rankings[algorithm->ranking].deepens)
    prepare_deepening(space);
  if (algorithm->from_goals)
    prepare_field(space);
  if (algorithm->two_way) {
    plan->bidirectional = TRUE;
    plan->n_states *= 2;
  }

  /* Theta* can miss the shortest of all lines. IDA* opens no goal that is over its bound. */
  space->optimal = pbd_tactics_choose_distance(space) && space->anchors == NULL &&
                   (algorithm->ranking == PBD_RANKING_DEEPEN_F ||
                    (plan->order == PBD_ORDER_F && !plan->stop_early));
  if (plan->order == PBD_ORDER_QUEUE || algorithm->ranking == PBD_RANKING_DEEPEN_STEPS)
    space->optimal = ground->cheapest == ground->costliest && ground->priced[0] == NULL &&
                     (!ground->has_diagonals || least[0] == least[1]);
  if (!judge_table(space, cancellable, error))
    return FALSE;
  /* Leaving directions out is proved safe only if the cheapest route to a cell gets expanded, and
   * a diagonal step costs more than one straight step and less than two. */
  space->prunes =
      (space->optimal || !plan->keeps_closed) && least[0] < least[1] && least[1] < 2 * least[0];

  plan->most_g = bound_g(space);

  for (int side = 0; side <= plan->bidirectional && settings->heuristic == PBD_HEURISTIC_PERFECT;
       side++) {
    space->remaining[side] = flood(ground, side == 0 ? PBD_STEPS_IN : PBD_STEPS_OUT,
                                   plan->starts[!side], plan->n_starts[!side], cancellable, error);
    if (space->remaining[side] == NULL)
      return FALSE;
  }
  return TRUE;
}
