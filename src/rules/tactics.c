/* The tactics rule sets that minimise cost: from the start, from the goal, and from both. */
#include "rules/judge.h"

/* Works on any ground, with every step in its turn. */
PBD_INLINE void expand_steps(const PbdRuleSet *set, const PbdExpansion *from, PbdStepSense sense) {
  const PbdSpace *space = from->rules;
  const PbdState layer = from->side * space->lattice.size;

  for (PbdStep step = pbd_ground_steps(space->ground, from->state - layer, sense);
       pbd_step_next(&step);)
    pbd_search_offer(set, from, layer + step.index, from->g + step.cost);
}

/* For hexagons or squares, with any edges and goals. */
PBD_INLINE void expand_any(const PbdRuleSet *set, const PbdExpansion *from, gboolean hexagons,
                           PbdPricing pricing) {
  const PbdSpace *space = from->rules;
  const PbdGround *ground = space->ground;
  const PbdGrid *grid = ground->lattice.grid;
  const guint32 index = from->state - from->side * ground->lattice.size;
  const PbdStepSense sense = pricing == PBD_PRICING_BACKWARD ? PBD_STEPS_IN : PBD_STEPS_OUT;

  if (G_UNLIKELY(ground->flags[index] & PBD_GROUND_PRICED << sense)) {
    expand_steps(set, from, sense);
    return;
  }
  const PbdCell cell = pbd_lattice_cell(&ground->lattice, index);
  const PbdCell axial = hexagons ? pbd_grid_to_axial(grid, cell) : cell;
  const int *offsets = ground->lattice.offsets[hexagons ? pbd_grid_parity(grid, cell) : 0];
  const PbdTargets *targets = &space->targets[from->side];
  const PbdTargetList near = pbd_targets_near(targets, cell);
  const PbdPrices prices = pbd_prices(ground);
  const gssize stride = ground->lattice.stride;
  guint wanted = hexagons ? pbd_judge_hexagons(&prices, pricing, from, index, offsets)
                          : pbd_judge_squares(&prices, pricing, from, index, stride, 0);
  if (!hexagons && ground->has_diagonals)
    wanted |= pbd_judge_squares(&prices, pricing, from, index, stride, PBD_STRAIGHTS);
  if (set->plain)
    pbd_fetch_next(&prices, pricing, from->search, ground->moves[sense], stride);
  for (wanted &= ground->moves[sense][index]; wanted != 0; wanted &= wanted - 1) {
    const guint d = __builtin_ctz(wanted);
    const PbdState to = from->state + offsets[d];
    const PbdCell step = ground->lattice.axial_steps[d],
                  next = {axial.x + step.x, axial.y + step.y};
    pbd_search_open(set, from, to,
                    from->g + pbd_price_step(&prices, pricing, index, offsets[d],
                                             hexagons ? 0 : d / PBD_STRAIGHTS),
                    near.count > 0 ? pbd_targets_scan(targets, near, hexagons, next)
                                   : set->estimate(space, to));
  }
}

PBD_INLINE void expand_uniform_squares(const PbdRuleSet *set, const PbdExpansion *from) {
  expand_any(set, from, FALSE, PBD_PRICING_UNIFORM);
}

PBD_INLINE void expand_squares(const PbdRuleSet *set, const PbdExpansion *from) {
  expand_any(set, from, FALSE, PBD_PRICING_FORWARD);
}

PBD_INLINE void expand_uniform_hexagons(const PbdRuleSet *set, const PbdExpansion *from) {
  expand_any(set, from, TRUE, PBD_PRICING_UNIFORM);
}

PBD_INLINE void expand_hexagons(const PbdRuleSet *set, const PbdExpansion *from) {
  expand_any(set, from, TRUE, PBD_PRICING_FORWARD);
}

PBD_INLINE void expand_general(const PbdRuleSet *set, const PbdExpansion *from) {
  const PbdSpace *space = from->rules;
  expand_any(set, from, !pbd_grid_is_square(space->lattice.grid),
             from->side == 0 && space->sense == PBD_STEPS_OUT ? PBD_PRICING_FORWARD
                                                              : PBD_PRICING_BACKWARD);
}

