/* Pathboard as a contender, through the calls that `pathboard-cli scen` makes. */
#include "contender.h"
#include "rules/solver.h"

static gpointer prepare(const BenchGrid *grid, PbdAlgorithm algorithm) {
  g_autoptr(PbdBoard) board = pbd_board_new(grid->width, grid->height);

  board->setup.rules.diagonals = PBD_DIAGONALS_STRICT;
  board->setup.search.algorithm = algorithm;
  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      if (!bench_grid_is_open(grid, x, y))
        pbd_board_set(board, (PbdCell){x, y}, PBD_TERRAIN_WALL);
  return pbd_solver_new(board);
}

static gpointer prepare_astar(const BenchGrid *grid) {
  return prepare(grid, PBD_ALGORITHM_ASTAR);
}

static gpointer prepare_jps(const BenchGrid *grid) {
  return prepare(grid, PBD_ALGORITHM_JPS);
}

static double solve(gpointer solver, PbdCell start, PbdCell goal) {
  g_autoptr(PbdOutcome) outcome = pbd_solver_solve(solver, start, goal, NULL, NULL);
  return pbd_cost_to_number(outcome->cost);
}

const BenchContender bench_astar = {"A*", prepare_astar, solve, (GDestroyNotify)pbd_solver_free};
const BenchContender bench_jps = {"jps", prepare_jps, solve, (GDestroyNotify)pbd_solver_free};
