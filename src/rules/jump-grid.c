#include "rules/jump-grid.h"

static void find_stops(PbdBitLines *lines, int n_lines) {
  const int words = lines->pitch / 64;

  for (int i = words; i < (n_lines - 1) * words; i++) {
    guint64 up = ~lines->open[i], down = up;
    for (int beside = i - words; beside <= i + words; beside += 2 * words) {
      const guint64 open = lines->open[beside];
      const guint64 before = beside > 0 ? lines->open[beside - 1] : 0;
      up |= open & ~(open << 1 | before >> 63);
      down |= open & ~(open >> 1 | lines->open[beside + 1] << 63);
    }
    lines->stops_up[i] = up;
    lines->stops_down[i] = down;
  }
}

static PbdBitLines new_lines(int n_lines, int length) {
  const int words = (length + 63) / 64;
  const gsize size = (gsize)words * n_lines + 1;
  return (PbdBitLines){words * 64, g_new0(guint64, size), g_new0(guint64, size),
                       g_new0(guint64, size)};
}

static void put_byte(PbdBitLines *lines, int line, int place, guint8 bits) {
  const guint bit = line * lines->pitch + place;
  lines->open[bit / 64] |= (guint64)bits << bit % 64;
}

/* Enters a square of cells in the rows and in the columns. A row may get stray bits past its end,
 * where no jump comes. */
static void put_square(PbdJumpGrid *grid, const guint8 *flags, PbdCell corner, int width,
                       int height) {
  const guint64 gather_lanes = G_GUINT64_CONSTANT(0x0102040810204080);
  guint64 columns = 0;

  for (int y = corner.y; y < MIN(corner.y + PBD_LANES, height); y++) {
    const guint64 lanes = pbd_open_lanes(flags + y * width + corner.x);
    put_byte(&grid->rows, y, corner.x, lanes * gather_lanes >> 56);
    columns |= lanes << (y - corner.y);
  }
  for (int x = corner.x; x < MIN(corner.x + PBD_LANES, width); x++, columns >>= 8)
    put_byte(&grid->columns, x, corner.y, (guint8)columns);
}

PbdJumpGrid *pbd_jump_grid_new(const PbdGround *ground) {
  const int width = ground->lattice.stride, height = ground->lattice.area.height + 2;
  PbdJumpGrid *grid = g_new(PbdJumpGrid, 1);

  *grid = (PbdJumpGrid){new_lines(height, width), new_lines(width, height)};
  for (int y = 0; y < height; y += PBD_LANES)
    for (int x = 0; x < width; x += PBD_LANES)
      put_square(grid, ground->flags, (PbdCell){x, y}, width, height);
  find_stops(&grid->rows, height);
  find_stops(&grid->columns, width);
  return grid;
}

static void clear_lines(PbdBitLines *lines) {
  g_free(lines->open);
  g_free(lines->stops_up);
  g_free(lines->stops_down);
}

void pbd_jump_grid_free(PbdJumpGrid *grid) {
  clear_lines(&grid->rows);
  clear_lines(&grid->columns);
  g_free(grid);
}
