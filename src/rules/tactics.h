/* What the tactics rule sets share: by cost (tactics.c), by rounds (rounds.c), by jumps (jumps.c),
 * by lines of sight (any-angle.c) and by deepening (deepening.c). */
#pragma once

#include "rules/space.h"
#include "search/loop.h"

extern const PbdSpaceClass pbd_cost_class;
extern const PbdSpaceClass pbd_rounds_class;
extern const PbdSpaceClass pbd_jumps_class;
extern const PbdSpaceClass pbd_any_angle_class;
extern const PbdSpaceClass pbd_deepening_class;

/* Each copy of the loop gets the registers to itself. */
#define PBD_DEFINE_SEARCH(name, ...)                                       \
  G_NO_INLINE static void name(const PbdSpace *space, PbdSearch *search) { \
    static const PbdRuleSet set = {__VA_ARGS__};                           \
    pbd_search_loop(&set, space, search);                                  \
  }

/* Whether a plain rule set can search it. */
static inline gboolean pbd_space_is_plain(const PbdSpace *space) {
  return pbd_plan_is_plain(&space->plan) && space->remaining[0] == NULL && !space->reordered;
}

/* A jump may bend on this many cells of a diagonal, each of which gives up to two offers. */
#define PBD_MOST_PASSED 20
#define PBD_MAX_JUMP_OFFERS (PBD_STRAIGHTS * (2 * PBD_MOST_PASSED + 2))

/* See squares.c for the spaces that it suits. */
void pbd_search_squares(const PbdSpace *space, PbdSearch *search);

int pbd_tactics_offers(const PbdSpace *space, PbdExpandedRecord from, PbdOffer *offers);
void pbd_tactics_describe(const PbdSpace *space, PbdState state, gint64 g, gint64 h, PbdNode *node);
void pbd_tactics_measure(const PbdSpace *space, const GArray *records, PbdOutcome *outcome);

/* Makes h ready, unless it is the perfect heuristic, and says whether it never overestimates. */
gboolean pbd_tactics_choose_distance(PbdSpace *space);

/* h with its weight, where it is not a plain distance on squares. */
PbdCost pbd_tactics_remaining(const PbdSpace *space, int side, guint32 index);

/* By rounds, g counts the points used up, lost ones too. So it orders arrivals by round and then
 * by points left, and a distance that never overestimates a cost does not overestimate it. */
static inline int pbd_rounds_round(PbdCost move, PbdCost g) {
  return g == 0 || move == 0 ? 1 : (int)((g - 1) / move) + 1;
}

static inline PbdCost pbd_rounds_left(PbdCost move, PbdCost g) {
  return pbd_rounds_round(move, g) * move - g;
}

PBD_INLINE PbdCost pbd_tactics_estimate_for(const PbdSpace *space, int side, guint32 index) {
  if (G_UNLIKELY(!space->square_distance))
    return pbd_tactics_remaining(space, side, index);
  return pbd_distance_between(&space->distance, pbd_lattice_cell(&space->lattice, index),
                              side == 0 ? space->goal : space->start);
}

PBD_INLINE gint64 pbd_tactics_estimate(const void *space, PbdState state) {
  return pbd_tactics_estimate_for(space, 0, state);
}

PBD_INLINE gboolean pbd_tactics_is_goal(const void *rules, PbdState state, gint64 g) {
  const PbdSpace *space = rules;
  if (G_LIKELY(space->only_goal != 0))
    return G_UNLIKELY(state == space->only_goal);
  return (space->ground->flags[state] & space->goal_flag) != 0;
}
