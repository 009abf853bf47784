/* A path finder under test. All move in eight directions and cut no corner. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#include "board/cell.h"

/* A map without Pathboard's types. */
typedef struct {
  int width, height;
  const guint8 *open; /* at y * width + x */
} BenchGrid;

static inline gboolean bench_grid_is_open(const BenchGrid *grid, int x, int y) {
  return x >= 0 && x < grid->width && y >= 0 && y < grid->height && grid->open[y * grid->width + x];
}

typedef struct {
  const char *name;
  /* Not timed. The grid outlives what this returns. */
  gpointer (*prepare)(const BenchGrid *grid);
  /* Finds a path, lists its cells and returns its length. */
  double (*solve)(gpointer prepared, PbdCell start, PbdCell goal);
  GDestroyNotify free;
} BenchContender;

extern const BenchContender bench_astar, bench_jps, bench_boost, bench_tcod;

G_END_DECLS
