/* libtcod's A*. Its own maps cut corners, so the rule is given as a callback. */
#include <libtcod/path.h>

#include "contender.h"

/* libtcod asks only about cells on the map, and multiplies a diagonal's cost itself. */
static float step_cost(int from_x, int from_y, int to_x, int to_y, void *data) {
  const BenchGrid *grid = data;
  const guint8 *from_row = grid->open + from_y * grid->width;
  const guint8 *to_row = grid->open + to_y * grid->width;
  return to_row[to_x] && to_row[from_x] && from_row[to_x] ? 1 : 0;
}

static gpointer prepare(const BenchGrid *grid) {
  return TCOD_path_new_using_function(grid->width, grid->height, step_cost, (gpointer)grid,
                                      (float)G_SQRT2);
}

static double solve(gpointer path, PbdCell start, PbdCell goal) {
  PbdCell at = start, next;
  double length = 0;

  TCOD_path_compute(path, start.x, start.y, goal.x, goal.y);
  for (int i = 0; i < TCOD_path_size(path); i++, at = next) {
    TCOD_path_get(path, i, &next.x, &next.y);
    length += next.x != at.x && next.y != at.y ? G_SQRT2 : 1;
  }
  return length;
}

static void free_path(gpointer path) {
  TCOD_path_delete(path);
}

const BenchContender bench_tcod = {"libtcod", prepare, solve, free_path};
