#include "render/view.h"

#include <math.h>

#define MARGIN 12.0
#define AXIS_ROOM 26.0
#define LARGEST_FITTED_CELL 128.0

PbdRect pbd_view_extent(const PbdBoard *board) {
  const int ring = board->setup.mode == PBD_MODE_LINK && board->setup.rules.border;
  return (PbdRect){-ring, -ring, board->width + 2 * ring, board->height + 2 * ring};
}

static double room_for_row_numbers(const PbdBoard *board) {
  return AXIS_ROOM + (board->height > 1000 ? 16 : board->height > 100 ? 8 : 0);
}

PbdView pbd_view_fit(const PbdBoard *board, double width, double height) {
  const PbdRect extent = pbd_view_extent(board);
  const double left = room_for_row_numbers(board);
  const double across = MAX(width - left - MARGIN, 1), down = MAX(height - AXIS_ROOM - MARGIN, 1);
  double cell = fmin(fmin(across / extent.width, down / extent.height), LARGEST_FITTED_CELL);

  /* Whole pixels make every cell the same size, where that wastes little room. */
  if (cell >= 12)
    cell = floor(cell);
  return (PbdView){width,
                   height,
                   {round(left + (across - cell * extent.width) / 2) - extent.x * cell,
                    round(AXIS_ROOM + (down - cell * extent.height) / 2) - extent.y * cell},
                   cell};
}

PbdView pbd_view_around(const PbdBoard *board, double cell) {
  const PbdRect extent = pbd_view_extent(board);
  const double left = room_for_row_numbers(board);
  return (PbdView){ceil(left + cell * extent.width + MARGIN),
                   ceil(AXIS_ROOM + cell * extent.height + MARGIN),
                   {left - extent.x * cell, AXIS_ROOM - extent.y * cell},
                   cell};
}

static int index_at(double offset, double cell) {
  const double index = floor(offset / cell);
  return (int)CLAMP(index, -1e8, 1e8);
}

PbdCell pbd_view_cell_at(const PbdView *view, PbdPoint point) {
  return (PbdCell){index_at(point.x - view->origin.x, view->cell),
                   index_at(point.y - view->origin.y, view->cell)};
}

PbdPoint pbd_view_corner(const PbdView *view, PbdCell cell) {
  return (PbdPoint){view->origin.x + cell.x * view->cell, view->origin.y + cell.y * view->cell};
}

PbdPoint pbd_view_centre(const PbdView *view, PbdCell cell) {
  const PbdPoint corner = pbd_view_corner(view, cell);
  return (PbdPoint){corner.x + view->cell / 2, corner.y + view->cell / 2};
}

static PbdRect on_surface(const PbdView *view, PbdRect cells) {
  const PbdCell first = pbd_view_cell_at(view, (PbdPoint){0, 0});
  const PbdCell last = pbd_view_cell_at(view, (PbdPoint){view->width, view->height});
  const int x = MAX(first.x, cells.x), y = MAX(first.y, cells.y);
  const int width = MIN(last.x + 1, cells.x + cells.width) - x;
  const int height = MIN(last.y + 1, cells.y + cells.height) - y;
  return width > 0 && height > 0 ? (PbdRect){x, y, width, height} : (PbdRect){0, 0, 0, 0};
}

PbdRect pbd_view_visible(const PbdView *view, const PbdBoard *board) {
  return on_surface(view, pbd_view_extent(board));
}

PbdRect pbd_view_visible_board(const PbdView *view, const PbdBoard *board) {
  return on_surface(view, (PbdRect){0, 0, board->width, board->height});
}
