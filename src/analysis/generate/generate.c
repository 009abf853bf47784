#include "analysis/generate/generate.h"

#include <glib/gi18n.h>
#include <string.h>

#include "analysis/generate/plot.h"
#include "board/pieces.h"

const char *const pbd_generator_names[] = {"maze", "rooms", "caves", "scatter", "terrain", NULL};

static const struct {
  void (*draw)(PbdPlot *plot);
  int loops, density;
} generators[] = {
    [PBD_GENERATOR_MAZE] = {pbd_plot_maze, .loops = 0},
    [PBD_GENERATOR_ROOMS] = {pbd_plot_rooms, .loops = 25},
    [PBD_GENERATOR_CAVES] = {pbd_plot_caves, .density = 42},
    [PBD_GENERATOR_SCATTER] = {pbd_plot_scatter, .density = 25},
    [PBD_GENERATOR_TERRAIN] = {pbd_plot_terrain, .density = 18},
};

PbdRecipe pbd_recipe_default(PbdGenerator generator, int width, int height) {
  return (PbdRecipe){
      generator, width, height, 1, generators[generator].loops, generators[generator].density};
}

gboolean pbd_generator_takes_loops(PbdGenerator generator) {
  return generator == PBD_GENERATOR_MAZE || generator == PBD_GENERATOR_ROOMS;
}

/* Passable cells that edges connect. */
typedef struct {
  int size;
  PbdCell first, last; /* nearest to the top left corner, and to the bottom right one */
} Area;

typedef enum {
  BLOCKED,
  FREE,
  MEASURED,
  CHOSEN
} Mark;

static void include_cell(Area *area, PbdCell cell) {
  if (cell.x + cell.y < area->first.x + area->first.y)
    area->first = cell;
  if (cell.x + cell.y > area->last.x + area->last.y)
    area->last = cell;
  area->size++;
}

/* Gives the next mark to all cells that are connected to `seed`. */
static Area mark_area(const PbdPlot *plot, guint8 *marks, PbdCell seed, GArray *pending) {
  const Mark old = marks[seed.y * plot->width + seed.x];
  Area area = {0, seed, seed};

  g_array_append_val(pending, seed);
  while (pending->len > 0 && !pbd_plot_cancelled(plot)) {
    PbdCell cell = g_array_index(pending, PbdCell, pending->len - 1);
    guint8 *row = marks + cell.y * plot->width;
    g_array_set_size(pending, pending->len - 1);
    if (row[cell.x] != old)
      continue;
    while (cell.x > 0 && row[cell.x - 1] == old)
      cell.x--;
    for (const int left = cell.x; cell.x < plot->width && row[cell.x] == old; cell.x++) {
      row[cell.x] = old + 1;
      include_cell(&area, cell);
      for (int y = cell.y - 1; y <= cell.y + 1; y += 2) {
        if (y < 0 || y == plot->height)
          continue;
        const guint8 *beside = marks + y * plot->width + cell.x;
        const PbdCell next = {cell.x, y};
        if (*beside == old && (cell.x == left || beside[-1] != old))
          g_array_append_val(pending, next);
      }
    }
  }
  return area;
}

/* With `seal`, all other areas become wall. */
static Area largest_area(PbdPlot *plot, gboolean seal) {
  const int cells = plot->width * plot->height;
  g_autofree guint8 *marks = g_new0(guint8, cells);
  g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(PbdCell));
  Area largest = {0};

  for (int i = 0; i < cells; i++)
    marks[i] =
        pbd_board_terrain(plot->board, plot->cells[i])->cost == PBD_IMPASSABLE ? BLOCKED : FREE;
  for (int i = 0; i < cells; i++) {
    if (marks[i] != FREE)
      continue;
    const Area area = mark_area(plot, marks, (PbdCell){i % plot->width, i / plot->width}, pending);
    if (pbd_plot_cancelled(plot))
      break;
    if (area.size > largest.size)
      largest = area;
  }
  if (seal && largest.size > 0) {
    mark_area(plot, marks, largest.first, pending);
    for (int i = 0; i < cells; i++)
      if (marks[i] != CHOSEN)
        plot->cells[i] = PBD_TERRAIN_WALL;
  }
  return largest;
}

