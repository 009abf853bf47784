/* A line through the centres of cells, which may be millions long. */
#include <math.h>

#include "render/art.h"
#include "render/edges.h"
#include "render/marks.h"
#include "render/sprite.h"

/* cairo takes several microseconds over each bend, so a line with more is plotted as pixels. */
#define MOST_STROKED_BENDS 300

typedef struct {
  PbdPoint at;
  gboolean starts; /* a piece of the line */
  gboolean turns;
} Bend;

static gboolean turns_at(const PbdGrid *grid, const PbdCell *cell) {
  if (!pbd_grid_is_square(grid))
    return pbd_grid_direction(grid, cell[-1], cell[0]) !=
           pbd_grid_direction(grid, cell[0], cell[1]);
  return cell[0].x - cell[-1].x != cell[1].x - cell[0].x ||
         cell[0].y - cell[-1].y != cell[1].y - cell[0].y;
}

static gboolean step_is_near(PbdRect near, PbdCell a, PbdCell b) {
  return MAX(a.x, b.x) >= near.x - 1 && MIN(a.x, b.x) <= near.x + near.width &&
         MAX(a.y, b.y) >= near.y - 1 && MIN(a.y, b.y) <= near.y + near.height;
}

static gboolean has_portals(const PbdBoard *board) {
  return (pbd_edge_survey(board)->kinds & 1 << PBD_EDGE_PORTAL) != 0;
}

/* Leaves out portals, and what is off the surface, on a straight stretch, or within a pixel of the
 * last bend. */
static GArray *find_bends(const PbdScene *scene, const GArray *route, double shift) {
  const PbdRect near = pbd_view_visible(&scene->view, scene->board);
  const PbdCell *cells = (const PbdCell *)route->data;
  const PbdGrid *grid = pbd_view_grid(&scene->view);
  const gboolean portals = has_portals(scene->board);
  const int apart = (int)(1 / scene->view.cell);
  GArray *bends = g_array_new(FALSE, FALSE, sizeof(Bend));
  gboolean arrives = FALSE;
  PbdCell last = {0};

  for (guint i = 0; i < route->len; i++) {
    const gboolean leaves = i + 1 < route->len && step_is_near(near, cells[i], cells[i + 1]) &&
                            !(portals && pbd_is_drawn_as_arc(scene->board, cells[i], cells[i + 1]));
    const gboolean turns = arrives && leaves && turns_at(grid, &cells[i]) &&
                           MAX(ABS(cells[i].x - last.x), ABS(cells[i].y - last.y)) > apart;
    if (arrives != leaves || turns) {
      const PbdPoint centre = pbd_view_centre(&scene->view, cells[i]);
      const Bend bend = {{centre.x + shift, centre.y + shift}, !arrives, turns};
      g_array_append_val(bends, bend);
      last = cells[i];
    }
    arrives = leaves;
  }
  return bends;
}

static gboolean plot(cairo_t *cr, const PbdScene *scene, const GArray *bends, double pen,
                     PbdColour colour) {
  g_auto(PbdBlitter) blitter = pbd_blitter_begin(cr, &scene->view);
  const guint32 rgb = pbd_colour_to_rgb(colour);
  for (guint i = 1; blitter.pixels != NULL && i < bends->len; i++) {
    const Bend *bend = &g_array_index(bends, Bend, i);
    if (!bend->starts)
      pbd_blitter_line(&blitter, bend[-1].at, bend->at, pen, rgb);
  }
  return blitter.pixels != NULL;
}

static void stroke(cairo_t *cr, const PbdScene *scene, const GArray *bends, double pen,
                   PbdRouteStyle style) {
  PBD_FOR_EACH (const Bend, bend, bends)
    (bend->starts ? cairo_move_to : cairo_line_to)(cr, bend->at.x, bend->at.y);
  cairo_save(cr);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  if (style.dashed)
    cairo_set_dash(cr, (double[]){pen * 1.2, pen * 2}, 2, 0);
  /* A casing parts the line from whatever it crosses. */
  pbd_colour_use(cr, pbd_colour_faded(scene->palette->ground, 0.8 * style.colour.alpha));
  cairo_set_line_width(cr, pen + fmax(pen * 0.35, 1.5));
  pbd_stroke_preserve(cr);
  pbd_art_stroke(cr, "", style.colour, pen);
  cairo_restore(cr);
}

static void paint_turns(cairo_t *cr, const PbdScene *scene, const GArray *bends, PbdColour colour) {
  const double size = fmax(scene->view.cell * 0.72, 18);
  PBD_FOR_EACH (const Bend, bend, bends) {
    if (!bend->turns)
      continue;
    pbd_art_enter(cr, (PbdPoint){bend->at.x - size / 2, bend->at.y - size / 2}, size);
    pbd_art_fill(cr, "M50 22 78 50 50 78 22 50 Z", colour);
    pbd_art_fill(cr, "M50 38 62 50 50 62 38 50 Z", scene->palette->ground);
    cairo_restore(cr);
  }
}

static void stroke_portals(cairo_t *cr, const PbdScene *scene, const GArray *route, double pen,
                           PbdColour colour) {
  const PbdCell *cells = (const PbdCell *)route->data;
  if (!has_portals(scene->board))
    return;
  for (guint i = 1, arcs = 0; i < route->len && arcs < MOST_STROKED_BENDS; i++)
    if (pbd_is_drawn_as_arc(scene->board, cells[i - 1], cells[i])) {
      pbd_trace_portal_arc(cr, &scene->view, cells[i - 1], cells[i], 0);
      arcs++;
    }
  cairo_save(cr);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  pbd_colour_use(cr, pbd_colour_faded(scene->palette->ground, 0.85 * colour.alpha));
  cairo_set_line_width(cr, pen + 2);
  pbd_stroke_preserve(cr);
  cairo_set_dash(cr, (double[]){pen * 1.5, pen * 2}, 2, 0);
  pbd_art_stroke(cr, "", colour, pen);
  cairo_restore(cr);
}

void pbd_mark_route(cairo_t *cr, const PbdScene *scene, const GArray *cells, PbdRouteStyle style) {
  const double cell = scene->view.cell;
  const int lanes = MAX(style.lanes, 1);
  const double lane = fmax(fmin(cell * 0.18, cell * 0.8 / lanes), 2);
  const double width = style.thin || style.dashed ? fmax(cell * 0.07, 2)
                                                  : fmax(cell * 0.12, CLAMP(cell * 0.5, 2.5, 4));
  const double pen = lanes > 1 ? fmin(width, lane * 0.72) : width;
  g_autoptr(GArray) bends = find_bends(scene, cells, (style.lane - (lanes - 1) / 2.0) * lane);

  stroke_portals(cr, scene, cells, fmax(pen * 0.6, 2), style.colour);
  if (bends->len > MOST_STROKED_BENDS &&
      plot(cr, scene, bends, fmin(pen, fmax(cell * 0.5, 1.5)), style.colour))
    return;
  stroke(cr, scene, bends, pen, style);
  if (style.mark_turns)
    paint_turns(cr, scene, bends, style.colour);
}
