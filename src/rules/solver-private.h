/* The inside of a solver, for the parts of this layer that go on to read its search. */
#pragma once

#include "rules/regions.h"
#include "rules/space.h"

struct PbdSolver {
  const PbdBoard *board;
  PbdMode mode;
  PbdSearchSettings settings;
  gboolean recording;
  const PbdSpace *earlier_space; /* with its trace: a search that the next one may reuse, or NULL */
  const PbdTrace *earlier_trace;
  PbdGround *ground;
  const PbdPiece *mover; /* whom the ground was made for */
  gboolean keeps_regions;
  PbdRegions *regions; /* of the ground, or NULL */
  PbdSpace space;
  PbdSearch search;
};

/* Makes the solver's space. `result` is PBD_RESULT_FOUND when there is something to search, and
 * otherwise says why there is not. */
gboolean pbd_solver_prepare(PbdSolver *solver, PbdCell start, PbdCell goal, PbdResult *result,
                            GCancellable *cancellable, GError **error);
