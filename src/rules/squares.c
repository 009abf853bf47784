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
  gint64 slopes[8][PBD_MAX_DIRECTIONS];
} Squares;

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
  for (int octant = 0; octant < 8; octant++) {
    const gint64 by_x = (octant & 4 ? -1 : 1) * (octant & 1 ? aside : along);
    const gint64 by_y = (octant & 2 ? -1 : 1) * (octant & 1 ? along : aside);
    for (int d = 0; d < PBD_MAX_DIRECTIONS; d++)
      squares->slopes[octant][d] = pbd_square_steps[d].x * by_x + pbd_square_steps[d].y * by_y;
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

  const int row = (int)(index * squares->reciprocal >> 40);
  const int dx = (int)index - row * (int)squares->stride - squares->goal.x,
            dy = row - squares->goal.y;
  const guint across = abs(dx), down = abs(dy);
  const gint64 *slopes =
      squares->slopes[((guint)dx >> 31) * 4 + ((guint)dy >> 31) * 2 + (across < down)];
  gint64 exact[PBD_MAX_DIRECTIONS];

  if (G_UNLIKELY(dx * dy == 0 || across - down + 1 < 3)) { /* a step may leave the octant */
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
