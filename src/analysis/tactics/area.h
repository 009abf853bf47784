/* A set of cells inside a rectangle, and the cells that lie at some distance from it. */
#pragma once

#include "board/board.h"

typedef struct {
  PbdRect bounds;
  int size; /* how many cells it holds */
  guint8 held[];
} PbdArea;

/* An empty set with room for the cells of `bounds`. */
PbdArea *pbd_area_new(PbdRect bounds);
PbdArea *pbd_area_new_for_board(const PbdBoard *board);
void pbd_area_free(PbdArea *area);

static inline gsize pbd_area_index(const PbdArea *area, PbdCell cell) {
  return (gsize)(cell.y - area->bounds.y) * area->bounds.width + (cell.x - area->bounds.x);
}

static inline gboolean pbd_area_holds(const PbdArea *area, PbdCell cell) {
  return pbd_rect_contains(area->bounds, cell) && area->held[pbd_area_index(area, cell)];
}

/* Returns whether the cell is new to the set. */
gboolean pbd_area_add(PbdArea *area, PbdCell cell);

/* Visits the set in reading order:
 * for (PbdCell cell = PBD_NO_CELL; pbd_area_next(area, &cell);) */
gboolean pbd_area_next(const PbdArea *area, PbdCell *cell);

/* The board's cells whose Manhattan distance from some cell of `area` is from `min` to `max`. */
PbdArea *pbd_area_spread(const PbdArea *area, const PbdBoard *board, int min, int max);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PbdArea, pbd_area_free)
