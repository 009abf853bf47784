/* The h that a board's search gives any state, whether or not the search gets there. */
#pragma once

#include "rules/ground.h"
#include "rules/run.h"

typedef struct PbdEstimator PbdEstimator;

/* Fails as pbd_solve() does, and in link mode without two tiles of one face. For the true remaining
 * cost, pass a copy of the board with A*, the perfect heuristic and a weight of 1: the ranks of the
 * two compare, except under turns-distance. */
PbdEstimator *pbd_estimator_new(const PbdBoard *board, GCancellable *cancellable, GError **error);
void pbd_estimator_free(PbdEstimator *estimator);

/* h towards the goal, with its weight. `cell` is on the board or its ring. `heading` is
 * PBD_HEADING_NONE in tactics mode and for a link's start. Where the perfect heuristic knows of no
 * route, the rank is PBD_COST_NEVER and the number is infinite. */
PbdValue pbd_estimator_at(const PbdEstimator *estimator, PbdCell cell, PbdHeading heading);

typedef struct {
  PbdCell to;
  PbdHeading heading;
  PbdValue cost; /* its rank adds to those of the estimates */
} PbdSuccessor;

/* Writes the legal single steps out of a state and returns how many there are. Rounds, jumps and
 * the turns that a link has already used play no part. */
int pbd_estimator_successors(const PbdEstimator *estimator, PbdCell cell, PbdHeading heading,
                             PbdSuccessor successors[PBD_MAX_STEPS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PbdEstimator, pbd_estimator_free)
