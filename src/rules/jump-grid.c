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

/* `along` and `across` lead through `flags` to the next cell of a line and to the next line. */
static PbdBitLines make_lines(const guint8 *flags, int n_lines, int length, int along, int across) {
  const int words = (length + 63) / 64;
  const gsize size = (gsize)words * n_lines + 1;
  PbdBitLines lines = {words * 64, g_new0(guint64, size), g_new0(guint64, size),
                       g_new0(guint64, size)};

  for (int word = 0; word < words; word++)
    for (int line = 0; line < n_lines; line++) {
      const guint8 *first = flags + line * across + word * 64 * along;
      guint64 bits = 0;
      for (int bit = MIN(64, length - word * 64); bit-- > 0;)
        bits = bits << 1 | (first[bit * along] & PBD_GROUND_OPEN);
      lines.open[line * words + word] = bits;
    }
  find_stops(&lines, n_lines);
  return lines;
}

PbdJumpGrid *pbd_jump_grid_new(const PbdGround *ground) {
  const int width = ground->lattice.stride, height = ground->lattice.area.height + 2;
  PbdJumpGrid *grid = g_new(PbdJumpGrid, 1);

  grid->rows = make_lines(ground->flags, height, width, 1, width);
  grid->columns = make_lines(ground->flags, width, height, width, 1);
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
