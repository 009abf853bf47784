/* A board as a state space for the search loop: what its states mean, and which rule set moves
 * between them. A base state is a cell of the lattice plus `layer` times the lattice's size. */
#pragma once

#include "rules/distance.h"
#include "rules/ground.h"
#include "search/trace.h"

typedef struct PbdSpace PbdSpace;

/* A record that is being expanded. Both states are base states. */
typedef struct {
  PbdState state;
  PbdState parent; /* PBD_NO_STATE for the start */
  gint64 g;
} PbdExpandedRecord;

typedef struct {
  void (*search)(const PbdSpace *space, PbdSearch *search);
  PbdEstimateFunc estimate; /* takes the space */
  /* Lists again what expanding a record offered, and what the rules kept it from offering: at most
   * the plan's `max_offers`. */
  int (*offers)(const PbdSpace *space, PbdExpandedRecord from, PbdOffer *offers);
  /* Fills in a node's values, and its round, from the base state, g and h. */
  void (*describe)(const PbdSpace *space, PbdState state, gint64 g, gint64 h, PbdNode *node);
  /* Fills in an outcome that has its path. `records` holds the PbdRecord along it, with base
   * states. */
  void (*measure)(const PbdSpace *space, const GArray *records, PbdOutcome *outcome);
  gboolean jumps; /* a record may lie several steps from its parent: see pbd_jump_bend() */
} PbdSpaceClass;

/* What only a link space has. A cost holds turns above `turn_shift` bits of steps. */
typedef struct {
  guint8 *cells; /* a PbdRejection for each */
  PbdNeighbourOrder order;
  int max_turns;
  gint64 turn_cost, step_cost;
  int turn_shift;
  gint64 turn_estimates[4]; /* for 0 to 3 turns, with the weight */
} PbdLinkRules;

struct PbdSpace {
  const PbdSpaceClass *class;
  const PbdBoard *board;
  PbdSearchSettings settings; /* as they take effect: Dijkstra's heuristic is zero, say */
  PbdLattice lattice;
  PbdPlan plan;
  gboolean optimal;
  PbdCell start, goal;
  guint32 start_index, goal_index; /* a flood's goal is index 0, which is never reached */
  PbdDistance distance;
  gboolean square_distance; /* tactics: h is that distance, on squares, to the one goal */
  PbdTargets targets[2];    /* what it is measured to otherwise, by side */
  PbdScore *remaining[2];   /* the perfect heuristic: floods from the goal and from the start */
  const PbdGround *ground;  /* NULL in link mode */
  PbdStepSense sense;       /* the steps that its search, or the first half of it, takes */
  guint8 goal_flag;         /* the ground's flag that ends a search, or 0 in a flood */
  PbdState only_goal;       /* the one cell with that flag, or 0; it spares a look at the ground */
  PbdCost move;             /* by rounds: the points of a round */
  gboolean prunes;          /* by jumps: it tries only the directions that a best route can take */
  gboolean reordered; /* tactics: it keeps to the ground's order of neighbours, which is not the
                         grid's */
  PbdLinkRules link;
  /* What a search writes beside its log; NULL for the other rule sets. */
  GArray *passes;  /* PbdPass, of a deepening search */
  GArray *anchors; /* guint32 by record: its parent in Theta* */
  /* For a search that reuses an earlier one: see pbd_search_reuse(). Otherwise NULL. */
  const PbdTrace *earlier;
  GArray *changed;
};

/* The part of a space that all rule sets share. `goal` may be PBD_NO_CELL. */
void pbd_space_init(PbdSpace *space, const PbdBoard *board, const PbdSearchSettings *settings,
                    PbdLattice lattice, PbdCell start, PbdCell goal);
void pbd_space_clear(PbdSpace *space);

/* Each completes a space for its rule set. They fail when cancelled, or say what is amiss. */
gboolean pbd_tactics_prepare(PbdSpace *space, PbdGround *ground, GCancellable *cancellable,
                             GError **error);
gboolean pbd_link_prepare(PbdSpace *space, GCancellable *cancellable, GError **error);

/* PbdState: the cells on which the two differ. NULL unless little else does, so that its search can
 * reuse that of `earlier`. */
GArray *pbd_space_changes(const PbdSpace *space, const PbdSpace *earlier);

/* Runs the search. Fails when it is cancelled or grows past the limit. */
gboolean pbd_space_search(const PbdSpace *space, PbdSearch *search, gboolean recording,
                          GCancellable *cancellable, GError **error);

/* Searches without a goal and returns each state's score, or NULL with an error. */
PbdScore *pbd_space_flood(const PbdSpace *space, GCancellable *cancellable, GError **error);

/* A base state with its cell, heading and half, and with values unless `g` is PBD_NEVER. */
PbdNode pbd_space_node(const PbdSpace *space, PbdState base, gint64 g);

/* PbdCell: every cell from the start to the end of a record. */
GArray *pbd_space_route(const PbdSpace *space, const PbdSearch *search, guint32 record, guint most);

/* An outcome without a path, and one with the path that ends in `record`. */
PbdOutcome *pbd_outcome_new(PbdResult result);
PbdOutcome *pbd_space_outcome(const PbdSpace *space, const PbdSearch *search, guint32 record);

PBD_INLINE PbdExpandedRecord pbd_expanded_record(const PbdSearch *search, guint32 id) {
  const PbdRecord *records = search->store.records, record = records[id];
  return (PbdExpandedRecord){
      pbd_variants_base(&search->variants, record.state),
      record.parent == PBD_NO_RECORD
          ? PBD_NO_STATE
          : pbd_variants_base(&search->variants, records[record.parent].state),
      record.g};
}

/* The record that a route comes from. It is the one that opened `id`, except in Theta*. */
static inline guint32 pbd_space_parent(const PbdSpace *space, const PbdSearch *search, guint32 id) {
  return space->anchors != NULL && id < space->anchors->len
             ? g_array_index(space->anchors, guint32, id)
             : search->store.records[id].parent;
}

/* As pbd_expanded_record(), with that parent. */
static inline PbdExpandedRecord pbd_space_expanded(const PbdSpace *space, const PbdSearch *search,
                                                   guint32 id) {
  PbdExpandedRecord record = pbd_expanded_record(search, id);
  if (space->anchors != NULL && record.parent != PBD_NO_STATE)
    record.parent = search->store.records[pbd_space_parent(space, search, id)].state;
  return record;
}

static inline int pbd_space_layers(const PbdSpace *space) {
  return (int)(space->plan.n_states / space->lattice.size);
}

static inline PbdCell pbd_space_cell(const PbdSpace *space, PbdState base) {
  return pbd_lattice_cell(&space->lattice, base % space->lattice.size);
}

/* The part of g that counts in f. */
static inline gint64 pbd_space_g_in_f(const PbdSpace *space, gint64 g) {
  return space->plan.order == PBD_ORDER_H ? 0 : g;
}

/* Sets the error for a g or h past PBD_MAX_G, and returns FALSE. */
gboolean pbd_refuse_costs(GError **error);
