#include "render/scene.h"

#include <math.h>

#include "render/art.h"
#include "render/figures.h"
#include "render/marks.h"
#include "render/painters.h"

/* However far out the view is, the start and goal are at least this large. */
#define LEAST_END 16.0
#define LEAST_ROUND_MARK_CELL 5.0

/* Keeps the far edges of a magnified board within what cairo's fixed point can hold. */
static PbdBox near_surface(const PbdView *view, PbdBox box) {
  const double x = fmax(box.x, -64), y = fmax(box.y, -64);
  return (PbdBox){x, y, fmax(fmin(box.x + box.width, view->width + 64) - x, 0),
                  fmax(fmin(box.y + box.height, view->height + 64) - y, 0)};
}

static void paint_table(cairo_t *cr, const PbdScene *scene) {
  const PbdPalette *palette = scene->palette;
  const PbdView *view = &scene->view;
  const double scale = pbd_pixel_scale(cr);
  const PbdRect extent = pbd_view_extent(scene->board);
  const PbdBox board = near_surface(
      view,
      pbd_snapped_box(view, (PbdRect){0, 0, scene->board->width, scene->board->height}, scale));

  pbd_colour_use(cr, palette->backdrop);
  cairo_paint(cr);
  if (extent.x < 0) {
    const PbdBox ring = near_surface(view, pbd_snapped_box(view, extent, scale));
    pbd_art_rounded(cr, ring.x + 0.5, ring.y + 0.5, ring.width - 1, ring.height - 1,
                    fmin(view->cell * 0.2, 16));
    pbd_colour_use(cr, pbd_colour_mix(palette->backdrop, palette->ground, 0.45));
    cairo_fill_preserve(cr);
    pbd_colour_use(cr, pbd_colour_faded(palette->faint_ink, 0.5));
    cairo_set_line_width(cr, 1);
    cairo_set_dash(cr, (double[]){4}, 1, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
  }
  cairo_rectangle(cr, board.x, board.y, board.width, board.height);
  pbd_colour_use(cr, palette->ground);
  cairo_fill(cr);
  cairo_rectangle(cr, board.x - 0.5, board.y - 0.5, board.width + 1, board.height + 1);
  pbd_colour_use(cr,
                 pbd_colour_mix(palette->backdrop, palette->ink, palette->high_contrast ? 1 : 0.3));
  cairo_set_line_width(cr, 1);
  cairo_stroke(cr);
}

void pbd_scene_paint_layers(cairo_t *cr, const PbdScene *scene, PbdDepth depth) {
  for (int i = 0; i < scene->n_layers; i++)
    if (scene->layers[i].depth == depth) {
      cairo_save(cr);
      scene->layers[i].paint(cr, scene, scene->layers[i].data);
      cairo_restore(cr);
      cairo_new_path(cr);
    }
}

static PbdPose pose_at(const PbdShot *shot, PbdCell cell) {
  const PbdSpot *spot = pbd_shot_spot(shot, cell);
  return spot != NULL && (spot->blank || pbd_spot_has_values(shot, spot)) ? PBD_POSE_RAISED
                                                                          : PBD_POSE_FULL;
}

static void paint_speck(PbdStamper *stamper, const PbdPalette *palette, const PbdPiece *piece) {
  const double cell = stamper->view->cell,
               side = fmax(cell * 0.8, piece->kind == PBD_PIECE_TILE ? 1 : 3);
  const PbdPoint centre = pbd_view_centre(stamper->view, piece->at);
  const PbdBox box = {centre.x - side / 2, centre.y - side / 2, side, side};
  pbd_stamper_fill(stamper, box, pbd_colour_to_rgb(pbd_piece_colour(palette, piece)));
}

static void paint_pieces(cairo_t *cr, const PbdShot *shot) {
  const PbdScene *scene = shot->scene;
  const PbdRect visible = shot->visible;
  const guint end =
      pbd_board_first_piece_from(scene->board, (PbdCell){0, visible.y + visible.height});
  g_auto(PbdStamper) stamper = pbd_stamper_begin(cr, &scene->view);

  for (guint i = pbd_board_first_piece_from(scene->board, (PbdCell){0, visible.y}); i < end; i++) {
    const PbdPiece *piece = pbd_board_piece(scene->board, i);
    if (!pbd_rect_contains(visible, piece->at))
      continue;
    if (shot->spots == NULL) {
      paint_speck(&stamper, scene->palette, piece);
    } else {
      const PbdStamp stamp = pbd_piece_stamp(scene->palette, piece, pose_at(shot, piece->at));
      pbd_stamp(&stamper, piece->at, &stamp);
    }
  }
}

static void paint_marker(cairo_t *cr, const PbdShot *shot, PbdCell cell, PbdStamp stamp,
                         double least) {
  const PbdView *view = &shot->scene->view;
  const double size = fmax(view->cell, least);
  const PbdPoint centre = pbd_view_centre(view, cell);
  if (pbd_rect_contains(shot->visible, cell))
    pbd_stamp_draw(cr, &stamp, (PbdPoint){centre.x - size / 2, centre.y - size / 2}, size);
}

static void paint_end(cairo_t *cr, const PbdShot *shot, PbdEnd end, PbdCell cell) {
  const PbdScene *scene = shot->scene;
  if (!pbd_cell_is_set(cell))
    return;
  const gboolean shared = pbd_board_piece_at(scene->board, cell) != NULL ||
                          (end == PBD_END_GOAL && pbd_cell_equal(cell, scene->board->setup.start));
  const PbdPose beside =
      pbd_board_tile_at(scene->board, cell) != NULL ? PBD_POSE_FRAMING : PBD_POSE_BADGE;
  const PbdPose pose = shared && scene->view.cell >= LEAST_END ? beside : pose_at(shot, cell);
  paint_marker(cr, shot, cell, pbd_end_stamp(scene->palette, end, pose), LEAST_END);
}

static void paint_numbered(cairo_t *cr, const PbdScene *scene, PbdCell cell, guint number,
                           PbdColour colour) {
  char text[12];
  g_snprintf(text, sizeof text, "%u", number);
  pbd_mark_corner_badge(cr, scene, cell, text, colour);
}

/* Zoomed far out, the marks would hide the path that they are on. */
static void paint_round_ends(cairo_t *cr, const PbdScene *scene) {
  const GArray *stops = pbd_run_outcome(scene->run)->stops;
  for (guint i = 0; stops != NULL && scene->view.cell >= LEAST_ROUND_MARK_CELL && i < stops->len;
       i++)
    paint_numbered(cr, scene, g_array_index(stops, PbdCell, i), i + 1, scene->palette->ink);
}

/* Numbers hide the line's own marks for its turns, so these are counted off in the corners. */
static void paint_turn_counts(cairo_t *cr, const PbdShot *shot) {
  const PbdCell *cells = (const PbdCell *)shot->route->data;
  guint turns = 0;
  for (guint i = 1; i + 1 < shot->route->len; i++)
    if (cells[i - 1].x != cells[i + 1].x && cells[i - 1].y != cells[i + 1].y)
      paint_numbered(cr, shot->scene, cells[i], ++turns, shot->scene->palette->ink);
}

/* Lights the neighbour that a finer step is looking at. */
static void paint_last_event(cairo_t *cr, const PbdScene *scene, const PbdEvent *event) {
  const PbdCell at = event->node.at;
  if (event->kind == PBD_EVENT_EXPAND || event->kind > PBD_EVENT_REJECT || !pbd_cell_is_set(at))
    return;
  pbd_mark_frame(cr, scene, (PbdRect){at.x, at.y, 1, 1},
                 event->kind == PBD_EVENT_REJECT ? scene->palette->bad : scene->palette->accent);
  if (event->kind == PBD_EVENT_REJECT)
    pbd_mark_corner_badge(cr, scene, at, "×", scene->palette->bad);
}

static void paint_figures(cairo_t *cr, const PbdShot *shot) {
  const PbdScene *scene = shot->scene;
  paint_pieces(cr, shot);
  if (!scene->hide_ends) {
    paint_end(cr, shot, PBD_END_START, scene->board->setup.start);
    paint_end(cr, shot, PBD_END_GOAL, scene->board->setup.goal);
  }
  if (shot->walking) {
    const gboolean shared = pbd_board_piece_at(scene->board, shot->current) != NULL;
    paint_marker(cr, shot, shot->current,
                 pbd_walker_stamp(scene->palette, shared ? PBD_POSE_BADGE : PBD_POSE_FULL),
                 LEAST_END);
  } else if (shot->spots == NULL && pbd_cell_is_set(shot->current)) {
    paint_marker(cr, shot, shot->current, pbd_current_stamp(scene->palette), PBD_DETAILED_CELL);
  }
}

void pbd_scene_paint(cairo_t *cr, const PbdScene *scene) {
  g_return_if_fail(scene->board != NULL && scene->palette != NULL && scene->view.cell > 0);
  g_auto(PbdShot) shot = pbd_shot_begin(scene);

  pbd_values_measure(&shot);
  cairo_save(cr);
  cairo_new_path(cr);
  cairo_rectangle(cr, 0, 0, ceil(scene->view.width), ceil(scene->view.height));
  cairo_clip(cr);
  paint_table(cr, scene);
  if (shot.spots != NULL)
    pbd_paint_cells(cr, &shot);
  else
    pbd_paint_overview(cr, &shot);
  pbd_scene_paint_layers(cr, scene, PBD_DEPTH_GROUND);
  if (scene->run != NULL)
    pbd_paint_trails(cr, &shot);
  paint_figures(cr, &shot);
  pbd_paint_values(cr, &shot);
  if (shot.arrived)
    paint_round_ends(cr, scene);
  if (shot.route != NULL && shot.f_size > 0 && scene->board->setup.mode == PBD_MODE_LINK)
    paint_turn_counts(cr, &shot);
  if (shot.events != NULL && shot.events->len > 0)
    paint_last_event(cr, scene, &g_array_index(shot.events, PbdEvent, shot.events->len - 1));
  pbd_scene_paint_layers(cr, scene, PBD_DEPTH_TOP);
  if (!scene->hide_axes)
    pbd_paint_axes(cr, scene);
  cairo_restore(cr);
}
