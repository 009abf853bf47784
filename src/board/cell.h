/* Positions on a board, counted from 0 at the top left. The link ring lies at -1 and at the
 * width or height. */
#pragma once

#include <glib.h>

typedef struct {
  int x, y;
} PbdCell;

typedef struct {
  int x, y, width, height;
} PbdRect;

/* Stands for an unset start, goal, parent or pointer position. */
#define PBD_NO_CELL ((PbdCell){G_MININT, G_MININT})

static inline gboolean pbd_cell_is_set(PbdCell cell) {
  return cell.x != G_MININT;
}

static inline gboolean pbd_cell_equal(PbdCell a, PbdCell b) {
  return a.x == b.x && a.y == b.y;
}

/* Reading order: by row, then by column. */
static inline int pbd_cell_compare(PbdCell a, PbdCell b) {
  return a.y != b.y ? (a.y > b.y) - (a.y < b.y) : (a.x > b.x) - (a.x < b.x);
}

static inline gboolean pbd_rect_contains(PbdRect rect, PbdCell cell) {
  return cell.x >= rect.x && cell.x < rect.x + rect.width && cell.y >= rect.y &&
         cell.y < rect.y + rect.height;
}
