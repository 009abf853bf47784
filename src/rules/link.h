/* What the link rule sets (link.c) share with their estimates and values (link-estimate.c).
 * A state's layer is the direction in which its cell was entered. */
#pragma once

#include "rules/space.h"

/* Sets the costs of a turn and of a step, and the distance. Says whether the heuristic never
 * overestimates. */
gboolean pbd_link_choose_costs(PbdSpace *space);

gint64 pbd_link_estimate(const void *rules, PbdState state);
void pbd_link_describe(const PbdSpace *space, PbdState state, gint64 g, gint64 h, PbdNode *node);

/* The direction in which the state's cell was entered, or -1 for the start. */
static inline int pbd_link_direction(const PbdSpace *space, PbdState base) {
  return base == space->start_index ? -1 : (int)(base / space->lattice.size);
}

static inline int pbd_link_turns(const PbdSpace *space, gint64 g) {
  return (int)(g / space->link.turn_cost);
}

static inline int pbd_opposite(int direction) {
  return (direction + 2) % PBD_STRAIGHTS;
}
