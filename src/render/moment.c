#include "render/moment.h"

#include "board/pieces.h"
#include "rules/ground.h"

#define HEAT_SAMPLES 128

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
  return value.number + (value.kind == PBD_VALUE_PAIR ? value.turns * STEPS_TO_A_TURN : 0);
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

double pbd_moment_heat(const PbdMoment *moment, const PbdNode *node) {
  const double low = magnitude(moment->heat.low), span = magnitude(moment->heat.high) - low;
  const double heat =
      span > 0 ? (magnitude(pbd_picture_value(moment->scene->picture, node)) - low) / span : 0;
  return CLAMP(heat, 0, 1);
}

static void find_route(PbdMoment *moment) {
  const PbdScene *scene = moment->scene;
  const PbdOutcome *outcome = pbd_run_outcome(scene->run);
  const int steps = pbd_run_steps(scene->run);
  PbdNode node;

  if (scene->part > 0 && scene->step < steps) {
    moment->events = pbd_run_events(scene->run, scene->step + 1);
    g_array_set_size(moment->events, MIN(moment->events->len, (guint)scene->part));
  }
  if (scene->step >= steps && outcome->result != PBD_RESULT_GAVE_UP) {
    moment->arrived = outcome->result == PBD_RESULT_FOUND;
    moment->route = moment->arrived ? g_array_ref(outcome->path) : NULL;
  } else if (pbd_run_current(scene->run, scene->step + (moment->events != NULL), &node)) {
    moment->current = node.at;
    moment->route = pbd_run_route(scene->run, &node);
    moment->walking = scene->board->setup.search.algorithm == PBD_ALGORITHM_EXHAUSTIVE;
  }
}

static void read_nodes(PbdMoment *moment) {
  const PbdScene *scene = moment->scene;
  const PbdRect visible = moment->visible;
  g_autofree guint8 *marks = g_new(guint8, visible.width);

  for (int y = visible.y; y < visible.y + visible.height; y++) {
    PbdSpot *row = pbd_moment_spot(moment, (PbdCell){visible.x, y});
    pbd_run_marks(scene->run, scene->step, (PbdCell){visible.x, y}, 1, visible.width, marks);
    for (int i = 0; i < visible.width; i++)
      if (marks[i] != PBD_MARK_UNSEEN &&
          pbd_run_best_node(scene->run, scene->step, (PbdCell){visible.x + i, y}, &row[i].node))
        row[i].node.mark = marks[i];
  }
}

static void apply_event(PbdMoment *moment, const PbdEvent *event) {
  PbdSpot *spot = pbd_moment_spot(moment, event->node.at);
  if (spot == NULL || event->kind > PBD_EVENT_REOPEN)
    return;
  if (spot->node.mark == PBD_MARK_UNSEEN || event->kind == PBD_EVENT_EXPAND ||
      event->node.g.rank < spot->node.g.rank)
    spot->node = event->node;
  spot->node.mark = event->kind == PBD_EVENT_EXPAND ? PBD_MARK_CLOSED : PBD_MARK_OPEN;
}

static void occupy(PbdMoment *moment, PbdCell cell) {
  PbdSpot *spot = pbd_moment_spot(moment, cell);
  if (spot != NULL)
    spot->occupied = TRUE;
}

static void find_blanks(PbdMoment *moment) {
  const PbdBoard *board = moment->scene->board;
  g_autoptr(PbdGround) ground = pbd_ground_new(board, board->setup.start);
  for (int i = 0; i < pbd_moment_spot_count(moment); i++) {
    const PbdRect visible = moment->visible;
    const PbdCell at = {visible.x + i % visible.width, visible.y + i / visible.width};
    moment->spots[i].node.at = at;
    moment->spots[i].blank = pbd_ground_can_enter(ground, at) || !pbd_board_contains(board, at) ||
                             pbd_cell_equal(at, board->setup.start) ||
                             pbd_cell_equal(at, board->setup.goal);
  }
}

static void fill_spots(PbdMoment *moment) {
  const PbdScene *scene = moment->scene;
  const PbdBoard *board = scene->board;

  if (scene->run != NULL)
    read_nodes(moment);
  else if (scene->blanks)
    find_blanks(moment);
  for (guint i = 0; moment->events != NULL && i < moment->events->len; i++)
    apply_event(moment, &g_array_index(moment->events, PbdEvent, i));
  for (guint i = 0; moment->route != NULL && i < moment->route->len; i++) {
    PbdSpot *spot = pbd_moment_spot(moment, g_array_index(moment->route, PbdCell, i));
    if (spot != NULL)
      spot->on_route = TRUE;
  }
  for (guint i = 0; i < board->pieces->len; i++)
    occupy(moment, pbd_board_piece(board, i)->at);
  if (!scene->hide_ends) {
    occupy(moment, board->setup.start);
    occupy(moment, board->setup.goal);
  }
  if (moment->walking)
    occupy(moment, moment->current);
}

PbdMoment pbd_moment_begin(const PbdScene *scene) {
  PbdMoment moment = {scene, pbd_view_visible(&scene->view, scene->board), .current = PBD_NO_CELL};
  if (scene->run != NULL)
    find_route(&moment);
  if (scene->run != NULL && pbd_picture_is_heat(scene->picture))
    moment.heat = pbd_heat_range(scene);
  if (scene->view.cell >= PBD_DETAILED_CELL && moment.visible.width > 0) {
    moment.spots = g_new0(PbdSpot, (gsize)moment.visible.width * moment.visible.height);
    fill_spots(&moment);
  }
  return moment;
}

void pbd_moment_clear(PbdMoment *moment) {
  g_clear_pointer(&moment->spots, g_free);
  g_clear_pointer(&moment->events, g_array_unref);
  g_clear_pointer(&moment->route, g_array_unref);
}
