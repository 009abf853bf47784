#include "render/shot.h"

#include "board/pieces.h"
#include "rules/ground.h"

#define HEAT_SAMPLES 128

/* The way to the current cell is followed back anew in each frame, and can be millions long. */
#define MOST_ROUTE_STEPS 50000

/* On a heat map's scale a turn counts as this many steps. */
#define STEPS_TO_A_TURN 8

gboolean pbd_picture_is_heat(PbdPicture picture) {
  return picture != PBD_PICTURE_SETS && picture != PBD_PICTURE_TREE;
}

PbdValue pbd_picture_value(PbdPicture picture, const PbdNode *node) {
  return picture == PBD_PICTURE_HEAT_G   ? node->g
         : picture == PBD_PICTURE_HEAT_H ? node->h
                                         : node->f;
}

static double magnitude(PbdValue value) {
  /* An estimate can be infinite. */
  return MIN(value.number, 1e15) +
         (value.kind == PBD_VALUE_PAIR ? value.turns * STEPS_TO_A_TURN : 0);
}

PbdHeatRange pbd_heat_range(const PbdScene *scene) {
  const int steps = pbd_run_steps(scene->run), samples = MIN(steps, HEAT_SAMPLES);
  PbdHeatRange range = {0};
  gboolean any = FALSE;

  for (int sample = 0; sample <= samples; sample++) {
    g_autoptr(GArray) events =
        pbd_run_events(scene->run, (int)((gint64)steps * sample / MAX(samples, 1)));
    for (guint i = 0; i < events->len; i++) {
      const PbdEvent *event = &g_array_index(events, PbdEvent, i);
      const PbdValue value = pbd_picture_value(scene->picture, &event->node);
      if (!event->valued || event->kind == PBD_EVENT_REJECT)
        continue;
      if (!any || magnitude(value) < magnitude(range.low))
        range.low = value;
      if (!any || magnitude(value) > magnitude(range.high))
        range.high = value;
      any = TRUE;
    }
  }
  return range;
}

double pbd_shot_heat(const PbdShot *shot, const PbdNode *node) {
  const double low = magnitude(shot->heat.low), span = magnitude(shot->heat.high) - low;
  const double heat =
      span > 0 ? (magnitude(pbd_picture_value(shot->scene->picture, node)) - low) / span : 0;
  return CLAMP(heat, 0, 1);
}

static void find_route(PbdShot *shot) {
  const PbdScene *scene = shot->scene;
  const PbdOutcome *outcome = pbd_run_outcome(scene->run);
  const int steps = pbd_run_steps(scene->run);
  PbdNode node;

  if (scene->part > 0 && scene->step < steps) {
    shot->events = pbd_run_events(scene->run, scene->step + 1);
    g_array_set_size(shot->events, MIN(shot->events->len, (guint)scene->part));
  }
  if (scene->step >= steps && outcome->result != PBD_RESULT_GAVE_UP) {
    shot->arrived = outcome->result == PBD_RESULT_FOUND;
    shot->route = shot->arrived ? g_array_ref(outcome->path) : NULL;
  } else if (pbd_run_current(scene->run, scene->step + (shot->events != NULL), &node)) {
    shot->current = node.at;
    shot->route = pbd_run_route_end(scene->run, &node, MOST_ROUTE_STEPS);
    shot->walking = pbd_run_settings(scene->run)->algorithm == PBD_ALGORITHM_EXHAUSTIVE;
  }
}

static void read_nodes(PbdShot *shot) {
  const PbdScene *scene = shot->scene;
  const PbdRect visible = shot->visible;
  g_autofree guint8 *marks = g_new(guint8, visible.width);

  for (int y = visible.y; y < visible.y + visible.height; y++) {
    PbdSpot *row = pbd_shot_spot(shot, (PbdCell){visible.x, y});
    pbd_run_marks(scene->run, scene->step, (PbdCell){visible.x, y}, 1, visible.width, marks);
    for (int i = 0; i < visible.width; i++)
      if (marks[i] != PBD_MARK_UNSEEN &&
          pbd_run_best_node(scene->run, scene->step, (PbdCell){visible.x + i, y}, &row[i].node))
        row[i].node.mark = marks[i];
  }
}

