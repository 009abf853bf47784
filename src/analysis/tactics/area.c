#include "analysis/tactics/area.h"

#include <string.h>

PbdArea *pbd_area_new(PbdRect bounds) {
  PbdArea *area = g_malloc0(sizeof(PbdArea) + (gsize)bounds.width * bounds.height);
  area->bounds = bounds;
  return area;
}

PbdArea *pbd_area_new_for_board(const PbdBoard *board) {
  return pbd_area_new((PbdRect){0, 0, board->width, board->height});
}

void pbd_area_free(PbdArea *area) {
  g_free(area);
}

gboolean pbd_area_add(PbdArea *area, PbdCell cell) {
  g_return_val_if_fail(pbd_rect_contains(area->bounds, cell), FALSE);

  guint8 *held = &area->held[pbd_area_index(area, cell)];
  if (*held)
    return FALSE;
  *held = TRUE;
  area->size++;
  return TRUE;
}

gboolean pbd_area_next(const PbdArea *area, PbdCell *cell) {
  const PbdRect bounds = area->bounds;
  const gsize from = pbd_cell_is_set(*cell) ? pbd_area_index(area, *cell) + 1 : 0;
  const guint8 *next = memchr(area->held + from, TRUE, (gsize)bounds.width * bounds.height - from);
  if (next == NULL)
    return FALSE;

  const int index = (int)(next - area->held);
  *cell = (PbdCell){bounds.x + index % bounds.width, bounds.y + index / bounds.width};
  return TRUE;
}

/* Running totals of an area down its diagonals, which lean one cell right or left in each row. */
typedef struct {
  const PbdArea *area;
  int lean;
  guint16 *totals;
} Diagonals;

static int total_at(const Diagonals *diagonals, int x, int y) {
  const PbdCell cell = {x, y};
  if (!pbd_rect_contains(diagonals->area->bounds, cell))
    return 0;
  return diagonals->totals[pbd_area_index(diagonals->area, cell)];
}

static Diagonals diagonals_new(const PbdArea *area, int lean) {
  const PbdRect bounds = area->bounds;
  const Diagonals diagonals = {area, lean, g_new0(guint16, (gsize)bounds.width * bounds.height)};
  gsize index = 0;
  for (int y = bounds.y; y < bounds.y + bounds.height; y++)
    for (int x = bounds.x; x < bounds.x + bounds.width; x++, index++)
      diagonals.totals[index] = area->held[index] + total_at(&diagonals, x - lean, y - 1);
  return diagonals;
}

/* How many of the `length` cells down a diagonal from x,y the area holds. */
static int count_along(const Diagonals *diagonals, int x, int y, int length) {
  const PbdRect bounds = diagonals->area->bounds;
  const int lean = diagonals->lean;
  const int to_columns = lean > 0 ? bounds.x - x : x - (bounds.x + bounds.width - 1);
  const int first = MAX(0, MAX(to_columns, bounds.y - y));
  const int end = MIN(length, MIN(to_columns + bounds.width, bounds.y + bounds.height - y));
  if (first >= end)
    return 0;
  return total_at(diagonals, x + lean * (end - 1), y + end - 1) -
         total_at(diagonals, x + lean * (first - 1), y + first - 1);
}

/* The cells that a diamond gains, less those that it loses, as its centre moves right onto x,y. */
static int slide(const Diagonals *right, const Diagonals *left, int x, int y, int radius) {
  if (radius < 0)
    return 0;
  return count_along(right, x, y - radius, radius + 1) +
         count_along(left, x + radius - 1, y + 1, radius) -
         count_along(left, x - 1, y - radius, radius + 1) -
         count_along(right, x - radius, y + 1, radius);
}

/* Slides the ring between two diamonds along each row and keeps count of the cells under it, so
 * that a catapult costs no more for each cell than a swordsman. */
PbdArea *pbd_area_spread(const PbdArea *area, const PbdBoard *board, int min, int max) {
  const PbdRect source = area->bounds;
  max = MIN(max, board->width + board->height);
  const int x0 = MAX(0, source.x - max), x1 = MIN(board->width, source.x + source.width + max);
  const int y0 = MAX(0, source.y - max), y1 = MIN(board->height, source.y + source.height + max);
  PbdArea *spread = pbd_area_new((PbdRect){x0, y0, x1 - x0, y1 - y0});
  if (min > max)
    return spread;

  const Diagonals right = diagonals_new(area, 1), left = diagonals_new(area, -1);
  for (int y = y0; y < y1; y++) {
    int under_ring = 0;
    for (int x = source.x - max; x < x1; x++) {
      under_ring += slide(&right, &left, x, y, max) - slide(&right, &left, x, y, min - 1);
      if (x >= x0 && under_ring > 0)
        pbd_area_add(spread, (PbdCell){x, y});
    }
  }
  g_free(right.totals);
  g_free(left.totals);
  return spread;
}