/* Opens a way from corner to corner, for a board too small or too dense to have one of its own. */
static void cut_way(PbdPlot *plot) {
  const PbdCell end = {plot->width - 1, plot->height - 1};
  plot->cells[0] = PBD_TERRAIN_OPEN;
  for (PbdCell cell = {0, 0}; !pbd_cell_equal(cell, end);) {
    if (pbd_plot_random(plot, 1, end.x - cell.x + end.y - cell.y) <= end.x - cell.x)
      cell.x++;
    else
      cell.y++;
    plot->cells[cell.y * plot->width + cell.x] = PBD_TERRAIN_OPEN;
  }
}

/* Whether the ends would lie at least half as far apart as the board's corners. */
static gboolean spans_enough(const PbdPlot *plot, const Area *area) {
  const int distance = area->last.x - area->first.x + area->last.y - area->first.y;
  return distance > 0 && 2 * distance >= plot->width + plot->height - 2;
}

PbdBoard *pbd_generate(const PbdRecipe *recipe, GCancellable *cancellable) {
  g_autoptr(PbdBoard) board = pbd_board_new(recipe->width, recipe->height);
  g_autoptr(GRand) rand = g_rand_new_with_seed(recipe->seed);
  g_autofree guint8 *cells = g_malloc(recipe->width * recipe->height);
  PbdPlot plot = {recipe, board, recipe->width, recipe->height, cells, rand, cancellable};
  const gboolean caves = recipe->generator == PBD_GENERATOR_CAVES;

  pbd_board_add_standard_terrains(board);
  memset(cells, PBD_TERRAIN_WALL, plot.width * plot.height);
  generators[recipe->generator].draw(&plot);
  Area area = largest_area(&plot, FALSE);
  const gboolean cramped =
      !spans_enough(&plot, &area) && !pbd_generator_takes_loops(recipe->generator);
  if (cramped || area.size < 2)
    cut_way(&plot);
  if (cramped || area.size < 2 || caves)
    area = largest_area(&plot, caves);
  if (pbd_plot_cancelled(&plot))
    return NULL;

  board->setup.start = area.first;
  board->setup.goal = area.last;
  for (int y = 0; y < plot.height; y++) {
    PbdTerrainId *row = pbd_board_edit_row(board, y);
    for (int x = 0; x < plot.width; x++)
      row[x] = cells[y * plot.width + x];
  }
  return g_steal_pointer(&board);
}

PbdBoard *pbd_board_with_far_ends(const PbdBoard *board, GCancellable *cancellable,
                                  GError **error) {
  g_autofree guint8 *cells = g_malloc0(board->width * board->height);
  PbdPlot plot = {NULL, board, board->width, board->height, cells, NULL, cancellable};

  for (int y = 0; y < plot.height; y++)
    for (int x = 0; x < plot.width; x++)
      cells[y * plot.width + x] =
          pbd_board_price(board, pbd_board_row(board, y)[x], NULL) == PBD_IMPASSABLE
              ? PBD_TERRAIN_WALL
              : PBD_TERRAIN_OPEN;
  for (guint i = 0; i < board->pieces->len; i++) {
    const PbdCell at = pbd_board_piece(board, i)->at;
    cells[at.y * plot.width + at.x] = PBD_TERRAIN_WALL;
  }
  const Area area = largest_area(&plot, FALSE);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;
  if (area.size < 2) {
    pbd_fail(error, PBD_ERROR_USAGE, _("No two free cells are connected."));
    return NULL;
  }
  PbdBoard *copy = pbd_board_copy(board);
  copy->setup.start = area.first;
  copy->setup.goal = area.last;
  return copy;
}
