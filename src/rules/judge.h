/* Most neighbours are no better than before. Judging all of them without a branch, and then
 * visiting the few that are, is what makes a search by cost fast. */
#pragma once

#include "rules/tactics.h"

/* What a step at the terrain's cost is priced by. */
typedef enum {
  PBD_PRICING_UNIFORM, /* every cell costs the same */
  PBD_PRICING_FORWARD,
  PBD_PRICING_BACKWARD, /* the route runs against the step, and so enters the cell that is left */
} PbdPricing;

/* What the steps on a ground cost: straight ones, and then diagonal ones. */
typedef struct {
  PbdCost least[2];
  const PbdCost (*by_terrain)[2];
  const PbdTerrainId *terrain;
} PbdPrices;

PBD_INLINE PbdPrices pbd_prices(const PbdGround *ground) {
  return (PbdPrices){
      {ground->least_costs[0], ground->least_costs[1]}, ground->costs, ground->terrain};
}

/* `offset` leads from the cell `index` to its neighbour. */
PBD_INLINE PbdCost pbd_price_step(const PbdPrices *prices, PbdPricing pricing, guint32 index,
                                  gssize offset, gsize diagonal) {
  if (pricing == PBD_PRICING_UNIFORM)
    return prices->least[diagonal];
  return prices->by_terrain[prices->terrain[index + (pricing == PBD_PRICING_FORWARD ? offset : 0)]]
                           [diagonal];
}

/* A bit for each of four directions, from `first` on, in which a step would be an improvement. */
PBD_INLINE guint pbd_judge_squares(const PbdPrices *prices, PbdPricing pricing,
                                   const PbdExpansion *from, guint32 index, gssize stride,
                                   int first) {
  const PbdScore *scores = from->search->store.scores + from->state;
  const PbdScore *rows[] = {scores - stride, scores, scores + stride};
  guint wanted = 0;

#pragma GCC unroll 4
  for (int d = first + PBD_STRAIGHTS - 1; d >= first; d--) {
    const PbdCell step = pbd_square_steps[d];
    wanted = pbd_score_judge(
        wanted, pbd_store_score(&from->search->store, from->g),
        pbd_price_step(prices, pricing, index, step.y * stride + step.x, d / PBD_STRAIGHTS),
        &rows[step.y + 1][step.x]);
  }
  return wanted << first;
}

/* The same for all six directions. */
PBD_INLINE guint pbd_judge_hexagons(const PbdPrices *prices, PbdPricing pricing,
                                    const PbdExpansion *from, guint32 index, const int *offsets) {
  const PbdScore *scores = from->search->store.scores + from->state;
  guint wanted = 0;

#pragma GCC unroll 6
  for (int d = PBD_HEXAGON_SIDES - 1; d >= 0; d--)
    wanted =
        pbd_score_judge(wanted, pbd_store_score(&from->search->store, from->g),
                        pbd_price_step(prices, pricing, index, offsets[d], 0), &scores[offsets[d]]);
  return wanted;
}

/* One expansion is seldom near the last, so the cells of a later one are fetched meanwhile. Among
 * weights they lie further apart, and take longer to come. */
PBD_INLINE void pbd_fetch_next(const PbdPrices *prices, PbdPricing pricing, const PbdSearch *search,
                               const guint8 *moves, gssize stride) {
  const PbdOpenList *list = &search->lists[0];
  const gssize ahead = pricing == PBD_PRICING_UNIFORM ? 0 : MIN(list->top - list->front, 4);
  const gssize index = list->top[-ahead].state;

  __builtin_prefetch(moves + index);
#pragma GCC unroll 3
  for (int row = -1; row <= 1; row++) {
    __builtin_prefetch(search->store.scores + index + row * stride);
    if (pricing != PBD_PRICING_UNIFORM)
      __builtin_prefetch(prices->terrain + index + row * stride);
  }
}