static void apply_event(PbdShot *shot, const PbdEvent *event) {
  PbdSpot *spot = pbd_shot_spot(shot, event->node.at);
  if (spot == NULL || event->kind > PBD_EVENT_REOPEN)
    return;
  if (spot->node.mark == PBD_MARK_UNSEEN || event->kind == PBD_EVENT_EXPAND ||
      event->node.g.rank < spot->node.g.rank)
    spot->node = event->node;
  spot->node.mark = event->kind == PBD_EVENT_EXPAND ? PBD_MARK_CLOSED : PBD_MARK_OPEN;
}

static void follow_route(PbdShot *shot) {
  const PbdCell *cells = (const PbdCell *)shot->route->data;
  const int count = (int)shot->route->len;
  for (int i = 0; i < count; i++) {
    PbdSpot *spot = pbd_shot_spot(shot, cells[i]);
    if (spot == NULL)
      continue;
    spot->on_route = TRUE;
    for (int k = MAX(i - 1, 0); k <= MIN(i + 1, count - 1); k++)
      if (cells[k].y > cells[i].y)
        spot->exits_down |= 1 << (CLAMP(cells[k].x - cells[i].x, -1, 1) + 1);
  }
}

static void occupy(PbdShot *shot, PbdCell cell) {
  PbdSpot *spot = pbd_shot_spot(shot, cell);
  if (spot != NULL)
    spot->occupied = TRUE;
}

static void find_blanks(PbdShot *shot) {
  const PbdBoard *board = shot->scene->board;
  g_autoptr(PbdGround) ground = pbd_ground_new(board, board->setup.start);
  for (int i = 0; i < pbd_shot_spot_count(shot); i++) {
    const PbdRect visible = shot->visible;
    const PbdCell at = {visible.x + i % visible.width, visible.y + i / visible.width};
    shot->spots[i].node.at = at;
    shot->spots[i].blank = pbd_ground_can_enter(ground, at) || !pbd_board_contains(board, at) ||
                           pbd_cell_equal(at, board->setup.start) ||
                           pbd_cell_equal(at, board->setup.goal);
  }
}

static void fill_spots(PbdShot *shot) {
  const PbdScene *scene = shot->scene;
  const PbdBoard *board = scene->board;

  if (scene->run != NULL)
    read_nodes(shot);
  else if (scene->blanks)
    find_blanks(shot);
  for (guint i = 0; shot->events != NULL && i < shot->events->len; i++)
    apply_event(shot, &g_array_index(shot->events, PbdEvent, i));
  if (shot->route != NULL)
    follow_route(shot);
  for (guint i = 0; i < board->pieces->len; i++)
    occupy(shot, pbd_board_piece(board, i)->at);
  if (!scene->hide_ends) {
    occupy(shot, board->setup.start);
    occupy(shot, board->setup.goal);
  }
  if (shot->walking)
    occupy(shot, shot->current);
}

PbdShot pbd_shot_begin(const PbdScene *scene) {
  PbdShot shot = {scene, pbd_view_visible(&scene->view, scene->board), .current = PBD_NO_CELL};
  if (scene->run != NULL)
    find_route(&shot);
  if (scene->run != NULL && pbd_picture_is_heat(scene->picture))
    shot.heat = pbd_heat_range(scene);
  if (scene->view.cell >= PBD_DETAILED_CELL && shot.visible.width > 0) {
    shot.spots = g_new0(PbdSpot, (gsize)shot.visible.width * shot.visible.height);
    fill_spots(&shot);
  }
  return shot;
}

void pbd_shot_clear(PbdShot *shot) {
  g_clear_pointer(&shot->spots, g_free);
  g_clear_pointer(&shot->events, g_array_unref);
  g_clear_pointer(&shot->route, g_array_unref);
}