/* For a course's own order of neighbours, and for copies. */
PBD_INLINE void expand_in_order(const PbdRuleSet *set, const PbdExpansion *from) {
  const PbdSpace *space = from->rules;
  const PbdState layer = from->side * space->lattice.size;

  for (PbdStep step = pbd_ground_steps(space->ground, from->state - layer,
                                       from->side == 0 ? space->sense : PBD_STEPS_IN);
       pbd_step_next_in_order(&step);)
    pbd_search_offer(set, from, layer + step.index, from->g + step.cost);
}

static gint64 estimate_either(const void *rules, PbdState state) {
  const PbdSpace *space = rules;
  const int side = state >= space->lattice.size;
  return pbd_tactics_estimate_for(space, side, state - side * space->lattice.size);
}

PBD_DEFINE_SEARCH(search_uniform_squares, expand_uniform_squares, pbd_tactics_estimate,
                  pbd_tactics_is_goal, .plain = TRUE)
PBD_DEFINE_SEARCH(search_squares, expand_squares, pbd_tactics_estimate, pbd_tactics_is_goal,
                  .plain = TRUE)
PBD_DEFINE_SEARCH(search_uniform_hexagons, expand_uniform_hexagons, pbd_tactics_estimate,
                  pbd_tactics_is_goal, .plain = TRUE)
PBD_DEFINE_SEARCH(search_hexagons, expand_hexagons, pbd_tactics_estimate, pbd_tactics_is_goal,
                  .plain = TRUE)
PBD_DEFINE_SEARCH(search_general, expand_general, pbd_tactics_estimate, pbd_tactics_is_goal)
PBD_DEFINE_SEARCH(search_general_both, expand_general, estimate_either, .bidirectional = TRUE)
PBD_DEFINE_SEARCH(search_in_order, expand_in_order, pbd_tactics_estimate, pbd_tactics_is_goal)
PBD_DEFINE_SEARCH(search_both_in_order, expand_in_order, estimate_either, .bidirectional = TRUE)
PBD_DEFINE_SEARCH(search_copying, expand_in_order, pbd_tactics_estimate, pbd_tactics_is_goal,
                  .copies = TRUE)

static void search_by_cost(const PbdSpace *space, PbdSearch *search) {
  const PbdGround *ground = space->ground;
  const gboolean squares = pbd_grid_is_square(space->lattice.grid);
  const gboolean uniform = ground->cheapest == ground->costliest;
  const gboolean regular = squares && ground->priced[PBD_STEPS_OUT] == NULL &&
                           space->square_distance && !space->distance.euclidean;

  if (space->plan.copies)
    search_copying(space, search);
  else if (space->reordered)
    (space->plan.bidirectional ? search_both_in_order : search_in_order)(space, search);
  else if (space->plan.bidirectional)
    search_general_both(space, search);
  else if (regular && pbd_space_is_plain(space))
    pbd_search_squares(space, search);
  else if (space->sense == PBD_STEPS_IN || !pbd_space_is_plain(space))
    search_general(space, search);
  else if (!squares)
    (uniform ? search_uniform_hexagons : search_hexagons)(space, search);
  else
    (uniform ? search_uniform_squares : search_squares)(space, search);
}

int pbd_tactics_offers(const PbdSpace *space, PbdExpandedRecord from, PbdOffer *offers) {
  const guint32 index = from.state % space->lattice.size;
  const int count = pbd_ground_offers(space->ground, space->board, index,
                                      from.state == index ? space->sense : PBD_STEPS_IN, offers);

  for (int i = 0; i < count; i++) {
    offers[i].state += from.state - index;
    if (offers[i].g != PBD_NEVER)
      offers[i].g += from.g;
  }
  return count;
}

void pbd_tactics_describe(const PbdSpace *space, PbdState state, gint64 g, gint64 h,
                          PbdNode *node) {
  node->g = pbd_cost_value(g);
  node->h = pbd_cost_value(h);
  node->f = pbd_cost_value(h == PBD_NEVER ? h : pbd_space_g_in_f(space, g) + h);
}

void pbd_tactics_measure(const PbdSpace *space, const GArray *records, PbdOutcome *outcome) {
  outcome->cost = g_array_index(records, PbdRecord, records->len - 1).g;
}

const PbdSpaceClass pbd_cost_class = {search_by_cost, estimate_either, pbd_tactics_offers,
                                      pbd_tactics_describe, pbd_tactics_measure};
