/* The commonest searches by cost: plain ones on squares, where h is a distance in steps to one cell
 * and no step has a cost of its own. */
#include "rules/judge.h"

/* What an expansion reads, at hand. */
typedef struct {
  const PbdSpace *space;
  PbdPrices prices;
  const guint8 *moves;
  gssize stride;
  guint64 reciprocal;
  gboolean has_diagonals;
  PbdCell goal; /* as a column and a row of the lattice */
  int offsets[PBD_MAX_DIRECTIONS];
  /* h is linear in each octant around the goal. This is what each step adds to it there. */
  gint64 slopes[16][PBD_MAX_DIRECTIONS];
} Squares;

/* The sides of the axes and of the diagonals that a cell lies on. Half of the numbers never occur.
 */
PBD_INLINE guint octant_of(int dx, int dy) {
  return (((guint)dx >> 31) * 2 + ((guint)dy >> 31)) * 4 +
         (((guint)(dx + dy) >> 31) * 2 + ((guint)(dx - dy) >> 31));
}

PBD_INLINE gboolean may_leave_octant(int dx, int dy) {
  return dx == 0 || dy == 0 || abs(dx + dy) <= 1 || abs(dx - dy) <= 1;
}

PBD_INLINE void init_squares(Squares *squares, const PbdSpace *space) {
  const PbdLattice *lattice = &space->lattice;
  const gint64 along = space->distance.straight, aside = space->distance.diagonal - along;

  squares->space = space;
  squares->prices = pbd_prices(space->ground);
  squares->moves = space->ground->moves[space->sense];
  squares->stride = lattice->stride;
  squares->reciprocal = lattice->reciprocal;
  squares->has_diagonals = space->ground->has_diagonals;
  squares->goal =
      (PbdCell){space->goal.x - lattice->area.x + 1, space->goal.y - lattice->area.y + 1};
  memcpy(squares->offsets, lattice->offsets[0], sizeof squares->offsets);
  for (int i = 0; i < 8; i++) {
    const int x = i & 4 ? -1 : 1, y = i & 2 ? -1 : 1;
    const gboolean steep = i & 1;
    gint64 *slopes = squares->slopes[octant_of(x * (steep ? 1 : 2), y * (steep ? 2 : 1))];
    for (int d = 0; d < PBD_MAX_DIRECTIONS; d++)
      slopes[d] = pbd_square_steps[d].x * x * (steep ? aside : along) +
                  pbd_square_steps[d].y * y * (steep ? along : aside);
  }
}

PBD_INLINE void expand(const PbdRuleSet *set, const PbdExpansion *from, PbdPricing pricing) {
  const Squares *squares = from->rules;
  const PbdPrices *prices = &squares->prices;
  const PbdState index = from->state;
  guint wanted = pbd_judge_squares(prices, pricing, from, index, squares->stride, 0);

  if (G_LIKELY(squares->has_diagonals))
    wanted |= pbd_judge_squares(prices, pricing, from, index, squares->stride, PBD_STRAIGHTS);
  wanted &= squares->moves[index];
  pbd_fetch_next(prices, pricing, from->search, squares->moves, squares->stride);

  const int row = pbd_lattice_row(squares->reciprocal, index);
  const int dx = (int)index - row * (int)squares->stride - squares->goal.x,
            dy = row - squares->goal.y;
  const gint64 *slopes = squares->slopes[octant_of(dx, dy)];
  gint64 exact[PBD_MAX_DIRECTIONS];

  if (G_UNLIKELY(may_leave_octant(dx, dy))) {
    for (guint left = wanted; left != 0; left &= left - 1) {
      const int d = __builtin_ctz(left);
      exact[d] = pbd_distance_in_steps(&squares->space->distance, dx + pbd_square_steps[d].x,
                                       dy + pbd_square_steps[d].y) -
                 from->h;
    }
    slopes = exact;
  }
  for (; wanted != 0; wanted &= wanted - 1) {
    const gsize d = (guint)__builtin_ctz(wanted);
    const int offset = squares->offsets[d];
    pbd_search_open(set, from, index + offset,
                    from->g + pbd_price_step(prices, pricing, index, offset, d / PBD_STRAIGHTS),
                    from->h + slopes[d]);
  }
}

PBD_INLINE void expand_uniform(const PbdRuleSet *set, const PbdExpansion *from) {
  expand(set, from, PBD_PRICING_UNIFORM);
}

PBD_INLINE void expand_forward(const PbdRuleSet *set, const PbdExpansion *from) {
  expand(set, from, PBD_PRICING_FORWARD);
}

PBD_INLINE void expand_backward(const PbdRuleSet *set, const PbdExpansion *from) {
  expand(set, from, PBD_PRICING_BACKWARD);
}

PBD_INLINE gint64 estimate(const void *rules, PbdState state) {
  return pbd_tactics_estimate(((const Squares *)rules)->space, state);
}

PBD_INLINE gboolean is_goal(const void *rules, PbdState state, gint64 g) {
  return pbd_tactics_is_goal(((const Squares *)rules)->space, state, g);
}

#define DEFINE_SEARCH(name, expand)                                           \
  G_NO_INLINE static void name(const PbdSpace *space, PbdSearch *search) {    \
    static const PbdRuleSet set = {expand, estimate, is_goal, .plain = TRUE}; \
    Squares squares;                                                          \
    init_squares(&squares, space);                                            \
    pbd_search_loop(&set, &squares, search);                                  \
  }

DEFINE_SEARCH(search_uniform, expand_uniform)
DEFINE_SEARCH(search_forward, expand_forward)
DEFINE_SEARCH(search_backward, expand_backward)

void pbd_search_squares(const PbdSpace *space, PbdSearch *search) {
  if (space->ground->cheapest == space->ground->costliest)
    search_uniform(space, search);
  else
    (space->sense == PBD_STEPS_OUT ? search_forward : search_backward)(space, search);
}
