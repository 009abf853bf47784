/* How long a frame takes, beside a painter that fills a rectangle for each visible cell. */
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "analysis/generate/generate.h"
#include "render/scene.h"

#define WIDTH 900
#define HEIGHT 600
#define FRAMES 15

typedef void (*Painter)(cairo_t *cr, const PbdScene *scene);

typedef struct {
  double median, worst;
} Timing;

static double milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare_times(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static Timing summarise(double *times, int count) {
  qsort(times, count, sizeof *times, compare_times);
  return (Timing){times[count / 2], times[count - 1]};
}

/* The peer draws colours alone: no numbers, arrows, motifs or path. */
static void paint_rectangles(cairo_t *cr, const PbdScene *scene) {
  const PbdRect cells = pbd_view_visible_board(&scene->view, scene->board);
  const PbdPalette *palette = scene->palette;
  g_autofree guint8 *marks = g_new(guint8, cells.width);

  for (int y = cells.y; y < cells.y + cells.height; y++) {
    pbd_run_marks(scene->run, scene->step, (PbdCell){cells.x, y}, 1, cells.width, marks);
    for (int i = 0; i < cells.width; i++) {
      const PbdCell cell = {cells.x + i, y};
      const PbdPoint corner = pbd_view_corner(&scene->view, cell);
      const PbdColour colours[] = {
          pbd_board_get(scene->board, cell) == PBD_TERRAIN_WALL ? palette->wall : palette->ground,
          palette->open, palette->closed};
      pbd_colour_use(cr, colours[marks[i]]);
      cairo_rectangle(cr, corner.x, corner.y, scene->view.cell, scene->view.cell);
      cairo_fill(cr);
    }
  }
}

/* Each frame is a seek to another step, the last among them. */
static Timing time_seeks(cairo_t *cr, Painter paint, PbdScene scene, int frames) {
  double times[FRAMES];
  for (int i = 0; i < frames; i++) {
    scene.step = (int)((gint64)pbd_run_steps(scene.run) * (FRAMES - i * 7 % FRAMES) / FRAMES);
    const double start = milliseconds();
    paint(cr, &scene);
    times[i] = milliseconds() - start;
  }
  return summarise(times, frames);
}

static PbdBoard *generate(PbdGenerator generator, int side) {
  const PbdRecipe recipe = pbd_recipe_default(generator, side, side);
  return pbd_generate(&recipe, NULL);
}

/* A cell of 0 fits the board. Closer views look at the middle of the path. */
static PbdScene scene_of(const PbdRun *run, double cell) {
  const GArray *path = pbd_run_outcome(run)->path;
  const PbdCell centre = g_array_index(path, PbdCell, path->len / 2);
  PbdScene scene = {pbd_run_board(run), run, pbd_run_steps(run),
                    .palette = pbd_palette_get(FALSE, FALSE)};

  scene.view = cell == 0
                   ? pbd_view_fit(scene.board, WIDTH, HEIGHT)
                   : (PbdView){WIDTH,
                               HEIGHT,
                               {WIDTH / 2.0 - centre.x * cell, HEIGHT / 2.0 - centre.y * cell},
                               cell};
  return scene;
}

static double print_row(cairo_t *cr, const char *name, PbdScene scene, gboolean with_peer) {
  const Timing ours = time_seeks(cr, pbd_scene_paint, scene, FRAMES);
  printf("%-28s %7.2f %8.1f %8.1f", name, scene.view.cell, ours.median, ours.worst);
  if (with_peer) {
    const Timing peer = time_seeks(cr, paint_rectangles, scene, 1);
    printf(" %10.1f %7.1fx", peer.median, peer.median / ours.median);
  }
  printf("\n");
  return ours.median;
}

static void bench_zooms(cairo_t *cr, const char *name, PbdGenerator generator) {
  static const double cells[] = {0, 1, 2.5, 6, 9.9, 10.3, 14.6, 22.4, 31.5, 48.2, 128};
  g_autoptr(PbdBoard) board = generate(generator, 1024);
  g_autoptr(PbdRun) run = pbd_run_new(board, NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(cells); i++)
    print_row(cr, name, scene_of(run, cells[i]), TRUE);
}

static void bench_pictures(cairo_t *cr) {
  g_autoptr(PbdBoard) board = generate(PBD_GENERATOR_TERRAIN, 1024);
  g_autoptr(PbdRun) run = pbd_run_new(board, NULL, NULL);
  for (int close = 0; close <= 1; close++) {
    PbdScene scene = scene_of(run, close ? 10.3 : 2.5);
    scene.picture = PBD_PICTURE_HEAT_G;
    print_row(cr, "1024 terrain, heat map", scene, FALSE);
    scene.picture = PBD_PICTURE_TREE;
    print_row(cr, "1024 terrain, tree", scene, FALSE);
  }
}

/* Each board has ten times the cells of the one before. */
static void bench_sizes(cairo_t *cr) {
  static const int sides[] = {130, 410, 1295, 4096};
  double before = 0, growth = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
    g_autoptr(PbdBoard) board = generate(PBD_GENERATOR_ROOMS, sides[i]);
    g_autoptr(PbdRun) run = pbd_run_new(board, NULL, NULL);
    g_autofree char *name = g_strdup_printf("%d rooms", sides[i]);
    const double time = print_row(cr, name, scene_of(run, 0), FALSE);
    growth = i > 0 ? fmax(growth, time / before) : 0;
    before = time;
  }
  printf("Ten times the cells: at most %.1f times the time to draw\n", growth);
}

static void bench_stroke(cairo_t *cr) {
  g_autoptr(PbdBoard) board = generate(PBD_GENERATOR_TERRAIN, 255);
  double times[FRAMES];

  for (int i = 0; i < FRAMES; i++) {
    const double start = milliseconds();
    g_autoptr(PbdBoard) edited = pbd_board_copy(board);
    for (int y = 0; y < 8; y++)
      pbd_board_set(edited, (PbdCell){120 + i, 120 + y}, PBD_TERRAIN_WEIGHT(9));
    g_autoptr(PbdRun) run = pbd_run_new(edited, NULL, NULL);
    const PbdScene scene = scene_of(run, 0);
    pbd_scene_paint(cr, &scene);
    times[i] = milliseconds() - start;
    if (i == 0)
      printf("A stroke on 255x255 weighted ground (edit, %d expansions, frame): ", scene.step);
  }
  const Timing timing = summarise(times, FRAMES);
  printf("median %.1f ms, worst %.1f ms\n", timing.median, timing.worst);
}

int main(void) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create(surface);
  g_autoptr(PbdBoard) board = pbd_board_new(1, 1);

  /* Fonts are loaded once in a program's life. */
  pbd_scene_paint(cr, &(PbdScene){board, .palette = pbd_palette_get(FALSE, FALSE),
                                  .view = pbd_view_fit(board, WIDTH, HEIGHT)});
  bench_stroke(cr);
  printf("\nSeek and frame at %dx%d, in ms. The worst includes the first frame at that zoom.\n",
         WIDTH, HEIGHT);
  printf("%-28s %7s %8s %8s %10s %8s\n", "board", "cell px", "median", "worst", "rectangles",
         "ratio");
  bench_zooms(cr, "1024 terrain", PBD_GENERATOR_TERRAIN);
  bench_zooms(cr, "1024 maze", PBD_GENERATOR_MAZE);
  bench_pictures(cr);
  bench_sizes(cr);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  return 0;
}
